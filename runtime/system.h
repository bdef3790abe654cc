/* system.h - the few Linux x86-64 system calls and constants that the runtime needs.  */
#ifndef TIGER_SYSTEM_H
#define TIGER_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)
#define GIB ((size_t)1 << 30)
#define PAGE (4 * KIB)
#define HUGE_PAGE (2 * MIB)

enum system_call {
  SYS_READ = 0,
  SYS_WRITE = 1,
  SYS_OPEN = 2,
  SYS_CLOSE = 3,
  SYS_STAT = 4,
  SYS_FSTAT = 5,
  SYS_POLL = 7,
  SYS_MMAP = 9,
  SYS_MPROTECT = 10,
  SYS_MUNMAP = 11,
  SYS_SIGACTION = 13,
  SYS_SIGPROCMASK = 14,
  SYS_IOCTL = 16,
  SYS_MREMAP = 25,
  SYS_MADVISE = 28,
  SYS_GETPID = 39,
  SYS_KILL = 62,
  SYS_FLOCK = 73,
  SYS_FTRUNCATE = 77,
  SYS_RENAME = 82,
  SYS_UNLINK = 87,
  SYS_READLINK = 89,
  SYS_FCHMOD = 91,
  SYS_GETRLIMIT = 97,
  SYS_SYSINFO = 99,
  SYS_SIGALTSTACK = 131,
  SYS_CLOCK_GETTIME = 228,
  SYS_EXIT_GROUP = 231,
};

enum { STDIN, STDOUT, STDERR };
enum { EINTR = 4, EIO = 5, EBADF = 9, EAGAIN = 11, EFBIG = 27, ENOSPC = 28, EPIPE = 32 };
enum { EPERM = 1, ENOENT = 2, EACCES = 13, ENOTDIR = 20, EMFILE = 24, EROFS = 30 };
enum { ENAMETOOLONG = 36, ELOOP = 40, EDQUOT = 122 };
enum { O_RDONLY = 0 };
enum { PROT_NONE = 0, PROT_READ = 1, PROT_WRITE = 2 };
enum { MAP_PRIVATE = 0x2, MAP_ANONYMOUS = 0x20, MAP_NORESERVE = 0x4000 };
enum { MREMAP_MAYMOVE = 1, MADV_DONTNEED = 4, MADV_HUGEPAGE = 14 };

/* Gives the negated error number on failure.  */
ALWAYS_INLINE long system_call(enum system_call number, uintptr_t a, uintptr_t b, uintptr_t c,
                               uintptr_t d) {
  /* Only mmap takes more arguments, and they are always these: no file, no offset.  */
  register uintptr_t r10 __asm__("r10") = d;
  register long r8 __asm__("r8") = -1;
  register long r9 __asm__("r9") = 0;
  long result;
  __asm__ volatile("syscall"
                   : "=a"(result)
                   : "a"((long)number), "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
                   : "rcx", "r11", "memory");
  return result;
}

ALWAYS_INLINE _Noreturn void system_exit(int64_t status) {
  system_call(SYS_EXIT_GROUP, status & 0xff, 0, 0, 0);
  __builtin_unreachable();
}

/* Zeroed memory, at HINT if that is free; null on failure.  */
static inline char *system_map(uintptr_t hint, size_t bytes, unsigned flags) {
  long result = system_call(SYS_MMAP, hint, bytes, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | flags);
  return result < 0 ? NULL : (char *)result;
}

/* One fault for 2 MiB costs far less than 512 faults.  A kernel may decline.  */
static inline void system_prefer_huge_pages(char *start, size_t bytes) {
  system_call(SYS_MADVISE, (uintptr_t)start, bytes, MADV_HUGEPAGE, 0);
}

static inline size_t smaller(size_t a, size_t b) {
  return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b) {
  return a > b ? a : b;
}

/* UNIT is a power of two.  */
static inline size_t round_up(size_t bytes, size_t unit) {
  return (bytes + unit - 1) & -unit;
}

#endif
