/* corrupt_trees.c - damage to trees, blocks and traces.  */
#include <string.h>

#include "corruptions.h"
#include "ir/canon.h"

static struct tree_exp *exp_in(struct tree_exp *e, enum tree_exp_kind kind, int count) {
  struct tree_exp *found = e->kind == kind && e->count == count ? e : NULL;
  for (int i = 0; found == NULL && i < e->count; i++)
    found = exp_in(e->operands[i], kind, count);
  return found;
}

/* The first canonical expression of KIND with COUNT operands.  */
static struct tree_exp *find(struct victim *v, enum tree_exp_kind kind, int count) {
  VEC_EACH(stm, v->b->proc->stms)
    for (int i = 0; i < stm->count; i++)
      if (exp_in(stm->operands[i], kind, count) != NULL)
        return exp_in(stm->operands[i], kind, count);
  fatal_error("the victim has no expression of kind %d", (int)kind);
}

static struct tree_stm *find_stm(struct victim *v, enum tree_stm_kind kind) {
  VEC_EACH(stm, v->b->proc->stms)
    if (stm->kind == kind)
      return stm;
  fatal_error("the victim has no statement of kind %d", (int)kind);
}

static void add(struct victim *v, struct tree_stm *stm) {
  VEC_PUSH(v->b->arena, v->b->proc->stms, stm);
}

static void add_exp(struct victim *v, struct tree_exp *e) {
  add(v, tree_stm(v->b, TREE_EXP, e, NULL));
}

static struct tree_exp *one(struct victim *v) {
  return tree_const(v->b, 1);
}

static void drop_index(struct victim *v) {
  find(v, TREE_MEM, 2)->count = 1;
}

static void load_as_pointer(struct victim *v) {
  struct tree_exp *e = find(v, TREE_MEM, 2);
  add_exp(v, e = tree_mem(v->b, e->access, e->operands[0], e->operands[1]));
  e->value = VALUE_POINTER;
}

static void integer_base(struct victim *v) {
  find(v, TREE_MEM, 2)->operands[0] = one(v);
}

static void pointer_index(struct victim *v) {
  find(v, TREE_MEM, 2)->operands[1] = tree_nil(v->b);
}

static void deny_collecting(struct victim *v) {
  v->b->proc->callee->proved->collects = false;
}

static void call_but_deny_collecting(struct victim *v) {
  v->b->proc->stms.at[0] = tree_stm(v->b, TREE_EXP, find(v, TREE_CALL, 2), NULL);
  deny_collecting(v);
}

static void drop_arguments(struct victim *v) {
  find(v, TREE_CALL, 4)->count = 1;
}

static void constant_pointer(struct victim *v) {
  struct tree_exp *e = tree_nil(v->b);
  e->constant = 8;
  add_exp(v, e);
}

static void foreign_temp(struct victim *v) {
  find(v, TREE_TEMP, 0)->temp = v->b->proc->temps.count;
}

static void retype_temp(struct victim *v) {
  v->b->proc->temps.at[v->b->proc->parameters.at[1]].kind = VALUE_INT;
}

static void derive_pointer(struct victim *v) {
  add_exp(v, tree_binop(v->b, BINOP_PLUS, find(v, TREE_MEM, 2)->operands[0], one(v)));
}

static void drop_field(struct victim *v) {
  find(v, TREE_ALLOC, 2)->count = 1;
}

static void integer_in_pointer_field(struct victim *v) {
  find(v, TREE_ALLOC, 2)->operands[1] = one(v);
}

static void add_eseq(struct victim *v) {
  add_exp(v, tree_eseq(v->b, tree_seq(v->b, 0, NULL), one(v)));
}

static void mixed_select(struct victim *v) {
  add_exp(v, tree_exp(v->b, TREE_SELECT, VALUE_INT, 4,
                      (struct tree_exp *[]){one(v), one(v), one(v), tree_nil(v->b)}));
}

static void pointer_as_byte(struct victim *v) {
  add_exp(v, tree_exp(v->b, TREE_CHAR, VALUE_POINTER, 1, (struct tree_exp *[]){tree_nil(v->b)}));
}

static void nest_call(struct victim *v) {
  add_exp(v, tree_binop(v->b, BINOP_PLUS, one(v), find(v, TREE_CALL, 4)));
}

static void store_allocation(struct victim *v) {
  struct tree_exp *record = find(v, TREE_ALLOC, 2);
  const struct access *next = record->layout->members[1];
  add(v, tree_move(v->b, tree_mem(v->b, next, record->operands[1], NULL), record));
}

static void repeat_label(struct victim *v) {
  add(v, find_stm(v, TREE_LABEL));
}

static void add_seq(struct victim *v) {
  add(v, tree_seq(v->b, 0, NULL));
}

static void store_length(struct victim *v) {
  struct tree_exp *array = find(v, TREE_MEM, 2)->operands[0];
  add(v, tree_move(v->b, tree_mem(v->b, v->stage->unit->length, array, NULL), one(v)));
}

static void move_nil_to_integer(struct victim *v) {
  find_stm(v, TREE_MOVE)->operands[1] = tree_nil(v->b);
}

static void compare_with_nil(struct victim *v) {
  find_stm(v, TREE_CJUMP)->operands[1] = tree_nil(v->b);
}

static void unpatch(struct victim *v) {
  find_stm(v, TREE_CJUMP)->labels[IF_TRUE] = -1;
}

static void jump_nowhere(struct victim *v) {
  struct tree_stm *jump = tree_jump(v->b, tree_new_label(v->b));
  v->b->proc->body = TREE_SEQ_OF(v->b, jump, v->b->proc->body);
}

