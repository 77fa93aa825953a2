/* What the verbs for RPG Maker saves share. A verb reads its arguments, works out amounts from the
 * rules' facts, and hands the rules an action. */
#pragma once

#include "core/edit/candidates.h"
#include "rpgmaker/rules/rules.h"
#include "rpgmaker/save/lookup.h"

extern const struct verb actor_verbs[], bag_verbs[], formation_verbs[], gear_verbs[], menu_verbs[],
    world_verbs[];

/* Any actor; one who is in the party; the same, who must also exist; one who could join. */
extern const struct argument_type actor_type, member_type, target_type, newcomer_type;
/* One who is in the party as it is stored, for a verb that needs no rules. */
extern const struct argument_type stored_member_type;
/* Any item, weapon or armor; one that is in the bag; any, but a name means the one in the bag. */
extern const struct argument_type goods_type, held_goods_type, listed_goods_type;

/* The parts of other argument types. Each works on the type's table. */
rpg_status read_record(struct edit *edit, size_t place, struct match *out);
void offer_records(struct completion *completion);
/* Goods of these tables, for a verb that spends one. */
rpg_status read_from_bag(struct edit *edit, size_t place, rpg_table first, rpg_table last,
                         struct match *out);
/* Of one table of the bag. */
void offer_held(struct completion *completion, rpg_table table);

/* The actor that the first argument names, or NULL. */
const struct actor *completion_actor(struct completion *completion);

/* This may replace the model, so keep ids across it, and no facts or records. */
rpg_status edit_act(struct edit *edit, struct action action);

/* These refuse if the rules cannot be had. The actor is that of the first argument. */
rpg_status edit_actor_facts(struct edit *edit, const struct battler_facts **out);
rpg_status edit_party_facts(struct edit *edit, struct party_facts *out);
rpg_status edit_item_facts(struct edit *edit, struct match goods, struct item_facts *out);
/* The gold, and what the bag holds of a record, as an AMOUNT sees them. */
rpg_status edit_gold(struct edit *edit, struct quantity *out);
rpg_status edit_count(struct edit *edit, struct match goods, struct quantity *out);

static inline const char *edit_label(struct edit *edit, rpg_table table, int id)
{
    return model_label(edit->model, table, id);
}
