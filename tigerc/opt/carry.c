/* carry.c - an integer that a loop stores, and loads again in a later iteration, is carried round
   in a register too (scalar replacement, after Callahan, Carr and Kennedy).  The load would wait
   some five cycles for the store.  The stores stay, so memory is right whenever the loop is left.

     for j := 1 to n do                     last := row[0]
       row[j] := row[j - 1] + cost          for j := 1 to n do (last := last + cost; row[j] := last)

   The place may step with the loop, as here, or be fixed, as an outer variable is.  No store in the
   loop may go to any other place of its class.  */
#include "opt/passes.h"

#include "opt/fork.h"
#include "opt/frequency.h"
#include "opt/rename.h"

/* PHI + INVARIANT + OFFSET.  The first two may be null.  */
struct subscript {
  struct value *phi, *invariant;
  int64_t offset;
};

struct place {
  const struct access *access;
  struct value *base;     /* Null for a static.  */
  struct subscript index; /* All zero unless it is an element.  */
};

struct carried {
  const struct loop *loop;
  struct place loaded;
  value_vec loads, stores;
};

typedef VEC(struct carried) carried_vec;

static bool steps_evenly(const struct loop *loop, const struct value *value) {
  return value->op == SSA_PHI && value->block == loop->header &&
         is_with_const(value->args.at[FROM_LATCH], BINOP_PLUS) &&
         value->args.at[FROM_LATCH]->args.at[0] == value;
}

/* Adds VALUE to *SUM, if that can hold it.  */
static bool add_term(const struct loop *loop, struct subscript *sum, struct value *value,
                     int depth) {
  if (value->op == SSA_CONST) {
    sum->offset = binop_apply(BINOP_PLUS, sum->offset, value->constant);
    return true;
  }
  bool varies = loop_holds(loop, value->block);
  if (is_binop(value, BINOP_PLUS) && depth < VERSION_INDEX_DEPTH &&
      (varies || is_with_const(value, BINOP_PLUS)))
    return add_term(loop, sum, value->args.at[0], depth + 1) &&
           add_term(loop, sum, value->args.at[1], depth + 1);
  struct value **term = varies ? &sum->phi : &sum->invariant;
  if (*term != NULL || (varies && !steps_evenly(loop, value)))
    return false;
  *term = value;
  return true;
}

/* Says whether the load or store VALUE has a place that is fixed in LOOP, or steps with it.  */
static bool find_place(const struct loop *loop, const struct value *value, struct place *place) {
  *place = (struct place){.access = value->access};
  if (value->access->kind == ACCESS_VARIABLE)
    return true;
  place->base = value->args.at[0];
  return !loop_holds(loop, place->base->block) &&
         (value->access->kind == ACCESS_FIELD ||
          add_term(loop, &place->index, value->args.at[1], 0));
}

static bool goes_to(const struct loop *loop, const struct value *value, struct place wanted) {
  struct place place;
  return value->access == wanted.access && find_place(loop, value, &place) &&
         place.base == wanted.base && place.index.phi == wanted.index.phi &&
         place.index.invariant == wanted.index.invariant &&
         place.index.offset == wanted.index.offset;
}

/* The same element, as the next iteration names it.  */
static struct place a_trip_later(struct place place) {
  if (place.index.phi != NULL) {
    int64_t step = place.index.phi->args.at[FROM_LATCH]->args.at[1]->constant;
    place.index.offset = binop_apply(BINOP_MINUS, place.index.offset, step);
  }
  return place;
}

/* A place that steps needs one store in every iteration, to another element than it loads.  */
static bool can_step(const struct carried *c, struct place stored) {
  return c->stores.count == 1 && dominates(c->stores.at[0]->block, c->loop->latch) &&
         c->loaded.index.offset != stored.index.offset;
}

