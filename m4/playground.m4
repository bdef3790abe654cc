AC_DEFUN([TIGER_FIND_PLAYGROUND_TOOLS], [tiger_playground=no])
