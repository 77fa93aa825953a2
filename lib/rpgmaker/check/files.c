/* Which files a game has, and why one of them cannot be loaded. */
#include <stdlib.h>
#include <strings.h>

#include "rpgmaker/check/flow/flow.h"

static int by_id(const void *first, const void *second)
{
    const struct map_facts *a = first;
    const struct map_facts *b = second;
    return COMPARE(a->id, b->id);
}

rpg_status inventory_take(rpg_game *game, struct arena *arena, struct inventory *out,
                          rpg_error *err)
{
    *out = (struct inventory){ 0 };
    TRY(source_list(game_source(game), &out->names, &out->name_count, err));
    TRY(map_list_take(game, arena, &out->files, err));
    out->map_count = out->files.count;
    out->maps = arena_alloc(arena, out->map_count, sizeof *out->maps);
    if (!out->maps)
        return fail_memory(err);
    for (size_t i = 0; i < out->map_count; i++)
        out->maps[i] = (struct map_facts){ .id = out->files.ids[i], .file = out->files.names[i] };
    return RPG_OK;
}

const struct map_facts *inventory_map(const struct inventory *inventory, int id)
{
    struct map_facts key = { .id = id };
    return bsearch(&key, inventory->maps, inventory->map_count, sizeof key, by_id);
}

static void report_absent(struct checker *checker, const char *name, const struct outcome *outcome)
{
    const char *result = outcome->text;
    for (size_t i = 0; i < checker->inventory->name_count; i++) {
        const char *other = checker->inventory->names[i];
        if (strcasecmp(other, name) == 0 && strcmp(other, name) != 0)
            result = findings_printf(&checker->findings, "%s where letter case matters; rename %s",
                                     result, other);
    }
    checker_report_file(checker, RULE_MISSING_FILE, severity_of(outcome->harm), name,
                        CAUSE("{} does not exist", AS_NAME(name)), result, NULL);
}

static void report_damage(struct checker *checker, const char *name, const struct data_file *file,
                          const struct outcome *outcome)
{
    struct slice text = buffer_slice(&file->text);
    struct place place = { .file = name,
                           .position = json_position_of(text, file->index.error_offset) };
    enum rule rule = RULE_UNREADABLE_FILE;
    size_t marker;
    if (file->status == RPG_ERR_LIMIT)
        rule = RULE_OVER_LIMIT;
    else if (file->is_view)
        rule = RULE_INVALID_MARSHAL;
    else if (file->was_read)
        rule = json_find_merge_marker(text, &marker) ? RULE_MERGE_CONFLICT : RULE_INVALID_JSON;

    /* The finding has its own position, and a message that holds one would change with it. */
    const char *cause = file->err.message;
    const char *position = strstr(cause, " (line ");
    int length = (int)(position ? (size_t)(position - cause) : strlen(cause));
    cause = findings_printf(&checker->findings, "%.*s", length, cause);
    bool game_fails_too = rule != RULE_UNREADABLE_FILE && rule != RULE_OVER_LIMIT;
    findings_add(
        &checker->findings,
        &(struct finding){ .rule = rule,
                           .severity = severity_of(outcome->harm),
                           .place = place,
                           .cause = CAUSE("{}", AS_MESSAGE(cause)),
                           .outcome = game_fails_too ? outcome->text : "it was not checked" });
}

bool check_file(struct checker *checker, const char *name, const struct data_file *file,
                const struct outcome *outcome)
{
    checker->findings.files += file->status != RPG_ERR_NOT_FOUND;
    if (file->status == RPG_ERR_NOMEM)
        checker->findings.arena.failed = true;
    else if (file->status == RPG_ERR_NOT_FOUND)
        report_absent(checker, name, outcome);
    else if (file->status != RPG_OK)
        report_damage(checker, name, file, outcome);
    return file->status == RPG_OK;
}

void check_merges(struct checker *checker)
{
    size_t suffix = strlen(CONFLICTS_SUFFIX);
    for (size_t i = 0; i < checker->inventory->name_count; i++) {
        const char *name = checker->inventory->names[i];
        if (strlen(name) <= suffix || strcmp(name + strlen(name) - suffix, CONFLICTS_SUFFIX) != 0)
            continue;
        /* Filed under the data file, so that a check of that file alone shows it. */
        const char *extension = game_schema(checker->game)->extension;
        const char *found = strstr(name, extension);
        const char *end = found ? found + strlen(extension) : NULL;
        const char *file = name;
        if (end && *end == '.')
            file = arena_text(&checker->findings.arena, slice_between(name, end));
        if (file)
            checker_report_file(checker, RULE_UNSETTLED_MERGE, SEVERITY_ERROR, file,
                                CAUSE("a merge left conflicts in {}", AS_NAME(name)), NULL,
                                "settle them, then remove that file");
    }
}

bool checker_read_all(const struct checker *checker)
{
    const struct inventory *inventory = checker->inventory;
    for (size_t i = 0; i < inventory->map_count; i++)
        if (inventory->maps[i].width == 0)
            return false;
    for (int id = 1; id < game_count(checker->game, RPG_MAPS); id++)
        if (json_exists(game_entry(checker->game, RPG_MAPS, id)) && !inventory_map(inventory, id))
            return false;
    for (int table = 0; table < TABLE_COUNT; table++)
        if (!game_knows(checker->game, (rpg_table)table))
            return false;
    return true;
}
