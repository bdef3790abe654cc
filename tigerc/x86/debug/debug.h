/* debug.h - DWARF for -g: what the writer of assembly tells it.
   It only adds directives and labels, so the code is the same without it.  */
#ifndef TIGERC_X86_DEBUG_DEBUG_H
#define TIGERC_X86_DEBUG_DEBUG_H

#include "x86/writer.h"

struct lowering;

/* Starts the debugging information of MODULE, whose assembly goes to OUT.  */
struct debug *debug_begin(const struct module *module, const struct lowering *lowering, FILE *out);
/* Comes after the last function.  */
void debug_end(struct debug *debug);

/* The rest are for a writer that has a DEBUG.  The first two bracket all the code of a function. */
void debug_begin_function(struct writer *w);
void debug_end_function(struct writer *w);

/* What is written next belongs to this block, this instruction or this path out of line.  */
void debug_block(struct writer *w, const struct assem_block *block);
void debug_instr(struct writer *w, const struct instr *instr);
void debug_out_of_line(struct writer *w, const struct deferred *deferred);

/* A machine instruction comes next: describes its line, its scope and its frame.  */
void debug_describe(struct writer *w);

#endif
