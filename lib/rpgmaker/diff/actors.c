/* Differences between actors. The rules are asked only about one whose stored values differ. */
#include "base/number.h"
#include "rpgmaker/diff/diff.h"
#include "rpgmaker/live/session.h"

static const struct {
    struct change_kind name, class, level, exp, equipment, bonus, param, hp, mp, tp;
    struct change_kind learnt, forgot, states, added, removed;
} kinds = {
    .name = { .name = "name", .sentence = "actor {id}: name \"{old}\" -> \"{new}\"" },
    .class = { .name = "class", .sentence = "{subject}: class {values}" },
    .level = { .name = "level", .sentence = "{subject}: level {values}" },
    .exp = { .name = "exp", .sentence = "{subject}: exp {values}" },
    .equipment = { .name = "equipment",
                   .sentence = "{subject}: {detail}: {values}",
                   .none = "nothing",
                   .detail = "slot" },
    .bonus = { .name = "bonus",
               .sentence = "{subject}: {detail} bonus {values}",
               .detail = "param" },
    .param = { .name = "param", .sentence = "{subject}: {detail} {values}", .detail = "param" },
    .hp = { .name = "hp", .sentence = "{subject}: hp {values}" },
    .mp = { .name = "mp", .sentence = "{subject}: mp {values}" },
    .tp = { .name = "tp", .sentence = "{subject}: tp {values}" },
    .learnt = { .name = "skill", .sentence = "{subject}: learnt {detail}", .detail = "skill" },
    .forgot = { .name = "skill", .sentence = "{subject}: forgot {detail}", .detail = "skill" },
    .states = { .name = "states", .sentence = "{subject}: states: {values}" },
    .added = { .name = "actor", .sentence = "{subject}: only in the new save" },
    .removed = { .name = "actor", .sentence = "{subject}: only in the old save" },
};

/* One actor in both saves. */
struct actor_pair {
    struct comparison *both;
    const struct actor *old;
    const struct actor *new;
    struct pair nodes;
};

static struct pair field(const struct actor_pair *actor, const char *key)
{
    return pair_get(&actor->both->values, actor->nodes, key);
}

static struct change_value subject_of(struct comparison *both, struct model *model, int id)
{
    struct named actor = diff_actor(both, model, id);
    actor.noun = rpg_table_noun(RPG_ACTORS);
    return RECORD_VALUE(actor);
}

static void add(const struct actor_pair *actor, const struct change_kind *kind,
                struct change_value detail, struct change_value old, struct change_value new)
{
    struct change_value subject = subject_of(actor->both, actor->both->new, actor->new->id);
    change_add(actor->both, kind, subject, old, new)->detail = detail;
}

struct worn diff_worn(const struct actor *actor, size_t slot)
{
    bool is_full = slot < actor->equip_count && actor->equips[slot].id != 0;
    return is_full ? actor->equips[slot] : (struct worn){ .kind = WORN_NOTHING };
}

bool diff_worn_alike(struct model *a, struct worn first, struct model *b, struct worn second)
{
    rpg_table table = worn_table(first);
    if (first.kind != second.kind ||
        independent_original(a, table, first.id) != independent_original(b, table, second.id))
        return false;
    if (!independent_name(a, table, first.id) || !independent_name(b, table, second.id))
        return true;
    return strcmp(model_label(a, table, first.id), model_label(b, table, second.id)) == 0;
}

static struct change_value worn_value(struct model *model, struct worn worn)
{
    return worn.id != 0 ? diff_subject(model, worn_table(worn), worn.id) : NO_VALUE;
}

