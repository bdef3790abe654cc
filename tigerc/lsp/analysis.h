/* analysis.h - one document, checked with all that it imports.  */
#ifndef TIGERC_LSP_ANALYSIS_H
#define TIGERC_LSP_ANALYSIS_H

#include "core/compiler.h"
#include "core/guard.h"
#include "front/lexer.h"
#include "lsp/flags.h"
#include "lsp/index.h"

/* A text as it was when it was checked.  */
struct file_text {
  const char *identity; /* As a document's.  */
  const char *uri;
  struct text text;
  dialect rules;
};

/* Changes a text before it is checked, to see what would come of that.  */
struct experiment {
  /* Gives the offset of the cursor in SOURCE, or -1.  */
  int (*change)(const struct experiment *experiment, struct arena *arena, const char *identity,
                struct source *source);
};

struct analysis {
  struct arena settings; /* Holds FLAGS and the analysis itself.  */
  struct flags flags;
  struct outcome outcome; /* If the compiler has stopped, all that follows is empty.  */

  struct arena arena;
  struct compilation compilation;
  struct index index;
  VEC(struct file_text *) files; /* The document's first.  */
  word_vec sought;               /* The identities of all the files that were looked for.  */
  VEC(struct file_text *) of_program, of_diagnostics; /* By the index of a source.  */
};

/* EXPERIMENT may be null.  With one, the text is read forgivingly, and there are no warnings.  */
struct analysis *analyse(const struct documents *documents, const struct document *document,
                         const struct experiment *experiment);
void analysis_free(struct analysis *analysis);

/* Null if it has not read that file.  */
struct file_text *analysis_file(const struct analysis *analysis, const char *identity);
/* The file of a SPAN of the tree, or of a diagnostic.  Null if SPAN is nowhere.  */
struct file_text *file_of(const struct analysis *analysis, struct span span);
struct file_text *file_of_remark(const struct analysis *analysis, struct span span);

/* Those of WITHIN that start before OFFSET.  */
token_vec tokens_before(struct arena *arena, const struct file_text *file, struct span within,
                        int offset);

bool analysis_depends_on(const struct analysis *analysis, const char *identity);

/* A Location.  */
json_t *location_in(struct file_text *file, struct span span);

#endif
