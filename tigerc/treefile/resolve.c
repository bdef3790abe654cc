/* resolve.c - what the names of a tree file stand for, and whether it has all that a run needs.  */
#include "treefile/read.h"

#include <string.h>

enum { LEAF_ROLES = LEAF_STATEMENT + 1 };

/* All that one name means.  Each index is one too large, so that 0 is none.  */
struct meanings {
  int string, callee, leaves[LEAF_ROLES];
  const struct tree_proc *owner; /* The rest hold only within this.  */
  int temp;
  const struct term *label;
};

struct resolver {
  struct diagnostics *diag;
  struct tree_file *file;
  struct arena scratch;
  struct meanings *meanings; /* By symbol.  */
  struct tree_proc *proc;
  term_vec targets; /* Of its jumps.  */
};

static struct meanings *meanings_of(const struct resolver *r, const struct symbol *name) {
  struct meanings *m = &r->meanings[name->id];
  if (m->owner != r->proc) {
    m->owner = r->proc;
    m->temp = 0;
    m->label = NULL;
  }
  return m;
}

static void report_twice(struct resolver *r, const char *what, const struct symbol *name,
                         struct span again, struct span first) {
  diag_error(r->diag, FAULT_NAME, again, "the %s '%s' is defined twice", what, name->text);
  diag_note(r->diag, first, "it is first defined here");
}

static const char *without_prefix(const struct tree_file *file, const char *name) {
  const struct symbol *prefix = file->prefix;
  bool has_prefix = prefix != NULL && strncmp(name, prefix->text, (size_t)prefix->length) == 0;
  return has_prefix ? name + prefix->length : name;
}

/* Terms.  */

static int temp_index(struct resolver *r, const struct symbol *name) {
  struct meanings *m = meanings_of(r, name);
  if (m->temp == 0) {
    VEC_PUSH(r->file->arena, r->proc->temps, name->text);
    m->temp = r->proc->temps.count;
  }
  return m->temp - 1;
}

static void resolve_leaf(struct resolver *r, struct term *term) {
  struct tree_file *file = r->file;
  struct meanings *m = meanings_of(r, term->name);
  if (m->leaves[term->variant] == 0) {
    struct tree_leaf leaf = {
        {term->variant, term->name->text, file->leaves.count}, NULL, term->span};
    if (term->variant == LEAF_STRING && m->string != 0)
      leaf.string = &file->strings.at[m->string - 1];
    VEC_PUSH(file->arena, file->leaves, leaf);
    m->leaves[term->variant] = file->leaves.count;
  }
  term->index = m->leaves[term->variant] - 1;
}

static void resolve_callee(struct resolver *r, struct term *term) {
  struct tree_file *file = r->file;
  struct meanings *m = meanings_of(r, term->name);
  if (m->callee == 0) {
    const char *name = term->name->text;
    struct tree_routine routine = tree_routine_named(name, file->linked);
    if (routine.row == NULL)
      routine = tree_routine_named(without_prefix(file, name), file->linked);
    VEC_PUSH(file->arena, file->callees, (struct tree_callee){name, routine, term->span});
    m->callee = file->callees.count;
  }
  term->index = m->callee - 1;
}

static void count_arguments(struct resolver *r, const struct term *call) {
  const struct tree_file *file = r->file;
  int index = call->kids[0]->index, given = call->count - 1;
  const struct tree_callee *callee = &file->callees.at[index];
  bool is_proc = index < file->procs.count;
  if (!is_proc && callee->routine.row == NULL)
    return;
  int wanted = is_proc ? file->procs.at[index].places.count
                       : tree_routine_parameters(callee->routine) + callee->routine.takes_link;
  if (given == wanted)
    return;
  bool may_be_link = !is_proc && !file->linked && given == wanted + 1 &&
                     tree_routine_named(without_prefix(file, callee->name), true).takes_link;
  diag_error(r->diag, FAULT_TYPE, call->span, "'%s' takes %d argument%s%s, but is given %d%s",
             callee->name, wanted, wanted == 1 ? "" : "s",
             callee->routine.takes_link ? " with its static link" : "", given,
             may_be_link ? "; if the first is a static link, start the file with LINKED" : "");
  if (is_proc)
    diag_note(r->diag, callee->span, "'%s' is defined here", callee->name);
}

static void define_label(struct resolver *r, struct term *target) {
  struct meanings *m = meanings_of(r, target->name);
  if (m->label != NULL) {
    report_twice(r, "label", target->name, target->span, m->label->span);
    return;
  }
  m->label = target;
  target->index = r->proc->labels.count;
  VEC_PUSH(r->file->arena, r->proc->labels, target->name->text);
}

static bool is_fp(const struct term *term) {
  return term->kind == TERM_TEMP && term->index == FP_INDEX;
}

static void widen_frame(struct resolver *r, const struct term *binop) {
  bool adds = binop->variant == BINOP_PLUS, turned = adds && is_fp(binop->kids[1]);
  const struct term *base = binop->kids[turned], *offset = binop->kids[!turned];
  if ((adds || binop->variant == BINOP_MINUS) && is_fp(base) && offset->kind == TERM_CONST)
    extent_include(&r->proc->frame, r->file->word, offset->constant, !adds);
}

