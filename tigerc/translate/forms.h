/* forms.h - Ex, Nx and Cx, the three forms of a translated expression (Appel, chapter 7).  */
#ifndef TIGERC_TRANSLATE_FORMS_H
#define TIGERC_TRANSLATE_FORMS_H

#include "ir/tree.h"

/* Labels of jumps that are waiting to learn where they go.  */
struct patch_list {
  struct patch *first, *last;
};

/* A statement that always leaves by a jump in one of the two lists.  */
struct cx {
  struct tree_stm *stm;
  struct patch_list trues, falses;
};

enum form_kind { FORM_EX, FORM_NX, FORM_CX };

struct form {
  enum form_kind kind;
  union {
    struct tree_exp *ex;
    struct tree_stm *nx;
    struct cx *cx;
  };
  struct outline_entry *entry; /* Null except for --dump=forms.  */
};

static inline struct form form_ex(struct tree_exp *exp) {
  return (struct form){.kind = FORM_EX, .ex = exp};
}

static inline struct form form_nx(struct tree_stm *stm) {
  return (struct form){.kind = FORM_NX, .nx = stm};
}

static inline struct form form_cx(struct cx *cx) {
  return (struct form){.kind = FORM_CX, .cx = cx};
}

/* Each uses FORM up.  "No value" is 0 as an expression.  */
struct tree_exp *un_ex(struct tree_builder *b, struct form form);
struct tree_stm *un_nx(struct tree_builder *b, struct form form);
struct cx *un_cx(struct tree_builder *b, struct form form);

struct cx *cx_compare(struct tree_builder *b, enum relop relop, struct tree_exp *left,
                      struct tree_exp *right);
/* LEFT & RIGHT, or LEFT | RIGHT; uses both up.  */
struct cx *cx_and(struct tree_builder *b, struct cx *left, struct cx *right);
struct cx *cx_or(struct tree_builder *b, struct cx *left, struct cx *right);

/* Sends the jumps of LIST to a new label, and gives the statement that defines it.  */
struct tree_stm *patch_here(struct tree_builder *b, struct patch_list list);

#endif
