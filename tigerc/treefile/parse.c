/* parse.c - the grammar of tree files.

   Her compiler nests a SEQ for each statement, so the parser keeps a stack of its own.  Past a
   certain depth a SEQ gives its statements to the SEQ around it, and later stages may recurse.  */
#include "treefile/read.h"

#include "treefile/scan.h"

enum { DEEPEST_KEPT_SEQ = 1000, DEEPEST_NESTING = 1000000 };

/* What may stand somewhere.  */
enum sort {
  SORT_NONE,
  SORT_STM,
  SORT_EXP,
  SORT_PLACE,
  SORT_EITHER, /* The first term of a file without a PROC.  */
  SORT_BINOP,
  SORT_RELOP,
  SORT_LABEL,
  SORT_TARGET, /* A label, which may follow NAME.  */
  SORT_CALLEE,
};

static const char *const sort_names[] = {
    [SORT_STM] = "a statement",
    [SORT_EXP] = "an expression",
    [SORT_PLACE] = "a place to move to (TEMP, MEM or RV)",
    [SORT_EITHER] = "a statement or an expression",
    [SORT_BINOP] = "an operator, such as PLUS",
    [SORT_RELOP] = "a relation, such as LT",
    [SORT_LABEL] = "a label",
    [SORT_TARGET] = "a label",
    [SORT_CALLEE] = "the name of a procedure",
};

enum { MOST_PARTS = 5 };

/* A word that a list in parentheses follows.  */
static const struct constructor {
  const char *word;
  enum term_kind kind;
  enum sort sort;
  enum sort parts[MOST_PARTS + 1], more; /* MORE may follow the PARTS any number of times.  */
} constructors[] = {
    {"BINOP", TERM_BINOP, SORT_EXP, {SORT_BINOP, SORT_EXP, SORT_EXP}, SORT_NONE},
    {"SEQ", TERM_SEQ, SORT_STM, {SORT_STM}, SORT_STM},
    {"MOVE", TERM_MOVE, SORT_STM, {SORT_PLACE, SORT_EXP}, SORT_NONE},
    {"MEM", TERM_MEM, SORT_EXP, {SORT_EXP}, SORT_NONE},
    {"EXP", TERM_EXP, SORT_STM, {SORT_EXP}, SORT_NONE},
    {"CALL", TERM_CALL, SORT_EXP, {SORT_CALLEE}, SORT_EXP},
    {"ESEQ", TERM_ESEQ, SORT_EXP, {SORT_STM, SORT_EXP}, SORT_NONE},
    {"JUMP", TERM_JUMP, SORT_STM, {SORT_TARGET}, SORT_NONE},
    {"CJUMP",
     TERM_CJUMP,
     SORT_STM,
     {SORT_RELOP, SORT_EXP, SORT_EXP, SORT_LABEL, SORT_LABEL},
     SORT_NONE},
};

static const struct constructor bare_operator = {
    "", TERM_BINOP, SORT_EXP, {SORT_EXP, SORT_EXP}, SORT_NONE};

/* A term whose parenthesis is open.  */
struct open_term {
  const struct constructor *constructor;
  struct span span;
  int first_kid, parts; /* In KIDS; and how many have been read.  */
  unsigned char variant;
  bool is_place, dissolves;
};

struct parser {
  struct scanner s;
  struct tree_file *file;
  struct arena scratch;
  VEC(struct open_term) open;
  term_vec kids;
  int depth;     /* Of the open terms that do not dissolve.  */
  bool in_place; /* Of a PROC.  */
};

static bool at_word(const struct parser *p, const char *word) {
  return lexeme_is(&p->s, p->s.now, word);
}

static bool expect(struct parser *p, enum lexeme_kind kind, const char *what) {
  return scanner_accept(&p->s, kind) || scanner_expected(&p->s, what);
}

static const struct symbol *take_symbol(struct parser *p) {
  struct lexeme lexeme = scanner_take(&p->s);
  return symbol_intern(&p->file->symbols, lexeme_text(&p->s, lexeme),
                       (size_t)lexeme_length(lexeme));
}

