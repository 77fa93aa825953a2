#include "rpgmaker/save/event.h"

#include "rpgmaker/db/commands.h"

enum { MOST_CALL_DEPTH = 100 }; /* The engine's own. */
enum { OPAQUE = 255, FULL_BRIGHTNESS = 255 };
enum { BLACK_TONE = -200 }; /* In all three colours, it hides the map. */

struct node *event_interpreter(struct model *model)
{
    struct node *interpreter = ex_find(model->ex, AT_INTERPRETER);
    struct node *dumped = ex_get(model->ex, interpreter, "@dump");
    if (!interpreter)
        return ex_find(model->ex, AT_SYSTEM "/@map_interpreter"); /* XP */
    return dumped ? dumped : interpreter;
}

/* Game_Interpreter#marshal_dump: where it has KEY_MAP_ID, KEY_EVENT_ID, KEY_LIST or KEY_INDEX. */
static const char *event_key(const struct node *interpreter, const char *key)
{
    static const char *const places[][2] = {
        { KEY_MAP_ID, "1" },
        { KEY_EVENT_ID, "2" },
        { KEY_LIST, "3" },
        { KEY_INDEX, "4" },
    };
    for (size_t i = 0; node_is(interpreter, JSON_ARRAY) && i < COUNT_OF(places); i++)
        if (strcmp(key, places[i][0]) == 0)
            return places[i][1];
    return key;
}

static int stored_int(struct jsonex *ex, struct node *interpreter, const char *key)
{
    return ex_int(ex, interpreter, event_key(interpreter, key));
}

static struct node *stored_list(struct jsonex *ex, struct node *interpreter)
{
    struct node *list = ex_get(ex, interpreter, event_key(interpreter, KEY_LIST));
    return node_is(list, JSON_ARRAY) ? list : NULL;
}

bool event_running(struct model *model, struct running_event *out)
{
    struct jsonex *ex = model->ex;
    struct node *interpreter = event_interpreter(model);
    struct node *list = stored_list(ex, interpreter);
    out->map = stored_int(ex, interpreter, KEY_MAP_ID);
    out->id = stored_int(ex, interpreter, KEY_EVENT_ID);
    /* VX Ace keeps the list of a common event that has ended. */
    if (node_is(interpreter, JSON_ARRAY))
        return (size_t)stored_int(ex, interpreter, KEY_INDEX) < ex_length(ex, list);
    return list != NULL;
}

struct search {
    struct model *model;
    bool follows_calls;
    struct ids called; /* The common events that have been looked into. */
};

static struct json field(struct search *search, struct json command, const char *key)
{
    struct jsonex *ex = search->model->ex;
    return ex_follow(ex, json_get(ex_follow(ex, command), key));
}

static bool starts_alternative(int code)
{
    const struct command_info *info = command_info_of(code);
    return info && info->role == ROLE_BRANCH;
}

static bool reaches_transfer(struct search *search, struct json list, size_t start, int depth);

static bool calls_transfer(struct search *search, struct json command, int depth)
{
    int id = json_int(json_first(field(search, command, "parameters")), 0);
    if (depth >= MOST_CALL_DEPTH || ids_has(&search->called, id))
        return false;
    ids_add(&search->model->arena, &search->called, id);
    if (!search->follows_calls)
        return false;
    struct json event = game_entry(search->model->save->game, RPG_COMMON_EVENTS, id);
    return reaches_transfer(search, json_get(event, "list"), 0, depth + 1);
}

/* The other branches of the blocks that the start is in will not run. After a jump or the end of
 * such a loop, anything in the list may. */
static bool reaches_transfer(struct search *search, struct json list, size_t start, int depth)
{
    struct json command = json_at(list, start);
    int level = json_int(field(search, command, "indent"), 0);
    bool skipping = false;
    for (; json_exists(command); command = json_next(command)) {
        int code = json_int(field(search, command, "code"), 0);
        int indent = json_int(field(search, command, "indent"), 0);
        bool left_block = indent < level;
        if (left_block || (skipping && indent == level))
            skipping = starts_alternative(code);
        level = left_block ? indent : level;
        if (skipping)
            continue;
        if (code == CODE_TRANSFER || (code == CODE_CALL && calls_transfer(search, command, depth)))
            return true;
        if (start > 0 && (code == CODE_JUMP || (code == CODE_REPEAT && left_block)))
            return reaches_transfer(search, list, 0, depth);
        if (start > 0 && code == CODE_EXIT && indent == level)
            return false;
    }
    return false;
}

enum transfer_ahead event_transfer_ahead(struct model *model, bool follow_calls)
{
    struct jsonex *ex = model->ex;
    struct search search = { .model = model, .follows_calls = follow_calls };
    struct node *interpreter = event_interpreter(model);
    for (int depth = 0; depth < MOST_CALL_DEPTH && stored_list(ex, interpreter); depth++) {
        struct json list = tree_snapshot(&ex->tree, stored_list(ex, interpreter));
        int index = stored_int(ex, interpreter, KEY_INDEX);
        if (reaches_transfer(&search, list, index > 0 ? (size_t)index : 0, depth))
            return TRANSFER_AHEAD;
        interpreter = ex_get(ex, interpreter, KEY_CHILD_INTERPRETER);
    }
    return search.called.count > 0 && !follow_calls ? TRANSFER_DEPENDS : TRANSFER_NONE;
}

