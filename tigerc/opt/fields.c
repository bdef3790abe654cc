/* fields.c - scalar replacement: until anything else can see a new record, its fields are
   variables.  The record is made where it first escapes, if it ever does.

     r = ALLOC<point>(0, 0)
     STORE<point.x>(r, a)
     STORE<point.y>(r, b)             r = ALLOC<point>(a, b)
     RETURN(r)                        RETURN(r)

   That place must dominate all later uses, and must not be in a loop that the ALLOC is outside.
   Then each use is always before it, or always after it.  */
#include "opt/passes.h"

#include "opt/rename.h"

struct record {
  const struct ssa_block *escapes_in; /* Null until the walk has seen it escape.  */
  bool assigned, integer_assigned;    /* Before that.  */
  bool refused;
  bool delayed;       /* Its fields are variables at this point of the rewriting.  */
  int first_variable; /* Then the rest follow.  */
};

struct replacer {
  struct cursor c;
  struct record *records; /* By value id.  */
};

/* In a branch for another class, an object may be asked for a field that it lacks.  */
static bool is_field_access(const struct value *value) {
  if ((value->op != SSA_LOAD && value->op != SSA_STORE) || value->access->kind != ACCESS_FIELD)
    return false;
  const struct value *record = value->args.at[0];
  return record->op != SSA_ALLOC || layout_has(record->layout, value->access);
}

typedef void use_visitor(struct replacer *r, struct value *alloc);

/* Visits the new records that USER hands on.  A block's end hands them to phis too.  */
static void each_escape(struct replacer *r, const struct value *user, use_visitor *visit) {
  for (int i = is_field_access(user) ? 1 : 0; i < user->args.count; i++)
    if (user->args.at[i]->op == SSA_ALLOC)
      visit(r, user->args.at[i]);
  if (user != r->c.block->end)
    return;
  VEC_EACH(edge, r->c.block->successors)
    VEC_EACH(phi, edge.block->phis)
      if (phi->args.at[edge.index]->op == SSA_ALLOC)
        visit(r, phi->args.at[edge.index]);
}

static struct record *record_accessed(const struct replacer *r, const struct value *value) {
  return is_field_access(value) && value->args.at[0]->op == SSA_ALLOC
             ? &r->records[value->args.at[0]->id]
             : NULL;
}

/* Choosing.  */

static void note_escape(struct replacer *r, struct value *alloc) {
  struct record *record = &r->records[alloc->id];
  const struct ssa_block *block = r->c.block;
  if (record->escapes_in == NULL) {
    record->escapes_in = block;
    record->refused = block->loop != NULL && !loop_holds(block->loop, alloc->block);
  }
  record->refused |= !dominates(record->escapes_in, block);
}

static void note_uses(struct replacer *r, const struct value *user) {
  each_escape(r, user, note_escape);
  struct record *record = record_accessed(r, user);
  if (record == NULL)
    return;
  if (record->escapes_in != NULL) {
    record->refused |= !dominates(record->escapes_in, r->c.block);
  } else if (user->op == SSA_STORE) {
    record->assigned = true;
    record->integer_assigned |= user->access->value == VALUE_INT;
  }
}

/* gvn does as much for a record that is never assigned.  A node that is only linked to others
   before it escapes is better made first.  */
static bool pays(const struct record *record, const struct layout *layout) {
  return !record->refused && layout->count <= FLAT_WORDS &&
         (record->escapes_in == NULL ? record->assigned : record->integer_assigned);
}

/* Rewriting.  */

static void delay(struct replacer *r, struct value *alloc) {
  struct record *record = &r->records[alloc->id];
  record->delayed = true;
  record->first_variable = r->c.ssa->variables.count;
  for (int i = 0; i < alloc->args.count; i++) {
    const struct access *field = alloc->layout->members[i];
    ssa_set(&r->c, ssa_new_variable(r->c.ssa, field->value, field->name), alloc->args.at[i]);
  }
}

static void make_if_delayed(struct replacer *r, struct value *alloc) {
  struct record *record = &r->records[alloc->id];
  if (!record->delayed)
    return;
  record->delayed = false;
  for (int i = 0; i < alloc->args.count; i++)
    alloc->args.at[i] = ssa_get(&r->c, record->first_variable + i);
  ssa_append(&r->c, alloc);
}

static void use_variable(struct replacer *r, const struct record *record, struct value *access) {
  int field = access_field(access->access);
  if (access->op == SSA_LOAD)
    ssa_replace(access, ssa_get(&r->c, record->first_variable + field));
  else
    ssa_set(&r->c, record->first_variable + field, access->args.at[1]);
}

static void rewrite(struct replacer *r, struct value *value) {
  r->c.at = value->at;
  each_escape(r, value, make_if_delayed);
  const struct record *record = record_accessed(r, value);
  if (record != NULL && record->delayed)
    use_variable(r, record, value);
  else if (value->op == SSA_ALLOC && pays(&r->records[value->id], value->layout) &&
           r->c.ssa->variables.count < MOST_FREED_LOCALS)
    delay(r, value);
  else
    ssa_append(&r->c, value);
}

static bool assigns_new_record(const struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (value->op == SSA_STORE && value->args.at[0]->op == SSA_ALLOC && is_field_access(value))
        return true;
  return false;
}

void free_fields(struct ssa *ssa) {
  if (!assigns_new_record(ssa))
    return;
  struct arena arena = {0};
  struct replacer r = {{.ssa = ssa}, NEW_ARRAY(&arena, struct record, ssa->value_count)};
  VEC_EACH(block, ssa->blocks) {
    r.c.block = block;
    VEC_EACH(value, block->values)
      note_uses(&r, value);
    note_uses(&r, block->end);
  }
  VEC_EACH(block, ssa->blocks) {
    r.c.block = block;
    value_vec values = ssa_take_values(block);
    VEC_EACH(value, values)
      rewrite(&r, value);
    rewrite(&r, block->end);
  }
  arena_free(&arena);
  ssa_rename(ssa);
}
