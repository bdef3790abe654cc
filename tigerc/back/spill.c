/* spill.c - rewrites a function so that spilled temporaries are in the frame.  */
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

static int group_of(int *groups, int temp) {
  while (groups[temp] != temp)
    temp = groups[temp] = groups[groups[temp]];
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

void spill_coalesce_roots(const struct assem_fn *fn, struct interference *graph, int *roots) {
  const bool *works = find_working_temps(graph->arena, fn);
  VEC_EACH(move, graph->moves) {
    int u = roots[move.to] != NO_TEMP ? move.to : move.from, v = move.from + move.to - u;
    if (roots[u] == NO_TEMP || v < FIRST_TEMP || (roots[v] == NO_TEMP && works[v]))
      continue;
    u = group_of(roots, u);
    v = roots[v] == NO_TEMP ? v : group_of(roots, v);
    if (u == v || interference_has(graph, u, v))
      continue;
    bool keep_u = graph->nodes[u].neighbours.count >= graph->nodes[v].neighbours.count;
    int kept = keep_u ? u : v;
    roots[u] = roots[v] = kept;
    VEC_EACH(other, graph->nodes[keep_u ? v : u].neighbours)
      interference_add(graph, kept, other);
  }
  for (int temp = FIRST_TEMP; temp < graph->count; temp++)
    if (roots[temp] != NO_TEMP)
      roots[temp] = group_of(roots, temp);
}

/* Leaves in MENTIONS only the spilled temporaries that must be in registers for INSTR.  One that
   is written is the best to leave in memory, since that saves a store.  */
static void find_unfoldable(const struct assem_fn *fn, struct instr *instr,
                            struct mentions *mentions) {
  instr_mentions(instr, mentions);
  bool memory_taken = false;
  for (int i = 0; i < MOST_OPERANDS; i++)
    memory_taken |= instr->operands[i].kind == OPERAND_MEMORY;
  for (int i = mentions->count - 1; i >= 0; i--) {
    bool spilled = is_spilled(fn, *mentions->at[i].temp);
    bool folds = spilled && !memory_taken && (mentions->at[i].role & ROLE_MEMORY) != 0;
    memory_taken |= folds;
    if (!spilled || folds)
      mentions->at[i] = VEC_POP(*mentions);
  }
}

static void load_and_store(struct assem_fn *fn, instr_vec *out, struct instr *instr) {
  struct mentions mentions;
  find_unfoldable(fn, instr, &mentions);
  struct instr *store = NULL;
  VEC_EACH(first, mentions) {
    int spilled = *first.temp;
    if (!is_spilled(fn, spilled))
      continue;
    int carrier = assem_new_temp(fn, fn->temps.at[spilled].kind, fn->temps.at[spilled].name);
    fn->homes.at[carrier].unspillable = true;
    unsigned roles = 0;
    VEC_EACH(same, mentions)
      if (*same.temp == spilled) {
        *same.temp = carrier;
        roles |= same.role;
      }
    if (roles & ROLE_USE)
      VEC_PUSH(fn->arena, *out, assem_move(fn, spilled, carrier, instr->at, "reload"));
    if (roles & ROLE_DEF)
      store = assem_move(fn, carrier, spilled, instr->at, "spill");
  }
  VEC_PUSH(fn->arena, *out, instr);
  if (store != NULL)
    VEC_PUSH(fn->arena, *out, store);
}

void spill_load_and_store(struct assem_fn *fn) {
  for (int n = 0; n < fn->blocks.count; n++) {
    instr_vec *instrs = &fn->blocks.at[n].instrs;
    instr_vec out = {0};
    VEC_EACH(instr, *instrs)
      if (!instr_is_move(fn, instr) || instr->operands[0].temp != instr->operands[1].temp)
        load_and_store(fn, &out, instr);
    *instrs = out;
  }
}

/* A stand-in goes back to being its original.  Others that were coalesced become one.  */
static int *choose_names(struct arena *arena, const struct assem_fn *fn, const int *spills) {
  int *names = NEW_ARRAY(arena, int, fn->temps.count);
  int *group_names = NEW_ARRAY(arena, int, fn->temps.count);
  for (int temp = 0; temp < fn->temps.count; temp++) {
    const struct home *home = &fn->homes.at[temp];
    if (spills[temp] == NO_TEMP) {
      names[temp] = temp;
    } else if (home->unspillable) {
      internal_error("an instruction of '%s' needs more than %d registers", fn->name,
                     fn->machine->register_count);
    } else if (home->copy_of != NO_TEMP) {
      names[temp] = home->copy_of;
    } else {
      if (group_names[spills[temp]] == 0)
        group_names[spills[temp]] = temp;
      names[temp] = group_names[spills[temp]];
    }
  }
  return names;
}

void spill_rewrite(struct liveness *liveness, struct assem_fn *fn, const int *spills, bool split) {
  const int *names = choose_names(liveness->arena, fn, spills);
  bool *newly_spilled = NEW_ARRAY(liveness->arena, bool, fn->temps.count);
  for (int temp = FIRST_TEMP; temp < fn->temps.count; temp++)
    if (spills[temp] != NO_TEMP && names[temp] == temp) {
      fn->homes.at[temp].kind = HOME_SLOT;
      newly_spilled[temp] = fn->homes.at[temp].keeps == NO_TEMP;
    }
  for (int n = 0; n < fn->blocks.count; n++) {
    VEC_EACH(instr, fn->blocks.at[n].instrs) {
      struct mentions mentions;
      instr_mentions(instr, &mentions);
      VEC_EACH(mention, mentions)
        *mention.temp = names[*mention.temp];
    }
    for (int i = 0; i < liveness->in[n].count; i++)
      liveness->in[n].at[i] = names[liveness->in[n].at[i]];
  }
  if (split)
    split_live_ranges(liveness, fn, newly_spilled);
  spill_load_and_store(fn);
}
