/* errors.c - the system's errors in words.  */
#include "errors.h"

#include "text.h"

const char *error_text(int error) {
  static struct text unusual;
  switch (error) {
  case EPERM: return "Operation not permitted";
  case ENOENT: return "No such file or directory";
  case EIO: return "Input/output error";
  case EBADF: return "Bad file descriptor";
  case EACCES: return "Permission denied";
  case ENOTDIR: return "Not a directory";
  case EMFILE: return "Too many open files";
  case EFBIG: return "File too large";
  case ENOSPC: return "No space left on device";
  case EROFS: return "Read-only file system";
  case EPIPE: return "Broken pipe";
  case ENAMETOOLONG: return "File name too long";
  case ELOOP: return "Too many levels of symbolic links";
  case EDQUOT: return "Disk quota exceeded";
  default:
    unusual.length = 0;
    text_add(&unusual, "error %ld", (long)error);
    return text_string(&unusual);
  }
}
