/* Putting a conflict into words, and into the record that keeps their side of it. */
#include "schema/merge/merge.h"
#include "schema/walk.h"
#include "json/locate.h"
#include "json/print.h"

enum { LONGEST_SHOWN = 160 };

static const char *const version_names[VERSION_COUNT] = { "base", "ours", "theirs" };

static void add_pointer(const struct spot *spot, struct buffer *out)
{
    if (!spot->parent)
        return;
    add_pointer(spot->parent, out);
    if (spot->key)
        json_pointer_add(out, slice_of(spot->key));
    else
        buffer_printf(out, "/%zu", spot->index);
}

/* Adds an element in the words that take the place of its list's key, if there are any. */
static bool add_noun(const struct spot *spot, struct buffer *out)
{
    const struct spot *list = spot->parent;
    if (field_has(spot->field, FIELD_RECORD)) {
        buffer_printf(out, "%s %zu", spot->field->label, spot->index);
        name_words(json_get(spot->in[json_is_nothing(spot->in[OURS]) ? THEIRS : OURS], "name"),
                   out);
        return true;
    }
    if (spot->field && spot->field->label) {
        buffer_printf(out, "%s %zu", spot->field->label, spot->index + 1);
        return true;
    }
    if (spot_is_tiles(list)) {
        int width = json_int(json_get(list->parent->in[OURS], "width"), 0);
        int height = json_int(json_get(list->parent->in[OURS], "height"), 0);
        if (width <= 0 || height <= 0)
            return false;
        size_t row = spot->index / (size_t)width;
        buffer_printf(out, "tile (%zu,%zu), layer %zu", spot->index % (size_t)width,
                      row % (size_t)height, row / (size_t)height + 1);
        return true;
    }
    for (size_t table = TABLE_FILE_COUNT; list->key && table < TABLE_COUNT; table++) {
        const struct table_info *info = &table_infos[table];
        if (list->parent->field == &system_field && strcmp(list->key, info->system_key) == 0) {
            buffer_printf(out, "%s %zu", info->noun, spot->index);
            return true;
        }
    }
    return false;
}

static void add_where(const struct spot *spot, struct buffer *out)
{
    if (!spot->parent)
        return;
    struct buffer noun = { 0 };
    bool has_noun = !spot->key && add_noun(spot, &noun);
    add_where(has_noun && spot->parent->key ? spot->parent->parent : spot->parent, out);
    if (has_noun || spot->key)
        buffer_printf(out, "%s%s", out->size ? ", " : "",
                      spot->key ? spot->key : buffer_text(&noun));
    else
        buffer_printf(out, "[%zu]", spot->index);
    out->failed |= noun.failed;
    buffer_free(&noun);
}

/* A long value is shown from shortly before where it departs from the other side's. */
static void add_excerpt(struct json value, struct json other, struct buffer *out)
{
    struct buffer own = { 0 };
    struct buffer against = { 0 };
    json_print_compact(&own, value);
    json_print_compact(&against, other);
    const char *text = buffer_text(&own);
    size_t start = 0;
    while (own.size > LONGEST_SHOWN && text[start] && text[start] == buffer_text(&against)[start])
        start++;
    start = start > LONGEST_SHOWN / 2 ? start - LONGEST_SHOWN / 4 : 0;
    size_t end = own.size - start > LONGEST_SHOWN ? start + LONGEST_SHOWN : own.size;
    while (start > 0 && (text[start] & 0xC0) == 0x80)
        start--;
    while ((text[end] & 0xC0) == 0x80)
        end++;
    buffer_printf(out, "%s%.*s%s", start ? "..." : "", (int)(end - start), text + start,
                  text[end] ? "..." : "");
    out->failed |= own.failed || against.failed;
    buffer_free(&own);
    buffer_free(&against);
}

static void add_value(const struct spot *spot, enum version version, struct buffer *out)
{
    struct json value = spot->in[version];
    if (!json_exists(value) ||
        (json_is(value, JSON_NULL) && field_has(spot->field, FIELD_RECORD))) {
        buffer_add_text(out, json_is_nothing(spot->in[BASE]) ? "none" : "deleted");
    } else if (spot_is_tiles(spot)) {
        buffer_add_text(out, spot_same(spot, BASE, version) ? "the same tiles" : "changed tiles");
    } else {
        add_excerpt(value, spot->in[version == OURS ? THEIRS : OURS], out);
    }
}

static void add_words(const struct spot *const *members, size_t count, struct buffer *out)
{
    add_where(members[0], out);
    for (size_t i = 1; i < count; i++)
        buffer_printf(out, "%s%s", i + 1 < count ? ", " : " and ", members[i]->key);
    if (!members[0]->parent)
        buffer_add_text(out, json_exists(members[0]->in[BASE])
                                 ? "the whole file"
                                 : "the whole file, which has no base in JSON");
    if (field_has(members[0]->field, FIELD_RECORD) && json_is_nothing(members[0]->in[BASE]) &&
        !json_is_nothing(members[0]->in[OURS]))
        buffer_add_text(out, ", added by both sides");
    for (int version = OURS; version <= THEIRS; version++) {
        buffer_printf(out, "%s %s ", version == OURS ? ":" : ";", version_names[version]);
        for (size_t i = 0; i < count; i++) {
            buffer_add_text(out, i > 0 ? ", " : "");
            add_value(members[i], (enum version)version, out);
        }
    }
}

static void add_entry(const struct spot *spot, const struct buffer *words,
                      const struct buffer *pointer, struct buffer *record)
{
    buffer_add_text(record, record->size ? ",\n{\"conflict\":" : "[\n{\"conflict\":");
    json_print_string(record, buffer_slice(words));
    buffer_add_text(record, ",\n \"pointer\":");
    json_print_string(record, buffer_slice(pointer));
    for (int version = 0; version < VERSION_COUNT; version++) {
        if (json_exists(spot->in[version])) {
            buffer_printf(record, ",\n \"%s\":", version_names[version]);
            json_print_compact(record, spot->in[version]);
        }
    }
    buffer_add_char(record, '}');
}

void merge_joint_conflict(struct merge *merge, const struct spot *const *members, size_t count)
{
    struct buffer words = { 0 };
    add_words(members, count, &words);
    struct doc conflict = doc_object(merge->conflicts, NULL);
    for (size_t i = 0; i < count; i++) {
        struct buffer pointer = { 0 };
        add_pointer(members[i], &pointer);
        if (i == 0)
            doc_buffer(conflict, "pointer", &pointer);
        add_entry(members[i], &words, &pointer, &merge->record);
        merge->record.failed |= pointer.failed;
        buffer_free(&pointer);
    }
    doc_buffer(conflict, "text", &words);
    buffer_free(&words);
}

void merge_conflict(struct merge *merge, const struct spot *spot)
{
    merge_joint_conflict(merge, &spot, 1);
}
