/* Reading the arguments of Bug Fables' verbs, and the fields that they change. */
#include "bugfables/edit/edit.h"

#include <math.h>
#include <stdint.h>

#include "base/number.h"
#include "bugfables/save/values.h"

static const char *const nouns[] = {
    [BUGFABLES_MEMBERS] = "member", [BUGFABLES_ITEMS] = "item", [BUGFABLES_MEDALS] = "medal",
    [BUGFABLES_MAPS] = "map",       [BUGFABLES_AREAS] = "area",
};

struct node *fable_global(struct edit *edit)
{
    return ex_find(edit->ex, "/global");
}

double fable_get(struct edit *edit, struct node *record, const char *key)
{
    return bugfables_field(edit->ex, record, key);
}

rpg_status fable_put(struct edit *edit, struct node *record, const char *key, double value)
{
    if (!ex_get(edit->ex, record, key) || isnan(value))
        return refuse(edit->err, "%s cannot be worked out in this save; savecheck says why", key);
    if (value < INT32_MIN || value > INT32_MAX)
        return refuse(edit->err, "%s is more than the game can count", number_text(value).text);
    if (fable_get(edit, record, key) != value)
        ex_put_number(edit->ex, record, key, value);
    return RPG_OK;
}

rpg_status fable_add(struct edit *edit, struct node *record, const char *key, double change)
{
    return fable_put(edit, record, key, fable_get(edit, record, key) + change);
}

rpg_status fable_put_flag(struct edit *edit, int id, bool on)
{
    struct node *flags = ex_find(edit->ex, "/flags");
    struct node *flag = ex_at(edit->ex, flags, (size_t)id);
    if (!flag)
        return refuse(edit->err, "this save has %zu flags, counted from 0, so no flag %d",
                      ex_length(edit->ex, flags), id);
    if (!bugfables_is_bool(flag) || bugfables_is_true(flag) != on)
        ex_put_at(edit->ex, flags, (size_t)id,
                  tree_parse(&edit->ex->tree, slice_of(on ? "true" : "false")));
    return RPG_OK;
}

rpg_status fable_set_amount(struct edit *edit, size_t place, struct node *record, const char *key,
                            struct quantity quantity)
{
    double value;
    quantity.value = fable_get(edit, record, key);
    TRY(edit_amount(edit, place, quantity, &value));
    return fable_put(edit, record, key, value);
}

void fable_append(struct edit *edit, struct node *list, const char *json)
{
    if (json)
        ex_put_at(edit->ex, list, ex_length(edit->ex, list),
                  tree_parse(&edit->ex->tree, slice_of(json)));
}

const char *fable_label(struct edit *edit, enum bugfables_table table, int id)
{
    const char *name = bugfables_name(table, id);
    if (!name)
        name = arena_printf(edit->arena, "%s %d", nouns[table], id);
    return name ? name : "";
}

rpg_status fable_id(struct edit *edit, size_t place, enum bugfables_table table, int *id)
{
    struct name name = edit->words.items[place];
    rpg_table counterpart = table == BUGFABLES_MEMBERS ? RPG_ACTORS : RPG_ITEMS;
    if (name.has_table && (name.table != counterpart || table == BUGFABLES_MEDALS))
        return refuse(edit->err, "this cannot take one of the %s", table_infos[name.table].plural);
    if (name_is_id(name, id))
        return RPG_OK;
    struct name_search search;
    struct match match;
    name_search_start(&search, name.text);
    for (int other = 0; other < bugfables_count(table); other++)
        name_search_offer(&search, counterpart, other, bugfables_name(table, other));
    TRY(name_search_finish(&search, nouns[table], &match, edit->err));
    *id = match.id;
    return RPG_OK;
}

struct ids fable_members(struct edit *edit)
{
    struct node *party = ex_find(edit->ex, "/party");
    struct ids members = { 0 };
    for (size_t i = 0; i < ex_length(edit->ex, party); i++)
        ids_add(edit->arena, &members,
                number_to_int(fable_get(edit, ex_at(edit->ex, party, i), "trueid")));
    return members;
}

struct node *fable_record(struct edit *edit, int member)
{
    struct ids members = fable_members(edit);
    size_t place = ids_find(&members, member);
    return place == SIZE_MAX ? NULL : ex_at(edit->ex, ex_find(edit->ex, "/party"), place);
}

rpg_status fable_member(struct edit *edit, size_t place, int *id)
{
    struct ids members = fable_members(edit);
    if (edit_is_position(edit, place))
        return edit_position(edit, place, &members, id);
    TRY(fable_id(edit, place, BUGFABLES_MEMBERS, id));
    if (!ids_has(&members, *id))
        return refuse(edit->err, "%s is not in the party",
                      fable_label(edit, BUGFABLES_MEMBERS, *id));
    return RPG_OK;
}

rpg_status fable_target(struct edit *edit, size_t place, int *target)
{
    *target = TARGET_PARTY;
    return edit_says(edit, place, "party") ? RPG_OK : fable_member(edit, place, target);
}

size_t fable_medal_count(struct edit *edit, int id, int target)
{
    struct node *medals = ex_find(edit->ex, "/medals");
    size_t count = 0;
    for (size_t i = 0; i < ex_length(edit->ex, medals); i++) {
        struct node *medal = ex_at(edit->ex, medals, i);
        count += fable_get(edit, medal, "id") == id && fable_get(edit, medal, "target") == target;
    }
    return count;
}
