#include "save/slots.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

#include "base/doc.h"
#include "base/number.h"
#include "db/plugins.h"
#include "io/file.h"
#include "save/model.h"
#include "json/print.h"

enum { LAST_SLOT_MV = 20, LAST_SLOT_MZ = 19, LAST_FORCED_SLOT = 9999 };

bool slot_of_path(const char *path, int *slot)
{
    const char *name = path_name(path);
    const char *dot = strchr(name, '.');
    if (!dot || strncasecmp(name, "file", strlen("file")) != 0 ||
        (strcasecmp(dot, ".rpgsave") != 0 && strcasecmp(dot, ".rmmzsave") != 0))
        return false;
    struct slice number = slice_between(name + strlen("file"), dot);
    bool is_padded = number.size > 1 && number.data[0] == '0';
    return !is_padded && number_parse_id(number, slot);
}

const char *slot_behind(struct arena *arena, const char *path)
{
    int slot;
    const char *real;
    if (slot_of_path(path, &slot) || path_resolve(path, arena, &real, NULL) != RPG_OK)
        return path;
    return slot_of_path(real, &slot) ? real : path;
}

const char *slot_global_path(struct arena *arena, const char *path)
{
    const char *name = path_name(path);
    return arena_printf(arena, "%.*sglobal%s", (int)(name - path), path, strchr(name, '.'));
}

rpg_status slot_global_open(const char *path, rpg_save **out, rpg_error *err)
{
    struct arena arena = { 0 };
    const char *global = slot_global_path(&arena, path);
    const rpg_save_options options = { .any_contents = true };
    *out = NULL;
    rpg_status status = global ? rpg_save_open(global, &options, out, err) : fail_memory(err);
    arena_free(&arena);
    if (*out && !node_is(ex_root(&(*out)->ex), JSON_ARRAY)) {
        status = save_close(*out, RPG_OK, err);
        *out = NULL;
    }
    return status == RPG_ERR_NOT_FOUND || status == RPG_ERR_FORMAT ? RPG_OK : status;
}

