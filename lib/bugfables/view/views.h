/* The views of a Bug Fables save; see struct save_views. */
#pragma once

#include <math.h>

#include "base/number.h"
#include "bugfables/rules/names.h"
#include "bugfables/save/stats.h"
#include "bugfables/save/values.h"
#include "core/view/views.h"

rpg_status bugfables_view_summary(rpg_save *save, unsigned flags, const char *moves,
                                  struct doc root, rpg_error *err);
rpg_status bugfables_view_slot(rpg_save *save, struct doc root, rpg_error *err);
rpg_status bugfables_view_member(rpg_save *save, int id, struct doc root, rpg_error *err);
rpg_status bugfables_view_query(rpg_save *save, rpg_query query, const char *name, struct doc root,
                                rpg_error *err);
rpg_status bugfables_view_bag(rpg_save *save, const struct pocket *pocket, bool everything,
                              struct doc list, rpg_error *err);
rpg_status bugfables_view_roster(rpg_save *save, struct doc list, rpg_error *err);

static inline struct doc named_id(struct doc parent, const char *key, enum bugfables_table table,
                                  int id)
{
    return doc_reference(parent, key, id, bugfables_name(table, id));
}

/* What the game could not read gives an id that names nothing. */
static inline int as_id(double number)
{
    return isnan(number) ? -1 : number_to_int(number);
}

static inline int id_in(struct jsonex *ex, struct node *record, const char *key)
{
    return as_id(bugfables_field(ex, record, key));
}

static inline int listed_id(struct jsonex *ex, struct node *list, size_t place)
{
    return as_id(bugfables_int(ex_at(ex, list, place)));
}
