/* A new game and a battle test, as saves. The game's scripts make a whole one; stock rules make
 * only the party that System.json asks for. */
#include "base/utf8.h"
#include "rpgmaker/live/session.h"
#include "rpgmaker/rules/changes.h"
#include "rpgmaker/save/model.h"

static void add_skeleton(struct buffer *text, struct json system)
{
    buffer_add_text(text, "{\"system\":{\"_framesOnSave\":0},\"actors\":{\"_data\":[]},"
                          "\"party\":{\"_gold\":0,\"_steps\":0,\"_actors\":[],"
                          "\"_items\":{},\"_weapons\":{},\"_armors\":{}},");
    buffer_printf(text, "\"map\":{\"_mapId\":%d},\"player\":{\"_x\":%d,\"_y\":%d,",
                  json_int(json_get(system, "startMapId"), 0),
                  json_int(json_get(system, "startX"), 0), json_int(json_get(system, "startY"), 0));
    buffer_printf(text, "\"_followers\":{\"_visible\":%s,\"_data\":[{},{},{}]}}}",
                  json_truthy(json_get(system, "optFollowers")) ? "true" : "false");
}

static void start_party(struct model *model, struct json system)
{
    JSON_EACH (member, json_get(system, "partyMembers"))
        if (model_actor(model, json_int(member, 0)))
            ids_add(&model->arena, &model->party.members, json_int(member, 0));
}

static void add_test_battler(struct model *model, struct json battler)
{
    struct actor *actor = model_actor(model, json_int(json_get(battler, "actorId"), 0));
    if (!actor)
        return;
    /* No plugin has touched this actor, so enforce every stock rule. */
    actor->before = NULL;
    actor_change_level(&model->party, actor, json_int(json_get(battler, "level"), actor->level));
    struct ids equips = { 0 };
    JSON_EACH (id, json_get(battler, "equips"))
        ids_add(&model->arena, &equips, json_int(id, 0));
    actor_outfit(&model->arena, &model->catalog, actor, equips.items, equips.count);
    party_gain_unworn(&model->party, actor);
    actor_refresh(&model->party, actor);
    actor_recover(&model->catalog, actor);
    if (!ids_has(&model->party.members, actor->id))
        ids_add(&model->arena, &model->party.members, actor->id);
}

static void start_test_party(struct model *model, struct json system)
{
    rpg_game *game = model->save->game;
    JSON_EACH (battler, json_get(system, "testBattlers"))
        add_test_battler(model, battler);
    for (int id = 1; id < game_count(game, RPG_ITEMS); id++) {
        const char *name = rpg_game_name(game, RPG_ITEMS, id);
        if (name && name[0])
            party_gain(&model->party, RPG_ITEMS, id, stock_limits.held[bag_place(RPG_ITEMS)]);
    }
}

static rpg_status set_up(rpg_save *save, void (*fill)(struct model *, struct json), rpg_error *err)
{
    struct model *model;
    TRY(model_of(save, &model, err));
    fill(model, game_system(save->game));
    model->redraw = true;
    TRY(model_commit(save, true, err));
    save->history.first_mark = save->ex.tree.applied;
    return RPG_OK;
}

static rpg_status make_party(rpg_game *game, void (*fill)(struct model *, struct json),
                             rpg_save **out, rpg_error *err)
{
    static const rpg_table needed[] = { RPG_EQUIP_TYPES, RPG_ACTORS };
    *out = NULL;
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        const struct data_file *file = game_file(game, needed[i]);
        if (file->status != RPG_OK && err)
            *err = file->err;
        TRY(file->status);
    }
    struct buffer text = { 0 };
    add_skeleton(&text, game_system(game));
    TRY(save_from_text(game, &text, out, err));
    rpg_status status = set_up(*out, fill, err);
    if (status != RPG_OK) {
        rpg_save_free(*out);
        *out = NULL;
    }
    return status;
}

static const struct engine *engine_named(struct json name)
{
    for (size_t row = 0; row < ENGINE_COUNT; row++)
        if (json_spells(json_spelling(name), slice_of(engines[row]->name)))
            return engines[row];
    return NULL;
}

/* Opens what patch.js gives as "contents". */
static rpg_status open_contents(rpg_game *game, struct json contents, rpg_save **out,
                                rpg_error *err)
{
    const struct engine *engine = engine_named(json_get(contents, "engine"));
    struct slice spelling = json_spelling(json_get(contents, "text"));
    if (!engine || !utf8_valid(spelling))
        return fail(err, RPG_ERR_FORMAT, "it is not a save of MV's or MZ's");
    struct buffer text = { 0 };
    json_unescape(spelling, &text);
    TRY(save_from_text(game, &text, out, err));
    (*out)->codec = engine->codec;
    return save_require_game(*out, err);
}

static rpg_status ask_for_save(rpg_game *game, const char *request, struct arena *arena,
                               rpg_save **out, rpg_error *err)
{
    struct json answer;
    TRY(session_ask_game(game, request, arena, &answer, err));
    const char *thrown = json_text(json_get(answer, "loadError"), arena);
    TRY(arena_status(arena, err));
    if (thrown)
        return refuse_as(err, RPG_REFUSAL_NEEDS_STOCK_RULES,
                         "the game's scripts cannot start a new game: %s", thrown);
    TRY(session_ask_game(game, "{\"op\":\"contents\"}", arena, &answer, err));
    rpg_error cause;
    rpg_status status = open_contents(game, answer, out, &cause);
    if (status == RPG_OK)
        return RPG_OK;
    rpg_save_free(*out);
    *out = NULL;
    if (status == RPG_ERR_NOMEM)
        return fail_memory(err);
    return refuse_as(err, RPG_REFUSAL_NEEDS_STOCK_RULES,
                     "what the game's scripts saved cannot be read: %s", cause.message);
}

/* If the scripts fail, the party is there for its stored values, and its facts are unknown. */
static rpg_status make_save(rpg_game *game, const char *request,
                            void (*fill)(struct model *, struct json), rpg_save **out,
                            rpg_error *err)
{
    rpg_error cause = { .message = "stock rules do not run them" };
    *out = NULL;
    if (game_engine(game)->stored_only)
        return fail(err, RPG_ERR_FORMAT, "a new party needs the rules of %s, which are not known",
                    game_engine(game)->name);
    if (!game_engine(game)->script)
        strcpy(cause.message, "Ruby is never run");
    if (session_is_wanted(game)) {
        struct arena arena = { 0 };
        rpg_status status = ask_for_save(game, request, &arena, out, &cause);
        arena_free(&arena);
        if (status != RPG_OK && err)
            *err = cause;
        if (status == RPG_OK || cause.refusal != RPG_REFUSAL_NEEDS_STOCK_RULES)
            return status;
    }
    TRY(make_party(game, fill, out, err));
    (*out)->why_partial = arena_text(&(*out)->arena, slice_of(cause.message));
    return RPG_OK;
}

rpg_status rpg_save_new_game(rpg_game *game, rpg_save **out, rpg_error *err)
{
    return make_save(game, "{\"op\":\"newGame\"}", start_party, out, err);
}

rpg_status rpg_save_battle_test(rpg_game *game, rpg_save **out, rpg_error *err)
{
    return make_save(game, "{\"op\":\"battleTest\"}", start_test_party, out, err);
}
