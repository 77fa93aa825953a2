/* Reading the arguments of Bug Fables' verbs, and the fields that they change. */
#include "bugfables/edit/edit.h"

#include <math.h>
#include <stdint.h>

#include "base/number.h"
#include "bugfables/family.h"
#include "bugfables/save/values.h"
#include "schema/tables.h"

static const char *const nouns[] = {
    [BUGFABLES_MEMBERS] = "member", [BUGFABLES_ITEMS] = "item", [BUGFABLES_MEDALS] = "medal",
    [BUGFABLES_MAPS] = "map",       [BUGFABLES_AREAS] = "area",
};

struct node *global_line(struct edit *edit)
{
    return ex_find(edit->ex, AT_GLOBAL);
}

double stored_number(struct edit *edit, struct node *record, const char *key)
{
    return bugfables_field(edit->ex, record, key);
}

rpg_status store_number(struct edit *edit, struct node *record, const char *key, double value)
{
    if (!ex_get(edit->ex, record, key) || isnan(value))
        return refuse(edit->err, "%s cannot be worked out in this save; savecheck says why", key);
    if (value < INT32_MIN || value > INT32_MAX)
        return refuse(edit->err, "%s is more than the game can count", number_text(value).text);
    if (stored_number(edit, record, key) != value)
        ex_put_number(edit->ex, record, key, value);
    return RPG_OK;
}

rpg_status store_sum(struct edit *edit, struct node *record, const char *key, double change)
{
    return store_number(edit, record, key, stored_number(edit, record, key) + change);
}

rpg_status store_flag(struct edit *edit, int id, bool on)
{
    struct node *flags = ex_find(edit->ex, AT_FLAGS);
    struct node *flag = ex_at(edit->ex, flags, (size_t)id);
    if (!flag)
        return refuse(edit->err, "this save has %zu flags, counted from 0, so no flag %d",
                      ex_length(edit->ex, flags), id);
    if (!bugfables_is_bool(flag) || bugfables_is_true(flag) != on)
        ex_put_at(edit->ex, flags, (size_t)id,
                  tree_parse(&edit->ex->tree, slice_of(on ? "true" : "false")));
    return RPG_OK;
}

rpg_status store_amount(struct edit *edit, size_t place, struct node *record, const char *key,
                        struct quantity quantity)
{
    double value;
    quantity.value = stored_number(edit, record, key);
    TRY(edit_amount(edit, place, quantity, &value));
    return store_number(edit, record, key, value);
}

void append_json(struct edit *edit, struct node *list, const char *json)
{
    if (json)
        ex_put_at(edit->ex, list, ex_length(edit->ex, list),
                  tree_parse(&edit->ex->tree, slice_of(json)));
}

bool is_in_use(enum bugfables_table table, int id)
{
    const char *name = bugfables_name(table, id);
    return name && strcmp(name, "RESERVED") != 0;
}

const char *entry_label(struct edit *edit, enum bugfables_table table, int id)
{
    const char *name = bugfables_name(table, id);
    if (!name)
        name = arena_printf(edit->arena, "%s %d", nouns[table], id);
    return name ? name : "";
}

static rpg_status find_name(enum bugfables_table table, const char *name, struct match *out,
                            rpg_error *err)
{
    struct name_search search;
    name_search_start(&search, name);
    for (int id = 0; id < bugfables_count(table); id++)
        name_search_offer(&search, table == BUGFABLES_MEMBERS ? RPG_ACTORS : RPG_ITEMS, id,
                          bugfables_name(table, id));
    return name_search_finish(&search, nouns[table], out, err);
}

static rpg_status read_id(struct edit *edit, size_t place, struct match *out)
{
    enum bugfables_table table = verb_argument(edit->verb, place)->type->table;
    struct name name = edit->words.items[place];
    rpg_table counterpart = table == BUGFABLES_MEMBERS ? RPG_ACTORS : RPG_ITEMS;
    if (name.has_table && (name.table != counterpart || table == BUGFABLES_MEDALS))
        return refuse(edit->err, "this cannot take one of the %s", table_infos[name.table].plural);
    return name_is_id(name, &out->id) ? RPG_OK : find_name(table, name.text, out, edit->err);
}

void imply_party(struct edit *edit)
{
    struct words *words = &edit->words;
    struct match medal;
    if (words->count == 0)
        return;
    /* An id that has more words after it is a member's. */
    bool is_medal = name_is_id(words->items[0], &medal.id)
                        ? words->count == 1
                        : find_name(BUGFABLES_MEDALS, words->items[0].text, &medal, NULL) == RPG_OK;
    if (!is_medal || bugfables_medal_scope(medal.id) != MEDAL_FOR_PARTY ||
        !ARENA_ROOM(edit->arena, words))
        return;
    memmove(words->items + 1, words->items, words->count++ * sizeof *words->items);
    words->items[0] = (struct name){ .text = "party" };
}

struct ids party_trueids(struct edit *edit)
{
    struct node *party = ex_find(edit->ex, AT_PARTY);
    struct ids members = { 0 };
    for (size_t i = 0; i < ex_length(edit->ex, party); i++)
        ids_add(edit->arena, &members,
                number_to_int(stored_number(edit, ex_at(edit->ex, party, i), "trueid")));
    return members;
}

