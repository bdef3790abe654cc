/* absyn.h - abstract syntax (Appel, chapter 4).
   The parser builds it; the members marked "semant" and "escape" are filled in by those passes.
   What only a dialect has is marked so, and extensions.h has the rest of it.
   Lists are vectors, so that no walk recurses on the length of one.  */
#ifndef TIGERC_FRONT_ABSYN_H
#define TIGERC_FRONT_ABSYN_H

#include <stdint.h>

#include "front/types.h"
#include "support/library.h"

/* An identifier where it stands.  SYMBOL is null where an optional one is left out.  */
struct name {
  const struct symbol *symbol;
  struct span span;
  const struct signature *signature; /* dialect: it is a function type, and no name.  */
};

/* What a `var', a parameter or a `for' declares.  */
struct variable {
  struct name name;
  struct name type_name;
  int id;                       /* semant: its index in the program's VARIABLES.  */
  const struct type *type;      /* semant */
  const struct symbol *alias;   /* semant: what the program calls TYPE here, or null.  */
  const struct function *owner; /* semant: the function whose activation holds it.  */
  bool assigned;                /* semant: it is the target of some `:='.  */
  bool read;                    /* semant: its value is used somewhere.  */
  bool escapes;                 /* escape: a function nested in OWNER uses it.  */
  bool is_global;               /* dialect: functions reach it without a frame.  */
  bool is_hidden;               /* dialect: a debugger is not told of it.  */
};

/* All but the first two belong to dialects.  */
enum role {
  ROLE_DECLARED,
  ROLE_LIBRARY, /* Or a primitive that is the same.  */
  ROLE_FOREIGN, /* A primitive that is written in C.  */
  ROLE_METHOD,
  ROLE_ATTRIBUTE, /* The body is its initialiser.  */
  ROLE_DETACHED,  /* It needs no frame but its own, and so can outlive any.  */
  ROLE_INDIRECT,  /* It calls the address that is its first argument.  */
};

/* A declared function, one of the library, or the main program.  */
struct function {
  struct name name;
  struct span span; /* Of the whole declaration.  */
  VEC(struct variable *) parameters;
  struct name result_name;
  struct exp *body;                      /* Null in the library.  */
  const struct library_routine *routine; /* Null outside the library.  */
  int id;                                /* semant: its index in the program's FUNCTIONS.  */
  int depth;                             /* semant: 0 for the main program.  */
  const struct function *parent;         /* semant: null for the main program.  */
  const struct type *result;             /* semant */
  bool called;                           /* semant: from outside its own body.  */
  enum role role;
  bool is_hidden;                   /* dialect: lists of calls leave it out.  */
  const struct symbol *member;      /* dialect: its NAME without that of its class.  */
  const struct class *class;        /* dialect: the one that declares that member.  */
  struct variable *self;            /* dialect: of a method.  */
  const struct function *overrides; /* dialect: the oldest method of that name; perhaps itself.  */
};

typedef VEC(struct function *) function_vec;

struct field_dec {
  struct name name, type_name;
};

typedef VEC(struct field_dec) field_dec_vec;

struct type_dec {
  struct name name;
  enum { TYPE_DEC_ALIAS, TYPE_DEC_RECORD, TYPE_DEC_ARRAY, TYPE_DEC_CLASS } kind;
  struct name other;       /* What an alias stands for, an array holds, or a class extends.  */
  field_dec_vec fields;    /* Of a record.  */
  function_vec members;    /* dialect: of a class.  */
  const struct type *type; /* semant */
  bool used;               /* semant: outside this declaration.  */
};

/* One variable, or a run of mutually recursive types or functions.  */
struct dec {
  enum { DEC_VARIABLE, DEC_TYPES, DEC_FUNCTIONS, DEC_IMPORT } kind;
  union {
    struct {
      struct variable *variable;
      struct exp *initial;
    } var;
    VEC(struct type_dec *) types;
    function_vec functions;
    struct import *import;
  };
};

typedef VEC(struct dec) dec_vec;

enum oper {
  OPER_PLUS,
  OPER_MINUS,
  OPER_TIMES,
  OPER_DIVIDE,
  OPER_EQ,
  OPER_NE,
  OPER_LT,
  OPER_LE,
  OPER_GT,
  OPER_GE,
  OPER_AND,
  OPER_OR,
};

struct field_init {
  struct name name;
  struct exp *value;
};

typedef VEC(struct field_init) field_init_vec;
typedef VEC(struct exp *) exp_vec;

