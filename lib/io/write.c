#include "io/write.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "io/backup.h"
#include "io/file.h"
#include "io/temporary.h"

/* One file on its way from what it holds to what the plan wants. */
struct target {
    const struct replacement *wanted;
    const char *real_path;
    const char *folder;
    bool exists;
    struct stat info;
    struct buffer bytes;
    struct slice before;
    bool differs;
    const char *temporary;
    bool replaced;
};

struct writer {
    const struct write_plan *plan;
    struct target *targets;
    struct lock lock;
    struct backup_receipt backup;
    struct arena arena;
};

static rpg_status lock_folder(const char *folder, struct lock *lock, rpg_error *err)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_errno(err, "lock it", folder);
    while (flock(descriptor, LOCK_EX) != 0) {
        /* Network shares may have no locks on folders. The comparison of content remains. */
        if (errno == ENOLCK || errno == ENOTSUP || errno == EBADF)
            break;
        if (errno != EINTR) {
            rpg_status status = fail_errno(err, "lock it", folder);
            close(descriptor);
            return status;
        }
    }
    *lock = (struct lock){ .descriptor = descriptor, .held = true };
    return RPG_OK;
}

rpg_status lock_beside(const char *path, struct lock *lock, rpg_error *err)
{
    *lock = (struct lock){ 0 };
    struct arena arena = { 0 };
    const char *real_path = NULL;
    rpg_status status = path_resolve(path, &arena, &real_path, err);
    if (status == RPG_OK) {
        const char *folder = path_folder(&arena, real_path);
        status = folder ? lock_folder(folder, lock, err) : fail_memory(err);
    }
    arena_free(&arena);
    return status;
}

void lock_release(struct lock *lock)
{
    if (lock->held)
        close(lock->descriptor);
    *lock = (struct lock){ 0 };
}

static bool lock_covers(const struct lock *lock, const char *folder)
{
    struct stat locked;
    struct stat wanted;
    return lock && lock->held && fstat(lock->descriptor, &locked) == 0 &&
           stat(folder, &wanted) == 0 && locked.st_dev == wanted.st_dev &&
           locked.st_ino == wanted.st_ino;
}

static rpg_status locate(struct target *target, struct arena *arena, rpg_error *err)
{
    TRY(path_resolve(target->wanted->path, arena, &target->real_path, err));
    target->folder = path_folder(arena, target->real_path);
    return target->folder ? RPG_OK : fail_memory(err);
}

static rpg_status compare(struct target *target, struct arena *arena, rpg_error *err)
{
    (void)arena;
    const struct replacement *wanted = target->wanted;
    target->exists = stat(target->real_path, &target->info) == 0;
    if (!target->exists && errno != ENOENT)
        return fail_errno(err, "read it", wanted->path);
    if (target->exists && !S_ISREG(target->info.st_mode))
        return fail(err, RPG_ERR_IO, "cannot write it: it is not an ordinary file");
    if (target->exists)
        TRY(file_read(target->real_path, &target->bytes, err));
    target->before = buffer_slice(&target->bytes);
    if (wanted->expected && !(target->exists && slice_equal(target->before, *wanted->expected)))
        return fail(err, RPG_ERR_CHANGED,
                    "it has changed since it was read, so nothing was written");
    if (wanted->remove)
        target->differs = target->exists;
    else
        target->differs = !target->exists || !slice_equal(target->before, wanted->content);
    return RPG_OK;
}

