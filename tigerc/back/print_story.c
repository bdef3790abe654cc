/* print_story.c - the dump of register allocation.  */
#include "back/print.h"

#include "back/print_table.h"

/* Costs are kept in tenths.  */
static void print_cost(FILE *out, int64_t tenths) {
  fprintf(out, "cost %.15g", (double)tenths / 10);
}

void print_step(FILE *out, const struct assem_fn *fn, struct step step) {
  static const struct {
    const char *verb, *link, *reason;
  } words[] = {
      [STEP_CROWDED] = {"spill", NULL, ": too many values are live with it"},
      [STEP_ROOT] = {"spill", NULL, ": a pointer, live across a call that may collect"},
      [STEP_SIMPLIFY] = {"simplify", NULL, ""},
      [STEP_BRIGGS] = {"coalesce", " into ", " by Briggs's test"},
      [STEP_GEORGE] = {"coalesce", " into ", " by George's test"},
      [STEP_CONSTRAINED] = {"constrained move of", " and ", ": they interfere"},
      [STEP_FREEZE] = {"freeze", NULL, ": its moves are given up"},
      [STEP_POTENTIAL_SPILL] = {"potential spill", NULL, ": "},
      [STEP_SELECT] = {"colour", " with ", ""},
      [STEP_ACTUAL_SPILL] = {"actual spill", NULL, ": no register is left"},
  };
  fprintf(out, "%s ", words[step.kind].verb);
  print_node(out, fn, step.temp);
  if (words[step.kind].link != NULL) {
    fputs(words[step.kind].link, out);
    print_node(out, fn, step.other);
  }
  fputs(words[step.kind].reason, out);
  if (step.kind == STEP_SIMPLIFY)
    fprintf(out, ", degree %d", step.degree);
  if (step.kind == STEP_POTENTIAL_SPILL) {
    print_cost(out, step.cost);
    fprintf(out, " / degree %d = %.2f", step.degree, (double)step.cost / 10 / step.degree);
  }
}

/* By temporary: those that EDGES join it to.  */
static int_vec *neighbours_by(struct table *t, const struct edge *edges, int count) {
  int_vec *neighbours = NEW_ARRAY(&t->arena, int_vec, t->fn->temps.count);
  for (int i = 0; i < count; i++) {
    VEC_PUSH(&t->arena, neighbours[edges[i].a], edges[i].b);
    VEC_PUSH(&t->arena, neighbours[edges[i].b], edges[i].a);
  }
  return neighbours;
}

static void add_graph(struct table *t, const struct round *round) {
  const int_vec *neighbours = neighbours_by(t, round->edges.at, round->edges.count);
  const int_vec *partners = neighbours_by(t, round->moves.at, round->moves.count);
  table_text(t, 2, "build");
  for (int i = 0; i < round->nodes.count; i++) {
    int temp = round->nodes.at[i];
    table_row(t, (struct position){0}, 3);
    print_node(t->out, t->fn, temp);
    fputc('\t', t->out);
    if (t->fn->homes.at[temp].unspillable)
      fputs("unspillable", t->out);
    else
      print_cost(t->out, round->costs.at[i]);
    fprintf(t->out, "\tdegree %d", neighbours[temp].count);
    table_set(t, "\tmoves", partners[temp].at, partners[temp].count);
    table_set(t, "\tinterferes", neighbours[temp].at, neighbours[temp].count);
  }
}

enum phase { BEFORE_BUILD, REDUCE, SELECT };

static enum phase phase_of(enum step_kind kind) {
  return kind == STEP_CROWDED || kind == STEP_ROOT          ? BEFORE_BUILD
         : kind == STEP_SELECT || kind == STEP_ACTUAL_SPILL ? SELECT
                                                            : REDUCE;
}

static void add_phase(struct table *t, const struct round *round, enum phase phase,
                      const char *title) {
  VEC_EACH(step, round->steps) {
    if (phase_of(step.kind) != phase)
      continue;
    if (title != NULL)
      table_text(t, 2, "%s", title);
    title = NULL;
    table_row(t, (struct position){0}, 3);
    print_step(t->out, t->fn, step);
  }
}

static void add_round(struct table *t, const struct round *round, int number) {
  table_text(t, 1, "round %d", number);
  add_phase(t, round, BEFORE_BUILD, "first");
  add_graph(t, round);
  add_phase(t, round, REDUCE, "reduce");
  add_phase(t, round, SELECT, "select");
  int_vec spilled = {0};
  VEC_EACH(step, round->steps)
    if (step.kind == STEP_ACTUAL_SPILL)
      VEC_PUSH(&t->arena, spilled, step.temp);
  if (spilled.count > 0) {
    table_text(t, 2, "rewrite with ");
    table_temps(t, spilled.at, spilled.count);
    fputs(" in memory, and start again", t->out);
  }
}

static void add_homes(struct table *t) {
  const struct assem_fn *fn = t->fn;
  bool *named = NEW_ARRAY(&t->arena, bool, fn->temps.count);
  VEC_EACH(block, fn->blocks)
    VEC_EACH(instr, block.instrs) {
      struct mentions mentions;
      instr_mentions(instr, &mentions);
      VEC_EACH(mention, mentions)
        named[*mention.temp] = true;
    }
  table_text(t, 1, "result");
  for (int temp = FIRST_TEMP; temp < fn->temps.count; temp++) {
    if (!named[temp])
      continue;
    table_row(t, (struct position){0}, 2);
    print_node(t->out, fn, temp);
    if (is_spilled(fn, temp))
      fprintf(t->out, "\tspilled to fp%+d", fn->homes.at[temp].offset);
    else
      fprintf(t->out, "\t%s", fn->machine->register_names[fn->homes.at[temp].reg]);
  }
}

/* Each instruction beside what it has become.  */
static void add_code(struct table *t) {
  const struct assem_fn *fn = t->fn;
  table_text(t, 1, "code");
  VEC_EACH(block, fn->blocks) {
    table_label(t, &block, 2);
    VEC_EACH(instr, block.instrs) {
      struct instr coloured = *instr;
      struct mentions mentions;
      instr_mentions(&coloured, &mentions);
      VEC_EACH(mention, mentions)
        if (!is_spilled(fn, *mention.temp))
          *mention.temp = fn->homes.at[*mention.temp].reg;
      table_instr(t, block_index, instr, 3);
      fputs("\t; ", t->out);
      if (instr_is_move(fn, instr) && coloured.operands[0].temp == coloured.operands[1].temp)
        fputs("deleted", t->out);
      else
        fn->machine->print(t->out, fn, &block, &coloured);
    }
  }
}

void print_story(struct printer *printer, const struct assem_fn *fn, const struct story *story) {
  const struct machine *machine = fn->machine;
  struct table t;
  table_begin(&t, fn);
  table_heading(&t);
  table_text(&t, 1, "K = %d: ", machine->register_count);
  table_temps(&t, machine->colors, machine->register_count);
  for (int i = 0; i < story->rounds.count; i++)
    add_round(&t, &story->rounds.at[i], i + 1);
  add_homes(&t);
  add_code(&t);
  table_end(&t, printer);
}
