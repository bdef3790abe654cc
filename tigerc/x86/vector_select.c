/* vector_select.c - instructions for a kernel's nodes, by macro expansion.

   AVX2 has no 64-bit product, minimum, unsigned comparison or arithmetic shift, and neither form
   has the upper half of a product.  Those are built from what there is.  */
#include "x86/vector_code.h"

#include <inttypes.h>

#include "runtime/abi.h"
#include "x86/registers.h"

struct vector_selector {
  struct arena *arena;
  struct module *module;
  const struct kernel *kernel;
  const char *name;
  struct vector_code code;
  vector_instr_vec *out;
  bool wide;    /* The form is AVX-512.  */
  int step;     /* With 1 the lowest lane has the earliest iteration, and with -1 the latest.  */
  int *temps;   /* By node.  */
  int *kept;    /* By word.  */
  int_vec pool; /* By constant, the same.  */
  int room;     /* How many more may be kept.  */
};

static int new_temp(struct vector_selector *s, bool lasting) {
  VEC_PUSH(s->arena, s->code.temps, (struct vector_temp){.lasting = lasting});
  return s->code.temps.count - 1;
}

static int put_into(struct vector_selector *s, int result, const char *text, int a, int b, int c) {
  VEC_PUSH(s->arena, *s->out, (struct vector_instr){text, result, {a, b, c}, NULL});
  return result;
}

static int put(struct vector_selector *s, const char *text, int a, int b) {
  return put_into(s, new_temp(s, false), text, a, b, 0);
}

static int apply(struct vector_selector *s, const char *mnemonic, int left, int right) {
  return put(s, arena_printf(s->arena, "%s @1, @0, @r", mnemonic), left, right);
}

static int shift(struct vector_selector *s, const char *mnemonic, int value, int64_t bits) {
  return put(s, arena_printf(s->arena, "%s $%d, @0, @r", mnemonic, (int)bits), value, 0);
}

/* What is the same in every lane.  */

static const char *word_symbol(struct vector_selector *s, int word) {
  return module_static(s->module, s->kernel->words.at[word]);
}

static int broadcast(struct vector_selector *s, const char *symbol, int *kept) {
  if (*kept != 0 && s->out == &s->code.body)
    return *kept;
  const char *text = arena_printf(s->arena, "vpbroadcastq %s(%%rip), @r", symbol);
  if (s->room == 0 || s->out != &s->code.body)
    return put(s, text, 0, 0);
  s->room--;
  *kept = new_temp(s, true);
  VEC_PUSH(s->arena, s->code.setup, (struct vector_instr){.text = text, .result = *kept});
  return *kept;
}

static int constant(struct vector_selector *s, int64_t value) {
  int n = 0;
  while (n < s->pool.count && s->code.constants.at[n] != value)
    n++;
  if (n == s->pool.count) {
    VEC_PUSH(s->arena, s->code.constants, value);
    VEC_PUSH(s->arena, s->pool, 0);
  }
  return broadcast(s, arena_printf(s->arena, "%s.constants+%d", s->name, TIGER_WORD * n),
                   &s->pool.at[n]);
}

static int operand(struct vector_selector *s, int n) {
  const struct kernel_node *node = &s->kernel->nodes.at[n];
  if (node->op == KERNEL_CONST)
    return constant(s, node->constant);
  if (node->op == KERNEL_WORD)
    return broadcast(s, word_symbol(s, node->word), &s->kept[node->word]);
  return s->temps[n];
}

/* Arithmetic.  No call has two arguments that add instructions, since their order would be the
   host compiler's choice.  */

static int add(struct vector_selector *s, int left, int right) {
  return apply(s, "vpaddq", left, right);
}

static int mask(struct vector_selector *s, int left, int right) {
  return apply(s, s->wide ? "vpandq" : "vpand", left, right);
}

static int upper_half(struct vector_selector *s, int value) {
  return shift(s, "vpsrlq", value, 32);
}

