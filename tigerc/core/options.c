/* options.c - works out from the command line what is to be made, and where.  */
#include "core/options.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/completion.h"
#include "core/help.h"
#include "core/option_table.h"
#include "inspect/listing.h"
#include "support/path.h"
#include "x86/registers.h"

static bool same(const char *a, const char *b) {
  return strcmp(a, b) == 0;
}

static bool terminal_has_color(FILE *err) {
  const char *terminal = getenv("TERM"), *no_color = getenv("NO_COLOR");
  return isatty(fileno(err)) && terminal != NULL && !same(terminal, "dumb") &&
         (no_color == NULL || no_color[0] == '\0');
}

/* What the names of the files that are made start with.  */
static const char *input_name(const struct options *options) {
  return same(options->input, "-") ? "stdin" : path_name(options->input);
}

static void settle_diagnostics(struct request *request) {
  static const struct {
    enum diagnostic_format format;
    const char *suffix; /* Of the file, as with GCC; null for standard error.  */
  } formats[] = {
      [AS_TEXT] = {FORMAT_TEXT, NULL},          [AS_JSON] = {FORMAT_JSON, NULL},
      [AS_JSON_STDERR] = {FORMAT_JSON, NULL},   [AS_JSON_FILE] = {FORMAT_JSON, ".gcc.json"},
      [AS_SARIF_STDERR] = {FORMAT_SARIF, NULL}, [AS_SARIF_FILE] = {FORMAT_SARIF, ".sarif"},
  };
  struct diagnostic_options *diagnostics = &request->options.diagnostics;
  diagnostics->format = formats[request->format].format;
  if (formats[request->format].suffix != NULL)
    diagnostics->file = arena_printf(request->arena, "%s%s", input_name(&request->options),
                                     formats[request->format].suffix);
  diagnostics->color = request->color == COLOR_AUTO ? terminal_has_color(request->shell->err)
                                                    : request->color == COLOR_ALWAYS;
}

static void read_registers(struct options *options, const char *text) {
  int fewest = options->listing ? LISTING_FEWEST_REGISTERS : X86_FEWEST_REGISTERS;
  int most = options->listing ? LISTING_MOST_REGISTERS : X86_MOST_REGISTERS;
  char *end;
  long count = strtol(text, &end, 10);
  if (*end != '\0' || count < fewest || count > most)
    usage_error("'--registers' takes a number from %d to %d, not '%s'", fewest, most, text);
  options->pipeline.registers = (int)count;
}

static bool may_be_c(const char *path) {
  const char *suffix = path_suffix(path);
  return same(suffix, ".c") || same(suffix, ".o") || same(suffix, ".a") || same(suffix, ".so");
}

/* If all may be C, the first object stands for the program: to the linker they are alike.  */
static const char *find_program(word_vec operands) {
  const char *program = NULL, *object = NULL;
  VEC_EACH(operand, operands) {
    if (object == NULL && same(path_suffix(operand), ".o"))
      object = operand;
    if (may_be_c(operand))
      continue;
    if (program != NULL)
      usage_error("a Tiger program is one file, but '%s' follows '%s'", operand, program);
    program = operand;
  }
  return program != NULL ? program : object != NULL ? object : operands.at[0];
}

static void read_input(struct request *request, word_vec operands) {
  struct options *options = &request->options;
  enum language language = request->language;
  if (operands.count == 0 && options->verbose) {
    print_version(request->shell->err);
    stop_with_status(EXIT_SUCCESS);
  }
  if (operands.count == 0)
    usage_error("no input file");
  options->input = find_program(operands);
  VEC_EACH(operand, operands)
    if (operand != options->input)
      VEC_PUSH(request->arena, options->c_files, operand);
  options->has_c |= options->c_files.count > 0;
  const char *suffix = language == LANGUAGE_NONE ? path_suffix(options->input) : "";
  options->is_tree_file = language == LANGUAGE_TREE || same(suffix, ".tree");
  options->input_kind = same(suffix, ".s")   ? FILE_ASSEMBLY
                        : same(suffix, ".o") ? FILE_OBJECT
                                             : FILE_TIGER;
}

