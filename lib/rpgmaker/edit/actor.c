/* Verbs for one actor's growth and condition. */
#include "rpgmaker/edit/edit.h"

#include <math.h>

#include "base/number.h"

static rpg_status act_on_actor(struct edit *edit, struct action action)
{
    action.actor = edit->values[0].id;
    return edit_act(edit, action);
}

/* The last argument is the AMOUNT. The label needs only what follows the actor's name. */
static rpg_status set_amount(struct edit *edit, struct action action, struct quantity quantity)
{
    const char *owner = edit_label(edit, RPG_ACTORS, edit->values[0].id);
    quantity.label = arena_printf(edit->arena, "%s's %s", owner, quantity.label);
    TRY(arena_status(edit->arena, edit->err));
    TRY(edit_amount(edit, edit->words.count - 1, quantity, &action.value));
    return act_on_actor(edit, action);
}

static rpg_status set_level(struct edit *edit)
{
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    struct quantity level = { "level", actor->level, 1, actor->max_level, RPG_REFUSAL_LEVEL_CAP };
    return set_amount(edit, (struct action){ .kind = ACTION_CHANGE_LEVEL }, level);
}

static rpg_status set_exp(struct edit *edit)
{
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    double most = edit_says(edit, 1, "max") ? actor->max_exp : INFINITY;
    struct quantity exp = { "exp", actor->exp, .most = most };
    return set_amount(edit, (struct action){ .kind = ACTION_CHANGE_EXP }, exp);
}

static rpg_status set_hp(struct edit *edit)
{
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    struct quantity hp = { "HP", actor->hp, .most = actor->params[PARAM_MHP] };
    return set_amount(edit, (struct action){ .kind = ACTION_SET_HP }, hp);
}

static rpg_status set_mp(struct edit *edit)
{
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    struct quantity mp = { "MP", actor->mp, .most = actor->params[PARAM_MMP] };
    return set_amount(edit, (struct action){ .kind = ACTION_SET_MP }, mp);
}

static rpg_status set_tp(struct edit *edit)
{
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    struct quantity tp = { "TP", actor->tp, 0, actor->max_tp, RPG_REFUSAL_TP_CAP };
    return set_amount(edit, (struct action){ .kind = ACTION_SET_TP }, tp);
}

/* One step gets there, unless a plugin gives less for a bonus than the rate says. */
static rpg_status raise_to_cap(struct edit *edit, enum param param)
{
    enum { MOST_STEPS = 32 };
    double reached = -INFINITY;
    for (int step = 0; step < MOST_STEPS; step++) {
        const struct battler_facts *actor;
        TRY(edit_actor_facts(edit, &actor));
        double value = actor->params[param];
        double rate = actor->param_rates[param];
        double cap =
            isfinite(actor->param_caps[param]) ? actor->param_caps[param] : mv_param_cap(param);
        if (value >= cap || value <= reached || rate <= 0)
            return RPG_OK;
        double bonus = actor->bonuses[param] + ceil((cap - value) / rate);
        if (!(fabs(bonus) <= NUMBER_MAX_EXACT))
            break;
        reached = value;
        TRY(act_on_actor(edit,
                         (struct action){ ACTION_ADD_PARAM, .param = param, .value = bonus }));
    }
    return refuse(edit->err, "the bonus that brings %s's %s to its cap is not known",
                  edit_label(edit, RPG_ACTORS, edit->values[0].id), param_names[param]);
}

static rpg_status set_bonus(struct edit *edit)
{
    enum param param = (enum param)edit->values[1].id;
    if (edit_says(edit, 2, "max"))
        return raise_to_cap(edit, param);
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    struct quantity bonus = { "bonus", actor->bonuses[param], -INFINITY, .most = INFINITY };
    return set_amount(edit, (struct action){ ACTION_ADD_PARAM, .param = param }, bonus);
}

static rpg_status set_class(struct edit *edit)
{
    return act_on_actor(edit, (struct action){ ACTION_CHANGE_CLASS, .id = edit->values[1].id });
}

static rpg_status learn(struct edit *edit)
{
    return act_on_actor(edit, (struct action){ ACTION_LEARN_SKILL, .id = edit->values[1].id });
}

static rpg_status forget(struct edit *edit)
{
    return act_on_actor(edit, (struct action){ ACTION_FORGET_SKILL, .id = edit->values[1].id });
}

static rpg_status afflict(struct edit *edit)
{
    return act_on_actor(edit, (struct action){ ACTION_ADD_STATE, .id = edit->values[1].id });
}

static rpg_status cure(struct edit *edit)
{
    return act_on_actor(edit, (struct action){ ACTION_REMOVE_STATE, .id = edit->values[1].id });
}

static rpg_status heal(struct edit *edit)
{
    return act_on_actor(edit, (struct action){ .kind = ACTION_RECOVER_ALL });
}

static rpg_status revive(struct edit *edit)
{
    return edit_act(edit, (struct action){ .kind = ACTION_REVIVE_BATTLE_MEMBERS });
}

static rpg_status rename_actor(struct edit *edit)
{
    return act_on_actor(edit, (struct action){ ACTION_SET_NAME, .name = edit_text(edit, 1) });
}

