/* call_list.h - how a failure lists its calls, for the runtime and the interpreter alike.

   The calls come one at a time, the innermost first, and may be many millions.  Equal neighbours
   become one entry with a count, and a cycle of entries is shown once:

       a a a b c b c b c d     is listed as     a (3 times), b, c, (the 2 lines above, 3 times), d

   A list that is still too long loses its middle.  The room is fixed and the time linear.  */
#ifndef TIGER_CALL_LIST_H
#define TIGER_CALL_LIST_H

#include <stdbool.h>
#include <stdint.h>

#include "messages.h"

enum {
  CALL_LIST_HEAD = 30, /* Lines; the last cycle among them is finished.  */
  CALL_LIST_TAIL = 10,
  CALL_LIST_LONGEST_CYCLE = 100,
  CALL_LIST_WINDOW = 256 /* Holds the longest cycle twice.  */
};

/* Equal names are the same pointer.  */
struct listed_call {
  const char *function, *file;
  int64_t line, count;
};

/* Starts as zeros, but for the first three.  */
struct call_list {
  bool (*next)(void *data, struct listed_call *call); /* False at the end, and from then on.  */
  void *data;
  void (*say)(const char *format, ...);

  struct listed_call pending; /* Not yet in the window, since more of it may follow.  */
  struct listed_call window[CALL_LIST_WINDOW];
  unsigned first, length;
};

static inline bool calls_are_alike(const struct listed_call *a, const struct listed_call *b) {
  return a->function == b->function && a->file == b->file && a->line == b->line;
}

static inline bool calls_are_equal(const struct listed_call *a, const struct listed_call *b) {
  return calls_are_alike(a, b) && a->count == b->count;
}

static inline struct listed_call *call_list_at(struct call_list *list, unsigned index) {
  return &list->window[(list->first + index) % CALL_LIST_WINDOW];
}

/* Reads on until the window has COUNT entries; false if there are not that many.  */
static inline bool call_list_has(struct call_list *list, unsigned count) {
  while (list->length < count && list->pending.count > 0) {
    struct listed_call *entry = call_list_at(list, list->length++);
    *entry = list->pending;
    bool more;
    while ((more = list->next(list->data, &list->pending)) &&
           calls_are_alike(entry, &list->pending))
      entry->count++;
    list->pending.count = more ? 1 : 0;
  }
  return list->length >= count;
}

static inline void call_list_drop(struct call_list *list, unsigned count) {
  list->first += count;
  list->length -= count;
}

static inline void call_list_show(struct call_list *list, unsigned count) {
  for (unsigned i = 0; i < count; i++) {
    const struct listed_call *call = call_list_at(list, i);
    list->say(TIGER_CALL, call->function, call->file, call->line);
    list->say(call->count > 1 ? TIGER_CALL_REPEATED : "\n", call->count);
  }
}

/* How many entries, up to MOST, come again PERIOD entries later.  */
static inline unsigned call_list_echo(struct call_list *list, unsigned period, unsigned most) {
  unsigned count = 0;
  while (count < most && call_list_has(list, period + count + 1) &&
         calls_are_equal(call_list_at(list, count), call_list_at(list, period + count)))
    count++;
  return count;
}

/* The length of the cycle that starts the window and covers most of it; 1 if there is none.  */
static inline unsigned call_list_period(struct call_list *list) {
  unsigned best = 1, covered = 0;
  for (unsigned period = 2; period <= CALL_LIST_LONGEST_CYCLE; period++) {
    unsigned echo = call_list_echo(list, period, CALL_LIST_WINDOW - period);
    if (echo >= period && period + echo > covered) {
      best = period;
      covered = period + echo;
    }
  }
  return best;
}

static inline void call_list_write(struct call_list *list) {
  list->pending.count = list->next(list->data, &list->pending) ? 1 : 0;
  for (unsigned lines = 0; lines < CALL_LIST_HEAD && call_list_has(list, 1);) {
    unsigned period = call_list_period(list);
    call_list_show(list, period);
    int64_t times = 1;
    for (; call_list_echo(list, period, period) == period; times++)
      call_list_drop(list, period);
    call_list_drop(list, period);
    if (times > 1)
      list->say(TIGER_CALL_CYCLE, (int64_t)period, times);
    lines += times > 1 ? period + 1 : period;
  }

  int64_t left_out = 0;
  for (; call_list_has(list, CALL_LIST_TAIL + 1); call_list_drop(list, 1))
    left_out += call_list_at(list, 0)->count;
  if (left_out > 0)
    list->say(TIGER_CALLS_LEFT_OUT, left_out, left_out == 1 ? "" : "s");
  call_list_show(list, list->length);
}

#endif
