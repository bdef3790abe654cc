/* split.c - live-range splitting, for -O2.

   Most temporaries are spilled because they live across a call, and there are registers to spare
   between calls.  So a spilled temporary gets stand-ins: one for each innermost loop without calls,
   and one for each stretch of code without calls or joins.  A stand-in is stored as soon as it
   changes, which keeps the slot good on every path; stores that nothing reads are then removed.
   A stand-in that finds no register goes back to being the original.  */
#include "back/spill.h"

enum { CACHE_SIZE = 8 };

/* The stand-ins that are good at some point outside such loops; the oldest is replaced first.  */
struct cache {
  int originals[CACHE_SIZE], stand_ins[CACHE_SIZE];
  int added;
};

struct entry_load {
  int block;
  struct instr *load;
};

struct splitter {
  struct assem_fn *fn;
  const bool *newly_spilled;
  int known;          /* The temporaries that NEWLY_SPILLED covers.  */
  bool *crosses_call; /* By temporary.  */
  bool *has_call;     /* By loop header.  */
  int *loop_of;       /* By temporary: the loop for which it last got a stand-in...  */
  int *in_loop;       /* ...and that stand-in.  */
  VEC(struct entry_load) loads;
};

static bool is_split(const struct splitter *s, int temp) {
  return temp < s->known && s->newly_spilled[temp];
}

static bool in_quiet_loop(const struct splitter *s, const struct assem_block *block) {
  return block->in_innermost_loop && !s->has_call[block->loop];
}

static int new_stand_in(struct assem_fn *fn, int original) {
  int stand_in = assem_new_temp(fn, fn->temps.at[original].kind, fn->temps.at[original].name);
  fn->homes.at[stand_in].copy_of = original;
  return stand_in;
}

static int for_loop(struct splitter *s, int header, int temp) {
  if (s->loop_of[temp] != header) {
    s->loop_of[temp] = header;
    s->in_loop[temp] = new_stand_in(s->fn, temp);
  }
  return s->in_loop[temp];
}

static int for_stretch(struct splitter *s, struct cache *cache, instr_vec *out,
                       const struct instr *instr, struct mention mention) {
  int temp = *mention.temp, i = 0;
  while (i < CACHE_SIZE && cache->originals[i] != temp)
    i++;
  if (i < CACHE_SIZE && (mention.role & ROLE_USE))
    return cache->stand_ins[i];
  if (i == CACHE_SIZE)
    i = cache->added++ % CACHE_SIZE;
  cache->originals[i] = temp;
  cache->stand_ins[i] = new_stand_in(s->fn, temp);
  if (mention.role & ROLE_USE)
    VEC_PUSH(s->fn->arena, *out, assem_move(s->fn, temp, cache->stand_ins[i], instr->at, "reload"));
  return cache->stand_ins[i];
}

static void split_block(struct splitter *s, struct assem_block *block, struct cache *cache) {
  struct assem_fn *fn = s->fn;
  instr_vec out = {0};
  VEC_EACH(instr, block->instrs) {
    if (instr_is_move(fn, instr) && instr->operands[0].temp == instr->operands[1].temp)
      continue;
    struct mentions mentions;
    instr_mentions(instr, &mentions);
    struct instr *store = NULL;
    VEC_EACH(mention, mentions) {
      int temp = *mention.temp;
      if (!is_split(s, temp) || !(s->crosses_call[temp] || in_quiet_loop(s, block)))
        continue;
      *mention.temp = in_quiet_loop(s, block) ? for_loop(s, block->loop, temp)
                                              : for_stretch(s, cache, &out, instr, mention);
      if (mention.role & ROLE_DEF)
        store = assem_move(fn, *mention.temp, temp, instr->at, "spill");
    }
    VEC_PUSH(fn->arena, out, instr);
    if (store != NULL)
      VEC_PUSH(fn->arena, out, store);
    if (instr->is_call)
      *cache = (struct cache){0};
  }
  block->instrs = out;
}

static void append_before_jump(struct assem_fn *fn, struct entry_load entry) {
  instr_vec *instrs = &fn->blocks.at[entry.block].instrs;
  VEC_PUSH(fn->arena, *instrs, entry.load);
  if (instrs->count > 1 && instrs->at[instrs->count - 2]->opcode->ends_block) {
    VEC_LAST(*instrs) = instrs->at[instrs->count - 2];
    instrs->at[instrs->count - 2] = entry.load;
  }
}

