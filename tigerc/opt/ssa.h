/* ssa.h - static single assignment form (Appel, chapter 19).

   A value is the instruction that computes it.  Nothing lists a value's users: a pass replaces or
   removes values and moves edges as it likes, and then ssa_tidy brings the function back to this:

   - every block can be reached, and comes after its dominator and before its forward successors;
   - a block with several successors is the only predecessor of each;
   - a loop's header has two predecessors, its preheader and its latch, in that order;
   - arguments name no replaced values, and counts of uses, dominators, loops and frequencies are
     right.  */
#ifndef TIGERC_OPT_SSA_H
#define TIGERC_OPT_SSA_H

#include "ir/tree.h"
#include "opt/limits.h"

enum ssa_op {
#define OPERATION(id, ...) SSA_##id,
#include "opt/operations.def"
#undef OPERATION
};

enum operation_flag {
  OPERATION_PINNED = 1 << 0, /* It means something else, or nothing, in another place.  */
  OPERATION_NEEDED = 1 << 1, /* It stays even if nothing uses it.  */
  OPERATION_READS = 1 << 2,  /* This and the next: the memory of its ACCESS.  */
  OPERATION_WRITES = 1 << 3,
  OPERATION_ALLOCATES = 1 << 4,
  OPERATION_FAILS = 1 << 5, /* It may end the program.  */
  OPERATION_CALLS = 1 << 6, /* It does whatever call_effects says of its CALLEE.  */
  OPERATION_ENDS = 1 << 7,  /* It ends a block.  */
};

extern const struct operation {
  const char *name;
  unsigned flags;
} operations[];

typedef VEC(struct value *) value_vec;
typedef VEC(struct ssa_block *) ssa_block_vec;

struct value {
  enum ssa_op op : 8;
  enum value_kind kind : 8;
  bool removed;
  bool fresh; /* Of a store: the object is known to be in the nursery.  */
  int id;
  int uses;
  value_vec args;
  struct ssa_block *block;
  struct position at;
  const char *name; /* Of a variable that held it.  */
  union {
    int64_t constant;
    const struct symbol *literal;
    int parameter;
    int variable; /* Of a GET or a SET; of a phi while it is being placed.  */
    enum binop binop;
    enum relop relop;
    enum check check;
    const struct access *access;
    const struct callee *callee;
    const struct layout *layout;
    const int_vec *cases; /* For each index, a successor; any other index goes to the last.  */
  };
  struct value *replacement;
  struct value *copy; /* During ssa_clone.  */
};

/* One end of an edge: the block at the other, and where the edge is in that block's list.  */
struct ssa_edge {
  struct ssa_block *block;
  int index;
  int64_t odds; /* Of a successor, against the others.  All are zero if nothing is known.  */
};

struct ssa_block {
  int id;
  int label; /* What dumps call it.  No pass changes this, as each may change ID.  */
  value_vec phis, values;
  struct value *end;
  VEC(struct ssa_edge) predecessors, successors;
  bool ends_ladder; /* No jump is to be threaded through it: see thread.c.  */
  /* Of a loop's header, for -fopt-info: its kernel, or else what was in the way.  */
  const struct kernel *kernel;
  const char *obstacle;

  int64_t frequency; /* See frequency.h.  */
  struct ssa_block *dominator;
  int last_dominated; /* It dominates the blocks from its own ID up to this one.  */
  struct loop *loop;  /* The innermost around it.  */
  struct ssa_block *copy;
};

enum { FROM_PREHEADER, FROM_LATCH };

struct loop {
  struct ssa_block *header, *preheader, *latch;
  struct loop *outer;
  int depth;
  bool innermost;
  ssa_block_vec blocks; /* In order, those of inner loops included.  */
  ssa_block_vec *tests; /* For induction.c, once it has looked.  */
  struct arena *arena;  /* That holds all this.  */
};

struct ssa {
  struct arena arena;
  struct arena analysis; /* Holds the loops, until the edges next change.  */
  struct optimiser *optimiser;
  struct proc *proc;
  ssa_block_vec blocks;     /* The entry first.  */
  VEC(struct loop *) loops; /* Each before those inside it.  */
  int value_count;          /* Above every value's id.  */
  int label_count;          /* Above every block's label.  */
  VEC(struct temp) variables;
  bool edges_changed;
  struct value **constants; /* A hash set.  */
  int constant_count, constant_capacity;
};

/* Where new instructions go: to the end of BLOCK's values.  */
struct cursor {
  struct ssa *ssa;
  struct ssa_block *block;
  struct position at;
};

/* Values.  */

struct value *ssa_const(struct ssa *ssa, int64_t constant);
struct value *ssa_zero(struct ssa *ssa, enum value_kind kind);
struct value *ssa_name(struct ssa *ssa, const struct symbol *literal);

/* An instruction of the cursor's block that is not yet in any of its lists.  */
struct value *ssa_new_value(const struct cursor *c, enum ssa_op op, enum value_kind kind, int count,
                            struct value *const *args);
void ssa_append(const struct cursor *c, struct value *value);

/* These make an instruction and add it; one that ends a block replaces its end.  */
struct value *ssa_add(const struct cursor *c, enum ssa_op op, enum value_kind kind, int count,
                      struct value *const *args);
struct value *ssa_binop(const struct cursor *c, enum binop binop, struct value *left,
                        struct value *right);
struct value *ssa_with_const(const struct cursor *c, enum binop binop, struct value *left,
                             int64_t right);
struct value *ssa_select(const struct cursor *c, enum relop relop, struct value *left,
                         struct value *right, struct value *yes, struct value *no);
/* BASE and INDEX are null where ACCESS takes none.  */
struct value *ssa_load(const struct cursor *c, const struct access *access, struct value *base,
                       struct value *index);