static rpg_status compare_slot(const struct actor_pair *actor, size_t slot)
{
    struct comparison *both = actor->both;
    struct worn was = diff_worn(actor->old, slot);
    struct worn is = diff_worn(actor->new, slot);
    if (diff_worn_alike(both->old, was, both->new, is))
        return RPG_OK;
    const struct battler_facts *facts;
    TRY(both->new->rules->actor(both->new, actor->new->id, &facts, both->values.err));
    int type = facts && slot < facts->slot_count ? facts->slots[slot].type : 0;
    struct named numbered = { .id = (int)slot + 1 };
    numbered.label = model_label(both->new, RPG_EQUIP_TYPES,
                                 model_equip_type_id(both->new, type > 0 ? type : numbered.id));
    add(actor, &kinds.equipment, ID_VALUE(numbered), worn_value(both->old, was),
        worn_value(both->new, is));
    struct pair items = pair_at(&both->values, field(actor, KEY_EQUIPS), slot);
    if (is_stored_only(both->new))
        cover(both, field(actor, stored_slot_keys[slot]));
    else if (!items.old || !items.new || both->new->ex->is_ruby)
        cover(both, items);
    cover(both, pair_get(&both->values, items, KEY_DATA_CLASS));
    cover(both, pair_get(&both->values, items, KEY_ITEM_ID));
    imply_copies(both, worn_table(is));
    imply_refresh(both);
    return RPG_OK;
}

/* stored is where the saves keep the number, if they do. param may be NULL. */
static void compare_number(const struct actor_pair *actor, const struct change_kind *kind,
                           const char *param, struct pair stored, double old, double new)
{
    if (!diff_numbers(old, new))
        return;
    add(actor, kind, TEXT_VALUE(param), NUMBER_VALUE(old), NUMBER_VALUE(new));
    cover(actor->both, stored);
}

static void compare_growth(const struct actor_pair *actor)
{
    struct comparison *both = actor->both;
    const struct actor *old = actor->old;
    const struct actor *new = actor->new;
    struct pair exp = field(actor, KEY_EXP);
    if (!is_stored_only(both->new))
        exp = pair_get(&both->values, exp, number_text(new->class_id).text);
    if (old->class_id != new->class_id) {
        struct named was = diff_named(both->old, RPG_CLASSES, old->class_id);
        struct named is = diff_named(both->new, RPG_CLASSES, new->class_id);
        /* The sentence has already said "class". */
        if (!was.name || !was.name[0])
            was.label = arena_printf(both->values.arena, "%d", was.id);
        add(actor, &kinds.class, NO_VALUE, RECORD_VALUE(was), RECORD_VALUE(is));
        cover(both, field(actor, KEY_CLASS_ID));
        imply(both, exp);
    }
    compare_number(actor, &kinds.level, NULL, field(actor, KEY_LEVEL), old->level, new->level);
    compare_number(actor, &kinds.exp, NULL, exp, old->exp, new->exp);
}

static rpg_status compare_params(const struct actor_pair *actor)
{
    struct comparison *both = actor->both;
    const struct battler_facts *old = NULL;
    const struct battler_facts *new = NULL;
    /* An edit that needed no rules does not wait for the game to start. */
    rpg_game *game = both->new_save->game;
    if (both->scope == DIFF_EDITS && (!session_is_wanted(game) || session_has_started(game))) {
        TRY(both->old->rules->actor(both->old, actor->old->id, &old, both->values.err));
        TRY(both->new->rules->actor(both->new, actor->new->id, &new, both->values.err));
    }
    for (enum param param = 0; (int)param < PARAM_COUNT; param++) {
        const char *name = param_names[param];
        struct pair bonus = pair_at(&both->values, field(actor, KEY_PARAM_PLUS), param);
        compare_number(actor, &kinds.bonus, name, bonus, actor->old->bonuses[param],
                       actor->new->bonuses[param]);
        if (old && new && old->has_stats &&new->has_stats)
            compare_number(actor, &kinds.param, name, (struct pair){ 0 }, old->params[param],
                           new->params[param]);
    }
    return RPG_OK;
}

