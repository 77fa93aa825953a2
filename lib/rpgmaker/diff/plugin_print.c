/* Printing a merged js/plugins.js from pieces of the scripts, so that comments and quoting stay. */
#include <ctype.h>

#include "rpgmaker/diff/plugin_merge.h"

/* A list is its head, up to the bracket; each entry with the lines above it and the rest of its
 * line; and its tail. */
enum piece { HEAD, ABOVE, ENTRY, BESIDE, TAIL };

struct printer {
    const struct plugin_merge *plugins;
    struct buffer *out;
    rpg_error *err;
};

static const char *start_of(const struct listed_plugins *list, struct json value)
{
    return list->script.data + list->offsets[value.span ? value.span->start : 0];
}

static const char *end_of(const struct listed_plugins *list, struct json value)
{
    return list->script.data + list->offsets[value.span ? value.span->end : 0];
}

static bool has_comma(const struct listed_plugins *list, int index)
{
    return *end_of(list, list->entries[index]) == ',';
}

/* The rest of an entry's line, unless something of the list follows on it. */
static struct slice beside(const struct listed_plugins *list, int index)
{
    const char *start = end_of(list, list->entries[index]) + has_comma(list, index);
    const char *next = index + 1 < list->count ? start_of(list, list->entries[index + 1])
                                               : end_of(list, data_file_root(&list->file)) - 1;
    const char *end = start;
    while (end < next && *end != '\r' && *end != '\n')
        end++;
    return slice_between(start, end < next ? end : start);
}

/* Where the pieces before an entry end. */
static const char *end_before(const struct listed_plugins *list, int index)
{
    if (index == 0)
        return start_of(list, data_file_root(&list->file)) + 1;
    struct slice last = beside(list, index - 1);
    return last.data + last.size;
}

static struct slice piece_of(const struct listed_plugins *list, enum piece piece, int index)
{
    if (!list->offsets || index == NO_ENTRY)
        return slice_of("");
    switch (piece) {
    case HEAD:
        return slice_between(list->script.data, end_before(list, 0));
    case ABOVE:
        return slice_between(end_before(list, index), start_of(list, list->entries[index]));
    case ENTRY:
        return slice_between(start_of(list, list->entries[index]),
                             end_of(list, list->entries[index]));
    case BESIDE:
        return beside(list, index);
    default:
        return slice_between(end_before(list, list->count), list->script.data + list->script.size);
    }
}

static bool is_layout(char byte)
{
    return isspace((unsigned char)byte) || byte == ',';
}

/* Adds what a piece has beyond the list's values and layout: its comments, or code. */
static void add_remarks(const struct listed_plugins *list, enum piece piece, int index,
                        struct buffer *out)
{
    struct slice text = piece_of(list, piece, index);
    if (piece != ENTRY) {
        for (size_t i = slice_starts(text, "\xEF\xBB\xBF") ? 3 : 0; i < text.size; i++)
            if (!is_layout(text.data[i]))
                buffer_add_char(out, text.data[i]);
    } else if (text.size > 0) {
        const struct json_span *span = list->entries[index].span;
        for (size_t at = span->start; at < span->end; at++) {
            char byte = list->script.data[list->offsets[at]];
            if (list->offsets[at] > 0 && list->file.text.data[at] == ' ' && !is_layout(byte))
                buffer_add_char(out, byte);
        }
    }
}

static bool same_remarks(const struct printer *printer, const struct plugin_row *row,
                         enum piece piece, enum version a, enum version b)
{
    struct buffer first = { 0 };
    struct buffer second = { 0 };
    add_remarks(&printer->plugins->lists[a], piece, row->in[a], &first);
    add_remarks(&printer->plugins->lists[b], piece, row->in[b], &second);
    bool same = slice_equal(buffer_slice(&first), buffer_slice(&second));
    printer->out->failed |= first.failed || second.failed;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

static bool they_remarked(const struct printer *printer, const struct plugin_row *row,
                          enum piece piece)
{
    return row->in[THEIRS] != NO_ENTRY && !same_remarks(printer, row, piece, BASE, THEIRS) &&
           !same_remarks(printer, row, piece, OURS, THEIRS);
}

/* Their text gets our line endings. */
static void add_theirs(const struct printer *printer, const struct plugin_row *row,
                       enum piece piece)
{
    const struct listed_plugins *lists = printer->plugins->lists;
    struct slice text = piece_of(&lists[THEIRS], piece, row->in[THEIRS]);
    const char *ending = strchr(lists[OURS].script.data, '\n');
    bool is_crlf = ending && ending > lists[OURS].script.data && ending[-1] == '\r';
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '\n')
            buffer_add_text(printer->out, is_crlf ? "\r\n" : "\n");
        else if (text.data[i] != '\r' || text.data[i + 1] != '\n')
            buffer_add_char(printer->out, text.data[i]);
    }
}

