# TIGER_FIND_JANSSON
# Only tigerc-lsp needs Jansson, and without it is left out.  Sets $tiger_server for the summary.
AC_DEFUN([TIGER_FIND_JANSSON], [
AC_ARG_WITH([jansson],
  [AS_HELP_STRING([--without-jansson], [leave out tigerc-lsp, the language server])],
  [], [with_jansson=check])
AC_ARG_VAR([JANSSON_LIBS], [linker flags for Jansson, for tigerc-lsp @<:@-ljansson@:>@])
: "${JANSSON_LIBS=-ljansson}"
tiger_has_jansson=no
AS_IF([test "$with_jansson" != no], [
  # Linking shows whether it is there for this host, this C library and these flags.
  AC_CACHE_CHECK([for Jansson 2.11 or later], [tiger_cv_jansson], [
    tiger_saved_libs=$LIBS
    LIBS="$JANSSON_LIBS $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <jansson.h>]], [[return !json_sprintf("%d", 1);]])],
      [tiger_cv_jansson=yes], [tiger_cv_jansson=no])
    LIBS=$tiger_saved_libs])
  tiger_has_jansson=$tiger_cv_jansson])
AS_IF([test "$tiger_has_jansson" = yes], [tiger_server='with Jansson'],
  [test "$with_jansson" = no], [tiger_server='left out'],
  [test "$with_jansson" = check],
  [tiger_server='left out (it needs Jansson: the Debian package libjansson-dev)'],
  [AC_MSG_ERROR([--with-jansson needs Jansson 2.11 or later: the Debian package libjansson-dev])])
AC_SUBST([HAS_SERVER], [$tiger_has_jansson])
AM_CONDITIONAL([HAVE_JANSSON], [test "$tiger_has_jansson" = yes])
])
