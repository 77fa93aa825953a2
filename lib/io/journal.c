#include "io/journal.h"

#include <stdlib.h>

#include "io/file.h"

#define JOURNAL_NAME ".rpgkit-journal"
#define JOURNAL_START "rpgkit-journal 1 "

/* The name is unlike the target's, so that a game cannot take it for a save or its own .bak. */
static void name_temporaries(struct journal *journal, unsigned long writer, struct arena *arena)
{
    for (size_t i = 0; i < journal->count; i++) {
        struct journal_step *step = &journal->items[i];
        step->temporary = path_join(arena, path_folder(arena, step->path),
                                    arena_printf(arena, ".rpgkit-tmp-%lu-%zu", writer, i));
    }
}

/* A path relative to a file's folder, so that a game can be moved with its journal. */
static const char *path_from(const char *file, const char *path, struct arena *arena)
{
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == path[i]; i++)
        shared = file[i] == '/' ? i + 1 : shared;
    struct buffer way = { 0 };
    for (const char *at = file + shared; *at; at++)
        buffer_add_text(&way, *at == '/' ? "../" : "");
    buffer_add_text(&way, path + shared);
    return arena_take(arena, &way);
}

rpg_status journal_begin(struct journal *journal, const char *folder, struct arena *arena,
                         rpg_error *err)
{
    unsigned long writer = os_process_id();
    const char *path = path_join(arena, folder, JOURNAL_NAME);
    name_temporaries(journal, writer, arena);
    if (!path)
        return fail_memory(err);
    struct buffer lines = { 0 };
    buffer_printf(&lines, JOURNAL_START "%lu\n", writer);
    for (size_t i = 0; i < journal->count; i++) {
        const char *way = path_from(path, journal->items[i].path, arena);
        stamp_print(&lines, journal->items[i].before);
        stamp_print(&lines, journal->items[i].after);
        stamp_print_name(&lines, way ? way : "");
    }
    const char *text = arena_take(arena, &lines);
    if (!text || arena->failed)
        return fail_memory(err);
    TRY(os_create(path, slice_of(text), NULL, err));
    journal->path = path;
    return RPG_OK;
}

rpg_status journal_apply(const struct journal_step *step, rpg_error *err)
{
    return step->after.exists ? os_replace(step->temporary, step->path, err)
                              : os_remove(step->path, err);
}

void journal_end(const struct journal *journal, struct arena *arena)
{
    if (!journal->path)
        return;
    const char *synced = "";
    /* Backwards, because a missing first file says that the renames have begun. */
    for (size_t i = journal->count; i-- > 0;) {
        const char *folder = path_folder(arena, journal->items[i].path);
        os_remove(journal->items[i].temporary, NULL);
        if (folder && strcmp(folder, synced) != 0) {
            os_sync_folder(folder);
            synced = folder;
        }
    }
    os_remove(journal->path, NULL);
}

/* A journal that was cut short has no temporary files yet, so its lost lines do not matter. */
static rpg_status read_steps(struct journal *journal, struct slice text, const char *folder,
                             struct arena *arena, rpg_error *err)
{
    if (!slice_starts(text, JOURNAL_START))
        return RPG_OK;
    char *rest;
    unsigned long writer = strtoul(text.data + strlen(JOURNAL_START), &rest, 10);
    text = slice_between(rest, text.data + text.size);
    struct journal_step step = { 0 };
    struct slice name;
    while (stamp_parse(&text, &step.before) && stamp_parse(&text, &step.after) &&
           stamp_parse_name(&text, &name) && ARENA_ROOM(arena, journal)) {
        step.path = path_join(arena, folder, arena_text(arena, name));
        journal->items[journal->count++] = step;
    }
    name_temporaries(journal, writer, arena);
    return arena_status(arena, err);
}

static bool has_begun(const struct journal *journal)
{
    if (journal->count == 0)
        return false;
    const struct journal_step *first = &journal->items[0];
    return !path_exists(first->after.exists ? first->temporary : first->path);
}

/* A journal may have come with a download. It can touch only a file that has one of our temporary
 * files beside it. */
static rpg_status finish_step(const struct journal_step *step, struct buffer *bytes, rpg_error *err)
{
    struct stamp found;
    if (!path_is_file(step->temporary) || (path_exists(step->path) && !path_is_file(step->path)))
        return RPG_OK;
    TRY(stamp_file(step->temporary, bytes, &found, err));
    if (step->after.exists && !stamp_equal(found, step->after))
        return RPG_OK;
    TRY(stamp_file(step->path, bytes, &found, err));
    return stamp_equal(found, step->before) ? journal_apply(step, err) : RPG_OK;
}

static rpg_status recover(const char *folder, struct buffer *bytes, struct arena *arena,
                          rpg_error *err)
{
    struct journal journal = { .path = path_join(arena, folder, JOURNAL_NAME) };
    if (!journal.path || !path_is_file(journal.path))
        return arena_status(arena, err);
    TRY(file_read(journal.path, bytes, err));
    TRY(read_steps(&journal, buffer_slice(bytes), folder, arena, err));
    bool finishes = has_begun(&journal);
    for (size_t i = 0; finishes && i < journal.count; i++)
        TRY(finish_step(&journal.items[i], bytes, err));
    journal_end(&journal, arena);
    return RPG_OK;
}

rpg_status journal_recover(const char *folder, rpg_error *err)
{
    struct buffer bytes = { 0 };
    struct arena arena = { 0 };
    rpg_status status = recover(folder, &bytes, &arena, err);
    buffer_free(&bytes);
    arena_free(&arena);
    return status;
}
