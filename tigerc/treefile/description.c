/* description.c - turns the rules of a description into rows for back/grammar.c.  */
#include "treefile/description.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "treefile/scan.h"

/* Munch tries every way through the chains, so they must be few.  */
enum {
  FORMAT_VERSION = 1,
  HIGHEST_COST = 1000,
  MOST_CHAINS = 32,
  MOST_RULES = MOST_TILES - MOST_NONTERMINALS - 1
};

static const char jouette[] =
#include "treefile/jouette.inc"
    ;

struct rule {
  struct tile_row row;
  struct span span;       /* Nowhere for a rule that the reader adds.  */
  int order, size, parts; /* SIZE counts the nodes that it covers.  */
  VEC(struct lexeme) instructions;
  struct lexeme result;
};

struct reader {
  struct scanner s;
  struct arena *arena;
  VEC(struct rule) rules;
};

const struct source *description_shipped(const char *name) {
  static const struct source source = {"jouette", jouette, .length = sizeof jouette - 1};
  return strcmp(name, source.name) == 0 ? &source : NULL;
}

static bool at_word(const struct reader *r, const char *word) {
  return lexeme_is(&r->s, r->s.now, word) && r->s.next.kind != LEXEME_COLON;
}

static char *take_text(struct reader *r) {
  struct lexeme lexeme = scanner_take(&r->s);
  return arena_printf(r->arena, "%.*s", lexeme_length(lexeme), lexeme_text(&r->s, lexeme));
}

static bool expect(struct reader *r, enum lexeme_kind kind, const char *what) {
  return scanner_accept(&r->s, kind) || scanner_expected(&r->s, what);
}

/* Patterns.  Each is written again in the notation of back/grammar.c.  */

#define X(id, ...)                                                                                 \
  static bool tests_##id(const struct node *cjump) {                                               \
    return cjump->stm->relop == RELOP_##id;                                                        \
  }
RELOPS(X)
#undef X

#define X(id, ...) tests_##id,
static bool (*const relation_tests[])(const struct node *cjump) = {RELOPS(X)};
#undef X

static const struct shape {
  const char *name;
  int kids;
  bool is_statement;
} shapes[] = {{"CONST", 0, false}, {"TEMP", 0, false},         {"NAME", 0, false},
              {"MEM", 1, false},   {"CALL", ANY_COUNT, false}, {"MOVE", 2, true},
              {"EXP", 1, true},    {"JUMP", 0, true},          {"CJUMP", 2, true}};

static const struct shape binop_shape = {"an operator", 2, false};

static const struct shape *shape_of(const char *name) {
  for (int i = 0; i < COUNT_OF(shapes); i++) {
    size_t length = strlen(shapes[i].name);
    if (strncmp(name, shapes[i].name, length) == 0 &&
        name[length + strspn(name + length, "0123456789")] == '\0')
      return &shapes[i];
  }
  return NULL;
}

static const char *read_pattern(struct reader *r, struct rule *rule, bool is_root);

static const char *read_kids(struct reader *r, struct rule *rule, const struct shape *shape) {
  bool compares = strcmp(shape->name, "CJUMP") == 0;
  if (!expect(r, LEXEME_OPEN, "'('"))
    return "";
  int relop = compares && r->s.next.kind == LEXEME_COMMA ? lexeme_relop(&r->s, r->s.now) : -1;
  if (relop >= 0) {
    rule->row.condition = relation_tests[relop];
    rule->size++;
    scanner_take(&r->s);
    scanner_take(&r->s);
  }
  const char *kids = read_pattern(r, rule, false);
  for (int count = 1; !r->s.failed && (shape->kids == ANY_COUNT ? r->s.now.kind == LEXEME_COMMA
                                                                : count < shape->kids);
       count++) {
    expect(r, LEXEME_COMMA, "',' and another operand");
    kids = arena_printf(r->arena, "%s, %s", kids, read_pattern(r, rule, false));
  }
  if (shape->kids != ANY_COUNT && strchr(kids, '\0')[-(*kids != '\0')] == '.')
    scanner_fail(&r->s, r->s.now.span, "only the arguments of a CALL can be repeated");
  expect(r, LEXEME_CLOSE, "')'");
  return arena_printf(r->arena, compares ? "(COMPARE(%s))" : "(%s)", kids);
}

