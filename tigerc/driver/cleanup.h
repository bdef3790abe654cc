/* cleanup.h - temporary files and child processes, which must not outlive tigerc however it ends:
   by returning, by a fatal error or by a signal.  */
#ifndef TIGERC_DRIVER_CLEANUP_H
#define TIGERC_DRIVER_CLEANUP_H

#include <spawn.h>

void cleanup_install(void);

/* Like mkstemp, mkdtemp and posix_spawnp, for things to be cleaned up.  There is one child at a
   time.  Paths are not copied.  */
int cleanup_make_file(char *template);
char *cleanup_make_folder(char *template);
int cleanup_spawn(char *const *arguments, const posix_spawn_file_actions_t *actions);

/* Adds a file that a child is about to make.  */
void cleanup_expect_file(const char *path);

/* Waits for the child, and gives its status as waitpid does.  */
int cleanup_wait(void);

/* Removes everything now.  */
void cleanup_run(void);

#endif
