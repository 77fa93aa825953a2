/* Writing a save's files. */
#include "core/slots.h"
#include "io/backup.h"
#include "io/file.h"

/* Everything that one write holds. */
struct writing {
    struct lock lock;
    struct buffer text;
    struct buffer bytes;
    struct buffer replaced; /* The file at the output path. */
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
    if (save->bytes.size > 0 && slice_equal(buffer_slice(text), buffer_slice(on_disk))) {
        buffer_add(bytes, buffer_slice(&save->bytes));
        return buffer_status(bytes, err);
    }
    const struct family *family = save->family;
    struct json_index check = { 0 };
    struct buffer native = { 0 };
    rpg_status status =
        save->codec->respells ? RPG_OK : json_parse(&check, buffer_slice(text), err);
    if (status == RPG_OK && family->from_json)
        status = family->from_json(json_root(&check), buffer_slice(&save->native), &native, err);
    json_index_free(&check);
    if (status == RPG_OK)
        status = codec_encode(save->codec, buffer_slice(family->from_json ? &native : text),
                              save->slot, buffer_slice(&save->bytes), bytes, err);
    buffer_free(&native);
    return status;
}

rpg_status save_replace(const struct replacement *files, size_t count, const char *note,
                        const struct lock *lock, bool no_backup, rpg_error *err)
{
    struct arena arena = { 0 };
    const char *folder = path_folder(&arena, files[0].path);
    struct write_plan plan = {
        .files = files,
        .count = count,
        .subject = path_name(files[0].path),
        .backup_beside = no_backup ? NULL : folder,
        .note = note,
        .lock = lock,
    };
    rpg_status status = folder ? write_files(&plan, err) : fail_memory(err);
    arena_free(&arena);
    return status;
}

/* What a write does, for the list of backups. */
static const char *note_of_edits(rpg_save *save, const rpg_write_options *options)
{
    const struct history *history = &save->history;
    struct buffer lines = { 0 };
    if (options->path)
        buffer_printf(&lines, "from %s\n", save->path ? path_name(save->path) : "a new game");
    for (size_t i = history->applied; history->written <= history->count && i < history->written;
         i++)
        buffer_printf(&lines, "undo %s\n", history->items[i].script);
    for (size_t i = history->written; i < history->applied; i++)
        buffer_printf(&lines, "%s\n", history->items[i].script);
    return backup_note(&lines, &save->arena);
}

/* Leaves writing->global NULL if there is no entry to keep in step. */
static rpg_status prepare_global(rpg_save *save, const char *path, const rpg_write_options *options,
                                 struct writing *writing, rpg_error *err)
{
    int slot;
    const struct global_file *file = options->as_slot ? global_file_of(options->path, &slot) : NULL;
    if (file)
        return file->add(save, options->path, slot, &writing->global, err);
    file = global_file_of(path, &slot);
    return file ? file->update(save, path, slot, &writing->global, err) : RPG_OK;
}

/* Replaces a slot's file and, if its entry changes, the global file, both or neither. */
static rpg_status replace_slot(rpg_save *save, struct replacement file,
                               const rpg_write_options *options, struct writing *writing,
                               rpg_error *err)
{
    if (!save->lock.held)
        TRY(lock_beside(file.path, &writing->lock, err));
    TRY(prepare_global(save, file.path, options, writing, err));

    rpg_save *global = writing->global;
    const char *note = note_of_edits(save, options);
    TRY(save_status(save, err));
    if (global)
        TRY(save_status(global, err));
    struct slice global_before;
    struct replacement files[2] = { file };
    size_t count = 1;
    if (global && global->ex.tree.applied > 0) {
        TRY(save_encode(global, &writing->global_text, &writing->global_bytes, err));
        global_before = buffer_slice(&global->bytes);
        files[count++] = (struct replacement){
            .path = global->path,
            .content = buffer_slice(&writing->global_bytes),
            .expected = global_before.size > 0 ? &global_before : NULL,
        };
    }
    return save_replace(files, count, note, save->lock.held ? &save->lock : &writing->lock,
                        options->no_backup, err);
}

static void swap_buffers(struct buffer *a, struct buffer *b)
{
    struct buffer held = *a;
    *a = *b;
    *b = held;
}

static rpg_status write_in_place(rpg_save *save, const rpg_write_options *options,
                                 struct writing *writing, rpg_error *err)
{
    if (!save->path)
        return fail(err, RPG_ERR_USAGE, "a new game needs a file to go to");
    if (strcmp(save->path, "-") == 0)
        return fail(err, RPG_ERR_USAGE,
                    "a save from standard input or memory needs a file to go to");
    TRY(save_encode(save, &writing->text, &writing->bytes, err));
    struct slice expected = buffer_slice(&save->bytes);
    struct replacement file = { .path = slot_behind(&save->arena, save->path),
                                .content = buffer_slice(&writing->bytes),
                                .expected = &expected };
    TRY(replace_slot(save, file, options, writing, err));

    swap_buffers(&save->bytes, &writing->bytes);
    swap_buffers(&save->written, &writing->text);
    save->history.written = save->history.applied;
    rpg_save_free(save->baseline);
    save->baseline = NULL;
    return RPG_OK;
}

