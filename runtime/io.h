/* io.h - output that cannot itself fail, for reporting failures.  */
#ifndef TIGER_IO_H
#define TIGER_IO_H

#include "system.h"

/* Both give 0 or the error number.  */
int io_write(int descriptor, const void *data, size_t bytes);
int io_try_flush(void);

#endif
