/* host.c - the end of a program, with or without the C library.  */
#include "host.h"

struct host host;

/* What `exit' calls may fail in its turn.  */
void host_exit(int64_t status) {
  void (*exit)(int) = host.exit;
  host.exit = NULL;
  if (exit != NULL)
    exit((int)(status & 0xff));
  system_exit(status);
}
