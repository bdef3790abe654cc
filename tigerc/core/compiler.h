/* compiler.h - the compiler as a library: text and options in, diagnostics and stages out.

   It reads the files that the options or the text name, and writes only through its shell.  It
   starts no process and never exits (support/fatal.h), and what it keeps is in one arena.  */
#ifndef TIGERC_CORE_COMPILER_H
#define TIGERC_CORE_COMPILER_H

#include "core/options.h"
#include "core/shell.h"

/* Starts as zeros, but for the first three.  */
struct compilation {
  struct arena *arena;
  struct options options;
  struct shell *shell;
  struct timings *timings; /* May be null.  */

  struct diagnostics diagnostics; /* Their source has all the files.  */
  struct program *program;        /* Null for a tree file or a listing.  */
  struct tree_file *trees;        /* Null for anything else.  */
  const struct code *code;        /* For --interpret.  */
  const struct tree_steps *steps; /* The same, for a tree file.  */
  int status;
};

/* Does all that the options ask of SOURCE, as far as assembly, and sets STATUS.  */
void compile(struct compilation *c, const struct source *source);

/* Only parses and checks the Tiger SOURCE, and needs no shell.  Whatever its errors, PROGRAM is as
   much of it as could be read.  A walk of that needs call_with_stack_for.  */
void compile_for_editor(struct compilation *c, const struct source *source);

/* If COMPILE has prepared --interpret, runs the program on the standard streams and stops with its
   status.  */
void compilation_interpret(const struct compilation *c);

#endif
