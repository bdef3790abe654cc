/* lasting.c - lets go of the pointers in lasting slots when they die.

   Such a slot is a root wherever the function may collect, and ordinary liveness leaves it out so
   as to stay small.  So its liveness is found here, for 64 slots at a time in one word, and nil is
   stored where it ends: after its last use, or at the start of a block that no longer needs it.  */
#include "back/spill.h"

#include <string.h>

#include "runtime/abi.h"
#include "support/heap.h"

typedef uint64_t slot_set;
enum { SLICE = 64 };

/* An instruction that names some slots of one slice.  */
struct naming {
  int block, index;
  slot_set uses, defs;
};

typedef VEC(struct naming) naming_vec;

/* The slots from FIRST to LAST.  */
struct clearing {
  int first, last;
};

struct block_facts {
  bool collects_later; /* It, or a block that it leads to, may collect.  */
  int last_collection; /* The index of that instruction; past the end if it is in a later block.  */
  slot_set uses, defs, in, out;
  int last_live; /* The highest slot of the slices so far that is live into it, or -1.  */
  VEC(struct clearing) at_start;
  heap within; /* Slots, by the index of the instruction after which they are dead.  */
};

struct releaser {
  struct assem_fn *fn;
  struct arena arena;
  struct root_run slots;
  naming_vec *namings; /* By slice, in the order of the code.  */
  struct block_facts *blocks;
  char *stale;
};

static void note_mention(struct releaser *r, int block, int index, struct mention mention) {
  const struct home *home = &r->fn->homes.at[*mention.temp];
  if (home->kind != HOME_LASTING_SLOT || r->fn->temps.at[*mention.temp].kind != VALUE_POINTER)
    return;
  int slot = (home->offset - r->slots.offset) / TIGER_WORD;
  naming_vec *namings = &r->namings[slot / SLICE];
  if (namings->count == 0 || VEC_LAST(*namings).block != block || VEC_LAST(*namings).index != index)
    VEC_PUSH(&r->arena, *namings, (struct naming){.block = block, .index = index});
  if (mention.role & ROLE_USE)
    VEC_LAST(*namings).uses |= (slot_set)1 << slot % SLICE;
  if (mention.role & ROLE_DEF)
    VEC_LAST(*namings).defs |= (slot_set)1 << slot % SLICE;
}

static void survey(struct releaser *r) {
  int_vec collecting = {0};
  for (int n = 0; n < r->fn->blocks.count; n++) {
    struct block_facts *facts = &r->blocks[n];
    instr_vec instrs = r->fn->blocks.at[n].instrs;
    facts->last_live = facts->last_collection = -1;
    for (int i = 0; i < instrs.count; i++) {
      struct mentions mentions;
      instr_mentions(instrs.at[i], &mentions);
      VEC_EACH(mention, mentions)
        note_mention(r, n, i, mention);
      if (instrs.at[i]->collects)
        facts->last_collection = i;
    }
    facts->collects_later = facts->last_collection >= 0;
    if (facts->collects_later)
      VEC_PUSH(&r->arena, collecting, n);
  }
  VEC_EACH(n, collecting)
    VEC_EACH(before, r->fn->blocks.at[n].predecessors) {
      if (!r->blocks[before].collects_later)
        VEC_PUSH(&r->arena, collecting, before);
      r->blocks[before].collects_later = true;
      r->blocks[before].last_collection = r->fn->blocks.at[before].instrs.count;
    }
}

static void update(struct releaser *r, int n) {
  struct block_facts *facts = &r->blocks[n];
  slot_set in = facts->uses | (facts->out & ~facts->defs);
  r->stale[n] = false;
  if (in == facts->in)
    return;
  facts->in = in;
  VEC_EACH(before, r->fn->blocks.at[n].predecessors) {
    r->blocks[before].out |= in;
    r->stale[before] = true;
  }
}