static bool is_black(struct jsonex *ex, struct node *tone)
{
    return ex_number(ex, tone, "0") <= BLACK_TONE && ex_number(ex, tone, "1") <= BLACK_TONE &&
           ex_number(ex, tone, "2") <= BLACK_TONE;
}

static void clear_tone(struct jsonex *ex, struct node *screen, const char *key)
{
    /* Ruby's is an object of the class Tone, which must stay one. */
    struct node *tone = ex_get(ex, screen, key);
    for (size_t i = 0; ex->is_ruby && i < ex_length(ex, tone); i++)
        ex_put_at(ex, tone, i, tree_number(&ex->tree, 0));
    if (!ex->is_ruby)
        ex_put_json(ex, screen, key, "[0,0,0,0]");
}

/* Game_Screen.clearFade and clearTone. A lighter tint may be the map's own, and stays. */
static void light_screen(struct jsonex *ex)
{
    struct node *screen = ex_find(ex, ex->is_ruby ? AT_MAP "/@screen" : AT_SCREEN);
    if (ex_flag(ex, screen, KEY_FADE_OUT_DURATION) ||
        ex_number(ex, screen, KEY_BRIGHTNESS) < FULL_BRIGHTNESS) {
        ex_put_number(ex, screen, KEY_BRIGHTNESS, FULL_BRIGHTNESS);
        ex_put_number(ex, screen, KEY_FADE_OUT_DURATION, 0);
        ex_put_number(ex, screen, KEY_FADE_IN_DURATION, 0);
    }
    const char *final_tone = ex_flag(ex, screen, KEY_TONE_DURATION) ? KEY_TONE_TARGET : KEY_TONE;
    if (is_black(ex, ex_get(ex, screen, final_tone))) {
        clear_tone(ex, screen, KEY_TONE);
        clear_tone(ex, screen, KEY_TONE_TARGET);
        ex_put_number(ex, screen, KEY_TONE_DURATION, 0);
    }
}

static void free_player(struct model *model)
{
    struct jsonex *ex = model->ex;
    struct node *player = ex_find(ex, AT_PLAYER);
    /* The engine hides a player who is aboard a vehicle. */
    const char *vehicle = ex_text(ex, player, KEY_VEHICLE_TYPE, &model->arena);
    if (ex_flag(ex, player, KEY_TRANSPARENT) && (!vehicle || strcmp(vehicle, "walk") == 0))
        ex_put_json(ex, player, KEY_TRANSPARENT, "false");
    if (ex_number(ex, player, KEY_OPACITY) <= 0)
        ex_put_number(ex, player, KEY_OPACITY, OPAQUE);
    /* Game_Character.processRouteEnd. The player has no route of their own to go back to. */
    if (ex_flag(ex, player, KEY_MOVE_ROUTE_FORCING)) {
        ex_put_json(ex, player, KEY_MOVE_ROUTE_FORCING, "false");
        ex_put_json(ex, player, KEY_MOVE_ROUTE, "null");
        ex_put_json(ex, player, KEY_ORIGINAL_MOVE_ROUTE, "null");
        ex_put_number(ex, player, KEY_MOVE_ROUTE_INDEX, 0);
        ex_put_number(ex, player, KEY_WAIT_COUNT, 0);
    }
}

/* The event's id stays, so that the game unlocks the event and turns it back. */
void event_stop(struct model *model)
{
    struct node *interpreter = event_interpreter(model);
    ex_put_json(model->ex, interpreter, event_key(interpreter, KEY_LIST), "null");
    if (!model->ex->is_ruby) {
        ex_put_json(model->ex, interpreter, KEY_CHILD_INTERPRETER, "null");
        ex_put_text(model->ex, interpreter, KEY_COMMENTS, "");
        ex_put_text(model->ex, interpreter, KEY_WAIT_MODE, "");
        ex_put_number(model->ex, interpreter, KEY_WAIT_COUNT, 0);
    }
    light_screen(model->ex);
    free_player(model);
}

void event_unstick(struct model *model)
{
    struct node *system = ex_find(model->ex, AT_SYSTEM);
    struct running_event event;
    if (event_running(model, &event)) {
        event_stop(model);
    } else {
        light_screen(model->ex);
        free_player(model);
    }
    if (model->ex->is_ruby) {
        ex_put_json(model->ex, system, "@menu_disabled", "false");
        ex_put_json(model->ex, system, "@save_disabled", "false");
    } else {
        ex_put_json(model->ex, system, KEY_MENU_ENABLED, "true");
        ex_put_json(model->ex, system, KEY_SAVE_ENABLED, "true");
    }
}

rpg_status event_name(struct model *model, int map, int id, const char **name, rpg_error *err)
{
    *name = NULL;
    if (!model->save->game || id <= 0)
        return RPG_OK;
    struct data_file file = { 0 };
    rpg_status status =
        game_read(model->save->game, game_map_file(model->save->game, map).name, &file);
    struct json event = json_at(json_get(data_file_root(&file), "events"), (size_t)id);
    *name = json_text(json_get(event, "name"), &model->arena);
    data_file_free(&file);
    return status == RPG_ERR_NOMEM ? fail_memory(err) : RPG_OK;
}
