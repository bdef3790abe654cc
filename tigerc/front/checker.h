/* checker.h - what the parts of semant share.
   semant.c checks expressions, declare.c declarations, lookup.c finds what names mean, and
   mismatch.c puts type errors into words.  Whatever is wrong gets the error type, which fits
   everywhere, so that it causes no further errors.  The dialects have the last three files.  */
#ifndef TIGERC_FRONT_CHECKER_H
#define TIGERC_FRONT_CHECKER_H

#include "front/env.h"
#include "front/extensions.h"
#include "support/diagnostic.h"

enum { IN_INITIALISER = -1 }; /* As a LOOP_DEPTH: of a variable, where no `break' may leave one.  */

struct open_method {
  const struct function *method;
  int scope; /* That of its `self'; its class's attributes come just before.  */
};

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
  bool has_suggested_prelude;

  /* For the dialects.  */
  struct symbol_table signatures; /* An id is that of a function type.  */
  VEC(struct open_method) methods;
  bool *is_attribute; /* By symbol: of any class.  */
  const struct symbol *self;
};

/* A type, and what the program calls it at some place; ALIAS may be null.  */
struct named_type {
  const struct type *type;
  const struct symbol *alias;
};

/* semant.c */

/* Sets the type of EXP, and returns it.  */
const struct type *check_exp(struct checker *checker, struct exp *exp);
/* The type of the EXP_FIELD EXP, whose record is checked.  */
const struct type *select_field(struct checker *checker, struct exp *exp);
/* For a call at SPAN, whose ARGUMENTS are checked.  */
void match_arguments(struct checker *checker, const struct function *function, struct span span,
                     exp_vec arguments);
void note_use(const struct checker *checker, struct function *function);

/* declare.c */

/* Makes the environments, with `int', `string' and the library in scope.  */
void declare_predefined(struct checker *checker);
/* Checks DECS and brings them into scope.  */
void declare_all(struct checker *checker, const dec_vec *decs);
void declare_counter(struct checker *checker, struct variable *variable);
/* Checks the body of FUNCTION, with its parameters in scope.  */
void check_function(struct checker *checker, struct function *function);

/* Their steps, which the dialects take too.  */
struct name predefined_name(struct checker *checker, const char *text);
const struct type *type_in_library(enum library_type type);
const struct type *resolve_alias(struct checker *checker, struct type_dec *first);
void add_variable(struct checker *checker, struct variable *variable, const struct function *owner,
                  struct named_type type);
/* The type of NAME, which starts as the checked INITIAL.  DECLARED may have none.  */
struct named_type initial_type(struct checker *checker, const struct symbol *name,
                               const struct exp *initial, struct named_type declared);
void declare_heading(struct checker *checker, struct function *function);
void bind_parameters(struct checker *checker, const struct function *function);
void check_result(struct checker *checker, const struct function *function);

/* lookup.c */

/* Each reports an error, unless that has been done, and returns null if NAME has no one meaning
   of the right kind.  */
const struct binding *lookup(struct checker *checker, enum meaning meaning,
                             const struct name *name);
const struct field *lookup_field(struct checker *checker, struct named_type record,
                                 const struct name *name);
/* The error type in place of null.  */
const struct type *lookup_type(struct checker *checker, const struct name *name);
/* Whether the compilation can afford to weigh one more candidate for a misspelt name.  */
bool may_try_spelling(struct checker *checker);
/* Null unless the dialect of the file that holds USE lacks BINDING.  */
const char *hidden_by(const struct checker *checker, const struct binding *binding,
                      const struct name *use);

/* editor.c */

void record_use(struct checker *checker, enum meaning meaning, const struct name *name);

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

/* classes.c.  Here and below, to resolve a name is to make EXP what it turns out to be, and to say
   whether that was needed.  */

struct type_dec *predefined_class(struct checker *checker);
void name_class(struct checker *checker, struct type_dec *dec);
/* Those named from FIRST on, once the other types of their run are complete.  */
void declare_classes(struct checker *checker, int first);
const struct type *check_new(struct checker *checker, const struct exp *exp);
const struct type *check_attribute(struct checker *checker, struct exp *exp);
const struct type *check_method_call(struct checker *checker, struct exp *exp);
/* The attribute that NAME means here, or null.  If there is one, it belongs to *SELF.  */
const struct function *bare_attribute(const struct checker *checker, const struct symbol *name,
                                      struct variable **self);
bool resolve_bare_attribute(struct checker *checker, struct exp *exp);
bool allows_self(struct checker *checker, const struct exp *exp, bool assigned);

/* closures.c */

const struct type *check_signature(struct checker *checker, const struct signature *signature);
bool resolve_function_value(struct checker *checker, struct exp *exp, bool assigned);
bool resolve_called_variable(struct checker *checker, struct exp *exp);
/* The type of the EXTENSION_APPLY EXP, whose subject is checked.  */
const struct type *apply_value(struct checker *checker, const struct exp *exp);

/* primitives.c */

void check_primitive(struct checker *checker, struct function *primitive);

#endif
