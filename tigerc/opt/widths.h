/* widths.h - how long the strings are that each place in the program can hold.  */
#ifndef TIGERC_OPT_WIDTHS_H
#define TIGERC_OPT_WIDTHS_H

#include "ir/tree.h"
#include "ir/unit.h"

/* Each takes in those before it.  */
enum width {
  WIDTH_NONE,  /* No string ever gets there.  */
  WIDTH_BYTE,  /* Exactly one byte.  */
  WIDTH_SHORT, /* One byte or none.  */
  WIDTH_ANY,   /* Any string, or another object.  */
};

static inline bool is_narrow(enum width width) {
  return width == WIDTH_BYTE || width == WIDTH_SHORT;
}

/* From the basic blocks of all UNIT's procs, as they are before any pass.  */
struct widths *find_widths(struct arena *arena, const struct unit *unit);

enum width width_of_temp(const struct widths *w, const struct proc *proc, int temp);
enum width width_of_result(const struct widths *w, const struct proc *proc);
enum width width_of_access(const struct widths *w, const struct access *access);

/* Of the elements of the new arrays that TEMP receives.  */
enum width width_of_elements(struct widths *w, const struct proc *proc, int temp);

/* Whether TEMP gets its value in just one statement.  */
bool is_assigned_once(const struct widths *w, const struct proc *proc, int temp);

#endif
