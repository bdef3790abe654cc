/* checker.h - what the parts of semant share.
   semant.c checks expressions, declare.c declarations, lookup.c finds what names mean, and
   mismatch.c puts type errors into words.  Whatever is wrong gets the error type, which fits
   everywhere, so that it causes no further errors.  */
#ifndef TIGERC_FRONT_CHECKER_H
#define TIGERC_FRONT_CHECKER_H

#include "front/env.h"
#include "support/diagnostic.h"

struct checker {
  struct arena *arena;
  struct diagnostics *diag;
  struct program *program;
  struct env env;
  struct env in_lets;    /* All that the enclosing `let's declare, in scope yet or not.  */
  struct env undeclared; /* The names that have been reported in this function.  */
  VEC(const struct function *) enclosing; /* By depth; the last is being checked.  */
  const struct exp *loop;                 /* The innermost whose body this is, or null.  */
  int loop_depth;                         /* Of the function that LOOP is in.  */
  int spellings_tried;
};

/* A type, and what the program calls it at some place; ALIAS may be null.  */
struct named_type {
  const struct type *type;
  const struct symbol *alias;
};

/* semant.c */

/* Sets the type of EXP, and returns it.  */
const struct type *check_exp(struct checker *checker, struct exp *exp);

/* declare.c */

/* Makes the environments, with `int', `string' and the library in scope.  */
void declare_predefined(struct checker *checker);
/* Checks DECS and brings them into scope.  */
void declare_all(struct checker *checker, const dec_vec *decs);
void declare_counter(struct checker *checker, struct variable *variable);
/* Checks the body of FUNCTION, with its parameters in scope.  */
void check_function(struct checker *checker, struct function *function);

/* lookup.c */

/* Each reports an error, unless that has been done, and returns null if NAME has no one meaning
   of the right kind.  */
const struct binding *lookup(struct checker *checker, enum meaning meaning,
                             const struct name *name);
const struct field *lookup_field(struct checker *checker, struct named_type record,
                                 const struct name *name);
/* The error type in place of null.  */
const struct type *lookup_type(struct checker *checker, const struct name *name);

/* mismatch.c */

/* The type of the checked EXP.  */
struct named_type named_type_of(const struct exp *exp);
/* Such as "'point'", "'age' (which is 'int')" or "no value".  */
const char *describe_type(struct checker *checker, struct named_type type);
/* Adds a note at the declaration of TYPE, if it has one.  */
void note_type(struct checker *checker, const struct type *type);

/* Reports that the checked EXP, whose role in the program the FORMAT names, is not of the type
   WANTED.  */
void report_mismatch(struct checker *checker, const struct exp *exp, struct named_type wanted,
                     const char *format, ...) PRINTF_LIKE(4, 5);
/* Reports that the checked LEFT and RIGHT, which are SUBJECT, differ in type.  */
void report_difference(struct checker *checker, struct span span, const char *subject,
                       const struct exp *left, const struct exp *right);

#endif