static rpg_status write_to_slot(rpg_save *save, const rpg_write_options *options,
                                struct writing *writing, rpg_error *err)
{
    int slot;
    const struct global_file *global = global_file_of(options->path, &slot);
    if (!global)
        return fail(err, RPG_ERR_USAGE, "%s is not named as a slot", options->path);
    TRY(global->encode_slot(save, slot, &writing->text, &writing->bytes, err));
    if (!save->path)
        TRY(folder_make(path_folder(&save->arena, options->path), &save->arena, err));
    struct replacement file = { .path = options->path, .content = buffer_slice(&writing->bytes) };
    return replace_slot(save, file, options, writing, err);
}

static bool is_own_file(rpg_save *save, const char *path)
{
    const char *own;
    const char *other;
    return save->path && strcmp(save->path, "-") != 0 &&
           path_resolve(save->path, &save->arena, &own, NULL) == RPG_OK &&
           path_resolve(path, &save->arena, &other, NULL) == RPG_OK && strcmp(own, other) == 0;
}

/* The format that a game expects of the file at path, or NULL if nothing shows one. */
static rpg_status read_replaced(const char *path, struct buffer *bytes, const struct codec **out,
                                rpg_error *err)
{
    *out = NULL;
    if (!path_is_file(path))
        return RPG_OK;
    TRY(file_read(path, bytes, err));
    const struct family *family = family_of_slot(path, &(int){ 0 });
    for (size_t i = 0; codec_at(i); i++) {
        const struct codec *codec = codec_at(i);
        bool is_slot_format =
            family_of_codec(codec) == family && family->global_file && codec != &codec_json;
        int bid = codec->encode_slot || is_slot_format ? codec->probe(buffer_slice(bytes)) : 0;
        if (bid == CODEC_NO_MEMORY)
            return fail_memory(err);
        if (bid >= CODEC_CERTAIN)
            *out = codec;
    }
    return RPG_OK;
}

/* Encodes the save again, with the other slots of the replaced file in place of its own. */
static rpg_status keep_other_slots(rpg_save *save, struct writing *writing, rpg_error *err)
{
    int slot = save->slot;
    buffer_free(&writing->text);
    TRY(codec_decode(save->codec, buffer_slice(&writing->bytes), &slot, &writing->text, err));
    buffer_free(&writing->bytes);
    return codec_encode(save->codec, buffer_slice(&writing->text), slot,
                        buffer_slice(&writing->replaced), &writing->bytes, err);
}

static rpg_status write_elsewhere(rpg_save *save, const rpg_write_options *options,
                                  struct writing *writing, rpg_error *err)
{
    const struct codec *wanted;
    TRY(check_replaceable(save, options->path, err));
    TRY(read_replaced(options->path, &writing->replaced, &wanted, err));
    if (wanted && wanted != save->codec)
        return refuse(err, "%s is stored as %s, and this save as %s; saveconv converts",
                      options->path, wanted->name, save->codec->name);
    TRY(save_encode(save, &writing->text, &writing->bytes, err));
    bool has_slots = wanted && wanted->encode_slot;
    if (has_slots)
        TRY(keep_other_slots(save, writing, err));
    struct slice replaced = buffer_slice(&writing->replaced);
    struct replacement file = { .path = options->path,
                                .content = buffer_slice(&writing->bytes),
                                .expected = has_slots ? &replaced : NULL };
    const char *note = note_of_edits(save, options);
    TRY(save_status(save, err));
    return save_replace(&file, 1, note, &save->lock, options->no_backup, err);
}

rpg_status save_require_whole(const rpg_save *save, rpg_error *err)
{
    if (save->codec)
        return RPG_OK;
    return refuse(err, "only the game's own scripts can make a whole save of a new game, and %s",
                  save->why_partial ? save->why_partial : "they have not run");
}

static rpg_status write_save(rpg_save *save, const rpg_write_options *options,
                             struct writing *writing, rpg_error *err)
{
    TRY(save_require_whole(save, err));
    if (options->as_slot && !options->path)
        return fail(err, RPG_ERR_USAGE, "writing to a slot needs its path");
    if (!options->path || is_own_file(save, options->path))
        return write_in_place(save, options, writing, err);
    if (options->as_slot)
        return write_to_slot(save, options, writing, err);
    return write_elsewhere(save, options, writing, err);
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
    buffer_free(&writing.replaced);
    buffer_free(&writing.global_text);
    buffer_free(&writing.global_bytes);
    return error_at(err, status, save->path);
}

rpg_status rpg_save_write_memory(rpg_save *save, char **bytes, size_t *size, rpg_error *err)
{
    struct buffer text = { 0 };
    struct buffer encoded = { 0 };
    *bytes = NULL;
    *size = 0;
    TRY(save_require_whole(save, err));
    rpg_status status = save_encode(save, &text, &encoded, err);
    if (status == RPG_OK) {
        size_t taken = encoded.size;
        *bytes = buffer_take(&encoded);
        *size = *bytes ? taken : 0;
        status = *bytes ? RPG_OK : fail_memory(err);
    }
    buffer_free(&text);
    buffer_free(&encoded);
    return status;
}
