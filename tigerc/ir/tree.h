/* tree.h - the Tree intermediate representation (Appel, chapter 7).

   It differs from the book's where checks and the collector need it to.  A MEM keeps its base,
   index and offset apart, so that no temporary ever points into the middle of an object.  A failed
   CHECK ends the program, so it does not end a block.  ALLOC makes and fills a record in one step.

   Nodes never change once they are built, and trees may share them.  */
#ifndef TIGERC_IR_TREE_H
#define TIGERC_IR_TREE_H

#include <stdbool.h>
#include <stdint.h>

#include "ir/operators.h"
#include "ir/proc.h"
#include "support/symbol.h"

/* The comments list the operands, which are evaluated in order.  */
enum tree_exp_kind {
  TREE_CONST,
  TREE_NAME, /* The address of a string literal.  */
  TREE_TEMP,
  TREE_FP,     /* The address of this function's frame.  */
  TREE_BINOP,  /* Left, right.  */
  TREE_MEM,    /* Base unless the variable is static; then index, for an element or a byte.  */
  TREE_CALL,   /* The arguments, any static link first.  */
  TREE_ALLOC,  /* The fields.  */
  TREE_ESEQ,   /* The value, after STM.  */
  TREE_SELECT, /* Left, right, the value if they stand in RELOP, the value if not.  */
  TREE_CHAR,   /* A byte, or -1: gives the string of that byte, or the empty one.  */
  TREE_NAMED,  /* In a tree file; or the address of a function.  */
};

/* A leaf that a tree file knows by its name: a STRING, or what nothing is known of.  An unknown
   statement stands under an EXP.  */
struct named_leaf {
  enum leaf_role { LEAF_STRING, LEAF_CODE, LEAF_CONSTANT, LEAF_VALUE, LEAF_STATEMENT } role;
  const char *name;
  int id; /* Dense within the file; for code, that of its proc.  */
};

struct tree_exp {
  enum tree_exp_kind kind : 8;
  enum value_kind value : 8;
  bool has_effects; /* It holds a CALL, an ALLOC or an ESEQ.  */
  int count;        /* Of OPERANDS.  */
  struct position at;
  union {
    int64_t constant;
    const struct symbol *literal;
    int temp;
    enum binop binop;
    enum relop relop;
    bool may_be_empty; /* Of a CHAR: its operand may be -1.  */
    const struct access *access;
    const struct callee *callee;
    const struct layout *layout;
    const struct named_leaf *leaf;
    struct tree_stm *stm;
  };
  struct tree_exp *operands[];
};

enum tree_stm_kind {
  TREE_MOVE, /* Destination (a TEMP or a MEM, perhaps in an ESEQ), source.  */
  TREE_EXP,  /* A value to drop.  */
  TREE_SEQ,
  TREE_LABEL,
  TREE_CHECK,
  TREE_JUMP,
  TREE_CJUMP,       /* Left, right.  */
  TREE_SWITCH,      /* An index into LABELS; for any other value, it goes to the last.  */
  TREE_RETURN,      /* The result, if there is one.  */
  TREE_TAIL_CALL,   /* A CALL, whose result is this function's.  */
  TREE_UNREACHABLE, /* Follows a call that does not return.  */
};

enum { IF_TRUE, IF_FALSE }; /* The labels of a CJUMP.  */

struct tree_stm {
  enum tree_stm_kind kind;
  int count; /* Of OPERANDS.  */
  struct tree_exp *operands[2];
  struct position at;
  const char *note; /* For dumps: why a pass made it so.  */
  union {
    bool barrier; /* Of a MOVE: the collector must hear of it.  */
    bool kept;    /* Of an EXP: canon leaves it in, though it has no effects.  */
    stm_vec seq;
    int label;
    enum check check;
    struct {
      int *labels; /* Where any statement that ends a block may go.  */
      int label_count;
      enum relop relop;
      const int64_t *frequencies; /* Of a CJUMP, by label; null if nothing is known.  */
    };
  };
};

