/* owners.c - keeps the rule that an open string has one holder, by liveness.

   A string is sealed before a use that shares it, and before one that takes it if it is still live
   afterwards.  Sealing copies nothing; it is the next append that does.

     t = concat(s, "x")       s is dead after this, so it grows in place
     STORE<p.name>(p, t)      p.name is not an open place: t is sealed first
     u = concat(t, "y")       t is no longer open, so this copies it

   A string that is loaded from an open place, or has been stored there, is only borrowed from
   that home.  It may be read, and taken by a chain whose result goes straight back.  If anything
   writes to such a place while the string is live, that may be an append to it by another name, so
   it is sealed from the start.  But if its home is sure to be overwritten before anything looks
   there again, the string has moved out, and is free.  */
#include "opt/owners.h"

#include "opt/chains.h"

/* A phi uses its argument at the end of the predecessor.  */
struct use {
  struct value *user;
  int position; /* In the user's block.  */
  enum role role;
};

typedef VEC(struct use) use_vec;

/* Each names the last string for which that was found.  */
struct block_marks {
  const struct value *live_in, *live_out, *used, *searched;
  int end_of_uses; /* The position from which that string is no longer in use.  */
};

struct owners {
  struct arena *arena;
  const struct ssa *ssa;
  const struct growth *growth;
  struct ownership *of;      /* By value.  */
  use_vec *uses;             /* By value, in order.  */
  struct block_marks *marks; /* By block.  */
  ssa_block_vec range;       /* The blocks of the string in hand, its own first.  */
  bool home_changes;         /* While it is live.  */
  bool has_moved;
  int64_t steps; /* That are left.  */
};

/* What may be open.  */

/* Only a string that may be appended to is worth giving room.  */
static void open_what_is_taken(struct owners *o) {
  value_vec taken = {0};
  VEC_EACH(block, o->ssa->blocks)
    SSA_EACH(user, block)
      VEC_EACH(arg, user->args)
        if (arg->kind == VALUE_POINTER &&
            (is_concat(user) ? arg_index == 0
                             : role_of(o->growth, o->ssa->proc, user, arg_index) == ROLE_TAKES))
          VEC_PUSH(o->arena, taken, arg);
  gather_sources(o->arena, &taken, NEW_ARRAY(o->arena, bool, o->ssa->value_count));
  VEC_EACH(value, taken)
    o->of[value->id].may_be_open = value->op == SSA_PHI || is_concat(value);
}

static enum role role_as_parameter(const struct owners *o, const struct value *value) {
  return value->op == SSA_PARAMETER && value->kind == VALUE_POINTER
             ? parameter_role(o->growth, o->ssa->proc, value->parameter)
             : ROLE_SHARES;
}

static void classify(struct owners *o, struct value *value) {
  struct ownership *ownership = &o->of[value->id];
  if (value->op == SSA_LOAD && place_is_open(o->growth, value->access))
    ownership->home = value;
  ownership->may_be_open |= ownership->home != NULL || role_as_parameter(o, value) != ROLE_SHARES ||
                            (value->op == SSA_CALL && value->callee->proc != NULL &&
                             result_is_open(o->growth, value->callee->proc));
}

static struct value *value_at(const struct ssa_block *block, int position) {
  return position < block->values.count ? block->values.at[position] : block->end;
}

static void add_use(struct owners *o, const struct value *string, struct use use) {
  if (o->of[string->id].may_be_open)
    VEC_PUSH(o->arena, o->uses[string->id], use);
}

static enum role role_here(const struct owners *o, const struct value *user, int index) {
  if (is_concat(user) && index == 0 && o->of[user->id].may_be_open)
    return ROLE_TAKES;
  return role_of(o->growth, o->ssa->proc, user, index);
}

static void find_uses(struct owners *o, const struct ssa_block *block) {
  int end = block->values.count;
  for (int position = 0; position <= end; position++) {
    struct value *user = value_at(block, position);
    classify(o, user);
    VEC_EACH(arg, user->args)
      if (o->of[arg->id].may_be_open)
        add_use(o, arg, (struct use){user, position, role_here(o, user, arg_index)});
  }
  VEC_EACH(edge, block->successors)
    VEC_EACH(phi, edge.block->phis)
      add_use(o, phi->args.at[edge.index],
              (struct use){block->end, end, o->of[phi->id].may_be_open ? ROLE_TAKES : ROLE_SHARES});
}

