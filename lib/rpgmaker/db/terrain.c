#include "rpgmaker/db/terrain.h"

#include "rpgmaker/codec/data_view.h"

enum { TILE_LAYERS = 4, NO_EFFECT = 0x10 };
enum { LOOPS_DOWN = 1, LOOPS_ACROSS = 2 };

/* Goes through a list of numbers, or the Table that it stands for in a skimmed file. */
struct cell_reader {
    struct json next;
    struct rgss_table table;
    size_t index;
};

static bool is_skimmed(const struct data_file *file, struct json list, struct rgss_table *table)
{
    return file && file->skims && data_view_skimmed_table(data_file_bytes(file), list, table);
}

static struct cell_reader cells_of(const struct data_file *file, struct json list)
{
    struct rgss_table table;
    if (!is_skimmed(file, list, &table))
        return (struct cell_reader){ .next = json_first(list) };
    if (rgss_table_is_map(&table))
        table.count = table.count / ACE_LAYERS * ACE_TILE_LAYERS;
    return (struct cell_reader){ .table = table };
}

/* 0 past the end. */
static inline int next_cell(struct cell_reader *reader)
{
    if (!json_exists(reader->next))
        return reader->index < reader->table.count
                   ? rgss_table_cell(&reader->table, reader->index++)
                   : 0;
    int cell = json_int(reader->next, 0);
    reader->next = json_next(reader->next);
    return cell;
}

size_t tile_count(const struct data_file *file, struct json tiles)
{
    struct rgss_table table;
    return is_skimmed(file, tiles, &table) ? table.count : json_count(tiles);
}

int tile_layers(const struct data_file *file, struct json tiles)
{
    struct rgss_table table;
    return is_skimmed(file, tiles, &table) ? ACE_LAYERS : SHOWN_LAYERS;
}

/* A tile that the tileset says nothing of is open on every side, as in the engine. */
void tile_flags_read(rpg_game *game, int id, uint8_t flags[TILE_IDS])
{
    struct json list = json_get(game_entry(game, RPG_TILESETS, id), "flags");
    struct cell_reader cells = cells_of(game ? game_file(game, RPG_TILESETS) : NULL, list);
    for (size_t tile = 0; tile < TILE_IDS; tile++)
        flags[tile] = (uint8_t)next_cell(&cells);
}

rpg_status terrain_read(rpg_game *game, struct json map, int tileset, struct arena *arena,
                        struct terrain *out, rpg_error *err)
{
    uint8_t flags[TILE_IDS];
    tile_flags_read(game, tileset, flags);
    TRY(terrain_from_flags(NULL, map, flags, arena, out, err));
    return game_require(game, RPG_TILESETS, err);
}

rpg_status terrain_from_flags(const struct data_file *file, struct json map,
                              const uint8_t flags[TILE_IDS], struct arena *arena,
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
    struct cell_reader cells = cells_of(file, json_get(map, "data"));
    for (size_t layer = 0; layer < TILE_LAYERS; layer++) {
        for (size_t i = 0; i < count; i++) {
            int tile = next_cell(&cells);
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
