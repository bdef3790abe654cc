/* timings.c - elapsed time, added up by name.  */
#include "core/timings.h"

#include <string.h>
#include <time.h>

#include "support/vec.h"

struct timing {
  const char *name;
  double seconds;
};

struct timings {
  struct arena *arena;
  double start, last;
  VEC(struct timing) lines;
};

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

struct timings *timings_start(struct arena *arena) {
  struct timings *timings = NEW(arena, struct timings);
  timings->arena = arena;
  timings->start = timings->last = now();
  return timings;
}

void timings_charge(struct timings *timings, const char *name) {
  if (timings == NULL)
    return;
  int line = 0;
  while (line < timings->lines.count && strcmp(timings->lines.at[line].name, name) != 0)
    line++;
  if (line == timings->lines.count)
    VEC_PUSH(timings->arena, timings->lines, (struct timing){name, 0});
  double time = now();
  timings->lines.at[line].seconds += time - timings->last;
  timings->last = time;
}

static void report_line(FILE *out, struct timing line, double total) {
  fprintf(out, "%-16s %10.2f %5.0f%%\n", line.name, 1e3 * line.seconds, 100 * line.seconds / total);
}

void timings_report(const struct timings *timings, FILE *out) {
  double total = timings->last - timings->start;
  fprintf(out, "%-16s %10s %6s\n", "stage", "ms", "share");
  VEC_EACH(line, timings->lines)
    report_line(out, line, total);
  report_line(out, (struct timing){"total", total}, total);
}
