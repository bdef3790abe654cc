/* entries.h - the kinds of entry that tigerc writes in .debug_info, and their encoding.  */
#ifndef TIGERC_X86_DEBUG_ENTRIES_H
#define TIGERC_X86_DEBUG_ENTRIES_H

#include <stdio.h>

#include "translate/lowering.h"

/* The attributes of each are in the table of entries.c.  */
enum entry {
  ENTRY_END, /* Of a list of children.  */
  ENTRY_UNIT,
  ENTRY_BASE_TYPE,
  ENTRY_TYPEDEF,
  ENTRY_POINTER,
  ENTRY_REFERENCE,
  ENTRY_STRUCTURE,
  ENTRY_MEMBER,
  ENTRY_ARRAY,
  ENTRY_BOUNDS,
  ENTRY_PROCEDURE,
  ENTRY_FUNCTION,
  ENTRY_LINKED_PROCEDURE,
  ENTRY_LINKED_FUNCTION,
  ENTRY_ABSTRACT_PROCEDURE,
  ENTRY_ABSTRACT_FUNCTION,
  ENTRY_INLINED,
  ENTRY_INNERMOST_INLINED,
  ENTRY_LINK,
  ENTRY_PARAMETER,
  ENTRY_LOST_PARAMETER,
  ENTRY_BLOCK,
  ENTRY_BLOCK_WITHOUT_CODE,
  ENTRY_VARIABLE,
  ENTRY_CONSTANT,
  ENTRY_LOST_VARIABLE,
};

/* The operations of DWARF expressions that are used, as the assembler takes them.  */
#define OP_ADDR "0x03"
#define OP_DEREF "0x06"
#define OP_MINUS "0x1c"
#define OP_PLUS_UCONST "0x23"
#define OP_BRA "0x28"
#define OP_LT "0x2d"
#define OP_SKIP "0x2f"
#define OP_LIT0 "0x30"
#define OP_BREG0 "0x70"
#define OP_REGX "0x90"
#define OP_FBREG "0x91"
#define OP_PUSH_OBJECT_ADDRESS "0x97"
#define OP_CALL_FRAME_CFA "0x9c"

/* Directives for one value of each form.  The parts of an EXPRESSION take under 128 bytes.  */
#define STRING(text) "\t.string \"" text "\"\n"
#define BYTE(values) "\t.byte " values "\n"
#define SIGNED(value) "\t.sleb128 " value "\n"
#define UNSIGNED(value) "\t.uleb128 " value "\n"
#define OFFSET(label) "\t.long " label "\n"
#define ADDRESS(label) "\t.quad " label "\n"
#define REFERENCE(label) OFFSET(label "-.Ldebug_unit")
#define EXPRESSION(parts) BYTE("2f-1f") "1:" parts "2:\n"

/* Starts an entry.  FORMAT gives the values of its first attributes, or all of them, in order.  */
void dwarf_entry(FILE *out, enum entry entry, const char *format, ...) PRINTF_LIKE(3, 4);
void dwarf_end_children(FILE *out);
void dwarf_write_abbreviations(FILE *out);

/* A variable's entry says where its object is, but elsewhere a type must hold that address.  */
enum type_use { USE_VARIABLE, USE_FIELD, USE_VALUE };

void dwarf_write_types(FILE *out, const struct lowering *l);
/* Writes a reference to TYPE, as the value of an attribute.  */
void dwarf_refer_to_type(FILE *out, const struct type *type, enum type_use use);

#endif
