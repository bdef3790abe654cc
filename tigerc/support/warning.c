/* warning.c - the table of warnings.  man/tigerc.1 follows it.  */
#include "support/warning.h"

#include <string.h>

const struct warning warnings[] = {
    {"all", NULL, false},
    {"extra", NULL, false},
    {"unused", "all", false},
    {"unused-variable", "unused", false},
    {"unused-function", "unused", false},
    {"unused-type", "unused", false},
    {"unused-value", "unused", false},
    {"unreachable-code", "all", false},
    {"division-by-zero", "all", false},
    {"array-bounds", "all", false},
    /* Builds with -Wall -Werror are older than these, and must keep working.  */
    {"misleading-indentation", "all", true},
    {"infinite-recursion", "all", true},
    {"infinite-loop", "all", true},
};

int warning_find(const char *name) {
  for (int i = 0; i < WARNING_COUNT; i++)
    if (strcmp(warnings[i].name, name) == 0)
      return i;
  return -1;
}

/* What SETTINGS say of WARNING, or else of the smallest group that holds it.  */
static enum setting setting_of(const enum setting *settings, int warning) {
  while (settings[warning] == SETTING_UNSAID && warnings[warning].group != NULL)
    warning = warning_find(warnings[warning].group);
  return settings[warning];
}

bool warning_is_enabled(const struct warning_options *options, int warning) {
  return !options->silent && setting_of(options->enabled, warning) == SETTING_ON;
}

bool warning_is_error(const struct warning_options *options, int warning) {
  enum setting own = setting_of(options->error, warning);
  if (own != SETTING_UNSAID)
    return own == SETTING_ON;
  return options->errors &&
         (!warnings[warning].lenient || warning_is_enabled(options, warning_find("extra")));
}

bool warning_any_enabled(const struct warning_options *options) {
  for (int i = 0; i < WARNING_COUNT; i++)
    if (warning_is_enabled(options, i))
      return true;
  return false;
}
