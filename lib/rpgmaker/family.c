/* RPG Maker's row in the table of families. */
#include <math.h>

#include "rpgmaker/check/rules.h"
#include "rpgmaker/db/layout.h"
#include "rpgmaker/family.h"
#include "rpgmaker/save/model.h"
#include "rpgmaker/save/slots.h"
#include "rpgmaker/view/save/views.h"

/* MV's StorageManager.webStorageKey, and MZ's forageKey. */
static bool is_browser_storage(struct json root)
{
    JSON_EACH (member, root) {
        struct slice key = json_key(member);
        if (slice_starts(key, "RPG File") || slice_starts(key, "RPG Global") ||
            slice_starts(key, "rmmzsave."))
            return true;
    }
    return false;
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
    if (node_is(root, JSON_OBJECT) && is_browser_storage(json_root(ex->index)))
        return "an export of a browser's storage; put one slot's value in a file of its own, as "
               "jq -j '.\"RPG File1\"' does";
    return "JSON with no party and actors in it";
}

rpg_status save_require_game(rpg_save *save, rpg_error *err)
{
    struct jsonex *ex = &save->ex;
    if (save->family != &rpgmaker_family)
        return fail(err, RPG_ERR_FORMAT, "this is for RPG Maker saves, and not for %s",
                    save->family->name);
    if (node_is(ex_find(ex, AT_PARTY), JSON_OBJECT) && node_is(ex_find(ex, AT_ACTORS), JSON_OBJECT))
        return RPG_OK;
    TRY(save_status(save, err));
    return error_at(err, fail(err, RPG_ERR_FORMAT, "not a saved game: it is %s", what_it_is(ex)),
                    save->path);
}

bool save_engine(rpg_save *save, const struct engine **out)
{
    struct jsonex *ex = &save->ex;
    struct node *actors = ex_find(ex, AT_ACTOR_DATA);
    struct slice format = json_spelling(node_json(ex_get(ex, ex_root(ex), "@ruby")));
    for (size_t row = 0; row < ENGINE_COUNT; row++) {
        *out = engines[row];
        if (slice_equal(format, slice_of(engines[row]->codec->name)))
            return true;
    }
    for (size_t i = 0; !ex->numbered && i < ex_length(ex, actors); i++) {
        /* Newest first: a plugin that was ported may still add the older engine's key. */
        for (size_t row = ENGINE_COUNT; row-- > 0;) {
            *out = engines[row];
            const char *key = engines[row]->battler_key;
            if (key && ex_get(ex, ex_at(ex, actors, i), key))
                return true;
        }
    }
    *out = engines[0];
    return ex->numbered;
}

const struct engine *engine_of_codec(const struct codec *codec)
{
    for (size_t row = 0; row < ENGINE_COUNT; row++)
        if (engines[row]->codec == codec)
            return engines[row];
    return NULL;
}

static rpg_status check_format(rpg_save *save, const struct codec *format, rpg_error *err)
{
    const struct engine *reader = engine_of_codec(format);
    const struct engine *writer;
    if (!reader || format == save->codec || !save_engine(save, &writer) || writer == reader)
        return RPG_OK;
    return refuse(err, "RPG Maker %s wrote this save, and %s could not load it; convert it to %s",
                  writer->name, reader->name, writer->codec->name);
}

static void copy_settings(rpg_save *copy, const rpg_save *from)
{
    state_of(copy)->given_limits = state_of(from)->given_limits;
}

static rpg_status memory_status(const rpg_save *save, rpg_error *err)
{
    if (state_of(save)->model)
        TRY(arena_status(&state_of(save)->model->arena, err));
    return game_status(save->game, err);
}

static double gold(rpg_save *save)
{
    struct model *model;
    return model_of(save, &model, NULL) == RPG_OK ? model->party.gold : NAN;
}

static double held(rpg_save *save, rpg_table table, int id)
{
    struct model *model;
    return model_of(save, &model, NULL) == RPG_OK ? party_held(&model->party, table, id) : NAN;
}

static size_t party(rpg_save *save, int *ids, size_t capacity)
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

static const struct pocket pockets[] = {
    { "item", "Items", .table = RPG_ITEMS },
    { "keyitem", "Key items", RPG_ITEMS, .key_items = true },
    { "weapon", "Weapons", .table = RPG_WEAPONS },
    { "armor", "Armors", .table = RPG_ARMORS },
    { 0 },
};

static const char *const *own_features(rpg_save *save)
{
    static const char *const stored[] = {
        "equipment", "classes", "skills", "shop", "stored", NULL
    };
    const struct engine *engine;
    return save->ex.is_ruby && save_engine(save, &engine) && engine->stored_only ? stored : NULL;
}

static const struct save_views views = {
    .features = (const char *const[]){ "equipment", "classes", "skills", "states", "maps", "troops",
                                       "shop", NULL },
    .own_features = own_features,
    .pockets = pockets,
    .gold_term = "gold",
    .level_term = "level",
    .summary = rpgmaker_summary,
    .slot = rpgmaker_slot,
    .query = rpgmaker_query,
    .bag = rpgmaker_bag,
    .member = rpgmaker_member,
    .member_choices = rpgmaker_member_choices,
    .fitting = rpgmaker_fitting,
    .roster = rpgmaker_roster,
    .gear = rpgmaker_gear,
};

static const struct codec *const codecs[] = {
    &codec_json, &codec_mv, &codec_mz, &codec_vxace, &codec_vx, &codec_xp, NULL,
};

const struct family rpgmaker_family = {
    .name = "RPG Maker",
    .save_noun = "an RPG Maker saved game",
    .codecs = codecs,
    .switches = AT_SWITCH_DATA,
    .variables = AT_VARIABLE_DATA,
    .first_flag = 1,
    .has_database = true,
    .require_game = save_require_game,
    .check_format = check_format,
    .slot_of_path = slot_of_path,
    .slot_times = slot_times,
    .is_renamed_slot = is_renamed_slot,
    .layout = &rpgmaker_layout,
    .global_file = &rpgmaker_global_file,
    .state_size = sizeof(struct save_state),
    .copy_settings = copy_settings,
    .drop_model = model_drop,
    .status = memory_status,
    .gold = gold,
    .held = held,
    .party = party,
    .language = &rpgmaker_language,
    .rules = rpgmaker_rules,
    .check = rpgmaker_check,
    .confirm_game = rpgmaker_confirm_game,
    .differ = &rpgmaker_differ,
    .views = &views,
};
