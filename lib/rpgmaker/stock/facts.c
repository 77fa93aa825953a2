/* The stock rules' answers. */
#include "rpgmaker/stock/stock.h"

#include <math.h>

#include "rpgmaker/rules/troop.h"

enum { DEFAULT_ATTACK_SKILL = 1, FLAG_AUTO_BATTLE = 0 };

/* Game_BattlerBase.attackSpeed and attackSkillId. */
static void describe_attack(struct battler battler, struct battler_facts *out)
{
    struct trait_walk walk = battler_traits(battler, TRAIT_ATTACK_SPEED);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        out->attack_speed += trait->value;
    int id = battler.catalog->engine->has_attack_skill_trait
                 ? battler_trait_highest(battler, TRAIT_ATTACK_SKILL)
                 : 0;
    out->attack_skill = id > 0 ? id : DEFAULT_ATTACK_SKILL;
}

/* Game_BattlerBase.xparam and sparam, with one walk for each kind. */
static void describe_rates(struct battler battler, struct battler_facts *out)
{
    for (size_t i = 0; i < XPARAM_COUNT; i++)
        out->xparams[i] = out->has_stats ? 0 : NAN;
    for (size_t i = 0; i < SPARAM_COUNT; i++)
        out->sparams[i] = out->has_stats ? 1 : NAN;
    struct trait_walk walk = battler_traits(battler, TRAIT_XPARAM);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        if (trait->data_id >= 0 && trait->data_id < XPARAM_COUNT)
            out->xparams[trait->data_id] += trait->value;
    walk = battler_traits(battler, TRAIT_SPARAM);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        if (trait->data_id >= 0 && trait->data_id < SPARAM_COUNT)
            out->sparams[trait->data_id] *= trait->value;
}

static void describe_stats(struct battler battler, struct battler_facts *out)
{
    bool known = out->has_stats;
    for (enum param param = 0; (int)param < PARAM_COUNT; param++)
        out->params[param] = known ? battler_param(battler, param) : NAN;
    describe_rates(battler, out);
    out->base_agility = known ? battler_param_base(battler, PARAM_AGI) : NAN;
    out->can_input = out->can_move && !out->is_restricted &&
                     !battler_trait_holder(battler, TRAIT_SPECIAL_FLAG, FLAG_AUTO_BATTLE);
    describe_attack(battler, out);
}

static void describe_growth(const struct party *party, const struct actor *actor,
                            struct battler_facts *out)
{
    const struct record *class = catalog_find(party->catalog, RPG_CLASSES, actor->class_id);
    out->max_level = actor_max_level(party, actor);
    out->next_exp = class_exp_for_level(class, actor->level + 1);
    out->max_exp = class_exp_for_level(class, out->max_level);
    bool can_rise = actor->level < out->max_level && actor_on_curve(party, actor);
    out->exp_to_next = can_rise ? out->next_exp - actor->exp : NAN;
}

static void describe_slots(const struct party *party, const struct actor *actor,
                           struct battler_facts *out)
{
    out->slots = arena_alloc(party->arena, actor->equip_count, sizeof *out->slots);
    out->slot_count = out->slots ? actor->equip_count : 0;
    for (size_t slot = 0; slot < out->slot_count; slot++)
        out->slots[slot] = (struct slot_facts){
            .type = actor_slot_type(party->catalog, actor, slot),
            .worn = actor->equips[slot],
            .can_change = slot_is_open(party->catalog, actor, slot),
        };
}

