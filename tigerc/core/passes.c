/* passes.c - how each pass is run, and in what order.  */
#include "core/schedule.h"

#include <string.h>

#include "back/regalloc.h"
#include "ir/canon.h"
#include "opt/passes.h"
#include "treefile/native.h"
#include "x86/emit.h"
#include "x86/munch.h"

static void run_canon(struct pipeline *p) {
  canon_linearize(&p->unit_arena, p->stage.proc);
}

static void run_blocks(struct pipeline *p) {
  canon_basic_blocks(&p->unit_arena, p->stage.proc);
}

/* It rewrites all functions when it meets the first.  */
static void run_chars(struct pipeline *p) {
  if (p->stage.proc == p->stage.unit->procs.at[0])
    encode_characters(p->stage.unit);
}

static void run_ssa(struct pipeline *p) {
  p->stage.ssa = ssa_build(p->optimiser, p->stage.proc);
}

static void run_leave_ssa(struct pipeline *p) {
  ssa_leave(p->stage.ssa);
}

static void run_traces(struct pipeline *p) {
  trace_schedule(&p->unit_arena, p->stage.proc, p->options->traces,
                 p->options->level == LEVEL_OPTIMISE);
}

static void run_munch(struct pipeline *p) {
  struct x86_options *options = &p->stage.module->options;
  options->tiling = p->options->tiling_named              ? p->options->tiling
                    : p->options->level == LEVEL_OPTIMISE ? TILING_OPTIMUM
                                                          : TILING_MUNCH;
  options->explain_tiles = (p->options->dumped | p->options->observer.passes) & set_of(PASS_MUNCH);
  struct proc *proc = p->stage.proc;
  if (p->native != NULL)
    proc = native_proc(&p->function_arena, p->native, proc);
  p->stage.fn = munch(&p->function_arena, p->stage.module, proc);
}

static void run_regalloc(struct pipeline *p) {
  struct stage *stage = &p->stage;
  stage->story = NULL;
  if ((p->options->dumped | p->options->observer.passes) & set_of(PASS_REGALLOC)) {
    stage->story = NEW(&p->function_arena, struct story);
    stage->story->arena = &p->function_arena;
  }
  regalloc(stage->fn, p->options->level == LEVEL_OPTIMISE, stage->story);
  if (stage->module->options.known_clobbers)
    stage->module->preserved[stage->proc->callee->id] = preserved_registers(stage->fn);
}

static void run_emit(struct pipeline *p) {
  if (p->assembly != NULL)
    p->stage.module->frame_map_count += emit_function(&(struct printer){.out = p->assembly},
                                                      p->stage.module, p->stage.fn, p->debug);
}

const struct pass passes[PASS_COUNT] = {
#define PASS(id, name, kind, form, ...) {name, KIND_##kind, IR_##form, __VA_ARGS__},
#include "core/passes.def"
#undef PASS
};

_Static_assert((int)ARGUMENT_REGISTERS == (int)ARGUMENT_REGISTER_COUNT,
               "the optimiser knows which calls can be jumps");
_Static_assert(PASS_COUNT <= 64, "a pass_set has a bit for each pass");

/* clang-format off */
#define FIRST(phase, pass) {PHASE_##phase, PASS_##pass, WHEN_ALWAYS, NULL, NULL}
#define AGAIN(phase, pass, when, label, reason) {PHASE_##phase, PASS_##pass, WHEN_##when, label, reason}
#define SWEEP(phase, when, label) AGAIN(phase, DCE, when, label, "remove what the pass before left unused")

