/* fatal.h - the two ways in which the compiler gives up.  Both exit with status 1.  */
#ifndef TIGERC_SUPPORT_FATAL_H
#define TIGERC_SUPPORT_FATAL_H

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Something outside the Tiger program stops the build: a missing file, a full disk.  */
_Noreturn void fatal_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* The compiler has broken one of its own invariants.  */
_Noreturn void internal_error(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
