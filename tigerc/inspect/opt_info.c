/* opt_info.c - collects messages about each copy of each loop, and prints each different one once.

   A copy that is not expected to run, such as the checked one that `version' leaves, speaks only
   if its loop has no other.  */
#include "inspect/opt_info.h"

#include <stdlib.h>
#include <string.h>

#include "inspect/source_loops.h"
#include "opt/summary.h"
#include "x86/vector_code.h"

struct message {
  struct position at;
  unsigned classes;
  const char *text;
  const struct source_loop *cold_copy_of; /* Or null.  */
};

/* How far a function got in the optimiser.  */
enum fate { FATE_NOT_CALLED, FATE_TOO_LARGE, FATE_OPTIMISED };

struct loop_facts {
  bool has_verdict, has_warm_copy, remains;
};

struct opt_info {
  struct arena *arena;
  const struct program *program;
  struct source_loops loops;
  struct loop_facts *facts; /* By the id of the source loop.  */
  enum fate *fates;         /* By the id of the function.  */
  VEC(struct message) messages;
};

struct opt_info *opt_info_new(struct arena *arena, const struct program *program) {
  struct opt_info *info = NEW(arena, struct opt_info);
  *info = (struct opt_info){.arena = arena, .program = program};
  info->loops = source_loops_find(arena, program);
  info->facts = NEW_ARRAY(arena, struct loop_facts, info->loops.count);
  info->fates = NEW_ARRAY(arena, enum fate, program->functions.count);
  return info;
}

static void say(struct opt_info *info, struct position at, unsigned classes, const char *text) {
  VEC_PUSH(info->arena, info->messages, (struct message){at, classes, text, NULL});
}

/* The same, about LOOP, which is a copy of SOURCE.  */
static void say_of_copy(struct opt_info *info, const struct source_loop *source,
                        const struct loop *loop, struct message message) {
  if (loop->header->frequency == 0 && source == NULL)
    return;
  message.cold_copy_of = loop->header->frequency == 0 ? source : NULL;
  VEC_PUSH(info->arena, info->messages, message);
}

static void add_verdict(struct opt_info *info, struct module *module,
                        const struct source_loop *source, const struct loop *loop) {
  struct message message = {source->first, INFO_OPTIMIZED | INFO_VEC, "loop vectorised", NULL};
  const char *obstacle = loop->innermost ? loop->header->obstacle : "it holds another loop";
  const struct kernel *kernel = loop->header->kernel;
  if (obstacle == NULL && kernel == NULL)
    return;
  if (kernel != NULL && !kernel_has_form(module, kernel, FORM_AVX2)) {
    message.text = "loop vectorised, for AVX-512 only";
    if (!kernel_has_form(module, kernel, FORM_AVX512))
      obstacle = "it needs too many vector registers";
  }
  if (obstacle != NULL) {
    message.classes = INFO_MISSED | INFO_VEC;
    message.text = arena_printf(info->arena, "loop not vectorised: %s", obstacle);
  }
  info->facts[source->id].has_verdict = true;
  say_of_copy(info, source, loop, message);
}

static const char *check_purpose(enum check check) {
  switch (check) {
  case CHECK_NIL: return "a check for nil";
  case CHECK_DIVISOR: return "a check of the divisor";
  case CHECK_INDEX: return "a check of the subscript";
  case CHECK_CHR: return "a check of chr's argument";
  case CHECK_BYTE: return "a check of substring's range";
  }
  internal_error("check_purpose: unknown check %d", (int)check);
}

/* Null unless VALUE checks or allocates.  */
static const char *cost_of(struct arena *arena, const struct value *value) {
  if (value->op == SSA_CHECK)
    return check_purpose(value->check);
  if (value->op == SSA_ALLOC)
    return arena_printf(arena, "an allocation of '%s'", value->layout->name);
  if (!may_collect(value))
    return NULL;
  if (value->callee->routine == NULL)
    return arena_printf(arena, "a call of '%s', which may allocate,", value->callee->name);
  return value->callee->routine->result == LIBRARY_STRING ? "an allocation of a string"
                                                          : "an allocation of an array";
}

