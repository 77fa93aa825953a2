/* Checking a whole game, a file at a time. */
#include <rpgkit/check.h>
#include <stdlib.h>

#include "core/check/filter.h"
#include "os/workers.h"
#include "rpgmaker/check/reach.h"
#include "rpgmaker/check/run.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/rgss_scripts.h"
#include "rpgmaker/db/script_memo.h"

static const struct outcome no_boot = { HARM_FATAL, "the game does not start", NULL };
static const struct outcome no_entry = { HARM_FATAL, "the game stops on entering this map", NULL };

static void check_system(struct checker *checker)
{
    if (!check_file(checker, game_file_name(checker->game, RPG_SWITCHES),
                    game_file(checker->game, RPG_SWITCHES), &no_boot))
        return;
    walk_system(&checker->walker);
    check_start(checker);
    findings_settle(&checker->findings, game_file_name(checker->game, RPG_SWITCHES),
                    game_system(checker->game));
}

/* A mod, or a copy of the data alone, may lack the file. */
static void check_scripts_file(struct checker *checker)
{
    struct data_file file = { 0 };
    if (game_read(checker->game, RGSS_SCRIPTS_FILE, &file) != RPG_ERR_NOT_FOUND)
        check_file(checker, RGSS_SCRIPTS_FILE, &file, &no_boot);
    data_file_free(&file);
}

/* These can be a third of a game, so another worker walks the other tables meanwhile. */
static bool holds_events(rpg_table table)
{
    return table == RPG_COMMON_EVENTS || table == RPG_TROOPS;
}

static void walk_other_tables(void *context)
{
    struct checker *checker = context;
    for (rpg_table table = 0; (int)table < TABLE_FILE_COUNT; table++) {
        if (holds_events(table))
            continue;
        walk_table(&checker->walker, table);
        checker_settle(checker, table);
    }
}

static void check_tables(void *context)
{
    struct checker *checker = context;
    for (rpg_table table = 0; (int)table < TABLE_FILE_COUNT; table++) {
        const char *name = game_file_name(checker->game, table);
        if (!check_file(checker, name, game_file(checker->game, table), &no_boot))
            continue;
        if (holds_events(table))
            walk_table(&checker->walker, table);
        check_records(checker, table);
        checker_settle(checker, table);
    }
    walk_plugins(&checker->walker);
    findings_settle(&checker->findings, PLUGIN_FILE, plugin_list(checker->game));
}

static void check_map(void *context, size_t index, int id, const struct data_file *file)
{
    struct checker *checker = context;
    struct map_facts *map = &checker->inventory->maps[index];
    if (!check_file(checker, map->file, file, &no_entry))
        return;
    struct json root = data_file_root(file);
    map->width = json_int(json_get(root, "width"), 0);
    map->height = json_int(json_get(root, "height"), 0);
    checker->last_wrong_id.field = NULL;
    checker->walker.map_id = id;
    checker->map_file = file;
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++)
        if (topics[topic]->map)
            topics[topic]->map(checker, root);
    walk_map(&checker->walker, id, root);
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++)
        if (topics[topic]->map_end)
            topics[topic]->map_end(checker, root);
    findings_settle(&checker->findings, map->file, root);
}

static void revisit_map(void *context, size_t index, int id, const struct data_file *file)
{
    (void)index;
    struct checker *checker = context;
    const struct map_facts *map = inventory_map(checker->inventory, id);
    checker->findings.arena.failed |= file->status == RPG_ERR_NOMEM;
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++) {
        checker->walker.visitor = &topics[topic]->revisitor;
        if (map->revisits >> topic & 1)
            walk_map(&checker->walker, id, data_file_root(file));
    }
    findings_settle(&checker->findings, map->file, data_file_root(file));
}

static void revisit_table(struct checker *checker, rpg_table table)
{
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++) {
        checker->walker.visitor = &topics[topic]->revisitor;
        if (checker->inventory->table_revisits >> topic & 1)
            walk_table(&checker->walker, table);
    }
    checker_settle(checker, table);
}

static rpg_status revisit(struct checker *checker, rpg_error *err)
{
    const struct inventory *inventory = checker->inventory;
    struct arena *arena = &checker->findings.arena;
    revisit_table(checker, RPG_COMMON_EVENTS);
    revisit_table(checker, RPG_TROOPS);
    struct map_list maps = {
        .ids = arena_alloc(arena, inventory->map_count, sizeof *maps.ids),
        .names = arena_alloc(arena, inventory->map_count, sizeof *maps.names),
    };
    if (!maps.ids || !maps.names)
        return fail_memory(err);
    for (size_t i = 0; i < inventory->map_count; i++) {
        if (inventory->maps[i].revisits) {
            maps.ids[maps.count] = inventory->maps[i].id;
            maps.names[maps.count++] = inventory->maps[i].file;
        }
    }
    struct map_pass pass = {
        .maps = maps, .contexts = checker, .workers = 1, .visit = revisit_map
    };
    return map_pass_run(checker->game, &pass, err);
}

