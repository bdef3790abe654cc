/* library.c - the runtime of an interpreted tree file.  It trusts no argument.  */
#include "treefile/run/state.h"

#include <inttypes.h>
#include <string.h>

#include "runtime/messages.h"

/* A string that has been found whole in memory.  It is good until something is allocated.  */
struct string_view {
  int64_t length;
  const struct cell *words;
};

static struct cell set_to(int64_t value) {
  return (struct cell){value, true};
}

/* Strings.  */

int64_t library_string(struct run_state *s, const char *bytes, int64_t length) {
  int word = s->file->word;
  int64_t address = memory_allocate(s, 1 + (length + word - 1) / word, word, set_to(0));
  struct cell *cells =
      (struct cell *)s->world.heap.words + s->heap_cells - (length + word - 1) / word;
  cells[-1].value = length;
  for (int64_t i = 0; i < length; i++) {
    uint64_t byte = (uint64_t)(unsigned char)bytes[i] << 8 * (i % word);
    cells[i / word].value = wrap_to_word(word, cells[i / word].value | (int64_t)byte);
  }
  return address;
}

static int64_t short_string(struct run_state *s, int64_t byte) {
  if (s->short_strings[byte + 1] == 0)
    s->short_strings[byte + 1] = library_string(s, &(char){(char)byte}, byte >= 0);
  return s->short_strings[byte + 1];
}

static struct string_view view(struct run_state *s, const char *user, int64_t address) {
  int64_t rest;
  const struct cell *length = memory_word(s, address, user, &rest);
  if (!length->is_set)
    fail_unset(s, *length, arena_printf(s->arena, "the length of the string given to %s", user));
  if (length->value < 0 || length->value > rest * s->file->word)
    RUN_FAIL(s, "%s is given no string: its length is %" PRId64 ", and %" PRId64 " bytes follow",
             user, (int64_t)length->value, rest * s->file->word);
  return (struct string_view){length->value, length + 1};
}

static int byte_of(struct run_state *s, struct string_view string, int64_t i) {
  int word = s->file->word;
  struct cell cell = string.words[i / word];
  if (!cell.is_set)
    fail_unset(s, cell, arena_printf(s->arena, "byte %" PRId64 " of a string", i));
  return (int)(cell.value >> 8 * (i % word) & UINT8_MAX);
}

static void add_text(struct run_state *s, struct string_view string, int64_t first, int64_t count) {
  for (int64_t i = first; i < first + count; i++)
    VEC_PUSH(s->arena, s->text, (char)byte_of(s, string, i));
}

static int64_t string_of_text(struct run_state *s) {
  if (s->text.count <= 1)
    return short_string(s, s->text.count == 0 ? -1 : (unsigned char)s->text.at[0]);
  return library_string(s, s->text.at, s->text.count);
}

static int64_t compare(struct run_state *s, struct string_view a, struct string_view b) {
  int64_t order = 0;
  for (int64_t i = 0; order == 0 && i < a.length && i < b.length; i++) {
    order = byte_of(s, a, i);
    order -= byte_of(s, b, i);
  }
  if (order == 0)
    order = a.length - b.length;
  return (order > 0) - (order < 0);
}

static int64_t substring(struct run_state *s, struct string_view string, int64_t first, int64_t n) {
  if (first < 0 || n < 0 || n > string.length - first)
    RUN_FAIL(s, TIGER_MESSAGE_SUBSTRING, first, n, string.length);
  add_text(s, string, first, n);
  return string_of_text(s);
}

static int64_t concat(struct run_state *s, const struct string_view *strings,
                      const int64_t *values) {
  enum { LONGEST = 1 << 29 };
  if (strings[0].length == 0 || strings[1].length == 0)
    return values[strings[0].length == 0];
  if (strings[0].length + strings[1].length > LONGEST)
    RUN_FAIL(s, TIGER_MESSAGE_MEMORY " (the interpreter's strings have at most %d bytes)", LONGEST);
  for (int i = 0; i < 2; i++)
    add_text(s, strings[i], 0, strings[i].length);
  return string_of_text(s);
}

