#include "rpgmaker/save/party.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "io/file.h"
#include "json/numeric.h"

const char *const bag_keys[BAG_COUNT] = { KEY_ITEMS, KEY_WEAPONS, KEY_ARMORS };

int id_load(const struct node *node)
{
    struct json value = node_json(node);
    int id;
    return number_parse_id(json_spelling(value), &id) ? id : json_int(value, 0);
}

struct ids ids_load(struct model *model, struct node *array)
{
    struct ids ids = { 0 };
    for (size_t i = 0; i < ex_length(model->ex, array); i++)
        ids_add(&model->arena, &ids, id_load(ex_at(model->ex, array, i)));
    return ids;
}

void ids_store(struct jsonex *ex, struct node *holder, const char *key, const struct ids *ids)
{
    if (!node_is(ex_get(ex, holder, key), JSON_ARRAY))
        ex_put_json(ex, holder, key, "[]");
    struct node *array = ex_get(ex, holder, key);
    for (size_t i = ex_length(ex, array); i > ids->count; i--)
        ex_remove_at(ex, array, i - 1);
    for (size_t i = 0; i < ids->count; i++)
        ex_put_at(ex, array, i, tree_number(&ex->tree, ids->items[i]));
}

static int by_id(const void *a, const void *b)
{
    int first = ((const struct bag_entry *)a)->id;
    int second = ((const struct bag_entry *)b)->id;
    return (first > second) - (first < second);
}

static void bag_memo_keep(struct jsonex *ex, struct bag_memo *memo, const struct node *node,
                          const struct bag *bag)
{
    struct bag *kept = &memo->bag;
    memo->node = NULL;
    if (!node || !bag->items || bag->count == 0)
        return;
    bool is_in_place = kept->items && kept->items + kept->capacity == bag->items + bag->capacity;
    if (is_in_place) {
        *kept = *bag;
    } else if (arena_reserve(&ex->tree.arena, &kept->items, &kept->capacity, bag->count,
                             sizeof *kept->items)) {
        memcpy(kept->items, bag->items, bag->count * sizeof *kept->items);
        kept->count = bag->count;
    } else {
        return;
    }
    memo->node = node;
    memo->revision = node->revision;
}

/* While the memo holds, the bag shares its entries: whoever changes them must keep the memo again,
 * or clear its node. */
static struct bag bag_load(struct model *model, struct node *node, const struct bag_memo *memo)
{
    if (node && memo->node == node && memo->revision == node->revision)
        return memo->bag;
    struct tree *tree = &model->ex->tree;
    struct bag bag = { 0 };
    size_t members = tree_count(tree, node);
    if (!arena_reserve(&model->arena, &bag.items, &bag.capacity, members, sizeof *bag.items))
        return bag;
    bool sorted = true;
    for (size_t i = 0; i < members; i++) {
        struct bag_entry entry = { .count = json_numeric(node_json(tree_at(tree, node, i)), NAN) };
        /* A member that is not an id with a count is left as it is. */
        if (!number_parse_id(tree_key(tree, node, i), &entry.id) || isnan(entry.count))
            continue;
        /* VX, XP and some scripts keep what has run out. */
        if (entry.count == 0 && model->ex->is_ruby)
            continue;
        sorted &= bag.count == 0 || bag.items[bag.count - 1].id < entry.id;
        bag.items[bag.count++] = entry;
    }
    if (!sorted)
        qsort(bag.items, bag.count, sizeof *bag.items, by_id);
    return bag;
}

static void bag_write(struct jsonex *ex, struct node *node, const struct bag *touched,
                      const struct bag *now)
{
    for (size_t i = 0; i < touched->count; i++) {
        struct number_text key = number_text(touched->items[i].id);
        double count = bag_held(now, touched->items[i].id);
        if (count == 0)
            ex_remove(ex, node, key.text);
        else if (count != touched->items[i].count)
            ex_put_number(ex, node, key.text, count);
    }
}

void party_load(struct model *model)
{
    struct jsonex *ex = model->ex;
    struct party *party = &model->party;
    struct node *nodes[2];
    model_party_nodes(model, nodes);
    party->gold = ex_number(ex, nodes[0], KEY_GOLD);
    party->members = ids_load(model, ex_get(ex, nodes[0], KEY_ACTORS));
    party->lineup = ids_load(model, ex_get(ex, nodes[0], KEY_BATTLE_MEMBERS));
    /* The plugins build the list again when nobody is on it. */
    for (size_t i = 0; i < party->lineup.count; i++)
        party->has_lineup |= party->lineup.items[i] != 0;
    for (size_t i = 0; i < BAG_COUNT; i++) {
        struct node *bag = ex_get(ex, nodes[0], bag_keys[i]);
        party->bags[i] = bag_load(model, bag, &state_of(model->save)->bag_memos[i]);
        bag_memo_keep(ex, &state_of(model->save)->bag_memos[i], bag, &party->bags[i]);
    }
}

