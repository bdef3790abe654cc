/* listing_parse.c - reads a listing, a line at a time.  The allocator needs no meaning from a
   statement, so each keeps only its text, and which temporaries it reads and writes.  */
#include "inspect/listing_parse.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const struct opcode listing_move = {NULL, {ROLE_USE | ROLE_MEMORY, ROLE_DEF | ROLE_MEMORY}, false};

struct parser {
  struct listing *listing;
  struct arena *arena;
  const struct source *source;
  struct span span;          /* Of the current token...  */
  const struct symbol *word; /* ...which is empty at the end of a line.  */
  bool failed;               /* On this line.  */
  register_set caller_saves;
  int_vec temps; /* By symbol id; 0 until it is used.  */

  struct statement statement;
  struct opcode *opcode;
  int operand_count;
};

static bool in_word(char c) {
  return isalnum((unsigned char)c) || c == '_';
}

static int token_length(const char *text) {
  static const char *const longer[] = {
      "live-in", "live-out", "caller-save", ":=", "<=", ">=", "<>", "!=", "=="};
  int length = 0, code;
  for (int i = 0; i < COUNT_OF(longer); i++)
    if (strncmp(text, longer[i], strlen(longer[i])) == 0)
      return (int)strlen(longer[i]);
  while (in_word(text[length]))
    length++;
  return length > 0 ? length : utf8_decode(text, &code);
}

static void step_to(struct parser *p, int offset) {
  while (p->span.begin < offset)
    source_step(p->source, &p->span.begin, &p->span.at);
}

static bool ends_line(const struct parser *p, int offset) {
  return offset == p->source->length || p->source->text[offset] == '\n' ||
         p->source->text[offset] == '\r';
}

static void advance(struct parser *p) {
  const char *text = p->source->text;
  step_to(p, p->span.end + (int)strspn(text + p->span.end, " \t"));
  bool over = ends_line(p, p->span.begin) || text[p->span.begin] == ';';
  int length = over ? 0 : token_length(text + p->span.begin);
  p->span.end = p->span.begin + length;
  p->word = symbol_intern(&p->listing->symbols, text + p->span.begin, (size_t)length);
}

static bool is_one_of(const struct parser *p, const char *words) {
  const char *spaced = arena_printf(p->arena, " %s ", p->word->text);
  return strstr(words, spaced) != NULL;
}

static bool accept(struct parser *p, const char *word) {
  bool found = strcmp(p->word->text, word) == 0;
  if (found)
    advance(p);
  return found;
}

static void expected(struct parser *p, const char *what) {
  if (!p->failed)
    diag_error(p->listing->diag, FAULT_SYNTAX, p->span, "expected %s", what);
  p->failed = true;
}

static void say(struct parser *p, const char *text) {
  p->opcode->name = arena_printf(p->arena, "%s%s", p->opcode->name, text);
}

static void require(struct parser *p, const char *word, const char *text) {
  if (!accept(p, word))
    expected(p, arena_printf(p->arena, "'%s'", word));
  say(p, text);
}

static bool at_name(const struct parser *p) {
  return in_word(p->word->text[0]) && !isdigit((unsigned char)p->word->text[0]) &&
         !is_one_of(p, " M call goto if return ");
}

static bool is_number(const char *text) {
  return text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
}

static const struct symbol *name(struct parser *p, const char *what) {
  const struct symbol *word = p->word;
  if (!at_name(p))
    expected(p, what);
  advance(p);
  return word;
}

static int temp_named(struct parser *p, const struct symbol *word, struct span span) {
  struct assem_fn *fn = p->listing->fn;
  if (word->text[0] == 'r' && is_number(word->text + 1)) {
    long number = strtol(word->text + 1, NULL, 10);
    if (number >= 1 && number <= fn->machine->register_count)
      return (int)number - 1;
    diag_error(p->listing->diag, FAULT_NAME, span,
               "there is no register '%s': they are r1 to r%d; see '--registers'", word->text,
               fn->machine->register_count);
  }
  while (p->temps.count <= word->id)
    VEC_PUSH(p->arena, p->temps, 0);
  if (p->temps.at[word->id] == 0) {
    p->temps.at[word->id] = assem_new_temp(fn, VALUE_INT, word->text);
    VEC_LAST(fn->temps).unique = true;
  }
  return p->temps.at[word->id];
}

static int temp(struct parser *p) {
  struct span span = p->span;
  return temp_named(p, name(p, "a temporary or a register"), span);
}

/* A register needs no operand, so a call may take any number of them.  */
static void mention(struct parser *p, int temp, unsigned role) {
  struct instr *instr = p->statement.instr;
  if (temp < FIRST_TEMP) {
    *(role & ROLE_DEF ? &instr->defs : &instr->uses) |= REGISTER_BIT(temp);
    say(p, p->listing->fn->machine->register_names[temp]);
  } else if (p->operand_count < MOST_OPERANDS) {
    p->opcode->roles[p->operand_count] = (unsigned char)role;
    instr->operands[p->operand_count++] = operand_temp(temp);
    say(p, "%");
  } else if (!p->failed) {
    diag_error(p->listing->diag, FAULT_SYNTAX, p->statement.span,
               "a statement may name only %d temporaries", MOST_OPERANDS);
    p->failed = true;
  }
}

