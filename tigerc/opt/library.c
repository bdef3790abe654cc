/* library.c - expands the small functions of the library in line.
   A string shorter than two bytes exists only once, so its address is enough to recognise it.  */
#include "opt/passes.h"

static struct value *length_of(const struct cursor *c, struct value *string) {
  return ssa_load(c, c->ssa->optimiser->unit->length, string, NULL);
}

static struct value *byte_of(const struct cursor *c, struct value *string, struct value *index) {
  return ssa_load(c, c->ssa->optimiser->unit->byte, string, index);
}

static struct value *flag(const struct cursor *c, enum relop relop, struct value *left,
                          struct value *right) {
  struct value *one = ssa_const(c->ssa, 1);
  return ssa_select(c, relop, left, right, one, ssa_const(c->ssa, 0));
}

static struct value *ord_of(const struct cursor *c, struct value *string) {
  struct value *zero = ssa_const(c->ssa, 0);
  struct value *length = length_of(c, string);
  struct value *first = byte_of(c, string, zero);
  return ssa_select(c, RELOP_EQ, length, zero, ssa_const(c->ssa, -1), first);
}

static struct value *string_of(const struct cursor *c, struct value *byte) {
  return ssa_add(c, SSA_CHAR, VALUE_POINTER, 1, &byte);
}

static void check(const struct cursor *c, enum check check, struct value *value,
                  struct value *limit) {
  ssa_add(c, SSA_CHECK, VALUE_INT, 2, (struct value *[]){value, limit})->check = check;
}

static bool is_short(const struct value *string) {
  return string->op == SSA_CHAR || (string->op == SSA_NAME && string->literal->length <= 1);
}

/* A number that orders any string against a short one: its first byte, then whether more follow. */
static struct value *rank_of(const struct cursor *c, struct value *string) {
  struct value *doubled = ssa_with_const(c, BINOP_MUL, ord_of(c, string), 2);
  struct value *length = length_of(c, string);
  return ssa_binop(c, BINOP_PLUS, doubled, flag(c, RELOP_GT, length, ssa_const(c->ssa, 1)));
}

/* Only the sign of `strcmp' matters to a branch on it against zero, which is its only use.  */
static void expand_ordering(const struct cursor *c, struct value *branch) {
  struct value *call = branch->args.at[0];
  if (!is_routine_call(call, LIBRARY_STRCMP) || call->uses != 1 || call->block != c->block ||
      !is_const(branch->args.at[1], 0) || relops[branch->relop].is_unsigned ||
      !(is_short(call->args.at[0]) || is_short(call->args.at[1])))
    return;
  branch->args.at[0] = rank_of(c, call->args.at[0]);
  branch->args.at[1] = rank_of(c, call->args.at[1]);
  call->removed = true;
}

/* Null if the call must stay.  */
static struct value *expand(const struct cursor *c, const struct value *call) {
  struct value *const *args = call->args.at;
  if (is_routine_call(call, LIBRARY_SIZE))
    return length_of(c, args[0]);
  if (is_routine_call(call, LIBRARY_ORD))
    return ord_of(c, args[0]);
  if (is_routine_call(call, LIBRARY_NOT))
    return flag(c, RELOP_EQ, args[0], ssa_const(c->ssa, 0));
  if (is_routine_call(call, LIBRARY_STREQ) && (is_short(args[0]) || is_short(args[1])))
    return flag(c, RELOP_EQ, args[0], args[1]);
  if (is_routine_call(call, LIBRARY_CHR)) {
    check(c, CHECK_CHR, args[0], ssa_const(c->ssa, UINT8_MAX + 1));
    return string_of(c, args[0]);
  }
  if (is_routine_call(call, LIBRARY_SUBSTRING) && is_const(args[2], 1)) {
    check(c, CHECK_BYTE, args[1], length_of(c, args[0]));
    return string_of(c, byte_of(c, args[0], args[1]));
  }
  return NULL;
}

void inline_library(struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks) {
    struct cursor c = {.ssa = ssa, .block = block};
    value_vec values = ssa_take_values(block);
    VEC_EACH(value, values) {
      c.at = value->at;
      ssa_resolve_args(value);
      struct value *expansion = value->op == SSA_CALL ? expand(&c, value) : NULL;
      if (expansion != NULL)
        ssa_replace(value, expansion);
      else
        ssa_append(&c, value);
    }
    c.at = block->end->at;
    if (block->end->op == SSA_BRANCH)
      expand_ordering(&c, block->end);
  }
  ssa_tidy(ssa);
}
