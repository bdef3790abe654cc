/* lower.c - from terms to trees.  */
#include "treefile/lower.h"

struct lowerer {
  struct tree_builder b;
  const struct tree_file *file;
  const struct tree_proc *source;
  const struct access *anything;
  const struct callee **callees; /* By index.  */
};

static struct tree_stm *lower_stm(struct lowerer *l, const struct term *term);
static struct tree_exp *lower_exp(struct lowerer *l, const struct term *term);

/* The builder, for a node that stands where TERM does.  Its kids must be made first.  */
static struct tree_builder *at(struct lowerer *l, const struct term *term) {
  l->b.at = term->span.at;
  return &l->b;
}

static struct tree_exp *lower_leaf(struct lowerer *l, const struct term *term) {
  struct tree_exp *e = tree_exp(at(l, term), TREE_NAMED, VALUE_INT, 0, NULL);
  e->leaf = &l->file->leaves.at[term->index].named;
  return e;
}

static struct tree_exp *lower_call(struct lowerer *l, const struct term *term) {
  struct tree_exp **arguments = NEW_ARRAY(l->b.arena, struct tree_exp *, term->count - 1);
  for (int i = 1; i < term->count; i++)
    arguments[i - 1] = lower_exp(l, term->kids[i]);
  return tree_call(at(l, term), l->callees[term->kids[0]->index], term->count - 1, arguments);
}

static struct tree_exp *lower_exp(struct lowerer *l, const struct term *term) {
  switch (term->kind) {
  case TERM_CONST: return tree_const(at(l, term), term->constant);
  case TERM_LEAF: return lower_leaf(l, term);
  case TERM_CALL: return lower_call(l, term);
  case TERM_TEMP:
    if (term->index == FP_INDEX && !l->source->assigns_fp)
      return tree_fp(at(l, term));
    return tree_temp(at(l, term), FIRST_TEMP + term->index);
  case TERM_MEM: {
    struct tree_exp *address = lower_exp(l, term->kids[0]);
    return tree_mem(at(l, term), l->anything, address, NULL);
  }
  case TERM_BINOP: {
    struct tree_exp *left = lower_exp(l, term->kids[0]), *right = lower_exp(l, term->kids[1]);
    return tree_binop(at(l, term), term->variant, left, right);
  }
  case TERM_ESEQ: {
    struct tree_stm *stm = lower_stm(l, term->kids[0]);
    return tree_eseq(&l->b, stm, lower_exp(l, term->kids[1]));
  }
  case TERM_SEQ:
  case TERM_LABEL:
  case TERM_JUMP:
  case TERM_CJUMP:
  case TERM_MOVE:
  case TERM_EXP:
  case TERM_TARGET:
  case TERM_CALLEE: break;
  }
  internal_error("lower_exp: term kind %d is no expression", (int)term->kind);
}

/* What may fail, or is there to be tiled, must outlast canon.  */
static struct tree_stm *drop(struct lowerer *l, const struct term *term, struct tree_exp *value) {
  struct tree_stm *stm = tree_stm(at(l, term), TREE_EXP, value, NULL);
  while (value->kind == TREE_ESEQ)
    value = value->operands[0];
  stm->kept = value->count > 0 || (value->kind == TREE_NAMED && value->leaf->role != LEAF_STRING);
  return stm;
}

static struct tree_stm *lower_stm(struct lowerer *l, const struct term *term) {
  struct term *const *kids = term->kids;
  switch (term->kind) {
  case TERM_LABEL: return tree_label(at(l, term), kids[0]->index);
  case TERM_JUMP: return tree_jump(at(l, term), kids[0]->index);
  case TERM_EXP: return drop(l, term, lower_exp(l, kids[0]));
  case TERM_LEAF: return drop(l, term, lower_leaf(l, term));
  case TERM_SEQ: {
    struct tree_stm **parts = NEW_ARRAY(l->b.arena, struct tree_stm *, term->count);
    for (int i = 0; i < term->count; i++)
      parts[i] = lower_stm(l, kids[i]);
    return tree_seq(at(l, term), term->count, parts);
  }
  case TERM_MOVE: {
    struct tree_exp *to = lower_exp(l, kids[0]), *from = lower_exp(l, kids[1]);
    return tree_move(at(l, term), to, from);
  }
  case TERM_CJUMP: {
    struct tree_exp *left = lower_exp(l, kids[0]), *right = lower_exp(l, kids[1]);
    return tree_cjump(at(l, term), term->variant, left, right, kids[2]->index, kids[3]->index);
  }
  case TERM_BINOP:
  case TERM_MEM:
  case TERM_ESEQ:
  case TERM_CALL:
  case TERM_CONST:
  case TERM_TEMP:
  case TERM_TARGET:
  case TERM_CALLEE: break;
  }
  internal_error("lower_stm: term kind %d is no statement", (int)term->kind);
}

