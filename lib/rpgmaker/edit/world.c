/* Verbs for switches, variables, the player's place and the running event. */
#include "rpgmaker/edit/edit.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>

#include "base/number.h"
#include "rpgmaker/db/entrances.h"
#include "rpgmaker/db/terrain.h"
#include "rpgmaker/save/event.h"

/* The engine ignores an id that System.json does not list, but plugins go past it. */
static rpg_status flag_place(struct edit *edit, rpg_table table, struct name name,
                             struct node **list, size_t *index)
{
    int id;
    *list = ex_find(edit->ex, table == RPG_SWITCHES ? AT_SWITCH_DATA : AT_VARIABLE_DATA);
    bool is_id = name_is_id(name, &id) && id > 0;
    if (!is_id || !(edit->force || (size_t)id < ex_length(edit->ex, *list)))
        TRY(lookup_record(edit->save->game, table, name, &id, edit->err));
    if (id > EDIT_MOST_INDEX)
        return refuse(edit->err, "%s %d does not exist", rpg_table_noun(table), id);
    if (!node_is(*list, JSON_ARRAY))
        return refuse(edit->err, "the save has no list of %s", table_infos[table].plural);
    *index = (size_t)id;
    return RPG_OK;
}

/* Event pages are saved too, and the game must choose them again if anything changed. */
static rpg_status refresh_since(struct edit *edit, size_t mark)
{
    if (edit->ex->tree.applied != mark)
        model_request_refresh(edit->model);
    return RPG_OK;
}

static void put_flag(struct edit *edit, rpg_table table, struct node *list, size_t index,
                     struct node *value)
{
    struct jsonex *ex = edit->ex;
    struct node *copies = model_header_data(edit->model, table_infos[table].plural);
    ex_put_at(ex, list, index, value);
    if (node_is(copies, JSON_ARRAY))
        ex_put_at(ex, copies, index, tree_parse(&ex->tree, json_source(node_json(value))));
}

static rpg_status set_switch(struct edit *edit, struct name name)
{
    struct jsonex *ex = edit->ex;
    struct node *list;
    size_t index;
    bool on = edit->values[1].id;
    TRY(flag_place(edit, RPG_SWITCHES, name, &list, &index));
    if (on != model_is_on(edit->model, ex_at(ex, list, index)))
        put_flag(edit, RPG_SWITCHES, list, index,
                 tree_parse(&ex->tree, slice_of(on ? "true" : "false")));
    return RPG_OK;
}

/* FIRST-LAST, unless a switch is called that, as a stage may be. */
static bool is_range(struct edit *edit, struct name name, int *first, int *last)
{
    const char *dash = strchr(name.text, '-');
    int named;
    return dash && !name.quoted && !name.has_table &&
           number_parse_id(slice_between(name.text, dash), first) &&
           number_parse_id(slice_of(dash + 1), last) &&
           lookup_record(edit->save->game, RPG_SWITCHES, name, &named, NULL) != RPG_OK;
}

static rpg_status set_range(struct edit *edit, int first, int last)
{
    if (first > last)
        return refuse(edit->err, "a range runs upwards; write %d-%d", last, first);
    if (last > EDIT_MOST_INDEX)
        return refuse(edit->err, "switch %d does not exist", last);
    for (int id = first; id <= last; id++)
        TRY(set_switch(edit, (struct name){ .text = number_text(id).text }));
    return RPG_OK;
}

static rpg_status set_switches(struct edit *edit)
{
    struct name name = edit->words.items[0];
    size_t mark = edit->ex->tree.applied;
    int first;
    int last;
    if (is_range(edit, name, &first, &last))
        TRY(set_range(edit, first, last));
    else
        TRY(set_switch(edit, name));
    return refresh_since(edit, mark);
}

/* Game_Variables.value takes what was never set for 0, and setValue rounds down. In Ruby a
 * float stays one. */
