/* absyn.c - walking the abstract syntax.  */
#include "front/extensions.h"

const char *oper_text(enum oper oper) {
  static const char *const texts[] = {
      [OPER_PLUS] = "+", [OPER_MINUS] = "-", [OPER_TIMES] = "*", [OPER_DIVIDE] = "/",
      [OPER_EQ] = "=",   [OPER_NE] = "<>",   [OPER_LT] = "<",    [OPER_LE] = "<=",
      [OPER_GT] = ">",   [OPER_GE] = ">=",   [OPER_AND] = "&",   [OPER_OR] = "|",
  };
  return texts[oper];
}

static void visit_bodies(function_vec functions, exp_visitor *visit, void *data) {
  VEC_EACH(function, functions)
    if (function->body != NULL)
      visit(data, function->body);
}

static void visit_declared(const struct dec *dec, exp_visitor *visit, void *data) {
  switch (dec->kind) {
  case DEC_VARIABLE: visit(data, dec->var.initial); break;
  case DEC_FUNCTIONS: visit_bodies(dec->functions, visit, data); break;
  case DEC_IMPORT: break;
  case DEC_TYPES:
    VEC_EACH(type, dec->types)
      visit_bodies(type->members, visit, data);
    break;
  }
}

void exp_each_child(const struct exp *exp, exp_visitor *visit, void *data) {
  switch (exp->kind) {
  case EXP_ERROR:
  case EXP_NIL:
  case EXP_INT:
  case EXP_STRING:
  case EXP_VARIABLE:
  case EXP_BREAK: break;
  case EXP_FIELD: visit(data, exp->field.record); break;
  case EXP_SUBSCRIPT:
    visit(data, exp->subscript.array);
    visit(data, exp->subscript.index);
    break;
  case EXP_CALL:
    VEC_EACH(argument, exp->call.arguments)
      visit(data, argument);
    break;
  case EXP_NEGATE: visit(data, exp->negated); break;
  case EXP_OP:
    visit(data, exp->op.left);
    visit(data, exp->op.right);
    break;
  case EXP_RECORD:
    for (int i = 0; i < exp->record.fields.count; i++)
      visit(data, exp->record.fields.at[i].value);
    break;
  case EXP_ARRAY:
    visit(data, exp->array.size);
    visit(data, exp->array.initial);
    break;
  case EXP_SEQ:
    VEC_EACH(item, exp->seq)
      visit(data, item);
    break;
  case EXP_ASSIGN:
    visit(data, exp->assign.target);
    visit(data, exp->assign.value);
    break;
  case EXP_IF:
    visit(data, exp->branch.test);
    visit(data, exp->branch.then);
    if (exp->branch.otherwise != NULL)
      visit(data, exp->branch.otherwise);
    break;
  case EXP_WHILE:
    visit(data, exp->while_loop.test);
    visit(data, exp->while_loop.body);
    break;
  case EXP_FOR:
    visit(data, exp->for_loop.low);
    visit(data, exp->for_loop.high);
    visit(data, exp->for_loop.body);
    break;
  case EXP_LET:
    for (int i = 0; i < exp->let.decs.count; i++)
      visit_declared(&exp->let.decs.at[i], visit, data);
    visit(data, exp->let.body);
    break;
  case EXP_EXTENSION:
    if (exp->extension->subject != NULL)
      visit(data, exp->extension->subject);
    VEC_EACH(argument, exp->extension->arguments)
      visit(data, argument);
    break;
  }
}

void exp_each_operand(const struct exp *exp, exp_visitor *visit, void *data) {
  if (exp->kind != EXP_LET) {
    exp_each_child(exp, visit, data);
    return;
  }
  for (int i = 0; i < exp->let.decs.count; i++)
    if (exp->let.decs.at[i].kind == DEC_VARIABLE)
      visit(data, exp->let.decs.at[i].var.initial);
  visit(data, exp->let.body);
}

void exp_mark_lasting(const struct exp *body, bool *is_lasting) {
  if (body->kind == EXP_LET) {
    VEC_EACH(dec, body->let.decs)
      if (dec.kind == DEC_VARIABLE)
        is_lasting[dec.var.variable->id] = true;
    exp_mark_lasting(body->let.body, is_lasting);
  } else if (body->kind == EXP_SEQ && body->seq.count > 0) {
    exp_mark_lasting(VEC_LAST(body->seq), is_lasting);
  } else if (body->kind == EXP_IF) {
    exp_mark_lasting(body->branch.then, is_lasting);
    if (body->branch.otherwise != NULL)
      exp_mark_lasting(body->branch.otherwise, is_lasting);
  }
}
