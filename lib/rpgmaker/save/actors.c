#include "rpgmaker/save/actors.h"

#include <math.h>

#include "base/number.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/save/party.h"
#include "json/numeric.h"

enum { ACE_SLOT_COUNT = 5 };

static const char *const ruby_classes[BAG_COUNT] = { "RPG::Item", "RPG::Weapon", "RPG::Armor" };

static const char *text_or_empty(struct model *model, struct node *node, const char *key)
{
    const char *text = ex_text(model->ex, node, key, &model->arena);
    return text ? text : "";
}

static struct worn load_worn(struct model *model, struct node *item)
{
    bool is_ruby = model->ex->is_ruby;
    const char *class = text_or_empty(model, item, is_ruby ? KEY_CLASS : KEY_DATA_CLASS);
    for (rpg_table table = RPG_WEAPONS; table <= RPG_ARMORS; table++)
        if (strcmp(class, is_ruby ? ruby_classes[bag_place(table)] : rpg_table_noun(table)) == 0)
            return (struct worn){ table == RPG_WEAPONS ? WORN_WEAPON : WORN_ARMOR,
                                  id_load(ex_get(model->ex, item, KEY_ITEM_ID)) };
    return worn_of(NULL);
}

void game_item_store(struct model *model, struct node *item, rpg_table table, int id)
{
    struct jsonex *ex = model->ex;
    if (!ex->is_ruby) {
        ex_put_text(ex, item, KEY_DATA_CLASS, table_is_bag(table) ? rpg_table_noun(table) : "");
    } else if (!table_is_bag(table)) {
        ex_put_json(ex, item, KEY_CLASS, "null");
    } else if (strcmp(text_or_empty(model, item, KEY_CLASS), ruby_classes[bag_place(table)]) != 0) {
        const char *class = arena_printf(&model->arena, "{\"@a\":\"%s\",\"@ruby\":\"class\"}",
                                         ruby_classes[bag_place(table)]);
        ex_put_json(ex, item, KEY_CLASS, class ? class : "null");
    }
    ex_put_number(ex, item, KEY_ITEM_ID, id);
}

/* Hime's Core Equip Slots wraps each slot's item in an object that also has its type. */
static struct node *slot_item(struct jsonex *ex, struct node *array, size_t slot)
{
    struct node *held = ex_at(ex, array, slot);
    struct node *inner = ex_get(ex, held, KEY_ITEM);
    return node_is(inner, JSON_OBJECT) ? inner : held;
}

static void load_slot_types(struct model *model, struct node *array, struct actor *actor)
{
    int *types = arena_alloc(&model->arena, actor->equip_count, sizeof *types);
    for (size_t slot = 0; types && slot < actor->equip_count; slot++)
        types[slot] =
            number_to_int(ex_number(model->ex, ex_at(model->ex, array, slot), KEY_ETYPE_ID) + 1);
    actor->slot_types = types;
}