static rpg_status read_sum(struct edit *edit, const struct node *stored, struct node **out)
{
    struct json old = node_json(stored);
    const char *text = edit->words.items[1].text;
    const char *operand = text + 2 + strspn(text + 2, " \t");
    struct quantity variable = { .label = "the variable", .least = -INFINITY, .most = INFINITY };
    double change;
    if (!word_integer(operand, &change))
        return refuse(edit->err, "write a whole number after %.2s", text);
    if (model_is_on(edit->model, stored) && !json_is(old, JSON_NUMBER))
        return refuse(edit->err, "the variable does not hold a number; set it outright");
    double sum = json_number(old, 0) + (text[0] == '-' ? -change : change);
    struct slice spelt = json_source(old);
    bool is_float = edit->ex->is_ruby && spelt.size > 0 && memchr(spelt.data, '.', spelt.size);
    sum = edit->ex->is_ruby ? sum : floor(sum);
    TRY(edit_check_range(edit, variable, sum));
    const char *json = arena_printf(edit->arena, "%s%s", number_text(sum).text,
                                    is_float && sum == floor(sum) ? ".0" : "");
    TRY(arena_status(edit->arena, edit->err));
    *out = tree_parse(&edit->ex->tree, slice_of(json));
    return RPG_OK;
}

static rpg_status set_variable(struct edit *edit)
{
    struct slice typed = slice_of(edit->words.items[1].text);
    struct node *list;
    struct node *value;
    size_t index;
    size_t mark = edit->ex->tree.applied;
    TRY(flag_place(edit, RPG_VARIABLES, edit->words.items[0], &list, &index));
    if (slice_starts(typed, "+=") || slice_starts(typed, "-="))
        TRY(read_sum(edit, ex_at(edit->ex, list, index), &value));
    else
        TRY(edit_json(edit, 1, &value));
    put_flag(edit, RPG_VARIABLES, list, index, value);
    return refresh_since(edit, mark);
}

static rpg_status read_map(struct edit *edit, int id, struct data_file *file)
{
    if (!edit->save->game)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_GAME, "this needs the game's maps");
    rpg_status status = game_read(edit->save->game, game_map_file(edit->save->game, id).name, file);
    if (status == RPG_ERR_NOMEM)
        return fail_memory(edit->err);
    if (status != RPG_OK)
        return refuse(edit->err, "map %d cannot be loaded: %s: %s", id,
                      game_map_file(edit->save->game, id).name, file->err.message);
    return RPG_OK;
}

/* The engine needs only a map's file, and some games have files that MapInfos does not list. */
static rpg_status read_map_id(struct edit *edit, size_t place, struct match *out)
{
    return name_is_id(edit->words.items[place], &out->id) ? RPG_OK : read_record(edit, place, out);
}

static rpg_status find_event(struct edit *edit, struct json map, int *id)
{
    struct json events = json_get(map, "events");
    struct name name = edit->words.items[1];
    if (name_is_id(name, id))
        return json_is(json_at(events, (size_t)*id), JSON_OBJECT)
                   ? RPG_OK
                   : refuse(edit->err, "that map has no event %d", *id);
    struct name_search search;
    struct match match = { 0 };
    int index = 0;
    name_search_start(&search, name.text);
    JSON_EACH (event, events)
        name_search_offer(&search, RPG_COMMON_EVENTS, index++,
                          json_text(json_get(event, "name"), edit->arena));
    TRY(name_search_finish(&search, "event", &match, edit->err));
    *id = match.id;
    return RPG_OK;
}

static rpg_status self_switch_key(struct edit *edit, struct node *list, const char **key)
{
    int map = edit->values[0].id;
    int event;
    const char *letter = edit->words.items[2].text;
    char capital[] = { (char)toupper((unsigned char)letter[0]), '\0' };
    bool is_stock = strlen(letter) == 1 && strchr("ABCD", capital[0]);
    bool by_id = name_is_id(edit->words.items[1], &event);
    letter = is_stock ? capital : letter;
    *key = arena_printf(edit->arena, "%d,%d,%s", map, by_id ? event : 0, letter);
    TRY(arena_status(edit->arena, edit->err));
    /* One that the save already has is real, whatever has become of its event. */
    if (by_id && (edit->force || ex_get(edit->ex, list, *key)))
        return RPG_OK;
    if (!is_stock && !edit->force)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE,
                         "a self switch is A, B, C or D, unless a %s adds keys",
                         model_addon(edit->model));
    if (by_id && !edit->save->game)
        return RPG_OK;
    struct data_file file = { 0 };
    rpg_status status = read_map(edit, map, &file);
    if (status == RPG_OK)
        status = find_event(edit, data_file_root(&file), &event);
    data_file_free(&file);
    TRY(status);
    *key = arena_printf(edit->arena, "%d,%d,%s", map, event, letter);
    return arena_status(edit->arena, edit->err);
}