static int64_t itoa(struct run_state *s, int64_t i) {
  char digits[sizeof "-9223372036854775808"];
  return library_string(s, digits, snprintf(digits, sizeof digits, "%" PRId64, i));
}

static void print(struct run_state *s, FILE *stream, struct string_view string, bool ends_line) {
  add_text(s, string, 0, string.length);
  VEC_PUSH(s->arena, s->text, '\n');
  world_print(&s->world, stream, s->text.at, (size_t)s->text.count - !ends_line);
}

/* Calls.  */

static int64_t call_tigers(struct run_state *s, enum library_id id, const int64_t *values,
                           const struct string_view *strings) {
  struct world *world = &s->world;
  if (id == LIBRARY_PRINT || id == LIBRARY_PRINTLN || id == LIBRARY_PRINT_ERR) {
    print(s, id == LIBRARY_PRINT_ERR ? stderr : stdout, strings[0], id == LIBRARY_PRINTLN);
    return 0;
  }
  if (id == LIBRARY_CHR && (values[0] < 0 || values[0] > UINT8_MAX))
    RUN_FAIL(s, TIGER_MESSAGE_CHR, values[0]);
  if (id == LIBRARY_CHR)
    return short_string(s, values[0]);
  if (id == LIBRARY_GETCHAR)
    return short_string(s, world_call(world, LIBRARY_READ_CODE, values, s->step->at));
  if (id == LIBRARY_ITOA)
    return itoa(s, values[0]);
  if (id == LIBRARY_ORD)
    return strings[0].length == 0 ? -1 : byte_of(s, strings[0], 0);
  if (id == LIBRARY_SIZE)
    return strings[0].length;
  if (id == LIBRARY_SUBSTRING)
    return substring(s, strings[0], values[1], values[2]);
  if (id == LIBRARY_CONCAT)
    return concat(s, strings, values);
  if (id == LIBRARY_STRCMP)
    return compare(s, strings[0], strings[1]);
  if (id == LIBRARY_STREQ)
    return strings[0].length == strings[1].length && compare(s, strings[0], strings[1]) == 0;
  if (library[id].parameters[0].type == LIBRARY_STRING || library[id].result == LIBRARY_STRING)
    internal_error("a tree file cannot call '%s'", library[id].name);
  return world_call(world, id, values, s->step->at); /* It touches no memory.  */
}

static int64_t serve(struct run_state *s, struct tree_routine routine, const int64_t *values,
                     const struct string_view *strings) {
  if (routine.service != SERVICE_LIBRARY && values[0] < 0)
    RUN_FAIL(s,
             routine.service == SERVICE_INIT_ARRAY ? TIGER_MESSAGE_ARRAY_SIZE
                                                   : TIGER_MESSAGE_OBJECT_SIZE,
             values[0]);
  switch (routine.service) {
  case SERVICE_INIT_ARRAY: return memory_allocate(s, values[0], s->file->word, set_to(values[1]));
  case SERVICE_ALLOC_RECORD: return memory_allocate(s, values[0], 1, set_to(0));
  case SERVICE_MALLOC: return memory_allocate(s, values[0], 1, (struct cell){0});
  case SERVICE_LIBRARY: break;
  }
  return call_tigers(s, library_id(routine.row), values, strings);
}

struct cell library_call(struct run_state *s, const struct tree_callee *callee,
                         const struct cell *arguments) {
  const struct library_routine *row = callee->routine.row;
  int64_t values[LIBRARY_MOST_PARAMETERS] = {0};
  struct string_view strings[LIBRARY_MOST_PARAMETERS] = {{0}};
  int first = callee->routine.takes_link;
  for (int i = 0; row->parameters[i].name != NULL; i++) {
    if (!arguments[first + i].is_set)
      fail_unset(s, arguments[first + i],
                 arena_printf(s->arena, "argument %d of %s", first + i + 1, callee->name));
    values[i] = arguments[first + i].value;
    if (row->parameters[i].type == LIBRARY_STRING)
      strings[i] = view(s, callee->name, values[i]);
  }
  s->text.count = 0;
  int64_t result = serve(s, callee->routine, values, strings);
  return row->result == LIBRARY_VOID ? (struct cell){0} : set_to(result);
}
