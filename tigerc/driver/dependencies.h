/* dependencies.h - the rule for `make' that -MD writes.  */
#ifndef TIGERC_DRIVER_DEPENDENCIES_H
#define TIGERC_DRIVER_DEPENDENCIES_H

#include "driver/options.h"

/* SOURCE is the program's first file.  ARENA must last until cleanup_run.  */
void write_dependencies(struct arena *arena, const struct dependency_options *options,
                        const struct source *source);

#endif
