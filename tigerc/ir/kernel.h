/* kernel.h - a loop's body as a list of operations that can run on several iterations at once.

   The optimiser makes one (opt/vectorise.c), and the back end writes it as a routine of its own
   (x86/vector_write.c).  It has no arguments: its caller leaves what it needs in static WORDS.  The
   first says how many iterations it may run.  It runs any number of them, even none, and leaves
   there how many it did not.  Nothing in it can fail.

     for i := 0 to n do (b[i] := a[i + 1] * k; sum := sum + i)

     n0 = LOAD word1[word2 + 0]      a, from i + 1
     n1 = WORD word3                 k
     n2 = MUL(n0, n1)
     STORE word4[word5 + 0](n2)      b, from i
     n4 = RAMP word6 by 1            i
     SUM word7(n4)  */
#ifndef TIGERC_IR_KERNEL_H
#define TIGERC_IR_KERNEL_H

#include <stdio.h>

#include "ir/memory.h"
#include "ir/operators.h"

enum {
  KERNEL_COUNT_WORD = 0,
  KERNEL_MOST_LANES = 8,    /* Iterations at once.  The caller offers at least this many.  */
  KERNEL_READ_AHEAD = 16,   /* Iterations by which a load before all stores may be early.  */
  KERNEL_MOST_STREAMS = 12, /* Each takes a general register.  */
  NO_KERNEL_NODE = -1,
};

enum kernel_op {
  KERNEL_CONST,
  KERNEL_WORD,    /* The same in every iteration.  */
  KERNEL_RAMP,    /* Its word, and CONSTANT more in each iteration after the first.  */
  KERNEL_CARRIED, /* What the last iteration left.  A finished kernel has none.  */
  KERNEL_LOAD,    /* This and STORE are CONSTANT elements from where their stream is.  */
  KERNEL_BINOP,
  KERNEL_MIN,
  KERNEL_MAX,
  KERNEL_SELECT, /* As in trees, but only by EQ, LT or ULT.  */
  KERNEL_STORE,
  KERNEL_SUM, /* These three fold their argument into their word.  */
  KERNEL_LEAST,
  KERNEL_GREATEST,
};

struct kernel_node {
  enum kernel_op op;
  enum binop binop;
  enum relop relop;
  int word, stream;
  int64_t constant;
  int count;
  int args[4]; /* Earlier nodes.  */
};

/* A place that moves through an array or a string, by one element in each iteration.  */
struct kernel_stream {
  int object, index; /* Words.  */
  int step;          /* 1 or -1.  */
  int element_bytes;
};

struct kernel {
  VEC(struct kernel_node) nodes;
  VEC(struct kernel_stream) streams;
  access_vec words;
};

static inline bool kernel_op_folds(enum kernel_op op) {
  return op == KERNEL_SUM || op == KERNEL_LEAST || op == KERNEL_GREATEST;
}

static inline bool kernel_op_accesses(enum kernel_op op) {
  return op == KERNEL_LOAD || op == KERNEL_STORE;
}

/* These give the node's index, which may be that of an equal or a simpler one.  */
int kernel_add(struct arena *arena, struct kernel *kernel, struct kernel_node node);
int kernel_const(struct arena *arena, struct kernel *kernel, int64_t constant);
int kernel_binop(struct arena *arena, struct kernel *kernel, enum binop binop, int left, int right);
int kernel_select(struct arena *arena, struct kernel *kernel, enum relop relop, int left, int right,
                  int yes, int no);

/* Drops the nodes that no store or fold needs, and numbers the rest afresh.  */
void kernel_prune(struct arena *arena, struct kernel *kernel);

/* Writes node N on one line, and does not end it.  */
void kernel_print_node(FILE *out, const struct kernel *kernel, int n);

#endif
