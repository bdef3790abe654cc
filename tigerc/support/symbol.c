/* symbol.c - an open-addressed hash table of byte strings.  */
#include "support/symbol.h"

#include <stdint.h>
#include <string.h>

/* The slot that holds TEXT, or the empty one where it belongs.  */
static const struct symbol **find(const struct symbol_table *table, const char *text,
                                  size_t length) {
  uint64_t hash = length;
  for (size_t i = 0; i < length; i++)
    hash = (hash + (unsigned char)text[i]) * UINT64_C(0x9e3779b97f4a7c15);
  for (uint64_t i = hash >> 32;; i++) {
    const struct symbol **slot = &table->slots[i & (uint64_t)(table->capacity - 1)];
    if (*slot == NULL ||
        ((size_t)(*slot)->length == length && memcmp((*slot)->text, text, length) == 0))
      return slot;
  }
}

static void grow(struct symbol_table *table) {
  struct symbol_table old = *table;
  table->capacity = old.capacity == 0 ? 256 : 2 * old.capacity;
  table->slots = NEW_ARRAY(table->arena, const struct symbol *, table->capacity);
  for (int i = 0; i < old.capacity; i++)
    if (old.slots[i] != NULL)
      *find(table, old.slots[i]->text, (size_t)old.slots[i]->length) = old.slots[i];
}

const struct symbol *symbol_intern(struct symbol_table *table, const char *text, size_t length) {
  if (2 * table->count >= table->capacity)
    grow(table);
  const struct symbol **slot = find(table, text, length);
  if (*slot == NULL) {
    struct symbol *symbol = arena_alloc(table->arena, sizeof *symbol + length + 1);
    symbol->id = table->count++;
    symbol->length = (int)length;
    memcpy(symbol->text, text, length);
    *slot = symbol;
  }
  return *slot;
}
