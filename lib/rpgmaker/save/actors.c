#include "rpgmaker/save/actors.h"

#include <math.h>

#include "base/number.h"
#include "rpgmaker/save/party.h"
#include "json/numeric.h"

static const char *const data_classes[] = {
    [WORN_NOTHING] = "",
    [WORN_WEAPON] = "weapon",
    [WORN_ARMOR] = "armor",
};

static const char *text_or_empty(struct model *model, struct node *node, const char *key)
{
    const char *text = ex_text(model->ex, node, key, &model->arena);
    return text ? text : "";
}

static void load_equips(struct model *model, struct node *array, struct actor *actor)
{
    size_t count = ex_length(model->ex, array);
    /* Game_Actor.equipSlots goes by the database, which may have gained slots since. */
    if (count < model->catalog.slot_count)
        count = model->catalog.slot_count;
    actor->equips = arena_alloc(&model->arena, count, sizeof *actor->equips);
    actor->equip_count = actor->equips ? count : 0;
    for (size_t slot = 0; slot < actor->equip_count; slot++) {
        struct node *item = ex_at(model->ex, array, slot);
        const char *data_class = text_or_empty(model, item, KEY_DATA_CLASS);
        int id = id_load(ex_get(model->ex, item, KEY_ITEM_ID));
        if (strcmp(data_class, data_classes[WORN_WEAPON]) == 0)
            actor->equips[slot] = (struct worn){ WORN_WEAPON, id };
        else if (strcmp(data_class, data_classes[WORN_ARMOR]) == 0)
            actor->equips[slot] = (struct worn){ WORN_ARMOR, id };
    }
}

static double number_at(struct jsonex *ex, struct node *array, size_t index)
{
    return json_numeric(node_json(ex_at(ex, array, index)), 0);
}

void actor_load(struct model *model, int id, struct node *node, struct actor *out)
{
    struct jsonex *ex = model->ex;
    *out = (struct actor){
        .id = id,
        .name = text_or_empty(model, node, KEY_NAME),
        .class_id = id_load(ex_get(ex, node, KEY_CLASS_ID)),
        .level = ex_int(ex, node, KEY_LEVEL),
        .hp = ex_number(ex, node, KEY_HP),
        .mp = ex_number(ex, node, KEY_MP),
        .tp = ex_number(ex, node, KEY_TP),
        .hidden = ex_flag(ex, node, KEY_HIDDEN),
        .states = ids_load(model, ex_get(ex, node, KEY_STATES)),
        .skills = ids_load(model, ex_get(ex, node, KEY_SKILLS)),
        .character = { text_or_empty(model, node, KEY_CHARACTER_NAME),
                       ex_int(ex, node, KEY_CHARACTER_INDEX) },
        .face = { text_or_empty(model, node, KEY_FACE_NAME), ex_int(ex, node, KEY_FACE_INDEX) },
        .locked = ex_flag(ex, node, "_locked") || ex_flag(ex, node, "_partyLocked"),
        .required = ex_flag(ex, node, "_required") || ex_flag(ex, node, "_partyRequired"),
    };
    out->exp = ex_number(ex, ex_get(ex, node, KEY_EXP), number_text(out->class_id).text);
    struct node *bonuses = ex_get(ex, node, KEY_PARAM_PLUS);
    struct node *buffs = ex_get(ex, node, KEY_BUFFS);
    struct node *buff_turns = ex_get(ex, node, KEY_BUFF_TURNS);
    for (size_t param = 0; param < PARAM_COUNT; param++) {
        out->bonuses[param] = number_at(ex, bonuses, param);
        out->buffs[param] = number_to_int(number_at(ex, buffs, param));
        out->buff_turns[param] = number_to_int(number_at(ex, buff_turns, param));
    }
    load_equips(model, ex_get(ex, node, KEY_EQUIPS), out);
}

static bool differs(double now, double before)
{
    return !isnan(now) && now != before;
}

static void store_number(struct jsonex *ex, struct node *holder, const char *key, double now,
                         double before)
{
    if (differs(now, before))
        ex_put_number(ex, holder, key, now);
}

