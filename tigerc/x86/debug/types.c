/* types.c - Tiger's types, in terms that gdb's expressions for C can use.

   A record is a pointer to a structure.  A string or an array is an array whose length is read from
   the object, so that `print' shows its contents and `[]' works.  That array has no fixed size, so
   an element or a result is a reference to it.  gdb does not follow references when it prints a
   whole record, so a string in a field has a type of its own that does.  */
#include "x86/debug/entries.h"

#include "runtime/abi.h"

enum { MOST_DIMENSIONS = 32 };
enum { ENCODING_SIGNED = 0x05, ENCODING_SIGNED_CHAR = 0x06 };

/* The entries for a string, a record or an array are numbered.  */
enum part { PART_NAMED, PART_OBJECT, PART_ADDRESS, PART_COUNT };
enum { NUMBER_STRING, NUMBER_FIRST_DECLARED };

#define TYPE_LABEL ".Ltype%d"

static int label_of(int number, enum part part) {
  return number * PART_COUNT + (int)part;
}

void dwarf_refer_to_type(FILE *out, const struct type *type, enum type_use use) {
  int number = type->kind == TYPE_STRING ? NUMBER_STRING : NUMBER_FIRST_DECLARED + type->id;
  bool by_name = use == USE_VARIABLE || type->kind == TYPE_RECORD;
  if (!type_is_pointer(type))
    fputs(REFERENCE(".Ltype_int"), out);
  else if (type->kind == TYPE_STRING && use == USE_FIELD)
    fputs(REFERENCE(".Ltype_string_field"), out);
  else
    fprintf(out, REFERENCE(TYPE_LABEL), label_of(number, by_name ? PART_NAMED : PART_ADDRESS));
}

static void start_part(FILE *out, int number, enum part part) {
  fprintf(out, TYPE_LABEL ":\n", label_of(number, part));
}

/* The operations OBJECT find the header.  ELEMENT is null for a string.  */
static void write_elements(FILE *out, const char *object, const struct type *element) {
  dwarf_entry(out, ENTRY_ARRAY, EXPRESSION(BYTE("%s, " OP_PLUS_UCONST ", %d")), object,
              TIGER_ELEMENTS_OFFSET);
  if (element != NULL)
    dwarf_refer_to_type(out, element, USE_VALUE);
  else
    fputs(REFERENCE(".Ltype_char"), out);
  dwarf_entry(out, ENTRY_BOUNDS,
              EXPRESSION(BYTE("%s, " OP_PLUS_UCONST ", %d, " OP_DEREF)) REFERENCE(".Ltype_int"),
              object, TIGER_LENGTH_OFFSET);
  dwarf_end_children(out);
}

static void write_array(FILE *out, int number, const char *name, const struct type *element) {
  start_part(out, number, PART_NAMED);
  dwarf_entry(out, ENTRY_TYPEDEF, STRING("%s") REFERENCE(TYPE_LABEL), name,
              label_of(number, PART_OBJECT));
  start_part(out, number, PART_ADDRESS);
  dwarf_entry(out, ENTRY_REFERENCE, REFERENCE(TYPE_LABEL), label_of(number, PART_NAMED));
  start_part(out, number, PART_OBJECT);
  write_elements(out, OP_PUSH_OBJECT_ADDRESS, element);
}

/* The optimiser may keep short strings as their codes.  */
static const struct type *as_held(const struct type *type, const struct access *access) {
  return access->holds_codes ? type_basic(TYPE_INT) : type;
}

static void write_record(FILE *out, int number, const struct type *record,
                         const struct layout *layout) {
  start_part(out, number, PART_NAMED);
  dwarf_entry(out, ENTRY_TYPEDEF, STRING("%s") REFERENCE(TYPE_LABEL), record->name->text,
              label_of(number, PART_ADDRESS));
  start_part(out, number, PART_ADDRESS);
  dwarf_entry(out, ENTRY_POINTER, REFERENCE(TYPE_LABEL), label_of(number, PART_OBJECT));
  start_part(out, number, PART_OBJECT);
  dwarf_entry(out, ENTRY_STRUCTURE, STRING("%s") UNSIGNED("%d"), record->name->text,
              TIGER_FIELDS_OFFSET + TIGER_WORD * record->fields.count);
  for (int i = 0; i < record->fields.count; i++) {
    dwarf_entry(out, ENTRY_MEMBER, STRING("%s") UNSIGNED("%d"), record->fields.at[i].name->text,
                TIGER_FIELDS_OFFSET + TIGER_WORD * i);
    dwarf_refer_to_type(out, as_held(record->fields.at[i].type, layout->members[i]), USE_FIELD);
  }
  dwarf_end_children(out);
}

/* `type a = array of a' is legal, though it has no values, and it sends some tools in circles.  */
static const struct type *element_of(const struct type *array) {
  const struct type *inner = array;
  for (int i = 0; i < MOST_DIMENSIONS && inner->kind == TYPE_ARRAY; i++)
    inner = inner->element;
  return inner->kind == TYPE_ARRAY ? type_basic(TYPE_INT) : array->element;
}

static void write_base_type(FILE *out, const char *name, int bytes, int encoding) {
  fprintf(out, ".Ltype_%s:\n", name);
  dwarf_entry(out, ENTRY_BASE_TYPE, STRING("%s") UNSIGNED("%d") BYTE("%d"), name, bytes, encoding);
}

void dwarf_write_types(FILE *out, const struct lowering *l) {
  write_base_type(out, "int", TIGER_WORD, ENCODING_SIGNED);
  write_base_type(out, "char", 1, ENCODING_SIGNED_CHAR);
  write_array(out, NUMBER_STRING, "string", NULL);
  fputs(".Ltype_string_field:\n", out);
  write_elements(out, OP_PUSH_OBJECT_ADDRESS ", " OP_DEREF, NULL);
  VEC_EACH(type, l->program->types) {
    const struct layout *layout = layout_of(l, type);
    if (type->kind == TYPE_RECORD)
      write_record(out, NUMBER_FIRST_DECLARED + type->id, type, layout);
    else
      write_array(out, NUMBER_FIRST_DECLARED + type->id, type->name->text,
                  as_held(element_of(type), layout->members[0]));
  }
}
