/* operators.h - what the operators, relations and checks of the IR are, in a table for each.  */
#ifndef TIGERC_IR_OPERATORS_H
#define TIGERC_IR_OPERATORS_H

#include <stdbool.h>
#include <stdint.h>

/* All wrap.  The smallest integer divided by -1 is itself, with remainder 0.  MULHIGH is the upper
   half of the signed product, and shifts are by 0 to 63.  DIVHIGH is 2^64 times its left over its
   right, unsigned, and its left must be the smaller.  TOPBIT is the place of its left's highest
   bit, or its right if there is none.  Translation makes only those before MOD, and
   only tree files have OR and XOR.

   One that DIVIDES must not have zero on its right.  One that is LINEAR is so in each operand.  */
/* clang-format off */
#define BINOPS(X)                                                                                  \
  /*         commutes divides linear */                                                            \
  X(PLUS,    true,    false,  true)                                                                \
  X(MINUS,   false,   false,  true)                                                                \
  X(MUL,     true,    false,  true)                                                                \
  X(DIV,     false,   true,   false)                                                               \
  X(MOD,     false,   true,   false)                                                               \
  X(MULHIGH, true,    false,  false)                                                               \
  X(DIVHIGH, false,   true,   false)                                                               \
  X(TOPBIT,  false,   false,  false)                                                               \
  X(AND,     true,    false,  false)                                                               \
  X(LSHIFT,  false,   false,  false)                                                               \
  X(RSHIFT,  false,   false,  false)                                                               \
  X(ARSHIFT, false,   false,  false)                                                               \
  X(OR,      true,    false,  false)                                                               \
  X(XOR,     true,    false,  false)

/* A relation's mirror is the same with its operands exchanged.  */
#define RELOPS(X)                                                                                  \
  /*     negation mirror unsigned */                                                               \
  X(EQ,  NE,      EQ,    false)                                                                    \
  X(NE,  EQ,      NE,    false)                                                                    \
  X(LT,  GE,      GT,    false)                                                                    \
  X(GE,  LT,      LE,    false)                                                                    \
  X(GT,  LE,      LT,    false)                                                                    \
  X(LE,  GT,      GE,    false)                                                                    \
  X(ULT, UGE,     UGT,   true)                                                                     \
  X(UGE, ULT,     ULE,   true)                                                                     \
  X(UGT, ULE,     ULT,   true)                                                                     \
  X(ULE, UGT,     UGE,   true)

/* A check with a limit passes if 0 <= its operand < the limit, and any other if its operand is not
   zero.  Otherwise tiger_fail_FAILURE of runtime/abi.h ends the program.  */
#define CHECKS(X)                                                                                  \
  /*         limit  failure */                                                                     \
  X(NIL,     false, nil)                                                                           \
  X(DIVISOR, false, division)                                                                      \
  X(INDEX,   true,  index)                                                                         \
  X(CHR,     true,  chr)  /* For an inlined chr(i).  */                                            \
  X(BYTE,    true,  byte) /* For an inlined substring(s, i, 1).  */

#define X(id, ...) BINOP_##id,
enum binop { BINOPS(X) };
#undef X
#define X(id, ...) RELOP_##id,
enum relop { RELOPS(X) };
#undef X
#define X(id, ...) CHECK_##id,
enum check { CHECKS(X) };
#undef X
/* clang-format on */

extern const struct binop_facts {
  const char *name;
  bool commutes, divides, is_linear;
} binops[];

extern const struct relop_facts {
  const char *name;
  enum relop negation, mirror;
  bool is_unsigned;
} relops[];

extern const struct check_facts {
  const char *name;
  bool has_limit;
  const char *failure;
} checks[];

int64_t binop_apply(enum binop binop, int64_t left, int64_t right);
bool relop_holds(enum relop relop, int64_t left, int64_t right);

static inline enum relop relop_negate(enum relop relop) {
  return relops[relop].negation;
}

static inline enum relop relop_mirror(enum relop relop) {
  return relops[relop].mirror;
}

#endif
