#include "io/backup.h"

#include "io/backup_tar.h"
#include "io/file.h"
#include "io/series.h"

enum { NOTE_LINES = 3 };

const char *backup_note(struct buffer *lines, struct arena *arena)
{
    struct buffer note = { .failed = lines->failed };
    size_t count = 0;
    for (const char *line = buffer_text(lines); *line; line += strspn(line, "\r\n")) {
        struct slice text = slice_trim((struct slice){ line, strcspn(line, "\r\n") });
        line += strcspn(line, "\r\n");
        if (text.size == 0 || text.data[0] == '#' || ++count > NOTE_LINES)
            continue;
        buffer_add_text(&note, count > 1 ? "; " : "");
        buffer_add(&note, text);
    }
    if (count > NOTE_LINES)
        buffer_printf(&note, "; and %zu more", count - NOTE_LINES);
    buffer_free(lines);
    const char *text = arena_take(arena, &note);
    return count > 0 ? text : NULL;
}

static rpg_status list_series(const char *beside, const char *subject, struct arena *arena,
                              struct doc list, rpg_error *err)
{
    struct series series;
    TRY(series_read(beside, subject, arena, &series, err));
    for (size_t i = 0; i < series.count; i++) {
        struct backup_label label;
        TRY(backup_tar_label(series.items[i].path, arena, &label, err));
        struct doc entry = doc_object(list, NULL);
        doc_number(entry, "number", (double)(i + 1));
        doc_text(entry, "path", series.items[i].path);
        doc_text(entry, "time", series.items[i].time);
        doc_text(entry, "kind", series_kind_name(series.items[i].kind));
        doc_text(entry, "note", label.note);
    }
    return RPG_OK;
}

rpg_status backup_list(const char *beside, const char *subject, struct doc list, rpg_error *err)
{
    struct arena arena = { 0 };
    rpg_status status = list_series(beside, subject, &arena, list, err);
    arena_free(&arena);
    return status;
}

/* What an undo takes back: the newest write that no undo has taken back yet. What a redo takes
 * back: the newest such undo, unless a new write has followed it. NULL if there is none. */
static const struct series_entry *entry_to_reverse(const struct series *series, enum write_kind by)
{
    size_t reversed = 0;
    for (size_t i = series->count; i-- > 0;) {
        if (series->items[i].kind == by)
            reversed++;
        else if (by == WRITE_REDO && series->items[i].kind != WRITE_UNDO)
            return NULL;
        else if (reversed-- == 0)
            return &series->items[i];
    }
    return NULL;
}

/* Reads the backups from first to last. A file is taken from the earliest that has it. */
static rpg_status gather(const struct series_entry *first, const struct series_entry *last,
                         struct arena *arena, struct backup *out, rpg_error *err)
{
    struct backup_label label;
    TRY(backup_tar_label(first->path, arena, &label, err));
    out->plan.note = label.note;
    for (const struct series_entry *entry = first; entry <= last; entry++)
        TRY(backup_tar_read(out->plan.backup_beside, entry->path, arena, out, err));
    return RPG_OK;
}

static rpg_status step(const struct series *series, enum write_kind kind, struct arena *arena,
                       struct backup *out, rpg_error *err)
{
    const struct series_entry *entry = entry_to_reverse(series, kind);
    if (!entry)
        return fail(err, RPG_ERR_NOT_FOUND, "there is nothing to %s", series_kind_name(kind));
    out->plan.kind = kind;
    return gather(entry, entry, arena, out, err);
}

static rpg_status restore(const struct series *series, size_t number, struct arena *arena,
                          struct backup *out, rpg_error *err)
{
    if (number < 1 || number > series->count)
        return fail(err, RPG_ERR_NOT_FOUND, "there is no backup %zu: they go from 1 to %zu", number,
                    series->count);
    const struct series_entry *first = &series->items[number - 1];
    TRY(gather(first, &series->items[series->count - 1], arena, out, err));
    out->plan.kind = WRITE_RESTORE;
    out->plan.note = arena_printf(arena, "as before %s", first->time);
    return arena_status(arena, err);
}

static rpg_status prune(const struct series *series, size_t kept, rpg_error *err)
{
    for (size_t i = 0; kept < series->count - i; i++)
        TRY(os_remove(series->items[i].path, err));
    return RPG_OK;
}

rpg_status backup_use(const char *beside, const char *subject, rpg_backup_action action,
                      size_t number, struct arena *arena, struct backup *out, rpg_error *err)
{
    struct series series;
    *out = (struct backup){ .plan = { .subject = subject, .backup_beside = beside } };
    TRY(series_read(beside, subject, arena, &series, err));
    if (series.count == 0 && action != RPG_BACKUP_PRUNE)
        return fail(err, RPG_ERR_NOT_FOUND, "there is no backup of it in %s/" BACKUP_FOLDER,
                    beside);
    switch (action) {
    case RPG_BACKUP_UNDO:
        return step(&series, WRITE_UNDO, arena, out, err);
    case RPG_BACKUP_REDO:
        return step(&series, WRITE_REDO, arena, out, err);
    case RPG_BACKUP_RESTORE:
        return restore(&series, number, arena, out, err);
    case RPG_BACKUP_PRUNE:
        return prune(&series, number, err);
    }
    return fail(err, RPG_ERR_USAGE, "there is no such action on backups");
}

struct replacement backup_as_it_was(const struct backup_file *file)
{
    return (struct replacement){
        .path = file->path,
        .content = file->content,
        .remove = !file->existed,
        .expected = file->current.size > 0 ? &file->current : NULL,
    };
}

rpg_status backup_require_at(const struct backup_file *file, const char *path, bool user_gave_it,
                             struct arena *arena, rpg_error *err)
{
    TRY(arena_status(arena, err));
    const char *named = "";
    const char *expected = "";
    TRY(path_resolve(file->path, arena, &named, err));
    if (path)
        TRY(path_resolve(path, arena, &expected, err));
    if (strcmp(named, expected) != 0)
        return fail(err, RPG_ERR_FORMAT, "the backup names %s, which rpgkit would not have written",
                    file->path);
    if (!user_gave_it && strcmp(path_name(named), path_name(path)) != 0)
        return fail(err, RPG_ERR_FORMAT, "the backup names %s, which is a link to another file, %s",
                    file->path, named);
    return RPG_OK;
}

rpg_status backup_require_untouched(const struct backup *backup, const struct backup_file *file,
                                    rpg_error *err)
{
    if (file->untouched || backup->plan.kind == WRITE_RESTORE)
        return RPG_OK;
    error_set(err, RPG_ERR_CHANGED,
              "it has changed since rpgkit last wrote it, and %sing would lose that",
              series_kind_name(backup->plan.kind));
    return error_at(err, RPG_ERR_CHANGED, file->path);
}
