/* codes.c - reading and printing one byte in line.  The runtime is called only when its buffer is
   empty or full.  Both instructions change %rax, and take or give their code as the call would.  */
#include "x86/writer.h"

#include "runtime/abi.h"

/* Leaves in %rax the index just after the byte, or else goes to SLOW.  */
static void take_byte(struct writer *w, const char *buffer, int slow) {
  put(w, "\tmovq %s+%d(%%rip), %%rax", buffer, TIGER_BUFFER_NEXT);
  put(w, "\tcmpq %s+%d(%%rip), %%rax", buffer, TIGER_BUFFER_LIMIT);
  put(w, "\tjae %L", slow);
  put(w, "\taddq $1, %%rax");
  put(w, "\tmovq %%rax, %s+%d(%%rip)", buffer, TIGER_BUFFER_NEXT);
}

void expand_read_code(struct writer *w, int slow) {
  take_byte(w, "tiger_input", slow);
  put(w, "\tmovzbl tiger_input+%d(%%rax), %%eax", TIGER_BUFFER_BYTES - 1);
}

void expand_print_code(struct writer *w, int slow) {
  put(w, "\ttestq %%rdi, %%rdi");
  put(w, "\tjs %L", slow);
  take_byte(w, "tiger_output", slow);
  put(w, "\tmovb %%dil, tiger_output+%d(%%rax)", TIGER_BUFFER_BYTES - 1);
}
