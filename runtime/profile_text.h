/* profile_text.h - the text of a profile, for the runtime, the interpreter and the compiler alike.

       tigerc profile 1
       function fib 1b6e0c55d2a7f310 entered 177
         2:8 true 89 false 88
       end

   Only the checksum identifies a function, and only their order its branches: names and places are
   for people.  The text goes through a small buffer, since memory may have run out.  */
#ifndef TIGER_PROFILE_TEXT_H
#define TIGER_PROFILE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "abi.h"

#define PROFILE_VERSION "1"

/* Starts as zeros, but for the first two.  */
struct profile_stream {
  int descriptor;
  long (*transfer)(int descriptor, void *data, size_t bytes); /* As many, or a negated error.  */
  int error;
  long next, length;
  char buffer[4096];
  int64_t line_feeds, line; /* Read so far; and of WORD.  */
  char word[64]; /* The last that was read, or its end.  Empty at the end of the text.  */
};

/* Reading.  */

static inline int profile_peek(struct profile_stream *in) {
  if (in->next == in->length) {
    long result = in->transfer(in->descriptor, in->buffer, sizeof in->buffer);
    if (result < 0)
      in->error = (int)-result;
    in->next = 0;
    in->length = result < 0 ? 0 : result;
  }
  return in->next < in->length ? (unsigned char)in->buffer[in->next] : -1;
}

