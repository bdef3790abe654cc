/* classes.h - how objects are laid out, for classes.c and constructors.c.

   An object is a record that starts with its parent's fields (Appel, section 14.2).  The first is
   its table of methods, or its tag.  A class adds its attributes, and the environment of its
   methods if they have one.

   A long chain of classes would repeat its fields quadratically often.  So a class that is too far
   down is remote: its objects have the fields up to there, and then an array of parts, with one
   record for each remote class that adds anything.  */
#ifndef TIGERC_TRANSLATE_CLASSES_H
#define TIGERC_TRANSLATE_CLASSES_H

#include "translate/desugarer.h"

struct class_plan {
  const struct class *class;
  struct class_plan *parent;
  VEC(struct class_plan *) children;
  const struct class_plan *last_to_add; /* The nearest, from itself up, with fields of its own.  */
  bool is_remote;
  int field_count, method_count; /* With those that it inherits.  */

  struct type *record; /* Of its objects.  */
  struct type *own;    /* Where its own fields are: RECORD, or its part; null if none.  */
  int part_count;      /* Its own is the last.  */

  int first_tag, end_tag; /* Of those that are made, from it down.  */
  struct type *table_type;
  struct variable *table;       /* Null unless objects of it are made.  */
  struct function *constructor; /* Null until it is needed.  */
};

struct classes {
  struct class_plan *plans;          /* By id.  */
  VEC(struct class_plan *) preorder; /* A parent before its children.  */
  int *indexes;                      /* By member: its field in its record or its table.  */
  struct family *families;           /* By the oldest method.  */
  struct type *parts_type;
};

static inline struct class_plan *plan_of(const struct desugarer *d, const struct class *class) {
  return &d->classes->plans[class->id];
}

/* The element of OBJECT that holds the part of the remote class of PLAN.  */
struct exp *part_of(struct desugarer *d, const struct class_plan *plan, struct exp *object,
                    bool is_sure);

#endif
