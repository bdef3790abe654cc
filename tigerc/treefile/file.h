/* file.h - a tree file as it is written, and what its names stand for.  docs/trees.md has the
   format.

   parse.c makes one of text, and from_tiger.c of a Tiger program.  resolve.c completes it, and
   lower.c then makes the pipeline's trees of it.  */
#ifndef TIGERC_TREEFILE_FILE_H
#define TIGERC_TREEFILE_FILE_H

#include "ir/tree.h"
#include "support/diagnostic.h"
#include "treefile/routines.h"

/* The comments list the kids, or say what INDEX is once the names are resolved.  */
enum term_kind {
  TERM_SEQ,
  TERM_LABEL, /* A target.  */
  TERM_JUMP,  /* A target.  */
  TERM_CJUMP, /* Left, right, two targets.  */
  TERM_MOVE,
  TERM_EXP,
  TERM_BINOP,
  TERM_MEM,
  TERM_ESEQ,
  TERM_CALL, /* A callee, the arguments.  */
  TERM_CONST,
  TERM_TEMP,   /* In its PROC's TEMPS.  */
  TERM_LEAF,   /* In the file's LEAVES.  */
  TERM_TARGET, /* In its PROC's LABELS.  */
  TERM_CALLEE, /* In the file's CALLEES.  */
};

struct term {
  enum term_kind kind : 8;
  unsigned char variant; /* An enum binop, relop or leaf_role.  */
  int count, index;
  struct span span; /* Of its first word, or of all of it if it has no kids.  */
  union {
    const struct symbol *name;
    int64_t constant;
  };
  struct term *kids[];
};

typedef VEC(struct term *) term_vec;

/* The first two temporaries of every PROC.  */
enum { RV_INDEX, FP_INDEX };

/* The offsets from the frame pointer of the lowest word and of the highest.  */
struct extent {
  int64_t low, high;
};

struct tree_proc {
  const struct symbol *name;
  struct span span; /* Of the name.  */
  int end;          /* The offset after its text.  */
  term_vec places, body;

  name_vec temps, labels;
  struct extent frame;
  bool uses_fp, assigns_fp;
};

struct tree_string {
  const struct symbol *name;
  struct span span;
  const char *bytes;
  int length;
};

struct tree_leaf {
  struct named_leaf named;
  const struct tree_string *string; /* Null if nothing is known of it.  */
  struct span span;                 /* Of its first use.  */
};

/* The file's PROCs come first, in order.  Of the rest, one with no ROUTINE is undefined.  */
struct tree_callee {
  const char *name;
  struct tree_routine routine;
  struct span span; /* Of its first use.  */
};

enum { NO_MAIN = -1 };

struct tree_file {
  struct arena *arena;
  const struct source *source;
  struct symbol_table symbols;
  int height; /* Of its tallest term.  */

  int word;
  const struct symbol *fp, *rv, *prefix; /* PREFIX may be null.  */
  bool linked;
  VEC(struct tree_string) strings;
  VEC(struct tree_proc) procs;

  VEC(struct tree_leaf) leaves;
  VEC(struct tree_callee) callees;
  int main;
  int64_t first_free_temp, first_free_label; /* See tree_file_free_number.  */
};

/* One with the default settings, and nothing else.  */
struct tree_file *tree_file_new(struct arena *arena, const struct source *source);
const struct symbol *tree_file_symbol(struct tree_file *file, const char *name);
struct term *term_new(struct arena *arena, enum term_kind kind, struct span span, int count,
                      struct term *const *kids);

/* A number from which LETTER and a number, as in t40, is no name in FILE, however many are made. */
int64_t tree_file_free_number(const struct tree_file *file, char letter);

/* Widens EXTENT to the word at OFFSET, or at its negation if it is SUBTRACTED.  */
void extent_include(struct extent *extent, int word, int64_t offset, bool subtracted);

static inline int64_t extent_bytes(struct extent extent, int word) {
  return extent.high - extent.low + word;
}

static inline int64_t wrap_to_word(int word, int64_t value) {
  return word == sizeof(int32_t) ? (int32_t)value : value;
}

#endif
