/* spill.c - the book's RewriteProgram (Appel, chapter 11): spilled temporaries go in the frame.

   An instruction keeps one spilled operand where the machine can take it from memory.  Each other
   gets a carrier, a new temporary that lives only between the slot and that instruction, and so
   will find a register in the next round.  With a and b spilled:

     addq a, b     becomes     movq [a], t       a reload into the carrier t
                               addq t, [b]       b stays in memory, which saves a store  */
#include "back/spill.h"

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
