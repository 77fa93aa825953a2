#include "rpgmaker/db/rgss_scripts.h"

#include <zlib.h>

#include "base/limits.h"
#include "codec/codec.h"
#include "codec/marshal.h"

enum { PACKED_SOURCE = 2, FIRST_ROOM = 4 << 10 };

static rpg_status fail_no_scripts(rpg_error *err)
{
    return fail(err, RPG_ERR_FORMAT, "it is not a list of scripts");
}

/* The size of the source is not stored. */
static rpg_status add_source(struct slice packed, struct buffer *text, rpg_error *err)
{
    for (size_t room = FIRST_ROOM; text->size + room <= LIMIT_TEXT; room *= 2) {
        uLongf size = room;
        Bytef *start = (Bytef *)buffer_reserve(text, room);
        int result =
            start ? uncompress(start, &size, (const Bytef *)packed.data, packed.size) : Z_MEM_ERROR;
        if (result == Z_BUF_ERROR)
            continue;
        if (result != Z_OK)
            return result == Z_MEM_ERROR ? fail_memory(err) : fail_no_scripts(err);
        buffer_commit(text, size);
        buffer_add_char(text, '\n');
        return buffer_status(text, err);
    }
    return fail_too_large(err);
}

/* Empty for a value that is no array. */
static struct marshal_run elements(const struct marshal *graph, struct marshal_value value)
{
    return value.type == MARSHAL_ARRAY ? marshal_object(graph, value)->items
                                       : (struct marshal_run){ 0 };
}

static rpg_status add_sections(struct marshal *graph, struct slice bytes, struct buffer *text,
                               rpg_error *err)
{
    struct marshal_value root;
    TRY(marshal_read(graph, &bytes, &root, err));
    if (root.type != MARSHAL_ARRAY)
        return fail_no_scripts(err);
    struct marshal_run sections = elements(graph, root);
    for (size_t i = 0; i < sections.count; i++) {
        struct marshal_run section = elements(graph, marshal_at(graph, sections, i));
        if (section.count <= PACKED_SOURCE)
            return fail_no_scripts(err);
        struct marshal_value source = marshal_at(graph, section, PACKED_SOURCE);
        if (source.type != MARSHAL_STRING)
            return fail_no_scripts(err);
        /* Links could have one source unpacked any number of times. */
        struct slice *packed = &marshal_object(graph, source)->bytes;
        if (packed->size > 0)
            TRY(add_source(*packed, text, err));
        packed->size = 0;
    }
    return RPG_OK;
}

rpg_status rgss_scripts_unpack(struct slice bytes, struct buffer *text, rpg_error *err)
{
    struct marshal graph = { 0 };
    rpg_status status = add_sections(&graph, bytes, text, err);
    marshal_free(&graph);
    return status;
}
