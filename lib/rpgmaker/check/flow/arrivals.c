/* Transfers to a tile that the player cannot leave. The walk keeps the terrain of each map on which
 * nothing would move the player on, and the maps with a transfer into a trap are walked again. */
#include "rpgmaker/check/flow/flow.h"
#include "rpgmaker/db/terrain.h"

enum { CODE_BOARD = 206, CODE_TRANSPARENCY = 211, CODE_TILESET = 282 };
enum { PLAYER = -1, STEP_THROUGH_ON = 37, STEP_THROUGH_OFF = 38 };
enum { ON_EVENT_TOUCH = 2, ON_AUTORUN = 3, ON_PARALLEL = 4 };
enum { EVENT_REACH = 2 }; /* Across a counter. */

struct arrival {
    int from;
    int map;
    int x;
    int y;
};

struct ground {
    int map;
    bool is_overworld;
    struct terrain terrain;
    bool *near_event; /* For each tile. */
};

struct tile_flags {
    struct tile_flags *next;
    int tileset;
    uint8_t flags[TILE_IDS];
};

struct arrivals {
    bool plugins_read;
    bool is_quiet; /* Something may free the player anywhere. */
    bool has_vehicle;
    bool has_transfer; /* These two are of the list that is being walked. */
    bool has_route;
    struct {
        struct arrival *items;
        size_t count;
        size_t capacity;
    } transfers;
    struct {
        struct ground *items;
        size_t count;
        size_t capacity;
    } grounds;
    struct tile_flags *tilesets; /* Those read so far. */
    struct ground *by_map;       /* From finish on, as in the inventory; zeroed if none was kept. */
};

/* What code names in order to change where the player can go. */
static const char *const passage_words[] = {
    "canPass",       "Passable",    "checkPassage",    "hrough(",    "_through", "tilesetFlags",
    "$dataMap.data", "moveByInput", "performTransfer", "command201", NULL,
};

static bool is_player_route(const struct command *command)
{
    return command->code == CODE_ROUTE && json_int(command_parameter(command, 0), 0) == PLAYER;
}

static bool moves_player(const struct command *command)
{
    return command->code == CODE_TRANSFER || command->code == CODE_BOARD ||
           command->code == CODE_TILESET || command->code == CODE_CALL || is_player_route(command);
}

static bool may_free(const struct command *command)
{
    return moves_player(command) || (command_effects(command) & LEAVES_MAP);
}

static bool any_command(struct json list, bool (*test)(const struct command *command))
{
    COMMAND_EACH (command, list)
        if (test(&command))
            return true;
    return false;
}

/* Whether a page may act on a player who stands still. */
static bool has_rescuer(struct json events)
{
    JSON_EACH (event, events) {
        JSON_EACH (page, json_get(event, "pages")) {
            int trigger = json_int(json_get(page, "trigger"), 0);
            bool comes = trigger == ON_EVENT_TOUCH && json_truthy(json_get(page, "moveType"));
            bool runs = comes || trigger == ON_AUTORUN || trigger == ON_PARALLEL;
            if (runs && any_command(json_get(page, "list"), may_free))
                return true;
        }
    }
    return false;
}

static void mark_surroundings(struct ground *ground, struct json event)
{
    const struct terrain *terrain = &ground->terrain;
    long long x = json_int(json_get(event, "x"), 0);
    long long y = json_int(json_get(event, "y"), 0);
    for (int step = -EVENT_REACH; step <= EVENT_REACH; step++) {
        const long long tiles[][2] = { { x + step, y }, { x, y + step } };
        for (size_t i = 0; i < COUNT_OF(tiles); i++)
            if (tiles[i][0] >= 0 && tiles[i][0] < terrain->width && tiles[i][1] >= 0 &&
                tiles[i][1] < terrain->height)
                ground->near_event[tiles[i][1] * terrain->width + tiles[i][0]] = true;
    }
}

static struct arrivals *arrivals_of(struct checker *checker)
{
    struct arrivals *all = checker->facts[TOPIC_ARRIVALS];
    if (!all->plugins_read)
        all->is_quiet = plugins_may_name(checker, passage_words);
    all->plugins_read = true;
    return all;
}

