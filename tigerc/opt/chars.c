/* chars.c - a place that only holds strings of at most one byte holds their codes: the byte, or -1
   for the empty string, as `ord' gives.  widths.c finds the places.

   This changes parameters, results and layouts, so it rewrites the basic blocks of the whole
   program at once.  Each write to such a place gets an `ord', and each read a CHAR:

     c := getchar()        c := ord(getchar())
     if c < "a" ...        if CHAR(c) < "a" ...

   library.c then cancels the two wherever they meet.  A temporary that is assigned only once needs
   nothing, since SSA form shows its users where it came from.  */
#include "opt/passes.h"

#include "opt/widths.h"
#include "runtime/abi.h"

struct coder {
  struct unit *unit;
  struct widths *widths;
  struct tree_builder b;
  stm_vec *out;
};

static void emit(struct coder *c, struct tree_stm *stm) {
  VEC_PUSH(c->b.arena, *c->out, stm);
}

/* Only an EXP or a MOVE to a temporary may hold a call.  */
static struct tree_exp *set_aside(struct coder *c, struct tree_exp *e) {
  if (e->kind != TREE_CALL)
    return e;
  struct tree_exp *temp = tree_temp(&c->b, tree_new_temp(&c->b, e->value));
  emit(c, tree_move(&c->b, temp, e));
  return temp;
}

static struct tree_exp *code_of(struct coder *c, struct tree_exp *string) {
  if (string->kind == TREE_CHAR)
    return string->operands[0];
  if (string->kind == TREE_CONST) /* The nil that ends a scope.  */
    return tree_const(&c->b, 0);
  string = set_aside(c, string);
  return set_aside(c, tree_call(&c->b, &c->unit->routines[LIBRARY_ORD], 1, &string));
}

static struct tree_exp *string_of(struct coder *c, struct tree_exp *code, enum width width) {
  code = set_aside(c, code);
  struct tree_exp *string = tree_exp(&c->b, TREE_CHAR, VALUE_POINTER, 1, &code);
  string->may_be_empty = width == WIDTH_SHORT;
  return string;
}

static struct tree_exp *as_kind(struct coder *c, struct tree_exp *e, enum value_kind kind) {
  return e->value == kind ? e : code_of(c, e);
}

/* WIDTH_ANY unless E is a place that now holds codes.  */
static enum width width_of(const struct coder *c, const struct tree_exp *e) {
  if (e->value != VALUE_POINTER)
    return WIDTH_ANY;
  if (e->kind == TREE_TEMP && c->b.proc->temps.at[e->temp].kind == VALUE_INT)
    return width_of_temp(c->widths, c->b.proc, e->temp);
  if (e->kind == TREE_MEM && e->access->holds_codes)
    return width_of_access(c->widths, e->access);
  if (e->kind == TREE_CALL && e->callee->result == VALUE_INT)
    return width_of_result(c->widths, e->callee->proc);
  return WIDTH_ANY;
}

static enum value_kind kind_of_operand(const struct tree_exp *e, int i) {
  const struct proc *callee = e->kind == TREE_CALL ? e->callee->proc : NULL;
  if (callee != NULL)
    return callee->temps.at[callee->parameters.at[i]].kind;
  return e->kind == TREE_ALLOC ? e->layout->members[i]->value : e->operands[i]->value;
}

static struct tree_exp *recode_exp(struct coder *c, struct tree_exp *e);

/* E itself if nothing in it changes.  A place that holds codes gives its code.  */
static struct tree_exp *recode_parts(struct coder *c, struct tree_exp *e) {
  struct tree_exp *result = e;
  if (is_narrow(width_of(c, e))) {
    result = tree_copy(&c->b, e);
    result->value = VALUE_INT;
  }
  for (int i = 0; i < e->count; i++) {
    struct tree_exp *operand = as_kind(c, recode_exp(c, e->operands[i]), kind_of_operand(e, i));
    if (operand == e->operands[i])
      continue;
    result = result == e ? tree_copy(&c->b, e) : result;
    result->operands[i] = operand;
  }
  return result;
}

