#include "rpgmaker/db/records.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "rpgmaker/engines/record_fields.h"
#include "json/numeric.h"

static struct json followed(const struct record_reader *reader, struct json stored)
{
    return reader->follow ? reader->follow(reader->context, stored) : stored;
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

static void read_numbers(struct json list, double *numbers, size_t count, double otherwise)
{
    struct json member = json_first(list);
    for (size_t i = 0; i < count; i++, member = json_next(member))
        numbers[i] = json_numeric(member, otherwise);
}

static void read_members(const struct record_reader *reader, const struct field *field,
                         struct json object, void *into);

/* An array with an element of the given size for each of a list's. */
static void *read_rows(const struct record_reader *reader, const struct field *field,
                       struct json list, size_t size, size_t *count)
{
    char *rows = arena_alloc(reader->arena, json_count(list), size);
    if (rows)
        JSON_EACH (row, list)
            read_members(reader, field->element, row, rows + size * (*count)++);
    return rows;
}

static void read_equips(struct arena *arena, struct json list, struct actor_record *actor)
{
    int *equips = arena_alloc(arena, json_count(list), sizeof *equips);
    actor->equips = equips;
    if (equips)
        JSON_EACH (id, list)
            equips[actor->equip_count++] = json_int(id, 0);
}

static void read_curves(struct arena *arena, struct json list, struct class_record *class)
{
    struct json row = json_first(list);
    class->level_count = json_count(row);
    for (size_t param = 0; param < PARAM_COUNT; param++, row = json_next(row)) {
        double *values = arena_alloc(arena, class->level_count, sizeof *values);
        if (values)
            read_numbers(row, values, class->level_count, NAN);
        class->params[param] = values;
    }
}

/* Game_Enemy.itemObject */
static void read_drops(struct arena *arena, struct json list, struct enemy_record *enemy)
{
    static const rpg_table kinds[] = { RPG_ITEMS, RPG_WEAPONS, RPG_ARMORS };
    struct drop *drops = arena_alloc(arena, json_count(list), sizeof *drops);
    enemy->drops = drops;
    JSON_EACH (row, list) {
        int kind = json_int(json_get(row, "kind"), 0);
        if (drops && kind >= 1 && kind <= (int)COUNT_OF(kinds))
            drops[enemy->drop_count++] = (struct drop){
                .table = kinds[kind - 1],
                .id = json_int(json_get(row, "dataId"), 0),
                .denominator = json_numeric(json_get(row, "denominator"), 0),
            };
    }
}

static void read_list(const struct record_reader *reader, const struct field *field,
                      struct json value, struct record *record)
{
    struct json list = json_is(value, JSON_ARRAY) ? value : (struct json){ 0 };
    enum store_type type = field->stored->type;
    if (type == STORE_PARAMS)
        read_numbers(list, record->params, PARAM_COUNT, 0);
    else if (type == STORE_TRAITS)
        record->traits = read_rows(reader, field, list, sizeof(struct trait), &record->trait_count);
    else if (type == STORE_EQUIPS)
        read_equips(reader->arena, list, &record->actor);
    else if (type == STORE_EXP_CURVE)
        read_numbers(list, record->class.exp_params, COUNT_OF(record->class.exp_params), NAN);
    else if (type == STORE_CURVES)
        read_curves(reader->arena, list, &record->class);
    else if (type == STORE_LEARNINGS)
        record->class.learnings =
            read_rows(reader, field, list, sizeof(struct learning), &record->class.learning_count);
    else if (type == STORE_EFFECTS)
        record->usable.effects =
            read_rows(reader, field, list, sizeof(struct effect), &record->usable.effect_count);
    else
        read_drops(reader->arena, list, &record->enemy);
}

static void read_value(const struct record_reader *reader, const struct field *field,
                       struct json value, void *into)
{
    enum store_type type = field->stored->type;
    value = followed(reader, value);
    if (type == STORE_INT) {
        *(int *)into = json_int(value, 0);
    } else if (type == STORE_NUMBER) {
        *(double *)into = json_numeric(value, 0);
    } else if (type == STORE_FLAG) {
        *(bool *)into = json_truthy(value);
    } else if (type == STORE_TEXT) {
        const char *text = json_text(value, reader->arena);
        *(const char **)into = text ? text : "";
    } else if (type == STORE_MEMBERS) {
        read_members(reader, field, value, into);
    } else {
        read_list(reader, field, value, into);
    }
}

static void read_members(const struct record_reader *reader, const struct field *field,
                         struct json object, void *into)
{
    object = followed(reader, object);
    for (size_t row = 0; row < field->shape->count; row++) {
        const struct field *member = &field->shape->fields[row];
        if (member->stored)
            read_value(reader, member, json_get(object, member->name),
                       (char *)into + member->stored->offset);
    }
}

static int noted_max_level(struct json actor)
{
    const char *level = after_tag(actor, "<max level:");
    return level ? number_to_int((double)strtol(level, NULL, 10)) : 0;
}

/* The "bypass" tags are YEP_X_StateCategories', and the "no" tags VisuStella's. */
static void read_state_tags(struct json json, struct state_record *state)
{
    bool permanent = after_tag(json, "<permanent") != NULL;
    /* <permanent state: map, recover> is about Recover All, and "persist" about death. */
    bool only_recovery = after_tag(json, ", recover>") && !after_tag(json, ", persist>");
    state->survives_recovery = permanent || after_tag(json, "bypass recover all removal") ||
                               after_tag(json, "<no recover all clear>");
    state->survives_death = (permanent && !only_recovery) ||
                            after_tag(json, "bypass death removal") ||
                            after_tag(json, "<no death clear>");
}

/* The rules count equipment types from 1, and Ruby's engines from 0. */
static void adapt_rgss_record(struct json json, struct record *record)
{
    /* VX and XP have no key items, and their armors' kinds start at the shield. */
    if (record->table == RPG_ITEMS && !json_exists(json_get(json, "itypeId")))
        record->usable.item_type = ITEM_REGULAR;
    if (record->table == RPG_ARMORS && !json_exists(json_get(json, "etypeId")))
        record->gear.slot = number_to_int(json_number(json_get(json, "kind"), 0) + 1);
    if (record->table == RPG_WEAPONS || record->table == RPG_ARMORS)
        record->gear.slot += record->gear.slot < INT_MAX;
    struct trait *traits = (struct trait *)record->traits;
    for (size_t i = 0; i < record->trait_count; i++)
        if (traits[i].code == TRAIT_EQUIP_LOCK || traits[i].code == TRAIT_EQUIP_SEAL)
            traits[i].data_id += traits[i].data_id < INT_MAX;
}

const struct record *record_read(const struct record_reader *reader, rpg_table table, int id,
                                 struct json json)
{
    struct record *record = arena_alloc(reader->arena, 1, sizeof *record);
    if (!record)
        return NULL;
    record->table = table;
    record->id = id;
    record->name = "";
    record->description = "";
    if (!table_infos[table].system_key)
        read_members(reader, table_fields[table].element, json, record);
    if (is_rgss_object(json))
        adapt_rgss_record(json, record);
    else if (table == RPG_ACTORS)
        record->actor.noted_max_level = noted_max_level(json);
    else if (table == RPG_STATES)
        read_state_tags(json, &record->state);
    return reader->arena->failed ? NULL : record;
}

struct json rgss_equip_type_name(struct json system, int id)
{
    /* VX and XP have a term for each, and XP calls its terms words. */
    static const char *const keys[] = { "weapon", "armor1", "armor2", "armor3", "armor4" };
    if ((size_t)id >= COUNT_OF(keys))
        return (struct json){ 0 };
    struct json terms = json_get(system, "terms");
    if (!json_exists(terms))
        terms = json_get(system, "words");
    struct json list = json_get(terms, "etypes");
    return json_exists(list) ? json_at(list, (size_t)id) : json_get(terms, keys[id]);
}
