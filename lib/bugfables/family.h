/* Bug Fables's row in the table of families, and the parts of it that other files define. */
#ifndef RPG_BUGFABLES_FAMILY_H
#define RPG_BUGFABLES_FAMILY_H

#include "core/family.h"

extern const struct family bugfables_family;
extern const struct language bugfables_language;
extern const struct differ bugfables_differ;
extern const struct save_views bugfables_views;

rpg_status bugfables_check(struct save_checker *checker, rpg_save *save, rpg_error *err);

#endif
