/* parse.h - from text to abstract syntax (Appel, chapters 2 to 4).

   The front end runs in this order, and allocates in one arena:

     program = parse(arena, &diag, dialect);     on the ordinary stack
     semant(arena, &diag, program);              from here on, the stack must suit the height
     warn(&diag, program);                       of program->main->body
     if (diag_finish(&diag, stderr) == 0)
       escape_analyse(program);  */
#ifndef TIGERC_FRONT_PARSE_H
#define TIGERC_FRONT_PARSE_H

#include "front/absyn.h"
#include "support/diagnostic.h"

enum { DEEPEST_NESTING = 100000 };

/* Reads DIAG's source.  Whatever the errors, the result is a program that semant accepts as input:
   what could not be read is an EXP_ERROR.  */
struct program *parse(struct arena *arena, struct diagnostics *diag, enum dialect dialect);

#endif