struct node *member_record(struct edit *edit, int member)
{
    struct ids members = party_trueids(edit);
    size_t place = ids_find(&members, member);
    return place == SIZE_MAX ? NULL : ex_at(edit->ex, ex_find(edit->ex, AT_PARTY), place);
}

static rpg_status read_member(struct edit *edit, size_t place, struct match *out)
{
    struct ids members = party_trueids(edit);
    int position = name_position(edit->words.items[place]);
    if (position >= 0)
        return member_at_position(&members, position, &out->id, edit->err);
    TRY(read_id(edit, place, out));
    if (!ids_has(&members, out->id))
        return refuse(edit->err, "%s is not in the party",
                      entry_label(edit, BUGFABLES_MEMBERS, out->id));
    return RPG_OK;
}

int first_target(const struct edit *edit)
{
    return edit_says(edit, 0, "party") ? TARGET_PARTY : edit->values[0].id;
}

size_t medals_on(struct edit *edit, int id, int target)
{
    struct node *medals = ex_find(edit->ex, AT_MEDALS);
    size_t count = 0;
    for (size_t i = 0; i < ex_length(edit->ex, medals); i++) {
        struct node *medal = ex_at(edit->ex, medals, i);
        count += stored_number(edit, medal, "id") == id &&
                 stored_number(edit, medal, "target") == target;
    }
    return count;
}

static void offer_names(struct completion *completion)
{
    enum bugfables_table table = completion->type->table;
    for (int id = 0; id < bugfables_count(table); id++)
        candidates_name(&completion->found, RPG_ITEMS, id, bugfables_name(table, id));
}

static void offer_wearers(struct completion *completion)
{
    offer_names(completion);
    for (int id = 0; id < bugfables_count(BUGFABLES_MEDALS); id++)
        if (bugfables_medal_scope(id) == MEDAL_FOR_PARTY)
            candidates_name(&completion->found, RPG_ITEMS, id,
                            bugfables_name(BUGFABLES_MEDALS, id));
}

/* Those that are known to belong in a list, and any others that it holds. */
static rpg_status list_pocket(struct edit *edit, const char *pointer, enum item_pocket pocket,
                              struct ids *out)
{
    struct node *list = ex_find(edit->ex, pointer);
    if (edit_says(edit, 1, "max"))
        return refuse(edit->err, "items share their room, so 'all' needs a number");
    for (int id = 0; id < bugfables_count(BUGFABLES_ITEMS); id++) {
        bool is_listed = bugfables_item_pocket(id) == pocket;
        for (size_t i = 0; !is_listed && i < ex_length(edit->ex, list); i++)
            is_listed = bugfables_int(ex_at(edit->ex, list, i)) == id;
        if (is_listed)
            ids_add(edit->arena, out, id);
    }
    return RPG_OK;
}

static rpg_status list_items(struct edit *edit, struct ids *out)
{
    return list_pocket(edit, AT_BAG, POCKET_BAG, out);
}

static rpg_status list_key_items(struct edit *edit, struct ids *out)
{
    return list_pocket(edit, AT_KEY_ITEMS, POCKET_KEY, out);
}

static rpg_status list_stored_items(struct edit *edit, struct ids *out)
{
    return list_pocket(edit, AT_STORAGE, POCKET_BAG, out);
}

static rpg_status list_medals(struct edit *edit, struct ids *out)
{
    for (int id = 0; id < bugfables_count(BUGFABLES_MEDALS); id++)
        if (is_in_use(BUGFABLES_MEDALS, id))
            ids_add(edit->arena, out, id);
    return RPG_OK;
}

const struct argument_type wearer_type = { "MEMBER", read_member, offer_wearers,
                                           .table = BUGFABLES_MEMBERS };
const struct argument_type key_item_type = { "NAME", read_id, offer_names, .table = BUGFABLES_ITEMS,
                                             .list_all = list_key_items };
const struct argument_type stored_item_type = { "NAME", read_id, offer_names,
                                                .table = BUGFABLES_ITEMS,
                                                .list_all = list_stored_items };
const struct argument_type any_member_type = { "MEMBER", read_id, offer_names,
                                               .table = BUGFABLES_MEMBERS };
const struct argument_type party_member_type = { "MEMBER", read_member, offer_names,
                                                 .table = BUGFABLES_MEMBERS };
const struct argument_type pocket_item_type = { "NAME", read_id, offer_names,
                                                .table = BUGFABLES_ITEMS, .list_all = list_items };
const struct argument_type medal_name_type = { "NAME", read_id, offer_names,
                                               .table = BUGFABLES_MEDALS, .list_all = list_medals };
const struct argument_type medal_type = { "MEDAL", read_id, offer_names,
                                          .table = BUGFABLES_MEDALS };

const struct language bugfables_language = {
    .lists = VERB_LISTS(bugfables_goods_verbs, bugfables_medal_verbs, bugfables_stat_verbs,
                        bugfables_party_verbs, bugfables_flag_verbs, raw_verbs),
};
