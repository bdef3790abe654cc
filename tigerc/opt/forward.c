/* forward.c - carries a stored integer to the loads that would get it back, across joins and round
   loops, by available expressions (Appel, section 17.2).  gvn.c sees only what dominates.

   A scanner keeps its position in an outer variable or a field, and each step would wait for the
   store before it.  The stores stay, so memory is always right.

     L1: i = LOAD<at>               L1: i = PHI(first, j)
         j = PLUS(i, 1)                 j = PLUS(i, 1)
         STORE<at>(j)                   STORE<at>(j)
         CJUMP LT(j, n) L1 L2           CJUMP LT(j, n) L1 L2  */
#include "opt/passes.h"

#include "opt/frequency.h"
#include "opt/rename.h"

/* A bit for each place.  */
typedef uint32_t place_set;
_Static_assert(MOST_FORWARDED <= 32, "a place_set has room");

enum { NO_PLACE = -1 };

struct forwarder {
  struct ssa *ssa;
  int count;
  const struct value
      *stores[MOST_FORWARDED]; /* One to each place: a static, or a record's field. */
  place_set *lost;             /* By block id: those not known at its end.  */
};

static const struct value *base_of(const struct value *access) {
  return access->access->kind == ACCESS_FIELD ? access->args.at[0] : NULL;
}

static int place_of(const struct forwarder *f, const struct value *value) {
  if (value->op == SSA_LOAD || value->op == SSA_STORE)
    for (int i = 0; i < f->count; i++)
      if (value->access == f->stores[i]->access && base_of(value) == base_of(f->stores[i]))
        return i;
  return NO_PLACE;
}

static void find_places(struct forwarder *f, const struct loop *loop) {
  VEC_EACH(block, loop->blocks)
    VEC_EACH(value, block->values)
      if (value->op == SSA_STORE && value->access->value == VALUE_INT &&
          value->access->kind != ACCESS_ELEMENT && f->count < MOST_FORWARDED &&
          place_of(f, value) == NO_PLACE)
        f->stores[f->count++] = value;
}

/* To load again after a call costs no more than to keep, unless it leaves the registers alone.  */
static bool loses_all(const struct value *value) {
  return does(value, OPERATION_CALLS) && !is_routine_call(value, LIBRARY_READ_CODE) &&
         !is_routine_call(value, LIBRARY_PRINT_CODE);
}

/* The statics that LOOP stores, or none if it may lose them.  */
static place_set kept_by(const struct forwarder *f, const struct loop *loop) {
  place_set stored = 0;
  VEC_EACH(block, loop->blocks)
    VEC_EACH(value, block->values) {
      if (loses_all(value))
        return 0;
      if (is_static_store(value) && place_of(f, value) != NO_PLACE)
        stored |= (place_set)1 << place_of(f, value);
    }
  return stored;
}

/* Makes them known on the way in too.  A load that this does not need is dead.  */
static void load_before(const struct forwarder *f, const struct loop *loop) {
  struct cursor c = {f->ssa, loop->preheader, loop->preheader->end->at};
  place_set kept = kept_by(f, loop);
  for (int i = 0; i < f->count; i++)
    if (kept >> i & 1)
      ssa_load(&c, f->stores[i]->access, NULL, NULL);
}

static place_set lost_after(const struct forwarder *f, const struct value *value, place_set lost) {
  if (loses_all(value))
    return UINT32_MAX;
  if (does(value, OPERATION_WRITES))
    for (int i = 0; i < f->count; i++)
      if (value->access->class == f->stores[i]->access->class)
        lost |= (place_set)1 << i;
  int place = place_of(f, value);
  return place == NO_PLACE ? lost : lost & ~((place_set)1 << place);
}

static place_set lost_before(const struct forwarder *f, const struct ssa_block *block) {
  place_set lost = block->id == 0 ? UINT32_MAX : 0;
  VEC_EACH(edge, block->predecessors)
    lost |= f->lost[edge.block->id];
  return lost;
}

/* Says whether anything changed.  */
static bool spread_losses(struct forwarder *f) {
  bool changed = false;
  VEC_EACH(block, f->ssa->blocks) {
    place_set lost = lost_before(f, block);
    VEC_EACH(value, block->values)
      lost = lost_after(f, value, lost);
    changed |= lost != f->lost[block->id];
    f->lost[block->id] = lost;
  }
  return changed;
}

/* The places that some load need not read.  */
static place_set find_useful(const struct forwarder *f) {
  place_set useful = 0;
  VEC_EACH(block, f->ssa->blocks) {
    place_set lost = lost_before(f, block);
    VEC_EACH(value, block->values) {
      if (value->op == SSA_LOAD && place_of(f, value) != NO_PLACE)
        useful |= ~lost & (place_set)1 << place_of(f, value);
      lost = lost_after(f, value, lost);
    }
  }
  return useful;
}

/* Each place has the variable of its own number.  */
static void rewrite(const struct forwarder *f, struct ssa_block *block, place_set useful) {
  place_set lost = lost_before(f, block);
  value_vec values = ssa_take_values(block);
  VEC_EACH(value, values) {
    struct cursor c = {f->ssa, block, value->at};
    int place = place_of(f, value);
    bool is_useful = place != NO_PLACE && (useful >> place & 1) != 0;
    if (is_useful && value->op == SSA_LOAD && (lost >> place & 1) == 0) {
      ssa_replace(value, ssa_get(&c, place));
      continue;
    }
    ssa_append(&c, value);
    if (is_useful)
      ssa_set(&c, place, value->op == SSA_LOAD ? value : VEC_LAST(value->args));
    lost = lost_after(f, value, lost);
  }
}

void forward_stores(struct ssa *ssa) {
  struct forwarder f = {.ssa = ssa};
  VEC_EACH(loop, ssa->loops)
    if (loop->innermost && is_hot(ssa, loop->header))
      find_places(&f, loop);
  if (f.count == 0)
    return;
  VEC_EACH(loop, ssa->loops)
    load_before(&f, loop);
  f.lost = NEW_ARRAY(&ssa->analysis, place_set, ssa->blocks.count);
  while (spread_losses(&f))
    continue;
  place_set useful = find_useful(&f);
  for (int i = 0; i < f.count; i++)
    ssa_new_variable(ssa, VALUE_INT, NULL);
  VEC_EACH(block, ssa->blocks)
    rewrite(&f, block, useful);
  ssa_rename(ssa);
}
