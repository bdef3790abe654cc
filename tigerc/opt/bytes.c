/* bytes.c - steps that the passes on strings share.  */
#include "opt/bytes.h"

struct value *code_of_short(struct ssa *ssa, const struct value *string) {
  if (string->op != SSA_NAME)
    return string->args.at[0];
  return ssa_const(ssa, string->literal->length == 0 ? -1 : (uint8_t)string->literal->text[0]);
}

struct value *ord_of(const struct cursor *c, struct value *string) {
  if (is_short(string))
    return code_of_short(c->ssa, string);
  struct value *zero = ssa_const(c->ssa, 0);
  struct value *length = ssa_length(c, string);
  struct value *first = string_byte(c, string, zero);
  return ssa_select(c, RELOP_EQ, length, zero, ssa_const(c->ssa, -1), first);
}

static struct value *visit(expander *expand, void *data, struct cursor *c, struct value *value) {
  c->at = value->at;
  ssa_resolve_args(value);
  return expand(data, c, value);
}

void expand_values(struct ssa *ssa, expander *expand, void *data) {
  for (int i = 0, count = ssa->blocks.count; i < count; i++) {
    struct cursor c = {.ssa = ssa, .block = ssa->blocks.at[i]};
    struct ssa_block aside = {0};
    ssa_move_end(ssa, c.block, &aside);
    value_vec values = ssa_take_values(c.block);
    VEC_EACH(value, values) {
      struct value *expansion = visit(expand, data, &c, value);
      if (expansion != NULL)
        ssa_replace(value, expansion);
      else if (!value->removed)
        ssa_append(&c, value);
    }
    visit(expand, data, &c, aside.end);
    ssa_move_end(ssa, &aside, c.block);
  }
  ssa_tidy(ssa);
}
