/* translate.c - from abstract syntax to trees (Appel, chapter 7).

   Nodes and labels are made one statement at a time, never in two arguments of one call: C leaves
   that order open, and the output must be the same on every host.  */
#include "translate/translate.h"

#include "front/extensions.h"
#include "translate/counting.h"
#include "translate/foreign.h"
#include "translate/forms.h"
#include "translate/outline.h"
#include "translate/scope.h"

/* Where a `break' goes.  */
struct loop_exit {
  int label;
  int breaks;       /* So far.  */
  stm_vec releases; /* End the scopes that those may have left.  */
};

/* The state for one function.  */
struct translator {
  struct tree_builder b;
  struct lowering *l;
  struct outline *outline;
  struct loop_exit exit;   /* Of the innermost loop.  */
  struct tree_stm *body;   /* If the function has no result.  */
  struct tree_exp *result; /* If it has.  */
};

static struct form translate_exp(struct translator *t, const struct exp *e);

static struct tree_exp *value_of(struct translator *t, const struct exp *e) {
  return un_ex(&t->b, translate_exp(t, e));
}

static struct tree_stm *effect_of(struct translator *t, const struct exp *e) {
  return un_nx(&t->b, translate_exp(t, e));
}

static bool is_logical(const struct exp *e) {
  return e->kind == EXP_OP && (e->op.oper == OPER_AND || e->op.oper == OPER_OR);
}

/* Where only its truth matters, `a & b' needs no value from B.  */
static struct cx *test_of(struct translator *t, const struct exp *e) {
  if (!is_logical(e))
    return counted_test(t->l, &t->b, e, translate_exp(t, e));
  struct cx *left = test_of(t, e->op.left);
  struct cx *right = test_of(t, e->op.right);
  struct form both = form_cx((e->op.oper == OPER_AND ? cx_and : cx_or)(&t->b, left, right));
  outline_add(t->outline, e, &both);
  return both.cx;
}

static void add(struct translator *t, stm_vec *stms, struct tree_stm *stm) {
  VEC_PUSH(t->b.arena, *stms, stm);
}

static struct tree_stm *seq_of(struct translator *t, stm_vec stms) {
  return tree_seq(&t->b, stms.count, stms.at);
}

static struct tree_exp *after(struct translator *t, stm_vec stms, struct tree_exp *value) {
  return tree_eseq(&t->b, seq_of(t, stms), value);
}

static struct tree_exp *new_temp(struct translator *t, enum value_kind kind) {
  return tree_temp(&t->b, tree_new_temp(&t->b, kind));
}

/* VALUE in a form that can be used twice.  A variable's own temporary will do, unless what comes
   between MAY_ASSIGN to it.  */
static struct tree_exp *hold(struct translator *t, stm_vec *stms, struct tree_exp *value,
                             bool may_assign) {
  if (value->kind == TREE_CONST || (value->kind == TREE_TEMP && !may_assign))
    return value;
  struct tree_exp *copy = new_temp(t, value->value);
  add(t, stms, tree_move(&t->b, copy, value));
  return copy;
}

/* Records, arrays and assignment.  */

/* The MEM of a field or an element, good once STMS have found and checked it.  */
static struct tree_exp *checked_place(struct translator *t, const struct exp *e, stm_vec *stms,
                                      bool may_assign) {
  struct tree_builder *b = &t->b;
  struct position outer = b->at;
  struct tree_exp *place;
  b->at = e->point.at;
  if (e->kind == EXP_FIELD) {
    struct tree_exp *record = hold(t, stms, value_of(t, e->field.record), may_assign);
    if (!e->field.is_sure)
      add(t, stms, tree_check(b, CHECK_NIL, record, NULL));
    place =
        tree_mem(b, layout_of(t->l, e->field.record->type)->members[e->field.index], record, NULL);
  } else {
    const struct exp *source = e->subscript.array;
    struct tree_exp *array = value_of(t, source);
    struct tree_exp *index = value_of(t, e->subscript.index);
    array = hold(t, stms, array, may_assign || index->has_effects);
    index = hold(t, stms, index, may_assign);
    add(t, stms, tree_check(b, CHECK_INDEX, index, scope_length(t->l, b, array, source)));
    place = tree_mem(b, layout_of(t->l, source->type)->members[0], array, index);
  }
  b->at = outer;
  return place;
}

