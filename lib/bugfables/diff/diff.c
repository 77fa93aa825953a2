/* Differences in a Bug Fables save's totals, party, flags and place. */
#include "bugfables/diff/diff.h"

#include "base/number.h"
#include "bugfables/rules/names.h"
#include "bugfables/save/stats.h"
#include "bugfables/save/values.h"

struct named_field {
    const char *key;
    const char *kind;
    const char *label;
};

static const struct named_field totals[] = {
    { "berries", "gold", "berries" },
    { "rank", "rank", "rank" },
    { "exp", "exp", "exp" },
    { "needed_exp", "needed_exp", "exp for the next rank" },
    { "base_tp", "base_tp", "base TP" },
    { "tp", "tp", "TP" },
    { "free_mp", "free_mp", "free MP" },
    { "max_mp", "max_mp", "max MP" },
    { "bag_cap", "bag_cap", "bag size" },
    { "storage_cap", "storage_cap", "storage size" },
};

static const struct named_field stats[] = {
    { "hp", "hp", "HP" },
    { "max_hp", "max_hp", "max HP" },
    { "base_hp", "base_hp", "base HP" },
    { "atk", "atk", "attack" },
    { "base_atk", "base_atk", "base attack" },
    { "def", "def", "defence" },
    { "base_def", "base_def", "base defence" },
};

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

const char *name_or_id(struct comparison *both, const char *name, const char *noun, int id)
{
    return name ? name : or_empty(arena_printf(both->values.arena, "%s %d", noun, id));
}

/* out->json is NULL if they are the same. */
static rpg_status compare_value(struct comparison *both, const char *kind, const char *label,
                                struct pair values, struct doc *out)
{
    bool equal;
    *out = (struct doc){ 0 };
    TRY(values_equal(&both->values, values, &equal));
    if (equal)
        return RPG_OK;
    cover(both, values);
    return change_values(both, kind, label, values, "absent", out);
}

static rpg_status compare_totals(struct comparison *both)
{
    struct pair line = pair_find(&both->values, "/global");
    for (const struct named_field *field = totals; field < totals + COUNT_OF(totals); field++) {
        struct doc change;
        TRY(compare_value(both, field->kind, field->label,
                          pair_get(&both->values, line, field->key), &change));
        if (change.json) {
            doc_null(change, "subject");
            doc_printf(change, "pointer", "/global/%s", field->key);
        }
    }
    return RPG_OK;
}

static struct ids trueids_of(struct comparison *both, struct jsonex *ex, struct node *party)
{
    struct ids ids = { 0 };
    for (size_t i = 0; i < ex_length(ex, party) && ARENA_ROOM(both->values.arena, &ids); i++)
        ids.items[ids.count++] = ex_int(ex, ex_at(ex, party, i), "trueid");
    return ids;
}

static const char *member_label(struct comparison *both, int id)
{
    return name_or_id(both, bugfables_name(BUGFABLES_MEMBERS, id), "member", id);
}

static const char *party_label(struct comparison *both, const struct ids *ids)
{
    struct buffer list = { 0 };
    for (size_t i = 0; i < ids->count; i++)
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", member_label(both, ids->items[i]));
    const char *text = arena_take(both->values.arena, &list);
    return text && ids->count > 0 ? text : "none";
}

static void add_members(struct doc list, const struct ids *ids)
{
    for (size_t i = 0; i < ids->count; i++)
        doc_reference(list, NULL, ids->items[i], bugfables_name(BUGFABLES_MEMBERS, ids->items[i]));
}

static rpg_status compare_member(struct comparison *both, int id, size_t place, struct pair records)
{
    for (const struct named_field *field = stats; field < stats + COUNT_OF(stats); field++) {
        const char *label =
            arena_printf(both->values.arena, "%s: %s", member_label(both, id), field->label);
        struct doc change;
        TRY(compare_value(both, field->kind, label, pair_get(&both->values, records, field->key),
                          &change));
        if (change.json) {
            doc_text(doc_reference(change, "subject", id, bugfables_name(BUGFABLES_MEMBERS, id)),
                     "kind", "actor");
            doc_printf(change, "pointer", "/party/%zu/%s", place, field->key);
        }
    }
    return RPG_OK;
}

static rpg_status compare_members(struct comparison *both)
{
    struct value_diff *values = &both->values;
    struct pair party = pair_find(values, "/party");
    struct ids old = trueids_of(both, values->old, party.old);
    struct ids new = trueids_of(both, values->new, party.new);
    bool is_same = ids_equal(&old, &new);
    if (!is_same) {
        struct doc change = change_add(both, "party", "party: %s -> %s", party_label(both, &old),
                                       party_label(both, &new));
        add_members(doc_array(change, "old"), &old);
        add_members(doc_array(change, "new"), &new);
        doc_null(change, "subject");
        doc_text(change, "pointer", "/party");
        cover(both, party);
    }
    for (size_t place = 0; place < new.count; place++) {
        size_t before = is_same ? place : ids_find(&old, new.items[place]);
        if (before != SIZE_MAX)
            TRY(compare_member(both, new.items[place], place,
                               (struct pair){ ex_at(values->old, party.old, before),
                                              ex_at(values->new, party.new, place) }));
    }
    return RPG_OK;
}

static void add_numbered(struct doc change, const char *kind, const char *list, size_t id)
{
    doc_text(doc_reference(change, "subject", (int)id, NULL), "kind", kind);
    doc_printf(change, "pointer", "%s/%zu", list, id);
}

