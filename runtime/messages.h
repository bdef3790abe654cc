/* messages.h - the wording of run-time failures, shared by the runtime and the interpreter.
   These are printf formats.  A report is one of the two prefixes, one message and a line feed.  */
#ifndef TIGER_MESSAGES_H
#define TIGER_MESSAGES_H

#define TIGER_PREFIX_AT "%s:%ld:%ld: runtime error: " /* File, line, column.  */
#define TIGER_PREFIX "%s: runtime error: "

/* For an int64_t.  The runtime has no <inttypes.h>, and the interpreter may run on 32 bits.  */
#ifdef __LP64__
#define TIGER_INT "%ld"
#else
#define TIGER_INT "%lld"
#endif

#define TIGER_MESSAGE_NIL "access to a field of nil"
#define TIGER_MESSAGE_DIVISION "division by zero"
#define TIGER_MESSAGE_INDEX "index " TIGER_INT " is out of bounds for an array of length " TIGER_INT
#define TIGER_MESSAGE_ARRAY_SIZE "array size " TIGER_INT " is negative"
#define TIGER_MESSAGE_OBJECT_SIZE "object size " TIGER_INT " is negative" /* In a tree file.  */
#define TIGER_MESSAGE_CHR "chr(" TIGER_INT ") is out of range: a character code is 0 to 255"
#define TIGER_MESSAGE_SUBSTRING                                                                    \
  "substring from " TIGER_INT " of length " TIGER_INT                                              \
  " is out of bounds for a string of size " TIGER_INT
#define TIGER_TERSE_CHR "chr: character out of range" /* These two are EPITA's.  */
#define TIGER_TERSE_SUBSTRING "substring: arguments out of bounds"
#define TIGER_MESSAGE_STACK "stack overflow"
#define TIGER_MESSAGE_MEMORY "memory exhausted"
#define TIGER_MESSAGE_ARRAY_MEMORY                                                                 \
  TIGER_MESSAGE_MEMORY ": no room for an array of length " TIGER_INT
#define TIGER_MESSAGE_WRITE "cannot write to %s: %s" /* The stream, and strerror's text.  */

/* Under -g, the calls that led to it follow (call_list.h).  */
#define TIGER_CALL "  in %s at %s:" TIGER_INT /* Function, file, line.  */
#define TIGER_CALL_REPEATED " (" TIGER_INT " times)\n"
#define TIGER_CALL_CYCLE "  (the " TIGER_INT " lines above, " TIGER_INT " times)\n"
#define TIGER_CALLS_LEFT_OUT "  (" TIGER_INT " more call%s)\n"

/* A whole line, and no failure: the source, the profile, and the reason.  */
#define TIGER_PROFILE_NOT_SAVED "%s: warning: cannot add to the profile '%s': %s\n"

#endif
