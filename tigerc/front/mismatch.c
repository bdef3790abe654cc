/* mismatch.c - puts type errors into words, with the programmer's names for types.  */
#include <stdarg.h>
#include <string.h>

#include "front/checker.h"

/* A name is repeated in each message about it, so a very long one is cut.  */
enum { LONGEST_NAME = 200 };

/* The innermost expression that gives EXP its value.  */
static const struct exp *source_of_value(const struct exp *exp) {
  for (;;)
    if (exp->kind == EXP_LET)
      exp = exp->let.body;
    else if (exp->kind == EXP_SEQ && exp->seq.count > 0)
      exp = VEC_LAST(exp->seq);
    else
      return exp;
}

struct named_type named_type_of(const struct exp *exp) {
  struct named_type named = {exp->type, NULL};
  if (exp->type->kind == TYPE_ERROR)
    return named;
  exp = source_of_value(exp);
  if (exp->kind == EXP_VARIABLE)
    named.alias = exp->var.variable->alias;
  else if (exp->kind == EXP_FIELD && exp->field.attribute == NULL)
    named.alias = exp->field.record->type->fields.at[exp->field.index].alias;
  else if (exp->kind == EXP_SUBSCRIPT)
    named.alias = exp->subscript.array->type->element_alias;
  else if (exp->kind == EXP_CALL)
    named.alias = exp->call.function->result_name.symbol;
  else if (exp->kind == EXP_RECORD)
    named.alias = exp->record.type_name.symbol;
  else if (exp->kind == EXP_ARRAY)
    named.alias = exp->array.type_name.symbol;
  return named;
}

const char *describe_type(struct checker *checker, struct named_type type) {
  const char *text = type_text(type.type);
  if (type.type->kind == TYPE_VOID || type.type->kind == TYPE_NIL)
    return text;
  if (type.alias == NULL || type.alias->text[0] == '(' || strcmp(type.alias->text, text) == 0)
    return arena_printf(checker->arena, "'%.*s'", LONGEST_NAME, text);
  return arena_printf(checker->arena, "'%.*s' (alias of '%.*s')", LONGEST_NAME, type.alias->text,
                      LONGEST_NAME, text);
}

void note_type(struct checker *checker, const struct type *type) {
  diag_note(checker->diag, type->declared_at, "type '%s' is declared here", type_text(type));
}

/* What to add where the types A and B do not match, though a beginner may think that they do.  */
static const char *explanation(const struct type *a, const struct type *b) {
  if (a->kind == TYPE_FUNCTION || b->kind == TYPE_FUNCTION)
    return a->kind == TYPE_NIL || b->kind == TYPE_NIL ? "; nil is no function" : "";
  if (a->kind == TYPE_CLASS && b->kind == TYPE_CLASS && a->name != b->name)
    return "";
  if (a->kind == b->kind)
    return a->name == b->name ? "; these are two types of the same name"
                              : "; each record or array declaration makes a new type";
  if ((a->kind == TYPE_NIL || b->kind == TYPE_NIL) && a->kind != TYPE_VOID && b->kind != TYPE_VOID)
    return "; nil fits only record types";
  return "";
}

void report_mismatch(struct checker *checker, const struct exp *exp, struct named_type wanted,
                     const char *format, ...) {
  char role[3 * LONGEST_NAME];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(role, sizeof role, format, arguments);
  va_end(arguments);

  const struct exp *culprit = source_of_value(exp);
  const char *found = describe_type(checker, named_type_of(exp));
  if (wanted.type->kind == TYPE_VOID) {
    bool compares = culprit->kind == EXP_OP && culprit->op.oper == OPER_EQ;
    bool decrements = culprit->kind == EXP_NEGATE && culprit->negated->kind == EXP_NEGATE;
    diag_error(checker->diag, FAULT_TYPE, culprit->span, "%s must have no value, but is %s%s", role,
               found,
               compares     ? "; did you mean ':=' in place of '='?"
               : decrements ? "; Tiger has no '--': write 'a := a - 1'"
                            : "");
    diag_fix(checker->diag, culprit->point,
             compares && exp_is_lvalue(culprit->op.left) ? ":=" : NULL);
  } else if (exp->type->kind == TYPE_VOID) {
    bool lacks_else = culprit->kind == EXP_IF && culprit->branch.otherwise == NULL;
    diag_error(checker->diag, FAULT_TYPE, culprit->span, "%s must be %s, but has no value%s", role,
               describe_type(checker, wanted), lacks_else ? ": this 'if' has no 'else'" : "");
  } else {
    diag_error(checker->diag, FAULT_TYPE, culprit->span, "%s must be %s, but is %s%s", role,
               describe_type(checker, wanted), found, explanation(wanted.type, exp->type));
  }
  note_type(checker, wanted.type);
  note_type(checker, exp->type);
}

void report_difference(struct checker *checker, struct span span, const char *subject,
                       const struct exp *left, const struct exp *right) {
  diag_error(checker->diag, FAULT_TYPE, span, "%s differ in type: %s and %s%s", subject,
             describe_type(checker, named_type_of(left)),
             describe_type(checker, named_type_of(right)), explanation(left->type, right->type));
  note_type(checker, left->type);
  note_type(checker, right->type);
}
