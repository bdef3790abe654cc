/* thread.c - jump threading.  Where the way into a short block decides its branch, that way gets a
   copy of the block without the branch.  Tiger has no `return' and no Boolean type, so flags and
   `&' leave many such branches behind.  */
#include "opt/passes.h"

#include "opt/algebra.h"
#include "opt/clone.h"
#include "opt/frequency.h"
#include "opt/rename.h"

static bool is_short_join(struct ssa_block *block, int size) {
  return block->predecessors.count > 1 && !is_header(block) &&
         block->phis.count <= MOST_COPIED_PHIS && ssa_size(only_block(&block)) <= size;
}

/* Copies each of the chosen JOINS into all its predecessors.  The last goes first, so that a chain
   of joins is copied once and not once for each link.  */
static void dissolve(struct ssa *ssa, const int *joins) {
  ssa_demote(ssa, joins);
  for (int i = ssa->blocks.count - 1; i > 0; i--) {
    struct ssa_block *block = ssa->blocks.at[i];
    while (joins[i] != 0 && block->predecessors.count > 0) {
      struct ssa_block *from = VEC_LAST(block->predecessors).block;
      ssa_peel(ssa, only_block(&block), from);
      ssa_absorb_successor(ssa, from);
    }
  }
  ssa_rename(ssa);
}

static bool is_short_return(struct ssa_block *block, int most_stores) {
  int stores = 0;
  VEC_EACH(value, block->values)
    if (is_static_store(value) && stores < most_stores)
      stores++;
  return is_short_join(block, THREAD_RETURN + stores);
}

void duplicate_returns(struct ssa *ssa, int most_stores) {
  int *joins = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  bool any = false;
  for (int i = ssa->blocks.count - 1; i > 0; i--) {
    struct ssa_block *block = ssa->blocks.at[i];
    if (block->end->op == SSA_RETURN ? is_short_return(block, most_stores)
                                     : block->end->op == SSA_JUMP && is_short_join(block, 0) &&
                                           joins[successor(block, 0)->id] != 0) {
      joins[i] = i;
      any = true;
    }
  }
  if (any)
    dissolve(ssa, joins);
}

/* A join that does nothing but lead to another hides its phis' constants from that one.  */
void merge_joins(struct ssa *ssa) {
  int *joins = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  bool any = false;
  VEC_EACH(block, ssa->blocks)
    if (block->end->op == SSA_JUMP && is_short_join(block, 0) && !is_header(successor(block, 0)) &&
        successor(block, 0)->phis.count <= THREAD_COPY) {
      joins[block->id] = block->id;
      any = true;
    }
  if (any)
    dissolve(ssa, joins);
}

static const struct value *on_edge(const struct value *value, const struct ssa_block *block,
                                   int way) {
  return value->op == SSA_PHI && value->block == block ? value->args.at[way] : value;
}

/* What BLOCK's branch does when it is entered from predecessor WAY.  */
static enum truth outcome(const struct ssa_block *block, int way) {
  const struct value *branch = block->end;
  const struct value *left = on_edge(branch->args.at[0], block, way);
  const struct value *right = on_edge(branch->args.at[1], block, way);
  enum truth truth = compare_values(branch->relop, left, right);
  const struct ssa_block *before = predecessor(block, way);
  for (int i = 0; truth == SOMETIMES && before != NULL && i < THREAD_CONDITIONS; i++) {
    enum relop held;
    const struct value *earlier = ssa_condition(before, &held);
    if (earlier != NULL && earlier->args.at[0] == left && earlier->args.at[1] == right &&
        (held == branch->relop || held == relop_negate(branch->relop)))
      truth = truth_of(held == branch->relop);
    before = before->dominator;
  }
  return truth;
}

struct thread {
  struct ssa_block *from, *through;
  enum truth truth;
};

typedef VEC(struct thread) thread_vec;

static void find_threads(struct ssa *ssa, struct ssa_block *block, thread_vec *threads) {
  if (block->end->op != SSA_BRANCH || !is_short_join(block, THREAD_COPY))
    return;
  for (int way = 0; way < block->predecessors.count; way++) {
    enum truth truth = outcome(block, way);
    if (truth != SOMETIMES)
      VEC_PUSH(&ssa->analysis, *threads, (struct thread){predecessor(block, way), block, truth});
  }
}

/* What goes by THREAD no longer reaches the branch, whose odds change accordingly.  */
static void discount_thread(struct thread thread) {
  struct ssa_edge *edge =
      &thread.through->successors.at[thread.truth == ALWAYS ? IF_TRUE : IF_FALSE];
  int64_t rest = frequency_subtract(edge->odds, thread.from->frequency);
  int64_t least = frequency_scale(edge->block->frequency, 1, THREAD_KEPT);
  edge->odds = rest > least ? rest : least;
}

static void discount_threads(thread_vec threads) {
  VEC_EACH(thread, threads)
    for (int way = IF_TRUE; way <= IF_FALSE; way++)
      thread.through->successors.at[way].odds = successor(thread.through, way)->frequency;
  VEC_EACH(thread, threads)
    discount_thread(thread);
}

/* Says whether it threaded any.

   Threading a row of tests, as of one flag, leaves two paths side by side with rungs between them.
   Nothing dominates the joins of such a ladder but its top, so that the work of several passes
   grows with the square of its length.  Hence a join is kept every so often, for good.  */
static bool thread_round(struct ssa *ssa) {
  int *regions = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  int *rungs = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count); /* Since a kept dominator.  */
  thread_vec threads = {0};
  VEC_EACH(block, ssa->blocks) {
    if (block->dominator == NULL || block->ends_ladder)
      continue;
    int before = threads.count, above = rungs[block->dominator->id];
    find_threads(ssa, block, &threads);
    if (threads.count == before) {
      rungs[block->id] = above;
    } else if (above < THREAD_RUNGS) {
      rungs[block->id] = above + 1;
      regions[block->id] = block->id;
    } else {
      block->ends_ladder = true;
      threads.count = before;
    }
  }
  if (threads.count <= ssa->blocks.count / THREAD_BLOCKS)
    return false;
  if (ssa->proc->measured)
    discount_threads(threads);
  ssa_demote(ssa, regions);
  VEC_EACH(thread, threads)
    ssa_keep_successor(ssa, ssa_peel(ssa, only_block(&thread.through), thread.from),
                       thread.truth == ALWAYS ? IF_TRUE : IF_FALSE);
  ssa_rename(ssa);
  return true;
}

void thread_jumps(struct ssa *ssa) {
  int round = 0;
  do
    merge_joins(ssa);
  while (thread_round(ssa) && ++round < THREAD_ROUNDS);
}
