/* emit.c - writes an allocated function: the book's procEntryExit3, and the last small savings.
   Moves that allocation made useless are left out, and so are blocks with nothing else.  */
#include "x86/emit.h"

#include "runtime/abi.h"
#include "x86/debug/debug.h"
#include "x86/munch.h"
#include "x86/writer.h"

/* The assembler's time grows faster than the number of alignments in one section.  */
enum { MOST_ALIGNED_LOOPS = 48 };

/* Instructions on the way to a jump table that are written again in place of a jump to them.  */
enum { MOST_REPEATED = 16 };

struct emitter {
  struct writer w;
  int frame_bytes; /* In full.  */
  int *forward;    /* By block: itself, or where to go in its place.  */
  bool *jumped_to;
  int *tables; /* By block: the label of its jump table.  */
};

static bool is_useless(const struct assem_fn *fn, const struct instr *instr) {
  int from = register_in(fn, &instr->operands[0]);
  return x86_op(instr) == X86_JMP || (x86_op(instr) == X86_MOV && from != NO_TEMP &&
                                      from == register_in(fn, &instr->operands[1]));
}

static int target_of(struct emitter *e, int n) {
  for (; e->forward[n] != n; n = e->forward[n])
    e->forward[n] = e->forward[e->forward[n]];
  return n;
}

static int label_of(struct emitter *e, int n) {
  return e->w.fn->blocks.at[target_of(e, n)].label;
}

/* The block that is written after block N.  */
static int next_block(const struct emitter *e, int n) {
  do
    n++;
  while (n < e->w.fn->blocks.count && e->forward[n] != n);
  return n;
}

static bool ends_with_table(const struct assem_block *block) {
  return block->instrs.count > 0 && x86_op(VEC_LAST(block->instrs)) == X86_SWITCH;
}

static void skip_empty_blocks(struct emitter *e) {
  const struct assem_fn *fn = e->w.fn;
  for (int n = 0; n < fn->blocks.count; n++)
    e->forward[n] = n;
  for (int n = 1; n < fn->blocks.count; n++) {
    const struct assem_block *block = &fn->blocks.at[n];
    bool empty =
        block->successors.count == 1 && (e->frame_bytes == 0 || !block_makes_frame(fn, block));
    for (int i = 0; empty && i < block->instrs.count; i++)
      empty = is_useless(fn, block->instrs.at[i]);
    if (empty)
      e->forward[n] = target_of(e, block->successors.at[0]);
  }
  for (int n = 0; n < fn->blocks.count; n = next_block(e, n)) {
    const struct assem_block *block = &fn->blocks.at[n];
    if (ends_with_table(block))
      e->tables[n] = e->w.next_label++;
    VEC_EACH(successor, block->successors)
      if (ends_with_table(block) || target_of(e, successor) != next_block(e, n))
        e->jumped_to[target_of(e, successor)] = true;
  }
}

/* The allocator may have spilled something in code that was meant to run before the frame.  */
static bool frame_needed_early(const struct assem_fn *fn, int frame_bytes) {
  VEC_EACH(block, fn->blocks)
    for (int i = 0; block.before_frame && i < block.instrs.count; i++) {
      struct mentions mentions;
      instr_mentions(block.instrs.at[i], &mentions);
      VEC_EACH(mention, mentions)
        if (is_spilled(fn, *mention.temp))
          return true;
    }
  return fn->lasting_roots.count > 0 || frame_bytes > TIGER_STACK_GUARD / 2;
}

static void make_frame(struct emitter *e) {
  struct writer *w = &e->w;
  w->frame_bytes = 0;
  for (int depth = TIGER_STACK_GUARD / 2; depth < e->frame_bytes; depth += TIGER_STACK_GUARD / 2)
    put(w, "\ttestq %%rsp, -%d(%%rsp)", depth);
  if (e->frame_bytes > 0)
    put(w, "\tsubq $%d, %%rsp", e->frame_bytes);
  w->frame_bytes = e->frame_bytes;
  VEC_EACH(run, w->fn->lasting_roots)
    for (int i = 0; i < run.count; i++)
      put(w, "\tmovq $0, %d(%%rsp)", e->frame_bytes + run.offset + TIGER_WORD * i);
}

