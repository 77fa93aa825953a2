/* Levels, by the thresholds that each saved actor has in its @exp_list. */
#include "rpgmaker/stored/stored.h"

#include <math.h>

#include "base/number.h"

enum { MOST_EXP = 9999999, MOST_LEVEL = 99 };

double stored_exp_for_level(struct model *model, int actor, int level)
{
    struct node *list = ex_get(model->ex, model_actor_node(model, actor), "@exp_list");
    double exp = ex_number(model->ex, list, number_text(level).text);
    /* The list has 0 past the final level. */
    return level == 1 || exp > 0 ? exp : NAN;
}

int stored_max_level(struct model *model, const struct actor *actor)
{
    struct json record = game_entry(model->save->game, RPG_ACTORS, actor->id);
    if (!model_actor_node(model, actor->id))
        return json_int(json_get(record, "@final_level"), MOST_LEVEL);
    int level = actor->level;
    while (stored_exp_for_level(model, actor->id, level + 1) <= MOST_EXP)
        level++;
    return level;
}

bool stored_on_curve(struct model *model, const struct actor *actor)
{
    double next = stored_exp_for_level(model, actor->id, actor->level + 1);
    return actor->exp >= stored_exp_for_level(model, actor->id, actor->level) &&
           (isnan(next) || actor->exp < next);
}

/* Game_Actor.change_exp in VX, and exp= in XP. */
static void change_exp(const struct call *call, const struct record *class, double exp)
{
    struct actor *actor = call->actor;
    actor->exp = exp;
    while (exp >= stored_exp_for_level(call->model, actor->id, actor->level + 1)) {
        actor->level++;
        for (size_t i = 0; i < class->class.learning_count; i++)
            if (class->class.learnings[i].level == actor->level)
                actor_learn(call->party->arena, actor, class->class.learnings[i].skill);
    }
    while (exp < stored_exp_for_level(call->model, actor->id, actor->level))
        actor->level--;
}

rpg_status stored_grow(const struct call *call)
{
    const struct action *action = call->action;
    struct actor *actor = call->actor;
    const char *name = call_actor_label(call);
    const struct record *class = catalog_find(call->party->catalog, RPG_CLASSES, actor->class_id);
    double exp = action->kind == ACTION_CHANGE_EXP
                     ? action->value
                     : stored_exp_for_level(call->model, actor->id, number_to_int(action->value));
    if (!class)
        return refuse_as(call->err, call->model->save->game ? 0 : RPG_REFUSAL_NEEDS_GAME,
                         "this needs %s's class, for the skills that each level brings", name);
    if (isnan(exp))
        return refuse(call->err, "the save does not say how much exp %s needs for level %s", name,
                      number_text(action->value).text);
    if (!action->force && exp > fmax(MOST_EXP, actor->exp))
        return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE, "exp stops at %d", MOST_EXP);
    if (!action->force && !stored_on_curve(call->model, actor))
        return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE,
                         "%s's level %d and %s exp contradict the saved curve, so a script may "
                         "decide levels",
                         name, actor->level, number_text(actor->exp).text);
    change_exp(call, class, exp);
    if (!action->force && actor->level < actor->before->level)
        return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE,
                         "%s's maximums at a lower level are not known, so HP and MP would stay "
                         "as they are",
                         name);
    return RPG_OK;
}