static void note_place(struct resolver *r, const struct term *place) {
  while (place->kind == TERM_ESEQ)
    place = place->kids[1];
  r->proc->assigns_fp |= is_fp(place);
}

static void resolve(struct resolver *r, struct term *term) {
  for (int i = 0; i < term->count && term->kind != TERM_LABEL; i++)
    resolve(r, term->kids[i]);
  switch (term->kind) {
  case TERM_LABEL: define_label(r, term->kids[0]); break;
  case TERM_TARGET: VEC_PUSH(&r->scratch, r->targets, term); break;
  case TERM_LEAF: resolve_leaf(r, term); break;
  case TERM_CALLEE: resolve_callee(r, term); break;
  case TERM_CALL: count_arguments(r, term); break;
  case TERM_BINOP: widen_frame(r, term); break;
  case TERM_MOVE: note_place(r, term->kids[0]); break;
  case TERM_TEMP:
    term->index = temp_index(r, term->name);
    r->proc->uses_fp |= is_fp(term);
    break;
  case TERM_SEQ:
  case TERM_JUMP:
  case TERM_CJUMP:
  case TERM_EXP:
  case TERM_MEM:
  case TERM_ESEQ:
  case TERM_CONST: break;
  }
}

static void resolve_proc(struct resolver *r, struct tree_proc *proc) {
  r->proc = proc;
  r->targets.count = 0;
  temp_index(r, r->file->rv);
  temp_index(r, r->file->fp);
  VEC_EACH(place, proc->places) {
    resolve(r, place);
    note_place(r, place);
  }
  VEC_EACH(stm, proc->body)
    resolve(r, stm);
  VEC_EACH(target, r->targets) {
    struct meanings *m = meanings_of(r, target->name);
    if (m->label == NULL) {
      diag_error(r->diag, FAULT_NAME, target->span, "'%s' has no label '%s'", proc->name->text,
                 target->name->text);
      m->label = target;
    }
    target->index = m->label->index;
  }
}

/* The file.  */

static void define_fragments(struct resolver *r) {
  struct tree_file *file = r->file;
  VEC_EACH(string, file->strings) {
    int *known = &meanings_of(r, string.name)->string;
    if (*known != 0)
      report_twice(r, "string", string.name, string.span, file->strings.at[*known - 1].span);
    else
      *known = string_index + 1;
  }
  VEC_EACH(proc, file->procs) {
    int *known = &meanings_of(r, proc.name)->callee;
    if (*known != 0)
      report_twice(r, "procedure", proc.name, proc.span, file->procs.at[*known - 1].span);
    else
      *known = proc_index + 1;
    VEC_PUSH(file->arena, file->callees, (struct tree_callee){proc.name->text, {0}, proc.span});
  }
}

static int find_main(const struct tree_file *file, const char *name) {
  int found = NO_MAIN;
  VEC_EACH(proc, file->procs) {
    if (strcmp(proc.name->text, name) == 0)
      return proc_index;
    if (strcmp(without_prefix(file, proc.name->text), name) == 0)
      found = proc_index;
  }
  return found;
}

void tree_file_resolve(struct diagnostics *diag, struct tree_file *file) {
  struct resolver r = {.diag = diag, .file = file};
  r.meanings = NEW_ARRAY(&r.scratch, struct meanings, file->symbols.count);
  define_fragments(&r);
  for (int i = 0; i < file->procs.count; i++)
    resolve_proc(&r, &file->procs.at[i]);
  file->main = find_main(file, "tigermain");
  if (file->main == NO_MAIN)
    file->main = find_main(file, "main");
  file->first_free_temp = tree_file_free_number(file, 't');
  file->first_free_label = tree_file_free_number(file, 'L');
  arena_free(&r.scratch);
}

void tree_file_require_runnable(struct diagnostics *diag, const struct tree_file *file) {
  static const char *const roles[] = {
      [LEAF_CONSTANT] = "constant", [LEAF_VALUE] = "expression", [LEAF_STATEMENT] = "statement"};
  VEC_EACH(leaf, file->leaves) {
    if (leaf.named.role != LEAF_STRING)
      diag_error(diag, FAULT_NAME, leaf.span,
                 "nothing is known of the %s '%s', so the file cannot be run",
                 roles[leaf.named.role], leaf.named.name);
    else if (leaf.string == NULL)
      diag_error(diag, FAULT_NAME, leaf.span, "there is no STRING '%s'", leaf.named.name);
  }
  VEC_EACH(callee, file->callees)
    if (callee_index >= file->procs.count && callee.routine.row == NULL)
      diag_error(diag, FAULT_NAME, callee.span, "'%s' is neither a PROC nor in the runtime",
                 callee.name);
  if (file->main == NO_MAIN)
    diag_error(diag, FAULT_NAME, VEC_LAST(file->procs).span,
               "there is no PROC called 'tigermain' or 'main' to run");
}
