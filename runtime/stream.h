/* stream.h - input and output that give their errors back, so a failure can be reported by them. */
#ifndef TIGER_STREAM_H
#define TIGER_STREAM_H

#include "bytes.h"

#define STREAM_BUFFER (64 * KIB)

/* Compiled code uses the first three members of these two: see abi.h.  */

/* What standard input has given, of which the program has read up to NEXT.  */
struct stream_input {
  size_t next, length;
  unsigned char bytes[STREAM_BUFFER];
  bool has_ended;
};
extern struct stream_input stream_input __asm__("tiger_input");

/* What the program has printed, and standard output has yet to receive.  */
struct stream_output {
  size_t length;
  size_t room; /* 0 sends every print the slow way: the first, and all those to a terminal.  */
  char bytes[STREAM_BUFFER + OVERRUN];
  bool is_terminal;
};
extern struct stream_output stream_output __asm__("tiger_output");

/* Gives the number of bytes read, or the negated error number.  */
long stream_read(int descriptor, void *data, size_t bytes);

/* Whether a read of standard input would not wait.  */
bool stream_has_input(void);

/* Both give 0 or the error number.  */
int stream_write(int descriptor, const void *data, size_t bytes);
int stream_flush(void);

#endif
