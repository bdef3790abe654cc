/* parse.h - from text to abstract syntax (Appel, chapters 2 to 4).

   The front end runs in this order, and allocates in one arena:

     program = read_program(&diag, rules, &imports);    parses each file, on the ordinary stack
     semant(arena, &diag, program);                     from here on, the stack must suit
     warn(&diag, program);                              program_height(program)
     if (diag_finish(&diag, stderr) == 0)
       escape_analyse(program);  */
#ifndef TIGERC_FRONT_PARSE_H
#define TIGERC_FRONT_PARSE_H

#include "front/extensions.h"
#include "support/diagnostic.h"

enum { DEEPEST_NESTING = 100000 };

/* One file.  What could not be read is an EXP_ERROR.  */
struct parsed {
  struct exp *exp;
  bool is_declarations;         /* EXP is a `let' that the text does not spell out.  */
  VEC(struct import *) imports; /* In the order of the text.  */
  exp_vec importing_lets;
  bool has_classes;
  int type_height; /* How deep its function types can lead the checker.  */
};

/* Reads DIAG's source, which is a file of PROGRAM.  */
struct parsed parse(struct diagnostics *diag, struct program *program);

/* Likewise for text that is being typed: what it lacks is made up (finish.h), and not reported.  */
struct parsed parse_unfinished(struct diagnostics *diag, struct program *program);

#endif
