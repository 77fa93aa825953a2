#include "rpgmaker/save/slots.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

#include "base/number.h"
#include "base/utf8.h"
#include "io/file.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/live/session.h"
#include "json/print.h"

enum { LAST_FORCED_SLOT = 9999 };

rpg_status slot_global_open(const char *path, rpg_save **out, rpg_error *err)
{
    *out = NULL;
    if (!has_global_file(path))
        return RPG_OK;
    struct arena arena = { 0 };
    const char *global = slot_global_path(&arena, path);
    const rpg_save_options options = { .any_contents = true };
    rpg_status status = global ? rpg_save_open(global, &options, out, err) : fail_memory(err);
    arena_free(&arena);
    if (*out && !node_is(ex_root(&(*out)->ex), JSON_ARRAY)) {
        status = save_close(*out, RPG_OK, err);
        *out = NULL;
    }
    return status == RPG_ERR_NOT_FOUND || status == RPG_ERR_FORMAT ? RPG_OK : status;
}

/* Game_Party.charactersForSavefile and facesForSavefile. */
static const char *pictures(struct model *model, struct ids fighters, bool faces)
{
    struct buffer json = { 0 };
    buffer_add_char(&json, '[');
    for (size_t i = 0; i < fighters.count; i++) {
        const struct actor *actor = model_actor(model, fighters.items[i]);
        if (!actor)
            continue;
        struct graphic graphic = faces ? actor->face : actor->character;
        buffer_add_text(&json, json.size > 1 ? ",[" : "[");
        json_print_string(&json, slice_of(graphic.sheet));
        buffer_printf(&json, ",%d]", graphic.index);
    }
    buffer_add_char(&json, ']');
    const char *text = arena_take(&model->arena, &json);
    return text ? text : "[]";
}

/* Plugins choose whom the load screen shows. An edit that did without the game's scripts does not
 * start them for this. */
static const char *shown_pictures(struct model *model, bool faces)
{
    struct json entry;
    if (session_has_started(model->save->game) &&
        session_ask(model, "{\"op\":\"savefileInfo\"}", &entry, NULL) == RPG_OK) {
        struct json list = json_get(entry, faces ? "faces" : "characters");
        const char *text =
            json_is(list, JSON_ARRAY) ? arena_text(&model->arena, json_source(list)) : NULL;
        if (text)
            return text;
    }
    return pictures(model, party_fighters(&model->party), faces);
}

/* Brings the party's pictures in a slot's entry up to date, if the edits have changed them. Only
 * then is the global file opened, if *global is NULL. */
static rpg_status update_global(rpg_save *save, const char *path, int slot, rpg_save **global,
                                rpg_error *err)
{
    rpg_save *baseline;
    struct model *now;
    struct model *before;
    if (!has_global_file(path) || save_require_game(save, NULL) != RPG_OK)
        return RPG_OK;
    TRY(save_baseline(save, &baseline, err));
    TRY(model_of(save, &now, err));
    TRY(model_of(baseline, &before, err));
    for (int faces = 0; faces <= 1; faces++) {
        if (strcmp(pictures(now, now->party.members, faces),
                   pictures(before, before->party.members, faces)) == 0)
            continue;
        const char *json = shown_pictures(now, faces);
        if (strcmp(json, shown_pictures(before, faces)) == 0)
            continue;
        if (!*global)
            TRY(slot_global_open(path, global, err));
        if (!*global)
            break;
        struct jsonex *ex = &(*global)->ex;
        ex_put_json(ex, ex_at(ex, ex_root(ex), (size_t)slot), faces ? "faces" : "characters", json);
    }
    return save_status(baseline, err);
}

static struct node *entry_at(rpg_save *global, int slot)
{
    struct node *entry = global ? ex_at(&global->ex, ex_root(&global->ex), (size_t)slot) : NULL;
    return node_is(entry, JSON_OBJECT) ? entry : NULL;
}

/* Decoding the global file again for each slot would take time with the square of their number. */
struct global_cache {
    rpg_save *global;
    const char *flaw;
};

static void release_cache(void *data)
{
    struct global_cache *cache = data;
    if (cache)
        rpg_save_free(cache->global);
    free(cache);
}

