/* Using an item from the menu. */
#include "rpgmaker/rules/changes.h"

#include <math.h>

#include "base/number.h"

enum scope {
    SCOPE_ALLY = 7,
    SCOPE_ALLIES,
    SCOPE_DEAD_ALLY,
    SCOPE_DEAD_ALLIES,
    SCOPE_USER,
    SCOPE_ANY_ALLY, /* This and the rest are MZ's. */
    SCOPE_ANY_ALLIES,
    SCOPE_EVERYONE,
};
enum { OCCASION_ALWAYS = 0, OCCASION_MENU = 2 };
enum { HIT_CERTAIN, HIT_PHYSICAL, HIT_MAGICAL };
enum { HP_DAMAGE = 1, MP_DAMAGE, HP_RECOVERY, MP_RECOVERY };
enum { MOST_BUFF = 2, MOST_REPEATS = 1000 };

/* The engine's Game_Action, for an item. */
struct game_action {
    struct party *party;
    const struct catalog *catalog;
    const struct usable_record *item;
    struct actor *user;
    struct actor *target;
    struct ids removed;  /* States that this hit has removed: MV will not add them back. */
    const char *unknown; /* Why the outcome cannot be known, or NULL. */
};

static double xparam(const struct game_action *action, const struct actor *actor, int which)
{
    return battler_trait_sum(battler_of(action->catalog, actor), TRAIT_XPARAM, which);
}

static double sparam(const struct game_action *action, const struct actor *actor, int which)
{
    return battler_trait_product(battler_of(action->catalog, actor), TRAIT_SPARAM, which);
}

static double target_rate(const struct game_action *action, enum trait_code code, int data_id)
{
    return battler_trait_product(battler_of(action->catalog, action->target), code, data_id);
}

static double target_param(const struct game_action *action, enum param param)
{
    return actor_param(action->catalog, action->target, param);
}

/* Scene_Item.user: the first member with the best pharmacology among those who can
 * move. NULL if nobody can. */
static struct actor *item_user(const struct party *party)
{
    struct actor *best = NULL;
    double best_rate = 0;
    for (size_t i = 0; i < party->members.count; i++) {
        struct actor *actor = party_member(party, i);
        if (!actor || !actor_can_move(party->catalog, actor))
            continue;
        double rate =
            battler_trait_product(battler_of(party->catalog, actor), TRAIT_SPARAM, SPARAM_PHA);
        if (!best || rate > best_rate) {
            best = actor;
            best_rate = rate;
        }
    }
    return best;
}

const char *item_menu_objection(const struct party *party, const struct record *item)
{
    if (party_held(party, RPG_ITEMS, item->id) < 1)
        return "is not in the bag";
    if (item->usable.item_type != ITEM_REGULAR && item->usable.item_type != ITEM_KEY)
        return "is hidden from the menu";
    if (item->usable.occasion != OCCASION_ALWAYS && item->usable.occasion != OCCASION_MENU)
        return "cannot be used from the menu";
    return item_user(party) ? NULL : "cannot be used while nobody in the party can move";
}

static bool is_for_friends(const struct party *party, int scope)
{
    return scope >= SCOPE_ALLY && scope <= party->catalog->engine->last_friendly_scope;
}

bool item_needs_target(const struct party *party, const struct record *item)
{
    int scope = item->usable.scope;
    return is_for_friends(party, scope) && scope != SCOPE_ALLIES && scope != SCOPE_DEAD_ALLIES &&
           scope != SCOPE_ANY_ALLIES && scope != SCOPE_EVERYONE;
}

static bool is_param(int id)
{
    return id >= 0 && id < PARAM_COUNT;
}

