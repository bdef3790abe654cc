/* backtrace.c - walks the stack: out of the runtime by .eh_frame, and on by tiger_code.  */
#include "backtrace.h"

#include "abi.h"
#include "call_list.h"
#include "stream.h"
#include "text.h"
#include "unwind.h"

struct walk {
  const struct tiger_stretch *stretch; /* Of the frame at STACK_POINTER; null at the end.  */
  const struct tiger_place *place;     /* The next to list in that frame.  */
  uintptr_t address, stack_pointer;
};

/* Null if ADDRESS is not in compiled code.  */
static const struct tiger_stretch *stretch_at(uintptr_t address) {
  const struct tiger_stretch *first = tiger_code.stretches;
  if (address < first->start || address >= tiger_code.end)
    return NULL;
  for (uint32_t count = tiger_code.count; count > 1; count -= count / 2)
    if (first[count / 2].start <= address)
      first += count / 2;
  return first;
}

static void move_to(struct walk *walk, uintptr_t address) {
  if (address != walk->address)
    walk->stretch = stretch_at(address);
  walk->address = address;
  walk->place = walk->stretch == NULL ? NULL : &walk->stretch->place;
}

static bool next_place(struct walk *walk, struct listed_call *call) {
  const struct tiger_place *place = walk->place;
  if (place == NULL)
    return false;
  call->function = (const char *)(uintptr_t)place->function;
  call->file = (const char *)(uintptr_t)place->file;
  call->line = place->line;
  walk->place = (const struct tiger_place *)(uintptr_t)place->inlined_at;
  if (walk->place == NULL) {
    const uintptr_t *return_address =
        (const uintptr_t *)(walk->stack_pointer + walk->stretch->frame_bytes);
    walk->stack_pointer = (uintptr_t)(return_address + 1);
    move_to(walk, *return_address - 1);
  }
  return true;
}

static bool next_call(void *walk, struct listed_call *call) {
  while (next_place(walk, call))
    if (call->line != 0)
      return true;
  return false;
}

static PRINTF_LIKE(1, 2) void say(const char *format, ...) {
  static struct text text;
  va_list arguments;
  va_start(arguments, format);
  text_add_list(&text, format, arguments);
  va_end(arguments);
  if (text.bytes[text.length - 1] == '\n') {
    stream_write(STDERR, text.bytes, text.length);
    text.length = 0;
  }
}

static void list_calls(const uintptr_t *link) {
  struct unwind_frame frame = {
      .registers = {
          [UNWIND_RBP] = link[0], [UNWIND_RIP] = link[1], [UNWIND_RSP] = (uintptr_t)&link[2]}};
  while (stretch_at(unwind_address(&frame)) == NULL)
    if (!unwind_step(&frame))
      return;
  struct walk walk = {.stack_pointer = frame.registers[UNWIND_RSP]};
  move_to(&walk, unwind_address(&frame));
  call_list_write(&(struct call_list){.next = next_call, .data = &walk, .say = say});
}

/* The program's stack may be all but full.  A fault in the walk itself must not start another.  */
void backtrace_write(void) {
  static _Alignas(16) char spare_stack[32 * KIB];
  static bool started;
  if (&tiger_code == NULL || started)
    return;
  started = true;
  call_on_stack(list_calls, spare_stack + sizeof spare_stack);
}
