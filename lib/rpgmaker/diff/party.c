/* Differences in gold, in who is in the party, and in the bag. */
#include "rpgmaker/save/party.h"
#include "base/number.h"
#include "rpgmaker/diff/diff.h"

static const struct change_kind gold_change = { .name = "gold", .sentence = "gold: {values}" };
static const struct change_kind party_change = { .name = "party", .sentence = "party: {values}" };
/* In the order of the bags. */
static const struct change_kind count_changes[BAG_COUNT] = {
    { .name = "item", .sentence = "{subject}: {values}" },
    { .name = "weapon", .sentence = "{subject}: {values}" },
    { .name = "armor", .sentence = "{subject}: {values}" },
};

/* A member of the party that wins on load, and the same member of a plugin's copy. */
static void find_in_parties(struct comparison *both, const char *key, struct pair out[2])
{
    struct node *old[2];
    struct node *new[2];
    model_party_nodes(both->old, old);
    model_party_nodes(both->new, new);
    for (size_t i = 0; i < 2; i++)
        out[i] = pair_get(&both->values, (struct pair){ old[i], new[i] }, key);
}

static void cover_in_parties(struct comparison *both, const char *key)
{
    struct pair values[2];
    find_in_parties(both, key, values);
    cover(both, values[0]);
    imply(both, values[1]);
}

static void imply_formation(struct comparison *both)
{
    static const char *const graphics[] = { KEY_TILE_ID,         KEY_CHARACTER_NAME,
                                            KEY_CHARACTER_INDEX, KEY_IS_OBJECT_CHARACTER,
                                            "@character_hue",    NULL };
    struct pair lineups[2];
    find_in_parties(both, KEY_BATTLE_MEMBERS, lineups);
    imply(both, lineups[0]);
    imply(both, lineups[1]);
    for (size_t place = 0; model_walker(both->new, place); place++) {
        struct pair walker = { model_walker(both->old, place), model_walker(both->new, place) };
        imply_keys(both, walker, graphics);
    }
    /* What the load screen draws, in Ruby's engines. */
    imply(both, pair_find(&both->values, AT_HEADER "/characters"));
    if (is_stored_only(both->new))
        imply(both, pair_find(&both->values, "/characters"));
    imply_refresh(both);
}

void compare_party(struct comparison *both)
{
    const struct party *old = &both->old->party;
    const struct party *new = &both->new->party;
    if (diff_numbers(old->gold, new->gold)) {
        change_add(both, &gold_change, NO_VALUE, NUMBER_VALUE(old->gold), NUMBER_VALUE(new->gold));
        cover_in_parties(both, KEY_GOLD);
    }
    if (!ids_equal(&old->members, &new->members)) {
        change_add(both, &party_change, NO_VALUE,
                   diff_list(both, both->old, RPG_ACTORS, &old->members),
                   diff_list(both, both->new, RPG_ACTORS, &new->members));
        cover_in_parties(both, KEY_ACTORS);
        imply_formation(both);
    }
}

/* Only Ruby's engines keep a count of 0. */
static bool is_count(const struct comparison *both, const struct node *node)
{
    return !node || json_number(node_json(node), 0) != 0 ||
           (both->new->ex->is_ruby &&node_is(node, JSON_NUMBER));
}

static void cover_counts(struct comparison *both, rpg_table table, const struct bag *old,
                         const struct bag *new)
{
    struct pair bags[2];
    find_in_parties(both, bag_keys[bag_place(table)], bags);
    for (size_t copy = 0; copy < (both->scope == DIFF_EDITS ? 2U : 1U); copy++) {
        struct keyed_pairs members = pair_members(&both->values, bags[copy]);
        for (size_t i = 0; i < members.count; i++) {
            struct pair counts = members.items[i].stored;
            int id;
            if (!number_parse_id(members.items[i].key, &id) || !is_count(both, counts.new))
                continue;
            id = independent_original(counts.new ? both->new : both->old, table, id);
            if (bag_held(old, id) != bag_held(new, id))
                cover(both, counts);
        }
    }
}

static void compare_count(struct comparison *both, rpg_table table, int id, double was, double is)
{
    struct model *model = is != 0 ? both->new : both->old;
    if (was != is)
        change_add(both, &count_changes[bag_place(table)], diff_subject(model, table, id),
                   NUMBER_VALUE(was), NUMBER_VALUE(is));
}

static void compare_bag(struct comparison *both, rpg_table table)
{
    struct bag old = *independent_totals(both->old, table);
    struct bag new = *independent_totals(both->new, table);
    size_t before = both->count;
    size_t next = 0;
    for (size_t i = 0; i < new.count; i++) {
        struct bag_entry entry = new.items[i];
        for (; next < old.count && old.items[next].id < entry.id; next++)
            compare_count(both, table, old.items[next].id, old.items[next].count, 0);
        bool was_held = next < old.count && old.items[next].id == entry.id;
        compare_count(both, table, entry.id, was_held ? old.items[next++].count : 0, entry.count);
    }
    for (; next < old.count; next++)
        compare_count(both, table, old.items[next].id, old.items[next].count, 0);
    if (both->count == before || both->scope == DIFF_NAMED)
        return;
    cover_counts(both, table, &old, &new);
    imply_copies(both, table);
    imply_refresh(both);
}

void compare_bags(struct comparison *both)
{
    for (size_t place = 0; place < BAG_COUNT; place++) {
        struct pair bags[2];
        find_in_parties(both, bag_keys[place], bags);
        bool has_copies =
            both->old->independent[place].array || both->new->independent[place].array;
        bool is_shared = both->values.old->index == both->values.new->index;
        if (!pair_is_untouched(&both->values, bags[0]) || (has_copies && !is_shared))
            compare_bag(both, bag_table(place));
    }
}
