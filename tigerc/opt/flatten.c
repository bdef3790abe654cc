/* flatten.c - replaces each record of a flat web (shapes.h) with its words.

     v = LOAD<body.velocity>(b)            x = LOAD<body.velocity.x>(b)
                                           y = LOAD<body.velocity.y>(b)
     CHECK<nil>(v)
     x = LOAD<vector.x>(v)
     w = ALLOC<vector>(x, 0)
     STORE<body.position>(b, w)            STORE<body.position.x>(b, x)
                                           STORE<body.position.y>(b, 0)

   All the words are read where the pointer was, so a later store changes none of them.  */
#include "opt/passes.h"

#include "opt/shapes.h"

struct flattening {
  struct cursor c;
  struct arena arena;
  const struct shapes *shapes;
  struct proc_webs *own;
  value_vec *words;   /* By value id.  */
  value_vec phis;     /* Those that have become several.  */
  int_vec parameters; /* By its old number, the new one of each.  */
};

static const struct shape *shape_of_value(const struct flattening *f, const struct value *value) {
  return shape_of(f->own->values[value->id]);
}

static const struct shape *shape_in(const struct flattening *f, const struct access *access) {
  return shape_of(&f->shapes->webs.of_access[access->id]);
}

static const struct shape *shape_of_elements(const struct flattening *f,
                                             const struct value *array) {
  struct web *web = f->own->values[array->id];
  return web == NULL ? NULL : shape_of(whole_web(web)->element);
}

/* Word I of VALUE, which has SHAPE, or else is its own only word.  */
static struct value *word_of(const struct flattening *f, struct value *value,
                             const struct shape *shape, int i) {
  if (shape == NULL)
    return value;
  if (value->op == SSA_CONST && shape->words[i].has_length)
    return ssa_name(f->c.ssa, symbol_intern(&f->c.ssa->optimiser->unit->tables, "", 0));
  if (value->op == SSA_CONST)
    return ssa_zero(f->c.ssa, shape->words[i].kind);
  return f->words[value->id].at[i];
}

static void add_words(struct flattening *f, value_vec *to, struct value *value,
                      const struct shape *shape) {
  for (int i = 0; i < width_of(shape); i++)
    VEC_PUSH(&f->c.ssa->arena, *to, word_of(f, value, shape, i));
}

/* Gives RECORD its next word.  */
static void give(struct flattening *f, const struct value *record, struct value *word) {
  VEC_PUSH(&f->arena, f->words[record->id], word);
}

/* Memory.  */

/* An instruction like ORIGINAL for word I of its place.  STORED is null for a load.  */
static struct value *access_word(struct flattening *f, const struct value *original, int i,
                                 struct value *stored) {
  const struct access *access = original->access;
  struct value *word =
      ssa_new_value(&f->c, original->op, VALUE_INT, original->args.count, original->args.at);
  word->access = f->shapes->places[access->id].words[i];
  if (access->kind == ACCESS_ELEMENT) {
    int width = shape_in(f, access)->width;
    struct value *first = ssa_with_const(&f->c, BINOP_MUL, original->args.at[1], width);
    word->args.at[1] = ssa_with_const(&f->c, BINOP_PLUS, first, i);
  }
  if (stored != NULL)
    VEC_LAST(word->args) = stored;
  ssa_append(&f->c, word);
  return word;
}

static void select_field(struct flattening *f, struct value *load, const struct shape *record) {
  const struct shape *field = shape_in(f, load->access);
  struct value **words = f->words[load->args.at[0]->id].at;
  words += record->starts[f->shapes->places[load->access->id].field];
  if (field == NULL)
    ssa_replace(load, words[0]);
  for (int i = 0; field != NULL && i < field->width; i++)
    give(f, load, words[i]);
}

/* This and the like say whether the instruction itself stays.  */
static bool flatten_load(struct flattening *f, struct value *load) {
  const struct access *access = load->access;
  if (access->kind == ACCESS_FIELD && shape_of_value(f, load->args.at[0]) != NULL) {
    select_field(f, load, shape_of_value(f, load->args.at[0]));
    return false;
  }
  if (access->kind == ACCESS_LENGTH && shape_of_elements(f, load->args.at[0]) != NULL) {
    struct value *words = ssa_load(&f->c, access, load->args.at[0], NULL);
    int width = shape_of_elements(f, load->args.at[0])->width;
    ssa_replace(load, ssa_with_const(&f->c, BINOP_DIV, words, width));
    return false;
  }
  const struct shape *shape = shape_in(f, access);
  for (int i = 0; shape != NULL && i < shape->width; i++)
    give(f, load, access_word(f, load, i, NULL));
  return shape == NULL;
}

