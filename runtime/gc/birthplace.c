/* birthplace.c - learns which large objects die young.

   A block is never copied, but only a major collection frees it.  In the nursery an object dies
   for nothing, but is copied if it lives.  So the nursery takes the sizes that have been seen to
   die, as long as they do die there, and only if major collections are dear.  */
#include "gc/birthplace.h"

enum {
  FILLS_PER_TRACE = 8,   /* An object this many times what is traced repays a major collection.  */
  FIRST_EVIDENCE = 8,    /* The dead blocks that show a habit, */
  RENEWED_EVIDENCE = 64, /* and those that are needed after a retreat.  */
  PATIENCE = 4,          /* The minor collections in a row that may be in vain.  */
};

static size_t largest_young = MIB; /* Up to here a wrong guess costs little.  */
static size_t last_traced;
static size_t dead_blocks, dead_bytes, evidence_needed = FIRST_EVIDENCE;
static int vain_collections;

bool birthplace_is_nursery(size_t bytes) {
  return bytes <= largest_young && bytes / FILLS_PER_TRACE <= last_traced;
}

void birthplace_note_minor(bool was_in_vain) {
  vain_collections = was_in_vain ? vain_collections + 1 : 0;
  if (vain_collections == PATIENCE)
    birthplace_retreat();
}

void birthplace_note_major(size_t blocks, size_t bytes, size_t traced) {
  last_traced = traced;
  dead_blocks += blocks;
  dead_bytes += bytes;
  if (dead_blocks >= evidence_needed) {
    /* Twice the mean covers sizes that vary, but not the next table of one that doubles.  */
    largest_young = larger(largest_young, 2 * dead_bytes / dead_blocks);
    dead_blocks = dead_bytes = 0;
    evidence_needed = FIRST_EVIDENCE;
  }
}

void birthplace_retreat(void) {
  largest_young = dead_blocks = dead_bytes = 0;
  vain_collections = 0;
  evidence_needed = RENEWED_EVIDENCE;
}
