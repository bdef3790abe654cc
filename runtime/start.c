/* start.c - the start and the end of a program: its stack, its signals and its exit.  */
#include "cpu.h"
#include "entry.h"
#include "environment.h"
#include "fail.h"
#include "gc/heap.h"
#include "gc/stats.h"
#include "host.h"
#include "messages.h"
#include "profile.h"
#include "settings.h"
#include "stack.h"
#include "unwind.h"

enum { SIGSEGV = 11, SIGXFSZ = 25, SIG_IGN = 1, SIG_UNBLOCK = 1 };
enum { SA_SIGINFO = 0x4, SA_RESTORER = 0x4000000, SA_ONSTACK = 0x8000000, SA_NODEFER = 0x40000000 };

struct signal_action {
  uintptr_t handler;
  uint64_t flags;
  uintptr_t restorer;
  uint64_t mask;
};

struct signal_information {
  int32_t number, error, code;
  uintptr_t address;
};

static void set_action(int number, struct signal_action action) {
  system_call(SYS_SIGACTION, number, (uintptr_t)&action, 0, sizeof action.mask);
}

static void handle_fault(int number, const struct signal_information *information) {
  if (information->code <= 0) { /* Sent by a process: die of it, as any program would.  */
    set_action(number, (struct signal_action){0});
    system_call(SYS_KILL, system_call(SYS_GETPID, 0, 0, 0, 0), number, 0, 0);
  }
  if (stack_is_guard(information->address))
    fail(NOWHERE, TIGER_MESSAGE_STACK " (TIGER_STACK_SIZE is %ld bytes)", stack_size());
  if (host.is_running) {
    host.exit = NULL; /* Its state cannot be trusted.  */
    fail(NOWHERE, "a primitive made an invalid memory access at 0x%lx", information->address);
  }
  if (tiger_tree_start != NULL)
    fail(NOWHERE, "invalid memory access at 0x%lx; tigerc --interpret=tree can say where",
         information->address);
  fail(NOWHERE, "internal error: invalid memory access at 0x%lx", information->address);
}

static void catch_signals(void) {
  static char handler_stack[64 * KIB];
  struct {
    char *start;
    int flags;
    size_t bytes;
  } alternate = {handler_stack, 0, sizeof handler_stack};
  system_call(SYS_SIGALTSTACK, (uintptr_t)&alternate, 0, 0, 0);

  set_action(SIGSEGV, (struct signal_action){
                          .handler = (uintptr_t)handle_fault,
                          .flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTORER,
                          .restorer = (uintptr_t)signal_return,
                      });
  uint64_t faults = 1 << (SIGSEGV - 1); /* The parent may have blocked them.  */
  system_call(SYS_SIGPROCMASK, SIG_UNBLOCK, (uintptr_t)&faults, 0, sizeof faults);

  set_action(SIGXFSZ, (struct signal_action){.handler = SIG_IGN}); /* The write fails instead.  */
}

char *start_up(char **process) {
  size_t argument_count = (size_t)process[0];
  catch_signals();
  environment_read(process + 1 + argument_count + 1);
  cpu_choose();
  char *stack_base = stack_map();
  if (stack_base == NULL)
    fail(NOWHERE, TIGER_MESSAGE_MEMORY ": no room for the stack (TIGER_STACK_SIZE is %ld bytes)",
         settings.stack_size);
  stats_start();
  heap_start();
  return stack_base;
}

void finish(int64_t status) {
  tiger_flush();
  stats_report();
  profile_finish();
  host_exit(status);
}
