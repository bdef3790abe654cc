/* shapes.h - which records can do without an object, and where their words then go.

   Nothing tells a record from a copy of it if its fields are never assigned and it is compared only
   with nil.  Where that is true of a whole web (webs.h), the web is flat: whatever held a pointer
   holds the fields themselves, and one more word if it may be nil.  Nil is all zeros, but has the
   empty string for each string and array, since passes read a length before they know it is needed.

     a variable or a parameter   becomes one for each word
     a field                     becomes several, so that the record is inside its owner
     an array of N               becomes one of N * WIDTH integers
     a result                    has one word in the register, and the rest in statics that the
                                 caller reads at once  */
#ifndef TIGERC_OPT_SHAPES_H
#define TIGERC_OPT_SHAPES_H

#include "opt/webs.h"

struct shape {
  int width;
  bool may_be_nil; /* Then the last word is 1 unless it is.  */
  int pointers;
  int returned;           /* The word that a result has in the register.  */
  int starts[FLAT_WORDS]; /* By field: its first word.  */
  struct word {
    enum value_kind kind;
    bool has_length;    /* It is a string or an array.  */
    const char *suffix; /* Of its name, as in ".origin.x".  */
  } words[FLAT_WORDS];
};

/* What has become of an access.  */
struct new_place {
  int field;                   /* Its number, as declared.  */
  const struct access **words; /* If what it holds is flat.  */
};

struct shapes {
  struct webs webs;
  struct layout *declared;                  /* By id: the layouts as they were.  */
  struct new_place *places;                 /* By the id of an access.  */
  const struct access *results[FLAT_WORDS]; /* By word.  */
};

/* Decides which webs are flat, and changes layouts, statics and the headings of functions to suit.
   Sets the SHAPES of OPTIMISER if any are: then flatten_records must run on every function.  */
void choose_shapes(struct optimiser *optimiser);

/* Null unless WEB, which may be null, is flat.  */
static inline const struct shape *shape_of(struct web *web) {
  return web == NULL ? NULL : whole_web(web)->shape;
}

static inline int width_of(const struct shape *shape) {
  return shape == NULL ? 1 : shape->width;
}

#endif
