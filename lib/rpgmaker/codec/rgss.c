/* RPG Maker VX Ace, VX and XP: several Marshal documents in a row. As JSON they are the members of
 * one object. */
#include <stdlib.h>

#include "codec/codec.h"
#include "codec/marshal_json.h"
#include "rpgmaker/engines/engine.h"

/* Scripts add a few. */
enum { MOST_DOCUMENTS = 256, NO_DOCUMENT = -1 };

struct save_layout {
    const char *title;
    struct marshal_dialect dialect;
    /* The key of each of the stock documents. Any others go by their numbers. */
    const char *const *names;
    int name_count;
    int contents; /* The document that is a hash of the game's objects already, if any. */
};

/* DataManager.save_game_without_rescue */
static const char *const vxace_names[] = { "@header", "" };

/* Scene_File#write_save_data */
static const char *const vx_names[] = {
    "characters", "frames",        "bgm",    "bgs",   "system", "message", "switches",
    "variables",  "self_switches", "actors", "party", "troop",  "map",     "player",
};

/* Scene_Save#write_save_data */
static const char *const xp_names[] = {
    "characters", "frames", "system", "switches", "variables", "self_switches",
    "screen",     "actors", "party",  "troop",    "map",       "player",
};

static const struct save_layout vxace = {
    "VX Ace", { "vxace", true }, vxace_names, COUNT_OF(vxace_names), 1,
};
static const struct save_layout vx = {
    "VX", { "vx", false }, vx_names, COUNT_OF(vx_names), NO_DOCUMENT,
};
static const struct save_layout xp = {
    "XP", { "xp", false }, xp_names, COUNT_OF(xp_names), NO_DOCUMENT,
};

struct documents {
    struct marshal graph;
    struct marshal_value roots[MOST_DOCUMENTS];
    int count;
};

static rpg_status read_document(struct documents *documents, struct slice *bytes, rpg_error *err)
{
    if (documents->count == MOST_DOCUMENTS)
        return fail(err, RPG_ERR_LIMIT, "it holds over %d documents", MOST_DOCUMENTS);
    return marshal_read(&documents->graph, bytes, &documents->roots[documents->count++], err);
}

/* After the first document Ace has a hash. The others have a frame count, and then VX has a BGM and
 * XP its Game_System. NULL when out of memory. */
static const struct save_layout *layout_of(struct slice bytes)
{
    struct documents documents = { .count = 0 };
    const struct save_layout *layout = &vxace;
    rpg_status status = read_document(&documents, &bytes, NULL);
    if (status == RPG_OK && (slice_starts(bytes, "\4\10i") || slice_starts(bytes, "\4\10l"))) {
        status = read_document(&documents, &bytes, NULL);
        if (status == RPG_OK)
            layout = slice_starts(bytes, "\4\10o:\20Game_System") ? &xp : &vx;
    }
    marshal_free(&documents.graph);
    return status == RPG_ERR_NOMEM ? NULL : layout;
}

static int probe(const struct save_layout *layout, struct slice bytes)
{
    if (!marshal_starts(bytes))
        return 0;
    /* Ace's header can hold a copy of the whole game, and the others' is a short list. */
    const struct save_layout *found = slice_starts(bytes, "\4\10[") ? layout_of(bytes) : &vxace;
    if (!found)
        return CODEC_NO_MEMORY;
    return found == layout ? CODEC_CERTAIN : 0;
}

static struct marshal_value key_of(struct marshal *graph, const struct save_layout *layout,
                                   int document)
{
    if (document < layout->name_count)
        return marshal_intern(graph, slice_of(layout->names[document]), false);
    return (struct marshal_value){ MARSHAL_FIXNUM, document };
}

/* Where a hash has a key among its items, or their count. */
static size_t find_key(const struct marshal *graph, struct marshal_run items,
                       struct marshal_value key)
{
    for (size_t i = 0; i + 1 < items.count; i += 2) {
        struct marshal_value own = marshal_at(graph, items, i);
        if (own.type == key.type && own.number == key.number)
            return i;
    }
    return items.count;
}

/* Adds the other documents to the one that is a hash, or to a new one. */
static rpg_status gather(struct documents *documents, const struct save_layout *layout,
                         struct marshal_value *root, rpg_error *err)
{
    struct marshal *graph = &documents->graph;
    bool has_contents = layout->contents != NO_DOCUMENT;
    *root = has_contents ? documents->roots[layout->contents]
                         : marshal_add(graph, MARSHAL_HASH, (struct marshal_object){ 0 });
    if (graph->failed)
        return fail_memory(err);
    if (root->type != MARSHAL_HASH)
        return fail(err, RPG_ERR_FORMAT, "its second document is not a hash of the game's objects");
    struct marshal_run own = marshal_object(graph, *root)->items;
    size_t added = 2 * (size_t)(documents->count - has_contents);
    struct marshal_run all = marshal_add_run(graph, added + own.count);
    if (graph->failed)
        return fail_memory(err);
    struct marshal_value *next = &graph->values.items[all.first];
    for (size_t i = 0; i < own.count / 2 * 2; i++)
        *next++ = marshal_at(graph, own, i);
    for (int document = 0; document < documents->count; document++) {
        if (document == layout->contents)
            continue;
        *next = key_of(graph, layout, document);
        if (find_key(graph, own, *next++) < own.count)
            return fail(err, RPG_ERR_FORMAT, "one of its objects is named like a document");
        *next++ = documents->roots[document];
    }
    if (own.count % 2 != 0)
        *next = marshal_at(graph, own, own.count - 1);
    marshal_object(graph, *root)->items = all;
    return graph->failed ? fail_memory(err) : RPG_OK;
}

