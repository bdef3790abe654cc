/* habits.h - what Tiger has in place of the words and signs of other languages.
   These are asked only about text that is in error, so a program may use any such word as a name.
 */
#ifndef TIGERC_FRONT_HABITS_H
#define TIGERC_FRONT_HABITS_H

#include "front/env.h"
#include "front/syntax_error.h"

#define NO_BLOCKS(shape)                                                                           \
  "Tiger has no '" shape "' blocks; a sequence is written in parentheses: '(a; b)'"
#define NO_STRING_SUBSCRIPTS                                                                       \
  "read a character with 'substring(s, i, 1)', and make a changed string with 'concat'"
#define NO_RETURN "Tiger has no 'return': a function's value is that of its body"

/* The keywords of other languages that mend.c knows.  */
enum foreign_word { WORD_NONE, WORD_ELIF, WORD_BEGIN, WORD_END };

enum foreign_word foreign_word(const struct symbol *name);

/* If a habit explains ERROR, reports that and returns true.  */
bool report_habit(struct diagnostics *diag, const struct syntax_error *error);

/* Each gives advice for the end of a message, or null.  */

/* NAME is undeclared.  */
const char *advice_on_name(enum meaning meaning, const struct symbol *name);
/* A value of TYPE, which is no record, is asked for its field NAME.  */
const char *advice_on_field(const struct type *type, const struct symbol *name);
/* FUNCTION is given an argument of the wrong TYPE.  */
const char *advice_on_argument(const struct function *function, const struct type *type);

#endif