enum exp_kind {
  EXP_ERROR, /* What the parser could not read.  */
  EXP_NIL,
  EXP_INT,
  EXP_STRING,
  EXP_VARIABLE,
  EXP_FIELD,
  EXP_SUBSCRIPT,
  EXP_CALL,
  EXP_NEGATE,
  EXP_OP,
  EXP_RECORD,
  EXP_ARRAY,
  EXP_SEQ,
  EXP_ASSIGN,
  EXP_IF,
  EXP_WHILE,
  EXP_FOR,
  EXP_BREAK,
  EXP_LET,
  EXP_EXTENSION,
};

struct exp {
  enum exp_kind kind;
  int height; /* Of the tree from here down, function bodies included.  */
  struct span span;
  struct span point; /* The token that stands for it: the operator, `[', `.', or else the first.  */
  const struct type *type; /* semant */
  int profile_row;         /* translate/survey.c: 0 unless a profile counts it as a branch.  */
  union {
    int64_t integer;
    const struct symbol *string;
    struct {
      struct name name;
      struct variable *variable; /* semant */
    } var;
    struct {
      struct exp *record;
      struct name name;
      int index;                        /* semant */
      bool is_sure;                     /* dialect: RECORD is never nil.  */
      const struct function *attribute; /* dialect: in place of INDEX.  */
    } field;
    struct {
      struct exp *array, *index;
    } subscript;
    struct {
      struct name name;
      exp_vec arguments;
      const struct function *function; /* semant */
    } call;
    struct exp *negated;
    struct {
      enum oper oper;
      struct exp *left, *right;
    } op;
    struct {
      struct name type_name;
      field_init_vec fields;
    } record;
    struct {
      struct name type_name;
      struct exp *size, *initial;
    } array;
    exp_vec seq;
    struct {
      struct exp *target, *value;
    } assign;
    struct {
      struct exp *test, *then, *otherwise; /* OTHERWISE may be null.  */
    } branch;
    struct {
      struct exp *test, *body;
    } while_loop;
    struct {
      struct variable *variable;
      struct exp *low, *high, *body;
    } for_loop;
    struct {
      dec_vec decs;
      struct exp *body; /* An EXP_SEQ.  */
    } let;
    struct extension *extension;
  };
};

typedef VEC(struct class *) class_vec;

struct program {
  const struct source *source;
  struct symbol_table symbols;
  VEC(bool) doubtful;    /* By symbol, as far as it goes: named in a declaration that is broken.  */
  struct function *main; /* Its body is the whole text, and gives it its result.  */
  function_vec functions; /* semant: MAIN first, a parent before its children; each has a body.  */
  VEC(struct variable *) variables; /* semant */
  VEC(struct type *) types;         /* semant: the records and arrays.  */
  struct uses *uses;                /* semant: null, but for an editor (editor.h).  */

  /* For the dialects.  */
  int type_height;
  bool has_classes;
  function_vec primitives; /* By id.  */
  class_vec classes;       /* `Object' first, if there is any.  */
  VEC(const struct type *) function_types;
  const struct program *written; /* What it was made from, if classes and closures are gone.  */
};

static inline bool program_has(const struct program *program, dialect rules) {
  return (program->source->rules & rules) != 0;
}

/* How deep a walk of it may recurse.  One level may become three when it is desugared.  */
static inline int program_height(const struct program *program) {
  int growth = program_has(program, RULE_CLOSURES | RULE_OBJECTS | RULE_BOOLEAN_LOGIC) ? 3 : 1;
  return growth * program->main->body->height + program->type_height;
}

/* Whether FUNCTION may use the frames of those around it.  */
static inline bool function_is_nested(const struct function *function) {
  return function->parent != NULL && function->role == ROLE_DECLARED;
}

static inline bool exp_is_lvalue(const struct exp *exp) {
  return exp->kind == EXP_VARIABLE || exp->kind == EXP_FIELD || exp->kind == EXP_SUBSCRIPT;
}

/* As a program writes it.  */
const char *oper_text(enum oper oper);

/* Calls VISIT on each expression directly inside EXP, in the order of the text.  Those of a `let'
   include the initial values of its variables and the bodies of its functions.  */
typedef void exp_visitor(void *data, struct exp *exp);
void exp_each_child(const struct exp *exp, exp_visitor *visit, void *data);

/* Likewise, but only what evaluating EXP may evaluate: not the bodies of functions.  */
void exp_each_operand(const struct exp *exp, exp_visitor *visit, void *data);

/* Sets IS_LASTING, by id, for the variables whose scope ends only as BODY does.  */
void exp_mark_lasting(const struct exp *body, bool *is_lasting);

#endif
