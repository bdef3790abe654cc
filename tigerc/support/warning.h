/* warning.h - the table of warnings, and what the -W options make of each.  */
#ifndef TIGERC_SUPPORT_WARNING_H
#define TIGERC_SUPPORT_WARNING_H

#include <stdbool.h>

/* A warning, or a group of them.  */
struct warning {
  const char *name;
  const char *group; /* The switch that enables it, unless its own is given; or null.  */
  bool lenient;      /* -Werror alone leaves it a warning.  */
  bool usual;        /* It is given unless switched off, and not by the front end.  */
};

enum { WARNING_COUNT = 14 };
extern const struct warning warnings[WARNING_COUNT];

/* The index of NAME in the table; -1 if it is not there.  */
int warning_find(const char *name);

enum setting { SETTING_UNSAID, SETTING_OFF, SETTING_ON };

/* All zeros is no option at all.  */
struct warning_options {
  bool silent;                         /* -w */
  bool errors;                         /* -Werror */
  enum setting enabled[WARNING_COUNT]; /* -WNAME, -Wno-NAME */
  enum setting error[WARNING_COUNT];   /* -Werror=NAME, -Wno-error=NAME */
};

/* As with GCC, what is said of a warning outweighs what is said of its group, in any order.  */
bool warning_is_enabled(const struct warning_options *options, int warning);
bool warning_is_error(const struct warning_options *options, int warning);

/* Of those that are not usual.  */
bool warning_any_enabled(const struct warning_options *options);

#endif
