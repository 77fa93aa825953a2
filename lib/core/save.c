#include "core/save.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "io/backup_tar.h"
#include "io/file.h"

static rpg_status index_text(rpg_save *save, rpg_error *err)
{
    TRY(buffer_status(&save->text, err));
    TRY(json_parse(&save->index, buffer_slice(&save->text), err));
    ex_start(&save->ex, &save->index);
    return save_status(save, err);
}

/* Gives the save to the caller, or frees it after a failure. */
static rpg_status hand_over(rpg_save *save, rpg_status status, rpg_save **out)
{
    if (status != RPG_OK)
        rpg_save_free(save);
    *out = status == RPG_OK ? save : NULL;
    return status;
}

static rpg_status set_family(rpg_save *save, const struct family *family, rpg_error *err)
{
    save->state = family->state_size > 0 ? arena_alloc(&save->arena, 1, family->state_size) : NULL;
    TRY(arena_status(&save->arena, err));
    save->family = family;
    return RPG_OK;
}

static void copy_settings(rpg_save *copy, const rpg_save *from)
{
    if (from->family->copy_settings)
        from->family->copy_settings(copy, from);
}

static rpg_status read_file(rpg_save *save, const char *path, bool lock, rpg_error *err)
{
    if (lock && strcmp(path, "-") != 0 && path_exists(path))
        TRY(lock_beside(path, &save->lock, err));
    TRY(file_read(path, &save->bytes, err));
    if (!backup_tar_probe(buffer_slice(&save->bytes)))
        return RPG_OK;
    if (lock)
        return fail(err, RPG_ERR_USAGE, "a backup cannot be changed, only restored");
    return backup_tar_first_file(path, &save->bytes, err);
}

/* Takes the bytes from memory, or from the path if that is NULL. */
static rpg_status load(rpg_save *save, const char *path, const struct slice *memory,
                       const rpg_save_options *options, rpg_error *err)
{
    save->path = path_copy(&save->arena, path);
    if (memory)
        buffer_add(&save->bytes, *memory);
    TRY(memory ? buffer_status(&save->bytes, err) : read_file(save, path, options->lock, err));
    save->slot = options->has_slot ? options->slot : NO_SLOT;
    if (options->has_slot && options->slot < 0)
        return fail(err, RPG_ERR_USAGE, "slots count from 0");
    TRY(decode_any(buffer_slice(&save->bytes), &save->slot, &save->codec, &save->text, err));
    if (options->has_slot && !options->slot_is_optional && !save->codec->decode_slot)
        return fail(err, RPG_ERR_USAGE,
                    "this file holds one save, not several; name a slot by its file");
    const struct family *family = family_of_codec(save->codec);
    TRY(set_family(save, family, err));
    save->game = family->has_database ? options->game : NULL;
    if (family->to_json) {
        save->native = save->text;
        save->text = (struct buffer){ 0 };
        TRY(family->to_json(buffer_slice(&save->native), &save->text, err));
    }
    TRY(index_text(save, err));
    return options->any_contents && !family->to_json ? RPG_OK : family->require_game(save, err);
}

static rpg_status open_save(const char *path, const struct slice *memory,
                            const rpg_save_options *options, rpg_save **out, rpg_error *err)
{
    const rpg_save_options defaults = { 0 };
    rpg_save *save = calloc(1, sizeof *save);
    rpg_status status =
        save ? load(save, path, memory, options ? options : &defaults, err) : fail_memory(err);
    return hand_over(save, status, out);
}

rpg_status rpg_save_open(const char *path, const rpg_save_options *options, rpg_save **out,
                         rpg_error *err)
{
    return error_at(err, open_save(path, NULL, options, out, err), path);
}

rpg_status rpg_save_open_memory(const void *bytes, size_t size, const rpg_save_options *options,
                                rpg_save **out, rpg_error *err)
{
    return open_save("-", &(struct slice){ size > 0 ? bytes : "", size }, options, out, err);
}

static rpg_status adopt_text(const struct family *family, rpg_game *game, struct buffer *text,
                             rpg_save **out, rpg_error *err)
{
    rpg_save *save = calloc(1, sizeof *save);
    if (!save) {
        buffer_free(text);
        return hand_over(NULL, fail_memory(err), out);
    }
    save->game = game;
    save->text = *text;
    *text = (struct buffer){ 0 };
    rpg_status status = set_family(save, family, err);
    return hand_over(save, status == RPG_OK ? index_text(save, err) : status, out);
}

