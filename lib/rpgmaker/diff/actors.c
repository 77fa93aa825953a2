/* Differences between actors. */
#include "core/diff/comparison.h"

#include "base/number.h"
#include "rpgmaker/rules/gear.h"

/* One actor in both saves. */
struct twins {
    struct comparison *both;
    const char *name;
    const struct actor *old;
    const struct actor *new;
    struct pair nodes;
};

static struct pair field(const struct twins *twins, const char *key)
{
    return pair_get(&twins->both->values, twins->nodes, key);
}

static void name_subject(const struct twins *twins, struct doc change)
{
    change_subject(twins->both->new, change, RPG_ACTORS, twins->new->id);
}

struct worn diff_worn(const struct actor *actor, size_t slot)
{
    bool is_full = slot < actor->equip_count && actor->equips[slot].id != 0;
    return is_full ? actor->equips[slot] : worn_of(NULL);
}

bool diff_worn_alike(struct model *a, struct worn first, struct model *b, struct worn second)
{
    rpg_table table = worn_table(first);
    if (first.kind != second.kind ||
        diff_original(a, table, first.id) != diff_original(b, table, second.id))
        return false;
    if (!independent_name(a, table, first.id) || !independent_name(b, table, second.id))
        return true;
    return strcmp(model_label(a, table, first.id), model_label(b, table, second.id)) == 0;
}

static const char *worn_label(struct model *model, struct worn worn)
{
    return worn.id == 0 ? "nothing" : model_label(model, worn_table(worn), worn.id);
}

static void add_worn(struct model *model, struct doc change, const char *key, struct worn worn)
{
    if (worn.id == 0)
        doc_null(change, key);
    else
        doc_text(change_reference(model, change, key, worn_table(worn), worn.id), "kind",
                 rpg_table_noun(worn_table(worn)));
}

static void compare_slot(const struct twins *twins, size_t slot)
{
    struct comparison *both = twins->both;
    struct worn was = diff_worn(twins->old, slot);
    struct worn is = diff_worn(twins->new, slot);
    if (diff_worn_alike(both->old, was, both->new, is))
        return;
    int type = actor_slot_type(&both->new->catalog, twins->new, slot);
    struct doc change =
        change_add(both, "equipment", "%s: %s: %s -> %s", twins->name,
                   model_label(both->new, RPG_EQUIP_TYPES, type > 0 ? type : (int)slot + 1),
                   worn_label(both->old, was), worn_label(both->new, is));
    add_worn(both->old, change, "old", was);
    add_worn(both->new, change, "new", is);
    name_subject(twins, change);
    doc_number(change, "slot", (double)slot + 1);
    struct pair items = pair_at(&both->values, field(twins, "_equips"), slot);
    if (!items.old || !items.new)
        cover(both, items);
    cover(both, pair_get(&both->values, items, "_dataClass"));
    cover(both, pair_get(&both->values, items, "_itemId"));
    imply_copies(both, worn_table(is));
    imply_refresh(both);
}

static struct doc add_number(const struct twins *twins, const char *kind, const char *what,
                             double old, double new)
{
    struct doc change = change_add(twins->both, kind, "%s: %s %s -> %s", twins->name, what,
                                   number_text(old).text, number_text(new).text);
    change_numbers(change, old, new);
    name_subject(twins, change);
    return change;
}

/* The kind of change is the key without its underscore. */
static void compare_number(const struct twins *twins, const char *key, double old, double new)
{
    if (!diff_numbers(old, new))
        return;
    add_number(twins, key + 1, key + 1, old, new);
    cover(twins->both, field(twins, key));
}

static void compare_name(const struct twins *twins)
{
    if (strcmp(twins->old->name, twins->new->name) == 0)
        return;
    struct doc change = change_add(twins->both, "name", "actor %d: name \"%s\" -> \"%s\"",
                                   twins->new->id, twins->old->name, twins->new->name);
    doc_text(change, "old", twins->old->name);
    doc_text(change, "new", twins->new->name);
    name_subject(twins, change);
    cover(twins->both, field(twins, "_name"));
}

static void compare_career(const struct twins *twins)
{
    struct comparison *both = twins->both;
    const struct actor *old = twins->old;
    const struct actor *new = twins->new;
    struct pair exp =
        pair_get(&both->values, field(twins, "_exp"), number_text(new->class_id).text);
    if (old->class_id != new->class_id) {
        struct doc change = change_add(both, "class", "%s: class %s -> %s", twins->name,
                                       model_label(both->old, RPG_CLASSES, old->class_id),
                                       model_label(both->new, RPG_CLASSES, new->class_id));
        change_reference(both->old, change, "old", RPG_CLASSES, old->class_id);
        change_reference(both->new, change, "new", RPG_CLASSES, new->class_id);
        name_subject(twins, change);
        cover(both, field(twins, "_classId"));
        imply(both, exp);
    }
    compare_number(twins, "_level", old->level, new->level);
    if (diff_numbers(old->exp, new->exp)) {
        add_number(twins, "exp", "exp", old->exp, new->exp);
        cover(both, exp);
    }
}

