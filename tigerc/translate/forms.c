/* forms.c - conversions among Ex, Nx and Cx.  */
#include "translate/forms.h"

#include "translate/outline.h"

struct patch {
  int *label;
  struct patch *next;
};

static struct patch_list patch_one(struct tree_builder *b, int *label) {
  struct patch *patch = NEW(b->arena, struct patch);
  patch->label = label;
  return (struct patch_list){patch, patch};
}

static struct patch_list patch_join(struct patch_list first, struct patch_list second) {
  first.last->next = second.first;
  return (struct patch_list){first.first, second.last};
}

struct tree_stm *patch_here(struct tree_builder *b, struct patch_list list) {
  int label = tree_new_label(b);
  for (struct patch *patch = list.first; patch != NULL; patch = patch->next)
    *patch->label = label;
  return tree_label(b, label);
}

struct cx *cx_compare(struct tree_builder *b, enum relop relop, struct tree_exp *left,
                      struct tree_exp *right) {
  struct cx *cx = NEW(b->arena, struct cx);
  cx->stm = tree_cjump(b, relop, left, right, -1, -1);
  cx->trues = patch_one(b, &cx->stm->labels[IF_TRUE]);
  cx->falses = patch_one(b, &cx->stm->labels[IF_FALSE]);
  return cx;
}

struct cx *cx_and(struct tree_builder *b, struct cx *left, struct cx *right) {
  right->stm = TREE_SEQ_OF(b, left->stm, patch_here(b, left->trues), right->stm);
  right->falses = patch_join(left->falses, right->falses);
  return right;
}

struct cx *cx_or(struct tree_builder *b, struct cx *left, struct cx *right) {
  right->stm = TREE_SEQ_OF(b, left->stm, patch_here(b, left->falses), right->stm);
  right->trues = patch_join(left->trues, right->trues);
  return right;
}

static struct tree_exp *one_or_zero(struct tree_builder *b, const struct cx *cx) {
  struct tree_exp *result = tree_temp(b, tree_new_temp(b, VALUE_INT));
  struct tree_stm *if_false = patch_here(b, cx->falses);
  struct tree_stm *done = patch_here(b, cx->trues);
  return tree_eseq(b,
                   TREE_SEQ_OF(b, tree_move(b, result, tree_const(b, 1)), cx->stm, if_false,
                               tree_move(b, result, tree_const(b, 0)), done),
                   result);
}

struct tree_exp *un_ex(struct tree_builder *b, struct form form) {
  outline_convert(form, FORM_EX);
  switch (form.kind) {
  case FORM_EX: return form.ex;
  case FORM_NX: return tree_eseq(b, form.nx, tree_const(b, 0));
  case FORM_CX: return one_or_zero(b, form.cx);
  }
  internal_error("un_ex: unknown form %d", (int)form.kind);
}

struct tree_stm *un_nx(struct tree_builder *b, struct form form) {
  outline_convert(form, FORM_NX);
  switch (form.kind) {
  case FORM_EX: {
    struct tree_stm *stm = tree_stm(b, TREE_EXP, form.ex, NULL);
    stm->at = form.ex->at;
    return stm;
  }
  case FORM_NX: return form.nx;
  case FORM_CX:
    return TREE_SEQ_OF(b, form.cx->stm, patch_here(b, patch_join(form.cx->trues, form.cx->falses)));
  }
  internal_error("un_nx: unknown form %d", (int)form.kind);
}

struct cx *un_cx(struct tree_builder *b, struct form form) {
  outline_convert(form, FORM_CX);
  return form.kind == FORM_CX ? form.cx : cx_compare(b, RELOP_NE, un_ex(b, form), tree_const(b, 0));
}