static bool flatten_store(struct flattening *f, const struct value *store) {
  const struct shape *shape = shape_in(f, store->access);
  for (int i = 0; shape != NULL && i < shape->width; i++)
    access_word(f, store, i, word_of(f, VEC_LAST(store->args), shape, i));
  return shape == NULL;
}

static bool flatten_alloc(struct flattening *f, struct value *alloc) {
  const struct layout *declared = &f->shapes->declared[alloc->layout->id];
  const struct shape *shape = shape_of_value(f, alloc);
  value_vec words = {0};
  for (int i = 0; i < declared->count; i++)
    add_words(f, &words, alloc->args.at[i], shape_in(f, declared->members[i]));
  if (shape != NULL && shape->may_be_nil)
    VEC_PUSH(&f->c.ssa->arena, words, ssa_const(f->c.ssa, 1));
  alloc->args = f->words[alloc->id] = words;
  return shape == NULL;
}

/* Arrays.  */

/* Repeats WORDS all along the new ARRAY, in a loop after which the cursor is left.  */
static void fill_array(struct flattening *f, struct value *array, const struct access **accesses,
                       value_vec words) {
  struct ssa *ssa = f->c.ssa;
  struct cursor test = {ssa, ssa_new_block(ssa), f->c.at};
  struct cursor body = {ssa, ssa_new_block(ssa), f->c.at};
  struct ssa_block *rest = ssa_new_block(ssa);
  ssa_move_end(ssa, f->c.block, rest);
  ssa_jump(&f->c, test.block);
  struct value *first =
      ssa_add(&test, SSA_PHI, VALUE_INT, 1, (struct value *[]){ssa_const(ssa, 0)});
  ssa_branch(&test, RELOP_LT, first, array->args.at[0], body.block, rest);
  for (int i = 0; i < words.count; i++) {
    struct value *args[] = {array, ssa_with_const(&body, BINOP_PLUS, first, i), words.at[i]};
    ssa_add(&body, SSA_STORE, VALUE_INT, COUNT_OF(args), args)->access = accesses[i];
  }
  VEC_PUSH(&ssa->arena, first->args, ssa_with_const(&body, BINOP_PLUS, first, words.count));
  ssa_jump(&body, test.block);
  f->c.block = rest;
}

static bool are_all_equal(value_vec words) {
  VEC_EACH(word, words)
    if (word != words.at[0])
      return false;
  return true;
}

/* A length that is negative, or too great to multiply, fails as it is.  */
static bool flatten_array(struct flattening *f, struct value *call) {
  const struct shape *shape = shape_of_elements(f, call);
  if (shape == NULL)
    return true;
  struct value *length = call->args.at[0];
  struct value *product = ssa_with_const(&f->c, BINOP_MUL, length, shape->width);
  struct value *limit = ssa_const(f->c.ssa, INT64_MAX / shape->width);
  value_vec words = {0};
  add_words(f, &words, call->args.at[1], shape);
  call->callee = &f->c.ssa->optimiser->unit->routines[LIBRARY_NEW_INT_ARRAY];
  call->args.at[0] = ssa_select(&f->c, RELOP_ULT, length, limit, product, length);
  call->args.at[1] = words.at[0];
  ssa_append(&f->c, call);
  const struct access *elements = whole_web(f->own->values[call->id])->subscripted;
  if (elements != NULL && !are_all_equal(words))
    fill_array(f, call, f->shapes->places[elements->id].words, words);
  return false;
}

/* Calls.  */

static void flatten_arguments(struct flattening *f, struct value *call) {
  struct web *parameters = f->shapes->webs.of_proc[call->callee->proc->id].parameters;
  value_vec args = {0};
  for (int i = 0; i < call->args.count; i++)
    add_words(f, &args, call->args.at[i], shape_of(&parameters[i]));
  call->args = args;
}

static bool flatten_call(struct flattening *f, struct value *call) {
  if (call->callee->proc == NULL)
    return !is_routine_call(call, LIBRARY_NEW_POINTER_ARRAY) || flatten_array(f, call);
  const struct shape *shape = shape_of_value(f, call);
  flatten_arguments(f, call);
  call->kind = call->callee->result;
  ssa_append(&f->c, call);
  for (int i = 0; shape != NULL && i < shape->width; i++)
    give(f, call, i == shape->returned ? call : ssa_load(&f->c, f->shapes->results[i], NULL, NULL));
  return false;
}

