/* help.h - the texts of --help and --version.  */
#ifndef TIGERC_CORE_HELP_H
#define TIGERC_CORE_HELP_H

#include <stdio.h>

#include "core/command_line.h"

void print_help(FILE *out, const struct option_table *table);
void print_version(FILE *out);

#endif
