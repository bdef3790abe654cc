/* color.c - iterated register coalescing: simplify, coalesce, freeze, spill, select.

   The steps are the book's.  To bound their work, a node counts its open moves and lists only those
   that wait for it, and the work lists hold stale entries that are skipped when they come up.  */
#include "back/color.h"

#include "support/heap.h"

/* A test that would look at more neighbours fails, and a move that fails more often is frozen.  */
enum { MOST_NEIGHBOURS_TESTED = 256, MOST_TRIES = 24 };

enum node_state { PRECOLORED, TO_SIMPLIFY, TO_FREEZE, TO_SPILL, COALESCED, ON_STACK };

struct node {
  enum node_state state;
  int degree;       /* Registers included.  */
  int alias;        /* What it was merged into; at first itself.  */
  bool unspillable; /* It is a carrier (see spill.c), or one was merged into it.  */
  int open_moves;
  int_vec moves;   /* All, those of the nodes merged into it too.  */
  int_vec waiting; /* Those that failed a test, and may pass when the graph changes here.  */
  int mark;
};

struct move_state {
  enum { MOVE_QUEUED, MOVE_WAITING, MOVE_CLOSED } state;
  int tries;
};

struct coloring {
  struct arena *arena;
  struct assem_fn *fn;
  struct interference *graph;
  struct story *story;
  bool thorough;
  int k;
  struct node *nodes;
  struct move_state *moves;
  int_vec to_simplify, to_freeze, stack;
  heap to_coalesce, to_spill;
  int mark;
};

static void tell(struct coloring *c, enum step_kind kind, int temp, int other) {
  story_add_step(c->story, (struct step){kind, temp, other, c->nodes[temp].degree,
                                         c->graph->nodes[temp].spill_cost});
}

static int alias_of(struct coloring *c, int n) {
  for (; c->nodes[n].alias != n; n = c->nodes[n].alias)
    c->nodes[n].alias = c->nodes[c->nodes[n].alias].alias;
  return n;
}

static bool in_graph(const struct coloring *c, int n) {
  return c->nodes[n].state != COALESCED && c->nodes[n].state != ON_STACK;
}

/* Forgets the neighbours that have left the graph, among the first LIMIT that remain.  Select does
   not miss them: they are coloured later than N, or under another name.  */
static int_vec adjacent(struct coloring *c, int n, int limit) {
  int_vec *list = &c->graph->nodes[n].neighbours;
  for (int i = 0; i < list->count && i <= limit;) {
    if (in_graph(c, list->at[i]))
      i++;
    else
      list->at[i] = VEC_POP(*list);
  }
  return *list;
}

static int_vec all_adjacent(struct coloring *c, int n) {
  return adjacent(c, n, c->graph->count);
}

static int64_t spill_priority(const struct coloring *c, int n) {
  if (c->nodes[n].unspillable)
    return INT64_MAX;
  return c->graph->nodes[n].spill_cost * 4096 / c->nodes[n].degree;
}

/* Puts N on the work list that its degree and moves call for.  */
static void classify(struct coloring *c, int n) {
  struct node *node = &c->nodes[n];
  enum node_state state = node->degree >= c->k   ? TO_SPILL
                          : node->open_moves > 0 ? TO_FREEZE
                                                 : TO_SIMPLIFY;
  if (n < FIRST_TEMP || !in_graph(c, n) || state == node->state)
    return;
  node->state = state;
  if (state == TO_SPILL)
    heap_push(c->arena, &c->to_spill, spill_priority(c, n), n);
  else if (state == TO_FREEZE)
    VEC_PUSH(c->arena, c->to_freeze, n);
  else
    VEC_PUSH(c->arena, c->to_simplify, n);
}

/* The most often run first, and then in the order of the code.  */
static void queue_move(struct coloring *c, int m) {
  c->moves[m].state = MOVE_QUEUED;
  heap_push(c->arena, &c->to_coalesce, -c->graph->moves.at[m].weight, -m);
}

static void enable_moves(struct coloring *c, int n) {
  VEC_EACH(m, c->nodes[n].waiting)
    if (c->moves[m].state == MOVE_WAITING)
      queue_move(c, m);
  c->nodes[n].waiting.count = 0;
}

static void close_move(struct coloring *c, int m) {
  c->moves[m].state = MOVE_CLOSED;
  c->nodes[alias_of(c, c->graph->moves.at[m].from)].open_moves--;
  c->nodes[alias_of(c, c->graph->moves.at[m].to)].open_moves--;
}

static void give_up_move(struct coloring *c, int m) {
  close_move(c, m);
  classify(c, alias_of(c, c->graph->moves.at[m].from));
  classify(c, alias_of(c, c->graph->moves.at[m].to));
}

static void decrement_degree(struct coloring *c, int n) {
  if (c->nodes[n].degree-- != c->k)
    return;
  enable_moves(c, n);
  int_vec neighbours = all_adjacent(c, n);
  VEC_EACH(other, neighbours)
    enable_moves(c, other);
  classify(c, n);
}

