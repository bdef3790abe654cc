/* report.h - one HTML page with every stage, for --html.
   The page itself is in page/.  What follows it here is data: one JSON record for each stage of
   each function, which the page reads only when it shows them.  */
#ifndef TIGERC_INSPECT_REPORT_H
#define TIGERC_INSPECT_REPORT_H

#include "inspect/stage.h"

/* Writes the page.  The stages in OMITTED, which is null or ends with a null, get no records.  None
   may be the optimiser's, or the one before those.  */
struct report *report_begin(struct arena *arena, FILE *out, const struct source *source,
                            char *const *omitted);

/* Adds the function with the next id: its first line, the offset of its end within the file of
   that line, and its nesting.  */
void report_add_function(struct report *report, const char *name, int line, int end, int depth);

/* Adds the functions of PROGRAM, and the stages of the front end.  If FUNCTION is not null, the
   pipeline will show only the functions of that name.  */
void report_add_program(struct report *report, const struct program *program,
                        struct lowering_options options, const char *function);

/* Adds one stage of one function to the report DATA.  */
void report_add_stage(void *data, const struct stage *stage);

/* The same for three-address code, which is one function with no trees behind it.  */
void report_add_listing(struct report *report, struct stage stage);

/* OPTIONS are those that the heading shows.  */
void report_end(struct report *report, const char *options);

#endif
