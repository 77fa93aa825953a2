/* Both sides of a battle as it starts, with what decides when each battler acts. */
#ifndef RPG_RPGMAKER_VIEW_BATTLE_BATTLERS_H
#define RPG_RPGMAKER_VIEW_BATTLE_BATTLERS_H

#include "rpgmaker/rules/troop.h"
#include "rpgmaker/save/model.h"

struct combatant {
    bool is_enemy;
    int id;
    const char *tag; /* P1 or E1: the side, and the place in it. */
    const char *name;
    const char *idle; /* Why it takes no turn, or NULL. */
    bool restricted;
    double agility;
    double skill_speed; /* Of its normal attack. */
    double attack_speed;
};

/* In the engine's order: the party, then the troop. */
struct battlers {
    struct combatant *items;
    size_t count;
    size_t *acting; /* The places of those that are not idle. */
    size_t acting_count;
    double base_agility; /* The party's best, before rates and buffs. */
};

/* They last as long as the arena, the model and the troop. */
rpg_status battlers_gather(struct arena *arena, struct model *model, const struct troop *troop,
                           struct battlers *out, rpg_error *err);

/* The place of the battler with a tag or a name, or RPG_ERR_NOT_FOUND. */
rpg_status battlers_find(const struct battlers *battlers, const char *name, size_t *place,
                         rpg_error *err);

#endif
