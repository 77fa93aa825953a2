#include "io/write.h"

#include <errno.h>

#include "io/backup_tar.h"
#include "io/file.h"
#include "io/journal.h"
#include "io/series.h"

/* The files that a backup adds to a write: its tar, and a .gitignore. */
enum { BACKUP_FILES = 2, TAR_MODE = 0600 };

/* One file of a write: what it holds now, and what it should hold. */
struct target {
    struct replacement wanted;
    const char *real_path;
    bool exists;
    struct os_file_info info;
    const struct os_permissions *like; /* NULL for the usual ones. */
    struct buffer bytes;
    struct slice before;
    bool differs;
    const struct journal_step *step; /* If it differs. */
    bool replaced;
};

struct writer {
    const struct write_plan *plan;
    struct target *targets; /* The plan's files, and then the backup's. */
    size_t count;
    struct lock lock;
    struct journal journal;
    const char *backup_folder;
    struct buffer tar;
    struct arena arena;
};

static rpg_status lock_and_recover(const char *folder, struct lock *lock, rpg_error *err)
{
    TRY(os_lock(folder, &lock->handle, err));
    lock->held = true;
    rpg_status status = journal_recover(folder, err);
    if (status != RPG_OK)
        lock_release(lock);
    return status;
}

rpg_status lock_folder(const char *folder, struct lock *lock, rpg_error *err)
{
    *lock = (struct lock){ .journal_folder = folder };
    return lock_and_recover(folder, lock, err);
}

rpg_status lock_beside(const char *path, struct lock *lock, rpg_error *err)
{
    *lock = (struct lock){ 0 };
    struct arena arena = { 0 };
    const char *real_path = NULL;
    rpg_status status = path_resolve(path, &arena, &real_path, err);
    if (status == RPG_OK) {
        const char *folder = path_folder(&arena, real_path);
        status = folder ? lock_and_recover(folder, lock, err) : fail_memory(err);
    }
    arena_free(&arena);
    return status;
}

void lock_release(struct lock *lock)
{
    if (lock->held)
        os_unlock(lock->handle);
    *lock = (struct lock){ 0 };
}

static rpg_status compare(struct target *target, rpg_error *err)
{
    const struct replacement *wanted = &target->wanted;
    target->exists = os_stat(target->real_path, &target->info);
    if (!target->exists && errno != ENOENT)
        return fail_errno(err, "read it", wanted->path);
    if (target->exists && !target->info.is_file)
        return fail(err, RPG_ERR_IO, "cannot write it: it is not an ordinary file");
    if (target->exists)
        TRY(file_read(target->real_path, &target->bytes, err));
    target->before = buffer_slice(&target->bytes);
    if (wanted->expected && !(target->exists && slice_equal(target->before, *wanted->expected)))
        return fail(err, RPG_ERR_CHANGED,
                    "it has changed since it was read, so nothing was written");
    if (wanted->expected) { /* One copy is enough: a write may hold every map of a game. */
        target->before = *wanted->expected;
        buffer_free(&target->bytes);
    }
    if (wanted->remove)
        target->differs = target->exists;
    else
        target->differs = !target->exists || !slice_equal(target->before, wanted->content);
    return RPG_OK;
}

static const struct slice *content_before(const struct target *target)
{
    return target->exists ? &target->before : NULL;
}

static const struct slice *content_after(const struct target *target)
{
    return target->wanted.remove ? NULL : &target->wanted.content;
}

static rpg_status inspect(struct target *target, rpg_error *err)
{
    TRY(compare(target, err));
    if (target->exists)
        target->like = &target->info.permissions;
    /* A rename would replace even a read-only file. */
    if (target->differs && target->exists && os_is_read_only(target->real_path))
        return fail(err, RPG_ERR_IO, "it is read-only; make it writable first");
    return RPG_OK;
}

static rpg_status write_temporary(const struct target *target, struct slice content, rpg_error *err)
{
    /* An earlier process with our id may have left a file of this name. */
    os_remove(target->step->temporary, NULL);
    return os_create(target->step->temporary, content, target->like, err);
}

