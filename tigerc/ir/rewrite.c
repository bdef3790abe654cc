/* rewrite.c - the identities of chapter 8, applied from the leaves up and from left to right.

   A finished expression has at most one ESEQ, at its root.  A node takes the ESEQ from each of its
   operands in turn, and joins them.  A statement turns them into a SEQ, and when no ESEQ is left,
   the SEQs are flattened.  For `a + f()':

     PLUS(a, CALL f)
     PLUS(a, ESEQ(MOVE(t2, CALL f), t2))                        call
     ESEQ(MOVE(t1, a), ESEQ(MOVE(t2, CALL f), PLUS(t1, t2)))    save
     ESEQ(SEQ(MOVE(t1, a), MOVE(t2, CALL f)), PLUS(t1, t2))     join  */
#include "ir/rewrite.h"

#include "ir/canon.h"

struct rewriter {
  struct tree_builder b;
  int first_new_temp;
  rewrite_watcher *watch; /* Null once it has seen enough.  */
  void *data;
};

/* The rules stay out of the frames of the recursion, which is as deep as the tree.  */
#define RULE static __attribute__((noinline))

static struct tree_exp *rewrite_exp(struct rewriter *r, struct tree_exp *e, bool call_may_stay);
static struct tree_stm *rewrite_stm(struct rewriter *r, struct tree_stm *stm);

static void report(struct rewriter *r, struct rewrite_step step) {
  if (r->watch != NULL && !r->watch(r->data, r->b.proc, &step))
    r->watch = NULL;
}

/* Nodes.  The destination of a MOVE is no operand, but the parts of its address are.  */

static struct tree_exp *destination(struct subtree node) {
  return node.stm != NULL && node.stm->kind == TREE_MOVE ? node.stm->operands[0] : NULL;
}

static int operand_count(struct subtree node) {
  if (destination(node) != NULL)
    return destination(node)->count + 1;
  return node.exp != NULL ? node.exp->count : node.stm->count;
}

static struct tree_exp **operand(struct subtree node, int i) {
  struct tree_exp *place = destination(node);
  if (place != NULL)
    return i < place->count ? &place->operands[i] : &node.stm->operands[1];
  return node.exp != NULL ? &node.exp->operands[i] : &node.stm->operands[i];
}

/* A node like NODE, whose operands may be replaced.  */
static struct subtree copy_node(struct rewriter *r, struct subtree node) {
  if (node.exp != NULL)
    return (struct subtree){.exp = tree_copy(&r->b, node.exp)};
  node.stm = arena_copy(r->b.arena, node.stm, sizeof *node.stm);
  if (destination(node) != NULL)
    node.stm->operands[0] = tree_copy(&r->b, destination(node));
  return node;
}

/* NODE after the COUNT STMS: an ESEQ for each, or one SEQ.  */
RULE struct subtree preceded(struct rewriter *r, int count, struct tree_stm *const *stms,
                             struct subtree node) {
  if (node.exp != NULL) {
    while (count > 0)
      node.exp = tree_eseq(&r->b, stms[--count], node.exp);
    return node;
  }
  stm_vec all = {0};
  for (int i = 0; i <= count; i++)
    VEC_PUSH(r->b.arena, all, i < count ? stms[i] : node.stm);
  r->b.at = node.stm->at;
  return (struct subtree){.stm = tree_seq(&r->b, all.count, all.at)};
}

/* The rules.  */

RULE struct tree_exp *join(struct rewriter *r, struct tree_exp *e) {
  while (e->kind == TREE_ESEQ && e->operands[0]->kind == TREE_ESEQ) {
    struct tree_exp *inner = e->operands[0];
    r->b.at = e->stm->at;
    struct tree_exp *joined =
        tree_eseq(&r->b, TREE_SEQ_OF(&r->b, e->stm, inner->stm), inner->operands[0]);
    report(r, (struct rewrite_step){.rule = RULE_JOIN, .before.exp = e, .after.exp = joined});
    e = joined;
  }
  return e;
}

RULE struct tree_exp *move_call(struct rewriter *r, struct tree_exp *call) {
  r->b.at = call->at;
  struct tree_exp *temp = tree_temp(&r->b, tree_new_temp(&r->b, call->value));
  struct tree_exp *moved = tree_eseq(&r->b, tree_move(&r->b, temp, call), temp);
  report(r, (struct rewrite_step){.rule = RULE_CALL, .before.exp = call, .after.exp = moved});
  return moved;
}

