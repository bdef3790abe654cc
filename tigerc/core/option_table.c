/* option_table.c - a row for each option.  A new one also needs an item in man/tigerc.1.  */
#include "core/option_table.h"

#include <stdlib.h>
#include <string.h>

#include "core/help.h"
#include "inspect/opt_info.h"
#include "support/memory_stream.h"
#include "x86/registers.h"

/* Options that do more than store their value.  */

static void show_help(struct request *request, const char *none) {
  (void)none;
  print_help(request->shell->out, &request->table);
  stop_with_status(EXIT_SUCCESS);
}

static void show_version(struct request *request, const char *none) {
  (void)none;
  print_version(request->shell->out);
  stop_with_status(EXIT_SUCCESS);
}

static void show_passes(struct request *request, const char *none) {
  (void)none;
  passes_list(request->shell->out, passes_optional());
  stop_with_status(EXIT_SUCCESS);
}

static void read_level(struct request *request, const char *level) {
  request->level_named = true;
  request->options.pipeline.level = strcmp(level, "0") == 0   ? LEVEL_BOOK
                                    : strcmp(level, "g") == 0 ? LEVEL_DEBUG
                                                              : LEVEL_OPTIMISE;
}

static void add_library(struct request *request, const char *name) {
  request->options.has_c = true;
  VEC_PUSH(request->arena, request->options.libraries, arena_printf(request->arena, "-l%s", name));
}

static void add_library_folder(struct request *request, const char *folder) {
  VEC_PUSH(request->arena, request->options.libraries,
           arena_printf(request->arena, "-L%s", folder));
}

static void disable_pass(struct request *request, const char *name) {
  pass_set passes = passes_named(name) & passes_optional();
  if (passes == 0)
    usage_error("'%s' is not a pass that can be switched off; see '--list-passes'", name);
  request->options.pipeline.disabled |= passes;
}

static void read_dump(struct request *request, const char *stage) {
  for (int i = 0; i < FRONT_STAGE_COUNT; i++)
    if (strcmp(stage, front_stages[i].name) == 0) {
      request->options.front_dumps[i] = true;
      return;
    }
  if (passes_named(stage) == 0)
    usage_error("there is no stage '%s' to dump", stage);
  request->options.pipeline.dumped |= passes_named(stage);
}

/* WORDS is like "vec-missed=FILE".  To name no kind, or no group, is to ask for all.  */
static void read_opt_info(struct request *request, const char *words) {
  static const struct {
    const char *word;
    unsigned classes;
  } known[] = {{"optimized", INFO_OPTIMIZED}, {"missed", INFO_MISSED}, {"note", INFO_NOTE},
               {"all", INFO_KINDS},           {"vec", INFO_VEC},       {"loop", INFO_LOOP},
               {"optall", INFO_GROUPS}};
  char *file = arena_printf(request->arena, "%s", words), *rest = strsep(&file, "=");
  unsigned classes = 0;
  for (char *word; (word = strsep(&rest, "-")) != NULL;) {
    int i = 0;
    while (i < COUNT_OF(known) && strcmp(word, known[i].word) != 0)
      i++;
    if (i == COUNT_OF(known))
      usage_error("'-fopt-info-' takes optimized, missed, note, all, vec, loop or optall, not '%s'",
                  word);
    classes |= known[i].classes;
  }
  request->options.opt_info |=
      classes | (classes & INFO_KINDS ? 0 : INFO_KINDS) | (classes & INFO_GROUPS ? 0 : INFO_GROUPS);
  if (file != NULL && *file == '\0')
    usage_error("'-fopt-info-%s' lacks the name of a file", words);
  if (file != NULL)
    request->options.opt_info_file = file;
}

static void read_all_opt_info(struct request *request, const char *file) {
  (void)file;
  read_opt_info(request, "all");
}

static int known_warning(const char *option, const char *name) {
  int warning = warning_find(name);
  if (warning < 0)
    usage_error("unrecognized option '%s%s': there is no such warning", option, name);
  return warning;
}

static void enable_warning(struct request *request, const char *name) {
  request->options.diagnostics.warnings.enabled[known_warning("-W", name)] = SETTING_ON;
}

/* As with GCC, a build may switch off a warning that only another version has.  */
static void disable_warning(struct request *request, const char *name) {
  int warning = warning_find(name);
  if (warning >= 0)
    request->options.diagnostics.warnings.enabled[warning] = SETTING_OFF;
}