static void push_on_stack(struct coloring *c, int n) {
  c->nodes[n].state = ON_STACK;
  VEC_PUSH(c->arena, c->stack, n);
  int_vec neighbours = all_adjacent(c, n);
  VEC_EACH(other, neighbours)
    decrement_degree(c, other);
}

/* The merged node has fewer than K neighbours of degree K or more.  */
static bool briggs(struct coloring *c, int u, int v) {
  int significant = __builtin_popcount(c->graph->nodes[u].forbidden | c->graph->nodes[v].forbidden);
  c->mark++;
  for (int side = 0; side < 2; side++) {
    int_vec neighbours = adjacent(c, side == 0 ? u : v, MOST_NEIGHBOURS_TESTED);
    if (neighbours.count > MOST_NEIGHBOURS_TESTED)
      return false;
    VEC_EACH(t, neighbours) {
      if (c->nodes[t].degree >= c->k && c->nodes[t].mark != c->mark)
        significant++;
      c->nodes[t].mark = c->mark;
    }
  }
  return significant < c->k;
}

/* Every neighbour of V has a degree below K, or is already a neighbour of U.  */
static bool george(struct coloring *c, int u, int v) {
  int_vec neighbours = adjacent(c, v, MOST_NEIGHBOURS_TESTED);
  if (neighbours.count > MOST_NEIGHBOURS_TESTED ||
      (u >= FIRST_TEMP && (c->graph->nodes[v].forbidden & ~c->graph->nodes[u].forbidden) != 0))
    return false;
  VEC_EACH(t, neighbours)
    if (c->nodes[t].degree >= c->k && !interference_has(c->graph, t, u))
      return false;
  return true;
}

static void combine(struct coloring *c, int u, int v) {
  struct node *kept = &c->nodes[u], *gone = &c->nodes[v];
  gone->state = COALESCED;
  gone->alias = u;
  enable_moves(c, v);
  if (u >= FIRST_TEMP) {
    struct interference_node *node = &c->graph->nodes[u];
    kept->degree += __builtin_popcount(c->graph->nodes[v].forbidden & ~node->forbidden);
    node->forbidden |= c->graph->nodes[v].forbidden;
    node->spill_cost += c->graph->nodes[v].spill_cost;
    kept->unspillable |= gone->unspillable;
    kept->open_moves += gone->open_moves;
    int_vec longer = kept->moves.count < gone->moves.count ? gone->moves : kept->moves;
    int_vec shorter = kept->moves.count < gone->moves.count ? kept->moves : gone->moves;
    VEC_EACH(m, shorter)
      VEC_PUSH(c->arena, longer, m);
    kept->moves = longer;
  }
  int_vec neighbours = all_adjacent(c, v);
  VEC_EACH(t, neighbours) {
    if (interference_add(c->graph, t, u))
      kept->degree++;
    else
      decrement_degree(c, t);
  }
  classify(c, u);
}

static void coalesce(struct coloring *c, int m) {
  int u = alias_of(c, c->graph->moves.at[m].to), v = alias_of(c, c->graph->moves.at[m].from);
  if (v < FIRST_TEMP || (u >= FIRST_TEMP && c->nodes[u].degree < c->nodes[v].degree)) {
    int other = u;
    u = v;
    v = other;
  }
  if (u == v || interference_has(c->graph, u, v)) {
    if (u != v)
      tell(c, STEP_CONSTRAINED, v, u);
    give_up_move(c, m);
    return;
  }
  bool by_briggs = u >= FIRST_TEMP && briggs(c, u, v);
  /* George's test shows only that U fares no worse.  If U is spilled, V goes with it.  */
  bool may_follow = u < FIRST_TEMP || (c->thorough && !c->nodes[v].unspillable);
  if (by_briggs || (may_follow && george(c, u, v))) {
    tell(c, by_briggs ? STEP_BRIGGS : STEP_GEORGE, v, u);
    close_move(c, m);
    if (u >= FIRST_TEMP)
      c->graph->nodes[u].spill_cost -= 2 * c->graph->moves.at[m].weight;
    combine(c, u, v);
  } else if (++c->moves[m].tries == MOST_TRIES) {
    give_up_move(c, m);
  } else {
    c->moves[m].state = MOVE_WAITING;
    VEC_PUSH(c->arena, c->nodes[u].waiting, m);
    VEC_PUSH(c->arena, c->nodes[v].waiting, m);
  }
}

static void freeze_moves(struct coloring *c, int n) {
  VEC_EACH(m, c->nodes[n].moves)
    if (c->moves[m].state != MOVE_CLOSED)
      give_up_move(c, m);
}

/* The heap's keys lag behind the degrees, so the cheapest is checked before it is believed.  */
static void select_spill(struct coloring *c) {
  struct heap_entry cheapest = heap_pop(&c->to_spill);
  int n = cheapest.item;
  if (c->nodes[n].state != TO_SPILL)
    return;
  if (spill_priority(c, n) > cheapest.key) {
    heap_push(c->arena, &c->to_spill, spill_priority(c, n), n);
    return;
  }
  tell(c, STEP_POTENTIAL_SPILL, n, NO_TEMP);
  freeze_moves(c, n);
  push_on_stack(c, n);
}

