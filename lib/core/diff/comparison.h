/* What the parts of a comparison of two saves share. */
#ifndef RPG_CORE_DIFF_COMPARISON_H
#define RPG_CORE_DIFF_COMPARISON_H

#include "core/diff/saves.h"
#include "core/diff/values.h"

struct comparison {
    rpg_save *old_save;
    rpg_save *new_save;
    struct model *old; /* Only RPG Maker saves have models. */
    struct model *new;
    enum diff_scope scope;
    struct value_diff values;
    struct doc changes;
    size_t count; /* Of the changes so far. */
};

/* Starts a change. The caller adds "subject", "old" and "new". */
PRINTF_LIKE(3)
struct doc change_add(struct comparison *both, const char *kind, const char *format, ...);
void change_numbers(struct doc change, double old, double new);
/* {"id", "name"}, with the name that this save gives it. */
struct doc change_reference(struct model *model, struct doc parent, const char *key,
                            rpg_table table, int id);
/* The same with its "kind", as the change's subject. */
void change_subject(struct model *model, struct doc change, rpg_table table, int id);
/* A change between two lists of records, whose text begins with label. */
struct doc change_lists(struct comparison *both, const char *kind, const char *label,
                        rpg_table table, const struct ids *old, const struct ids *new);
/* A change between two JSON values. absent is the text for a value that is not there. */
rpg_status change_values(struct comparison *both, const char *kind, const char *label,
                         struct pair values, const char *absent, struct doc *out);

/* Whether values are the same, along with what they refer to, as far as can be told without the
 * pass over a save that following its first reference costs. An edit that reached a shared object
 * without following one is shown by its pointer. */
static inline bool is_unedited(const struct comparison *both, struct pair stored)
{
    return !both->values.new->surveyed &&pair_is_untouched(&both->values, stored);
}

/* A named change has told of these values, so they get no pointer. */
void cover(struct comparison *both, struct pair values);
/* These values are bookkeeping for a named change, which only DIFF_ALL shows. */
void imply(struct comparison *both, struct pair values);
/* The same for members of two objects. keys ends with NULL. */
void imply_keys(struct comparison *both, struct pair objects, const char *const *keys);
void imply_refresh(struct comparison *both);
/* The independent items that only the new save has. */
void imply_copies(struct comparison *both, rpg_table table);

void compare_party(struct comparison *both);
void compare_actors(struct comparison *both);
void compare_bags(struct comparison *both);
rpg_status compare_flags(struct comparison *both);
void compare_whereabouts(struct comparison *both);

#endif