static void promote_warning(struct request *request, const char *name) {
  request->options.diagnostics.warnings.error[known_warning("-Werror=", name)] = SETTING_ON;
  enable_warning(request, name);
}

static void demote_warning(struct request *request, const char *name) {
  request->options.diagnostics.warnings.error[known_warning("-Wno-error=", name)] = SETTING_OFF;
}

/* Values for the completion.  */

static word_vec names_of_passes(struct arena *arena, pass_set set) {
  struct memory_stream list;
  passes_list(memory_stream_open(&list), set);
  word_vec names = {0};
  for (char *rest = memory_stream_flush(&list), *line;
       (line = strsep(&rest, "\n")) != NULL && *line != '\0';)
    VEC_PUSH(arena, names, arena_printf(arena, "%.*s", (int)strcspn(line, " "), line));
  memory_stream_free(&list);
  return names;
}

static word_vec optional_passes(struct request *request) {
  return names_of_passes(request->arena, passes_optional());
}

static word_vec stages(struct request *request) {
  word_vec names = names_of_passes(request->arena, ~(pass_set)0);
  for (int i = 0; i < FRONT_STAGE_COUNT; i++)
    VEC_PUSH(request->arena, names, front_stages[i].name);
  return names;
}

static word_vec warning_names(struct request *request) {
  word_vec names = {0};
  for (int i = 0; i < WARNING_COUNT; i++)
    VEC_PUSH(request->arena, names, warnings[i].name);
  return names;
}

static word_vec opt_info_words(struct request *request) {
  return words_of(request->arena, "all, loop, missed, optimized, vec, vec-missed, vec-optimized");
}

static word_vec register_counts(struct request *request) {
  word_vec counts = {0};
  for (int count = X86_FEWEST_REGISTERS; count <= X86_MOST_REGISTERS; count++)
    VEC_PUSH(request->arena, counts, arena_printf(request->arena, "%d", count));
  return counts;
}

