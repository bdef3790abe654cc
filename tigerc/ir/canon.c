/* canon.c - canonical trees (Appel, chapter 8).

   The book rewrites trees upward, joining statements as it goes, and so does rewrite.c.  Here they
   are appended to one list in the order in which they run, which gives the same with less work.  */
#include "ir/canon.h"

static void do_stm(struct tree_builder *b, struct tree_stm *stm);
static struct tree_exp *do_exp(struct tree_builder *b, struct tree_exp *e);

static void emit(struct tree_builder *b, struct tree_stm *stm) {
  VEC_PUSH(b->arena, b->proc->stms, stm);
}

bool canon_commutes(const struct tree_exp *e) {
  return e->kind == TREE_CONST || e->kind == TREE_NAME || e->kind == TREE_FP ||
         (e->kind == TREE_NAMED && e->leaf->role != LEAF_VALUE);
}

static struct tree_exp *save(struct tree_builder *b, struct tree_exp *e, const char *why) {
  b->at = e->at;
  struct tree_exp *temp = tree_temp(b, tree_new_temp(b, e->value));
  struct tree_stm *move = tree_move(b, temp, e);
  move->note = why;
  emit(b, move);
  return temp;
}

/* Replaces OPERANDS with expressions that have no effects, and the values that they had in turn. */
static void reorder(struct tree_builder *b, int count, struct tree_exp **operands) {
  int last_with_effects = count - 1;
  while (last_with_effects >= 0 && !operands[last_with_effects]->has_effects)
    last_with_effects--;
  for (int i = 0; i <= last_with_effects; i++) {
    struct tree_exp *e = do_exp(b, operands[i]);
    if (tree_is_call_or_alloc(e))
      e = save(b, e, "lifted out of an expression");
    else if (i < last_with_effects && !canon_commutes(e))
      e = save(b, e, "saved: does not commute with a later operand");
    operands[i] = e;
  }
}

/* Emits the statements of E.  What remains has no effects, except a CALL or ALLOC at its root.  */
static struct tree_exp *do_exp(struct tree_builder *b, struct tree_exp *e) {
  for (; e->kind == TREE_ESEQ; e = e->operands[0])
    do_stm(b, e->stm);
  if (!e->has_effects)
    return e;
  e = tree_copy(b, e);
  reorder(b, e->count, e->operands);
  e->has_effects = tree_is_call_or_alloc(e);
  return e;
}

/* The destination is a place and not a value: only its base and index are operands.  */
static void do_store(struct tree_builder *b, struct tree_stm *move) {
  struct tree_exp *place = tree_copy(b, move->operands[0]);
  struct tree_exp *operands[3];
  for (int i = 0; i < place->count; i++)
    operands[i] = place->operands[i];
  operands[place->count] = move->operands[1];
  reorder(b, place->count + 1, operands);
  for (int i = 0; i < place->count; i++)
    place->operands[i] = operands[i];
  place->has_effects = false;
  move->operands[0] = place;
  move->operands[1] = operands[place->count];
}

static void do_stm(struct tree_builder *b, struct tree_stm *stm) {
  if (stm->kind == TREE_SEQ) {
    VEC_EACH(part, stm->seq)
      do_stm(b, part);
    return;
  }
  while (stm->kind == TREE_MOVE && stm->operands[0]->kind == TREE_ESEQ) {
    do_stm(b, stm->operands[0]->stm);
    stm = arena_copy(b->arena, stm, sizeof *stm);
    stm->operands[0] = stm->operands[0]->operands[0];
  }
  bool has_effects = false;
  for (int i = 0; i < stm->count; i++)
    has_effects |= stm->operands[i]->has_effects;
  if (has_effects) {
    stm = arena_copy(b->arena, stm, sizeof *stm);
    if (stm->kind == TREE_EXP)
      stm->operands[0] = do_exp(b, stm->operands[0]);
    else if (stm->kind != TREE_MOVE)
      reorder(b, stm->count, stm->operands);
    else if (stm->operands[0]->kind == TREE_TEMP)
      stm->operands[1] = do_exp(b, stm->operands[1]);
    else
      do_store(b, stm);
  }
  if (stm->kind != TREE_EXP || stm->operands[0]->has_effects || stm->kept)
    emit(b, stm);
}

void canon_linearize(struct arena *arena, struct proc *proc) {
  do_stm(&(struct tree_builder){.arena = arena, .proc = proc}, proc->body);
}
