/* keywords.c - tests strings for equality in line, where that happens often.

   Most strings that differ do so in their heads: the length and the first byte, as one number.  So
   w = "then" becomes

     head(w) = head("then") & w[1] = "h" & w[2] = "e" & w[3] = "n"

   and a row of such tests computes head(w) once.  Other strings with equal heads go to `streq'.  */
#include "opt/passes.h"

#include "opt/bytes.h"
#include "opt/frequency.h"

static bool is_keyword(const struct value *string) {
  return string->op == SSA_NAME && string->literal->length <= LONGEST_KEYWORD;
}

static struct value *head_of(const struct cursor *c, struct value *string) {
  struct value *high = ssa_with_const(c, BINOP_MUL, ssa_length(c, string), UINT8_MAX + 1);
  return ssa_binop(c, BINOP_PLUS, high, string_byte(c, string, ssa_const(c->ssa, 0)));
}

static void finish(const struct cursor *c, struct value *result, struct value *outcome) {
  ssa_jump(c, result->block);
  VEC_PUSH(&c->ssa->arena, result->args, outcome);
}

/* Goes on only if LEFT equals RIGHT; otherwise the phi RESULT is 0.  */
static void require(struct cursor *c, struct value *result, struct value *left,
                    struct value *right) {
  struct ssa_block *same = ssa_new_block(c->ssa), *different = ssa_new_block(c->ssa);
  ssa_branch(c, RELOP_EQ, left, right, same, different);
  finish(&(struct cursor){c->ssa, different, c->at}, result, ssa_const(c->ssa, 0));
  c->block = same;
}

/* Whether no other keyword among CALLS has the head of WORD.  */
static bool has_own_head(const value_vec *calls, const struct symbol *word) {
  int count = 0;
  VEC_EACH(call, *calls)
    VEC_EACH(arg, call->args)
      count += arg->op == SSA_NAME && arg->literal->length == word->length &&
               arg->literal->text[0] == word->text[0];
  return count == 1;
}

/* A string with the right head is expected to be the keyword, so that tests of heads stay together.
   Not if another keyword has that head too: its code would seem never to run.  */
static void require_rest(struct cursor *c, const value_vec *calls, struct value *result,
                         struct value *string, const struct symbol *word) {
  bool expected = has_own_head(calls, word);
  for (int i = 1; i < word->length; i++) {
    struct ssa_block *test = c->block;
    struct value *byte = string_byte(c, string, ssa_const(c->ssa, i));
    require(c, result, byte, ssa_const(c->ssa, (uint8_t)word->text[i]));
    if (expected)
      expect_true(test);
  }
}

static struct value *compare(struct cursor *c, const value_vec *calls, struct value *string,
                             struct value *other) {
  struct cursor after = {c->ssa, ssa_new_block(c->ssa), c->at};
  struct value *result = ssa_add(&after, SSA_PHI, VALUE_INT, 0, NULL);
  struct value *head = head_of(c, string);
  require(c, result, head, head_of(c, other));
  if (is_keyword(other)) {
    require_rest(c, calls, result, string, other->literal);
    finish(c, result, ssa_const(c->ssa, 1));
  } else {
    finish(c, result, call_library(c, LIBRARY_STREQ, 2, (struct value *[]){string, other}));
  }
  *c = after;
  return result;
}

struct chosen {
  value_vec calls; /* In the order of the code.  */
  int done;
};

static struct value *expand(void *data, struct cursor *c, struct value *value) {
  struct chosen *chosen = data;
  if (chosen->done == chosen->calls.count || value != chosen->calls.at[chosen->done])
    return NULL;
  chosen->done++;
  struct value *a = value->args.at[0], *b = value->args.at[1];
  return is_keyword(a) ? compare(c, &chosen->calls, b, a) : compare(c, &chosen->calls, a, b);
}

void compare_in_line(struct ssa *ssa) {
  struct chosen chosen = {0};
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (is_routine_call(value, LIBRARY_STREQ) && is_hot(ssa, block) &&
          chosen.calls.count < MOST_KEYWORDS)
        VEC_PUSH(&ssa->analysis, chosen.calls, value);
  if (chosen.calls.count > 0)
    expand_values(ssa, expand, &chosen);
}
