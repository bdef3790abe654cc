# TIGER_REQUIRE_GENERATORS
# ------------------------
# A release has the generated lexer and parser.  A clone needs flex and bison, and without this
# check would fail only in the middle of make.
AC_DEFUN([TIGER_REQUIRE_GENERATORS], [
  AS_IF([test ! -f "$srcdir/tigerc/front/lexer.c" && test "$LEX" = :],
    [AC_MSG_ERROR([flex is missing; on Debian, install the package flex])])
  AS_IF([test ! -f "$srcdir/tigerc/front/parser.c" && test "$YACC" = yacc],
    [AC_MSG_ERROR([bison is missing; on Debian, install the package bison])])
])
