/* trace_heuristic.c - traces that follow the loops: -ftraces=heuristic.

   The likely path falls through.  A block is placed after all that jump forward to it (cold
   ones aside), a loop is
   finished before anything outside it, and blocks that are not expected to run come last.  */
#include "ir/trace.h"

struct placement_state {
  int waiting_for;    /* Forward jumps to this block from blocks not yet placed.  */
  int next, previous; /* In the order so far.  */
  int_vec ready;      /* For a loop header: the blocks that may come next in its loop.  */
};

struct scheduler {
  const struct proc *proc;
  struct arena *arena;
  const struct flowgraph *graph;
  struct placement_state *state; /* By block; one more stands for "outside every loop".  */
  int last;
};

static bool is_cold(const struct scheduler *s, int n) {
  return n != 0 && s->proc->blocks.at[n]->frequency == 0;
}

/* Whether OTHER need not wait for N.  By estimate, whatever is not cold has a way in that is not.
 */
static bool lags(const struct scheduler *s, int n, int other) {
  return !s->proc->measured && is_cold(s, n) && !is_cold(s, other);
}

static bool waits(const struct scheduler *s, int from, int to) {
  return s->graph->nodes[from].rank < s->graph->nodes[to].rank && !lags(s, from, to);
}

static int_vec *ready_list(struct scheduler *s, int loop) {
  return &s->state[loop == NO_NODE ? s->graph->count : loop].ready;
}

static void link_blocks(struct scheduler *s, int first, int second) {
  if (first != NO_NODE)
    s->state[first].next = second;
  if (second != NO_NODE)
    s->state[second].previous = first;
  else
    s->last = first;
}

static void append(struct scheduler *s, int n) {
  link_blocks(s, s->last, n);
  link_blocks(s, n, NO_NODE);
}

/* The first successor goes on top, to keep the order of the source.  */
static void release_successors(struct scheduler *s, int n) {
  int_vec successors = s->graph->nodes[n].successors;
  for (int i = successors.count - 1; i >= 0; i--) {
    int to = successors.at[i];
    const struct flow_node *node = &s->graph->nodes[to];
    if (!waits(s, n, to) || --s->state[to].waiting_for > 0)
      continue;
    int_vec *ready = ready_list(s, node->loop == to ? node->outer_loop : node->loop);
    VEC_PUSH(s->arena, *ready, to);
  }
}

static bool tests_for_exit(const struct flowgraph *graph, int n, int header) {
  const struct flow_node *node = &graph->nodes[n];
  if (node->loop != header || node->successors.count != 2)
    return false;
  VEC_EACH(to, node->successors) {
    const struct flow_node *target = &graph->nodes[to];
    if (to != header && (target->loop == to ? target->outer_loop : target->loop) != header)
      return true;
  }
  return false;
}

/* If the loop just placed ends with a jump to its top, turns it so that it ends with a test that
   every iteration makes.  Then an iteration takes one jump and not two.  */
static void rotate_loop(struct scheduler *s, int header, int before) {
  int last = s->last;
  while (lags(s, last, header))
    last = s->state[last].previous;
  int_vec successors = s->graph->nodes[last].successors;
  if (successors.count != 1 || successors.at[0] != header)
    return;
  int test = last;
  while (test != header && !tests_for_exit(s->graph, test, header))
    test = s->graph->nodes[test].dominator;
  if (!tests_for_exit(s->graph, test, header))
    return;
  link_blocks(s, before, s->state[test].next);
  link_blocks(s, s->last, header);
  link_blocks(s, test, NO_NODE);
}

static void order_blocks(struct scheduler *s) {
  const struct flowgraph *graph = s->graph;
  VEC_EACH(n, graph->order)
    VEC_EACH(to, graph->nodes[n].successors)
      if (waits(s, n, to))
        s->state[to].waiting_for++;
  append(s, 0);
  release_successors(s, 0);
  for (int loop = NO_NODE; loop != NO_NODE || ready_list(s, loop)->count > 0;) {
    int_vec *ready = ready_list(s, loop);
    if (ready->count == 0) {
      rotate_loop(s, loop, s->state[loop].previous);
      loop = graph->nodes[loop].outer_loop;
      continue;
    }
    int n = VEC_POP(*ready);
    loop = graph->nodes[n].loop;
    append(s, n);
    release_successors(s, n);
  }
}

int_vec traces_by_heuristic(const struct proc *proc, const struct flowgraph *graph) {
  struct scheduler s = {proc, graph->arena, graph, NULL, NO_NODE};
  s.state = NEW_ARRAY(s.arena, struct placement_state, graph->count + 1);
  order_blocks(&s);
  int_vec order = {0}, cold = {0};
  for (int n = 0; n != NO_NODE; n = s.state[n].next) {
    int_vec *part = is_cold(&s, n) ? &cold : &order;
    VEC_PUSH(s.arena, *part, n);
  }
  VEC_EACH(n, cold)
    VEC_PUSH(s.arena, order, n);
  return order;
}
