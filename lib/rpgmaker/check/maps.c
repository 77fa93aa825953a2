/* A map's tiles and events, and its place in the tree of MapInfos. */
#include "rpgmaker/check/checker.h"
#include "rpgmaker/db/terrain.h"

/* Which ids of the current map have an event. */
struct event_ids {
    bool *items;
    size_t count;
    size_t capacity;
    bool known;
};

static void check_tiles(struct checker *checker, const struct map_facts *map, struct json tiles)
{
    if (!json_is(tiles, JSON_ARRAY))
        return;
    int layers = tile_layers(checker->map_file, tiles);
    double needed = (double)map->width * map->height * layers;
    /* A flat list of the right length need not be counted. */
    if ((double)(json_extent(tiles) - 1) == needed)
        return;
    size_t count = tile_count(checker->map_file, tiles);
    if ((double)count == needed)
        return;
    bool is_short = (double)count < needed;
    checker_report(checker, RULE_TILE_COUNT, is_short ? SEVERITY_WARNING : SEVERITY_NOTE, tiles,
                   in_record(checker, RPG_MAPS, map->id),
                   CAUSE("there are {} tile values where {} by {} tiles need {}", AS_NUMBER(count),
                         AS_NUMBER(map->width), AS_NUMBER(map->height),
                         AS_TEXT(findings_printf(&checker->findings, "%.0f", needed))),
                   is_short ? "tiles are blank or misplaced" : "the rest are ignored",
                   "correct the size or restore the tiles");
}

static void check_event_position(struct checker *checker, const struct map_facts *map,
                                 struct json event, size_t id)
{
    struct json x = json_get(event, "x");
    struct json y = json_get(event, "y");
    if (map_holds(map, json_int(x, 0), json_int(y, 0)))
        return;
    in_record(checker, RPG_MAPS, map->id);
    buffer_printf(&checker->subject, ", event %zu", id);
    name_words(json_get(event, "name"), &checker->subject);
    checker_report(checker, RULE_OUTSIDE_MAP, SEVERITY_NOTE,
                   map_holds(map, json_int(x, 0), 0) ? y : x, buffer_text(&checker->subject),
                   CAUSE("it stands at ({}, {}), outside the {} by {} tiles",
                         AS_NUMBER(json_int(x, 0)), AS_NUMBER(json_int(y, 0)),
                         AS_NUMBER(map->width), AS_NUMBER(map->height)),
                   "the player cannot reach it", "move it onto the map");
}

static void check_map(struct checker *checker, struct json root)
{
    const struct map_facts *map = inventory_map(checker->inventory, checker->walker.map_id);
    struct event_ids *event_ids = checker->facts[TOPIC_MAPS];
    struct json events = json_get(root, "events");
    if (map->width > 0 && map->height > 0)
        check_tiles(checker, map, json_get(root, "data"));
    event_ids->count = 0;
    event_ids->known = json_is(events, JSON_ARRAY);
    if (!event_ids->known)
        return;
    JSON_EACH (event, events) {
        if (!ARENA_ROOM(&checker->findings.arena, event_ids))
            return;
        if (json_is(event, JSON_OBJECT))
            check_event_position(checker, map, event, event_ids->count);
        event_ids->items[event_ids->count++] = !json_is(event, JSON_NULL);
    }
}

/* In a common event the id depends on the caller's map, so only a map's own pages are judged. */
static void check_event(struct walker *walker, const struct local_use *use)
{
    static const struct outcome nobody = { HARM_WRONG, "the command finds nobody", NULL };
    struct checker *checker = walker->context;
    const struct event_ids *event_ids = checker->facts[TOPIC_MAPS];
    if (use->field->type != FIELD_EVENT || walker->list.kind != OWNER_PAGE || walker->skipped)
        return;
    if (!event_ids->known ||
        ((size_t)use->event < event_ids->count && event_ids->items[use->event]))
        return;
    const struct outcome *outcome = use->field->outcome ? use->field->outcome : &nobody;
    checker_report(checker, RULE_MISSING_EVENT, severity_of(outcome->harm), use->at,
                   in_walk(checker), CAUSE("this map has no event {}", AS_NUMBER(use->event)),
                   outcome->text, "choose another event");
}

static struct json parent_of(rpg_game *game, int id)
{
    return json_get(game_entry(game, RPG_MAPS, id), "parentId");
}

/* Each climb marks the maps that it passes. Meeting its own mark means a cycle. */
static void check_tree(struct checker *checker)
{
    rpg_game *game = checker->game;
    int count = game_count(game, RPG_MAPS);
    int *marks = arena_alloc(&checker->findings.arena, (size_t)count, sizeof *marks);
    for (int start = 1; marks && start < count; start++) {
        int id = start;
        for (; id > 0 && id < count && !marks[id]; id = json_int(parent_of(game, id), 0))
            marks[id] = start;
        if (id <= 0 || id >= count || marks[id] != start)
            continue;
        checker_report(checker, RULE_MAP_CYCLE, SEVERITY_WARNING, parent_of(game, id),
                       in_record(checker, RPG_MAPS, id), CAUSE("it is its own ancestor"),
                       "it has no place in the editor's tree", "give it parent 0");
    }
    checker_settle(checker, RPG_MAPS);
}

static void check_listing(struct checker *checker, size_t count)
{
    (void)count;
    if (!game_knows(checker->game, RPG_MAPS))
        return;
    check_tree(checker);
    for (size_t i = 0; i < checker->inventory->map_count; i++) {
        const struct map_facts *map = &checker->inventory->maps[i];
        if (!json_exists(game_entry(checker->game, RPG_MAPS, map->id)))
            checker_report_file(checker, RULE_UNLISTED_MAP, SEVERITY_NOTE, map->file,
                                CAUSE("map {} is not in {}", AS_NUMBER(map->id),
                                      AS_TEXT(game_file_name(checker->game, RPG_MAPS))),
                                "the editor does not show it", "list it or delete the file");
    }
}

const struct topic map_topic = {
    .facts_size = sizeof(struct event_ids),
    .map = check_map,
    .visitor = { .local = check_event },
    .finish = check_listing,
};
