/* text.h - numbers to and from text, and a small printf for the runtime's own messages.  */
#ifndef TIGER_TEXT_H
#define TIGER_TEXT_H

#include <stdarg.h>

#include "system.h"

enum { TEXT_LONGEST_INT = sizeof "-9223372036854775808" - 1 };

size_t text_decimal_length(int64_t i);

/* Writes I in decimal so that it stops just before END, and gives where it starts.  */
char *text_decimal(char *end, int64_t i);

/* Room for the longest file name and a message.  What does not fit is dropped.  */
struct text {
  size_t length;
  char bytes[8 * KIB];
};

/* FORMAT may hold %s, %ld and %lx.  */
void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_list(struct text *text, const char *format, va_list arguments);
void text_add_byte(struct text *text, char byte);

/* The bytes so far, with a NUL after them.  */
const char *text_string(struct text *text);

/* What follows PREFIX in TEXT; null if TEXT starts otherwise.  */
const char *text_after(const char *text, const char *prefix);

/* Larger sizes mean the same as this one, which is beyond any machine and cannot overflow.  */
#define TEXT_LARGEST_SIZE ((size_t)1 << 56)

/* Reads the decimal digits at *NEXT, if there are any, and steps over them.  */
size_t text_read_size(const char **next);

#endif
