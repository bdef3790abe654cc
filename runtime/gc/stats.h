/* stats.h - the counts that steer the collector, and that TIGER_GC=stats reports.  */
#ifndef TIGER_GC_STATS_H
#define TIGER_GC_STATS_H

#include "system.h"

struct stats {
  struct collection_stats {
    int64_t count;
    int64_t total, longest; /* In nanoseconds.  */
  } minor, major;
  size_t allocated, promoted, born_old; /* In bytes.  */
  size_t padding;                     /* The part of what was allocated that only aligns arrays.  */
  int64_t large_mapped, large_reused; /* In blocks.  */
};
extern struct stats stats;

/* Nanoseconds from some fixed time; 0 if no statistics are wanted.  */
int64_t stats_clock(void);

/* Counts a collection that began at START and is now over.  */
void stats_count(struct collection_stats *kind, int64_t start);

void stats_start(void);
void stats_report(void);

#endif
