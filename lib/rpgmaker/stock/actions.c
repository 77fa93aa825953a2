/* Applying an action by the stock rules. Where the engine would do nothing, or where the save shows
 * that a plugin decides, these refuse. */
#include "rpgmaker/stock/stock.h"

#include <math.h>
#include <stdint.h>

#include "base/number.h"

/* Party plugins can pin a member to a position, or to the battle party. */
static rpg_status check_locks(const struct call *call)
{
    const struct party *before = &call->model->party_before;
    struct ids fought = party_fighters(before);
    struct ids fighters = party_fighters(call->party);
    for (size_t i = 0; i < before->members.count && !call->action->force; i++) {
        const struct actor *actor = party_member(before, i);
        if (!actor)
            continue;
        size_t place = ids_find(&call->party->members, actor->id);
        if (actor->locked &&
            (call->action->kind == ACTION_SET_ORDER ? place != i : place == SIZE_MAX))
            return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE, "the game has locked %s in place",
                             model_label(call->model, RPG_ACTORS, actor->id));
        if (actor->required && ids_has(&fought, actor->id) && !ids_has(&fighters, actor->id))
            return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE, "the game requires %s in battle",
                             model_label(call->model, RPG_ACTORS, actor->id));
    }
    return RPG_OK;
}

static rpg_status add_actor(const struct call *call)
{
    const struct actor *actor = call->actor;
    struct jsonex *ex = call->model->ex;
    rpg_game *game = call->model->save->game;
    if (ids_has(&call->party->members, actor->id))
        return refuse(call->err, "%s is already in the party", call_actor_label(call));
    if (game_knows(game, RPG_CLASSES) && !game_record(game, RPG_CLASSES, actor->class_id))
        return refuse(call->err, "%s has class %d, which does not exist; the game would crash",
                      call_actor_label(call), actor->class_id);
    int most = ex_int(ex, ex_find(ex, AT_PARTY), KEY_MAX_PARTY_MEMBERS);
    if (!call->action->force && most > 0 && call->party->members.count >= (size_t)most)
        return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE, "this game's party holds %d at most",
                         most);
    party_join(call->party, actor->id);
    return RPG_OK;
}

static rpg_status remove_actor(const struct call *call)
{
    party_leave(call->party, call->action->actor);
    if (call->party->members.count == 0)
        return refuse(call->err, "%s is the last member, and cannot leave", call_actor_label(call));
    return check_locks(call);
}

static void revive_battle_members(struct party *party)
{
    struct ids fighters = party_fighters(party);
    for (size_t i = 0; i < fighters.count; i++) {
        struct actor *actor = party_actor(party, fighters.items[i]);
        if (actor)
            actor_remove_state(party, actor, DEATH_STATE);
    }
}

static void clear_equipments(struct party *party, struct actor *actor, bool force)
{
    for (size_t slot = 0; slot < actor->equip_count; slot++)
        if (actor_worn(party->catalog, actor, slot) &&
            (force || slot_is_open(party->catalog, actor, slot)))
            party_equip(party, actor, slot, NULL);
}

static rpg_status change_level(const struct call *call)
{
    double level = call->action->value;
    if (level > actor_max_level(call->party, call->actor)) {
        call->party->limits.level = level;
        call->model->catalog.level_by_note = false;
    }
    actor_change_level(call->party, call->actor, number_to_int(level));
    if (call->actor->level != level)
        return refuse(call->err, "%s's exp curve does not stop at level %s", call_actor_label(call),
                      number_text(level).text);
    return RPG_OK;
}

/* A change of level, exp or class. */
static rpg_status grow(const struct call *call)
{
    const struct action *action = call->action;
    struct actor *actor = call->actor;
    bool has_class = catalog_find(call->party->catalog, RPG_CLASSES, actor->class_id) != NULL;
    if (!has_class && action->kind != ACTION_CHANGE_CLASS)
        return refuse(call->err, "%s's class %d does not exist; change the class first",
                      call_actor_label(call), actor->class_id);
    if (has_class && !action->force && !actor_on_curve(call->party, actor))
        return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE,
                         "%s's level %d and %s exp contradict the stock curve, so a %s may "
                         "decide levels",
                         call_actor_label(call), actor->level, number_text(actor->exp).text,
                         model_addon(call->model));
    if (action->kind == ACTION_CHANGE_CLASS)
        actor_change_class(call->party, actor, action->id);
    else if (action->kind == ACTION_CHANGE_EXP)
        actor_change_exp(call->party, actor, action->value);
    else
        TRY(change_level(call));
    if (call->model->party_before.limits.level > 0 || actor->level == actor->before->level ||
        !isnan(actor_param(call->party->catalog, actor, PARAM_MHP)))
        return RPG_OK;
    return refuse_as(call->err, RPG_REFUSAL_LEVEL_CAP,
                     "%s's class has no stats for level %d, which breaks the game unless a %s "
                     "adds them",
                     call_actor_label(call), actor->level, model_addon(call->model));
}

