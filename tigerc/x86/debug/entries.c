/* entries.c - the table of abbreviations.  The numbers are those of the DWARF 4 standard.  */
#include "x86/debug/entries.h"

#include <stdarg.h>

enum tag {
  TAG_ARRAY_TYPE = 0x01,
  TAG_FORMAL_PARAMETER = 0x05,
  TAG_LEXICAL_BLOCK = 0x0b,
  TAG_MEMBER = 0x0d,
  TAG_POINTER_TYPE = 0x0f,
  TAG_REFERENCE_TYPE = 0x10,
  TAG_COMPILE_UNIT = 0x11,
  TAG_STRUCTURE_TYPE = 0x13,
  TAG_TYPEDEF = 0x16,
  TAG_INLINED_SUBROUTINE = 0x1d,
  TAG_SUBRANGE_TYPE = 0x21,
  TAG_BASE_TYPE = 0x24,
  TAG_SUBPROGRAM = 0x2e,
  TAG_VARIABLE = 0x34,
};

enum form {
  FORM_ADDR = 0x01,
  FORM_DATA4 = 0x06,
  FORM_STRING = 0x08,
  FORM_DATA1 = 0x0b,
  FORM_SDATA = 0x0d,
  FORM_UDATA = 0x0f,
  FORM_REF4 = 0x13,
  FORM_SEC_OFFSET = 0x17,
  FORM_EXPRLOC = 0x18,
  FORM_FLAG_PRESENT = 0x19, /* Takes no value.  */
};

/* Each attribute with its form.  */
enum attribute {
  LOCATION = 0x02 << 8 | FORM_EXPRLOC,
  LOCATION_LIST = 0x02 << 8 | FORM_SEC_OFFSET,
  NAME = 0x03 << 8 | FORM_STRING,
  BYTE_SIZE = 0x0b << 8 | FORM_UDATA,
  STMT_LIST = 0x10 << 8 | FORM_SEC_OFFSET,
  LOW_PC = 0x11 << 8 | FORM_ADDR,
  HIGH_PC = 0x12 << 8 | FORM_DATA4,
  LANGUAGE = 0x13 << 8 | FORM_DATA1,
  COMP_DIR = 0x1b << 8 | FORM_STRING,
  CONST_VALUE = 0x1c << 8 | FORM_SDATA,
  INLINE = 0x20 << 8 | FORM_DATA1,
  PRODUCER = 0x25 << 8 | FORM_STRING,
  PROTOTYPED = 0x27 << 8 | FORM_FLAG_PRESENT,
  ABSTRACT_ORIGIN = 0x31 << 8 | FORM_REF4,
  ARTIFICIAL = 0x34 << 8 | FORM_FLAG_PRESENT,
  COUNT = 0x37 << 8 | FORM_EXPRLOC,
  MEMBER_LOCATION = 0x38 << 8 | FORM_UDATA,
  DECL_FILE = 0x3a << 8 | FORM_UDATA,
  DECL_LINE = 0x3b << 8 | FORM_UDATA,
  ENCODING = 0x3e << 8 | FORM_DATA1,
  EXTERNAL = 0x3f << 8 | FORM_FLAG_PRESENT,
  FRAME_BASE = 0x40 << 8 | FORM_EXPRLOC,
  STATIC_LINK = 0x48 << 8 | FORM_EXPRLOC,
  TYPE = 0x49 << 8 | FORM_REF4,
  DATA_LOCATION = 0x50 << 8 | FORM_EXPRLOC,
  RANGES = 0x55 << 8 | FORM_SEC_OFFSET,
  CALL_FILE = 0x58 << 8 | FORM_UDATA,
  CALL_LINE = 0x59 << 8 | FORM_UDATA,
};

#define DECLARED NAME, DECL_FILE, DECL_LINE
#define SUBPROGRAM DECLARED, EXTERNAL, PROTOTYPED, LOW_PC, HIGH_PC, FRAME_BASE
#define INLINED_CALL ABSTRACT_ORIGIN, CALL_FILE, CALL_LINE, RANGES