static rpg_status stage(struct target *target, rpg_error *err)
{
    struct slice content = target->wanted.remove ? slice_of("") : target->wanted.content;
    return target->step ? write_temporary(target, content, err) : RPG_OK;
}

/* A running game takes no lock, and syncing takes long enough for it to save. */
static rpg_status compare_again(struct target *target, rpg_error *err)
{
    return target->wanted.expected ? compare(target, err) : RPG_OK;
}

static rpg_status replace(struct target *target, rpg_error *err)
{
    if (!target->step)
        return RPG_OK;
    TRY(journal_apply(target->step, err));
    target->replaced = true;
    return RPG_OK;
}

typedef rpg_status write_step(struct target *target, rpg_error *err);

static rpg_status for_each_target(struct writer *writer, write_step *step, rpg_error *err)
{
    for (size_t i = 0; i < writer->count; i++)
        TRY(error_at(err, step(&writer->targets[i], err), writer->targets[i].wanted.path));
    return RPG_OK;
}

/* On Windows the second of two such files would replace the first. */
static rpg_status require_distinct(const struct writer *writer, rpg_error *err)
{
    for (size_t i = 0; i < writer->count; i++) {
        const char *path = writer->targets[i].real_path;
        for (size_t j = 0; j < i && !writer->targets[i].exists; j++) {
            const char *other = writer->targets[j].real_path;
            if (os_same_name(slice_of(path), slice_of(other)) && strcmp(path, other) != 0)
                return fail(err, RPG_ERR_IO, "%s and %s differ only in letter case", other, path);
        }
    }
    return RPG_OK;
}

static rpg_status add_target(struct writer *writer, struct replacement file, rpg_error *err)
{
    if (!file.path)
        return fail_memory(err);
    struct target *target = &writer->targets[writer->count++];
    *target = (struct target){ .wanted = file, .real_path = "", .differs = true };
    return error_at(err, path_resolve(file.path, &writer->arena, &target->real_path, err),
                    file.path);
}

/* The backup is renamed last, so that there is none of a write that did not happen. */
static rpg_status add_backup(struct writer *writer, rpg_error *err)
{
    /* The files that it copies may be private. */
    static const struct os_permissions owner_only = { TAR_MODE, .owner = -1, .group = -1 };
    const struct write_plan *plan = writer->plan;
    struct arena *arena = &writer->arena;
    struct backup_change *changes = arena_alloc(arena, plan->count, sizeof *changes);
    if (!changes)
        return fail_memory(err);
    for (size_t i = 0; i < plan->count; i++) {
        const struct target *target = &writer->targets[i];
        changes[i] = (struct backup_change){
            .path = target->wanted.path,
            .before = content_before(target),
            .after = content_after(target),
            .mode = target->info.permissions.mode,
        };
    }
    time_t now = time(NULL);
    const char *path = "";
    TRY(backup_tar_build(plan, changes, now, arena, &writer->tar, err));
    TRY(series_extend(plan, now, arena, &path, err));
    writer->backup_folder = path_folder(arena, path);
    const char *ignore_file =
        path_join(arena, path_folder(arena, writer->backup_folder), ".gitignore");
    if (!ignore_file || !path_exists(ignore_file))
        TRY(add_target(writer, (struct replacement){ ignore_file, .content = slice_of("*\n") },
                       err));
    TRY(add_target(writer, (struct replacement){ path, .content = buffer_slice(&writer->tar) },
                   err));
    writer->targets[writer->count - 1].like = &owner_only;
    return RPG_OK;
}