static struct form translate_member(struct translator *t, const struct exp *e) {
  stm_vec stms = {0};
  struct tree_exp *place = checked_place(t, e, &stms, false);
  return form_ex(after(t, stms, place));
}

static struct form translate_assign(struct translator *t, const struct exp *e) {
  const struct exp *target = e->assign.target;
  struct tree_exp *value = value_of(t, e->assign.value);
  stm_vec stms = {0};
  struct tree_exp *place = target->kind == EXP_VARIABLE
                               ? scope_variable(t->l, &t->b, target->var.variable)
                               : checked_place(t, target, &stms, value->has_effects);
  add(t, &stms, tree_move(&t->b, place, value));
  return form_nx(seq_of(t, stms));
}

static struct form translate_record(struct translator *t, const struct exp *e) {
  int count = e->record.fields.count;
  struct tree_exp **fields = NEW_ARRAY(t->b.arena, struct tree_exp *, count);
  for (int i = 0; i < count; i++)
    fields[i] = value_of(t, e->record.fields.at[i].value);
  calls_of(&t->l->unit->calls, t->b.proc)->collects = true;
  return form_ex(tree_alloc(&t->b, layout_of(t->l, e->type), fields));
}

/* Calls.  */

static struct tree_exp *call(struct translator *t, const struct callee *callee, int count,
                             struct tree_exp *const *arguments) {
  callgraph_add_call(&t->l->unit->calls, t->b.proc, callee);
  return tree_call(&t->b, callee, count, arguments);
}

static struct tree_exp *call_routine(struct translator *t, enum library_id id,
                                     struct tree_exp *first, struct tree_exp *second) {
  return call(t, &t->l->unit->routines[id], 2, (struct tree_exp *[]){first, second});
}

static struct form translate_array(struct translator *t, const struct exp *e) {
  struct tree_exp *size = value_of(t, e->array.size);
  struct tree_exp *initial = value_of(t, e->array.initial);
  enum library_id id =
      type_is_pointer(e->type->element) ? LIBRARY_NEW_POINTER_ARRAY : LIBRARY_NEW_INT_ARRAY;
  return form_ex(call_routine(t, id, size, initial));
}

static struct form translate_call(struct translator *t, const struct exp *e) {
  struct tree_builder *b = &t->b;
  const struct function *function = e->call.function;
  const struct library_routine *routine = function->routine;
  tree_exp_vec arguments = scope_arguments(t->l, b, function);
  VEC_EACH(argument, e->call.arguments)
    VEC_PUSH(b->arena, arguments, value_of(t, argument));
  const struct callee *callee = routine != NULL ? &t->l->unit->routines[library_id(routine)]
                                : function->body != NULL ? proc_of(t->l, function)->callee
                                                         : foreign_callee(t->l, function);
  struct tree_exp *result = call(t, callee, arguments.count, arguments.at);
  if (e->type->kind != TYPE_VOID)
    return form_ex(result);
  struct tree_stm *stm = tree_stm(b, TREE_EXP, result, NULL);
  if (routine != NULL && (routine->flags & LIBRARY_NO_RETURN) != 0)
    stm = TREE_SEQ_OF(b, stm, tree_stm(b, TREE_UNREACHABLE, NULL, NULL));
  return form_nx(stm);
}

/* Operators.  */

static struct tree_exp *division(struct translator *t, struct tree_exp *left,
                                 struct tree_exp *right) {
  if (right->kind == TREE_CONST && right->constant != 0)
    return tree_binop(&t->b, BINOP_DIV, left, right);
  stm_vec stms = {0};
  left = hold(t, &stms, left, right->has_effects);
  right = hold(t, &stms, right, false);
  add(t, &stms, tree_check(&t->b, CHECK_DIVISOR, right, NULL));
  return after(t, stms, tree_binop(&t->b, BINOP_DIV, left, right));
}

