/* Printing a value as the game sees it, with its references followed. */
#include "base/limits.h"
#include "json/jsonex.h"

/* The containers that are being printed, innermost first. */
struct trail {
    const struct node *node;
    const struct trail *outer;
    size_t depth;
};

/* References can double the text at each level, so it is held to a multiple of the document. */
static size_t most_printed(const struct jsonex *ex)
{
    size_t most = LIMIT_UNFOLDED + LIMIT_UNFOLDED_RATIO * ex->tree.text.size;
    return ex->numbered && most < LIMIT_TEXT ? most : LIMIT_TEXT;
}

static bool print_value(struct jsonex *ex, struct node *stored, const struct trail *outer,
                        struct buffer *out);

static bool print_members(struct jsonex *ex, struct node *node, const struct trail *trail,
                          struct buffer *out)
{
    bool is_object = node_is(node, JSON_OBJECT);
    size_t printed = 0;
    buffer_add_char(out, is_object ? '{' : '[');
    for (size_t i = 0; i < tree_count(&ex->tree, node); i++) {
        struct slice key = tree_key(&ex->tree, node, i);
        if (ex->numbered && ex_is_marker(key) && !slice_equal(key, slice_of("@")))
            continue;
        if (printed++ > 0)
            buffer_add_char(out, ',');
        if (is_object)
            buffer_printf(out, "\"%.*s\":", (int)key.size, key.data);
        if (!print_value(ex, tree_at(&ex->tree, node, i), trail, out))
            return false;
    }
    buffer_add_char(out, is_object ? '}' : ']');
    return true;
}

static bool print_value(struct jsonex *ex, struct node *stored, const struct trail *outer,
                        struct buffer *out)
{
    struct node *node = ex_resolve(ex, stored);
    if (!node_is_container(node)) {
        buffer_add(out, node ? json_source(node->source) : slice_of("null"));
        return true;
    }
    for (const struct trail *step = outer; step; step = step->outer) {
        if (step->node == node) {
            buffer_printf(out, "{\"@r\":%d}", json_int(json_first(stored->source), 0));
            return true;
        }
    }
    struct trail trail = { node, outer, outer ? outer->depth + 1 : 1 };
    return trail.depth <= LIMIT_DEPTH && out->size <= most_printed(ex) && !out->failed &&
           print_members(ex, node, &trail, out);
}

rpg_status ex_print(struct jsonex *ex, struct node *node, struct buffer *out, rpg_error *err)
{
    bool fits = print_value(ex, node, NULL, out);
    TRY(buffer_status(out, err));
    if (!fits)
        return fail(err, RPG_ERR_LIMIT,
                    "with its references followed, the value is over %zu MiB or %d levels deep",
                    most_printed(ex) >> 20, LIMIT_DEPTH);
    return tree_status(&ex->tree, err);
}
