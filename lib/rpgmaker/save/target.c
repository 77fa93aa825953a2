/* Which file a save must go to, for the game to read it as a slot. */
#include <strings.h>

#include "io/file.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/live/session.h"
#include "rpgmaker/save/slots.h"

/* Plugins' settings that name the files, each with the value that keeps the engine's names. */
static const struct {
    const char *plugin;
    const char *parameter;
    const char *inner;
    const char *stock;
} namings[] = {
    { "YEP_SaveCore", "Local Save", NULL, "file%1.rpgsave" },
    { "YEP_SaveCore", "Local Global", NULL, "global.rpgsave" },
    { "VisuMZ_1_SaveCore", "Save:struct", "FilenameFmt:str", "file%1" },
    { "VisuMZ_1_SaveCore", "Save:struct", "ExtensionFmt:str", "%1.rmmzsave" },
};

static rpg_status check_plugin_names(rpg_save *save, rpg_error *err)
{
    for (size_t i = 0; i < COUNT_OF(namings); i++) {
        const char *set = plugin_text(&save->arena, plugin_find(save->game, namings[i].plugin),
                                      namings[i].parameter, namings[i].inner);
        if (set && strcmp(set, namings[i].stock) != 0)
            return refuse(err,
                          "%s names the files its own way (%s); save to that slot in the game, "
                          "and then write over its file",
                          namings[i].plugin, set);
    }
    return save_status(save, err);
}

/* What the other files in a save's folder show of the game's names. */
struct neighbours {
    const char *own;       /* The save's path, or one in the folder that it is meant for. */
    const char *extension; /* Of the save's engine. */
    struct slice prefix;   /* Of a global file with that extension; a plain one comes first. */
    size_t globals;
    bool has_slots;
    const struct engine *foreign; /* Another engine that has a slot or global file here. */
    bool has_unknown_file; /* Of the save's extension, with a name that the engine does not give. */
};

static void note_neighbour(struct neighbours *seen, const char *path, const char *own_name)
{
    int slot;
    struct slice prefix;
    const char *name = path_name(path);
    const char *extension = file_name_of(name).extension;
    bool is_global = global_of_path(name, &prefix);
    bool is_own = strcmp(name, own_name) == 0;
    if (!is_global && !slot_of_path(path, &slot)) {
        bool is_alike = strcasecmp(extension, file_name_of(own_name).extension) == 0;
        if (is_alike && !is_own && !slice_starts(slice_of(name), "config."))
            seen->has_unknown_file = true;
    } else if (strcasecmp(extension, seen->extension) != 0) {
        seen->foreign = engine_of_extension(name);
    } else if (!is_global) {
        seen->has_slots |= !is_own;
    } else if (seen->globals++ == 0 || prefix.size == 0) {
        seen->prefix = prefix;
    }
}

static rpg_status survey(rpg_save *save, struct neighbours *seen, rpg_error *err)
{
    const char **names;
    size_t count;
    const char *folder = path_folder(&save->arena, seen->own);
    if (folder && !path_exists(folder))
        return RPG_OK;
    TRY(folder ? folder_list(folder, &save->arena, &names, &count, err) : fail_memory(err));
    for (size_t i = 0; i < count; i++) {
        const char *path = path_join(&save->arena, folder, names[i]);
        if (!path)
            return fail_memory(err);
        note_neighbour(seen, path, path_name(seen->own));
    }
    return RPG_OK;
}

static rpg_status check_engine(rpg_save *save, const struct neighbours *seen, rpg_error *err)
{
    if (seen->globals > 0 || seen->has_slots)
        return RPG_OK;
    bool game_differs = json_exists(game_system(save->game)) &&
                        game_engine(save->game)->codec != save->codec &&
                        is_in_save_folder(&save->arena, seen->own);
    if (seen->foreign || game_differs)
        return refuse(err,
                      "this is a save of %s in the folder of a game of %s, which cannot load it",
                      engine_of_codec(save->codec)->name,
                      (seen->foreign ? seen->foreign : game_engine(save->game))->name);
    return RPG_OK;
}

/* For a save that is not named as a slot itself. */
static rpg_status check_names_are_sure(const struct neighbours *seen, rpg_error *err)
{
    if (seen->globals > 1 && seen->prefix.size > 0)
        return refuse(err, "there are several global files here; copy a save that is in a slot");
    bool is_numbered = file_name_of(seen->own).digits.size > 0;
    if (!seen->has_slots && (is_numbered || (seen->globals == 0 && seen->has_unknown_file)))
        return refuse_as(err, RPG_REFUSAL_NEEDS_FORCE,
                         "no slot here has the engine's name, so a plugin may name them, and the "
                         "game may not read files like %s",
                         slot_name_of(engine_of_extension(seen->extension), 1).text);
    return RPG_OK;
}

/* StorageManager.localFileDirectoryPath: the save folder is beside the data folder. Ruby's engines
 * have none. */
static rpg_status place_new_game(rpg_save *save, struct neighbours *seen, rpg_error *err)
{
    const char *root = source_root(game_source(save->game));
    if (!root)
        return refuse(err, "a game in an archive has no save folder; write the save to a file");
    const char *folder = has_global_file(seen->extension) ? "save/" : "";
    seen->own = path_join(&save->arena, root,
                          arena_printf(&save->arena, "%snew%s", folder, seen->extension));
    return seen->own ? RPG_OK : fail_memory(err);
}

/* A plugin may keep the saves elsewhere. The name is the one that the slot was about to get. */
static rpg_status check_game_reads(rpg_save *save, int slot, const char *name, rpg_error *err)
{
    struct model *model;
    struct json answer;
    TRY(model_of(save, &model, err));
    const char *request = arena_printf(&model->arena, "{\"op\":\"slotPath\",\"slot\":%d}", slot);
    TRY(session_ask(model, request, &answer, err));
    const char *read = json_text(answer, &model->arena);
    const char *ours = path_join(&model->arena, "save", name);
    TRY(save_status(save, err));
    if (read && strcasecmp(read, ours) == 0)
        return RPG_OK;
    return refuse_as(err, RPG_REFUSAL_NEEDS_FORCE, "the game reads that slot from %s, not %s",
                     read ? read : "elsewhere", ours);
}

rpg_status slot_path_beside(rpg_save *save, int slot, bool force, const char **out, rpg_error *err)
{
    struct neighbours seen = { .own = save->path,
                               .extension = engine_of_codec(save->codec)->save_extension,
                               .prefix = slice_of("") };
    TRY(check_plugin_names(save, err));
    if (!save->path)
        TRY(place_new_game(save, &seen, err));
    TRY(survey(save, &seen, err));
    TRY(check_engine(save, &seen, err));
    int own_slot;
    const char *name = path_name(seen.own);
    if (slot_of_path(seen.own, &own_slot)) {
        const char *global = slot_global_path(&save->arena, seen.own);
        if (global && path_exists(global))
            global_of_path(path_name(global), &seen.prefix);
    } else if (!force) {
        TRY(check_names_are_sure(&seen, err));
    }
    *out = arena_printf(&save->arena, "%.*s%.*s%s", (int)(name - seen.own), seen.own,
                        (int)seen.prefix.size, seen.prefix.data,
                        slot_name_of(engine_of_codec(save->codec), slot).text);
    TRY(save_status(save, err));
    bool can_ask = !save->path && session_is_wanted(save->game);
    return can_ask && !force ? check_game_reads(save, slot, path_name(*out), err) : RPG_OK;
}