static struct form comparison(struct translator *t, const struct exp *e, enum relop relop,
                              struct tree_exp *left, struct tree_exp *right) {
  if (e->op.left->type->kind == TYPE_STRING) {
    bool equality = relop == RELOP_EQ || relop == RELOP_NE;
    left = call_routine(t, equality ? LIBRARY_STREQ : LIBRARY_STRCMP, left, right);
    right = tree_const(&t->b, 0);
    relop = equality ? relop_negate(relop) : relop;
  }
  struct cx *cx = cx_compare(&t->b, relop, left, right);
  cx->stm = counted_cjump(t->l, &t->b, e, 0, cx->stm);
  return form_cx(cx);
}

static struct form translate_logical(struct translator *t, const struct exp *e) {
  struct tree_builder *b = &t->b;
  bool is_and = e->op.oper == OPER_AND;
  struct cx *left = test_of(t, e->op.left);
  struct form right = translate_exp(t, e->op.right);
  if (right.kind == FORM_CX)
    return form_cx(is_and ? cx_and(b, left, right.cx) : cx_or(b, left, right.cx));
  struct tree_exp *result = new_temp(t, VALUE_INT);
  stm_vec stms = {0};
  add(t, &stms, tree_move(b, result, tree_const(b, is_and ? 0 : 1)));
  add(t, &stms, left->stm);
  add(t, &stms, patch_here(b, is_and ? left->trues : left->falses));
  add(t, &stms, tree_move(b, result, un_ex(b, right)));
  add(t, &stms, patch_here(b, is_and ? left->falses : left->trues));
  return form_ex(after(t, stms, result));
}

static struct form translate_op(struct translator *t, const struct exp *e) {
  if (is_logical(e))
    return translate_logical(t, e);
  struct tree_exp *left = value_of(t, e->op.left);
  struct tree_exp *right = value_of(t, e->op.right);
  switch (e->op.oper) {
  case OPER_PLUS: return form_ex(tree_binop(&t->b, BINOP_PLUS, left, right));
  case OPER_MINUS: return form_ex(tree_binop(&t->b, BINOP_MINUS, left, right));
  case OPER_TIMES: return form_ex(tree_binop(&t->b, BINOP_MUL, left, right));
  case OPER_DIVIDE: return form_ex(division(t, left, right));
  case OPER_EQ: return comparison(t, e, RELOP_EQ, left, right);
  case OPER_NE: return comparison(t, e, RELOP_NE, left, right);
  case OPER_LT: return comparison(t, e, RELOP_LT, left, right);
  case OPER_LE: return comparison(t, e, RELOP_LE, left, right);
  case OPER_GT: return comparison(t, e, RELOP_GT, left, right);
  case OPER_GE: return comparison(t, e, RELOP_GE, left, right);
  case OPER_AND:
  case OPER_OR: break;
  }
  internal_error("translate_op: unknown operator %d", (int)e->op.oper);
}

static struct form translate_negate(struct translator *t, const struct exp *e) {
  struct tree_exp *operand = value_of(t, e->negated);
  if (operand->kind == TREE_CONST)
    return form_ex(tree_const(&t->b, binop_apply(BINOP_MINUS, 0, operand->constant)));
  return form_ex(tree_binop(&t->b, BINOP_MINUS, tree_const(&t->b, 0), operand));
}

/* Control.  */

static struct tree_stm *arm(struct translator *t, const struct exp *e, struct tree_exp *result) {
  if (result == NULL)
    return effect_of(t, e);
  struct tree_stm *move = tree_move(&t->b, result, value_of(t, e));
  move->at = move->operands[1]->at;
  return move;
}

/* All the arms of an `else if' chain share one result and one end.  */
static struct form translate_if(struct translator *t, const struct exp *e) {
  struct tree_builder *b = &t->b;
  struct tree_exp *result = e->type->kind == TYPE_VOID ? NULL : new_temp(t, value_kind_of(e->type));
  stm_vec stms = {0};
  int end = -1;
  for (; e != NULL && e->kind == EXP_IF; e = e->branch.otherwise) {
    b->at = e->point.at;
    struct cx *test = test_of(t, e->branch.test);
    add(t, &stms, test->stm);
    add(t, &stms, patch_here(b, test->trues));
    add(t, &stms, arm(t, e->branch.then, result));
    struct tree_stm *otherwise = patch_here(b, test->falses);
    if (e->branch.otherwise != NULL) {
      end = end < 0 ? tree_new_label(b) : end;
      b->at = (struct position){0}; /* Or a debugger would step back to the `if'.  */
      add(t, &stms, tree_jump(b, end));
      b->at = e->point.at;
    }
    add(t, &stms, otherwise);
  }
  if (e != NULL)
    add(t, &stms, arm(t, e, result));
  if (end >= 0)
    add(t, &stms, tree_label(b, end));
  return result == NULL ? form_nx(seq_of(t, stms)) : form_ex(after(t, stms, result));
}