static void add_skills(const struct actor_pair *actor, struct ids skills, bool learnt)
{
    for (size_t i = 0; i < skills.count; i++) {
        struct named skill = diff_named(actor->both->new, RPG_SKILLS, skills.items[i]);
        add(actor, learnt ? &kinds.learnt : &kinds.forgot, RECORD_VALUE(skill), FLAG_VALUE(!learnt),
            FLAG_VALUE(learnt));
    }
}

static void compare_lists(const struct actor_pair *actor)
{
    static const char *const counters[] = { KEY_STATE_TURNS, KEY_STATE_STEPS, NULL };
    static const char *const lost_in_death[] = { KEY_BUFFS, KEY_BUFF_TURNS, NULL };
    struct comparison *both = actor->both;
    const struct actor *old = actor->old;
    const struct actor *new = actor->new;
    if (diff_sets(both->values.arena, &old->skills, &new->skills)) {
        add_skills(actor, diff_without(both->values.arena, &new->skills, &old->skills), true);
        add_skills(actor, diff_without(both->values.arena, &old->skills, &new->skills), false);
        cover(both, field(actor, KEY_SKILLS));
    }
    if (diff_sets(both->values.arena, &old->states, &new->states)) {
        add(actor, &kinds.states, NO_VALUE, diff_list(both, both->old, RPG_STATES, &old->states),
            diff_list(both, both->new, RPG_STATES, &new->states));
        cover(both, field(actor, KEY_STATES));
        imply_keys(both, actor->nodes, counters);
        if (ids_has(&new->states, DEATH_STATE))
            imply_keys(both, actor->nodes, lost_in_death);
    }
}

static rpg_status compare_actor(const struct actor_pair *actor)
{
    const struct actor *old = actor->old;
    const struct actor *new = actor->new;
    if (strcmp(old->name, new->name) != 0) {
        add(actor, &kinds.name, NO_VALUE, TEXT_VALUE(old->name), TEXT_VALUE(new->name));
        cover(actor->both, field(actor, KEY_NAME));
    }
    compare_growth(actor);
    for (size_t slot = 0; slot < old->equip_count || slot < new->equip_count; slot++)
        TRY(compare_slot(actor, slot));
    TRY(compare_params(actor));
    compare_number(actor, &kinds.hp, NULL, field(actor, KEY_HP), old->hp, new->hp);
    compare_number(actor, &kinds.mp, NULL, field(actor, stored_mp_key(actor->both->new)), old->mp,
                   new->mp);
    compare_number(actor, &kinds.tp, NULL, field(actor, KEY_TP), old->tp, new->tp);
    compare_lists(actor);
    return RPG_OK;
}

/* Without a database, an actor that one save lacks has nothing to be compared with. */
static void add_unmatched(struct comparison *both, int id, bool is_new)
{
    change_add(both, is_new ? &kinds.added : &kinds.removed,
               subject_of(both, is_new ? both->new : both->old, id), FLAG_VALUE(!is_new),
               FLAG_VALUE(is_new));
}

rpg_status compare_actors(struct comparison *both)
{
    struct pair lists = pair_find(&both->values, AT_ACTOR_DATA);
    size_t count = is_unedited(both, lists) ? 0 : pair_length(&both->values, lists);
    for (int id = 1; (size_t)id < count; id++) {
        struct pair nodes = pair_at(&both->values, lists, (size_t)id);
        bool was_built = node_is(nodes.old, JSON_OBJECT);
        if ((!was_built && !node_is(nodes.new, JSON_OBJECT)) ||
            pair_is_untouched(&both->values, nodes))
            continue;
        struct actor_pair actor = { both, model_actor(both->old, id), model_actor(both->new, id),
                                    nodes };
        size_t before = both->count;
        if (actor.old && actor.new)
            TRY(compare_actor(&actor));
        else if (actor.old || actor.new)
            add_unmatched(both, id, actor.new != NULL);
        if (both->count > before && !was_built)
            imply(both, nodes);
    }
    return RPG_OK;
}
