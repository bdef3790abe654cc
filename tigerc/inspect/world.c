/* world.c - the interpreter's own version of the runtime, for the host.  */
#include "inspect/world.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "inspect/container.h"
#include "inspect/counts.h"
#include "runtime/abi.h"
#include "runtime/messages.h"
#include "support/descriptor.h"

#define USUAL_LIMIT ((int64_t)2 << 30)
#define LARGEST_LIMIT ((int64_t)1 << 56) /* Beyond any machine, and far from overflow.  */
#define NOWHERE ((struct position){0})

/* Address 0 is nil.  The short strings follow it.  */
enum { SHORT_STRING_BYTES = TIGER_ELEMENTS_OFFSET + TIGER_WORD };

/* Failures.  */

void world_fail(struct world *world, struct position at, const char *format, ...) {
  console_flush(&world->console);
  if (at.line == 0)
    console_complain(TIGER_PREFIX, world->source->name);
  else
    console_complain(TIGER_PREFIX_AT, source_at(world->source, at.line)->name,
                     (long)source_line(world->source, at.line), (long)at.column);
  va_list arguments;
  va_start(arguments, format);
  console_vcomplain(format, arguments);
  va_end(arguments);
  console_complain("\n");
  if (world->explain != NULL)
    world->explain(world->data);
  counts_save(world->counts, world->source->name);
  stop_with_status(TIGER_FAILURE_STATUS);
}

void world_fail_chr(struct world *world, struct position at, int64_t code) {
  if ((world->source->rules & RULE_TERSE_FAILURES) != 0)
    world_fail(world, at, TIGER_TERSE_CHR);
  world_fail(world, at, TIGER_MESSAGE_CHR, code);
}

void world_fail_substring(struct world *world, struct position at, int64_t first, int64_t n,
                          int64_t length) {
  if ((world->source->rules & RULE_TERSE_FAILURES) != 0)
    world_fail(world, at, TIGER_TERSE_SUBSTRING);
  world_fail(world, at, TIGER_MESSAGE_SUBSTRING, first, n, length);
}

static void check_write(struct world *world, FILE *stream, int error) {
  if (error != 0)
    world_fail(world, NOWHERE, TIGER_MESSAGE_WRITE,
               stream == stdout ? "standard output" : "standard error", strerror(error));
}

static void flush(struct world *world) {
  check_write(world, stdout, console_flush(&world->console));
}

void world_exit(struct world *world, int64_t status) {
  flush(world);
  counts_save(world->counts, world->source->name);
  stop_with_status((int)(status & UINT8_MAX));
}

/* Memory.  */

/* Unless the variable NAME says otherwise, it is the usual limit or ROOM, whichever is less.  */
static int64_t read_limit(struct world *world, const char *name, uint64_t room) {
  static const char units[] = "KMGkmg";
  const char *value = getenv(name);
  if (value == NULL || value[0] == '\0')
    return room < USUAL_LIMIT ? (int64_t)room : USUAL_LIMIT;
  const char *suffix = value + strspn(value, "0123456789");
  const char *unit = strlen(suffix) == 1 ? strchr(units, suffix[0]) : NULL;
  int64_t count = strtoll(value, NULL, 10);
  if (count <= 0 || (suffix[0] != '\0' && unit == NULL))
    world_fail(world, NOWHERE,
               "%s must be a positive number of bytes, with an optional K, M or G, not '%s'", name,
               value);
  int shift = unit == NULL ? 0 : 10 * (1 + (int)(unit - units) % 3);
  return count > LARGEST_LIMIT >> shift ? LARGEST_LIMIT : count << shift;
}

static void free_region(struct holding *region) {
  holding_drop(region);
  free(((struct region *)region)->words);
}

bool region_reserve(struct region *region, int64_t bytes) {
  if (bytes <= region->capacity)
    return true;
  int64_t capacity = bytes + bytes / 2 < region->limit ? bytes + bytes / 2 : region->limit;
  int64_t *words = bytes <= capacity ? realloc(region->words, (size_t)capacity) : NULL;
  if (words == NULL)
    return false;
  if (region->words == NULL)
    holding_take(&region->holding, free_region);
  region->words = words;
  region->capacity = capacity;
  return true;
}