static int product_of_halves(struct vector_selector *s, int left, int right) {
  return apply(s, "vpmuludq", left, right);
}

static int shift_signed(struct vector_selector *s, int value, int64_t bits) {
  if (s->wide)
    return shift(s, "vpsraq", value, bits);
  if (bits == 63)
    return apply(s, "vpcmpgtq", constant(s, 0), value);
  int sign = constant(s, binop_apply(BINOP_RSHIFT, INT64_MIN, bits));
  return apply(s, "vpsubq", apply(s, "vpxor", shift(s, "vpsrlq", value, bits), sign), sign);
}

/* RIGHT is SMALL if its upper half is known to be zero.  */
static int multiply(struct vector_selector *s, int left, int right, bool small) {
  if (s->wide)
    return apply(s, "vpmullq", left, right);
  int crossed = product_of_halves(s, upper_half(s, left), right);
  if (!small)
    crossed = add(s, crossed, product_of_halves(s, left, upper_half(s, right)));
  crossed = shift(s, "vpsllq", crossed, 32);
  return add(s, crossed, product_of_halves(s, left, right));
}

static int scale(struct vector_selector *s, int value, int64_t factor) {
  if (factor == 2)
    return add(s, value, value);
  if (factor > 0 && (factor & (factor - 1)) == 0)
    return factor == 1 ? value : shift(s, "vpsllq", value, __builtin_ctzll((uint64_t)factor));
  if (factor > 0 && ((factor - 1) & (factor - 2)) == 0)
    return add(s, scale(s, value, factor - 1), value);
  return multiply(s, value, constant(s, factor), factor == (uint32_t)factor);
}

/* The unsigned product by long multiplication, less each operand if the other is negative.  */
static int multiply_high(struct vector_selector *s, int left, const struct kernel_node *by,
                         int right) {
  bool known = by->op == KERNEL_CONST;
  int left_high = upper_half(s, left);
  int right_high =
      known ? constant(s, binop_apply(BINOP_RSHIFT, by->constant, 32)) : upper_half(s, right);
  int middle = upper_half(s, product_of_halves(s, left, right));
  middle = add(s, middle, product_of_halves(s, left_high, right));
  int other = mask(s, middle, constant(s, UINT32_MAX));
  other = add(s, other, product_of_halves(s, left, right_high));
  int high = product_of_halves(s, left_high, right_high);
  high = add(s, high, upper_half(s, middle));
  high = add(s, high, upper_half(s, other));
  high = apply(s, "vpsubq", high, mask(s, shift_signed(s, left, 63), right));
  if (known)
    return by->constant < 0 ? apply(s, "vpsubq", high, left) : high;
  return apply(s, "vpsubq", high, mask(s, shift_signed(s, right, 63), left));
}

static int select_binop(struct vector_selector *s, const struct kernel_node *node) {
  const struct kernel_node *by = &s->kernel->nodes.at[node->args[1]];
  int left = operand(s, node->args[0]), right = node->args[1];
  switch (node->binop) {
  case BINOP_PLUS: return add(s, left, operand(s, right));
  case BINOP_MINUS: return apply(s, "vpsubq", left, operand(s, right));
  case BINOP_AND: return mask(s, left, operand(s, right));
  case BINOP_LSHIFT: return shift(s, "vpsllq", left, by->constant);
  case BINOP_RSHIFT: return shift(s, "vpsrlq", left, by->constant);
  case BINOP_ARSHIFT: return shift_signed(s, left, by->constant);
  case BINOP_MULHIGH: return multiply_high(s, left, by, operand(s, right));
  case BINOP_MUL:
    return by->op == KERNEL_CONST ? scale(s, left, by->constant)
                                  : multiply(s, left, operand(s, right), false);
  case BINOP_DIV:
  case BINOP_DIVHIGH:
  case BINOP_TOPBIT:
  case BINOP_OR:
  case BINOP_XOR:
  case BINOP_MOD: break;
  }
  internal_error("select_binop: no kernel has %s", binops[node->binop].name);
}