static void describe_skills(struct arena *arena, struct battler battler, struct battler_facts *out)
{
    /* The engine keeps learnt skills in order, so there is seldom a repeat to look for. */
    int highest = 0;
    for (size_t i = 0; i < out->learnt.count; i++) {
        int id = out->learnt.items[i];
        if (id > highest || !ids_has(&out->skills, id))
            ids_add(arena, &out->skills, id);
        highest = id > highest ? id : highest;
    }
    size_t learnt_count = out->skills.count;
    struct trait_walk walk = battler_traits(battler, TRAIT_SKILL_ADD);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        if (!ids_has(&out->skills, trait->data_id))
            ids_add(arena, &out->skills, trait->data_id);
    bool has_granted = out->skills.count > learnt_count;
    if (battler.catalog->engine->merges_skills)
        ids_sort(&out->skills);
    out->skill_givers = arena_alloc(arena, out->skills.count, sizeof(const struct record *));
    for (size_t i = 0; has_granted && out->skill_givers && i < out->skills.count; i++) {
        int id = out->skills.items[i];
        const struct record *giver = battler_trait_holder(battler, TRAIT_SKILL_ADD, id);
        out->skill_givers[i] = giver && !ids_has(&out->learnt, id) ? giver : NULL;
    }
}

static void describe_actor(struct model *model, const struct party *party,
                           const struct actor *actor, struct battler_facts *out)
{
    const struct catalog *catalog = party->catalog;
    *out = (struct battler_facts){
        .id = actor->id,
        .name = actor->name,
        .has_stats = model_knows_stats(model) && catalog_find(catalog, RPG_ACTORS, actor->id) &&
                     catalog_find(catalog, RPG_CLASSES, actor->class_id),
        .hp = actor->hp,
        .mp = actor->mp,
        .tp = actor->tp,
        .max_tp = party->limits.tp,
        .states = actor->states,
        .is_alive = actor_is_alive(actor),
        .is_restricted = actor_restriction(catalog, actor) > 0,
        .can_move = actor_can_move(catalog, actor),
        .class_id = actor->class_id,
        .level = actor->level,
        .exp = actor->exp,
        .learnt = actor->skills,
    };
    memcpy(out->bonuses, actor->bonuses, sizeof out->bonuses);
    struct battler battler = battler_of(catalog, actor);
    for (int id = 0; id < PARAM_COUNT; id++) {
        enum param param = (enum param)id;
        out->param_caps[param] = battler_param_cap(battler, param);
        out->param_rates[param] =
            battler_trait_product(battler, TRAIT_PARAM, id) * battler_buff_rate(battler, param);
    }
    describe_stats(battler, out);
    describe_growth(party, actor, out);
    describe_slots(party, actor, out);
    describe_skills(party->arena, battler, out);
}

static rpg_status get_actor(struct model *model, int id, const struct battler_facts **out,
                            rpg_error *err)
{
    struct loaded_actor *actor = model_actor(model, id) ? model->actors[id] : NULL;
    *out = actor ? &actor->facts : NULL;
    if (actor && (actor->facts.id == 0 || actor->facts_as_of != model->action_count)) {
        describe_actor(model, &model->party, &actor->now, &actor->facts);
        actor->facts_as_of = model->action_count;
    }
    return save_status(model->save, err);
}

static rpg_status get_troop(struct model *model, const struct troop *troop, struct arena *arena,
                            struct battler_facts **out, rpg_error *err)
{
    *out = arena_alloc(arena, troop->member_count + 1, sizeof **out);
    if (!*out)
        return fail_memory(err);
    for (size_t i = 0; i < troop->member_count; i++) {
        const struct troop_member *member = &troop->members[i];
        struct battler_facts *facts = &(*out)[i];
        *facts = (struct battler_facts){
            .id = member->enemy->id,
            .name = member->name,
            .has_stats = true,
            .max_tp = model->party.limits.tp,
            .is_alive = !member->hidden,
            .can_move = !member->hidden,
        };
        describe_stats((struct battler){ &model->catalog, .enemy = member->enemy }, facts);
        facts->hp = facts->params[PARAM_MHP];
        facts->mp = facts->params[PARAM_MMP];
    }
    return save_status(model->save, err);
}

static rpg_status get_party(struct model *model, struct party_facts *out, rpg_error *err)
{
    const struct party *party = &model->party;
    *out = (struct party_facts){ party->gold, party->limits.gold, party->members, party->bags };
    return save_status(model->save, err);
}

