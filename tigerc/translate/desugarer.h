/* desugarer.h - what the parts of desugaring share.
   desugar.c copies the program, closures.c and classes.c make what the copy has in place of those,
   dispatch.c chooses whom to call, and synthesis.c makes nodes.  */
#ifndef TIGERC_TRANSLATE_DESUGARER_H
#define TIGERC_TRANSLATE_DESUGARER_H

#include "translate/desugar.h"
#include "translate/origins.h"

/* The subjects whose tags are from LOW to HIGH, and the function for them.  */
struct choice {
  int low, high;
  const struct function *callee;
};

typedef VEC(struct choice) choice_vec;

/* All that a method, or a function type, can stand for.  */
struct family {
  choice_vec choices;          /* Ascending.  */
  struct function *dispatcher; /* Null until a call needs it.  */
};

/* The detached function, or the main program, whose code is being made.  */
struct context {
  const struct function *written; /* Null for the main program.  */
  struct function *made;
  struct variable *environment; /* Null until a method needs it.  */
  dec_vec prologue;
};

struct desugarer {
  struct arena *arena;
  struct desugar_options options;
  const struct program *written;
  struct program *made;
  struct captures captures;
  const struct origins *origins; /* Null unless the options say BY_TAGS.  */

  struct function **functions; /* By written id: the copy.  Null for a literal initialiser.  */
  struct variable **holders;   /* By holder: the variable that it has become.  */
  dec_vec preamble;            /* Goes around the main program.  */
  struct closures *closures;
  struct classes *classes;

  struct context context;
  struct function *function; /* The owner of new variables.  */
  struct span span, point;   /* Of new nodes.  */
};

/* desugar.c */

/* What the new program has for a written TYPE, or a written E.  */
const struct type *desugar_type(const struct desugarer *d, const struct type *type);
struct exp *desugar_exp(struct desugarer *d, const struct exp *e);
/* Adds what the list WRITTEN becomes to MADE.  */
void desugar_list(struct desugarer *d, exp_vec *made, exp_vec written);
/* Those that a call of the written CALLEE has before the program's own.  */
exp_vec first_arguments(struct desugarer *d, const struct function *callee);

/* closures.c */

/* The first makes types without fields, and the second needs all others to have come that far.  */
void name_closures(struct desugarer *d);
void define_closures(struct desugarer *d);
const struct type *closure_type(const struct desugarer *d);
/* Null if GROUP has no environment.  */
const struct type *environment_type(const struct desugarer *d, const struct group *group);
/* Gives the copy of the detached FUNCTION a last parameter for its environment, if it has one.  */
void receive_environment(struct desugarer *d, struct function *function, const struct group *group);
/* Adds GROUP's environment, if it has one, as the current context can reach it.  */
void pass_environment(struct desugarer *d, exp_vec *arguments, const struct group *group);
/* WANTED's environment, from a variable that holds that of GROUP.  */
struct exp *environment_within(struct desugarer *d, struct variable *environment,
                               const struct group *group, const struct group *wanted);
/* Adds to DECS the environments of the groups with these RANKS, which it may reorder.  */
void declare_environments(struct desugarer *d, dec_vec *decs, int_vec ranks);
/* Adds to DECS the copy of the written VARIABLE.  */
void declare_copy(struct desugarer *d, dec_vec *decs, const struct variable *variable,
                  struct exp *initial);
bool needs_cell(const struct desugarer *d, const struct variable *variable);
struct exp *desugar_variable(struct desugarer *d, const struct variable *variable);
struct exp *desugar_function_value(struct desugarer *d, const struct exp *e);
struct exp *desugar_application(struct desugarer *d, const struct exp *e);

/* classes.c, and constructors.c for the last.  */

void name_classes(struct desugarer *d);
void define_classes(struct desugarer *d);
const struct type *object_type(const struct desugarer *d, const struct class *class);
/* That of the methods of CLASS, from one of its objects.  */
struct exp *environment_of_object(struct desugarer *d, const struct class *class, struct exp *self);
struct exp *desugar_attribute(struct desugarer *d, const struct exp *e);
struct exp *desugar_method_call(struct desugarer *d, const struct exp *e);
struct exp *desugar_new(struct desugarer *d, const struct exp *e);

/* dispatch.c.  The first field of SUBJECT is its tag, and ARGUMENTS holds SUBJECT too.  */

struct dispatch {
  struct family *family;
  choice_vec choices; /* Those of FAMILY that this call may take; in any order.  */
  const char *name;
  const struct type *result;
  exp_vec arguments;
  int subject; /* Its index among those.  */
};

struct exp *dispatch_by_tag(struct desugarer *d, struct dispatch call);
struct exp *call_address(struct desugarer *d, struct exp *address, exp_vec arguments,
                         const struct type *result);

/* synthesis.c.  Nothing here takes two operands that both may make variables or functions: C leaves
   their order open, and the output must be the same on every host.  */

const struct symbol *make_name(struct desugarer *d, const char *format, ...) PRINTF_LIKE(2, 3);
/* It starts with the fields of PARENT, which may be null.  */
struct type *make_record_type(struct desugarer *d, const struct symbol *name, struct span at,
                              const struct type *parent);
void inherit_fields(struct desugarer *d, struct type *record, const struct type *parent);
int add_field(struct desugarer *d, struct type *record, const struct symbol *name,
              const struct type *type);
/* One of the current function.  */
struct variable *make_variable(struct desugarer *d, struct name name, const struct type *type);
/* Declares in DECS a variable that a debugger does not see.  */
struct variable *make_temporary(struct desugarer *d, dec_vec *decs, const char *name,
                                struct exp *initial);
void add_variable_dec(struct desugarer *d, dec_vec *decs, struct variable *variable,
                      struct exp *initial);
struct variable *add_parameter(struct desugarer *d, struct function *function, struct name name,
                               const struct type *type);
/* A detached function with no parameters or body yet, which the preamble declares.  */
struct function *make_function(struct desugarer *d, const struct symbol *name, struct span at,
                               const struct type *result);

struct exp *make_exp(struct desugarer *d, enum exp_kind kind, const struct type *type);
struct exp *make_int(struct desugarer *d, int64_t integer);
struct exp *make_use(struct desugarer *d, struct variable *variable);
/* Field INDEX of RECORD, which is taken to be of TYPE, and not nil.  */
struct exp *make_field(struct desugarer *d, struct exp *record, const struct type *type, int index);
struct exp *make_record(struct desugarer *d, const struct type *type, exp_vec values);
struct exp *make_call(struct desugarer *d, const struct function *function, exp_vec arguments);
struct exp *make_code(struct desugarer *d, const struct function *function);
struct exp *make_comparison(struct desugarer *d, enum oper oper, struct exp *left, int64_t right);
/* Just BODY, if there are no DECS.  */
struct exp *make_let(struct desugarer *d, dec_vec decs, struct exp *body);

#define PUSH(vec, ...) VEC_PUSH(d->arena, vec, __VA_ARGS__)

#endif
