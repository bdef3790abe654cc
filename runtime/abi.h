/* abi.h - all that compiled code and the runtime know of each other.

   Objects from every release must still link and run.  So no struct, signature, constant or
   encoding here ever changes.  New data from the compiler goes under new symbols, which the runtime
   declares weak and can do without.  testsuite/tigerc.compatibility/ holds the file to this.

   Registers.  Calls follow the System V convention, with two differences: the stack is aligned to
   8 bytes only, and %r15 always holds the address of the first free byte of the nursery.

   A value is an integer or a pointer.  A pointer is nil (0) or the address of an object's header,
   in the heap or, for a string literal, outside it.  */
#ifndef TIGER_ABI_H
#define TIGER_ABI_H

#define TIGER_WORD 8
#define TIGER_FIELDS_OFFSET 8    /* Of a record's first field; the rest follow as declared.  */
#define TIGER_LENGTH_OFFSET 8    /* Of an array's or a string's length.  */
#define TIGER_ELEMENTS_OFFSET 16 /* Of its first element or byte.  */

/* A frame of more than half this size touches its pages in order.  */
#define TIGER_STACK_GUARD (64 << 10)

/* An open string keeps this many bytes free at its end, since a piece may be written with junk
   after it.  */
#define TIGER_OPEN_SLACK 16

/* In the buffers tiger_input and tiger_output.  While the word NEXT is below the word LIMIT,
   compiled code may itself read or write the byte at that index, and add one to NEXT.  */
#define TIGER_BUFFER_NEXT 0
#define TIGER_BUFFER_LIMIT 8
#define TIGER_BUFFER_BYTES 16

#define TIGER_FAILURE_STATUS 120

#ifndef __ASSEMBLER__
#include <stdint.h>

/* Objects.  */

enum tiger_shape { TIGER_RECORD, TIGER_STRING, TIGER_INT_ARRAY, TIGER_POINTER_ARRAY };

/* The header of every object is the address of one of these, which is aligned to 8 bytes.  */
struct tiger_layout {
  uint32_t shape;
  uint32_t bytes; /* Of a record, header included; an empty record is a header alone.  */
  uint32_t pointer_count;
  uint32_t pointer_offsets[]; /* Of a record's pointer fields, in bytes from the header.  */
};

struct tiger_string {
  const struct tiger_layout *layout;
  int64_t length;
  unsigned char bytes[]; /* Padded to whole words.  */
};

struct tiger_array {
  const struct tiger_layout *layout;
  int64_t length;
  int64_t elements[];
};

extern const struct tiger_layout tiger_string_layout;

/* The only strings shorter than two bytes: byte B at index B + 1, after the empty string.  So
   addresses alone decide whether a string equals a short one.  */
struct tiger_short_string {
  const struct tiger_layout *layout;
  int64_t length;
  unsigned char bytes[TIGER_WORD];
};
extern const struct tiger_short_string tiger_short_strings[257];

/* What the compiler tells the runtime.  */

/* Where the pointers of one frame are, at one call that may collect.  Maps follow each other with
   no padding, in no particular order.  */
struct tiger_frame_map {
  uint32_t return_address;
  uint32_t frame_bytes; /* From %rsp before the call up to the frame's own return address.  */
  uint32_t request;     /* At an allocation, its size in bytes; otherwise 0.  */
  uint32_t registers;   /* At an allocation, bit N says that register N holds a pointer (%rax, %rcx,
                           %rdx, %rbx, %rsp, %rbp, %rsi, %rdi, %r8...); otherwise 0.  */
  uint32_t run_count;
  struct tiger_root_run {
    uint32_t offset; /* In bytes above %rsp before the call.  */
    uint32_t count;  /* Of adjacent pointers.  */
  } runs[];
};

struct tiger_program {
  int64_t (*main)(void);   /* Gives the exit status.  */
  const char *source_name; /* Ends with a NUL.  */
  const struct tiger_frame_map *frame_maps;
  int64_t frame_map_count;
  void **statics; /* The pointer variables that are in no frame.  */
  int64_t static_count;
};
extern const struct tiger_program tiger_program;

/* With -g, it also tells where the code came from, and a failure then lists the calls that led to
   it.  Addresses have 32 bits, as in frame maps.  */
