/* The answers for VX and XP. Gold, the bag and the party's order go by the stock rules. */
#include "rpgmaker/stored/stored.h"

#include <math.h>

enum { MOST_MEMBERS = 4 };

static rpg_status refuse_rules(struct model *model, const char *what, rpg_error *err)
{
    return refuse(err, "%s needs the rules of RPG Maker %s, and only what its saves store is known",
                  what, model->catalog.engine->name);
}

rpg_status stored_admit(struct model *model, const char *verb, rpg_error *err)
{
    static const char *const verbs[] = {
        "gold",     "item",       "keyitem", "weapon", "armor",  "buy",    "sell",
        "steps",    "join",       "leave",   "swap",   "leader", "order",  "equip",
        "unequip",  "level",      "exp",     "learn",  "forget", "rename", "switch",
        "variable", "selfswitch", "set",     "unset",
    };
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (strcmp(verb, verbs[i]) == 0)
            return RPG_OK;
    return refuse_rules(model, verb, err);
}

/* Game_Battler.dead? goes by HP. One that the game has not built yet has them all. */
static bool is_alive(const struct actor *actor)
{
    return actor->hp != 0;
}

static void describe(struct model *model, const struct actor *actor, struct battler_facts *facts)
{
    facts->is_alive = is_alive(actor);
    facts->max_level = stored_max_level(model, actor);
    facts->next_exp = stored_exp_for_level(model, actor->id, actor->level + 1);
    facts->max_exp = stored_exp_for_level(model, actor->id, facts->max_level);
    facts->exp_to_next = stored_on_curve(model, actor) ? facts->next_exp - actor->exp : NAN;
    for (size_t slot = 0; slot < facts->slot_count; slot++)
        facts->slots[slot] = (struct slot_facts){
            .type = stored_slot_type(model, actor->id, slot),
            .worn = actor->equips[slot],
            .can_change = !stored_slot_is_fixed(model, actor->id, slot),
        };
}

static rpg_status get_actor(struct model *model, int id, const struct battler_facts **out,
                            rpg_error *err)
{
    TRY(stock_rules.actor(model, id, out, err));
    if (*out)
        describe(model, &model->actors[id]->now, &model->actors[id]->facts);
    return save_status(model->save, err);
}

static rpg_status get_troop(struct model *model, const struct troop *troop, struct arena *arena,
                            struct battler_facts **out, rpg_error *err)
{
    (void)troop;
    (void)arena;
    (void)out;
    return refuse_rules(model, "a battle", err);
}

static rpg_status get_party(struct model *model, struct party_facts *out, rpg_error *err)
{
    return stock_rules.party(model, out, err);
}

static rpg_status get_unit(struct model *model, struct unit_facts *out, rpg_error *err)
{
    const struct party *party = &model->party;
    TRY(stock_rules.unit(model, out, err));
    out->all_dead = party->members.count > 0;
    for (size_t i = 0; i < party->members.count; i++)
        out->all_dead &= party_member(party, i) && !is_alive(party_member(party, i));
    return RPG_OK;
}

static rpg_status get_item(struct model *model, rpg_table table, int id, struct item_facts *out,
                           rpg_error *err)
{
    return stock_rules.item(model, table, id, out, err);
}

static rpg_status get_price(struct model *model, rpg_table table, int id, int count, double *out,
                            rpg_error *err)
{
    return stock_rules.price(model, table, id, count, out, err);
}

static rpg_status judge_use(struct model *model, int id, struct item_use *out, rpg_error *err)
{
    (void)id;
    *out = (struct item_use){ .objection = "has effects that are not known" };
    return save_status(model->save, err);
}

static rpg_status judge_gear(struct model *model, const struct action *change,
                             const char **objection, rpg_error *err)
{
    const struct actor *actor = model_actor(model, change->actor);
    if (!actor)
        return fail(err, RPG_ERR_NOT_FOUND, "actor %d does not exist", change->actor);
    *objection = stored_gear_objection(model, actor, change);
    return save_status(model->save, err);
}

static rpg_status try_on(struct model *model, const struct action *change, struct arena *arena,
                         struct battler_facts *out, rpg_error *err)
{
    const struct battler_facts *facts;
    TRY(get_actor(model, change->actor, &facts, err));
    if (!facts)
        return fail(err, RPG_ERR_NOT_FOUND, "actor %d does not exist", change->actor);
    struct party party = model->party;
    party.arena = arena;
    party = party_copy(&party);
    struct actor dressed = actor_copy(arena, model_actor(model, change->actor));
    if (change->id != 0)
        party_gain(&party, change->table, change->id, 1);
    *out = *facts;
    out->slots = arena_alloc(arena, facts->slot_count, sizeof *out->slots);
    TRY(arena_status(arena, err));
    TRY(stored_change_equip(&(struct call){ model, &party, &dressed, change, err }));
    describe(model, &dressed, out);
    return arena_status(arena, err);
}

/* Game_Party.add_actor ignores a fifth member, unless a script has already let one in. */
static rpg_status add_actor(const struct call *call)
{
    if (!call->action->force && call->party->members.count == MOST_MEMBERS &&
        !ids_has(&call->party->members, call->action->actor))
        return refuse_as(call->err, RPG_REFUSAL_NEEDS_FORCE, "the party holds %d at most",
                         MOST_MEMBERS);
    return stock_apply(call->model, call->action, call->err);
}

static rpg_status apply(struct model *model, const struct action *action, rpg_error *err)
{
    struct actor *actor = model_actor(model, action->actor);
    const struct call *call = &(struct call){ model, &model->party, actor, action, err };
    if (action->kind >= ACTION_CHANGE_EQUIP && !model_actor_node(model, action->actor))
        return refuse(err, "the game has not built %s yet; join, then load and save the game",
                      call_actor_label(call));
    TRY(arena_status(&model->arena, err));
    model->action_count++;
    model->has_unit = false;
    switch (action->kind) {
    case ACTION_ADD_ACTOR:
        return add_actor(call);
    case ACTION_CHANGE_EQUIP:
        return stored_change_equip(call);
    case ACTION_CLEAR_EQUIPMENTS:
        return stored_clear_equipments(call);
    case ACTION_CHANGE_LEVEL:
    case ACTION_CHANGE_EXP:
        return stored_grow(call);
    default: /* The others that stored_admit lets through only store a value. */
        return stock_apply(model, action, err);
    }
}

static rpg_status finish(struct model *model, bool force, rpg_error *err)
{
    TRY(stock_finish(model, force, err));
    stored_write(model);
    return RPG_OK;
}

const struct rules stored_rules = {
    .actor = get_actor,
    .troop = get_troop,
    .party = get_party,
    .unit = get_unit,
    .item = get_item,
    .price = get_price,
    .judge_use = judge_use,
    .judge_gear = judge_gear,
    .try_on = try_on,
    .apply = apply,
    .finish = finish,
};
