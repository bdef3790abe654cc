/* guarded.c - uses the compiler as a library, twice over.  Usage: guarded OPTION... TEXT
   It fails if anything is still held; the sanitizers find what was never recorded.  */
#include <stdlib.h>
#include <string.h>

#include "core/compiler.h"
#include "core/guard.h"

struct trial {
  struct shell shell;
  int argc, status;
  char **argv;
  const char *text;
};

static FILE *open_nothing(struct shell *shell, const char *path) {
  (void)path;
  return shell->out;
}

static void close_nothing(struct shell *shell) {
  (void)shell;
}

static void work(void *data) {
  struct trial *t = data;
  struct arena arena = {0};
  struct compilation c = {&arena, options_parse(&arena, &t->shell, t->argc, t->argv),
                          .shell = &t->shell};
  compile(&c, &(struct source){"text", t->text, .length = (int)strlen(t->text)});
  compilation_interpret(&c);
  t->status = c.status;
  arena_free(&arena);
  struct handler *handler = handle_stops(NULL);
  if (handler->holdings->next != handler->holdings)
    abort();
  handle_stops(handler);
}

int main(int argc, char **argv) {
  struct trial t = {{fopen("/dev/null", "w"), stderr, open_nothing, close_nothing, NULL},
                    argc,
                    0,
                    argv,
                    argv[argc - 1]};
  argv[argc - 1] = "text";
  for (int i = 0; i < 2; i++) {
    struct outcome outcome = guard_run(work, &t);
    printf("%s %d: %s\n", outcome.has_stopped ? "stopped" : "ended",
           outcome.has_stopped ? outcome.status : t.status, outcome.message);
  }
  return fclose(t.shell.out);
}
