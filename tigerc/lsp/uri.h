/* uri.h - between `file:' URIs and paths.  */
#ifndef TIGERC_LSP_URI_H
#define TIGERC_LSP_URI_H

#include "support/arena.h"

/* Null unless URI names a file of this machine.  */
const char *uri_to_path(struct arena *arena, const char *uri);
const char *uri_of_path(struct arena *arena, const char *path);

/* One name for all the paths to a file, which need not exist.  */
const char *real_path(struct arena *arena, const char *path);

#endif