static rpg_status give_up(const struct printer *printer, const char *cause, struct slice ours)
{
    const char *script = printer->plugins->lists[OURS].script.data;
    size_t line = 1;
    for (const char *at = script; at < ours.data; at++)
        line += *at == '\n';
    return fail(printer->err, RPG_ERR_REFUSED, "%s, near our line %zu", cause, line);
}

static rpg_status print_remarks(const struct printer *printer, const struct plugin_row *row,
                                enum piece piece)
{
    struct slice ours = piece_of(&printer->plugins->lists[OURS], piece, row->in[OURS]);
    if (row->in[OURS] != NO_ENTRY && !they_remarked(printer, row, piece))
        buffer_add(printer->out, ours);
    else if (row->in[OURS] == NO_ENTRY || same_remarks(printer, row, piece, BASE, OURS))
        add_theirs(printer, row, piece);
    else
        return give_up(printer, "both sides changed the comments or code", ours);
    return RPG_OK;
}

/* Prints the node that stands where a value of ours stood. */
static rpg_status print_value(const struct printer *printer, struct json old, struct node *node)
{
    const struct listed_plugins *list = &printer->plugins->lists[OURS];
    struct tree *tree = &printer->plugins->merge->tree;
    struct slice text = slice_between(start_of(list, old), end_of(list, old));
    if (!node)
        return fail_memory(printer->err);
    if (node->source.span != old.span || slice_equal(text, json_source(old))) {
        node_print(node, printer->out);
        return RPG_OK;
    }
    const char *copied = text.data;
    size_t index = 0;
    bool same_keys = node->revision == 0 || tree_count(tree, node) == json_count(old);
    JSON_EACH (member, old) {
        if (node->revision == 0)
            break;
        same_keys = same_keys && (json_is(old, JSON_ARRAY) ||
                                  slice_equal(json_key(member), tree_key(tree, node, index)));
        if (!same_keys)
            break;
        buffer_add(printer->out, slice_between(copied, start_of(list, member)));
        TRY(print_value(printer, member, tree_at(tree, node, index++)));
        copied = end_of(list, member);
    }
    if (!same_keys)
        return give_up(printer,
                       "they added or removed a setting among comments or quoting that is not JSON",
                       text);
    buffer_add(printer->out, slice_between(copied, text.data + text.size));
    return RPG_OK;
}

static rpg_status print_entry(const struct printer *printer, const struct plugin_row *row)
{
    const struct listed_plugins *lists = printer->plugins->lists;
    struct json ours = listed_entry(&lists[OURS], row->in[OURS]);
    if (json_exists(ours) && !they_remarked(printer, row, ENTRY))
        return print_value(printer, ours, tree_reach(&printer->plugins->merge->tree, ours));
    if (json_exists(ours) && !json_equal(ours, listed_entry(&lists[BASE], row->in[BASE])))
        return give_up(printer, "they changed a comment inside a plugin that we changed",
                       piece_of(&lists[OURS], ENTRY, row->in[OURS]));
    return print_remarks(printer, row, ENTRY);
}

/* A comment goes with its plugin only if the side that removed the plugin knew of it. */
static rpg_status check_dropped(const struct printer *printer, const struct plugin_row *row)
{
    enum version keeper = row->in[OURS] != NO_ENTRY ? OURS : THEIRS;
    for (int piece = ABOVE; piece <= BESIDE; piece++) {
        if (same_remarks(printer, row, (enum piece)piece, BASE, keeper))
            continue;
        struct json entry = listed_entry(&printer->plugins->lists[BASE], row->in[BASE]);
        struct slice name = json_source(json_get(entry, "name"));
        return fail(printer->err, RPG_ERR_REFUSED,
                    "one side removed plugin %.*s, and the other changed a comment on it",
                    (int)name.size, name.data);
    }
    return RPG_OK;
}

static bool needs_comma(const struct listed_plugins *lists, const struct plugin_row *row,
                        bool is_last)
{
    if (is_last)
        return lists[OURS].count > 0 && has_comma(&lists[OURS], lists[OURS].count - 1);
    if (row->in[OURS] == NO_ENTRY)
        return true;
    return row->in[OURS] == lists[OURS].count - 1 || has_comma(&lists[OURS], row->in[OURS]);
}

rpg_status print_plugin_list(const struct plugin_merge *plugins, struct buffer *out, rpg_error *err)
{
    static const struct plugin_row whole;
    struct printer printer = { plugins, out, err };
    int last = plugins->count - 1;
    while (last >= 0 && plugins->rows[last].is_dropped)
        last--;
    TRY(print_remarks(&printer, &whole, HEAD));
    for (int i = 0; i < plugins->count; i++) {
        const struct plugin_row *row = &plugins->rows[i];
        if (row->is_dropped) {
            TRY(check_dropped(&printer, row));
            continue;
        }
        TRY(print_remarks(&printer, row, ABOVE));
        TRY(print_entry(&printer, row));
        buffer_add_text(out, needs_comma(plugins->lists, row, i == last) ? "," : "");
        TRY(print_remarks(&printer, row, BESIDE));
    }
    TRY(print_remarks(&printer, &whole, TAIL));
    return buffer_status(out, err);
}