/* Of several records with one name, the actor's wins; and an id need not exist any more. */
static rpg_status read_own(struct edit *edit, size_t place, struct match *out)
{
    rpg_table table = verb_argument(edit->verb, place)->type->table;
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    const struct ids *own = table == RPG_SKILLS ? &actor->learnt : &actor->states;
    struct name name = edit->words.items[place];
    if (name_is_id(name, &out->id))
        return ids_has(own, out->id) ? RPG_OK : read_record(edit, place, out);
    struct name_search search;
    name_search_start(&search, name.text);
    for (size_t i = 0; i < own->count; i++)
        name_search_offer(&search, table, own->items[i],
                          model_name(edit->model, table, own->items[i]));
    bool found = name_search_finish(&search, rpg_table_noun(table), out, NULL) == RPG_OK;
    return found ? RPG_OK : read_record(edit, place, out);
}

static void offer_own(struct completion *completion)
{
    rpg_game *game = completion->save->game;
    rpg_table table = completion->type->table;
    const struct actor *actor = completion_actor(completion);
    if (!actor)
        offer_records(completion);
    for (int id = 1; actor && id < game_count(game, table); id++)
        if (ids_has(table == RPG_SKILLS ? &actor->skills : &actor->states, id))
            candidates_name(&completion->found, table, id, rpg_game_name(game, table, id));
}

/* hp and mp also stand for mhp and mmp. */
static rpg_status read_param(struct edit *edit, size_t place, struct match *out)
{
    for (out->id = 0; out->id < PARAM_COUNT; out->id++)
        if (edit_says(edit, place, param_names[out->id]) ||
            (out->id <= PARAM_MMP && edit_says(edit, place, param_names[out->id] + 1)))
            return RPG_OK;
    return refuse(edit->err, "'%s' is none of mhp, mmp, atk, def, mat, mdf, agi and luk",
                  edit->words.items[place].text);
}

static rpg_status list_params(struct edit *edit, struct ids *out)
{
    for (int param = 0; param < PARAM_COUNT; param++)
        ids_add(edit->arena, out, param);
    return RPG_OK;
}

static rpg_status list_class_skills(struct edit *edit, struct ids *out)
{
    const struct battler_facts *actor;
    TRY(edit_actor_facts(edit, &actor));
    const struct catalog *catalog = &edit->model->catalog;
    const struct record *class = catalog_find(catalog, RPG_CLASSES, actor->class_id);
    if (!game_knows(edit->save->game, RPG_CLASSES) || !game_knows(edit->save->game, RPG_SKILLS))
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_GAME, "this needs the game's database");
    if (!class)
        return refuse(edit->err, "class %d does not exist", actor->class_id);
    for (size_t i = 0; i < class->class.learning_count; i++)
        if (catalog_find(catalog, RPG_SKILLS, class->class.learnings[i].skill))
            ids_add(edit->arena, out, class->class.learnings[i].skill);
    return RPG_OK;
}

static void offer_params(struct completion *completion)
{
    offer_keywords(completion, param_names, PARAM_COUNT);
}

static const struct argument_type class_type = { "CLASS", read_record, offer_records,
                                                 .table = RPG_CLASSES };
static const struct argument_type skill_type = { "SKILL", read_record, offer_records,
                                                 .table = RPG_SKILLS,
                                                 .list_all = list_class_skills };
static const struct argument_type state_type = { "STATE", read_record, offer_records,
                                                 .table = RPG_STATES };
static const struct argument_type own_skill = { "SKILL", read_own, offer_own, .table = RPG_SKILLS };
static const struct argument_type own_state = { "STATE", read_own, offer_own, .table = RPG_STATES };
static const struct argument_type param_type = { "PARAM", read_param, .offer = offer_params,
                                                 .list_all = list_params };

const struct verb actor_verbs[] = {
    { "level",
      "set the level, learning on the way up",
      set_level,
      { ARG(actor_type, "all"), ARG(amount_type) },
      .needs_stats = true },
    { "exp",
      "set the total experience",
      set_exp,
      { ARG(actor_type, "all"), ARG(amount_type) },
      .needs_stats = true },
    { "class",
      "change class, keeping the experience",
      set_class,
      { ARG(actor_type), ARG(class_type) },
      .needs_stats = true },
    { "learn", "teach a skill", learn,
      .arguments = { ARG(actor_type, "all"), ARG(skill_type, "all") } },
    { "forget", "take a learnt skill away", forget,
      .arguments = { ARG(actor_type), ARG(own_skill) } },
    { "afflict",
      "add a state",
      afflict,
      { ARG(actor_type), ARG(state_type) },
      .needs_stats = true },
    { "cure",
      "remove a state",
      cure,
      { ARG(actor_type, "all"), ARG(own_state) },
      .needs_stats = true },
    { "heal",
      "clear states and fill HP and MP",
      heal,
      { ARG(actor_type, "all") },
      .needs_stats = true },
    { "revive", "bring dead battle members to 1 HP", revive, .needs_stats = true },
    { "hp", "set HP", set_hp, { ARG(actor_type, "all"), ARG(amount_type) }, .needs_stats = true },
    { "mp", "set MP", set_mp, { ARG(actor_type, "all"), ARG(amount_type) }, .needs_stats = true },
    { "tp", "set TP", set_tp, .arguments = { ARG(actor_type, "all"), ARG(amount_type) } },
    { "bonus",
      "set the lasting bonus to a stat",
      set_bonus,
      { ARG(actor_type, "all"), ARG(param_type, "all"), ARG(amount_type) },
      .needs_stats = true },
    { "rename", "change the name", rename_actor,
      .arguments = { ARG(actor_type), ARG(text_type, .takes_rest = true) } },
    { 0 },
};
