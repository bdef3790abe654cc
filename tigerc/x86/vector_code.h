/* vector_code.h - a kernel (ir/kernel.h) as instructions for one kind of processor.  */
#ifndef TIGERC_X86_VECTOR_CODE_H
#define TIGERC_X86_VECTOR_CODE_H

#include "ir/kernel.h"
#include "x86/module.h"

enum vector_form { FORM_AVX2, FORM_AVX512 };

/* In TEXT, @0 to @2 stand for the sources and @r for the result; #0 and #r for their lowest 16
   bytes.  Where only some lanes are in use, @u and @d are the mask of a stream that goes up or
   down, and @z clears the other lanes.  */
struct vector_instr {
  const char *text;
  int result; /* Zero for none, as among the sources.  */
  int sources[3];
  const char *whole; /* Unless null, the text for when all lanes are in use.  */
};
typedef VEC(struct vector_instr) vector_instr_vec;

struct vector_temp {
  bool lasting; /* It has its register throughout.  */
  const struct vector_instr *last_use;
  int reg;
};

struct vector_code {
  enum vector_form form;
  int lanes, registers;
  vector_instr_vec setup, body, finish;
  vector_instr_vec priming;      /* For the whole steps.  It has only temps that last.  */
  vector_instr_vec retreat;      /* Takes the ramps back by as many iterations as %rax holds.  */
  VEC(struct vector_temp) temps; /* From 1.  */
  VEC(int64_t) constants;
};

/* The general register that points to the lowest of the elements that STREAM is at.  */
int stream_register(int stream);

/* The access that is worth aligning, and whose direction the lanes take; null if there is none.  */
const struct kernel_node *leading_access(const struct kernel *kernel);

/* Up to MOST_KEPT constants and words last, and the rest are loaded at each use.  The constants are
   found at the label NAME.constants.  */
struct vector_code vector_select(struct arena *arena, struct module *module,
                                 const struct kernel *kernel, enum vector_form form,
                                 const char *name, int most_kept); /* vector_select.c */

/* Says whether there are enough registers.  */
bool vector_allocate(struct vector_code *code); /* vector_registers.c */

/* Whether write_kernels would write that FORM of KERNEL.  */
bool kernel_has_form(struct module *module, const struct kernel *kernel, enum vector_form form);

/* Writes the module's kernels, and the tables that they share.  */
void write_kernels(struct module *module, FILE *out); /* vector_write.c */

#endif