static rpg_status check_all(struct checker *checkers, size_t count, rpg_error *err)
{
    struct checker *first = &checkers[0];
    struct map_pass pass = {
        .maps = first->inventory->files,
        .contexts = checkers,
        .context_size = sizeof *checkers,
        .workers = count,
        .first = check_tables,
        .second = walk_other_tables,
        .visit = check_map,
        .progress = first->options->progress,
        .progress_context = first->options->progress_context,
    };
    TRY(map_pass_run(first->game, &pass, err));
    check_system(first); /* Last, because it needs the maps' sizes. */
    if (first->walker.edition == IN_ACE)
        check_scripts_file(first);
    check_merges(first);
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++)
        if (topics[topic]->finish)
            topics[topic]->finish(checkers, count);
    TRY(revisit(first, err));
    if (first->options->run_scripts)
        TRY(check_run(first, err));
    if (first->options->unused_assets)
        TRY(check_unused_assets(first, err));
    for (size_t i = 1; i < count; i++)
        findings_merge(&first->findings, &checkers[i].findings);
    return game_status(first->game, err);
}

static rpg_status checker_start(struct checker *checker, rpg_error *err)
{
    topics_subscribe(checker);
    walker_start(&checker->walker, checker->game, &all_topics, checker);
    checker->walker.script_memo =
        arena_alloc(&checker->findings.arena, 1, sizeof(struct script_memo));
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++)
        checker->facts[topic] = arena_alloc(&checker->findings.arena, 1, topics[topic]->facts_size);
    return arena_status(&checker->findings.arena, err);
}

static void checker_free(struct checker *checker)
{
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++)
        if (topics[topic]->release && checker->facts[topic])
            topics[topic]->release(checker->facts[topic]);
    findings_free(&checker->findings);
    buffer_free(&checker->subject);
}

/* A mod can break a file that it does not ship, and the finding must point to where that is. */
static const char *base_folder_of(void *game, const char *file)
{
    if (!game_base(game) || source_owns(game_source(game), file))
        return NULL;
    return source_data_path(game_source(game_base(game)));
}

enum manner { LEAN = 1 << 0, BY_REACH = 1 << 1 };

static rpg_status check_game(rpg_game *game, const rpg_check_options *options, unsigned manner,
                             struct arena *arena, struct doc report, rpg_error *err)
{
    struct inventory inventory;
    TRY(inventory_take(game, arena, &inventory, err));
    TRY(assets_take(game, arena, &inventory.assets, err));
    TRY(originals_take(game_base(game), arena, &inventory.originals, err));
    size_t count = workers_for(options->jobs, inventory.map_count);
    struct checker *checkers = arena_alloc(arena, count, sizeof *checkers);
    if (!checkers)
        return fail_memory(err);
    game_load_tables(game, count);
    struct grader grader = { .checker = checkers };
    rpg_status status = RPG_OK;
    for (size_t i = 0; i < count && status == RPG_OK; i++) {
        checkers[i] = (struct checker){ .game = game, .options = options, .inventory = &inventory };
        checkers[i].findings = (struct findings){ .rules = rpgmaker_rules,
                                                  .omits_lines = game_schema(game) != &json_schema,
                                                  .lean = manner & LEAN,
                                                  .excuse = manner & BY_REACH ? grade_excuse : NULL,
                                                  .excuse_context = &grader,
                                                  .folder_of = base_folder_of,
                                                  .folder_context = game };
        status = checker_start(&checkers[i], err);
    }
    if (status == RPG_OK)
        status = check_all(checkers, count, err);
    if (status == RPG_OK)
        status = findings_report(&checkers[0].findings, report, err);
    for (size_t i = 0; i < count; i++)
        checker_free(&checkers[i]);
    return status;
}

static rpg_status report_on(rpg_game *game, const rpg_check_options *options, unsigned manner,
                            rpg_doc **out, rpg_error *err)
{
    static const rpg_check_options defaults = { 0 };
    struct arena arena = { 0 };
    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    doc_text(report, "folder", source_data_path(game_source(game)));
    game_start_skimming(game);
    rpg_status status =
        check_game(game, options ? options : &defaults, manner, &arena, report, err);
    game_stop_skimming(game);
    arena_free(&arena);
    return doc_finish(&builder, status, out, err);
}

rpg_status rpg_check_game(rpg_game *game, const rpg_check_options *options, rpg_doc **out,
                          rpg_error *err)
{
    return report_on(game, options, BY_REACH, out, err);
}

rpg_status rpg_check_game_lean(rpg_game *game, const rpg_check_options *options, rpg_doc **out,
                               rpg_error *err)
{
    return report_on(game, options, LEAN | BY_REACH, out, err);
}

rpg_status check_game_strictly(rpg_game *game, const rpg_check_options *options, rpg_doc **out,
                               rpg_error *err)
{
    return report_on(game, options, 0, out, err);
}

rpg_status rpg_filter_find_config(rpg_filter *filter, rpg_game *game, rpg_error *err)
{
    return filter_find_config(filter, source_data_path(game_source(game)), err);
}