/* FIRST is the loop's first store to its class.  */
static bool gather(struct arena *arena, struct carried *c, const struct value *first) {
  struct place stored;
  if (first->access->value != VALUE_INT || !find_place(c->loop, first, &stored))
    return false;
  c->loaded = a_trip_later(stored);
  VEC_EACH(block, c->loop->blocks)
    VEC_EACH(value, block->values) {
      if (value->op == SSA_LOAD && goes_to(c->loop, value, c->loaded))
        VEC_PUSH(arena, c->loads, value);
      if (!does(value, OPERATION_WRITES) || value->access->class != first->access->class)
        continue;
      if (value->op != SSA_STORE || !goes_to(c->loop, value, stored))
        return false;
      VEC_PUSH(arena, c->stores, value);
    }
  return c->loads.count > 0 && (stored.index.phi == NULL || can_step(c, stored));
}

static void choose(struct arena *arena, const struct loop *loop, carried_vec *chosen) {
  struct class_set tried = {0};
  int most = chosen->count + CARRY_PLACES;
  VEC_EACH(block, loop->blocks)
    VEC_EACH(value, block->values) {
      if (value->op != SSA_STORE || classes_have(&tried, value->access))
        continue;
      if (chosen->count == most)
        return;
      classes_add(&tried, value->access);
      struct carried c = {.loop = loop};
      if (gather(arena, &c, value))
        VEC_PUSH(arena, *chosen, c);
    }
}

static struct value *first_index(const struct cursor *c, struct subscript index) {
  struct value *sum = ssa_const(c->ssa, index.offset);
  if (index.invariant != NULL)
    sum = ssa_binop(c, BINOP_PLUS, index.invariant, sum);
  return index.phi == NULL ? sum
                           : ssa_binop(c, BINOP_PLUS, index.phi->args.at[FROM_PREHEADER], sum);
}

/* If the place is not there, the loop fails before it uses the value, or never does use it.  */
static struct value *first_value(struct cursor *c, struct place place) {
  if (place.base == NULL)
    return ssa_load(c, place.access, NULL, NULL);
  struct value *index = NULL;
  struct comparison exists = {RELOP_NE, place.base, ssa_zero(c->ssa, VALUE_POINTER)};
  if (place.access->kind == ACCESS_ELEMENT) {
    index = first_index(c, place.index);
    exists = (struct comparison){RELOP_ULT, index, ssa_length(c, place.base)};
  }
  struct ssa_block *testing = c->block;
  struct fork fork = fork_on(c, exists);
  expect_true(testing);
  return fork_join(c, &fork, ssa_load(&fork.yes, place.access, place.base, index),
                   ssa_const(c->ssa, 0));
}

static void set_after(struct ssa *ssa, const struct value *store, int variable) {
  struct cursor c = {ssa, store->block, store->at};
  value_vec values = ssa_take_values(c.block);
  VEC_EACH(value, values) {
    ssa_append(&c, value);
    if (value == store)
      ssa_set(&c, variable, VEC_LAST(store->args));
  }
}

static void carry(struct ssa *ssa, const struct carried *carried) {
  const struct loop *loop = carried->loop;
  int variable = ssa_new_variable(ssa, VALUE_INT, NULL);
  struct cursor c = {ssa, predecessor(loop->header, FROM_PREHEADER), carried->loads.at[0]->at};
  struct value *first = first_value(&c, carried->loaded);
  ssa_set(&c, variable, first);
  VEC_EACH(load, carried->loads) {
    load->op = SSA_GET;
    load->args.count = 0;
    load->variable = variable;
  }
  VEC_EACH(store, carried->stores)
    if (carried->loaded.index.phi == NULL)
      set_after(ssa, store, variable);
    else
      ssa_set(&(struct cursor){ssa, loop->latch, store->at}, variable, VEC_LAST(store->args));
}

void carry_stores(struct ssa *ssa) {
  carried_vec chosen = {0};
  VEC_EACH(loop, ssa->loops)
    if (loop->innermost && is_hot(ssa, loop->header) && ssa_size(loop->blocks) <= CARRY_LOOP &&
        !activity_of(loop->blocks).calls)
      choose(&ssa->analysis, loop, &chosen);
  VEC_EACH(carried, chosen)
    carry(ssa, &carried);
  if (chosen.count > 0)
    ssa_rename(ssa);
}
