/* graph.c - syntax trees, IR trees, flow graphs, interference graphs and call graphs in DOT.
   Labels are quoted from the dumps, so they are printable ASCII.  */
#include "inspect/graph.h"

#include <inttypes.h>

#include "front/dump.h"
#include "inspect/capture.h"
#include "ir/canon.h"
#include "ir/frequency.h"
#include "ir/print.h"

/* Graphviz refuses very long strings and very wide nodes.  */
enum { LABEL_COLUMNS = 100 };

/* Writes TEXT as a label whose ended lines are flush left.  */
static void write_label(FILE *out, const char *text) {
  fputs("label=\"", out);
  for (int column = 0; *text != '\0'; text++, column++) {
    if (*text == '\n' || column == LABEL_COLUMNS) {
      fputs("\\l", out);
      column = 0;
    }
    if (*text == '&')
      fputs("&amp;", out);
    else if (*text != '\n')
      fprintf(out, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
  }
  fputc('"', out);
}

/* ATTRIBUTES is empty, or starts with a comma.  */
static void write_node(struct graph *graph, int node, const char *label, const char *attributes) {
  fprintf(graph->out, "  n%d [", node);
  write_label(graph->out, label);
  fprintf(graph->out, "%s];\n", attributes);
}

static void write_edge(struct graph *graph, int from, int to, const char *attributes) {
  fprintf(graph->out, "  n%d %s n%d", from, graph->kind == GRAPH_INTERFERENCE ? "--" : "->", to);
  fprintf(graph->out, attributes[0] == '\0' ? "%s;\n" : " [%s];\n", attributes);
}

/* A new node, under PARENT unless that is NO_NODE.  */
static int add_child(struct graph *graph, int parent, const char *label, const char *attributes) {
  int node = graph->node_count++;
  write_node(graph, node, label, attributes);
  if (parent != NO_NODE)
    write_edge(graph, parent, node, "");
  return node;
}

/* Ends CAPTURE, and makes a node of its text.  */
static int add_captured(struct graph *graph, int parent, struct capture *capture,
                        const char *attributes) {
  capture_end(capture);
  int node = add_child(graph, parent, capture->text, attributes);
  capture_free(capture);
  return node;
}

/* Abstract syntax.  */

static void add_syntax_node(void *data, int depth, struct position at, const char *label) {
  (void)at;
  struct graph *graph = data;
  graph->ancestors.count = depth;
  int node = add_child(graph, depth > 0 ? VEC_LAST(graph->ancestors) : NO_NODE, label, "");
  VEC_PUSH(&graph->arena, graph->ancestors, node);
}

void graph_add_syntax(struct graph *graph, const struct program *program, const char *function) {
  outline_ast(program, function, add_syntax_node, graph);
}

/* Trees.  Statements are shaded, and expressions are rounded.  */

static void label_exp(FILE *out, const struct proc *proc, const struct tree_exp *e) {
  switch (e->kind) {
  case TREE_CONST:
  case TREE_NAME:
  case TREE_TEMP:
  case TREE_NAMED:
  case TREE_FP: print_leaf(out, proc, e); break;
  case TREE_BINOP: fprintf(out, "BINOP %s", binops[e->binop].name); break;
  case TREE_MEM:
    fputs("MEM", out);
    if (e->access->kind != ACCESS_ANYTHING)
      fprintf(out, "<%s> %+d", e->access->name, e->access->offset);
    break;
  case TREE_CALL: fprintf(out, "CALL %s", e->callee->name); break;
  case TREE_ALLOC: fprintf(out, "ALLOC %s", e->layout->name); break;
  case TREE_ESEQ: fputs("ESEQ", out); break;
  case TREE_SELECT: fprintf(out, "SELECT %s", relops[e->relop].name); break;
  case TREE_CHAR: fputs("CHAR", out); break;
  }
}

static void label_stm(FILE *out, const struct proc *proc, const struct tree_stm *stm) {
  switch (stm->kind) {
  case TREE_MOVE: fputs(stm->barrier ? "MOVE_WITH_BARRIER" : "MOVE", out); break;
  case TREE_EXP: fputs("EXP", out); break;
  case TREE_SEQ: fputs("SEQ", out); break;
  case TREE_LABEL: fprintf(out, "LABEL %s", LABEL_NAME(proc, stm->label)); break;
  case TREE_CHECK: fprintf(out, "CHECK %s", checks[stm->check].name); break;
  case TREE_JUMP: fputs("JUMP", out); break;
  case TREE_CJUMP: fprintf(out, "CJUMP %s", relops[stm->relop].name); break;
  case TREE_SWITCH: fputs("SWITCH", out); break;
  case TREE_RETURN: fputs("RETURN", out); break;
  case TREE_TAIL_CALL: fputs("TAIL_CALL", out); break;
  case TREE_UNREACHABLE: fputs("UNREACHABLE", out); break;
  }
  for (int i = 0; tree_ends_block(stm) && i < stm->label_count; i++)
    fprintf(out, " %s", LABEL_NAME(proc, stm->labels[i]));
}

static void add_stm(struct graph *graph, int parent, const struct proc *proc,
                    const struct tree_stm *stm);

static void add_exp(struct graph *graph, int parent, const struct proc *proc,
                    const struct tree_exp *e) {
  struct capture label;
  label_exp(capture_begin(&label)->out, proc, e);
  int node = add_captured(graph, parent, &label, ", style=rounded");
  if (e->kind == TREE_ESEQ)
    add_stm(graph, node, proc, e->stm);
  for (int i = 0; i < e->count; i++)
    add_exp(graph, node, proc, e->operands[i]);
}

static void add_stm(struct graph *graph, int parent, const struct proc *proc,
                    const struct tree_stm *stm) {
  if (tree_is_unknown(stm)) {
    add_child(graph, parent, stm->operands[0]->leaf->name, ", style=filled");
    return;
  }
  struct capture label;
  label_stm(capture_begin(&label)->out, proc, stm);
  int node = add_captured(graph, parent, &label, ", style=filled");
  for (int i = 0; i < stm->count; i++)
    add_exp(graph, node, proc, stm->operands[i]);
  if (stm->kind == TREE_SEQ)
    VEC_EACH(part, stm->seq)
      add_stm(graph, node, proc, part);
}

/* Control flow.  */

static const char *edge_attributes(struct graph *graph, const struct proc *proc, int n, int way) {
  const struct tree_stm *end = block_end(proc->blocks.at[n]);
  if (end == NULL || end->kind != TREE_CJUMP)
    return "";
  const char *truth = way == IF_TRUE ? "true" : "false";
  if (!proc->measured)
    return arena_printf(&graph->arena, "label=%s", truth);
  return arena_printf(&graph->arena, "label=\"%s %" PRId64 "\"", truth,
                      frequency_runs(end->frequencies[way]));
}

static void add_flow(struct graph *graph, const struct proc *proc) {
  int first = graph->node_count;
  VEC_EACH(block, proc->blocks) {
    struct capture label;
    struct printer *printer = capture_begin(&label);
    fprintf(printer->out, "%s:", LABEL_NAME(proc, block->label));
    if (proc->measured)
      print_runs(printer->out, " ran ", block->frequency);
    fputc('\n', printer->out);
    VEC_EACH(stm, block->stms)
      print_stm(printer, proc, stm, 1);
    add_captured(graph, NO_NODE, &label, block->frequency == 0 ? ", style=dashed" : "");
  }
  const struct flowgraph *flow = blocks_flowgraph(&graph->arena, proc);
  for (int n = 0; n < flow->count; n++)
    for (int way = 0; way < flow->nodes[n].successors.count; way++)
      write_edge(graph, first + n, first + flow->nodes[n].successors.at[way],
                 edge_attributes(graph, proc, n, way));
  if (proc->measured) {
    struct capture label;
    print_jumps_taken(capture_begin(&label)->out, proc);
    add_captured(graph, NO_NODE, &label, ", shape=plaintext");
  }
  arena_free(&graph->arena);
}

/* Interference.  */

/* By register.  */
static const char *const paints[] = {
    "#ff8a80", "#82b1ff", "#69d98a", "#ffd54f", "#cccccc", "#c792ea", "#4dd9d9", "#ffab57",
    "#ffd6d3", "#d3e3ff", "#ccf2d6", "#fff4c2", "#e9d5f7", "#c9f4f4", "#d4b99a", "#eeeeee"};

/* The node of TEMP, which may be a register; NODES holds one more than those made so far.  */
static int interference_node(struct graph *graph, const struct assem_fn *fn, int *nodes, int temp) {
  if (nodes[temp] == 0) {
    int reg = temp < FIRST_TEMP ? temp : fn->homes.at[temp].reg;
    struct capture label;
    FILE *out = capture_begin(&label)->out;
    if (temp >= FIRST_TEMP) {
      temp_print(out, &fn->temps, temp);
      fputc(' ', out);
    }
    fputs(fn->machine->register_names[reg], out);
    const char *attributes =
        arena_printf(&graph->arena, ", shape=%s, fillcolor=\"%s\"",
                     temp < FIRST_TEMP ? "box" : "ellipse", paints[reg % COUNT_OF(paints)]);
    nodes[temp] = 1 + add_captured(graph, NO_NODE, &label, attributes);
  }
  return nodes[temp] - 1;
}

static void join(struct graph *graph, const struct assem_fn *fn, int *nodes, struct edge edge,
                 const char *attributes) {
  int a = interference_node(graph, fn, nodes, edge.a);
  write_edge(graph, a, interference_node(graph, fn, nodes, edge.b), attributes);
}

/* The graph of the last round, which is the one that could be coloured.  */
static void add_interference(struct graph *graph, const struct assem_fn *fn,
                             const struct round *round) {
  int *nodes = NEW_ARRAY(&graph->arena, int, fn->temps.count);
  VEC_EACH(temp, round->nodes)
    interference_node(graph, fn, nodes, temp);
  VEC_EACH(edge, round->edges)
    join(graph, fn, nodes, edge, edge.a < FIRST_TEMP ? "color=gray88" : "color=gray45");
  VEC_EACH(move, round->moves)
    join(graph, fn, nodes, move, "style=dashed, color=blue");
  arena_free(&graph->arena);
}

/* Calls.  A callee's id is its node.  */

static void add_call(struct graph *graph, const struct proc *caller, const struct callee *callee) {
  int from = caller->callee->id, to = callee->id;
  if (graph->last_caller[to] == 0)
    write_node(graph, to, callee->name, callee->proc != NULL ? "" : ", shape=plaintext");
  if (graph->last_caller[to] != from)
    write_edge(graph, from, to, "");
  graph->last_caller[to] = from;
}

/* In a canonical tree, a call stands directly under its statement.  */
static void add_calls(struct graph *graph, const struct unit *unit, const struct proc *proc) {
  if (graph->last_caller == NULL)
    graph->last_caller = NEW_ARRAY(&graph->arena, int, unit_callee_count(unit));
  int node = proc->callee->id;
  if (graph->last_caller[node] == 0) {
    write_node(graph, node, proc->symbol, "");
    graph->last_caller[node] = NO_NODE;
  }
  VEC_EACH(block, proc->blocks)
    VEC_EACH(stm, block->stms)
      for (int i = 0; i < stm->count; i++)
        if (stm->operands[i]->kind == TREE_CALL && stm->operands[i]->callee->kernel == NULL)
          add_call(graph, proc, stm->operands[i]->callee);
}

/* The whole.  */

static const struct {
  const char *pass, *opening;
} kinds[] = {
    [GRAPH_AST] = {NULL, "digraph ast {\n  ordering=out; edge [arrowhead=none];\n"},
    [GRAPH_TREE] = {"tree", "digraph tree {\n  ordering=out; edge [arrowhead=none];\n"},
    [GRAPH_CFG] = {"traces", "digraph cfg {\n"},
    [GRAPH_INTERFERENCE] = {"regalloc",
                            "graph interference {\n  layout=fdp; K=1.5; outputorder=edgesfirst;\n"
                            "  node [style=filled];\n"},
    [GRAPH_CALLS] = {"traces", "digraph calls {\n  rankdir=LR;\n"},
};

const char *graph_pass(enum graph_kind kind) {
  return kinds[kind].pass;
}

void graph_begin(struct graph *graph) {
  fputs(kinds[graph->kind].opening, graph->out);
  fputs("  fontname=monospace; edge [fontname=monospace, fontsize=10];\n"
        "  node [fontname=monospace, fontsize=10, shape=box, height=0.3, fillcolor=gray92];\n",
        graph->out);
}

void graph_add_function(void *data, const struct stage *stage) {
  struct graph *graph = data;
  const struct proc *proc = stage->proc; /* Null for a listing.  */
  if (graph->kind == GRAPH_CALLS) {
    add_calls(graph, stage->unit, proc);
    return;
  }
  fprintf(graph->out, "subgraph cluster_%d {\n  ", proc != NULL ? proc->id : 0);
  write_label(graph->out, proc != NULL ? proc->symbol : stage->fn->name);
  fputs(";\n", graph->out);
  if (graph->kind == GRAPH_TREE)
    add_stm(graph, NO_NODE, proc, proc->body);
  else if (graph->kind == GRAPH_CFG)
    add_flow(graph, proc);
  else
    add_interference(graph, stage->fn, &VEC_LAST(stage->story->rounds));
  fputs("}\n", graph->out);
}

void graph_end(struct graph *graph) {
  fputs("}\n", graph->out);
  arena_free(&graph->arena);
}