/* A string may be used again after it is stored, in place of a load that gvn has removed.  */
static void find_home(struct owners *o, const struct value *string) {
  if (o->of[string->id].home != NULL || role_as_parameter(o, string) == ROLE_READS)
    return;
  VEC_EACH(use, o->uses[string->id]) {
    if (use.role == ROLE_TAKES && use.user->op == SSA_STORE && use.user->block == string->block)
      o->of[string->id].home = use.user;
    if (use.role != ROLE_READS)
      return;
  }
}

/* Where one string is live.  */

static void make_live_in(struct owners *o, const struct value *string, struct ssa_block *block) {
  if (block != string->block && o->marks[block->id].live_in != string) {
    o->marks[block->id].live_in = string;
    VEC_PUSH(o->arena, o->range, block);
  }
}

/* A function reads its argument all the while that it runs.  */
static void find_range(struct owners *o, const struct value *string) {
  o->range.count = 0;
  VEC_PUSH(o->arena, o->range, string->block);
  VEC_EACH(use, o->uses[string->id]) {
    struct block_marks *marks = &o->marks[use.user->block->id];
    marks->used = string;
    marks->end_of_uses = use.position + (use.user->op == SSA_CALL ? 1 : 0);
    make_live_in(o, string, use.user->block);
  }
  for (int i = 1; i < o->range.count && o->steps > 0; i++)
    VEC_EACH(edge, o->range.at[i]->predecessors) {
      o->marks[edge.block->id].live_out = string;
      make_live_in(o, string, edge.block);
      o->steps--;
    }
}

static bool may_write(const struct value *value, const struct access *access) {
  if (does(value, OPERATION_CALLS))
    return classes_have(&call_effects(value->callee)->writes, access);
  return does(value, OPERATION_WRITES) && value->access == access;
}

/* AFTER is the position from which STRING is in its home.  */
static bool home_may_change(struct owners *o, const struct value *string, int after) {
  const struct value *home = o->of[string->id].home;
  VEC_EACH(block, o->range) {
    const struct block_marks *marks = &o->marks[block->id];
    int end = marks->live_out == string ? block->values.count
              : marks->used == string   ? marks->end_of_uses
                                        : 0;
    for (int i = block == string->block ? after : 0; i < end; i++) {
      const struct value *value = block->values.at[i];
      if (--o->steps <= 0 || may_write(value, home->access))
        return true;
    }
  }
  return false;
}

/* Whether a string has moved out of its home.  */

static bool is_same_place(const struct value *home, const struct value *store) {
  if (store->op != SSA_STORE || store->access != home->access)
    return false;
  for (int i = 0; i < store->args.count - 1; i++)
    if (store->args.at[i] != home->args.at[i])
      return false;
  return true;
}

struct search {
  const struct value *string, *home;
  ssa_block_vec work;
  bool has_store;
};

/* Whether ARG, where USER uses it, may be the string by another name.  */
static bool is_alias(const struct owners *o, const struct search *s, const struct value *user,
                     const struct value *arg) {
  const struct value *home = o->of[arg->id].home;
  return arg != s->string && home != NULL && home != user && home->access == s->home->access;
}

static bool uses_alias(const struct owners *o, const struct search *s, const struct value *user) {
  VEC_EACH(arg, user->args)
    if (is_alias(o, s, user, arg))
      return true;
  return false;
}

static bool may_look_at(const struct value *value, const struct access *access) {
  if (does(value, OPERATION_CALLS))
    return classes_have(&call_effects(value->callee)->touches, access);
  return value->op == SSA_RETURN ||
         (does(value, OPERATION_READS | OPERATION_WRITES) && value->access == access);
}

/* Once an operand is computed again, it may name another place.  */
static bool can_follow(struct owners *o, struct search *s, struct ssa_edge edge) {
  if (edge.block == s->string->block)
    return false;
  VEC_EACH(operand, s->home->args)
    if (edge.block == operand->block)
      return false;
  VEC_EACH(phi, edge.block->phis)
    if (--o->steps <= 0 || is_alias(o, s, phi, phi->args.at[edge.index]))
      return false;
  if (o->marks[edge.block->id].searched != s->string)
    VEC_PUSH(o->arena, s->work, edge.block);
  o->marks[edge.block->id].searched = s->string;
  return true;
}

/* Whether nothing in BLOCK, from position FIRST, can see the string before its home is written.  */
static bool is_unseen_in(struct owners *o, struct search *s, const struct ssa_block *block,
                         int first) {
  for (int i = first; i <= block->values.count; i++) {
    const struct value *value = value_at(block, i);
    if (--o->steps <= 0 || uses_alias(o, s, value))
      return false;
    if (is_same_place(s->home, value)) {
      s->has_store = true;
      return true;
    }
    if (may_look_at(value, s->home->access))
      return false;
  }
  VEC_EACH(edge, block->successors)
    if (!can_follow(o, s, edge))
      return false;
  return true;
}

