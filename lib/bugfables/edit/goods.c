/* Bug Fables' verbs for berries, items and the medals that are owned. */
#include "bugfables/edit/edit.h"

#include <math.h>

#include "bugfables/save/values.h"

/* Each one is an entry in a list, so a slip of the finger could swell the save. */
enum { MOST_ADDED = 1000 };

static rpg_status set_berries(struct edit *edit)
{
    struct quantity berries = { .label = "berries", .most = MOST_BERRIES };
    return store_amount(edit, 0, global_line(edit), "berries", berries);
}

static rpg_status check_addition(struct edit *edit, enum bugfables_table table, int id,
                                 double added)
{
    if (added > MOST_ADDED)
        return refuse(edit->err, "one edit adds at most %d", MOST_ADDED);
    if (!edit->force && !is_in_use(table, id))
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE, "the game is not known to use id %d",
                         id);
    return RPG_OK;
}

struct pocket {
    const char *pointer;
    const char *words;
    const char *cap; /* Its key, or NULL. */
    enum item_pocket kind;
};

static rpg_status check_room(struct edit *edit, const struct pocket *pocket, int id, double total)
{
    enum item_pocket kind = bugfables_item_pocket(id);
    double cap = pocket->cap ? stored_number(edit, global_line(edit), pocket->cap) : INFINITY;
    if (edit->force)
        return RPG_OK;
    if (kind != POCKET_UNKNOWN && kind != pocket->kind)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE, "%s is %s key item; use '%s'",
                         entry_label(edit, BUGFABLES_ITEMS, id), kind == POCKET_KEY ? "a" : "not a",
                         kind == POCKET_KEY ? "keyitem" : "item");
    if (total > cap)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE,
                         "%s would hold %.0f items, and has room for %.0f", pocket->words, total,
                         cap);
    return RPG_OK;
}

static rpg_status set_items(struct edit *edit, struct pocket pocket)
{
    struct jsonex *ex = edit->ex;
    struct node *list = ex_find(ex, pocket.pointer);
    size_t length = ex_length(ex, list);
    int id = edit->values[0].id;
    if (!list)
        return refuse(edit->err, "the save has no list for %s", pocket.words);
    struct quantity held = { .label = entry_label(edit, BUGFABLES_ITEMS, id), .most = INFINITY };
    for (size_t i = 0; i < length; i++)
        held.value += bugfables_int(ex_at(ex, list, i)) == id;
    double others = (double)length - held.value;
    /* The cap is on the whole list, which check_room explains better. */
    if (pocket.cap && edit_says(edit, 1, "max"))
        held.most = stored_number(edit, global_line(edit), pocket.cap) - others;
    double count;
    TRY(edit_amount(edit, 1, held, &count));
    if (count > held.value) {
        TRY(check_room(edit, &pocket, id, others + count));
        TRY(check_addition(edit, BUGFABLES_ITEMS, id, count - held.value));
    }
    int change = (int)(count - held.value);
    for (; change > 0; change--)
        append_json(edit, list, arena_printf(edit->arena, "%d", id));
    for (size_t i = length; change < 0 && i-- > 0;) {
        if (bugfables_int(ex_at(ex, list, i)) == id) {
            ex_remove_at(ex, list, i);
            change++;
        }
    }
    return RPG_OK;
}

static rpg_status set_bag(struct edit *edit)
{
    return set_items(edit, (struct pocket){ AT_BAG, "the bag", "bag_cap", POCKET_BAG });
}

static rpg_status set_key_items(struct edit *edit)
{
    return set_items(edit, (struct pocket){ AT_KEY_ITEMS, "key items", NULL, POCKET_KEY });
}

static rpg_status set_storage(struct edit *edit)
{
    return set_items(edit, (struct pocket){ AT_STORAGE, "storage", "storage_cap", POCKET_BAG });
}

static rpg_status set_medals(struct edit *edit)
{
    struct jsonex *ex = edit->ex;
    struct node *list = ex_find(ex, AT_MEDALS);
    int id = edit->values[0].id;
    struct quantity owned = { .label = entry_label(edit, BUGFABLES_MEDALS, id), .most = INFINITY };
    for (size_t i = 0; i < ex_length(ex, list); i++)
        owned.value += stored_number(edit, ex_at(ex, list, i), "id") == id;
    double count;
    TRY(edit_amount(edit, 1, owned, &count));
    double equipped = owned.value - (double)medals_on(edit, id, TARGET_NOBODY);
    if (count < equipped)
        return refuse(edit->err, "the party has %.0f %s equipped; unequip first", equipped,
                      owned.label);
    if (count > owned.value)
        TRY(check_addition(edit, BUGFABLES_MEDALS, id, count - owned.value));
    int change = (int)(count - owned.value);
    for (; change > 0; change--)
        append_json(edit, list,
                    arena_printf(edit->arena, "{\"id\":%d,\"target\":%d}", id, TARGET_NOBODY));
    for (size_t i = ex_length(ex, list); change < 0 && i-- > 0;) {
        struct node *medal = ex_at(ex, list, i);
        if (stored_number(edit, medal, "id") == id &&
            stored_number(edit, medal, "target") == TARGET_NOBODY) {
            ex_remove_at(ex, list, i);
            change++;
        }
    }
    return RPG_OK;
}

const struct verb bugfables_goods_verbs[] = {
    { "gold", "set the berries in hand", set_berries, .arguments = { ARG(amount_type) } },
    { "item", "set how many the bag holds", set_bag,
      .arguments = { ARG(pocket_item_type, "all"), ARG(amount_type) } },
    { "keyitem", "the same for key items", set_key_items,
      .arguments = { ARG(key_item_type, "all"), ARG(amount_type) } },
    { "storage", "the same for storage", set_storage,
      .arguments = { ARG(stored_item_type, "all"), ARG(amount_type) } },
    { "medal", "set how many of a medal are owned", set_medals,
      .arguments = { ARG(medal_name_type, "all"), ARG(amount_type) } },
    { 0 },
};
