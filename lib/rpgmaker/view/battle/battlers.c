#include "rpgmaker/view/battle/battlers.h"

#include <math.h>
#include <rpgkit/turns.h>
#include <strings.h>

#include "core/names.h"

enum { DEFAULT_ATTACK_SKILL = 1 };

struct attack {
    int skill; /* The highest that a trait names, or 0. */
    double speed;
};

static void add_trait(struct attack *attack, const struct trait *trait)
{
    if (trait->code == TRAIT_ATTACK_SPEED)
        attack->speed += trait->value;
    if (trait->code == TRAIT_ATTACK_SKILL && trait->data_id > attack->skill)
        attack->skill = trait->data_id;
}

static void set_attack(struct battler *battler, const struct catalog *catalog, struct attack attack)
{
    int id = catalog->engine->has_attack_skill_trait && attack.skill > 0 ? attack.skill
                                                                         : DEFAULT_ATTACK_SKILL;
    const struct record *skill = catalog_find(catalog, RPG_SKILLS, id);
    battler->skill_speed = skill ? skill->usable.speed : 0;
    battler->attack_speed = attack.speed;
}

static struct battler actor_battler(const struct catalog *catalog, const struct actor *actor)
{
    struct battler battler = {
        .id = actor->id,
        .agility = actor_param(catalog, actor, PARAM_AGI),
        .restricted = actor_restriction(catalog, actor) > 0,
    };
    if (!actor_is_alive(actor))
        battler.idle = "dead";
    else if (!actor_can_move(catalog, actor))
        battler.idle = "cannot move";
    const enum trait_code codes[] = { TRAIT_ATTACK_SPEED, TRAIT_ATTACK_SKILL };
    struct attack attack = { 0 };
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        struct trait_walk walk = actor_traits(catalog, actor, codes[i]);
        for (const struct trait *trait = trait_next(&walk); trait; trait = trait_next(&walk))
            add_trait(&attack, trait);
    }
    set_attack(&battler, catalog, attack);
    return battler;
}

static struct battler enemy_battler(const struct catalog *catalog,
                                    const struct troop_member *member)
{
    struct battler battler = {
        .is_enemy = true,
        .id = member->enemy->id,
        .name = member->name,
        .idle = member->hidden ? "hidden" : NULL,
        .agility = enemy_param(catalog->engine, member->enemy, PARAM_AGI),
    };
    struct attack attack = { 0 };
    for (size_t i = 0; i < member->enemy->trait_count; i++)
        add_trait(&attack, &member->enemy->traits[i]);
    set_attack(&battler, catalog, attack);
    return battler;
}

static void add_battler(struct battlers *battlers, struct battler battler)
{
    if (!isfinite(battler.agility + battler.attack_speed) && !battler.idle)
        battler.idle = "speed unknown";
    if (!battler.idle)
        battlers->acting[battlers->acting_count++] = battlers->count;
    battlers->items[battlers->count++] = battler;
}

rpg_status battlers_gather(struct arena *arena, struct model *model, const struct troop *troop,
                           struct battlers *out, rpg_error *err)
{
    const struct catalog *catalog = &model->catalog;
    struct party party = model->party;
    party.arena = arena; /* So that asking again and again does not grow the model. */
    struct ids fighters = party_fighters(&party);
    size_t count = fighters.count + troop->member_count;
    if (count > RPG_TURNS_MOST_BATTLERS)
        return fail(err, RPG_ERR_LIMIT, "the battle has %zu battlers; the limit is %d", count,
                    RPG_TURNS_MOST_BATTLERS);
    *out = (struct battlers){
        .items = arena_alloc(arena, count, sizeof(*out->items)),
        .acting = arena_alloc(arena, count, sizeof(*out->acting)),
    };
    if (!out->items || !out->acting)
        return fail_memory(err);
    bool knows_stats = model_knows_stats(model);
    for (size_t i = 0; i < fighters.count; i++) {
        const struct actor *actor = party_actor(&party, fighters.items[i]);
        struct battler battler = { .id = fighters.items[i], .agility = NAN };
        if (actor && knows_stats) {
            battler = actor_battler(catalog, actor);
            double base = actor_param_base(catalog, actor, PARAM_AGI);
            out->base_agility = fmax(out->base_agility, base);
        }
        battler.name = model_label(model, RPG_ACTORS, battler.id);
        battler.tag = arena_printf(arena, "P%zu", i + 1);
        add_battler(out, battler);
    }
    for (size_t i = 0; i < troop->member_count; i++) {
        struct battler battler = enemy_battler(catalog, &troop->members[i]);
        battler.tag = arena_printf(arena, "E%zu", i + 1);
        add_battler(out, battler);
    }
    return arena_status(arena, err);
}

rpg_status battlers_find(const struct battlers *battlers, const char *name, size_t *place,
                         rpg_error *err)
{
    struct name_search search;
    for (*place = 0; *place < battlers->count; (*place)++)
        if (strcasecmp(battlers->items[*place].tag, name) == 0)
            return RPG_OK;
    name_search_start(&search, name);
    /* Places stand in for ids, so all are offered as of one table. */
    for (size_t i = 0; i < battlers->count; i++)
        name_search_offer(&search, RPG_ENEMIES, (int)i + 1, battlers->items[i].name);
    bool is_shared = search.matches.count > 1;
    struct match match;
    rpg_status status = name_search_finish(&search, "battler", &match, err);
    if (is_shared)
        return fail(err, RPG_ERR_NOT_FOUND,
                    "several battlers have that name; use a tag, such as P1 or E2");
    TRY(status);
    *place = (size_t)match.id - 1;
    return RPG_OK;
}