static rpg_status forget_skill(const struct call *call)
{
    int skill = call->action->id;
    const struct record *giver =
        actor_trait_holder(call->party->catalog, call->actor, TRAIT_SKILL_ADD, skill);
    if (giver && !ids_has(&call->actor->skills, skill))
        return refuse(call->err, "%s was never learnt: it comes with the %s %s",
                      model_label(call->model, RPG_SKILLS, skill), rpg_table_noun(giver->table),
                      model_label(call->model, giver->table, giver->id));
    ids_remove(&call->actor->skills, skill);
    return RPG_OK;
}

static rpg_status add_state(const struct call *call)
{
    int state = call->action->id;
    const char *name = model_label(call->model, RPG_STATES, state);
    const char *objection = state_objection(call->party->catalog, call->actor, state);
    if (objection && !ids_has(&call->actor->states, state))
        return refuse(call->err, "%s %s %s", call_actor_label(call), objection, name);
    actor_add_state(call->party, call->actor, state);
    if (!ids_has(&call->actor->states, state))
        return refuse(call->err, "%s would end at once", name);
    return RPG_OK;
}

static rpg_status recover_all(const struct call *call)
{
    actor_recover(call->party->catalog, call->actor);
    if (isnan(actor_param(call->party->catalog, call->actor, PARAM_MHP)))
        return refuse(call->err, "%s's Max HP is not known", call_actor_label(call));
    return RPG_OK;
}

/* Sets a number and refreshes. A value over the cap was forced, so it is put back after the
 * refresh. */
static rpg_status set_number(const struct call *call, double *number, double cap)
{
    *number = call->action->value;
    actor_refresh(call->party, call->actor);
    if (call->action->value > cap)
        *number = call->action->value;
    return RPG_OK;
}

rpg_status stock_apply(struct model *model, const struct action *action, rpg_error *err)
{
    struct party *party = &model->party;
    struct actor *actor = model_actor(model, action->actor);
    const struct call *call = &(struct call){ model, party, actor, action, err };
    model->action_count++;
    model->has_unit = false;
    enum action_kind kind = action->kind;
    if (!actor && (kind == ACTION_ADD_ACTOR || kind >= ACTION_CHANGE_EQUIP))
        return refuse(err, "actor %d does not exist", action->actor);
    TRY(stock_check_basis(call));
    switch (kind) {
    case ACTION_GAIN_GOLD:
        party->gold = action->value;
        return RPG_OK;
    case ACTION_GAIN_ITEM:
        return stock_gain_item(call);
    case ACTION_USE_ITEM:
        return stock_use_item(call);
    case ACTION_REMOVE_ACTOR:
        return remove_actor(call);
    case ACTION_SET_ORDER:
        party_reorder(party, ids_copy(party->arena, &action->order));
        TRY(arena_status(party->arena, err));
        return check_locks(call);
    case ACTION_REVIVE_BATTLE_MEMBERS:
        revive_battle_members(party);
        return RPG_OK;
    case ACTION_ADD_ACTOR:
        return add_actor(call);
    case ACTION_CHANGE_EQUIP:
        return stock_change_equip(call);
    case ACTION_CLEAR_EQUIPMENTS:
        clear_equipments(party, actor, action->force);
        return RPG_OK;
    case ACTION_OPTIMIZE_EQUIPMENTS:
        party_optimize(party, actor);
        return RPG_OK;
    case ACTION_CHANGE_LEVEL:
    case ACTION_CHANGE_EXP:
    case ACTION_CHANGE_CLASS:
        return grow(call);
    case ACTION_LEARN_SKILL:
        actor_learn(party->arena, actor, action->id);
        return RPG_OK;
    case ACTION_FORGET_SKILL:
        return forget_skill(call);
    case ACTION_ADD_STATE:
        return add_state(call);
    case ACTION_REMOVE_STATE:
        actor_remove_state(party, actor, action->id);
        return RPG_OK;
    case ACTION_RECOVER_ALL:
        return recover_all(call);
    case ACTION_SET_HP:
        return set_number(call, &actor->hp, actor_param(party->catalog, actor, PARAM_MHP));
    case ACTION_SET_MP:
        return set_number(call, &actor->mp, actor_param(party->catalog, actor, PARAM_MMP));
    case ACTION_SET_TP:
        return set_number(call, &actor->tp, party->limits.tp);
    case ACTION_ADD_PARAM:
        return set_number(call, &actor->bonuses[action->param], INFINITY);
    case ACTION_SET_NAME:
        actor->name = action->name;
        return RPG_OK;
    }
    return fail(err, RPG_ERR_USAGE, "there is no such action");
}

static bool was_all_dead(struct model *model)
{
    const struct ids *members = &model->party_before.members;
    for (size_t i = 0; i < members->count; i++) {
        const struct actor *actor = model_actor(model, members->items[i]);
        if (!actor || actor_is_alive(actor->before))
            return false;
    }
    return members->count > 0;
}

rpg_status stock_finish(struct model *model, bool force, rpg_error *err)
{
    if (model->action_count == 0)
        return RPG_OK;
    for (size_t place = 0; place < BAG_COUNT; place++)
        TRY(stock_finish_bag(model, bag_table(place), force, err));
    if (!force && party_all_dead(&model->party) && !was_all_dead(model))
        return refuse_as(err, RPG_REFUSAL_NEEDS_FORCE,
                         "nobody in the party would be alive, and the game would be over as it "
                         "loads");
    return RPG_OK;
}
