/* host.h - what the runtime leaves to the C library, in a program that has it: see hosted/.  */
#ifndef TIGER_HOST_H
#define TIGER_HOST_H

#include "system.h"

/* All zeros in any other program.  */
struct host {
  bool is_running;        /* A primitive is.  Assembly knows that this comes first.  */
  int (*flush)(void);     /* Gives 0 or the error number.  */
  int (*next_byte)(void); /* Negative at the end.  */
  void (*exit)(int status);
};

extern struct host host;

/* C may have files to close.  */
_Noreturn void host_exit(int64_t status);

#endif