/* Tests the operands of NODE from FIRST up to END.  Nothing assigns to a new temporary again.  */
RULE verdict_vec test_commuting(struct rewriter *r, struct subtree node, int first, int end) {
  verdict_vec verdicts = {0};
  for (int i = first; i < end; i++) {
    struct tree_exp *e = *operand(node, i);
    struct verdict verdict = {e, COMMUTES_NOT, NO_TEMP};
    if (canon_commutes(e))
      verdict.answer = COMMUTES_CONSTANT;
    else if (e->kind == TREE_TEMP && e->temp >= r->first_new_temp)
      verdict.answer = COMMUTES_NEW_TEMP;
    else
      verdict.saved_in = tree_new_temp(&r->b, e->value);
    VEC_PUSH(r->b.arena, verdicts, verdict);
  }
  return verdicts;
}

/* Takes the ESEQ off operand I of NODE, and adds to LIFTED what must now run before NODE.
   VERDICTS are those of the operands just before it.  */
RULE void lift(struct rewriter *r, struct subtree node, int i, const verdict_vec *verdicts,
               stm_vec *lifted) {
  struct rewrite_step step = {.rule = i == 0 ? RULE_LIFT : RULE_COMMUTE, .verdicts = *verdicts};
  if (r->watch != NULL)
    step.before = copy_node(r, node);
  int first = lifted->count;
  for (int k = 0; k < verdicts->count; k++) {
    struct verdict verdict = verdicts->at[k];
    if (verdict.answer != COMMUTES_NOT)
      continue;
    step.rule = RULE_SAVE;
    r->b.at = verdict.operand->at;
    struct tree_exp *temp = tree_temp(&r->b, verdict.saved_in);
    VEC_PUSH(r->b.arena, *lifted, tree_move(&r->b, temp, verdict.operand));
    *operand(node, i - verdicts->count + k) = temp;
  }
  struct tree_exp *eseq = *operand(node, i);
  VEC_PUSH(r->b.arena, *lifted, eseq->stm);
  *operand(node, i) = eseq->operands[0];
  step.after = preceded(r, lifted->count - first, lifted->at + first, node);
  report(r, step);
}

/* Translation makes no MOVE to an ESEQ, but the book's trees may have one.  */
RULE struct tree_stm *lift_destination(struct rewriter *r, struct tree_stm *move) {
  struct subtree rest = copy_node(r, (struct subtree){.stm = move});
  struct tree_exp *eseq = move->operands[0];
  rest.stm->operands[0] = eseq->operands[0];
  struct subtree after = preceded(r, 1, &eseq->stm, rest);
  report(r, (struct rewrite_step){.rule = RULE_LIFT, .before.stm = move, .after = after});
  return after.stm;
}

RULE struct tree_stm *discard(struct rewriter *r, struct tree_stm *stm) {
  r->b.at = stm->at;
  struct tree_stm *nothing = tree_seq(&r->b, 0, NULL);
  report(r, (struct rewrite_step){.rule = RULE_DISCARD, .before.stm = stm, .after.stm = nothing});
  return nothing;
}

/* Reports that SEQ dissolves into the list around it, beside the NEXT statement there, or else the
   PREVIOUS one.  The rest of that list does not change.  */
static void report_splice(struct rewriter *r, struct tree_stm *previous, struct tree_stm *seq,
                          struct tree_stm *next) {
  struct rewrite_step step = {.rule = RULE_FLATTEN, .spliced = seq};
  r->b.at = seq->at;
  if (next != NULL) {
    step.before.stm = TREE_SEQ_OF(&r->b, seq, next);
    step.after = preceded(r, seq->seq.count, seq->seq.at, (struct subtree){.stm = next});
  } else {
    stm_vec all = {0};
    VEC_PUSH(r->b.arena, all, previous);
    VEC_EACH(part, seq->seq)
      VEC_PUSH(r->b.arena, all, part);
    step.before.stm = TREE_SEQ_OF(&r->b, previous, seq);
    step.after.stm = tree_seq(&r->b, all.count, all.at);
  }
  report(r, step);
}