/* No pass runs another: each run of each is here.  */
const struct pass_run schedule[] = {
  FIRST(TREES, FORMS),
  FIRST(TREES, TREE),
  FIRST(TREES, REWRITES),
  FIRST(TREES, CANON),
  FIRST(TREES, BLOCKS),

  FIRST(EARLY, CHARS),
  FIRST(EARLY, SSA),       FIRST(EARLY, DCE),
  FIRST(EARLY, INLINE),
  FIRST(EARLY, LOCALS),    SWEEP(EARLY, GROWN, "dce-locals"),
  FIRST(EARLY, LIBRARY),
  FIRST(EARLY, GVN),       SWEEP(EARLY, ALWAYS, "dce-gvn"),
  FIRST(EARLY, THREAD),    SWEEP(EARLY, GROWN, "dce-thread"),
  FIRST(EARLY, TAILREC),   SWEEP(EARLY, GROWN, "dce-tailrec"),
  FIRST(EARLY, FIELDS),
  AGAIN(EARLY, LIBRARY, NOT_HUGE, "library-2", "expand the calls whose arguments are now known"),
  AGAIN(EARLY, GVN,     NOT_HUGE, "gvn-2",     "simplify the function before it is measured for inlining"),
                           SWEEP(EARLY, NOT_HUGE, "dce-gvn-2"),
  FIRST(EARLY, PAD),       SWEEP(EARLY, GROWN, "dce-pad"),

  FIRST(WHOLE, FLATTEN),   SWEEP(WHOLE, GROWN, "dce-flatten"),

  FIRST(LATE, RECURSION),
  FIRST(LATE, KEYWORDS),
  AGAIN(LATE, THREAD,   GROWN, "thread-keywords", "go straight from each byte that differs to the next test"),
  FIRST(LATE, SLICES),
  FIRST(LATE, PROMOTE),
  AGAIN(LATE, GVN,      NOT_HUGE, "gvn-3",     "simplify the copies that recursion made"),
                           SWEEP(LATE, NOT_HUGE, "dce-gvn-3"),
  FIRST(LATE, CHECKS),     SWEEP(LATE, ALWAYS, "dce-checks"),
  FIRST(LATE, ROTATE),     SWEEP(LATE, GROWN, "dce-rotate"),
  AGAIN(LATE, THREAD,   NOT_HUGE, "thread-2",  "bypass the tests that rotation moved"),
                           SWEEP(LATE, GROWN, "dce-thread-2"),
  FIRST(LATE, UNROLL),     SWEEP(LATE, GROWN, "dce-unroll"),
  AGAIN(LATE, GVN,      GROWN, "gvn-unroll",   "fold the copies, and drop the loop behind them"),
                           SWEEP(LATE, GROWN, "dce-gvn-unroll"),
  AGAIN(LATE, UNROLL,   NOT_HUGE, "unroll-2",  "write out the loops that have become innermost"),
                           SWEEP(LATE, GROWN, "dce-unroll-2"),
  AGAIN(LATE, GVN,      GROWN, "gvn-unroll-2", "fold the copies, and drop the loop behind them"),
                           SWEEP(LATE, GROWN, "dce-gvn-unroll-2"),
  FIRST(LATE, LICM),       SWEEP(LATE, ALWAYS, "dce-licm"),
  AGAIN(LATE, GVN,      NOT_HUGE, "gvn-4",     "share what was hoisted"),
                           SWEEP(LATE, NOT_HUGE, "dce-gvn-4"),
  AGAIN(LATE, CHECKS,   NOT_HUGE, "checks-2",  "remove the checks that rotated loops decide"),
                           SWEEP(LATE, NOT_HUGE, "dce-checks-2"),
  FIRST(LATE, VERSIONS),   SWEEP(LATE, GROWN, "dce-version"),
  FIRST(LATE, SIGNS),
  AGAIN(LATE, GVN,      NOT_HUGE, "gvn-5",     "share and fold the tests before loops"),
                           SWEEP(LATE, NOT_HUGE, "dce-gvn-5"),
  AGAIN(LATE, CHECKS,   NOT_HUGE, "checks-3",  "remove the tests before loops that ranges decide"),
                           SWEEP(LATE, NOT_HUGE, "dce-checks-3"),
  FIRST(LATE, COLUMNS),
  FIRST(LATE, REMAINDER),
  FIRST(LATE, DIVIDE),     SWEEP(LATE, ALWAYS, "dce-divide"),
  FIRST(LATE, APPEND),     SWEEP(LATE, GROWN, "dce-append"),
  FIRST(LATE, RECIPROCAL),
  FIRST(LATE, POWERS),
  FIRST(LATE, VECTORISE),
  FIRST(LATE, BYTESETS),
  FIRST(LATE, SWITCH),
  FIRST(LATE, SELECT),
  FIRST(LATE, TAILCALL),   SWEEP(LATE, GROWN, "dce-tailcall"),
  FIRST(LATE, FORWARD),
  FIRST(LATE, CARRY),
  AGAIN(LATE, GVN,      NOT_HUGE, "gvn-6",     "share the parts of divisions and selects"),
                           SWEEP(LATE, NOT_HUGE, "dce-gvn-6"),
  FIRST(LATE, CASCADE),
  FIRST(LATE, BULK),
  FIRST(LATE, BARRIERS),
  FIRST(LATE, LEAVE_SSA),

  FIRST(BACK_END, TRACES),
  FIRST(BACK_END, MUNCH),
  FIRST(BACK_END, LIVENESS),
  FIRST(BACK_END, REGALLOC),
  FIRST(BACK_END, ASM),
};
/* clang-format on */

const int schedule_length = COUNT_OF(schedule);

pass_set passes_named(const char *name) {
  for (enum pass_id id = 0; id < PASS_COUNT; id++)
    if (strcmp(passes[id].name, name) == 0)
      return set_of(id);
  return 0;
}

static pass_set passes_of_kind(enum pass_kind kind) {
  pass_set set = 0;
  for (enum pass_id id = 0; id < PASS_COUNT; id++)
    if (passes[id].kind == kind)
      set |= set_of(id);
  return set;
}

pass_set passes_optional(void) {
  return passes_of_kind(KIND_OPTIMISATION) | passes_of_kind(KIND_RETIRED);
}

pass_set passes_of_optimiser(void) {
  return passes_optional() | passes_of_kind(KIND_CONVERSION);
}

void passes_list(FILE *out, pass_set set) {
  for (enum pass_id id = 0; id < PASS_COUNT; id++)
    if ((set & set_of(id)) != 0 && passes[id].kind != KIND_RETIRED)
      fprintf(out, "%-12s%s\n", passes[id].name, passes[id].purpose);
}
