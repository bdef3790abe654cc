/* lookup.c - finds what a name means, and explains why if it means nothing.  */
#include <strings.h>

#include "front/checker.h"
#include "front/habits.h"
#include "front/spelling.h"

/* The candidates that one compilation may weigh; many errors among many names would otherwise
   take quadratic time.  */
enum { MOST_SPELLINGS_TRIED = 1000000 };

static const char *const meanings[] = {
    [MEANS_TYPE] = "type", [MEANS_VARIABLE] = "variable", [MEANS_FUNCTION] = "function"};

bool may_try_spelling(struct checker *checker) {
  if (checker->spellings_tried == MOST_SPELLINGS_TRIED)
    return false;
  checker->spellings_tried++;
  return true;
}

const char *hidden_by(const struct checker *checker, const struct binding *binding,
                      const struct name *use) {
  if (binding->meaning != MEANS_FUNCTION || binding->name.span.at.line != 0)
    return NULL;
  dialect rules = source_at(checker->program->source, use->span.at.line)->rules;
  unsigned flags = binding->function->routine->flags;
  if ((rules & RULE_BOOK_LIBRARY) != 0 && (flags & LIBRARY_IN_BOOK) == 0)
    return "in the book (--std=appel)";
  if ((rules & RULE_SMALL_LIBRARY) != 0 && (flags & LIBRARY_NOT_IN_EPITA) != 0)
    return "in EPITA's library (--std=epita)";
  return NULL;
}

/* The visible binding with MEANING whose name is most like NAME, or null.  */
static const struct binding *nearest(struct checker *checker, enum meaning meaning,
                                     const struct name *name) {
  const struct env *env = &checker->env;
  const struct binding *best = NULL;
  struct spelling search = {.word = name->symbol->text};
  for (int i = env->bindings.count - 1; i >= 0 && may_try_spelling(checker); i--) {
    const struct binding *binding = &env->bindings.at[i];
    if (binding->meaning == meaning && hidden_by(checker, binding, name) == NULL &&
        env_find(env, space_of(env, meaning), binding->name.symbol) == binding &&
        spelling_consider(&search, binding->name.symbol->text))
      best = binding;
  }
  return best;
}

static const char *advice_on_value(enum meaning wanted, const struct binding *found) {
  return wanted == MEANS_VARIABLE && found->meaning == MEANS_FUNCTION
             ? "; a function is a value only with '-fclosures'"
             : "";
}

static void note_binding(struct checker *checker, const struct binding *binding) {
  diag_note(checker->diag, binding->name.span, "%s '%s' is declared here",
            meanings[binding->meaning], binding->name.symbol->text);
}

static void report_undeclared(struct checker *checker, enum meaning meaning,
                              const struct name *name) {
  struct diagnostics *diag = checker->diag;
  const char *kind = meanings[meaning], *text = name->symbol->text;
  enum space space = space_of(&checker->env, meaning);
  const struct binding *other = env_find(&checker->in_lets, space, name->symbol);
  if (other != NULL && other->meaning == meaning) {
    diag_error(diag, FAULT_NAME, name->span, "undeclared %s '%s'", kind, text);
    if (meaning == MEANS_VARIABLE)
      diag_note(diag, other->name.span, "'%s' is in scope only after this declaration", text);
    else
      diag_note(diag, other->name.span,
                "'%s' is declared later; only adjacent %ss can refer to each other", text, kind);
    return;
  }

  other = NULL;
  for (enum space each = 0; each < SPACE_COUNT && other == NULL; each++)
    other = each == space ? NULL : env_find(&checker->env, each, name->symbol);
  if (other != NULL) {
    diag_error(diag, FAULT_NAME, name->span, "undeclared %s '%s'; there is a %s of that name%s",
               kind, text, meanings[other->meaning], advice_on_value(meaning, other));
    note_binding(checker, other);
    return;
  }

  other = nearest(checker, meaning, name);
  const char *advice = advice_on_name(meaning, name->symbol);
  if (other != NULL && (advice == NULL || strcasecmp(other->name.symbol->text, text) == 0)) {
    diag_error(diag, FAULT_NAME, name->span, "undeclared %s '%s'; did you mean '%s'?", kind, text,
               other->name.symbol->text);
    diag_fix(diag, name->span, other->name.symbol->text);
    note_binding(checker, other);
  } else if (advice != NULL) {
    diag_error(diag, FAULT_NAME, name->span, "undeclared %s '%s'; %s", kind, text, advice);
  } else {
    diag_error(diag, FAULT_NAME, name->span, "undeclared %s '%s'", kind, text);
  }
  if (meaning == MEANS_FUNCTION && !checker->has_suggested_prelude)
    diag_note(diag, name->span,
              "if it is in your course's library, '--prelude=FILE' can supply it");
  checker->has_suggested_prelude |= meaning == MEANS_FUNCTION;
}

const struct binding *lookup(struct checker *checker, enum meaning meaning,
                             const struct name *name) {
  const struct program *program = checker->program;
  if (program->uses != NULL)
    record_use(checker, meaning, name);
  if (name->symbol->id < program->doubtful.count && program->doubtful.at[name->symbol->id])
    return NULL;
  const struct binding *binding =
      env_find(&checker->env, space_of(&checker->env, meaning), name->symbol);
  const char *lack = binding == NULL ? NULL : hidden_by(checker, binding, name);
  if (binding == NULL || lack != NULL) {
    if (env_find(&checker->undeclared, space_of(&checker->env, meaning), name->symbol) != NULL)
      return NULL;
    env_bind(&checker->undeclared, (struct binding){.meaning = meaning, .name = *name});
    if (lack != NULL && meaning == MEANS_FUNCTION)
      diag_error(checker->diag, FAULT_NAME, name->span, "the library function '%s' is not %s",
                 name->symbol->text, lack);
    else
      report_undeclared(checker, meaning, name);
    return NULL;
  }
  if (binding->ambiguous)
    return NULL;
  if (binding->meaning != meaning) {
    diag_error(checker->diag, FAULT_TYPE, name->span, "'%s' is a %s, not a %s%s",
               name->symbol->text, meanings[binding->meaning], meanings[meaning],
               advice_on_value(meaning, binding));
    note_binding(checker, binding);
    return NULL;
  }
  return binding;
}

const struct type *lookup_type(struct checker *checker, const struct name *name) {
  if (name->signature != NULL)
    return check_signature(checker, name->signature);
  const struct binding *binding = lookup(checker, MEANS_TYPE, name);
  if (binding == NULL)
    return type_basic(TYPE_ERROR);
  binding->type->used = true;
  return binding->type->type;
}

const struct field *lookup_field(struct checker *checker, struct named_type record,
                                 const struct name *name) {
  const struct field *field = type_find_field(record.type, name->symbol);
  if (field != NULL)
    return field;
  struct spelling search = {.word = name->symbol->text};
  for (int i = 0; i < record.type->fields.count && may_try_spelling(checker); i++)
    spelling_consider(&search, record.type->fields.at[i].name->text);
  diag_error(
      checker->diag, FAULT_TYPE, name->span, "record type %s has no field '%s'%s",
      describe_type(checker, record), name->symbol->text,
      search.best == NULL ? "" : arena_printf(checker->arena, "; did you mean '%s'?", search.best));
  diag_fix(checker->diag, name->span, search.best);
  note_type(checker, record.type);
  return NULL;
}
