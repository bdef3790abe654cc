/* parse_trace.h - prints the steps of the LR parser, for --dump=parse (Appel, section 3.3).  */
#ifndef TIGERC_FRONT_PARSE_TRACE_H
#define TIGERC_FRONT_PARSE_TRACE_H

#include "front/syntax_error.h"
#include "support/printer.h"

struct parse_trace;

/* Parses FILE again, and prints the steps that start in one of the COUNT SPANS, which
   are in order and apart.  */
void trace_parse(struct printer *printer, const struct source *file, const struct span *spans,
                 int count);

/* In parser.y.  Parses TOKENS, telling TRACE what happens.  Returns whether it got to the end.  */
bool parse_traced(struct diagnostics *diag, token_vec tokens, struct parse_trace *trace);

/* What the parser tells.  Bison has no hook for a shift: one has happened if the token that was
   read is gone.  */

void trace_read(struct parse_trace *trace, const struct token *token, const struct token *next);
/* LENGTH symbols become the nonterminal NAME.  */
void trace_reduce(struct parse_trace *trace, const char *name, int length, bool has_token);
/* The token that was read is none of EXPECTED.  */
void trace_error(struct parse_trace *trace, token_set expected);
/* All but DEPTH symbols are popped, and `error' is shifted.  */
void trace_unwind(struct parse_trace *trace, int depth);

#endif