static rpg_status read_save(struct documents *documents, const struct save_layout *layout,
                            struct slice bytes, struct marshal_value *root, rpg_error *err)
{
    while (bytes.size > 0 || documents->count < layout->name_count)
        TRY(read_document(documents, &bytes, err));
    return gather(documents, layout, root, err);
}

/* One whole document that is not a header, as each file of Data/ is. */
static bool is_data_file(const struct documents *documents)
{
    const struct marshal *graph = &documents->graph;
    struct marshal_value root = documents->roots[0];
    if (documents->count != 2 || documents->roots[1].type != MARSHAL_NIL)
        return false;
    if (root.type != MARSHAL_HASH && root.type != MARSHAL_ARRAY)
        return root.type == MARSHAL_OBJECT;
    struct marshal_run items = marshal_object(graph, root)->items;
    enum marshal_type first = items.count > 0 ? marshal_at(graph, items, 0).type : MARSHAL_TRUE;
    return first == MARSHAL_NIL || first == MARSHAL_FIXNUM;
}

static rpg_status decode(const struct save_layout *layout, struct slice bytes, struct buffer *text,
                         rpg_error *err)
{
    struct documents documents = { .count = 0 };
    struct marshal_value root;
    rpg_error cause;
    rpg_status status = read_save(&documents, layout, bytes, &root, &cause);
    /* Room that goes unused is never touched, and costs less than growing by steps. */
    buffer_reserve(text, status == RPG_OK && bytes.size < LIMIT_TEXT / 8 ? 4 * bytes.size : 0);
    if (status == RPG_OK)
        status = marshal_json_print(&documents.graph, root, &layout->dialect, text, err);
    else if (status != RPG_ERR_FORMAT)
        error_set(err, status, "%s", cause.message);
    else if (is_data_file(&documents))
        error_set(err, status,
                  "not a saved game: it is a database file; give its folder to "
                  "dbcheck or dbinfo");
    else
        status = fail_damaged(err, layout->title, cause.message);
    marshal_free(&documents.graph);
    return status;
}

/* Takes the documents out of the root again, which leaves Ace's contents. */
static rpg_status scatter(struct documents *documents, const struct save_layout *layout,
                          struct marshal_value root, rpg_error *err)
{
    struct marshal *graph = &documents->graph;
    struct marshal_run *items = &marshal_object(graph, root)->items;
    for (int *count = &documents->count; *count < MOST_DOCUMENTS; ++*count) {
        documents->roots[*count] = root;
        if (*count == layout->contents)
            continue;
        size_t at = find_key(graph, *items, key_of(graph, layout, *count));
        if (at == items->count)
            break;
        struct marshal_value *entry = &graph->values.items[items->first + at];
        documents->roots[*count] = entry[1];
        items->count -= 2;
        memmove(entry, entry + 2, (items->count - at) * sizeof *entry);
    }
    if (graph->failed)
        return fail_memory(err);
    if (documents->count < layout->name_count)
        return fail(err, RPG_ERR_FORMAT, "a save of %s needs /%s", layout->title,
                    layout->names[documents->count]);
    if (layout->contents == NO_DOCUMENT && items->count > 0)
        return fail(err, RPG_ERR_FORMAT, "a save of %s has no place for more objects at its root",
                    layout->title);
    return RPG_OK;
}

static rpg_status write_save(struct documents *documents, const struct save_layout *layout,
                             struct json json, struct arena *arena, struct buffer *bytes,
                             rpg_error *err)
{
    struct slice format = json_spelling(json_get(json, MARSHAL_KEY_TYPE));
    if (!slice_equal(format, slice_of(layout->dialect.name)))
        return refuse(err, "RPG Maker %s did not write this save, and could not load it",
                      layout->title);
    struct marshal_value root;
    TRY(marshal_json_build(&documents->graph, json, &layout->dialect, arena, &root, err));
    if (root.type != MARSHAL_HASH)
        return fail(err, RPG_ERR_FORMAT, "its root is not an object");
    TRY(scatter(documents, layout, root, err));
    for (int i = 0; i < documents->count; i++)
        TRY(marshal_write(&documents->graph, documents->roots[i], bytes, err));
    /* What cannot be read again is not written. */
    marshal_clear(&documents->graph);
    documents->count = 0;
    return read_save(documents, layout, buffer_slice(bytes), &root, err);
}

static rpg_status encode(const struct save_layout *layout, struct slice text, struct buffer *bytes,
                         rpg_error *err)
{
    struct documents documents = { .count = 0 };
    struct json_index index = { 0 };
    struct arena arena = { 0 };
    rpg_status status = json_parse(&index, text, err);
    if (status == RPG_OK)
        status = write_save(&documents, layout, json_root(&index), &arena, bytes, err);
    marshal_free(&documents.graph);
    json_index_free(&index);
    arena_free(&arena);
    return status;
}

#define RGSS_CODEC(layout)                                                                         \
    static int layout##_probe(struct slice bytes)                                                  \
    {                                                                                              \
        return probe(&(layout), bytes);                                                            \
    }                                                                                              \
    static rpg_status layout##_decode(struct slice bytes, struct buffer *text, rpg_error *err)     \
    {                                                                                              \
        return decode(&(layout), bytes, text, err);                                                \
    }                                                                                              \
    static rpg_status layout##_encode(struct slice text, struct buffer *bytes, rpg_error *err)     \
    {                                                                                              \
        return encode(&(layout), text, bytes, err);                                                \
    }                                                                                              \
    const struct codec codec_##layout = {                                                          \
        .name = #layout,                                                                           \
        .probe = layout##_probe,                                                                   \
        .decode = layout##_decode,                                                                 \
        .encode = layout##_encode,                                                                 \
        .respells = true,                                                                          \
    }

RGSS_CODEC(vxace);
RGSS_CODEC(vx);
RGSS_CODEC(xp);
