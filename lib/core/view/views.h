/* What differs between the game families when a save is shown. */
#pragma once

#include <rpgkit/formation.h>
#include <rpgkit/member.h>
#include <rpgkit/report.h>

#include "base/doc.h"
#include "core/save.h"

struct pocket {
    const char *verb;
    const char *name;
    rpg_table table;
    bool key_items;
    const char *pointer; /* Where a game has a list for each pocket. */
};

/* Each operation fills in the document of the public function of its name. */
struct save_views {
    const char *const *features; /* Ends with NULL. */
    /* Optional: other features, for a save that does not have those; or NULL. */
    const char *const *(*own_features)(rpg_save *save);
    const struct pocket *pockets; /* Ends with a zeroed one. */
    const char *gold_term;
    const char *level_term;
    rpg_status (*summary)(rpg_save *save, unsigned flags, const char *moves, struct doc root,
                          rpg_error *err);
    rpg_status (*slot)(rpg_save *save, struct doc root, rpg_error *err);
    rpg_status (*query)(rpg_save *save, rpg_query query, const char *name, struct doc root,
                        rpg_error *err);
    rpg_status (*bag)(rpg_save *save, const struct pocket *pocket, bool everything, struct doc list,
                      rpg_error *err);
    rpg_status (*roster)(rpg_save *save, struct doc list, rpg_error *err);
    rpg_status (*member)(rpg_save *save, int actor, struct doc root, rpg_error *err);
    /* NULL if the family has no classes, skills and states. */
    rpg_status (*member_choices)(rpg_save *save, int actor, rpg_table table, struct doc list,
                                 rpg_error *err);
    /* These two are NULL if the family has no equipment. */
    rpg_status (*fitting)(rpg_save *save, const rpg_fitting *fitting, struct doc root,
                          rpg_error *err);
    rpg_status (*gear)(rpg_save *save, int actor, size_t slot, bool everything, struct doc list,
                       rpg_error *err);
};

/* Adds "formation" with its trueid and partypointer, which is null unless the party is lined up.
 * The caller adds animid to the result, since each family draws its members in its own way. */
struct doc report_formation(struct doc root, const rpg_formation *formation, bool lined_up);

/* A row of a member's page, to which the caller adds "edit", and "most" or "bonus" if it has them.
 */
static inline struct doc sheet_amount(struct doc rows, const char *name, double value)
{
    struct doc row = doc_object(rows, NULL);
    doc_text(row, "name", name);
    doc_text(row, "takes", "amount");
    doc_number(row, "value", value);
    return row;
}