static rpg_status set_self_switch(struct edit *edit)
{
    struct jsonex *ex = edit->ex;
    struct node *list = ex_find(ex, AT_SELF_SWITCH_DATA);
    const char *key;
    bool on = edit->values[3].id;
    size_t mark = ex->tree.applied;
    if (!node_is(list, JSON_OBJECT))
        return refuse(edit->err, "the save has no list of self switches");
    TRY(self_switch_key(edit, list, &key));
    if (!on && !ex->is_ruby)
        ex_remove(ex, list, key);
    else if (on != model_is_on(edit->model, ex_get(ex, list, key)))
        ex_put_json(ex, list, key, on ? "true" : "false");
    return refresh_since(edit, mark);
}

/* A vehicle has its own ways, and a player who is set to Through needs none. */
static rpg_status check_footing(struct edit *edit, int id, struct json map, int x, int y)
{
    struct node *player = model_walker(edit->model, 0);
    const char *vehicle = ex_text(edit->ex, player, KEY_VEHICLE_TYPE, edit->arena);
    if (edit->force || (vehicle && strcmp(vehicle, "walk") != 0) ||
        ex_flag(edit->ex, player, KEY_THROUGH))
        return RPG_OK;
    struct terrain terrain;
    int tileset = json_int(json_get(map, "tilesetId"), 0);
    TRY(terrain_read(edit->save->game, map, tileset, edit->arena, &terrain, edit->err));
    if (terrain_steps(&terrain, x, y) != 0)
        return RPG_OK;
    return refuse_as(
        edit->err, RPG_REFUSAL_NEEDS_FORCE,
        "the player could not walk off (%d, %d) in %s (dbinfo map shows the open tiles)", x, y,
        edit_label(edit, RPG_MAPS, id));
}

static rpg_status check_destination(struct edit *edit, int id, struct json map, int x, int y)
{
    int width = json_int(json_get(map, "width"), 0);
    int height = json_int(json_get(map, "height"), 0);
    if (x < 0 || y < 0 || x >= width || y >= height)
        return refuse(edit->err, "(%d, %d) is outside %s, which is %d wide and %d high", x, y,
                      edit_label(edit, RPG_MAPS, id), width, height);
    return check_footing(edit, id, map, x, y);
}

/* Loading keeps the old map's events unless a transfer is reserved, and replaces the reserved
 * transfer with the stored place if the game has been updated. So both are written. VX Ace keeps
 * the transfer, and sets up the map only if its id is not the stored one, so that stays. */
static void place_player(struct model *model, int map, int x, int y)
{
    static const char *const coordinates[][2] = { { KEY_X, KEY_Y }, { KEY_REAL_X, KEY_REAL_Y } };
    struct jsonex *ex = model->ex;
    struct node *player = model_walker(model, 0);
    ex_put_number(ex, player, KEY_NEW_X, x);
    ex_put_number(ex, player, KEY_NEW_Y, y);
    ex_put_number(ex, player, KEY_NEW_MAP_ID, map);
    ex_put_number(ex, player, KEY_NEW_DIRECTION, 0);
    ex_put_json(ex, player, KEY_TRANSFERRING, "true");
    if (ex->is_ruby)
        return;
    ex_put_number(ex, ex_find(ex, AT_MAP), KEY_MAP_ID, map);
    for (size_t i = 0; i < COUNT_OF(coordinates); i++) {
        ex_put_number(ex, player, coordinates[i][0], x);
        ex_put_number(ex, player, coordinates[i][1], y);
    }
    ex_put_number(ex, player, KEY_FADE_TYPE, 0);
    ex_put_json(ex, player, KEY_NEEDS_MAP_RELOAD, "true");
}

