/* dependencies.h - the rule for `make' that -MD writes.  */
#ifndef TIGERC_CORE_DEPENDENCIES_H
#define TIGERC_CORE_DEPENDENCIES_H

#include "core/options.h"

/* SOURCE is the program's first file.  */
void write_dependencies(FILE *out, const struct dependency_options *options,
                        const struct source *source);

#endif
