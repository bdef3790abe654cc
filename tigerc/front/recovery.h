/* recovery.h - hands tokens to the parser, and finds the way on after a syntax error.
   It follows the brackets, `let ... end' among them, so that it can skip whole groups, supply a
   closing bracket that is missing, and keep quiet about errors that an earlier one explains.  */
#ifndef TIGERC_FRONT_RECOVERY_H
#define TIGERC_FRONT_RECOVERY_H

#include "front/syntax_error.h"

/* The whole text stands in a bracket of the last kind.  */
enum bracket_kind { BRACKET_PAREN, BRACKET_SQUARE, BRACKET_BRACE, BRACKET_LET, BRACKET_NONE };

struct bracket {
  enum bracket_kind kind;
  struct span opened_at;
  bool in_body; /* A `let' that has had its `in'.  */
  bool skipped; /* The parser has not seen it.  */
};

struct reader {
  struct diagnostics *diag;
  struct lexer *lexer; /* Of a strict reader.  */
  struct token previous, current;
  token_vec pending; /* Of the other kind: the tokens to come, the last first.  */
  bool handed_over;  /* The parser has CURRENT.  */
  VEC(struct bracket) open;

  int errors; /* Reported or not.  */
  struct span last_error;
  int since_error;               /* Tokens taken or skipped since the last error.  */
  bool just_resumed;             /* The parser has taken no token since it was set going again.  */
  int surplus[BRACKET_NONE + 1]; /* Opening less closing brackets in the file, not yet mended.  */
  int missing_ins;               /* Likewise `let's less `in's.  */
  token_set expected;            /* At the last error.  */
  int declaration_begin;         /* The offset of the last `type', `var', `function' or `in'.  */
  bool scopes_lost;          /* What is declared where is in doubt, so names cannot be checked.  */
  VEC(struct span) left_out; /* The broken declarations, in order; none inside another.  */
};

/* This one gives up at the first syntax error, which it counts but does not report.  */
struct reader reader_strict(struct diagnostics *diag, struct lexer *lexer);
/* This one reports them all.  It takes over TOKENS, which live in DIAG's arena.  */
struct reader reader_recovering(struct diagnostics *diag, token_vec tokens);

/* The parser has taken the last token, and wants another.  */
const struct token *reader_next(struct reader *reader);

/* The token after that, from a reader that recovers.  */
const struct token *reader_peek(const struct reader *reader);

/* The parser cannot take the last token, but could take those in EXPECTED.  */
void reader_report(struct reader *reader, token_set expected);

/* Skips to a token with which the parser may go on inside the innermost bracket.  Returns false
   if the text ends first.  */
bool reader_recover(struct reader *reader);

/* The declaration from the start of SPAN up to the current token is left out of the syntax.  */
void reader_doubt(struct reader *reader, struct span span);

/* At the end of the text, marks the names in those declarations as DOUBTFUL in PROGRAM.  */
void reader_mark_doubtful(const struct reader *reader, struct program *program);

#endif
