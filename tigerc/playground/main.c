/* main.c - the playground's shell round the compiler, for WebAssembly.  It takes tigerc's options,
   and after those perhaps `--without STAGE...', for the stages that need no records.
   Each run has a fresh instance, so nothing need be freed.  worker.js is its operating system.  */
#include <stdlib.h>
#include <string.h>

#include "core/compiler.h"
#include "support/descriptor.h"
#include "support/memory_stream.h"

/* The text has a descriptor of its own, since standard input is the interpreted program's.  */
enum { TEXT_DESCRIPTOR = 3, BUFFER_BYTES = 64 << 10 };

static struct source read_text(const char *name) {
  static struct memory_stream text;
  FILE *copy = memory_stream_open(&text);
  char piece[BUFSIZ];
  for (ssize_t count; (count = descriptor_read(TEXT_DESCRIPTOR, piece, sizeof piece)) > 0;)
    fwrite(piece, (size_t)count, 1, copy);
  const char *bytes = memory_stream_flush(&text);
  return (struct source){name, bytes, .length = (int)text.length};
}

/* There are no files: whatever is made goes to standard output.  */
static FILE *open_output(struct shell *shell, const char *path) {
  (void)path;
  return shell->out;
}

static void close_output(struct shell *shell) {
  fflush(shell->out);
}

static void stop(struct handler *handler, struct stop stop) {
  (void)handler;
  if (stop.reason == STOP_DONE)
    exit(stop.status);
  fflush(stdout);
  stop_print(stderr, "tigerc", stop);
  exit(stop.status);
}

int main(int argc, char **argv) {
  static char buffer[BUFFER_BYTES];
  static struct handler handler = {stop, NULL};
  static struct arena arena;
  struct shell shell = {stdout, stderr, open_output, close_output, NULL};
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  handle_stops(&handler);
  int count = 0;
  while (count < argc && strcmp(argv[count], "--without") != 0)
    count++;
  argv[count] = NULL;
  struct compilation c = {&arena, options_parse(&arena, &shell, count, argv), .shell = &shell};
  c.options.html_omits = count < argc ? argv + count + 1 : NULL;
  if (c.options.listing)
    c.options.html = "-"; /* The command line offers a listing only dumps.  */
  struct source source = read_text(c.options.input);
  compile(&c, &source);
  compilation_interpret(&c);
  return c.status;
}
