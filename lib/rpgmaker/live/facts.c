#include "rpgmaker/live/facts.h"

#include <math.h>

#include "json/numeric.h"

struct live_records {
    struct bag places[TABLE_FILE_COUNT]; /* By id: a place in the list, from 1. */
    struct live_record *items;
    size_t count;
    size_t capacity;
};

/* Plugins leave numbers as the text that they read from a setting. */
static double number_at(struct json object, const char *key)
{
    return json_numeric(json_get(object, key), NAN);
}

static int int_of(struct json value)
{
    return number_to_int(json_numeric(value, 0));
}

static int int_at(struct json object, const char *key)
{
    return int_of(json_get(object, key));
}

static bool flag_at(struct json object, const char *key)
{
    return json_truthy(json_get(object, key));
}

static const char *name_of(struct json object, struct arena *arena)
{
    const char *name = json_text(json_get(object, "name"), arena);
    return name ? name : "";
}

struct ids live_read_ids(struct json list, struct arena *arena)
{
    struct ids ids = { 0 };
    JSON_EACH (id, list)
        ids_add(arena, &ids, int_of(id));
    return ids;
}

void live_read_numbers(struct json list, double *numbers, size_t count)
{
    struct json value = json_first(list);
    for (size_t i = 0; i < count; i++, value = json_next(value))
        numbers[i] = json_numeric(value, NAN);
}

static bool read_table(struct json record, rpg_table *out)
{
    struct slice kind = json_spelling(json_get(record, "kind"));
    for (*out = RPG_ACTORS; *out <= RPG_STATES; (*out)++)
        if (slice_equal(kind, slice_of(rpg_table_noun(*out))))
            return true;
    return false;
}

const struct live_record *live_record(struct model *model, rpg_table table, int id)
{
    const struct live_records *records = model->live.records;
    if (!records || table > RPG_STATES)
        return NULL;
    double place = bag_held(&records->places[table], id);
    return place > 0 ? &records->items[(size_t)place - 1] : NULL;
}

/* Gives a record's id, and keeps what the database cannot tell of it. */
static int read_record(struct model *model, struct json record)
{
    int id = int_at(record, "id");
    int base = int_at(record, "base");
    rpg_table table;
    if (id <= 0 || !read_table(record, &table) || live_record(model, table, id) ||
        (base == 0 && rpg_game_name(model->save->game, table, id)))
        return id;
    if (!model->live.records)
        model->live.records = arena_alloc(&model->arena, 1, sizeof *model->live.records);
    struct live_records *records = model->live.records;
    if (records && ARENA_ROOM(&model->arena, records)) {
        records->items[records->count++] =
            (struct live_record){ name_of(record, &model->arena), base };
        bag_set(&model->arena, &records->places[table], id, (double)records->count);
    }
    return id;
}

static struct ids read_records(struct model *model, struct json list, struct arena *arena)
{
    struct ids ids = { 0 };
    JSON_EACH (record, list)
        ids_add(arena, &ids, read_record(model, record));
    return ids;
}

static struct worn read_worn(struct model *model, struct json gear)
{
    rpg_table table;
    if (!read_table(gear, &table) || (table != RPG_WEAPONS && table != RPG_ARMORS))
        return (struct worn){ WORN_NOTHING, 0 };
    return (struct worn){ table == RPG_WEAPONS ? WORN_WEAPON : WORN_ARMOR,
                          read_record(model, gear) };
}

static void read_slots(struct model *model, struct json slots, struct arena *arena,
                       struct battler_facts *out)
{
    out->slots = arena_alloc(arena, json_count(slots), sizeof *out->slots);
    if (!out->slots)
        return;
    JSON_EACH (slot, slots)
        out->slots[out->slot_count++] = (struct slot_facts){
            .type = int_at(slot, "type"),
            .worn = read_worn(model, json_get(slot, "worn")),
            .can_change = flag_at(slot, "canChange"),
        };
}

static void read_skills(struct model *model, struct json skills, struct arena *arena,
                        struct battler_facts *out)
{
    out->skill_givers = arena_alloc(arena, json_count(skills), sizeof(const struct record *));
    if (!out->skill_givers)
        return;
    out->skills = read_records(model, skills, arena);
    const struct record **place = out->skill_givers;
    JSON_EACH (skill, skills) {
        struct json giver = json_get(skill, "giver");
        rpg_table table;
        if (read_table(giver, &table))
            *place = catalog_find(&model->catalog, table, int_at(giver, "id"));
        place++;
    }
}

static void read_growth(struct model *model, struct json actor, struct battler_facts *out)
{
    out->class_id = int_at(actor, "classId");
    out->level = int_at(actor, "level");
    out->max_level = number_to_int(
        live_limit(state_of(model->save)->given_limits.level, int_at(actor, "maxLevel")));
    out->exp = number_at(actor, "exp");
    out->next_exp = number_at(actor, "nextExp");
    out->max_exp = number_at(actor, "maxExp");
    bool on_curve = out->exp >= number_at(actor, "levelExp") && out->exp < out->next_exp;
    out->exp_to_next = on_curve && out->level < out->max_level ? out->next_exp - out->exp : NAN;
}

