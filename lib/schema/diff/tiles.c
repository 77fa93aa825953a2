/* Tiles are compared by position, so that resizing a map does not shift them all. */
#include "schema/diff/diff.h"

struct grid {
    struct json first;
    int width;
    int height;
};

static bool grid_read(const struct data_format *format, const struct data_place *tiles, int side,
                      struct grid *grid)
{
    struct json map = tiles->parent->in[side];
    struct json data = tiles->in[side];
    *grid = (struct grid){ json_first(data), json_int(json_get(map, format->width_key), -1),
                           json_int(json_get(map, format->height_key), -1) };
    size_t count = json_count(data);
    return grid->width >= 0 && grid->height >= 0 && json_extent(data) == count + 1 &&
           count % MAP_LAYERS == 0 &&
           count / MAP_LAYERS == (uint64_t)grid->width * (uint64_t)grid->height;
}

/* Absent outside the map. */
static struct json tile_at(const struct grid *grid, int layer, int x, int y)
{
    if (x >= grid->width || y >= grid->height)
        return (struct json){ 0 };
    int index = (layer * grid->height + y) * grid->width + x;
    return (struct json){ grid->first.text, grid->first.span + index };
}

static void count_tile(struct tile_changes *changes, int layer, int x, int y)
{
    changes->counts[layer]++;
    changes->total++;
    changes->left = x < changes->left ? x : changes->left;
    changes->top = y < changes->top ? y : changes->top;
    changes->right = x > changes->right ? x : changes->right;
    changes->bottom = y > changes->bottom ? y : changes->bottom;
}

/* A tile that only one map has counts if it is not empty. */
static void diff_layer(const struct grid grids[SIDES], int side, int layer,
                       struct tile_changes *out)
{
    const struct grid *grid = &grids[side];
    for (int tile = 0; tile < grid->width * grid->height; tile++) {
        int x = tile % grid->width;
        int y = tile / grid->width;
        struct json own = tile_at(grid, layer, x, y);
        struct json other = tile_at(&grids[1 - side], layer, x, y);
        if (json_exists(other) ? side == NEW && !json_equal(own, other) : json_truthy(own))
            count_tile(out, layer, x, y);
    }
}

bool diff_tiles(const struct data_format *format, const struct data_place *tiles,
                struct tile_changes *out)
{
    struct grid grids[SIDES];
    if (!grid_read(format, tiles, OLD, &grids[OLD]) || !grid_read(format, tiles, NEW, &grids[NEW]))
        return false;
    *out = (struct tile_changes){ .left = INT_MAX, .top = INT_MAX };
    for (int side = 0; side < SIDES; side++)
        for (int layer = 0; layer < MAP_LAYERS; layer++)
            diff_layer(grids, side, layer, out);
    return true;
}