static rpg_status refresh_cache(struct global_cache *cache, const char *path, rpg_error *err)
{
    struct arena arena = { 0 };
    struct buffer bytes = { 0 };
    const char *global_path = slot_global_path(&arena, path);
    rpg_status status = global_path ? file_read(global_path, &bytes, NULL) : RPG_ERR_NOMEM;
    bool is_current = status == RPG_OK && cache->global &&
                      save_status(cache->global, NULL) == RPG_OK &&
                      slice_equal(buffer_slice(&bytes), buffer_slice(&cache->global->bytes));
    buffer_free(&bytes);
    arena_free(&arena);
    if (status == RPG_ERR_NOMEM)
        return fail_memory(err);
    if (is_current)
        return RPG_OK;
    rpg_save_free(cache->global);
    TRY(slot_global_open(path, &cache->global, err));
    if (cache->global)
        cache->flaw = codec_flaw(cache->global->codec, buffer_slice(&cache->global->bytes));
    return RPG_OK;
}

/* NaN unless the slot's entry has a time between 1970 and the year 10000. */
static double entry_time(rpg_save *global, int slot)
{
    const double year_10000 = 253402300800;
    double seconds = ex_number(&global->ex, entry_at(global, slot), "timestamp") / 1000;
    return seconds > 0 && seconds < year_10000 ? seconds : NAN;
}

rpg_status slot_times(const char *const *paths, size_t count, double *seconds, rpg_error *err)
{
    struct arena arena = { 0 };
    const char *opened = "";
    rpg_save *global = NULL;
    rpg_status status = RPG_OK;
    for (size_t i = 0; status == RPG_OK && i < count; i++) {
        int slot;
        if (!slot_of_path(paths[i], &slot))
            continue;
        const char *wanted = slot_global_path(&arena, paths[i]);
        if (!wanted) {
            status = fail_memory(err);
        } else if (strcmp(wanted, opened) != 0) {
            opened = wanted;
            rpg_save_free(global);
            global = NULL;
            status = slot_global_open(paths[i], &global, err);
        }
        if (global && !isnan(entry_time(global, slot)))
            seconds[i] = entry_time(global, slot);
    }
    arena_free(&arena);
    return save_close(global, status, err);
}

rpg_status slot_look_up(rpg_save *save, int slot, struct listing *out, rpg_error *err)
{
    const struct engine *engine = engine_of_extension(save->path);
    if (engine && !has_global_file(save->path)) {
        *out = (struct listing){ .codec = engine->codec, .has_slot = true, .saved = NAN };
        return RPG_OK;
    }
    struct memo temporary = { 0 };
    struct memo *memo = save->game ? game_global_memo(save->game) : &temporary;
    if (!memo->data)
        *memo = (struct memo){ calloc(1, sizeof(struct global_cache)), release_cache };
    struct global_cache *cache = memo->data;
    *out = (struct listing){ .saved = NAN };
    rpg_status status = cache ? refresh_cache(cache, save->path, err) : fail_memory(err);
    if (status == RPG_OK && cache->global) {
        *out = (struct listing){ .codec = cache->global->codec,
                                 .flaw = cache->flaw,
                                 .has_slot = entry_at(cache->global, slot) != NULL,
                                 .saved = entry_time(cache->global, slot) };
        status = save_status(cache->global, err);
    }
    release_cache(temporary.data);
    return status;
}

/* Without a database, another slot's entry has the title. */
static const char *game_title(struct model *model, rpg_save *global)
{
    const char *title =
        json_text(json_get(game_system(model->save->game), "gameTitle"), &model->arena);
    struct jsonex *ex = &global->ex;
    for (size_t i = 0; !title && i < ex_length(ex, ex_root(ex)); i++)
        title = ex_text(ex, ex_at(ex, ex_root(ex), i), "title", &model->arena);
    return title ? title : "";
}

/* DataManager.makeSavefileInfo */
static void print_new_entry(struct model *model, rpg_save *global, struct buffer *json)
{
    double seconds = fmin(fmax(model_playtime(model), 0), NUMBER_MAX_EXACT);
    const struct engine *engine = engine_of_codec(model->save->codec);
    struct ids fighters = party_fighters(&model->party);
    buffer_add_char(json, '{');
    if (engine && engine->global_id)
        buffer_printf(json, "\"globalId\":\"%s\",", engine->global_id);
    buffer_add_text(json, "\"title\":");
    json_print_string(json, slice_of(game_title(model, global)));
    buffer_printf(json, ",\"characters\":%s,\"faces\":%s,\"playtime\":\"%02.0f:%02.0f:%02.0f\"}",
                  pictures(model, fighters, false), pictures(model, fighters, true),
                  floor(seconds / 3600), fmod(floor(seconds / 60), 60), fmod(seconds, 60));
}

