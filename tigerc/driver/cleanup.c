/* cleanup.c - the list of what to remove.  A signal handler can reach only global state, so this
   file has some; signals are held while it changes.  */
#include "driver/cleanup.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/vec.h"

enum { MOST_PATHS = 16 };

static volatile struct {
  const char *paths[MOST_PATHS]; /* A folder comes before its files.  */
  int count;
  pid_t child;
} pending;

static sigset_t hold_signals(void) {
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  return before;
}

static void release_signals(const sigset_t *before) {
  pthread_sigmask(SIG_SETMASK, before, NULL);
}

void cleanup_run(void) {
  sigset_t before = hold_signals();
  if (pending.child != 0) {
    kill(pending.child, SIGKILL);
    waitpid(pending.child, NULL, 0);
    pending.child = 0;
  }
  while (pending.count > 0) {
    const char *path = pending.paths[--pending.count];
    if (unlink(path) != 0)
      rmdir(path);
  }
  release_signals(&before);
}

static void on_signal(int number) {
  cleanup_run();
  signal(number, SIG_DFL);
  raise(number);
}

void cleanup_install(void) {
  static const int deadly[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM,
                               SIGUSR1, SIGUSR2, SIGXCPU, SIGABRT, SIGSEGV, SIGBUS};
  for (int i = 0; i < COUNT_OF(deadly); i++) {
    struct sigaction inherited;
    sigaction(deadly[i], NULL, &inherited);
    if (inherited.sa_handler == SIG_DFL) /* Respects nohup.  */
      signal(deadly[i], on_signal);
  }
  signal(SIGXFSZ, SIG_IGN); /* So that it shows as a failed write.  */
  signal(SIGCHLD, SIG_DFL); /* If it were ignored, a child would leave no status.  */
  atexit(cleanup_run);
}

void cleanup_expect_file(const char *path) {
  if (pending.count == MOST_PATHS)
    internal_error("too many temporary files");
  pending.paths[pending.count] = path;
  pending.count++;
}

int cleanup_make_file(char *template) {
  sigset_t before = hold_signals();
  int file = mkostemp(template, O_CLOEXEC);
  if (file >= 0)
    cleanup_expect_file(template);
  release_signals(&before);
  return file;
}

char *cleanup_make_folder(char *template) {
  sigset_t before = hold_signals();
  char *folder = mkdtemp(template);
  if (folder != NULL)
    cleanup_expect_file(folder);
  release_signals(&before);
  return folder;
}

int cleanup_spawn(char *const *arguments, const posix_spawn_file_actions_t *actions) {
  sigset_t before = hold_signals();
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &before);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t child;
  int error = posix_spawnp(&child, arguments[0], actions, &attributes, arguments, environ);
  if (error == 0)
    pending.child = child;
  posix_spawnattr_destroy(&attributes);
  release_signals(&before);
  return error;
}

int cleanup_wait(void) {
  int status = 0;
  while (waitpid(pending.child, &status, 0) < 0 && errno == EINTR)
    continue;
  pending.child = 0;
  return status;
}