static rpg_status read_destination(struct edit *edit, int id, struct json map, struct exit *out)
{
    if (edit->words.count > 1) {
        TRY(edit_integer(edit, 1, -INT_MAX, INT_MAX, &out->x));
        TRY(edit_integer(edit, 2, -INT_MAX, INT_MAX, &out->y));
    } else {
        TRY(entrance_find(edit->save->game, id, map, out, edit->err));
        if (out->to == 0)
            return refuse(edit->err, "no transfer names a place in %s; give X and Y",
                          edit_label(edit, RPG_MAPS, id));
    }
    return check_destination(edit, id, map, out->x, out->y);
}

static rpg_status teleport(struct edit *edit)
{
    int map = edit->values[0].id;
    struct exit place = { 0 };
    if (edit->words.count == 2)
        return edit_refuse_usage(edit);
    if (map == 0)
        return refuse(edit->err, "map 0 does not exist");
    struct data_file file = { 0 };
    rpg_status status = read_map(edit, map, &file);
    if (status == RPG_OK)
        status = read_destination(edit, map, data_file_root(&file), &place);
    data_file_free(&file);
    TRY(status);
    if (!edit->force && event_transfer_ahead(edit->model, true) == TRANSFER_AHEAD)
        return refuse(edit->err, "the game was saved during an event that still has a transfer "
                                 "ahead, which would undo this; end it first with 'event stop'");
    place_player(edit->model, map, place.x, place.y);
    return RPG_OK;
}

static rpg_status control_event(struct edit *edit)
{
    struct running_event event;
    if (!edit_says(edit, 0, "stop"))
        return edit_refuse_usage(edit);
    if (event_running(edit->model, &event))
        event_stop(edit->model);
    return RPG_OK;
}

static rpg_status unstick(struct edit *edit)
{
    event_unstick(edit->model);
    return RPG_OK;
}

static void offer_operators(struct completion *completion)
{
    offer_keywords(completion, (const char *const[]){ "+=", "-=" }, 2);
}

static void offer_keys(struct completion *completion)
{
    static const char *const keys[] = { "A", "B", "C", "D" };
    offer_keywords(completion, keys, COUNT_OF(keys));
}

static const struct argument_type switch_type = { "NAME", .offer = offer_records,
                                                  .table = RPG_SWITCHES };
static const struct argument_type variable_type = { "NAME", .offer = offer_records,
                                                    .table = RPG_VARIABLES };
static const struct argument_type value_type = { "JSON", .offer = offer_operators,
                                                 .spell = spell_on_one_line };
static const struct argument_type map_type = { "MAP", read_map_id, offer_records,
                                               .table = RPG_MAPS };
static const struct argument_type event_type = { .name = "EVENT" };
static const struct argument_type key_type = { "KEY", .offer = offer_keys };
static const struct argument_type x_type = { .name = "X" };
static const struct argument_type y_type = { .name = "Y" };

const struct verb world_verbs[] = {
    { "switch", "set a switch, or a range such as 10-20", set_switches,
      .arguments = { ARG(switch_type), ARG(on_off_type) } },
    { "variable", "set a variable to any value; or += N, -= N", set_variable,
      .arguments = { ARG(variable_type), ARG(value_type, .takes_rest = true) } },
    { "selfswitch", "set an event's self switch", set_self_switch,
      .arguments = { ARG(map_type), ARG(event_type), ARG(key_type), ARG(on_off_type) } },
    { "teleport", "move the player, by default to an entrance", teleport,
      .arguments = { ARG(map_type), ARG(x_type, .optional = true), ARG(y_type) } },
    { "event", "end the event that was running", control_event,
      .arguments = { { .keyword = "stop" } } },
    { "unstick", "end any event; give back the screen, menu and saving", .apply = unstick },
    { 0 },
};
