/* groups.c - coalescing of spills (Appel, section 11.2), for -O2.  There is no bound on slots, so
   two spilled temporaries that a move joins share one unless they interfere.  */
#include "back/spill.h"

/* Union-find, with path halving.  */
static int group_of(int *groups, int temp) {
  for (; groups[temp] != temp; temp = groups[temp])
    groups[temp] = groups[groups[temp]];
  return temp;
}

/* By temporary: whether it is more than a link between moves inside the frame.  */
static bool *find_working_temps(struct arena *arena, const struct assem_fn *fn) {
  bool *works = NEW_ARRAY(arena, bool, fn->temps.count);
  VEC_EACH(block, fn->blocks)
    VEC_EACH(instr, block.instrs) {
      struct mentions mentions;
      instr_mentions(instr, &mentions);
      VEC_EACH(mention, mentions)
        works[*mention.temp] |=
            block.before_frame || (!instr_is_move(fn, instr) && (mention.role & ROLE_USE));
    }
  return works;
}

/* Makes the groups of two temporaries one, unless they interfere.  ROOT is in a group, and OTHER
   may not be yet.  The one with more neighbours takes the edges of both.  */
static void join_groups(struct interference *graph, int *groups, int root, int other) {
  int u = group_of(groups, root);
  int v = groups[other] == NO_TEMP ? other : group_of(groups, other);
  if (u == v || interference_has(graph, u, v))
    return;
  bool keep_u = graph->nodes[u].neighbours.count >= graph->nodes[v].neighbours.count;
  int kept = keep_u ? u : v, gone = keep_u ? v : u;
  groups[u] = groups[v] = kept;
  VEC_EACH(neighbour, graph->nodes[gone].neighbours)
    interference_add(graph, kept, neighbour);
}

void spill_coalesce_roots(const struct assem_fn *fn, struct interference *graph, int *roots) {
  const bool *works = find_working_temps(graph->arena, fn);
  VEC_EACH(move, graph->moves) {
    bool to_root = roots[move.to] != NO_TEMP;
    int root = to_root ? move.to : move.from, other = to_root ? move.from : move.to;
    if (roots[root] != NO_TEMP && other >= FIRST_TEMP && (roots[other] != NO_TEMP || !works[other]))
      join_groups(graph, roots, root, other);
  }
  for (int temp = FIRST_TEMP; temp < graph->count; temp++)
    if (roots[temp] != NO_TEMP)
      roots[temp] = group_of(roots, temp);
}

static bool is_plain_spill(const struct assem_fn *fn, const int *spills, int temp) {
  return spills[temp] != NO_TEMP && fn->homes.at[temp].copy_of == NO_TEMP &&
         fn->homes.at[temp].keeps == NO_TEMP;
}

static bool joins_spills(const struct assem_fn *fn, const int *spills, struct move move) {
  return is_plain_spill(fn, spills, move.from) && is_plain_spill(fn, spills, move.to) &&
         spills[move.from] != spills[move.to];
}

/* The graph must be built afresh, which only a move in a loop repays.  */
void spill_coalesce(struct liveness *liveness, const struct interference *colored, int *spills) {
  bool any = false;
  VEC_EACH(move, colored->moves)
    any |= move.weight > liveness->fn->blocks.at[0].frequency &&
           joins_spills(liveness->fn, spills, move);
  if (!any)
    return;
  struct interference *graph = interference_build(liveness);
  int *groups = NEW_ARRAY(graph->arena, int, graph->count);
  for (int temp = 0; temp < graph->count; temp++)
    groups[temp] = temp;
  for (int temp = FIRST_TEMP; temp < graph->count; temp++)
    if (spills[temp] != NO_TEMP)
      join_groups(graph, groups, spills[temp], temp);
  VEC_EACH(move, graph->moves)
    if (joins_spills(liveness->fn, spills, move))
      join_groups(graph, groups, move.from, move.to);
  for (int temp = FIRST_TEMP; temp < graph->count; temp++)
    if (spills[temp] != NO_TEMP)
      spills[temp] = group_of(groups, temp);
}
