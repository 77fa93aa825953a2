#include "core/save.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "core/family.h"
#include "io/backup_tar.h"
#include "io/file.h"
#include "rpgmaker/save/model.h"

static rpg_status index_text(rpg_save *save, rpg_error *err)
{
    TRY(buffer_status(&save->text, err));
    TRY(json_parse(&save->index, buffer_slice(&save->text), err));
    ex_start(&save->ex, &save->index);
    return save_status(save, err);
}

static rpg_status hand_over(rpg_save *save, rpg_status status, rpg_save **out)
{
    if (status != RPG_OK)
        rpg_save_free(save);
    *out = status == RPG_OK ? save : NULL;
    return status;
}

static rpg_status read_file(rpg_save *save, const char *path, const rpg_save_options *options,
                            rpg_error *err)
{
    save->game = options->game;
    save->path = arena_text(&save->arena, slice_of(path));
    if (options->lock && strcmp(path, "-") != 0 && path_exists(path))
        TRY(lock_beside(path, &save->lock, err));
    TRY(file_read(path, &save->bytes, err));
    if (backup_tar_probe(buffer_slice(&save->bytes))) {
        if (options->lock)
            return fail(err, RPG_ERR_USAGE, "a backup cannot be changed; --restore brings it back");
        TRY(backup_tar_first_file(path, &save->bytes, err));
    }
    save->slot = options->has_slot ? options->slot : NO_SLOT;
    if (options->has_slot && options->slot < 0)
        return fail(err, RPG_ERR_USAGE, "slots count from 0");
    TRY(codec_decode_slot(buffer_slice(&save->bytes), &save->slot, &save->codec, &save->text, err));
    if (options->has_slot && !options->slot_is_optional && !save->codec->decode_slot)
        return fail(
            err, RPG_ERR_USAGE,
            "--slot is for a file of several saves, and this holds one; name a slot by its file");
    save->family = family_of_codec(save->codec);
    const struct family *family = save->family;
    if (family->to_json) {
        save->game = NULL;
        save->native = save->text;
        save->text = (struct buffer){ 0 };
        TRY(family->to_json(buffer_slice(&save->native), &save->text, err));
    }
    TRY(index_text(save, err));
    return options->any_contents && !family->to_json ? RPG_OK : family->require_game(save, err);
}

rpg_status rpg_save_open(const char *path, const rpg_save_options *options, rpg_save **out,
                         rpg_error *err)
{
    const rpg_save_options defaults = { 0 };
    rpg_save *save = calloc(1, sizeof *save);
    rpg_status status =
        save ? read_file(save, path, options ? options : &defaults, err) : fail_memory(err);
    return hand_over(save, error_at(err, status, path), out);
}

rpg_status save_from_text(rpg_game *game, struct buffer *text, rpg_save **out, rpg_error *err)
{
    rpg_save *save = calloc(1, sizeof *save);
    if (!save) {
        buffer_free(text);
        return hand_over(NULL, fail_memory(err), out);
    }
    save->game = game;
    save->family = family_of_codec(&codec_json);
    save->text = *text;
    *text = (struct buffer){ 0 };
    return hand_over(save, index_text(save, err), out);
}

rpg_status save_like(const rpg_save *other, struct buffer *text, rpg_save **out, rpg_error *err)
{
    TRY(save_from_text(other->game, text, out, err));
    (*out)->family = other->family;
    (*out)->given_limits = other->given_limits;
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
    if (!copy)
        return hand_over(NULL, fail_memory(err), out);
    copy->game = save->game;
    copy->family = save->family;
    copy->given_limits = save->given_limits;
    /* The survey of references describes the index, which the two share. */
    copy->ex = save->ex;
    tree_start(&copy->ex.tree, save->ex.index);

    struct tree *tree = &save->ex.tree;
    size_t present = tree->applied;
    tree_seek(tree, mark);
    tree_imitate(&copy->ex.tree, tree);
    tree_seek(tree, present);
    return hand_over(copy, save_status(copy, err), out);
}

rpg_status save_at_step(rpg_save *save, size_t steps, rpg_save **out, rpg_error *err)
{
    const struct history *history = &save->history;
    return copy_at_mark(save, steps > 0 ? history->items[steps - 1].mark : history->first_mark, out,
                        err);
}

static rpg_status make_baseline(rpg_save *save, rpg_error *err)
{
    if (save->written.size == 0)
        return copy_at_mark(save, 0, &save->baseline, err);
    return save_at_step(save, save->history.written, &save->baseline, err);
}

rpg_status save_baseline(rpg_save *save, rpg_save **out, rpg_error *err)
{
    if (!save->baseline)
        TRY(make_baseline(save, err));
    save->baseline->given_limits = save->given_limits;
    *out = save->baseline;
    return save_status(save->baseline, err);
}

rpg_status save_status(const rpg_save *save, rpg_error *err)
{
    TRY(arena_status(&save->arena, err));
    TRY(tree_status(&save->ex.tree, err));
    if (save->model)
        TRY(arena_status(&save->model->arena, err));
    return game_status(save->game, err);
}

rpg_status save_close(rpg_save *save, rpg_status status, rpg_error *err)
{
    if (save && save_status(save, NULL) != RPG_OK)
        status = fail_memory(err);
    rpg_save_free(save);
    return status;
}

const char *rpg_save_format(const rpg_save *save)
{
    return save->codec ? save->codec->name : NULL;
}

static rpg_status print_at(rpg_save *save, const char *pointer, struct buffer *out, rpg_error *err)
{
    struct node *node = ex_find(&save->ex, pointer);
    TRY(save_status(save, err));
    if (!node)
        return fail(err, RPG_ERR_NOT_FOUND, "there is nothing at %s", pointer);
    return ex_print(&save->ex, node, out, err);
}

rpg_status rpg_save_get(rpg_save *save, const char *pointer, char **json, rpg_error *err)
{
    struct buffer printed = { 0 };
    struct buffer valid = { 0 };
    struct buffer safe = { 0 };
    rpg_status status = print_at(save, pointer, &printed, err);
    *json = NULL;
    if (status == RPG_OK) {
        utf8_add_valid(&valid, buffer_slice(&printed));
        utf8_add_safe_json(&safe, buffer_slice(&valid));
        safe.failed |= valid.failed;
        *json = buffer_take(&safe);
        status = *json ? RPG_OK : fail_memory(err);
    }
    buffer_free(&printed);
    buffer_free(&valid);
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
