/* rewrite_verify.c - holds the last step of rewrite.c to what canon.c makes.  */
#include "ir/canon.h"
#include "ir/rewrite.h"

static bool same_root(const struct tree_exp *a, const struct tree_exp *b) {
  if (a->kind != b->kind || a->value != b->value || a->count != b->count)
    return false;
  switch (a->kind) {
  case TREE_CONST: return a->constant == b->constant;
  case TREE_NAME: return a->literal == b->literal;
  case TREE_TEMP: return a->temp == b->temp;
  case TREE_BINOP: return a->binop == b->binop;
  case TREE_MEM: return a->access == b->access;
  case TREE_CALL: return a->callee == b->callee;
  case TREE_ALLOC: return a->layout == b->layout;
  case TREE_SELECT: return a->relop == b->relop;
  case TREE_NAMED: return a->leaf == b->leaf;
  case TREE_FP:
  case TREE_CHAR: return true;
  case TREE_ESEQ: break;
  }
  return false;
}

static bool same_operands(int count, struct tree_exp *const *a, struct tree_exp *const *b) {
  for (int i = 0; i < count; i++)
    if (!same_root(a[i], b[i]) || !same_operands(a[i]->count, a[i]->operands, b[i]->operands))
      return false;
  return true;
}

/* Both are copies of one statement, so a jump has the very same array of labels.  */
static bool same_stm(const struct tree_stm *a, const struct tree_stm *b) {
  if (a->kind != b->kind || a->count != b->count || a->at.line != b->at.line ||
      !same_operands(a->count, a->operands, b->operands))
    return false;
  switch (a->kind) {
  case TREE_MOVE: return a->barrier == b->barrier;
  case TREE_LABEL: return a->label == b->label;
  case TREE_CHECK: return a->check == b->check;
  case TREE_JUMP:
  case TREE_CJUMP:
  case TREE_SWITCH: return a->labels == b->labels && a->relop == b->relop;
  case TREE_EXP:
  case TREE_RETURN:
  case TREE_TAIL_CALL:
  case TREE_UNREACHABLE: return true;
  case TREE_SEQ: break;
  }
  return false;
}

void verify_rewrites(const struct verifier *v) {
  const struct proc *rewritten = rewrite_body(v->arena, v->proc, NULL, NULL);
  struct proc *canonical = rewrite_scratch_proc(v->arena, v->proc);
  canon_linearize(v->arena, canonical);
  bool same = rewritten->stms.count == canonical->stms.count;
  for (int i = 0; same && i < canonical->stms.count; i++)
    same = same_stm(rewritten->stms.at[i], canonical->stms.at[i]);
  verify_that(v, same, "the rules end with the statements that canon makes");
}