/* Comparisons.  */

static int blend(struct vector_selector *s, int result, int test, int yes, int no) {
  return put_into(s, result, "vblendvpd @0, @1, @2, @r", test, yes, no);
}

static int compare(struct vector_selector *s, enum relop relop, int left, int right) {
  if (relop == RELOP_ULT) {
    int sign = constant(s, INT64_MIN);
    left = add(s, left, sign);
    right = add(s, right, sign);
  }
  return apply(s, relop == RELOP_EQ ? "vpcmpeqq" : "vpcmpgtq", right, left);
}

static int select_choice(struct vector_selector *s, const struct kernel_node *node) {
  int left = operand(s, node->args[0]), right = operand(s, node->args[1]), test = 0;
  if (s->wide)
    put_into(s, 0,
             node->relop == RELOP_EQ   ? "vpcmpeqq @1, @0, %k1"
             : node->relop == RELOP_LT ? "vpcmpltq @1, @0, %k1"
                                       : "vpcmpltuq @1, @0, %k1",
             left, right, 0);
  else
    test = compare(s, node->relop, left, right);
  int yes = operand(s, node->args[2]), no = operand(s, node->args[3]);
  return s->wide ? put(s, "vpblendmq @0, @1, @r{%k1}", yes, no)
                 : blend(s, new_temp(s, false), test, yes, no);
}

/* One step of FOLD.  LANES is the mask, if any.  */
static int combine(struct vector_selector *s, enum kernel_op fold, int result, int left, int right,
                   const char *lanes) {
  if (fold != KERNEL_SUM && !s->wide) {
    int less = compare(s, RELOP_LT, left, right);
    return fold == KERNEL_LEAST ? blend(s, result, less, left, right)
                                : blend(s, result, less, right, left);
  }
  const char *name = fold == KERNEL_SUM ? "vpaddq" : fold == KERNEL_LEAST ? "vpminsq" : "vpmaxsq";
  return put_into(s, result, arena_printf(s->arena, "%s @1, @0, @r%s", name, lanes), left, right,
                  0);
}

static int select_extreme(struct vector_selector *s, const struct kernel_node *node) {
  int left = operand(s, node->args[0]), right = operand(s, node->args[1]);
  return combine(s, node->op == KERNEL_MIN ? KERNEL_LEAST : KERNEL_GREATEST, new_temp(s, false),
                 left, right, "");
}

/* Memory.  */

static const char *mask_for(int step) {
  return step > 0 ? "@u" : "@d";
}

/* The number of each lane's iteration, when they go in the direction STEP.  */
static int lane_numbers(struct vector_selector *s, int step) {
  int skipped = step > 0 ? 0 : TIGER_WORD * (KERNEL_MOST_LANES - s->code.lanes);
  return put(s,
             arena_printf(s->arena, "%s .Lvector.%s+%d(%%rip), @r",
                          s->wide ? "vmovdqu64" : "vmovdqu", step > 0 ? "up" : "down", skipped),
             0, 0);
}

static int in_order(struct vector_selector *s, const struct kernel_node *access, int value) {
  if (s->kernel->streams.at[access->stream].step == s->step)
    return value;
  return s->wide ? apply(s, "vpermq", lane_numbers(s, -1), value) : shift(s, "vpermq", value, 0x1b);
}

/* BYTES past the lowest element of ACCESS.  */
static const char *address_of(struct vector_selector *s, const struct kernel_node *access,
                              int bytes) {
  int64_t offset = access->constant * s->kernel->streams.at[access->stream].element_bytes;
  return arena_printf(s->arena, "%" PRId64 "(%s)", offset + bytes,
                      x86_register_names[WIDTH_64][stream_register(access->stream)]);
}

