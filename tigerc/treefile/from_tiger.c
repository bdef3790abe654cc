/* from_tiger.c - spells out in plain Tree what our trees add to the book's.

   Objects lose their header, so an array or a string starts with its length.  A check is a CJUMP
   around a call of a PROC that reports the failure.  What is added has a name that starts with an
   underscore, which no name in Tiger does.  */
#include "treefile/from_tiger.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/abi.h"
#include "runtime/messages.h"

enum { HEADER = TIGER_FIELDS_OFFSET };

/* The first are those of enum check.  */
enum failure { FAILURE_SIZE = CHECK_BYTE + 1, FAILURE_COUNT };

static const struct {
  const char *name, *message;
} failures[FAILURE_COUNT] = {
    [CHECK_NIL] = {"_fail_nil", TIGER_MESSAGE_NIL},
    [CHECK_DIVISOR] = {"_fail_division", TIGER_MESSAGE_DIVISION},
    [CHECK_INDEX] = {"_fail_index", TIGER_MESSAGE_INDEX},
    [FAILURE_SIZE] = {"_fail_size", TIGER_MESSAGE_ARRAY_SIZE},
};

struct converter {
  struct arena *arena;
  struct tree_file *file;
  const struct proc *proc;
  struct span span;
  struct symbol_table texts; /* An id is an index into the file's STRINGS.  */
  int first_label, next_label, next_temp;
  bool fails[FAILURE_COUNT], makes_arrays;
};

/* Terms.  */

#define TERM(c, kind, ...)                                                                         \
  term_new((c)->arena, kind, (c)->span, COUNT_OF(((struct term *[]){__VA_ARGS__})),                \
           (struct term *[]){__VA_ARGS__})

PRINTF_LIKE(3, 4)
static struct term *named(struct converter *c, enum term_kind kind, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *name;
  if (vasprintf(&name, format, arguments) < 0)
    fatal_error("memory exhausted");
  va_end(arguments);
  struct term *term = term_new(c->arena, kind, c->span, 0, NULL);
  term->name = tree_file_symbol(c->file, name);
  free(name);
  return term;
}

static struct term *constant(struct converter *c, int64_t value) {
  struct term *term = term_new(c->arena, TERM_CONST, c->span, 0, NULL);
  term->constant = value;
  return term;
}

static struct term *with_variant(struct term *term, int variant) {
  term->variant = (unsigned char)variant;
  return term;
}

static struct term *plus(struct converter *c, struct term *base, int64_t offset) {
  return offset == 0 ? base
                     : with_variant(TERM(c, TERM_BINOP, base, constant(c, offset)), BINOP_PLUS);
}

static struct term *string(struct converter *c, const char *bytes, size_t length) {
  const struct symbol *text = symbol_intern(&c->texts, bytes, length);
  struct term *term = with_variant(named(c, TERM_LEAF, "_s%d", text->id), LEAF_STRING);
  if (text->id == c->file->strings.count)
    VEC_PUSH(c->arena, c->file->strings,
             (struct tree_string){term->name, c->span, text->text, text->length});
  return term;
}

static struct term *label(struct converter *c, int number) {
  return named(c, TERM_TARGET, "L%d", number);
}

static struct term *call(struct converter *c, const char *name, struct term *argument) {
  return TERM(c, TERM_CALL, named(c, TERM_CALLEE, "%s", name), argument);
}

static void add(struct converter *c, term_vec *list, struct term *term) {
  VEC_PUSH(c->arena, *list, term);
}

static struct term *sequence(struct converter *c, term_vec stms) {
  if (stms.count == 0)
    return TERM(c, TERM_EXP, constant(c, 0));
  return stms.count == 1 ? stms.at[0] : term_new(c->arena, TERM_SEQ, c->span, stms.count, stms.at);
}

/* Unless LEFT and RIGHT stand in RELOP, calls for FAILURE with ARGUMENTS, whose first is
   left empty for the callee.  */
static void add_test(struct converter *c, term_vec *stms, enum relop relop, struct term *left,
                     struct term *right, int failure, term_vec arguments) {
  struct term *good = label(c, c->next_label++), *bad = label(c, c->next_label++);
  c->fails[failure] = true;
  arguments.at[0] = named(c, TERM_CALLEE, "%s", failures[failure].name);
  add(c, stms, with_variant(TERM(c, TERM_CJUMP, left, right, good, bad), (int)relop));
  add(c, stms, TERM(c, TERM_LABEL, bad));
  add(c, stms,
      TERM(c, TERM_EXP, term_new(c->arena, TERM_CALL, c->span, arguments.count, arguments.at)));
  add(c, stms, TERM(c, TERM_LABEL, good));
}

/* Expressions.  */