static const char *read_range(struct reader *r) {
  struct span span = r->s.now.span;
  int64_t least = lexeme_number(&r->s, scanner_take(&r->s)), most = least;
  if (at_word(r, "to")) {
    scanner_take(&r->s);
    struct lexeme last = r->s.now;
    if (expect(r, LEXEME_NUMBER, "a number"))
      most = lexeme_number(&r->s, last);
  }
  if (most < least)
    scanner_fail(&r->s, span, "no constant is in this range");
  return arena_printf(r->arena, " %" PRId64 "..%" PRId64, least, most);
}

static const char *read_pattern(struct reader *r, struct rule *rule, bool is_root) {
  struct span span = r->s.now.span;
  if (++rule->parts > MOST_PARTS)
    scanner_fail(&r->s, span, "a pattern may have only %d parts", MOST_PARTS);
  int binop = lexeme_binop(&r->s, r->s.now);
  bool repeats = !is_root && at_word(r, "=") && r->s.next.kind == LEXEME_NAME;
  if (repeats)
    scanner_take(&r->s);
  else if (binop < 0 && r->s.now.kind != LEXEME_NAME)
    scanner_expected(&r->s, "a pattern");
  const char *name = take_text(r);
  if (r->s.failed || repeats)
    return arena_printf(r->arena, "=%s", name);
  const struct shape *shape = binop >= 0 ? &binop_shape : shape_of(name);
  if (shape == NULL && !islower((unsigned char)name[0]))
    scanner_fail(&r->s, span, "'%s' is no node that a tile can cover", name);
  bool is_statement = shape != NULL ? shape->is_statement
                                    : strncmp(name, "stm", 3) == 0 &&
                                          !isalpha((unsigned char)name[3]) && name[3] != '_';
  if (is_statement != (is_root && strcmp(rule->row.nonterminal, "stm") == 0))
    scanner_fail(&r->s, span,
                 "a statement is the root of each pattern for 'stm', and nothing else");
  if (shape == NULL)
    return name;
  rule->size++;
  const char *rest = shape->kids != 0 ? read_kids(r, rule, shape) : "";
  if (strcmp(shape->name, "CONST") == 0 && r->s.now.kind == LEXEME_NUMBER)
    rest = read_range(r);
  return arena_printf(r->arena, "%s%s", binop >= 0 ? binops[binop].name : name, rest);
}

/* Rules.  */

static int read_cost(struct reader *r) {
  if (!at_word(r, "cost"))
    scanner_expected(&r->s, "'cost'");
  scanner_take(&r->s);
  struct lexeme cost = r->s.now;
  if (!expect(r, LEXEME_NUMBER, "a number"))
    return 0;
  int64_t value = strtoll(lexeme_text(&r->s, cost), NULL, 10);
  if (!lexeme_is_name(&r->s, cost) || value > HIGHEST_COST)
    scanner_fail(&r->s, cost.span, "a cost is a whole number from 0 to %d", HIGHEST_COST);
  return r->s.failed ? 0 : (int)value;
}

static struct lexeme read_text(struct reader *r) {
  scanner_take(&r->s);
  struct lexeme text = r->s.now;
  expect(r, LEXEME_STRING, "a text in double quotes");
  return text;
}