void world_grow_stack(struct world *world, int64_t bytes) {
  if (!region_reserve(&world->stack, bytes))
    world_fail(world, NOWHERE, TIGER_MESSAGE_STACK);
}

/* Gives 0 if there is no room.  */
static int64_t try_allocate(struct world *world, int64_t bytes) {
  int64_t object = world->heap_used;
  int64_t end = object + (bytes + TIGER_WORD - 1) / TIGER_WORD * TIGER_WORD;
  if (!region_reserve(&world->heap, end))
    return 0;
  world->heap_used = end;
  return object;
}

int64_t world_allocate(struct world *world, int64_t bytes) {
  int64_t object = try_allocate(world, bytes);
  if (object == 0)
    world_fail(world, NOWHERE, TIGER_MESSAGE_MEMORY NO_COLLECTOR, world->heap.limit);
  return object;
}

static int64_t *length_of(struct world *world, int64_t object) {
  return &world->heap.words[(object + TIGER_LENGTH_OFFSET) / TIGER_WORD];
}

static unsigned char *bytes_of(struct world *world, int64_t string) {
  return (unsigned char *)world->heap.words + string + TIGER_ELEMENTS_OFFSET;
}

static int64_t *elements_of(struct world *world, int64_t array) {
  return &world->heap.words[(array + TIGER_ELEMENTS_OFFSET) / TIGER_WORD];
}

static void fill(int64_t *elements, int64_t count, int64_t value) {
  for (int64_t i = 0; i < count; i++)
    elements[i] = value;
}

static void copy_upward(int64_t *to, int64_t count, const int64_t *from) {
  for (int64_t i = 0; i < count; i++)
    to[i] = from[i];
}

static int64_t new_array(struct world *world, int64_t length, int64_t initial, struct position at) {
  if (length < 0)
    world_fail(world, at, TIGER_MESSAGE_ARRAY_SIZE, length);
  int64_t array =
      length < LARGEST_LIMIT ? try_allocate(world, TIGER_ELEMENTS_OFFSET + TIGER_WORD * length) : 0;
  if (array == 0)
    world_fail(world, at, TIGER_MESSAGE_ARRAY_MEMORY NO_COLLECTOR, length, world->heap.limit);
  *length_of(world, array) = length;
  fill(elements_of(world, array), length, initial);
  return array;
}

/* Strings.  */

int64_t world_short_string(int64_t byte) {
  return TIGER_WORD + (byte + 1) * SHORT_STRING_BYTES;
}

/* The code reads only the first word of a layout, and only a string's: in its upper half is the
   size of an open string.  The length of the empty string is a zero that serves all the others.  */
enum { SEALED = TIGER_WORD + TIGER_LENGTH_OFFSET };

static int64_t *word_at(struct world *world, int64_t address) {
  return &world->heap.words[address / TIGER_WORD];
}

static int64_t new_string(struct world *world, int64_t length) {
  int64_t string = world_allocate(world, TIGER_ELEMENTS_OFFSET + length);
  *word_at(world, string) = SEALED;
  *length_of(world, string) = length;
  return string;
}

int64_t world_string(struct world *world, const char *bytes, int64_t length) {
  if (length < 2)
    return world_short_string(length == 0 ? -1 : (unsigned char)bytes[0]);
  int64_t string = new_string(world, length);
  memcpy(bytes_of(world, string), bytes, (size_t)length);
  return string;
}

static int64_t itoa(struct world *world, int64_t i) {
  char digits[sizeof "-9223372036854775808"];
  return world_string(world, digits, snprintf(digits, sizeof digits, "%" PRId64, i));
}

static int64_t chr(struct world *world, int64_t code, struct position at) {
  if (code < 0 || code > UINT8_MAX)
    world_fail_chr(world, at, code);
  return world_short_string(code);
}

static int64_t substring(struct world *world, int64_t s, int64_t first, int64_t n,
                         struct position at) {
  int64_t length = *length_of(world, s);
  if (first < 0 || n < 0 || n > length - first)
    world_fail_substring(world, at, first, n, length);
  if (n < 2)
    return world_short_string(n == 0 ? -1 : bytes_of(world, s)[first]);
  int64_t part = new_string(world, n);
  memcpy(bytes_of(world, part), bytes_of(world, s) + first, (size_t)n);
  return part;
}