static void operand(struct parser *p) {
  if (accept(p, "-"))
    say(p, "-");
  if (is_number(p->word->text)) {
    say(p, p->word->text);
    advance(p);
  } else if (at_name(p)) {
    mention(p, temp(p), ROLE_USE);
  } else {
    expected(p, "a temporary, a register or a number");
  }
}

static void second_operand(struct parser *p) {
  if (is_one_of(p, " + - * / & | < <= > >= = == <> != ")) {
    say(p, arena_printf(p->arena, " %s ", p->word->text));
    advance(p);
    operand(p);
  }
}

static void expression(struct parser *p) {
  operand(p);
  second_operand(p);
}

static void memory(struct parser *p) {
  require(p, "[", "M[");
  expression(p);
  require(p, "]", "]");
}

static void operand_list(struct parser *p) {
  for (operand(p); accept(p, ","); operand(p))
    say(p, ", ");
}

static void call(struct parser *p) {
  say(p, arena_printf(p->arena, "call %s", name(p, "the name of a function")->text));
  require(p, "(", "(");
  if (!is_one_of(p, " ) "))
    operand_list(p);
  require(p, ")", ")");
  p->statement.instr->defs = p->caller_saves;
}

static void jump(struct parser *p, bool conditional) {
  p->statement.falls_through = conditional;
  p->statement.label_span = p->span;
  p->statement.label = name(p, "a label");
  p->opcode->ends_block = true;
  say(p, p->statement.label->text);
}

static void assignment(struct parser *p, int to) {
  mention(p, to, ROLE_DEF);
  require(p, ":=", " := ");
  if (accept(p, "M")) {
    memory(p);
  } else if (is_one_of(p, " call ")) {
    expected(p, "a value; a call is a statement, and leaves its result in a register");
  } else if (!at_name(p)) {
    expression(p);
  } else {
    int from = temp(p);
    if (p->word->length == 0)
      p->statement.instr = assem_move(p->listing->fn, from, to, p->statement.span.at, NULL);
    else
      mention(p, from, ROLE_USE);
    second_operand(p);
  }
}

static void begin(struct parser *p) {
  p->opcode = NEW(p->arena, struct opcode);
  p->opcode->name = "";
  p->operand_count = 0;
  p->statement = (struct statement){NEW(p->arena, struct instr), p->span, .falls_through = true};
  p->statement.instr->opcode = p->opcode;
  p->statement.instr->at = p->span.at;
}

static void finish(struct parser *p) {
  VEC_PUSH(p->arena, p->listing->statements, p->statement);
}

/* Each name becomes a statement of its own, which can leave it in memory.  */
static void declare_live(struct parser *p, const char *text, unsigned role) {
  do {
    begin(p);
    say(p, text);
    mention(p, temp(p), role | ROLE_MEMORY);
    finish(p);
  } while (accept(p, ",") && !p->failed);
}

static void declare_caller_saves(struct parser *p) {
  p->caller_saves = 0;
  do {
    if (p->word->text[0] != 'r' || !is_number(p->word->text + 1))
      expected(p, "a register");
    p->caller_saves |= REGISTER_BIT(temp(p) % FIRST_TEMP);
  } while (accept(p, ",") && !p->failed);
}

/* Says whether it was only a label, which a statement may follow.  */
static bool statement(struct parser *p) {
  begin(p);
  if (accept(p, "goto")) {
    say(p, "goto ");
    jump(p, false);
  } else if (accept(p, "if")) {
    say(p, "if ");
    expression(p);
    require(p, "goto", " goto ");
    jump(p, true);
  } else if (accept(p, "call")) {
    call(p);
  } else if (accept(p, "return")) {
    say(p, p->word->length > 0 ? "return " : "return");
    if (p->word->length > 0)
      operand_list(p);
    p->statement.falls_through = false;
  } else if (accept(p, "M")) {
    memory(p);
    require(p, ":=", " := ");
    operand(p);
  } else {
    const struct symbol *word = name(p, "a statement");
    if (accept(p, ":"))
      p->statement = (struct statement){.label = word, .label_span = p->statement.span};
    else
      assignment(p, temp_named(p, word, p->statement.span));
  }
  finish(p);
  return p->statement.instr == NULL;
}

static void line(struct parser *p) {
  for (bool more = true; more && p->word->length > 0 && !p->failed;) {
    more = false;
    if (accept(p, "live-in"))
      declare_live(p, "live-in ", ROLE_DEF);
    else if (accept(p, "live-out"))
      declare_live(p, "live-out ", ROLE_USE);
    else if (accept(p, "caller-save"))
      declare_caller_saves(p);
    else
      more = statement(p);
  }
  if (p->word->length > 0)
    expected(p, "the end of the line");
}

void listing_parse(struct listing *listing) {
  const struct source *source = listing->diag->source;
  struct parser p = {.listing = listing,
                     .arena = listing->diag->arena,
                     .source = source,
                     .span = {source_start(source), source_start(source), {1, 1, 0}},
                     .caller_saves = listing->fn->machine->allocatable};
  while (p.span.begin < source->length) {
    p.failed = false;
    advance(&p);
    line(&p);
    while (!ends_line(&p, p.span.begin))
      step_to(&p, p.span.begin + 1);
    if (p.span.begin < source->length)
      step_to(&p, p.span.begin + 1);
    p.span.end = p.span.begin;
  }
}
