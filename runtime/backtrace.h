/* backtrace.h - the calls that led to a failure.  */
#ifndef TIGER_BACKTRACE_H
#define TIGER_BACKTRACE_H

/* Lists them on standard error, if the program was compiled with -g.  It takes only a few words of
   the stack, and works in the handler of a signal too.  */
void backtrace_write(void);

#endif
