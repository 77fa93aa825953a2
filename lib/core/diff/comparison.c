#include "core/diff/comparison.h"

#include <math.h>

enum { LONGEST_SHOWN = 60 };

bool diff_numbers(double old, double new)
{
    return old != new && !(isnan(old) && isnan(new));
}

static bool is_subset(const struct ids *part, const struct ids *whole)
{
    for (size_t i = 0; i < part->count; i++)
        if (!ids_has(whole, part->items[i]))
            return false;
    return true;
}

bool diff_sets(const struct ids *old, const struct ids *new)
{
    return !ids_equal(old, new) && !(is_subset(old, new) && is_subset(new, old));
}

struct doc change_add(struct comparison *both, const char *kind, const char *format, ...)
{
    struct buffer text = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    struct doc change = doc_object(both->changes, NULL);
    doc_text(change, "kind", kind);
    doc_buffer(change, "text", &text);
    buffer_free(&text);
    both->count++;
    return change;
}

void change_numbers(struct doc change, double old, double new)
{
    doc_number(change, "old", old);
    doc_number(change, "new", new);
}

struct doc change_reference(struct model *model, struct doc parent, const char *key,
                            rpg_table table, int id)
{
    const struct actor *actor = table == RPG_ACTORS ? model_actor(model, id) : NULL;
    return doc_reference(parent, key, id, actor ? actor->name : model_name(model, table, id));
}

void change_subject(struct model *model, struct doc change, rpg_table table, int id)
{
    doc_text(change_reference(model, change, "subject", table, id), "kind", rpg_table_noun(table));
}

static const char *list_names(struct model *model, rpg_table table, const struct ids *ids)
{
    struct buffer list = { 0 };
    for (size_t i = 0; i < ids->count; i++)
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", model_label(model, table, ids->items[i]));
    const char *text = arena_take(&model->arena, &list);
    return text && ids->count > 0 ? text : "none";
}

static void add_references(struct model *model, struct doc list, rpg_table table,
                           const struct ids *ids)
{
    for (size_t i = 0; i < ids->count; i++)
        change_reference(model, list, NULL, table, ids->items[i]);
}

struct doc change_lists(struct comparison *both, const char *kind, const char *label,
                        rpg_table table, const struct ids *old, const struct ids *new)
{
    struct doc change =
        change_add(both, kind, "%s: %s -> %s", label ? label : "",
                   list_names(both->old, table, old), list_names(both->new, table, new));
    add_references(both->old, doc_array(change, "old"), table, old);
    add_references(both->new, doc_array(change, "new"), table, new);
    return change;
}

static const char *shortened(struct arena *arena, const struct buffer *json, const char *absent)
{
    if (json->size <= LONGEST_SHOWN)
        return json->size > 0 ? json->data : absent;
    int size = LONGEST_SHOWN;
    while (size > 0 && ((unsigned char)json->data[size] & 0xC0) == 0x80)
        size--;
    const char *text = arena_printf(arena, "%.*s...", size, json->data);
    return text ? text : "";
}

rpg_status change_values(struct comparison *both, const char *kind, const char *label,
                         struct pair values, const char *absent, struct doc *out)
{
    struct value_diff *diff = &both->values;
    struct buffer old = { 0 };
    struct buffer new = { 0 };
    rpg_status status = label ? RPG_OK : fail_memory(diff->err);
    if (status == RPG_OK && values.old)
        status = ex_print(diff->old, values.old, &old, diff->err);
    if (status == RPG_OK && values.new)
        status = ex_print(diff->new, values.new, &new, diff->err);
    if (status == RPG_OK) {
        const char *was = shortened(diff->arena, &old, absent);
        const char *is = shortened(diff->arena, &new, absent);
        *out = strcmp(was, is) == 0 ? change_add(both, kind, "%s: changed within %s", label, is)
                                    : change_add(both, kind, "%s: %s -> %s", label, was, is);
        doc_raw(*out, "old", values.old ? buffer_slice(&old) : slice_of("null"));
        doc_raw(*out, "new", values.new ? buffer_slice(&new) : slice_of("null"));
    }
    buffer_free(&old);
    buffer_free(&new);
    return status;
}

void cover(struct comparison *both, struct pair values)
{
    if (both->scope == DIFF_NAMED)
        return;
    node_map_put(both->values.arena, &both->values.covered, values.old, values.old);
    node_map_put(both->values.arena, &both->values.covered, values.new, values.new);
}

void imply(struct comparison *both, struct pair values)
{
    if (both->scope == DIFF_EDITS)
        cover(both, values);
}

void imply_keys(struct comparison *both, struct pair objects, const char *const *keys)
{
    for (; *keys; keys++)
        imply(both, pair_get(&both->values, objects, *keys));
}

void imply_refresh(struct comparison *both)
{
    imply(both, pair_find(&both->values, "/map/_needsRefresh"));
}

void imply_copies(struct comparison *both, rpg_table table)
{
    struct pair arrays = { both->old->independent[bag_place(table)].array,
                           both->new->independent[bag_place(table)].array };
    size_t end = pair_length(&both->values, arrays);
    for (size_t i = ex_length(both->old->ex, arrays.old); i < end; i++)
        imply(both, pair_at(&both->values, arrays, i));
}
