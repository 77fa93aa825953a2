/* A save's raw values: one level, for a tree that is loaded as it unfolds, or those that hold a
 * text. */
#include <rpgkit/report.h>

#include "base/doc.h"
#include "base/text.h"
#include "base/utf8.h"
#include "core/save.h"
#include "json/locate.h"

enum { PREVIEW_BYTES = 200, MOST_BRIEF_HITS = 200 };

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
    if (node_is_container(node))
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
    if (node_is_container(node)) {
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

static void add_key(struct tree *tree, struct node *container, size_t index, struct buffer *key)
{
    if (node_is(container, JSON_OBJECT))
        json_unescape(tree_key(tree, container, index), key);
    else
        buffer_printf(key, "%zu", index);
}

static void add_member(struct lister *lister, size_t index, struct doc row)
{
    struct jsonex *ex = lister->ex;
    struct buffer key = { 0 };
    struct buffer pointer = { 0 };
    add_key(&ex->tree, lister->container, index, &key);
    buffer_add_text(&pointer, lister->pointer);
    json_pointer_add_on_one_line(&pointer, buffer_slice(&key));
    doc_buffer(row, "key", &key);
    if (key_leads_to(lister, buffer_slice(&key), index))
        doc_buffer(row, "pointer", &pointer);
    else
        doc_null(row, "pointer");
    struct node *stored = tree_at(&ex->tree, lister->container, index);
    struct node *value = ex_resolve(ex, stored);
    /* An edit replaces a shared scalar, so its other holders are of no concern. */
    doc_flag(row, "reference",
             ex_is_reference(ex, node_json(stored)) && (!value || node_is_container(value)));
    describe(lister, value, row);
    buffer_free(&key);
    buffer_free(&pointer);
}

rpg_status rpg_report_members(rpg_save *save, const char *pointer, rpg_doc **out, rpg_error *err)
{
    struct jsonex *ex = &save->ex;
    struct lister lister = { .ex = ex, .container = ex_find(ex, pointer), .pointer = pointer };
    *out = NULL;
    TRY(save_status(save, err));
    if (!node_is_container(lister.container))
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

struct finder {
    struct lister lister;
    unsigned flags;
    struct buffer wanted, text, folded, pointer;
    /* The spans of the source from first up to next are known not to hold the text. */
    const struct json_span *first, *next;
    struct doc found;
    size_t count;
    bool is_cut;
    rpg_error *err;
};

static void fold_for(const struct finder *finder, const char *text, struct buffer *out)
{
    text_fold(text, false, SIZE_MAX, out);
    if (finder->flags & RPG_FIND_ANY_ACCENT)
        text_drop_accents(out);
}

/* Whether unescaping and folding would change only the case of ASCII letters. */
static bool is_plain_ascii(struct slice spelling)
{
    for (size_t i = 0; i < spelling.size; i++)
        if ((unsigned char)spelling.data[i] >= 0x80 || spelling.data[i] == '\\' ||
            spelling.data[i] == '`')
            return false;
    return true;
}

static bool spelling_holds(struct finder *finder, struct slice spelling)
{
    if (!is_plain_ascii(spelling)) {
        buffer_truncate(&finder->text, 0);
        json_unescape(spelling, &finder->text);
        fold_for(finder, buffer_text(&finder->text), &finder->folded);
        spelling = buffer_slice(&finder->folded);
    }
    return spelling.size >= finder->wanted.size &&
           text_find(spelling, buffer_slice(&finder->wanted));
}

static bool scalar_holds(struct finder *finder, struct json value)
{
    enum json_type type = json_type(value);
    return type != JSON_OBJECT && type != JSON_ARRAY &&
           spelling_holds(finder, type == JSON_STRING ? json_spelling(value) : json_source(value));
}

/* Reads ahead in the source, so that nodes are made only on the way to a hit. */
static bool may_hold(struct finder *finder, const struct node *container)
{
    struct json source = node_json(container);
    if (container->revision != 0 || source.text != finder->lister.ex->tree.text.data)
        return true;
    if (!finder->first || source.span < finder->first || source.span >= finder->next)
        finder->first = finder->next = source.span + 1;
    for (; finder->next < source.span + json_extent(source); finder->next++) {
        struct json value = { source.text, finder->next };
        /* In Ruby a reference may lead to a text. */
        if (scalar_holds(finder, value) || spelling_holds(finder, json_key(value)) ||
            (finder->lister.ex->is_ruby && json_key_is(value, "@r")))
            return true;
    }
    return false;
}

static rpg_status add_hit(struct finder *finder, struct node *container, size_t index)
{
    struct lister *lister = &finder->lister;
    bool is_brief = finder->flags & RPG_FIND_BRIEF;
    finder->is_cut = is_brief && finder->count++ == MOST_BRIEF_HITS;
    if (finder->is_cut)
        return RPG_OK;
    struct doc row = doc_object(finder->found, NULL);
    lister->container = container;
    lister->pointer = buffer_text(&finder->pointer);
    add_member(lister, index, row);
    if (is_brief)
        return RPG_OK;
    struct node *value = ex_at(lister->ex, container, index);
    buffer_truncate(&finder->text, 0);
    if (value)
        TRY(ex_print(lister->ex, value, &finder->text, finder->err));
    doc_raw(row, "value", value ? buffer_slice(&finder->text) : slice_of("null"));
    return RPG_OK;
}

/* A class's name is worth finding, but a brief hit must be a row of rpg_report_members. */
static bool is_searched(struct finder *finder, struct node *container, size_t index)
{
    struct jsonex *ex = finder->lister.ex;
    if (!is_marker_at(ex, container, index))
        return true;
    return !(finder->flags & RPG_FIND_BRIEF) &&
           slice_equal(tree_key(&ex->tree, container, index), slice_of("@"));
}

/* References are not followed, so a shared object is searched once, where it is stored. */
static rpg_status find_in(struct finder *finder, struct node *container)
{
    struct jsonex *ex = finder->lister.ex;
    size_t length = finder->pointer.size;
    for (size_t i = 0; i < tree_count(&ex->tree, container) && !finder->is_cut; i++) {
        if (!is_searched(finder, container, i))
            continue;
        struct node *stored = tree_at(&ex->tree, container, i);
        struct node *value = ex->is_ruby ? ex_resolve(ex, stored) : stored;
        if ((node_is(container, JSON_OBJECT) &&
             spelling_holds(finder, tree_key(&ex->tree, container, i))) ||
            scalar_holds(finder, node_json(value)))
            TRY(add_hit(finder, container, i));
        if (!node_is_container(value) || ex_is_reference(ex, node_json(stored)) ||
            !may_hold(finder, stored))
            continue;
        buffer_truncate(&finder->text, 0);
        add_key(&ex->tree, container, i, &finder->text);
        json_pointer_add_on_one_line(&finder->pointer, buffer_slice(&finder->text));
        TRY(find_in(finder, ex_resolve(ex, stored)));
        buffer_truncate(&finder->pointer, length);
    }
    return RPG_OK;
}

rpg_status rpg_report_find(rpg_save *save, const char *text, unsigned flags, rpg_doc **out,
                           rpg_error *err)
{
    *out = NULL;
    if (!*text)
        return fail(err, RPG_ERR_USAGE, "give a text to find");
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    doc_path(root, "file", save->path);
    struct finder finder = {
        .lister.ex = &save->ex, .flags = flags, .found = doc_array(root, "found"), .err = err
    };
    fold_for(&finder, text, &finder.wanted);
    rpg_status status = find_in(&finder, ex_root(&save->ex));
    if (flags & RPG_FIND_BRIEF)
        doc_flag(root, "more", finder.is_cut);
    struct buffer *buffers[] = { &finder.wanted, &finder.text, &finder.folded, &finder.pointer };
    for (size_t i = 0; i < COUNT_OF(buffers); i++) {
        builder.failed |= buffers[i]->failed;
        buffer_free(buffers[i]);
    }
    builder.failed |= finder.lister.arena.failed;
    arena_free(&finder.lister.arena);
    return doc_finish(&builder, status == RPG_OK ? save_status(save, err) : status, out, err);
}