/* Nothing reads the header of any other object, so this need not tell them from strings.  */
static int64_t seal(struct world *world, int64_t s) {
  if (s != 0)
    *word_at(world, s) = SEALED;
  return s;
}

static void put_string(struct world *world, int64_t to, int64_t at, int64_t from, int64_t count) {
  memcpy(bytes_of(world, to) + at, bytes_of(world, from), (size_t)count);
}

static int64_t concat(struct world *world, int64_t a, int64_t b) {
  int64_t left = *length_of(world, a), right = *length_of(world, b);
  if (left == 0 || right == 0)
    return seal(world, left == 0 ? b : a);
  int64_t both = new_string(world, left + right);
  put_string(world, both, 0, a, left);
  put_string(world, both, left, b, right);
  return both;
}

/* A last piece that turns out to be empty is stored all the same, just past the end.  */
static int64_t blank(struct world *world, int64_t length) {
  int64_t string = new_string(world, length + 1);
  *length_of(world, string) = length;
  return string;
}

static int64_t reserve_string(struct world *world, int64_t s, int64_t length) {
  int64_t needed = TIGER_ELEMENTS_OFFSET + length + TIGER_OPEN_SLACK;
  if (needed <= *word_at(world, *word_at(world, s)) >> 32)
    return s;
  int64_t bytes = needed + length / 2, layout = world_allocate(world, TIGER_WORD);
  int64_t open = world_allocate(world, bytes);
  *word_at(world, layout) = bytes <= INT32_MAX ? bytes << 32 : 0;
  *word_at(world, open) = layout;
  put_string(world, open, 0, s, *length_of(world, s));
  return open;
}

static int64_t append(struct world *world, int64_t s, int64_t piece) {
  int64_t left = *length_of(world, s), right = *length_of(world, piece);
  if (left == 0 || right == 0)
    return left == 0 ? seal(world, piece) : s;
  s = reserve_string(world, s, left + right);
  put_string(world, s, left, piece, right);
  *length_of(world, s) = left + right;
  return s;
}

static void put_run(struct world *world, int64_t to, int64_t at, int64_t byte, int64_t count) {
  memset(bytes_of(world, to) + at, (int)byte, (size_t)count);
}

static int64_t repeat(struct world *world, int64_t byte, int64_t count) {
  if (count < 2)
    return world_short_string(count == 0 ? -1 : byte);
  int64_t run = new_string(world, count);
  put_run(world, run, 0, byte, count);
  return run;
}

static int64_t compare(struct world *world, int64_t a, int64_t b) {
  int64_t left = *length_of(world, a), right = *length_of(world, b);
  int64_t order =
      memcmp(bytes_of(world, a), bytes_of(world, b), (size_t)(left < right ? left : right));
  if (order == 0)
    order = left - right;
  return (order > 0) - (order < 0);
}

/* Input and output.  */

void world_print(struct world *world, FILE *stream, const void *bytes, size_t length) {
  if (stream == stderr)
    flush(world); /* The two streams often go to one place.  */
  check_write(world, stream,
              stream == stderr ? descriptor_write(STDERR_FILENO, bytes, length)
                               : console_print(&world->console, bytes, length));
}

static void print(struct world *world, FILE *stream, int64_t s) {
  world_print(world, stream, bytes_of(world, s), (size_t)*length_of(world, s));
}

static void print_line(struct world *world, int64_t s) {
  print(world, stdout, s);
  print(world, stdout, world_short_string('\n'));
}

static void print_slice(struct world *world, int64_t s, int64_t first, int64_t n) {
  check_write(world, stdout, console_print(&world->console, bytes_of(world, s) + first, (size_t)n));
}

static void print_int(struct world *world, int64_t i) {
  char digits[sizeof "-9223372036854775808"];
  int length = snprintf(digits, sizeof digits, "%" PRId64, i);
  check_write(world, stdout, console_print(&world->console, digits, (size_t)length));
}

