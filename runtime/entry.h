/* entry.h - the C functions that only entry.S calls.  */
#ifndef TIGER_ENTRY_H
#define TIGER_ENTRY_H

#include "abi.h"

/* PROCESS is what the kernel left on the stack: argc, argv and the environment.  Gives the base
   of the stack on which the program is to run.  */
char *start_up(char **process);
_Noreturn void finish(int64_t status);

/* The bodies of tiger_itoa, tiger_substring, tiger_concat and the two array constructors.  */
const struct tiger_string *string_of_int(int64_t i);
const struct tiger_string *string_slice(const struct tiger_string *s, int64_t first, int64_t n,
                                        tiger_position at);
const struct tiger_string *string_concat(const struct tiger_string *a,
                                         const struct tiger_string *b);
struct tiger_array *array_of_ints(int64_t length, int64_t initial, tiger_position at);
struct tiger_array *array_of_pointers(int64_t length, void *initial, tiger_position at);

/* Those of tiger_append, tiger_reserve, tiger_blank and tiger_repeat.  */
const struct tiger_string *string_append(struct tiger_string *s, const struct tiger_string *piece);
struct tiger_string *string_reserve(struct tiger_string *s, int64_t length);
struct tiger_string *string_blank(int64_t length);
const struct tiger_string *string_repeat(int64_t byte, int64_t count);

/* The slow paths of tiger_allocate_slow and tiger_remember.  */
void heap_allocate_record(void);
void remembered_add_when_full(void **slot);

#endif
