AC_PREREQ([2.70])
AC_INIT([tigerc], [0.2], [maintainers@users.noreply.tigerc.example])
AC_CONFIG_SRCDIR([runtime/abi.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CANONICAL_HOST
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

# Tools for the compiler, which runs on the host.
AC_PROG_CC
AC_SYS_LARGEFILE
TIGER_REQUIRE_HOST_LIBRARY
AC_ARG_VAR([ARFLAGS], [flags for the archiver])
: "${ARFLAGS=cr}"
AM_PROG_AR
AM_PROG_AS
AC_PROG_RANLIB
AC_PROG_LEX([noyywrap])
AC_PROG_YACC
TIGER_REQUIRE_GENERATORS

# Tools for the runtime and for compiled programs, which are always x86-64.
TIGER_TARGET_TOOLS

# What the optional parts need.
TIGER_FIND_PYTHON
TIGER_FIND_JANSSON
TIGER_FIND_PLAYGROUND_TOOLS

# Tools for the tests.
AC_ARG_VAR([DEJAGNU_RUNTEST], [DejaGnu's test driver])
AC_CHECK_PROGS([DEJAGNU_RUNTEST], [runtest])

AC_CONFIG_FILES([
  Makefile
  check/Makefile
  editors/Makefile
  man/Makefile
  runtime/Makefile
  testsuite/Makefile
  testsuite/site.exp
  tigerc/Makefile
])
# The lexer and the parser are written here, and only dependency tracking would make the folder.
AC_CONFIG_COMMANDS([folders], [AS_MKDIR_P([tigerc/front])])
AC_OUTPUT

AC_MSG_NOTICE([$PACKAGE_STRING is ready for make

  Host:               $host
  Prefix:             $prefix
  Host compiler:      $CC $CFLAGS
  Runtime compiler:   $CC_FOR_TARGET $CFLAGS_FOR_TARGET
  Assembler, linker:  $AS_FOR_TARGET, $LD_FOR_TARGET
  Programs run:       $tiger_programs_run
  tigerc-check:       $tiger_checker
  tigerc-lsp:         $tiger_server
  make playground:    $tiger_playground
  Test driver:        ${DEJAGNU_RUNTEST:-missing (make check needs the Debian package dejagnu)}
])