static void load_equips(struct model *model, struct node *array, struct actor *actor)
{
    struct jsonex *ex = model->ex;
    size_t count = ex_length(ex, array);
    bool is_wrapped = slot_item(ex, array, 0) != ex_at(ex, array, 0);
    actor->has_custom_slots = ex->is_ruby && array && (is_wrapped || count != ACE_SLOT_COUNT);
    /* Game_Actor.equipSlots goes by the database, which may have gained slots since. */
    if (count < model->catalog.slot_count && !actor->has_custom_slots)
        count = model->catalog.slot_count;
    actor->equips = arena_alloc(&model->arena, count, sizeof *actor->equips);
    actor->equip_count = actor->equips ? count : 0;
    for (size_t slot = 0; slot < actor->equip_count; slot++)
        actor->equips[slot] = load_worn(model, slot_item(ex, array, slot));
    if (is_wrapped)
        load_slot_types(model, array, actor);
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
    /* A script that translates names may leave the database's in force. */
    if (ex->is_ruby && node_is(ex_get(ex, node, KEY_NAME), JSON_NULL) &&
        rpg_game_name(model->save->game, RPG_ACTORS, id))
        out->name = rpg_game_name(model->save->game, RPG_ACTORS, id);
    out->exp = ex_number(ex, ex_get(ex, node, KEY_EXP), number_text(out->class_id).text);
    struct node *bonuses = ex_get(ex, node, KEY_PARAM_PLUS);
    struct node *buffs = ex_get(ex, node, KEY_BUFFS);
    struct node *buff_turns = ex_get(ex, node, KEY_BUFF_TURNS);
    for (size_t param = 0; param < PARAM_COUNT; param++) {
        out->bonuses[param] = number_at(ex, bonuses, param);
        out->buffs[param] = number_to_int(number_at(ex, buffs, param));
        out->buff_turns[param] = ex_int(ex, buff_turns, (char[]){ (char)('0' + param), '\0' });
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

static void store_equips(struct model *model, struct node *array, const struct actor *now,
                         const struct actor *before)
{
    struct jsonex *ex = model->ex;
    const char *empty = ex->is_ruby ? EMPTY_BASE_ITEM : EMPTY_GAME_ITEM;
    for (size_t slot = 0; slot < now->equip_count; slot++) {
        struct worn worn = now->equips[slot];
        if (slot < before->equip_count && worn_equal(worn, before->equips[slot]))
            continue;
        /* The engine cannot take a gap in the list. */
        for (size_t earlier = 0; earlier <= slot; earlier++)
            if (!node_is(ex_at(ex, array, earlier), JSON_OBJECT))
                ex_put_json(ex, array, number_text((double)earlier).text, empty);
        rpg_table table = worn.kind == WORN_NOTHING ? RPG_ACTORS : worn_table(worn);
        game_item_store(model, slot_item(ex, array, slot), table, worn.id);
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
    store_equips(model, ex_get(ex, node, KEY_EQUIPS), now, before);
}

/* Puts the actor into a list, as the engine builds one. */
static struct node *build(struct model *model, struct node *actors, const struct actor *fresh)
{
    struct jsonex *ex = model->ex;
    struct node *node = actor_blank(model, catalog_find(&model->catalog, RPG_ACTORS, fresh->id));
    store_changes(model, node, fresh, &(struct actor){ .name = "" });
    ex_put_at(ex, actors, (size_t)fresh->id, node);
    if (ex->is_ruby)
        ex_link(ex, ex_get(ex, node, KEY_RESULT), "@battler", node);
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
        return refuse_as(err, RPG_REFUSAL_NEEDS_FORCE,
                         "the game has not built %s yet, and its %ss add fields to actors (such "
                         "as %s) that stock rules would leave out; load and save the game first",
                         name, model_addon(model), plugin_key);
    if (!model_knows_stats(model) || isnan(actor->before.hp) || !node_is(actors, JSON_ARRAY))
        return refuse(err, "%s cannot be built: the class or its stats are missing", name);
    actor->node = build(model, actors, &actor->before);
    struct node *copies = model_header_data(model, "actors");
    if (node_is(copies, JSON_ARRAY))
        build(model, copies, &actor->before);
    party_gain_unworn(&model->party, &actor->before);
    return RPG_OK;
}

/* The game builds a newcomer as it loads. Doing so now shows the gear that this puts in the bag. */
static bool brings_gear(struct model *model, const struct actor *actor)
{
    return actor->unworn_count > 0 && ids_has(&model->party.members, actor->id) &&
           !ids_has(&model->party_before.members, actor->id) && model_knows_stats(model) &&
           !isnan(actor->hp) && !actors_plugin_key(model);
}

rpg_status actor_store(struct model *model, struct loaded_actor *actor, bool force, rpg_error *err)
{
    if (!actor->node &&
        (is_changed(&actor->now, &actor->before) || brings_gear(model, &actor->before)))
        TRY(add_actor(model, actor, force, err));
    if (actor->node)
        store_changes(model, actor->node, &actor->now, &actor->before);
    struct node *copy = ex_at(model->ex, model_header_data(model, "actors"), (size_t)actor->now.id);
    if (actor->node && node_is(copy, JSON_OBJECT))
        store_changes(model, copy, &actor->now, &actor->before);
    if (model->ex->is_ruby)
        return RPG_OK;
    /* Game_BattlerBase.setHp and setMp refresh too. */
    if (stats_may_differ(&actor->now, &actor->before) || differs(actor->now.hp, actor->before.hp) ||
        differs(actor->now.mp, actor->before.mp))
        clear_caches(model->ex, actor->node);
    return RPG_OK;
}