/* NULL when out of memory. */
static const uint8_t *flags_of(struct checker *checker, int tileset)
{
    struct arrivals *all = checker->facts[TOPIC_ARRIVALS];
    for (const struct tile_flags *known = all->tilesets; known; known = known->next)
        if (known->tileset == tileset)
            return known->flags;
    struct tile_flags *fresh = arena_alloc(&checker->findings.arena, 1, sizeof *fresh);
    if (!fresh)
        return NULL;
    fresh->next = all->tilesets;
    fresh->tileset = tileset;
    tile_flags_read(checker->game, tileset, fresh->flags);
    all->tilesets = fresh;
    return fresh->flags;
}

static void keep_ground(struct checker *checker, struct json root)
{
    struct arrivals *all = arrivals_of(checker);
    struct arena *arena = &checker->findings.arena;
    if (all->is_quiet || has_rescuer(json_get(root, "events")))
        return;
    int id = json_int(json_get(root, "tilesetId"), 0);
    struct json tileset = game_entry(checker->game, RPG_TILESETS, id);
    struct ground ground = { .map = checker->walker.map_id,
                             .is_overworld = !json_truthy(json_get(tileset, "mode")) };
    rpg_error err;
    const uint8_t *flags = json_exists(tileset) ? flags_of(checker, id) : NULL;
    if (!flags ||
        terrain_from_flags(checker->map_file, root, flags, arena, &ground.terrain, &err) != RPG_OK)
        return;
    size_t count = (size_t)ground.terrain.width * (size_t)ground.terrain.height;
    size_t first_open = 0;
    while (first_open < count && !ground.terrain.open[first_open])
        first_open++;
    if (first_open == count) /* A backdrop, not made to be walked on. */
        return;
    ground.near_event = arena_alloc(arena, count, sizeof *ground.near_event);
    if (!ground.near_event || !ARENA_ROOM(arena, &all->grounds))
        return;
    JSON_EACH (event, json_get(root, "events"))
        if (json_is(event, JSON_OBJECT))
            mark_surroundings(&ground, event);
    all->grounds.items[all->grounds.count++] = ground;
}

/* The page's last transfer, if it names a tile and then leaves the player there, in plain sight. */
static bool last_arrival(const struct walker *walker, const struct command_list *list,
                         struct command *transfer, struct arrival *out)
{
    if (list->kind != OWNER_PAGE)
        return false;
    *transfer = (struct command){ 0 };
    bool is_hidden = false;
    COMMAND_EACH (command, list->commands) {
        if (command.code == CODE_SKIP || command.code == CODE_JUMP || command.code == CODE_LOOP)
            return false;
        if (command.code == CODE_TRANSPARENCY)
            is_hidden = !json_truthy(command_parameter(&command, 0));
        if (command.code == CODE_TRANSFER)
            *transfer = command;
        else if (transfer->code == CODE_TRANSFER && may_free(&command))
            transfer->code = CODE_END;
    }
    *out = (struct arrival){ walker->map_id, json_int(command_parameter(transfer, 1), 0),
                             json_int(command_parameter(transfer, 2), 0),
                             json_int(command_parameter(transfer, 3), 0) };
    return transfer->code == CODE_TRANSFER && !is_hidden &&
           json_int(command_parameter(transfer, 0), -1) == 0;
}

static bool leaves_through_on(struct json list)
{
    bool is_on = false;
    COMMAND_EACH (command, list) {
        if (!is_player_route(&command))
            continue;
        COMMAND_EACH (step, json_get(command_parameter(&command, 1), "list"))
            if (step.code == STEP_THROUGH_ON || step.code == STEP_THROUGH_OFF)
                is_on = step.code == STEP_THROUGH_ON;
    }
    return is_on;
}

static void note_command(struct walker *walker, const struct command *command)
{
    struct arrivals *all = topic_facts(walker, TOPIC_ARRIVALS);
    if (all->is_quiet)
        return;
    all->has_vehicle |= command->code == CODE_PLACE_VEHICLE;
    all->has_transfer |= command->code == CODE_TRANSFER;
    all->has_route |= is_player_route(command);
}

