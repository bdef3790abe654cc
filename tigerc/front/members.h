/* members.h - the attributes and methods of a class, by name (Appel, section 14.2).
   A table never changes, so a class shares all that it inherits with its parent.  */
#ifndef TIGERC_FRONT_MEMBERS_H
#define TIGERC_FRONT_MEMBERS_H

#include "front/absyn.h"

/* TABLE, which is null if empty, with MEMBER in place of any of its name and role.  */
const struct member_table *members_with(struct arena *arena, const struct member_table *table,
                                        const struct function *member);

/* Null if there is none.  ROLE is that of a method or of an attribute.  */
const struct function *members_find(const struct member_table *table, enum role role,
                                    const struct symbol *name);

typedef VEC(const struct function *) const_function_vec;

/* In no useful order.  */
const_function_vec members_all(struct arena *arena, const struct member_table *table);

#endif
