/* library.c - expands the small functions of the library in line.
   A string shorter than two bytes exists only once, so its address is enough to recognise it.
   Where its code is at hand, which is what `ord' gives, that serves for the string.  */
#include "opt/passes.h"

#include "opt/bytes.h"

static struct value *string_of(const struct cursor *c, struct value *byte) {
  return ssa_add(c, SSA_CHAR, VALUE_POINTER, 1, &byte);
}

static void check(const struct cursor *c, enum check check, struct value *value,
                  struct value *limit) {
  ssa_add(c, SSA_CHECK, VALUE_INT, 2, (struct value *[]){value, limit})->check = check;
}

static struct value *size_of(const struct cursor *c, struct value *string) {
  if (string->op == SSA_SHORT)
    return flag_of(c, RELOP_NE, string->args.at[0], ssa_const(c->ssa, -1));
  return ssa_length(c, string);
}

/* Makes a branch or a select on two short strings compare their codes.  */
static void compare_codes(struct ssa *ssa, struct value *test) {
  if (is_short(test->args.at[0]) && is_short(test->args.at[1]))
    for (int i = 0; i < 2; i++)
      test->args.at[i] = code_of_short(ssa, test->args.at[i]);
}

static struct value *equality_of(const struct cursor *c, struct value *left, struct value *right) {
  struct value *equal = flag_of(c, RELOP_EQ, left, right);
  compare_codes(c->ssa, equal);
  return equal;
}

/* A number that orders any string against a short one: its first byte, then whether more follow. */
static struct value *rank_of(const struct cursor *c, struct value *string) {
  struct value *doubled = ssa_with_const(c, BINOP_MUL, ord_of(c, string), 2);
  if (is_short(string))
    return doubled;
  struct value *length = ssa_length(c, string);
  return ssa_binop(c, BINOP_PLUS, doubled, flag_of(c, RELOP_GT, length, ssa_const(c->ssa, 1)));
}

/* Only the sign of `strcmp' matters to a branch on it against zero, which is its only use.  */
static void expand_ordering(const struct cursor *c, struct value *branch) {
  struct value *call = branch->args.at[0];
  if (!is_routine_call(call, LIBRARY_STRCMP) || call->uses != 1 || call->block != c->block ||
      !is_const(branch->args.at[1], 0) || relops[branch->relop].is_unsigned ||
      !(is_short(call->args.at[0]) || is_short(call->args.at[1])))
    return;
  bool both = is_short(call->args.at[0]) && is_short(call->args.at[1]);
  for (int i = 0; i < 2; i++)
    branch->args.at[i] = both ? ord_of(c, call->args.at[i]) : rank_of(c, call->args.at[i]);
  call->removed = true;
}

/* Null if the call must stay.  */
static struct value *expand(const struct cursor *c, const struct value *call) {
  struct value *const *args = call->args.at;
  if (is_routine_call(call, LIBRARY_SIZE))
    return size_of(c, args[0]);
  if (is_routine_call(call, LIBRARY_ORD))
    return ord_of(c, args[0]);
  if (is_routine_call(call, LIBRARY_NOT))
    return flag_of(c, RELOP_EQ, args[0], ssa_const(c->ssa, 0));
  if (is_routine_call(call, LIBRARY_STREQ) && (is_short(args[0]) || is_short(args[1])))
    return equality_of(c, args[0], args[1]);
  if (is_routine_call(call, LIBRARY_GETCHAR)) {
    struct value *code = call_library(c, LIBRARY_READ_CODE, 0, NULL);
    return ssa_add(c, SSA_SHORT, VALUE_POINTER, 1, &code);
  }
  if (is_routine_call(call, LIBRARY_PRINT) && is_short(args[0]))
    return call_library(c, LIBRARY_PRINT_CODE, 1,
                        (struct value *[]){code_of_short(c->ssa, args[0])});
  if (is_routine_call(call, LIBRARY_CHR)) {
    check(c, CHECK_CHR, args[0], ssa_const(c->ssa, UINT8_MAX + 1));
    return string_of(c, args[0]);
  }
  if (is_routine_call(call, LIBRARY_SUBSTRING) && is_const(args[2], 1)) {
    check(c, CHECK_BYTE, args[1], ssa_length(c, args[0]));
    return string_of(c, string_byte(c, args[0], args[1]));
  }
  return NULL;
}

static bool is_byte(const struct value *code) {
  return code->op == SSA_CONST ? code->constant >= 0
                               : code->op == SSA_LOAD && code->access->kind == ACCESS_BYTE;
}

/* For what inlining or sharing has shown of the arguments of VALUE.  */
static void refine(struct ssa *ssa, struct value *value) {
  if (value->op == SSA_SELECT || value->op == SSA_BRANCH)
    compare_codes(ssa, value);
  else if (value->op == SSA_SHORT && is_byte(value->args.at[0]))
    value->op = SSA_CHAR;
}

void inline_library(struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks) {
    struct cursor c = {.ssa = ssa, .block = block};
    value_vec values = ssa_take_values(block);
    VEC_EACH(value, values) {
      c.at = value->at;
      ssa_resolve_args(value);
      refine(ssa, value);
      struct value *expansion = value->op == SSA_CALL ? expand(&c, value) : NULL;
      if (expansion != NULL)
        ssa_replace(value, expansion);
      else
        ssa_append(&c, value);
    }
    c.at = block->end->at;
    ssa_resolve_args(block->end);
    refine(ssa, block->end);
    if (block->end->op == SSA_BRANCH)
      expand_ordering(&c, block->end);
  }
  ssa_tidy(ssa);
}
