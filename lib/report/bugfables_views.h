/* The views of a Bug Fables save; see struct view_family. */
#ifndef RPG_REPORT_BUGFABLES_VIEWS_H
#define RPG_REPORT_BUGFABLES_VIEWS_H

#include "report/views.h"
#include "rules/bugfables_names.h"

rpg_status bugfables_view_summary(rpg_save *save, unsigned flags, const char *moves,
                                  struct doc root, rpg_error *err);
rpg_status bugfables_view_slot(rpg_save *save, struct doc root, rpg_error *err);
rpg_status bugfables_view_query(rpg_save *save, rpg_query query, const char *name, struct doc root,
                                rpg_error *err);
rpg_status bugfables_view_bag(rpg_save *save, rpg_table table, bool everything, struct doc list,
                              rpg_error *err);
rpg_status bugfables_view_roster(rpg_save *save, struct doc list, rpg_error *err);

/* A medal's target, unless that is a member's trueid. */
enum { MEDAL_UNEQUIPPED = -2, MEDAL_ON_PARTY = -1 };

static inline struct doc named_id(struct doc parent, const char *key, enum bugfables_table table,
                                  int id)
{
    return doc_reference(parent, key, id, bugfables_name(table, id));
}

/* An entry of a list of ids. */
static inline int listed_id(struct jsonex *ex, struct node *list, size_t place)
{
    return json_int(node_json(ex_at(ex, list, place)), -1);
}

#endif
