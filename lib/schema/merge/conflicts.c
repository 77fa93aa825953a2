/* Putting a conflict into words, and into the record that keeps their side of it. */
#include "base/utf8.h"
#include "schema/merge/merge.h"
#include "schema/walk.h"
#include "json/print.h"

enum { LONGEST_SHOWN = 160 };

static const char *const version_names[VERSION_COUNT] = { "base", "ours", "theirs" };

/* Adds an element in the words that take the place of its list's key, if there are any. */
static bool add_noun(const struct data_format *format, const struct data_place *place,
                     struct buffer *out)
{
    const struct data_place *list = place->parent;
    bool is_record = field_has(place->field, FIELD_RECORD);
    if (is_record || field_has(place->field, FIELD_NAMED)) {
        buffer_printf(out, "%s %zu", place->field->label, place->index + !is_record);
        name_words(json_get(place->in[json_is_nothing(place->in[OURS]) ? THEIRS : OURS], "name"),
                   out);
        return true;
    }
    if (place->field && place->field->label) {
        buffer_printf(out, "%s %zu", place->field->label, place->index + 1);
        return true;
    }
    if (field_has(list->field, FIELD_TILES)) {
        int width = json_int(json_get(list->parent->in[OURS], format->width_key), 0);
        int height = json_int(json_get(list->parent->in[OURS], format->height_key), 0);
        if (width <= 0 || height <= 0)
            return false;
        size_t row = place->index / (size_t)width;
        buffer_printf(out, "tile (%zu,%zu), layer %zu", place->index % (size_t)width,
                      row % (size_t)height, row / (size_t)height + 1);
        return true;
    }
    if (field_has(list->field, FIELD_NAMES)) {
        buffer_printf(out, "%s %zu", table_infos[list->field->to].noun, place->index);
        return true;
    }
    return false;
}

static void add_where(const struct data_format *format, const struct data_place *place,
                      struct buffer *out)
{
    if (!place->parent)
        return;
    struct buffer noun = { 0 };
    bool has_noun = !place->key && add_noun(format, place, &noun);
    add_where(format, has_noun && place->parent->key ? place->parent->parent : place->parent, out);
    if (has_noun || place->key)
        buffer_printf(out, "%s%s", out->size ? ", " : "",
                      place->key ? place_name(place) : buffer_text(&noun));
    else
        buffer_printf(out, "[%zu]", place->index);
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
    start = utf8_start(text, start);
    while ((text[end] & 0xC0) == 0x80)
        end++;
    buffer_printf(out, "%s%.*s%s", start ? "..." : "", (int)(end - start), text + start,
                  text[end] ? "..." : "");
    out->failed |= own.failed || against.failed;
    buffer_free(&own);
    buffer_free(&against);
}

static void add_value(const struct data_place *place, enum version version, struct buffer *out)
{
    struct json value = place->in[version];
    if (!json_exists(value) ||
        (json_is(value, JSON_NULL) && field_has(place->field, FIELD_RECORD))) {
        buffer_add_text(out, json_is_nothing(place->in[BASE]) ? "none" : "deleted");
    } else if (field_has(place->field, FIELD_TILES)) {
        buffer_add_text(out, same_in(place, BASE, version) ? "the same tiles" : "changed tiles");
    } else {
        add_excerpt(value, place->in[version == OURS ? THEIRS : OURS], out);
    }
}

static void add_words(const struct data_format *format, const struct data_place *const *members,
                      size_t count, struct buffer *out)
{
    add_where(format, members[0], out);
    for (size_t i = 1; i < count; i++)
        buffer_printf(out, "%s%s", i + 1 < count ? ", " : " and ", place_name(members[i]));
    if (!members[0]->parent)
        buffer_add_text(out, "the whole file");
    if (!members[0]->parent && !json_exists(members[0]->in[BASE]))
        buffer_printf(out, ", which has no base in %s", stored_form(format->schema));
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

static void add_entry(const struct data_place *place, const struct buffer *words,
                      const struct buffer *pointer, struct buffer *record)
{
    buffer_add_text(record, record->size ? ",\n{\"conflict\":" : "[\n{\"conflict\":");
    json_print_string(record, buffer_slice(words));
    buffer_add_text(record, ",\n \"pointer\":");
    json_print_string(record, buffer_slice(pointer));
    for (int version = 0; version < VERSION_COUNT; version++) {
        if (json_exists(place->in[version])) {
            buffer_printf(record, ",\n \"%s\":", version_names[version]);
            json_print_compact(record, place->in[version]);
        }
    }
    buffer_add_char(record, '}');
}

void merge_joint_conflict(struct merge *merge, const struct data_place *const *members,
                          size_t count)
{
    struct buffer words = { 0 };
    add_words(merge->format, members, count, &words);
    struct doc conflict = doc_object(merge->conflicts, NULL);
    for (size_t i = 0; i < count; i++) {
        struct buffer pointer = { 0 };
        place_pointer(members[i], NULL, OURS, &pointer);
        if (i == 0)
            doc_buffer(conflict, "pointer", &pointer);
        add_entry(members[i], &words, &pointer, &merge->record);
        merge->record.failed |= pointer.failed;
        buffer_free(&pointer);
    }
    doc_buffer(conflict, "text", &words);
    buffer_free(&words);
}

void merge_conflict(struct merge *merge, const struct data_place *place)
{
    merge_joint_conflict(merge, &place, 1);
}
