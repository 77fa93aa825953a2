/* Verbs for one actor's growth and condition. */
#include "core/edit/verb.h"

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
    TRY(edit_actor(edit, 0, out));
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
                                 actor_max_level(edit->party, actor), "level" };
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
    TRY(edit_record(edit, 1, RPG_CLASSES, &class));
    actor_change_class(edit->party, actor, class);
    return require_stats(edit, actor);
}

/* Of several records with one name, the actor's wins; and an id need not exist any more. */
static rpg_status owned_record(struct edit *edit, rpg_table table, const struct ids *owned, int *id)
{
    struct name name = edit->words.items[1];
    if (name_is_id(name, id) && ids_has(owned, *id))
        return RPG_OK;
    if (name_is_id(name, id))
        return edit_record(edit, 1, table, id);
    struct name_search search;
    struct match match = { 0 };
    name_search_start(&search, name.text);
    for (size_t i = 0; i < owned->count; i++)
        name_search_offer(&search, table, owned->items[i],
                          model_name(edit->model, table, owned->items[i]));
    if (name_search_finish(&search, rpg_table_noun(table), &match, NULL) != RPG_OK)
        return edit_record(edit, 1, table, id);
    *id = match.id;
    return RPG_OK;
}

static rpg_status learn(struct edit *edit)
{
    struct actor *actor;
    int skill;
    TRY(edit_actor(edit, 0, &actor));
    TRY(edit_record(edit, 1, RPG_SKILLS, &skill));
    actor_learn(edit->party->arena, actor, skill);
    return RPG_OK;
}

static rpg_status forget(struct edit *edit)
{
    struct actor *actor;
    int skill;
    TRY(edit_actor(edit, 0, &actor));
    TRY(owned_record(edit, RPG_SKILLS, &actor->skills, &skill));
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
    TRY(edit_actor(edit, 0, &actor));
    TRY(edit_record(edit, 1, RPG_STATES, &state));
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
    TRY(edit_actor(edit, 0, &actor));
    TRY(owned_record(edit, RPG_STATES, &actor->states, &state));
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
        TRY(edit_actor(edit, 0, &actor));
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
    TRY(edit_actor(edit, 0, &actor));
    struct quantity hp = { about(edit, actor, "HP"),
                           .most = actor_param(edit->party->catalog, actor, PARAM_MHP) };
    return set_points(edit, actor, hp, &actor->hp);
}

static rpg_status set_mp(struct edit *edit)
{
    struct actor *actor;
    TRY(edit_actor(edit, 0, &actor));
    struct quantity mp = { about(edit, actor, "MP"),
                           .most = actor_param(edit->party->catalog, actor, PARAM_MMP) };
    return set_points(edit, actor, mp, &actor->mp);
}

static rpg_status set_tp(struct edit *edit)
{
    struct actor *actor;
    TRY(edit_actor(edit, 0, &actor));
    struct quantity tp = { about(edit, actor, "TP"), .most = edit->party->limits.tp,
                           .limit = "tp" };
    return set_points(edit, actor, tp, &actor->tp);
}

static rpg_status set_bonus(struct edit *edit)
{
    struct actor *actor;
    TRY(edit_actor(edit, 0, &actor));
    for (size_t param = 0; param < PARAM_COUNT; param++) {
        /* hp and mp also stand for mhp and mmp. */
        if (!edit_says(edit, 1, param_names[param]) &&
            !(param <= PARAM_MMP && edit_says(edit, 1, param_names[param] + 1)))
            continue;
        struct quantity bonus = { about(edit, actor, "bonus"), actor->bonuses[param], -INFINITY,
                                  .most = INFINITY };
        TRY(edit_amount(edit, 2, bonus, &actor->bonuses[param]));
        actor_refresh(edit->party, actor);
        return RPG_OK;
    }
    return refuse(edit->err, "'%s' is none of mhp, mmp, atk, def, mat, mdf, agi and luk",
                  edit->words.items[1].text);
}

static rpg_status rename_actor(struct edit *edit)
{
    struct actor *actor;
    TRY(edit_actor(edit, 0, &actor));
    actor->name = edit_text(edit, 1);
    return RPG_OK;
}

const struct verb actor_verbs[] = {
    { "level", "ACTOR AMOUNT", "set the level, learning on the way up", 2, 2, .needs_stats = true,
      .apply = set_level },
    { "exp", "ACTOR AMOUNT", "set the total experience", 2, 2, .needs_stats = true,
      .apply = set_exp },
    { "class", "ACTOR CLASS", "change class, keeping the experience", 2, 2, .needs_stats = true,
      .apply = set_class },
    { "learn", "ACTOR SKILL", "teach a skill", 2, 2, .apply = learn },
    { "forget", "ACTOR SKILL", "take a learnt skill away", 2, 2, .apply = forget },
    { "afflict", "ACTOR STATE", "add a state", 2, 2, .needs_stats = true, .apply = afflict },
    { "cure", "ACTOR STATE", "remove a state", 2, 2, .needs_stats = true, .apply = cure },
    { "heal", "ACTOR|all", "clear states and fill HP and MP", 1, 1, .needs_stats = true,
      .apply = heal },
    { "revive", "", "bring dead battle members to 1 HP", 0, 0, .needs_stats = true,
      .apply = revive },
    { "hp", "ACTOR AMOUNT", "set HP", 2, 2, .needs_stats = true, .apply = set_hp },
    { "mp", "ACTOR AMOUNT", "set MP", 2, 2, .needs_stats = true, .apply = set_mp },
    { "tp", "ACTOR AMOUNT", "set TP", 2, 2, .apply = set_tp },
    { "bonus", "ACTOR PARAM AMOUNT", "set the lasting bonus to a stat", 3, 3, .needs_stats = true,
      .apply = set_bonus },
    { "rename", "ACTOR TEXT", "change the name", 2, 2, .takes_rest = true, .apply = rename_actor },
    { 0 },
};
