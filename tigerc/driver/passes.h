/* passes.h - the table of stages and optimisations, and the loop that runs it.  */
#ifndef TIGERC_DRIVER_PASSES_H
#define TIGERC_DRIVER_PASSES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "front/absyn.h"

/* A set of passes, by name.  */
typedef uint64_t pass_set;

/* The passes called NAME, from "tree" to "asm"; empty if there is none.  */
pass_set passes_named(const char *name);
/* Those that run only at -O2, and those among them that -fno-NAME may switch off.  */
pass_set passes_of_optimiser(void);
pass_set passes_optional(void);
/* Writes the name and the purpose of each pass in SET, one to a line.  */
void passes_list(FILE *out, pass_set set);

enum level { LEVEL_BOOK, LEVEL_DEBUG, LEVEL_OPTIMISE }; /* -O0, -Og, -O2.  */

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
  pass_set disabled, dumped;
  struct observer observer;
  const char *function; /* If not null, only the functions of this name are dumped and watched.  */
};

struct timings;

/* Takes the checked PROGRAM, whose escapes are known, to ASSEMBLY.  With a null ASSEMBLY it goes
   only as far as the dumps and the observer need.  Dumps go to standard output.  TIMINGS may be
   null.  */
void pipeline_run(const struct pipeline_options *options, const struct program *program,
                  FILE *assembly, struct timings *timings);

#endif
