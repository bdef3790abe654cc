/* counting.c - counts for branches, and code that counts.

   Counting is a call of the library.  No pass moves, shares or drops such a call, so a run counts
   the same at every level, even one that fails.  */
#include "translate/counting.h"

#include "ir/frequency.h"
#include "translate/survey.h"

static bool is_counting(const struct lowering *l) {
  return l->unit->profile != NULL && l->unit->profile->table.file != NULL;
}

static bool is_measured(const struct lowering *l, const struct proc *proc) {
  return l->unit->profile != NULL && l->unit->profile->measured[proc->id];
}

static int64_t measured(const struct lowering *l, int64_t row, int way) {
  return frequency_of_count(l->unit->profile->table.counts[2 * row + way]);
}

static struct tree_stm *count(struct lowering *l, struct tree_builder *b, int64_t row, int way) {
  const struct callee *callee = &l->unit->routines[LIBRARY_TALLY];
  struct tree_exp *index = tree_const(b, 2 * row + way);
  callgraph_add_call(&l->unit->calls, b->proc, callee);
  return tree_stm(b, TREE_EXP, tree_call(b, callee, 1, &index), NULL);
}

struct tree_stm *counted_entry(struct lowering *l, struct tree_builder *b, struct tree_stm *body) {
  if (l->unit->profile == NULL)
    return body;
  int64_t row = l->unit->profile->table.functions[b->proc->id].first;
  b->proc->measured = is_measured(l, b->proc);
  b->proc->frequency = measured(l, row, 0);
  b->at = b->proc->at;
  return is_counting(l) ? TREE_SEQ_OF(b, count(l, b, row, 0), body) : body;
}

/* Each way goes through a block that counts, and jumps to wherever CJUMP's label comes to say.  */
static struct tree_stm *with_counters(struct lowering *l, struct tree_builder *b, int row,
                                      struct tree_stm *cjump) {
  int if_true = tree_new_label(b), if_false = tree_new_label(b);
  struct tree_stm *stms[7], **next = stms;
  *next++ = tree_cjump(b, cjump->relop, cjump->operands[0], cjump->operands[1], if_true, if_false);
  stms[0]->frequencies = cjump->frequencies;
  for (int way = IF_TRUE; way <= IF_FALSE; way++) {
    *next++ = tree_label(b, stms[0]->labels[way]);
    *next++ = count(l, b, row, way);
    *next = tree_jump(b, -1);
    (*next++)->labels = &cjump->labels[way];
  }
  return tree_seq(b, COUNT_OF(stms), stms);
}

struct tree_stm *counted_cjump(struct lowering *l, struct tree_builder *b, const struct exp *e,
                               int which, struct tree_stm *cjump) {
  int row = e->profile_row + which;
  if (is_measured(l, b->proc))
    cjump->frequencies =
        frequency_pair(b->arena, measured(l, row, IF_TRUE), measured(l, row, IF_FALSE));
  return is_counting(l) ? with_counters(l, b, row, cjump) : cjump;
}

/* Whether a `let' gives a Cx may depend on the level, so it is always counted as a value.  */
struct cx *counted_test(struct lowering *l, struct tree_builder *b, const struct exp *e,
                        struct form form) {
  if (e->profile_row == 0 || is_comparison(e) || (form.kind == FORM_CX && !is_counting(l)))
    return un_cx(b, form);
  struct cx *cx = un_cx(b, form_ex(un_ex(b, form)));
  cx->stm = counted_cjump(l, b, e, 0, cx->stm);
  return cx;
}
