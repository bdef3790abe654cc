/* opt_info.h - -fopt-info: what became of each loop, and what it still has to do in each trip.  */
#ifndef TIGERC_INSPECT_OPT_INFO_H
#define TIGERC_INSPECT_OPT_INFO_H

#include "inspect/stage.h"

/* GCC's kinds and groups of message.  Each message has one of each.  */
enum info_class {
  INFO_OPTIMIZED = 1 << 0,
  INFO_MISSED = 1 << 1,
  INFO_NOTE = 1 << 2,
  INFO_KINDS = INFO_OPTIMIZED | INFO_MISSED | INFO_NOTE,
  INFO_VEC = 1 << 3,
  INFO_LOOP = 1 << 4,
  INFO_GROUPS = INFO_VEC | INFO_LOOP,
};

struct opt_info *opt_info_new(struct arena *arena, const struct program *program);

/* An observer of the passes `ssa', `vectorise', `leave-ssa' and `traces'.  DATA is the opt_info. */
void opt_info_add_stage(void *data, const struct stage *stage);

/* Prints the messages whose kind and group are both in CLASSES, in the order of the text.  */
void opt_info_print(struct opt_info *info, FILE *out, unsigned classes, bool optimising);

#endif