static struct tree_exp *recode_exp(struct coder *c, struct tree_exp *e) {
  struct tree_exp *result = recode_parts(c, e);
  return result->value == e->value ? result : string_of(c, result, width_of(c, e));
}

static bool makes_array_of_codes(const struct coder *c, const struct tree_stm *move) {
  const struct tree_exp *from = move->operands[1];
  return from->kind == TREE_CALL && callee_is(from->callee, LIBRARY_NEW_POINTER_ARRAY) &&
         is_narrow(width_of_elements(c->widths, c->b.proc, move->operands[0]->temp));
}

static void recode_move(struct coder *c, struct tree_stm *move) {
  struct tree_exp *from = recode_exp(c, move->operands[1]);
  if (makes_array_of_codes(c, move)) {
    from = tree_copy(&c->b, from);
    from->callee = &c->unit->routines[LIBRARY_NEW_INT_ARRAY];
    from->operands[1] = code_of(c, from->operands[1]);
  }
  move->operands[0] = recode_parts(c, move->operands[0]);
  move->operands[1] = as_kind(c, from, move->operands[0]->value);
  move->barrier &= move->operands[0]->value == VALUE_POINTER;
}

static void recode_stm(struct coder *c, struct tree_stm *stm) {
  c->b.at = stm->at;
  if (stm->kind == TREE_MOVE)
    recode_move(c, stm);
  else
    for (int i = 0; i < stm->count; i++)
      stm->operands[i] = recode_exp(c, stm->operands[i]);
  if (stm->kind == TREE_RETURN && stm->count > 0)
    stm->operands[0] = as_kind(c, stm->operands[0], c->b.proc->callee->result);
  emit(c, stm);
}

static void recode_proc(struct coder *c, struct proc *proc) {
  c->b.proc = proc;
  VEC_EACH(block, proc->blocks) {
    stm_vec stms = block->stms;
    block->stms = (stm_vec){0};
    c->out = &block->stms;
    VEC_EACH(stm, stms)
      recode_stm(c, arena_copy(c->b.arena, stm, sizeof *stm));
  }
}

/* These two say whether they changed anything.  */

/* A static moves to a new word, since the collector scans those at the start.  */
static bool retype_access(struct coder *c, struct access *access) {
  if (!is_narrow(width_of_access(c->widths, access)))
    return false;
  access->value = VALUE_INT;
  access->holds_codes = true;
  if (access->kind == ACCESS_VARIABLE) {
    access->offset = TIGER_WORD * c->unit->static_count++;
    access->diverted = true;
  }
  return true;
}

static bool retype_proc(struct coder *c, struct proc *proc) {
  bool any = is_narrow(width_of_result(c->widths, proc));
  if (any)
    proc->callee->result = VALUE_INT;
  VEC_EACH(temp, proc->parameters)
    if (is_narrow(width_of_temp(c->widths, proc, temp))) {
      proc->temps.at[temp].kind = VALUE_INT;
      any = true;
    }
  for (int temp = FIRST_TEMP; temp < proc->temps.count; temp++)
    if (is_narrow(width_of_temp(c->widths, proc, temp)) &&
        !is_assigned_once(c->widths, proc, temp)) {
      proc->temps.at[temp].kind = VALUE_INT;
      any = true;
    }
  return any;
}

void encode_characters(struct unit *unit) {
  struct arena scratch = {0};
  struct coder c = {unit, find_widths(&scratch, unit), {.arena = unit->arena}, NULL};
  bool any = false;
  VEC_EACH(access, unit->accesses)
    any |= retype_access(&c, access);
  VEC_EACH(proc, unit->procs)
    any |= retype_proc(&c, proc);
  if (any)
    VEC_EACH(proc, unit->procs)
      recode_proc(&c, proc);
  arena_free(&scratch);
}
