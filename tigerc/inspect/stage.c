/* stage.c - the dump of each form.  */
#include "inspect/stage.h"

#include "back/print.h"
#include "back/verify.h"
#include "front/dump.h"
#include "inspect/frames.h"
#include "inspect/layouts.h"
#include "inspect/rewrites.h"
#include "ir/print.h"
#include "ir/rewrite.h"
#include "opt/print.h"
#include "opt/verify.h"
#include "translate/outline.h"
#include "x86/emit.h"

const struct front_stage front_stages[FRONT_STAGE_COUNT] = {
    {"tokens", "split the text into tokens", dump_tokens, .shows = SHOWS_PARSED},
    {"parse", "shift and reduce", dump_parse, .shows = SHOWS_PARSED},
    {"ast", "parse to abstract syntax", dump_ast, .shows = SHOWS_PARSED},
    {"types", "bind names and check types", dump_types, .shows = SHOWS_CHECKED},
    {"layouts", "lay out objects, closures and method tables", dump_layouts, SHOWS_DESUGARED,
     .is_for_dialects = true},
    {"lowered", "replace classes and closures with records", dump_types, SHOWS_DESUGARED,
     .is_for_dialects = true},
    {"escapes", "find the variables that escape, and lay out the frames", NULL, SHOWS_DESUGARED,
     .print_lowered = dump_escapes},
};

void front_stage_print(struct printer *printer, const struct front_stage *stage,
                       const struct program *program, struct lowering_options options,
                       const char *function) {
  if (stage->shows != SHOWS_DESUGARED && program->written != NULL)
    program = program->written;
  if (stage->print != NULL)
    stage->print(printer, program, function);
  else
    stage->print_lowered(printer, program, options, function);
}

void stage_print(struct printer *printer, const struct stage *stage) {
  switch (stage->form) {
  case IR_FORMS: outline_print(printer, stage->outline, stage->proc); break;
  case IR_TREE: print_tree(printer, stage->proc); break;
  case IR_REWRITES: print_rewrites(printer, stage->proc, stage->rewritten_nodes); break;
  case IR_CANON: print_canon(printer, stage->proc); break;
  case IR_BLOCKS: print_blocks(printer, stage->proc); break;
  case IR_SSA: print_ssa(printer, stage->ssa); break;
  case IR_TRACES: print_traces(printer, stage->proc); break;
  case IR_INSTRS: print_instrs(printer, stage->fn); break;
  case IR_LIVENESS: print_liveness(printer, stage->fn, stage->iterations); break;
  case IR_COLORED: print_story(printer, stage->fn, stage->story); break;
  case IR_ASSEMBLY: emit_function(printer, stage->module, stage->fn, NULL); break;
  }
}

void stage_verify(const struct stage *stage) {
  struct arena arena = {0};
  const struct verifier v = {&arena, stage->proc->symbol, stage->pass, stage->proc};
  switch (stage->form) {
  case IR_TREE: verify_tree(&v); break;
  case IR_REWRITES: verify_rewrites(&v); break;
  case IR_CANON: verify_canon(&v); break;
  case IR_BLOCKS: verify_blocks(&v); break;
  case IR_SSA: verify_ssa(&v, stage->ssa); break;
  case IR_TRACES: verify_traces(&v); break;
  case IR_INSTRS: verify_instrs(&v, stage->fn); break;
  case IR_COLORED: verify_coloring(&v, stage->fn); break;
  case IR_FORMS:
  case IR_LIVENESS:
  case IR_ASSEMBLY: break;
  }
  arena_free(&arena);
}
