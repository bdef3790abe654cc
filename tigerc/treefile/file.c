/* file.c - the parts of a tree file.  */
#include "treefile/file.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/abi.h"

struct tree_file *tree_file_new(struct arena *arena, const struct source *source) {
  struct tree_file *file = NEW(arena, struct tree_file);
  *file = (struct tree_file){
      .arena = arena, .source = source, .symbols.arena = arena, .word = TIGER_WORD};
  file->fp = tree_file_symbol(file, "fp");
  file->rv = tree_file_symbol(file, "rv");
  return file;
}

const struct symbol *tree_file_symbol(struct tree_file *file, const char *name) {
  return symbol_intern(&file->symbols, name, strlen(name));
}

struct term *term_new(struct arena *arena, enum term_kind kind, struct span span, int count,
                      struct term *const *kids) {
  struct term *term = arena_alloc(arena, sizeof *term + (size_t)count * sizeof(struct term *));
  term->kind = kind;
  term->count = count;
  term->span = span;
  for (int i = 0; i < count; i++)
    term->kids[i] = kids[i];
  return term;
}

static int compare_numbers(const void *left, const void *right) {
  int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
  return (a > b) - (a < b);
}

/* It starts the first gap that holds any count.  */
int64_t tree_file_free_number(const struct tree_file *file, char letter) {
  struct arena scratch = {0};
  VEC(int64_t) taken = {0};
  for (int i = 0; i < file->symbols.capacity; i++) {
    const struct symbol *name = file->symbols.slots[i];
    if (name != NULL && name->text[0] == letter && name->length > 1 &&
        name->text[1 + strspn(name->text + 1, "0123456789")] == '\0')
      VEC_PUSH(&scratch, taken, strtoll(name->text + 1, NULL, 10));
  }
  if (taken.count > 1)
    qsort(taken.at, (size_t)taken.count, sizeof *taken.at, compare_numbers);
  int64_t first = 0;
  for (int i = 0; i < taken.count && taken.at[i] - first <= INT32_MAX; i++)
    first = taken.at[i] + 1;
  arena_free(&scratch);
  return first;
}

void extent_include(struct extent *extent, int word, int64_t offset, bool subtracted) {
  const int64_t farthest = INT64_C(1) << 56; /* Beyond any stack, and far from overflow.  */
  offset = offset > farthest ? farthest : offset < -farthest ? -farthest : offset;
  offset = (subtracted ? -offset : offset) & -(int64_t)word;
  if (offset < extent->low)
    extent->low = offset;
  if (offset > extent->high)
    extent->high = offset;
}
