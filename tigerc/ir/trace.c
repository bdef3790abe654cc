/* trace.c - trace scheduling (Appel, chapter 8).

   Any order of the blocks is correct; this one makes the likely path fall through.  A block is
   placed after all that jump forward to it, and a loop is finished before anything outside it.  */
#include "ir/canon.h"

struct placement_state {
  int waiting_for;    /* Forward jumps to this block from blocks not yet placed.  */
  int next, previous; /* In the order so far.  */
  int_vec ready;      /* For a loop header: the blocks that may come next in its loop.  */
};

struct scheduler {
  struct arena *arena;
  struct proc *proc;
  const struct flowgraph *graph;
  struct placement_state *state; /* By block; one more stands for "outside every loop".  */
  int last;
};

static bool goes_forward(const struct flowgraph *graph, int from, int to) {
  return graph->nodes[from].rank < graph->nodes[to].rank;
}

/* A block in a loop is never cold, nor one that leads to a loop: the program may live there.  */
static void find_cold_blocks(struct scheduler *s) {
  for (int i = s->graph->order.count - 1; i > 0; i--) {
    int n = s->graph->order.at[i];
    const struct flow_node *node = &s->graph->nodes[n];
    struct block *block = s->proc->blocks.at[n];
    block->cold = block_end(block)->kind == TREE_UNREACHABLE || node->successors.count > 0;
    VEC_EACH(to, node->successors)
      block->cold &= goes_forward(s->graph, n, to) && s->proc->blocks.at[to]->cold;
  }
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
    if (!goes_forward(s->graph, n, to) || --s->state[to].waiting_for > 0 ||
        s->proc->blocks.at[to]->cold)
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
  int_vec successors = s->graph->nodes[last].successors;
  if (successors.count != 1 || successors.at[0] != header)
    return;
  int test = last;
  while (test != header && !tests_for_exit(s->graph, test, header))
    test = s->graph->nodes[test].dominator;
  if (!tests_for_exit(s->graph, test, header))
    return;
  link_blocks(s, before, s->state[test].next);
  link_blocks(s, last, header);
  link_blocks(s, test, NO_NODE);
}

static void order_blocks(struct scheduler *s) {
  const struct flowgraph *graph = s->graph;
  VEC_EACH(n, graph->order)
    VEC_EACH(to, graph->nodes[n].successors)
      if (goes_forward(graph, n, to))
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

/* Rare blocks keep their order among themselves.  */
static void add_unlikely_blocks(struct scheduler *s) {
  int_vec rare = {0};
  for (int n = s->state[0].next; n != NO_NODE; n = s->state[n].next)
    if (s->proc->blocks.at[n]->rare) {
      link_blocks(s, s->state[n].previous, s->state[n].next);
      VEC_PUSH(s->arena, rare, n);
    }
  VEC_EACH(n, rare)
    append(s, n);
  VEC_EACH(n, s->graph->order)
    if (s->proc->blocks.at[n]->cold)
      append(s, n);
}

/* Adds BLOCK to the schedule, with its last statement changed to suit the label NEXT.  */
static void schedule(struct tree_builder *b, struct block *block, int next) {
  struct tree_stm *end = block_end(block);
  VEC_PUSH(b->arena, b->proc->blocks, block);
  b->at = end->at;
  if (end->kind == TREE_JUMP && end->labels[0] == next) {
    block->stms.count--;
    block->jump_dropped = true;
  }
  if (end->kind != TREE_CJUMP || end->labels[IF_FALSE] == next)
    return;
  struct tree_exp *left = end->operands[0], *right = end->operands[1];
  int if_true = end->labels[IF_TRUE], if_false = end->labels[IF_FALSE];
  if (if_true == next) {
    VEC_LAST(block->stms) = tree_cjump(b, relop_negate(end->relop), left, right, if_false, if_true);
    VEC_LAST(block->stms)->note = "negated: its true label comes next";
    return;
  }
  struct block *added = arena_copy(b->arena, block, sizeof *block);
  added->label = tree_new_label(b);
  added->stms = (stm_vec){0};
  added->starts_trace = false;
  VEC_PUSH(b->arena, added->stms, tree_jump(b, if_false));
  added->stms.at[0]->note = "added: neither label comes next";
  VEC_LAST(block->stms) = tree_cjump(b, end->relop, left, right, if_true, added->label);
  VEC_PUSH(b->arena, b->proc->blocks, added);
}

void canon_trace_schedule(struct arena *arena, struct proc *proc) {
  struct arena scratch = {0};
  struct scheduler s = {&scratch, proc, blocks_flowgraph(&scratch, proc), NULL, NO_NODE};
  s.state = NEW_ARRAY(&scratch, struct placement_state, proc->blocks.count + 1);
  find_cold_blocks(&s);
  order_blocks(&s);
  add_unlikely_blocks(&s);

  block_vec blocks = proc->blocks;
  proc->blocks = (block_vec){0};
  struct tree_builder b = {.arena = arena, .proc = proc};
  bool falls_in = false;
  for (int n = 0; n != NO_NODE; n = s.state[n].next) {
    struct block *block = blocks.at[n];
    block->starts_trace = !falls_in;
    schedule(&b, block, s.state[n].next == NO_NODE ? -1 : blocks.at[s.state[n].next]->label);
    const struct tree_stm *end = block_end(VEC_LAST(proc->blocks));
    falls_in = end == NULL || end->kind == TREE_CJUMP;
  }
  arena_free(&scratch);
}
