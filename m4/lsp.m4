AC_DEFUN([TIGER_FIND_JANSSON], [tiger_server=no])
