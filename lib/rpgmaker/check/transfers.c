/* Commands that put someone outside a map. Sizes are known only once every map has been read, so
 * the walk notes each destination, and the files with a bad one are walked again. */
#include "rpgmaker/check/checker.h"

struct destination {
    int from;
    int map;
    int x;
    int y;
};

struct destinations {
    struct destination *items;
    size_t count;
    size_t capacity;
};

/* The x of a command that names a tile directly, and its destination. Absent for any other. */
static struct json destination_of(const struct walker *walker, const struct command *command,
                                  struct destination *out)
{
    if (command->code < CODE_TRANSFER || command->code > CODE_PLACE_EVENT || walker->skipped)
        return (struct json){ 0 };
    struct json designation = command_parameter(command, command->code == CODE_TRANSFER ? 0 : 1);
    if (json_int(designation, -1) != 0)
        return (struct json){ 0 };
    struct json x = json_next(designation);
    *out = (struct destination){ .from = walker->map_id, .map = walker->map_id };
    if (command->code != CODE_PLACE_EVENT) {
        out->map = json_int(x, 0);
        x = json_next(x);
    }
    out->x = json_int(x, 0);
    out->y = json_int(json_next(x), 0);
    return x;
}

static void note_destination(struct walker *walker, const struct command *command)
{
    struct destination destination;
    if (!json_exists(destination_of(walker, command, &destination)))
        return;
    struct checker *checker = walker->context;
    struct destinations *all = checker->facts[TOPIC_TRANSFERS];
    if (ARENA_ROOM(&checker->findings.arena, all))
        all->items[all->count++] = destination;
}

static void find_strays(struct checker *checkers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct destinations *all = checkers[i].facts[TOPIC_TRANSFERS];
        for (size_t k = 0; k < all->count; k++) {
            struct destination to = all->items[k];
            if (!map_holds(inventory_map(checkers->inventory, to.map), to.x, to.y))
                checker_revisit(checkers, TOPIC_TRANSFERS, to.from);
        }
    }
}

static void report_stray(struct walker *walker, const struct command *command)
{
    struct checker *checker = walker->context;
    struct destination to;
    struct json x = destination_of(walker, command, &to);
    if (!json_exists(x))
        return;
    const struct map_facts *map = inventory_map(checker->inventory, to.map);
    if (map_holds(map, to.x, to.y))
        return;
    const struct cause *cause = CAUSE(
        "({}, {}) is outside the {} by {} tiles of {}", AS_NUMBER(to.x), AS_NUMBER(to.y),
        AS_NUMBER(map->width), AS_NUMBER(map->height), as_record(checker->game, RPG_MAPS, to.map));
    /* Authors put an event off the map to hide it. */
    enum severity severity = command->code == CODE_PLACE_EVENT ? SEVERITY_NOTE : SEVERITY_WARNING;
    checker_report(checker, RULE_OUTSIDE_MAP, severity, map_holds(map, to.x, 0) ? json_next(x) : x,
                   in_walk(checker), cause,
                   command->code == CODE_TRANSFER ? "the player may be stuck there"
                                                  : "the player cannot reach it",
                   "choose a tile on the map");
}

const struct topic transfer_topic = {
    .facts_size = sizeof(struct destinations),
    .visitor = { .command = note_destination },
    .codes = { CODE_TRANSFER, CODE_PLACE_VEHICLE, CODE_PLACE_EVENT },
    .finish = find_strays,
    .revisitor = { .command = report_stray },
};
