/* Faults of a record that no single field shows. */
#include "rpgmaker/check/checker.h"
#include "rpgmaker/rules/gear.h"

enum { STOCK_LEVEL_COUNT = 100, ATTACK_SKILL = 1, GUARD_SKILL = 2 };

static void check_levels(struct checker *checker, const struct record *record,
                         const struct record *class, struct json json)
{
    struct json initial = json_get(json, "initialLevel");
    struct json max = json_get(json, "maxLevel");
    if (!json_is(initial, JSON_NUMBER) || !json_is(max, JSON_NUMBER))
        return;
    /* Curves that are too short are the class's fault. */
    size_t levels = class->class.level_count;
    int top = (int)(levels > STOCK_LEVEL_COUNT ? levels : STOCK_LEVEL_COUNT) - 1;
    const struct actor_record *actor = &record->actor;
    /* Past its end, a Table gives nil. */
    bool crashes = checker->walker.edition == IN_ACE;
    const char *no_stats = crashes ? "the game crashes on reading a stat" : "stats come out as NaN";
    if (actor->initial_level < 1 || actor->initial_level > top) {
        checker_report(
            checker, RULE_BAD_LEVEL, SEVERITY_ERROR, initial,
            in_record(checker, RPG_ACTORS, record->id),
            CAUSE("starting level {} is outside 1 to {}", AS_NUMBER(actor->initial_level),
                  AS_NUMBER(top)),
            actor->initial_level < 1 && !crashes ? "experience comes out as NaN" : no_stats, NULL);
    } else if (actor->max_level > top) {
        checker_report(
            checker, RULE_BAD_LEVEL, SEVERITY_WARNING, max,
            in_record(checker, RPG_ACTORS, record->id),
            CAUSE(crashes ? "the maximum level is {}, but the class has no stats past level {}"
                          : "the maximum level is {}, but stats come out as NaN past level {}",
                  AS_NUMBER(actor->max_level), AS_NUMBER(top)),
            NULL, NULL);
    } else if (actor->initial_level > actor->max_level) {
        checker_report(checker, RULE_BAD_LEVEL, SEVERITY_WARNING, initial,
                       in_record(checker, RPG_ACTORS, record->id),
                       CAUSE("starting level {} is above the maximum of {}",
                             AS_NUMBER(actor->initial_level), AS_NUMBER(actor->max_level)),
                       "it can never rise", NULL);
    }
}

/* Equipment plugins take an actor's or a class's slots from a tag in its note. */
static bool rearranges_slots(struct json record)
{
    return text_holds(json_spelling(json_get(record, "note")), "<equip slot");
}

static void report_unwearable(struct checker *checker, const struct catalog *catalog,
                              const struct actor *actor, size_t slot, const struct record *gear,
                              struct json at)
{
    enum gear_verdict verdict = gear_judge(catalog, actor, slot, gear);
    struct term piece = as_record(checker->game, gear->table, gear->id);
    int type = equip_type_to_id(checker->game, actor_slot_type(catalog, actor, slot));
    struct term place = as_record(checker->game, RPG_EQUIP_TYPES, type);
    rpg_table types = gear->table == RPG_WEAPONS ? RPG_WEAPON_TYPES : RPG_ARMOR_TYPES;
    const struct cause *causes[] = {
        [GEAR_SEALED] = CAUSE("{} is in the sealed slot for {}", piece, place),
        [GEAR_WRONG_SLOT] = CAUSE("{} does not fit the slot for {}", piece, place),
        [GEAR_WRONG_TYPE] =
            gear->gear.type == 0
                ? CAUSE("{} has no {} type", piece, AS_TEXT(rpg_table_noun(gear->table)))
                : CAUSE("{} needs a trait for {}", piece,
                        as_record(checker->game, types, gear->gear.type)),
    };
    checker_report(checker, RULE_UNWEARABLE_EQUIPMENT, SEVERITY_WARNING, at,
                   in_record(checker, RPG_ACTORS, actor->id),
                   causes[verdict == GEAR_FITS ? GEAR_SEALED : verdict],
                   checker->walker.edition == IN_ACE
                       ? "it goes into the bag when the actor is created"
                       : "it is destroyed when the actor is created",
                   NULL);
}

static void check_equipment(struct checker *checker, const struct record *record, struct json json)
{
    const struct catalog database = game_catalog(checker->game);
    const struct catalog *catalog = &database;
    struct arena arena = { 0 };
    struct actor dressed = { .id = record->id, .class_id = record->actor.class_id };
    actor_dress(&arena, catalog, &dressed, record->actor.equips, record->actor.equip_count);
    struct actor kept = actor_copy(&arena, &dressed);
    actor_strip_unfit(catalog, &kept);
    struct json id = json_first(json_get(json, "equips"));
    for (size_t slot = 0; slot < kept.equip_count; slot++, id = json_next(id)) {
        const struct record *gear = actor_worn(catalog, &dressed, slot);
        if (!gear || actor_worn(catalog, &kept, slot))
            continue;
        /* A piece that fitted at first depended on another that came off. */
        bool fitted = gear_judge(catalog, &dressed, slot, gear) == GEAR_FITS;
        report_unwearable(checker, catalog, fitted ? &kept : &dressed, slot, gear, id);
    }
    checker->findings.arena.failed |= arena.failed;
    arena_free(&arena);
}

