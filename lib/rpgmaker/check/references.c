/* References whose target does not exist. */
#include "rpgmaker/check/checker.h"

static const struct outcome spare_actor = { HARM_WRONG,
                                            "the game would crash if it used this nameless actor",
                                            NULL };
static const struct outcome unreached_learning = {
    HARM_WRONG, "an actor who changed to this class and gained that level would crash the game",
    NULL
};

static const struct outcome unnamed = { HARM_SLIGHT, "the editor cannot show it, though it works",
                                        NULL };

/* An unreadable table is reported once, and any id may be in it. */
static bool may_exist(const struct checker *checker, const struct reference *reference)
{
    if (reference->to == RPG_MAPS && !(reference->field->flags & FIELD_IN_TREE))
        return inventory_map(checker->inventory, reference->id) != NULL;
    return json_exists(game_entry(checker->game, reference->to, reference->id)) ||
           !game_knows(checker->game, reference->to);
}

static bool is_spare_actor(rpg_game *game, int id)
{
    JSON_EACH (member, json_get(game_system(game), "partyMembers"))
        if (json_int(member, 0) == id)
            return false;
    return !json_truthy(json_get(game_entry(game, RPG_ACTORS, id), "name"));
}

/* Whether some actor starts in the class below the level, and can rise to it. */
static bool is_gained(rpg_game *game, int class_id, int level)
{
    for (int id = 1; id < game_count(game, RPG_ACTORS); id++) {
        const struct record *record = game_record(game, RPG_ACTORS, id);
        if (record && record->actor.class_id == class_id && record->actor.initial_level < level &&
            level <= record->actor.max_level)
            return true;
    }
    return false;
}

/* Game_Actor.changeEquip touches the slot only if the item fits it, or if there is no item. A slot
 * past the last is no weapon's, so the id is an armor's. */
static const struct outcome *outcome_past_slots(const struct walker *walker,
                                                const struct outcome *crash)
{
    static const struct outcome skipped = { HARM_WRONG, "the command does nothing", NULL };
    int armor = json_int(command_parameter(&walker->command, 2), 0);
    if (armor > 0 && !game_knows(walker->game, RPG_ARMORS))
        return NULL;
    return json_exists(game_entry(walker->game, RPG_ARMORS, armor)) ? &skipped : crash;
}

/* The field's outcome, unless the rest of the database shows that the crash is out of reach. NULL
 * if that depends on a file that could not be read. */
static const struct outcome *outcome_of(const struct walker *walker,
                                        const struct reference *reference)
{
    const struct outcome *outcome = reference->field->outcome;
    int record = walker->steps[1].index;
    /* VX Ace's Game_Switches and Game_Variables take any id. */
    bool is_stored = reference->to == RPG_SWITCHES || reference->to == RPG_VARIABLES;
    if (is_stored && walker->edition == IN_ACE)
        return &unnamed;
    if (outcome->harm != HARM_FATAL)
        return outcome;
    if (walker->command.code == CODE_EQUIP)
        return outcome_past_slots(walker, outcome);
    if (walker->root == &table_fields[RPG_ACTORS] && is_spare_actor(walker->game, record))
        return &spare_actor;
    if (walker->root != &table_fields[RPG_CLASSES])
        return outcome;
    if (!game_knows(walker->game, RPG_ACTORS))
        return NULL;
    int level = json_int(json_get(reference->holder, "level"), 0);
    return is_gained(walker->game, record, level) ? outcome : &unreached_learning;
}

static void check_troop_members(struct checker *checker, const struct reference *reference)
{
    struct json members = json_get(game_entry(checker->game, RPG_TROOPS, reference->id), "members");
    if (!json_is(members, JSON_ARRAY) || json_exists(json_first(members)))
        return;
    checker_report(checker, RULE_EMPTY_TROOP, SEVERITY_WARNING, reference->at, in_walk(checker),
                   CAUSE("{} has no members", as_record(checker->game, RPG_TROOPS, reference->id)),
                   "the battle is won at once", NULL);
}

/* Reports a reference if its target does not exist. */
static void check_reference(struct walker *walker, const struct reference *reference)
{
    struct checker *checker = walker->context;
    /* The ids of a range lie in one list, so only its ends can be out of range. */
    struct reference end;
    if (reference->last > reference->id && may_exist(checker, reference)) {
        end = *reference;
        end.id = end.last;
        reference = &end;
    }
    if (walker->skipped)
        return;
    if (may_exist(checker, reference)) {
        /* The battle test's troop is merely the last one that the editor showed. */
        if (reference->to == RPG_TROOPS && walker->root != &system_field &&
            reference->origin != ORIGIN_PLUGIN)
            check_troop_members(checker, reference);
        return;
    }
    const struct outcome *outcome = outcome_of(walker, reference);
    if (!outcome)
        return;
    struct term target = as_record(checker->game, reference->to, reference->id);
    bool is_listed = reference->to == RPG_MAPS &&
                     json_exists(game_entry(checker->game, RPG_MAPS, reference->id));
    struct map_file file = game_map_file(checker->game, reference->id);
    checker_report_outcome(checker, missing_rule(reference->to), reference->at, in_walk(checker),
                           is_listed ? CAUSE("{} has no file {}", target, AS_TEXT(file.name))
                                     : CAUSE("{} does not exist", target),
                           outcome);
}

const struct topic reference_topic = { .visitor = { .reference = check_reference } };
