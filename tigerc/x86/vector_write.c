/* vector_write.c - writes each kernel as a routine that keeps every general register.  It asks
   tiger_cpu which of its forms to run, and on a baseline processor does nothing.

   The AVX2 form runs whole vectors, and leaves the rest.  The AVX-512 form runs all that it is
   offered: its first step stops short where the leading access is aligned, and its last at the end,
   by masking lanes.  %rcx counts the iterations that are left.  */
#include "x86/vector_code.h"

#include <inttypes.h>

#include "runtime/abi.h"
#include "x86/registers.h"

enum {
  MOST_KEPT = 24,       /* Constants in registers, at the first try.  */
  SHORTEST_MASKED = 64, /* A load waits for a masked store that it overlaps.  */
};

struct kernel_writer {
  FILE *out;
  struct module *module;
  const struct kernel *kernel;
  const char *name; /* Of the form, for its labels.  */
  struct vector_code code;
};

static const char *word(const struct kernel_writer *w, int n) {
  return module_static(w->module, w->kernel->words.at[n]);
}

static const char *pointer(int stream) {
  return x86_register_names[WIDTH_64][stream_register(stream)];
}

static void write_directive(const struct kernel_writer *w, const struct vector_instr *instr,
                            const char *directive, bool masked) {
  char letter = directive[1];
  if (letter == 'u' || letter == 'd' || letter == 'z') {
    if (masked)
      fputs(letter == 'u' ? "{%k2}" : letter == 'd' ? "{%k3}" : "{z}", w->out);
    return;
  }
  int temp = letter == 'r' ? instr->result : instr->sources[letter - '0'];
  const char *kind = directive[0] == '#' ? "xmm" : w->code.form == FORM_AVX2 ? "ymm" : "zmm";
  fprintf(w->out, "%%%s%d", kind, w->code.temps.at[temp].reg);
}

static void write_instrs(const struct kernel_writer *w, vector_instr_vec instrs, bool masked) {
  VEC_EACH(instr, instrs) {
    fputc('\t', w->out);
    const char *text = !masked && instr.whole != NULL ? instr.whole : instr.text;
    for (const char *next = text; *next != '\0'; next++)
      if (*next == '@' || *next == '#')
        write_directive(w, &instr, next++, masked);
      else
        fputc(*next, w->out);
    fputc('\n', w->out);
  }
}

static void write_step(const struct kernel_writer *w, bool masked) {
  write_instrs(w, w->code.body, masked);
  for (int n = 0; n < w->kernel->streams.count; n++) {
    const struct kernel_stream *stream = &w->kernel->streams.at[n];
    fprintf(w->out, "\taddq $%d, %s\n", stream->step * stream->element_bytes * w->code.lanes,
            pointer(n));
  }
}

/* %rcx is short by one vector throughout, so that it turns negative when less than one is left.  */
static void write_loop(const struct kernel_writer *w) {
  fprintf(w->out, "\t.p2align 5\n%s.loop:\n", w->name);
  write_step(w, false);
  fprintf(w->out, "\tsubq $%d, %%rcx\n\tjge %s.loop\n", w->code.lanes, w->name);
}

static void point_to_streams(const struct kernel_writer *w) {
  for (int n = 0; n < w->kernel->streams.count; n++) {
    const struct kernel_stream *stream = &w->kernel->streams.at[n];
    int below = stream->step > 0 ? 0 : stream->element_bytes * (w->code.lanes - 1);
    fprintf(w->out, "\tmovq %s(%%rip), %s\n\tmovq %s(%%rip), %%rax\n", word(w, stream->object),
            pointer(n), word(w, stream->index));
    fprintf(w->out, "\tleaq %d(%s,%%rax,%d), %s\n", TIGER_ELEMENTS_OFFSET - below, pointer(n),
            stream->element_bytes, pointer(n));
  }
}

