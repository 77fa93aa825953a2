#include "io/series.h"

#include <stdlib.h>

#include "io/backup_tar.h"
#include "io/file.h"

/* How a backup's name starts. A 0 stands for any digit. There are no colons, which Windows drives
 * refuse. */
#define NAME_START "00000000.00000000T000000Z."
#define OLD_DATABASE_SUBJECT "database"

enum { TIME_AT = sizeof "00000000." - 1 };

static const char *const kind_names[] = {
    [WRITE_EDIT] = "edit",
    [WRITE_UNDO] = "undo",
    [WRITE_REDO] = "redo",
    [WRITE_RESTORE] = "restore",
};

const char *series_kind_name(enum write_kind kind)
{
    return kind_names[kind];
}

static bool parse_name(const char *name, enum write_kind *kind)
{
    for (const char *shape = NAME_START; *shape; shape++, name++)
        if (*shape == '0' ? *name < '0' || *name > '9' : *name != *shape)
            return false;
    for (size_t i = 0; i < COUNT_OF(kind_names); i++) {
        *kind = (enum write_kind)i;
        if (slice_starts(slice_of(name), kind_names[i]))
            return strcmp(name + strlen(kind_names[i]), ".tar") == 0;
    }
    *kind = WRITE_EDIT;
    return strcmp(name, "tar") == 0;
}

/* Adds the backups in a folder whose names follow a prefix. */
static rpg_status add_folder(struct series *series, const char *folder, const char *prefix,
                             struct arena *arena, rpg_error *err)
{
    const char **names;
    size_t count;
    if (!folder || !prefix)
        return fail_memory(err);
    if (!path_is_folder(folder))
        return RPG_OK;
    TRY(folder_list(folder, arena, &names, &count, err));
    for (size_t i = 0; i < count; i++) {
        if (!slice_starts(slice_of(names[i]), prefix))
            continue;
        const char *name = names[i] + strlen(prefix);
        struct series_entry entry;
        if (!parse_name(name, &entry.kind) || !ARENA_ROOM(arena, series))
            continue;
        const char *digits = name + TIME_AT;
        entry.path = path_join(arena, folder, names[i]);
        entry.time = arena_printf(arena, "%.4s-%.2s-%.2sT%.2s:%.2s:%.2sZ", digits, digits + 4,
                                  digits + 6, digits + 9, digits + 11, digits + 13);
        series->items[series->count++] = entry;
    }
    return arena_status(arena, err);
}

/* Only their manifests say which data folder old backups are of. */
static rpg_status drop_other_folders(struct series *series, const char *subject,
                                     struct arena *arena, rpg_error *err)
{
    size_t kept = 0;
    for (size_t i = 0; i < series->count; i++) {
        struct backup_label label;
        TRY(backup_tar_label(series->items[i].path, arena, &label, err));
        const char *slash = strchr(label.first_name, '/');
        if (!slash || slice_equal(slice_between(label.first_name, slash), slice_of(subject)))
            series->items[kept++] = series->items[i];
    }
    series->count = kept;
    return RPG_OK;
}

rpg_status series_read(const char *beside, const char *subject, struct arena *arena,
                       struct series *out, rpg_error *err)
{
    *out = (struct series){ 0 };
    const char *folder = path_join(arena, beside, BACKUP_FOLDER);
    const char *subject_path = path_join(arena, beside, subject);
    if (subject_path && path_is_folder(subject_path)) {
        TRY(add_folder(out, folder, OLD_DATABASE_SUBJECT ".", arena, err));
        TRY(drop_other_folders(out, subject, arena, err));
    } else {
        TRY(add_folder(out, folder, arena_printf(arena, "%s.", subject), arena, err));
    }
    return add_folder(out, path_join(arena, folder, subject), "", arena, err);
}

rpg_status series_extend(const struct write_plan *plan, time_t now, struct arena *arena,
                         const char **path, rpg_error *err)
{
    if (!plan->subject || strchr(plan->subject, '/'))
        return fail(err, RPG_ERR_USAGE, "a backup is filed under a name with no slash");
    const char *folder =
        path_join(arena, path_join(arena, plan->backup_beside, BACKUP_FOLDER), plan->subject);
    struct series series = { 0 };
    TRY(add_folder(&series, folder, "", arena, err));
    unsigned long last = 0;
    if (series.count > 0)
        last = strtoul(path_name(series.items[series.count - 1].path), NULL, 10);
    struct tm moment = os_utc(now);
    char digits[sizeof NAME_START] = "";
    strftime(digits, sizeof digits, "%Y%m%dT%H%M%SZ", &moment);
    *path =
        path_join(arena, folder,
                  arena_printf(arena, "%08lu.%s.%s.tar", last + 1, digits, kind_names[plan->kind]));
    return folder_make(*path ? folder : NULL, arena, err);
}
