/* report.h - one HTML page with every stage, for --html.
   The page itself is in page/.  What follows it here is data: one JSON record for each stage of
   each function, which the page reads only when it shows them.  */
#ifndef TIGERC_INSPECT_REPORT_H
#define TIGERC_INSPECT_REPORT_H

#include "inspect/stage.h"

/* Writes the page and the stages of the front end.  If FUNCTION is not null, the pipeline will show
   only the functions of that name.  */
struct report *report_begin(struct arena *arena, FILE *out, const struct program *program,
                            struct lowering_options options, const char *function);

/* Adds one stage of one function to the report DATA.  */
void report_add_stage(void *data, const struct stage *stage);

/* LEVEL is the option that stands for the level of optimisation.  */
void report_end(struct report *report, const char *level);

#endif
