/* print.c - the dump of SSA form.  */
#include "opt/print.h"

#include <inttypes.h>

#include "ir/print.h"

static void print_name(FILE *out, const struct value *value) {
  if (value->op == SSA_CONST)
    fprintf(out, value->kind == VALUE_INT ? "%" PRId64 : "nil", value->constant);
  else if (value->op == SSA_NAME)
    print_string_literal(out, value->literal->text, value->literal->length);
  else if (value->name != NULL)
    fprintf(out, "%s.%d", value->name, value->id);
  else
    fprintf(out, "v%d", value->id);
}

static void print_op(FILE *out, const struct value *value) {
  switch (value->op) {
  case SSA_PARAMETER: fprintf(out, "PARAMETER %d", value->parameter + 1); break;
  case SSA_PHI: fputs("PHI", out); break;
  case SSA_BINOP: fputs(binops[value->binop].name, out); break;
  case SSA_SELECT: fprintf(out, "SELECT %s", relops[value->relop].name); break;
  case SSA_CHAR: fputs("CHAR", out); break;
  case SSA_LOAD: fprintf(out, "LOAD<%s>", value->access->name); break;
  case SSA_STORE:
    fprintf(out, "STORE%s<%s>", value->fresh ? "_FRESH" : "", value->access->name);
    break;
  case SSA_ALLOC: fprintf(out, "ALLOC %s", value->layout->name); break;
  case SSA_CALL: fprintf(out, "CALL %s", value->callee->name); break;
  case SSA_TAIL_CALL: fprintf(out, "TAIL_CALL %s", value->callee->name); break;
  case SSA_CHECK: fprintf(out, "CHECK %s", checks[value->check].name); break;
  case SSA_JUMP: fputs("JUMP", out); break;
  case SSA_BRANCH: fprintf(out, "CJUMP %s", relops[value->relop].name); break;
  case SSA_SWITCH: fputs("SWITCH", out); break;
  case SSA_RETURN: fputs("RETURN", out); break;
  case SSA_UNREACHABLE: fputs("UNREACHABLE", out); break;
  case SSA_CONST:
  case SSA_NAME:
  case SSA_GET:
  case SSA_SET: internal_error("print_ssa: operation %d in a tidy block", (int)value->op);
  }
}

static void print_value(struct printer *printer, const struct value *value) {
  FILE *out = printer->out;
  printer_line(printer, value->at, 2);
  if (value->op < SSA_SET || value->uses > 0) {
    print_name(out, value);
    fputs(" = ", out);
  }
  print_op(out, value);
  for (int i = 0; i < value->args.count; i++) {
    fputs(i == 0 ? "(" : ", ", out);
    if (value->op == SSA_PHI)
      fprintf(out, "L%d: ", predecessor(value->block, i)->id);
    print_name(out, value->args.at[i]);
  }
  fputs(value->args.count > 0 ? ")" : "", out);
  if (value->op >= SSA_JUMP)
    VEC_EACH(edge, value->block->successors)
      fprintf(out, " L%d", edge.block->id);
  fputc('\n', out);
}

void print_ssa(struct printer *printer, const struct ssa *ssa) {
  printer_line(printer, ssa->proc->at, 0);
  fprintf(printer->out, "function %s\n", ssa->proc->symbol);
  VEC_EACH(block, ssa->blocks) {
    printer_line(printer, (struct position){0}, 1);
    fprintf(printer->out, "L%d:", block->id);
    if (block->loop != NULL)
      fprintf(printer->out, "  ; loop L%d%s", block->loop->header->id, block->rare ? ", rare" : "");
    fputc('\n', printer->out);
    SSA_EACH(value, block)
      print_value(printer, value);
  }
}