static void drop_frame(struct writer *w) {
  if (w->frame_bytes > 0)
    put(w, "\taddq $%d, %%rsp", w->frame_bytes);
  w->frame_bytes = 0;
}

static void jump(struct emitter *e, int from, int to) {
  if (target_of(e, to) != next_block(e, from))
    put(&e->w, "\tjmp %L", label_of(e, to));
}

static void branch(struct emitter *e, int n, enum relop relop) {
  const int *successors = e->w.fn->blocks.at[n].successors.at;
  bool swap = target_of(e, successors[IF_TRUE]) == next_block(e, n);
  int taken = successors[swap ? IF_FALSE : IF_TRUE];
  if (target_of(e, taken) != next_block(e, n))
    put(&e->w, "\tj%s %L", x86_condition(swap ? relop_negate(relop) : relop), label_of(e, taken));
  jump(e, n, successors[swap ? IF_TRUE : IF_FALSE]);
}

static void jump_through_table(struct emitter *e, int n, const struct operand *index) {
  int_vec successors = e->w.fn->blocks.at[n].successors;
  put(&e->w, "\tcmpq $%d, %o", successors.count - 1, index);
  put(&e->w, "\tjae %L", label_of(e, VEC_LAST(successors)));
  put(&e->w, "\tjmp *%L(,%o,8)", e->tables[n], index);
}

static void write_table(struct emitter *e, int n) {
  int_vec successors = e->w.fn->blocks.at[n].successors;
  put(&e->w, "\t.pushsection .rodata\n\t.balign 8\n%L:", e->tables[n]);
  for (int i = 0; i < successors.count - 1; i++)
    put(&e->w, "\t.quad %L", label_of(e, successors.at[i]));
  put(&e->w, "\t.popsection");
}

static void clear_in_loop(struct writer *w, const struct operand *slot,
                          const struct operand *index) {
  int again = w->next_label++;
  put(w, "%L:", again);
  put(w, "\tmovq $0, %o", slot);
  put(w, "\tsubq $1, %o", index);
  put(w, "\tjne %L", again);
}

/* Writes INSTR in a shorter form, if it has one with these registers.  x86_flags knows of those
   that change the flags.  */
static bool write_short_form(struct writer *w, const struct instr *instr) {
  const struct operand *from = &instr->operands[0], *to = &instr->operands[1];
  enum x86_op op = x86_op(instr);
  int reg = register_in(w->fn, to);
  if (reg == NO_TEMP)
    return false;
  if (from->kind == OPERAND_IMMEDIATE) {
    bool zero = from->symbol == NULL && from->value == 0;
    if (op == X86_CMP && zero)
      put(w, "\ttestq %o, %o", to, to);
    else if (op == X86_MOV && zero)
      put(w, "\txorl %e, %e", to, to);
    else if (op == X86_MOV && from->value >= 0)
      put(w, "\tmovl %o, %e", from, to);
    else
      return false;
    return true;
  }
  if (op != X86_LEA || from->temp == NO_TEMP)
    return false;
  struct operand base = operand_temp(from->temp), index = operand_temp(from->index);
  bool to_base = register_in(w->fn, &base) == reg;
  if (from->index == NO_TEMP && to_base)
    put(w, "\taddq $%q, %o", from->value, to);
  else if (from->index != NO_TEMP && from->value == 0 && from->scale == 1 &&
           (to_base || register_in(w->fn, &index) == reg))
    put(w, "\taddq %o, %o", to_base ? &index : &base, to);
  else
    return false;
  return true;
}

