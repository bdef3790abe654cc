/* passes.h - the optimiser's passes, each in the file that its comment names.
   Each takes a tidy function and leaves it tidy.  core/passes.c has their order.  */
#ifndef TIGERC_OPT_PASSES_H
#define TIGERC_OPT_PASSES_H

#include "opt/summary.h"

/* On the basic blocks of the whole program, before any is converted.  */
void encode_characters(struct unit *unit); /* chars.c */

/* From PROC's basic blocks, and back to new ones.  Null if PROC is beyond the optimiser.  */
struct ssa *ssa_build(struct optimiser *optimiser, struct proc *proc); /* build.c */
void ssa_leave(struct ssa *ssa);                                       /* leave.c */

void inline_calls(struct ssa *ssa);        /* inline.c */
void inline_recursion(struct ssa *ssa);    /* recursion.c */
void inline_library(struct ssa *ssa);      /* library.c */
void compare_in_line(struct ssa *ssa);     /* keywords.c */
void leave_slices_unmade(struct ssa *ssa); /* slices.c */
void free_locals(struct ssa *ssa);         /* locals.c */
void free_fields(struct ssa *ssa);         /* fields.c */
void flatten_records(struct ssa *ssa);     /* flatten.c */
void number_values(struct ssa *ssa);       /* gvn.c */
void remove_dead_code(struct ssa *ssa);    /* dce.c */
void thread_jumps(struct ssa *ssa);        /* thread.c */
void loop_tail_recursion(struct ssa *ssa); /* tailrec.c */
void remove_checks(struct ssa *ssa);       /* checks.c */
void rotate_loops(struct ssa *ssa);        /* rotate.c */
void forward_stores(struct ssa *ssa);      /* forward.c */
void unroll_loops(struct ssa *ssa);        /* unroll.c */
void hoist_invariants(struct ssa *ssa);    /* licm.c */
void version_loops(struct ssa *ssa);       /* version.c */
void sort_bytes(struct ssa *ssa);          /* bytesets.c */
void form_switches(struct ssa *ssa);       /* switch.c */
void form_selects(struct ssa *ssa);        /* select.c */
void cascade_tests(struct ssa *ssa);       /* cascade.c */
void reduce_divisions(struct ssa *ssa);    /* divide.c */
void form_runs(struct ssa *ssa);           /* pad.c */
void append_in_place(struct ssa *ssa);     /* append.c */
void version_by_signs(struct ssa *ssa);    /* signs.c */
void version_columns(struct ssa *ssa);     /* columns.c */
void carry_stores(struct ssa *ssa);        /* carry.c */
void guard_remainders(struct ssa *ssa);    /* remainder.c */
void use_reciprocals(struct ssa *ssa);     /* reciprocal.c */
void test_for_powers(struct ssa *ssa);     /* powers.c */
void vectorise_loops(struct ssa *ssa);     /* vectorise.c */
void call_bulk_routines(struct ssa *ssa);  /* bulk.c */
void remove_barriers(struct ssa *ssa);     /* barriers.c */
void form_tail_calls(struct ssa *ssa);     /* tailcall.c */

/* Steps that several passes take.  */

/* Prunes the phis that renaming placed where nothing reads their variable.  */
void remove_dead_phis(struct ssa *ssa); /* dce.c */

/* Puts a copy of CALLEE's blocks in place of each call for which WANTED gives one.  */
typedef const struct ssa *inline_policy(void *data, const struct value *call);
void inline_where(struct ssa *ssa, inline_policy *wanted, void *data); /* inline.c */

/* Removes the joins that do nothing but lead to another.  */
void merge_joins(struct ssa *ssa); /* thread.c */

/* Gives each way to a short returning block a copy of its own.  Up to MOST_STORES stores to statics
   do not count toward its size.  */
void duplicate_returns(struct ssa *ssa, int most_stores); /* thread.c */

/* Whether LOOP only fills or copies, in a way that the runtime can do for it.  */
bool is_bulk_loop(const struct loop *loop); /* bulk.c */

/* The call whose result BLOCK returns straight away, if any.  */
struct value *call_in_tail_position(const struct ssa_block *block); /* tailcall.c */

#endif
