/* tiger.h - for the C functions that a Tiger program declares as primitives.

     primitive repeat(s: string, n: int): string
     struct tiger_text tc_repeat(struct tiger_text s, int64_t n);

   An int is an int64_t, and no result is void.  Pointers stay valid until the function returns.
   See tiger(7).  */
#ifndef TIGER_H
#define TIGER_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A string.  It has no NUL after its bytes.  A result is copied at once, so it may point into an
   argument, or into a buffer that the next call uses again.  */
struct tiger_text {
  const char *bytes;
  int64_t size;
};

/* An array of int, as a parameter.  Its elements may be written.  */
struct tiger_ints {
  int64_t *at;
  int64_t size;
};

/* Ends the program with a run-time failure, at the place where it called the primitive.  */
void tiger_fail(const char *message) __attribute__((__noreturn__));

#ifdef __cplusplus
}
#endif

#endif
