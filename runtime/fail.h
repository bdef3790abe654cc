/* fail.h - how a program stops on a run-time failure.  */
#ifndef TIGER_FAIL_H
#define TIGER_FAIL_H

#include "abi.h"
#include "system.h"

#define NOWHERE TIGER_POSITION(0, 0)

/* Flushes the output, writes one message and any list of calls, and exits.  FORMAT is as for
   text_add.  */
_Noreturn void fail(tiger_position at, const char *format, ...) PRINTF_LIKE(2, 3)
    __attribute__((cold));

_Noreturn void fail_substring(tiger_position at, int64_t first, int64_t n, int64_t length)
    __attribute__((cold));

#endif
