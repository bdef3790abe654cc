/* hosted.c - the runtime beside the C library, in a program that has primitives.

   Both buffer the standard streams.  What the program has printed goes to C's buffer before C runs,
   so that always holds the older output.  All input comes through C's.  */
#include "bytes.h"
#include "fail.h"
#include "host.h"
#include "hosted/tiger.h"
#include "new_string.h"
#include "stream.h"

/* The target may have had no C library when this was compiled.  */
extern struct c_file *stdin, *stdout;
size_t fwrite(const void *data, size_t size, size_t count, struct c_file *file);
int fflush(struct c_file *file);
int fwide(struct c_file *file, int mode);
int getc(struct c_file *file);
void *malloc(size_t bytes);
void free(void *memory);
int *__errno_location(void); /* NOLINT(bugprone-reserved-identifier) */
_Noreturn void exit(int status);

/* For crossings.S.  */
void host_start(void);
const struct tiger_string *string_of_text(const char *bytes, int64_t size);

static tiger_position last_call;
static bool has_output = true; /* C's buffer may, even before the program starts.  */
static int write_error;

static int flush(void) {
  if (has_output && fflush(stdout) != 0)
    write_error = *__errno_location();
  has_output = false;
  return write_error;
}

/* C may have bytes though the descriptor has none, and then the flush is only early.  */
static int next_byte(void) {
  if ((has_output || stream_output.length > 0) && !stream_has_input())
    tiger_flush();
  return getc(stdin);
}

void host_start(void) {
  host = (struct host){.flush = flush, .next_byte = next_byte, .exit = exit};
}

void tiger_enter_c(tiger_position at) {
  last_call = at;
  host.is_running = true;
  if (stream_output.length > 0 && fwide(stdout, 0) > 0)
    tiger_flush(); /* A stream of wide characters takes no bytes.  */
  size_t length = stream_output.length;
  has_output = true;
  stream_output.length = 0;
  if (length > 0 && fwrite(stream_output.bytes, 1, length, stdout) < length) {
    write_error = *__errno_location();
    tiger_flush();
  }
}

void tiger_fail(const char *message) {
  fail(last_call, "%s", message);
}

/* A collection may move the argument that BYTES points into.  */
static const struct tiger_string *copy_slowly(const char *bytes, size_t size) {
  char *kept = malloc(size);
  if (kept == NULL)
    fail(last_call, TIGER_MESSAGE_MEMORY ": no room for a string of size %ld", size);
  __builtin_memcpy(kept, bytes, size);
  struct tiger_string *s =
      allocate_string(string_bytes(size), size, (const void *[ROOTS_KEPT]){0}, last_call);
  __builtin_memcpy(s->bytes, kept, size);
  free(kept);
  return add_header(s, size);
}

const struct tiger_string *string_of_text(const char *bytes, int64_t size) {
  if (size < 0 || (size > 0 && bytes == NULL))
    fail(last_call, "the primitive gave %s of size %ld", size < 0 ? "a string" : "a null pointer",
         size);
  if (size < 2)
    return size == 0 ? EMPTY_STRING : short_string(bytes[0]);
  if (!heap_fits(string_bytes(size)))
    return copy_slowly(bytes, size);
  struct tiger_string *s = nursery_take(string_bytes(size));
  __builtin_memcpy(s->bytes, bytes, size);
  return add_header(s, size);
}
