/* The answers of the game's own rules. Each is kept until the next action. */
#include <math.h>

#include "rpgmaker/live/facts.h"

/* One table's item facts, each by id. */
struct live_goods {
    bool is_whole;
    struct bag counts;
    struct bag caps;
    struct bag slot_types;
};

struct live_actor {
    struct battler_facts facts;
    struct live_actor *next;
};

struct live_facts {
    size_t as_of; /* The model's action_count. */
    bool has_party;
    bool has_unit;
    struct party_facts party;
    struct unit_facts unit;
    struct live_goods goods[BAG_COUNT];
    struct live_actor *actors;
    struct bag use_places; /* By item: a place in uses, from 1. */
    struct {
        struct item_use *items;
        size_t count;
        size_t capacity;
    } uses;
};

static rpg_status known_facts(struct model *model, struct live_facts **out, rpg_error *err)
{
    if (!model->live.facts || model->live.facts->as_of != model->action_count)
        model->live.facts = arena_alloc(&model->arena, 1, sizeof *model->live.facts);
    *out = model->live.facts;
    if (!*out)
        return fail_memory(err);
    (*out)->as_of = model->action_count;
    return RPG_OK;
}

/* If the scripts fail, an edit is refused. A view goes on, and the model keeps the cause. */
static rpg_status excuse(struct model *model, rpg_status status, const rpg_error *why,
                         rpg_error *err)
{
    if (status == RPG_ERR_REFUSED && !model->editing) {
        model->live.failure = arena_text(&model->arena, slice_of(why->message));
        model->live.is_passing = why->refusal != RPG_REFUSAL_NEEDS_STOCK_RULES;
        return save_status(model->save, err);
    }
    if (status != RPG_OK && err)
        *err = *why;
    return status;
}

/* The answer is a list, or with a key an object that has a list there. It is absent after a failure
 * that was excused. */
static rpg_status ask(struct model *model, const char *request, const char *key,
                      struct json *answer, rpg_error *err)
{
    rpg_error why = { 0 };
    rpg_status status = session_ask(model, request, answer, &why);
    if (status == RPG_OK && !json_is(key ? json_get(*answer, key) : *answer, JSON_ARRAY))
        status = session_reject(model->save->game, &why);
    if (status != RPG_OK)
        *answer = (struct json){ 0 };
    return excuse(model, status, &why, err);
}

static rpg_status get_party(struct model *model, struct party_facts *out, rpg_error *err)
{
    struct live_facts *facts;
    struct json answer = { 0 };
    TRY(known_facts(model, &facts, err));
    if (!facts->has_party)
        TRY(ask(model, "{\"op\":\"party\"}", "bags", &answer, err));
    if (json_exists(answer)) {
        live_read_party(model, answer, &facts->party);
        facts->has_party = facts->party.bags != NULL;
    }
    const struct party *stored = &model->party;
    *out = facts->has_party
               ? facts->party
               : (struct party_facts){ stored->gold, NAN, stored->members, stored->bags };
    return save_status(model->save, err);
}

static rpg_status get_unit(struct model *model, struct unit_facts *out, rpg_error *err)
{
    struct live_facts *facts;
    struct json answer = { 0 };
    TRY(known_facts(model, &facts, err));
    if (!facts->has_unit)
        TRY(ask(model, "{\"op\":\"unit\"}", "fighters", &answer, err));
    if (json_exists(answer)) {
        live_read_unit(model, answer, &facts->unit);
        facts->has_unit = true;
    }
    *out =
        facts->has_unit ? facts->unit : (struct unit_facts){ .agility = NAN, .highest_level = NAN };
    return save_status(model->save, err);
}

static void describe_unknown(struct model *model, struct arena *arena, struct battler_facts *out)
{
    live_read_battler(model, (struct json){ 0 }, arena, out);
    out->has_stats = false;
}