/* How many lanes the first step leaves out.  */
static void find_misalignment(const struct kernel_writer *w) {
  const struct kernel_node *leader = leading_access(w->kernel);
  if (leader == NULL) {
    fputs("\txorl %eax, %eax\n", w->out);
    return;
  }
  fprintf(w->out, "\tleaq %" PRId64 "(%s), %%rax\n%s\tshrl $3, %%eax\n\tandl $7, %%eax\n",
          TIGER_WORD * leader->constant, pointer(leader->stream),
          w->kernel->streams.at[leader->stream].step < 0 ? "\tnegl %eax\n" : "");
}

static void move_streams(const struct kernel_writer *w, int step) {
  for (int n = 0; n < w->kernel->streams.count; n++)
    if (w->kernel->streams.at[n].step == step)
      fprintf(w->out, "\tleaq (%s,%%rax,%d), %s\n", pointer(n),
              w->kernel->streams.at[n].element_bytes, pointer(n));
}

/* A step that leaves out as many iterations as %rax says, and then goes back to them.  */
static void write_edge(const struct kernel_writer *w) {
  fprintf(w->out,
          "%s.edge:\n\tkmovb .Lvector.up_masks(%%rax), %%k2\n"
          "\tkmovb .Lvector.down_masks(%%rax), %%k3\n",
          w->name);
  write_step(w, true);
  write_instrs(w, w->code.retreat, false);
  move_streams(w, -1);
  fputs("\tnegq %rax\n", w->out);
  move_streams(w, 1);
  fputs("\tsubq %rax, %rcx\n", w->out);
}

/* The first and the last step share their code.  */
static void write_avx512(const struct kernel_writer *w) {
  find_misalignment(w);
  write_edge(w);
  fprintf(w->out, "\tsubq $8, %%rcx\n\tjl %s.rest\n", w->name);
  write_instrs(w, w->code.priming, false);
  write_loop(w);
  fprintf(w->out, "%s.rest:\n\tmovq %%rcx, %%rax\n\tnegq %%rax\n\tcmpq $8, %%rax\n\tjl %s.edge\n",
          w->name, w->name);
}

/* The registers that a kernel uses, in the order that it saves them.  */
static const char *saved_register(int n) {
  return n == 0 ? "%rax" : n == 1 ? "%rcx" : pointer(n - 2);
}

static void write_form(const struct kernel_writer *w) {
  int saved = 2 + w->kernel->streams.count;
  for (int n = 0; n < saved; n++)
    fprintf(w->out, "\tpushq %s\n\t.cfi_adjust_cfa_offset 8\n\t.cfi_rel_offset %s, 0\n",
            saved_register(n), saved_register(n));
  point_to_streams(w);
  write_instrs(w, w->code.setup, false);
  fprintf(w->out, "\tmovq %s(%%rip), %%rcx\n\tsubq $%d, %%rcx\n", word(w, KERNEL_COUNT_WORD),
          w->code.lanes);
  (w->code.form == FORM_AVX2 ? write_loop : write_avx512)(w);
  fprintf(w->out, "\taddq $%d, %%rcx\n\tmovq %%rcx, %s(%%rip)\n", w->code.lanes,
          word(w, KERNEL_COUNT_WORD));
  write_instrs(w, w->code.finish, false);
  fputs("\tvzeroupper\n", w->out);
  for (int n = saved - 1; n >= 0; n--)
    fprintf(w->out, "\tpopq %s\n\t.cfi_adjust_cfa_offset -8\n\t.cfi_restore %s\n",
            saved_register(n), saved_register(n));
  fprintf(w->out, "\tret\n\t.pushsection .rodata\n\t.balign 8\n%s.constants:\n", w->name);
  VEC_EACH(constant, w->code.constants)
    fprintf(w->out, "\t.quad %" PRId64 "\n", constant);
  fputs("\t.popsection\n", w->out);
}