static bool bag_changed(const struct party *party, size_t place)
{
    const struct bag *touched = &party->touched[place];
    for (size_t i = 0; i < touched->count; i++)
        if (bag_held(&party->bags[place], touched->items[i].id) != touched->items[i].count)
            return true;
    return false;
}

static void store_into(struct model *model, struct node *node)
{
    struct jsonex *ex = model->ex;
    const struct party *now = &model->party;
    const struct party *before = &model->party_before;
    if (!isnan(now->gold) && now->gold != before->gold)
        ex_put_number(ex, node, KEY_GOLD, now->gold);
    if (!ids_equal(&now->members, &before->members))
        ids_store(ex, node, KEY_ACTORS, &now->members);
    if (!ids_equal(&now->lineup, &before->lineup))
        ids_store(ex, node, KEY_BATTLE_MEMBERS, &now->lineup);
    for (size_t i = 0; i < BAG_COUNT; i++) {
        if (!bag_changed(now, i))
            continue;
        bag_write(ex, ex_get(ex, node, bag_keys[i]), &now->touched[i], &now->bags[i]);
        model_request_refresh(model);
    }
}

/* The engine stores the result of a regular expression: null if the name starts with no sign. */
static const char *is_object_character(const char *sheet)
{
    const char *name = path_name(sheet);
    size_t signs = strspn(name, "!$");
    if (signs == 0)
        return "null";
    return memchr(name, '!', signs) ? "true" : "false";
}

static void draw_walker(struct jsonex *ex, struct node *walker, const struct actor *actor)
{
    struct graphic graphic = actor ? actor->character : (struct graphic){ "", 0 };
    if (!ex->is_ruby)
        ex_put_number(ex, walker, KEY_TILE_ID, 0);
    ex_put_text(ex, walker, KEY_CHARACTER_NAME, graphic.sheet);
    ex_put_number(ex, walker, KEY_CHARACTER_INDEX, graphic.index);
    if (!ex->is_ruby)
        ex_put_json(ex, walker, KEY_IS_OBJECT_CHARACTER, is_object_character(graphic.sheet));
}

/* VX Ace's Game_Party#characters_for_savefile, and the others' write_save_data. */
void party_draw_header(struct model *model)
{
    struct jsonex *ex = model->ex;
    bool is_older = model->catalog.engine->stored_only;
    struct ids shown = is_older ? model->party.members : party_fighters(&model->party);
    struct node *pictures = ex_find(ex, is_older ? "/characters" : AT_HEADER "/characters");
    size_t count = 0;
    for (size_t i = 0; node_is(pictures, JSON_ARRAY) && i < shown.count; i++) {
        const struct actor *actor = model_actor(model, shown.items[i]);
        if (!actor)
            continue;
        if (!node_is(ex_at(ex, pictures, count), JSON_ARRAY))
            ex_put_json(ex, pictures, number_text((double)count).text, "[]");
        struct node *picture = ex_at(ex, pictures, count++);
        ex_put_text(ex, picture, "0", actor->character.sheet);
        ex_put_number(ex, picture, "1", actor->character.index);
    }
    for (size_t i = ex_length(ex, pictures); i > count; i--)
        ex_remove_at(ex, pictures, i - 1);
}

static void draw_party(struct model *model)
{
    struct jsonex *ex = model->ex;
    struct ids fighters = party_fighters(&model->party);
    bool followed = ex_flag(ex, ex_find(ex, AT_FOLLOWERS), KEY_VISIBLE);
    struct node *walker;
    for (size_t place = 0; (walker = model_walker(model, place)); place++) {
        size_t member = place > 0 && ex_get(ex, walker, KEY_MEMBER_INDEX)
                            ? (size_t)ex_int(ex, walker, KEY_MEMBER_INDEX)
                            : place;
        bool shown = member < fighters.count && (place == 0 || followed);
        draw_walker(ex, walker, shown ? model_actor(model, fighters.items[member]) : NULL);
    }
    if (ex->is_ruby)
        party_draw_header(model);
}

rpg_status party_store(struct model *model, rpg_error *err)
{
    const struct party *now = &model->party;
    const struct party *before = &model->party_before;
    struct node *nodes[2];
    model_party_nodes(model, nodes);
    for (size_t i = 0; i < BAG_COUNT; i++)
        if (bag_changed(now, i) && !node_is(ex_get(model->ex, nodes[0], bag_keys[i]), JSON_OBJECT))
            return refuse(err, AT_PARTY "/%s is not the object that the engine keeps", bag_keys[i]);
    store_into(model, nodes[0]);
    if (nodes[1])
        store_into(model, nodes[1]);
    for (size_t i = 0; i < BAG_COUNT; i++) {
        if (now->touched[i].count > 0)
            bag_memo_keep(model->ex, &state_of(model->save)->bag_memos[i],
                          ex_get(model->ex, nodes[0], bag_keys[i]), &now->bags[i]);
        model->party.touched[i].count = 0;
    }
    if (model->redraw || !ids_equal(&now->members, &before->members))
        draw_party(model);
    if (now->members.count != before->members.count)
        model_request_refresh(model);
    return RPG_OK;
}
