/* corrupt.c - compiles the function `victim' of a Tiger program, damages its IR, and verifies it.

   corrupt FILE N   does the Nth corruption; the verifier should end the run.  It first prints the
                    invariant that it breaks, once the IR has passed undamaged.
   corrupt          prints how many there are.  */
#include <stdlib.h>

#include "core/pipeline.h"
#include "corruptions.h"
#include "driver/stop.h"
#include "front/escape.h"
#include "front/imports.h"
#include "front/semant.h"

static void corrupt(void *data, const struct stage *stage) {
  const struct corruption *corruption = data;
  printf("%s\n", corruption->invariant);
  fflush(stdout);
  corruption->apply(
      &(struct victim){stage, &(struct tree_builder){.arena = stage->unit->arena, stage->proc}});
  stage_verify(stage);
  exit(EXIT_SUCCESS);
}

int main(int argc, char **argv) {
  stop_by_exiting();
  struct arena arena = {0};
  const struct corruption *const lists[] = {tree_corruptions, ssa_corruptions, instr_corruptions};
  VEC(struct corruption) all = {0};
  for (int i = 0; i < COUNT_OF(lists); i++)
    for (const struct corruption *each = lists[i]; each->pass != NULL; each++)
      VEC_PUSH(&arena, all, *each);
  long number = argc == 3 ? strtol(argv[2], NULL, 10) : -1;
  if (number < 0 || number >= all.count) {
    printf("%d\n", all.count);
    arena_free(&arena);
    return EXIT_SUCCESS;
  }

  struct corruption *chosen = &all.at[number];
  struct source source = source_read(&arena, argv[1]);
  struct diagnostics diag = {.arena = &arena, .source = &source};
  struct program *program = read_program(&diag, 0, &(struct import_options){0});
  semant(&arena, &diag, program);
  if (diag_finish(&diag, stderr) != 0)
    return EXIT_FAILURE;
  escape_analyse(program);
  pass_set pass = passes_named(chosen->pass);
  pipeline_run(&(struct pipeline_options){.level = pass & passes_of_optimiser() ? LEVEL_OPTIMISE
                                                                                : LEVEL_BOOK,
                                          .verify = true,
                                          .registers = X86_MOST_REGISTERS,
                                          .function = "victim",
                                          .observer = {pass, corrupt, chosen}},
               (struct input){.program = program}, NULL, NULL);
  fatal_error("'%s' has no function 'victim'", argv[1]);
}
