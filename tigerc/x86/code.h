/* code.h - the code of a tile, as read from its row of tiles.def.  */
#ifndef TIGERC_X86_CODE_H
#define TIGERC_X86_CODE_H

#include "back/grammar.h"
#include "x86/instructions.h"

/* While a tile's code runs, it has a value for each part of its pattern, and then these.  */
enum { MOST_CODE_PARTS = 5, SLOT_DST = MOST_CODE_PARTS, SLOT_SCRATCH, SLOT_DERIVED, SLOT_COUNT };
enum { NO_SLOT = -1 };

/* The value in SLOT, through FUNCTION if there is one; with NO_SLOT, the operand FIXED.  */
struct atom {
  int slot;
  int64_t (*function)(int64_t);
  struct operand fixed;
};

struct term {
  struct atom atom, factor;
  bool is_subtracted, is_scaled;
};

/* An address is the sum of its terms, and any other operand has one.  */
struct code_operand {
  bool is_address;
  VEC(struct term) terms;
};

struct selector;

/* Code that is written in C.  ROOT has the operands that the pattern repeats, as GOAL.  */
typedef void routine(struct selector *s, const struct node *root, int goal, int dst);

struct code_step {
  enum {
    STEP_INSTRUCTION, /* OP OPERANDS, with VARIANT if HAS_VARIANT.  */
    STEP_COMPUTE,     /* Computes its operand now.  */
    STEP_INTO,        /* Makes its operand the `dst' of the steps that follow.  */
    STEP_GIVE,        /* Its operand is what the tile stands for.  */
    STEP_ROUTINE,
  } kind;
  enum x86_op op;
  VEC(struct code_operand) operands;
  bool has_variant;
  struct atom variant;
  routine *routine;
};

struct code {
  VEC(struct code_step) steps;
  int first_action; /* The steps before this one only compute leaves, or say where.  */
  int dst_part;     /* The leaf `dst' of the pattern, or NO_PART.  */
  bool makes_dst;   /* The tile's nonterminal is `dst'.  */
  bool gives_root;  /* Its pattern is one part, and it only gives that.  */
};

const struct code *code_read(struct arena *arena, const struct tile *tile);

#endif