/* A rename asks only the folder's leave, and root needs none; the file's mode is still a wish. */
static bool is_read_only(const struct target *target)
{
    return (target->info.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 ||
           (access(target->real_path, W_OK) != 0 && errno == EACCES);
}

static rpg_status stage(struct target *target, struct arena *arena, rpg_error *err)
{
    if (!target->differs)
        return RPG_OK;
    if (target->exists && is_read_only(target))
        return fail(err, RPG_ERR_IO, "it is read-only; make it writable first");
    if (target->wanted->remove)
        return RPG_OK;
    return temporary_write(target->real_path, target->wanted->content,
                           target->exists ? &target->info : NULL, arena, &target->temporary, err);
}

/* A running game takes no lock, and syncing takes long enough for it to save. */
static rpg_status compare_again(struct target *target, struct arena *arena, rpg_error *err)
{
    return target->wanted->expected ? compare(target, arena, err) : RPG_OK;
}

static rpg_status replace(struct target *target, struct arena *arena, rpg_error *err)
{
    (void)arena;
    if (!target->differs)
        return RPG_OK;
    if (target->wanted->remove && unlink(target->real_path) != 0)
        return fail_errno(err, "remove it", target->wanted->path);
    if (target->temporary && rename(target->temporary, target->real_path) != 0)
        return fail_errno(err, "replace it", target->wanted->path);
    target->temporary = NULL;
    target->replaced = true;
    return RPG_OK;
}

typedef rpg_status write_step(struct target *target, struct arena *arena, rpg_error *err);

static rpg_status for_each_target(struct writer *writer, write_step *step, rpg_error *err)
{
    for (size_t i = 0; i < writer->plan->count; i++) {
        struct target *target = &writer->targets[i];
        TRY(error_at(err, step(target, &writer->arena, err), target->wanted->path));
    }
    return RPG_OK;
}

static rpg_status back_up(struct writer *writer, rpg_error *err)
{
    const struct write_plan *plan = writer->plan;
    struct backup_change *changes = arena_alloc(&writer->arena, plan->count, sizeof *changes);
    if (!changes)
        return fail_memory(err);
    bool any_differs = false;
    for (size_t i = 0; i < plan->count; i++) {
        const struct target *target = &writer->targets[i];
        any_differs |= target->differs;
        changes[i] = (struct backup_change){
            .path = target->wanted->path,
            .before = target->exists ? &target->before : NULL,
            .after = target->wanted->remove ? NULL : &target->wanted->content,
            .mode = target->info.st_mode,
        };
    }
    if (!any_differs)
        return RPG_OK;
    return backup_store(plan->backup_beside, plan->subject, changes, plan->count, &writer->arena,
                        &writer->backup, err);
}

static rpg_status carry_out(struct writer *writer, rpg_error *err)
{
    TRY(for_each_target(writer, locate, err));
    const char *folder = writer->targets[0].folder;
    if (!lock_covers(writer->plan->lock, folder))
        TRY(lock_folder(folder, &writer->lock, err));
    TRY(for_each_target(writer, compare, err));
    temporary_sweep(folder);
    TRY(for_each_target(writer, stage, err));
    if (writer->plan->backup_beside)
        TRY(back_up(writer, err));
    TRY(for_each_target(writer, compare_again, err));
    TRY(for_each_target(writer, replace, err));

    const char *synced = "";
    for (size_t i = 0; i < writer->plan->count; i++) {
        const struct target *target = &writer->targets[i];
        if (target->replaced && strcmp(target->folder, synced) != 0) {
            folder_sync(target->folder);
            synced = target->folder;
        }
    }
    return RPG_OK;
}

static bool put_back(const struct target *target, struct arena *arena)
{
    if (!target->exists)
        return unlink(target->real_path) == 0;
    return temporary_install(target->real_path, target->before, &target->info, arena, NULL) ==
           RPG_OK;
}

static void roll_back(struct writer *writer)
{
    bool restored = true;
    for (size_t i = writer->plan->count; i-- > 0;) {
        const struct target *target = &writer->targets[i];
        if (target->temporary)
            unlink(target->temporary);
        if (target->replaced)
            restored &= put_back(target, &writer->arena);
    }
    /* Otherwise the backup has the only copy. */
    if (restored)
        backup_withdraw(&writer->backup);
}

rpg_status write_files(const struct write_plan *plan, rpg_error *err)
{
    if (plan->count == 0)
        return RPG_OK;
    struct writer writer = { .plan = plan };
    writer.targets = arena_alloc(&writer.arena, plan->count, sizeof *writer.targets);
    if (!writer.targets)
        return fail_memory(err);
    for (size_t i = 0; i < plan->count; i++)
        writer.targets[i].wanted = &plan->files[i];

    rpg_status status = carry_out(&writer, err);
    if (status != RPG_OK)
        roll_back(&writer);
    lock_release(&writer.lock);
    for (size_t i = 0; i < plan->count; i++)
        buffer_free(&writer.targets[i].bytes);
    arena_free(&writer.arena);
    return status;
}
