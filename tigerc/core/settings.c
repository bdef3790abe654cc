/* settings.c - from options back to words.  */
#include "core/settings.h"

#include "core/schedule.h"
#include "x86/registers.h"

static const char *dialect_text(struct arena *arena, struct dialect_options said) {
  static const char *const standards[] = {
      [STANDARD_TIGERC] = "", [STANDARD_APPEL] = " --std=appel", [STANDARD_EPITA] = " --std=epita"};
  return arena_printf(arena, "%s%s%s%s", standards[said.standard], said.objects ? " -fobjects" : "",
                      said.closures ? " -fclosures" : "", said.imports ? " -fimports" : "");
}

static const char *methods_text(struct arena *arena, const struct pipeline_options *pipeline) {
  static const char *const nestings[] = {[NESTING_LINK] = "",
                                         [NESTING_DISPLAY] = " -fnesting=display",
                                         [NESTING_LIFT] = " -fnesting=lift"};
  static const char *const traces[] = {[TRACES_HEURISTIC] = "", [TRACES_BOOK] = " -ftraces=book"};
  static const char *const tilings[] = {
      [TILING_MUNCH] = " -ftiling=munch", [TILING_OPTIMUM] = " -ftiling=optimum"};
  const char *text =
      arena_printf(arena, "%s%s%s", nestings[pipeline->nesting], traces[pipeline->traces],
                   pipeline->tiling_named ? tilings[pipeline->tiling] : "");
  for (enum pass_id pass = 0; pass < PASS_COUNT; pass++)
    if (pipeline->disabled & set_of(pass))
      text = arena_printf(arena, "%s -fno-%s", text, passes[pass].name);
  return text;
}

const char *settings_text(struct arena *arena, const struct options *options) {
  static const char *const levels[] = {
      [LEVEL_BOOK] = "-O0", [LEVEL_DEBUG] = "-Og", [LEVEL_OPTIMISE] = "-O2"};
  const struct pipeline_options *pipeline = &options->pipeline;
  const char *registers = arena_printf(arena, " --registers=%d", pipeline->registers);
  if (options->listing)
    return arena_printf(arena, "--listing%s", registers);
  return arena_printf(arena, "%s%s%s%s", levels[pipeline->level],
                      pipeline->registers != X86_MOST_REGISTERS ? registers : "",
                      methods_text(arena, pipeline), dialect_text(arena, options->dialect));
}
