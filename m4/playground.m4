# TIGER_FIND_PLAYGROUND_TOOLS
# Only "make playground" needs these.  Sets $tiger_playground for the summary.
AC_DEFUN([TIGER_FIND_PLAYGROUND_TOOLS], [
AC_ARG_VAR([WASM_CC], [clang, for the playground's WebAssembly])
AC_ARG_VAR([WASM_CFLAGS], [flags for WASM_CC; the default is -O2])
AC_ARG_VAR([CODEMIRROR], [the folder of CodeMirror 5, the playground's editor])
: "${WASM_CC=clang}" "${WASM_CFLAGS=-O2}" "${CODEMIRROR=/usr/share/javascript/codemirror}"

AC_CACHE_CHECK([whether $WASM_CC makes WebAssembly programs], [tiger_cv_wasm], [
  printf '%s\n' '#include <stdio.h>' 'int main(void) { return puts(""); }' >conftest.c
  AS_IF([$WASM_CC --target=wasm32-wasi $WASM_CFLAGS -o conftest.wasm conftest.c \
           >&AS_MESSAGE_LOG_FD 2>&1], [tiger_cv_wasm=yes], [tiger_cv_wasm=no])
  rm -f conftest.c conftest.wasm])

AC_MSG_CHECKING([for CodeMirror])
AS_IF([test -f "$CODEMIRROR/lib/codemirror.js"], [tiger_codemirror=yes], [tiger_codemirror=no])
AC_MSG_RESULT([$tiger_codemirror])

tiger_wasm_packages='clang, lld, wasi-libc and libclang-rt-dev-wasm32'
AS_CASE([$tiger_cv_wasm,$tiger_codemirror],
  [yes,yes], [PLAYGROUND_LACKS=],
  [yes,no], [PLAYGROUND_LACKS='CodeMirror 5: the Debian package libjs-codemirror'],
  [no,yes], [PLAYGROUND_LACKS="a compiler to WebAssembly: the Debian packages $tiger_wasm_packages"],
  [PLAYGROUND_LACKS="the Debian packages libjs-codemirror, $tiger_wasm_packages"])
AS_IF([test -z "$PLAYGROUND_LACKS"], [tiger_playground="with $WASM_CC and $CODEMIRROR"],
  [tiger_playground="no (it needs $PLAYGROUND_LACKS)"])
AC_SUBST([PLAYGROUND_LACKS])
AM_CONDITIONAL([CAN_BUILD_PLAYGROUND], [test -z "$PLAYGROUND_LACKS"])
])