rpg_status save_from_text(rpg_game *game, struct buffer *text, rpg_save **out, rpg_error *err)
{
    return adopt_text(family_of_codec(&codec_json), game, text, out, err);
}

rpg_status save_like(const rpg_save *other, struct buffer *text, rpg_save **out, rpg_error *err)
{
    TRY(adopt_text(other->family, other->game, text, out, err));
    copy_settings(*out, other);
    return RPG_OK;
}

void save_drop_model(rpg_save *save)
{
    if (save->family && save->family->drop_model)
        save->family->drop_model(save);
}

void rpg_save_free(rpg_save *save)
{
    if (!save)
        return;
    rpg_save_free(save->baseline);
    save_drop_model(save);
    lock_release(&save->lock);
    ex_free(&save->ex);
    json_index_free(&save->index);
    buffer_free(&save->bytes);
    buffer_free(&save->native);
    buffer_free(&save->text);
    buffer_free(&save->written);
    arena_free(&save->arena);
    free(save);
}

static rpg_status copy_at_mark(rpg_save *save, size_t mark, rpg_save **out, rpg_error *err)
{
    rpg_save *copy = calloc(1, sizeof *copy);
    if (!copy || set_family(copy, save->family, err) != RPG_OK)
        return hand_over(copy, fail_memory(err), out);
    copy->game = save->game;
    copy_settings(copy, save);

    struct tree *tree = &save->ex.tree;
    size_t present = tree->applied;
    tree_seek(tree, mark);
    ex_imitate(&copy->ex, &save->ex);
    tree_seek(tree, present);
    return hand_over(copy, save_status(copy, err), out);
}

rpg_status save_at_step(rpg_save *save, size_t steps, rpg_save **out, rpg_error *err)
{
    const struct history *history = &save->history;
    return copy_at_mark(save, steps > 0 ? history->items[steps - 1].mark : history->first_mark, out,
                        err);
}

rpg_status save_baseline(rpg_save *save, rpg_save **out, rpg_error *err)
{
    if (!save->baseline)
        TRY(save->written.size == 0
                ? copy_at_mark(save, 0, &save->baseline, err)
                : save_at_step(save, save->history.written, &save->baseline, err));
    copy_settings(save->baseline, save);
    *out = save->baseline;
    return save_status(save->baseline, err);
}

rpg_status save_status(const rpg_save *save, rpg_error *err)
{
    TRY(arena_status(&save->arena, err));
    TRY(tree_status(&save->ex.tree, err));
    return save->family->status ? save->family->status(save, err) : RPG_OK;
}

rpg_status save_close(rpg_save *save, rpg_status status, rpg_error *err)
{
    if (save && save_status(save, NULL) != RPG_OK)
        status = fail_memory(err);
    rpg_save_free(save);
    return status;
}

bool rpg_save_lacks_game(const rpg_save *save)
{
    return save->family->has_database && !save->game;
}

const char *rpg_save_format(const rpg_save *save)
{
    return save->codec ? save->codec->name : NULL;
}

rpg_status rpg_save_get(rpg_save *save, const char *pointer, char **json, rpg_error *err)
{
    struct node *node = ex_find(&save->ex, pointer);
    *json = NULL;
    TRY(error_at(err, save_status(save, err), save->path));
    if (!node)
        return error_at(err, fail(err, RPG_ERR_NOT_FOUND, "there is nothing at %s", pointer),
                        save->path);
    struct buffer printed = { 0 };
    rpg_status status = ex_print(&save->ex, node, &printed, err);
    if (status == RPG_OK) {
        *json = utf8_safe_json(buffer_take(&printed));
        status = *json ? RPG_OK : fail_memory(err);
    }
    buffer_free(&printed);
    return error_at(err, status, save->path);
}

double rpg_save_gold(rpg_save *save)
{
    return save->family->gold(save);
}

double rpg_save_held(rpg_save *save, rpg_table table, int id)
{
    return save->family->held(save, table, id);
}

size_t rpg_save_party(rpg_save *save, int *ids, size_t capacity)
{
    return save->family->party(save, ids, capacity);
}