/* *END is the LABEL after the loop, and gets what a `break' leaves to be done there.  */
static struct tree_stm *loop_body(struct translator *t, const struct exp *body,
                                  struct tree_stm **end) {
  struct loop_exit outer = t->exit;
  t->exit = (struct loop_exit){.label = (*end)->label};
  struct tree_stm *stm = effect_of(t, body);
  if (t->exit.releases.count > 0)
    *end = TREE_SEQ_OF(&t->b, *end, seq_of(t, t->exit.releases));
  t->exit = outer;
  return stm;
}

static struct form translate_while(struct translator *t, const struct exp *e) {
  struct tree_builder *b = &t->b;
  int again = tree_new_label(b);
  struct cx *test = test_of(t, e->while_loop.test);
  struct tree_stm *start = patch_here(b, test->trues);
  struct tree_stm *done = patch_here(b, test->falses);
  struct tree_stm *body = loop_body(t, e->while_loop.body, &done);
  return form_nx(
      TREE_SEQ_OF(b, tree_label(b, again), test->stm, start, body, tree_jump(b, again), done));
}

/* The test comes before the increment, which could otherwise wrap past the largest integer.  */
static struct form translate_for(struct translator *t, const struct exp *e) {
  struct tree_builder *b = &t->b;
  const struct variable *variable = e->for_loop.variable;
  stm_vec stms = {0};
  add(t, &stms, scope_declare(t->l, b, variable, value_of(t, e->for_loop.low)));
  struct tree_exp *limit = hold(t, &stms, value_of(t, e->for_loop.high), true);
  struct tree_exp *i = scope_variable(t->l, b, variable);
  int start = tree_new_label(b), step = tree_new_label(b), done = tree_new_label(b);
  struct tree_stm *end = tree_label(b, done);
  add(t, &stms, counted_cjump(t->l, b, e, 0, tree_cjump(b, RELOP_LE, i, limit, start, done)));
  add(t, &stms, tree_label(b, start));
  add(t, &stms, loop_body(t, e->for_loop.body, &end));
  b->at = variable->name.span.at; /* For the debugger, this is within the variable's scope.  */
  add(t, &stms, counted_cjump(t->l, b, e, 1, tree_cjump(b, RELOP_LT, i, limit, step, done)));
  add(t, &stms, tree_label(b, step));
  add(t, &stms, tree_move(b, i, tree_binop(b, BINOP_PLUS, i, tree_const(b, 1))));
  add(t, &stms, tree_jump(b, start));
  add(t, &stms, end);
  return form_nx(seq_of(t, stms));
}

/* STMS and then LAST, in the form of LAST.  */
static struct form sequence(struct translator *t, stm_vec stms, struct form last) {
  if (stms.count == 0)
    return last;
  if (last.kind == FORM_EX) {
    last.ex = after(t, stms, last.ex);
    return last;
  }
  struct tree_stm **stm = last.kind == FORM_NX ? &last.nx : &last.cx->stm;
  add(t, &stms, *stm);
  *stm = seq_of(t, stms);
  return last;
}

static struct form translate_seq(struct translator *t, const struct exp *e) {
  stm_vec stms = {0};
  if (e->seq.count == 0)
    return form_nx(seq_of(t, stms));
  for (int i = 0; i < e->seq.count - 1; i++)
    add(t, &stms, effect_of(t, e->seq.at[i]));
  return sequence(t, stms, translate_exp(t, VEC_LAST(e->seq)));
}

/* FIRST and then STMS, with the value of FIRST.  */
static struct form followed_by(struct translator *t, struct form first, stm_vec stms) {
  if (first.kind == FORM_NX)
    return form_nx(TREE_SEQ_OF(&t->b, first.nx, seq_of(t, stms)));
  stm_vec all = {0};
  struct tree_exp *value = hold(t, &all, un_ex(&t->b, first), true);
  add(t, &all, seq_of(t, stms));
  return form_ex(after(t, all, value));
}

