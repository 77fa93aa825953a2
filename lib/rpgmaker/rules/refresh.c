/* States, and the refresh that the engine runs after any change to an actor. */
#include "rpgmaker/rules/changes.h"

#include <math.h>

static bool was_unfit(const struct catalog *catalog, const struct actor *actor, size_t slot,
                      const struct record *gear)
{
    const struct actor *before = actor->before;
    return before && actor_worn(catalog, before, slot) == gear &&
           gear_judge(catalog, before, slot, gear) != GEAR_FITS;
}

/* One pass of Game_Actor.releaseUnequippableItems. Returns whether anything came off. */
static bool release_pass(struct party *party, struct actor *actor)
{
    const struct catalog *catalog = party->catalog;
    /* The engine notes the slots once a pass, and only the second one can change its type. */
    int second_type = actor_slot_type(catalog, actor, 1);
    bool changed = false;
    for (size_t slot = 0; slot < actor->equip_count; slot++) {
        const struct record *gear = actor_worn(catalog, actor, slot);
        if (!gear || slot + 1 == actor->forced_slot || was_unfit(catalog, actor, slot, gear))
            continue;
        int type = slot == 1 ? second_type : actor_slot_type(catalog, actor, slot);
        if (gear->gear.slot == type && gear_judge_wearer(catalog, actor, gear) == GEAR_FITS)
            continue;
        party_gain(party, gear->table, gear->id, 1);
        actor->equips[slot] = worn_of(NULL);
        changed = true;
    }
    return changed;
}

static bool resists(const struct catalog *catalog, const struct actor *actor, int state)
{
    return actor_trait_holder(catalog, actor, TRAIT_STATE_RESIST, state) != NULL;
}

static void drop_resisted(struct party *party, struct actor *actor)
{
    const struct actor *before = actor->before;
    struct ids kept = { 0 };
    for (size_t i = 0; i < actor->states.count; i++) {
        int state = actor->states.items[i];
        bool was_resisted =
            before && ids_has(&before->states, state) && resists(party->catalog, before, state);
        if (was_resisted || !resists(party->catalog, actor, state))
            ids_add(party->arena, &kept, state);
    }
    actor->states = kept;
}

/* A value that was already over its maximum is not lowered to it. fmin ignores an unknown maximum.
 */
static double clamp(double value, double most, double value_before, double most_before)
{
    if (value_before > most_before)
        most = fmax(most, value_before);
    return isnan(value) ? value : fmax(fmin(value, most), 0);
}

static void settle(struct party *party, struct actor *actor)
{
    const struct catalog *catalog = party->catalog;
    const struct actor *before = actor->before ? actor->before : &(struct actor){ 0 };
    while (!actor->has_custom_slots && release_pass(party, actor))
        continue;
    drop_resisted(party, actor);
    actor->hp = clamp(actor->hp, actor_param(catalog, actor, PARAM_MHP), before->hp,
                      actor_param(catalog, before, PARAM_MHP));
    actor->mp = clamp(actor->mp, actor_param(catalog, actor, PARAM_MMP), before->mp,
                      actor_param(catalog, before, PARAM_MMP));
    actor->tp = clamp(actor->tp, party->limits.tp, before->tp, party->limits.tp);
}

static bool is_restricted(const struct catalog *catalog, const struct actor *actor)
{
    return !actor->hidden && actor_restriction(catalog, actor) > 0;
}

const char *state_objection(const struct catalog *catalog, const struct actor *actor, int state)
{
    const struct record *record = catalog_find(catalog, RPG_STATES, state);
    if (!record)
        return "cannot have";
    if (!actor_is_alive(actor))
        return "is down, and cannot get";
    if (resists(catalog, actor, state))
        return "resists";
    if (record->state.remove_by_restriction && is_restricted(catalog, actor))
        return "is restricted by another state, which ends";
    return NULL;
}

