/* dbinfo: answers questions about a game's database. */
#include <rpgkit/edit.h>
#include <string.h>

#include "common/saves.h"
#include "query.h"

static const struct query *const queries[] = {
    &list_query,  &show_query,   &uses_query,   &search_query, &sources_query, &troop_query,
    &turns_query, &damage_query, &battle_query, &map_query,    &event_query,   &graph_query,
};

static struct request request;
static struct opener opener;
static struct cli_list edits;

static const struct cli_option options[] = {
    { "json", 0, NULL, "print the answer as JSON", .flag = &request.json },
    { "all", 'a', NULL, "list blank records too", .flag = &request.all },
    { "save", 's', "SAVE", "answer for this save's party and switches (default: a new game's)",
      .value = &request.save_path },
    { "edit", 'e', "EDIT", "edit the party first, in memory",
      .scope = "damage, battle, troop, turns", .list = &edits },
    OPTION_RULES(opener.rules),
    { "defeated", 0, "MEMBER", "also total the rewards of only this member; may be repeated",
      .scope = "troop", .list = &request.troop.defeated },
    { "turn", 0, "N", "say which page runs on turn N", .scope = "troop",
      .number = &request.troop.moment.turn, .given = &request.troop.has_turn },
    { "turn-end", 0, NULL, "at the end of that turn", .scope = "troop",
      .flag = &request.troop.moment.turn_end },
    { "hp", 0, "WHO=PERCENT", "a member's or an actor's HP by then; may be repeated",
      .scope = "troop", .list = &request.troop.hp },
    { "ran", 0, "PAGE", "a page that has run by then; may be repeated", .scope = "troop",
      .list = &request.troop.ran },
    { "no-search", 0, NULL, "leave out where it is met, and so read no map", .scope = "troop",
      .flag = &request.troop.no_search },
    { "model", 0, "MODEL", "engine (the default) or queue", .scope = "turns",
      .value = &request.turns.model },
    { "turns", 0, "N", "show N turns, up to 1000 (default: 12)", .scope = "turns",
      .number = &request.turns.options.turns, .given = &request.turns.has_count },
    { "unit", 0, "NAME=P,S", "in the queue, set a battler's priority, speed or both",
      .scope = "turns", .list = &request.turns.units },
    { "max-priority", 0, "N", "in the queue, the priority after acting (default: 100)",
      .scope = "turns", .number = &request.turns.options.maximum,
      .given = &request.turns.has_maximum },
    { "seed", 0, "N", "roll the queue's starting priorities, or the battles' dice",
      .scope = "turns, battle", .number = &request.turns.seed,
      .given = &request.turns.options.has_seed },
    { "runs", 0, "N", "fight N battles (default: 100)", .scope = "battle",
      .number = &request.battle.options.runs, .given = &request.battle.has_runs },
    { "levels", 0, "A-B", "fight them at each level from A to B", .scope = "battle",
      .value = &request.battle.levels },
    { "max-turns", 0, "N", "call it a draw after N turns (default: 100)", .scope = "battle",
      .number = &request.battle.options.turns, .given = &request.battle.has_turns },
    { "event", 0, "ID", "show this event only, with all that sets its conditions", .scope = "map",
      .number = &request.map.event },
    { "everywhere", 0, NULL, "seek what sets each condition in every map and troop", .scope = "map",
      .flag = &request.map.everywhere },
    { "jobs", 'j', "N", "read N maps, or fight N battles, at once (default: by processors)",
      .number = &request.jobs },
    { 0 },
};

static void print_queries(void)
{
    struct grid grid = { 0 };
    grid_column(&grid, "", ALIGN_LEFT);
    grid_column(&grid, "", ALIGN_LEFT);
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        grid_add(&grid, label_format("  %s %s", queries[i]->name, queries[i]->operands).text);
        grid_add(&grid, queries[i]->summary);
    }
    print("\nQueries:\n");
    grid_finish(&grid);
    puts("\nTables, singular or plural:\n"
         "  actors classes skills items weapons armors enemies troops states animations\n"
         "  tilesets common-events maps switches variables elements skill-types\n"
         "  weapon-types armor-types equipment-types");
}