/* A load across two cache lines is slow among stores.  Only one before them all may read ahead.  */
static bool is_worth_aligning(const struct vector_selector *s, const struct kernel_node *load) {
  const struct kernel_node *leader = leading_access(s->kernel);
  if (!s->wide || s->room < 2 || s->kernel->streams.at[load->stream].element_bytes == 1 ||
      leader->op != KERNEL_STORE || leader < load)
    return false;
  VEC_EACH(node, s->kernel->nodes)
    if (node.op == KERNEL_STORE && node.stream == load->stream)
      return false;
  return true;
}

/* Each whole step loads one aligned line, and picks its elements from that and the last.  Every
   line holds part of the array.  */
static void load_by_lines(struct vector_selector *s, const struct kernel_node *load) {
  bool up = s->kernel->streams.at[load->stream].step > 0;
  int line = new_temp(s, true), picks = new_temp(s, true);
  const char *behind = address_of(s, load, up ? -8 : 64);
  const char *priming =
      arena_printf(s->arena,
                   "leaq %s, %%rax\n\tandq $-64, %%rax\n\tvmovdqa64 (%%rax), @0\n"
                   "\tleaq %s, %%rax\n\tandl $56, %%eax\n\tvmovdqu64 .Lvector.up+%d(%%rax), @1",
                   behind, behind, up ? 8 : 64);
  VEC_PUSH(s->arena, s->code.priming, (struct vector_instr){priming, 0, {line, picks}, NULL});
  struct vector_instr *instr = &VEC_LAST(s->code.body);
  instr->sources[0] = line;
  instr->sources[1] = picks;
  instr->whole = arena_printf(s->arena,
                              "leaq %s, %%rax\n\tandq $-64, %%rax\n\tvmovdqa64 @0, @r\n"
                              "\tvmovdqa64 (%%rax), @0\n\tvpermt2q @0, @1, @r",
                              address_of(s, load, up ? 56 : 0));
  s->room -= 2;
}

static int select_load(struct vector_selector *s, const struct kernel_node *load) {
  const struct kernel_stream *stream = &s->kernel->streams.at[load->stream];
  const char *name = stream->element_bytes == 1 ? "vpmovzxbq" : s->wide ? "vmovdqu64" : "vmovdqu";
  const char *text =
      arena_printf(s->arena, "%s %s, @r%s@z", name, address_of(s, load, 0), mask_for(stream->step));
  int loaded = put(s, text, 0, 0);
  if (is_worth_aligning(s, load))
    load_by_lines(s, load);
  return in_order(s, load, loaded);
}

static void select_store(struct vector_selector *s, const struct kernel_node *store) {
  const char *text =
      arena_printf(s->arena, "%s @0, %s%s", s->wide ? "vmovdqu64" : "vmovdqu",
                   address_of(s, store, 0), mask_for(s->kernel->streams.at[store->stream].step));
  put_into(s, 0, text, in_order(s, store, operand(s, store->args[0])), 0, 0);
}

/* What lasts from one step to the next.  */

static int start_ramp(struct vector_selector *s, const struct kernel_node *ramp) {
  s->out = &s->code.setup;
  int offsets = scale(s, lane_numbers(s, s->step), ramp->constant);
  int first = broadcast(s, word_symbol(s, ramp->word), &s->kept[ramp->word]);
  int result = combine(s, KERNEL_SUM, new_temp(s, true), first, offsets, "");
  s->out = &s->code.body;
  return result;
}

static void advance_ramp(struct vector_selector *s, const struct kernel_node *ramp, int temp) {
  int stride = constant(s, binop_apply(BINOP_MUL, ramp->constant, s->code.lanes));
  combine(s, KERNEL_SUM, temp, temp, stride, "");
  if (!s->wide)
    return;
  s->out = &s->code.retreat;
  int excess = scale(s, put(s, "vpbroadcastq %rax, @r", 0, 0), ramp->constant);
  put_into(s, temp, "vpsubq @1, @0, @r", temp, excess, 0);
  s->out = &s->code.body;
}