/* States go by falling priority, then by id. */
static size_t place_for_state(const struct catalog *catalog, const struct actor *actor,
                              const struct record *state)
{
    size_t place = 0;
    for (; place < actor->states.count; place++) {
        const struct record *other = catalog_find(catalog, RPG_STATES, actor->states.items[place]);
        if (other && (other->state.priority < state->state.priority ||
                      (other->state.priority == state->state.priority && other->id > state->id)))
            break;
    }
    return place;
}

enum clearing { BY_RECOVERY, BY_DEATH };

/* Game_BattlerBase.clearStates, but for the states that a plugin keeps: nothing would give them
 * back. */
static void clear_states(const struct catalog *catalog, struct actor *actor, enum clearing cause)
{
    size_t kept = 0;
    for (size_t i = 0; i < actor->states.count; i++) {
        const struct record *record = catalog_find(catalog, RPG_STATES, actor->states.items[i]);
        if (record && record->id != DEATH_STATE &&
            (cause == BY_DEATH ? record->state.survives_death : record->state.survives_recovery))
            actor->states.items[kept++] = record->id;
    }
    actor->states.count = kept;
}

static void insert_state(struct party *party, struct actor *actor, int id)
{
    const struct catalog *catalog = party->catalog;
    if (id == DEATH_STATE) {
        actor->hp = 0;
        clear_states(catalog, actor, BY_DEATH);
        memset(actor->buffs, 0, sizeof actor->buffs);
        memset(actor->buff_turns, 0, sizeof actor->buff_turns);
    }
    bool was_restricted = is_restricted(catalog, actor);
    size_t place = place_for_state(catalog, actor, catalog_find(catalog, RPG_STATES, id));
    ids_insert(party->arena, &actor->states, place, id);
    if (was_restricted || !is_restricted(catalog, actor))
        return;
    for (size_t i = actor->states.count; i-- > 0;) {
        const struct record *state = catalog_find(catalog, RPG_STATES, actor->states.items[i]);
        if (i < actor->states.count && state && state->state.remove_by_restriction)
            ids_remove(&actor->states, state->id);
    }
}

void actor_refresh(struct party *party, struct actor *actor)
{
    settle(party, actor);
    bool is_down = ids_has(&actor->states, DEATH_STATE);
    const struct actor *before = actor->before;
    bool as_before =
        before && before->hp == actor->hp && ids_has(&before->states, DEATH_STATE) == is_down;
    if (as_before || is_down == (actor->hp == 0))
        return;
    if (is_down)
        ids_remove(&actor->states, DEATH_STATE);
    else if (!state_objection(party->catalog, actor, DEATH_STATE))
        insert_state(party, actor, DEATH_STATE);
    settle(party, actor);
}

void actor_add_state(struct party *party, struct actor *actor, int state)
{
    if (state_objection(party->catalog, actor, state))
        return;
    if (!ids_has(&actor->states, state)) {
        insert_state(party, actor, state);
        actor_refresh(party, actor);
    }
    ids_add(party->arena, &actor->renewed, state);
}

void actor_remove_state(struct party *party, struct actor *actor, int state)
{
    if (!ids_has(&actor->states, state))
        return;
    if (state == DEATH_STATE && actor->hp == 0)
        actor->hp = 1;
    ids_remove(&actor->states, state);
    actor_refresh(party, actor);
}

void actor_recover(const struct catalog *catalog, struct actor *actor)
{
    const struct actor *before = actor->before ? actor->before : actor;
    bool hp_was_over = before->hp > actor_param(catalog, before, PARAM_MHP);
    bool mp_was_over = before->mp > actor_param(catalog, before, PARAM_MMP);
    clear_states(catalog, actor, BY_RECOVERY);
    actor->hp = fmax(actor_param(catalog, actor, PARAM_MHP), hp_was_over ? actor->hp : 0);
    actor->mp = fmax(actor_param(catalog, actor, PARAM_MMP), mp_was_over ? actor->mp : 0);
}