static void add_costs(struct opt_info *info, const struct source_loop *source,
                      const struct loop *loop) {
  const char *where = source == NULL
                          ? "a loop made from a recursion"
                          : arena_printf(info->arena, "the loop of line %d",
                                         source_line(info->program->source, source->first.line));
  VEC_EACH(block, loop->blocks)
    for (int i = 0; block->loop == loop && i < block->values.count; i++) {
      const struct value *value = block->values.at[i];
      const char *cost = cost_of(info->arena, value);
      bool off_the_path = block->frequency == 0 && loop->header->frequency > 0;
      if (cost != NULL && value->at.line != 0 && !off_the_path)
        say_of_copy(info, source, loop,
                    (struct message){value->at, INFO_MISSED | INFO_LOOP,
                                     arena_printf(info->arena, "%s remains in %s", cost, where),
                                     NULL});
    }
}

void opt_info_add_stage(void *data, const struct stage *stage) {
  struct opt_info *info = data;
  if (strcmp(stage->pass, "ssa") == 0) {
    info->fates[stage->proc->id] = FATE_OPTIMISED;
    return;
  }
  if (strcmp(stage->pass, "traces") == 0) {
    if (stage->ssa == NULL)
      info->fates[stage->proc->id] = FATE_TOO_LARGE;
    return;
  }
  VEC_EACH(loop, stage->ssa->loops) {
    const struct source_loop *source = source_loop_of(&info->loops, stage->ssa, loop);
    if (source != NULL) {
      info->facts[source->id].remains = true;
      info->facts[source->id].has_warm_copy |= loop->header->frequency > 0;
    }
    if (stage->form != IR_SSA)
      add_costs(info, source, loop);
    else if (source != NULL)
      add_verdict(info, stage->module, source, loop);
  }
}

/* The vectoriser never saw LOOP, whose function met FATE.  */
static void explain_silence(struct opt_info *info, const struct source_loop *loop, enum fate fate,
                            bool optimising) {
  const unsigned missed = INFO_MISSED | INFO_VEC;
  if (!optimising)
    say(info, loop->first, missed, "loop not vectorised: that needs -O2");
  else if (fate == FATE_NOT_CALLED)
    say(info, loop->first, INFO_NOTE | INFO_VEC, "loop removed: its function is never called");
  else if (fate == FATE_TOO_LARGE)
    say(info, loop->first, missed, "loop not vectorised: its function is beyond the optimiser");
  else if (info->facts[loop->id].remains)
    say(info, loop->first, missed, "loop not vectorised: that pass is switched off");
  else
    say(info, loop->first, INFO_OPTIMIZED | INFO_VEC,
        "no loop is left: it was unrolled, replaced or removed");
}

static int by_place(const void *left, const void *right) {
  const struct message *a = left, *b = right;
  int order = position_compare(a->at, b->at);
  return order != 0 ? order : strcmp(a->text, b->text);
}

static const char *kind_name(unsigned classes) {
  return classes & INFO_OPTIMIZED ? "optimized" : classes & INFO_MISSED ? "missed" : "note";
}

void opt_info_print(struct opt_info *info, FILE *out, unsigned classes, bool optimising) {
  VEC_EACH(function, info->program->functions)
    VEC_EACH(loop, info->loops.of_function[function->id])
      if (!info->facts[loop->id].has_verdict)
        explain_silence(info, loop, info->fates[function->id], optimising);
  if (info->messages.count > 0)
    qsort(info->messages.at, (size_t)info->messages.count, sizeof(struct message), by_place);
  struct message last = {.text = ""};
  VEC_EACH(message, info->messages) {
    bool overruled =
        message.cold_copy_of != NULL && info->facts[message.cold_copy_of->id].has_warm_copy;
    if (overruled || (message.classes & ~classes) != 0 || by_place(&message, &last) == 0)
      continue;
    const struct source *file = source_at(info->program->source, message.at.line);
    fprintf(out, "%s:%d:%d: %s: %s\n", file->name, message.at.line - file->lines_before,
            message.at.column, kind_name(message.classes), message.text);
    last = message;
  }
}
