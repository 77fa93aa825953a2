/* Verbs for one actor's growth and condition. */
#include "rpgmaker/edit/edit.h"

#include <math.h>

#include "base/number.h"
#include "rpgmaker/rules/growth.h"
#include "rpgmaker/rules/refresh.h"

static const char *about(struct edit *edit, const struct actor *actor, const char *what)
{
    const char *label =
        arena_printf(edit->arena, "%s's %s", edit_label(edit, RPG_ACTORS, actor->id), what);
    return label ? label : what;
}

/* A level that the stock curve does not give shows that a plugin has its own curve. */
static rpg_status growing_actor(struct edit *edit, bool needs_class, struct actor **out)
{
    *out = model_actor(edit->model, edit->values[0].id);
    const struct actor *actor = *out;
    bool has_class = catalog_find(edit->party->catalog, RPG_CLASSES, actor->class_id) != NULL;
    if (!has_class && needs_class)
        return refuse(edit->err, "%s %d does not exist; change the class first",
                      about(edit, actor, "class"), actor->class_id);
    if (has_class && !edit->force && !actor_on_curve(edit->party, actor))
        return refuse(edit->err,
                      "%s %d and %s exp contradict the stock curve, so a plugin may decide "
                      "levels; --force applies the stock curve",
                      about(edit, actor, "level"), actor->level, number_text(actor->exp).text);
    return RPG_OK;
}

static rpg_status require_stats(struct edit *edit, const struct actor *actor)
{
    if (edit->model->party_before.limits.level > 0 ||
        !isnan(actor_param(edit->party->catalog, actor, PARAM_MHP)) ||
        actor->level == actor->before->level)
        return RPG_OK;
    return refuse(edit->err,
                  "%s has no stats for level %d, which breaks the game unless a plugin adds "
                  "them; if one does, use --limit level=N",
                  about(edit, actor, "class"), actor->level);
}

static rpg_status set_level(struct edit *edit)
{
    struct actor *actor;
    double level;
    TRY(growing_actor(edit, true, &actor));
    struct quantity quantity = { about(edit, actor, "level"), actor->level, 1,
                                 actor_max_level(edit->party, actor), RPG_REFUSAL_LEVEL_CAP };
    TRY(edit_amount(edit, 1, quantity, &level));
    if (level > quantity.most) {
        edit->party->limits.level = level;
        edit->model->catalog.level_by_note = false;
    }
    actor_change_level(edit->party, actor, number_to_int(level));
    if (actor->level != level)
        return refuse(edit->err, "%s does not stop at level %s", about(edit, actor, "exp curve"),
                      number_text(level).text);
    return require_stats(edit, actor);
}

static rpg_status set_exp(struct edit *edit)
{
    struct actor *actor;
    double exp;
    TRY(growing_actor(edit, true, &actor));
    const struct record *class = catalog_find(edit->party->catalog, RPG_CLASSES, actor->class_id);
    struct quantity quantity = { about(edit, actor, "exp"), actor->exp, .most = INFINITY };
    if (edit_says(edit, 1, "max"))
        quantity.most = class_exp_for_level(class, actor_max_level(edit->party, actor));
    TRY(edit_amount(edit, 1, quantity, &exp));
    actor_change_exp(edit->party, actor, exp);
    return require_stats(edit, actor);
}

static rpg_status set_class(struct edit *edit)
{
    struct actor *actor;
    int class;
    TRY(growing_actor(edit, false, &actor));
    class = edit->values[1].id;
    actor_change_class(edit->party, actor, class);
    return require_stats(edit, actor);
}

static rpg_status learn(struct edit *edit)
{
    struct actor *actor;
    int skill;
    actor = model_actor(edit->model, edit->values[0].id);
    skill = edit->values[1].id;
    actor_learn(edit->party->arena, actor, skill);
    return RPG_OK;
}

