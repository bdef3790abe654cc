/* tiles.c - the conditions of the tiles in tiles.def.  Each is given the root of its pattern.  */
#include "x86/tiles.h"

#include "runtime/abi.h"
#include "x86/instructions.h"

_Static_assert(TIGER_WORD == 8 && TIGER_ELEMENTS_OFFSET + TIGER_WORD == 24,
               "tiles.def spells out the size of a word, and of a short string");

/* Constants.  */

static bool is_32_bits(const struct node *constant) {
  return fits_immediate(constant->exp->constant);
}

/* Added to the offset of a MEM, any smaller number is still an immediate.  */
enum { DISPLACEMENT_LIMIT = 3 << 29 };

static bool is_within(const struct node *constant, int limit) {
  return constant->exp->constant > -limit && constant->exp->constant < limit;
}

static bool is_disp(const struct node *constant) {
  return is_within(constant, DISPLACEMENT_LIMIT);
}

static bool is_step(const struct node *constant) {
  return is_within(constant, DISPLACEMENT_LIMIT / TIGER_WORD);
}

static bool is_scale(int64_t n) {
  return n == 2 || n == 4 || n == 8;
}

static bool is_2_3_5_or_9(const struct node *constant) {
  int64_t n = constant->exp->constant;
  return n == 2 || (n > 0 && is_scale(n - 1));
}

static bool is_power_of_2(const struct node *constant) {
  int64_t n = constant->exp->constant;
  return n > 0 && (n & (n - 1)) == 0;
}

/* Expressions.  */

static bool is_scaling(const struct node *product) {
  return is_scale(product->kids[1].exp->constant);
}

static bool is_byte(const struct node *mem) {
  return mem->exp->access->kind == ACCESS_BYTE;
}

static bool is_word(const struct node *mem) {
  return !is_byte(mem);
}

static bool is_immediate(const struct node *node) {
  return node->op == NODE_NAME || (node->op == NODE_CONST && is_32_bits(node));
}

bool x86_is_simple(const struct node *node) {
  if (node->op != NODE_MEM || is_byte(node))
    return node->count == 0;
  for (int i = 0; i < node->count; i++)
    if (node->kids[i].count > 0)
      return false;
  return true;
}

/* Where the operands commute, the simpler is the one to take as it stands.  */
static bool left_simpler(const struct node *binop) {
  const struct node *left = &binop->kids[0], *right = &binop->kids[1];
  return x86_is_simple(left) && (!x86_is_simple(right) || is_immediate(left) ||
                                 (left->op == NODE_MEM && right->op == NODE_TEMP));
}

/* `addq' would need the right operand in a register too.  */
static bool right_in_reg(const struct node *sum) {
  return sum->kids[1].op == NODE_TEMP || !x86_is_simple(&sum->kids[1]);
}

/* Zero has been checked for, but `idivq' also traps on the smallest integer over -1.  */
static bool cannot_trap(const struct node *quotient) {
  return quotient->kids[1].op == NODE_CONST && quotient->kids[1].exp->constant != -1;
}

/* `cmov' cannot take one, so it is the value to start from.  */
static bool yes_immediate(const struct node *select) {
  return is_immediate(&select->kids[1]);
}

/* Statements.  */

static bool reads(const struct tree_exp *e, int temp) {
  for (int i = 0; i < e->count; i++)
    if (reads(e->operands[i], temp))
      return true;
  return e->kind == TREE_TEMP && e->temp == temp;
}

/* The value can be computed in the temporary if it does not read that, or if each tile for it has
   read all its operands before it writes `dst'.  */
static bool can_target(const struct node *move) {
  enum node_operator op = move->kids[1].op;
  return op == NODE_MEM || op == NODE_CALL || op == NODE_ALLOC || op == NODE_DIV ||
         op == NODE_MOD || op == NODE_MULHIGH || !reads(move->kids[1].exp, move->kids[0].exp->temp);
}

static bool stores_byte(const struct node *move) {
  return is_byte(&move->kids[0]);
}

static bool has_barrier(const struct node *move) {
  return move->stm->barrier;
}

static bool no_barrier(const struct node *move) {
  return !has_barrier(move);
}

static bool is_no_call(const struct node *exp) {
  return exp->kids[0].op != NODE_CALL;
}

#define ALWAYS NULL

static const struct tile_row rows[] = {
#define TILE(nonterminal, pattern, condition, cost, code)                                          \
  {#nonterminal, pattern, condition, cost, code},
#include "x86/tiles.def"
#undef TILE
};

const struct grammar *x86_grammar(struct arena *arena) {
  struct grammar_error error;
  const struct grammar *grammar = grammar_read(arena, rows, COUNT_OF(rows), &error);
  if (grammar == NULL)
    internal_error("the tile '%s': %s", rows[error.row].pattern, error.message);
  return grammar;
}
