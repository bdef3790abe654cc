/* scan.h - the tokens of tree files, which descriptions of machines share.  */
#ifndef TIGERC_TREEFILE_SCAN_H
#define TIGERC_TREEFILE_SCAN_H

#include "ir/operators.h"
#include "support/diagnostic.h"
#include "support/symbol.h"

enum lexeme_kind {
  LEXEME_END,
  LEXEME_NAME,
  LEXEME_NUMBER, /* One with no sign can serve as a name too.  */
  LEXEME_STRING,
  LEXEME_SIGN, /* An operator or a relation.  */
  LEXEME_OPEN,
  LEXEME_CLOSE,
  LEXEME_COMMA,
  LEXEME_COLON, /* Only if the scanner has COLONS.  */
};

struct lexeme {
  enum lexeme_kind kind;
  struct span span;
  const struct symbol *string; /* Its bytes.  */
};

/* It stops at the first error of any kind: from then on, every lexeme is the end.  */
struct scanner {
  struct diagnostics *diag;
  bool colons, failed;
  struct lexeme now, next;
  int last_end; /* Of the lexeme before NOW.  */
  int offset;
  struct position at;
};

void scanner_start(struct scanner *s, struct diagnostics *diag, bool colons);

/* Moves on, and gives the lexeme that it leaves behind.  */
struct lexeme scanner_take(struct scanner *s);
bool scanner_accept(struct scanner *s, enum lexeme_kind kind);

/* These report a syntax error, unless there has been one.  The second says that WHAT was expected
   in place of NOW.  Both give false.  */
bool scanner_fail(struct scanner *s, struct span span, const char *format, ...) PRINTF_LIKE(3, 4);
bool scanner_expected(struct scanner *s, const char *what);

static inline const char *lexeme_text(const struct scanner *s, struct lexeme lexeme) {
  return s->diag->source->text + lexeme.span.begin;
}

static inline int lexeme_length(struct lexeme lexeme) {
  return lexeme.span.end - lexeme.span.begin;
}

bool lexeme_is(const struct scanner *s, struct lexeme lexeme, const char *text);
bool lexeme_is_name(const struct scanner *s, struct lexeme lexeme);
/* Modulo 2^64.  */
int64_t lexeme_number(const struct scanner *s, struct lexeme lexeme);

/* What LEXEME stands for in any spelling, as an enum binop or an enum relop; or -1.  */
int lexeme_binop(const struct scanner *s, struct lexeme lexeme);
int lexeme_relop(const struct scanner *s, struct lexeme lexeme);

#endif
