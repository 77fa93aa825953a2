#include "rpgmaker/save/model.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/live/facts.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/save/actors.h"
#include "rpgmaker/save/party.h"
#include "rpgmaker/stock/stock.h"
#include "rpgmaker/stored/stored.h"

enum { FRAMES_A_SECOND = 60 };

static const struct record *find_record(void *context, rpg_table table, int id)
{
    struct model *model = context;
    bool has_copies = table_is_bag(table) && model->independent[bag_place(table)].array;
    const struct record *copy = has_copies ? independent_record(model, table, id) : NULL;
    return copy ? copy : game_record(model->save->game, table, id);
}

static struct actor *find_actor(void *model, int id)
{
    return model_actor(model, id);
}

static bool wants_scripts(rpg_save *save)
{
    return !state_of(save)->asks_no_scripts && session_is_wanted(save->game);
}

static void load(struct model *model, rpg_save *save)
{
    model->save = save;
    model->ex = &save->ex;
    model->rules = wants_scripts(save) ? &live_rules : &stock_rules;
    model->catalog = game_catalog(save->game);
    model->catalog.context = model;
    model->catalog.find = find_record;
    if (save->ex.is_ruby || !json_exists(game_system(save->game)))
        save_engine(save, &model->catalog.engine);
    for (size_t place = 0; place < BAG_COUNT; place++)
        independent_load(model, place);
    model->party = (struct party){
        .arena = &model->arena,
        .catalog = &model->catalog,
        .context = model,
        .find_actor = find_actor,
    };
    party_load(model);
    limits_load(model);
    if (model->catalog.engine->stored_only)
        stored_load(model);
    /* Without the bags, which can be large, and which note their own changes. */
    struct party before = model->party;
    memset(before.bags, 0, sizeof before.bags);
    model->party_before = party_copy(&before);
}

/* NULL if there is none now, as for any save of another family. */
static struct model *loaded_model(rpg_save *save)
{
    return state_of(save) ? state_of(save)->model : NULL;
}

rpg_status model_of(rpg_save *save, struct model **out, rpg_error *err)
{
    if (loaded_model(save) && (loaded_model(save)->rules == &live_rules) != wants_scripts(save))
        model_drop(save);
    *out = loaded_model(save);
    if (!*out) {
        TRY(save_require_game(save, err));
        *out = state_of(save)->model = calloc(1, sizeof **out);
        if (!*out)
            return fail_memory(err);
        load(*out, save);
    }
    if ((*out)->live.is_passing)
        (*out)->live.failure = NULL;
    return save_status(save, err);
}

void model_drop(rpg_save *save)
{
    struct model *model = loaded_model(save);
    if (!model)
        return;
    for (size_t i = 0; i < BAG_COUNT; i++)
        if (model->party.touched[i].count > 0)
            state_of(save)->bag_memos[i].node = NULL;
    save->arena.failed |= model->arena.failed;
    arena_free(&model->arena);
    free(model);
    state_of(save)->model = NULL;
}

static rpg_status store(struct model *model, bool force, rpg_error *err)
{
    TRY(model->rules->finish(model, force, err));
    for (size_t id = 0; id < model->actor_count; id++)
        if (model->actors[id])
            TRY(actor_store(model, model->actors[id], force, err));
    TRY(party_store(model, err));
    return save_status(model->save, err);
}

rpg_status model_commit(rpg_save *save, bool force, rpg_error *err)
{
    struct model *model = loaded_model(save);
    rpg_status status = model ? store(model, force, err) : save_status(save, err);
    model_drop(save);
    return status;
}

struct node *model_actor_node(struct model *model, int id)
{
    struct node *node = ex_at(model->ex, ex_find(model->ex, AT_ACTOR_DATA), (size_t)id);
    return id > 0 && node_is(node, JSON_OBJECT) ? node : NULL;
}

struct actor *model_actor(struct model *model, int id)
{
    if (id > 0 && !model->actors) {
        size_t saved = ex_length(model->ex, ex_find(model->ex, AT_ACTOR_DATA));
        size_t known = (size_t)game_count(model->save->game, RPG_ACTORS);
        size_t count = saved > known ? saved : known;
        model->actors = arena_alloc(&model->arena, count, sizeof(struct loaded_actor *));
        model->actor_count = model->actors ? count : 0;
    }
    if (id <= 0 || (size_t)id >= model->actor_count)
        return NULL;
    if (model->actors[id])
        return &model->actors[id]->now;
    struct loaded_actor *actor = arena_alloc(&model->arena, 1, sizeof *actor);
    if (!actor)
        return NULL;
    actor->node = model_actor_node(model, id);
    if (actor->node)
        actor_load(model, id, actor->node, &actor->before);
    else if (!actor_create(&model->arena, &model->catalog, id, &actor->before))
        return NULL;
    if (model->catalog.engine->stored_only)
        stored_actor_load(model, actor->node, &actor->before);
    actor->now = actor_copy(&model->arena, &actor->before);
    actor->now.before = &actor->before;
    model->actors[id] = actor;
    return &actor->now;
}

