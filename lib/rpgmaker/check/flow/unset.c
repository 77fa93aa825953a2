/* Switches that nothing turns on, and maps that nothing leads to. */
#include "rpgmaker/check/flow/flow.h"

struct switch_use {
    bool is_set;
    int test_map;     /* The lowest map that tests it; 0 for the tables. */
    const char *test; /* The first test there, in words. */
};

/* Both arrays are made on first use. */
struct usage {
    struct switch_use *switches;
    bool *entered; /* By map id. */
};

static struct usage *usage_of(struct checker *checker)
{
    struct usage *seen = checker->facts[TOPIC_UNSET];
    struct arena *arena = &checker->findings.arena;
    if (!seen->switches) {
        size_t switches = (size_t)game_count(checker->game, RPG_SWITCHES);
        size_t maps = (size_t)game_count(checker->game, RPG_MAPS);
        seen->entered = arena_alloc(arena, maps + 1, sizeof *seen->entered);
        seen->switches = arena_alloc(arena, switches + 1, sizeof *seen->switches);
    }
    return seen->switches && seen->entered ? seen : NULL;
}

static void note_switch(struct checker *checker, struct switch_use *switches,
                        const struct reference *reference)
{
    const struct walker *walker = &checker->walker;
    int count = game_count(checker->game, RPG_SWITCHES);
    if (reference->access == ACCESS_WRITE) {
        bool turns_off = walker->command.code == CODE_SWITCHES &&
                         json_truthy(command_parameter(&walker->command, 2));
        for (int id = reference->id; !turns_off && id <= reference->last && id < count; id++)
            switches[id].is_set = true;
        return;
    }
    struct switch_use *use = &switches[reference->id < count ? reference->id : 0];
    if (use->is_set || (use->test && use->test_map <= walker->map_id))
        return;
    use->test = arena_text(&checker->findings.arena, slice_of(in_walk(checker)));
    use->test_map = walker->map_id;
}

static void note_reference(struct walker *walker, const struct reference *reference)
{
    bool is_wanted = reference->to == RPG_SWITCHES || reference->to == RPG_MAPS;
    if (!is_wanted || reference->id < 1 || walker->skipped)
        return;
    struct usage *seen = usage_of(walker->context);
    if (!seen)
        return;
    if (reference->to == RPG_SWITCHES)
        note_switch(walker->context, seen->switches, reference);
    else if (!(reference->field->flags & FIELD_IN_TREE) && reference->id != walker->map_id &&
             reference->id < game_count(walker->game, RPG_MAPS))
        seen->entered[reference->id] = true;
}

/* An empty map is a folder in the editor's tree, so it counts as entered. */
static void note_map(struct checker *checker, struct json root)
{
    JSON_EACH (event, json_get(root, "events"))
        if (json_is(event, JSON_OBJECT))
            return;
    struct usage *seen = usage_of(checker);
    if (seen && checker->walker.map_id < game_count(checker->game, RPG_MAPS))
        seen->entered[checker->walker.map_id] = true;
}

static void merge(struct usage *all, const struct usage *other, rpg_game *game)
{
    for (int id = 1; id < game_count(game, RPG_MAPS); id++)
        all->entered[id] |= other->entered[id];
    for (int id = 1; id < game_count(game, RPG_SWITCHES); id++) {
        struct switch_use *use = &all->switches[id];
        struct switch_use more = other->switches[id];
        more.is_set = use->is_set |= more.is_set;
        if (more.test && (!use->test || more.test_map < use->test_map))
            *use = more;
    }
}

static void report_switches(struct checker *checker, const struct switch_use *switches)
{
    for (int id = 1; id < game_count(checker->game, RPG_SWITCHES); id++) {
        if (!switches[id].test || switches[id].is_set || hints_name(hints_of(checker), id))
            continue;
        checker_report(
            checker, RULE_UNSET_SWITCH, SEVERITY_NOTE, game_entry(checker->game, RPG_SWITCHES, id),
            in_record(checker, RPG_SWITCHES, id), CAUSE("no event turns it on"),
            findings_printf(&checker->findings, "it is always off where it is tested (first in %s)",
                            switches[id].test),
            "turn it on somewhere, or remove the test");
    }
    findings_settle(&checker->findings, game_file_name(checker->game, RPG_SWITCHES),
                    game_system(checker->game));
}

static void report_maps(struct checker *checker, const bool *entered)
{
    for (int id = 1; id < game_count(checker->game, RPG_MAPS); id++) {
        struct json entry = game_entry(checker->game, RPG_MAPS, id);
        if (!json_exists(entry) || entered[id] || hints_name(hints_of(checker), id))
            continue;
        checker_report(checker, RULE_UNREACHABLE_MAP, SEVERITY_NOTE, entry,
                       in_record(checker, RPG_MAPS, id), CAUSE("no transfer leads here"),
                       "the player never sees it", "add one, or delete the map");
    }
    checker_settle(checker, RPG_MAPS);
}

static void finish(struct checker *checkers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!usage_of(&checkers[i]))
            return;
    struct usage *all = checkers->facts[TOPIC_UNSET];
    for (size_t i = 1; i < count; i++)
        merge(all, checkers[i].facts[TOPIC_UNSET], checkers->game);
    unsigned reach = hints_of(checkers)->reach;
    if (!(reach & REACH_SWITCHES))
        report_switches(checkers, all->switches);
    /* A missing start map is already reported. */
    int start = json_int(json_get(game_system(checkers->game), "startMapId"), 0);
    if (!(reach & REACH_MAPS) && inventory_map(checkers->inventory, start))
        report_maps(checkers, all->entered);
}

const struct topic unset_topic = {
    .facts_size = sizeof(struct usage),
    .visitor = { .reference = note_reference },
    .map = note_map,
    .finish = finish,
};
