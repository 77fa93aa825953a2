/* Equipment, by what the database lists: a class's weapons and armors, and an actor's fixed slots.
 */
#include "rpgmaker/stored/stored.h"

enum { MAIN_HAND, OFF_HAND };

static struct json record_field(struct model *model, rpg_table table, int id, const char *key)
{
    return json_get(game_entry(model->save->game, table, id), key);
}

int stored_slot_type(struct model *model, int actor, size_t slot)
{
    bool holds_weapon = slot == OFF_HAND &&
                        json_truthy(record_field(model, RPG_ACTORS, actor, "@two_swords_style"));
    return holds_weapon ? WEAPON_SLOT : (int)slot + 1;
}

/* VX has one flag for all the slots, and XP has one for each. */
bool stored_slot_is_fixed(struct model *model, int actor, size_t slot)
{
    static const char *const keys[STORED_SLOTS] = { "@weapon_fix", "@armor1_fix", "@armor2_fix",
                                                    "@armor3_fix", "@armor4_fix" };
    return json_truthy(record_field(model, RPG_ACTORS, actor, "@fix_equipment")) ||
           json_truthy(record_field(model, RPG_ACTORS, actor, keys[slot]));
}

/* Game_Actor.equippable? */
static bool class_allows(struct model *model, int class_id, const struct record *gear)
{
    const char *key = gear->table == RPG_WEAPONS ? "@weapon_set" : "@armor_set";
    JSON_EACH (id, record_field(model, RPG_CLASSES, class_id, key))
        if (json_int(id, 0) == gear->id)
            return true;
    return false;
}

/* XP's Game_Actor.update_auto_state adds or removes a state with such an armor. */
static bool brings_state(struct model *model, struct worn worn)
{
    return worn.kind == WORN_ARMOR &&
           json_int(record_field(model, RPG_ARMORS, worn.id, "@auto_state_id"), 0) != 0;
}

static const char *sentence(struct model *model, const char *first, const char *words,
                            const char *second)
{
    const char *text = arena_printf(&model->arena, "%s %s %s", first, words, second);
    return text ? text : "out of memory";
}

const char *stored_gear_objection(struct model *model, const struct actor *actor,
                                  const struct action *change)
{
    const struct record *gear = catalog_find(&model->catalog, change->table, change->id);
    const char *wearer = model_label(model, RPG_ACTORS, actor->id);
    if (change->slot >= actor->equip_count)
        return sentence(model, wearer, "has no such", "slot");
    struct worn old = actor->equips[change->slot];
    if (stored_slot_is_fixed(model, actor->id, change->slot))
        return sentence(model, wearer, "cannot change", "that slot");
    const char *name = gear ? model_label(model, gear->table, gear->id) : NULL;
    if (gear && gear->gear.slot != stored_slot_type(model, actor->id, change->slot))
        return sentence(model, name, "does not go in that slot of", wearer);
    if (gear && !class_allows(model, actor->class_id, gear))
        return sentence(model, wearer, "is of a class that cannot equip", name);
    struct worn stateful = brings_state(model, old) ? old : worn_of(gear);
    if (brings_state(model, stateful))
        return sentence(model, model_label(model, RPG_ARMORS, stateful.id),
                        "comes with a state, which would not be changed on", wearer);
    return NULL;
}

static void trade(const struct call *call, size_t slot, const struct record *gear)
{
    struct worn old = call->actor->equips[slot];
    if (old.id != 0 && catalog_find(call->party->catalog, worn_table(old), old.id))
        party_gain(call->party, worn_table(old), old.id, 1);
    if (gear)
        party_gain(call->party, gear->table, gear->id, -1);
    call->actor->equips[slot] = worn_of(gear);
}

/* VX's Game_Actor.two_hands_legal?, for one of the hands. */
static bool needs_other_hand(struct model *model, struct worn worn)
{
    return worn.kind == WORN_WEAPON &&
           json_truthy(record_field(model, RPG_WEAPONS, worn.id, "@two_handed"));
}

static rpg_status require_database(const struct call *call)
{
    static const rpg_table needed[] = { RPG_ACTORS, RPG_CLASSES, RPG_WEAPONS, RPG_ARMORS };
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        if (!game_knows(call->model->save->game, needed[i]))
            return refuse_as(call->err, RPG_REFUSAL_NEEDS_GAME, "this needs the game's %s",
                             table_infos[needed[i]].plural);
    return RPG_OK;
}

rpg_status stored_change_equip(const struct call *call)
{
    const struct action *change = call->action;
    struct model *model = call->model;
    const struct worn *equips = call->actor->equips;
    TRY(require_database(call));
    const struct record *gear = catalog_find(&model->catalog, change->table, change->id);
    if (change->slot >= call->actor->equip_count || (change->id != 0 && !gear))
        return fail(call->err, RPG_ERR_NOT_FOUND, "there is no such slot or equipment");
    if (gear && party_held(call->party, gear->table, gear->id) < 1)
        return stock_change_equip(call); /* It refuses, and says how to add one. */
    /* A slot holds only an id, which the game would look up in the other table. */
    bool takes_weapon = stored_slot_type(model, call->actor->id, change->slot) == WEAPON_SLOT;
    bool is_other_kind = gear && takes_weapon != (gear->table == RPG_WEAPONS);
    const char *objection = stored_gear_objection(model, call->actor, change);
    if (objection && (is_other_kind || !change->force))
        return refuse(call->err, "%s", objection);
    trade(call, change->slot, gear);
    if (gear && change->slot <= OFF_HAND &&
        (needs_other_hand(model, equips[MAIN_HAND]) || needs_other_hand(model, equips[OFF_HAND])))
        trade(call, change->slot == MAIN_HAND ? OFF_HAND : MAIN_HAND, NULL);
    return RPG_OK;
}

rpg_status stored_clear_equipments(const struct call *call)
{
    TRY(require_database(call));
    for (size_t slot = 0; slot < call->actor->equip_count; slot++)
        if (call->action->force ||
            !stored_gear_objection(call->model, call->actor, &(struct action){ .slot = slot }))
            trade(call, slot, NULL);
    return RPG_OK;
}