/* With nothing else to show, a listing gets the allocator's story.  */
static void settle_listing(struct request *request) {
  struct options *options = &request->options;
  struct pipeline_options *pipeline = &options->pipeline;
  request->inspection = "--listing";
  options->input_kind = FILE_TIGER;
  options->is_tree_file = false;
  pipeline->registers = LISTING_REGISTERS;
  bool other = (pipeline->dumped & ~(passes_named("liveness") | passes_named("regalloc"))) != 0 ||
               (options->draw_graph && options->graph != GRAPH_INTERFERENCE) ||
               options->html != NULL || options->interpret != NULL || pipeline->function != NULL ||
               options->check_form || options->emit_tree != NULL || options->tiles != NULL;
  for (int i = 0; i < FRONT_STAGE_COUNT; i++)
    other |= options->front_dumps[i];
  if (other || request->output != NULL || request->assembly_only || request->object_only ||
      options->run)
    usage_error("a listing can only be shown with '--dump=liveness', '--dump=regalloc' or "
                "'--graph=interference'");
  if (pipeline->dumped == 0 && !options->draw_graph)
    pipeline->dumped = passes_named("regalloc");
}

static void settle_emit_tree(struct request *request) {
  struct options *options = &request->options;
  if (request->assembly_only || request->object_only || request->syntax_only || options->run ||
      options->interpret != NULL || options->pipeline.function != NULL)
    usage_error("'--emit-tree' cannot be used with '-S', '-c', '-fsyntax-only', '--run', "
                "'--interpret' or '--function'");
  options->tree_output = request->output != NULL ? request->output : "-";
  request->output = NULL;
}

/* What only the front end or the optimiser could show or do, or null.  */
static const char *beyond_trees(const struct request *request) {
  const struct options *options = &request->options;
  pass_set dumped = options->pipeline.dumped;
  bool is_early =
      (dumped & passes_named("forms")) != 0 || (options->draw_graph && options->graph == GRAPH_AST);
  for (int i = 0; i < FRONT_STAGE_COUNT; i++)
    is_early |= options->front_dumps[i];
  if (is_early && options->is_tree_file)
    return "stage before 'tree'";
  if ((dumped & passes_of_optimiser()) != 0 || options->opt_info != 0)
    return "optimiser";
  return request->make_profile || request->use_profile ? "profile" : NULL;
}

/* Whatever is, or becomes, a tree file takes the book's pipeline.  */
static void settle_trees(struct request *request) {
  struct options *options = &request->options;
  if (!options->is_tree_file && (options->check_form || options->tiles != NULL))
    usage_error("'%s' needs a tree file: NAME.tree, or '-x tree'",
                options->check_form ? "--check-form" : "--tiles");
  if (!options->is_tree_file && options->emit_tree == NULL)
    return;
  if (beyond_trees(request) != NULL)
    usage_error("a tree file has no %s", beyond_trees(request));
  if (options->tiles != NULL && same(options->tiles, "-") && same(options->input, "-"))
    usage_error("the machine and the trees cannot both come from standard input");
  if (options->emit_tree != NULL)
    settle_emit_tree(request);
  request->level_named = true;
  options->pipeline.level = LEVEL_BOOK;
  options->pipeline.debug_info = false;
}

/* As with GCC, the earliest stop wins.  */
static enum file_kind goal_of(const struct request *request) {
  if (request->syntax_only)
    return FILE_TIGER;
  if (request->assembly_only)
    return FILE_ASSEMBLY;
  if (request->object_only)
    return FILE_OBJECT;
  bool only_looking =
      request->inspection != NULL && request->output == NULL && !request->options.run;
  return only_looking ? FILE_TIGER : FILE_EXECUTABLE;
}

static void refuse_conflicts(const struct request *request) {
  const struct options *options = &request->options;
  if (options->run && options->goal != FILE_EXECUTABLE)
    usage_error("'--run' cannot be used with '-S', '-c' or '-fsyntax-only'");
  if (options->interpret != NULL && (options->goal != FILE_TIGER || request->syntax_only))
    usage_error("'--interpret' cannot be used with '-o', '-S', '-c', '-fsyntax-only' or '--run'");
  if (options->input_kind != FILE_TIGER && request->inspection != NULL)
    usage_error("'%s' needs Tiger source, not '%s'", request->inspection, options->input);
  if (options->input_kind != FILE_TIGER && options->goal <= options->input_kind)
    usage_error("'%s' is already past the stage to stop at", options->input);
  if (request->output != NULL && same(request->output, "-") && options->goal > FILE_ASSEMBLY)
    usage_error("only assembly can go to standard output; add '-S', or write '-o ./-'");
  if (options->pipeline.function != NULL && request->inspection == NULL)
    usage_error("'--function' limits what is shown, but nothing is to be shown");
}

