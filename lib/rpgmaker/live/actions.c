/* Handing actions to the game's own calls, in actions.js, and wording what it refuses. */
#include "rpgmaker/live/live.h"

#include <math.h>

#include "json/print.h"

static const char *const methods[] = {
    [ACTION_GAIN_GOLD] = "gainGold",
    [ACTION_GAIN_ITEM] = "gainItem",
    [ACTION_USE_ITEM] = "useItem",
    [ACTION_ADD_ACTOR] = "addActor",
    [ACTION_REMOVE_ACTOR] = "removeActor",
    [ACTION_SET_ORDER] = "setOrder",
    [ACTION_REVIVE_BATTLE_MEMBERS] = "reviveBattleMembers",
    [ACTION_CHANGE_EQUIP] = "changeEquip",
    [ACTION_CLEAR_EQUIPMENTS] = "clearEquipments",
    [ACTION_OPTIMIZE_EQUIPMENTS] = "optimizeEquipments",
    [ACTION_CHANGE_LEVEL] = "changeLevel",
    [ACTION_CHANGE_EXP] = "changeExp",
    [ACTION_CHANGE_CLASS] = "changeClass",
    [ACTION_LEARN_SKILL] = "learnSkill",
    [ACTION_FORGET_SKILL] = "forgetSkill",
    [ACTION_ADD_STATE] = "addState",
    [ACTION_REMOVE_STATE] = "removeState",
    [ACTION_RECOVER_ALL] = "recoverAll",
    [ACTION_SET_HP] = "setHp",
    [ACTION_SET_MP] = "setMp",
    [ACTION_SET_TP] = "setTp",
    [ACTION_ADD_PARAM] = "addParam",
    [ACTION_SET_NAME] = "setName",
};

/* The caps that the user has set, or 0. An action can pass these on its way to something else. */
static void add_limits(struct buffer *request, const struct limits *given)
{
    buffer_printf(request, ",\"limits\":{\"level\":%s", number_text(given->level).text);
    for (size_t place = 0; place < BAG_COUNT; place++) {
        double cap = given->held[place] > 0 ? given->held[place] : given->held[0];
        buffer_printf(request, ",\"%s\":%s", rpg_table_noun(bag_table(place)),
                      number_text(cap).text);
    }
    buffer_add_char(request, '}');
}

/* NULL when out of memory. */
static const char *request_for(struct model *model, const char *op, const struct action *action)
{
    struct buffer request = { 0 };
    rpg_table table = action->kind == ACTION_USE_ITEM ? RPG_ITEMS : action->table;
    buffer_printf(&request,
                  "{\"op\":\"%s\",\"action\":\"%s\",\"isFirst\":%d,\"force\":%d,\"actor\":%d,"
                  "\"table\":\"%s\",\"id\":%d,\"value\":%s,\"includeEquip\":%d,\"slot\":%zu,"
                  "\"param\":%d,\"order\":[",
                  op, methods[action->kind], !model->live.changed, action->force, action->actor,
                  rpg_table_noun(table), action->id, number_text(action->value).text,
                  action->include_equip, action->slot, (int)action->param);
    for (size_t i = 0; i < action->order.count; i++)
        buffer_printf(&request, "%s%d", i > 0 ? "," : "", action->order.items[i]);
    buffer_add_text(&request, "],\"name\":");
    json_print_string(&request, slice_of(action->name ? action->name : ""));
    add_limits(&request, &state_of(model->save)->given_limits);
    buffer_add_char(&request, '}');
    return arena_take(&model->arena, &request);
}

static bool says(struct json value, const char *text)
{
    return slice_equal(json_spelling(value), slice_of(text));
}

/* A refusal's words are texts, and records as {table, id}. NULL if the answer has no refusal. */
static const char *refusal_text(struct model *model, struct json answer)
{
    struct json refusal = json_get(answer, "refusal");
    if (!json_is(refusal, JSON_OBJECT))
        return NULL;
    struct buffer text = { 0 };
    JSON_EACH (word, json_get(refusal, "words")) {
        json_unescape(json_spelling(word), &text);
        for (rpg_table table = 0; json_is(word, JSON_OBJECT) && (int)table < TABLE_COUNT; table++)
            if (says(json_get(word, "table"), rpg_table_noun(table)))
                buffer_add_text(&text,
                                model_label(model, table, json_int(json_get(word, "id"), 0)));
    }
    const char *whole = arena_take(&model->arena, &text);
    return whole ? whole : "out of memory";
}

static rpg_refusal way_out_of(struct json answer)
{
    static const struct {
        const char *name;
        rpg_refusal refusal;
    } ways[] = {
        { "force", RPG_REFUSAL_NEEDS_FORCE }, { "stock", RPG_REFUSAL_NEEDS_STOCK_RULES },
        { "item", RPG_REFUSAL_ITEM_CAP },     { "weapon", RPG_REFUSAL_WEAPON_CAP },
        { "armor", RPG_REFUSAL_ARMOR_CAP },
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        if (says(json_get(json_get(answer, "refusal"), "wayOut"), ways[i].name))
            return ways[i].refusal;
    return RPG_REFUSAL_NONE;
}

static rpg_status status_of(struct model *model, struct json answer, rpg_error *err)
{
    const char *text = refusal_text(model, answer);
    TRY(save_status(model->save, err));
    return text ? refuse_as(err, way_out_of(answer), "%s", text) : RPG_OK;
}

rpg_status live_apply(struct model *model, const struct action *action, rpg_error *err)
{
    struct json answer;
    TRY(session_change(model, request_for(model, "apply", action), &answer, err));
    return status_of(model, answer, err);
}

rpg_status live_try_on(struct model *model, const struct action *change, struct arena *arena,
                       struct battler_facts *out, rpg_error *err)
{
    struct json answer;
    TRY(session_ask(model, request_for(model, "tryOn", change), &answer, err));
    TRY(status_of(model, answer, err));
    live_read_battler(model, json_get(answer, "actor"), arena, out);
    return arena_status(arena, err);
}

rpg_status live_judge_gear(struct model *model, const struct action *change, const char **objection,
                           rpg_error *err)
{
    struct json answer;
    TRY(session_ask(model, request_for(model, "judgeGear", change), &answer, err));
    *objection = refusal_text(model, answer);
    return save_status(model->save, err);
}

rpg_status live_judge_use(struct model *model, int item, struct item_use *out, rpg_error *err)
{
    struct json answer;
    const char *request = arena_printf(&model->arena, "{\"op\":\"judgeUse\",\"id\":%d}", item);
    TRY(session_ask(model, request, &answer, err));
    out->objection = json_text(json_get(answer, "objection"), &model->arena);
    out->needs_target = json_truthy(json_get(answer, "needsTarget"));
    return save_status(model->save, err);
}

rpg_status live_price(struct model *model, rpg_table table, int id, int count, double *out,
                      rpg_error *err)
{
    struct json answer;
    const char *request =
        arena_printf(&model->arena, "{\"op\":\"price\",\"table\":\"%s\",\"id\":%d,\"count\":%d}",
                     rpg_table_noun(table), id, count);
    TRY(session_ask(model, request, &answer, err));
    *out = json_number(json_get(answer, "price"), NAN);
    return RPG_OK;
}
