/* writer.h - lines of assembly, for the files that write a function.  */
#ifndef TIGERC_X86_WRITER_H
#define TIGERC_X86_WRITER_H

#include "support/printer.h"
#include "x86/module.h"

/* An instruction whose other half comes after the function's body.  */
struct deferred {
  const struct instr *instr;
  const struct assem_block *block;
  int label;       /* Of its path out of line; the next one is where that comes back.  */
  int frame_bytes; /* As it was there.  */
};

struct writer {
  struct printer *printer;
  const struct module *module;
  const struct assem_fn *fn;
  struct debug *debug; /* Null without -g.  */
  struct position at;
  int frame_bytes; /* From %rsp up to the return address, at this point in the code.  */
  int told_bytes;  /* What .eh_frame says of that so far.  */
  int next_label;
  VEC(struct deferred) deferred;
};

/* Writes one line.  FORMAT has these directives:
     %s  a string           %d  an int          %q  an int64_t      %L  a label, given as an int
     %o  a pointer to an operand                %e, %b  the same, as a 32-bit or 8-bit register
   and %% for a percent sign.  */
void put(struct writer *w, const char *format, ...);

/* Follows a call that never returns.  Its return address would otherwise belong to whatever comes
   next, which may be another function.  */
void put_dead_end(struct writer *w);

/* Whether OPERAND is a temporary with a register, and which.  NO_TEMP if not.  */
int register_in(const struct assem_fn *fn, const struct operand *operand);

/* Whether BLOCK ends with a return or a tail call.  */
bool block_leaves(const struct assem_block *block);

/* Queues the other half of INSTR, and gives its label.  */
int defer(struct writer *w, const struct assem_block *block, const struct instr *instr);

/* The first and second halves of the instructions that expand; see expand.c.  */
void expand_inline(struct writer *w, const struct assem_block *block, const struct instr *instr);
void expand_out_of_line(struct writer *w, const struct deferred *deferred);

/* Two of the first halves; see codes.c.  */
void expand_read_code(struct writer *w, int slow);
void expand_print_code(struct writer *w, int slow);

/* Writes a map for each deferred instruction that may collect, and gives their number.  */
int write_frame_maps(struct writer *w);

#endif
