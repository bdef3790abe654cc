/* passes.h - the stages and optimisations by name, for the command line.  */
#ifndef TIGERC_CORE_PASSES_H
#define TIGERC_CORE_PASSES_H

#include <stdint.h>
#include <stdio.h>

/* A set of passes.  One that runs several times is one member.  */
typedef uint64_t pass_set;

/* The pass called NAME, from "forms" to "asm"; empty if there is none.  */
pass_set passes_named(const char *name);
/* Those that run only at -O2, and those among them that -fno-NAME may switch off.  */
pass_set passes_of_optimiser(void);
pass_set passes_optional(void);
/* Writes the name and the purpose of each pass in SET, one to a line.  */
void passes_list(FILE *out, pass_set set);

#endif
