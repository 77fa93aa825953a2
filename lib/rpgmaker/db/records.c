#include "rpgmaker/db/records.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "json/numeric.h"

static struct json followed(const struct record_reader *reader, struct json stored)
{
    return reader->follow ? reader->follow(reader->context, stored) : stored;
}

static struct json list_at(const struct record_reader *reader, struct json object, const char *key)
{
    struct json list = followed(reader, json_get(object, key));
    return json_is(list, JSON_ARRAY) ? list : (struct json){ 0 };
}

static int int_at(struct json object, const char *key)
{
    return json_int(json_get(object, key), 0);
}

static double number_at(struct json object, const char *key)
{
    return json_numeric(json_get(object, key), 0);
}

static bool flag_at(struct json object, const char *key)
{
    return json_truthy(json_get(object, key));
}

static const char *text_at(const struct record_reader *reader, struct json object, const char *key)
{
    const char *text = json_text(json_get(object, key), reader->arena);
    return text ? text : "";
}

/* What follows a tag's text in a record's note, in any letter case. NULL if it is not there. */
static const char *after_tag(struct json record, const char *tag)
{
    struct slice note = json_spelling(json_get(record, "note"));
    size_t size = strlen(tag);
    for (size_t at = 0; at + size <= note.size; at++)
        if (strncasecmp(note.data + at, tag, size) == 0)
            return note.data + at + size;
    return NULL;
}

static int noted_max_level(struct json actor)
{
    const char *level = after_tag(actor, "<max level:");
    return level ? number_to_int((double)strtol(level, NULL, 10)) : 0;
}

static void read_numbers(struct json list, double *numbers, size_t count, double otherwise)
{
    struct json member = json_first(list);
    for (size_t i = 0; i < count; i++, member = json_next(member))
        numbers[i] = json_numeric(member, otherwise);
}

static void read_traits(const struct record_reader *reader, struct json json, struct record *record)
{
    struct json list = list_at(reader, json, "traits");
    struct trait *traits = arena_alloc(reader->arena, json_count(list), sizeof *traits);
    if (!traits)
        return;
    record->traits = traits;
    JSON_EACH (stored, list) {
        struct json trait = followed(reader, stored);
        traits[record->trait_count++] = (struct trait){
            .code = int_at(trait, "code"),
            .data_id = int_at(trait, "dataId"),
            .value = number_at(trait, "value"),
        };
    }
}

static void read_actor(const struct record_reader *reader, struct json json,
                       struct actor_record *actor)
{
    struct json list = list_at(reader, json, "equips");
    int *equips = arena_alloc(reader->arena, json_count(list), sizeof *equips);
    *actor = (struct actor_record){
        .class_id = int_at(json, "classId"),
        .initial_level = int_at(json, "initialLevel"),
        .max_level = int_at(json, "maxLevel"),
        .noted_max_level = noted_max_level(json),
        .equips = equips,
        .nickname = text_at(reader, json, "nickname"),
        .profile = text_at(reader, json, "profile"),
        .battler = text_at(reader, json, "battlerName"),
        .character = { text_at(reader, json, "characterName"), int_at(json, "characterIndex") },
        .face = { text_at(reader, json, "faceName"), int_at(json, "faceIndex") },
    };
    if (equips)
        JSON_EACH (id, list)
            equips[actor->equip_count++] = json_int(id, 0);
}

static void read_class(const struct record_reader *reader, struct json json,
                       struct class_record *class)
{
    read_numbers(list_at(reader, json, "expParams"), class->exp_params, 4, NAN);
    struct json row = json_first(list_at(reader, json, "params"));
    class->level_count = json_count(row);
    for (size_t param = 0; param < PARAM_COUNT; param++, row = json_next(row)) {
        double *values = arena_alloc(reader->arena, class->level_count, sizeof *values);
        if (values)
            read_numbers(row, values, class->level_count, NAN);
        class->params[param] = values;
    }

    struct json list = list_at(reader, json, "learnings");
    struct learning *learnings = arena_alloc(reader->arena, json_count(list), sizeof *learnings);
    class->learnings = learnings;
    if (learnings)
        JSON_EACH (learning, list)
            learnings[class->learning_count++] =
                (struct learning){ int_at(learning, "level"), int_at(learning, "skillId") };
}