static void reduce_graph(struct coloring *c) {
  for (;;) {
    if (c->to_simplify.count > 0) {
      int n = VEC_POP(c->to_simplify);
      if (c->nodes[n].state == TO_SIMPLIFY) {
        tell(c, STEP_SIMPLIFY, n, NO_TEMP);
        push_on_stack(c, n);
      }
    } else if (c->to_coalesce.count > 0) {
      coalesce(c, -heap_pop(&c->to_coalesce).item);
    } else if (c->to_freeze.count > 0) {
      int n = VEC_POP(c->to_freeze);
      if (c->nodes[n].state == TO_FREEZE) {
        tell(c, STEP_FREEZE, n, NO_TEMP);
        freeze_moves(c, n);
      }
    } else if (c->to_spill.count > 0) {
      select_spill(c);
    } else {
      return;
    }
  }
}

static int register_of(struct coloring *c, int n) {
  return c->fn->homes.at[alias_of(c, n)].reg;
}

/* Among the FREE registers, prefers one that makes a move of N vanish after all, or could yet.  */
static int choose_register(struct coloring *c, int n, register_set free) {
  int best = NO_TEMP;
  int64_t best_weight = 0;
  register_set shared = free;
  VEC_EACH(m, c->nodes[n].moves) {
    struct move move = c->graph->moves.at[m];
    int partner = alias_of(c, alias_of(c, move.from) == n ? move.to : move.from);
    int reg = register_of(c, partner);
    if (reg == NO_TEMP && (shared & ~c->graph->nodes[partner].forbidden) != 0)
      shared &= ~c->graph->nodes[partner].forbidden;
    if (reg != NO_TEMP && (free & REGISTER_BIT(reg)) != 0 && move.weight > best_weight) {
      best = reg;
      best_weight = move.weight;
    }
  }
  for (int i = 0; best == NO_TEMP && i < c->k; i++)
    if (shared & REGISTER_BIT(c->fn->machine->colors[i]))
      best = c->fn->machine->colors[i];
  return best;
}

/* Says whether every node got a register.  */
static bool assign_colors(struct coloring *c) {
  bool complete = true;
  while (c->stack.count > 0) {
    int n = VEC_POP(c->stack);
    struct home *home = &c->fn->homes.at[n];
    register_set free = c->fn->machine->allocatable & ~c->graph->nodes[n].forbidden;
    VEC_EACH(other, c->graph->nodes[n].neighbours)
      if (register_of(c, other) != NO_TEMP)
        free &= ~REGISTER_BIT(register_of(c, other));
    /* Keeping one callee-save register in another would only pass the problem on.  */
    if (home->keeps != NO_TEMP && c->thorough)
      free &= REGISTER_BIT(home->keeps);
    home->reg = choose_register(c, n, free);
    tell(c, home->reg == NO_TEMP ? STEP_ACTUAL_SPILL : STEP_SELECT, n, home->reg);
    complete &= home->reg != NO_TEMP;
  }
  return complete;
}

static void make_work_lists(struct coloring *c) {
  const struct interference *graph = c->graph;
  for (int m = 0; m < graph->moves.count; m++) {
    for (int side = 0; side < 2; side++) {
      struct node *node = &c->nodes[side == 0 ? graph->moves.at[m].from : graph->moves.at[m].to];
      VEC_PUSH(c->arena, node->moves, m);
      node->open_moves++;
    }
    queue_move(c, m);
  }
  for (int n = graph->count - 1; n >= 0; n--) {
    const struct interference_node *node = &graph->nodes[n];
    c->nodes[n].alias = n;
    if (node->present) {
      c->nodes[n].degree = node->neighbours.count + __builtin_popcount(node->forbidden);
      c->nodes[n].unspillable = c->fn->homes.at[n].unspillable;
      c->fn->homes.at[n].reg = NO_TEMP;
      classify(c, n);
    }
  }
}

int *color(struct assem_fn *fn, struct interference *graph, bool thorough, struct story *story) {
  struct coloring c = {.arena = graph->arena,
                       .fn = fn,
                       .graph = graph,
                       .story = story,
                       .thorough = thorough,
                       .k = fn->machine->register_count,
                       .nodes = NEW_ARRAY(graph->arena, struct node, graph->count),
                       .moves = NEW_ARRAY(graph->arena, struct move_state, graph->moves.count)};
  make_work_lists(&c);
  reduce_graph(&c);
  bool complete = assign_colors(&c);
  int *spills = NEW_ARRAY(c.arena, int, graph->count);
  for (int n = 0; n < graph->count; n++) {
    fn->homes.at[n].reg = register_of(&c, n);
    spills[n] =
        graph->nodes[n].present && fn->homes.at[n].reg == NO_TEMP ? alias_of(&c, n) : NO_TEMP;
  }
  return complete ? NULL : spills;
}