struct tiger_place {
  uint32_t function, file; /* Their names, which end with a NUL.  */
  uint32_t line;
  uint32_t inlined_at; /* The place of the call, if this copy of the function is inlined; or 0.  */
};

struct tiger_code {
  uint32_t end; /* Of the last stretch.  */
  uint32_t count;
  struct tiger_stretch {
    uint32_t start;       /* They ascend, and each stretch reaches to the next.  */
    uint32_t frame_bytes; /* From %rsp up to the return address, wherever the code may fail.  */
    struct tiger_place place;
  } stretches[];
};
extern const struct tiger_code tiger_code __attribute__((weak));

/* A place in the source, as one argument.  */
typedef uint64_t tiger_position;
#define TIGER_POSITION(line, column) ((tiger_position)(column) << 32 | (uint32_t)(line))

/* A program of several files numbers its lines on from one to the next.  These are the files after
   the first, in order.  In a tiger_place, lines are the file's own; 0 means "do not list this".  */
struct tiger_files {
  int64_t count;
  struct tiger_file {
    int64_t lines_before;
    const char *name;
  } at[];
};
extern const struct tiger_files tiger_files __attribute__((weak));

/* If it is defined, a bad chr or substring fails in the words of --std=epita.  */
extern const char tiger_terse_failures __attribute__((weak));

/* With -fprofile-generate.  A row is a function's entry or one of its branches, and has two counts:
   entries and nothing, or true and false.  tiger_tally adds one to the count at INDEX, and keeps
   every register.  A program that calls it has both symbols, and saves its counts when it ends.  */
struct tiger_counted {
  const char *name; /* Ends with a NUL, as FILE does.  */
  int64_t checksum;
  int64_t first, branch_count; /* The row of its entry, which those of its branches follow.  */
};

struct tiger_profile {
  const char *file;
  int64_t function_count;
  const struct tiger_counted *functions;
  const int64_t *by_checksum;   /* Their indexes, in ascending order of that.  */
  const tiger_position *places; /* By row.  */
  int64_t *counts;              /* The address of tiger_counts.  */
};
extern const struct tiger_profile tiger_profile __attribute__((weak));
void tiger_tally(int64_t index);

/* Allocation of a record, which always starts in the nursery:

       addq $BYTES, %r15;  cmpq tiger_nursery_limit, %r15;  ja slow
     done:
       leaq -BYTES(%r15), RECORD;  then the header and every field are stored
     slow:
       call tiger_allocate_slow;  jmp done

   tiger_allocate_slow reads BYTES from the frame map, collects, and returns with those bytes just
   below %r15.  It keeps every other register, updating those that the map lists.  */
extern char *tiger_nursery_limit;
void tiger_allocate_slow(void);

/* The write barrier, after a pointer VALUE is stored in the SLOT of an object:

       if (VALUE - tiger_nursery_start < tiger_nursery_bytes &&
           SLOT - tiger_nursery_start >= tiger_nursery_bytes)
         push SLOT;  call tiger_remember

   tiger_remember pops its argument, keeps every register, and never collects.  */
extern char *tiger_nursery_start;
extern uint64_t tiger_nursery_bytes;
void tiger_remember(void);

/* Failed checks.  */
_Noreturn void tiger_fail_nil(tiger_position at);
_Noreturn void tiger_fail_division(tiger_position at);
_Noreturn void tiger_fail_index(tiger_position at, int64_t index, int64_t length);
_Noreturn void tiger_fail_chr(tiger_position at, int64_t code);
/* As substring(S, FIRST, 1) does for an S of LENGTH bytes.  */
_Noreturn void tiger_fail_byte(tiger_position at, int64_t first, int64_t length);

/* What loops over COUNT elements of integer arrays would do, from the lowest index up.  The
   indexes must be good, and COUNT no less than this.  Both keep every general register but those
   of their arguments.  */
#define TIGER_SHORTEST_BULK 16
void tiger_fill_elements(struct tiger_array *to, int64_t first, int64_t count, int64_t value);
void tiger_copy_elements(struct tiger_array *to, int64_t first, int64_t count,
                         const struct tiger_array *from, int64_t from_first);

/* ord(getchar()), and print of the string whose ord is CODE.  Both keep every general register but
   that of the result.  */
int64_t tiger_read_code(void);
void tiger_print_code(int64_t code);