/* With no store, as on the way to `exit', a caller would not know that what it lent may change.  */
static bool moves_out(struct owners *o, const struct value *string, int after) {
  struct search s = {.string = string, .home = o->of[string->id].home};
  if (!is_unseen_in(o, &s, string->block, after))
    return false;
  VEC_EACH(block, s.work)
    if (!is_unseen_in(o, &s, block, 0))
      return false;
  return s.has_store;
}

/* Sealing.  */

static bool is_last_use(const struct owners *o, const struct value *string, int index) {
  use_vec uses = o->uses[string->id];
  const struct value *user = uses.at[index].user;
  return o->marks[user->block->id].live_out != string &&
         (index + 1 == uses.count || uses.at[index + 1].user->block != user->block) &&
         (index == 0 || uses.at[index - 1].user != user);
}

/* Whether use INDEX, which takes STRING, can be left as its only holder.  */
static bool hand_over(struct owners *o, const struct value *string, int index) {
  struct use use = o->uses[string->id].at[index];
  const struct value *home = o->of[string->id].home, *user = use.user;
  if (user == home)
    return true;
  if (role_as_parameter(o, string) == ROLE_READS || !is_last_use(o, string, index))
    return false;
  if (home == NULL)
    return true;
  struct ownership *taker = &o->of[user->id];
  taker->stays_home = !o->home_changes && is_concat(user) &&
                      taker->home == value_at(user->block, use.position + 1) &&
                      is_same_place(home, taker->home);
  return taker->stays_home || o->has_moved;
}

static bool is_taken_from_home(const struct owners *o, const struct value *string) {
  const struct value *home = o->of[string->id].home;
  VEC_EACH(use, o->uses[string->id])
    if (home != NULL && use.role == ROLE_TAKES && use.user != home)
      return true;
  return false;
}

static void seal_before(struct owners *o, const struct value *user, struct value *string) {
  value_vec *sealed = &o->of[user->id].sealed;
  if (sealed->count == 0 || VEC_LAST(*sealed) != string)
    VEC_PUSH(o->arena, *sealed, string);
}

/* AFTER is the position that follows STRING.  */
static void place_seals(struct owners *o, struct value *string, int after) {
  use_vec uses = o->uses[string->id];
  if (uses.count == 0)
    return;
  VEC_EACH(use, uses)
    if (use.user == o->of[string->id].home)
      after = use.position + 1;
  find_range(o, string);
  o->home_changes = o->of[string->id].home != NULL && home_may_change(o, string, after);
  o->has_moved = is_taken_from_home(o, string) && moves_out(o, string, after);
  if (o->steps <= 0 || (o->home_changes && !o->has_moved)) {
    while (value_at(string->block, after)->op == SSA_PARAMETER)
      after++;
    seal_before(o, value_at(string->block, after), string);
    return;
  }
  VEC_EACH(use, uses)
    if (use.role == ROLE_SHARES || (use.role == ROLE_TAKES && !hand_over(o, string, use_index)))
      seal_before(o, use.user, string);
}

struct ownership *find_owners(struct arena *arena, const struct ssa *ssa,
                              const struct growth *growth) {
  struct owners o = {.arena = arena,
                     .ssa = ssa,
                     .growth = growth,
                     .of = NEW_ARRAY(arena, struct ownership, ssa->value_count),
                     .uses = NEW_ARRAY(arena, use_vec, ssa->value_count),
                     .marks = NEW_ARRAY(arena, struct block_marks, ssa->blocks.count),
                     .steps = (int64_t)OWNER_STEPS * ssa->value_count};
  open_what_is_taken(&o);
  VEC_EACH(block, ssa->blocks)
    find_uses(&o, block);
  VEC_EACH(block, ssa->blocks)
    SSA_EACH(value, block)
      find_home(&o, value);
  VEC_EACH(block, ssa->blocks) {
    VEC_EACH(phi, block->phis)
      place_seals(&o, phi, 0);
    VEC_EACH(value, block->values)
      place_seals(&o, value, value_index + 1);
  }
  if (o.steps <= 0)
    optimiser_remark(ssa->optimiser, ssa->proc->at,
                     "'%s' is optimised less: it has too many strings to append to all in place",
                     ssa->proc->name);
  return o.of;
}
