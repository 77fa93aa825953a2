#include "rpgmaker/db/walk.h"

#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/script_memo.h"
#include "rpgmaker/rules/gear.h"
#include "schema/walk_parts.h"

/* A script may test for the record first, or a plugin may add it, so none of these is fatal. */
static const struct outcome in_script = { HARM_WRONG,
                                          "the script fails or does nothing; correct the id",
                                          NULL };
static const struct outcome unlisted = {
    HARM_SLIGHT, "setValue cannot change it; correct the id, or raise the maximum in the editor",
    NULL
};
static const struct outcome no_name = { HARM_WRONG, "the text has a gap there; correct the id",
                                        NULL };
static const struct outcome no_value = { HARM_WRONG, "the text always shows 0; correct the id",
                                         NULL };

void walk_mention(struct walker *walker, const struct mention *mention, enum origin origin,
                  const struct outcome *outcome)
{
    if (!walker->visitor->reference)
        return;
    struct field field = { .type = FIELD_REF, .to = mention->to, .outcome = outcome };
    struct reference reference = {
        .field = &field,
        .at = mention->line,
        .to = mention->to,
        .id = mention->id,
        .last = mention->id,
        .access = mention->writes ? ACCESS_WRITE : ACCESS_READ,
        .origin = origin,
        .digits = { json_spelling(mention->line).data + mention->start, mention->size },
    };
    walker->visitor->reference(walker, &reference);
}

static void refer_from_script(void *walker, const struct mention *mention)
{
    bool is_stored = mention->to == RPG_SWITCHES || mention->to == RPG_VARIABLES;
    walk_mention(walker, mention, ORIGIN_SCRIPT,
                 is_stored && !mention->writes ? &unlisted : &in_script);
}

static void refer_from_message(void *walker, const struct mention *mention)
{
    walk_mention(walker, mention, ORIGIN_MESSAGE, mention->to == RPG_ACTORS ? &no_name : &no_value);
}

void walk_text(struct walker *walker, const struct field *field, struct json at)
{
    if (field->type == FIELD_MESSAGE) {
        escapes_scan(at, refer_from_message, walker);
        return;
    }
    /* A further line was read with its head. */
    if (walker->command.code == CODE_SCRIPT_LINE)
        return;
    struct script_text text = { .line = at,
                                .is_formula = field->flags & FIELD_FORMULA,
                                .is_ruby = walker->edition == IN_ACE };
    if (field->flags & FIELD_LINE)
        text.more = json_next(walker->command.value);
    struct script_summary summary =
        script_memo_scan(walker->script_memo, text, refer_from_script, walker);
    if (walker->visitor->script)
        walker->visitor->script(walker, field, &summary);
}

void walk_prepare(rpg_game *game)
{
    game_plugins(game);
    for (int id = 1; id < game_count(game, RPG_ACTORS); id++) {
        const struct record *actor = game_record(game, RPG_ACTORS, id);
        if (actor)
            game_record(game, RPG_CLASSES, actor->actor.class_id);
    }
}

/* The equipment type of a slot as the actor starts out, or 0 if there is no telling. */
static int slot_type(const struct walker *walker, int wearer, size_t slot)
{
    struct catalog catalog = game_catalog(walker->game);
    const struct record *record = catalog_find(&catalog, RPG_ACTORS, wearer);
    /* Without the class there is no telling whether the second slot holds a weapon. */
    if (!record || !catalog_find(&catalog, RPG_CLASSES, record->actor.class_id))
        return 0;
    struct actor actor = { .id = wearer, .class_id = record->actor.class_id };
    return actor_slot_type(&catalog, &actor, slot);
}

/* The wearer is the actor that the gate names, or else the record itself. */
void walk_equips(struct walker *walker, const struct field *field, struct json list,
                 const struct siblings *siblings)
{
    int wearer = json_int(siblings->gate, walk_holder_index(walker));
    struct field slot_field = {
        .type = FIELD_REF,
        .flags = FIELD_NULLABLE,
        .label = "equipment slot",
        .outcome = field->outcome,
    };
    struct siblings slots = { .holder = list };
    int slot = 0;
    JSON_EACH (id, list) {
        int type = slot_type(walker, wearer, (size_t)slot);
        if (type == 0)
            break;
        slot_field.to = type == WEAPON_SLOT ? RPG_WEAPONS : RPG_ARMORS;
        walk_value(walker, &slot_field, id, slot++, &slots);
    }
}

/* Game_Interpreter.command319. The second slot holds a weapon under dual wield, which can come and
 * go during the game. */
rpg_table walk_gear_table(const struct walker *walker, struct json parameters, int id)
{
    int wearer = json_int(json_first(parameters), 0);
    int slot = json_int(json_at(parameters, 1), -1);
    bool is_weapon = slot == equip_type_to_id(walker->game, WEAPON_SLOT);
    if (slot == equip_type_to_id(walker->game, WEAPON_SLOT + 1))
        is_weapon = slot_type(walker, wearer, 1) == WEAPON_SLOT ||
                    (!json_exists(game_entry(walker->game, RPG_ARMORS, id)) &&
                     json_exists(game_entry(walker->game, RPG_WEAPONS, id)));
    return is_weapon ? RPG_WEAPONS : RPG_ARMORS;
}
