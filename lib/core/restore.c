/* Using the backups of a save. */
#include "core/slots.h"
#include "io/backup.h"
#include "io/file.h"

/* Everything that one restore holds. */
struct restoring {
    struct arena arena;
    struct lock lock;
    rpg_save *old_global;
    rpg_save *global;
    struct buffer text;
    struct buffer bytes;
};

/* The player has saved to other slots since, so only this slot's entry goes back. */
static rpg_status restore_entry(struct restoring *restoring, const struct global_file *global,
                                const char *path, int slot, const struct backup_file *file,
                                rpg_error *err)
{
    TRY(global->open(path, &restoring->global, err));
    if (!restoring->global)
        return RPG_OK;
    struct slice entry = slice_of("null");
    if (file->existed) {
        const rpg_save_options options = { .any_contents = true };
        TRY(rpg_save_open_memory(file->content.data, file->content.size, &options,
                                 &restoring->old_global, err));
        struct jsonex *old = &restoring->old_global->ex;
        struct node *node = ex_at(old, ex_root(old), (size_t)slot);
        TRY(save_status(restoring->old_global, err));
        entry = node ? json_source(node->source) : entry;
    }
    struct jsonex *ex = &restoring->global->ex;
    ex_put_at(ex, ex_root(ex), (size_t)slot, tree_parse(&ex->tree, entry));
    return save_encode(restoring->global, &restoring->text, &restoring->bytes, err);
}

static rpg_status restore(struct restoring *restoring, const char *path, rpg_backup_action action,
                          size_t number, rpg_error *err)
{
    const char *folder = path_folder(&restoring->arena, path);
    struct backup backup;
    TRY(arena_status(&restoring->arena, err));
    TRY(lock_beside(path, &restoring->lock, err));
    TRY(backup_use(folder, path_name(path), action, number, &restoring->arena, &backup, err));
    if (backup.count == 0)
        return RPG_OK;
    TRY(backup_require_at(&backup.files[0], path, true, &restoring->arena, err));
    int slot = 0;
    const struct global_file *global = global_file_of(path, &slot);
    const char *global_path = global ? global->path(&restoring->arena, path) : NULL;
    if (backup.count > 1)
        TRY(backup_require_at(&backup.files[1], global_path, false, &restoring->arena, err));
    TRY(backup_require_untouched(&backup, &backup.files[0], err));
    struct replacement files[2] = { backup_as_it_was(&backup.files[0]) };
    size_t count = 1;
    if (backup.count > 1 && backup.files[1].untouched) {
        files[count++] = backup_as_it_was(&backup.files[1]);
    } else if (backup.count > 1 && global) {
        TRY(restore_entry(restoring, global, path, slot, &backup.files[1], err));
        files[1] = backup_as_it_was(&backup.files[1]);
        files[1].content = buffer_slice(&restoring->bytes);
        files[1].remove = false;
        count += restoring->bytes.size > 0;
    }
    backup.plan.files = files;
    backup.plan.count = count;
    backup.plan.lock = &restoring->lock;
    return write_files(&backup.plan, err);
}

rpg_status rpg_save_use_backups(const char *path, rpg_backup_action action, size_t number,
                                rpg_error *err)
{
    struct restoring restoring = { 0 };
    rpg_status status =
        restore(&restoring, slot_behind(&restoring.arena, path), action, number, err);
    lock_release(&restoring.lock);
    rpg_save_free(restoring.old_global);
    rpg_save_free(restoring.global);
    buffer_free(&restoring.text);
    buffer_free(&restoring.bytes);
    arena_free(&restoring.arena);
    return error_at(err, status, path);
}

rpg_status rpg_save_restore(const char *path, rpg_error *err)
{
    return rpg_save_use_backups(path, RPG_BACKUP_UNDO, 0, err);
}

rpg_status rpg_save_backups(const char *path, rpg_doc **out, rpg_error *err)
{
    struct arena arena = { 0 };
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    const char *subject = slot_behind(&arena, path);
    const char *folder = path_folder(&arena, subject);
    rpg_status status = arena_status(&arena, err);
    if (status == RPG_OK)
        status = backup_list(folder, path_name(subject), list, err);
    arena_free(&arena);
    return doc_finish(&builder, error_at(err, status, path), out, err);
}
