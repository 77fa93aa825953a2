#include "save/save.h"

#include <math.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "io/file.h"
#include "save/model.h"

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
    TRY(codec_decode(buffer_slice(&save->bytes), &save->codec, &save->text, err));
    TRY(index_text(save, err));
    return options->any_contents ? RPG_OK : save_require_game(save, err);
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
    save->text = *text;
    *text = (struct buffer){ 0 };
    return hand_over(save, index_text(save, err), out);
}

void rpg_save_free(rpg_save *save)
{
    if (!save)
        return;
    rpg_save_free(save->baseline);
    model_drop(save);
    lock_release(&save->lock);
    ex_free(&save->ex);
    json_index_free(&save->index);
    buffer_free(&save->bytes);
    buffer_free(&save->text);
    buffer_free(&save->written);
    arena_free(&save->arena);
    free(save);
}

static const char *what_it_is(struct jsonex *ex)
{
    struct node *root = ex_root(ex);
    for (size_t i = 0; i < ex_length(ex, root); i++) {
        if (ex_get(ex, ex_at(ex, root, i), "playtime"))
            return "the global file, which lists the slots; a save is named like file1";
        if (ex_get(ex, ex_at(ex, root, i), "id"))
            return "a database file; give its folder to dbcheck or dbinfo";
    }
    if (ex_get(ex, root, "alwaysDash"))
        return "the game's options file; a save is named like file1";
    return "JSON with no party and actors in it";
}

rpg_status save_require_game(rpg_save *save, rpg_error *err)
{
    struct jsonex *ex = &save->ex;
    if (node_is(ex_find(ex, "/party"), JSON_OBJECT) && node_is(ex_find(ex, "/actors"), JSON_OBJECT))
        return RPG_OK;
    TRY(save_status(save, err));
    return error_at(err, fail(err, RPG_ERR_FORMAT, "not a saved game: it is %s", what_it_is(ex)),
                    save->path);
}

static rpg_status make_baseline(rpg_save *save, rpg_error *err)
{
    if (save->written.size > 0) {
        struct buffer text = { 0 };
        buffer_add(&text, buffer_slice(&save->written));
        return save_from_text(save->game, &text, &save->baseline, err);
    }
    save->baseline = calloc(1, sizeof *save->baseline);
    if (!save->baseline)
        return fail_memory(err);
    save->baseline->game = save->game;
    ex_start(&save->baseline->ex, &save->index);
    return RPG_OK;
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

bool save_engine(rpg_save *save, enum engine *out)
{
    struct jsonex *ex = &save->ex;
    struct node *actors = ex_find(ex, "/actors/_data");
    *out = ENGINE_MV;
    for (size_t i = 0; !ex->numbered && i < ex_length(ex, actors); i++) {
        struct node *actor = ex_at(ex, actors, i);
        if (ex_get(ex, actor, "_tpbState"))
            *out = ENGINE_MZ;
        if (*out == ENGINE_MZ || ex_get(ex, actor, "_animations"))
            return true;
    }
    return ex->numbered;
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
    rpg_status status = print_at(save, pointer, &printed, err);
    *json = NULL;
    if (status == RPG_OK) {
        utf8_add_valid(&valid, buffer_slice(&printed));
        *json = buffer_take(&valid);
        status = *json ? RPG_OK : fail_memory(err);
    }
    buffer_free(&printed);
    return error_at(err, status, save->path);
}

double rpg_save_gold(rpg_save *save)
{
    struct model *model;
    return model_of(save, &model, NULL) == RPG_OK ? model->party.gold : NAN;
}

double rpg_save_held(rpg_save *save, rpg_table table, int id)
{
    struct model *model;
    return model_of(save, &model, NULL) == RPG_OK ? party_held(&model->party, table, id) : NAN;
}

size_t rpg_save_party(rpg_save *save, int *ids, size_t capacity)
{
    struct model *model;
    if (model_of(save, &model, NULL) != RPG_OK)
        return 0;
    const struct ids *members = &model->party.members;
    for (size_t i = 0; i < members->count && i < capacity; i++)
        ids[i] = members->items[i];
    return members->count;
}

int rpg_save_worn(rpg_save *save, int actor, size_t slot, rpg_table *table)
{
    struct model *model;
    const struct actor *wearer =
        model_of(save, &model, NULL) == RPG_OK ? model_actor(model, actor) : NULL;
    if (!wearer || slot >= wearer->equip_count || wearer->equips[slot].kind == WORN_NOTHING)
        return 0;
    if (table)
        *table = worn_table(wearer->equips[slot]);
    return wearer->equips[slot].id;
}
