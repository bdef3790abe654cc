/* webs.h - which pointers of the whole program may be the same object.

   A web is a set of values, parameters, results and places in memory that pointers pass between.
   It has one type, but a type may have many webs: what the program does to the records of one says
   nothing of the others.  */
#ifndef TIGERC_OPT_WEBS_H
#define TIGERC_OPT_WEBS_H

#include "opt/summary.h"

enum web_fact {
  WEB_NIL = 1 << 0,      /* It may be nil.  */
  WEB_HOT = 1 << 1,      /* Some of its records are made often.  */
  WEB_IDENTITY = 1 << 2, /* Two of its objects are compared, or a field of one is assigned.  */
  WEB_EXPOSED = 1 << 3,  /* It reaches code that the optimiser cannot change.  */
  WEB_STORED = 1 << 4,   /* It is in a field, an element or a static.  */
  WEB_RETURNED = 1 << 5,
  WEB_MIXED = 1 << 6, /* Its objects, or its closures, are taken to have several layouts.  */
};

struct web {
  struct web *same;                 /* One that it has become part of, and that has its facts.  */
  struct web *element;              /* Of arrays of pointers.  */
  const struct layout *layout;      /* Of the records that are made in it.  */
  const struct access *subscripted; /* Its elements, if those are pointers and are ever used.  */
  unsigned facts;

  /* For shapes.c.  */
  bool decided;
  int widest;
  const struct shape *shape;
};

struct proc_webs {
  struct web result;
  struct web *parameters;
  struct web **values; /* By id; null for integers and constants.  */
};

struct webs {
  struct arena *arena;
  struct proc_webs *of_proc;  /* By id.  */
  struct web *of_access;      /* By id.  */
  VEC(struct web *) made;     /* One for each ALLOC.  */
  VEC(struct web *) elements; /* Those that are the ELEMENT of another.  */
};

struct webs find_webs(struct arena *arena, const struct optimiser *optimiser);

/* The whole web that PART belongs to.  */
struct web *whole_web(struct web *part);

#endif
