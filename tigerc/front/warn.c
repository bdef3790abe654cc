/* warn.c - one walk that finds unused declarations, dropped values, code after `break', and
   constants with which an operation must fail.  */
#include "front/warn.h"

#include <inttypes.h>

/* What is sure about an expression.  */
struct facts {
  bool breaks;    /* It always leaves the enclosing loop.  */
  bool known;     /* NUMBER holds.  */
  int64_t number; /* The value of an integer; the length of an array.  */
};

struct warner {
  struct diagnostics *diag;
  struct facts *variables; /* By id; only of those that are never assigned.  */
};

static struct facts walk(struct warner *warner, const struct exp *exp);

static void walk_child(void *warner, struct exp *exp) {
  walk(warner, exp);
}

static struct facts known(uint64_t number) {
  return (struct facts){.known = true, .number = (int64_t)number};
}

static struct facts walk_op(struct warner *warner, const struct exp *exp) {
  struct facts left = walk(warner, exp->op.left), right = walk(warner, exp->op.right);
  enum oper oper = exp->op.oper;
  if (oper == OPER_DIVIDE && right.known && right.number == 0)
    diag_warning(warner->diag, "division-by-zero", exp->point, "division by zero");
  if (!left.known || !right.known)
    return (struct facts){0};
  uint64_t a = (uint64_t)left.number, b = (uint64_t)right.number;
  return oper == OPER_PLUS                         ? known(a + b)
         : oper == OPER_MINUS                      ? known(a - b)
         : oper == OPER_TIMES                      ? known(a * b)
         : oper == OPER_DIVIDE && right.number > 0 ? known((uint64_t)(left.number / right.number))
                                                   : (struct facts){0};
}

static void walk_subscript(struct warner *warner, const struct exp *exp) {
  struct facts array = walk(warner, exp->subscript.array);
  struct facts index = walk(warner, exp->subscript.index);
  struct span span = exp->subscript.index->span;
  if (index.known && index.number < 0)
    diag_warning(warner->diag, "array-bounds", span, "index %" PRId64 " is negative", index.number);
  else if (index.known && array.known && index.number >= array.number)
    diag_warning(warner->diag, "array-bounds", span,
                 "index %" PRId64 " is past the end of an array of length %" PRId64, index.number,
                 array.number);
}

static struct facts walk_array(struct warner *warner, const struct exp *exp) {
  struct facts size = walk(warner, exp->array.size);
  walk(warner, exp->array.initial);
  if (!size.known || size.number >= 0)
    return size;
  diag_warning(warner->diag, "array-bounds", exp->array.size->span,
               "array size %" PRId64 " is negative", size.number);
  return (struct facts){0};
}

static bool is_literal(const struct exp *exp) {
  return exp->kind == EXP_INT || exp->kind == EXP_STRING || exp->kind == EXP_NIL;
}

/* The value of EXP is not used.  Calls, `&' and `|' are often there for their effects alone, and
   a literal IN_ARM of an `if' often only to match the other arm.  */
static void check_dropped(struct warner *warner, const struct exp *exp, bool in_arm) {
  if (exp->type->kind == TYPE_VOID || exp->kind == EXP_CALL || exp->kind == EXP_EXTENSION ||
      (in_arm && is_literal(exp)) || (exp->kind == EXP_OP && exp->op.oper >= OPER_AND))
    return;
  if (exp->kind == EXP_LET) {
    check_dropped(warner, exp->let.body, in_arm);
  } else if (exp->kind == EXP_SEQ) {
    check_dropped(warner, VEC_LAST(exp->seq), in_arm);
  } else if (exp->kind == EXP_IF) {
    check_dropped(warner, exp->branch.then, true);
    check_dropped(warner, exp->branch.otherwise, true);
  } else if (exp->kind == EXP_OP && exp->op.oper == OPER_EQ && exp_is_lvalue(exp->op.left)) {
    diag_warning(warner->diag, "unused-value", exp->point,
                 "the result of this comparison is not used; did you mean ':='?");
    diag_fix(warner->diag, exp->point, ":=");
  } else {
    diag_warning(warner->diag, "unused-value", exp->span, "this value is not used");
  }
}

static struct facts walk_seq(struct warner *warner, const struct exp *exp) {
  struct facts facts = {0};
  bool reported = false;
  VEC_EACH(item, exp->seq) {
    bool last = item_index == exp->seq.count - 1;
    /* `(break; 0)' is the only way to break in an arm that needs a value.  */
    if (facts.breaks && !reported && !(last && is_literal(item))) {
      diag_warning(warner->diag, "unreachable-code", item->span,
                   "this is never reached, because of the 'break' before it");
      reported = true;
    }
    facts.breaks |= walk(warner, item).breaks;
    if (!last)
      check_dropped(warner, item, false);
  }
  return facts;
}

