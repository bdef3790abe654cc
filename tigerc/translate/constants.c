/* constants.c - finds the variables that never change from a value known at compile time.

   The optimiser sees one function at a time, so in

     var side := 8  var cells := side * side  var board := row[cells] of 0

   it could not tell a nested function that CELLS is 64, or that BOARD has that length.  */
#include "translate/constants.h"

static bool evaluate(const struct lowering *l, const struct exp *e, struct constant *value);

static bool is_arithmetic(enum oper oper, enum binop *binop) {
  static const struct {
    enum oper oper;
    enum binop binop;
  } table[] = {{OPER_PLUS, BINOP_PLUS},
               {OPER_MINUS, BINOP_MINUS},
               {OPER_TIMES, BINOP_MUL},
               {OPER_DIVIDE, BINOP_DIV}};
  for (int i = 0; i < COUNT_OF(table); i++)
    if (table[i].oper == oper) {
      *binop = table[i].binop;
      return true;
    }
  return false;
}

static bool evaluate_op(const struct lowering *l, const struct exp *e, struct constant *value) {
  enum binop binop;
  if (!is_arithmetic(e->op.oper, &binop))
    return false;
  struct constant left = {0}, right = {0};
  if (!evaluate(l, e->op.left, &left) || !evaluate(l, e->op.right, &right) ||
      (binops[binop].divides && right.integer == 0))
    return false;
  value->integer = binop_apply(binop, left.integer, right.integer);
  return true;
}

/* Says whether E is arithmetic on literals and constants.  *VALUE starts as zeros.  */
static bool evaluate(const struct lowering *l, const struct exp *e, struct constant *value) {
  if (e->kind == EXP_INT) {
    value->integer = e->integer;
  } else if (e->kind == EXP_STRING) {
    value->string = e->string;
  } else if (e->kind == EXP_VARIABLE && placement_of(l, e->var.variable)->place == PLACE_CONSTANT) {
    *value = placement_of(l, e->var.variable)->constant;
  } else if (e->kind == EXP_NEGATE && evaluate(l, e->negated, value)) {
    value->integer = binop_apply(BINOP_MINUS, 0, value->integer);
  } else if (e->kind == EXP_SEQ) {
    return e->seq.count == 1 && evaluate(l, e->seq.at[0], value);
  } else if (e->kind == EXP_OP) {
    return evaluate_op(l, e, value);
  } else {
    return e->kind == EXP_NIL;
  }
  return true;
}

/* Whether SIZE has the same value, and can be reached, wherever an array made from it can.  */
static bool is_lasting(const struct lowering *l, const struct exp *size) {
  if (size->kind != EXP_VARIABLE)
    return size->kind == EXP_INT;
  const struct variable *variable = size->var.variable;
  return !variable->assigned &&
         (variable->escapes || placement_of(l, variable)->place == PLACE_CONSTANT);
}

static void note_declaration(struct lowering *l, const struct variable *variable,
                             const struct exp *initial) {
  struct placement *placement = placement_of(l, variable);
  if (variable->assigned)
    return;
  if (evaluate(l, initial, &placement->constant))
    placement->place = PLACE_CONSTANT;
  else if (initial->kind == EXP_ARRAY && is_lasting(l, initial->array.size))
    placement->length = initial->array.size;
}

/* An initial value names only variables that are declared before it, in its `let' or around.  */
static void visit(void *data, struct exp *e) {
  if (e->kind == EXP_LET)
    VEC_EACH(dec, e->let.decs)
      if (dec.kind == DEC_VARIABLE)
        note_declaration(data, dec.var.variable, dec.var.initial);
  exp_each_child(e, visit, data);
}

void find_constants(struct lowering *l) {
  visit(l, l->program->main->body);
}
