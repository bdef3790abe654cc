/* large.h - strings and arrays that have a mapping each, and never move.  They are born old.  */
#ifndef TIGER_GC_LARGE_H
#define TIGER_GC_LARGE_H

#include "gc/space.h"
#include "object.h"

/* The start of a mapping.  */
struct large_block {
  struct space space;
  struct large_block *next;
  struct large_block *next_queued;
  bool is_marked;
  _Alignas(16) char object[];
};

struct large {
  struct large_block *blocks; /* Those in use.  */
  size_t count;
  size_t bytes;
  size_t pointer_bytes; /* Of the arrays of pointers.  */
};
extern struct large large;

static inline struct large_block *large_block_of(void *object) {
  return (struct large_block *)((char *)object - offsetof(struct large_block, object));
}

/* The object starts as a string of that size, so that the heap can be walked.  */
struct allocation large_allocate(size_t bytes);

/* The new object has become an ARRAY of pointers, all equal.  */
void large_note_pointers(struct tiger_array *array);

/* The arrays whose elements the next or the current collection has yet to visit.  */
void large_queue(void *array);
void *large_dequeue(void); /* Null if there is none.  */

/* Frees the unmarked blocks, and unmarks the rest.  */
void large_sweep(void);

/* Returns freed blocks and spare room to the system, but for the most recent BYTES.  */
void large_trim(size_t bytes);

#endif