/* NULL if the save does not hold the actor, since only the game could build it. */
static const struct battler_facts *stored_actor(struct model *model, int id)
{
    struct arena *arena = &model->arena;
    const struct actor *actor = model_actor_node(model, id) ? model_actor(model, id) : NULL;
    struct battler_facts *out = actor ? arena_alloc(arena, 1, sizeof *out) : NULL;
    if (!out)
        return NULL;
    describe_unknown(model, arena, out);
    out->id = id;
    out->name = actor->name;
    out->hp = actor->hp;
    out->mp = actor->mp;
    out->tp = actor->tp;
    out->states = actor->states;
    out->is_alive = actor_is_alive(actor);
    out->class_id = actor->class_id;
    out->level = actor->level;
    out->exp = actor->exp;
    out->learnt = out->skills = actor->skills;
    memcpy(out->bonuses, actor->bonuses, sizeof out->bonuses);
    out->skill_givers = arena_alloc(arena, out->skills.count, sizeof(const struct record *));
    out->slots = arena_alloc(arena, actor->equip_count, sizeof *out->slots);
    for (; out->slots && out->slot_count < actor->equip_count; out->slot_count++)
        out->slots[out->slot_count].worn = actor->equips[out->slot_count];
    return out;
}

static const struct battler_facts *known_actor(const struct live_facts *facts, int id)
{
    for (const struct live_actor *actor = facts->actors; actor; actor = actor->next)
        if (actor->facts.id == id)
            return &actor->facts;
    return NULL;
}

/* A view that asks about one member goes on to the others. */
static const char *actors_request(struct model *model, const struct live_facts *facts, int id)
{
    const struct ids *members = &facts->party.members;
    bool wants_all = !model->editing && !facts->actors && ids_has(members, id);
    struct buffer request = { 0 };
    buffer_printf(&request, "{\"op\":\"actors\",\"ids\":[%d", id);
    for (size_t i = 0; wants_all && i < members->count; i++)
        if (members->items[i] != id)
            buffer_printf(&request, ",%d", members->items[i]);
    buffer_add_text(&request, "]}");
    return arena_take(&model->arena, &request);
}

static rpg_status get_actor(struct model *model, int id, const struct battler_facts **out,
                            rpg_error *err)
{
    struct live_facts *facts;
    struct json answer;
    TRY(known_facts(model, &facts, err));
    *out = known_actor(facts, id);
    if (*out)
        return RPG_OK;
    TRY(ask(model, actors_request(model, facts, id), NULL, &answer, err));
    JSON_EACH (entry, answer) {
        struct live_actor *actor = arena_alloc(&model->arena, 1, sizeof *actor);
        if (!actor)
            return fail_memory(err);
        live_read_battler(model, entry, &model->arena, &actor->facts);
        actor->next = facts->actors;
        facts->actors = actor;
    }
    *out = json_exists(answer) ? known_actor(facts, id) : stored_actor(model, id);
    return save_status(model->save, err);
}

/* An edit asks about one record, and a view about many. */
static rpg_status find_goods(struct model *model, rpg_table table, int id, struct live_goods *goods,
                             rpg_error *err)
{
    struct json answer;
    const char *request =
        arena_printf(&model->arena, "{\"op\":\"goods\",\"kind\":\"%s\",\"id\":%d}",
                     rpg_table_noun(table), model->editing ? id : 0);
    TRY(ask(model, request, NULL, &answer, err));
    live_read_bag(model, answer, "count", &goods->counts);
    live_read_bag(model, answer, "cap", &goods->caps);
    live_read_bag(model, answer, "slotType", &goods->slot_types);
    goods->is_whole = json_exists(answer) && !model->editing;
    return RPG_OK;
}

static rpg_status get_item(struct model *model, rpg_table table, int id, struct item_facts *out,
                           rpg_error *err)
{
    static const rpg_refusal caps[BAG_COUNT] = { RPG_REFUSAL_ITEM_CAP, RPG_REFUSAL_WEAPON_CAP,
                                                 RPG_REFUSAL_ARMOR_CAP };
    struct live_facts *facts;
    size_t place = bag_place(table);
    TRY(known_facts(model, &facts, err));
    struct live_goods *goods = &facts->goods[place];
    if (!goods->is_whole)
        TRY(find_goods(model, table, id, goods, err));
    const struct limits *given = &state_of(model->save)->given_limits;
    const struct live_record *copy = live_record(model, table, id);
    bool is_known = goods->is_whole || model->editing;
    *out = (struct item_facts){
        .count = is_known ? bag_held(&goods->counts, id) : party_held(&model->party, table, id),
        .cap = is_known ? bag_held(&goods->caps, id) : NAN,
        .over_cap = RPG_REFUSAL_NEEDS_FORCE,
        .slot_type = number_to_int(bag_held(&goods->slot_types, id)),
    };
    if (!copy || copy->base == 0) {
        out->cap = live_limit(given->held[place], live_limit(given->held[0], out->cap));
        out->over_cap = caps[place];
    }
    return save_status(model->save, err);
}