static stm_vec flatten(struct rewriter *r, struct tree_stm *body) {
  stm_vec done = {0}, waiting = {0}; /* The list is DONE, and then WAITING from its end.  */
  VEC_PUSH(r->b.arena, waiting, body);
  while (waiting.count > 0) {
    struct tree_stm *stm = VEC_POP(waiting);
    if (stm->kind != TREE_SEQ) {
      VEC_PUSH(r->b.arena, done, stm);
      continue;
    }
    if (r->watch != NULL && done.count + waiting.count > 0)
      report_splice(r, done.count > 0 ? VEC_LAST(done) : NULL, stm,
                    waiting.count > 0 ? VEC_LAST(waiting) : NULL);
    for (int i = stm->seq.count - 1; i >= 0; i--)
      VEC_PUSH(r->b.arena, waiting, stm->seq.at[i]);
  }
  return done;
}

/* The order in which the rules apply.  */

/* Rewrites the operands of NODE, a copy, and gives the statements that came out of them.  */
static stm_vec rewrite_operands(struct rewriter *r, struct subtree node, bool call_may_stay) {
  stm_vec lifted = {0};
  int untested = 0;
  for (int i = 0; i < operand_count(node); i++) {
    struct tree_exp **e = operand(node, i);
    if (!(*e)->has_effects)
      continue;
    /* Testing first numbers the new temporaries in the order in which they are assigned.  */
    verdict_vec verdicts = test_commuting(r, node, untested, i);
    untested = i;
    *e = rewrite_exp(r, *e, call_may_stay);
    if ((*e)->kind == TREE_ESEQ)
      lift(r, node, i, &verdicts, &lifted);
  }
  return lifted;
}

static struct tree_exp *rewrite_exp(struct rewriter *r, struct tree_exp *e, bool call_may_stay) {
  if (!e->has_effects)
    return e;
  if (e->kind == TREE_ESEQ) {
    struct tree_stm *stm = rewrite_stm(r, e->stm);
    return join(r, tree_eseq(&r->b, stm, rewrite_exp(r, e->operands[0], call_may_stay)));
  }
  struct subtree node = {.exp = tree_copy(&r->b, e)};
  stm_vec lifted = rewrite_operands(r, node, false);
  node.exp->has_effects = tree_is_call_or_alloc(e);
  if (tree_is_call_or_alloc(e) && !call_may_stay)
    node.exp = move_call(r, node.exp);
  return join(r, preceded(r, lifted.count, lifted.at, node).exp);
}

static struct tree_stm *rewrite_stm(struct rewriter *r, struct tree_stm *stm) {
  if (stm->kind == TREE_MOVE && stm->operands[0]->kind == TREE_ESEQ)
    stm = lift_destination(r, stm);
  if (stm->kind == TREE_SEQ) {
    r->b.at = stm->at;
    struct tree_stm *seq = tree_stm(&r->b, TREE_SEQ, NULL, NULL);
    for (int i = 0; i < stm->seq.count; i++)
      VEC_PUSH(r->b.arena, seq->seq, rewrite_stm(r, stm->seq.at[i]));
    return seq;
  }
  struct subtree node = copy_node(r, (struct subtree){.stm = stm});
  struct tree_exp *place = destination(node);
  stm_vec lifted = rewrite_operands(
      r, node, stm->kind == TREE_EXP || (place != NULL && place->kind == TREE_TEMP));
  if (place != NULL)
    place->has_effects = false;
  if (stm->kind == TREE_EXP && !node.stm->operands[0]->has_effects && !stm->kept)
    node.stm = discard(r, node.stm);
  return lifted.count == 0 ? node.stm : preceded(r, lifted.count, lifted.at, node).stm;
}

struct proc *rewrite_scratch_proc(struct arena *arena, const struct proc *proc) {
  struct proc *copy = arena_copy(arena, proc, sizeof *proc);
  copy->stms = (stm_vec){0};
  copy->temps = (temp_table){.shift = proc->temps.shift};
  VEC_EACH(temp, proc->temps)
    VEC_PUSH(arena, copy->temps, temp);
  return copy;
}

struct proc *rewrite_body(struct arena *arena, const struct proc *proc, rewrite_watcher *watch,
                          void *data) {
  struct proc *copy = rewrite_scratch_proc(arena, proc);
  struct rewriter r = {{.arena = arena, .proc = copy}, proc->temps.count, watch, data};
  copy->stms = flatten(&r, rewrite_stm(&r, proc->body));
  return copy;
}
