/* One level of a save's raw values, for a tree that is loaded as it unfolds. */
#include <rpgkit/report.h>

#include "base/doc.h"
#include "base/utf8.h"
#include "core/save.h"
#include "json/locate.h"

enum { PREVIEW_BYTES = 200 };

static const char *const type_names[] = {
    [JSON_ABSENT] = "null",   [JSON_NULL] = "null",     [JSON_BOOL] = "boolean",
    [JSON_NUMBER] = "number", [JSON_STRING] = "string", [JSON_ARRAY] = "array",
    [JSON_OBJECT] = "object",
};

struct lister {
    struct jsonex *ex;
    struct node *container;
    const char *pointer;
    struct arena arena;
};

static bool is_container(const struct node *node)
{
    return node_is(node, JSON_OBJECT) || node_is(node, JSON_ARRAY);
}

static bool is_marker_at(struct jsonex *ex, struct node *container, size_t index)
{
    return node_is(container, JSON_OBJECT) && ex_is_marker(tree_key(&ex->tree, container, index));
}

static size_t count_members(struct jsonex *ex, struct node *container)
{
    size_t count = 0;
    for (size_t i = 0; i < tree_count(&ex->tree, container); i++)
        count += !is_marker_at(ex, container, i);
    return count;
}

/* Whole characters, until the preview is full. */
static void add_clipped(struct buffer *preview, struct slice text)
{
    while (text.size > 0 && preview->size < PREVIEW_BYTES && !preview->failed)
        utf8_add(preview, utf8_take(&text));
}

/* A value in brief: a scalar as it is spelt, a container as its brackets. */
static void preview_value(struct buffer *preview, const struct node *node)
{
    if (is_container(node))
        add_clipped(preview, slice_of(node_is(node, JSON_ARRAY) ? "[..]" : "{..}"));
    else
        add_clipped(preview, node ? json_source(node_json(node)) : slice_of("null"));
}

static void preview_members(struct jsonex *ex, struct node *container, struct buffer *preview)
{
    for (size_t i = 0; i < tree_count(&ex->tree, container) && preview->size < PREVIEW_BYTES; i++) {
        if (is_marker_at(ex, container, i))
            continue;
        add_clipped(preview, slice_of(preview->size > 0 ? ", " : ""));
        if (node_is(container, JSON_OBJECT)) {
            add_clipped(preview, tree_key(&ex->tree, container, i));
            add_clipped(preview, slice_of(": "));
        }
        preview_value(preview, ex_at(ex, container, i));
    }
}

static void describe(struct lister *lister, struct node *node, struct doc row)
{
    struct jsonex *ex = lister->ex;
    struct buffer preview = { 0 };
    doc_text(row, "type", type_names[json_type(node_json(node))]);
    if (is_container(node)) {
        const char *name = ex_text(ex, node, "_name", &lister->arena);
        doc_number(row, "count", (double)count_members(ex, node));
        doc_text(row, "class", ex_text(ex, node, "@", &lister->arena));
        doc_text(row, "name", name ? name : ex_text(ex, node, "name", &lister->arena));
        preview_members(ex, node, &preview);
    } else {
        preview_value(&preview, node);
    }
    buffer_add_text(&preview, preview.size >= PREVIEW_BYTES ? "..." : "");
    doc_buffer(row, "preview", &preview);
    buffer_free(&preview);
}

/* A key with U+0000 or half a surrogate pair cannot be written in a pointer. */
static bool key_leads_to(struct lister *lister, struct slice key, size_t index)
{
    struct tree *tree = &lister->ex->tree;
    if (node_is(lister->container, JSON_ARRAY))
        return true;
    bool is_plain = slice_equal(key, tree_key(tree, lister->container, index));
    return utf8_valid(key) && (is_plain || tree_find(tree, lister->container, key) == index);
}

static void add_member(struct lister *lister, size_t index, struct doc row)
{
    struct jsonex *ex = lister->ex;
    struct buffer key = { 0 };
    struct buffer pointer = { 0 };
    if (node_is(lister->container, JSON_OBJECT))
        json_unescape(tree_key(&ex->tree, lister->container, index), &key);
    else
        buffer_printf(&key, "%zu", index);
    buffer_add_text(&pointer, lister->pointer);
    json_pointer_add_on_one_line(&pointer, buffer_slice(&key));
    doc_buffer(row, "key", &key);
    if (key_leads_to(lister, buffer_slice(&key), index))
        doc_buffer(row, "pointer", &pointer);
    else
        doc_null(row, "pointer");
    struct node *stored = tree_at(&ex->tree, lister->container, index);
    doc_flag(row, "reference", ex_is_reference(ex, node_json(stored)));
    describe(lister, ex_resolve(ex, stored), row);
    buffer_free(&key);
    buffer_free(&pointer);
}

rpg_status rpg_report_members(rpg_save *save, const char *pointer, rpg_doc **out, rpg_error *err)
{
    struct jsonex *ex = &save->ex;
    struct lister lister = { .ex = ex, .container = ex_find(ex, pointer), .pointer = pointer };
    *out = NULL;
    TRY(save_status(save, err));
    if (!is_container(lister.container))
        return fail(err, RPG_ERR_NOT_FOUND, "there is no object or list at %s", pointer);
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    for (size_t i = 0; i < tree_count(&ex->tree, lister.container); i++)
        if (!is_marker_at(ex, lister.container, i))
            add_member(&lister, i, doc_object(list, NULL));
    rpg_status status = arena_status(&lister.arena, err);
    arena_free(&lister.arena);
    return doc_finish(&builder, status == RPG_OK ? save_status(save, err) : status, out, err);
}
