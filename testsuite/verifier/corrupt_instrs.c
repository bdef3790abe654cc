/* corrupt_instrs.c - damage to instructions and to their colouring.  */
#include <string.h>

#include "corruptions.h"

static int temp_named(struct victim *v, const char *name) {
  const temp_table *temps = &v->stage->fn->temps;
  for (int temp = FIRST_TEMP; temp < temps->count; temp++)
    if (temps->at[temp].name != NULL && strcmp(temps->at[temp].name, name) == 0)
      return temp;
  fatal_error("the victim has no variable '%s'", name);
}

static struct home *home_of(struct victim *v, const char *name) {
  return &v->stage->fn->homes.at[temp_named(v, name)];
}

/* The first instruction that does OP, and may collect if COLLECTS.  */
static struct instr **find(struct victim *v, enum x86_op op, bool collects) {
  VEC_EACH(block, v->stage->fn->blocks)
    for (int i = 0; i < block.instrs.count; i++)
      if (x86_op(block.instrs.at[i]) == op && block.instrs.at[i]->collects == collects)
        return &block.instrs.at[i];
  fatal_error("the victim has no instruction '%s'", x86_opcodes[op].name);
}

static void jump_in_block(struct victim *v) {
  (*find(v, X86_MOV, false))->opcode = &x86_opcodes[X86_JMP];
}

static void read_unwritten(struct victim *v) {
  (*find(v, X86_CMP, false))->operands[0] =
      operand_temp(assem_new_temp(v->stage->fn, VALUE_INT, NULL));
}

static void move_pointer_to_integer(struct victim *v) {
  *find(v, X86_ADD, false) = assem_move(v->stage->fn, temp_named(v, "p"), temp_named(v, "sum"),
                                        (struct position){0}, NULL);
}

/* Puts a copy of the first comparison in front of it, and gives the original.  */
static struct instr *after_comparison(struct victim *v) {
  struct instr **comparison = find(v, X86_CMP, false);
  comparison[-1] = arena_copy(v->b->arena, *comparison, sizeof **comparison);
  return *comparison;
}

static void add_after_comparison(struct victim *v) {
  after_comparison(v)->opcode = &x86_opcodes[X86_ADD];
}

/* This move is written as an exclusive or.  */
static void zero_after_comparison(struct victim *v) {
  struct instr *instr = after_comparison(v);
  *instr = *assem_move(v->stage->fn, RAX, RAX, instr->at, NULL);
  instr->operands[0] = operand_immediate(NULL, 0);
}

/* The write barrier's copy of a pointer is derived.  */
static void collect_before_barrier(struct victim *v) {
  find(v, X86_BARRIER, false)[-1]->collects = true;
}

static void derived_across_call(struct victim *v) {
  v->stage->fn->temps.at[temp_named(v, "a")].kind = VALUE_DERIVED;
}

static void spilled_base(struct victim *v) {
  (*find(v, X86_CHECK_BELOW, false))->operands[0].temp = temp_named(v, "a");
}

static void reserved_register(struct victim *v) {
  home_of(v, "i")->reg = ALLOCATION_POINTER;
}

static void share_register(struct victim *v) {
  *home_of(v, "i") = *home_of(v, "sum");
}

static void share_slot(struct victim *v) {
  home_of(v, "p")->offset = home_of(v, "a")->offset;
}

static void drop_root(struct victim *v) {
  (*find(v, X86_CALL, true))->roots.count--;
}

static void dead_root(struct victim *v) {
  (*find(v, X86_CALL, true))->roots.at[0] = RDI;
}

static void root_in_register(struct victim *v) {
  int_vec *roots = &(*find(v, X86_CALL, true))->roots;
  v->stage->fn->temps.at[temp_named(v, "i")].kind = VALUE_POINTER;
  VEC_PUSH(v->b->arena, *roots, temp_named(v, "i"));
}

const struct corruption instr_corruptions[] = {
    {"munch", "only the last instruction of a block jumps", jump_in_block},
    {"munch", "a temporary is written before it is read", read_unwritten},
    {"munch", "a move keeps the kind of its value", move_pointer_to_integer},
    {"munch", "no derived pointer is live where a collection could happen", collect_before_barrier},
    {"munch", "no derived pointer is live where a collection could happen", derived_across_call},
    {"munch", "nothing spoils the flags between a comparison and its use", add_after_comparison},
    {"regalloc", "nothing spoils the flags between a comparison and its use",
     zero_after_comparison},
    {"regalloc", "an instruction can reach its spilled operands", spilled_base},
    {"regalloc", "each temporary has one of the K registers or a slot", reserved_register},
    {"regalloc", "no value is overwritten while it is live", share_register},
    {"regalloc", "no value is overwritten while it is live", share_slot},
    {"regalloc", "every live pointer is a root", drop_root},
    {"regalloc", "every root is live", dead_root},
    {"regalloc", "no pointer is in a register across a call that may collect", root_in_register},
    {0},
};
