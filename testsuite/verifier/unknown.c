/* unknown.c - unknown FILE [NAME] dumps the function `victim' of a Tiger program once it is
   optimised.  Calls of the library's NAME become calls of something of which nothing is known.  */
#include <stdlib.h>
#include <string.h>

#include "core/pipeline.h"
#include "driver/stop.h"
#include "front/escape.h"
#include "front/imports.h"
#include "front/semant.h"
#include "inspect/stage.h"

static void forget(void *name, const struct stage *stage) {
  struct unit *unit = stage->unit;
  for (int id = 0; id < LIBRARY_COUNT; id++)
    if (strcmp(unit->routines[id].name, name) == 0) {
      unit->routines[id] = (struct callee){.id = id, .name = "unknown"};
      callgraph_add_call(&unit->calls, stage->proc, &unit->routines[id]);
    }
}

int main(int argc, char **argv) {
  stop_by_exiting();
  struct arena arena = {0};
  struct source source = source_read(&arena, argv[1]);
  struct diagnostics diag = {.arena = &arena, .source = &source};
  struct program *program = read_program(&diag, 0, &(struct import_options){0});
  semant(&arena, &diag, program);
  if (diag_finish(&diag, stderr) != 0)
    return EXIT_FAILURE;
  escape_analyse(program);
  pipeline_run(
      &(struct pipeline_options){
          .level = LEVEL_OPTIMISE,
          .registers = X86_MOST_REGISTERS,
          .function = "victim",
          .disabled = passes_named("inline") | passes_named("recursion"),
          .dumps = stdout,
          .dumped = passes_named("leave-ssa"),
          .observer = {passes_named("blocks"), forget, argc > 2 ? argv[2] : ""}},
      (struct input){.program = program}, NULL, NULL);
  arena_free(&arena);
  return EXIT_SUCCESS;
}
