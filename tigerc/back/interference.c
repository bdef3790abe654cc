/* interference.c - builds the interference graph.  */
#include "back/interference.h"

enum { FIRST_CAPACITY = 8 };

/* The slot of SET that holds TEMP, or the empty one where it belongs.  */
static int *find(const struct temp_set *set, int temp) {
  for (uint64_t i = (uint64_t)temp * UINT64_C(0x9e3779b97f4a7c15) >> 32;; i++) {
    int *slot = &set->slots[i & (uint64_t)(set->capacity - 1)];
    if (*slot == 0 || *slot == temp)
      return slot;
  }
}

static void grow(struct arena *arena, struct temp_set *set) {
  struct temp_set old = *set;
  set->capacity = old.capacity == 0 ? FIRST_CAPACITY : 2 * old.capacity;
  set->slots = NEW_ARRAY(arena, int, set->capacity);
  for (int i = 0; i < old.capacity; i++)
    if (old.slots[i] != 0)
      *find(set, old.slots[i]) = old.slots[i];
}

bool interference_has(const struct interference *graph, int a, int b) {
  int low = a < b ? a : b, high = a < b ? b : a;
  if (high < FIRST_TEMP)
    return a != b;
  if (low < FIRST_TEMP)
    return (graph->nodes[high].forbidden & REGISTER_BIT(low)) != 0;
  const struct temp_set *lower = &graph->nodes[high].lower;
  return lower->count > 0 && *find(lower, low) != 0;
}

static inline bool join_temps(struct interference *graph, int a, int b) {
  int low = a < b ? a : b, high = a < b ? b : a;
  struct temp_set *lower = &graph->nodes[high].lower;
  if (4 * lower->count >= 3 * lower->capacity)
    grow(graph->arena, lower);
  int *slot = find(lower, low);
  if (*slot != 0)
    return false;
  *slot = low;
  lower->count++;
  VEC_PUSH(graph->arena, graph->nodes[a].neighbours, b);
  VEC_PUSH(graph->arena, graph->nodes[b].neighbours, a);
  return true;
}

bool interference_add(struct interference *graph, int a, int b) {
  int low = a < b ? a : b, high = a < b ? b : a;
  if (a == b || high < FIRST_TEMP)
    return false;
  if (low >= FIRST_TEMP)
    return join_temps(graph, a, b);
  register_set before = graph->nodes[high].forbidden;
  graph->nodes[high].forbidden |= REGISTER_BIT(low);
  return graph->nodes[high].forbidden != before;
}

static bool may_coalesce(const struct assem_fn *fn, const struct instr *instr,
                         const struct effects *effects) {
  if (!instr_is_move(fn, instr) || effects->uses.count != 1 || effects->defs.count != 1)
    return false;
  int from = effects->uses.at[0], to = effects->defs.at[0];
  return !is_spilled(fn, from) && !is_spilled(fn, to) &&
         (from < FIRST_TEMP || to < FIRST_TEMP || fn->temps.at[from].kind == fn->temps.at[to].kind);
}

/* A stand-in's loads and stores would go away with it, so they count in favour of spilling it.  */
static void weigh(struct interference *graph, const struct assem_fn *fn, const struct instr *instr,
                  int temp, int64_t weight) {
  if (temp < FIRST_TEMP || is_spilled(fn, temp))
    return;
  int original = fn->homes.at[temp].copy_of;
  bool overhead = instr_is_move(fn, instr) &&
                  (instr->operands[0].temp == original || instr->operands[1].temp == original);
  graph->nodes[temp].present = true;
  graph->nodes[temp].spill_cost += overhead ? -weight : weight;
}

/* Joins the temporary DEF to all that is live, but for SOURCE.  */
static void add_edges(struct interference *graph, const struct liveness *liveness, int def,
                      int source) {
  const struct intset live = liveness->live;
  VEC_EACH(other, live) {
    if (other == source || other == def)
      continue;
    if (other < FIRST_TEMP)
      graph->nodes[def].forbidden |= REGISTER_BIT(other);
    else if (!is_spilled(liveness->fn, other))
      join_temps(graph, def, other);
  }
}

/* What an instruction defines interferes with all that is live after it, except that the two ends
   of a move hold the same value.  */
static void add_instr(struct interference *graph, struct liveness *liveness,
                      const struct instr *instr, int64_t weight) {
  const struct assem_fn *fn = liveness->fn;
  struct effects effects;
  instr_effects(fn, instr, &effects);
  int source = NO_TEMP;
  if (may_coalesce(fn, instr, &effects)) {
    source = effects.uses.at[0];
    VEC_PUSH(graph->arena, graph->moves, (struct move){source, effects.defs.at[0], weight});
  }
  register_set registers = 0; /* A call defines many, which are added all at once.  */
  VEC_EACH(def, effects.defs) {
    weigh(graph, fn, instr, def, weight);
    if (def < FIRST_TEMP)
      registers |= REGISTER_BIT(def);
    else if (!is_spilled(fn, def))
      add_edges(graph, liveness, def, source);
  }
  if (registers != 0)
    VEC_EACH(other, liveness->live)
      if (other >= FIRST_TEMP && other != source && !is_spilled(fn, other))
        graph->nodes[other].forbidden |= registers;
  VEC_EACH(use, effects.uses)
    weigh(graph, fn, instr, use, weight);
  liveness_step_back(liveness, &effects);
}

struct interference *interference_build(struct liveness *liveness) {
  const struct assem_fn *fn = liveness->fn;
  struct interference *graph = NEW(liveness->arena, struct interference);
  graph->arena = liveness->arena;
  graph->count = fn->temps.count;
  graph->nodes = NEW_ARRAY(graph->arena, struct interference_node, graph->count);
  for (int n = fn->blocks.count - 1; n >= 0; n--) {
    const struct assem_block *block = &fn->blocks.at[n];
    liveness_at_end(liveness, n);
    for (int i = block->instrs.count - 1; i >= 0; i--)
      add_instr(graph, liveness, block->instrs.at[i], block->frequency);
  }
  return graph;
}
