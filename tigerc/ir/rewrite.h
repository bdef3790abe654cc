/* rewrite.h - canonical trees by one identity at a time (Appel, section 8.1).
   It is for showing: the pipeline uses canon.c, which gives the same statements.  */
#ifndef TIGERC_IR_REWRITE_H
#define TIGERC_IR_REWRITE_H

#include "ir/verify.h"

/* Where `op' is a statement, a rule makes SEQ(s, op(...)) in place of ESEQ(s, op(...)).  */
enum rewrite_rule {
  RULE_JOIN,    /* ESEQ(s1, ESEQ(s2, e))  =>  ESEQ(SEQ(s1, s2), e)  */
  RULE_LIFT,    /* op(ESEQ(s, e), ...)    =>  ESEQ(s, op(e, ...))  */
  RULE_SAVE,    /* op(a, ESEQ(s, e))      =>  ESEQ(MOVE(t, a), ESEQ(s, op(t, e)))  */
  RULE_COMMUTE, /* op(a, ESEQ(s, e))      =>  ESEQ(s, op(a, e)), if a commutes with s  */
  RULE_CALL,    /* CALL(...)              =>  ESEQ(MOVE(t, CALL(...)), t)  */
  RULE_DISCARD, /* EXP(e)                 =>  SEQ(), if e has no effects  */
  RULE_FLATTEN, /* SEQ(SEQ(s1, s2), s3)   =>  SEQ(s1, s2, s3)  */
};

/* What the commute test said of an operand that a statement is about to overtake.  */
struct verdict {
  struct tree_exp *operand;
  enum { COMMUTES_CONSTANT, COMMUTES_NEW_TEMP, COMMUTES_NOT } answer;
  int saved_in; /* If it does not commute.  */
};

typedef VEC(struct verdict) verdict_vec;

struct rewrite_step {
  enum rewrite_rule rule;
  struct subtree before, after;
  verdict_vec verdicts;
  const struct tree_stm *spliced; /* The inner SEQ of RULE_FLATTEN.  */
};

/* Sees one step, which is good only during the call.  PROC names its temporaries.  Gives whether
   it wants the next.  */
typedef bool rewrite_watcher(void *data, const struct proc *proc, const struct rewrite_step *step);

/* A copy of PROC in ARENA, with temporaries of its own and no STMS.  */
struct proc *rewrite_scratch_proc(struct arena *arena, const struct proc *proc);

/* Such a copy, whose STMS are its BODY rewritten; PROC and its trees do not change.
   WATCH may be null.  Once nobody watches, the time is linear.  */
struct proc *rewrite_body(struct arena *arena, const struct proc *proc, rewrite_watcher *watch,
                          void *data);

/* Rewriting the BODY ends with the statements that canon_linearize makes of it.  */
void verify_rewrites(const struct verifier *v);

#endif
