#include "rpgmaker/rules/gear.h"

int actor_slot_type(const struct catalog *catalog, const struct actor *actor, size_t slot)
{
    if (actor->slot_types && slot < actor->equip_count)
        return actor->slot_types[slot];
    if (slot >= catalog->slot_count)
        return 0;
    /* Game_Actor.equipSlots: a dual wielder's second slot holds a weapon. */
    if (slot == 1 && battler_trait_highest(battler_of(catalog, actor), TRAIT_SLOT_TYPE) == 1)
        return WEAPON_SLOT;
    return (int)slot + 1;
}

enum gear_verdict gear_judge_wearer(const struct catalog *catalog, const struct actor *actor,
                                    const struct record *gear)
{
    enum trait_code grant = gear->table == RPG_WEAPONS ? TRAIT_WEAPON_TYPE : TRAIT_ARMOR_TYPE;
    if (!actor_trait_holder(catalog, actor, grant, gear->gear.type))
        return GEAR_WRONG_TYPE;
    if (actor_trait_holder(catalog, actor, TRAIT_EQUIP_SEAL, gear->gear.slot))
        return GEAR_SEALED;
    return GEAR_FITS;
}

enum gear_verdict gear_judge(const struct catalog *catalog, const struct actor *actor, size_t slot,
                             const struct record *gear)
{
    if (slot >= catalog->slot_count || gear->gear.slot != actor_slot_type(catalog, actor, slot))
        return GEAR_WRONG_SLOT;
    return gear_judge_wearer(catalog, actor, gear);
}

const struct record *actor_slot_blocker(const struct catalog *catalog, const struct actor *actor,
                                        size_t slot)
{
    int type = actor_slot_type(catalog, actor, slot);
    const struct record *lock = actor_trait_holder(catalog, actor, TRAIT_EQUIP_LOCK, type);
    return lock ? lock : actor_trait_holder(catalog, actor, TRAIT_EQUIP_SEAL, type);
}

struct worn worn_of(const struct record *gear)
{
    if (!gear)
        return (struct worn){ WORN_NOTHING, 0 };
    return (struct worn){ gear->table == RPG_WEAPONS ? WORN_WEAPON : WORN_ARMOR, gear->id };
}

void actor_dress(struct arena *arena, const struct catalog *catalog, struct actor *actor,
                 const int *ids, size_t count)
{
    struct worn *equips = arena_alloc(arena, catalog->slot_count, sizeof *equips);
    if (!equips)
        return;
    /* Game_Actor#init_equips works in place, so a weapon can make its wearer a dual wielder. */
    if (catalog->engine->returns_unfit_gear) {
        actor->equips = equips;
        actor->equip_count = catalog->slot_count;
    }
    for (size_t slot = 0; slot < count && slot < catalog->slot_count; slot++) {
        bool holds_weapon = actor_slot_type(catalog, actor, slot) == WEAPON_SLOT;
        equips[slot] = (struct worn){ holds_weapon ? WORN_WEAPON : WORN_ARMOR, ids[slot] };
    }
    actor->equips = equips;
    actor->equip_count = catalog->slot_count;
}

void actor_strip_unfit(const struct catalog *catalog, struct actor *actor)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t slot = 0; slot < actor->equip_count; slot++) {
            const struct record *gear = actor_worn(catalog, actor, slot);
            if (gear && gear_judge(catalog, actor, slot, gear) != GEAR_FITS) {
                actor->equips[slot] = worn_of(NULL);
                changed = true;
            }
        }
    }
}

void actor_outfit(struct arena *arena, const struct catalog *catalog, struct actor *actor,
                  const int *ids, size_t count)
{
    actor_dress(arena, catalog, actor, ids, count);
    struct actor dressed = actor_copy(arena, actor);
    actor_strip_unfit(catalog, actor);
    if (!catalog->engine->returns_unfit_gear)
        return;
    actor->unworn = dressed.equips;
    actor->unworn_count = 0;
    for (size_t slot = 0; slot < dressed.equip_count; slot++) {
        if (actor_worn(catalog, actor, slot))
            continue;
        actor->equips[slot] = worn_of(NULL);
        if (actor_worn(catalog, &dressed, slot))
            actor->unworn[actor->unworn_count++] = dressed.equips[slot];
    }
}

bool actor_create(struct arena *arena, const struct catalog *catalog, int id, struct actor *out)
{
    const struct record *record = catalog_find(catalog, RPG_ACTORS, id);
    if (!record)
        return false;
    const struct record *class = catalog_find(catalog, RPG_CLASSES, record->actor.class_id);
    *out = (struct actor){
        .id = id,
        .name = record->name,
        .class_id = record->actor.class_id,
        .level = record->actor.initial_level,
        .exp = class_exp_for_level(class, record->actor.initial_level),
        .character = record->actor.character,
        .face = record->actor.face,
    };
    for (size_t i = 0; class && i < class->class.learning_count; i++)
        if (class->class.learnings[i].level <= out->level)
            actor_learn(arena, out, class->class.learnings[i].skill);
    actor_outfit(arena, catalog, out, record->actor.equips, record->actor.equip_count);
    out->hp = actor_param(catalog, out, PARAM_MHP);
    out->mp = actor_param(catalog, out, PARAM_MMP);
    return true;
}
