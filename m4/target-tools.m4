# TIGER_TARGET_TOOL(VARIABLE, PROGRAM, DESCRIPTION, PACKAGE, CROSS-PACKAGE)
# -------------------------------------------------------------------------
# Set VARIABLE to the x86-64 form of PROGRAM.  The plain name serves only on an x86-64 host.  If
# there is none, name the Debian PACKAGE that has it there, or CROSS-PACKAGE on other hosts.
AC_DEFUN([TIGER_TARGET_TOOL], [
  AC_ARG_VAR([$1], [$3 for x86-64])
  AS_IF([test $tiger_host_is_target = yes],
    [tiger_names="x86_64-linux-gnu-$2 $2" tiger_package=$4],
    [tiger_names=x86_64-linux-gnu-$2 tiger_package=$5])
  AC_CHECK_PROGS([$1], [$tiger_names])
  AS_IF([test -z "$$1"],
    [AC_MSG_ERROR([no $3 for x86-64; set $1, or on Debian install the package $tiger_package])])
])

# TIGER_TARGET_TOOLS
# ------------------
# Find what builds the runtime, and what assembles, links and runs Tiger programs.
AC_DEFUN([TIGER_TARGET_TOOLS], [
  AC_REQUIRE([AC_CANONICAL_HOST])
  dnl An i386 compiler that is built on x86-64 is taken to stay there.
  AS_CASE([$host/`uname -m`], [x86_64-*linux* | i?86-*linux*/x86_64],
    [tiger_host_is_target=yes
     AC_DEFINE([HOST_IS_TARGET], [1], [Defined if x86-64 programs need no emulator.])],
    [tiger_host_is_target=no])

  TIGER_TARGET_TOOL([AS_FOR_TARGET], [as], [assembler], [binutils], [binutils-x86-64-linux-gnu])
  TIGER_TARGET_TOOL([LD_FOR_TARGET], [ld], [linker], [binutils], [binutils-x86-64-linux-gnu])
  TIGER_TARGET_TOOL([AR_FOR_TARGET], [ar], [archiver], [binutils], [binutils-x86-64-linux-gnu])
  TIGER_TARGET_TOOL([RANLIB_FOR_TARGET], [ranlib], [archive indexer],
    [binutils], [binutils-x86-64-linux-gnu])
  TIGER_TARGET_TOOL([OBJCOPY_FOR_TARGET], [objcopy], [object copier],
    [binutils], [binutils-x86-64-linux-gnu])
  TIGER_TARGET_TOOL([CC_FOR_TARGET], [gcc], [C compiler], [gcc], [gcc-x86-64-linux-gnu])
  AC_DEFINE_UNQUOTED([AS_FOR_TARGET], ["$AS_FOR_TARGET"], [The assembler for x86-64.])
  AC_DEFINE_UNQUOTED([LD_FOR_TARGET], ["$LD_FOR_TARGET"], [The linker for x86-64.])
  AC_DEFINE_UNQUOTED([CC_FOR_TARGET], ["$CC_FOR_TARGET"], [The C compiler for primitives.])

  AC_ARG_VAR([CFLAGS_FOR_TARGET], [C compiler flags for the runtime, which never gets CFLAGS])
  : "${CFLAGS_FOR_TARGET=-O2}"
  _TIGER_CHECK_CC_FOR_TARGET
  _TIGER_EMULATOR
])

# _TIGER_CHECK_CC_FOR_TARGET
# --------------------------
# A cross compiler may come with no C library, so nothing is linked, and the runtime gets only the
# compiler's own headers on every host.
AC_DEFUN([_TIGER_CHECK_CC_FOR_TARGET], [
  AC_MSG_CHECKING([whether $CC_FOR_TARGET compiles for x86-64])
  AC_SUBST([INCLUDES_FOR_TARGET], ["-nostdinc -isystem `$CC_FOR_TARGET -print-file-name=include`"])
  cat >conftest.c <<EOF
#include <stdint.h>
uint64_t supported = __x86_64__ && __LP64__;
EOF
  AS_IF([AM_RUN_LOG([$CC_FOR_TARGET $INCLUDES_FOR_TARGET $CFLAGS_FOR_TARGET -ffreestanding -c conftest.c])],
    [AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])
     AC_MSG_FAILURE([check CC_FOR_TARGET and CFLAGS_FOR_TARGET])])
  rm -f conftest.c conftest.o
])

# _TIGER_EMULATOR
# ---------------
# QEMU is optional.  Its usual name is built in even if it is missing, so that installing it later
# is enough.
AC_DEFUN([_TIGER_EMULATOR], [
  AC_ARG_VAR([QEMU_FOR_TARGET], [user-mode emulator for x86-64])
  AC_CHECK_PROGS([QEMU_FOR_TARGET], [qemu-x86_64 qemu-x86_64-static])
  AS_IF([test $tiger_host_is_target = yes], [tiger_programs_run=natively],
    [test -n "$QEMU_FOR_TARGET"], [tiger_programs_run="under $QEMU_FOR_TARGET"],
    [tiger_programs_run="not yet (tigerc --run and make check need the Debian package qemu-user)"])
  : "${QEMU_FOR_TARGET:=qemu-x86_64}"
  AC_DEFINE_UNQUOTED([QEMU_FOR_TARGET], ["$QEMU_FOR_TARGET"], [The emulator for x86-64.])
  AS_IF([test $tiger_host_is_target = yes], [DEFAULT_BOARD=unix], [DEFAULT_BOARD=qemu-x86_64])
  AC_SUBST([DEFAULT_BOARD])
])
