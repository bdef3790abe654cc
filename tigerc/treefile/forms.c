/* forms.c - whether a tree file, as it is written, has the forms of chapter 8: --check-form.  */
#include "treefile/read.h"

static void check_canonical(struct diagnostics *diag, const struct term *term, bool may_call) {
  if (term->kind == TERM_SEQ || term->kind == TERM_ESEQ)
    diag_error(diag, FAULT_TYPE, term->span, "canonical trees have no %s",
               term->kind == TERM_SEQ ? "SEQ" : "ESEQ");
  if (term->kind == TERM_CALL && !may_call)
    diag_error(diag, FAULT_TYPE, term->span,
               "in canonical trees, a CALL is directly under an EXP or a MOVE to a temporary");
  bool holds_call =
      term->kind == TERM_EXP || (term->kind == TERM_MOVE && term->kids[0]->kind == TERM_TEMP);
  for (int i = 0; i < term->count; i++)
    check_canonical(diag, term->kids[i], holds_call);
}

/* A SEQ has had its error, so the other forms look through it.  */
static void list_statements(struct arena *arena, struct term *stm, term_vec *list) {
  if (stm->kind != TERM_SEQ)
    VEC_PUSH(arena, *list, stm);
  for (int i = 0; stm->kind == TERM_SEQ && i < stm->count; i++)
    list_statements(arena, stm->kids[i], list);
}

static void check_blocks(struct diagnostics *diag, term_vec stms) {
  bool is_open = false;
  VEC_EACH(stm, stms) {
    bool is_label = stm->kind == TERM_LABEL;
    bool jumps = stm->kind == TERM_JUMP || stm->kind == TERM_CJUMP;
    if (is_label && is_open)
      diag_error(diag, FAULT_TYPE, stm->span,
                 "control falls into the label '%s'; the block before it must end with a jump",
                 stm->kids[0]->name->text);
    else if (!is_label && !is_open)
      diag_error(diag, FAULT_TYPE, stm->span, "a block starts here, and must do so with a LABEL");
    else if (!is_label && !jumps && stm_index == stms.count - 1)
      diag_error(diag, FAULT_TYPE, stm->span, "the last block must end with a jump");
    is_open = !jumps;
  }
}

static void check_traces(struct diagnostics *diag, term_vec stms) {
  VEC_EACH(stm, stms) {
    if (stm->kind != TERM_CJUMP)
      continue;
    const struct symbol *wanted = stm->kids[2 + IF_FALSE]->name;
    const struct term *next = stm_index + 1 < stms.count ? stms.at[stm_index + 1] : NULL;
    if (next == NULL || next->kind != TERM_LABEL || next->kids[0]->name != wanted)
      diag_error(diag, FAULT_TYPE, stm->span, "this CJUMP is not followed by its false label, '%s'",
                 wanted->text);
  }
}

void tree_file_require_form(struct diagnostics *diag, const struct tree_file *file,
                            enum tree_form form) {
  struct arena scratch = {0};
  VEC_EACH(proc, file->procs) {
    term_vec stms = {0};
    VEC_EACH(stm, proc.body) {
      check_canonical(diag, stm, false);
      list_statements(&scratch, stm, &stms);
    }
    switch (form) {
    case TREE_FORM_CANON: break;
    case TREE_FORM_BLOCKS: check_blocks(diag, stms); break;
    case TREE_FORM_TRACES: check_traces(diag, stms); break;
    }
  }
  arena_free(&scratch);
}
