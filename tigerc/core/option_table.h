/* option_table.h - every option of tigerc, for the parser, --help and the completion alike.  */
#ifndef TIGERC_CORE_OPTION_TABLE_H
#define TIGERC_CORE_OPTION_TABLE_H

#include "core/command_line.h"
#include "core/options.h"

enum color_when { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };
enum format_choice {
  AS_TEXT,
  AS_JSON,
  AS_JSON_STDERR,
  AS_JSON_FILE,
  AS_SARIF_STDERR,
  AS_SARIF_FILE,
};
enum language { LANGUAGE_NONE, LANGUAGE_TIGER, LANGUAGE_TREE };
enum temps_place { TEMPS_HERE, TEMPS_BY_OUTPUT };

/* The options so far, and those words of the command line that only settle others.  */
struct request {
  struct arena *arena;
  const struct shell *shell;
  struct option_table table;
  struct options options;
  const char *output, *registers;
  bool assembly_only, object_only, syntax_only, save_temps, level_named, nesting_named;
  bool make_profile, use_profile, make_dependencies;
  enum temps_place temps_place;
  enum language language;
  enum color_when color;
  enum format_choice format;
  const char *inspection; /* The last option that looks inside the compiler.  */
  const char *completion; /* The word to complete, or null.  */
};

/* Makes the table of REQUEST, whose rows point into REQUEST itself.  */
void option_table_fill(struct request *request);

#endif
