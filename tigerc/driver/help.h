/* help.h - the texts of --help and --version.  */
#ifndef TIGERC_DRIVER_HELP_H
#define TIGERC_DRIVER_HELP_H

#include <stdio.h>

void print_help(FILE *out);
void print_version(FILE *out);

#endif
