/* layouts.c - lists the words of each record, and the methods of each class.  */
#include "inspect/layouts.h"

#include "front/extensions.h"
#include "front/members.h"
#include "runtime/abi.h"

/* A class that is deeper, or that inherits more, shows only its own methods: the dump must not grow
   quadratically.  */
enum { MOST_INHERITED_SHOWN = 64 };

static void print_record(struct printer *printer, const struct type *record) {
  FILE *out = printer->out;
  printer_line(printer, record->declared_at.at, 0);
  fprintf(out, "record %s  ; %d bytes", record->name->text,
          TIGER_FIELDS_OFFSET + TIGER_WORD * record->fields.count);
  if (record->parent != NULL)
    fprintf(out, ", and starts as %s does", record->parent->name->text);
  fputc('\n', out);
  VEC_EACH(field, record->fields) {
    printer_line(printer, record->declared_at.at, 1);
    fprintf(out, "%+4d  %s : %s\n", TIGER_FIELDS_OFFSET + TIGER_WORD * field_index,
            field.name->text, type_text(field.type));
  }
}

static bool inherits_little(const struct class *class) {
  int count = 0;
  for (const struct type *t = class->type.parent; t != NULL && count <= MOST_INHERITED_SHOWN;
       t = t->parent)
    count += 1 + t->class->dec->members.count;
  return count <= MOST_INHERITED_SHOWN;
}

static void print_entry(struct printer *printer, const struct function *method) {
  printer_line(printer, method->name.span.at, 1);
  fprintf(printer->out, "%s is %s\n", method->member->text, method->name.symbol->text);
}

/* What CLASS has for the methods that begin with ANCESTOR or above it.  */
static void print_entries(struct printer *printer, const struct class *class,
                          const struct type *ancestor) {
  if (ancestor->parent != NULL)
    print_entries(printer, class, ancestor->parent);
  VEC_EACH(member, ancestor->class->dec->members)
    if (member->role == ROLE_METHOD && member->overrides == member)
      print_entry(printer, members_find(class->known, ROLE_METHOD, member->member));
}

static void print_table(struct printer *printer, const struct class *class) {
  bool is_whole = inherits_little(class);
  printer_line(printer, class->type.declared_at.at, 0);
  fprintf(printer->out, "method table of %s  ; extends %s%s\n", class->type.name->text,
          class->type.parent->name->text, is_whole ? "" : ", whose methods are not repeated here");
  if (is_whole)
    print_entries(printer, class, &class->type);
  else
    VEC_EACH(member, class->dec->members)
      if (member->role == ROLE_METHOD)
        print_entry(printer, member);
}

void dump_layouts(struct printer *printer, const struct program *program, const char *function) {
  (void)function;
  VEC_EACH(type, program->types)
    if (type->kind == TYPE_RECORD)
      print_record(printer, type);
  for (int id = 1; program->written != NULL && id < program->written->classes.count; id++)
    print_table(printer, program->written->classes.at[id]);
}
