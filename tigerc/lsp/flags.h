/* flags.h - the options in the nearest tiger_flags.txt.  */
#ifndef TIGERC_LSP_FLAGS_H
#define TIGERC_LSP_FLAGS_H

#include "core/options.h"
#include "lsp/documents.h"

#define FLAGS_FILE "tiger_flags.txt"

struct complaint {
  int begin, end;
  const char *message;
};

struct flags {
  struct source source; /* Its name is null if there is no such file.  */
  struct dialect_options dialect;
  struct import_options imports;
  struct warning_options warnings;
  VEC(struct complaint) complaints; /* Each is about an option that is left out.  */
};

/* For the file PATH, which may be null.  It runs guards, and so must not run in one.  */
struct flags flags_for(struct arena *arena, const struct documents *documents, const char *path);

#endif
