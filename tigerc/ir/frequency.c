/* frequency.c - arithmetic on frequencies, and those of basic blocks.  */
#include "ir/frequency.h"

#include "ir/canon.h"

/* Beyond this depth, sums of estimates could grow too large.  */
enum { DEEPEST_ESTIMATED_LOOP = 7 };

/* Long multiplication, one bit of PART at a time: not every host has 128 bits.  */
int64_t frequency_scale(int64_t frequency, int64_t part, int64_t whole) {
  if (frequency == 0 || part == 0)
    return 0;
  int64_t quotient = 0, remainder = 0, step = frequency / whole, rest = frequency % whole;
  for (int bit = 63 - __builtin_clzll((uint64_t)part); bit >= 0; bit--) {
    bool set = (part >> bit & 1) != 0;
    quotient = frequency_add(2 * quotient, set ? step : 0);
    for (remainder = 2 * remainder + (set ? rest : 0); remainder >= whole; remainder -= whole)
      quotient++;
  }
  return frequency_add(quotient, quotient == 0 || 2 * remainder >= whole ? 1 : 0);
}

const int64_t *frequency_pair(struct arena *arena, int64_t if_true, int64_t if_false) {
  return arena_copy(arena, (int64_t[]){if_true, if_false}, sizeof(int64_t[2]));
}

int64_t frequency_at_depth(int depth) {
  int64_t frequency = ONCE;
  for (int i = 0; i < depth && i < DEEPEST_ESTIMATED_LOOP; i++)
    frequency *= ESTIMATED_TRIPS;
  return frequency;
}

int64_t frequency_of_edge(const struct proc *proc, int n, int way) {
  const struct block *block = proc->blocks.at[n];
  const struct tree_stm *end = block_end(block);
  return end != NULL && end->kind == TREE_CJUMP && end->frequencies != NULL ? end->frequencies[way]
                                                                            : block->frequency;
}

int64_t frequency_of_jumps(const struct proc *proc) {
  int64_t sum = 0;
  for (int n = 0; n < proc->blocks.count; n++) {
    const struct tree_stm *end = block_end(proc->blocks.at[n]);
    if (end != NULL && end->label_count > 0)
      sum = frequency_add(sum, frequency_of_edge(proc, n, IF_TRUE));
  }
  return sum;
}

static bool stays_in_loop(const struct flowgraph *graph, int from, int to) {
  const struct flow_node *node = &graph->nodes[to];
  return node->loop == graph->nodes[from].loop ||
         (node->loop == to && node->outer_loop == graph->nodes[from].loop);
}

/* Measured frequencies.  */

/* For a branch that is not the source's own, as in a loop over static links.  ENTERING has how
   often each loop is entered.  */
static const int64_t *guess_ways(struct arena *arena, const struct proc *proc,
                                 const struct flowgraph *graph, const int64_t *entering, int n) {
  const struct flow_node *node = &graph->nodes[n];
  int64_t ways[2], frequency = proc->blocks.at[n]->frequency;
  ways[IF_TRUE] = frequency / 2;
  ways[IF_FALSE] = frequency - ways[IF_TRUE];
  for (int way = IF_TRUE; way <= IF_FALSE; way++)
    if (node->loop != NO_NODE && !stays_in_loop(graph, n, node->successors.at[way])) {
      ways[way] = entering[node->loop];
      ways[1 - way] = frequency_scale(ways[way], ESTIMATED_TRIPS - 1, 1);
    }
  return frequency_pair(arena, ways[IF_TRUE], ways[IF_FALSE]);
}

/* Every way round a loop passes a branch, whose counts are known.  So the first round finds how
   often each jump back is taken, and the second is exact.  */
void frequencies_add_up(struct arena *arena, struct proc *proc) {
  struct arena scratch = {0};
  const struct flowgraph *graph = blocks_flowgraph(&scratch, proc);
  int64_t *returning = NEW_ARRAY(&scratch, int64_t, graph->count);
  for (int round = 0; round < 2; round++) {
    int64_t *entering = NEW_ARRAY(&scratch, int64_t, graph->count);
    entering[0] = proc->frequency;
    VEC_EACH(n, graph->order) {
      const struct flow_node *node = &graph->nodes[n];
      struct tree_stm *end = block_end(proc->blocks.at[n]);
      proc->blocks.at[n]->frequency = frequency_add(entering[n], returning[n]);
      if (end->kind == TREE_CJUMP && end->frequencies == NULL)
        end->frequencies = guess_ways(arena, proc, graph, entering, n);
      for (int way = 0; way < node->successors.count; way++) {
        int to = node->successors.at[way];
        int64_t *sum = graph->nodes[to].rank > node->rank ? &entering[to] : &returning[to];
        *sum = frequency_add(*sum, frequency_of_edge(proc, n, way));
      }
    }
  }
  arena_free(&scratch);
}

/* Estimates.  */

/* A share is a part of the runs of the block's loop.  Even a long chain's last arm gets some.  */
static void share_among_branches(struct proc *proc, const struct flowgraph *graph) {
  enum { WHOLE = 1 << 10, LEAST = WHOLE / ESTIMATED_TRIPS + 1 };
  int *shares = NEW_ARRAY(graph->arena, int, graph->count);
  shares[0] = WHOLE;
  VEC_EACH(n, graph->order) {
    const struct flow_node *node = &graph->nodes[n];
    int share = node->loop == n || shares[n] > WHOLE ? WHOLE : shares[n], ways = 0;
    struct block *block = proc->blocks.at[n];
    block->frequency = block->frequency * (share < LEAST ? LEAST : share) / WHOLE;
    VEC_EACH(to, node->successors)
      if (stays_in_loop(graph, n, to))
        ways++;
    VEC_EACH(to, node->successors)
      if (graph->nodes[to].rank > node->rank && shares[to] < WHOLE)
        shares[to] += stays_in_loop(graph, n, to) ? share / ways : shares[node->loop];
  }
}

/* Not a block in a loop, nor one that leads to a loop: the program may live there.  */
static void expect_no_exit(struct proc *proc, const struct flowgraph *graph) {
  bool *exits = NEW_ARRAY(graph->arena, bool, graph->count);
  for (int i = graph->order.count - 1; i > 0; i--) {
    int n = graph->order.at[i];
    const struct flow_node *node = &graph->nodes[n];
    bool all =
        block_end(proc->blocks.at[n])->kind == TREE_UNREACHABLE || node->successors.count > 0;
    VEC_EACH(to, node->successors)
      all &= exits[to];
    exits[n] = all;
    if (all)
      proc->blocks.at[n]->frequency = 0;
  }
}

/* The optimiser may have said that a CJUMP is not expected to go one of its ways.  */
void frequencies_estimate(struct proc *proc, const struct flowgraph *graph, bool by_branches) {
  bool *expected = NEW_ARRAY(graph->arena, bool, graph->count);
  expected[0] = true;
  VEC_EACH(n, graph->order) {
    const struct flow_node *node = &graph->nodes[n];
    proc->blocks.at[n]->frequency = expected[n] ? frequency_at_depth(node->loop_depth) : 0;
    for (int way = 0; expected[n] && way < node->successors.count; way++)
      expected[node->successors.at[way]] |= frequency_of_edge(proc, n, way) > 0;
  }
  if (by_branches)
    share_among_branches(proc, graph);
  expect_no_exit(proc, graph);
}
