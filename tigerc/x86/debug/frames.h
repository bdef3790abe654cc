/* frames.h - the call frame information that -g adds: where the caller's callee-save registers
   are, at each instruction of one function.  */
#ifndef TIGERC_X86_DEBUG_FRAMES_H
#define TIGERC_X86_DEBUG_FRAMES_H

#include "x86/writer.h"

/* Where the caller's value of a register is.  */
enum whereabouts { IN_PLACE, IN_KEEPER, LOST };

struct call_frame {
  FILE *out;
  const struct assem_fn *fn;
  int keepers[FP];             /* By register: the temporary that keeps it, or NO_TEMP.  */
  enum whereabouts *at_blocks; /* Of them all, where each block starts...  */
  enum whereabouts *in_blocks; /* ...and between any saves and restores that it has.  */
  const struct instr *move;    /* To or from a keeper, and yet to take effect.  */
  enum whereabouts now[FP], written[FP];
};

struct call_frame call_frame_new(FILE *out, const struct assem_fn *fn);

/* The code moves on to BLOCK, to INSTR, or to the path out of line of an instruction in BLOCK.  */
void call_frame_block(struct call_frame *frame, const struct assem_block *block);
void call_frame_instr(struct call_frame *frame, const struct instr *instr);
void call_frame_out_of_line(struct call_frame *frame, const struct assem_block *block);

/* Writes what has changed.  */
void call_frame_describe(struct call_frame *frame);

/* Whether INSTR moves a callee-save register to its keeper, or back.  */
bool instr_saves(const struct assem_fn *fn, const struct instr *instr);
bool instr_restores(const struct assem_fn *fn, const struct instr *instr);

#endif