/* After an error, this and the others give something harmless.  */
static const struct symbol *read_name(struct parser *p, const char *what) {
  if (!lexeme_is_name(&p->s, p->s.now))
    scanner_expected(&p->s, what);
  return take_symbol(p);
}

/* Terms without kids.  */

static struct term *add_leaf(struct parser *p, enum term_kind kind, struct span start,
                             const struct symbol *name) {
  start.end = p->s.last_end;
  struct term *leaf = term_new(p->file->arena, kind, start, 0, NULL);
  leaf->name = name;
  VEC_PUSH(&p->scratch, p->kids, leaf);
  return leaf;
}

/* Reads TEMP a, or TEMP(a), and the like.  */
static const struct symbol *read_tagged_name(struct parser *p, const char *what) {
  scanner_take(&p->s);
  bool bracketed = scanner_accept(&p->s, LEXEME_OPEN);
  const struct symbol *name = read_name(p, what);
  if (bracketed)
    expect(p, LEXEME_CLOSE, "')'");
  return name;
}

static void read_constant(struct parser *p) {
  struct span start = scanner_take(&p->s).span;
  bool bracketed = scanner_accept(&p->s, LEXEME_OPEN), is_known = p->s.now.kind == LEXEME_NUMBER;
  int64_t value = is_known ? lexeme_number(&p->s, scanner_take(&p->s)) : 0;
  const struct symbol *name = is_known ? NULL : read_name(p, "a number");
  if (bracketed)
    expect(p, LEXEME_CLOSE, "')'");
  if (is_known)
    add_leaf(p, TERM_CONST, start, NULL)->constant = wrap_to_word(p->file->word, value);
  else
    add_leaf(p, TERM_LEAF, start, name)->variant = LEAF_CONSTANT;
}

static const struct symbol *usual_name(const struct parser *p, const struct symbol *temp) {
  struct tree_file *file = p->file;
  if (temp->length != 2)
    return temp;
  return temp == tree_file_symbol(file, "FP")   ? file->fp
         : temp == tree_file_symbol(file, "RV") ? file->rv
                                                : temp;
}

/* A label or a callee.  */
static void read_reference(struct parser *p, enum sort sort) {
  struct span start = p->s.now.span;
  bool alone = p->s.next.kind == LEXEME_COMMA || p->s.next.kind == LEXEME_CLOSE;
  const struct symbol *name = sort != SORT_LABEL && at_word(p, "NAME") && !alone
                                  ? read_tagged_name(p, sort_names[sort])
                                  : read_name(p, sort_names[sort]);
  add_leaf(p, sort == SORT_CALLEE ? TERM_CALLEE : TERM_TARGET, start, name);
  if (p->s.now.kind == LEXEME_OPEN || p->s.now.kind == LEXEME_NAME)
    scanner_fail(&p->s, start, "expected %s alone, not an expression", sort_names[sort]);
}

static void read_label(struct parser *p) {
  struct span start = p->s.now.span;
  struct term *target = add_leaf(p, TERM_TARGET, start, read_tagged_name(p, "a label"));
  VEC_LAST(p->kids) = term_new(p->file->arena, TERM_LABEL, target->span, 1, &target);
}

static bool at_setting(const struct parser *p) {
  bool takes_name = at_word(p, "FP") || at_word(p, "RV") || at_word(p, "PREFIX");
  return at_word(p, "WORD") || at_word(p, "LINKED") ||
         (takes_name && lexeme_is_name(&p->s, p->s.next));
}

static bool at_heading(const struct parser *p) {
  return at_word(p, "PROC") || at_word(p, "STRING");
}