/* The game's own, with whatever its plugins add for the load screen; or else the engine's. */
static rpg_status ask_for_entry(struct model *model, rpg_save *global, struct buffer *json,
                                rpg_error *err)
{
    struct json entry;
    TRY(session_ask(model, "{\"op\":\"savefileInfo\"}", &entry, err));
    if (json_is(entry, JSON_OBJECT) && utf8_valid(json_source(entry)))
        buffer_add(json, json_source(entry));
    else
        print_new_entry(model, global, json);
    return RPG_OK;
}

/* NULL unless the save is a slot that this global file lists. */
static struct node *own_entry(rpg_save *save, rpg_save *global)
{
    int slot;
    if (!save->path || !slot_of_path(save->path, &slot))
        return NULL;
    const char *own = slot_global_path(&save->arena, save->path);
    return own && strcasecmp(own, global->path) == 0 ? entry_at(global, slot) : NULL;
}

static rpg_status put_entry(rpg_save *save, rpg_save *global, int slot, struct buffer *json,
                            rpg_error *err)
{
    struct model *model;
    struct jsonex *ex = &global->ex;
    struct node *own = own_entry(save, global);
    TRY(model_of(save, &model, err));
    if (own && own == entry_at(global, slot))
        return RPG_OK;
    if (own)
        TRY(ex_print(ex, own, json, err));
    else if (!save->path && session_is_wanted(save->game))
        TRY(ask_for_entry(model, global, json, err));
    else
        print_new_entry(model, global, json);
    TRY(buffer_status(json, err));
    ex_put_at(ex, ex_root(ex), (size_t)slot, tree_parse(&ex->tree, buffer_slice(json)));
    /* The game's cursor starts on the slot that was written last. */
    ex_put_number(ex, entry_at(global, slot), "timestamp", (double)time(NULL) * 1000);
    return RPG_OK;
}

static rpg_status open_or_start_global(rpg_save *save, const char *path, rpg_save **out,
                                       rpg_error *err)
{
    const char *global = slot_global_path(&save->arena, path);
    TRY(slot_global_open(path, out, err));
    TRY(save_status(save, err));
    if (*out)
        return RPG_OK;
    if (path_exists(global))
        return error_at(err,
                        fail(err, RPG_ERR_FORMAT,
                             "this is no list of slots that can be read; restore it, or move it "
                             "away to start a new one"),
                        global);
    struct buffer text = { 0 };
    buffer_add_text(&text, "[]");
    TRY(save_from_text(NULL, &text, out, err));
    (*out)->path = arena_text(&(*out)->arena, slice_of(global));
    (*out)->codec = save->codec;
    return save_status(*out, err);
}

static rpg_status add_to_global(rpg_save *save, const char *path, int slot, rpg_save **out,
                                rpg_error *err)
{
    if (!has_global_file(path))
        return RPG_OK;
    TRY(open_or_start_global(save, path, out, err));
    struct buffer json = { 0 };
    rpg_status status = put_entry(save, *out, slot, &json, err);
    buffer_free(&json);
    TRY(status);
    return save->path ? update_global(save, path, slot, out, err) : RPG_OK;
}

/* Game_System.setSavefileId notes the slot in the save, except in an autosave. A copy takes that
 * change, so that the handle's history stays as it is. */
static rpg_status encode_for_slot(rpg_save *save, int slot, struct buffer *text,
                                  struct buffer *bytes, rpg_error *err)
{
    bool notes_slot = slot != 0 && ex_find(&save->ex, AT_SYSTEM "/" KEY_SAVEFILE_ID);
    if (!notes_slot && !codec_flaw(save->codec, buffer_slice(&save->bytes)))
        return save_encode(save, text, bytes, err);
    TRY(save_status(save, err));
    tree_print(&save->ex.tree, text);
    rpg_save *copy;
    TRY(save_from_text(NULL, text, &copy, err));
    if (notes_slot)
        ex_put_number(&copy->ex, ex_find(&copy->ex, AT_SYSTEM), KEY_SAVEFILE_ID, slot);
    tree_print(&copy->ex.tree, text);
    rpg_status status = save_status(copy, err);
    rpg_save_free(copy);
    TRY(status);
    TRY(buffer_status(text, err));
    return codec_encode(save->codec, buffer_slice(text), 0, slice_of(""), bytes, err);
}

static bool is_global_name(const char *path)
{
    return global_of_path(path, &(struct slice){ 0 });
}