void live_read_battler(struct model *model, struct json battler, struct arena *arena,
                       struct battler_facts *out)
{
    *out = (struct battler_facts){
        .id = int_at(battler, "id"),
        .name = name_of(battler, arena),
        .has_stats = true,
        .hp = number_at(battler, "hp"),
        .mp = number_at(battler, "mp"),
        .tp = number_at(battler, "tp"),
        .max_tp = live_limit(state_of(model->save)->given_limits.tp, number_at(battler, "maxTp")),
        .states = read_records(model, json_get(battler, "states"), arena),
        .is_alive = flag_at(battler, "isAlive"),
        .is_restricted = flag_at(battler, "isRestricted"),
        .can_move = flag_at(battler, "canMove"),
        .can_input = flag_at(battler, "canInput"),
        .base_agility = number_at(battler, "baseAgility"),
        .attack_speed = number_at(battler, "attackSpeed"),
        .attack_skill = int_at(battler, "attackSkill"),
        .learnt = live_read_ids(json_get(battler, "learnt"), arena),
    };
    live_read_numbers(json_get(battler, "params"), out->params, PARAM_COUNT);
    live_read_numbers(json_get(battler, "xparams"), out->xparams, XPARAM_COUNT);
    live_read_numbers(json_get(battler, "sparams"), out->sparams, SPARAM_COUNT);
    live_read_numbers(json_get(battler, "bonuses"), out->bonuses, PARAM_COUNT);
    live_read_numbers(json_get(battler, "paramRates"), out->param_rates, PARAM_COUNT);
    live_read_numbers(json_get(battler, "paramCaps"), out->param_caps, PARAM_COUNT);
    read_growth(model, battler, out);
    read_slots(model, json_get(battler, "slots"), arena, out);
    read_skills(model, json_get(battler, "skills"), arena, out);
}

void live_read_bag(struct model *model, struct json list, const char *key, struct bag *bag)
{
    JSON_EACH (entry, list) {
        int id = read_record(model, entry);
        if (id > 0)
            bag_set(&model->arena, bag, id, number_at(entry, key));
    }
}

void live_read_party(struct model *model, struct json party, struct party_facts *out)
{
    struct bag *bags = arena_alloc(&model->arena, BAG_COUNT, sizeof *bags);
    for (size_t place = 0; bags && place < BAG_COUNT; place++)
        live_read_bag(model, json_at(json_get(party, "bags"), place), "count", &bags[place]);
    *out = (struct party_facts){
        .gold = number_at(party, "gold"),
        .max_gold =
            live_limit(state_of(model->save)->given_limits.gold, number_at(party, "maxGold")),
        .members =
            live_read_ids(json_get(party, model->editing ? "order" : "members"), &model->arena),
        .bags = bags,
    };
}

void live_read_unit(struct model *model, struct json unit, struct unit_facts *out)
{
    *out = (struct unit_facts){
        .has_stats = true,
        .fighters = live_read_ids(json_get(unit, "fighters"), &model->arena),
        .agility = number_at(unit, "agility"),
        .highest_level = number_at(unit, "highestLevel"),
        .all_dead = flag_at(unit, "allDead"),
    };
    for (size_t i = 0; i < ABILITY_COUNT; i++)
        out->abilities[i] = json_truthy(json_at(json_get(unit, "abilities"), i));
}

static void read_spoils(struct json enemy, struct arena *arena, struct spoils *out)
{
    struct json drops = json_get(enemy, "drops");
    *out = (struct spoils){
        .exp = number_at(enemy, "expReward"),
        .gold = number_at(enemy, "goldReward"),
        .drops = arena_alloc(arena, json_count(drops), sizeof *out->drops),
    };
    JSON_EACH (drop, drops) {
        rpg_table table;
        if (out->drops && read_table(drop, &table) && table_is_bag(table))
            out->drops[out->drop_count++] =
                (struct likely_drop){ table, int_at(drop, "id"), number_at(drop, "chance") };
    }
}

void live_read_encounter(struct json troop, struct arena *arena, struct encounter *out)
{
    out->agility = number_at(troop, "agility");
    out->gold_rate = number_at(troop, "goldRate");
    out->has_totals = true;
    out->exp_total = number_at(troop, "expTotal");
    out->gold_total = number_at(troop, "goldTotal");
    out->has_other_drops = flag_at(troop, "hasOtherDrops");
    out->preemptive = number_at(troop, "preemptive");
    out->surprise = number_at(troop, "surprise");
    struct spoils *spoils = out->spoils;
    JSON_EACH (enemy, json_get(troop, "members"))
        read_spoils(enemy, arena, spoils++);
}
