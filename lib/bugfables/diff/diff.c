/* Differences in a Bug Fables save's totals, party, flags and place. */
#include "bugfables/diff/diff.h"

#include "base/number.h"
#include "bugfables/family.h"
#include "bugfables/rules/names.h"
#include "bugfables/save/stats.h"
#include "bugfables/save/values.h"
#include "core/ids.h"

struct named_field {
    const char *key;
    struct change_kind kind;
};

static const struct named_field totals[] = {
    { "berries", { .name = "gold", .sentence = "berries: {values}", .verb = "gold" } },
    { "rank", { .name = "rank", .sentence = "rank: {values}" } },
    { "exp", { .name = "exp", .sentence = "exp: {values}" } },
    { "needed_exp", { .name = "needed_exp", .sentence = "exp for the next rank: {values}" } },
    { "base_tp", { .name = "base_tp", .sentence = "base TP: {values}" } },
    { "tp", { .name = "tp", .sentence = "TP: {values}" } },
    { "free_mp", { .name = "free_mp", .sentence = "free MP: {values}" } },
    { "max_mp", { .name = "max_mp", .sentence = "max MP: {values}" } },
    { "bag_cap", { .name = "bag_cap", .sentence = "bag size: {values}" } },
    { "storage_cap", { .name = "storage_cap", .sentence = "storage size: {values}" } },
};

static const struct named_field stats[] = {
    { "hp", { .name = "hp", .sentence = "{subject}: HP: {values}" } },
    { "max_hp", { .name = "max_hp", .sentence = "{subject}: max HP: {values}" } },
    { "base_hp", { .name = "base_hp", .sentence = "{subject}: base HP: {values}" } },
    { "atk", { .name = "atk", .sentence = "{subject}: attack: {values}" } },
    { "base_atk", { .name = "base_atk", .sentence = "{subject}: base attack: {values}" } },
    { "def", { .name = "def", .sentence = "{subject}: defence: {values}" } },
    { "base_def", { .name = "base_def", .sentence = "{subject}: base defence: {values}" } },
};

static const struct change_kind party_change = { .name = "party", .sentence = "party: {values}" };
static const struct change_kind flag_change = { .name = "switch",
                                                .sentence = "flag {id}: {values}",
                                                .verb = "switch" };
static const struct change_kind flagvar_change = { .name = "variable",
                                                   .sentence = "flagvar {id}: {values}",
                                                   .verb = "variable" };
const struct change_kind bugfables_location_change = { .name = "location",
                                                       .sentence = "location: {values}" };

struct named bugfables_named(struct comparison *both, const char *name, const char *prefix, int id)
{
    const char *label = name ? name : arena_printf(both->values.arena, "%s%d", prefix, id);
    return (struct named){ .id = id, .name = name, .label = label ? label : "" };
}

/* Adds a change if the values differ. They are under key, in what outer points to. */
static rpg_status compare_value(struct comparison *both, const struct change_kind *kind,
                                struct change_value subject, const char *outer, const char *key,
                                struct pair values)
{
    bool equal;
    TRY(values_equal(&both->values, values, &equal));
    if (equal)
        return RPG_OK;
    cover(both, values);
    struct change *change = change_add(both, kind, subject, NO_VALUE, NO_VALUE);
    change->pointer = arena_printf(both->values.arena, "%s/%s", outer, key);
    return change_set_json(both, change, values);
}

static rpg_status compare_totals(struct comparison *both)
{
    struct pair line = pair_find(&both->values, AT_GLOBAL);
    for (const struct named_field *field = totals; field < totals + COUNT_OF(totals); field++)
        TRY(compare_value(both, &field->kind, NO_VALUE, AT_GLOBAL, field->key,
                          pair_get(&both->values, line, field->key)));
    return RPG_OK;
}

static struct ids trueids_of(struct comparison *both, struct jsonex *ex, struct node *party)
{
    struct ids ids = { 0 };
    for (size_t i = 0; i < ex_length(ex, party) && ARENA_ROOM(both->values.arena, &ids); i++)
        ids.items[ids.count++] = ex_int(ex, ex_at(ex, party, i), "trueid");
    return ids;
}

static struct named member_named(struct comparison *both, int id)
{
    return bugfables_named(both, bugfables_name(BUGFABLES_MEMBERS, id), "member ", id);
}

static struct change_value party_value(struct comparison *both, const struct ids *ids)
{
    struct change_value party = list_value(both, VALUE_RECORDS, ids->count);
    for (size_t i = 0; party.list.items && i < ids->count; i++)
        party.list.items[i] = member_named(both, ids->items[i]);
    return party;
}

