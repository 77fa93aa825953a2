/* Checking a whole game, a file at a time. */
#include <rpgkit/check.h>

#include "check/checker.h"

static const struct visitor visitor = { .reference = check_reference, .flaw = check_flaw };

static const struct outcome no_boot = { HARM_FATAL, "the game does not start", NULL };
static const struct outcome no_entry = { HARM_FATAL, "the game stops on entering this map", NULL };

static void check_table(struct checker *checker, rpg_table table)
{
    const char *name = table_infos[table].file;
    const struct data_file *file = game_file(checker->game, table);
    if (!check_file(checker, name, file, &no_boot))
        return;
    walk_table(&checker->walker, table);
    check_records(checker, table);
    findings_settle(&checker->findings, name, data_file_root(file));
}

static void check_system(struct checker *checker)
{
    if (!check_file(checker, SYSTEM_FILE, game_file(checker->game, RPG_SWITCHES), &no_boot))
        return;
    walk_system(&checker->walker);
    check_start(checker);
    findings_settle(&checker->findings, SYSTEM_FILE, game_system(checker->game));
}

static void check_map(struct checker *checker, struct map_facts *map, const struct data_file *file)
{
    if (!check_file(checker, map->file, file, &no_entry))
        return;
    struct json root = data_file_root(file);
    map->width = json_int(json_get(root, "width"), 0);
    map->height = json_int(json_get(root, "height"), 0);
    checker->last_wrong_id.field = NULL;
    walk_map(&checker->walker, map->id, root);
    findings_settle(&checker->findings, map->file, root);
}

/* Only one map is in memory at a time. */
static rpg_status check_maps(struct checker *checker, struct inventory *inventory, rpg_error *err)
{
    const char **names = arena_alloc(&checker->findings.arena, inventory->map_count, sizeof *names);
    if (!names)
        return fail_memory(err);
    for (size_t i = 0; i < inventory->map_count; i++)
        names[i] = inventory->maps[i].file;
    struct source_stream *stream;
    TRY(source_stream_open(game_source(checker->game), names, inventory->map_count, &stream, err));
    struct data_file file = { 0 };
    for (struct source_item item; source_stream_next(stream, &item, &file.text);) {
        if (item.status != RPG_OK)
            file.err = item.err;
        data_file_parse(&file, item.status);
        check_map(checker, &inventory->maps[item.index], &file);
    }
    data_file_free(&file);
    source_stream_free(stream);
    return RPG_OK;
}

static rpg_status check_all(struct checker *checker, struct inventory *inventory, struct doc report,
                            rpg_error *err)
{
    TRY(inventory_take(checker->game, &checker->findings.arena, inventory, err));
    walker_start(&checker->walker, checker->game, &visitor, checker);
    for (int table = 0; table < TABLE_FILE_COUNT; table++)
        check_table(checker, (rpg_table)table);
    TRY(check_maps(checker, inventory, err));
    check_system(checker); /* Last, because it needs the maps' sizes. */
    TRY(game_status(checker->game, err));
    return findings_report(&checker->findings, report, err);
}

rpg_status rpg_check_game(rpg_game *game, rpg_doc **out, rpg_error *err)
{
    struct inventory inventory;
    struct checker checker = { .game = game, .inventory = &inventory };
    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    doc_text(report, "folder", source_data_path(game_source(game)));
    rpg_status status = check_all(&checker, &inventory, report, err);
    findings_free(&checker.findings);
    buffer_free(&checker.message);
    return doc_finish(&builder, status, out, err);
}
