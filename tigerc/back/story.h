/* story.h - a record of what the register allocator did, for dumps and for the HTML report.  */
#ifndef TIGERC_BACK_STORY_H
#define TIGERC_BACK_STORY_H

#include "back/interference.h"

enum step_kind {
  STEP_CROWDED,         /* TEMP is spilled at once: too many values are live with it.  */
  STEP_ROOT,            /* TEMP is spilled at once: it is a pointer live across a collection.  */
  STEP_SIMPLIFY,        /* TEMP, of DEGREE, goes on the stack.  */
  STEP_BRIGGS,          /* TEMP is merged into OTHER, by Briggs's test.  */
  STEP_GEORGE,          /* The same by George's.  */
  STEP_CONSTRAINED,     /* The move between TEMP and OTHER stays, for they interfere.  */
  STEP_FREEZE,          /* The moves of TEMP are given up.  */
  STEP_POTENTIAL_SPILL, /* TEMP, of DEGREE and COST, goes on the stack.  */
  STEP_SELECT,          /* TEMP gets the register OTHER.  */
  STEP_ACTUAL_SPILL,    /* No register is left for TEMP.  */
};

struct step {
  enum step_kind kind;
  int temp, other;
  int degree;
  int64_t cost; /* In tenths.  */
};

struct edge {
  int a, b; /* Temporaries or registers.  */
};

/* One attempt to colour the graph.  */
struct round {
  int_vec nodes;      /* The temporaries in the graph as it was built, with its edges and moves.  */
  VEC(int64_t) costs; /* Of spilling each, in tenths.  */
  VEC(struct edge) edges, moves;
  VEC(struct step) steps;
};

/* Starts as zeros, but for ARENA.  */
struct story {
  struct arena *arena;
  VEC(struct round) rounds;
};

/* Each does nothing if STORY is null.  */
void story_begin_round(struct story *story);
void story_add_graph(struct story *story, const struct interference *graph);
void story_add_step(struct story *story, struct step step);

#endif