static bool has_traits(struct json record)
{
    return json_is(json_get(record, "traits"), JSON_ARRAY);
}

static void check_actor(struct checker *checker, int id, struct json json)
{
    rpg_game *game = checker->game;
    const struct record *record = game_record(game, RPG_ACTORS, id);
    const struct record *class =
        record ? game_record(game, RPG_CLASSES, record->actor.class_id) : NULL;
    if (!class)
        return;
    check_levels(checker, record, class, json);
    struct json class_json = game_entry(game, RPG_CLASSES, class->id);
    bool knowable = has_traits(json) && has_traits(class_json) && game_knows(game, RPG_WEAPONS) &&
                    game_knows(game, RPG_ARMORS);
    if (knowable && !rearranges_slots(json) && !rearranges_slots(class_json))
        check_equipment(checker, record, json);
}

static void check_class(struct checker *checker, int id, struct json json)
{
    struct json curve = json_get(json, "expParams");
    if (json_number(json_at(curve, 0), 1) != 0 || json_number(json_at(curve, 1), 1) != 0)
        return;
    checker_report(checker, RULE_FLAT_EXP_CURVE, SEVERITY_WARNING, curve,
                   in_record(checker, RPG_CLASSES, id), CAUSE("no level needs any experience"),
                   "the first gain reaches the maximum level", NULL);
}

/* Game_Battler.isStateAddable: the death state can be resisted like any other. */
static void check_mortal(struct checker *checker, rpg_table table, int id, struct json json)
{
    static const struct outcome immortal = { HARM_WRONG, "damage cannot defeat it", NULL };
    static const struct outcome endless = { HARM_FATAL, "the first death crashes the game", NULL };
    JSON_EACH (trait, json_get(json, "traits")) {
        if (json_int(json_get(trait, "code"), 0) != TRAIT_STATE_RESIST ||
            json_int(json_get(trait, "dataId"), 0) != DEATH_STATE)
            continue;
        checker_report_outcome(checker, RULE_RESISTS_DEATH, trait, in_record(checker, table, id),
                               CAUSE("it resists the death state"),
                               table == RPG_ENEMIES ? &immortal : &endless);
        return;
    }
}

static void check_map_info(struct checker *checker, int id, struct json json)
{
    if (inventory_map(checker->inventory, id))
        return;
    struct map_file file = game_map_file(checker->game, id);
    checker_report(checker, RULE_MISSING_FILE, SEVERITY_WARNING, json,
                   in_record(checker, RPG_MAPS, id), CAUSE("{} does not exist", AS_TEXT(file.name)),
                   "a transfer to it would fail", NULL);
}

/* The engine uses these although nothing in the data names them. */
static void check_fixed_ids(struct checker *checker, rpg_table table)
{
    static const struct {
        rpg_table table;
        int id;
        struct outcome outcome;
    } fixed[] = {
        { RPG_SKILLS, ATTACK_SKILL, { HARM_WRONG, "Attack does nothing", NULL } },
        { RPG_SKILLS, GUARD_SKILL, { HARM_WRONG, "Guard does nothing", NULL } },
        { RPG_STATES, DEATH_STATE, { HARM_FATAL, "nobody can die", NULL } },
    };
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        if (fixed[i].table != table || json_exists(game_entry(checker->game, table, fixed[i].id)))
            continue;
        checker_report_outcome(
            checker, missing_rule(table), data_file_root(game_file(checker->game, table)), NULL,
            CAUSE("{} does not exist", as_record(checker->game, table, fixed[i].id)),
            &fixed[i].outcome);
    }
}

void check_records(struct checker *checker, rpg_table table)
{
    if (!game_knows(checker->game, table))
        return;
    check_fixed_ids(checker, table);
    for (int id = 1; id < game_count(checker->game, table); id++) {
        struct json json = game_entry(checker->game, table, id);
        if (!json_exists(json))
            continue;
        if (table == RPG_ACTORS)
            check_actor(checker, id, json);
        else if (table == RPG_CLASSES)
            check_class(checker, id, json);
        else if (table == RPG_ENEMIES || (table == RPG_STATES && id == DEATH_STATE))
            check_mortal(checker, table, id, json);
        else if (table == RPG_MAPS)
            check_map_info(checker, id, json);
    }
}