static struct term *convert_exp(struct converter *c, const struct tree_exp *e);
static void convert_stm(struct converter *c, const struct tree_stm *stm, term_vec *stms);

static struct term *convert_temp(struct converter *c, int temp) {
  const char *name = c->proc->temps.at[temp].name;
  if (name == NULL)
    return named(c, TERM_TEMP, "t%d", temp);
  /* Lambda lifting's &x is no name here.  */
  return name[0] == '&' ? named(c, TERM_TEMP, "%s.at.%d", name + 1, temp)
                        : named(c, TERM_TEMP, "%s.%d", name, temp);
}

/* A function must not hide the runtime, nor be taken for the program.  */
static const char *name_of(struct converter *c, const struct proc *proc) {
  if (proc->parent == NULL)
    return "tigermain";
  bool is_taken =
      tree_routine_named(proc->symbol, false).row != NULL || strcmp(proc->symbol, "tigermain") == 0;
  return is_taken ? arena_printf(c->arena, "%s.1", proc->symbol) : proc->symbol;
}

/* A file has no variables of its own, so the display lives in the bytes of a string.  */
static struct term *convert_mem(struct converter *c, const struct tree_exp *e, term_vec operands) {
  const struct access *access = e->access;
  if (e->count == 0) {
    struct term *statics = with_variant(named(c, TERM_LEAF, "_statics"), LEAF_STRING);
    return TERM(c, TERM_MEM, plus(c, statics, TIGER_WORD + access->offset));
  }
  struct term *base = operands.at[0];
  if (e->count == 2) {
    struct term *scaled = TERM(c, TERM_BINOP, operands.at[1], constant(c, TIGER_WORD));
    base = with_variant(TERM(c, TERM_BINOP, base, with_variant(scaled, BINOP_MUL)), BINOP_PLUS);
  }
  return TERM(c, TERM_MEM,
              plus(c, base, access->offset - (access->kind == ACCESS_VARIABLE ? 0 : HEADER)));
}

static struct term *convert_call(struct converter *c, const struct callee *callee,
                                 term_vec arguments) {
  const char *name = callee->proc != NULL                ? name_of(c, callee->proc)
                     : callee_is(callee, LIBRARY_STREQ)  ? "stringEqual"
                     : callee_is(callee, LIBRARY_STRCMP) ? "stringCompare"
                                                         : callee->name;
  if (callee_is(callee, LIBRARY_NEW_INT_ARRAY) || callee_is(callee, LIBRARY_NEW_POINTER_ARRAY)) {
    name = "_new_array";
    c->makes_arrays = true;
    add(c, &arguments, constant(c, c->span.at.line));
    add(c, &arguments, constant(c, c->span.at.column));
  }
  term_vec kids = {0};
  add(c, &kids, named(c, TERM_CALLEE, "%s", name));
  VEC_EACH(argument, arguments)
    add(c, &kids, argument);
  return term_new(c->arena, TERM_CALL, c->span, kids.count, kids.at);
}

/* Even an empty record has a word, so that any allocator gives it an address of its own.  */
static struct term *convert_alloc(struct converter *c, term_vec fields) {
  struct term *record = named(c, TERM_TEMP, "t%d", c->next_temp++);
  struct term *bytes = constant(c, (int64_t)TIGER_WORD * (fields.count > 0 ? fields.count : 1));
  term_vec stms = {0};
  add(c, &stms, TERM(c, TERM_MOVE, record, call(c, "allocRecord", bytes)));
  VEC_EACH(field, fields)
    add(c, &stms,
        TERM(c, TERM_MOVE, TERM(c, TERM_MEM, plus(c, record, (int64_t)TIGER_WORD * field_index)),
             field));
  return TERM(c, TERM_ESEQ, sequence(c, stms), record);
}

static struct term *convert_root(struct converter *c, const struct tree_exp *e, term_vec operands,
                                 term_vec stms) {
  c->span.at = e->at;
  switch (e->kind) {
  case TREE_CONST: return constant(c, e->constant);
  case TREE_NAME: return string(c, e->literal->text, (size_t)e->literal->length);
  case TREE_TEMP: return convert_temp(c, e->temp);
  case TREE_FP: return named(c, TERM_TEMP, "%s", c->file->fp->text);
  case TREE_MEM: return convert_mem(c, e, operands);
  case TREE_CALL: return convert_call(c, e->callee, operands);
  case TREE_ALLOC: return convert_alloc(c, operands);
  case TREE_BINOP:
    return with_variant(TERM(c, TERM_BINOP, operands.at[0], operands.at[1]), (int)e->binop);
  case TREE_ESEQ:
    return stms.count == 0 ? operands.at[0] : TERM(c, TERM_ESEQ, sequence(c, stms), operands.at[0]);
  case TREE_SELECT:
  case TREE_CHAR:
  case TREE_NAMED: break;
  }
  internal_error("translation makes no expression of kind %d", (int)e->kind);
}

