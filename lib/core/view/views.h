/* What differs between the game families when a save is shown. */
#ifndef RPG_CORE_VIEW_VIEWS_H
#define RPG_CORE_VIEW_VIEWS_H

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
    const char *const *features;  /* Ends with NULL. */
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

#endif