static rpg_status forget(struct edit *edit)
{
    struct actor *actor;
    int skill;
    actor = model_actor(edit->model, edit->values[0].id);
    skill = edit->values[1].id;
    const struct record *giver =
        actor_trait_holder(edit->party->catalog, actor, TRAIT_SKILL_ADD, skill);
    if (giver && !ids_has(&actor->skills, skill))
        return refuse(edit->err, "%s was never learnt: it comes with the %s %s",
                      edit_label(edit, RPG_SKILLS, skill), rpg_table_noun(giver->table),
                      edit_label(edit, giver->table, giver->id));
    ids_remove(&actor->skills, skill);
    return RPG_OK;
}

static rpg_status afflict(struct edit *edit)
{
    static const char *const reasons[] = {
        [STATE_UNKNOWN] = "cannot have",
        [STATE_ACTOR_DOWN] = "is down, and cannot get",
        [STATE_RESISTED] = "resists",
        [STATE_RESTRICTED] = "is restricted by another state, which ends",
    };
    struct actor *actor;
    int state;
    actor = model_actor(edit->model, edit->values[0].id);
    state = edit->values[1].id;
    const char *name = edit_label(edit, RPG_STATES, state);
    enum state_verdict verdict = state_judge(edit->party->catalog, actor, state);
    if (verdict != STATE_ADDABLE && !ids_has(&actor->states, state))
        return refuse(edit->err, "%s %s %s", edit_label(edit, RPG_ACTORS, actor->id),
                      reasons[verdict], name);
    actor_add_state(edit->party, actor, state);
    return ids_has(&actor->states, state) ? RPG_OK
                                          : refuse(edit->err, "%s would end at once", name);
}

static rpg_status cure(struct edit *edit)
{
    struct actor *actor;
    int state;
    actor = model_actor(edit->model, edit->values[0].id);
    state = edit->values[1].id;
    actor_remove_state(edit->party, actor, state);
    return RPG_OK;
}

static rpg_status heal_one(struct edit *edit, struct actor *actor)
{
    actor_recover(edit->party->catalog, actor);
    if (isnan(actor_param(edit->party->catalog, actor, PARAM_MHP)))
        return refuse(edit->err, "%s is not known", about(edit, actor, "Max HP"));
    return RPG_OK;
}

static rpg_status heal(struct edit *edit)
{
    struct actor *actor;
    if (!edit_says(edit, 0, "all")) {
        actor = model_actor(edit->model, edit->values[0].id);
        return heal_one(edit, actor);
    }
    for (size_t i = 0; i < edit->party->members.count; i++)
        if ((actor = party_member(edit->party, i)))
            TRY(heal_one(edit, actor));
    return RPG_OK;
}

static rpg_status revive(struct edit *edit)
{
    struct ids fighters = party_fighters(edit->party);
    for (size_t i = 0; i < fighters.count; i++) {
        struct actor *actor = party_actor(edit->party, fighters.items[i]);
        if (actor)
            actor_remove_state(edit->party, actor, DEATH_STATE);
    }
    return RPG_OK;
}

static rpg_status set_points(struct edit *edit, struct actor *actor, struct quantity quantity,
                             double *points)
{
    double wanted;
    quantity.value = *points;
    TRY(edit_amount(edit, 1, quantity, &wanted));
    *points = wanted;
    actor_refresh(edit->party, actor);
    if (wanted > quantity.most)
        *points = wanted;
    return RPG_OK;
}

static rpg_status set_hp(struct edit *edit)
{
    struct actor *actor;
    actor = model_actor(edit->model, edit->values[0].id);
    struct quantity hp = { about(edit, actor, "HP"),
                           .most = actor_param(edit->party->catalog, actor, PARAM_MHP) };
    return set_points(edit, actor, hp, &actor->hp);
}

static rpg_status set_mp(struct edit *edit)
{
    struct actor *actor;
    actor = model_actor(edit->model, edit->values[0].id);
    struct quantity mp = { about(edit, actor, "MP"),
                           .most = actor_param(edit->party->catalog, actor, PARAM_MMP) };
    return set_points(edit, actor, mp, &actor->mp);
}

