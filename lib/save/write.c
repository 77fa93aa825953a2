#include "save/write.h"

#include "io/file.h"
#include "save/slots.h"

/* Everything that one write holds. */
struct writing {
    struct lock lock;
    struct buffer text;
    struct buffer bytes;
    rpg_save *global;
    struct buffer global_text;
    struct buffer global_bytes;
};

rpg_status save_encode(rpg_save *save, struct buffer *text, struct buffer *bytes, rpg_error *err)
{
    TRY(save_status(save, err));
    tree_print(&save->ex.tree, text);
    TRY(buffer_status(text, err));
    /* Another compressor may have made the file, so unchanged text keeps its bytes. */
    const struct buffer *on_disk = save->written.size > 0 ? &save->written : &save->text;
    if (slice_equal(buffer_slice(text), buffer_slice(on_disk))) {
        buffer_add(bytes, buffer_slice(&save->bytes));
        return buffer_status(bytes, err);
    }
    struct json_index check = { 0 };
    rpg_status status = json_parse(&check, buffer_slice(text), err);
    json_index_free(&check);
    TRY(status);
    return codec_encode(save->codec, buffer_slice(text), bytes, err);
}

rpg_status save_replace(const struct replacement *files, size_t count, const struct lock *lock,
                        bool no_backup, rpg_error *err)
{
    struct arena arena = { 0 };
    const char *folder = path_folder(&arena, files[0].path);
    struct write_plan plan = {
        .files = files,
        .count = count,
        .subject = path_name(files[0].path),
        .backup_beside = no_backup ? NULL : folder,
        .lock = lock,
    };
    rpg_status status = folder ? write_files(&plan, err) : fail_memory(err);
    arena_free(&arena);
    return status;
}

/* Leaves writing->global_bytes empty if the global file needs no change. */
static rpg_status prepare_global(rpg_save *save, struct writing *writing, rpg_error *err)
{
    int slot;
    if (!slot_of_path(save->path, &slot) || save_require_game(save, NULL) != RPG_OK)
        return RPG_OK;
    TRY(slot_global_open(save->path, &writing->global, err));
    if (!writing->global)
        return RPG_OK;
    TRY(slot_entry_update(save, writing->global, slot, err));
    if (writing->global->ex.tree.applied == 0)
        return RPG_OK;
    return save_encode(writing->global, &writing->global_text, &writing->global_bytes, err);
}

static void swap_buffers(struct buffer *a, struct buffer *b)
{
    struct buffer held = *a;
    *a = *b;
    *b = held;
}

static rpg_status write_in_place(rpg_save *save, struct writing *writing, bool no_backup,
                                 rpg_error *err)
{
    if (strcmp(save->path, "-") == 0)
        return fail(err, RPG_ERR_USAGE, "a save from standard input needs a file to go to");
    if (!save->lock.held)
        TRY(lock_beside(save->path, &writing->lock, err));
    TRY(prepare_global(save, writing, err));

    struct slice expected[2] = { buffer_slice(&save->bytes) };
    struct replacement files[2] = {
        { .path = save->path, .content = buffer_slice(&writing->bytes), .expected = &expected[0] },
    };
    size_t count = 1;
    if (writing->global_bytes.size > 0) {
        expected[1] = buffer_slice(&writing->global->bytes);
        files[count++] = (struct replacement){ .path = writing->global->path,
                                               .content = buffer_slice(&writing->global_bytes),
                                               .expected = &expected[1] };
    }
    TRY(save_replace(files, count, save->lock.held ? &save->lock : &writing->lock, no_backup, err));

    swap_buffers(&save->bytes, &writing->bytes);
    swap_buffers(&save->written, &writing->text);
    save->history.written = save->history.applied;
    rpg_save_free(save->baseline);
    save->baseline = NULL;
    return RPG_OK;
}

static rpg_status write_save(rpg_save *save, const rpg_write_options *options,
                             struct writing *writing, rpg_error *err)
{
    if (!save->codec)
        return fail(err, RPG_ERR_USAGE, "a new game's party is not a whole save");
    TRY(save_encode(save, &writing->text, &writing->bytes, err));
    if (!options->path)
        return write_in_place(save, writing, options->no_backup, err);
    struct replacement file = { .path = options->path, .content = buffer_slice(&writing->bytes) };
    return save_replace(&file, 1, &save->lock, options->no_backup, err);
}

rpg_status rpg_save_write(rpg_save *save, const rpg_write_options *options, rpg_error *err)
{
    const rpg_write_options defaults = { 0 };
    struct writing writing = { 0 };
    rpg_status status = write_save(save, options ? options : &defaults, &writing, err);
    lock_release(&writing.lock);
    rpg_save_free(writing.global);
    buffer_free(&writing.text);
    buffer_free(&writing.bytes);
    buffer_free(&writing.global_text);
    buffer_free(&writing.global_bytes);
    return error_at(err, status, save->path);
}