static struct form translate_let(struct translator *t, const struct exp *e) {
  int breaks = t->exit.breaks;
  stm_vec stms = {0};
  VEC_EACH(dec, e->let.decs) {
    if (dec.kind != DEC_VARIABLE)
      continue;
    t->b.at = dec.var.variable->name.span.at;
    struct tree_exp *initial = value_of(t, dec.var.initial);
    add(t, &stms, scope_declare(t->l, &t->b, dec.var.variable, initial));
  }
  struct form form = sequence(t, stms, translate_exp(t, e->let.body));
  t->b.at = (struct position){0}; /* Or a debugger would step back to the `let'.  */
  stm_vec releases = scope_release(t->l, &t->b, e->let.decs);
  if (releases.count == 0)
    return form;
  if (t->exit.breaks > breaks)
    add(t, &t->exit.releases, seq_of(t, releases));
  return followed_by(t, form, releases);
}

static struct form translate_by_kind(struct translator *t, const struct exp *e) {
  switch (e->kind) {
  case EXP_NIL: return form_ex(tree_nil(&t->b));
  case EXP_INT: return form_ex(tree_const(&t->b, e->integer));
  case EXP_STRING: return form_ex(tree_name(&t->b, e->string));
  case EXP_VARIABLE: return form_ex(scope_variable(t->l, &t->b, e->var.variable));
  case EXP_FIELD:
  case EXP_SUBSCRIPT: return translate_member(t, e);
  case EXP_CALL: return translate_call(t, e);
  case EXP_NEGATE: return translate_negate(t, e);
  case EXP_OP: return translate_op(t, e);
  case EXP_RECORD: return translate_record(t, e);
  case EXP_ARRAY: return translate_array(t, e);
  case EXP_SEQ: return translate_seq(t, e);
  case EXP_ASSIGN: return translate_assign(t, e);
  case EXP_IF: return translate_if(t, e);
  case EXP_WHILE: return translate_while(t, e);
  case EXP_FOR: return translate_for(t, e);
  case EXP_BREAK: t->exit.breaks++; return form_nx(tree_jump(&t->b, t->exit.label));
  case EXP_LET: return translate_let(t, e);
  case EXP_EXTENSION: return form_ex(code_address(t->l, &t->b, e->extension->function));
  case EXP_ERROR: break;
  }
  internal_error("translate: unknown expression kind %d", (int)e->kind);
}

static struct form translate_exp(struct translator *t, const struct exp *e) {
  struct position outer = t->b.at;
  t->b.at = e->point.at;
  struct form form = translate_by_kind(t, e);
  outline_add(t->outline, e, &form);
  t->b.at = outer;
  return form;
}

static void translate_body(struct translator *t) {
  const struct function *function = function_of(t->l, t->b.proc);
  bool is_main = function->parent == NULL;
  enum type_kind type = function->result->kind;
  t->b.at = function->body->point.at;
  scope_enter(t->l, &t->b);
  if (is_main ? t->l->options.exit_value && type == TYPE_INT : type != TYPE_VOID) {
    t->result = value_of(t, function->body);
  } else {
    t->body = effect_of(t, function->body);
    t->b.at = (struct position){0};
    t->result = is_main ? tree_const(&t->b, 0) : NULL;
  }
}

/* Parents come first in the unit, so a variable is declared before nested functions use it.  */
void translate(struct lowering *l, struct outline *outline) {
  struct unit *unit = l->unit;
  struct translator *translators = NEW_ARRAY(unit->arena, struct translator, unit->procs.count);
  VEC_EACH(proc, unit->procs) {
    translators[proc->id] =
        (struct translator){.b = {unit->arena, proc}, .l = l, .outline = outline};
    translate_body(&translators[proc->id]);
  }
  callgraph_analyse(&unit->calls, false);
  VEC_EACH(proc, unit->procs) {
    struct translator *t = &translators[proc->id];
    t->b.at = proc->at;
    proc->body = counted_entry(l, &t->b, scope_wrap(l, &t->b, t->body, t->result));
  }
}