static bool is_global_content(rpg_save *file)
{
    struct jsonex *ex = &file->ex;
    struct node *root = ex_root(ex);
    bool is_empty = true;
    for (size_t i = 0; i < ex_length(ex, root); i++) {
        struct node *entry = ex_at(ex, root, i);
        if (ex_get(ex, entry, "playtime") || ex_get(ex, entry, "timestamp"))
            return true;
        is_empty &= node_is(entry, JSON_NULL);
    }
    return node_is(root, JSON_ARRAY) && is_empty;
}

const struct global_file rpgmaker_global_file = {
    .is_name = is_global_name,
    .is_content = is_global_content,
    .path = slot_global_path,
    .open = slot_global_open,
    .update = update_global,
    .add = add_to_global,
    .encode_slot = encode_for_slot,
};

/* The last slot on the load screen: the engine's, a save plugin's, or the last one in use. */
static int last_slot(rpg_save *save, rpg_save *global)
{
    struct json yep = plugin_find(save->game, "YEP_SaveCore");
    struct json visu = plugin_find(save->game, "VisuMZ_1_SaveCore");
    double set = fmax(plugin_number(&save->arena, yep, "Max Files", NULL),
                      plugin_number(&save->arena, visu, "Save:struct", "MaxSaveFiles:num"));
    int last = engine_of_codec(save->codec)->last_slot;
    if (set >= 1)
        return (int)fmin(set, LAST_FORCED_SLOT);
    for (int slot = last; (size_t)slot < ex_length(&global->ex, ex_root(&global->ex)); slot++)
        if (entry_at(global, slot))
            last = slot;
    return last;
}

/* Without a global file, a slot's file past the engine's last shows that a script adds slots. */
static rpg_status last_slot_beside(rpg_save *save, const char *path, int *last, rpg_error *err)
{
    const char **names;
    size_t count;
    const struct engine *engine = engine_of_codec(save->codec);
    const char *folder = path_folder(&save->arena, path);
    TRY(folder ? folder_list(folder, &save->arena, &names, &count, err) : fail_memory(err));
    *last = engine->last_slot;
    for (size_t i = 0; i < count; i++) {
        int slot;
        if (engine_of_extension(names[i]) == engine && slot_of_path(names[i], &slot) &&
            slot > *last)
            *last = slot;
    }
    return RPG_OK;
}

/* global is NULL for an engine that has none. */
static rpg_status check_shown(rpg_save *save, rpg_save *global, const char *path, int slot,
                              rpg_error *err)
{
    struct json system = game_system(save->game);
    bool has_autosave = json_exists(system) ? json_truthy(json_get(system, "optAutosave"))
                                            : entry_at(global, 0) != NULL;
    int first = engine_of_codec(save->codec)->has_autosave && has_autosave ? 0 : 1;
    int last = global ? last_slot(save, global) : 0;
    if (!global)
        TRY(last_slot_beside(save, path, &last, err));
    if (slot >= first && slot <= last)
        return RPG_OK;
    return refuse_as(err, RPG_REFUSAL_NEEDS_FORCE,
                     "the game lists slots %d to %d, not %d, unless a %s adds it", first, last,
                     slot, global ? "plugin" : "script");
}

static rpg_status name_slot(rpg_save *save, int slot, bool force, const char **out, rpg_error *err)
{
    TRY(save_require_game(save, err));
    TRY(save_require_whole(save, err));
    if (save->path && strcmp(save->path, "-") == 0)
        return fail(err, RPG_ERR_USAGE, "a save must be in the game's save folder to go to a slot");
    if (!engine_of_codec(save->codec))
        return refuse(err, "the game cannot load decoded JSON; encode it first with saveconv");
    if (slot < 0 || slot > LAST_FORCED_SLOT)
        return refuse(err, "a slot is a number from 0 to %d", LAST_FORCED_SLOT);
    return slot_path_beside(save, slot, force, out, err);
}

rpg_status rpg_save_slot_path(rpg_save *save, int slot, bool force, char **path, rpg_error *err)
{
    const char *name = "";
    rpg_save *global = NULL;
    *path = NULL;
    rpg_status status = name_slot(save, slot, force, &name, err);
    if (status == RPG_OK && has_global_file(name))
        status = open_or_start_global(save, name, &global, err);
    if (status == RPG_OK && !force)
        status = check_shown(save, global, name, slot, err);
    status = save_close(global, status, err);
    if (status == RPG_OK) {
        *path = strdup(name);
        status = *path ? RPG_OK : fail_memory(err);
    }
    return error_at(err, status, save->path);
}
