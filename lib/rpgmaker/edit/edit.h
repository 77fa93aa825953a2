/* What the verbs for RPG Maker saves share. */
#ifndef RPG_RPGMAKER_EDIT_EDIT_H
#define RPG_RPGMAKER_EDIT_EDIT_H

#include "core/edit/candidates.h"
#include "rpgmaker/save/lookup.h"

extern const struct verb actor_verbs[], bag_verbs[], formation_verbs[], gear_verbs[], menu_verbs[],
    world_verbs[];

/* Any actor; one who is in the party; one who is not. */
extern const struct argument_type actor_type, member_type, newcomer_type;
/* Any item, weapon or armor; one that is in the bag; any, but a name means the one in the bag. */
extern const struct argument_type goods_type, held_goods_type, listed_goods_type;

/* The parts of other argument types. Each works on the type's table. */
rpg_status read_record(struct edit *edit, size_t place, struct match *out);
void offer_records(struct completion *completion);
/* Of one table of the bag. */
void offer_held(struct completion *completion, rpg_table table);

/* The actor that the first argument names, or NULL. */
const struct actor *completion_actor(struct completion *completion);

static inline const char *edit_label(struct edit *edit, rpg_table table, int id)
{
    return model_label(edit->model, table, id);
}

#endif
