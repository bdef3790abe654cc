/* print.c - the dump of SSA form.  */
#include "opt/print.h"

#include <inttypes.h>

#include "ir/kernel.h"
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
  fputs(value->op == SSA_BINOP ? binops[value->binop].name : operations[value->op].name, out);
  switch (value->op) {
  case SSA_PARAMETER: fprintf(out, " %d", value->parameter + 1); break;
  case SSA_SELECT:
  case SSA_BRANCH: fprintf(out, " %s", relops[value->relop].name); break;
  case SSA_LOAD: fprintf(out, "<%s>", value->access->name); break;
  case SSA_STORE: fprintf(out, "%s<%s>", value->fresh ? "_FRESH" : "", value->access->name); break;
  case SSA_ALLOC: fprintf(out, " %s", value->layout->name); break;
  case SSA_CALL:
  case SSA_TAIL_CALL: fprintf(out, " %s", value->callee->name); break;
  case SSA_CHECK: fprintf(out, " %s", checks[value->check].name); break;
  case SSA_PHI:
  case SSA_BINOP:
  case SSA_SHORT:
  case SSA_CHAR:
  case SSA_JUMP:
  case SSA_SWITCH:
  case SSA_RETURN:
  case SSA_UNREACHABLE: break;
  case SSA_CONST:
  case SSA_NAME:
  case SSA_GET:
  case SSA_SET: internal_error("print_ssa: %s in a tidy block", operations[value->op].name);
  }
}

static void print_kernel(struct printer *printer, const struct value *call) {
  for (int n = 0; n < call->callee->kernel->nodes.count; n++) {
    printer_line(printer, call->at, 3);
    kernel_print_node(printer->out, call->callee->kernel, n);
    fputc('\n', printer->out);
  }
}

static void print_value(struct printer *printer, const struct value *value) {
  FILE *out = printer->out;
  printer_line(printer, value->at, 2);
  if (!does(value, OPERATION_NEEDED) || value->uses > 0) {
    print_name(out, value);
    fputs(" = ", out);
  }
  print_op(out, value);
  for (int i = 0; i < value->args.count; i++) {
    fputs(i == 0 ? "(" : ", ", out);
    if (value->op == SSA_PHI)
      fprintf(out, "L%d: ", predecessor(value->block, i)->label);
    print_name(out, value->args.at[i]);
  }
  fputs(value->args.count > 0 ? ")" : "", out);
  if (does(value, OPERATION_ENDS))
    VEC_EACH(edge, value->block->successors)
      fprintf(out, " L%d", edge.block->label);
  fputc('\n', out);
  if (value->op == SSA_CALL && value->callee->kernel != NULL)
    print_kernel(printer, value);
}

void print_ssa(struct printer *printer, const struct ssa *ssa) {
  printer_line(printer, ssa->proc->at, 0);
  fprintf(printer->out, "function %s\n", ssa->proc->symbol);
  VEC_EACH(block, ssa->blocks) {
    printer_line(printer, (struct position){0}, 1);
    fprintf(printer->out, "L%d:", block->label);
    if (block->loop != NULL)
      fprintf(printer->out, "  ; loop L%d%s", block->loop->header->label,
              block->frequency == 0 ? ", cold" : "");
    if (ssa->proc->measured)
      print_runs(printer->out, "  ; ran ", block->frequency);
    fputc('\n', printer->out);
    SSA_EACH(value, block)
      print_value(printer, value);
  }
}
