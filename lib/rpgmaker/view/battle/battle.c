#include "rpgmaker/view/battle/battle.h"

#include <math.h>
#include <rpgkit/turns.h>
#include <strings.h>

#include "core/names.h"

rpg_status battle_start(struct battle *battle, rpg_game *game, rpg_save *save, const char *troop,
                        rpg_error *err)
{
    battle->game = game;
    TRY(troop_read(game, troop, &battle->arena, &battle->troop, err));
    if (!save)
        TRY(rpg_save_new_game(game, &battle->new_game, err));
    TRY(model_of(save ? save : battle->new_game, &battle->model, err));
    struct model *model = battle->model;
    TRY(model->rules->unit(model, &battle->party, err));
    return model->rules->troop(model, &battle->troop, &battle->arena, &battle->members, err);
}

rpg_status battle_end(struct battle *battle, rpg_status status, rpg_error *err)
{
    arena_free(&battle->arena);
    return save_close(battle->new_game, status, err);
}

/* Fills in the speeds of a combatant who has a name and a tag. */
static void add_battler(struct battlers *battlers, struct model *model, struct combatant battler,
                        const struct battler_facts *facts)
{
    battler.agility = NAN;
    if (facts) {
        const struct record *skill = catalog_find(&model->catalog, RPG_SKILLS, facts->attack_skill);
        battler.restricted = facts->is_restricted;
        battler.agility = facts->params[PARAM_AGI];
        battler.skill_speed = skill ? skill->usable.speed : 0;
        battler.attack_speed = facts->attack_speed;
    }
    if (facts && !facts->is_alive)
        battler.idle = battler.is_enemy ? "hidden" : "dead";
    else if (facts && !facts->can_move)
        battler.idle = "cannot move";
    else if (!isfinite(battler.agility + battler.attack_speed))
        battler.idle = "speed unknown";
    else
        battlers->acting[battlers->acting_count++] = &battlers->items[battlers->count];
    battlers->items[battlers->count++] = battler;
}

rpg_status battlers_gather(struct battle *battle, struct battlers *out, rpg_error *err)
{
    struct arena *arena = &battle->arena;
    struct model *model = battle->model;
    struct unit_facts party = battle->party;
    size_t count = party.fighters.count + battle->troop.member_count;
    if (count > RPG_TURNS_MOST_BATTLERS)
        return fail(err, RPG_ERR_LIMIT, "the battle has %zu battlers; the limit is %d", count,
                    RPG_TURNS_MOST_BATTLERS);
    *out = (struct battlers){
        .items = arena_alloc(arena, count, sizeof(*out->items)),
        .acting = arena_alloc(arena, count, sizeof(struct combatant *)),
    };
    if (!out->items || !out->acting)
        return fail_memory(err);
    for (size_t i = 0; i < party.fighters.count; i++) {
        struct combatant battler = {
            .id = party.fighters.items[i],
            .tag = arena_printf(arena, "P%zu", i + 1),
            .name = model_label(model, RPG_ACTORS, party.fighters.items[i]),
        };
        const struct battler_facts *actor = NULL;
        if (party.has_stats)
            TRY(model->rules->actor(model, battler.id, &actor, err));
        if (actor) {
            battler.name = model_label_as(model, RPG_ACTORS, actor->id, actor->name);
            out->base_agility = fmax(out->base_agility, actor->base_agility);
        }
        add_battler(out, model, battler, actor);
    }
    for (size_t i = 0; i < battle->troop.member_count; i++) {
        struct combatant battler = {
            .is_enemy = true,
            .id = battle->members[i].id,
            .tag = arena_printf(arena, "E%zu", i + 1),
            .name = battle->members[i].name,
        };
        add_battler(out, model, battler, &battle->members[i]);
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