static rpg_status judge_use(struct model *model, int item, struct item_use *out, rpg_error *err)
{
    struct live_facts *facts;
    rpg_error why = { 0 };
    TRY(known_facts(model, &facts, err));
    size_t place = (size_t)bag_held(&facts->use_places, item);
    if (place > 0) {
        *out = facts->uses.items[place - 1];
        return RPG_OK;
    }
    rpg_status status = live_judge_use(model, item, out, &why);
    if (status != RPG_OK) {
        *out = (struct item_use){ .objection = "cannot be judged without the game's scripts" };
    } else if (ARENA_ROOM(&model->arena, &facts->uses)) {
        facts->uses.items[facts->uses.count++] = *out;
        bag_set(&model->arena, &facts->use_places, item, (double)facts->uses.count);
    }
    return excuse(model, status, &why, err);
}

static rpg_status judge_gear(struct model *model, const struct action *change,
                             const char **objection, rpg_error *err)
{
    rpg_error why = { 0 };
    rpg_status status = live_judge_gear(model, change, objection, &why);
    TRY(excuse(model, status, &why, err));
    if (status != RPG_OK)
        *objection = model->live.failure;
    return RPG_OK;
}

/* The answer is absent unless it has an entry for each of the troop's members. */
static rpg_status ask_troop(struct model *model, const struct troop *troop, struct json *answer,
                            rpg_error *err)
{
    TRY(ask(model, arena_printf(&model->arena, "{\"op\":\"troop\",\"id\":%d}", troop->id),
            "members", answer, err));
    if (json_exists(*answer) && json_count(json_get(*answer, "members")) != troop->member_count) {
        model->live.failure = "the game's scripts give this troop other members";
        model->live.is_passing = true;
        *answer = (struct json){ 0 };
    }
    return RPG_OK;
}

static rpg_status get_troop(struct model *model, const struct troop *troop, struct arena *arena,
                            struct battler_facts **out, rpg_error *err)
{
    struct json answer;
    *out = arena_alloc(arena, troop->member_count + 1, sizeof **out);
    TRY(arena_status(arena, err));
    TRY(ask_troop(model, troop, &answer, err));
    struct json enemy = json_first(json_get(answer, "members"));
    for (size_t i = 0; i < troop->member_count; i++, enemy = json_next(enemy)) {
        struct battler_facts *facts = &(*out)[i];
        if (json_exists(enemy)) {
            live_read_battler(model, enemy, arena, facts);
            continue;
        }
        describe_unknown(model, arena, facts);
        facts->id = troop->members[i].enemy->id;
        facts->name = troop->members[i].name;
        facts->is_alive = facts->can_move = !troop->members[i].hidden;
    }
    return save_status(model->save, err);
}

static rpg_status get_encounter(struct model *model, const struct troop *troop, struct arena *arena,
                                struct encounter *out, rpg_error *err)
{
    struct json answer;
    out->spoils = arena_alloc(arena, troop->member_count + 1, sizeof *out->spoils);
    TRY(arena_status(arena, err));
    TRY(ask_troop(model, troop, &answer, err));
    for (size_t i = 0; i < troop->member_count; i++)
        out->spoils[i] = (struct spoils){ .exp = NAN, .gold = NAN };
    live_read_encounter(answer, arena, out);
    return arena_status(arena, err);
}

static rpg_status finish(struct model *model, bool force, rpg_error *err)
{
    return model->live.changed ? live_finish(model, force, err) : RPG_OK;
}

const struct rules live_rules = {
    .actor = get_actor,
    .troop = get_troop,
    .encounter = get_encounter,
    .party = get_party,
    .unit = get_unit,
    .item = get_item,
    .price = live_price,
    .judge_use = judge_use,
    .judge_gear = judge_gear,
    .try_on = live_try_on,
    .apply = live_apply,
    .finish = finish,
};