static term_vec convert_all(struct converter *c, int count, struct tree_exp *const *operands) {
  term_vec terms = {NEW_ARRAY(c->arena, struct term *, count), count, count};
  for (int i = 0; i < count; i++)
    terms.at[i] = convert_exp(c, operands[i]);
  return terms;
}

static struct term *convert_exp(struct converter *c, const struct tree_exp *e) {
  term_vec stms = {0};
  if (e->kind == TREE_ESEQ)
    convert_stm(c, e->stm, &stms);
  return convert_root(c, e, convert_all(c, e->count, e->operands), stms);
}

/* Statements.  */

/* Its operands have no effects, so they can be used twice.  */
static void convert_check(struct converter *c, enum check check, term_vec operands,
                          term_vec *stms) {
  bool has_limit = checks[check].has_limit;
  struct term *arguments[] = {NULL, constant(c, c->span.at.line), constant(c, c->span.at.column),
                              operands.at[0], has_limit ? operands.at[1] : constant(c, 0)};
  add_test(c, stms, has_limit ? RELOP_ULT : RELOP_NE, arguments[3], arguments[4], (int)check,
           (term_vec){arguments, .count = has_limit ? 5 : 3});
}

/* It is the last statement.  The program's result is its status, whatever options read the file. */
static void convert_return(struct converter *c, const struct tree_stm *stm, term_vec operands,
                           term_vec *stms) {
  if (stm->count == 0)
    return;
  if (c->proc->parent == NULL && !tree_is_const(stm->operands[0], 0))
    add(c, stms, TERM(c, TERM_EXP, call(c, "exit", operands.at[0])));
  else
    add(c, stms, TERM(c, TERM_MOVE, named(c, TERM_TEMP, "%s", c->file->rv->text), operands.at[0]));
}

static void convert_action(struct converter *c, const struct tree_stm *stm, term_vec operands,
                           term_vec *stms) {
  c->span.at = stm->at;
  switch (stm->kind) {
  case TREE_MOVE: add(c, stms, TERM(c, TERM_MOVE, operands.at[0], operands.at[1])); break;
  case TREE_EXP: add(c, stms, TERM(c, TERM_EXP, operands.at[0])); break;
  case TREE_LABEL: add(c, stms, TERM(c, TERM_LABEL, label(c, c->first_label + stm->label))); break;
  case TREE_JUMP:
    add(c, stms, TERM(c, TERM_JUMP, label(c, c->first_label + stm->labels[0])));
    break;
  case TREE_CHECK: convert_check(c, stm->check, operands, stms); break;
  case TREE_RETURN: convert_return(c, stm, operands, stms); break;
  case TREE_CJUMP:
    for (int way = IF_TRUE; way <= IF_FALSE; way++)
      add(c, &operands, label(c, c->first_label + stm->labels[way]));
    add(c, stms, term_new(c->arena, TERM_CJUMP, c->span, operands.count, operands.at));
    with_variant(VEC_LAST(*stms), (int)stm->relop);
    break;
  case TREE_SEQ:
  case TREE_UNREACHABLE: break;
  case TREE_SWITCH:
  case TREE_TAIL_CALL: internal_error("translation makes no statement of kind %d", (int)stm->kind);
  }
}

static void convert_stm(struct converter *c, const struct tree_stm *stm, term_vec *stms) {
  for (int i = 0; stm->kind == TREE_SEQ && i < stm->seq.count; i++)
    convert_stm(c, stm->seq.at[i], stms);
  convert_action(c, stm, convert_all(c, stm->count, stm->operands), stms);
}

/* Procedures.  */

static void convert_proc(struct converter *c, const struct proc *proc) {
  c->proc = proc;
  c->span.at = proc->at;
  c->first_label = c->next_label;
  c->next_label += proc->label_count;
  c->next_temp = proc->temps.count > FIRST_TEMP ? proc->temps.count : FIRST_TEMP;
  struct tree_proc plain = {.name = tree_file_symbol(c->file, name_of(c, proc)), .span = c->span};
  VEC_EACH(parameter, proc->parameters)
    add(c, &plain.places, convert_temp(c, parameter));
  convert_stm(c, proc->body, &plain.body);
  VEC_PUSH(c->arena, c->file->procs, plain);
}

static struct term *add_parameter(struct converter *c, struct tree_proc *proc, const char *name) {
  add(c, &proc->places, named(c, TERM_TEMP, "%s", name));
  return VEC_LAST(proc->places);
}

