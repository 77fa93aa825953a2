#include "rpgmaker/db/entrances.h"

#include "rpgmaker/db/map_pass.h"
#include "rpgmaker/db/terrain.h"

struct search {
    struct exit_finder finder;
    int id;
    int width;
    int height;
    struct terrain terrain;
    struct exit best;
    bool is_open; /* The best can be walked off, so the search is over. */
};

static bool arrives(const struct search *search, struct exit exit)
{
    return exit.to == search->id && exit.x >= 0 && exit.x < search->width && exit.y >= 0 &&
           exit.y < search->height;
}

/* Empties the finder's list. */
static void keep_best(struct search *search)
{
    struct exits *found = &search->finder.found;
    for (size_t i = 0; i < found->count && !search->is_open; i++) {
        struct exit exit = found->items[i];
        if (!arrives(search, exit))
            continue;
        search->is_open = terrain_steps(&search->terrain, exit.x, exit.y) != 0;
        if (search->is_open || search->best.to == 0)
            search->best = exit;
    }
    found->count = 0;
}

/* The game could not load a map that is broken either, so that has no transfers. */
static void search_map(struct search *search, int id)
{
    struct data_file file = { 0 };
    rpg_status status =
        game_read(search->finder.game, game_map_file(search->finder.game, id).name, &file);
    search->finder.arena.failed |= status == RPG_ERR_NOMEM;
    if (status == RPG_OK)
        exits_of_map(&search->finder, id, data_file_root(&file));
    data_file_free(&file);
    keep_best(search);
}

static void search_tables(struct search *search)
{
    struct exit_finder *finder = &search->finder;
    struct exit anywhere = { 0 };
    for (int id = 1; id < game_count(finder->game, RPG_COMMON_EVENTS); id++)
        exits_of_list(finder, json_get(game_entry(finder->game, RPG_COMMON_EVENTS, id), "list"),
                      anywhere);
    for (int id = 1; id < game_count(finder->game, RPG_TROOPS); id++)
        exits_of_pages(finder, json_get(game_entry(finder->game, RPG_TROOPS, id), "pages"),
                       anywhere);
    keep_best(search);
}

static rpg_status search_game(struct search *search, struct json map, rpg_error *err)
{
    struct exit_finder *finder = &search->finder;
    struct map_list maps;
    struct ids neighbours = { 0 };
    TRY(terrain_read(finder->game, map, json_int(json_get(map, "tilesetId"), 0), &finder->arena,
                     &search->terrain, err));
    TRY(map_list_take(finder->game, &finder->arena, &maps, err));
    exits_of_map(finder, search->id, map);
    for (size_t i = 0; i < finder->found.count; i++) {
        int to = finder->found.items[i].to;
        if (to > 0 && to != search->id && !ids_has(&neighbours, to))
            ids_add(&finder->arena, &neighbours, to);
    }
    finder->found.count = 0;
    for (size_t i = 0; i < neighbours.count && !search->is_open; i++)
        search_map(search, neighbours.items[i]);
    for (size_t i = 0; i < maps.count && !search->is_open; i++)
        if (maps.ids[i] != search->id && !ids_has(&neighbours, maps.ids[i]))
            search_map(search, maps.ids[i]);
    if (!search->is_open)
        search_tables(search);
    /* Last, as a transfer within the map may end in a closed room. */
    if (!search->is_open)
        search_map(search, search->id);
    return arena_status(&finder->arena, err);
}

rpg_status entrance_find(rpg_game *game, int id, struct json map, struct exit *out, rpg_error *err)
{
    struct search search = { .finder = { .game = game },
                             .id = id,
                             .width = json_int(json_get(map, "width"), 0),
                             .height = json_int(json_get(map, "height"), 0) };
    rpg_status status = search_game(&search, map, err);
    arena_free(&search.finder.arena);
    *out = search.best;
    return status;
}