static bool reads_temp(const struct tree_exp *e) {
  for (int i = 0; i < e->count; i++)
    if (reads_temp(e->operands[i]))
      return true;
  return e->kind == TREE_TEMP;
}

/* A temporary is itself the parameter, unless an earlier place could tell that it is set early.  */
static void receive(struct lowerer *l, stm_vec *stms) {
  struct tree_builder *b = &l->b;
  bool order_shows = l->source->assigns_fp;
  if (l->source->assigns_fp) {
    struct tree_exp *fp = tree_temp(b, FP_TEMP);
    VEC_PUSH(b->arena, *stms, tree_move(b, fp, tree_fp(b)));
  }
  VEC_EACH(term, l->source->places) {
    struct tree_exp *place = lower_exp(l, term);
    bool is_direct = place->kind == TREE_TEMP && !order_shows;
    int parameter = is_direct ? place->temp : tree_new_temp(b, VALUE_INT);
    VEC_PUSH(b->arena, b->proc->parameters, parameter);
    if (!is_direct)
      VEC_PUSH(b->arena, *stms, tree_move(b, place, tree_temp(b, parameter)));
    order_shows |= !is_direct && reads_temp(place);
  }
}

static void lower_proc(struct lowerer *l, struct proc *proc) {
  const struct tree_proc *source = l->source = &l->file->procs.at[proc->id];
  struct tree_builder *b = &l->b;
  b->proc = proc;
  b->at = proc->at;
  VEC_EACH(name, source->temps) {
    temp_new(b->arena, &proc->temps, VALUE_INT, name);
    VEC_LAST(proc->temps).unique = true;
  }
  if (l->file->first_free_temp > proc->temps.count)
    proc->temps.shift = l->file->first_free_temp - proc->temps.count;
  proc->fp_name = l->file->fp->text;
  proc->label_names = source->labels;
  proc->label_count = source->labels.count;
  proc->label_shift = l->file->first_free_label - proc->label_count;

  stm_vec stms = {0};
  receive(l, &stms);
  VEC_EACH(stm, source->body)
    VEC_PUSH(b->arena, stms, lower_stm(l, stm));
  b->at = (struct position){0};
  VEC_PUSH(b->arena, stms, tree_stm(b, TREE_RETURN, tree_temp(b, RV_TEMP), NULL));
  b->at = proc->at;
  proc->body = tree_seq(b, stms.count, stms.at);
}

static struct callee *add_callee(struct unit *unit, const struct tree_callee *source,
                                 bool is_proc) {
  if (is_proc) {
    struct proc proc = {.name = source->name, .symbol = source->name, .at = source->span.at};
    return unit_add_proc(unit, proc, VALUE_INT)->callee;
  }
  struct callee callee = {.id = unit_callee_count(unit), .name = source->name};
  unit->foreign_count++;
  return arena_copy(unit->arena, &callee, sizeof callee);
}

struct unit *tree_file_lower(struct arena *arena, const struct tree_file *file) {
  struct unit *unit = unit_new(arena, file->source, 0);
  struct lowerer l = {.b.arena = arena,
                      .file = file,
                      .anything = unit_add_access(
                          unit, (struct access){.kind = ACCESS_ANYTHING, .name = "anything"}),
                      .callees = NEW_ARRAY(arena, const struct callee *, file->callees.count)};
  VEC_EACH(source, file->callees) {
    struct callee *callee = add_callee(unit, &source, source_index < file->procs.count);
    callee_prove(arena, callee)->collects = false;
    l.callees[source_index] = callee;
  }
  VEC_EACH(proc, unit->procs)
    lower_proc(&l, proc);
  return unit;
}