static void add_new_array(struct converter *c) {
  struct tree_proc proc = {.name = tree_file_symbol(c->file, "_new_array")};
  struct term *n = add_parameter(c, &proc, "n"), *initial = add_parameter(c, &proc, "initial");
  struct term *line = add_parameter(c, &proc, "line"), *column = add_parameter(c, &proc, "column");
  struct term *rv = named(c, TERM_TEMP, "%s", c->file->rv->text);
  add_test(c, &proc.body, RELOP_GE, n, constant(c, 0), FAILURE_SIZE,
           (term_vec){(struct term *[]){NULL, line, column, n}, .count = 4});
  struct term *words =
      TERM(c, TERM_CALL, named(c, TERM_CALLEE, "initArray"), plus(c, n, 1), initial);
  add(c, &proc.body, TERM(c, TERM_MOVE, rv, words));
  add(c, &proc.body, TERM(c, TERM_MOVE, TERM(c, TERM_MEM, rv), n));
  VEC_PUSH(c->arena, c->file->procs, proc);
}

static void add_complaint(struct converter *c, struct tree_proc *proc, struct term *text) {
  add(c, &proc->body, TERM(c, TERM_EXP, call(c, "print_err", text)));
}

/* For a program of several files: prints the name of the one that has a line, and gives that file's
   own number for the line.  */
static void add_name_file(struct converter *c) {
  struct tree_proc proc = {.name = tree_file_symbol(c->file, "_name_file")};
  struct term *line = add_parameter(c, &proc, "line"), *name = named(c, TERM_TEMP, "name");
  struct term *own = named(c, TERM_TEMP, "own");
  for (int i = 0; i < source_count(c->file->source); i++) {
    const struct source *file = source_file(c->file->source, i);
    struct term *within = label(c, c->next_label++), *next = label(c, c->next_label++);
    struct term *before = constant(c, file->lines_before);
    add(c, &proc.body, with_variant(TERM(c, TERM_CJUMP, line, before, within, next), RELOP_GT));
    add(c, &proc.body, TERM(c, TERM_LABEL, within));
    add(c, &proc.body, TERM(c, TERM_MOVE, name, string(c, file->name, strlen(file->name))));
    add(c, &proc.body, TERM(c, TERM_MOVE, own, plus(c, line, -file->lines_before)));
    add(c, &proc.body, TERM(c, TERM_LABEL, next));
  }
  add_complaint(c, &proc, name);
  add(c, &proc.body, TERM(c, TERM_MOVE, named(c, TERM_TEMP, "%s", c->file->rv->text), own));
  VEC_PUSH(c->arena, c->file->procs, proc);
}

/* It has a parameter for each number in the report, from the line on.  */
static void add_failure(struct converter *c, int failure) {
  static const char *const parameters[] = {"column", "value", "limit"};
  struct tree_proc proc = {.name = tree_file_symbol(c->file, failures[failure].name)};
  const struct source *source = c->file->source;
  struct term *line = add_parameter(c, &proc, "line");
  if (source->others.count > 0)
    add(c, &proc.body, TERM(c, TERM_MOVE, line, call(c, "_name_file", line)));
  else
    add_complaint(c, &proc, string(c, source->name, strlen(source->name)));
  const char *rest =
      arena_printf(c->arena, "%s%s\n", &TIGER_PREFIX_AT[strlen("%s")], failures[failure].message);
  int count = 0;
  for (const char *mark; (mark = strchr(rest, '%')) != NULL;
       rest = strchr(mark, 'd') + 1, count++) {
    add_complaint(c, &proc, string(c, rest, (size_t)(mark - rest)));
    struct term *number = count == 0 ? line : add_parameter(c, &proc, parameters[count - 1]);
    add_complaint(c, &proc, call(c, "itoa", number));
  }
  add_complaint(c, &proc, string(c, rest, strlen(rest)));
  add(c, &proc.body, TERM(c, TERM_EXP, call(c, "exit", constant(c, TIGER_FAILURE_STATUS))));
  VEC_PUSH(c->arena, c->file->procs, proc);
}

struct tree_file *tree_file_from_tiger(struct arena *arena, const struct source *source,
                                       const struct unit *unit) {
  struct converter c = {.arena = arena, .file = tree_file_new(arena, source), .texts.arena = arena};
  VEC_EACH(proc, unit->procs)
    convert_proc(&c, proc);
  c.span.at = unit_main(unit)->at;
  if (c.makes_arrays)
    add_new_array(&c);
  if (source->others.count > 0)
    add_name_file(&c);
  for (int failure = 0; failure < FAILURE_COUNT; failure++)
    if (c.fails[failure])
      add_failure(&c, failure);
  int bytes = TIGER_WORD * unit->static_count;
  if (bytes > 0)
    VEC_PUSH(arena, c.file->strings,
             (struct tree_string){tree_file_symbol(c.file, "_statics"), c.span,
                                  arena_alloc(arena, (size_t)bytes), bytes});
  return c.file;
}
