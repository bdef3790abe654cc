/* dump.h - what the front end shows for --dump and --graph.
   If FUNCTION is not null, only the functions of that name are shown; the program is "main".  */
#ifndef TIGERC_FRONT_DUMP_H
#define TIGERC_FRONT_DUMP_H

#include "front/absyn.h"
#include "support/printer.h"

/* These three need only parse, and work whatever errors it found.  */
void dump_tokens(struct printer *printer, const struct program *program, const char *function);
void dump_parse(struct printer *printer, const struct program *program, const char *function);
void dump_ast(struct printer *printer, const struct program *program, const char *function);

/* This needs a program without errors.  */
void dump_types(struct printer *printer, const struct program *program, const char *function);

/* Calls VISIT for each line of dump_ast, in order.  A node's parent is the last one before it whose
   DEPTH is one less; roots have depth 0.  LABEL is printable ASCII, and lasts for the call.  */
typedef void outline_visitor(void *data, int depth, struct position at, const char *label);
void outline_ast(const struct program *program, const char *function, outline_visitor *visit,
                 void *data);

#endif
