/* build.c - from basic blocks to SSA form.  Each temporary starts as a variable.  */
#include "opt/passes.h"

#include "opt/rename.h"

/* The latest value of a temporary, good within one block.  */
struct local {
  struct value *value;
  const struct ssa_block *block;
  bool crosses_blocks;
};

struct assignment {
  struct ssa_block *block;
  int temp;
  struct value *value;
};

struct builder {
  struct cursor c;
  struct arena arena;
  struct local *locals;
  VEC(struct assignment) assignments;
  struct ssa_block **by_label;
};

static void assign(struct builder *b, int temp, struct value *value) {
  b->locals[temp].value = value;
  b->locals[temp].block = b->c.block;
  if (value->name == NULL && value->block != NULL)
    value->name = b->c.ssa->variables.at[temp].name;
  VEC_PUSH(&b->arena, b->assignments, (struct assignment){b->c.block, temp, value});
}

static struct value *read_temp(struct builder *b, int temp) {
  if (b->locals[temp].block != b->c.block)
    b->locals[temp] = (struct local){ssa_get(&b->c, temp), b->c.block, true};
  return b->locals[temp].value;
}

static struct value *build_exp(struct builder *b, const struct tree_exp *e);

static struct value *build_node(struct builder *b, enum ssa_op op, enum value_kind kind, int count,
                                struct tree_exp *const *operands, struct position at) {
  struct value **args = NEW_ARRAY(&b->arena, struct value *, count);
  for (int i = 0; i < count; i++)
    args[i] = build_exp(b, operands[i]);
  b->c.at = at;
  return ssa_add(&b->c, op, kind, count, args);
}

static struct value *build_like(struct builder *b, enum ssa_op op, const struct tree_exp *e) {
  return build_node(b, op, e->value, e->count, e->operands, e->at);
}

static struct value *build_exp(struct builder *b, const struct tree_exp *e) {
  struct value *value;
  switch (e->kind) {
  case TREE_CONST:
    return e->constant == 0 ? ssa_zero(b->c.ssa, e->value) : ssa_const(b->c.ssa, e->constant);
  case TREE_NAME: return ssa_name(b->c.ssa, e->literal);
  case TREE_TEMP: return read_temp(b, e->temp);
  case TREE_BINOP: (value = build_like(b, SSA_BINOP, e))->binop = e->binop; return value;
  case TREE_MEM: (value = build_like(b, SSA_LOAD, e))->access = e->access; return value;
  case TREE_CALL: (value = build_like(b, SSA_CALL, e))->callee = e->callee; return value;
  case TREE_ALLOC: (value = build_like(b, SSA_ALLOC, e))->layout = e->layout; return value;
  case TREE_CHAR: return build_like(b, e->may_be_empty ? SSA_SHORT : SSA_CHAR, e);
  case TREE_FP:
  case TREE_NAMED:
  case TREE_ESEQ:
  case TREE_SELECT: break;
  }
  internal_error("ssa_build: unexpected expression kind %d", (int)e->kind);
}

static void build_move(struct builder *b, const struct tree_stm *move) {
  const struct tree_exp *place = move->operands[0];
  if (place->kind == TREE_TEMP) {
    assign(b, place->temp, build_exp(b, move->operands[1]));
    return;
  }
  struct tree_exp *operands[3];
  for (int i = 0; i <= place->count; i++)
    operands[i] = i < place->count ? place->operands[i] : move->operands[1];
  build_node(b, SSA_STORE, VALUE_INT, place->count + 1, operands, move->at)->access = place->access;
}

static struct value *build_plain(struct builder *b, enum ssa_op op, const struct tree_stm *stm) {
  struct value *value = build_node(b, op, VALUE_INT, stm->count, stm->operands, stm->at);
  for (int i = 0; tree_ends_block(stm) && i < stm->label_count; i++) {
    ssa_add_edge(b->c.ssa, b->c.block, b->by_label[stm->labels[i]]);
    b->c.block->successors.at[i].odds = stm->frequencies != NULL ? stm->frequencies[i] : 0;
  }
  return value;
}

static void build_stm(struct builder *b, const struct tree_stm *stm) {
  switch (stm->kind) {
  case TREE_MOVE: build_move(b, stm); return;
  case TREE_EXP: build_exp(b, stm->operands[0]); return;
  case TREE_CHECK: build_plain(b, SSA_CHECK, stm)->check = stm->check; return;
  case TREE_JUMP: build_plain(b, SSA_JUMP, stm); return;
  case TREE_CJUMP: build_plain(b, SSA_BRANCH, stm)->relop = stm->relop; return;
  case TREE_RETURN: build_plain(b, SSA_RETURN, stm); return;
  case TREE_UNREACHABLE: build_plain(b, SSA_UNREACHABLE, stm); return;
  case TREE_SEQ:
  case TREE_LABEL:
  case TREE_SWITCH:
  case TREE_TAIL_CALL: break;
  }
  internal_error("ssa_build: unexpected statement kind %d", (int)stm->kind);
}

static struct ssa *build_with_variables(struct optimiser *optimiser, struct proc *proc) {
  struct ssa *ssa = ssa_new(optimiser, proc);
  struct builder b = {.c = {.ssa = ssa, .at = proc->at}};
  b.locals = NEW_ARRAY(&b.arena, struct local, proc->temps.count);
  b.by_label = NEW_ARRAY(&b.arena, struct ssa_block *, proc->label_count);
  VEC_EACH(temp, proc->temps)
    ssa_new_variable(ssa, temp.kind, temp.name);
  VEC_EACH(block, proc->blocks) {
    b.by_label[block->label] = ssa_new_block(ssa);
    b.by_label[block->label]->label = block->label;
  }
  ssa->label_count = proc->label_count;

  b.c.block = ssa->blocks.at[0];
  for (int i = 0; i < proc->parameters.count; i++) {
    int temp = proc->parameters.at[i];
    struct value *parameter = ssa_add(&b.c, SSA_PARAMETER, proc->temps.at[temp].kind, 0, NULL);
    parameter->parameter = i;
    assign(&b, temp, parameter);
  }
  VEC_EACH(block, proc->blocks) {
    b.c.block = b.by_label[block->label];
    b.c.block->frequency = block->frequency;
    VEC_EACH(stm, block->stms)
      build_stm(&b, stm);
  }
  /* A block gets each variable at most once, before it sets it, so the sets can all come last.  */
  VEC_EACH(assignment, b.assignments)
    if (b.locals[assignment.temp].crosses_blocks)
      ssa_set(&(struct cursor){.ssa = ssa, .block = assignment.block}, assignment.temp,
              assignment.value);
  arena_free(&b.arena);
  return ssa;
}

struct ssa *ssa_build(struct optimiser *optimiser, struct proc *proc) {
  struct summary *summary = summary_of(optimiser, proc);
  if (summary->too_deep)
    return NULL;
  struct ssa *ssa = build_with_variables(optimiser, proc);
  if (ssa_rename_within(ssa, PHI_ARGUMENTS + (int64_t)PHI_ARGUMENTS_PER_VALUE * ssa->value_count))
    return summary->ssa = ssa;
  optimiser_remark(optimiser, proc->at,
                   "'%s' is not optimised: too many of its variables meet at too many joins",
                   proc->name);
  ssa_free(ssa);
  return NULL;
}