/* The battle members' walking graphics or faces, as the global file lists them. */
static const char *pictures(struct model *model, bool faces)
{
    struct ids fighters = party_fighters(&model->party);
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

rpg_status slot_entry_update(rpg_save *save, rpg_save *global, int slot, rpg_error *err)
{
    rpg_save *baseline;
    struct model *now;
    struct model *before;
    TRY(save_baseline(save, &baseline, err));
    TRY(model_of(save, &now, err));
    TRY(model_of(baseline, &before, err));
    struct node *entry = ex_at(&global->ex, ex_root(&global->ex), (size_t)slot);
    if (strcmp(pictures(now, false), pictures(before, false)) != 0)
        ex_put_json(&global->ex, entry, "characters", pictures(now, false));
    if (strcmp(pictures(now, true), pictures(before, true)) != 0)
        ex_put_json(&global->ex, entry, "faces", pictures(now, true));
    TRY(save_status(save, err));
    return save_status(global, err);
}

static struct node *entry_at(rpg_save *global, int slot)
{
    struct node *entry = global ? ex_at(&global->ex, ex_root(&global->ex), (size_t)slot) : NULL;
    return node_is(entry, JSON_OBJECT) ? entry : NULL;
}

bool slot_is_listed(rpg_save *global, int slot)
{
    return entry_at(global, slot) != NULL;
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

static void print_new_entry(struct model *model, rpg_save *global, struct buffer *json)
{
    double seconds = fmin(fmax(model_playtime(model), 0), NUMBER_MAX_EXACT);
    buffer_add_text(json, model->save->codec == &codec_mv ? "{\"globalId\":\"RPGMV\"," : "{");
    buffer_add_text(json, "\"title\":");
    json_print_string(json, slice_of(game_title(model, global)));
    buffer_printf(json, ",\"characters\":%s,\"faces\":%s,\"playtime\":\"%02.0f:%02.0f:%02.0f\"}",
                  pictures(model, false), pictures(model, true), floor(seconds / 3600),
                  fmod(floor(seconds / 60), 60), fmod(seconds, 60));
}

/* NULL unless the save is a slot that this global file lists. */
static struct node *own_entry(rpg_save *save, rpg_save *global)
{
    int slot;
    bool is_its_global = slot_of_path(save->path, &slot) &&
                         strcasecmp(strrchr(save->path, '.'), strrchr(global->path, '.')) == 0;
    return is_its_global ? entry_at(global, slot) : NULL;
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

rpg_status slot_global_list(rpg_save *save, const char *path, int slot, rpg_save **out,
                            rpg_error *err)
{
    TRY(open_or_start_global(save, path, out, err));
    struct buffer json = { 0 };
    rpg_status status = put_entry(save, *out, slot, &json, err);
    buffer_free(&json);
    TRY(status);
    return slot_entry_update(save, *out, slot, err);
}

/* The last slot on the load screen: the engine's, a save plugin's, or the last one in use. */
static int last_slot(rpg_save *save, rpg_save *global)
{
    struct json yep = plugin_find(save->game, "YEP_SaveCore");
    struct json visu = plugin_find(save->game, "VisuMZ_1_SaveCore");
    double set = fmax(plugin_number(&save->arena, yep, "Max Files", NULL),
                      plugin_number(&save->arena, visu, "Save:struct", "MaxSaveFiles:num"));
    int last = save->codec == &codec_mv ? LAST_SLOT_MV : LAST_SLOT_MZ;
    if (set >= 1)
        return (int)fmin(set, LAST_FORCED_SLOT);
    for (int slot = last; (size_t)slot < ex_length(&global->ex, ex_root(&global->ex)); slot++)
        if (slot_is_listed(global, slot))
            last = slot;
    return last;
}

static rpg_status check_shown(rpg_save *save, rpg_save *global, int slot, rpg_error *err)
{
    struct json system = game_system(save->game);
    bool has_autosave = json_exists(system) ? json_truthy(json_get(system, "optAutosave"))
                                            : slot_is_listed(global, 0);
    int first = save->codec == &codec_mz && has_autosave ? 0 : 1;
    int last = last_slot(save, global);
    if (slot >= first && slot <= last)
        return RPG_OK;
    return refuse(err, "the game lists slots %d to %d, not %d; if a plugin adds it, use --force",
                  first, last, slot);
}

static rpg_status name_slot(rpg_save *save, int slot, const char **out, rpg_error *err)
{
    TRY(save_require_game(save, err));
    if (!save->path || strcmp(save->path, "-") == 0)
        return fail(err, RPG_ERR_USAGE, "a save must be in the game's save folder to go to a slot");
    if (save->codec != &codec_mv && save->codec != &codec_mz)
        return refuse(err, "the game cannot load decoded JSON; encode it first with saveconv");
    if (slot < 0 || slot > LAST_FORCED_SLOT)
        return refuse(err, "a slot is a number from 0 to %d", LAST_FORCED_SLOT);
    *out = arena_printf(&save->arena, "%.*sfile%d.%s", (int)(path_name(save->path) - save->path),
                        save->path, slot, save->codec == &codec_mv ? "rpgsave" : "rmmzsave");
    return save_status(save, err);
}

rpg_status rpg_save_slot_path(rpg_save *save, int slot, bool force, char **path, rpg_error *err)
{
    const char *name = "";
    rpg_save *global = NULL;
    *path = NULL;
    rpg_status status = name_slot(save, slot, &name, err);
    if (status == RPG_OK)
        status = open_or_start_global(save, name, &global, err);
    if (status == RPG_OK && !force)
        status = check_shown(save, global, slot, err);
    status = save_close(global, status, err);
    if (status == RPG_OK) {
        *path = strdup(name);
        status = *path ? RPG_OK : fail_memory(err);
    }
    return error_at(err, status, save->path);
}

static int by_slot(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int first_slot = 0;
    int second_slot = 0;
    slot_of_path(first, &first_slot);
    slot_of_path(second, &second_slot);
    return first_slot != second_slot ? (first_slot > second_slot) - (first_slot < second_slot)
                                     : strcmp(first, second);
}

bool bugfables_slot_of_path(const char *path, int *slot)
{
    const char *name = path_name(path);
    return slice_starts(slice_of(name), "save") && name[4] && strcmp(name + 5, ".dat") == 0 &&
           number_parse_id(slice_between(name + 4, name + 5), slot);
}

static rpg_status list_slots(struct arena *arena, const char *folder, struct doc list,
                             rpg_error *err)
{
    const char **names;
    size_t count;
    size_t slots = 0;
    int slot;
    TRY(folder_list(folder, arena, &names, &count, err));
    for (size_t i = 0; i < count; i++)
        if (slot_of_path(names[i], &slot) || bugfables_slot_of_path(names[i], &slot))
            names[slots++] = names[i];
    if (slots > 1)
        qsort((void *)names, slots, sizeof *names, by_slot);
    for (size_t i = 0; i < slots; i++)
        doc_text(list, NULL, path_join(arena, folder, names[i]));
    return arena_status(arena, err);
}

static rpg_status find_slots(struct arena *arena, const char *folder, struct doc list,
                             rpg_error *err)
{
    static const char *const places[] = { "save", "www/save" };
    TRY(list_slots(arena, folder, list, err));
    for (size_t i = 0; i < COUNT_OF(places) && !rpg_doc_first(doc_view(list)); i++) {
        const char *inner = path_join(arena, folder, places[i]);
        if (inner && path_is_folder(inner))
            TRY(list_slots(arena, inner, list, err));
    }
    TRY(arena_status(arena, err));
    if (!rpg_doc_first(doc_view(list)) && !list.builder->failed)
        return fail(err, RPG_ERR_NOT_FOUND, "there are no saves in this folder, nor in its save/");
    return RPG_OK;
}

rpg_status rpg_save_list(const char *folder, rpg_doc **out, rpg_error *err)
{
    struct arena arena = { 0 };
    struct doc_builder builder;
    rpg_status status = find_slots(&arena, folder, doc_start_array(&builder), err);
    arena_free(&arena);
    return doc_finish(&builder, error_at(err, status, folder), out, err);
}

static rpg_status list_filled(struct slice bytes, struct doc list, rpg_error *err)
{
    for (int slot = 0;; slot++) {
        const struct codec *codec;
        struct buffer text = { 0 };
        rpg_status status = codec_decode_slot(bytes, &(int){ slot }, &codec, &text, err);
        buffer_free(&text);
        if (status == RPG_ERR_NOT_FOUND) /* An empty slot. */
            continue;
        if (status != RPG_OK || !codec->decode_slot)
            return status == RPG_ERR_USAGE ? RPG_OK : status; /* Past the last slot. */
        doc_number(list, NULL, slot);
    }
}

rpg_status rpg_save_slots(const char *path, rpg_doc **out, rpg_error *err)
{
    struct buffer bytes = { 0 };
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    rpg_status status = file_read(path, &bytes, err);
    if (status == RPG_OK)
        status = list_filled(buffer_slice(&bytes), list, err);
    buffer_free(&bytes);
    return doc_finish(&builder, error_at(err, status, path), out, err);
}
