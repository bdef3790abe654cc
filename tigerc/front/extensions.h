/* extensions.h - the abstract syntax of the dialects: classes (Appel, chapter 14), functions as
   values (chapter 15), and imports.  translate/desugar.c leaves only the last kind of expression.
 */
#ifndef TIGERC_FRONT_EXTENSIONS_H
#define TIGERC_FRONT_EXTENSIONS_H

#include "front/absyn.h"

/* A function type as it is written.  */
struct signature {
  VEC(struct name) parameters;
  struct name result; /* With no symbol, for no value.  */
  bool is_broken;
};

/* What an EXP_EXTENSION holds.  */
struct extension {
  enum extension_kind {
    EXTENSION_FUNCTION, /* FUNCTION as a value.  Semant makes it of a variable.  */
    EXTENSION_APPLY,    /* A call of SUBJECT's value.  */
    EXTENSION_NEW,      /* An object of the class NAME.  */
    EXTENSION_METHOD,   /* A call of SUBJECT's method NAME.  */
    EXTENSION_CODE,     /* The address of FUNCTION's code, as an integer.  */
  } kind;
  struct exp *subject;
  struct name name;
  exp_vec arguments;
  const struct function *function; /* semant; for a method, that of SUBJECT's own type.  */
  int number;                      /* translate/: of the function's value, or of the call.  */
};

/* What a DEC_IMPORT holds.  The declarations of the file follow it.  */
struct import {
  struct name path;
  struct file *file;           /* imports.c */
  const struct source *source; /* Of FILE.  */
};

/* What semant knows of a class, besides its type.  */
struct class {
  int id; /* Its index in the program's CLASSES; a parent's may be the greater.  */
  const struct type_dec *dec;
  struct type type;
  const struct function *declared_in; /* Null for `Object'.  */
  bool is_orphan;                     /* An ancestor is unknown, and so are some of its members.  */
  enum { CLASS_NAMED, CLASS_SOUGHT, CLASS_PLACED, CLASS_BEGUN, CLASS_ENDED } state;
  const struct member_table *known; /* Its members so far, and those that it inherits.  */
};

static inline bool exp_is_extension(const struct exp *exp, enum extension_kind kind) {
  return exp->kind == EXP_EXTENSION && exp->extension->kind == kind;
}

/* Makes EXP an extension, in place.  */
struct extension *exp_extend(struct arena *arena, struct exp *exp, struct extension extension);

/* For the parser.  A signature is named by its own text.  */
struct name signature_name(struct symbol_table *symbols, struct span span,
                           struct signature signature);
/* Gives each member of CLASS its name in full.  */
void qualify_members(struct symbol_table *symbols, struct type_dec *class);

#endif