/* Game_Action.testItemEffect */
static bool effect_applies(const struct game_action *action, const struct effect *effect)
{
    const struct actor *target = action->target;
    bool harms = effect->value1 < 0 || effect->value2 < 0;
    int buff = is_param(effect->data_id) ? target->buffs[effect->data_id] : 0;
    switch (effect->code) {
    case EFFECT_RECOVER_HP:
        return harms || target->hp < target_param(action, PARAM_MHP);
    case EFFECT_RECOVER_MP:
        return harms || target->mp < target_param(action, PARAM_MMP);
    case EFFECT_ADD_STATE:
        return !ids_has(&target->states, effect->data_id);
    case EFFECT_REMOVE_STATE:
        return ids_has(&target->states, effect->data_id);
    case EFFECT_ADD_BUFF:
        return buff != MOST_BUFF;
    case EFFECT_ADD_DEBUFF:
        return buff != -MOST_BUFF;
    case EFFECT_REMOVE_BUFF:
        return buff > 0;
    case EFFECT_REMOVE_DEBUFF:
        return buff < 0;
    case EFFECT_LEARN_SKILL:
        return !ids_has(&target->skills, effect->data_id) &&
               !(action->catalog->engine->merges_skills &&
                 actor_trait_holder(action->catalog, target, TRAIT_SKILL_ADD, effect->data_id));
    default:
        return true;
    }
}

/* Game_Action.testApply: whether using the item on the target would change anything. */
static bool item_has_effect(const struct game_action *action)
{
    const struct usable_record *item = action->item;
    const struct actor *target = action->target;
    bool for_dead = item->scope == SCOPE_DEAD_ALLY || item->scope == SCOPE_DEAD_ALLIES;
    bool for_any = item->scope == SCOPE_ANY_ALLY || item->scope == SCOPE_ANY_ALLIES;
    if (!for_any && for_dead != ids_has(&target->states, DEATH_STATE))
        return false;
    bool has_effect =
        (item->damage_type == HP_RECOVERY && target->hp < target_param(action, PARAM_MHP)) ||
        (item->damage_type == MP_RECOVERY && target->mp < target_param(action, PARAM_MMP));
    for (size_t i = 0; i < item->effect_count; i++)
        has_effect |= effect_applies(action, &item->effects[i]);
    return has_effect;
}

/* Whether something with this chance happens. Any chance but none or all makes the outcome
 * unknown. */
static bool happens(struct game_action *action, double chance, const char *unknown)
{
    if (!(chance <= 0 || chance >= 1) && !action->unknown)
        action->unknown = unknown;
    return chance >= 1;
}

static void gain(struct game_action *action, struct actor *actor, double *value, double amount)
{
    *value += amount;
    actor_refresh(action->party, actor);
}

/* Math.floor, or to_i. */
static double whole(const struct game_action *action, double amount)
{
    return action->catalog->engine->truncates ? trunc(amount) : floor(amount);
}

static double element_rate(const struct game_action *action)
{
    if (action->item->element >= 0)
        return target_rate(action, TRAIT_ELEMENT_RATE, action->item->element);
    double highest = NAN;
    struct trait_walk walk =
        battler_traits(battler_of(action->catalog, action->user), TRAIT_ATTACK_ELEMENT);
    for (const struct trait *trait; (trait = trait_next(&walk));)
        highest = fmax(highest, target_rate(action, TRAIT_ELEMENT_RATE, trait->data_id));
    return isnan(highest) ? 1 : highest;
}

