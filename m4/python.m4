# TIGER_FIND_PYTHON
# Only tigerc-check needs Python, and without one it is left out.  Sets $tiger_checker for the summary.
AC_DEFUN([TIGER_FIND_PYTHON], [
AC_ARG_VAR([PYTHON], [Python 3.10 or later, for tigerc-check; "no" leaves that out])
AC_CACHE_CHECK([for Python 3.10 or later], [tiger_cv_python], [
  tiger_cv_python=no
  for tiger_name in ${PYTHON:-python3 python}; do
    tiger_path=`command -v "$tiger_name"` || continue
    if "$tiger_path" -c 'import sys; sys.exit(sys.hexversion < 0x30a0000)' 2>&AS_MESSAGE_LOG_FD; then
      tiger_cv_python=$tiger_path
      break
    fi
  done])
AS_IF([test "$tiger_cv_python" != no], [tiger_checker="with $tiger_cv_python"],
  [test "$PYTHON" = no], [tiger_checker='left out'],
  [test -n "$PYTHON"], [AC_MSG_ERROR([PYTHON=$PYTHON is not Python 3.10 or later])],
  [tiger_checker='left out (it needs Python 3.10 or later: the Debian package python3)'])
PYTHON=$tiger_cv_python
AM_CONDITIONAL([HAVE_PYTHON], [test "$PYTHON" != no])
])
