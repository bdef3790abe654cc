/* assem.h - instructions over temporaries, for any machine (Appel, chapter 9).

   Operands have structure where the book has a format string, so that a spilled temporary can stay
   in an instruction that is able to take it from memory.  */
#ifndef TIGERC_BACK_ASSEM_H
#define TIGERC_BACK_ASSEM_H

#include <stdbool.h>
#include <stdint.h>

#include "ir/flowgraph.h"
#include "ir/frame.h"

typedef uint32_t register_set;
#define REGISTER_BIT(reg) ((register_set)1 << (reg))

enum { MOST_OPERANDS = 3 };

enum operand_role {
  ROLE_USE = 1 << 0,
  ROLE_DEF = 1 << 1,
  ROLE_MEMORY = 1 << 2, /* It may be in memory, if no other operand is.  */
};

struct opcode {
  const char *name;
  unsigned char roles[MOST_OPERANDS];
  bool ends_block;
};

enum operand_kind { OPERAND_NONE, OPERAND_TEMP, OPERAND_IMMEDIATE, OPERAND_MEMORY };

/* An immediate is SYMBOL + VALUE; memory is at SYMBOL + VALUE + TEMP + INDEX * SCALE.  */
struct operand {
  enum operand_kind kind;
  int temp, index; /* NO_TEMP where there is none.  */
  int scale;
  int64_t value;
  const char *symbol; /* May be null.  */
};

struct instr {
  const struct opcode *opcode;
  struct operand operands[MOST_OPERANDS];
  register_set uses, defs; /* Registers that no operand names.  */
  unsigned char variant;   /* The machine's: a condition, say.  */
  bool is_call;
  bool collects; /* Objects may move here.  After a call, the collector mends only the frame.  */
  struct position at;
  int inlined_line;       /* If not zero, its tile is of code that was inlined into AT's.  */
  const char *tile;       /* The pattern that it covers, or why it was added.  */
  struct tile_note *note; /* Null unless tiles are explained.  */
  int_vec roots; /* After allocation, if it COLLECTS: the pointers that live through it.  */
};

typedef VEC(struct instr *) instr_vec;

/* Where dumps say that INSTR came from.  */
static inline struct position instr_origin(const struct instr *instr) {
  return instr->inlined_line != 0 ? (struct position){.line = instr->inlined_line} : instr->at;
}

struct assem_block {
  int label;
  const char *name; /* In a listing: its label, if it has one.  */
  instr_vec instrs;
  int_vec successors, predecessors; /* Indexes of blocks, in the order of the jump's labels.  */
  int loop;                         /* The header of the innermost loop around it, or NO_NODE.  */
  bool in_innermost_loop;           /* That loop holds no other.  */
  int64_t frequency;                /* How often it runs, in the unit of spill costs.  */
  bool before_frame;                /* It runs before the function saves any register.  */
};

/* Where a temporary ends up.  */
struct home {
  enum {
    HOME_REGISTER,
    HOME_SLOT,        /* Spilled.  */
    HOME_LASTING_SLOT /* Spilled for the whole function, and unknown to liveness.  */
  } kind;
  int reg;
  int offset;       /* Of its slot from the frame's address.  */
  int keeps;        /* The callee-save register whose value it keeps, or NO_TEMP.  */
  int copy_of;      /* The spilled temporary for which it stands in for a while, or NO_TEMP.  */
  bool unspillable; /* It only carries a value between a slot and one instruction.  */
};

struct assem_fn {
  struct arena *arena;
  const struct machine *machine;
  const char *name;
  struct position at;
  const struct proc *proc; /* For the machine's use.  Null in a listing.  */
  bool may_collect;
  temp_table temps;
  VEC(struct home) homes;             /* By temporary.  */
  VEC(struct assem_block) blocks;     /* In the order of the traces.  */
  int frame_bytes;                    /* Variables and slots.  */
  int argument_bytes;                 /* Below those, for arguments passed on the stack.  */
  VEC(struct root_run) lasting_roots; /* Roots wherever it collects, and so nil at first.  */
};

/* What an instruction does to the flags, in which a comparison leaves its outcome.  */
enum flags_effect { FLAGS_SPOILT, FLAGS_KEPT, FLAGS_COMPARED, FLAGS_TESTED };

/* What the allocator and the dumps know of the target.  */
struct machine {
  int register_count; /* K.  */
  const int *colors;  /* Those K registers, the preferred first.  */
  register_set allocatable;
  const char *const *register_names;
  const struct opcode *move; /* From its first operand to its second.  */
  /* Writes INSTR of BLOCK with its temporaries unallocated, and no end of line.  */
  void (*print)(FILE *out, const struct assem_fn *fn, const struct assem_block *block,
                const struct instr *instr);
  bool is_listing; /* Each block is one statement of a listing, and its LABEL the line number.  */
  enum flags_effect (*flags)(const struct instr *instr); /* Null if it has none.  */
  /* Gives INSTR a form that takes spilled temporaries where they are, if it has one.  What must
     then come before it is added to OUT.  Null if there are no such forms.  */
  void (*use_slots)(struct assem_fn *fn, instr_vec *out, struct instr *instr);
  /* Adds to OUT what stores nil in SLOTS.  For a single slot, that keeps the flags.  */
  void (*clear)(struct assem_fn *fn, instr_vec *out, struct root_run slots);
};

/* A function with no blocks, and a copy of TEMPS.  */
struct assem_fn *assem_fn_new(struct arena *arena, const struct machine *machine, const char *name,
                              temp_table temps);
int assem_new_temp(struct assem_fn *fn, enum value_kind kind, const char *name);

/* Gives FN an empty block for each node of GRAPH, with its edges, loops and a frequency
   that goes by those.  */
void assem_add_blocks(struct assem_fn *fn, const struct flowgraph *graph);

/* Replaces those frequencies with the ones that the blocks of FN's proc have.  */
void assem_take_frequencies(struct assem_fn *fn, const struct flowgraph *graph);

static inline struct operand operand_temp(int temp) {
  return (struct operand){.kind = OPERAND_TEMP, .temp = temp, .index = NO_TEMP};
}

struct instr *assem_move(struct assem_fn *fn, int from, int to, struct position at,
                         const char *why);

/* Whether INSTR copies one temporary or register to another.  */
static inline bool instr_is_move(const struct assem_fn *fn, const struct instr *instr) {
  return instr->opcode == fn->machine->move && instr->operands[0].kind == OPERAND_TEMP &&
         instr->operands[1].kind == OPERAND_TEMP;
}

static inline bool is_spilled(const struct assem_fn *fn, int temp) {
  return fn->homes.at[temp].kind != HOME_REGISTER;
}

/* A place where an instruction names a temporary or a register.  */
struct mention {
  int *temp;
  unsigned role;
};

struct mentions {
  int count;
  struct mention at[2 * MOST_OPERANDS];
};

void instr_mentions(struct instr *instr, struct mentions *mentions);

/* The temporaries and allocatable registers that an instruction reads and writes.  */
struct effects {
  struct {
    int count, at[FIRST_TEMP + 2 * MOST_OPERANDS];
  } uses, defs;
};

void instr_effects(const struct assem_fn *fn, const struct instr *instr, struct effects *effects);

/* Writes a register's name or a temporary's, the latter in brackets once it is spilled.  */
void assem_print_temp(FILE *out, const struct assem_fn *fn, int temp);

#endif
