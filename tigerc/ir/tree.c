/* tree.c - building trees.  */
#include "ir/tree.h"

int tree_new_temp(struct tree_builder *b, enum value_kind kind) {
  return temp_new(b->arena, &b->proc->temps, kind, NULL);
}

int tree_new_label(struct tree_builder *b) {
  return b->proc->label_count++;
}

static bool has_own_effects(enum tree_exp_kind kind) {
  switch (kind) {
  case TREE_CALL:
  case TREE_ALLOC:
  case TREE_ESEQ: return true;
  case TREE_CONST:
  case TREE_NAME:
  case TREE_TEMP:
  case TREE_FP:
  case TREE_BINOP:
  case TREE_MEM:
  case TREE_SELECT:
  case TREE_NAMED:
  case TREE_CHAR: break;
  }
  return false;
}

struct tree_exp *tree_exp(struct tree_builder *b, enum tree_exp_kind kind, enum value_kind value,
                          int count, struct tree_exp *const *operands) {
  struct tree_exp *e = arena_alloc(b->arena, sizeof *e + (size_t)count * sizeof(struct tree_exp *));
  e->kind = kind;
  e->value = value;
  e->has_effects = has_own_effects(kind);
  e->count = count;
  e->at = b->at;
  for (int i = 0; i < count; i++) {
    e->operands[i] = operands[i];
    e->has_effects |= operands[i]->has_effects;
  }
  return e;
}

struct tree_exp *tree_copy(struct tree_builder *b, const struct tree_exp *e) {
  return arena_copy(b->arena, e, sizeof *e + (size_t)e->count * sizeof(struct tree_exp *));
}

struct tree_exp *tree_const(struct tree_builder *b, int64_t constant) {
  struct tree_exp *e = tree_exp(b, TREE_CONST, VALUE_INT, 0, NULL);
  e->constant = constant;
  return e;
}

struct tree_exp *tree_nil(struct tree_builder *b) {
  return tree_exp(b, TREE_CONST, VALUE_POINTER, 0, NULL);
}

struct tree_exp *tree_name(struct tree_builder *b, const struct symbol *literal) {
  struct tree_exp *e = tree_exp(b, TREE_NAME, VALUE_POINTER, 0, NULL);
  e->literal = literal;
  return e;
}

struct tree_exp *tree_temp(struct tree_builder *b, int temp) {
  struct tree_exp *e = tree_exp(b, TREE_TEMP, b->proc->temps.at[temp].kind, 0, NULL);
  e->temp = temp;
  return e;
}

struct tree_exp *tree_fp(struct tree_builder *b) {
  return tree_exp(b, TREE_FP, VALUE_INT, 0, NULL);
}

struct tree_exp *tree_binop(struct tree_builder *b, enum binop binop, struct tree_exp *left,
                            struct tree_exp *right) {
  bool integers = left->value == VALUE_INT && right->value == VALUE_INT;
  struct tree_exp *e = tree_exp(b, TREE_BINOP, integers ? VALUE_INT : VALUE_DERIVED, 2,
                                (struct tree_exp *[]){left, right});
  e->binop = binop;
  return e;
}

struct tree_exp *tree_mem(struct tree_builder *b, const struct access *access,
                          struct tree_exp *base, struct tree_exp *index) {
  int count = base == NULL ? 0 : index == NULL ? 1 : 2;
  struct tree_exp *e =
      tree_exp(b, TREE_MEM, access->value, count, (struct tree_exp *[]){base, index});
  e->access = access;
  return e;
}

struct tree_exp *tree_call(struct tree_builder *b, const struct callee *callee, int count,
                           struct tree_exp *const *arguments) {
  struct tree_exp *e = tree_exp(b, TREE_CALL, callee->result, count, arguments);
  e->callee = callee;
  return e;
}

struct tree_exp *tree_alloc(struct tree_builder *b, const struct layout *layout,
                            struct tree_exp *const *fields) {
  struct tree_exp *e = tree_exp(b, TREE_ALLOC, VALUE_POINTER, layout->count, fields);
  e->layout = layout;
  return e;
}

struct tree_exp *tree_eseq(struct tree_builder *b, struct tree_stm *stm, struct tree_exp *exp) {
  struct tree_exp *e = tree_exp(b, TREE_ESEQ, exp->value, 1, &exp);
  e->stm = stm;
  e->at = exp->at;
  return e;
}

struct tree_stm *tree_stm(struct tree_builder *b, enum tree_stm_kind kind, struct tree_exp *first,
                          struct tree_exp *second) {
  struct tree_stm *stm = NEW(b->arena, struct tree_stm);
  stm->kind = kind;
  stm->count = first == NULL ? 0 : second == NULL ? 1 : 2;
  stm->operands[0] = first;
  stm->operands[1] = second;
  stm->at = b->at;
  return stm;
}

struct tree_stm *tree_move(struct tree_builder *b, struct tree_exp *to, struct tree_exp *from) {
  struct tree_stm *stm = tree_stm(b, TREE_MOVE, to, from);
  bool into_object = to->kind == TREE_MEM && to->access->kind != ACCESS_VARIABLE;
  bool outside_heap =
      from->kind == TREE_CONST || from->kind == TREE_NAME || from->kind == TREE_CHAR;
  stm->barrier = into_object && from->value == VALUE_POINTER && !outside_heap;
  return stm;
}

struct tree_stm *tree_label(struct tree_builder *b, int label) {
  struct tree_stm *stm = tree_stm(b, TREE_LABEL, NULL, NULL);
  stm->label = label;
  return stm;
}

struct tree_stm *tree_check(struct tree_builder *b, enum check check, struct tree_exp *value,
                            struct tree_exp *limit) {
  struct tree_stm *stm = tree_stm(b, TREE_CHECK, value, limit);
  stm->check = check;
  return stm;
}

struct tree_stm *tree_jump(struct tree_builder *b, int label) {
  struct tree_stm *stm = tree_stm(b, TREE_JUMP, NULL, NULL);
  stm->labels = arena_copy(b->arena, &label, sizeof label);
  stm->label_count = 1;
  return stm;
}

struct tree_stm *tree_cjump(struct tree_builder *b, enum relop relop, struct tree_exp *left,
                            struct tree_exp *right, int if_true, int if_false) {
  struct tree_stm *stm = tree_stm(b, TREE_CJUMP, left, right);
  stm->labels = arena_copy(b->arena, (int[]){if_true, if_false}, sizeof(int[2]));
  stm->label_count = 2;
  stm->relop = relop;
  return stm;
}

struct tree_stm *tree_seq(struct tree_builder *b, int count, struct tree_stm *const *stms) {
  if (count == 1)
    return stms[0];
  struct tree_stm *stm = tree_stm(b, TREE_SEQ, NULL, NULL);
  size_t bytes = (size_t)count * sizeof(struct tree_stm *);
  stm->seq = (stm_vec){arena_copy(b->arena, stms, bytes), count, count};
  return stm;
}