static void read_bare_name(struct parser *p, enum sort sort) {
  struct span start = p->s.now.span;
  if (p->s.next.kind == LEXEME_OPEN) {
    scanner_fail(&p->s, start, "Tree has no '%.*s'; expected %s", lexeme_length(p->s.now),
                 lexeme_text(&p->s, p->s.now), sort_names[sort]);
    return;
  }
  if (p->open.count == 0 && !p->in_place && at_setting(p)) {
    scanner_fail(&p->s, start, "settings must come before everything else");
    return;
  }
  bool is_keyword = at_word(p, "FP") || at_word(p, "RV"), is_fixed = at_word(p, "FP");
  const struct symbol *name = take_symbol(p), *temp = usual_name(p, name);
  bool is_temp = temp == p->file->fp || temp == p->file->rv;
  if (sort == SORT_STM ? is_keyword : sort == SORT_PLACE && (!is_temp || is_fixed))
    scanner_fail(&p->s, start, "expected %s, not '%s'", sort_names[sort], name->text);
  else if (is_temp && sort != SORT_STM)
    add_leaf(p, TERM_TEMP, start, temp);
  else
    add_leaf(p, TERM_LEAF, start, name)->variant = sort == SORT_EXP ? LEAF_VALUE : LEAF_STATEMENT;
}

/* Terms with kids.  */

static void open_term(struct parser *p, const struct constructor *constructor, enum sort sort) {
  struct open_term term = {
      .constructor = constructor, .first_kid = p->kids.count, .is_place = sort == SORT_PLACE};
  if (constructor == &bare_operator)
    term.variant = (unsigned char)lexeme_binop(&p->s, p->s.now);
  term.span = scanner_take(&p->s).span;
  if (p->in_place && (constructor->kind == TERM_ESEQ || constructor->kind == TERM_CALL))
    scanner_fail(&p->s, term.span, "the places of a PROC can hold no %s", constructor->word);
  term.dissolves = constructor->kind == TERM_SEQ && p->depth >= DEEPEST_KEPT_SEQ &&
                   VEC_LAST(p->open).constructor->kind == TERM_SEQ;
  p->depth += !term.dissolves;
  if (p->depth > p->file->height)
    p->file->height = p->depth;
  if (p->depth > DEEPEST_NESTING) {
    diag_error(p->s.diag, FAULT_OTHER, term.span, "trees other than SEQs may nest only %d deep",
               DEEPEST_NESTING);
    p->s.failed = true;
  }
  expect(p, LEXEME_OPEN, "'('");
  VEC_PUSH(&p->scratch, p->open, term);
}

static void close_term(struct parser *p) {
  struct open_term open = VEC_POP(p->open);
  if (open.dissolves)
    return;
  struct term *term = term_new(p->file->arena, open.constructor->kind, open.span,
                               p->kids.count - open.first_kid, p->kids.at + open.first_kid);
  term->variant = open.variant;
  p->depth--;
  p->kids.count = open.first_kid;
  VEC_PUSH(&p->scratch, p->kids, term);
}

static bool allows(enum sort wanted, enum sort found, enum term_kind kind) {
  if (wanted == SORT_PLACE)
    return kind == TERM_TEMP || kind == TERM_MEM || kind == TERM_ESEQ;
  return wanted == SORT_EITHER || wanted == found;
}

static const struct constructor *constructor_here(const struct parser *p) {
  for (int i = 0; i < COUNT_OF(constructors); i++)
    if (at_word(p, constructors[i].word))
      return &constructors[i];
  return lexeme_binop(&p->s, p->s.now) >= 0 ? &bare_operator : NULL;
}

/* Reads a statement, an expression or a place, or only its start if it has kids.  */
static void begin_term(struct parser *p, enum sort sort) {
  struct span start = p->s.now.span;
  const struct constructor *constructor = constructor_here(p);
  bool is_tagged =
      at_word(p, "TEMP") || at_word(p, "CONST") || at_word(p, "NAME") || at_word(p, "LABEL");
  if (constructor != NULL && allows(sort, constructor->sort, constructor->kind))
    open_term(p, constructor, sort);
  else if (at_word(p, "TEMP") && allows(sort, SORT_EXP, TERM_TEMP))
    add_leaf(p, TERM_TEMP, start, usual_name(p, read_tagged_name(p, "a temporary")));
  else if (at_word(p, "CONST") && allows(sort, SORT_EXP, TERM_CONST))
    read_constant(p);
  else if (at_word(p, "NAME") && allows(sort, SORT_EXP, TERM_LEAF))
    add_leaf(p, TERM_LEAF, start, read_tagged_name(p, "a name"))->variant = LEAF_STRING;
  else if (at_word(p, "LABEL") && allows(sort, SORT_STM, TERM_LABEL))
    read_label(p);
  else if (p->s.now.kind == LEXEME_NAME && constructor == NULL && !is_tagged && !at_heading(p))
    read_bare_name(p, sort);
  else if (p->s.now.kind == LEXEME_NUMBER && allows(sort, SORT_EXP, TERM_CONST))
    scanner_fail(&p->s, start, "a number is written 'CONST %.*s'", lexeme_length(p->s.now),
                 lexeme_text(&p->s, p->s.now));
  else
    scanner_expected(&p->s, sort_names[sort]);
}