/* For N bytes that lie within their strings.  The sign of a comparison is that of strcmp.  */
void tiger_print_slice(const struct tiger_string *s, int64_t first, int64_t n);
int64_t tiger_compare_slices(const struct tiger_string *a, int64_t a_first,
                             const struct tiger_string *b, int64_t b_first, int64_t n);

/* The vector instructions that compiled code may use; each level has those below it.  AVX-512 means
   its parts F and DQ.  Set before the program starts.  */
enum { TIGER_CPU_BASELINE, TIGER_CPU_AVX2, TIGER_CPU_AVX512 };
extern int64_t tiger_cpu;

/* The library.  Only the last five may collect; compiled code has a frame map at their calls, and
   no pointer in a register across them.  */
void tiger_print(const struct tiger_string *s);
void tiger_print_err(const struct tiger_string *s);
void tiger_println(const struct tiger_string *s);
void tiger_print_int(int64_t i);
void tiger_printi(int64_t i);
void tiger_flush(void);
const struct tiger_string *tiger_getchar(void);
int64_t tiger_ord(const struct tiger_string *s);
const struct tiger_string *tiger_chr(int64_t i, tiger_position at);
int64_t tiger_size(const struct tiger_string *s);
int64_t tiger_strcmp(const struct tiger_string *a, const struct tiger_string *b);
int64_t tiger_streq(const struct tiger_string *a, const struct tiger_string *b);
int64_t tiger_not(int64_t i);
_Noreturn void tiger_exit(int64_t status);

const struct tiger_string *tiger_itoa(int64_t i);
const struct tiger_string *tiger_substring(const struct tiger_string *s, int64_t first, int64_t n,
                                           tiger_position at);
const struct tiger_string *tiger_concat(const struct tiger_string *a, const struct tiger_string *b);
struct tiger_array *tiger_new_int_array(int64_t length, int64_t initial, tiger_position at);
struct tiger_array *tiger_new_pointer_array(int64_t length, void *initial, tiger_position at);

/* Building strings.  An open string has two bytes or more, room to grow, and only one holder, who
   may append to it in place.  Its header is the layout of a record without pointers, whose BYTES
   take in the room; those of tiger_string_layout are 0.  The library reads it as any other string,
   and seals one that it gives back.

   These four may collect.  The first is concat for a caller that gives up S, and may give an open
   string.  The next two give a string for the caller to fill up to LENGTH, and then to set its
   length; if that is below 2, the caller must exchange it for a short string.  tiger_reserve takes
   S, and gives one that starts with the same bytes and may be open.  */
const struct tiger_string *tiger_append(struct tiger_string *s, const struct tiger_string *piece);
struct tiger_string *tiger_reserve(struct tiger_string *s, int64_t length);
struct tiger_string *tiger_blank(int64_t length);
const struct tiger_string *tiger_repeat(int64_t byte, int64_t count);

/* These keep every general register but those of their arguments.  The first makes S an ordinary
   string if it is an open one; it may be any object, or nil.  The others write COUNT bytes.  */
void tiger_seal(const void *s);
void tiger_put_string(struct tiger_string *to, int64_t at, const struct tiger_string *from,
                      int64_t count);
void tiger_put_run(struct tiger_string *to, int64_t at, int64_t byte, int64_t count);

/* Around the call of a primitive, and only in the runtime that goes with the C library.  The last
   two are jumped to in place of a return, with C's result in %rax and %rdx.  The second gives a
   string for a struct tiger_text, and may collect.  */
void tiger_enter_c(tiger_position at);
void tiger_leave_c(void);
void tiger_leave_c_with_text(void);

/* A program from a tree file starts at the first of these, and has the rest in place of all that
   may collect.  Their memory is zeroed and never freed.  Its strings need have no header.  */
int64_t tiger_tree_start(void) __attribute__((weak));
void *tiger_tree_allocate(int64_t bytes, tiger_position at);
int64_t *tiger_tree_init_array(int64_t length, int64_t initial, tiger_position at);
const struct tiger_string *tiger_tree_itoa(int64_t i);
const struct tiger_string *tiger_tree_substring(const struct tiger_string *s, int64_t first,
                                                int64_t n, tiger_position at);
const struct tiger_string *tiger_tree_concat(const struct tiger_string *a,
                                             const struct tiger_string *b);

#endif
#endif