static rpg_status begin_journal(struct writer *writer, const char *folder, rpg_error *err)
{
    struct journal *journal = &writer->journal;
    journal->items = arena_alloc(&writer->arena, writer->count, sizeof *journal->items);
    if (!journal->items)
        return fail_memory(err);
    for (size_t i = 0; i < writer->count; i++) {
        struct target *target = &writer->targets[i];
        if (!target->differs)
            continue;
        target->step = &journal->items[journal->count];
        journal->items[journal->count++] = (struct journal_step){
            .path = target->real_path,
            .before = stamp_of(content_before(target)),
            .after = stamp_of(content_after(target)),
        };
    }
    return error_at(err, journal_begin(journal, folder, &writer->arena, err),
                    writer->targets[0].wanted.path);
}

/* An undo that finds nothing left to change is still recorded, or the next would stop there too. */
static bool has_work(const struct writer *writer)
{
    bool any_differs = false;
    for (size_t i = 0; i < writer->count; i++)
        any_differs |= writer->targets[i].differs;
    return any_differs || writer->plan->kind == WRITE_UNDO || writer->plan->kind == WRITE_REDO;
}

/* Everything up to the first rename. */
static rpg_status prepare(struct writer *writer, rpg_error *err)
{
    const struct write_plan *plan = writer->plan;
    for (size_t i = 0; i < plan->count; i++)
        TRY(add_target(writer, plan->files[i], err));
    const char *folder = path_folder(&writer->arena, writer->targets[0].real_path);
    if (!folder)
        return fail_memory(err);
    const struct lock *given = plan->lock && plan->lock->held ? plan->lock : NULL;
    if (!given || !os_lock_covers(given->handle, folder))
        TRY(lock_and_recover(folder, &writer->lock, err));
    /* The next writer looks for the journal there, wherever the first file's link leads. */
    if (given && given->journal_folder)
        folder = given->journal_folder;
    TRY(for_each_target(writer, inspect, err));
    TRY(require_distinct(writer, err));
    if (!has_work(writer))
        return RPG_OK;
    if (plan->backup_beside)
        TRY(add_backup(writer, err));
    TRY(begin_journal(writer, folder, err));
    TRY(for_each_target(writer, stage, err));
    os_sync_folder(folder);
    if (writer->backup_folder)
        os_sync_folder(writer->backup_folder);
    return for_each_target(writer, compare_again, err);
}

static rpg_status put_back(const struct target *target)
{
    if (!target->exists)
        return os_remove(target->real_path, NULL);
    TRY(write_temporary(target, target->before, NULL));
    return os_replace(target->step->temporary, target->real_path, NULL);
}

static void roll_back(struct writer *writer)
{
    bool restored = true;
    for (size_t i = writer->count; i-- > 0;)
        if (writer->targets[i].replaced)
            restored &= put_back(&writer->targets[i]) == RPG_OK;
    /* If a file could not be put back, the backup has its only copy, so keep that. */
    if (!restored && writer->backup_folder)
        replace(&writer->targets[writer->count - 1], NULL);
}

/* Leaves the files all new or all old. */
static rpg_status commit(void *context, rpg_error *err)
{
    struct writer *writer = context;
    rpg_status status = for_each_target(writer, replace, err);
    if (status != RPG_OK)
        roll_back(writer);
    journal_end(&writer->journal, &writer->arena);
    return status;
}

rpg_status write_files(const struct write_plan *plan, rpg_error *err)
{
    if (plan->count == 0)
        return RPG_OK;
    struct writer writer = { .plan = plan };
    writer.targets = arena_alloc(&writer.arena, plan->count + BACKUP_FILES, sizeof *writer.targets);
    if (!writer.targets)
        return fail_memory(err);

    rpg_status status = prepare(&writer, err);
    if (status == RPG_OK)
        status = os_uninterrupted(commit, &writer, err);
    else
        journal_end(&writer.journal, &writer.arena);
    const char *above = status == RPG_OK ? NULL : path_folder(&writer.arena, writer.backup_folder);
    if (above) {
        os_remove_empty_folder(writer.backup_folder);
        os_remove_empty_folder(above);
    }
    lock_release(&writer.lock);
    for (size_t i = 0; i < writer.count; i++)
        buffer_free(&writer.targets[i].bytes);
    buffer_free(&writer.tar);
    arena_free(&writer.arena);
    return status;
}
