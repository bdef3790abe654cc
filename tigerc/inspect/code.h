/* code.h - trees laid out flat for the interpreter: one operation, or op, for each node, in the
   order in which the tree evaluates them.  So a Tiger call needs no C recursion, and a jump may
   leave an ESEQ.

   A frame is a row of words: where to return to and the caller's frame, the arguments, the
   variables that are in memory, the temporaries, and the values of the nodes being evaluated.  */
#ifndef TIGERC_INSPECT_CODE_H
#define TIGERC_INSPECT_CODE_H

#include "inspect/stage.h"
#include "ir/tree.h"

enum { FRAME_RETURN, FRAME_CALLER, FRAME_ARGUMENTS };
enum { END_OF_PROGRAM = -1 }; /* Where the main program returns to.  */

/* The comments say what NUMBER holds.  */
enum op_kind {
  OP_ENTER,  /* The size of the frame, in words.  */
  OP_CONST,  /* The value.  */
  OP_NAME,   /* An index into LITERALS.  */
  OP_COPY,   /* The word of the frame to copy.  */
  OP_FP,     /* The word of the frame that its address points to.  */
  OP_BINOP,  /* The operator.  */
  OP_SELECT, /* The relation.  */
  OP_CHAR,
  OP_ALLOC,     /* How many fields.  */
  OP_LOAD,      /* The offset.  */
  OP_STORE,     /* The offset.  */
  OP_CHECK,     /* The check.  */
  OP_LIBRARY,   /* The routine.  */
  OP_CALL,      /* The function's id.  Its frame starts at SLOT.  */
  OP_TAIL_CALL, /* The same.  */
  OP_CALL_CODE, /* Nothing: the id comes before the arguments.  */
  OP_RETURN,
  OP_JUMP,   /* The op to go to.  */
  OP_CJUMP,  /* The relation.  Skips the next op unless it holds.  */
  OP_SWITCH, /* The most ops to skip.  */
  OP_STUCK,  /* Control must never get here.  */
};

struct op {
  enum op_kind kind;
  enum access_kind access; /* Of a load or a store.  */
  int slot;  /* The word of the frame where its operands start, and its value goes.  */
  int count; /* Of the operands of an address, or the arguments of a call.  */
  int64_t number;
  struct position at;
  int function; /* The id of the one that it is in.  */
};

/* The ops of a whole program.  Starts as zeros, but for ARENA.  */
struct code {
  struct arena *arena;
  VEC(struct op) ops;
  VEC(const struct symbol *) literals;
  int *entries; /* The first op of each function, by id.  */
  inlining_vec inlinings;
  int static_count;
  const struct profile *profile; /* May be null.  */
};

/* Adds one function, which is in a form of trees, to the code DATA.  Keeps no pointer to them.  */
void code_add(void *data, const struct stage *stage);

#endif
