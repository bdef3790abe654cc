/* rewrites.c - the dump of canon's rules.

   A statement is carried up through every node above it, so the steps are quadratic in the tree.
   Hence a long SEQ that a rule only moves is shown as a name, and there are limits.  */
#include "inspect/rewrites.h"

#include "ir/print.h"
#include "ir/rewrite.h"

/* Of the nodes in the subtrees before the steps.  */
enum { MOST_IN_FUNCTION = 20000, MOST_IN_PROGRAM = 100000 };
enum { MOST_IN_SHORT_SEQ = 6, BYTES_PER_NODE = 16 };

static const struct {
  const char *name, *meaning;
} rules[] = {
    [RULE_JOIN] = {"join", "two ESEQs become one"},
    [RULE_LIFT] = {"lift", "nothing is evaluated before the statement, so it moves out"},
    [RULE_SAVE] = {"save", "the statement moves out, once what it might change is saved"},
    [RULE_COMMUTE] = {"commute", "the statement moves out, past what it cannot change"},
    [RULE_CALL] = {"call", "the result goes to a new temporary"},
    [RULE_DISCARD] = {"discard", "a value with no effects is not needed"},
    [RULE_FLATTEN] = {"flatten", "a SEQ gives its statements to the one around it"},
};

struct named_seq {
  const struct tree_stm *seq;
  const char *name;
};

struct dump {
  struct arena arena;
  struct printer *printer;
  const struct rewrite_step *step;
  int steps, room; /* In nodes; negative once a step has not fitted.  */
  VEC(struct named_seq) names;
  bool naming; /* In the tree after a step, a SEQ that has no name yet is the step's own work.  */
};

/* What is left of ROOM after the statements in STM, itself included; negative if too little.  */
static int room_after_parts(int room, const struct tree_stm *stm) {
  room--;
  for (int i = 0; stm->kind == TREE_SEQ && i < stm->seq.count && room >= 0; i++)
    room = room_after_parts(room, stm->seq.at[i]);
  return room;
}

static bool is_opened(const struct dump *d, const struct tree_stm *seq) {
  return seq == d->step->before.stm || seq == d->step->spliced;
}

static bool is_abridged(const struct dump *d, const struct tree_stm *seq) {
  return !is_opened(d, seq) && room_after_parts(MOST_IN_SHORT_SEQ, seq) < 0;
}

static const char *name_of(void *data, const struct tree_stm *seq) {
  struct dump *d = data;
  if (!is_abridged(d, seq))
    return NULL;
  for (int i = d->names.count - 1; i >= 0; i--)
    if (d->names.at[i].seq == seq)
      return d->names.at[i].name;
  if (!d->naming)
    return NULL;
  const char *name = arena_printf(&d->arena, "s%d", d->names.count + 1);
  VEC_PUSH(&d->arena, d->names, (struct named_seq){seq, name});
  return name;
}

/* Takes what will be printed of a tree from ROOM, and stops as soon as there is none.  */

static void charge_stm(struct dump *d, const struct tree_stm *stm);

static void charge_exp(struct dump *d, const struct tree_exp *e) {
  d->room -= 1 + (e->kind == TREE_NAME ? e->literal->length / BYTES_PER_NODE : 0);
  if (e->kind == TREE_ESEQ)
    charge_stm(d, e->stm);
  for (int i = 0; i < e->count && d->room >= 0; i++)
    charge_exp(d, e->operands[i]);
}

static void charge_stm(struct dump *d, const struct tree_stm *stm) {
  d->room--;
  if (stm->kind == TREE_SEQ && !is_abridged(d, stm))
    for (int i = 0; i < stm->seq.count && d->room >= 0; i++)
      charge_stm(d, stm->seq.at[i]);
  for (int i = 0; i < stm->count && d->room >= 0; i++)
    charge_exp(d, stm->operands[i]);
}

/* The steps.  */

static struct position place_of(struct subtree tree) {
  return tree.exp != NULL ? tree.exp->at : tree.stm->at;
}

/* A LABEL takes the room of four levels.  */
static void print_labelled(struct dump *d, const struct proc *proc, const char *label,
                           struct subtree tree) {
  printer_line(d->printer, place_of(tree), 2);
  fprintf(d->printer->out, "%-8s", label);
  print_subtree(d->printer, proc, tree, 2 + 4, (struct abridger){name_of, d});
}

static void print_verdict(struct dump *d, const struct proc *proc, struct verdict verdict) {
  FILE *out = d->printer->out;
  print_labelled(d, proc, "test", (struct subtree){.exp = verdict.operand});
  switch (verdict.answer) {
  case COMMUTES_CONSTANT: fputs("  ; commutes: a constant", out); break;
  case COMMUTES_NEW_TEMP: fputs("  ; commutes: a new temporary, assigned only once", out); break;
  case COMMUTES_NOT:
    fputs("  ; not known to commute: saved in ", out);
    temp_print(out, &proc->temps, verdict.saved_in);
    break;
  }
  fputc('\n', out);
}

static bool print_step(void *data, const struct proc *proc, const struct rewrite_step *step) {
  struct dump *d = data;
  FILE *out = d->printer->out;
  d->step = step;
  if (step->before.exp != NULL)
    charge_exp(d, step->before.exp);
  else
    charge_stm(d, step->before.stm);
  if (d->room < 0)
    return false;
  printer_line(d->printer, place_of(step->before), 1);
  fprintf(out, "%d. %s  ; %s\n", ++d->steps, rules[step->rule].name, rules[step->rule].meaning);
  d->naming = true;
  print_labelled(d, proc, "before", step->before);
  fputc('\n', out);
  VEC_EACH(verdict, step->verdicts)
    print_verdict(d, proc, verdict);
  d->naming = false;
  print_labelled(d, proc, "after", step->after);
  fputc('\n', out);
  return true;
}

void print_rewrites(struct printer *printer, const struct proc *proc, int *shown) {
  bool program_binds = MOST_IN_PROGRAM - *shown < MOST_IN_FUNCTION;
  int room = program_binds ? MOST_IN_PROGRAM - *shown : MOST_IN_FUNCTION;
  struct dump d = {.printer = printer, .room = room};
  printer_line(printer, proc->at, 0);
  fprintf(printer->out, "function %s\n", proc->symbol);
  const struct proc *result = rewrite_body(&d.arena, proc, print_step, &d);
  *shown += room - (d.room < 0 ? 0 : d.room);
  printer_line(printer, (struct position){0}, 1);
  if (d.room >= 0) {
    fputs("result\n", printer->out);
    VEC_EACH(stm, result->stms)
      print_stm(printer, result, stm, 2);
  } else if (program_binds) {
    fprintf(printer->out, "; stopped: a program's steps may show %d nodes; try --function=%s\n",
            MOST_IN_PROGRAM, proc->name);
  } else {
    fprintf(printer->out, "; stopped: a function's steps may show %d nodes; canon has the result\n",
            MOST_IN_FUNCTION);
  }
  arena_free(&d.arena);
}