static void write_plain(struct writer *w, const struct instr *instr) {
  static const char *const formats[] = {"\t%s", "\t%s %o", "\t%s %o, %o", "\t%s %o, %o, %o"};
  const struct operand *operands = instr->operands;
  int count = 0;
  while (count < MOST_OPERANDS && operands[count].kind != OPERAND_NONE)
    count++;
  if (!write_short_form(w, instr))
    put(w, formats[count], instr->opcode->name, &operands[0], &operands[1], &operands[2]);
}

static void write_instr(struct emitter *e, int n, const struct instr *instr) {
  struct writer *w = &e->w;
  const struct assem_block *block = &w->fn->blocks.at[n];
  const struct operand *first = &instr->operands[0];
  enum x86_op op = x86_op(instr);
  w->at = instr_origin(instr);
  if (x86_expands(instr)) {
    expand_inline(w, block, instr);
  } else if (op == X86_SET) {
    put(w, "\tset%s %b", x86_condition(instr->variant), first);
    put(w, "\tmovzbl %b, %e", first, first);
  } else if (op == X86_CMOV) {
    put(w, "\tcmov%s %o, %o", x86_condition(instr->variant), first, &instr->operands[1]);
  } else if ((op == X86_SAL || op == X86_SHR || op == X86_SAR) && first->kind == OPERAND_TEMP) {
    put(w, "\t%s %b, %o", instr->opcode->name, first, &instr->operands[1]);
  } else if (op == X86_JCC) {
    branch(e, n, instr->variant);
  } else if (op == X86_CLEAR) {
    clear_in_loop(w, first, &instr->operands[1]);
  } else if (op == X86_SWITCH) {
    jump_through_table(e, n, first);
  } else if (op == X86_CALL) {
    put(w, "\tcall %s", first->symbol);
    if (instr->collects)
      put(w, "%L_return:", defer(w, block, instr));
  } else if (op == X86_RET || op == X86_TAIL_CALL) {
    drop_frame(w);
    put(w, op == X86_RET ? "\tret" : "\tjmp %s", first->symbol);
  } else {
    write_plain(w, instr);
  }
}

/* The processor fetches lines of 64 bytes, and a short loop runs best within one.  */
static void align_loop(struct writer *w, int first) {
  enum { LINE = 64, BYTES_PER_INSTR = 5 };
  const struct assem_fn *fn = w->fn;
  int bytes = 0;
  for (int n = first; n < fn->blocks.count && fn->blocks.at[n].loop == fn->blocks.at[first].loop;
       n++)
    VEC_EACH(instr, fn->blocks.at[n].instrs)
      if (!is_useless(fn, instr))
        bytes += x86_expands(instr) ? 2 * BYTES_PER_INSTR : BYTES_PER_INSTR;
  put(w, "\t.p2align 4");
  if (bytes < 2 * LINE)
    put(w, "\t.p2align 6,,%d", bytes < LINE ? bytes : LINE - 1);
}

static void write_body(struct emitter *e, int n) {
  struct writer *w = &e->w;
  const struct assem_block *block = &w->fn->blocks.at[n];
  if (w->debug != NULL)
    debug_block(w, block);
  w->frame_bytes = block->before_frame ? 0 : e->frame_bytes;
  if (block_makes_frame(w->fn, block))
    make_frame(e);
  VEC_EACH(instr, block->instrs) {
    if (w->debug != NULL)
      debug_instr(w, instr);
    if (!is_useless(w->fn, instr))
      write_instr(e, n, instr);
  }
}

/* Whether block N ends one case of an interpreter's loop.  With its own copy of the jump through
   the table, it saves a jump, and the processor learns what tends to follow that case.  */
static bool returns_to_dispatch(struct emitter *e, int n) {
  const struct assem_block *blocks = e->w.fn->blocks.at, *block = &blocks[n];
  if (block->successors.count != 1 || block->frequency == 0 ||
      target_of(e, block->successors.at[0]) == next_block(e, n))
    return false;
  for (int size = 0; block->successors.count == 1;) {
    block = &blocks[target_of(e, block->successors.at[0])];
    size += block->instrs.count > 0 ? block->instrs.count : 1;
    if (size > MOST_REPEATED || block->loop != blocks[n].loop)
      return false;
  }
  return ends_with_table(block) && block - blocks == block->loop;
}