/* Another file is a library, of which no program needs all.  */
static bool should_be_used(const struct warner *warner, const struct name *name) {
  return source_index(warner->diag->source, name->span.at.line) == 0;
}

static void walk_variable(struct warner *warner, const struct variable *variable,
                          const struct exp *initial) {
  struct facts facts = walk(warner, initial);
  if (facts.known && !variable->assigned)
    warner->variables[variable->id] = facts;
  if (!variable->read && should_be_used(warner, &variable->name))
    diag_warning(warner->diag, "unused-variable", variable->name.span, "variable '%s' is %s",
                 variable->name.symbol->text,
                 variable->assigned ? "assigned but never read" : "never used");
}

static void walk_dec(struct warner *warner, const struct dec *dec) {
  switch (dec->kind) {
  case DEC_VARIABLE: walk_variable(warner, dec->var.variable, dec->var.initial); break;
  case DEC_TYPES:
    VEC_EACH(type, dec->types) {
      if (!type->used && should_be_used(warner, &type->name))
        diag_warning(warner->diag, "unused-type", type->name.span, "type '%s' is never used",
                     type->name.symbol->text);
      VEC_EACH(member, type->members)
        walk(warner, member->body);
    }
    break;
  case DEC_FUNCTIONS:
    VEC_EACH(function, dec->functions) {
      if (!function->called && should_be_used(warner, &function->name))
        diag_warning(warner->diag, "unused-function", function->name.span,
                     "function '%s' is never used", function->name.symbol->text);
      if (function->body != NULL)
        walk(warner, function->body);
    }
    break;
  case DEC_IMPORT: break;
  }
}

static struct facts walk_if(struct warner *warner, const struct exp *exp) {
  walk(warner, exp->branch.test);
  bool then = walk(warner, exp->branch.then).breaks;
  bool otherwise = exp->branch.otherwise != NULL && walk(warner, exp->branch.otherwise).breaks;
  return (struct facts){.breaks = then && otherwise};
}

static struct facts walk(struct warner *warner, const struct exp *exp) {
  switch (exp->kind) {
  case EXP_INT: return known((uint64_t)exp->integer);
  case EXP_VARIABLE: return warner->variables[exp->var.variable->id];
  case EXP_SUBSCRIPT: walk_subscript(warner, exp); break;
  case EXP_NEGATE: {
    struct facts operand = walk(warner, exp->negated);
    return operand.known ? known(-(uint64_t)operand.number) : operand;
  }
  case EXP_OP: return walk_op(warner, exp);
  case EXP_ARRAY: return walk_array(warner, exp);
  case EXP_SEQ: return walk_seq(warner, exp);
  case EXP_IF: return walk_if(warner, exp);
  case EXP_BREAK: return (struct facts){.breaks = true};
  case EXP_LET:
    for (int i = 0; i < exp->let.decs.count; i++)
      walk_dec(warner, &exp->let.decs.at[i]);
    return walk(warner, exp->let.body);
  case EXP_ERROR:
  case EXP_NIL:
  case EXP_STRING:
  case EXP_FIELD:
  case EXP_CALL:
  case EXP_RECORD:
  case EXP_ASSIGN:
  case EXP_WHILE:
  case EXP_EXTENSION:
  case EXP_FOR: exp_each_child(exp, walk_child, warner); break;
  }
  return (struct facts){0};
}

static bool is_wanted(const struct diagnostics *diag, const char *name) {
  return warning_is_enabled(&diag->options.warnings, warning_find(name));
}

void warn(struct diagnostics *diag, const struct program *program) {
  if (diag->status != FAULT_NONE || !warning_any_enabled(&diag->options.warnings))
    return;
  struct warner warner = {diag, NEW_ARRAY(diag->arena, struct facts, program->variables.count)};
  walk(&warner, program->main->body);
  if (is_wanted(diag, "misleading-indentation"))
    warn_indentation(diag, program);
  bool recursion = is_wanted(diag, "infinite-recursion"), loops = is_wanted(diag, "infinite-loop");
  const struct summary *summaries =
      recursion || loops ? summarise_functions(diag->arena, program) : NULL;
  if (recursion)
    warn_recursion(diag, program, summaries);
  if (loops)
    warn_loops(diag, program, summaries);
}