static const struct cli_spec spec = {
    .name = "dbinfo",
    .operands = "GAME QUERY",
    .summary = "Look into an RPG Maker MV, MZ or VX Ace game: its data folder, root or archive.",
    .options = options,
    .more_help = print_queries,
    .examples = "dbinfo data/ list weapons\n"
                "dbinfo data/ show armor 'Oak Shield'\n"
                "dbinfo data/ uses switch 12\n"
                "dbinfo data/ search 'the ferry'\n"
                "dbinfo data/ sources item Potion\n"
                "dbinfo data/ map Reedwick --save save1.json\n"
                "dbinfo game/ battle 4 --levels 5-30\n"
                "dbinfo --json game.zip uses asset img/faces/Actor1",
};

static const struct query *find_query(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(queries); i++)
        if (strcmp(queries[i]->name, name) == 0)
            return queries[i];
    return NULL;
}

static const struct query *read_query(struct cli_operands operands)
{
    const struct query *query = operands.count > 1 ? find_query(operands.items[1]) : NULL;
    if (!query && operands.count > 0 && find_query(operands.items[0]))
        cli_misuse("name the game before '%s', as in: dbinfo data/ list items", operands.items[0]);
    if (operands.count < 2)
        cli_misuse("give a game and a query, as in: dbinfo data/ list items");
    if (!query)
        cli_misuse("there is no query called '%s'", operands.items[1]);
    cli_check_scope(query->name);
    request.operands = (struct cli_operands){ operands.items + 2, operands.count - 2 };
    if (request.operands.count < query->least_operands)
        cli_misuse("%s takes %s", query->name, query->operands);
    if (request.operands.count > query->most_operands)
        cli_misuse("%s takes only %s; quote a name that has spaces", query->name, query->operands);
    return query;
}

static enum exit_status answer(const struct query *query)
{
    rpg_doc *report;
    rpg_error err;
    rpg_status status = query->ask(&request, &report, &err);
    if (cli_report(status, &err) != EXIT_CLEAN)
        return EXIT_TROUBLE;
    if (request.json)
        print_json(report);
    else
        query->print(&request, report);
    fflush(stdout); /* Warnings come after the answer; cli_finish sees a failure. */
    opener_show_notes(&opener, report);
    enum exit_status result = EXIT_CLEAN;
    const rpg_error *error = rpg_game_trouble(request.game);
    if (query->conclude)
        result = query->conclude(report);
    else if (error)
        cli_warn("%s: %s; its records count as unknown", error->where, error->message);
    rpg_doc_free(report);
    return result;
}

/* The save is never written. */
static rpg_status apply_edits(rpg_error *err)
{
    rpg_status status = request.save ? RPG_OK : rpg_save_new_game(request.game, &request.save, err);
    for (size_t i = 0; status == RPG_OK && i < edits.count; i++)
        status = rpg_edit(request.save, edits.items[i], 0, err);
    /* The other ways past a refusal are options of saveedit's. */
    if (status != RPG_OK && err->refusal != RPG_REFUSAL_NEEDS_STOCK_RULES)
        err->refusal = RPG_REFUSAL_NONE;
    return status;
}

int main(int argc, char **argv)
{
    struct cli_operands operands = cli_parse(&spec, argc, argv);
    const struct query *query = read_query(operands);
    rpg_error err;
    rpg_status status = open_with_rules(operands.items[0], opener.rules, &request.game, &err);
    /* With a slot, a file of several Bug Fables saves opens too, and the query refuses it. */
    rpg_save_options opening = { .game = request.game, .has_slot = true, .slot_is_optional = true };
    if (status == RPG_OK && request.save_path)
        status = rpg_save_open(request.save_path, &opening, &request.save, &err);
    if (status == RPG_OK && edits.count > 0)
        status = apply_edits(&err);
    enum exit_status result = cli_report(status, &err) == EXIT_CLEAN ? answer(query) : EXIT_TROUBLE;
    rpg_save_free(request.save);
    rpg_game_free(request.game);
    opener_close(&opener);
    return cli_finish(result);
}
