/* interpret.c - the loop that runs ops.  The stack holds the statics and then the frames.
   IR that strays outside its memory is reported as the compiler's fault that it is.  */
#include "inspect/interpret.h"

#include <string.h>

#include "inspect/calls.h"
#include "inspect/counts.h"
#include "runtime/abi.h"
#include "runtime/messages.h"

/* The place that a load or a store names with its OPERANDS.  */
static void *place(struct world *world, const struct op *op, const int64_t *operands) {
  uint64_t address = (uint64_t)op->number;
  if (op->count > 0)
    address += (uint64_t)operands[0];
  if (op->count > 1)
    address += (uint64_t)operands[1] * (op->access == ACCESS_BYTE ? 1 : TIGER_WORD);
  bool valid = op->access == ACCESS_VARIABLE
                   ? address < (uint64_t)world->stack.capacity
                   : address < (uint64_t)world->heap_used && operands[0] != 0;
  if (!valid)
    internal_error("the IR of line %d uses memory that is not the program's", op->at.line);
  return (char *)(op->access == ACCESS_VARIABLE ? world->stack : world->heap).words + address;
}

static int64_t load(struct world *world, const struct op *op, const int64_t *operands) {
  const void *from = place(world, op, operands);
  return op->access == ACCESS_BYTE ? *(const unsigned char *)from : *(const int64_t *)from;
}

static void store(struct world *world, const struct op *op, const int64_t *operands) {
  void *to = place(world, op, operands);
  if (op->access == ACCESS_BYTE)
    *(unsigned char *)to = (unsigned char)operands[op->count];
  else
    *(int64_t *)to = operands[op->count];
}

static int64_t new_record(struct world *world, int64_t count, const int64_t *fields) {
  int64_t record = world_allocate(world, TIGER_FIELDS_OFFSET + TIGER_WORD * count);
  memcpy((char *)world->heap.words + record + TIGER_FIELDS_OFFSET, fields,
         (size_t)count * TIGER_WORD);
  return record;
}

static int64_t operate(const struct op *op, int64_t left, int64_t right) {
  enum binop binop = (enum binop)op->number;
  if (right == 0 && (binop == BINOP_DIV || binop == BINOP_MOD))
    internal_error("the IR of line %d divides by zero with no check", op->at.line);
  return binop_apply(binop, left, right);
}

static void check(struct world *world, const struct op *op, const int64_t *operands) {
  enum check check = (enum check)op->number;
  int64_t value = operands[0];
  if (check == CHECK_NIL || check == CHECK_DIVISOR ? value != 0 : 0 <= value && value < operands[1])
    return;
  switch (check) {
  case CHECK_NIL: world_fail(world, op->at, TIGER_MESSAGE_NIL);
  case CHECK_DIVISOR: world_fail(world, op->at, TIGER_MESSAGE_DIVISION);
  case CHECK_INDEX: world_fail(world, op->at, TIGER_MESSAGE_INDEX, value, operands[1]);
  case CHECK_CHR: world_fail_chr(world, op->at, value);
  case CHECK_BYTE: world_fail_substring(world, op->at, value, 1, operands[1]);
  }
}

/* Runs from op NEXT in the frame that starts at word BASE, and gives main's result.  */
static int64_t run(struct world *world, struct progress *progress, const int64_t *literals,
                   int64_t next, int64_t base) {
  const struct code *code = progress->code;
  for (;;) {
    const struct op *op = &code->ops.at[next++];
    int64_t *frame = world->stack.words + base, *value = frame + op->slot;
    int64_t number = op->number;
    progress->op = op;
    progress->base = base;
    switch (op->kind) {
    case OP_ENTER: world_grow_stack(world, (base + number) * TIGER_WORD); break;
    case OP_CONST: *value = number; break;
    case OP_NAME: *value = literals[number]; break;
    case OP_COPY: *value = frame[number]; break;
    case OP_FP: *value = (base + number) * TIGER_WORD; break;
    case OP_BINOP: *value = operate(op, value[0], value[1]); break;
    case OP_SELECT:
      *value = value[relop_holds((enum relop)number, value[0], value[1]) ? 2 : 3];
      break;
    case OP_CHAR: *value = world_short_string(*value); break;
    case OP_ALLOC: *value = new_record(world, number, value); break;
    case OP_LOAD: *value = load(world, op, value); break;
    case OP_STORE: store(world, op, value); break;
    case OP_CHECK: check(world, op, value); break;
    case OP_JUMP: next = number; break;
    case OP_CJUMP: next += !relop_holds((enum relop)number, value[0], value[1]); break;
    case OP_SWITCH: next += 0 <= *value && *value < number ? *value : number; break;
    case OP_LIBRARY:
      *value = world_call(world, (enum library_id)number, value + FRAME_ARGUMENTS, op->at);
      break;
    case OP_CALL_CODE: number = value[FRAME_ARGUMENTS - 1]; __attribute__((fallthrough));
    case OP_CALL:
      value[FRAME_RETURN] = next;
      value[FRAME_CALLER] = base;
      base += op->slot;
      next = code->entries[number];
      break;
    case OP_TAIL_CALL:
      memmove(frame + FRAME_ARGUMENTS, value + FRAME_ARGUMENTS, (size_t)op->count * TIGER_WORD);
      next = code->entries[number];
      break;
    case OP_RETURN:
      next = frame[FRAME_RETURN];
      base = frame[FRAME_CALLER];
      if (next == END_OF_PROGRAM)
        return *value;
      *frame = *value;
      break;
    case OP_STUCK:
      internal_error("the IR of '%s' runs past an end",
                     progress->program->functions.at[op->function]->name.symbol->text);
    }
  }
}

void interpret(const struct code *code, const struct program *program, bool list_calls) {
  struct world world;
  struct progress progress = {.code = code, .program = program, .world = &world};
  world_start(&world, program->source);
  world.explain = list_calls ? calls_list : NULL;
  world.data = &progress;
  world.counts = counts_start(code->arena, code->profile);
  int64_t *literals = NEW_ARRAY(code->arena, int64_t, code->literals.count);
  for (int i = 0; i < code->literals.count; i++)
    literals[i] = world_string(&world, code->literals.at[i]->text, code->literals.at[i]->length);

  int64_t base = code->static_count, bytes = (base + FRAME_ARGUMENTS) * TIGER_WORD;
  world_grow_stack(&world, bytes);
  memset(world.stack.words, 0, (size_t)bytes);
  world.stack.words[base + FRAME_RETURN] = END_OF_PROGRAM;
  int64_t status = run(&world, &progress, literals, code->entries[program->main->id], base);
  progress.op = NULL;
  world_exit(&world, status);
}