/* Keeps as many constants in registers as will fit.  Says whether the rest does.  */
static bool prepare(struct kernel_writer *w, struct arena *arena, enum vector_form form) {
  for (int kept = MOST_KEPT;; kept = kept * 2 / 3) {
    w->code = vector_select(arena, w->module, w->kernel, form, w->name, kept);
    if (vector_allocate(&w->code))
      return true;
    if (kept == 0)
      return false;
  }
}

/* Four lanes do not repay a body that is mostly stand-ins for what AVX2 lacks.  */
static bool pays(const struct kernel_writer *w) {
  int scalar = 2; /* For counting.  */
  VEC_EACH(node, w->kernel->nodes)
    scalar += node.op == KERNEL_CONST || node.op == KERNEL_WORD ? 0 : 1;
  return w->code.form == FORM_AVX512 || 2 * w->code.body.count <= 5 * scalar;
}

bool kernel_has_form(struct module *module, const struct kernel *kernel, enum vector_form form) {
  struct arena arena = {0};
  struct kernel_writer w = {.module = module, .kernel = kernel, .name = ""};
  bool has = prepare(&w, &arena, form) && pays(&w);
  arena_free(&arena);
  return has;
}

static void write_tests(const struct kernel_writer *w, int cpu) {
  const struct kernel_node *leader = leading_access(w->kernel);
  fprintf(w->out, "\tcmpq $%d, tiger_cpu(%%rip)\n\tjl %s.end\n", cpu, w->name);
  if (w->code.form == FORM_AVX512 && leader != NULL && leader->op == KERNEL_STORE)
    fprintf(w->out, "\tcmpq $%d, %s(%%rip)\n\tjl %s.end\n", SHORTEST_MASKED,
            word(w, KERNEL_COUNT_WORD), w->name);
}

static void write_kernel(struct module *module, FILE *out, const struct callee *callee) {
  static const struct {
    enum vector_form form;
    const char *name;
    int cpu;
  } forms[] = {{FORM_AVX512, "avx512", TIGER_CPU_AVX512}, {FORM_AVX2, "avx2", TIGER_CPU_AVX2}};
  struct arena arena = {0};
  const char *symbol = callee->name;
  fprintf(out, "\n\t.p2align 4\n\t.type %s, @function\n%s:\n\t.cfi_startproc\n", symbol, symbol);
  for (int i = 0; i < COUNT_OF(forms); i++) {
    struct kernel_writer w = {.out = out,
                              .module = module,
                              .kernel = callee->kernel,
                              .name = arena_printf(&arena, ".L%s.%s", symbol, forms[i].name)};
    if (!prepare(&w, &arena, forms[i].form) || !pays(&w))
      continue;
    write_tests(&w, forms[i].cpu);
    write_form(&w);
    fprintf(out, "%s.end:\n", w.name);
  }
  fprintf(out, "\tret\n\t.cfi_endproc\n\t.size %s, .-%s\n", symbol, symbol);
  arena_free(&arena);
}

/* Mask N leaves out the last N iterations of a step.  */
static void write_tables(FILE *out) {
  fputs("\n\t.section .rodata\n\t.balign 64\n"
        ".Lvector.up:\n\t.quad 0, 1, 2, 3, 4, 5, 6, 7\n"
        "\t.quad 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7\n"
        ".Lvector.down:\n\t.quad 7, 6, 5, 4, 3, 2, 1, 0\n"
        ".Lvector.up_masks:\n\t.byte 0xff, 0x7f, 0x3f, 0x1f, 0x0f, 0x07, 0x03, 0x01\n"
        ".Lvector.down_masks:\n\t.byte 0xff, 0xfe, 0xfc, 0xf8, 0xf0, 0xe0, 0xc0, 0x80\n",
        out);
}

void write_kernels(struct module *module, FILE *out) {
  if (module->unit->kernels.count == 0)
    return;
  write_tables(out);
  fputs("\n\t.text\n", out);
  VEC_EACH(callee, module->unit->kernels)
    write_kernel(module, out, callee);
}
