/* Checking a save against its database. */
#include "rpgmaker/check/save/check.h"

#include <rpgkit/check.h>

#include "io/file.h"
#include "io/source.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/family.h"
#include "rpgmaker/live/session.h"
#include "rpgmaker/save/actors.h"
#include "rpgmaker/save/slots.h"

bool save_lacks(struct save_checker *checker, rpg_table table, int id)
{
    return game_knows(checker->game, table) &&
           !catalog_find(&checker->facts->model->catalog, table, id);
}

const char *save_prune(struct save_checker *checker, const char *pointer, rpg_table table,
                       const struct ids *ids)
{
    struct buffer fix = { 0 };
    const char *separator = "";
    buffer_printf(&fix, "set %s [", pointer);
    for (size_t i = 0; i < ids->count; i++) {
        if (!save_lacks(checker, table, ids->items[i])) {
            buffer_printf(&fix, "%s%d", separator, ids->items[i]);
            separator = ",";
        }
    }
    buffer_add_char(&fix, ']');
    return arena_take(&checker->findings.arena, &fix);
}

/* These come with the editor, and change no rule. */
static const char *const cosmetic[] = { "Community_Basic",     "MadeWithMv",    "AltMenuScreen",
                                        "AltSaveScreen",       "ButtonPicture", "TextPicture",
                                        "TitleCommandPosition" };

/* A save outlives its game's settings, so its own marks count even if every plugin is off now. */
static bool shows_plugins(struct model *model)
{
    enum { STOCK_PARTS = 10 };
    struct tree *tree = &model->ex->tree;
    size_t parts = 0;
    for (size_t i = 0; i < tree_count(tree, tree->root); i++)
        parts += !ex_is_marker(tree_key(tree, tree->root, i));
    return parts > STOCK_PARTS || actors_plugin_key(model) != NULL;
}

static void add_notes(struct save_checker *checker)
{
    const rpg_error *trouble = checker->game ? rpg_game_trouble(checker->game) : NULL;
    if (!checker->game)
        doc_text(checker->notes, NULL, "no database was found, so no record or map was looked up");
    else if (trouble)
        doc_printf(checker->notes, NULL, "nothing was checked against %s: %s", trouble->where,
                   trouble->message);
    if (checker->ex->is_ruby)
        doc_text(checker->notes, NULL,
                 "the game's Ruby is never run and may change any rule, so caps, levels and "
                 "wearability were not checked");
    const struct live_state *live = &checker->facts->model->live;
    if (live->failure && !live->load_error)
        doc_printf(checker->notes, NULL, "%s; no cap was checked", live->failure);
}

static rpg_status check_loading(struct save_checker *checker, rpg_error *err)
{
    struct model *model = checker->facts->model;
    struct party_facts party;
    TRY(model->rules->party(model, &party, err));
    if (model->live.load_error)
        save_error(checker, RULE_LOAD_FAILS, NULL, NULL,
                   CAUSE("the game's scripts throw as they load the save ({})",
                         AS_ASIDE(model->live.load_error)),
                   "the game cannot load it");
    else if (model->live.map_error)
        save_warning(checker, RULE_LOAD_FAILS, NULL, NULL,
                     CAUSE("the game's scripts throw as the map starts ({})",
                           AS_ASIDE(model->live.map_error)),
                     "the game may crash");
    return RPG_OK;
}

static rpg_status check_save(struct save_checker *checker, rpg_save *save, rpg_error *err)
{
    checker->facts = arena_alloc(&checker->findings.arena, 1, sizeof *checker->facts);
    if (!checker->facts)
        return fail_memory(err);
    TRY(model_of(save, &checker->facts->model, err));
    /* A Ruby game can change its rules and leave no mark of that in its saves. */
    bool has_plugins =
        save->ex.is_ruby || enables_other_plugin(save->game, cosmetic, COUNT_OF(cosmetic));
    checker->facts->modded = has_plugins || shows_plugins(checker->facts->model);
    checker->facts->stock_classes = !has_plugins && json_exists(plugin_list(save->game));
    TRY(check_loading(checker, err));
    bool is_wanted = !checker->is_quick && session_is_wanted(save->game);
    checker->facts->wants_scripts = is_wanted;
    checker->facts->knows_caps =
        is_wanted ? !checker->facts->model->live.failure : !checker->facts->modded;
    check_core_objects(checker);
    check_object_ids(checker);
    TRY(check_saved_party(checker, err));
    TRY(check_saved_actors(checker, err));
    check_other_classes(checker);
    TRY(check_saved_map(checker, err));
    TRY(check_saved_slot(checker, err));
    add_notes(checker);
    doc_text(checker->report, "rules", model_rules_name(checker->facts->model));
    return RPG_OK;
}

rpg_status rpgmaker_check(struct save_checker *checker, rpg_save *save, rpg_error *err)
{
    state_of(save)->asks_no_scripts = checker->is_quick;
    rpg_status status = check_save(checker, save, err);
    state_of(save)->asks_no_scripts = false;
    return status;
}

/* Any slot will do: an old save has the title that the game had then. */
static bool lists_title(rpg_save *global, struct json title)
{
    struct jsonex *ex = &global->ex;
    struct node *entries = ex_root(ex);
    for (size_t i = 0; i < ex_length(ex, entries); i++)
        if (json_equal(node_json(ex_get(ex, ex_at(ex, entries, i), "title")), title))
            return true;
    return false;
}

/* Ruby's engines have no global file, but they keep their saves at the top of the game. */
static rpg_status confirm_place(rpg_save *save, rpg_error *err)
{
    const char *root = save->game ? source_root(game_source(save->game)) : NULL;
    struct arena arena = { 0 };
    const char *folder = root && save->path ? path_folder(&arena, save->path) : NULL;
    bool is_beside = folder && path_resolve(folder, &arena, &folder, NULL) == RPG_OK &&
                     path_resolve(root, &arena, &root, NULL) == RPG_OK && strcmp(folder, root) == 0;
    rpg_status status = arena_status(&arena, err);
    arena_free(&arena);
    if (status != RPG_OK || is_beside)
        return status;
    return refuse_as(err, RPG_REFUSAL_NEEDS_GAME,
                     "the save is not in its game's own folder, so nothing was repaired");
}

/* Against another game's database nearly everything is missing, and a repair would strip it. */
rpg_status rpgmaker_confirm_game(rpg_save *save, rpg_error *err)
{
    if (save->ex.is_ruby)
        return confirm_place(save, err);
    struct json title = json_get(game_system(save->game), "gameTitle");
    rpg_save *global = NULL;
    int slot;
    if (json_spelling(title).size > 0 && save->path && slot_of_path(save->path, &slot))
        TRY(slot_global_open(save->path, &global, err));
    bool confirmed = global && lists_title(global, title);
    TRY(save_close(global, RPG_OK, err));
    if (confirmed)
        return RPG_OK;
    return refuse_as(
        err, RPG_REFUSAL_NEEDS_GAME,
        "no title in a global file shows which database is this save's, so nothing was repaired");
}