static void repeat_dispatch(struct emitter *e, int n) {
  const struct assem_block *blocks = e->w.fn->blocks.at;
  while (!ends_with_table(&blocks[n])) {
    n = target_of(e, blocks[n].successors.at[0]);
    write_body(e, n);
  }
}

static void write_blocks(struct emitter *e) {
  struct writer *w = &e->w;
  const struct assem_fn *fn = w->fn;
  int loop = NO_NODE, aligned = 0;
  for (int n = 0; n < fn->blocks.count; n = next_block(e, n)) {
    const struct assem_block *block = &fn->blocks.at[n];
    if (block->in_innermost_loop && block->loop != loop && w->module->options.align_loops &&
        aligned++ < MOST_ALIGNED_LOOPS)
      align_loop(w, n);
    loop = block->loop;
    if (e->jumped_to[n])
      put(w, "%L:", block->label);
    write_body(e, n);
    if (ends_with_table(block))
      write_table(e, n);
    else if (returns_to_dispatch(e, n))
      repeat_dispatch(e, n);
    else if (block->successors.count == 1)
      jump(e, n, block->successors.at[0]);
    else if (block->successors.count == 0 && !block_leaves(block))
      put_dead_end(w);
  }
}

int emit_function(struct printer *printer, const struct module *module, struct assem_fn *fn,
                  struct debug *debug) {
  const struct proc *proc = fn->proc;
  struct emitter e = {.w = {.printer = printer,
                            .module = module,
                            .fn = fn,
                            .debug = debug,
                            .at = proc->at,
                            .next_label = proc->label_count},
                      .frame_bytes = fn->frame_bytes + fn->argument_bytes,
                      .forward = NEW_ARRAY(fn->arena, int, fn->blocks.count),
                      .jumped_to = NEW_ARRAY(fn->arena, bool, fn->blocks.count),
                      .tables = NEW_ARRAY(fn->arena, int, fn->blocks.count)};
  struct writer *w = &e.w;
  if (frame_needed_early(fn, e.frame_bytes))
    for (int n = 0; n < fn->blocks.count; n++)
      fn->blocks.at[n].before_frame = false;
  skip_empty_blocks(&e);

  /* Sections are numbered because ld moves some names, and the code must stay in this order.  */
  if (module->options.align_loops)
    put(w, "\n\t.section .text.tiger.%d,\"ax\",@progbits\n\t.p2align 4", proc->id);
  else
    put(w, "\n\t.text");
  put(w, "\t.type %s, @function\n%s:", proc->symbol, proc->symbol);
  put(w, "\t.cfi_startproc");
  if (debug != NULL)
    debug_begin_function(w);
  write_blocks(&e);
  VEC_EACH(deferred, w->deferred) {
    w->at = deferred.instr->at;
    w->frame_bytes = deferred.frame_bytes;
    if (debug != NULL)
      debug_out_of_line(w, &deferred);
    if (!deferred.instr->is_call)
      expand_out_of_line(w, &deferred);
  }
  if (debug != NULL)
    debug_end_function(w);
  w->at = (struct position){0};
  put(w, "\t.cfi_endproc");
  put(w, "\t.size %s, .-%s", proc->symbol, proc->symbol);
  return write_frame_maps(w);
}

register_set preserved_registers(const struct assem_fn *fn) {
  register_set written = REGISTER_BIT(RAX);
  VEC_EACH(block, fn->blocks)
    VEC_EACH(instr, block.instrs) {
      struct mentions mentions;
      instr_mentions(instr, &mentions);
      written |= instr->defs;
      VEC_EACH(mention, mentions)
        if ((mention.role & ROLE_DEF) && !is_spilled(fn, *mention.temp) && !is_useless(fn, instr))
          written |= REGISTER_BIT(fn->homes.at[*mention.temp].reg);
    }
  return CALLER_SAVES & ~written;
}