static inline bool profile_is_space(int byte) {
  return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

/* A long word ends where WORD is full, unless it may have ANY_LENGTH.  */
static inline void profile_read_word(struct profile_stream *in, bool any_length) {
  for (; profile_is_space(profile_peek(in)); in->next++)
    if (profile_peek(in) == '\n')
      in->line_feeds++;
  in->line = in->line_feeds + 1;
  size_t length = 0;
  for (int byte; (byte = profile_peek(in)) >= 0 && !profile_is_space(byte); in->next++) {
    if (length == sizeof in->word - 1 && !any_length)
      break;
    if (length < sizeof in->word - 1)
      in->word[length++] = (char)(byte == '\0' ? '?' : byte);
  }
  in->word[length] = '\0';
}

/* Steps over the word if it is EXPECTED.  A name may follow "function".  */
static inline bool profile_accept(struct profile_stream *in, const char *expected) {
  size_t i = 0;
  for (; expected[i] != '\0'; i++)
    if (in->word[i] != expected[i])
      return false;
  if (in->word[i] != '\0')
    return false;
  profile_read_word(in, true);
  return true;
}

/* Steps over digits in BASE, up to the byte END.  A number that is too large is the largest.  */
static inline bool profile_digits(const char **text, int base, char end, int64_t *number) {
  const char *first = *text;
  for (*number = 0; **text != end; ++*text) {
    char c = **text;
    int digit = c >= '0' && c <= '9' ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : base;
    if (digit >= base)
      return false;
    *number = *number > (INT64_MAX - digit) / base ? INT64_MAX : *number * base + digit;
  }
  return (*text)++ > first;
}

static inline bool profile_number(struct profile_stream *in, int base, int64_t *number) {
  const char *text = in->word;
  return profile_digits(&text, base, '\0', number) && profile_accept(in, in->word);
}

static inline bool profile_place(struct profile_stream *in) {
  const char *text = in->word;
  int64_t ignored;
  return profile_digits(&text, 10, ':', &ignored) && profile_digits(&text, 10, '\0', &ignored) &&
         profile_accept(in, in->word);
}

/* Reads "KEYWORD N", and adds N to count INDEX of COUNTS if there are any.  */
static inline bool profile_count(struct profile_stream *in, const char *keyword, int64_t *counts,
                                 int64_t index) {
  int64_t count;
  if (!profile_accept(in, keyword) || !profile_number(in, 10, &count))
    return false;
  if (counts != NULL)
    counts[index] = counts[index] > INT64_MAX - count ? INT64_MAX : counts[index] + count;
  return true;
}

/* The index of the function that has CHECKSUM, or -1.  */
static inline int64_t profile_find(const struct tiger_profile *profile, int64_t checksum) {
  for (int64_t low = 0, high = profile->function_count; low < high;) {
    int64_t middle = (low + high) / 2, index = profile->by_checksum[middle];
    if (profile->functions[index].checksum == checksum)
      return index;
    if (profile->functions[index].checksum < checksum)
      low = middle + 1;
    else
      high = middle;
  }
  return -1;
}

/* Reads what follows the word "function".  */
static inline bool profile_read_function(struct profile_stream *in,
                                         const struct tiger_profile *profile, bool *found) {
  int64_t checksum;
  if (!profile_accept(in, in->word) || !profile_number(in, 16, &checksum))
    return false;
  int64_t index = profile_find(profile, checksum), branches = 0;
  const struct tiger_counted *function = index < 0 ? NULL : &profile->functions[index];
  int64_t *counts = function == NULL ? NULL : &profile->counts[2 * function->first];
  if (!profile_count(in, "entered", counts, 0))
    return false;
  while ((function == NULL || branches < function->branch_count) && profile_place(in)) {
    branches++;
    if (!profile_count(in, "true", counts, 2 * branches) ||
        !profile_count(in, "false", counts, 2 * branches + 1))
      return false;
  }
  if (function != NULL && found != NULL)
    found[index] = true;
  return function == NULL || branches == function->branch_count;
}

/* Adds the counts of the text to PROFILE's, and marks its functions in FOUND unless that is null.
   Gives what is wrong at the stream's LINE, or null.  The stream's ERROR outweighs that.  */
static inline const char *profile_read(struct profile_stream *in,
                                       const struct tiger_profile *profile, bool *found) {
  for (const char *mark = "\xef\xbb\xbf"; *mark != '\0' && profile_peek(in) == (*mark & 0xff);
       mark++)
    in->next++;
  profile_read_word(in, false);
  if (!profile_accept(in, "tigerc") || !profile_accept(in, "profile"))
    return "it is not a profile";
  if (in->word[0] != '\0' && !profile_accept(in, PROFILE_VERSION))
    return "its version is not " PROFILE_VERSION;
  bool good = true;
  while (good && profile_accept(in, "function"))
    good = profile_read_function(in, profile, found);
  if (good && profile_accept(in, "end"))
    return in->word[0] == '\0' ? NULL : "text follows its end";
  return in->word[0] == '\0' ? "it is cut short" : "it is damaged";
}

/* Writing.  */

static inline void profile_flush(struct profile_stream *out) {
  long result = out->error != 0 ? 0 : out->transfer(out->descriptor, out->buffer, out->length);
  if (result < 0)
    out->error = (int)-result;
  out->length = 0;
}

static inline void profile_put(struct profile_stream *out, const char *text) {
  for (; *text != '\0'; text++) {
    if (out->length == sizeof out->buffer)
      profile_flush(out);
    out->buffer[out->length++] = *text;
  }
}

static inline void profile_put_number(struct profile_stream *out, const char *before, int base,
                                      uint64_t number) {
  char digits[sizeof "18446744073709551615"], *first = digits + sizeof digits - 1;
  *first = '\0';
  do
    *--first = "0123456789abcdef"[number % (unsigned)base];
  while ((number /= (unsigned)base) != 0);
  profile_put(out, before);
  profile_put(out, first);
}

static inline void profile_write(struct profile_stream *out, const struct tiger_profile *profile) {
  profile_put(out, "tigerc profile " PROFILE_VERSION);
  for (int64_t i = 0; i < profile->function_count; i++) {
    const struct tiger_counted *function = &profile->functions[i];
    profile_put(out, "\nfunction ");
    profile_put(out, function->name);
    profile_put_number(out, " ", 16, function->checksum);
    profile_put_number(out, " entered ", 10, profile->counts[2 * function->first]);
    for (int64_t row = function->first + 1; row <= function->first + function->branch_count;
         row++) {
      profile_put_number(out, "\n  ", 10, profile->places[row] & UINT32_MAX);
      profile_put_number(out, ":", 10, profile->places[row] >> 32);
      profile_put_number(out, " true ", 10, profile->counts[2 * row]);
      profile_put_number(out, " false ", 10, profile->counts[2 * row + 1]);
    }
  }
  profile_put(out, "\nend\n");
  profile_flush(out);
}

#endif