/* Game_Party.partyAbility */
static void add_abilities(const struct party *party, int id, bool *abilities)
{
    const struct actor *actor = party_actor(party, id);
    for (int i = 0; actor && i < ABILITY_COUNT; i++)
        abilities[i] |= actor_trait_holder(party->catalog, actor, TRAIT_PARTY_ABILITY, i) != NULL;
}

static rpg_status get_unit(struct model *model, struct unit_facts *out, rpg_error *err)
{
    const struct party *party = &model->party;
    if (!model->has_unit) {
        bool has_stats = model_knows_stats(model);
        model->unit = (struct unit_facts){
            .has_stats = has_stats,
            .fighters = party_fighters(party),
            .agility = has_stats ? party_agility(party) : NAN,
            .highest_level = party_highest_level(party),
            .all_dead = party_all_dead(party),
        };
        for (size_t i = 0; i < model->unit.fighters.count; i++)
            add_abilities(party, model->unit.fighters.items[i], model->unit.abilities);
        model->has_unit = true;
    }
    *out = model->unit;
    return save_status(model->save, err);
}

static rpg_status get_item(struct model *model, rpg_table table, int id, struct item_facts *out,
                           rpg_error *err)
{
    const struct record *gear =
        table == RPG_ITEMS ? NULL : catalog_find(&model->catalog, table, id);
    *out = stock_item_facts(model, table, id);
    out->slot_type = gear ? gear->gear.slot : 0;
    return save_status(model->save, err);
}

/* Window_ShopBuy.price and Scene_Shop.sellingPrice */
static rpg_status get_price(struct model *model, rpg_table table, int id, int count, double *out,
                            rpg_error *err)
{
    const struct record *record = catalog_find(&model->catalog, table, id);
    double price = record ? record->price : NAN;
    if (count > 0)
        *out = price * count;
    else
        *out = price > 0 ? floor(price / 2) * -count : NAN;
    return save_status(model->save, err);
}

static rpg_status judge_use(struct model *model, int id, struct item_use *out, rpg_error *err)
{
    const struct record *item = catalog_find(&model->catalog, RPG_ITEMS, id);
    out->objection = item ? item_menu_objection(&model->party, item) : "is not in the database";
    out->needs_target = item && item_needs_target(&model->party, item);
    return save_status(model->save, err);
}

static rpg_status find_wearer(struct model *model, const struct action *change,
                              const struct actor **actor, const struct record **gear,
                              rpg_error *err)
{
    *actor = model_actor(model, change->actor);
    *gear = catalog_find(&model->catalog, change->table, change->id);
    if (!*actor || (change->id != 0 && !*gear))
        return fail(err, RPG_ERR_NOT_FOUND, "there is no such slot or equipment");
    return RPG_OK;
}

static rpg_status judge_gear(struct model *model, const struct action *change,
                             const char **objection, rpg_error *err)
{
    const struct actor *actor;
    const struct record *gear;
    TRY(find_wearer(model, change, &actor, &gear, err));
    *objection = stock_gear_objection(model, actor, change->slot, gear);
    return save_status(model->save, err);
}

static rpg_status try_on(struct model *model, const struct action *change, struct arena *arena,
                         struct battler_facts *out, rpg_error *err)
{
    const struct actor *actor;
    const struct record *gear;
    TRY(find_wearer(model, change, &actor, &gear, err));
    struct party party = model->party;
    party.arena = arena;
    party = party_copy(&party);
    struct actor dressed = actor_copy(arena, actor);
    if (gear && party_held(&party, gear->table, gear->id) < 1)
        party_gain(&party, gear->table, gear->id, 1);
    TRY(arena_status(arena, err));
    TRY(stock_wear(&(struct call){ model, &party, &dressed, change, err }, gear));
    describe_actor(model, &party, &dressed, out);
    return arena_status(arena, err);
}

const struct rules stock_rules = {
    .actor = get_actor,
    .troop = get_troop,
    .party = get_party,
    .unit = get_unit,
    .item = get_item,
    .price = get_price,
    .judge_use = judge_use,
    .judge_gear = judge_gear,
    .try_on = try_on,
    .apply = stock_apply,
    .finish = stock_finish,
};
