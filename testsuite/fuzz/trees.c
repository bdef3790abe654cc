/* trees.c - a libFuzzer target: a tree file, and after a form feed the description of a machine.
   What the readers accept is checked, written and read again, tiled, and compiled.  */
#include <stdlib.h>
#include <string.h>

#include "core/pipeline.h"
#include "inspect/capture.h"
#include "inspect/stage.h"
#include "treefile/cover.h"
#include "treefile/read.h"
#include "treefile/write.h"
#include "x86/registers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct diagnostics *diagnostics_for(struct arena *arena, const void *data, size_t size) {
  struct source *source = NEW(arena, struct source);
  *source = (struct source){"fuzz", memcpy(arena_alloc(arena, size + 1), data, size), (int)size};
  struct diagnostics diag = {.arena = arena, .source = source};
  return arena_copy(arena, &diag, sizeof diag);
}

/* Null if it has errors.  */
static const struct tree_file *read_trees(struct diagnostics *diag) {
  struct tree_file *file = tree_file_parse(diag);
  if (diag->status == FAULT_NONE)
    tree_file_resolve(diag, file);
  return diag->status == FAULT_NONE ? file : NULL;
}

static void write_proc(void *data, const struct stage *stage) {
  tree_writer_add(data, stage->proc);
}

static void cover_proc(void *data, const struct stage *stage) {
  covering_add(data, stage->proc);
}

static void write_and_read(struct pipeline_options options, const struct tree_file *file,
                           enum tree_form form) {
  static const char *const stages[] = {"canon", "blocks", "traces"};
  struct capture capture;
  struct tree_writer writer = {.out = capture_begin(&capture)->out, .file = file};
  tree_writer_begin(&writer);
  options.observer = (struct observer){passes_named(stages[form]), write_proc, &writer};
  pipeline_run(&options, (struct input){.trees = file}, NULL, NULL);
  capture_end(&capture);
  struct diagnostics *diag = diagnostics_for(file->arena, capture.text, capture.length);
  const struct tree_file *again = read_trees(diag);
  if (again != NULL)
    tree_file_require_form(diag, again, form);
  if (diag_finish(diag, stderr) != 0)
    abort();
  capture_free(&capture);
}

/* The options depend on SIZE.  Standard output is closed.  */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  struct arena arena = {0};
  const uint8_t *feed = memchr(data, '\f', size);
  size_t length = feed != NULL ? (size_t)(feed - data) : size;
  struct diagnostics *diag = diagnostics_for(&arena, data, length);
  struct diagnostics *tiles = diagnostics_for(&arena, data + length, size - length);
  if (feed == NULL)
    tiles->source = description_shipped("jouette");
  const struct description *machine = description_read(tiles);
  const struct tree_file *file = read_trees(diag);
  struct pipeline_options options = {.verify = true,
                                     .registers =
                                         size % 5 == 0 ? X86_FEWEST_REGISTERS : X86_MOST_REGISTERS,
                                     .tiling_named = true,
                                     .tiling = (enum tiling)(size % 2),
                                     .traces = (enum trace_method)(size / 2 % 2)};
  if (file != NULL) {
    tree_file_require_form(diag, file, (enum tree_form)(size % 3));
    tree_file_require_runnable(diag, file);
    write_and_read(options, file, (enum tree_form)(size % 3));
    struct covering covering = {stdout, diag, file, machine, .method = options.tiling};
    if (machine != NULL)
      options.observer = (struct observer){passes_named("canon"), cover_proc, &covering};
    options.dumped = passes_named("tree") | passes_named("rewrites");
    pipeline_run(&options, (struct input){.trees = file}, stdout, NULL);
  }
  diag_finish(tiles, stdout);
  diag_finish(diag, stdout);
  arena_free(&arena);
  return 0;
}
