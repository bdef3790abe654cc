# TIGER_REQUIRE_HOST_LIBRARY
# --------------------------
# A C compiler can link an empty program and yet lack the rest, as "gcc -m32" does without the
# kernel's headers.  Later checks would blame something else, or make would fail.
AC_DEFUN([TIGER_REQUIRE_HOST_LIBRARY], [
  AC_MSG_CHECKING([whether $CC has the C library of a Linux system])
  tiger_saved_CFLAGS=$CFLAGS
  CFLAGS="-std=gnu11 -pthread $CFLAGS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <pthread.h>
#include <spawn.h>
#include <stdio_ext.h>
#include <sysexits.h>
#include <unistd.h>
static void *run(void *ends) { return pipe2(ends, O_CLOEXEC) == 0 ? ends : 0; }]], [[
  int ends[2];
  pthread_t thread;
  return pthread_create(&thread, 0, run, ends) + fcntl(0, F_SETPIPE_SZ, EX_USAGE);]])],
    [AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])
     AC_MSG_FAILURE([$CC needs glibc or musl, and the kernel's headers; on Debian, install the
package libc6-dev, or gcc-multilib for -m32, or libc6-dev-ARCH-cross for a cross compiler])])
  CFLAGS=$tiger_saved_CFLAGS
])
