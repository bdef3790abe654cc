/* stack.c - a thread is the portable way to a stack of a chosen size.  Only one runs at a time.  */
#include "driver/stack.h"

#include <malloc.h>
#include <pthread.h>
#include <signal.h>

#include "front/parse.h"
#include "support/fatal.h"

#ifdef __SANITIZE_ADDRESS__
enum { BYTES_PER_LEVEL = 8 << 10 };
#else
enum { BYTES_PER_LEVEL = 1 << 10 };
#endif
enum { BASE_LEVELS = 4 << 10 };

/* A declaration takes several frames for one level, and more on some hosts than on others.  The
   parser limits how deeply those nest, so only that many levels need more room.  */
enum { MORE_BYTES_IF_NESTED = 2 << 10 };

static size_t stack_bytes(int height) {
  size_t nested = height < DEEPEST_NESTING ? (size_t)height : DEEPEST_NESTING;
  return ((size_t)height + BASE_LEVELS) * BYTES_PER_LEVEL + nested * MORE_BYTES_IF_NESTED;
}

struct call {
  void (*work)(void *data);
  void *data;
  sigset_t blocked; /* The caller's signal mask.  */
};

static void *start(void *argument) {
  struct call *call = argument;
  pthread_sigmask(SIG_SETMASK, &call->blocked, NULL);
  call->work(call->data);
  return NULL;
}

void call_with_stack_for(int height, void (*work)(void *data), void *data) {
  /* A heap for the thread alone would reserve address space that `ulimit -v' may not allow.  */
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, 1);
#endif

  /* A signal must stop the thread that is making files, not the one that waits for it.  */
  struct call call = {.work = work, .data = data};
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &call.blocked);

  size_t bytes = stack_bytes(height);
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, bytes);
  if (pthread_create(&thread, &attributes, start, &call) != 0)
    fatal_error("memory exhausted: no room for a stack of %zu MiB", bytes >> 20);
  pthread_join(thread, NULL);
  pthread_attr_destroy(&attributes);
  pthread_sigmask(SIG_SETMASK, &call.blocked, NULL);
}