/* Folds each half onto the other, until the lowest lane has the whole.  */
static void finish_fold(struct vector_selector *s, const struct kernel_node *fold, int total) {
  static const char *const wide[] = {"vshufi64x2 $0x4e, @0, @0, @r", "vpermq $0x4e, @0, @r",
                                     "vpshufd $0x4e, @0, @r"};
  s->out = &s->code.finish;
  for (int i = s->wide ? 0 : 1; i < COUNT_OF(wide); i++)
    combine(s, fold->op, total, total, put(s, wide[i], total, 0), "");
  put_into(s, 0, arena_printf(s->arena, "vmovq #0, %s(%%rip)", word_symbol(s, fold->word)), total,
           0, 0);
  s->out = &s->code.body;
}

/* A sum starts in one lane, and an extreme in all.  */
static void select_fold(struct vector_selector *s, const struct kernel_node *fold) {
  int total = new_temp(s, true);
  const char *start = arena_printf(
      s->arena, fold->op == KERNEL_SUM ? "vmovq %s(%%rip), #r" : "vpbroadcastq %s(%%rip), @r",
      word_symbol(s, fold->word));
  VEC_PUSH(s->arena, s->code.setup, (struct vector_instr){.text = start, .result = total});
  combine(s, fold->op, total, total, operand(s, fold->args[0]), mask_for(s->step));
  finish_fold(s, fold, total);
}

static int select_node(struct vector_selector *s, const struct kernel_node *node) {
  switch (node->op) {
  case KERNEL_CONST:
  case KERNEL_WORD: return 0;
  case KERNEL_RAMP: return start_ramp(s, node);
  case KERNEL_LOAD: return select_load(s, node);
  case KERNEL_BINOP: return select_binop(s, node);
  case KERNEL_MIN:
  case KERNEL_MAX: return select_extreme(s, node);
  case KERNEL_SELECT: return select_choice(s, node);
  case KERNEL_STORE: select_store(s, node); return 0;
  case KERNEL_SUM:
  case KERNEL_LEAST:
  case KERNEL_GREATEST: select_fold(s, node); return 0;
  case KERNEL_CARRIED: break;
  }
  internal_error("select_node: an unfinished kernel");
}

const struct kernel_node *leading_access(const struct kernel *kernel) {
  const struct kernel_node *best = NULL;
  for (int n = 0; n < kernel->nodes.count; n++) {
    const struct kernel_node *node = &kernel->nodes.at[n];
    if (node->op == KERNEL_STORE)
      return node;
    if (best == NULL && node->op == KERNEL_LOAD &&
        kernel->streams.at[node->stream].element_bytes == TIGER_WORD)
      best = node;
  }
  return best;
}

struct vector_code vector_select(struct arena *arena, struct module *module,
                                 const struct kernel *kernel, enum vector_form form,
                                 const char *name, int most_kept) {
  const struct kernel_node *leader = leading_access(kernel);
  bool wide = form == FORM_AVX512;
  struct vector_selector s = {
      .arena = arena,
      .module = module,
      .kernel = kernel,
      .name = name,
      .code = {.form = form, .lanes = wide ? 8 : 4, .registers = wide ? 32 : 16},
      .wide = wide,
      .step = leader != NULL ? kernel->streams.at[leader->stream].step : 1,
      .temps = NEW_ARRAY(arena, int, kernel->nodes.count),
      .kept = NEW_ARRAY(arena, int, kernel->words.count),
      .room = most_kept};
  s.out = &s.code.body;
  new_temp(&s, true); /* Stands for none.  */
  for (int n = 0; n < kernel->nodes.count; n++)
    s.temps[n] = select_node(&s, &kernel->nodes.at[n]);
  for (int n = 0; n < kernel->nodes.count; n++)
    if (kernel->nodes.at[n].op == KERNEL_RAMP)
      advance_ramp(&s, &kernel->nodes.at[n], s.temps[n]);
  return s.code;
}
