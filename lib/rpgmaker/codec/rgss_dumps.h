/* What RGSS's own classes dump, and the arrays that stand for them in a data file's view.
 *
 * A Tone or Color is four numbers. A Table of one or three dimensions is flat, and one of two is
 * read as [x][y]. A map's four layers are shown as MV's six: three of tiles, an empty one, and then
 * the low and high bytes of the last, which are the shadows and the regions. */
#pragma once

#include "codec/marshal_json.h"

enum { ACE_TILE_LAYERS = 3, ACE_LAYERS = 4, SHOWN_LAYERS = 6 };

struct rgss_table {
    uint32_t rank;
    uint32_t x_size, y_size, z_size;
    size_t count;
    const unsigned char *cells;
};

/* False for any other dump, or one whose sizes disagree. */
bool rgss_table_read(struct slice class_name, struct slice bytes, struct rgss_table *table);

static inline int rgss_table_cell(const struct rgss_table *table, size_t index)
{
    return (int16_t)(table->cells[2 * index] | table->cells[2 * index + 1] << 8);
}

static inline bool rgss_table_is_map(const struct rgss_table *table)
{
    return table->rank == 3 && table->z_size == ACE_LAYERS;
}

/* Each adds a dump, or gives false if the array cannot be one. A Table gets the rank of the one
 * that it is like, and with three dimensions its sizes too. */
bool rgss_table_write(struct json array, struct rgss_table like, struct buffer *out);
bool rgss_color_write(struct json array, struct buffer *out);
