/* json.h - text inside JSON.  */
#ifndef TIGERC_SUPPORT_JSON_H
#define TIGERC_SUPPORT_JSON_H

#include <stdio.h>

/* Writes TEXT as a string in UTF-8.  A byte that is no part of a character is taken as Latin-1.  */
void json_print_string(FILE *out, const char *text);

#endif