static void note_list(struct walker *walker, const struct command_list *list)
{
    struct checker *checker = walker->context;
    struct arrivals *all = arrivals_of(checker);
    if (all->is_quiet)
        return;
    bool runs_anywhere =
        list->kind == OWNER_COMMON_EVENT && json_truthy(json_get(list->owner, "trigger"));
    all->is_quiet = (runs_anywhere && any_command(list->commands, moves_player)) ||
                    (all->has_route && leaves_through_on(list->commands));
    struct command transfer;
    struct arrival arrival;
    if (all->has_transfer && last_arrival(walker, list, &transfer, &arrival) &&
        ARENA_ROOM(&checker->findings.arena, &all->transfers))
        all->transfers.items[all->transfers.count++] = arrival;
    all->has_transfer = all->has_route = false;
}

static void note_string(struct walker *walker, const struct field *field, struct json at)
{
    if (field->type != FIELD_SCRIPT)
        return;
    struct arrivals *all = arrivals_of(walker->context);
    all->is_quiet = all->is_quiet || code_names(json_spelling(at), passage_words);
}

static bool is_trapped(const struct checker *first, struct arrival to)
{
    const struct arrivals *all = first->facts[TOPIC_ARRIVALS];
    const struct map_facts *map = inventory_map(first->inventory, to.map);
    const struct ground *ground = map ? &all->by_map[map - first->inventory->maps] : NULL;
    if (!ground || !ground->near_event || !map_holds(map, to.x, to.y) ||
        (all->has_vehicle && ground->is_overworld))
        return false;
    return !ground->near_event[to.y * map->width + to.x] &&
           terrain_steps(&ground->terrain, to.x, to.y) == 0;
}

static void find_traps(struct checker *checkers, size_t count)
{
    static const char *const vehicles[] = { "boat", "ship", "airship" };
    struct arrivals *all = checkers->facts[TOPIC_ARRIVALS];
    const struct inventory *inventory = checkers->inventory;
    all->by_map = arena_alloc(&checkers->findings.arena, inventory->map_count, sizeof *all->by_map);
    if (!all->by_map || !game_knows(checkers->game, RPG_COMMON_EVENTS))
        return;
    for (size_t i = 0; i < count; i++) {
        const struct arrivals *own = checkers[i].facts[TOPIC_ARRIVALS];
        if (own->is_quiet)
            return;
        all->has_vehicle |= own->has_vehicle;
        for (size_t k = 0; k < own->grounds.count; k++) {
            const struct ground *ground = &own->grounds.items[k];
            all->by_map[inventory_map(inventory, ground->map) - inventory->maps] = *ground;
        }
    }
    for (size_t i = 0; i < COUNT_OF(vehicles); i++) {
        struct json vehicle = json_get(game_system(checkers->game), vehicles[i]);
        int id = json_int(json_get(vehicle, "startMapId"), 0);
        const struct map_facts *map = inventory_map(inventory, id);
        all->has_vehicle |= map != NULL;
        if (map)
            all->by_map[map - inventory->maps] = (struct ground){ 0 };
    }
    for (size_t i = 0; i < count; i++) {
        const struct arrivals *own = checkers[i].facts[TOPIC_ARRIVALS];
        for (size_t k = 0; k < own->transfers.count; k++)
            if (is_trapped(checkers, own->transfers.items[k]))
                checker_revisit(checkers, TOPIC_ARRIVALS, own->transfers.items[k].from);
    }
}

static void report_trap(struct walker *walker, const struct command_list *list)
{
    struct checker *checker = walker->context;
    struct command transfer;
    struct arrival to;
    if (!last_arrival(walker, list, &transfer, &to) || !is_trapped(checker, to))
        return;
    checker_report(checker, RULE_BLOCKED_ARRIVAL, SEVERITY_NOTE, command_parameter(&transfer, 2),
                   in_command(checker, &transfer),
                   CAUSE("no step leads off ({}, {}) of {}", AS_NUMBER(to.x), AS_NUMBER(to.y),
                         as_record(checker->game, RPG_MAPS, to.map)),
                   "the player is stuck there", "choose another tile, or make this one passable");
}

const struct topic arrival_topic = {
    .facts_size = sizeof(struct arrivals),
    .visitor = { .command = note_command, .string = note_string, .list_end = note_list },
    .codes = { CODE_TRANSFER, CODE_PLACE_VEHICLE, CODE_ROUTE },
    .map = keep_ground,
    .finish = find_traps,
    .revisitor = { .list_end = report_trap },
};
