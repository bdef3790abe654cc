/* warning.c - the table of warnings.  man/tigerc.1 follows it.  */
#include "support/warning.h"

#include <string.h>

const struct warning warnings[] = {
    {"all", NULL, false, false},
    {"extra", NULL, false, false},
    {"unused", "all", false, false},
    {"unused-variable", "unused", false, false},
    {"unused-function", "unused", false, false},
    {"unused-type", "unused", false, false},
    {"unused-value", "unused", false, false},
    {"unreachable-code", "all", false, false},
    {"division-by-zero", "all", false, false},
    {"array-bounds", "all", false, false},
    /* Builds with -Wall -Werror are older than these, and must keep working.  */
    {"misleading-indentation", "all", true, false},
    {"infinite-recursion", "all", true, false},
    {"infinite-loop", "all", true, false},
    {"stale-profile", NULL, false, true},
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
  enum setting setting = setting_of(options->enabled, warning);
  return !options->silent &&
         (setting == SETTING_UNSAID ? warnings[warning].usual : setting == SETTING_ON);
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
    if (!warnings[i].usual && warning_is_enabled(options, i))
      return true;
  return false;
}