void option_table_fill(struct request *request) {
  struct options *options = &request->options;
  struct pipeline_options *pipeline = &options->pipeline;
  struct diagnostic_options *diagnostics = &options->diagnostics;
  const char **inspection = &request->inspection;

  /* clang-format off */
  const struct option_row rows[] = {
    {.heading = "What to make:"},
    {"-o", TAKES_NEXT, "FILE", "write to FILE, not to a.out, NAME.s or NAME.o",
     .path = PATH_FILE, .text = &request->output},
    {"-S", .help = "stop at assembly; '-o -' is standard output", .set = &request->assembly_only},
    {"-c", .help = "stop at an object file", .set = &request->object_only},
    {"-fsyntax-only", .help = "stop after checking the program", .set = &request->syntax_only},
    {"--run", .help = "build in a temporary folder, and run the program", .shortest = "--ru",
     .set = &options->run},
    {"-x", TAKES_NEXT, "LANGUAGE", "whatever its suffix, the input is in",
     .choices = "none, tiger, tree", .choice = &request->language},

    {.heading = "Code:"},
    {"-O0", .help = "use the book's pipeline", .implied = "0", .read = read_level},
    {"-Og", .help = "the same, with every variable in the frame, for gdb",
     .implied = "g", .read = read_level},
    {"-O2", .help = "optimise; the default", .also = "-O, -O1, -O3, -Os, -Oz, -Ofast",
     .implied = "2", .read = read_level},
    {"-O", TAKES_JOINED, .choices = "0, g, 1, 2, 3, s, z, fast", .read = read_level},
    {"-fno-", TAKES_JOINED, "PASS", "switch one optimisation off",
     .suggest = optional_passes, .read = disable_pass},
    {"-g", .help = "add DWARF, and list the calls at a failure",
     .also = "-g1, -g2, -g3, -ggdb, -ggdb1, -ggdb2, -ggdb3, -gdwarf", .set = &pipeline->debug_info},
    {"-g0", .help = "undo -g", .also = "-ggdb0", .clear = &pipeline->debug_info},
    {"-fexit-value", .help = "exit with the value of a program of type int",
     .set = &pipeline->exit_value},
    {"-fnesting", TAKES_EQUALS, "METHOD", "at -O0, or -Og if named, reach outer variables by",
     .choices = "link, display, lift",
     .set = &request->nesting_named, .choice = &pipeline->nesting},
    {"-ftiling", TAKES_EQUALS, "METHOD", "select instructions by",
     .choices = "munch, optimum", .set = &pipeline->tiling_named, .choice = &pipeline->tiling},
    {"-ftraces", TAKES_EQUALS, "METHOD", "order the blocks by",
     .choices = "heuristic, book", .choice = &pipeline->traces},
    {"-fprofile-generate", TAKES_OPTIONAL, "FILE",
     "count the branches of each run in FILE, or NAME.profile",
     .path = PATH_FILE, .set = &request->make_profile, .text = &options->profile_to_make},
    {"-fprofile-use", TAKES_OPTIONAL, "FILE", "let those counts guide the compiler",
     .path = PATH_FILE, .set = &request->use_profile, .text = &options->profile_to_use},
    {"--registers", TAKES_EQUALS, "K",
     arena_printf(request->arena, "allocate from only K registers, %d to %d",
                  X86_FEWEST_REGISTERS, X86_MOST_REGISTERS),
     .shortest = "--re", .suggest = register_counts, .text = &request->registers},
    {"-no-pie", .help = "change nothing: tigerc always works so", .also = "-m64, -pipe"},

    {.heading = "Dialects:"},
    {"--std", TAKES_EQUALS, "NAME", "follow the rules of",
     .also = "-std", .shortest = "--s", .choices = "tigerc, appel, epita",
     .choice = &options->dialect.standard},
    {"-fobjects", .help = "allow classes", .set = &options->dialect.objects},
    {"-fclosures", .help = "allow functions as values", .set = &options->dialect.closures},
    {"-fimports", .help = "allow import, primitive, and a program of declarations",
     .set = &options->dialect.imports},
    {"--prelude", TAKES_EQUALS, "FILE", "put the declarations in FILE around the program",
     .path = PATH_FILE, .append = &options->imports.preludes},
    {"-I", TAKES_NEXT, "DIR", "look in DIR too for imports, and for C headers",
     .path = PATH_FOLDER, .append = &options->imports.folders},
    {"-MD", .help = "also write a rule for make, in NAME.d", .also = "-MMD",
     .set = &request->make_dependencies},
    {"-MF", TAKES_NEXT, "FILE", "write that rule in FILE",
     .path = PATH_FILE, .text = &options->dependencies.file},
    {"-MT", TAKES_NEXT, "TARGET", "let it be for TARGET", .append = &options->dependencies.targets},
    {"-MP", .help = "add an empty rule for each imported file",
     .set = &options->dependencies.adds_phony_targets},

    {.heading = "Primitives (the program may be followed by files NAME.c, NAME.o and NAME.a):"},
    {"-l", TAKES_NEXT, "NAME", "link with the C library NAME", .read = add_library},
    {"-L", TAKES_NEXT, "DIR", "look in DIR for those", .path = PATH_FOLDER, .read = add_library_folder},
    {"-static", .help = "link C statically, as Tiger always is", .also = "--static",
     .set = &options->is_static},

    {.heading = "Diagnostics:"},
    {"-Wall", .help = "warn of code that is probably a mistake",
     .implied = "all", .read = enable_warning},
    {"-Wextra", .help = "let -Werror apply to every warning", .also = "-W",
     .implied = "extra", .read = enable_warning},
    {"-W", TAKES_JOINED, "NAME", "give the warning NAME",
     .suggest = warning_names, .read = enable_warning},
    {"-Wno-", TAKES_JOINED, "NAME", "do not give it",
     .suggest = warning_names, .read = disable_warning},
    {"-Werror", .help = "treat warnings as errors", .set = &diagnostics->warnings.errors},
    {"-Wno-error", .help = "undo -Werror", .clear = &diagnostics->warnings.errors},
    {"-Werror", TAKES_EQUALS, "NAME", "give the warning NAME, as an error",
     .suggest = warning_names, .read = promote_warning},
    {"-Wno-error", TAKES_EQUALS, "NAME", "never treat it as an error",
     .suggest = warning_names, .read = demote_warning},
    {"-w", .help = "give no warnings", .set = &diagnostics->warnings.silent},
    {"-fdiagnostics-color", TAKES_OPTIONAL, "WHEN", "use colour",
     .implied = "always", .choices = "auto, always, never", .choice = &request->color},
    {"-fno-diagnostics-color",
     .implied = "never", .choices = "auto, always, never", .choice = &request->color},
    {"-fdiagnostics-format", TAKES_EQUALS, "FORMAT", "write diagnostics as",
     .choices = "text, json, json-stderr, json-file, sarif-stderr, sarif-file",
     .choice = &request->format},

    {.heading = "Looking inside (-O0 is implied unless a level or an optimisation is named;\n"
                "nothing is built unless that is asked for too):"},
    {"--dump", TAKES_EQUALS, "STAGE",
     "print tokens, parse, ast, types, layouts, lowered, escapes, forms, tree, rewrites, canon, blocks, traces, "
     "munch, liveness, regalloc, asm, or any pass",
     .shortest = "--d", .suggest = stages, .is_list = true, .named = inspection, .read = read_dump},
    {"--graph", TAKES_EQUALS, "KIND", "print for Graphviz", .shortest = "--g",
     .choices = "ast, tree, cfg, interference, calls",
     .set = &options->draw_graph, .named = inspection, .choice = &options->graph},
    {"--html", TAKES_EQUALS, "FILE", "write one web page with every stage", .shortest = "--ht",
     .path = PATH_FILE, .named = inspection, .text = &options->html},
    {"--interpret", TAKES_EQUALS, "STAGE", "run the IR of", .shortest = "--in",
     .choices = "tree, canon, blocks, traces", .named = inspection, .text = &options->interpret},
    {"--function", TAKES_EQUALS, "NAME", "show only the functions called NAME", .shortest = "--f",
     .text = &pipeline->function},
    {"--iterations", .help = "dump liveness, with each iteration of its equations",
     .shortest = "--it", .set = &pipeline->iterations},
    {"--listing", .help = "FILE is three-address code: only allocate its registers",
     .shortest = "--listi", .inputs = "*.tac", .set = &options->listing},

    {.heading = "Tree files (NAME.tree; any level means -O0):"},
    {"--check-form", TAKES_EQUALS, "FORM", "say whether the file as written is in the form",
     .choices = "canon, blocks, traces", .inputs = "*.tree",
     .set = &options->check_form, .named = inspection, .choice = &options->form},
    {"--emit-tree", TAKES_OPTIONAL, "STAGE", "write Tiger or trees as a tree file, after",
     .implied = "tree", .choices = "tree, canon, blocks, traces", .inputs = "*.tig *.tree",
     .named = inspection, .text = &options->emit_tree},
    {"--tiles", TAKES_EQUALS, "FILE", "tile for the machine that FILE describes, or for jouette",
     .path = PATH_FILE, .inputs = "*.tree", .named = inspection, .text = &options->tiles},

    {.heading = "The compiler itself:"},
    {"--list-passes", .help = "name the optimisations, and exit", .shortest = "--list-",
     .read = show_passes},
    {"--verify", .help = "check the invariants of the IR after every pass", .shortest = "--veri",
     .set = &pipeline->verify},
    {"-ftime-report", .help = "print the time taken by each stage", .set = &options->time_report},
    {"-fopt-info", TAKES_OPTIONAL, "FILE",
     "say which loops are vectorised, or why not, and what checks and allocations stay in them",
     .path = PATH_FILE, .text = &options->opt_info_file, .read = read_all_opt_info},
    {"-fopt-info-", TAKES_JOINED, "WHICH", "say only some of that, as in -fopt-info-vec-missed",
     .suggest = opt_info_words, .read = read_opt_info},
    {"-save-temps", TAKES_OPTIONAL, "WHERE", "keep NAME.s and NAME.o, here or beside the output",
     .also = "--save-temps", .implied = "cwd", .choices = "cwd, obj",
     .set = &request->save_temps, .choice = &request->temps_place},
    {"-B", TAKES_NEXT, "DIR", "look in DIR first for as, ld and the runtime library",
     .path = PATH_FOLDER, .append = &options->search_folders},
    {"-v", .help = "print the commands that are run", .also = "--verbose",
     .set = &options->verbose},
    {"--completion", TAKES_EQUALS, "WORD", "print what can complete WORD, for a shell, and exit",
     .text = &request->completion},
    {"--help", .help = "print this help, and exit", .shortest = "--he", .read = show_help},
    {"--version", .help = "print the version, and exit", .shortest = "--vers",
     .read = show_version},
  };
  /* clang-format on */

  request->table = (struct option_table){.arena = request->arena, .request = request};
  for (int i = 0; i < COUNT_OF(rows); i++)
    option_table_add(&request->table, &rows[i]);
}
