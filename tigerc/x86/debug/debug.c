/* debug.c - follows the code as it is written, and gives each instruction its line and its scope.

   A debugger stops only where a row of the line table says that a statement starts.  So paths out
   of line and epilogues have their lines, for backtraces, but are no statements.  */
#include "x86/debug/debug.h"

#include <string.h>

#include "x86/debug/dwarf.h"
#include "x86/debug/frames.h"
#include "x86/debug/places.h"

struct debug {
  FILE *out;
  const struct module *module;
  const struct lowering *lowering;
  struct debug_scopes scopes;
  stretch_vec stretches;
  int label_count;
  bool labelled; /* No instruction has been written since the last label.  */

  /* The rest is of the function being written.  */
  struct call_frame frame;
  struct debug_scope *function, *scope;
  struct position at; /* Of the next instruction, or the nearest in its block that has one.  */
  bool in_prologue, in_epilogue, out_of_line;
  bool starts_block;   /* A jump must land on the start of a row, or stepping passes it by.  */
  struct position row; /* Of the last row.  */
};

struct debug *debug_begin(const struct module *module, const struct lowering *lowering, FILE *out) {
  const struct program *program = lowering->program;
  struct debug *debug = NEW(module->arena, struct debug);
  *debug = (struct debug){.out = out,
                          .module = module,
                          .lowering = lowering,
                          .scopes = debug_scopes_find(module->arena, program)};
  for (int i = 0; i < source_count(program->source); i++) {
    const char *name = source_file(program->source, i)->name;
    fprintf(out, "\t.file %d ", i + 1);
    write_quoted(out, name, strlen(name));
    fputc('\n', out);
  }
  return debug;
}

void debug_end(struct debug *debug) {
  dwarf_write(debug->out, debug->module, debug->lowering, &debug->scopes);
  places_write(debug->out, debug->module->unit->source, &debug->scopes, debug->stretches,
               debug->label_count);
}

static int write_label(struct debug *d) {
  fprintf(d->out, DEBUG_LABEL ":\n", ++d->label_count);
  d->labelled = true;
  return d->label_count;
}

static int label_here(struct debug *d) {
  return d->labelled ? d->label_count : write_label(d);
}

static struct position heading(const struct debug *d) {
  return d->function->function->name.span.at;
}

void debug_begin_function(struct writer *w) {
  struct debug *d = w->debug;
  d->frame = call_frame_new(d->out, w->fn);
  d->scope = d->function = d->scopes.of_function[w->fn->proc->id];
  d->at = heading(d);
  d->in_prologue = true;
  d->in_epilogue = d->out_of_line = false;
  int begin = write_label(d);
  VEC_PUSH(d->scopes.arena, d->function->ranges, (struct code_range){begin, begin});
}

void debug_end_function(struct writer *w) {
  struct debug *d = w->debug;
  int end = write_label(d);
  debug_scopes_cross(&d->scopes, d->scope, d->function, end);
  d->function->ranges.at[0].end = end;
  if (d->function->body == 0)
    d->function->body = end;
}

void debug_block(struct writer *w, const struct assem_block *block) {
  struct debug *d = w->debug;
  call_frame_block(&d->frame, block);
  d->in_prologue = block == w->fn->blocks.at;
  d->in_epilogue = false;
  d->starts_block = true;
  d->at = d->in_prologue ? heading(d) : (struct position){0};
  /* A frame made here goes with the code that needs it.  */
  for (int i = 0; d->at.line == 0 && i < block->instrs.count; i++)
    d->at = block->instrs.at[i]->at;
}

/* Parameters are stored by code that stands at the function's name.  */
static bool may_be_in_prologue(const struct writer *w, const struct instr *instr) {
  struct position name = heading(w->debug);
  return !instr->opcode->ends_block &&
         (instr->at.line == 0 || (w->fn->proc->parent != NULL && instr->at.line == name.line &&
                                  instr->at.column == name.column && instr->at.inlined == 0));
}

void debug_instr(struct writer *w, const struct instr *instr) {
  struct debug *d = w->debug;
  call_frame_instr(&d->frame, instr);
  d->in_epilogue = x86_op(instr) == X86_RET || instr_restores(w->fn, instr);
  d->in_prologue &= !d->in_epilogue && may_be_in_prologue(w, instr);
  if (instr->at.line != 0)
    d->at = instr->at;
}

void debug_out_of_line(struct writer *w, const struct deferred *deferred) {
  struct debug *d = w->debug;
  call_frame_out_of_line(&d->frame, deferred->block);
  d->out_of_line = d->starts_block = true;
  d->in_prologue = d->in_epilogue = false;
  d->at = deferred->instr->at;
}

static void enter_scope(struct debug *d, struct position at) {
  struct debug_scope *scope = debug_scope_at(&d->scopes, d->module->unit->inlinings, d->scope, at);
  if (scope != d->scope)
    debug_scopes_cross(&d->scopes, d->scope, scope, label_here(d));
  d->scope = scope;
}

static void note_place(struct debug *d, struct position at, int frame_bytes) {
  struct stretch stretch = {.frame_bytes = frame_bytes, .function = d->scope->function, .at = at};
  if (stretch_goes_on(d->stretches, stretch))
    return;
  stretch.label = label_here(d);
  VEC_PUSH(d->scopes.arena, d->stretches, stretch);
}

static void write_row(struct debug *d, struct position at, bool is_statement, bool ends_prologue) {
  const struct source *source = d->module->unit->source;
  fprintf(d->out, "\t.loc %d %d is_stmt %d%s\n", 1 + source_index(source, at.line),
          source_line(source, at.line), is_statement && !d->scope->function->is_hidden,
          ends_prologue ? " prologue_end" : "");
  d->row = at;
  d->starts_block = false;
}

static void describe_place(struct debug *d, int frame_bytes) {
  bool ends_prologue = !d->in_prologue && d->function->body == 0;
  if (ends_prologue)
    d->function->body = label_here(d);
  else if (d->in_epilogue && !d->starts_block)
    return;

  bool has_place = d->at.line != 0 && (!d->in_epilogue || ends_prologue);
  struct position at = has_place ? d->at : heading(d);
  enter_scope(d, at);
  note_place(d, at, frame_bytes);
  if (at.line != d->row.line || at.inlined != d->row.inlined || d->starts_block || ends_prologue)
    write_row(d, at, ends_prologue || (has_place && !d->out_of_line), ends_prologue);
}

void debug_describe(struct writer *w) {
  struct debug *d = w->debug;
  call_frame_describe(&d->frame);
  describe_place(d, w->frame_bytes);
  d->labelled = false;
}