static int64_t next_byte(struct world *world) {
  if (console_may_wait(&world->console))
    flush(world); /* A prompt must show first.  */
  return console_get(&world->console);
}

int64_t world_call(struct world *world, enum library_id routine, const int64_t *arguments,
                   struct position at) {
  const int64_t *a = arguments;
  switch (routine) {
  case LIBRARY_PRINT: print(world, stdout, a[0]); return 0;
  case LIBRARY_PRINT_ERR: print(world, stderr, a[0]); return 0;
  case LIBRARY_PRINTLN: print_line(world, a[0]); return 0;
  case LIBRARY_PRINT_INT:
  case LIBRARY_PRINTI: print_int(world, a[0]); return 0;
  case LIBRARY_ITOA: return itoa(world, a[0]);
  case LIBRARY_FLUSH: flush(world); return 0;
  case LIBRARY_GETCHAR: return world_short_string(next_byte(world));
  case LIBRARY_READ_CODE: return next_byte(world);
  case LIBRARY_PRINT_CODE: print(world, stdout, world_short_string(a[0])); return 0;
  case LIBRARY_PRINT_SLICE: print_slice(world, a[0], a[1], a[2]); return 0;
  case LIBRARY_COMPARE_SLICES:
    return memcmp(bytes_of(world, a[0]) + a[1], bytes_of(world, a[2]) + a[3], (size_t)a[4]);
  case LIBRARY_ORD: return *length_of(world, a[0]) == 0 ? -1 : bytes_of(world, a[0])[0];
  case LIBRARY_CHR: return chr(world, a[0], at);
  case LIBRARY_SIZE: return *length_of(world, a[0]);
  case LIBRARY_SUBSTRING: return substring(world, a[0], a[1], a[2], at);
  case LIBRARY_CONCAT: return concat(world, a[0], a[1]);
  case LIBRARY_STRCMP: return compare(world, a[0], a[1]);
  case LIBRARY_STREQ: return compare(world, a[0], a[1]) == 0;
  case LIBRARY_NOT: return a[0] == 0;
  case LIBRARY_TALLY: world->counts->counts[a[0]]++; return 0;
  case LIBRARY_EXIT: world_exit(world, a[0]);
  case LIBRARY_NEW_INT_ARRAY:
  case LIBRARY_NEW_POINTER_ARRAY: return new_array(world, a[0], a[1], at);
  case LIBRARY_FILL_ELEMENTS: fill(elements_of(world, a[0]) + a[1], a[2], a[3]); return 0;
  case LIBRARY_COPY_ELEMENTS:
    copy_upward(elements_of(world, a[0]) + a[1], a[2], elements_of(world, a[3]) + a[4]);
    return 0;
  case LIBRARY_APPEND: return append(world, a[0], a[1]);
  case LIBRARY_RESERVE: return reserve_string(world, a[0], a[1]);
  case LIBRARY_BLANK: return blank(world, a[0]);
  case LIBRARY_REPEAT: return repeat(world, a[0], a[1]);
  case LIBRARY_SEAL: return seal(world, a[0]);
  case LIBRARY_PUT_STRING: put_string(world, a[0], a[1], a[2], a[3]); return 0;
  case LIBRARY_PUT_RUN: put_run(world, a[0], a[1], a[2], a[3]); return 0;
  case LIBRARY_COUNT: break;
  }
  internal_error("world_call: unknown routine %d", (int)routine);
}

void world_start(struct world *world, const struct source *source) {
  *world = (struct world){.source = source, .heap_used = TIGER_WORD};
  console_start(&world->console);
  uint64_t container = container_memory_limit(); /* A quarter is left for the compiler.  */
  world->stack.limit = read_limit(world, "TIGER_STACK_SIZE", container / 4);
  world->heap.limit = read_limit(world, "TIGER_HEAP_LIMIT", container / 2);
  for (int byte = -1; byte <= UINT8_MAX; byte++) {
    int64_t string = seal(world, world_allocate(world, SHORT_STRING_BYTES));
    *length_of(world, string) = byte >= 0;
    bytes_of(world, string)[0] = byte >= 0 ? byte : 0;
  }
}
