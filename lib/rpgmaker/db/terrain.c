#include "rpgmaker/db/terrain.h"

enum { TILE_LAYERS = 4, NO_EFFECT = 0x10 };
enum { LOOPS_DOWN = 1, LOOPS_ACROSS = 2 };

/* A tile that the tileset says nothing of is open on every side, as in the engine. */
void tile_flags_read(rpg_game *game, int id, uint8_t flags[TILE_IDS])
{
    struct json tileset = game_entry(game, RPG_TILESETS, id);
    struct json flag = json_first(json_get(tileset, "flags"));
    for (size_t tile = 0; tile < TILE_IDS; tile++, flag = json_next(flag))
        flags[tile] = (uint8_t)json_int(flag, 0);
}

rpg_status terrain_read(rpg_game *game, struct json map, int tileset, struct arena *arena,
                        struct terrain *out, rpg_error *err)
{
    uint8_t flags[TILE_IDS];
    tile_flags_read(game, tileset, flags);
    TRY(terrain_from_flags(map, flags, arena, out, err));
    return game_require(game, RPG_TILESETS, err);
}

rpg_status terrain_from_flags(struct json map, const uint8_t flags[TILE_IDS], struct arena *arena,
                              struct terrain *out, rpg_error *err)
{
    int loops = json_int(json_get(map, "scrollType"), 0);
    *out = (struct terrain){
        .width = json_int(json_get(map, "width"), 0),
        .height = json_int(json_get(map, "height"), 0),
        .loops_across = (loops & LOOPS_ACROSS) != 0,
        .loops_down = (loops & LOOPS_DOWN) != 0,
    };
    if (out->width <= 0 || out->height <= 0)
        return fail(err, RPG_ERR_FORMAT, "the map has no width and height");
    if (out->width > TERRAIN_MOST_TILES / out->height)
        return fail(err, RPG_ERR_LIMIT, "the map has more than %d tiles", TERRAIN_MOST_TILES);
    size_t count = (size_t)out->width * (size_t)out->height;
    out->open = arena_alloc(arena, count, sizeof *out->open);
    if (!out->open)
        return fail_memory(err);

    /* Game_Map.checkPassage: the highest layer that has an effect decides, and with none the tile
     * is blocked. */
    struct json cell = json_first(json_get(map, "data"));
    for (size_t layer = 0; layer < TILE_LAYERS; layer++) {
        for (size_t i = 0; i < count; i++, cell = json_next(cell)) {
            int tile = json_int(cell, 0);
            unsigned flag = tile >= 0 && tile < TILE_IDS ? flags[tile] : 0;
            if (!(flag & NO_EFFECT))
                out->open[i] = (uint8_t)(~flag & WAY_ALL);
        }
    }
    return RPG_OK;
}

unsigned terrain_open(const struct terrain *terrain, int x, int y)
{
    if (x < 0 || y < 0 || x >= terrain->width || y >= terrain->height)
        return 0;
    return terrain->open[(size_t)y * (size_t)terrain->width + (size_t)x];
}

/* Game_CharacterBase.isMapPassable */
unsigned terrain_steps(const struct terrain *terrain, int x, int y)
{
    static const struct {
        unsigned way;
        unsigned back;
        int dx;
        int dy;
    } steps[] = {
        { WAY_DOWN, WAY_UP, 0, 1 },
        { WAY_LEFT, WAY_RIGHT, -1, 0 },
        { WAY_RIGHT, WAY_LEFT, 1, 0 },
        { WAY_UP, WAY_DOWN, 0, -1 },
    };
    unsigned ways = terrain_open(terrain, x, y);
    for (size_t i = 0; i < COUNT_OF(steps) && ways != 0; i++) {
        int to_x = x + steps[i].dx;
        int to_y = y + steps[i].dy;
        if (terrain->loops_across)
            to_x = (to_x + terrain->width) % terrain->width;
        if (terrain->loops_down)
            to_y = (to_y + terrain->height) % terrain->height;
        if (!(terrain_open(terrain, to_x, to_y) & steps[i].back))
            ways &= ~steps[i].way;
    }
    return ways;
}