static void read_rule(struct reader *r) {
  struct rule rule = {.span = r->s.now.span, .order = r->rules.count};
  if (r->s.now.kind != LEXEME_NAME || r->s.next.kind != LEXEME_COLON)
    scanner_expected(&r->s, "a rule, such as 'reg: TEMP cost 0'");
  const char *name = rule.row.nonterminal = take_text(r);
  if (!islower((unsigned char)name[0]) || name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")] != '\0')
    scanner_fail(&r->s, rule.span, "the name of a nonterminal has only small letters and '_'");
  if (r->rules.count == MOST_RULES)
    scanner_fail(&r->s, rule.span, "a machine may have only %d tiles", MOST_RULES);
  scanner_take(&r->s);
  rule.row.pattern = read_pattern(r, &rule, true);
  rule.span.end = r->s.last_end;
  rule.row.cost = read_cost(r);
  while (!r->s.failed && at_word(r, "emit"))
    VEC_PUSH(r->arena, rule.instructions, read_text(r));
  if (at_word(r, "is"))
    rule.result = read_text(r);
  VEC_PUSH(r->arena, r->rules, rule);
}

static void read_version(struct reader *r) {
  if (!at_word(r, "tiles"))
    scanner_fail(&r->s, r->s.now.span, "a description of a machine starts with 'tiles %d'",
                 FORMAT_VERSION);
  scanner_take(&r->s);
  struct lexeme version = r->s.now;
  if (expect(r, LEXEME_NUMBER, "the version of the format") &&
      lexeme_number(&r->s, version) != FORMAT_VERSION)
    scanner_fail(&r->s, version.span, "this tigerc reads only version %d of the format",
                 FORMAT_VERSION);
}

static void add_free_rule(struct reader *r, const char *nonterminal, const char *pattern,
                          int size) {
  VEC_PUSH(
      r->arena, r->rules,
      (struct rule){{nonterminal, pattern, NULL, 0, NULL}, .order = r->rules.count, .size = size});
}

/* What is unknown is had for nothing wherever a TEMP can be, or else as the first kind of value.
   The rule that sorts first only makes `stm' the goal.  */
static void add_free_rules(struct reader *r) {
  const char *first = NULL;
  int count = r->rules.count, chains = 0;
  for (int i = 0; i < count; i++) {
    struct rule rule = r->rules.at[i];
    if (first == NULL && strcmp(rule.row.nonterminal, "stm") != 0)
      first = rule.row.nonterminal;
    if (shape_of(rule.row.pattern) == shape_of("TEMP") &&
        r->rules.count < count + MOST_NONTERMINALS)
      add_free_rule(r, rule.row.nonterminal, "UNKNOWN", 1);
    if (rule.size == 0 && ++chains > MOST_CHAINS)
      scanner_fail(&r->s, rule.span, "a machine may have only %d chains", MOST_CHAINS);
  }
  if (r->rules.count == count && first != NULL)
    add_free_rule(r, first, "UNKNOWN", 1);
  add_free_rule(r, "stm", "UNREACHABLE", MOST_PARTS + 2);
}

/* Munch takes the first row that fits.  */
static int compare_rules(const void *left, const void *right) {
  const struct rule *a = left, *b = right;
  return a->size != b->size ? b->size - a->size : a->order - b->order;
}

/* Texts.  */

static bool find_part(const struct tile *tile, const char *name, struct piece *piece) {
  int found = 0;
  VEC_EACH(part, tile->parts)
    if (part.same_as == NO_PART && strcmp(part.name, name) == 0 &&
        (part.count == 0 || part.goal != NOT_A_LEAF || shape_of(name) == shape_of("CALL"))) {
      *piece = (struct piece){PIECE_PART, NULL, part_index};
      found++;
    }
  return found == 1;
}

static struct piece read_field(struct reader *r, const struct tile *tile, struct span span,
                               const char *name) {
  static const char *const fixed[] = {[PIECE_OUT] = "out",
                                      [PIECE_RELATION] = "relation",
                                      [PIECE_TRUE] = "true",
                                      [PIECE_FALSE] = "false"};
  struct piece piece = {PIECE_TEXT, .text = ""};
  if (find_part(tile, name, &piece))
    return piece;
  bool is_cjump = tile->parts.at[0].operators == UINT64_C(1) << NODE_CJUMP && !tile_is_chain(tile);
  for (enum piece_kind kind = PIECE_OUT; kind <= (is_cjump ? PIECE_FALSE : PIECE_OUT); kind++)
    if (strcmp(name, fixed[kind]) == 0)
      return (struct piece){.kind = kind};
  scanner_fail(&r->s, span,
               piece.kind == PIECE_PART ? "the pattern has more than one '%s'; number them"
                                        : "the pattern has no '%s' to put in its text",
               name);
  return piece;
}

static piece_vec read_pieces(struct reader *r, const struct tile *tile, struct lexeme text) {
  piece_vec pieces = {0};
  char *rest = arena_copy(r->arena, text.string->text, (size_t)text.string->length + 1);
  for (int i = 0; i < text.string->length; i++) {
    if (rest[i] == '\t')
      rest[i] = ' ';
    if ((unsigned char)rest[i] < ' ')
      scanner_fail(&r->s, text.span, "an instruction is one line, with no control characters");
  }
  while (rest != NULL && !r->s.failed) {
    VEC_PUSH(r->arena, pieces, (struct piece){PIECE_TEXT, .text = strsep(&rest, "{")});
    if (rest != NULL && *rest == '{') {
      VEC_PUSH(r->arena, pieces, (struct piece){PIECE_TEXT, .text = "{"});
      rest++;
    } else if (rest != NULL) {
      const char *name = strsep(&rest, "}");
      if (rest == NULL)
        scanner_fail(&r->s, text.span, "a '{' is not closed; the character itself is written '{{'");
      VEC_PUSH(r->arena, pieces, read_field(r, tile, text.span, name));
    }
  }
  return pieces;
}

/* Without `is', a tile stands for the register that it fills, or else for its only part.  */
static struct described_tile describe(struct reader *r, const struct tile *tile,
                                      const struct rule *rule) {
  struct described_tile described = {0};
  char *written = arena_printf(r->arena, "%.*s", rule->span.end - rule->span.begin,
                               r->s.diag->source->text + rule->span.begin);
  for (char *c = written; *c != '\0'; c++)
    *c = isgraph((unsigned char)*c) ? *c : ' ';
  described.written = written;
  bool fills = false;
  VEC_EACH(text, rule->instructions) {
    VEC_PUSH(r->arena, described.instructions, read_pieces(r, tile, text));
    VEC_EACH(piece, VEC_LAST(described.instructions))
      fills |= piece.kind == PIECE_OUT;
  }
  if (rule->result.string != NULL)
    described.result = read_pieces(r, tile, rule->result);
  else
    VEC_PUSH(r->arena, described.result,
             (struct piece){.kind = !fills && tile->parts.count == 1 ? PIECE_PART : PIECE_OUT});
  return described;
}

const struct description *description_read(struct diagnostics *diag) {
  struct reader r = {.arena = diag->arena};
  scanner_start(&r.s, diag, true);
  read_version(&r);
  while (!r.s.failed && r.s.now.kind != LEXEME_END)
    read_rule(&r);
  add_free_rules(&r);
  if (r.s.failed)
    return NULL;
  qsort(r.rules.at, (size_t)r.rules.count, sizeof *r.rules.at, compare_rules);
  struct tile_row *rows = NEW_ARRAY(r.arena, struct tile_row, r.rules.count);
  VEC_EACH(rule, r.rules)
    rows[rule_index] = rule.row;
  struct grammar_error error;
  struct description *machine = NEW(r.arena, struct description);
  machine->grammar = grammar_read(r.arena, rows, r.rules.count, &error);
  if (machine->grammar == NULL) {
    struct span span = r.rules.at[error.row].span;
    scanner_fail(&r.s, span.at.line != 0 ? span : r.s.now.span, "%s", error.message);
    return NULL;
  }
  machine->tiles = NEW_ARRAY(r.arena, struct described_tile, r.rules.count + 1);
  VEC_EACH(tile, machine->grammar->tiles) {
    machine->tiles[tile.number] = describe(&r, &tile, &r.rules.at[tile_index]);
    if (tile.row->cost > machine->highest_cost)
      machine->highest_cost = tile.row->cost;
  }
  return r.s.failed ? NULL : machine;
}