static void remove_dead_stores(struct arena *arena, struct assem_fn *fn) {
  struct liveness *liveness = liveness_compute(arena, fn);
  for (int n = 0; n < fn->blocks.count; n++) {
    instr_vec *instrs = &fn->blocks.at[n].instrs;
    int kept = instrs->count;
    liveness_at_end(liveness, n);
    for (int i = instrs->count - 1; i >= 0; i--) {
      struct instr *instr = instrs->at[i];
      struct effects effects;
      instr_effects(fn, instr, &effects);
      if (instr_is_move(fn, instr) && effects.defs.count == 1 &&
          is_spilled(fn, effects.defs.at[0]) && !intset_has(&liveness->live, effects.defs.at[0]))
        continue;
      liveness_step_back(liveness, &effects);
      instrs->at[--kept] = instr;
    }
    if (kept > 0)
      *instrs = (instr_vec){instrs->at + kept, instrs->count - kept, instrs->capacity - kept};
  }
}

/* Notes the loops that hold calls, and the temporaries that live across them.  */
static void find_calls(struct splitter *s, struct liveness *liveness) {
  for (int n = 0; n < s->fn->blocks.count; n++) {
    const struct assem_block *block = &s->fn->blocks.at[n];
    liveness_at_end(liveness, n);
    for (int i = block->instrs.count - 1; i >= 0; i--) {
      if (block->instrs.at[i]->is_call) {
        s->has_call[block->loop == NO_NODE ? 0 : block->loop] = true;
        VEC_EACH(temp, liveness->live)
          s->crosses_call[temp] = true;
      }
      liveness_step_over(liveness, block->instrs.at[i]);
    }
  }
}

/* The loads are only queued: the blocks that they go in may be yet to split.  */
static void split_loop(struct splitter *s, const struct liveness *liveness, int header,
                       int_vec blocks) {
  struct assem_fn *fn = s->fn;
  VEC_EACH(n, blocks)
    split_block(s, &fn->blocks.at[n], &(struct cache){0});
  VEC_EACH(temp, liveness->in[header])
    VEC_EACH(from, fn->blocks.at[header].predecessors)
      if (is_split(s, temp) && s->loop_of[temp] == header && fn->blocks.at[from].loop != header)
        VEC_PUSH(liveness->arena, s->loads,
                 (struct entry_load){
                     from, assem_move(fn, temp, s->in_loop[temp], (struct position){0}, "reload")});
}

/* Where a temporary has no stand-in, another instruction may be able to do without a carrier.  */
static void use_slots(struct assem_fn *fn, struct assem_block *block) {
  instr_vec out = {0};
  VEC_EACH(instr, block->instrs) {
    fn->machine->use_slots(fn, &out, instr);
    VEC_PUSH(fn->arena, out, instr);
  }
  block->instrs = out;
}

void split_live_ranges(struct liveness *liveness, struct assem_fn *fn, const bool *newly_spilled) {
  struct arena *arena = liveness->arena;
  struct splitter s = {.fn = fn,
                       .newly_spilled = newly_spilled,
                       .known = fn->temps.count,
                       .crosses_call = NEW_ARRAY(arena, bool, fn->temps.count),
                       .has_call = NEW_ARRAY(arena, bool, fn->blocks.count),
                       .loop_of = NEW_ARRAY(arena, int, fn->temps.count),
                       .in_loop = NEW_ARRAY(arena, int, fn->temps.count)};
  find_calls(&s, liveness);
  struct cache *caches = NEW_ARRAY(arena, struct cache, fn->blocks.count);
  int_vec *loops = NEW_ARRAY(arena, int_vec, fn->blocks.count);
  for (int n = 0; n < fn->blocks.count; n++) {
    struct assem_block *block = &fn->blocks.at[n];
    if (in_quiet_loop(&s, block)) {
      VEC_PUSH(arena, loops[block->loop], n);
      continue;
    }
    if (block->predecessors.count == 1)
      caches[n] = caches[block->predecessors.at[0]];
    split_block(&s, block, &caches[n]);
  }
  for (int header = 0; header < fn->blocks.count; header++)
    if (loops[header].count > 0)
      split_loop(&s, liveness, header, loops[header]);
  VEC_EACH(load, s.loads)
    append_before_jump(fn, load);
  remove_dead_stores(arena, fn);
  for (int n = 0; fn->machine->use_slots != NULL && n < fn->blocks.count; n++)
    if (fn->blocks.at[n].loop != NO_NODE)
      use_slots(fn, &fn->blocks.at[n]);
}
