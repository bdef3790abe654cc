/* algebra.c - constant folding and algebraic identities.
   Canonical forms have constants on the right, and added constants outermost.  */
#include "opt/algebra.h"

static bool is_object(const struct value *value) {
  return value->op == SSA_ALLOC || value->op == SSA_NAME || value->op == SSA_CHAR;
}

enum truth compare_values(enum relop relop, const struct value *left, const struct value *right) {
  if (left == right)
    return truth_of(relop_holds(relop, 0, 0));
  if (left->op == SSA_CONST && right->op == SSA_CONST)
    return truth_of(relop_holds(relop, left->constant, right->constant));
  if ((is_object(left) && right->op == SSA_CONST) || (left->op == SSA_CONST && is_object(right)) ||
      (left->op == SSA_NAME && right->op == SSA_NAME))
    return truth_of(relop == RELOP_NE);
  return SOMETIMES;
}

struct comparison comparison_of(struct ssa *ssa, const struct value *check_or_branch) {
  struct value *const *args = check_or_branch->args.at;
  if (check_or_branch->op != SSA_CHECK)
    return (struct comparison){check_or_branch->relop, args[0], args[1]};
  return check_or_branch->args.count == 2
             ? (struct comparison){RELOP_ULT, args[0], args[1]}
             : (struct comparison){RELOP_NE, args[0], ssa_zero(ssa, args[0]->kind)};
}

static int64_t constant_of(const struct value *with_const) {
  return with_const->args.at[1]->constant;
}

static bool is_bit(const struct value *value) {
  return value->op == SSA_CONST && __builtin_popcountll((uint64_t)value->constant) == 1;
}

bool is_doubling_bit(const struct value *value) {
  if (value->op != SSA_PHI || value->args.count != 2)
    return false;
  const struct value *next = ssa_resolve(value->args.at[FROM_LATCH]);
  return is_bit(value->args.at[FROM_PREHEADER]) && is_binop(next, BINOP_MUL) &&
         next->args.at[0] == value && is_bit(next->args.at[1]);
}

/* The byte of a string that is known to have just one; otherwise null.  */
static struct value *only_byte(struct ssa *ssa, const struct value *string) {
  if (string->op == SSA_NAME && string->literal->length == 1)
    return ssa_const(ssa, (unsigned char)string->literal->text[0]);
  return string->op == SSA_CHAR ? string->args.at[0] : NULL;
}

/* A choice between two constants, compared with a third, is the choice's own test.  */
static struct comparison look_through_select(struct ssa *ssa, struct comparison test) {
  struct value *const *args = test.left->args.at;
  enum truth yes = compare_values(test.relop, args[2], test.right);
  enum truth no = compare_values(test.relop, args[3], test.right);
  if (yes == SOMETIMES || no == SOMETIMES)
    return test;
  if (yes == no)
    return (struct comparison){yes == ALWAYS ? RELOP_EQ : RELOP_NE, test.right, test.right};
  test = comparison_of(ssa, test.left);
  test.relop = yes == ALWAYS ? test.relop : relop_negate(test.relop);
  return test;
}

void simplify_comparison(struct ssa *ssa, struct value *value) {
  struct comparison test = comparison_of(ssa, value);
  if (test.left->block == NULL && test.right->block != NULL)
    test = (struct comparison){relop_mirror(test.relop), test.right, test.left};
  if (test.left->op == SSA_SELECT)
    test = look_through_select(ssa, test);
  if (test.relop == RELOP_EQ || test.relop == RELOP_NE) {
    struct value *left_byte = only_byte(ssa, test.left), *right_byte = only_byte(ssa, test.right);
    if (left_byte != NULL && right_byte != NULL)
      test = (struct comparison){test.relop, left_byte, right_byte};
    if (is_with_const(test.left, BINOP_PLUS) && test.left->uses == 1 && test.right->op == SSA_CONST)
      test = (struct comparison){
          test.relop, test.left->args.at[0],
          ssa_const(ssa, binop_apply(BINOP_MINUS, test.right->constant, constant_of(test.left)))};
  }
  value->relop = test.relop;
  value->args.at[0] = test.left;
  value->args.at[1] = test.right;
}

/* Whether QUOTIENT is DIVIDEND / DIVISOR, and either nothing else wants it or it is cheap.  */
static bool is_spare_quotient(const struct value *quotient, const struct value *dividend,
                              const struct value *divisor) {
  return is_binop(quotient, BINOP_DIV) && quotient->args.at[0] == dividend &&
         quotient->args.at[1] == divisor && (quotient->uses == 1 || divisor->op == SSA_CONST);
}

/* The D for which PRODUCT is DIVIDEND / D * D; or null.  */
static struct value *divisor_in(const struct value *product, const struct value *dividend) {
  if (!is_binop(product, BINOP_MUL))
    return NULL;
  struct value *left = product->args.at[0], *right = product->args.at[1];
  if (is_spare_quotient(left, dividend, right))
    return right;
  return is_spare_quotient(right, dividend, left) ? left : NULL;
}

