#include "rpgmaker/save/independent.h"

#include <math.h>

#include "base/number.h"
#include "base/text.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/records.h"
#include "rpgmaker/save/party.h"
#include "json/print.h"

enum { DEFAULT_STARTING_ID = 3000, MOST_GENERATIONS = 64 };

static const char *const size_parameters[BAG_COUNT] = { "Max Items", "Max Weapons", "Max Armors" };

/* 0 if the array holds no record to tell by. */
static int first_id_in(struct jsonex *ex, struct node *array)
{
    for (size_t i = 0; i < ex_length(ex, array); i++) {
        struct json record = node_json(ex_at(ex, array, i));
        int id = json_int(json_get(record, "id"), 0);
        if (json_exists(json_get(record, "baseItemId")) && id > (int)i)
            return id - (int)i;
    }
    return 0;
}

/* Instance Items keeps a hash by id. Until it has made a copy, goods in the bag show that it is off
 * for their table; by default it is off for items alone. */
static void load_instances(struct model *model, size_t place)
{
    static const char *const keys[BAG_COUNT] = { "instance_items", "instance_weapons",
                                                 "instance_armors" };
    struct independent *table = &model->independent[place];
    struct jsonex *ex = model->ex;
    struct node *hash = ex_get(ex, ex_root(ex), keys[place]);
    if (!node_is(hash, JSON_OBJECT))
        return;
    for (size_t i = 0; !table->array && i < tree_count(&ex->tree, hash); i++)
        if (number_parse_id(tree_key(&ex->tree, hash, i), &table->first_id))
            table->array = hash;
    bool holds_none =
        tree_count(&ex->tree, ex_get(ex, ex_find(ex, AT_PARTY), bag_keys[place])) == 0;
    if (table->array || (holds_none && bag_table(place) != RPG_ITEMS))
        table->state = INDEPENDENT_LISTED;
}

void independent_load(struct model *model, size_t place)
{
    if (model->ex->is_ruby) {
        load_instances(model, place);
        return;
    }
    struct independent *table = &model->independent[place];
    rpg_game *game = model->save->game;
    struct node *array = ex_get(model->ex, ex_root(model->ex), bag_keys[place] + 1);
    if (!node_is(array, JSON_ARRAY))
        return;
    table->array = array;
    table->first_id = first_id_in(model->ex, array);
    struct json plugin = plugin_find(game, "YEP_ItemCore");
    if (json_exists(plugin_list(game)))
        table->state = plugin_number(&model->arena, plugin, size_parameters[place], NULL) > 0
                           ? INDEPENDENT_ON
                           : INDEPENDENT_OFF;
    else if (table->first_id > 0)
        table->state = INDEPENDENT_ON;
    else if (bag_table(place) != RPG_ITEMS) /* The plugin's default is off for items alone. */
        table->state = INDEPENDENT_UNKNOWN;
    if (table->first_id == 0) {
        double start = plugin_number(&model->arena, plugin, "Starting ID", NULL);
        table->first_id = number_to_int((start > 0 ? start : DEFAULT_STARTING_ID) + 1);
    }
}

int independent_first(struct model *model, rpg_table table)
{
    return table_is_bag(table) ? model->independent[bag_place(table)].first_id : 0;
}

int independent_end(struct model *model, rpg_table table)
{
    if (!table_is_bag(table))
        return 0;
    const struct independent *copies = &model->independent[bag_place(table)];
    size_t count = tree_count(&model->ex->tree, copies->array);
    return number_to_int((double)copies->first_id + (double)count);
}

static struct json copy_json(struct model *model, rpg_table table, int id)
{
    int first = independent_first(model, table);
    if (id < first || id >= independent_end(model, table))
        return (struct json){ 0 };
    struct node *array = model->independent[bag_place(table)].array;
    struct node *node = node_is(array, JSON_ARRAY) ? ex_at(model->ex, array, (size_t)(id - first))
                                                   : ex_get(model->ex, array, number_text(id).text);
    return tree_snapshot(&model->ex->tree, node_is(node, JSON_OBJECT) ? node : NULL);
}