/* The equations of liveness.c.  */
static void solve(struct releaser *r, naming_vec namings) {
  size_t count = (size_t)r->fn->blocks.count;
  for (size_t n = 0; n < count; n++)
    r->blocks[n].uses = r->blocks[n].defs = r->blocks[n].in = r->blocks[n].out = 0;
  VEC_EACH(naming, namings) {
    struct block_facts *facts = &r->blocks[naming.block];
    facts->uses |= naming.uses & ~facts->defs;
    facts->defs |= naming.defs;
    r->stale[naming.block] = true;
  }
  while (memchr(r->stale, true, count) != NULL)
    for (char *next = r->stale + count;
         (next = memrchr(r->stale, true, (size_t)(next - r->stale)));)
      update(r, (int)(next - r->stale));
}

static int highest(slot_set slots) {
  return SLICE - 1 - __builtin_clzll(slots);
}

static void find_last_uses(struct releaser *r, naming_vec namings, int base) {
  slot_set live = 0;
  for (int i = namings.count - 1; i >= 0; i--) {
    struct naming naming = namings.at[i];
    struct block_facts *facts = &r->blocks[naming.block];
    if (i == namings.count - 1 || namings.at[i + 1].block != naming.block)
      live = facts->out;
    slot_set dying =
        naming.index < facts->last_collection ? (naming.uses | naming.defs) & ~live : 0;
    for (; dying != 0; dying &= dying - 1)
      heap_push(&r->arena, &facts->within, naming.index, base + __builtin_ctzll(dying));
    live = naming.uses | (live & ~naming.defs);
  }
}

/* A thousand slots may die on each of a thousand ways out.  So one clearing reaches over any slots
   that are dead already, as far as the next that is live.  */
static void find_dead_on_entry(struct releaser *r, int n, int base) {
  struct block_facts *facts = &r->blocks[n];
  slot_set dying = 0;
  VEC_EACH(before, r->fn->blocks.at[n].predecessors)
    dying |= r->blocks[before].out & ~facts->in;
  while (facts->collects_later && dying != 0) {
    int first = __builtin_ctzll(dying);
    slot_set below = ((slot_set)1 << first) - 1, live_above = facts->in & ~below;
    slot_set stretch = live_above == 0 ? dying : dying & ((live_above & -live_above) - 1);
    if ((facts->in & below) != 0)
      facts->last_live = base + highest(facts->in & below);
    if (facts->at_start.count == 0 || VEC_LAST(facts->at_start).last < facts->last_live)
      VEC_PUSH(&r->arena, facts->at_start, (struct clearing){.first = base + first});
    VEC_LAST(facts->at_start).last = base + highest(stretch);
    dying &= ~stretch;
  }
  if (facts->in != 0)
    facts->last_live = base + highest(facts->in);
}

static void clear(const struct releaser *r, instr_vec *out, struct clearing clearing) {
  r->fn->machine->clear(r->fn, out,
                        (struct root_run){r->slots.offset + TIGER_WORD * clearing.first,
                                          clearing.last - clearing.first + 1});
}

static void add_clearings(struct releaser *r, int n) {
  struct block_facts *facts = &r->blocks[n];
  instr_vec *instrs = &r->fn->blocks.at[n].instrs;
  instr_vec out = {0};
  VEC_EACH(clearing, facts->at_start)
    clear(r, &out, clearing);
  for (int i = 0; i < instrs->count; i++) {
    VEC_PUSH(r->fn->arena, out, instrs->at[i]);
    while (facts->within.count > 0 && facts->within.at[0].key == i) {
      int slot = heap_pop(&facts->within).item;
      clear(r, &out, (struct clearing){slot, slot});
    }
  }
  *instrs = out;
}

void release_lasting_slots(struct assem_fn *fn, struct root_run slots) {
  struct releaser r = {.fn = fn, .slots = slots};
  int slices = (slots.count + SLICE - 1) / SLICE;
  r.namings = NEW_ARRAY(&r.arena, naming_vec, slices);
  r.blocks = NEW_ARRAY(&r.arena, struct block_facts, fn->blocks.count);
  r.stale = NEW_ARRAY(&r.arena, char, fn->blocks.count);
  survey(&r);
  for (int slice = 0; slice < slices; slice++) {
    solve(&r, r.namings[slice]);
    find_last_uses(&r, r.namings[slice], slice * SLICE);
    for (int n = 0; n < fn->blocks.count; n++)
      find_dead_on_entry(&r, n, slice * SLICE);
  }
  for (int n = 0; n < fn->blocks.count; n++)
    add_clearings(&r, n);
  arena_free(&r.arena);
}