static void read_operator(struct parser *p, enum sort sort) {
  int meaning = (sort == SORT_BINOP ? lexeme_binop : lexeme_relop)(&p->s, p->s.now);
  if (meaning < 0)
    scanner_expected(&p->s, sort_names[sort]);
  VEC_LAST(p->open).variant = (unsigned char)meaning;
  scanner_take(&p->s);
}

static void fail_in_list(struct parser *p, const struct open_term *open, enum sort next,
                         bool may_close) {
  bool is_first = !p->s.failed;
  scanner_expected(&p->s, !may_close ? arena_printf(&p->scratch, "',' and %s", sort_names[next])
                          : next != SORT_NONE ? "',' or ')'"
                                              : "')'");
  if (is_first && p->s.diag->status == FAULT_SYNTAX)
    diag_note(p->s.diag, open->span, "in the list that starts here");
}

/* Reads one part of the innermost open term, or its end.  */
static void continue_term(struct parser *p) {
  struct open_term *open = &VEC_LAST(p->open);
  const struct constructor *constructor = open->constructor;
  enum sort sort = open->parts < MOST_PARTS ? constructor->parts[open->parts] : SORT_NONE;
  bool may_close = sort == SORT_NONE;
  if (may_close && scanner_accept(&p->s, LEXEME_CLOSE)) {
    close_term(p);
    return;
  }
  sort = may_close ? constructor->more : sort;
  if (open->parts++ > 0 && (sort == SORT_NONE || !scanner_accept(&p->s, LEXEME_COMMA)))
    fail_in_list(p, open, sort, may_close);
  else if (sort == SORT_BINOP || sort == SORT_RELOP)
    read_operator(p, sort);
  else if (sort == SORT_LABEL || sort == SORT_TARGET || sort == SORT_CALLEE)
    read_reference(p, sort);
  else if (open->is_place && constructor->kind == TERM_ESEQ && sort == SORT_EXP)
    begin_term(p, SORT_PLACE);
  else
    begin_term(p, sort);
}

/* Adds nothing to LIST after an error.  */
static void read_term(struct parser *p, enum sort sort, term_vec *list) {
  begin_term(p, sort);
  while (p->open.count > 0 && !p->s.failed)
    continue_term(p);
  if (!p->s.failed)
    VEC_PUSH(p->file->arena, *list, VEC_POP(p->kids));
}

/* The file.  */

static void read_setting(struct parser *p) {
  struct tree_file *file = p->file;
  struct lexeme word = scanner_take(&p->s);
  if (lexeme_is(&p->s, word, "LINKED")) {
    file->linked = true;
  } else if (lexeme_is(&p->s, word, "PREFIX")) {
    file->prefix = read_name(p, "a prefix");
  } else if (lexeme_is(&p->s, word, "WORD")) {
    if (at_word(p, "4") || at_word(p, "8"))
      file->word = (int)lexeme_number(&p->s, scanner_take(&p->s));
    else
      scanner_expected(&p->s, "4 or 8");
  } else {
    const struct symbol **temp = lexeme_is(&p->s, word, "FP") ? &file->fp : &file->rv;
    *temp = at_word(p, "TEMP") ? read_tagged_name(p, "a temporary") : take_symbol(p);
  }
}