static const struct {
  enum tag tag;
  bool has_children;
  enum attribute attributes[11]; /* Up to the first zero.  */
} abbreviations[] = {
    [ENTRY_UNIT] = {TAG_COMPILE_UNIT,
                    true,
                    {PRODUCER, LANGUAGE, LOW_PC, RANGES, STMT_LIST, COMP_DIR, NAME}},
    [ENTRY_BASE_TYPE] = {TAG_BASE_TYPE, false, {NAME, BYTE_SIZE, ENCODING}},
    [ENTRY_TYPEDEF] = {TAG_TYPEDEF, false, {NAME, TYPE}},
    [ENTRY_POINTER] = {TAG_POINTER_TYPE, false, {TYPE}},
    [ENTRY_REFERENCE] = {TAG_REFERENCE_TYPE, false, {TYPE}},
    [ENTRY_STRUCTURE] = {TAG_STRUCTURE_TYPE, true, {NAME, BYTE_SIZE}},
    [ENTRY_MEMBER] = {TAG_MEMBER, false, {NAME, MEMBER_LOCATION, TYPE}},
    [ENTRY_ARRAY] = {TAG_ARRAY_TYPE, true, {DATA_LOCATION, TYPE}},
    [ENTRY_BOUNDS] = {TAG_SUBRANGE_TYPE, false, {COUNT, TYPE}},
    [ENTRY_PROCEDURE] = {TAG_SUBPROGRAM, true, {SUBPROGRAM}},
    [ENTRY_FUNCTION] = {TAG_SUBPROGRAM, true, {SUBPROGRAM, TYPE}},
    [ENTRY_LINKED_PROCEDURE] = {TAG_SUBPROGRAM, true, {SUBPROGRAM, STATIC_LINK}},
    [ENTRY_LINKED_FUNCTION] = {TAG_SUBPROGRAM, true, {SUBPROGRAM, TYPE, STATIC_LINK}},
    [ENTRY_ABSTRACT_PROCEDURE] = {TAG_SUBPROGRAM, true, {DECLARED, PROTOTYPED, INLINE}},
    [ENTRY_ABSTRACT_FUNCTION] = {TAG_SUBPROGRAM, true, {DECLARED, PROTOTYPED, INLINE, TYPE}},
    [ENTRY_INLINED] = {TAG_INLINED_SUBROUTINE, true, {INLINED_CALL}},
    [ENTRY_INNERMOST_INLINED] = {TAG_INLINED_SUBROUTINE, false, {INLINED_CALL}},
    [ENTRY_LINK] = {TAG_FORMAL_PARAMETER, false, {ARTIFICIAL, TYPE}},
    [ENTRY_PARAMETER] = {TAG_FORMAL_PARAMETER, false, {DECLARED, TYPE, LOCATION_LIST}},
    [ENTRY_LOST_PARAMETER] = {TAG_FORMAL_PARAMETER, false, {DECLARED, TYPE, LOCATION_LIST}},
    [ENTRY_BLOCK] = {TAG_LEXICAL_BLOCK, true, {RANGES}},
    [ENTRY_BLOCK_WITHOUT_CODE] = {TAG_LEXICAL_BLOCK, true, {0}},
    [ENTRY_VARIABLE] = {TAG_VARIABLE, false, {DECLARED, TYPE, LOCATION}},
    [ENTRY_CONSTANT] = {TAG_VARIABLE, false, {DECLARED, TYPE, CONST_VALUE}},
    [ENTRY_LOST_VARIABLE] = {TAG_VARIABLE, false, {DECLARED, TYPE, LOCATION_LIST}},
};

void dwarf_entry(FILE *out, enum entry entry, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fprintf(out, BYTE("%d"), (int)entry);
  vfprintf(out, format, arguments);
  va_end(arguments);
}

void dwarf_end_children(FILE *out) {
  fprintf(out, BYTE("%d"), ENTRY_END);
}

/* All these numbers are below 128, so each is its own LEB128.  */
void dwarf_write_abbreviations(FILE *out) {
  for (int entry = ENTRY_UNIT; entry < COUNT_OF(abbreviations); entry++) {
    fprintf(out, "\t.byte %d, %#x, %d", entry, abbreviations[entry].tag,
            abbreviations[entry].has_children);
    for (const enum attribute *each = abbreviations[entry].attributes; *each != 0; each++)
      fprintf(out, ", %#x, %#x", *each >> 8, *each & 0xff);
    fputs(", 0, 0\n", out);
  }
  fputs(BYTE("0"), out);
}
