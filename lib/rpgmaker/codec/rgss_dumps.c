#include "rpgmaker/codec/rgss_dumps.h"

#include <math.h>

enum { CELL_SIZE = 2, WORD_SIZE = 4, HEADER_WORDS = 5, HEADER_SIZE = HEADER_WORDS * WORD_SIZE };

static void add_little_endian(struct buffer *out, uint64_t number, size_t size)
{
    for (; size > 0; size--, number >>= 8)
        buffer_add_char(out, (char)(number & 0xFF));
}

bool rgss_table_read(struct slice class_name, struct slice bytes, struct rgss_table *table)
{
    if (!slice_equal(class_name, slice_of("Table")) || bytes.size < HEADER_SIZE)
        return false;
    uint32_t words[HEADER_WORDS];
    for (size_t i = 0; i < HEADER_WORDS; i++)
        words[i] = (uint32_t)marshal_little_endian(bytes.data + i * WORD_SIZE, WORD_SIZE);
    const unsigned char *cells = (const unsigned char *)bytes.data + HEADER_SIZE;
    *table = (struct rgss_table){ words[0], words[1], words[2], words[3], words[4], cells };
    bool has_rank = table->rank == 3 || (table->rank == 2 && table->z_size == 1) ||
                    (table->rank == 1 && table->y_size == 1 && table->z_size == 1);
    return has_rank && bytes.size - HEADER_SIZE == (uint64_t)table->count * CELL_SIZE &&
           (double)table->x_size * table->y_size * table->z_size == (double)table->count;
}

bool rgss_color_write(struct json array, struct buffer *out)
{
    JSON_EACH (part, array) {
        double number = json_number(part, NAN);
        if (!isfinite(number))
            return false;
        uint64_t bits;
        memcpy(&bits, &number, sizeof bits);
        add_little_endian(out, bits, sizeof bits);
    }
    return json_is(array, JSON_ARRAY) && json_count(array) == COLOR_PARTS;
}

/* Reads the number that lies so many spans into an array. */
static bool number_at(struct json array, size_t offset, int least, int most, int *out)
{
    double number = json_number((struct json){ array.text, array.span + offset }, NAN);
    *out = number_to_int(number);
    return number == *out && *out >= least && *out <= most;
}

static bool shadow_and_region(struct json array, size_t layer_size, size_t tile, int *cell)
{
    int unused;
    int shadow;
    int region;
    size_t offset = 1 + ACE_TILE_LAYERS * layer_size + tile;
    if (!number_at(array, offset, 0, 0, &unused) ||
        !number_at(array, offset + layer_size, 0, UINT8_MAX, &shadow) ||
        !number_at(array, offset + 2 * layer_size, 0, UINT8_MAX, &region))
        return false;
    *cell = region << 8 | shadow;
    return true;
}

static bool cell_of(struct json array, const struct rgss_table *table, size_t index, int *cell)
{
    size_t layer_size = (size_t)table->x_size * table->y_size;
    if (rgss_table_is_map(table) && index >= ACE_TILE_LAYERS * layer_size)
        return shadow_and_region(array, layer_size, index % layer_size, cell);
    size_t offset = 1 + index;
    if (table->rank == 2)
        offset = 2 + index % table->x_size * (table->y_size + 1) + index / table->x_size;
    return number_at(array, offset, INT16_MIN, INT16_MAX, cell);
}

/* Takes from the array the sizes that it shows, and says whether it has that shape. */
static bool take_sizes(struct json array, struct rgss_table *table)
{
    size_t count = json_count(array);
    if (table->rank < 3)
        table->x_size = (uint32_t)count;
    if (table->rank != 2) {
        double layers = rgss_table_is_map(table) ? SHOWN_LAYERS : table->z_size;
        return json_extent(array) == count + 1 &&
               layers * table->x_size * table->y_size == (double)count;
    }
    if (count > 0)
        table->y_size = (uint32_t)json_count(json_first(array));
    JSON_EACH (row, array)
        if (!json_is(row, JSON_ARRAY) || json_extent(row) != table->y_size + 1)
            return false;
    return true;
}

bool rgss_table_write(struct json array, struct rgss_table like, struct buffer *out)
{
    if (!json_is(array, JSON_ARRAY) || !take_sizes(array, &like))
        return false;
    size_t count = (size_t)like.x_size * like.y_size * like.z_size;
    const size_t words[HEADER_WORDS] = { like.rank, like.x_size, like.y_size, like.z_size, count };
    for (size_t i = 0; i < HEADER_WORDS; i++)
        add_little_endian(out, words[i], WORD_SIZE);
    for (size_t i = 0; i < count; i++) {
        int cell;
        if (!cell_of(array, &like, i, &cell))
            return false;
        add_little_endian(out, (uint16_t)cell, CELL_SIZE);
    }
    return true;
}