const struct record *independent_record(struct model *model, rpg_table table, int id)
{
    if (id < independent_first(model, table) || id >= independent_end(model, table))
        return NULL;
    struct independent *copies = &model->independent[bag_place(table)];
    size_t place = (size_t)(id - copies->first_id);
    if (!arena_reserve(&model->arena, &copies->records, &copies->record_capacity, place + 1,
                       sizeof(const struct record *)))
        return NULL;
    struct json json = copies->records[place] ? (struct json){ 0 } : copy_json(model, table, id);
    if (json_exists(json)) {
        struct record_reader reader = { &model->arena, ex_follow, model->ex };
        copies->records[place] = record_read(&reader, table, id, json);
    }
    return copies->records[place];
}

const char *independent_name(struct model *model, rpg_table table, int id)
{
    struct json name = json_get(copy_json(model, table, id), "name");
    return json_text(ex_follow(model->ex, name), &model->arena);
}

int independent_base(struct model *model, rpg_table table, int id)
{
    int base = 0;
    /* A copy can be made from a copy. */
    for (int generation = 0; generation < MOST_GENERATIONS; generation++) {
        id = json_int(json_get(copy_json(model, table, id), "baseItemId"), 0);
        if (id == 0)
            break;
        base = id;
    }
    return base;
}

int independent_original(struct model *model, rpg_table table, int id)
{
    int base = independent_base(model, table, id);
    return base != 0 ? base : id;
}

const struct bag *independent_totals(struct model *model, rpg_table table)
{
    struct independent *copies = &model->independent[bag_place(table)];
    const struct bag *bag = &model->party.bags[bag_place(table)];
    if (ex_length(model->ex, copies->array) == 0)
        return bag;
    if (copies->totals_as_of == model->action_count + 1)
        return &copies->totals;
    copies->totals_as_of = model->action_count + 1;
    copies->totals.count = 0;
    for (size_t i = 0; i < bag->count; i++) {
        int id = independent_original(model, table, bag->items[i].id);
        double total = bag_held(&copies->totals, id) + bag->items[i].count;
        bag_set(&model->arena, &copies->totals, id, total);
    }
    return &copies->totals;
}

bool independent_counts_as(struct model *model, rpg_table table, int id, int original)
{
    return id == original || independent_base(model, table, id) == original;
}

bool independent_applies(struct model *model, rpg_table table, int id)
{
    if (!table_is_bag(table) || model->independent[bag_place(table)].state != INDEPENDENT_ON)
        return false;
    struct json base = game_entry(model->save->game, table, id);
    const char *note = json_text(json_get(base, "note"), &model->arena);
    bool *failed = &model->arena.failed;
    return json_exists(base) && !(note && (text_matches(note, "<not independent item>", failed) ||
                                           text_matches(note, "<nonindependent item>", failed)));
}

bool independent_is_plain(struct model *model, rpg_table table, int id)
{
    struct json copy = copy_json(model, table, id);
    struct json base = game_entry(model->save->game, table, independent_base(model, table, id));
    return json_exists(base) && !json_truthy(json_get(copy, "boostCount")) &&
           json_equal(json_get(copy, "name"), json_get(base, "name")) &&
           json_equal(ex_follow(model->ex, json_get(copy, "params")), json_get(base, "params"));
}

/* Whether a copy has a field that neither the database nor mark_as_copy would give it. */
static bool has_plugin_fields(struct model *model, rpg_table table, int id)
{
    static const char *const marks[] = {
        "baseItemId",        "baseItemName", "baseItemPrice",
        "baseItemIconIndex", "namePrefix",   "nameSuffix",
        "priorityName",      "boostCount",   "meta",
    };
    struct json base = game_entry(model->save->game, table, independent_base(model, table, id));
    JSON_EACH (field, copy_json(model, table, id)) {
        bool known = ex_is_marker(json_key(field)) || json_exists(json_find(base, json_key(field)));
        for (size_t i = 0; !known && i < COUNT_OF(marks); i++)
            known = json_key_is(field, marks[i]);
        if (!known)
            return true;
    }
    return false;
}

