/* tools.c - finding and running as, ld, the C compiler and QEMU.  */
#include "driver/tools.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "driver/cleanup.h"
#include "driver/locate.h"

#define RUNTIME_LIBRARY "libtigerrt.a"
#define HOSTED_RUNTIME "libtigerrt-hosted.a"

/* What a child that could not be executed exits with, where posix_spawn cannot report it.  */
enum { STATUS_NOT_EXECUTED = 127 };

enum { PIPE_BYTES = 1 << 20 };

/* PATH in a form that no tool takes for an option, an @FILE or a name in the system root.  */
static const char *as_operand(struct tools *tools, const char *path) {
  return path[0] == '/' ? path : arena_printf(tools->arena, "./%s", path);
}

static const char *temporary_root(void) {
  const char *root = getenv("TMPDIR");
  return root != NULL && root[0] != '\0' ? root : P_tmpdir;
}

static _Noreturn void cannot_write_temporary(int error) {
  fatal_error("cannot write temporary files in '%s': %s", temporary_root(), strerror(error));
}

/* NAME is the same in every run, because ld copies it into the executable.  */
static const char *temporary_path(struct tools *tools, const char *name) {
  if (tools->folder == NULL) {
    const char *root = as_operand(tools, temporary_root());
    tools->folder = cleanup_make_folder(arena_printf(tools->arena, "%s/tigerc-XXXXXX", root));
    if (tools->folder == NULL)
      cannot_write_temporary(errno);
  }
  const char *path = arena_printf(tools->arena, "%s/%s", tools->folder, name);
  cleanup_expect_file(path);
  return path;
}

/* NAME in the first -B folder that has it, or else FALLBACK.  */
static const char *find(struct tools *tools, const char *name, const char *fallback) {
  VEC_EACH(folder, tools->options->search_folders) {
    const char *path = arena_printf(tools->arena, "%s/%s", as_operand(tools, folder), name);
    if (access(path, F_OK) == 0)
      return path;
  }
  return fallback;
}

/* Writes WORD so that a shell would read it back.  */
static void show_word(const char *word) {
  static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
  if (word[strspn(word, plain)] == '\0') {
    fprintf(stderr, " %s", word);
    return;
  }
  fputs(" '", stderr);
  for (; *word != '\0'; word++)
    fprintf(stderr, *word == '\'' ? "%c\\''" : "%c", *word);
  fputc('\'', stderr);
}

static void show_command(const struct tools *tools, const char *const *command) {
  if (!tools->options->verbose)
    return;
  for (; *command != NULL; command++)
    show_word(*command);
  fputc('\n', stderr);
}

static _Noreturn void cannot_run(const char *tool, int error, const char *package) {
  if (error == ENOENT)
    fatal_error("cannot run '%s': it was not found; install %s", tool, package);
  fatal_error("cannot run '%s': %s", tool, strerror(error));
}

static _Noreturn void cannot_run_tool(const struct tools *tools, int error) {
  cannot_run(tools->running, error,
             tools->is_c_compiler ? "GCC and the C library for x86-64" : "GNU binutils for x86-64");
}

static void start(struct tools *tools, const char *const *command, int input) {
  show_command(tools, command);
  tools->running = command[0];
  tools->messages = memfd_create("messages", MFD_CLOEXEC);
  if (tools->messages < 0)
    cannot_run_tool(tools, errno);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, tools->messages, STDERR_FILENO);
  int error = cleanup_spawn((char *const *)command, &actions);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    cannot_run_tool(tools, error);
}

static const char *take_messages(struct tools *tools) {
  off_t length = lseek(tools->messages, 0, SEEK_END);
  char *text = arena_alloc(tools->arena, (size_t)length + 1);
  if (pread(tools->messages, text, (size_t)length, 0) < 0)
    fatal_error("cannot read the messages of '%s': %s", tools->running, strerror(errno));
  close(tools->messages);
  return text;
}

/* Whatever else the linker says, and in whatever language, it quotes the symbol after the function
   that wanted it: only `tc_NAME.N' wants `tc_NAME' on behalf of a program.  */
static void explain_primitives(struct tools *tools, const char *messages) {
  static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  const char *missing = "";
  for (const char *at = messages; (at = strstr(at, "tc_")) != NULL; at++) {
    int length = (int)strspn(at, letters);
    const char *next = strstr(at + length, "tc_");
    if (at[length] == '.' && next != NULL && strncmp(at, next, (size_t)length) == 0 &&
        (int)strspn(next, letters) == length)
      missing = arena_printf(tools->arena, "%s, '%.*s' (the C function '%.*s')", missing,
                             length - (int)strlen("tc_"), at + strlen("tc_"), length, at);
  }
  if (missing[0] != '\0')
    fatal_error("no '.c', '.o' or '.a' file or '-l' library supplies the primitive%s", missing + 1);
}

/* Waits for the running tool, and gives the path of what it made.  */
static const char *finish(struct tools *tools) {
  int status = cleanup_wait();
  const char *messages = take_messages(tools);
  /* Binutils answer a full disk with several messages, failed assertions among them.  */
  static const int no_room[] = {ENOSPC, EDQUOT, EFBIG};
  for (int i = 0; i < COUNT_OF(no_room); i++)
    if (status != 0 && strstr(messages, strerror(no_room[i])) != NULL)
      cannot_write_temporary(no_room[i]);
  if (status != 0)
    explain_primitives(tools, messages);
  fputs(messages, stderr);
  if (WIFSIGNALED(status))
    fatal_error("'%s' was stopped: %s", tools->running, strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) == STATUS_NOT_EXECUTED)
    cannot_run_tool(tools, ENOENT);
  if (status != 0)
    fatal_error("'%s' failed with status %d", tools->running, WEXITSTATUS(status));
  return tools->product;
}

