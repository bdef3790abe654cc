/* record.h - writes the records of the HTML report: each is JSON in an element of its own, which
   page/records.js reads.  */
#ifndef TIGERC_INSPECT_RECORD_H
#define TIGERC_INSPECT_RECORD_H

#include "inspect/capture.h"
#include "ir/proc.h"

/* PROC is null for a record of the whole program.  */
void record_begin(FILE *out, const char *name, const struct proc *proc);
void record_end(FILE *out);

/* A string in which each byte is one character, so that the page can decode whatever a file
   holds.  */
void record_bytes(FILE *out, const char *bytes, size_t length);

/* Writes BEFORE as it is, and then TEXT as a string.  */
void record_text(FILE *out, const char *before, const char *text);

/* A member of an object, and a comma.  */
void record_numbers(FILE *out, const char *key, const int *numbers, int count);

/* What goes before the item INDEX of a list.  */
static inline const char *record_comma(int index) {
  return index > 0 ? "," : "";
}

/* Writes the text of the ended CAPTURE as the last member of an object, and frees it.  */
void record_close_with_text(FILE *out, struct capture *capture);

/* The same, with the source lines of each line of the text.  */
void record_close_with_dump(FILE *out, struct capture *capture);

#endif