static void read_usable(const struct record_reader *reader, struct json json,
                        struct usable_record *usable)
{
    struct json damage = followed(reader, json_get(json, "damage"));
    struct json list = list_at(reader, json, "effects");
    struct effect *effects = arena_alloc(reader->arena, json_count(list), sizeof *effects);
    *usable = (struct usable_record){
        .item_type = int_at(json, "itypeId"),
        .consumable = flag_at(json, "consumable"),
        .scope = int_at(json, "scope"),
        .occasion = int_at(json, "occasion"),
        .speed = int_at(json, "speed"),
        .repeats = int_at(json, "repeats"),
        .hit_type = int_at(json, "hitType"),
        .success_rate = number_at(json, "successRate"),
        .tp_gain = number_at(json, "tpGain"),
        .damage_type = int_at(damage, "type"),
        .element = int_at(damage, "elementId"),
        .variance = number_at(damage, "variance"),
        .critical = flag_at(damage, "critical"),
        .formula = text_at(reader, damage, "formula"),
        .effects = effects,
    };
    if (!effects)
        return;
    JSON_EACH (stored, list) {
        struct json effect = followed(reader, stored);
        effects[usable->effect_count++] = (struct effect){
            .code = int_at(effect, "code"),
            .data_id = int_at(effect, "dataId"),
            .value1 = number_at(effect, "value1"),
            .value2 = number_at(effect, "value2"),
        };
    }
}

/* The "bypass" tags are YEP_X_StateCategories', and the "no" tags VisuStella's. */
static struct state_record read_state(struct json json)
{
    bool permanent = after_tag(json, "<permanent") != NULL;
    /* <permanent state: map, recover> is about Recover All, and "persist" about death. */
    bool only_recovery = after_tag(json, ", recover>") && !after_tag(json, ", persist>");
    return (struct state_record){
        .restriction = int_at(json, "restriction"),
        .priority = number_at(json, "priority"),
        .remove_by_restriction = flag_at(json, "removeByRestriction"),
        .remove_by_damage = flag_at(json, "removeByDamage"),
        .chance_by_damage = number_at(json, "chanceByDamage"),
        .min_turns = int_at(json, "minTurns"),
        .max_turns = int_at(json, "maxTurns"),
        .steps = number_at(json, "stepsToRemove"),
        .survives_recovery = permanent || after_tag(json, "bypass recover all removal") ||
                             after_tag(json, "<no recover all clear>"),
        .survives_death = (permanent && !only_recovery) ||
                          after_tag(json, "bypass death removal") ||
                          after_tag(json, "<no death clear>"),
    };
}

static void read_enemy(const struct record_reader *reader, struct json json,
                       struct enemy_record *enemy)
{
    static const rpg_table kinds[] = { RPG_ITEMS, RPG_WEAPONS, RPG_ARMORS };
    struct json list = list_at(reader, json, "dropItems");
    struct drop *drops = arena_alloc(reader->arena, json_count(list), sizeof *drops);
    *enemy = (struct enemy_record){
        .exp = number_at(json, "exp"),
        .gold = number_at(json, "gold"),
        .drops = drops,
    };
    if (!drops)
        return;
    JSON_EACH (row, list) {
        int kind = int_at(row, "kind");
        if (kind >= 1 && kind <= (int)COUNT_OF(kinds))
            drops[enemy->drop_count++] = (struct drop){
                .table = kinds[kind - 1],
                .id = int_at(row, "dataId"),
                .denominator = number_at(row, "denominator"),
            };
    }
}

const struct record *record_read(const struct record_reader *reader, rpg_table table, int id,
                                 struct json json)
{
    struct record *record = arena_alloc(reader->arena, 1, sizeof *record);
    if (!record)
        return NULL;
    record->table = table;
    record->id = id;
    record->name = text_at(reader, json, "name");
    record->description = text_at(reader, json, "description");
    record->price = number_at(json, "price");
    read_traits(reader, json, record);
    if (table == RPG_CLASSES)
        read_class(reader, json, &record->class);
    else
        read_numbers(list_at(reader, json, "params"), record->params, PARAM_COUNT, 0);

    if (table == RPG_ACTORS) {
        read_actor(reader, json, &record->actor);
    } else if (table == RPG_SKILLS || table == RPG_ITEMS) {
        read_usable(reader, json, &record->usable);
    } else if (table == RPG_WEAPONS || table == RPG_ARMORS) {
        record->gear.type = int_at(json, table == RPG_WEAPONS ? "wtypeId" : "atypeId");
        record->gear.slot = int_at(json, "etypeId");
    } else if (table == RPG_STATES) {
        record->state = read_state(json);
    } else if (table == RPG_ENEMIES) {
        read_enemy(reader, json, &record->enemy);
    }
    return reader->arena->failed ? NULL : record;
}
