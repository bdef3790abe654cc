/* slices.c - a substring that is only looked at is not made: its users read the bytes where they
   lie.  Its range is tested where the call stood, and the call is left to report a bad one.

   That keeps the whole string alive up to the last use.  So, for the rule of space, nothing may
   collect on the way there.  */
#include "opt/passes.h"

#include "opt/bytes.h"
#include "opt/frequency.h"

/* The point in BLOCK before its value INDEX.  */
struct point {
  const struct ssa_block *block;
  int index;
};

struct candidate {
  struct value *call;
  VEC(struct point) uses; /* Only those that need no string.  */
  bool unmade;
};

struct slicer {
  struct arena arena;
  int count;
  struct candidate **of; /* By value id, below COUNT.  */
  VEC(struct candidate *) candidates;
  const struct candidate **seen; /* By block id: the last for which it was walked from its end.  */
};

static struct candidate *candidate_of(const struct slicer *s, const struct value *value) {
  return value->id < s->count ? s->of[value->id] : NULL;
}

static bool is_unmade(const struct slicer *s, const struct value *value) {
  return candidate_of(s, value) != NULL && candidate_of(s, value)->unmade;
}

/* Choosing.  */

static bool is_test(const struct value *value) {
  return value->op == SSA_BRANCH || value->op == SSA_SELECT;
}

static bool is_comparison(const struct value *call) {
  return is_routine_call(call, LIBRARY_STREQ) || is_routine_call(call, LIBRARY_STRCMP);
}

static bool is_printing(const struct value *call) {
  return is_routine_call(call, LIBRARY_PRINT) || is_routine_call(call, LIBRARY_PRINTLN);
}

static bool only_looks(const struct value *user, int arg) {
  if (is_test(user))
    return arg < 2 && is_short(user->args.at[1 - arg]);
  return user->op == SSA_LOAD || is_comparison(user) || is_printing(user);
}

static void find_uses(struct slicer *s, const struct ssa_block *block) {
  SSA_EACH(user, block)
    for (int i = 0; i < user->args.count; i++) {
      struct candidate *used = candidate_of(s, user->args.at[i]);
      if (used != NULL && only_looks(user, i))
        VEC_PUSH(&s->arena, used->uses, (struct point){block, user_index - block->phis.count});
    }
}

/* Walks back from each use to the call.  */
static bool may_outlive_collection(struct slicer *s, struct candidate *candidate) {
  int steps = 0;
  VEC_EACH(point, candidate->uses) {
    struct value *const *values = point.block->values.at;
    int i = point.index - 1;
    for (; i >= 0 && values[i] != candidate->call; i--)
      if (++steps > SLICE_STEPS || (may_collect(values[i]) && !is_unmade(s, values[i])))
        return true;
    if (i >= 0)
      continue;
    VEC_EACH(edge, point.block->predecessors) {
      if (++steps > SLICE_STEPS)
        return true;
      if (s->seen[edge.block->id] != candidate)
        VEC_PUSH(&s->arena, candidate->uses, (struct point){edge.block, edge.block->values.count});
      s->seen[edge.block->id] = candidate;
    }
  }
  return false;
}

/* The last goes first, since one that is not made does not collect.  Says whether it chose any.  */
static bool choose(struct slicer *s, const struct ssa *ssa) {
  s->count = ssa->value_count;
  s->of = NEW_ARRAY(&s->arena, struct candidate *, s->count);
  s->seen = NEW_ARRAY(&s->arena, const struct candidate *, ssa->blocks.count);
  VEC_EACH(candidate, s->candidates)
    s->of[candidate->call->id] = candidate;
  VEC_EACH(block, ssa->blocks)
    find_uses(s, block);
  bool any = false;
  for (int i = s->candidates.count - 1; i >= 0; i--) {
    struct candidate *candidate = s->candidates.at[i];
    candidate->unmade =
        candidate->uses.count == candidate->call->uses && !may_outlive_collection(s, candidate);
    any |= candidate->unmade;
  }
  return any;
}

/* Rewriting.  */

struct slice {
  struct value *string, *first, *length;
};

static struct slice slice_of(const struct slicer *s, const struct cursor *c, struct value *string) {
  if (is_unmade(s, string))
    return (struct slice){string->args.at[0], string->args.at[1], string->args.at[2]};
  return (struct slice){string, ssa_const(c->ssa, 0), ssa_length(c, string)};
}

static void require_at_most(struct cursor *c, struct value *value, struct value *limit,
                            struct ssa_block *otherwise) {
  struct ssa_block *next = ssa_new_block(c->ssa);
  ssa_branch(c, RELOP_ULE, value, limit, next, otherwise);
  expect_true(c->block);
  c->block = next;
}