static bool flatten_parameter(struct flattening *f, struct value *parameter) {
  const struct shape *shape = shape_of_value(f, parameter);
  parameter->parameter = f->parameters.at[parameter->parameter];
  for (int i = 0; shape != NULL && i < shape->width; i++) {
    struct value *word = ssa_add(&f->c, SSA_PARAMETER, shape->words[i].kind, 0, NULL);
    word->parameter = parameter->parameter + i;
    give(f, parameter, word);
  }
  return shape == NULL;
}

static const struct value *last_call(const struct ssa_block *block) {
  for (int i = block->values.count - 1; i >= 0; i--)
    if (block->values.at[i]->op == SSA_CALL)
      return block->values.at[i];
  return NULL;
}

/* The result of the last call is in place already, and so a tail call remains one.  */
static void flatten_return(struct flattening *f, struct value *end) {
  const struct shape *shape = shape_of(&f->own->result);
  if (shape == NULL)
    return;
  struct value *result = end->args.at[0];
  bool in_place = result == last_call(f->c.block);
  for (int i = 0; i < shape->width && !in_place; i++) {
    struct value *word = word_of(f, result, shape, i);
    if (i != shape->returned)
      ssa_add(&f->c, SSA_STORE, VALUE_INT, 1, &word)->access = f->shapes->results[i];
  }
  end->args.at[0] = word_of(f, result, shape, shape->returned);
}

/* The rest.  */

/* For a check, or a comparison with nil, a word that is zero only for nil will do.  */
static void flatten_test(struct flattening *f, struct value *test) {
  for (int i = 0; i < test->args.count; i++) {
    struct value *record = test->args.at[i];
    const struct shape *shape = shape_of_value(f, record);
    if (shape == NULL)
      continue;
    VEC_LAST(test->args) = test->args.at[0] = ssa_const(f->c.ssa, 0);
    test->args.at[i] = shape->may_be_nil ? VEC_LAST(f->words[record->id]) : ssa_const(f->c.ssa, 1);
    return;
  }
}

static bool flatten_value(struct flattening *f, struct value *value) {
  if (value->op == SSA_CHECK)
    flatten_test(f, value);
  return value->op == SSA_LOAD        ? flatten_load(f, value)
         : value->op == SSA_STORE     ? flatten_store(f, value)
         : value->op == SSA_ALLOC     ? flatten_alloc(f, value)
         : value->op == SSA_CALL      ? flatten_call(f, value)
         : value->op == SSA_PARAMETER ? flatten_parameter(f, value)
                                      : true;
}

static void split_phis(struct flattening *f) {
  value_vec phis = f->c.block->phis;
  f->c.block->phis = (value_vec){0};
  VEC_EACH(phi, phis) {
    const struct shape *shape = shape_of_value(f, phi);
    f->c.at = phi->at;
    if (shape == NULL)
      ssa_append(&f->c, phi);
    else
      VEC_PUSH(&f->arena, f->phis, phi);
    for (int i = 0; shape != NULL && i < shape->width; i++)
      give(f, phi, ssa_add(&f->c, SSA_PHI, shape->words[i].kind, 0, NULL));
  }
}

static void complete_phis(struct flattening *f) {
  VEC_EACH(phi, f->phis) {
    const struct shape *shape = shape_of_value(f, phi);
    for (int i = 0; i < shape->width; i++)
      VEC_EACH(arg, phi->args)
        VEC_PUSH(&f->c.ssa->arena, f->words[phi->id].at[i]->args, word_of(f, arg, shape, i));
  }
}

static void flatten_block(struct flattening *f, struct ssa_block *block) {
  f->c.block = block;
  split_phis(f);
  value_vec values = ssa_take_values(block);
  VEC_EACH(value, values) {
    f->c.at = value->at;
    if (flatten_value(f, value))
      ssa_append(&f->c, value);
  }
  struct value *end = f->c.block->end;
  f->c.at = end->at;
  if (end->op == SSA_BRANCH)
    flatten_test(f, end);
  if (end->op == SSA_RETURN)
    flatten_return(f, end);
}

void flatten_records(struct ssa *ssa) {
  const struct shapes *shapes = ssa->optimiser->shapes;
  if (shapes == NULL)
    return;
  struct flattening f = {.c.ssa = ssa, .shapes = shapes};
  f.own = &shapes->webs.of_proc[ssa->proc->id];
  f.words = NEW_ARRAY(&f.arena, value_vec, ssa->value_count);
  for (int next = 0; next < ssa->proc->parameters.count;) {
    VEC_PUSH(&f.arena, f.parameters, next);
    next += width_of(shape_of(&f.own->parameters[f.parameters.count - 1]));
  }
  for (int i = 0, count = ssa->blocks.count; i < count; i++)
    flatten_block(&f, ssa->blocks.at[i]);
  complete_phis(&f);
  arena_free(&f.arena);
  ssa_tidy(ssa);
}