static struct value *simplify_with_const(const struct cursor *c, enum binop binop,
                                         struct value *left, int64_t right) {
  bool additive = binop == BINOP_PLUS || binop == BINOP_MINUS;
  if ((additive && right == 0) || ((binop == BINOP_MUL || binop == BINOP_DIV) && right == 1))
    return left;
  if ((binop == BINOP_MUL && right == 0) || (binop == BINOP_MOD && (right == 1 || right == -1)))
    return ssa_const(c->ssa, 0);
  if ((binop == BINOP_MUL || binop == BINOP_DIV) && right == -1)
    return ssa_binop(c, BINOP_MINUS, ssa_const(c->ssa, 0), left);
  if (binop == BINOP_MINUS)
    return ssa_with_const(c, BINOP_PLUS, left, binop_apply(BINOP_MINUS, 0, right));
  if ((binop == BINOP_PLUS || binop == BINOP_MUL) && is_with_const(left, binop))
    return ssa_with_const(c, binop, left->args.at[0], binop_apply(binop, constant_of(left), right));
  return NULL;
}

static bool has_own_offset(const struct value *value) {
  return is_with_const(value, BINOP_PLUS) && value->uses == 1;
}

static struct value *simplify_sum(const struct cursor *c, enum binop binop, struct value *left,
                                  struct value *right) {
  if (binop == BINOP_MINUS) {
    if (left == right)
      return ssa_const(c->ssa, 0);
    if (is_binop(left, BINOP_PLUS) && left->args.at[0] == right)
      return left->args.at[1];
    if (is_binop(left, BINOP_PLUS) && left->args.at[1] == right)
      return left->args.at[0];
    if (divisor_in(right, left) != NULL)
      return ssa_binop(c, BINOP_MOD, left, divisor_in(right, left));
  }
  if (is_binop(right, BINOP_MINUS) && is_const(right->args.at[0], 0) && right->block == c->block)
    return ssa_binop(c, binop == BINOP_PLUS ? BINOP_MINUS : BINOP_PLUS, left, right->args.at[1]);
  if (has_own_offset(left))
    return ssa_with_const(c, BINOP_PLUS, ssa_binop(c, binop, left->args.at[0], right),
                          constant_of(left));
  if (has_own_offset(right))
    return ssa_with_const(c, binop, ssa_binop(c, binop, left, right->args.at[0]),
                          constant_of(right));
  return NULL;
}

static bool is_choice_of_constants(const struct value *value) {
  return value->op == SSA_SELECT && value->args.at[2]->op == SSA_CONST &&
         value->args.at[3]->op == SSA_CONST;
}

static struct value *simplify_binop(const struct cursor *c, struct value *value) {
  enum binop binop = value->binop;
  struct value *left = value->args.at[0], *right = value->args.at[1];
  if (binops[binop].commutes && left->op == SSA_CONST) {
    value->args.at[0] = right;
    value->args.at[1] = left;
    left = value->args.at[0];
    right = value->args.at[1];
  }
  if (right->op != SSA_CONST)
    return binop == BINOP_PLUS || binop == BINOP_MINUS ? simplify_sum(c, binop, left, right) : NULL;
  /* Its check has already failed, but the value must still be something.  */
  if (binops[binop].divides && right->constant == 0)
    return right;
  if (left->op == SSA_CONST)
    return ssa_const(c->ssa, binop_apply(binop, left->constant, right->constant));
  if (binop == BINOP_MUL && is_choice_of_constants(left)) {
    struct value *const *args = left->args.at;
    struct value *yes = ssa_binop(c, binop, args[2], right);
    return ssa_select(c, left->relop, args[0], args[1], yes, ssa_binop(c, binop, args[3], right));
  }
  return simplify_with_const(c, binop, left, right->constant);
}

static struct value *simplify_load(struct ssa *ssa, const struct value *load) {
  if (!access_is_immutable(load->access))
    return NULL;
  const struct value *object = load->args.at[0];
  if (load->access->kind == ACCESS_LENGTH) {
    if (is_routine_call(object, LIBRARY_NEW_INT_ARRAY) ||
        is_routine_call(object, LIBRARY_NEW_POINTER_ARRAY))
      return object->args.at[0];
    if (object->op == SSA_NAME || object->op == SSA_CHAR)
      return ssa_const(ssa, object->op == SSA_NAME ? object->literal->length : 1);
    return NULL;
  }
  const struct value *index = load->args.at[1];
  if (object->op == SSA_NAME && index->op == SSA_CONST &&
      (uint64_t)index->constant < (uint64_t)object->literal->length)
    return ssa_const(ssa, (unsigned char)object->literal->text[index->constant]);
  return is_const(index, 0) ? only_byte(ssa, object) : NULL;
}

struct value *simplify(const struct cursor *c, struct value *value) {
  if (value->op == SSA_BINOP)
    return simplify_binop(c, value);
  if (value->op == SSA_LOAD)
    return simplify_load(c->ssa, value);
  if (value->op != SSA_SELECT)
    return NULL;
  simplify_comparison(c->ssa, value);
  struct value *const *args = value->args.at;
  enum truth truth = args[2] == args[3] ? ALWAYS : compare_values(value->relop, args[0], args[1]);
  return truth == SOMETIMES ? NULL : args[truth == ALWAYS ? 2 : 3];
}
