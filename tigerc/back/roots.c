/* roots.c - the pointers that must wait in the frame while a call may collect (Appel, chapter 13).
 */
#include "back/spill.h"

int *spill_find_roots(struct liveness *liveness, struct story *story) {
  const struct assem_fn *fn = liveness->fn;
  int *spills = NEW_ARRAY(liveness->arena, int, fn->temps.count);
  for (int temp = 0; temp < fn->temps.count; temp++)
    spills[temp] = NO_TEMP;
  bool any = false;
  for (int n = 0; n < fn->blocks.count; n++) {
    instr_vec instrs = fn->blocks.at[n].instrs;
    liveness_at_end(liveness, n);
    for (int i = instrs.count - 1; i >= 0; i--) {
      if (instrs.at[i]->is_call && instrs.at[i]->collects)
        VEC_EACH(temp, liveness->live)
          if (fn->temps.at[temp].kind == VALUE_POINTER && spills[temp] == NO_TEMP) {
            spills[temp] = temp;
            any = true;
            story_add_step(story, (struct step){.kind = STEP_ROOT, .temp = temp});
          }
      liveness_step_over(liveness, instrs.at[i]);
    }
  }
  return any ? spills : NULL;
}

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
