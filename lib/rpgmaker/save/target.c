#include "rpgmaker/save/target.h"

#include <strings.h>

#include "bugfables/family.h"
#include "io/file.h"
#include "rpgmaker/db/plugins.h"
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
                          "and then replace its file with -o",
                          namings[i].plugin, set);
    }
    return save_status(save, err);
}

static bool is_in_save_folder(struct arena *arena, const char *path)
{
    const char *real;
    if (path_resolve(path, arena, &real, NULL) != RPG_OK)
        return false;
    const char *folder = path_folder(arena, real);
    return folder && strcasecmp(path_name(folder), "save") == 0;
}

/* What the other files in a save's folder show of the game's names. */
struct neighbours {
    const char *extension; /* Of the save's engine. */
    struct slice prefix;   /* Of a global file with that extension; a plain one comes first. */
    size_t globals;
    bool has_slots;
    const char *foreign;  /* A slot or global file of the other engine. */
    const char *stranger; /* A file that the engine does not name so. */
};

static void meet(struct neighbours *seen, const char *path, const char *own_name)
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
            seen->stranger = name;
    } else if (strcasecmp(extension, seen->extension) != 0) {
        seen->foreign = name;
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
    const char *folder = path_folder(&save->arena, save->path);
    TRY(folder ? folder_list(folder, &save->arena, &names, &count, err) : fail_memory(err));
    for (size_t i = 0; i < count; i++) {
        const char *path = path_join(&save->arena, folder, names[i]);
        if (!path)
            return fail_memory(err);
        meet(seen, path, path_name(save->path));
    }
    return RPG_OK;
}

static rpg_status check_engine(rpg_save *save, const struct neighbours *seen, rpg_error *err)
{
    bool is_mv = save->codec == &codec_mv;
    if (seen->globals > 0 || seen->has_slots)
        return RPG_OK;
    bool game_differs = json_exists(game_system(save->game)) &&
                        game_engine(save->game)->codec != save->codec &&
                        is_in_save_folder(&save->arena, save->path);
    if (seen->foreign || game_differs)
        return refuse(err, "this is an %s save in the folder of an %s game, which cannot load it",
                      is_mv ? "MV" : "MZ", is_mv ? "MZ" : "MV");
    return RPG_OK;
}

/* For a save that is not named as a slot itself. */
static rpg_status check_names_are_sure(rpg_save *save, const struct neighbours *seen,
                                       rpg_error *err)
{
    if (seen->globals > 1 && seen->prefix.size > 0)
        return refuse(err, "there are several global files here; copy a save that is in a slot");
    bool is_numbered = file_name_of(save->path).digits.size > 0;
    if (!seen->has_slots && (is_numbered || (seen->globals == 0 && seen->stranger)))
        return refuse(err, "no slot here has the engine's name, so a plugin may name them; if the "
                           "game does read files like file1, use --force");
    return RPG_OK;
}

rpg_status slot_path_beside(rpg_save *save, int slot, bool force, const char **out, rpg_error *err)
{
    struct neighbours seen = { .extension = save->codec == &codec_mv ? MV_EXTENSION : MZ_EXTENSION,
                               .prefix = slice_of("") };
    TRY(check_plugin_names(save, err));
    TRY(survey(save, &seen, err));
    TRY(check_engine(save, &seen, err));
    int own_slot;
    const char *name = path_name(save->path);
    if (slot_of_path(save->path, &own_slot)) {
        const char *global = slot_global_path(&save->arena, save->path);
        if (global && path_exists(global))
            global_of_path(path_name(global), &seen.prefix);
    } else if (!force) {
        TRY(check_names_are_sure(save, &seen, err));
    }
    *out = arena_printf(&save->arena, "%.*s%.*sfile%d%s", (int)(name - save->path), save->path,
                        (int)seen.prefix.size, seen.prefix.data, slot, seen.extension);
    return save_status(save, err);
}

enum kind { KIND_OTHER, KIND_SAVE, KIND_GLOBAL, KIND_BUG_FABLES };

static enum kind kind_of(rpg_save *save)
{
    if (save->family == &bugfables_family)
        return KIND_BUG_FABLES;
    if (save_require_game(save, NULL) == RPG_OK)
        return KIND_SAVE;
    struct jsonex *ex = &save->ex;
    struct node *root = ex_root(ex);
    bool is_empty = true;
    for (size_t i = 0; i < ex_length(ex, root); i++) {
        struct node *entry = ex_at(ex, root, i);
        if (ex_get(ex, entry, "playtime") || ex_get(ex, entry, "timestamp"))
            return KIND_GLOBAL;
        is_empty &= node_is(entry, JSON_NULL);
    }
    return node_is(root, JSON_ARRAY) && is_empty ? KIND_GLOBAL : KIND_OTHER;
}

static enum kind kind_by_name(const char *path)
{
    int slot;
    struct slice prefix;
    if (slot_of_path(path, &slot))
        return KIND_SAVE;
    if (bugfables_slot_of_path(path, &slot))
        return KIND_BUG_FABLES;
    return global_of_path(path, &prefix) ? KIND_GLOBAL : KIND_OTHER;
}

/* The name decides, so that a damaged file can be replaced. In a save folder, a plugin may have
 * named the file, and then its content does. */
static rpg_status kind_at(struct arena *arena, const char *path, enum kind *out, rpg_error *err)
{
    const char *real;
    TRY(path_resolve(path, arena, &real, err));
    *out = kind_by_name(path) != KIND_OTHER ? kind_by_name(path) : kind_by_name(real);
    if (*out != KIND_OTHER || !is_in_save_folder(arena, real))
        return RPG_OK;
    const rpg_save_options options = { .any_contents = true };
    rpg_save *old;
    if (rpg_save_open(real, &options, &old, NULL) == RPG_ERR_NOMEM)
        return fail_memory(err);
    if (old && old->codec != &codec_json)
        *out = kind_of(old);
    return save_close(old, RPG_OK, err);
}

rpg_status check_replaceable(rpg_save *save, const char *path, rpg_error *err)
{
    static const char *const nouns[] = {
        [KIND_SAVE] = "an RPG Maker saved game",
        [KIND_GLOBAL] = "a list of slots",
        [KIND_BUG_FABLES] = "a Bug Fables save",
    };
    enum kind wanted = KIND_OTHER;
    if (path_is_file(path))
        TRY(kind_at(&save->arena, path, &wanted, err));
    bool fits = wanted == KIND_OTHER || wanted == kind_of(save);
    TRY(save_status(save, err));
    return fits ? RPG_OK
                : refuse(err, "this is not %s, so it cannot replace %s", nouns[wanted], path);
}
