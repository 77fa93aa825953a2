#include "diff/saves.h"

#include <math.h>

#include "base/number.h"
#include "rules/gear.h"

struct comparison {
    struct model *old;
    struct model *new;
    struct doc changes;
};

PRINTF_LIKE(3) static void add(struct comparison *both, const char *kind, const char *format, ...)
{
    struct buffer text = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    struct doc change = doc_object(both->changes, NULL);
    doc_text(change, "kind", kind);
    doc_buffer(change, "text", &text);
    buffer_free(&text);
}

static bool differ(double old, double new)
{
    return old != new && !(isnan(old) && isnan(new));
}

static void compare_bag(struct comparison *both, rpg_table table)
{
    const struct bag *old = &both->old->party.bags[bag_place(table)];
    const struct bag *new = &both->new->party.bags[bag_place(table)];
    for (size_t i = 0, j = 0; i < old->count || j < new->count;) {
        bool old_first = j == new->count || (i < old->count && old->items[i].id < new->items[j].id);
        int id = old_first ? old->items[i].id : new->items[j].id;
        double was = i < old->count && old->items[i].id == id ? old->items[i++].count : 0;
        double is = old_first ? 0 : new->items[j++].count;
        const char *noun = rpg_table_noun(table);
        if (was != is)
            add(both, noun, "%s: %s -> %s",
                model_label(old_first ? both->old : both->new, table, id), number_text(was).text,
                number_text(is).text);
    }
}

static const char *list_names(struct model *model, rpg_table table, const struct ids *ids)
{
    struct buffer list = { 0 };
    for (size_t i = 0; i < ids->count; i++)
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", model_label(model, table, ids->items[i]));
    const char *text = arena_take(&model->arena, &list);
    return text && ids->count > 0 ? text : "none";
}

static const char *worn_label(struct model *model, const struct actor *actor, size_t slot)
{
    if (slot >= actor->equip_count || actor->equips[slot].id == 0)
        return "nothing";
    return model_label(model, worn_table(actor->equips[slot]), actor->equips[slot].id);
}

static void compare_equips(struct comparison *both, const char *name, const struct actor *old,
                           const struct actor *new)
{
    for (size_t slot = 0; slot < old->equip_count || slot < new->equip_count; slot++) {
        struct worn was = slot < old->equip_count ? old->equips[slot] : worn_of(NULL);
        struct worn is = slot < new->equip_count ? new->equips[slot] : worn_of(NULL);
        if (worn_equal(was, is) || (was.id == 0 && is.id == 0))
            continue;
        int type = actor_slot_type(&both->new->catalog, new, slot);
        add(both, "equipment", "%s: %s: %s -> %s", name,
            model_label(both->new, RPG_EQUIP_TYPES, type > 0 ? type : (int)slot + 1),
            worn_label(both->old, old, slot), worn_label(both->new, new, slot));
    }
}

static void compare_number(struct comparison *both, const char *kind, const char *name,
                           const char *what, double old, double new)
{
    if (differ(old, new))
        add(both, kind, "%s: %s %s -> %s", name, what, number_text(old).text,
            number_text(new).text);
}

static void compare_actor(struct comparison *both, const struct actor *old, const struct actor *new)
{
    const char *name = model_label(both->new, RPG_ACTORS, new->id);
    compare_equips(both, name, old, new);
    for (enum param param = 0; (int)param < PARAM_COUNT; param++)
        compare_number(both, "param", name, param_names[param],
                       actor_param(&both->old->catalog, old, param),
                       actor_param(&both->new->catalog, new, param));
    compare_number(both, "hp", name, "hp", old->hp, new->hp);
    compare_number(both, "mp", name, "mp", old->mp, new->mp);
    compare_number(both, "tp", name, "tp", old->tp, new->tp);
    if (!ids_equal(&old->states, &new->states))
        add(both, "states", "%s: states: %s -> %s", name,
            list_names(both->old, RPG_STATES, &old->states),
            list_names(both->new, RPG_STATES, &new->states));
}

static bool are_spelt_alike(const struct node *old, const struct node *new)
{
    if (!old || !new)
        return old == new;
    return old->revision == 0 && new->revision == 0 &&
           slice_equal(json_source(old->source), json_source(new->source));
}

static void compare_actors(struct comparison *both)
{
    size_t old_count = ex_length(both->old->ex, ex_find(both->old->ex, "/actors/_data"));
    size_t new_count = ex_length(both->new->ex, ex_find(both->new->ex, "/actors/_data"));
    for (int id = 1; (size_t)id < old_count || (size_t)id < new_count; id++) {
        if (are_spelt_alike(model_actor_node(both->old, id), model_actor_node(both->new, id)))
            continue;
        const struct actor *old = model_actor(both->old, id);
        const struct actor *new = model_actor(both->new, id);
        if (old && new)
            compare_actor(both, old, new);
    }
}

rpg_status diff_saves(rpg_save *old, rpg_save *new, struct doc changes, rpg_error *err)
{
    struct comparison both = { .changes = changes };
    TRY(model_of(old, &both.old, err));
    TRY(model_of(new, &both.new, err));
    const struct party *was = &both.old->party;
    const struct party *is = &both.new->party;
    if (differ(was->gold, is->gold))
        add(&both, "gold", "gold: %s -> %s", number_text(was->gold).text,
            number_text(is->gold).text);
    if (!ids_equal(&was->members, &is->members))
        add(&both, "party", "party: %s -> %s", list_names(both.old, RPG_ACTORS, &was->members),
            list_names(both.new, RPG_ACTORS, &is->members));
    compare_actors(&both);
    for (size_t place = 0; place < BAG_COUNT; place++)
        compare_bag(&both, bag_table(place));
    TRY(save_status(old, err));
    return save_status(new, err);
}
