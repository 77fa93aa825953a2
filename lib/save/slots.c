#include "save/slots.h"

#include <stdlib.h>
#include <strings.h>

#include "base/doc.h"
#include "base/number.h"
#include "io/file.h"
#include "save/model.h"
#include "json/print.h"

bool slot_of_path(const char *path, int *slot)
{
    const char *name = path_name(path);
    const char *dot = strchr(name, '.');
    return dot && strncasecmp(name, "file", strlen("file")) == 0 &&
           (strcasecmp(dot, ".rpgsave") == 0 || strcasecmp(dot, ".rmmzsave") == 0) &&
           number_parse_id(slice_between(name + strlen("file"), dot), slot);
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

static rpg_status list_slots(struct arena *arena, const char *folder, struct doc list,
                             rpg_error *err)
{
    const char **names;
    size_t count;
    size_t slots = 0;
    int slot;
    TRY(folder_list(folder, arena, &names, &count, err));
    for (size_t i = 0; i < count; i++)
        if (slot_of_path(names[i], &slot))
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
    if (!rpg_doc_first(doc_view(list)))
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
