/* The transfers between a game's maps, and the shortest way through them. */
#include <rpgkit/info.h>

#include <math.h>
#include <stdlib.h>

#include "base/doc.h"
#include "core/names.h"
#include "rpgmaker/db/exits.h"
#include "rpgmaker/db/map_pass.h"

/* Stands for the common events and troops that can run on any map. */
enum { ANYWHERE = 0 };

struct place {
    int id;
    bool has_file;
    size_t first_exit;
    size_t exit_count;
    int distance; /* -1 until a search gets there. */
    const struct exit *arrival;
};

struct graph {
    rpg_game *game;
    struct arena arena;
    struct map_list maps;
    struct worker *workers;
    size_t worker_count;
    bool *unreadable;     /* By the index in maps. */
    struct exits exits;   /* By the map that they leave. */
    struct place *places; /* By id, with ANYWHERE first. */
    size_t place_count;
};

struct worker {
    struct exit_finder finder;
    bool *unreadable;
};

static void visit_map(void *context, size_t index, int id, const struct data_file *file)
{
    struct worker *worker = context;
    worker->unreadable[index] = file->status != RPG_OK;
    worker->finder.arena.failed |= file->status == RPG_ERR_NOMEM;
    exits_of_map(&worker->finder, id, data_file_root(file));
}

static bool is_called(const struct graph *graph, int common_event)
{
    for (size_t i = 0; i < graph->worker_count; i++)
        if (exits_reached(&graph->workers[i].finder, common_event))
            return true;
    return false;
}

/* A common event that no map calls is started by a switch, an item, a battle or a plugin. */
static void find_exits_from_anywhere(struct graph *graph, struct exit_finder *finder)
{
    rpg_game *game = graph->game;
    for (int id = 1; id < game_count(game, RPG_COMMON_EVENTS); id++) {
        struct json event = game_entry(game, RPG_COMMON_EVENTS, id);
        if (json_truthy(json_get(event, "trigger")) || !is_called(graph, id))
            exits_of_list(finder, json_get(event, "list"),
                          (struct exit){ .event = id, .common_event = id });
    }
    for (int id = 1; id < game_count(game, RPG_TROOPS); id++)
        exits_of_pages(finder, json_get(game_entry(game, RPG_TROOPS, id), "pages"),
                       (struct exit){ .event = id });
}

static int compare_exits(const void *first, const void *second)
{
    const struct exit *a = first;
    const struct exit *b = second;
    const int keys[][2] = { { a->from, b->from },
                            { a->to, b->to },
                            { a->event, b->event },
                            { a->page, b->page },
                            { a->x, b->x },
                            { a->y, b->y },
                            { a->common_event, b->common_event },
                            { a->by_variable, b->by_variable } };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static rpg_status gather_exits(struct graph *graph, int jobs, rpg_error *err)
{
    TRY(map_list_take(graph->game, &graph->arena, &graph->maps, err));
    size_t count = workers_for(jobs, graph->maps.count);
    graph->unreadable = arena_alloc(&graph->arena, graph->maps.count, sizeof *graph->unreadable);
    graph->workers = arena_alloc(&graph->arena, count + 1, sizeof *graph->workers);
    TRY(arena_status(&graph->arena, err));
    graph->worker_count = count + 1; /* The last is for what can run anywhere. */
    for (size_t i = 0; i <= count; i++)
        graph->workers[i] = (struct worker){ { .game = graph->game }, graph->unreadable };
    game_knows(graph->game, RPG_COMMON_EVENTS); /* Loaded now, the threads only read it. */
    struct map_pass pass = {
        .maps = graph->maps,
        .contexts = graph->workers,
        .context_size = sizeof *graph->workers,
        .workers = count,
        .visit = visit_map,
    };
    TRY(map_pass_run(graph->game, &pass, err));
    find_exits_from_anywhere(graph, &graph->workers[count].finder);
    for (size_t i = 0; i <= count; i++) {
        const struct exit_finder *finder = &graph->workers[i].finder;
        TRY(arena_status(&finder->arena, err));
        for (size_t k = 0; k < finder->found.count && ARENA_ROOM(&graph->arena, &graph->exits); k++)
            graph->exits.items[graph->exits.count++] = finder->found.items[k];
    }
    if (graph->exits.count > 0)
        qsort(graph->exits.items, graph->exits.count, sizeof *graph->exits.items, compare_exits);
    return arena_status(&graph->arena, err);
}

static int compare_places(const void *first, const void *second)
{
    int a = ((const struct place *)first)->id;
    int b = ((const struct place *)second)->id;
    return COMPARE(a, b);
}

/* NULL for a map that has no file, and that nothing leads to. */
static struct place *place_of(const struct graph *graph, int id)
{
    const struct place key = { .id = id };
    return bsearch(&key, graph->places, graph->place_count, sizeof key, compare_places);
}

static rpg_status list_places(struct graph *graph, rpg_error *err)
{
    struct place *places =
        arena_alloc(&graph->arena, 1 + graph->maps.count + graph->exits.count, sizeof *places);
    if (!places)
        return fail_memory(err);
    size_t count = 1;
    for (size_t i = 0; i < graph->maps.count; i++)
        places[count++].id = graph->maps.ids[i];
    for (size_t i = 0; i < graph->exits.count; i++)
        places[count++].id = graph->exits.items[i].to > 0 ? graph->exits.items[i].to : ANYWHERE;
    qsort(places, count, sizeof *places, compare_places);
    graph->places = places;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || places[i].id != places[graph->place_count - 1].id)
            places[graph->place_count++] = places[i];
    for (size_t i = 0; i < graph->maps.count; i++) {
        struct place *place = place_of(graph, graph->maps.ids[i]);
        place->has_file = true;
    }
    for (size_t i = graph->exits.count; i-- > 0;) {
        struct place *place = place_of(graph, graph->exits.items[i].from);
        place->first_exit = i;
        place->exit_count++;
    }
    return RPG_OK;
}