static void store_params(struct jsonex *ex, struct node *node, const struct actor *now,
                         const struct actor *before)
{
    struct node *bonuses = ex_get(ex, node, KEY_PARAM_PLUS);
    struct node *buffs = ex_get(ex, node, KEY_BUFFS);
    struct node *buff_turns = ex_get(ex, node, KEY_BUFF_TURNS);
    for (size_t i = 0; i < PARAM_COUNT; i++) {
        struct number_text key = number_text((double)i);
        store_number(ex, bonuses, key.text, now->bonuses[i], before->bonuses[i]);
        store_number(ex, buffs, key.text, now->buffs[i], before->buffs[i]);
        store_number(ex, buff_turns, key.text, now->buff_turns[i], before->buff_turns[i]);
    }
}

static void store_states(struct model *model, struct node *node, const struct actor *now,
                         const struct actor *before)
{
    struct jsonex *ex = model->ex;
    struct node *turns = ex_get(ex, node, KEY_STATE_TURNS);
    struct node *steps = ex_get(ex, node, KEY_STATE_STEPS);
    if (!ids_equal(&now->states, &before->states))
        ids_store(ex, node, KEY_STATES, &now->states);
    for (size_t i = 0; i < before->states.count; i++) {
        if (ids_has(&now->states, before->states.items[i]))
            continue;
        ex_remove(ex, turns, number_text(before->states.items[i]).text);
        ex_remove(ex, steps, number_text(before->states.items[i]).text);
    }
    for (size_t i = 0; i < now->states.count; i++) {
        int id = now->states.items[i];
        const struct record *state = catalog_find(&model->catalog, RPG_STATES, id);
        if (!state || (ids_has(&before->states, id) && !ids_has(&now->renewed, id)))
            continue;
        /* The game rolls the turns between two bounds, and the lower is always a possible roll. */
        ex_put_number(ex, turns, number_text(id).text, state->state.min_turns);
        ex_put_number(ex, steps, number_text(id).text, state->state.steps);
    }
}

static void store_equips(struct jsonex *ex, struct node *array, const struct actor *now,
                         const struct actor *before)
{
    for (size_t slot = 0; slot < now->equip_count; slot++) {
        struct worn worn = now->equips[slot];
        if (slot < before->equip_count && worn_equal(worn, before->equips[slot]))
            continue;
        /* The engine cannot take a gap in the list. */
        for (size_t earlier = 0; earlier <= slot; earlier++)
            if (!node_is(ex_at(ex, array, earlier), JSON_OBJECT))
                ex_put_json(ex, array, number_text((double)earlier).text, EMPTY_GAME_ITEM);
        ex_put_text(ex, ex_at(ex, array, slot), KEY_DATA_CLASS, data_classes[worn.kind]);
        ex_put_number(ex, ex_at(ex, array, slot), KEY_ITEM_ID, worn.id);
    }
}

static void store_changes(struct model *model, struct node *node, const struct actor *now,
                          const struct actor *before)
{
    struct jsonex *ex = model->ex;
    if (strcmp(now->name, before->name) != 0)
        ex_put_text(ex, node, KEY_NAME, now->name);
    store_number(ex, node, KEY_CLASS_ID, now->class_id, before->class_id);
    store_number(ex, node, KEY_LEVEL, now->level, before->level);
    store_number(ex, ex_get(ex, node, KEY_EXP), number_text(now->class_id).text, now->exp,
                 now->class_id == before->class_id ? before->exp : NAN);
    store_number(ex, node, KEY_HP, now->hp, before->hp);
    store_number(ex, node, KEY_MP, now->mp, before->mp);
    store_number(ex, node, KEY_TP, now->tp, before->tp);
    store_params(ex, node, now, before);
    store_states(model, node, now, before);
    if (!ids_equal(&now->skills, &before->skills))
        ids_store(ex, node, KEY_SKILLS, &now->skills);
    store_equips(ex, ex_get(ex, node, KEY_EQUIPS), now, before);
}