/* A statement or an expression; the other is null.  */
struct subtree {
  struct tree_stm *stm;
  struct tree_exp *exp;
};

/* Where new nodes go, and the place in the source that they get.  */
struct tree_builder {
  struct arena *arena;
  struct proc *proc;
  struct position at;
};

int tree_new_temp(struct tree_builder *b, enum value_kind kind);
int tree_new_label(struct tree_builder *b);

/* A node with the given operands, which the caller completes.  */
struct tree_exp *tree_exp(struct tree_builder *b, enum tree_exp_kind kind, enum value_kind value,
                          int count, struct tree_exp *const *operands);
/* A new node like E, with the same operands.  */
struct tree_exp *tree_copy(struct tree_builder *b, const struct tree_exp *e);
struct tree_exp *tree_const(struct tree_builder *b, int64_t constant);
struct tree_exp *tree_nil(struct tree_builder *b);
struct tree_exp *tree_name(struct tree_builder *b, const struct symbol *literal);
struct tree_exp *tree_temp(struct tree_builder *b, int temp);
struct tree_exp *tree_fp(struct tree_builder *b);
struct tree_exp *tree_binop(struct tree_builder *b, enum binop binop, struct tree_exp *left,
                            struct tree_exp *right);
/* BASE and INDEX are null where ACCESS takes none.  */
struct tree_exp *tree_mem(struct tree_builder *b, const struct access *access,
                          struct tree_exp *base, struct tree_exp *index);
struct tree_exp *tree_call(struct tree_builder *b, const struct callee *callee, int count,
                           struct tree_exp *const *arguments);
struct tree_exp *tree_alloc(struct tree_builder *b, const struct layout *layout,
                            struct tree_exp *const *fields);
struct tree_exp *tree_eseq(struct tree_builder *b, struct tree_stm *stm, struct tree_exp *exp);

/* A statement with up to two operands; null stands for none.  */
struct tree_stm *tree_stm(struct tree_builder *b, enum tree_stm_kind kind, struct tree_exp *first,
                          struct tree_exp *second);
/* Has a barrier if it could put a young pointer in an object.  */
struct tree_stm *tree_move(struct tree_builder *b, struct tree_exp *to, struct tree_exp *from);
struct tree_stm *tree_label(struct tree_builder *b, int label);
struct tree_stm *tree_check(struct tree_builder *b, enum check check, struct tree_exp *value,
                            struct tree_exp *limit);
struct tree_stm *tree_jump(struct tree_builder *b, int label);
struct tree_stm *tree_cjump(struct tree_builder *b, enum relop relop, struct tree_exp *left,
                            struct tree_exp *right, int if_true, int if_false);
struct tree_stm *tree_seq(struct tree_builder *b, int count, struct tree_stm *const *stms);

#define TREE_SEQ_OF(b, ...)                                                                        \
  tree_seq(b, COUNT_OF(((struct tree_stm *[]){__VA_ARGS__})), (struct tree_stm *[]){__VA_ARGS__})

static inline bool tree_ends_block(const struct tree_stm *stm) {
  switch (stm->kind) {
  case TREE_JUMP:
  case TREE_CJUMP:
  case TREE_SWITCH:
  case TREE_RETURN:
  case TREE_TAIL_CALL:
  case TREE_UNREACHABLE: return true;
  case TREE_MOVE:
  case TREE_EXP:
  case TREE_SEQ:
  case TREE_LABEL:
  case TREE_CHECK: break;
  }
  return false;
}

static inline bool tree_is_call_or_alloc(const struct tree_exp *e) {
  return e->kind == TREE_CALL || e->kind == TREE_ALLOC;
}

static inline bool tree_is_unknown(const struct tree_stm *stm) {
  return stm->kind == TREE_EXP && stm->operands[0]->kind == TREE_NAMED &&
         stm->operands[0]->leaf->role == LEAF_STATEMENT;
}

static inline bool tree_is_const(const struct tree_exp *e, int64_t constant) {
  return e->kind == TREE_CONST && e->constant == constant;
}

#endif
