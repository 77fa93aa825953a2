/* Where a game's scripts cannot be run, only the save can show that they change the rules. */
#include "rpgmaker/stock/stock.h"

#include "base/number.h"

static const char *pool_over_max(struct model *model, const struct actor *actor, enum param param)
{
    double value = param == PARAM_MHP ? actor->hp : actor->mp;
    double most = actor_param(&model->catalog, actor, param);
    if (!model_knows_stats(model) || !(value > most))
        return NULL;
    return arena_printf(&model->arena, "has %s %s, over the stock maximum of %s",
                        number_text(value).text, param == PARAM_MHP ? "HP" : "MP",
                        number_text(most).text);
}

static const char *pools_over_max(struct model *model, const struct actor *actor)
{
    const char *hp = pool_over_max(model, actor, PARAM_MHP);
    return hp ? hp : pool_over_max(model, actor, PARAM_MMP);
}

static const char *custom_slots(struct model *model, const struct actor *actor)
{
    if (!actor->has_custom_slots)
        return NULL;
    return arena_printf(&model->arena, "has %zu equipment slots that are not the stock ones",
                        actor->equip_count);
}

const char *stock_contradiction(struct model *model, const struct actor *actor)
{
    if (model->catalog.engine->script)
        return NULL;
    const char *pools = pools_over_max(model, actor);
    return pools ? pools : custom_slots(model, actor);
}

/* Setting HP or MP rests on the maximum only when it is set to that. */
static const char *refill(const struct call *call, const struct actor *actor, enum param param)
{
    bool fills = call->action->value == actor_param(call->party->catalog, actor, param);
    return fills ? pool_over_max(call->model, actor, param) : NULL;
}

/* Experience off the curve is refused for every engine, as the level changes. */
static const char *against_action(const struct call *call, const struct actor *actor)
{
    switch (call->action->kind) {
    case ACTION_CHANGE_LEVEL:
    case ACTION_CHANGE_EXP:
    case ACTION_CHANGE_CLASS:
    case ACTION_RECOVER_ALL:
        return stock_contradiction(call->model, actor);
    case ACTION_CHANGE_EQUIP:
    case ACTION_CLEAR_EQUIPMENTS:
    case ACTION_OPTIMIZE_EQUIPMENTS:
        return custom_slots(call->model, actor);
    case ACTION_USE_ITEM:
        return pools_over_max(call->model, actor);
    case ACTION_SET_HP:
        return refill(call, actor, PARAM_MHP);
    case ACTION_SET_MP:
        return refill(call, actor, PARAM_MMP);
    default:
        return NULL;
    }
}

static rpg_status check_actor(const struct call *call, const struct actor *actor)
{
    const char *contradiction = actor ? against_action(call, actor->before) : NULL;
    if (!contradiction)
        return RPG_OK;
    return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE,
                     "%s %s, so a script may change the rules that this edit rests on",
                     model_label(call->model, RPG_ACTORS, actor->id), contradiction);
}

rpg_status stock_check_basis(const struct call *call)
{
    if (call->action->force || call->party->catalog->engine->script)
        return RPG_OK;
    if (call->actor || call->action->kind != ACTION_USE_ITEM)
        return check_actor(call, call->actor);
    for (size_t i = 0; i < call->party->members.count; i++)
        TRY(check_actor(call, party_member(call->party, i)));
    return RPG_OK;
}
