/* trees.c - joins the checks, the writer, the tiler and the interpreter of treefile/ to the
   pipeline.  */
#include "core/trees.h"

#include "core/views.h"
#include "inspect/capture.h"
#include "treefile/cover.h"
#include "treefile/from_tiger.h"
#include "treefile/native.h"
#include "treefile/read.h"
#include "treefile/write.h"

void trees_check(const struct options *options, struct diagnostics *diag, struct tree_file *file) {
  if (diag->status != FAULT_NONE && diag->status < FAULT_NAME)
    return;
  tree_file_resolve(diag, file);
  bool builds = options->goal > FILE_TIGER;
  if (builds && file->word != sizeof(int64_t))
    fatal_error("'%s' has WORD %d, and only WORD 8 can be built; '--interpret=tree' runs it",
                file->source->name, file->word);
  if (builds || options->interpret != NULL)
    tree_file_require_runnable(diag, file);
  if (builds)
    native_require(diag, file);
  if (options->check_form && diag->status == FAULT_NONE)
    tree_file_require_form(diag, file, options->form);
}

struct conversion {
  struct diagnostics *diag;
  struct tree_file *file;
};

static void convert(void *data, const struct stage *stage) {
  struct conversion *c = data;
  if (c->file == NULL)
    c->file = tree_file_from_tiger(c->diag->arena, c->diag->source, stage->unit);
}

struct tree_file *trees_of_program(const struct options *options, struct diagnostics *diag,
                                   const struct program *program) {
  struct conversion c = {diag, NULL};
  observe(options, (struct input){.program = program}, NULL,
          (struct observer){passes_named("tree"), convert, &c});
  tree_file_resolve(diag, c.file);
  if (diag->status != FAULT_NONE)
    internal_error("the program is no good as a tree file: %s", VEC_LAST(diag->list).remark.text);
  return c.file;
}

static void cover(void *data, const struct stage *stage) {
  covering_add(data, stage->proc);
}

/* Nothing is printed unless all is covered.  */
void trees_tile(const struct options *options, struct diagnostics *diag,
                const struct tree_file *file) {
  const struct source *own = diag->source;
  diag->source = description_shipped(options->tiles);
  if (diag->source == NULL) {
    struct source text = source_read(diag->arena, options->tiles);
    diag->source = arena_copy(diag->arena, &text, sizeof text);
  }
  const struct description *machine = description_read(diag);
  if (machine == NULL)
    return;
  diag->source = own;
  struct capture capture;
  struct covering covering = {capture_begin(&capture)->out, diag, file, machine,
                              .method = options->pipeline.tiling};
  observe(options, (struct input){.trees = file}, options->pipeline.function,
          (struct observer){passes_named("canon"), cover, &covering});
  capture_end(&capture);
  if (diag->status == FAULT_NONE)
    fwrite(capture.text, 1, capture.length, options->pipeline.dumps);
  capture_free(&capture);
}

static void write_proc(void *data, const struct stage *stage) {
  tree_writer_add(data, stage->proc);
}

void trees_emit(FILE *out, const struct options *options, const struct tree_file *file) {
  struct tree_writer writer = {.out = out, .file = file};
  tree_writer_begin(&writer);
  observe(options, (struct input){.trees = file}, NULL,
          (struct observer){passes_named(options->emit_tree), write_proc, &writer});
}

static void add_steps(void *data, const struct stage *stage) {
  tree_steps_add(data, stage->proc);
}

const struct tree_steps *trees_to_interpret(const struct options *options,
                                            const struct tree_file *file) {
  struct tree_steps *steps = NEW(file->arena, struct tree_steps);
  steps->file = file;
  observe(options, (struct input){.trees = file}, NULL,
          (struct observer){passes_named(options->interpret), add_steps, steps});
  return steps;
}