static rpg_status set_tp(struct edit *edit)
{
    struct actor *actor;
    actor = model_actor(edit->model, edit->values[0].id);
    struct quantity tp = { about(edit, actor, "TP"), .most = edit->party->limits.tp,
                           .cap = RPG_REFUSAL_TP_CAP };
    return set_points(edit, actor, tp, &actor->tp);
}

static rpg_status set_bonus(struct edit *edit)
{
    struct actor *actor;
    actor = model_actor(edit->model, edit->values[0].id);
    int param = edit->values[1].id;
    struct quantity bonus = { about(edit, actor, "bonus"), actor->bonuses[param], -INFINITY,
                              .most = INFINITY };
    TRY(edit_amount(edit, 2, bonus, &actor->bonuses[param]));
    actor_refresh(edit->party, actor);
    return RPG_OK;
}

static rpg_status rename_actor(struct edit *edit)
{
    struct actor *actor;
    actor = model_actor(edit->model, edit->values[0].id);
    actor->name = edit_text(edit, 1);
    return RPG_OK;
}

static const struct ids *own_records(const struct actor *actor, rpg_table table)
{
    return table == RPG_SKILLS ? &actor->skills : &actor->states;
}

/* Of several records with one name, the actor's wins; and an id need not exist any more. */
static rpg_status read_own(struct edit *edit, size_t place, struct match *out)
{
    rpg_table table = verb_argument(edit->verb, place)->type->table;
    const struct ids *own = own_records(model_actor(edit->model, edit->values[0].id), table);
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
        if (ids_has(own_records(actor, table), id))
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

static void offer_params(struct completion *completion)
{
    offer_keywords(completion, param_names, PARAM_COUNT);
}

static const struct argument_type class_type = { "CLASS", read_record, offer_records,
                                                 .table = RPG_CLASSES };
static const struct argument_type skill_type = { "SKILL", read_record, offer_records,
                                                 .table = RPG_SKILLS };
static const struct argument_type state_type = { "STATE", read_record, offer_records,
                                                 .table = RPG_STATES };
static const struct argument_type own_skill = { "SKILL", read_own, offer_own, .table = RPG_SKILLS };
static const struct argument_type own_state = { "STATE", read_own, offer_own, .table = RPG_STATES };
static const struct argument_type param_type = { "PARAM", read_param, .offer = offer_params };

const struct verb actor_verbs[] = {
    { "level",
      "set the level, learning on the way up",
      set_level,
      { ARG(actor_type), ARG(amount_type) },
      .needs_stats = true },
    { "exp",
      "set the total experience",
      set_exp,
      { ARG(actor_type), ARG(amount_type) },
      .needs_stats = true },
    { "class",
      "change class, keeping the experience",
      set_class,
      { ARG(actor_type), ARG(class_type) },
      .needs_stats = true },
    { "learn", "teach a skill", learn, .arguments = { ARG(actor_type), ARG(skill_type) } },
    { "forget", "take a learnt skill away", forget,
      .arguments = { ARG(actor_type), ARG(own_skill) } },
    { "afflict",
      "add a state",
      afflict,
      { ARG(actor_type), ARG(state_type) },
      .needs_stats = true },
    { "cure", "remove a state", cure, { ARG(actor_type), ARG(own_state) }, .needs_stats = true },
    { "heal",
      "clear states and fill HP and MP",
      heal,
      { ARG(actor_type, "all") },
      .needs_stats = true },
    { "revive", "bring dead battle members to 1 HP", revive, .needs_stats = true },
    { "hp", "set HP", set_hp, { ARG(actor_type), ARG(amount_type) }, .needs_stats = true },
    { "mp", "set MP", set_mp, { ARG(actor_type), ARG(amount_type) }, .needs_stats = true },
    { "tp", "set TP", set_tp, .arguments = { ARG(actor_type), ARG(amount_type) } },
    { "bonus",
      "set the lasting bonus to a stat",
      set_bonus,
      { ARG(actor_type), ARG(param_type), ARG(amount_type) },
      .needs_stats = true },
    { "rename", "change the name", rename_actor,
      .arguments = { ARG(actor_type), ARG(text_type, .takes_rest = true) } },
    { 0 },
};