static void read_settings(struct parser *p) {
  VEC(struct lexeme) seen = {0};
  while (!p->s.failed && at_setting(p)) {
    struct lexeme word = p->s.now;
    const char *name =
        arena_printf(&p->scratch, "%.*s", lexeme_length(word), lexeme_text(&p->s, word));
    int earlier = 0;
    while (earlier < seen.count && !lexeme_is(&p->s, seen.at[earlier], name))
      earlier++;
    if (earlier == seen.count) {
      VEC_PUSH(&p->scratch, seen, word);
    } else {
      diag_error(p->s.diag, FAULT_NAME, word.span, "%s is set twice", name);
      diag_note(p->s.diag, seen.at[earlier].span, "it is first set here");
    }
    read_setting(p);
  }
  if (p->file->fp == p->file->rv && seen.count > 0)
    diag_error(p->s.diag, FAULT_NAME, VEC_LAST(seen).span, "'%s' cannot be both FP and RV",
               p->file->fp->text);
}

static void read_string(struct parser *p) {
  scanner_take(&p->s);
  struct tree_string string = {.span = p->s.now.span};
  string.name = read_name(p, "the name of a string");
  const struct symbol *bytes = p->s.now.string;
  if (!expect(p, LEXEME_STRING, "a string in double quotes"))
    return;
  string.bytes = bytes->text;
  string.length = bytes->length;
  VEC_PUSH(p->file->arena, p->file->strings, string);
}

static void add_with_body(struct parser *p, struct tree_proc proc) {
  while (!p->s.failed && p->s.now.kind != LEXEME_END && !at_heading(p))
    read_term(p, SORT_STM, &proc.body);
  proc.end = p->s.last_end;
  VEC_PUSH(p->file->arena, p->file->procs, proc);
}

static void read_proc(struct parser *p) {
  scanner_take(&p->s);
  struct tree_proc proc = {.span = p->s.now.span};
  proc.name = read_name(p, sort_names[SORT_CALLEE]);
  p->in_place = true;
  if (expect(p, LEXEME_OPEN, "'(' and the places of its parameters") &&
      !scanner_accept(&p->s, LEXEME_CLOSE)) {
    do
      read_term(p, SORT_PLACE, &proc.places);
    while (!p->s.failed && scanner_accept(&p->s, LEXEME_COMMA));
    expect(p, LEXEME_CLOSE, "',' or ')'");
  }
  p->in_place = false;
  add_with_body(p, proc);
}

static bool is_statement(const struct term *term) {
  return term->kind <= TERM_EXP || (term->kind == TERM_LEAF && term->variant == LEAF_STATEMENT);
}

static void read_headless(struct parser *p) {
  struct tree_file *file = p->file;
  struct tree_proc proc = {.name = tree_file_symbol(file, "tigermain"), .span = p->s.now.span};
  if (p->s.now.kind != LEXEME_END)
    read_term(p, SORT_EITHER, &proc.body);
  if (proc.body.count > 0 && !is_statement(proc.body.at[0])) {
    struct term *value = proc.body.at[0], *rv = add_leaf(p, TERM_TEMP, value->span, file->rv);
    proc.body.at[0] =
        term_new(file->arena, TERM_MOVE, value->span, 2, (struct term *[]){rv, value});
    if (p->s.now.kind != LEXEME_END)
      scanner_expected(&p->s, "the end of the file after a lone expression");
  }
  add_with_body(p, proc);
  if (p->s.now.kind != LEXEME_END)
    scanner_fail(&p->s, p->s.now.span, "a %s cannot follow statements that are in no PROC",
                 at_word(p, "PROC") ? "PROC" : "STRING");
}

struct tree_file *tree_file_parse(struct diagnostics *diag) {
  struct parser p = {.file = tree_file_new(diag->arena, diag->source)};
  scanner_start(&p.s, diag, false);
  read_settings(&p);
  while (!p.s.failed && at_heading(&p))
    (at_word(&p, "PROC") ? read_proc : read_string)(&p);
  if (p.file->procs.count == 0)
    read_headless(&p);
  else if (p.s.now.kind != LEXEME_END)
    scanner_expected(&p.s, "PROC or STRING");
  arena_free(&p.scratch);
  return p.file;
}
