#include "io/backup.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/backup_tar.h"
#include "io/file.h"
#include "io/temporary.h"

/* What follows the subject in a backup's name. A 0 stands for any digit. There are no colons, which
 * Windows drives refuse. */
#define NAME_ENDING ".00000000.00000000T000000Z.tar"

enum { TIME_AT = sizeof ".00000000." - 1, FOLDER_MODE = 0777, TAR_MODE = 0600 };

/* A subject's backups, oldest first. */
struct history {
    const char *folder;
    const char **names;
    size_t count;
};

static bool is_name_ending(const char *name)
{
    for (const char *shape = NAME_ENDING; *shape; shape++, name++)
        if (*shape == '0' ? *name < '0' || *name > '9' : *name != *shape)
            return false;
    return *name == '\0';
}

static rpg_status history_read(const char *beside, const char *subject, struct arena *arena,
                               struct history *history, rpg_error *err)
{
    *history = (struct history){ .folder = path_join(arena, beside, BACKUP_FOLDER) };
    if (!history->folder)
        return fail_memory(err);
    if (!path_exists(history->folder))
        return RPG_OK;
    size_t count;
    TRY(folder_list_starting(history->folder, subject, arena, &history->names, &count, err));
    for (size_t i = 0; i < count; i++)
        if (is_name_ending(history->names[i] + strlen(subject)))
            history->names[history->count++] = history->names[i];
    return RPG_OK;
}

rpg_status backup_last(const char *beside, const char *subject, struct arena *arena,
                       struct backup *out, rpg_error *err)
{
    struct history history;
    *out = (struct backup){ 0 };
    TRY(history_read(beside, subject, arena, &history, err));
    if (history.count == 0)
        return fail(err, RPG_ERR_NOT_FOUND, "there is no backup of it in %s", history.folder);
    const char *path = path_join(arena, history.folder, history.names[history.count - 1]);
    return path ? backup_tar_read(beside, path, arena, out, err) : fail_memory(err);
}

rpg_status backup_list(const char *beside, const char *subject, struct doc list, rpg_error *err)
{
    struct arena arena = { 0 };
    struct history history;
    rpg_status status = history_read(beside, subject, &arena, &history, err);
    for (size_t i = 0; status == RPG_OK && i < history.count; i++) {
        const char *stamp = history.names[i] + strlen(subject) + TIME_AT;
        struct doc entry = doc_object(list, NULL);
        doc_text(entry, "path", path_join(&arena, history.folder, history.names[i]));
        doc_printf(entry, "time", "%.4s-%.2s-%.2sT%.2s:%.2s:%.2sZ", stamp, stamp + 4, stamp + 6,
                   stamp + 9, stamp + 11, stamp + 13);
        status = arena_status(&arena, err);
    }
    arena_free(&arena);
    return status;
}

static rpg_status prepare_folder(const char *folder, struct arena *arena,
                                 struct backup_receipt *receipt, rpg_error *err)
{
    if (mkdir(folder, FOLDER_MODE) != 0) {
        if (errno != EEXIST)
            return fail_errno(err, "make the backup folder", folder);
        temporary_sweep(folder);
    } else {
        receipt->folder = folder;
    }
    const char *ignore_file = path_join(arena, folder, ".gitignore");
    if (!ignore_file)
        return fail_memory(err);
    if (path_exists(ignore_file))
        return RPG_OK;
    TRY(temporary_install(ignore_file, slice_of("*\n"), NULL, arena, err));
    receipt->ignore_file = ignore_file;
    return RPG_OK;
}

static const char *next_path(const struct history *history, const char *subject, time_t now,
                             struct arena *arena)
{
    unsigned long last = 0;
    if (history->count > 0)
        last = strtoul(history->names[history->count - 1] + strlen(subject) + 1, NULL, 10);
    struct tm moment = { 0 };
    gmtime_r(&now, &moment);
    char stamp[sizeof NAME_ENDING] = "";
    strftime(stamp, sizeof stamp, "%Y%m%dT%H%M%SZ", &moment);
    return path_join(arena, history->folder,
                     arena_printf(arena, "%s.%08lu.%s.tar", subject, last + 1, stamp));
}

rpg_status backup_store(const char *beside, const char *subject,
                        const struct backup_change *changes, size_t count, struct arena *arena,
                        struct backup_receipt *receipt, rpg_error *err)
{
    if (!subject || strchr(subject, '/'))
        return fail(err, RPG_ERR_USAGE, "a backup is filed under a name with no slash");
    struct history history;
    TRY(history_read(beside, subject, arena, &history, err));
    time_t now = time(NULL);
    const char *path = next_path(&history, subject, now, arena);
    if (!path)
        return fail_memory(err);
    TRY(prepare_folder(history.folder, arena, receipt, err));

    /* Private, because what it copies may be. */
    const struct stat owner_only = { .st_mode = TAR_MODE,
                                     .st_uid = (uid_t)-1,
                                     .st_gid = (gid_t)-1 };
    struct buffer tar = { 0 };
    rpg_status status = backup_tar_build(beside, changes, count, now, arena, &tar, err);
    if (status == RPG_OK)
        status = temporary_install(path, buffer_slice(&tar), &owner_only, arena, err);
    buffer_free(&tar);
    TRY(status);
    receipt->tar = path;
    folder_sync(history.folder);
    return RPG_OK;
}

void backup_withdraw(const struct backup_receipt *receipt)
{
    if (receipt->tar)
        unlink(receipt->tar);
    if (receipt->ignore_file)
        unlink(receipt->ignore_file);
    if (receipt->folder)
        rmdir(receipt->folder);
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

rpg_status backup_require_untouched(const struct backup_file *file, rpg_error *err)
{
    if (file->untouched)
        return RPG_OK;
    error_set(err, RPG_ERR_CHANGED,
              "it has changed since rpgkit last wrote it, and undoing would lose that; "
              "--backups lists the earlier versions");
    return error_at(err, RPG_ERR_CHANGED, file->path);
}
