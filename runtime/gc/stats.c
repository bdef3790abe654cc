/* stats.c - the report of TIGER_GC=stats.  */
#include "gc/stats.h"

#include "gc/nursery.h"
#include "settings.h"
#include "stream.h"
#include "text.h"

enum { CLOCK_MONOTONIC = 1, MICROSECOND = 1000, SECOND = 1000000000 };

struct stats stats;
static int64_t program_start;

int64_t stats_clock(void) {
  struct {
    int64_t seconds, nanoseconds;
  } now = {0};
  if (settings.stats)
    system_call(SYS_CLOCK_GETTIME, CLOCK_MONOTONIC, (uintptr_t)&now, 0, 0);
  return now.seconds * SECOND + now.nanoseconds;
}

void stats_count(struct collection_stats *kind, int64_t start) {
  int64_t time = stats_clock() - start;
  kind->count++;
  kind->total += time;
  if (time > kind->longest)
    kind->longest = time;
}

void stats_start(void) {
  program_start = stats_clock();
}

static void add_collections(struct text *report, const char *name,
                            const struct collection_stats *kind) {
  text_add(report, "gc: %s collections: %ld in %ld us, longest %ld us\n", name, kind->count,
           kind->total / MICROSECOND, kind->longest / MICROSECOND);
}

void stats_report(void) {
  static struct text report;
  if (program_start == 0)
    return;
  report.length = 0;
  size_t latest = nursery_next - nursery.first;
  text_add(&report, "gc: allocated: %ld bytes\n", stats.allocated + latest - stats.padding);
  text_add(&report, "gc: promoted: %ld bytes\n", stats.promoted);
  text_add(&report, "gc: born old: %ld bytes\n",
           stats.born_old + (is_young(nursery.first) ? 0 : latest));
  text_add(&report, "gc: mapped: %ld bytes at most, %ld at the end\n", space_peak_mapped,
           space_mapped);
  text_add(&report, "gc: last nursery: %ld bytes\n", nursery.size);
  text_add(&report, "gc: large blocks: %ld mapped, %ld reused\n", stats.large_mapped,
           stats.large_reused);
  add_collections(&report, "minor", &stats.minor);
  add_collections(&report, "major", &stats.major);
  text_add(&report, "gc: whole run: %ld us\n", (stats_clock() - program_start) / MICROSECOND);
  stream_write(STDERR, report.bytes, report.length);
}
