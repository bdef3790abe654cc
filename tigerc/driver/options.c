/* options.c - reads the command line, then works out what is to be made and where.  */
#include "driver/options.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sysexits.h>
#include <unistd.h>

#include "driver/help.h"
#include "driver/output.h"
#include "inspect/listing.h"
#include "x86/registers.h"

/* The options so far, and those words of the command line that only settle others.  */
struct reader {
  struct arena *arena;
  struct options options;
  const char *output, *registers;
  bool assembly_only, object_only, syntax_only, save_temps, level_named;
  const char *inspection; /* The last option that looks inside the compiler.  */
};

static _Noreturn void suggest_help(void) {
  fputs("Try 'tigerc --help' for more information.\n", stderr);
  exit(EX_USAGE);
}

static _Noreturn PRINTF_LIKE(1, 2) void usage_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("tigerc: error: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  suggest_help();
}

static _Noreturn void exit_after_printing(void) {
  output_flush_standard();
  exit(EXIT_SUCCESS);
}

static bool same(const char *a, const char *b) {
  return strcmp(a, b) == 0;
}

/* What follows PREFIX in TEXT; null if TEXT starts otherwise.  */
static const char *after(const char *prefix, const char *text) {
  return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* The index of WORD in CHOICES, a list like "a, b, c"; -1 if it is not there.  */
static int index_in(const char *choices, const char *word) {
  for (int index = 0; *choices != '\0'; index++) {
    size_t length = strcspn(choices, ",");
    if (length == strlen(word) && strncmp(choices, word, length) == 0)
      return index;
    choices += length + strspn(choices + length, ", ");
  }
  return -1;
}

static int choose(const char *option, const char *word, const char *choices) {
  int index = index_in(choices, word);
  if (index < 0)
    usage_error("'%s' is not valid for '%s'; choose from: %s", word, option, choices);
  return index;
}

static const char *file_name(const char *option, const char *name) {
  if (same(name, ""))
    usage_error("the file name of '%s' is empty", option);
  return name;
}

static bool terminal_has_color(void) {
  const char *terminal = getenv("TERM"), *no_color = getenv("NO_COLOR");
  return isatty(STDERR_FILENO) && terminal != NULL && !same(terminal, "dumb") &&
         (no_color == NULL || no_color[0] == '\0');
}

static void read_color(struct options *options, const char *when) {
  choose("-fdiagnostics-color", when, "auto, always, never");
  options->diagnostics.color = same(when, "auto") ? terminal_has_color() : same(when, "always");
}

static void read_disabled_pass(struct options *options, const char *name) {
  pass_set passes = passes_named(name) & passes_optional();
  if (passes == 0)
    usage_error("'%s' is not a pass that can be switched off; see '--list-passes'", name);
  options->pipeline.disabled |= passes;
}

/* FLAG is what follows -f.  */
static void read_flag(struct reader *reader, const char *flag) {
  struct options *options = &reader->options;
  const char *value;
  if (same(flag, "syntax-only"))
    reader->syntax_only = true;
  else if (same(flag, "exit-value"))
    options->pipeline.exit_value = true;
  else if (same(flag, "time-report"))
    options->time_report = true;
  else if (same(flag, "diagnostics-color"))
    read_color(options, "always");
  else if (same(flag, "no-diagnostics-color"))
    read_color(options, "never");
  else if ((value = after("diagnostics-color=", flag)) != NULL)
    read_color(options, value);
  else if ((value = after("diagnostics-format=", flag)) != NULL)
    options->diagnostics.json = choose("-fdiagnostics-format", value, "text, json") == 1;
  else if ((value = after("no-", flag)) != NULL)
    read_disabled_pass(options, value);
  else
    usage_error("unrecognized option '-f%s'", flag);
}

static void read_warning(struct diagnostic_options *diagnostics, const char *name) {
  if (same(name, "all"))
    diagnostics->all_warnings = true;
  else if (same(name, "error"))
    diagnostics->warnings_are_errors = true;
  else
    usage_error("unrecognized option '-W%s'", name);
}

static void read_level(struct reader *reader, const char *level) {
  choose("-O", level, "0, g, 1, 2, 3");
  reader->level_named = true;
  reader->options.pipeline.level = same(level, "0")   ? LEVEL_BOOK
                                   : same(level, "g") ? LEVEL_DEBUG
                                                      : LEVEL_OPTIMISE;
}

static void read_standard(struct options *options, const char *name) {
  options->dialect = (enum dialect)choose("--std", name, "tigerc, appel");
}

/* getopt takes GCC's -save-temps and -std=NAME for -s with an argument.  */
static void read_s_option(struct reader *reader, const char *rest) {
  const char *standard = after("td=", rest);
  if (standard != NULL)
    read_standard(&reader->options, standard);
  else if (same(rest, "ave-temps"))
    reader->save_temps = true;
  else
    usage_error("unrecognized option '-s%s'", rest);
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

static void read_dump(struct options *options, const char *stage) {
  for (int i = 0; i < FRONT_STAGE_COUNT; i++)
    if (same(stage, front_stages[i].name)) {
      options->front_dumps[i] = true;
      return;
    }
  if (passes_named(stage) == 0)
    usage_error("there is no stage '%s' to dump", stage);
  options->pipeline.dumped |= passes_named(stage);
}

static void read_dumps(struct reader *reader, const char *list) {
  reader->inspection = "--dump";
  char *rest = arena_printf(reader->arena, "%s", list);
  while (rest != NULL)
    read_dump(&reader->options, strsep(&rest, ","));
}

static void read_graph(struct reader *reader, const char *kind) {
  reader->inspection = "--graph";
  reader->options.draw_graph = true;
  reader->options.graph =
      (enum graph_kind)choose("--graph", kind, "ast, tree, cfg, interference, calls");
}

static void read_interpret(struct reader *reader, const char *stage) {
  reader->inspection = "--interpret";
  choose("--interpret", stage, "tree, canon, blocks, traces");
  reader->options.interpret = stage;
}

static void read_html(struct reader *reader, const char *path) {
  reader->inspection = "--html";
  reader->options.html = file_name("--html", path);
}

enum {
  OPTION_DUMP = 256,
  OPTION_FUNCTION,
  OPTION_GRAPH,
  OPTION_HELP,
  OPTION_HTML,
  OPTION_INTERPRET,
  OPTION_ITERATIONS,
  OPTION_LISTING,
  OPTION_LIST_PASSES,
  OPTION_REGISTERS,
  OPTION_RUN,
  OPTION_STD,
  OPTION_VERIFY,
  OPTION_VERSION,
};

static const char short_options[] = "B:O::SW::cf::go:s::vw";

static const struct option long_options[] = {
    {"dump", required_argument, NULL, OPTION_DUMP},
    {"function", required_argument, NULL, OPTION_FUNCTION},
    {"graph", required_argument, NULL, OPTION_GRAPH},
    {"help", no_argument, NULL, OPTION_HELP},
    {"html", required_argument, NULL, OPTION_HTML},
    {"interpret", required_argument, NULL, OPTION_INTERPRET},
    {"iterations", no_argument, NULL, OPTION_ITERATIONS},
    {"listing", no_argument, NULL, OPTION_LISTING},
    {"list-passes", no_argument, NULL, OPTION_LIST_PASSES},
    {"registers", required_argument, NULL, OPTION_REGISTERS},
    {"run", no_argument, NULL, OPTION_RUN},
    {"std", required_argument, NULL, OPTION_STD},
    {"verify", no_argument, NULL, OPTION_VERIFY},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

static void read_option(struct reader *reader, int option, const char *value) {
  struct options *options = &reader->options;
  switch (option) {
  case 'B': VEC_PUSH(reader->arena, options->search_folders, value); break;
  case 'O': read_level(reader, same(value, "") ? "1" : value); break;
  case 'S': reader->assembly_only = true; break;
  case 'W': read_warning(&options->diagnostics, value); break;
  case 'c': reader->object_only = true; break;
  case 'f': read_flag(reader, value); break;
  case 'g': options->pipeline.debug_info = true; break;
  case 'o': reader->output = file_name("-o", value); break;
  case 's': read_s_option(reader, value); break;
  case 'v': options->verbose = true; break;
  case 'w': options->diagnostics.no_warnings = true; break;
  case OPTION_DUMP: read_dumps(reader, value); break;
  case OPTION_FUNCTION: options->pipeline.function = value; break;
  case OPTION_GRAPH: read_graph(reader, value); break;
  case OPTION_HELP: print_help(stdout); exit_after_printing();
  case OPTION_HTML: read_html(reader, value); break;
  case OPTION_INTERPRET: read_interpret(reader, value); break;
  case OPTION_ITERATIONS: options->pipeline.iterations = true; break;
  case OPTION_LISTING: options->listing = true; break;
  case OPTION_LIST_PASSES: passes_list(stdout, passes_optional()); exit_after_printing();
  case OPTION_REGISTERS: reader->registers = value; break;
  case OPTION_RUN: options->run = true; break;
  case OPTION_STD: read_standard(options, value); break;
  case OPTION_VERIFY: options->pipeline.verify = true; break;
  case OPTION_VERSION: print_version(stdout); exit_after_printing();
  default: suggest_help(); /* getopt has said what is wrong.  */
  }
}

/* The last dot of the file's own name and what follows it, or an empty string.  */
static const char *suffix_of(const char *path) {
  const char *dot = strrchr(basename(path), '.');
  return dot != NULL ? dot : strchr(path, '\0');
}

static void read_input(struct options *options, int count, char **operands) {
  if (count == 0 && options->verbose) {
    print_version(stderr);
    exit(EXIT_SUCCESS);
  }
  if (count == 0)
    usage_error("no input file");
  if (count > 1)
    usage_error("a Tiger program is one file, but '%s' follows '%s'", operands[1], operands[0]);
  options->input = operands[0];
  const char *suffix = suffix_of(options->input);
  options->input_kind = same(suffix, ".s")   ? FILE_ASSEMBLY
                        : same(suffix, ".o") ? FILE_OBJECT
                                             : FILE_TIGER;
}

/* With nothing else to show, a listing gets the allocator's story.  */
static void settle_listing(struct reader *reader) {
  struct options *options = &reader->options;
  struct pipeline_options *pipeline = &options->pipeline;
  reader->inspection = "--listing";
  options->input_kind = FILE_TIGER;
  pipeline->registers = LISTING_REGISTERS;
  bool other = (pipeline->dumped & ~(passes_named("liveness") | passes_named("regalloc"))) != 0 ||
               (options->draw_graph && options->graph != GRAPH_INTERFERENCE) ||
               options->html != NULL || options->interpret != NULL || pipeline->function != NULL;
  for (int i = 0; i < FRONT_STAGE_COUNT; i++)
    other |= options->front_dumps[i];
  if (other || reader->output != NULL || reader->assembly_only || reader->object_only ||
      options->run)
    usage_error("a listing can only be shown with '--dump=liveness', '--dump=regalloc' or "
                "'--graph=interference'");
  if (pipeline->dumped == 0 && !options->draw_graph)
    pipeline->dumped = passes_named("regalloc");
}

/* As with GCC, the earliest stop wins.  */
static enum file_kind goal_of(const struct reader *reader) {
  if (reader->syntax_only)
    return FILE_TIGER;
  if (reader->assembly_only)
    return FILE_ASSEMBLY;
  if (reader->object_only)
    return FILE_OBJECT;
  bool only_looking = reader->inspection != NULL && reader->output == NULL && !reader->options.run;
  return only_looking ? FILE_TIGER : FILE_EXECUTABLE;
}

static void refuse_conflicts(const struct reader *reader) {
  const struct options *options = &reader->options;
  if (options->run && options->goal != FILE_EXECUTABLE)
    usage_error("'--run' cannot be used with '-S', '-c' or '-fsyntax-only'");
  if (options->interpret != NULL && (options->goal != FILE_TIGER || reader->syntax_only))
    usage_error("'--interpret' cannot be used with '-o', '-S', '-c', '-fsyntax-only' or '--run'");
  if (options->input_kind != FILE_TIGER && reader->inspection != NULL)
    usage_error("'%s' needs Tiger source, not '%s'", reader->inspection, options->input);
  if (options->input_kind != FILE_TIGER && options->goal <= options->input_kind)
    usage_error("'%s' is already past the stage to stop at", options->input);
  if (reader->output != NULL && same(reader->output, "-") && options->goal > FILE_ASSEMBLY)
    usage_error("only assembly can go to standard output; add '-S', or write '-o ./-'");
  if (options->pipeline.function != NULL && reader->inspection == NULL)
    usage_error("'--function' limits what is shown, but nothing is to be shown");
}

static void settle_level(struct reader *reader) {
  struct pipeline_options *pipeline = &reader->options.pipeline;
  pass_set optimisations = pipeline->dumped & passes_of_optimiser();
  if (reader->inspection != NULL && !reader->level_named &&
      (optimisations | pipeline->disabled) == 0)
    pipeline->level = LEVEL_BOOK;
  if (optimisations != 0 && pipeline->level != LEVEL_OPTIMISE)
    usage_error("the optimiser's passes can be dumped only at '-O2'");
}

/* NAME.s, NAME.o or a.out, in the current folder.  */
static const char *default_output(struct reader *reader, enum file_kind kind) {
  if (kind == FILE_EXECUTABLE)
    return "a.out";
  const char *name = same(reader->options.input, "-") ? "stdin" : basename(reader->options.input);
  return arena_printf(reader->arena, "%.*s.%c", (int)(suffix_of(name) - name), name,
                      kind == FILE_ASSEMBLY ? 's' : 'o');
}

static void settle_outputs(struct reader *reader) {
  struct options *options = &reader->options;
  for (enum file_kind kind = options->input_kind + 1; kind <= options->goal; kind++) {
    if (kind == options->goal && reader->output != NULL)
      options->outputs[kind] = reader->output;
    else if (kind == options->goal ? !options->run : reader->save_temps)
      options->outputs[kind] = default_output(reader, kind);
  }
}

struct options options_parse(struct arena *arena, int argc, char **argv) {
  struct reader reader = {
      .arena = arena,
      .options.diagnostics.color = terminal_has_color(),
      .options.pipeline = {.level = LEVEL_OPTIMISE, .registers = X86_MOST_REGISTERS},
  };
  argv[0] = arena_printf(arena, "tigerc: error"); /* What getopt starts its messages with.  */
  for (int option; (option = getopt_long(argc, argv, short_options, long_options, NULL)) != -1;)
    read_option(&reader, option, optarg != NULL ? optarg : "");
  read_input(&reader.options, argc - optind, argv + optind);
  if (reader.options.pipeline.iterations && reader.options.html == NULL)
    read_dumps(&reader, "liveness");
  if (reader.options.listing)
    settle_listing(&reader);
  if (reader.registers != NULL)
    read_registers(&reader.options, reader.registers);
  reader.options.goal = goal_of(&reader);
  refuse_conflicts(&reader);
  settle_level(&reader);
  settle_outputs(&reader);
  return reader.options;
}