/* Only recovery by a plain number is worked out. Damage also rolls for the states that it ends. */
static void apply_formula(struct game_action *action)
{
    const struct usable_record *item = action->item;
    struct actor *target = action->target;
    double amount;
    if (!number_parse(slice_trim(slice_of(item->formula)), &amount)) {
        action->unknown = "works by a script formula, and scripts are never run";
        return;
    }
    if (amount <= 0)
        return;
    if (item->damage_type != HP_RECOVERY && item->damage_type != MP_RECOVERY) {
        action->unknown = "deals damage, which only the game can work out";
        return;
    }
    amount *= element_rate(action);
    if (item->hit_type != HIT_CERTAIN)
        amount *= sparam(action, target, item->hit_type == HIT_PHYSICAL ? SPARAM_PDR : SPARAM_MDR);
    amount *= sparam(action, target, SPARAM_REC);
    double critical =
        xparam(action, action->user, XPARAM_CRI) * (1 - xparam(action, target, XPARAM_CEV));
    if (item->critical && happens(action, critical, "has a chance of a critical hit"))
        amount *= 3;
    bool is_hp = item->damage_type == HP_RECOVERY;
    double *value = is_hp ? &target->hp : &target->mp;
    double spread = floor(fabs(amount) * item->variance / 100);
    /* JavaScript rounds the negative, so halves go down. */
    double least = action->catalog->engine->truncates ? trunc(amount - spread)
                                                      : -number_round(spread - amount);
    if (spread > 0 && *value + least < target_param(action, is_hp ? PARAM_MHP : PARAM_MMP))
        action->unknown = "restores a random amount";
    gain(action, target, value, least);
}

static double luck_rate(const struct game_action *action)
{
    double luck = actor_param(action->catalog, action->user, PARAM_LUK);
    return fmax(1 + (luck - target_param(action, PARAM_LUK)) * 0.001, 0);
}

static void add_state(struct game_action *action, int state, double chance, bool rated)
{
    if (rated)
        chance *= target_rate(action, TRAIT_STATE_RATE, state) * luck_rate(action);
    bool barred = action->catalog->engine->bars_removed_states && ids_has(&action->removed, state);
    if (!barred && !state_objection(action->catalog, action->target, state) &&
        happens(action, chance, "adds a state by chance"))
        actor_add_state(action->party, action->target, state);
}

static void add_states(struct game_action *action, const struct effect *effect)
{
    if (effect->data_id != 0) {
        bool rated =
            action->item->hit_type != HIT_CERTAIN && !action->catalog->engine->rates_only_opponents;
        add_state(action, effect->data_id, effect->value1, rated);
        return;
    }
    struct actor user = actor_copy(action->party->arena, action->user);
    struct trait_walk walk = battler_traits(battler_of(action->catalog, &user), TRAIT_ATTACK_STATE);
    for (const struct trait *trait; (trait = trait_next(&walk));) {
        double rate = battler_trait_sum(battler_of(action->catalog, &user), TRAIT_ATTACK_STATE,
                                        trait->data_id);
        add_state(action, trait->data_id, effect->value1 * rate, true);
    }
}

static void change_buff(struct game_action *action, const struct effect *effect)
{
    struct actor *target = action->target;
    if (!is_param(effect->data_id) || !actor_is_alive(target))
        return;
    int *buff = &target->buffs[effect->data_id];
    int *turns = &target->buff_turns[effect->data_id];
    int step = effect->code == EFFECT_ADD_BUFF ? 1 : -1;
    double chance = luck_rate(action) * target_rate(action, TRAIT_DEBUFF_RATE, effect->data_id);
    if (effect->code == EFFECT_REMOVE_BUFF || effect->code == EFFECT_REMOVE_DEBUFF) {
        if (effect_applies(action, effect))
            *buff = *turns = 0;
    } else if (step > 0 || happens(action, chance, "lowers a stat by chance")) {
        *buff += *buff == step * MOST_BUFF ? 0 : step;
        bool cancels = action->catalog->engine->buffs_cancel;
        if (cancels && *buff * (double)step < 0)
            *buff = *turns = 0;
        if (cancels || *buff * (double)step > 0)
            *turns = number_to_int(fmax(*turns, effect->value1));
    }
    actor_refresh(action->party, target);
}

static void recover(struct game_action *action, const struct effect *effect, double *value,
                    enum param most)
{
    double amount = (target_param(action, most) * effect->value1 + effect->value2) *
                    sparam(action, action->target, SPARAM_REC);
    amount *= sparam(action, action->user, SPARAM_PHA);
    gain(action, action->target, value, whole(action, amount));
}