/* The book's methods are compared in the book's pipeline.  */
static void settle_nesting(struct request *request) {
  struct pipeline_options *pipeline = &request->options.pipeline;
  const char *conflict = NULL;
  if ((pipeline->dumped & passes_of_optimiser()) != 0)
    conflict = "a dump of the optimiser";
  else if (request->level_named && pipeline->level == LEVEL_OPTIMISE)
    conflict = "'-O2' or its synonyms";
  else if (!request->level_named && pipeline->disabled != 0)
    conflict = "'-fno-PASS', which implies '-O2'";
  if (conflict != NULL)
    usage_error("'-fnesting' cannot be used with %s: the optimiser has its own method, and makes "
                "outer variables static",
                conflict);
  if (!request->level_named)
    pipeline->level = LEVEL_BOOK;
}

static void settle_level(struct request *request) {
  struct pipeline_options *pipeline = &request->options.pipeline;
  pass_set optimisations = pipeline->dumped & passes_of_optimiser();
  if (request->inspection != NULL && !request->level_named &&
      (optimisations | pipeline->disabled) == 0)
    pipeline->level = LEVEL_BOOK;
  if (optimisations != 0 && pipeline->level != LEVEL_OPTIMISE)
    usage_error("the optimiser's passes can be dumped only at '-O2'");
}

/* NAME.s, NAME.o or a.out, in the current folder unless -save-temps=obj says otherwise.  */
static const char *default_output(struct request *request, enum file_kind kind) {
  if (kind == FILE_EXECUTABLE)
    return "a.out";
  const char *name = input_name(&request->options);
  const char *beside =
      request->temps_place == TEMPS_BY_OUTPUT && request->output != NULL ? request->output : "";
  return arena_printf(request->arena, "%.*s%.*s.%c", path_folder_length(beside), beside,
                      (int)(path_suffix(name) - name), name, kind == FILE_ASSEMBLY ? 's' : 'o');
}

static void settle_outputs(struct request *request) {
  struct options *options = &request->options;
  for (enum file_kind kind = options->input_kind + 1; kind <= options->goal; kind++) {
    if (kind == options->goal && request->output != NULL)
      options->outputs[kind] = request->output;
    else if (kind == options->goal ? !options->run : request->save_temps)
      options->outputs[kind] = default_output(request, kind);
  }
}

static const char *profile_file(struct request *request, const char *named) {
  const char *name = input_name(&request->options);
  return named != NULL
             ? named
             : arena_printf(request->arena, "%.*s.profile", (int)(path_suffix(name) - name), name);
}

static void settle_profiles(struct request *request) {
  struct options *options = &request->options;
  if (request->make_profile)
    options->profile_to_make = profile_file(request, options->profile_to_make);
  if (request->use_profile)
    options->profile_to_use = profile_file(request, options->profile_to_use);
}

/* As with GCC: the file is named after the output, and the target is an object unless -o says.  */
static void settle_dependencies(struct request *request) {
  struct dependency_options *dependencies = &request->options.dependencies;
  if (!request->make_dependencies) {
    if (dependencies->file != NULL)
      usage_error("'-MF' needs '-MD'");
    return;
  }
  bool has_output = request->output != NULL && !same(request->output, "-");
  const char *output = dependencies->output =
      has_output ? request->output : default_output(request, FILE_OBJECT);
  dependencies->is_from_standard_input = same(request->options.input, "-");
  if (dependencies->file == NULL)
    dependencies->file =
        arena_printf(request->arena, "%.*s.d", (int)(path_suffix(output) - output), output);
}

struct options options_parse(struct arena *arena, const struct shell *shell, int argc,
                             char **argv) {
  struct request request = {
      .arena = arena,
      .shell = shell,
      .options.pipeline = {.level = LEVEL_OPTIMISE,
                           .registers = X86_MOST_REGISTERS,
                           .dumps = shell->out},
  };
  option_table_fill(&request);
  word_vec operands = command_line_read(&request.table, argc, argv);
  if (request.completion != NULL) {
    print_completions(shell->out, &request.table, operands, request.completion);
    stop_with_status(EXIT_SUCCESS);
  }
  read_input(&request, operands);
  if (request.options.pipeline.iterations && request.options.html == NULL) {
    request.inspection = "--dump";
    request.options.pipeline.dumped |= passes_named("liveness");
  }
  if (request.options.listing)
    settle_listing(&request);
  settle_trees(&request);
  if (request.registers != NULL)
    read_registers(&request.options, request.registers);
  request.options.goal = goal_of(&request);
  refuse_conflicts(&request);
  if (request.nesting_named)
    settle_nesting(&request);
  settle_level(&request);
  settle_outputs(&request);
  settle_profiles(&request);
  settle_dependencies(&request);
  settle_diagnostics(&request);
  if (request.options.verbose)
    request.options.pipeline.remarks = shell->err;
  return request.options;
}