/* A later version has longer lists, and fills them with False and 0. */
static void compare_story_flags(struct comparison *both)
{
    struct pair lists = pair_find(&both->values, "/flags");
    size_t count = pair_is_untouched(&both->values, lists) ? 0 : pair_length(&both->values, lists);
    for (size_t id = 0; id < count; id++) {
        struct pair values = pair_at(&both->values, lists, id);
        bool on = bugfables_is_true(values.new);
        if (on == bugfables_is_true(values.old))
            continue;
        struct doc change =
            change_add(both, "switch", "flag %zu: %s", id, on ? "off -> on" : "on -> off");
        doc_flag(change, "old", !on);
        doc_flag(change, "new", on);
        add_numbered(change, "switch", "/flags", id);
        cover(both, values);
    }
}

static rpg_status compare_flagvars(struct comparison *both)
{
    struct pair lists = pair_find(&both->values, "/flagvars");
    size_t count = pair_is_untouched(&both->values, lists) ? 0 : pair_length(&both->values, lists);
    for (size_t id = 0; id < count; id++) {
        struct pair values = pair_at(&both->values, lists, id);
        if (!json_truthy(node_json(values.old)) && !json_truthy(node_json(values.new)))
            continue;
        struct doc change;
        TRY(compare_value(both, "variable", name_or_id(both, NULL, "flagvar", (int)id), values,
                          &change));
        if (change.json)
            add_numbered(change, "variable", "/flagvars", id);
    }
    return RPG_OK;
}

static const char *const axes[] = { "x", "y", "z" };

static const char *place_label(struct comparison *both, struct jsonex *ex)
{
    struct node *header = ex_find(ex, "/header");
    int map = ex_int(ex, ex_find(ex, "/global"), "map");
    int area = ex_int(ex, ex_find(ex, "/global"), "area");
    return or_empty(arena_printf(
        both->values.arena, "%s in %s (%s, %s, %s)",
        name_or_id(both, bugfables_name(BUGFABLES_MAPS, map), "map", map),
        name_or_id(both, bugfables_name(BUGFABLES_AREAS, area), "area", area),
        number_text(ex_number(ex, header, "x")).text, number_text(ex_number(ex, header, "y")).text,
        number_text(ex_number(ex, header, "z")).text));
}

static void add_place(struct doc location, struct jsonex *ex)
{
    int map = ex_int(ex, ex_find(ex, "/global"), "map");
    int area = ex_int(ex, ex_find(ex, "/global"), "area");
    doc_reference(location, "map", map, bugfables_name(BUGFABLES_MAPS, map));
    doc_reference(location, "area", area, bugfables_name(BUGFABLES_AREAS, area));
    for (size_t i = 0; i < COUNT_OF(axes); i++)
        doc_number(location, axes[i], ex_number(ex, ex_find(ex, "/header"), axes[i]));
}

const char *const bugfables_place_pointers[] = { "/global/map", "/global/area", "/header/x",
                                                 "/header/y",   "/header/z",    NULL };

static void compare_place(struct comparison *both)
{
    struct value_diff *values = &both->values;
    size_t differing = 0;
    for (const char *const *pointer = bugfables_place_pointers; *pointer; pointer++) {
        struct pair parts = pair_find(values, *pointer);
        if (diff_numbers(json_number(node_json(parts.old), 0),
                         json_number(node_json(parts.new), 0))) {
            cover(both, parts);
            differing++;
        }
    }
    if (differing == 0)
        return;
    struct doc change = change_add(both, "location", "location: %s -> %s",
                                   place_label(both, values->old), place_label(both, values->new));
    add_place(doc_object(change, "old"), values->old);
    add_place(doc_object(change, "new"), values->new);
    doc_null(change, "subject");
    doc_text(change, "pointer", "/global/map");
}

rpg_status compare_bugfables(struct comparison *both)
{
    TRY(compare_totals(both));
    TRY(compare_members(both));
    compare_bugfables_lists(both);
    compare_story_flags(both);
    TRY(compare_flagvars(both));
    compare_place(both);
    return RPG_OK;
}

static size_t count_true(struct jsonex *ex, const char *pointer)
{
    struct node *list = ex_find(ex, pointer);
    size_t count = 0;
    for (size_t i = 0; i < ex_length(ex, list); i++)
        count += bugfables_is_true(ex_at(ex, list, i));
    return count;
}

static bool gains_record(struct jsonex *old, struct jsonex *new)
{
    struct node *before = ex_find(old, "/library/records");
    struct node *after = ex_find(new, "/library/records");
    for (size_t i = 0; i < ex_length(new, after); i++)
        if (bugfables_is_true(ex_at(new, after, i)) && !bugfables_is_true(ex_at(old, before, i)))
            return true;
    return false;
}

static void note_goal(struct doc notes, double old, double new, int goal, const char *words)
{
    if (old < goal && new >= goal)
        doc_printf(notes, NULL, "%s can unlock a platform achievement", words);
}

void note_achievements(rpg_save *old_save, rpg_save *new_save, struct doc notes)
{
    enum { ALL_MEDALS = 120, ALL_CRYSTAL_BERRIES = 50 };
    struct jsonex *old = &old_save->ex;
    struct jsonex *new = &new_save->ex;
    note_goal(notes, ex_number(old, ex_find(old, "/global"), "rank"),
              ex_number(new, ex_find(new, "/global"), "rank"), LAST_RANK, "rank 27");
    note_goal(notes, (double)ex_length(old, ex_find(old, "/medals")),
              (double)ex_length(new, ex_find(new, "/medals")), ALL_MEDALS, "owning 120 medals");
    note_goal(notes, (double)count_true(old, "/crystal_berries"),
              (double)count_true(new, "/crystal_berries"), ALL_CRYSTAL_BERRIES,
              "finding 50 crystal berries");
    note_goal(notes, 0, gains_record(old, new), 1, "a new record");
}