static void test_range(struct cursor *c, struct value *call) {
  struct value *const *args = call->args.at;
  struct cursor failure = {c->ssa, ssa_new_block(c->ssa), c->at};
  call_library(&failure, LIBRARY_SUBSTRING, call->args.count, args);
  ssa_add(&failure, SSA_UNREACHABLE, VALUE_INT, 0, NULL);
  struct value *length = ssa_length(c, args[0]);
  require_at_most(c, args[1], length, failure.block);
  require_at_most(c, args[2], ssa_binop(c, BINOP_MINUS, length, args[1]), failure.block);
  call->removed = true;
}

/* An empty slice has a first byte, as the empty string does, but may lie at the very end.  */
static struct value *first_byte(const struct cursor *c, struct slice slice, int64_t if_empty) {
  struct value *zero = ssa_const(c->ssa, 0);
  struct value *index = ssa_select(c, RELOP_EQ, slice.length, zero, zero, slice.first);
  struct value *byte = string_byte(c, slice.string, index);
  return ssa_select(c, RELOP_EQ, slice.length, zero, ssa_const(c->ssa, if_empty), byte);
}

static struct value *load_from(const struct cursor *c, struct slice slice,
                               const struct value *load) {
  if (load->access->kind == ACCESS_LENGTH)
    return slice.length;
  if (is_const(load->args.at[1], 0))
    return first_byte(c, slice, 0);
  return string_byte(c, slice.string, ssa_binop(c, BINOP_PLUS, slice.first, load->args.at[1]));
}

/* Of a TEST whose argument ARG is SLICE, and whose other is short.  */
static void compare_with_short(const struct cursor *c, struct slice slice, struct value *test,
                               int arg) {
  struct value *code = first_byte(c, slice, -1), *one = ssa_const(c->ssa, 1);
  struct value *no_code = ssa_const(c->ssa, UINT8_MAX + 1);
  test->args.at[arg] = ssa_select(c, RELOP_GT, slice.length, one, no_code, code);
  test->args.at[1 - arg] = code_of_short(c->ssa, test->args.at[1 - arg]);
}

static struct value *compare(const struct slicer *s, const struct cursor *c,
                             const struct value *call) {
  struct slice a = slice_of(s, c, call->args.at[0]), b = slice_of(s, c, call->args.at[1]);
  struct value *zero = ssa_const(c->ssa, 0);
  struct value *common = ssa_select(c, RELOP_LT, a.length, b.length, a.length, b.length);
  struct value *order =
      call_library(c, LIBRARY_COMPARE_SLICES, 5,
                   (struct value *[]){a.string, a.first, b.string, b.first, common});
  struct value *longer = ssa_binop(c, BINOP_MINUS, a.length, b.length);
  order = ssa_select(c, RELOP_EQ, order, zero, longer, order);
  if (is_routine_call(call, LIBRARY_STREQ))
    return flag_of(c, RELOP_EQ, order, zero);
  struct value *above = flag_of(c, RELOP_GT, order, zero);
  return ssa_binop(c, BINOP_MINUS, above, flag_of(c, RELOP_LT, order, zero));
}

static struct value *print(const struct cursor *c, struct slice slice, const struct value *call) {
  struct value *made = call_library(c, LIBRARY_PRINT_SLICE, 3,
                                    (struct value *[]){slice.string, slice.first, slice.length});
  if (is_routine_call(call, LIBRARY_PRINTLN))
    call_library(c, LIBRARY_PRINT_CODE, 1, (struct value *[]){ssa_const(c->ssa, '\n')});
  return made;
}

static struct value *expand(void *data, struct cursor *c, struct value *value) {
  const struct slicer *s = data;
  if (is_unmade(s, value))
    test_range(c, value);
  for (int i = 0; i < value->args.count; i++) {
    if (!is_unmade(s, value->args.at[i]))
      continue;
    struct slice slice = slice_of(s, c, value->args.at[i]);
    if (value->op == SSA_LOAD)
      return load_from(c, slice, value);
    if (value->op == SSA_CALL)
      return is_comparison(value) ? compare(s, c, value) : print(c, slice, value);
    compare_with_short(c, slice, value, i);
  }
  return NULL;
}

void leave_slices_unmade(struct ssa *ssa) {
  struct slicer s = {0};
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (is_routine_call(value, LIBRARY_SUBSTRING)) {
        VEC_PUSH(&s.arena, s.candidates, NEW(&s.arena, struct candidate));
        VEC_LAST(s.candidates)->call = value;
      }
  if (s.candidates.count > 0 && choose(&s, ssa))
    expand_values(ssa, expand, &s);
  arena_free(&s.arena);
}
