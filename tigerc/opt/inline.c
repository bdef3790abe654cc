/* inline.c - inline expansion (Appel, chapter 15).
   Callees are optimised first, so their sizes are real and their own calls are already decided.  */
#include "opt/passes.h"

#include "opt/clone.h"
#include "opt/frequency.h"

/* The blocks from FIRST on have just been copied in place of CALL.  */
static void mark_as_inlined(struct ssa *ssa, const struct ssa_block *first,
                            const struct value *call) {
  struct unit *unit = ssa->optimiser->unit;
  int inlining = inlining_add(unit->arena, &unit->inlinings, call->callee->proc->id, call->at);
  for (int i = first->id; i < ssa->blocks.count; i++)
    SSA_EACH(value, ssa->blocks.at[i])
      value->at = inlining_move(unit->arena, &unit->inlinings, inlining, value->at);
}

/* Goes on from the cursor through a copy of CALLEE, to a new block where the cursor is left.  */
static void expand(struct cursor *c, struct value *call, const struct ssa *callee) {
  struct ssa *ssa = c->ssa;
  ssa_resolve_args(call);
  VEC_EACH(value, callee->blocks.at[0]->values)
    if (value->op == SSA_PARAMETER)
      value->copy = call->args.at[value->parameter];
  struct ssa_block *entry = ssa_clone(ssa, callee->blocks, false);
  mark_as_inlined(ssa, entry, call);
  c->at = call->at;
  ssa_jump(c, entry);
  c->block = ssa_new_block(ssa);
  struct value *result = ssa_add(c, SSA_PHI, call->kind, 0, NULL);
  for (int i = entry->id; i < c->block->id; i++) {
    struct ssa_block *block = ssa->blocks.at[i];
    const struct value *end = block->end;
    if (end->op != SSA_RETURN)
      continue;
    VEC_PUSH(&ssa->arena, result->args,
             end->args.count > 0 ? end->args.at[0] : ssa_zero(ssa, call->kind));
    ssa_jump(&(struct cursor){ssa, block, end->at}, c->block);
  }
  ssa_replace(call, result);
}

void inline_where(struct ssa *ssa, inline_policy *wanted, void *data) {
  for (int i = 0, count = ssa->blocks.count; i < count; i++) {
    struct ssa_block *block = ssa->blocks.at[i], aside = {0};
    struct cursor c = {.ssa = ssa, .block = block};
    value_vec values = ssa_take_values(block);
    VEC_EACH(value, values) {
      bool is_call = value->op == SSA_CALL && value->callee->proc != NULL;
      const struct ssa *callee = is_call ? wanted(data, value) : NULL;
      if (callee == NULL) {
        ssa_append(&c, value);
        continue;
      }
      if (aside.end == NULL)
        ssa_move_end(ssa, block, &aside);
      expand(&c, value, callee);
    }
    if (aside.end != NULL)
      ssa_move_end(ssa, &aside, c.block);
  }
  ssa_tidy(ssa);
}

struct budget {
  const struct ssa *caller;
  int size;
};

static int depth_of(const struct ssa *ssa) {
  int depth = 0;
  VEC_EACH(loop, ssa->loops)
    depth = loop->depth > depth ? loop->depth : depth;
  return depth;
}

static bool calls_itself(const struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (value->op == SSA_CALL && value->callee->proc == ssa->proc)
        return true;
  return false;
}

static bool uses_variables_of(const struct callee *callee, const struct proc *owner) {
  for (int i = 0; i < owner->statics.count && i < VARIABLE_CLASSES; i++)
    if (classes_have(&call_effects(callee)->touches, owner->statics.at[i]))
      return true;
  return false;
}

/* Even a call that is seldom made holds back the loop, or the busy function, around it.  */
static bool is_in_hot_code(const struct ssa *ssa, const struct ssa_block *block) {
  return is_hot(ssa, block->loop != NULL ? block->loop->header : ssa->blocks.at[0]);
}

static int size_limit(const struct ssa *caller, const struct summary *callee,
                      const struct value *call) {
  if (callee->levels >= INLINE_LEVELS)
    return INLINE_TINY;
  if (callee->call_sites == 1)
    return INLINE_ONLY_CALL;
  if (!is_in_hot_code(caller, call->block))
    return INLINE_TINY;
  if (callee->call_sites == 2 && call->block->loop != NULL &&
      call->block->loop->latch == call->block)
    return INLINE_TWO_CALLS;
  if (is_among_hottest(caller, call->block))
    return INLINE_HOTTEST;
  bool is_main = caller->proc == unit_main(caller->optimiser->unit);
  return !is_main && uses_variables_of(call->callee, caller->proc) ? INLINE_NESTED : INLINE_SMALL;
}

/* A callee has its frame only while it runs.  Inlined, it has it at every level of a recursion.
   Later passes may make a large one need more than it seems to.  */
static bool bloats_recursion(const struct ssa *caller, const struct summary *callee) {
  return calls_in(caller)->recursive &&
         (callee->frame_words > INLINE_FRAME_WORDS || callee->size > INLINE_NESTED);
}

static const struct ssa *worth_inlining(void *data, const struct value *call) {
  struct budget *budget = data;
  const struct summary *callee = summary_of(budget->caller->optimiser, call->callee->proc);
  if (!callee->finished || callee->levels >= LONGEST_INLINING_CHAIN ||
      bloats_recursion(budget->caller, callee))
    return NULL;
  int limit =
      budget->size > INLINE_FULL_CALLER ? INLINE_TINY : size_limit(budget->caller, callee, call);
  int depth = call->block->loop == NULL ? 0 : call->block->loop->depth;
  if (callee->size > limit || calls_itself(callee->ssa) ||
      depth + depth_of(callee->ssa) > DEEPEST_OPTIMISED_LOOP)
    return NULL;
  struct summary *caller = summary_of(budget->caller->optimiser, budget->caller->proc);
  caller->levels = caller->levels > callee->levels ? caller->levels : callee->levels + 1;
  budget->size += callee->size;
  discount_call(budget->caller, call->block, call->callee->proc);
  return callee->ssa;
}

void inline_calls(struct ssa *ssa) {
  inline_where(ssa, worth_inlining, &(struct budget){ssa, ssa_size(ssa->blocks)});
}