/* Breadth first. With from_anywhere, what can run on any map also leads out of the first. */
static rpg_status measure_distances(struct graph *graph, int start, bool from_anywhere,
                                    rpg_error *err)
{
    struct place **queue = arena_alloc(&graph->arena, graph->place_count, sizeof(struct place *));
    if (!queue)
        return fail_memory(err);
    size_t count = 0;
    for (size_t i = 0; i < graph->place_count; i++)
        graph->places[i].distance = -1;
    if (start > 0 && place_of(graph, start))
        queue[count++] = place_of(graph, start);
    if (from_anywhere)
        queue[count++] = place_of(graph, ANYWHERE);
    for (size_t i = 0; i < count; i++)
        queue[i]->distance = 0;
    for (size_t next = 0; next < count; next++) {
        const struct place *from = queue[next];
        for (size_t i = 0; i < from->exit_count; i++) {
            const struct exit *exit = &graph->exits.items[from->first_exit + i];
            struct place *to = exit->to > 0 ? place_of(graph, exit->to) : NULL;
            if (!to || to->distance >= 0)
                continue;
            to->distance = from->distance + 1;
            to->arrival = exit;
            queue[count++] = to;
        }
    }
    return RPG_OK;
}

static void add_id(const struct graph *graph, struct doc parent, const char *key, rpg_table table,
                   int id)
{
    if (id > 0)
        doc_reference(parent, key, id, rpg_game_name(graph->game, table, id));
    else
        doc_null(parent, key);
}

static void add_transfer(const struct graph *graph, struct doc list, const struct exit *exit)
{
    struct doc transfer = doc_object(list, NULL);
    bool on_map = exit->from != ANYWHERE;
    add_id(graph, transfer, "from", RPG_MAPS, exit->from);
    add_id(graph, transfer, "to", RPG_MAPS, exit->to);
    doc_number(transfer, "x", exit->by_variable ? NAN : (double)exit->x);
    doc_number(transfer, "y", exit->by_variable ? NAN : (double)exit->y);
    doc_number(transfer, "event", on_map ? (double)exit->event : NAN);
    doc_number(transfer, "page", exit->page > 0 ? (double)exit->page : NAN);
    add_id(graph, transfer, "troop", RPG_TROOPS, !on_map && exit->page > 0 ? exit->event : 0);
    add_id(graph, transfer, "common_event", RPG_COMMON_EVENTS, exit->common_event);
}