struct node *model_header_copy(struct model *model)
{
    struct node *header = model->ex->is_ruby ? ex_find(model->ex, AT_HEADER) : NULL;
    return node_is(ex_get(model->ex, header, "party"), JSON_OBJECT) ? header : NULL;
}

struct node *model_header_data(struct model *model, const char *object)
{
    return ex_get(model->ex, ex_get(model->ex, model_header_copy(model), object), KEY_DATA);
}

/* HIME_PartyManager keeps a copy of the party, and puts it in the place of the first on load. */
void model_party_nodes(struct model *model, struct node *nodes[2])
{
    struct jsonex *ex = model->ex;
    nodes[0] = ex_find(ex, AT_PARTY);
    if (ex->is_ruby) {
        nodes[1] = ex_get(ex, model_header_copy(model), "party");
        return;
    }
    struct node *parties = ex_find(ex, AT_PARTIES);
    struct json active = node_json(ex_get(ex, parties, KEY_ACTIVE_ID));
    struct slice id = json_is(active, JSON_STRING) ? json_spelling(active) : json_source(active);
    const char *key = arena_text(&model->arena, id);
    struct node *copy = key ? ex_get(ex, ex_get(ex, parties, KEY_PARTIES), key) : NULL;
    nodes[1] = node_is(copy, JSON_OBJECT) && copy != nodes[0] ? copy : NULL;
    rpg_game *game = model->save->game;
    if (nodes[1] &&
        (!json_exists(plugin_list(game)) || json_exists(plugin_find(game, "HIME_PartyManager")))) {
        nodes[1] = nodes[0];
        nodes[0] = copy;
    }
}

const char *model_name(struct model *model, rpg_table table, int id)
{
    const struct live_record *record = live_record(model, table, id);
    const char *name = record ? record->name : independent_name(model, table, id);
    return name ? name : rpg_game_name(model->save->game, table, id);
}

const char *model_label(struct model *model, rpg_table table, int id)
{
    const struct actor *actor = table == RPG_ACTORS ? model_actor(model, id) : NULL;
    return model_label_as(model, table, id, actor ? actor->name : model_name(model, table, id));
}

const char *model_label_as(struct model *model, rpg_table table, int id, const char *name)
{
    char *plain = name ? rpg_text_plain(name) : NULL;
    model->arena.failed |= name && !plain;
    struct slice trimmed = slice_trim(slice_of(plain ? plain : ""));
    const char *label = trimmed.size > 0
                            ? arena_text(&model->arena, trimmed)
                            : arena_printf(&model->arena, "%s %d", rpg_table_noun(table), id);
    free(plain);
    return label ? label : "";
}

rpg_status model_require_rules(struct model *model, rpg_error *err)
{
    return model->rules == &live_rules ? session_load(model, err) : RPG_OK;
}

const char *model_rules_name(const struct model *model)
{
    if (model->rules != &live_rules)
        return "stock";
    return model->live.failure ? NULL : "game";
}

bool model_is_on(const struct model *model, const struct node *value)
{
    bool is_blank = node_is(value, JSON_NUMBER) || node_is(value, JSON_STRING);
    return json_truthy(node_json(value)) || (is_blank && model->ex->is_ruby);
}

bool model_knows_stats(struct model *model)
{
    static const rpg_table needed[] = { RPG_ACTORS, RPG_CLASSES, RPG_WEAPONS,
                                        RPG_ARMORS, RPG_STATES,  RPG_EQUIP_TYPES };
    if (model->catalog.engine->stored_only)
        return false;
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        if (!game_knows(model->save->game, needed[i]))
            return false;
    return true;
}

struct node *model_walker(struct model *model, size_t place)
{
    if (place == 0)
        return ex_find(model->ex, AT_PLAYER);
    return ex_at(model->ex, ex_find(model->ex, AT_FOLLOWER_DATA), place - 1);
}

struct location model_location(struct model *model)
{
    struct jsonex *ex = model->ex;
    struct node *player = model_walker(model, 0);
    if (ex->is_ruby && ex_flag(ex, player, KEY_TRANSFERRING))
        return (struct location){ ex_int(ex, player, KEY_NEW_MAP_ID),
                                  ex_number(ex, player, KEY_NEW_X),
                                  ex_number(ex, player, KEY_NEW_Y) };
    return (struct location){ ex_int(ex, ex_find(ex, AT_MAP), KEY_MAP_ID),
                              ex_number(ex, player, KEY_X), ex_number(ex, player, KEY_Y) };
}

double model_playtime(struct model *model)
{
    if (model->catalog.engine->stored_only)
        return stored_playtime(model);
    struct node *system = ex_find(model->ex, AT_SYSTEM);
    double frames = ex_number(model->ex, system, "_sceneFramesOnSave");
    if (!(frames > 0))
        frames = ex_number(model->ex, system, KEY_FRAMES_ON_SAVE);
    frames = fmax(frames, ex_number(model->ex, system, "@frames_on_autosave"));
    return floor(frames / FRAMES_A_SECOND);
}

void model_request_refresh(struct model *model)
{
    ex_put_json(model->ex, ex_find(model->ex, AT_MAP), KEY_NEEDS_REFRESH, "true");
}