/* The actor as the engine builds one, not yet in the save. */
static struct node *build(struct model *model, const struct actor *fresh)
{
    struct buffer json = { 0 };
    actor_print_blank(&json, model->catalog.engine,
                      catalog_find(&model->catalog, RPG_ACTORS, fresh->id));
    const char *text = arena_take(&model->arena, &json);
    struct node *node = text ? tree_parse(&model->ex->tree, slice_of(text)) : NULL;
    store_changes(model, node, fresh, &(struct actor){ .name = "" });
    return node;
}

/* Whether anything changed that stats are computed from. */
static bool stats_may_differ(const struct actor *now, const struct actor *before)
{
    bool changed = now->class_id != before->class_id || now->level != before->level ||
                   !ids_equal(&now->states, &before->states) ||
                   !ids_equal(&now->skills, &before->skills);
    for (size_t i = 0; i < PARAM_COUNT; i++)
        changed |= now->bonuses[i] != before->bonuses[i] || now->buffs[i] != before->buffs[i];
    for (size_t slot = 0; slot < now->equip_count && slot < before->equip_count; slot++)
        changed |= !worn_equal(now->equips[slot], before->equips[slot]);
    return changed;
}

static bool is_changed(const struct actor *now, const struct actor *before)
{
    return stats_may_differ(now, before) || strcmp(now->name, before->name) != 0 ||
           differs(now->exp, before->exp) || differs(now->hp, before->hp) ||
           differs(now->mp, before->mp) || differs(now->tp, before->tp);
}

/* Plugins save what they computed, and trust it until their Game_Battler.refresh clears it. */
static void clear_caches(struct jsonex *ex, struct node *node)
{
    static const struct {
        const char *key;
        const char *cleared; /* NULL for undefined. */
    } caches[] = {
        { "_baseParamCache", "[]" },     /* YEP_BaseParamControl */
        { "_cacheParamBuffRate", "{}" }, /* YEP_BuffsStatesCore */
        { "_passiveStatesRaw", NULL },   /* YEP_AutoPassiveStates */
        { "_xparam", NULL },             /* YEP_ExtraParamFormula */
        { "_sparam", NULL },             /* YEP_SpecialParamFormula */
        { "_maxTpCache", NULL },         /* YEP_EnhancedTP */
        { "_cache", "{}" },              /* VisuStella */
    };
    for (size_t i = 0; i < COUNT_OF(caches); i++) {
        if (!ex_get(ex, node, caches[i].key))
            continue;
        if (caches[i].cleared)
            ex_put_json(ex, node, caches[i].key, caches[i].cleared);
        else
            ex_remove(ex, node, caches[i].key);
    }
}

static rpg_status add_actor(struct model *model, struct loaded_actor *actor, bool force,
                            rpg_error *err)
{
    const char *name = model_label(model, RPG_ACTORS, actor->now.id);
    const char *plugin_key = force ? NULL : actors_plugin_key(model);
    struct node *actors = ex_find(model->ex, AT_ACTOR_DATA);
    if (plugin_key)
        return refuse_as(
            err, RPG_REFUSAL_NEEDS_FORCE,
            "the game has not built %s yet, and its plugins add fields to actors (such "
            "as %s) that stock rules would leave out; load and save the game first",
            name, plugin_key);
    if (!model_knows_stats(model) || isnan(actor->before.hp) || !node_is(actors, JSON_ARRAY))
        return refuse(err, "%s cannot be built: the class or its stats are missing", name);
    actor->node = build(model, &actor->before);
    ex_put_at(model->ex, actors, (size_t)actor->now.id, actor->node);
    return RPG_OK;
}

rpg_status actor_store(struct model *model, struct loaded_actor *actor, bool force, rpg_error *err)
{
    if (!actor->node && is_changed(&actor->now, &actor->before))
        TRY(add_actor(model, actor, force, err));
    if (actor->node)
        store_changes(model, actor->node, &actor->now, &actor->before);
    /* Game_BattlerBase.setHp and setMp refresh too. */
    if (stats_may_differ(&actor->now, &actor->before) || differs(actor->now.hp, actor->before.hp) ||
        differs(actor->now.mp, actor->before.mp))
        clear_caches(model->ex, actor->node);
    return RPG_OK;
}
