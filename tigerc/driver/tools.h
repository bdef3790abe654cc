/* tools.h - running the assembler, the linker and the finished program.  Every failure is fatal. */
#ifndef TIGERC_DRIVER_TOOLS_H
#define TIGERC_DRIVER_TOOLS_H

#include "core/options.h"

/* Starts as zeros, but for ARENA, which must last until cleanup_run, and OPTIONS.  */
struct tools {
  struct arena *arena;
  const struct options *options;
  const char *folder;  /* For temporary files; made when the first is needed.  */
  const char *running; /* The name of the tool that has been started.  */
  bool is_c_compiler;
  int messages;        /* A file that collects its standard error.  */
  const char *product; /* The file that it is making.  */
  void (*on_broken_pipe)(int);
};

/* Starts the assembler, which works while the rest of its input is still being written to the
   stream returned.  */
FILE *assembler_open(struct tools *tools);

/* These give the path of a temporary file: an object, an object, and an executable.  */
const char *assembler_close(struct tools *tools, FILE *assembly);
const char *assemble_file(struct tools *tools, const char *path);
const char *link_object(struct tools *tools, const char *object);

/* Removes the temporary files and becomes EXECUTABLE, so that its status and its signals are
   exactly those of the command.  */
_Noreturn void run_executable(struct tools *tools, const char *executable);

#endif