/* Assembles the file PATH or, if that is null, what comes from INPUT.  */
static void start_assembler(struct tools *tools, const char *path, int input) {
  tools->product = temporary_path(tools, "program.o");
  const char *command[] = {
      find(tools, "as", AS_FOR_TARGET), "--64", "-o", tools->product, path, NULL};
  start(tools, command, input);
}

FILE *assembler_open(struct tools *tools) {
  int ends[2];
  FILE *assembly = pipe2(ends, O_CLOEXEC) == 0 ? fdopen(ends[1], "w") : NULL;
  if (assembly == NULL)
    fatal_error("cannot make a pipe: %s", strerror(errno));
  fcntl(ends[1], F_SETPIPE_SZ, PIPE_BYTES);
  start_assembler(tools, NULL, ends[0]);
  close(ends[0]);
  /* If the assembler ends early, its status will say why.  */
  tools->on_broken_pipe = signal(SIGPIPE, SIG_IGN);
  return assembly;
}

const char *assembler_close(struct tools *tools, FILE *assembly) {
  fclose(assembly);
  signal(SIGPIPE, tools->on_broken_pipe);
  return finish(tools);
}

const char *assemble_file(struct tools *tools, const char *path) {
  start_assembler(tools, as_operand(tools, path), STDIN_FILENO);
  return finish(tools);
}

static const char *find_runtime(struct tools *tools, const char *name) {
  const char *path = find(tools, name, locate_runtime_file(tools->arena, name));
  if (access(path, R_OK) != 0)
    fatal_error("cannot read the runtime library '%s': %s", path, strerror(errno));
  return path;
}

#define ADD(word) VEC_PUSH(tools->arena, command, word)

/* Under an emulator, the target's shared libraries would not be found.  */
static const char *link_with_c(struct tools *tools, const char *object) {
  const struct options *options = tools->options;
  bool is_static = options->is_static;
#ifndef HOST_IS_TARGET
  is_static = true;
#endif
  word_vec command = {0};
  const char *own = find(tools, "cc", NULL);
  if (own != NULL)
    ADD(own);
  for (char *rest = arena_printf(tools->arena, "%s", CC_FOR_TARGET); own == NULL && rest != NULL;)
    ADD(strsep(&rest, " ")); /* It may be configured with options.  */
  ADD(options->pipeline.level == LEVEL_OPTIMISE ? "-O2" : "-O0");
  ADD(options->pipeline.debug_info ? "-g" : "-g0");
  ADD(is_static ? "-static" : "-no-pie");
  ADD("-Wl,--eh-frame-hdr");
  VEC_EACH(folder, options->imports.folders)
    ADD(arena_printf(tools->arena, "-I%s", as_operand(tools, folder)));
  ADD(arena_printf(tools->arena, "-I%s", locate_runtime_file(tools->arena, "include")));
  ADD("-o");
  ADD(tools->product);
  ADD(as_operand(tools, object));
  VEC_EACH(file, options->c_files) {
    if (access(file, R_OK) != 0)
      fatal_error("cannot read '%s': %s", file, strerror(errno));
    ADD(strchr("-@", file[0]) != NULL ? as_operand(tools, file) : file);
  }
  ADD("-Wl,--whole-archive"); /* Or a `main' in C could take the program's place.  */
  ADD(find_runtime(tools, HOSTED_RUNTIME));
  ADD("-Wl,--no-whole-archive");
  VEC_EACH(option, options->libraries)
    ADD(option);
  ADD(NULL);
  tools->is_c_compiler = true;
  start(tools, command.at, STDIN_FILENO);
  return finish(tools);
}

const char *link_object(struct tools *tools, const char *object) {
  tools->product = temporary_path(tools, "program");
  if (tools->options->has_c)
    return link_with_c(tools, object);
  const char *runtime = find_runtime(tools, RUNTIME_LIBRARY);
  const char *command[] = {find(tools, "ld", LD_FOR_TARGET),
                           "-m",
                           "elf_x86_64",
                           "-static",
                           "--eh-frame-hdr",
                           "--build-id=sha1",
                           "-z",
                           "noexecstack",
                           "-o",
                           tools->product,
                           as_operand(tools, object),
                           runtime,
                           NULL};
  start(tools, command, STDIN_FILENO);
  return finish(tools);
}

void run_executable(struct tools *tools, const char *executable) {
  int file = open(executable, O_RDONLY);
  if (file < 0)
    fatal_error("cannot read '%s': %s", executable, strerror(errno));
  cleanup_run();
#ifdef HOST_IS_TARGET
  const char *command[] = {executable, NULL};
  show_command(tools, command);
  fexecve(file, (char *const *)command, environ);
  fatal_error("cannot run a program in '%s': %s", temporary_root(), strerror(errno));
#else
  const char *command[] = {QEMU_FOR_TARGET, arena_printf(tools->arena, "/proc/self/fd/%d", file),
                           NULL};
  show_command(tools, command);
  execvp(command[0], (char *const *)command);
  cannot_run(command[0], errno, "QEMU's user-mode emulators");
#endif
}
