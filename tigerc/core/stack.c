/* stack.c - a thread is the portable way to a stack of a chosen size.  Only one runs at a time.  */
#include "core/stack.h"

#include <malloc.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>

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
  struct handler handler; /* The thread's.  */
  struct handler *outer;
  void (*work)(void *data);
  void *data;
  sigset_t blocked; /* The caller's signal mask.  */
  jmp_buf back;
  bool has_stopped;
  struct stop stop;
  char message[LONGEST_STOP_MESSAGE];
};

/* No jump may go from one thread to another, so the caller stops in its turn.  What is held may be
   on this stack.  */
static void leave_thread(struct handler *handler, struct stop stop) {
  struct call *call = (struct call *)handler;
  call->has_stopped = true;
  call->stop = stop;
  call->stop.message = call->message;
  snprintf(call->message, sizeof call->message, "%s", stop.message);
  holdings_release(handler->holdings);
  longjmp(call->back, 1);
}

static void *start(void *argument) {
  struct call *call = argument;
  pthread_sigmask(SIG_SETMASK, &call->blocked, NULL);
  call->handler = (struct handler){leave_thread, call->outer ? call->outer->holdings : NULL};
  handle_stops(call->handler.holdings != NULL ? &call->handler : call->outer);
  if (setjmp(call->back) == 0)
    call->work(call->data);
  return NULL;
}

void call_with_stack_for(int height, void (*work)(void *data), void *data) {
  /* A heap for the thread alone would reserve address space that `ulimit -v' may not allow.  */
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, 1);
#endif

  /* A signal must stop the thread that is making files, not the one that waits for it.  */
  struct call call = {.work = work, .data = data, .outer = handle_stops(NULL)};
  handle_stops(call.outer);
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &call.blocked);

  size_t bytes = stack_bytes(height);
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, bytes);
  int error = pthread_create(&thread, &attributes, start, &call);
  if (error == 0)
    pthread_join(thread, NULL);
  pthread_attr_destroy(&attributes);
  pthread_sigmask(SIG_SETMASK, &call.blocked, NULL);
  if (error != 0)
    fatal_error("memory exhausted: no room for a stack of %zu MiB", bytes >> 20);
  if (call.has_stopped)
    stop_now(call.stop);
}
