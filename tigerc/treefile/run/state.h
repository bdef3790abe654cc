/* state.h - a tree file while it runs: what run.c, memory.c and library.c share.  */
#ifndef TIGERC_TREEFILE_RUN_STATE_H
#define TIGERC_TREEFILE_RUN_STATE_H

#include "inspect/world.h"
#include "treefile/run/steps.h"

/* A word.  The VALUE of one that is unset is one more than the step that first read it, or 0.  */
struct __attribute__((packed)) cell {
  int64_t value;
  bool is_set;
};

struct activation {
  int64_t first_cell;
  uint64_t frame; /* The address of its lowest word; its caller's, if it has none.  */
  int proc, call; /* CALL is the step that made it.  */
};

struct object {
  uint64_t address;
  int64_t bytes, first_cell;
  int line; /* Where it was made.  */
};

/* WORLD's stack and heap hold the cells.  Objects have ascending addresses and frames descending
   ones, so no address serves twice.  */
struct run_state {
  struct world world;
  const struct tree_steps *steps;
  const struct tree_file *file;
  const struct tree_step *step; /* Null before and after the run.  */
  struct region activations, objects;
  int64_t depth, object_count, heap_cells;
  uint64_t above_objects, below_frames;
  int64_t last_object;                  /* The one that was last used.  */
  int64_t short_strings[UINT8_MAX + 2]; /* By byte, after the empty one; 0 until made.  */
  struct arena *arena;
  VEC(char) text; /* For the library's use.  */
};

static inline struct activation *activation_at(const struct run_state *s, int64_t depth) {
  return (struct activation *)s->activations.words + depth;
}

static inline struct cell *cells_of(const struct run_state *s, const struct activation *a) {
  return (struct cell *)s->world.stack.words + a->first_cell;
}

#define RUN_FAIL(s, ...)                                                                           \
  world_fail(&(s)->world, (s)->step != NULL ? (s)->step->at : (struct position){0}, __VA_ARGS__)

/* memory.c.  Whatever makes room may move the cells.  */

void memory_start(struct run_state *s);

/* An activation of PROC, with every cell unset.  */
struct activation *memory_enter(struct run_state *s, int proc);
int64_t memory_frame_pointer(const struct run_state *s, const struct activation *a);

/* The address of COUNT times UNIT bytes, in words that are each like INITIAL.  */
int64_t memory_allocate(struct run_state *s, int64_t count, int unit, struct cell initial);

/* The word at ADDRESS, and in *REST, if that is not null, how many follow it in its object or
   frame.  Fails if there is none, saying that USER wanted it.  */
struct cell *memory_word(struct run_state *s, int64_t address, const char *user, int64_t *rest);

/* Fails since CELL, which WHAT describes, is unset.  */
_Noreturn void fail_unset(struct run_state *s, struct cell cell, const char *what);

/* library.c.  */

int64_t library_string(struct run_state *s, const char *bytes, int64_t length);
struct cell library_call(struct run_state *s, const struct tree_callee *callee,
                         const struct cell *arguments);

#endif
