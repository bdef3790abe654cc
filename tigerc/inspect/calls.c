/* calls.c - walks the interpreter's frames, as runtime/backtrace.c walks the machine's.  */
#include "inspect/calls.h"

#include "runtime/call_list.h"

struct walk {
  struct progress frame;
  struct position at; /* The next to list in that frame.  */
};

/* Gives the function that it is in, or null at the end.  */
static const struct function *next_place(struct walk *walk, struct listed_call *call) {
  struct progress *frame = &walk->frame;
  if (frame->op == NULL)
    return NULL;
  const struct inlining *inlining =
      walk->at.inlined != 0 ? inlining_of(frame->code->inlinings, walk->at.inlined) : NULL;
  const struct function *function =
      frame->program->functions.at[inlining != NULL ? inlining->callee : frame->op->function];
  call->function = function->name.symbol->text;
  call->file = source_at(frame->world->source, walk->at.line)->name;
  call->line = source_line(frame->world->source, walk->at.line);

  const int64_t *words = frame->world->stack.words + frame->base;
  if (inlining != NULL) {
    walk->at = inlining->call;
  } else if (words[FRAME_RETURN] == END_OF_PROGRAM) {
    frame->op = NULL;
  } else {
    frame->op = &frame->code->ops.at[words[FRAME_RETURN] - 1];
    frame->base = words[FRAME_CALLER];
    walk->at = frame->op->at;
  }
  return function;
}

static bool next_call(void *walk, struct listed_call *call) {
  const struct function *function;
  do
    function = next_place(walk, call);
  while (function != NULL && function->is_hidden);
  return function != NULL;
}

void calls_list(const void *progress) {
  struct walk walk = {.frame = *(const struct progress *)progress};
  if (walk.frame.op == NULL)
    return;
  walk.at = walk.frame.op->at;
  call_list_write(&(struct call_list){.next = next_call, .data = &walk, .say = console_complain});
}
