/* Where the player can walk on a map, by its tiles alone: events can add or remove a way. */
#pragma once

#include <stdint.h>

#include "rpgmaker/db/game.h"

enum { WAY_DOWN = 1, WAY_LEFT = 2, WAY_RIGHT = 4, WAY_UP = 8, WAY_ALL = 15 };

/* The editor's maps are at most 256 tiles a side. */
enum { TERRAIN_MOST_TILES = 1 << 22 };

struct terrain {
    int width;
    int height;
    bool loops_across;
    bool loops_down;
    uint8_t *open; /* For each tile, row by row, the sides that can be crossed. */
};

/* RPG_ERR_FORMAT if the map has no size, RPG_ERR_LIMIT if it has too many tiles, or why the
 * tilesets cannot be read. The tileset is the map's own, or that of a Change Tileset. */
rpg_status terrain_read(rpg_game *game, struct json map, int tileset, struct arena *arena,
                        struct terrain *out, rpg_error *err);

/* The same in two steps, for many maps of one tileset. The map's file may be NULL unless it was
 * skimmed. */
enum { TILE_IDS = 8192 };
void tile_flags_read(rpg_game *game, int id, uint8_t flags[TILE_IDS]);
rpg_status terrain_from_flags(const struct data_file *file, struct json map,
                              const uint8_t flags[TILE_IDS], struct arena *arena,
                              struct terrain *out, rpg_error *err);

/* How many values a map's list of tiles has, or the Table that it stands for in a skimmed file. */
size_t tile_count(const struct data_file *file, struct json tiles);
/* How many of those values each tile should have. */
int tile_layers(const struct data_file *file, struct json tiles);

/* The sides of a tile that can be crossed; none outside the map. */
unsigned terrain_open(const struct terrain *terrain, int x, int y);

/* The directions in which a step from a tile succeeds. */
unsigned terrain_steps(const struct terrain *terrain, int x, int y);
