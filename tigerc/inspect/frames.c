/* frames.c - lays the program out as translation would, and draws the result.

   A frame is drawn as far as trees can name it.  Spills and saved registers come later, below.  */
#include "inspect/frames.h"

#include <string.h>

#include "runtime/abi.h"
#include "translate/scope.h"
#include "x86/registers.h"

/* A longer name sticks out of its box.  */
enum { WIDEST_BOX = 40, ADDRESS_WIDTH = 11 };

struct word {
  int offset;
  const char *name;
  struct position at;
};

typedef VEC(struct word) drawn_words;
typedef VEC(const struct variable *) variable_vec;

static void draw_edge(struct printer *printer, struct position at, int width) {
  printer_line(printer, at, 1);
  fprintf(printer->out, "%*s +", ADDRESS_WIDTH, "");
  for (int i = 0; i < width + 2; i++)
    fputc('-', printer->out);
  fputs("+\n", printer->out);
}

/* WORDS lie at their offsets from BASE.  Those with no place in the source are given AT.  */
static void draw(struct printer *printer, struct arena *arena, struct position at, const char *base,
                 drawn_words words) {
  int width = 0;
  VEC_EACH(word, words) {
    int length = (int)strnlen(word.name, WIDEST_BOX);
    width = length > width ? length : width;
  }
  draw_edge(printer, at, width);
  VEC_EACH(word, words) {
    printer_line(printer, word.at.line != 0 ? word.at : at, 1);
    fprintf(printer->out, "%*s | %-*s |\n", ADDRESS_WIDTH,
            word.offset != 0 ? arena_printf(arena, "%s%+d", base, word.offset) : base, width,
            word.name);
  }
  draw_edge(printer, at, width);
}

static const char *parameter_name(const struct proc *proc, int index) {
  return proc->temps.at[proc->parameters.at[index]].name;
}

static void draw_frame(struct printer *printer, struct arena *arena, const struct proc *proc) {
  drawn_words words = {0};
  for (int i = proc->parameters.count - 1; i >= ARGUMENT_REGISTER_COUNT; i--) {
    const char *name = arena_printf(arena, "argument %s", parameter_name(proc, i));
    VEC_PUSH(arena, words,
             (struct word){TIGER_WORD * (i - ARGUMENT_REGISTER_COUNT + 1), name, proc->at});
  }
  VEC_PUSH(arena, words, (struct word){0, "return address", proc->at});
  VEC_EACH(access, proc->frame.words) {
    if (access->offset < VEC_LAST(words).offset - TIGER_WORD)
      VEC_PUSH(arena, words, (struct word){access->offset + TIGER_WORD, "(unused)", proc->at});
    VEC_PUSH(arena, words, (struct word){access->offset, access->name, access->at});
  }
  draw(printer, arena, proc->at, "fp", words);
}

static void draw_statics(struct printer *printer, struct arena *arena, const struct proc *proc) {
  drawn_words words = {0};
  for (int i = proc->statics.count - 1; i >= 0; i--) {
    const struct access *access = proc->statics.at[i];
    VEC_PUSH(arena, words, (struct word){access->offset, access->name, access->at});
  }
  if (words.count > 0)
    draw(printer, arena, proc->at, "statics", words);
}

static void print_variables(struct printer *printer, const struct lowering *l, variable_vec owned) {
  VEC_EACH(variable, owned) {
    struct position at = variable->name.span.at;
    printer_line(printer, at, 1);
    fprintf(printer->out, "%s %s  ; declared at ", variable->name.symbol->text,
            variable->is_global ? "is global"
            : variable->escapes ? "escapes"
                                : "is local");
    source_print_position(printer->out, l->program->source, at);
    fputc('\n', printer->out);
  }
  VEC_EACH(variable, owned) {
    enum place place = placement_of(l, variable)->place;
    if (!variable->escapes || place == PLACE_FRAME || place == PLACE_STATIC)
      continue;
    printer_line(printer, variable->name.span.at, 1);
    fprintf(printer->out, "; %s needs no memory: it is %s\n", variable->name.symbol->text,
            place == PLACE_CONSTANT ? "a constant" : "passed by value");
  }
}

static void print_method(struct printer *printer, const struct lowering *l,
                         const struct function *function) {
  const struct proc *proc = proc_of(l, function);
  if (l->options.nesting->describe != NULL) {
    printer_line(printer, proc->at, 1);
    fprintf(printer->out, "; %s\n", l->options.nesting->describe(l, function));
  }
  int added = proc->parameters.count - function->parameters.count;
  if (added == 0)
    return;
  printer_line(printer, proc->at, 1);
  fputs("; added arguments:", printer->out);
  for (int i = 0; i < added; i++)
    fprintf(printer->out, "%s %s", i > 0 ? "," : "", parameter_name(proc, i));
  fputc('\n', printer->out);
}

void dump_escapes(struct printer *printer, const struct program *program,
                  struct lowering_options options, const char *name) {
  struct arena arena = {0};
  struct lowering *l = lowering_new(&arena, program, options);
  variable_vec *owned = NEW_ARRAY(&arena, variable_vec, program->functions.count);
  VEC_EACH(variable, program->variables)
    VEC_PUSH(&arena, owned[variable->owner->id], variable);
  VEC_EACH(function, program->functions) {
    struct proc *proc = proc_of(l, function);
    if (name != NULL && strcmp(proc->name, name) != 0)
      continue;
    scope_enter(l, &(struct tree_builder){.arena = &arena, .proc = proc});
    printer_line(printer, proc->at, 0);
    fprintf(printer->out, "function %s  ; depth %d%s\n", proc->name, function->depth,
            function->role == ROLE_DETACHED ? ", and needs no frame but its own" : "");
    print_variables(printer, l, owned[function->id]);
    print_method(printer, l, function);
    draw_frame(printer, &arena, proc);
    draw_statics(printer, &arena, proc);
  }
  arena_free(&arena);
}
