/* shell.h - where the compiler's output goes.  The program around the library decides.  */
#ifndef TIGERC_CORE_SHELL_H
#define TIGERC_CORE_SHELL_H

#include <stdio.h>

struct shell {
  FILE *out; /* For dumps and graphs.  */
  FILE *err; /* For diagnostics and remarks; it has a descriptor.  */

  /* One file is open at a time, and a stop may come before it is closed.  PATH is from the options,
     or is null for assembly that is only to be assembled.  */
  FILE *(*open)(struct shell *shell, const char *path);
  void (*close)(struct shell *shell);

  /* Hears of each file that a program imports, before any is written.  May be null.  */
  void (*has_imported)(struct shell *shell, const char *path);
};

#endif