void ssa_jump(const struct cursor *c, struct ssa_block *to);
void ssa_branch(const struct cursor *c, enum relop relop, struct value *left, struct value *right,
                struct ssa_block *if_true, struct ssa_block *if_false);

static inline void ssa_replace(struct value *value, struct value *replacement) {
  value->replacement = replacement;
  value->removed = true;
  replacement->uses += value->uses;
  if (replacement->name == NULL && replacement->block != NULL)
    replacement->name = value->name;
}

/* What VALUE has come to stand for.  */
static inline struct value *ssa_resolve(struct value *value) {
  for (; value->replacement != NULL; value = value->replacement)
    if (value->replacement->replacement != NULL)
      value->replacement = value->replacement->replacement;
  return value;
}

void ssa_resolve_args(struct value *value);

/* Whether the operation of VALUE has any of the FLAGS.  */
static inline bool does(const struct value *value, unsigned flags) {
  return (operations[value->op].flags & flags) != 0;
}

static inline bool may_collect(const struct value *value) {
  return does(value, OPERATION_ALLOCATES) ||
         (does(value, OPERATION_CALLS) && call_effects(value->callee)->collects);
}

static inline bool is_const(const struct value *value, int64_t constant) {
  return value->op == SSA_CONST && value->constant == constant;
}

static inline bool is_binop(const struct value *value, enum binop binop) {
  return value->op == SSA_BINOP && value->binop == binop;
}

static inline bool is_division(const struct value *value) {
  return value->op == SSA_BINOP && binops[value->binop].divides;
}

/* Whether VALUE is BINOP of something and a constant.  */
static inline bool is_with_const(const struct value *value, enum binop binop) {
  return is_binop(value, binop) && value->args.at[1]->op == SSA_CONST;
}

static inline bool is_static_store(const struct value *value) {
  return value->op == SSA_STORE && value->access->kind == ACCESS_VARIABLE;
}

static inline bool is_routine_call(const struct value *value, enum library_id id) {
  return value->op == SSA_CALL && callee_is(value->callee, id);
}

/* Whether VALUE may be computed wherever its arguments are, even if it was not needed there.  */
bool ssa_is_speculable(const struct value *value);

/* Runs the next statement for each phi, value and end of BLOCK, in turn.  */
#define SSA_EACH(item, block)                                                                      \
  for (int item##_index = 0; item##_index <= (block)->phis.count + (block)->values.count;          \
       item##_index++)                                                                             \
    for (struct value *item = ssa_nth(block, item##_index); item != NULL; item = NULL)

static inline struct value *ssa_nth(const struct ssa_block *block, int n) {
  return n < block->phis.count                         ? block->phis.at[n]
         : n < block->phis.count + block->values.count ? block->values.at[n - block->phis.count]
                                                       : block->end;
}

/* Blocks and edges.  */

struct ssa_block *ssa_new_block(struct ssa *ssa);

/* Empties BLOCK's values, for a pass that builds them again, and gives the old ones.  */
value_vec ssa_take_values(struct ssa_block *block);

/* The caller adds an argument to each phi of TO.  */
void ssa_add_edge(struct ssa *ssa, struct ssa_block *from, struct ssa_block *to);
/* Makes successor INDEX of FROM be TO; the old one's phis lose their arguments.  */
void ssa_redirect(struct ssa *ssa, struct ssa_block *from, int index, struct ssa_block *to);
/* Ends BLOCK with a jump to its successor INDEX, or with no successors if that is negative.  */
void ssa_keep_successor(struct ssa *ssa, struct ssa_block *block, int index);
/* Gives the end and the successors of FROM to TO, which has none.  */
void ssa_move_end(struct ssa *ssa, struct ssa_block *from, struct ssa_block *to);
/* Makes BLOCK take in its successor, which has no phis and no other predecessor.  */
void ssa_absorb_successor(struct ssa *ssa, struct ssa_block *block);

static inline struct ssa_block *successor(const struct ssa_block *block, int index) {
  return block->successors.at[index].block;
}

/* The successor of BRANCH that is not ONE.  */
static inline struct ssa_block *other_successor(const struct ssa_block *branch,
                                                const struct ssa_block *one) {
  return successor(branch, successor(branch, IF_TRUE) == one ? IF_FALSE : IF_TRUE);
}

static inline struct ssa_block *predecessor(const struct ssa_block *block, int index) {
  return block->predecessors.at[index].block;
}

static inline ssa_block_vec only_block(struct ssa_block **block) {
  return (ssa_block_vec){block, 1, 1};
}

static inline bool dominates(const struct ssa_block *above, const struct ssa_block *below) {
  return above->id <= below->id && below->id <= above->last_dominated;
}

static inline bool is_header(const struct ssa_block *block) {
  return block->loop != NULL && block->loop->header == block;
}

/* BLOCK may be null, as a constant's is.  */
bool loop_holds(const struct loop *loop, const struct ssa_block *block);

/* The operands of a BINOP, by whether they are computed in LOOP.  */
struct loop_operands {
  struct value *varying, *invariant;
};

/* Says whether the right operand of BINOP is invariant in LOOP, or else the left; and which.  */
bool split_operands(const struct loop *loop, const struct value *binop,
                    struct loop_operands *operands);

/* The branch that leads to BLOCK, its only predecessor's, with the relation that held; or null.  */
const struct value *ssa_condition(const struct ssa_block *block, enum relop *relop);

/* Roughly how many instructions BLOCKS will become.  */
int ssa_size(ssa_block_vec blocks);

/* Whole functions.  */

struct ssa *ssa_new(struct optimiser *optimiser, struct proc *proc);
void ssa_free(struct ssa *ssa);
void ssa_tidy(struct ssa *ssa);

#endif
