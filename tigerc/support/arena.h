/* arena.h - memory that is given back all at once, when its lifetime ends.  */
#ifndef TIGERC_SUPPORT_ARENA_H
#define TIGERC_SUPPORT_ARENA_H

#include <stddef.h>

#include "support/fatal.h"

/* All zeros is an empty arena.  */
struct arena {
  struct arena_chunk *chunks;
  char *next;
  size_t room;
  size_t total; /* Bytes in all chunks.  */
};

/* BYTES zeroed bytes, aligned for pointers and 64-bit integers.  Never null.  */
void *arena_alloc(struct arena *arena, size_t bytes) __attribute__((returns_nonnull));
void *arena_copy(struct arena *arena, const void *data, size_t bytes);
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Frees everything and leaves ARENA empty, ready for use again.  */
void arena_free(struct arena *arena);

#define NEW(arena, type) ((type *)arena_alloc(arena, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (size_t)(count)))

#endif