static void compare_params(const struct twins *twins)
{
    struct comparison *both = twins->both;
    for (enum param param = 0; (int)param < PARAM_COUNT; param++) {
        const char *name = param_names[param];
        double was = twins->old->bonuses[param];
        double is = twins->new->bonuses[param];
        if (diff_numbers(was, is)) {
            const char *what = arena_printf(both->values.arena, "%s bonus", name);
            doc_text(add_number(twins, "bonus", what ? what : "", was, is), "param", name);
            cover(both, pair_at(&both->values, field(twins, "_paramPlus"), param));
        }
        if (both->scope != DIFF_EDITS)
            continue;
        was = actor_param(&both->old->catalog, twins->old, param);
        is = actor_param(&both->new->catalog, twins->new, param);
        if (diff_numbers(was, is))
            doc_text(add_number(twins, "param", name, was, is), "param", name);
    }
}

/* Those that are in one list and not in the other. */
static void add_skills(const struct twins *twins, const struct ids *in, const struct ids *not_in,
                       bool learnt)
{
    struct comparison *both = twins->both;
    for (size_t i = 0; i < in->count; i++) {
        int id = in->items[i];
        if (ids_has(not_in, id))
            continue;
        struct doc change =
            change_add(both, "skill", "%s: %s %s", twins->name, learnt ? "learnt" : "forgot",
                       model_label(both->new, RPG_SKILLS, id));
        doc_flag(change, "old", !learnt);
        doc_flag(change, "new", learnt);
        name_subject(twins, change);
        change_reference(both->new, change, "skill", RPG_SKILLS, id);
    }
}

static void compare_lists(const struct twins *twins)
{
    static const char *const counters[] = { "_stateTurns", "_stateSteps", NULL };
    static const char *const lost_in_death[] = { "_buffs", "_buffTurns", NULL };
    struct comparison *both = twins->both;
    const struct actor *old = twins->old;
    const struct actor *new = twins->new;
    if (diff_sets(&old->skills, &new->skills)) {
        add_skills(twins, &new->skills, &old->skills, true);
        add_skills(twins, &old->skills, &new->skills, false);
        cover(both, field(twins, "_skills"));
    }
    if (diff_sets(&old->states, &new->states)) {
        const char *label = arena_printf(both->values.arena, "%s: states", twins->name);
        name_subject(twins,
                     change_lists(both, "states", label, RPG_STATES, &old->states, &new->states));
        cover(both, field(twins, "_states"));
        imply_keys(both, twins->nodes, counters);
        if (ids_has(&new->states, DEATH_STATE))
            imply_keys(both, twins->nodes, lost_in_death);
    }
}

static void compare_twins(const struct twins *twins)
{
    const struct actor *old = twins->old;
    const struct actor *new = twins->new;
    compare_name(twins);
    compare_career(twins);
    for (size_t slot = 0; slot < old->equip_count || slot < new->equip_count; slot++)
        compare_slot(twins, slot);
    compare_params(twins);
    compare_number(twins, "_hp", old->hp, new->hp);
    compare_number(twins, "_mp", old->mp, new->mp);
    compare_number(twins, "_tp", old->tp, new->tp);
    compare_lists(twins);
}

/* Without a database, an actor that one save lacks has nothing to be compared with. */
static void add_stranger(struct comparison *both, int id, bool is_new)
{
    struct model *model = is_new ? both->new : both->old;
    struct doc change = change_add(both, "actor", "%s: only in the %s save",
                                   model_label(model, RPG_ACTORS, id), is_new ? "new" : "old");
    doc_flag(change, "old", !is_new);
    doc_flag(change, "new", is_new);
    change_subject(model, change, RPG_ACTORS, id);
}

static void compare_actor(struct comparison *both, int id, struct pair nodes)
{
    struct twins twins = { both, NULL, model_actor(both->old, id), model_actor(both->new, id),
                           nodes };
    size_t before = both->count;
    if (twins.old && twins.new) {
        twins.name = model_label(both->new, RPG_ACTORS, id);
        compare_twins(&twins);
    } else if (twins.old || twins.new) {
        add_stranger(both, id, twins.new != NULL);
    }
    if (both->count > before && !node_is(nodes.old, JSON_OBJECT))
        imply(both, nodes);
}

void compare_actors(struct comparison *both)
{
    struct pair lists = pair_find(&both->values, "/actors/_data");
    size_t count = is_unedited(both, lists) ? 0 : pair_length(&both->values, lists);
    for (size_t id = 1; id < count; id++) {
        struct pair nodes = pair_at(&both->values, lists, id);
        if ((node_is(nodes.old, JSON_OBJECT) || node_is(nodes.new, JSON_OBJECT)) &&
            !pair_is_untouched(&both->values, nodes))
            compare_actor(both, (int)id, nodes);
    }
}