/* Game_Action.applyItemEffect */
static void apply_effect(struct game_action *action, const struct effect *effect)
{
    struct actor *target = action->target;
    int id = effect->data_id;
    switch (effect->code) {
    case EFFECT_RECOVER_HP:
        recover(action, effect, &target->hp, PARAM_MHP);
        break;
    case EFFECT_RECOVER_MP:
        recover(action, effect, &target->mp, PARAM_MMP);
        break;
    case EFFECT_GAIN_TP:
        gain(action, target, &target->tp, whole(action, effect->value1));
        break;
    case EFFECT_ADD_STATE:
        add_states(action, effect);
        break;
    case EFFECT_REMOVE_STATE:
        if (ids_has(&target->states, id) &&
            happens(action, effect->value1, "removes a state by chance")) {
            actor_remove_state(action->party, target, id);
            ids_add(action->party->arena, &action->removed, id);
        }
        break;
    case EFFECT_ADD_BUFF:
    case EFFECT_ADD_DEBUFF:
    case EFFECT_REMOVE_BUFF:
    case EFFECT_REMOVE_DEBUFF:
        change_buff(action, effect);
        break;
    case EFFECT_SPECIAL: /* Escape: outside a battle it only clears states. */
        target->states.count = 0;
        break;
    case EFFECT_GROW:
        if (is_param(id))
            gain(action, target, &target->bonuses[id], whole(action, effect->value1));
        break;
    case EFFECT_LEARN_SKILL:
        if (catalog_find(action->catalog, RPG_SKILLS, id))
            actor_learn(action->party->arena, target, id);
        break;
    default:
        break;
    }
}

/* Game_Action.apply */
static void hit(struct game_action *action)
{
    const struct usable_record *item = action->item;
    double chance = item->success_rate * 0.01;
    double evasion = 0;
    if (item->hit_type == HIT_PHYSICAL)
        chance *= xparam(action, action->user, XPARAM_HIT);
    if (item->hit_type != HIT_CERTAIN)
        evasion = xparam(action, action->target,
                         item->hit_type == HIT_PHYSICAL ? XPARAM_EVA : XPARAM_MEV);
    if (!item_has_effect(action) || !happens(action, chance, "has a chance to miss") ||
        happens(action, evasion, "has a chance to be evaded"))
        return;
    action->removed.count = 0;
    if (item->damage_type > 0)
        apply_formula(action);
    for (size_t i = 0; i < item->effect_count; i++)
        apply_effect(action, &item->effects[i]);
    /* Game_Battler#item_user_effect is the one place where Ruby keeps the fraction. */
    double tp = item->tp_gain * sparam(action, action->user, SPARAM_TCR);
    gain(action, action->user, &action->user->tp,
         action->catalog->engine->truncates ? tp : floor(tp));
}

const char *item_apply(struct party *party, const struct record *item, struct actor *target)
{
    struct game_action action = { party, party->catalog, &item->usable, .user = item_user(party) };
    for (size_t i = 0; i < item->usable.effect_count; i++)
        if (item->usable.effects[i].code == EFFECT_COMMON_EVENT)
            return "runs a common event, which only the game can do";
    if (!action.user)
        return item_menu_objection(party, item);
    if (!is_for_friends(party, item->usable.scope))
        return NULL;
    bool for_one = item_needs_target(party, item);
    bool has_effect = false;
    for (size_t i = 0; i < (for_one ? 1 : party->members.count); i++) {
        action.target = for_one ? target : party_member(party, i);
        if (!action.target || isnan(target_param(&action, PARAM_MHP)))
            return "acts on a member whose stats are not known";
        has_effect |= item_has_effect(&action);
        for (int repeat = 0; repeat < item->usable.repeats && repeat < MOST_REPEATS; repeat++)
            hit(&action);
    }
    return has_effect ? action.unknown : "would have no effect";
}