static rpg_status compare_member(struct comparison *both, int id, size_t place, struct pair records)
{
    struct named member = member_named(both, id);
    member.noun = "actor";
    const char *outer = arena_printf(both->values.arena, AT_PARTY "/%zu", place);
    TRY(arena_status(both->values.arena, both->values.err));
    for (const struct named_field *field = stats; field < stats + COUNT_OF(stats); field++)
        TRY(compare_value(both, &field->kind, RECORD_VALUE(member), outer, field->key,
                          pair_get(&both->values, records, field->key)));
    return RPG_OK;
}

static rpg_status compare_members(struct comparison *both)
{
    struct value_diff *values = &both->values;
    struct pair party = pair_find(values, AT_PARTY);
    struct ids old = trueids_of(both, values->old, party.old);
    struct ids new = trueids_of(both, values->new, party.new);
    bool is_same = ids_equal(&old, &new);
    if (!is_same) {
        change_add(both, &party_change, NO_VALUE, party_value(both, &old), party_value(both, &new))
            ->pointer = AT_PARTY;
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

/* A later version has longer lists, and fills them with False and 0. */
static rpg_status compare_numbered(struct comparison *both, const struct change_kind *kind,
                                   const char *pointer)
{
    struct pair lists = pair_find(&both->values, pointer);
    size_t count = pair_is_untouched(&both->values, lists) ? 0 : pair_length(&both->values, lists);
    for (size_t id = 0; id < count; id++) {
        struct pair values = pair_at(&both->values, lists, id);
        bool on = bugfables_is_true(values.new);
        bool is_flag = kind == &flag_change;
        bool is_unset = !json_truthy(node_json(values.old)) && !json_truthy(node_json(values.new));
        if (is_flag ? on == bugfables_is_true(values.old) : is_unset)
            continue;
        struct named subject = { .id = (int)id, .noun = kind->name };
        if (is_flag) {
            change_add(both, kind, RECORD_VALUE(subject), FLAG_VALUE(!on), FLAG_VALUE(on))
                ->pointer = arena_printf(both->values.arena, "%s/%zu", pointer, id);
            cover(both, values);
        } else {
            TRY(compare_value(both, kind, RECORD_VALUE(subject), pointer,
                              number_text((double)id).text, values));
        }
    }
    return RPG_OK;
}

static struct change_value location_in(struct comparison *both, struct jsonex *ex)
{
    struct node *header = ex_find(ex, AT_HEADER);
    int map = ex_int(ex, ex_find(ex, AT_GLOBAL), "map");
    int area = ex_int(ex, ex_find(ex, AT_GLOBAL), "area");
    struct map_place place = {
        .map = bugfables_named(both, bugfables_name(BUGFABLES_MAPS, map), "map ", map),
        .area = bugfables_named(both, bugfables_name(BUGFABLES_AREAS, area), "area ", area),
        .x = ex_number(ex, header, "x"),
        .y = ex_number(ex, header, "y"),
        .z = ex_number(ex, header, "z"),
    };
    return place_value(both, VALUE_POSITION, place);
}

const char *const bugfables_place_pointers[] = { AT_GLOBAL "/map", AT_GLOBAL "/area",
                                                 AT_HEADER "/x",   AT_HEADER "/y",
                                                 AT_HEADER "/z",   NULL };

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
    if (differing > 0)
        change_add(both, &bugfables_location_change, NO_VALUE, location_in(both, values->old),
                   location_in(both, values->new))
            ->pointer = AT_GLOBAL "/map";
}

static rpg_status compare(struct comparison *both)
{
    TRY(compare_totals(both));
    TRY(compare_members(both));
    compare_bugfables_lists(both);
    TRY(compare_numbered(both, &flag_change, AT_FLAGS));
    TRY(compare_numbered(both, &flagvar_change, AT_FLAGVARS));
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

/* A sentence for each platform achievement that only the new save qualifies for. */
static rpg_status add_notes(rpg_save *old_save, rpg_save *new_save, enum diff_scope scope,
                            struct doc notes, rpg_error *err)
{
    enum { ALL_MEDALS = 120, ALL_CRYSTAL_BERRIES = 50 };
    struct jsonex *old = &old_save->ex;
    struct jsonex *new = &new_save->ex;
    (void)scope;
    note_goal(notes, ex_number(old, ex_find(old, AT_GLOBAL), "rank"),
              ex_number(new, ex_find(new, AT_GLOBAL), "rank"), LAST_RANK, "rank 27");
    note_goal(notes, (double)ex_length(old, ex_find(old, AT_MEDALS)),
              (double)ex_length(new, ex_find(new, AT_MEDALS)), ALL_MEDALS, "owning 120 medals");
    note_goal(notes, (double)count_true(old, "/crystal_berries"),
              (double)count_true(new, "/crystal_berries"), ALL_CRYSTAL_BERRIES,
              "finding 50 crystal berries");
    note_goal(notes, 0, gains_record(old, new), 1, "a new record");
    TRY(save_status(old_save, err));
    return save_status(new_save, err);
}

const struct differ bugfables_differ = {
    .compare = compare,
    .add_notes = add_notes,
    .replay = replay_bugfables,
};