static void add_unreadable(const struct graph *graph, struct doc root)
{
    struct doc list = doc_array(root, "unreadable");
    for (size_t i = 0; i < graph->maps.count; i++)
        if (graph->unreadable[i])
            doc_text(list, NULL, graph->maps.names[i]);
    if (!game_knows(graph->game, RPG_COMMON_EVENTS))
        doc_text(list, NULL, game_file_name(graph->game, RPG_COMMON_EVENTS));
    if (!game_knows(graph->game, RPG_TROOPS))
        doc_text(list, NULL, game_file_name(graph->game, RPG_TROOPS));
}

static rpg_status describe(struct graph *graph, struct doc root, rpg_error *err)
{
    int start = json_int(json_get(game_system(graph->game), "startMapId"), 0);
    TRY(measure_distances(graph, start, true, err));
    add_id(graph, root, "start", RPG_MAPS, start);
    struct doc maps = doc_array(root, "maps");
    for (size_t i = 1; i < graph->place_count; i++) {
        const struct place *place = &graph->places[i];
        struct doc map =
            doc_reference(maps, NULL, place->id, rpg_game_name(graph->game, RPG_MAPS, place->id));
        doc_flag(map, "exists", place->has_file);
        doc_number(map, "distance", place->distance >= 0 ? (double)place->distance : NAN);
    }
    struct doc transfers = doc_array(root, "transfers");
    for (size_t i = 0; i < graph->exits.count; i++)
        add_transfer(graph, transfers, &graph->exits.items[i]);
    return RPG_OK;
}

static rpg_status find_map(struct graph *graph, const char *typed, int *id, rpg_error *err)
{
    struct name name = name_read(&graph->arena, slice_of(typed));
    TRY(arena_status(&graph->arena, err));
    if (!name_is_id(name, id))
        TRY(game_lookup(graph->game, RPG_MAPS, name, id, err));
    const struct place *place = place_of(graph, *id);
    if (!place || !place->has_file)
        return fail(err, RPG_ERR_NOT_FOUND, "map %d does not exist", *id);
    return RPG_OK;
}

/* A way by the maps' own events is preferred, since nothing says when the others can be used. */
static rpg_status describe_route(struct graph *graph, const char *from_name, const char *to_name,
                                 struct doc root, rpg_error *err)
{
    int from;
    int to;
    TRY(find_map(graph, from_name, &from, err));
    TRY(find_map(graph, to_name, &to, err));
    const struct place *goal = place_of(graph, to);
    TRY(measure_distances(graph, from, false, err));
    if (goal->distance < 0)
        TRY(measure_distances(graph, from, true, err));
    add_id(graph, root, "from", RPG_MAPS, from);
    add_id(graph, root, "to", RPG_MAPS, to);
    if (goal->distance < 0) {
        doc_null(root, "route");
        return RPG_OK;
    }
    size_t length = (size_t)goal->distance;
    const struct exit **steps = arena_alloc(&graph->arena, length, sizeof(const struct exit *));
    if (!steps)
        return fail_memory(err);
    for (size_t i = length; i-- > 0; goal = place_of(graph, goal->arrival->from))
        steps[i] = goal->arrival;
    struct doc route = doc_array(root, "route");
    for (size_t i = 0; i < length; i++)
        add_transfer(graph, route, steps[i]);
    return RPG_OK;
}

static rpg_status report(rpg_game *game, const char *from, const char *to, int jobs, rpg_doc **out,
                         rpg_error *err)
{
    struct graph graph = { .game = game };
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = gather_exits(&graph, jobs, err);
    if (status == RPG_OK)
        status = list_places(&graph, err);
    if (status == RPG_OK)
        status = from ? describe_route(&graph, from, to, root, err) : describe(&graph, root, err);
    if (status == RPG_OK) {
        add_unreadable(&graph, root);
        status = game_status(game, err);
    }
    for (size_t i = 0; i < graph.worker_count; i++)
        arena_free(&graph.workers[i].finder.arena);
    arena_free(&graph.arena);
    return doc_finish(&builder, status, out, err);
}

rpg_status rpg_info_graph(rpg_game *game, int jobs, rpg_doc **out, rpg_error *err)
{
    return report(game, NULL, NULL, jobs, out, err);
}

rpg_status rpg_info_route(rpg_game *game, const char *from, const char *to, int jobs, rpg_doc **out,
                          rpg_error *err)
{
    return report(game, from, to, jobs, out, err);
}