/* Whether the save's copies, or another enabled plugin, leave room for fields of that kind. */
static bool plugins_extend_records(struct model *model)
{
    rpg_game *game = model->save->game;
    struct json item_core = plugin_find(game, "YEP_ItemCore");
    JSON_EACH (plugin, plugin_list(game))
        if (plugin.span != item_core.span && json_truthy(json_get(plugin, "status")))
            return true;
    for (rpg_table table = RPG_ITEMS; table <= RPG_ARMORS; table++)
        for (int id = independent_first(model, table); id < independent_end(model, table); id++)
            if (has_plugin_fields(model, table, id))
                return true;
    return false;
}

/* Plugins add fields to records at start-up, and expect them on a copy. They cannot be computed
 * here, so the best model is a copy that the game made of the same record and nobody has changed.
 */
static struct node *plain_copy_of(struct model *model, rpg_table table, int base)
{
    struct node *array = model->independent[bag_place(table)].array;
    int first = independent_first(model, table);
    for (int id = independent_end(model, table); id-- > first;)
        if (independent_base(model, table, id) == base && independent_is_plain(model, table, id) &&
            has_plugin_fields(model, table, id))
            return ex_at(model->ex, array, (size_t)(id - first));
    return NULL;
}

rpg_status independent_check_copy(struct model *model, rpg_table table, int base, rpg_error *err)
{
    if (plain_copy_of(model, table, base) || !plugins_extend_records(model))
        return RPG_OK;
    return refuse(err,
                  "each %s in this game is a copy with fields that its plugins add, and the save "
                  "has no unchanged copy of %s to take them from; without them the game may crash",
                  rpg_table_noun(table), model_label(model, table, base));
}

int independent_held(struct model *model, rpg_table table, int base)
{
    const struct bag *bag = &model->party.bags[bag_place(table)];
    int changed = 0;
    for (size_t i = 0; i < bag->count; i++) {
        int id = bag->items[i].id;
        if (bag->items[i].count < 1 || independent_base(model, table, id) != base)
            continue;
        if (independent_is_plain(model, table, id))
            return id;
        changed = changed ? changed : id;
    }
    return changed;
}

static void put_copy(struct jsonex *ex, struct node *copy, const char *key, struct json value)
{
    ex_put(ex, copy, key, tree_parse(&ex->tree, json_source(value)));
}

static void mark_as_copy(struct model *model, struct node *copy, struct json base)
{
    struct jsonex *ex = model->ex;
    put_copy(ex, copy, "baseItemId", json_get(base, "id"));
    put_copy(ex, copy, "baseItemName", json_get(base, "name"));
    put_copy(ex, copy, "baseItemPrice", json_get(base, "price"));
    put_copy(ex, copy, "baseItemIconIndex", json_get(base, "iconIndex"));
    ex_put_text(ex, copy, "namePrefix", "");
    ex_put_text(ex, copy, "nameSuffix", "");
    ex_put_text(ex, copy, "priorityName", "");
    ex_put_number(ex, copy, "boostCount", 0);
    struct json settings = json_get(plugin_find(model->save->game, "YEP_ItemCore"), "parameters");
    if (!slice_equal(json_spelling(json_get(settings, "Midgame Note Parsing")), slice_of("true")))
        ex_put_text(ex, copy, "note", "");
    /* The engine gives every record this when it loads the database. */
    ex_put_json(ex, copy, "meta", "{}");
}

int independent_copy(struct model *model, rpg_table table, int base)
{
    struct jsonex *ex = model->ex;
    struct json record = game_entry(model->save->game, table, base);
    struct node *pattern = plain_copy_of(model, table, base);
    struct buffer json = { 0 };
    if (!pattern)
        json_print_compact(&json, record);
    else if (ex_print(ex, pattern, &json, NULL) != RPG_OK)
        json.failed = true;
    const char *text = arena_take(&model->arena, &json);
    struct node *copy = text ? tree_parse(&ex->tree, slice_of(text)) : NULL;
    if (!pattern)
        mark_as_copy(model, copy, record);
    int id = independent_end(model, table);
    struct node *array = model->independent[bag_place(table)].array;
    ex_put_number(ex, copy, "id", id);
    ex_put_at(ex, array, ex_length(ex, array), copy);
    return id;
}
