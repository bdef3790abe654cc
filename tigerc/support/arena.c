/* arena.c - bump allocation in chunks that grow with the arena.  */
#include "support/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A memory checker sees overruns only if each object is a chunk of its own.  */
#ifdef __SANITIZE_ADDRESS__
enum { SMALLEST_CHUNK = 0, LARGEST_CHUNK = 0 };
#else
enum { SMALLEST_CHUNK = 4 << 10, LARGEST_CHUNK = 64 << 10 };
#endif

struct arena_chunk {
  struct holding holding;
  struct arena_chunk *previous;
  int64_t data[];
};

static void free_chunk(struct holding *chunk) {
  holding_drop(chunk);
  free(chunk);
}

static char *add_chunk(struct arena *arena, size_t bytes) {
  struct arena_chunk *chunk = calloc(1, sizeof *chunk + bytes);
  if (chunk == NULL)
    fatal_error("memory exhausted");
  holding_take(&chunk->holding, free_chunk);
  chunk->previous = arena->chunks;
  arena->chunks = chunk;
  arena->total += bytes;
  return (char *)chunk->data;
}

void *arena_alloc(struct arena *arena, size_t bytes) {
  bytes = (bytes + sizeof(int64_t) - 1) & -sizeof(int64_t);
  if (bytes >= arena->room) {
    size_t size = SMALLEST_CHUNK + arena->total;
    size = size > LARGEST_CHUNK ? LARGEST_CHUNK : size;
    if (bytes >= size / 4)
      return add_chunk(arena, bytes);
    arena->next = add_chunk(arena, size);
    arena->room = size;
  }
  void *object = arena->next;
  arena->next += bytes;
  arena->room -= bytes;
  return object;
}

void *arena_copy(struct arena *arena, const void *data, size_t bytes) {
  void *copy = arena_alloc(arena, bytes);
  return bytes == 0 ? copy : memcpy(copy, data, bytes);
}

char *arena_printf(struct arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
  va_end(arguments);
  char *text = arena_alloc(arena, size);
  va_start(arguments, format);
  vsnprintf(text, size, format, arguments);
  va_end(arguments);
  return text;
}

void arena_free(struct arena *arena) {
  while (arena->chunks != NULL) {
    struct arena_chunk *chunk = arena->chunks;
    arena->chunks = chunk->previous;
    free_chunk(&chunk->holding);
  }
  *arena = (struct arena){0};
}