/* Blocks.  */

static struct block *block_at(struct victim *v, int n) {
  return v->b->proc->blocks.at[n];
}

static void empty_block(struct victim *v) {
  block_at(v, 0)->stms.count = 0;
}

static void label_in_block(struct victim *v) {
  block_at(v, 0)->stms.at[0] = tree_label(v->b, tree_new_label(v->b));
}

static void jump_in_block(struct victim *v) {
  block_at(v, 0)->stms.at[0] = tree_jump(v->b, block_at(v, 1)->label);
}

static void drop_last_jump(struct victim *v) {
  block_at(v, 0)->stms.count--;
}

static void jump_to_entry(struct victim *v) {
  block_end(block_at(v, 0))->labels[0] = block_at(v, 0)->label;
}

/* Traces.  */

static void swap_labels(struct victim *v) {
  int *labels = block_end(block_at(v, 0))->labels;
  memcpy(labels, (int[]){labels[IF_FALSE], labels[IF_TRUE]}, sizeof(int[2]));
}

static void restore_jumps(struct victim *v) {
  for (int n = 0; n < v->b->proc->blocks.count; n++)
    if (block_at(v, n)->jump_dropped) {
      VEC_PUSH(v->b->arena, block_at(v, n)->stms, tree_jump(v->b, block_at(v, n + 1)->label));
      block_at(v, n)->jump_dropped = false;
    }
}

static void cold_entry(struct victim *v) {
  block_at(v, 0)->frequency = 0;
}

static void fall_off_end(struct victim *v) {
  VEC_LAST(v->b->proc->blocks)->stms.count--;
  VEC_LAST(v->b->proc->blocks)->jump_dropped = true;
}

static struct block *add_last_block(struct victim *v) {
  struct block *block = NEW(v->b->arena, struct block);
  *block = (struct block){.label = tree_new_label(v->b)};
  VEC_PUSH(v->b->arena, v->b->proc->blocks, block);
  VEC_PUSH(v->b->arena, block->stms, tree_stm(v->b, TREE_EXP, one(v), NULL));
  return block;
}

static void add_unreachable(struct victim *v) {
  struct block *block = add_last_block(v);
  VEC_PUSH(v->b->arena, block->stms, tree_stm(v->b, TREE_UNREACHABLE, NULL, NULL));
}

/* Sends a jump within the loop by way of a block at the very end.  */
static void scatter_loop(struct victim *v) {
  const struct flowgraph *graph = blocks_flowgraph(v->b->arena, v->b->proc);
  int n = 0;
  while (graph->nodes[n].loop == NO_NODE || block_end(block_at(v, n)) == NULL)
    n++;
  int *target = &block_end(block_at(v, n))->labels[0];
  struct block *detour = add_last_block(v);
  VEC_EACH(block, v->b->proc->blocks)
    block->frequency = 1;
  VEC_PUSH(v->b->arena, detour->stms, tree_jump(v->b, *target));
  *target = detour->label;
}

const struct corruption tree_corruptions[] = {
    {"tree", "every jump goes to a label", jump_nowhere},
    {"canon", "a MEM has the operands of its access", drop_index},
    {"canon", "a MEM has the kind of its access", load_as_pointer},
    {"canon", "the base of a MEM is a frame or an object", integer_base},
    {"canon", "an index is an integer", pointer_index},
    {"canon", "a function may collect if its callees may", call_but_deny_collecting},
    {"canon", "a function that allocates may collect", deny_collecting},
    {"canon", "a CALL has an argument for each parameter", drop_arguments},
    {"canon", "the only constant pointer is nil", constant_pointer},
    {"canon", "a TEMP belongs to its function", foreign_temp},
    {"canon", "a temporary has one kind", retype_temp},
    {"canon", "no pointer is derived before instruction selection", derive_pointer},
    {"canon", "an ALLOC fills every field", drop_field},
    {"canon", "a field gets a value of its kind", integer_in_pointer_field},
    {"canon", "canonical trees have no ESEQ", add_eseq},
    {"canon", "canonical trees have no SEQ", add_seq},
    {"canon", "a SELECT chooses between values of one kind", mixed_select},
    {"canon", "a byte is an integer", pointer_as_byte},
    {"canon", "each CALL and ALLOC is under an EXP or a MOVE to a TEMP", nest_call},
    {"canon", "each CALL and ALLOC is under an EXP or a MOVE to a TEMP", store_allocation},
    {"canon", "a label is defined once", repeat_label},
    {"canon", "a MOVE goes to a TEMP or to memory that may change", store_length},
    {"canon", "a MOVE keeps the kind of its value", move_nil_to_integer},
    {"canon", "a CJUMP compares values of one kind", compare_with_nil},
    {"canon", "every jump has been given its label", unpatch},
    {"blocks", "a block ends with a jump", empty_block},
    {"blocks", "a block has only one label", label_in_block},
    {"blocks", "a block has one jump, at its end", jump_in_block},
    {"blocks", "a block has one jump, at its end", drop_last_jump},
    {"blocks", "nothing jumps to the entry", jump_to_entry},
    {"traces", "a CJUMP is followed by its false label", swap_labels},
    {"traces", "no JUMP goes to the next line", restore_jumps},
    {"traces", "cold blocks come last", cold_entry},
    {"traces", "the last block does not fall off the end", fall_off_end},
    {"traces", "every block can be reached", add_unreachable},
    {"traces", "the blocks of a loop stand together", scatter_loop},
    {0},
};
