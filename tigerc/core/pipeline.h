/* pipeline.h - takes a checked program, or a tree file, through the passes.  */
#ifndef TIGERC_CORE_PIPELINE_H
#define TIGERC_CORE_PIPELINE_H

#include "back/tiling.h"
#include "core/passes.h"
#include "ir/trace.h"
#include "translate/lowering.h"

enum level { LEVEL_BOOK, LEVEL_DEBUG, LEVEL_OPTIMISE }; /* -O0, -Og, -O2.  */
enum nesting_method { NESTING_LINK, NESTING_DISPLAY, NESTING_LIFT };

struct stage;

/* Watches the pipeline: AFTER_PASS sees each function after each of PASSES.  */
struct observer {
  pass_set passes;
  void (*after_pass)(void *data, const struct stage *stage);
  void *data;
};

struct pipeline_options {
  enum level level;
  bool exit_value, verify, debug_info, iterations;
  int registers; /* From X86_FEWEST_REGISTERS to X86_MOST_REGISTERS.  */
  bool tiling_named;
  enum tiling tiling; /* Unless it is named, the level decides.  */
  enum trace_method traces;
  const struct profile *profile; /* Null unless one is to be made or used.  */
  enum nesting_method nesting;   /* The optimiser has its own.  */
  pass_set disabled, dumped;
  struct observer observer;
  const char *function; /* If not null, only the functions of this name are dumped and watched.  */
  FILE *dumps;
  FILE *remarks; /* If not null, hears where a limit holds the optimiser back.  */
};

/* How a program is lowered under OPTIONS.  */
struct lowering_options pipeline_lowering(const struct pipeline_options *options);

struct timings;
struct tree_file;

/* A program whose escapes are known, or a tree file that is resolved; the other is null.  */
struct input {
  const struct program *program;
  const struct tree_file *trees; /* It needs LEVEL_BOOK, and no DEBUG_INFO.  */
};

/* Takes INPUT to ASSEMBLY.  With a null ASSEMBLY it goes only as far as
   the dumps and the observer need.  TIMINGS may be null.  */
void pipeline_run(const struct pipeline_options *options, struct input input, FILE *assembly,
                  struct timings *timings);

#endif
