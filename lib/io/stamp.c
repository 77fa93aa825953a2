#include "io/stamp.h"

#include <stdlib.h>
#include <zlib.h>

#include "io/file.h"

struct stamp stamp_of(const struct slice *content)
{
    if (!content)
        return (struct stamp){ 0 };
    return (struct stamp){ 1, (unsigned long)content->size,
                           crc32_z(0, (const Bytef *)content->data, content->size) };
}

rpg_status stamp_file(const char *path, struct buffer *bytes, struct stamp *out, rpg_error *err)
{
    rpg_status status = file_read(path, bytes, err);
    struct slice content = buffer_slice(bytes);
    *out = stamp_of(status == RPG_OK ? &content : NULL);
    return status == RPG_ERR_NOT_FOUND ? RPG_OK : status;
}

bool stamp_equal(struct stamp a, struct stamp b)
{
    return a.exists == b.exists && a.size == b.size && a.checksum == b.checksum;
}

void stamp_print(struct buffer *out, struct stamp stamp)
{
    buffer_printf(out, "%lu %lu %lu ", stamp.exists, stamp.size, stamp.checksum);
}

bool stamp_parse_number(struct slice *text, unsigned long *out)
{
    char *after;
    *out = strtoul(text->data, &after, 10);
    if (after == text->data || *after != ' ')
        return false;
    *text = slice_between(after + 1, text->data + text->size);
    return true;
}

bool stamp_parse(struct slice *text, struct stamp *out)
{
    return stamp_parse_number(text, &out->exists) && stamp_parse_number(text, &out->size) &&
           stamp_parse_number(text, &out->checksum);
}

void stamp_print_name(struct buffer *out, const char *name)
{
    buffer_printf(out, "%zu %s\n", strlen(name), name);
}

bool stamp_parse_name(struct slice *text, struct slice *name)
{
    unsigned long size;
    if (!stamp_parse_number(text, &size) || size == 0 || size >= text->size ||
        text->data[size] != '\n')
        return false;
    *name = (struct slice){ text->data, size };
    *text = slice_between(text->data + size + 1, text->data + text->size);
    return true;
}
