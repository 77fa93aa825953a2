/* Changes in English, and in the public document. */
#include "core/diff/change.h"

#include "base/number.h"
#include "base/utf8.h"

enum { LONGEST_SHOWN = 60 };

/* As much of a JSON text as a sentence has room for, up to a whole character. */
static struct slice shown_part(const char *text)
{
    size_t size = strlen(text);
    return (struct slice){ text, size > LONGEST_SHOWN ? utf8_start(text, LONGEST_SHOWN) : size };
}

static void say_list(const struct change_value *value, struct buffer *out)
{
    const struct named *items = value->list.items;
    if (value->list.count == 0)
        buffer_add_text(out, "none");
    for (size_t first = 0, end = 1; first < value->list.count; first = end++) {
        buffer_add_text(out, first > 0 ? ", " : "");
        if (value->type == VALUE_TALLY) {
            while (end < value->list.count && items[end].id == items[first].id)
                end++;
            buffer_printf(out, "%zu ", end - first);
        }
        buffer_add_text(out, items[first].label);
    }
}

static void say_place(enum value_type type, const struct map_place *place, struct buffer *out)
{
    const char *map = place->map.label;
    if (type == VALUE_TILE)
        buffer_printf(out, "%s (%s, %s)", map, number_text(place->x).text,
                      number_text(place->y).text);
    else if (type == VALUE_POSITION)
        buffer_printf(out, "%s in %s (%s, %s, %s)", map, place->area.label,
                      number_text(place->x).text, number_text(place->y).text,
                      number_text(place->z).text);
    else if (type == VALUE_EVENT && place->event == 0)
        buffer_printf(out, "a common event in %s", map);
    else if (type == VALUE_EVENT)
        buffer_printf(out, "event %d in %s", place->event, map);
    else if (map)
        buffer_printf(out, "%s of event %d in %s", place->key, place->event, map);
    else
        buffer_add_text(out, place->key);
}

static void say(const struct change *change, const struct change_value *value, struct buffer *out)
{
    switch (value->type) {
    case VALUE_NONE:
        buffer_add_text(out, change->kind->none ? change->kind->none : "absent");
        break;
    case VALUE_NUMBER:
        buffer_add_text(out, number_text(value->number).text);
        break;
    case VALUE_FLAG:
        buffer_add_text(out, value->flag ? "on" : "off");
        break;
    case VALUE_TEXT:
        buffer_add_text(out, value->text);
        break;
    case VALUE_JSON: {
        struct slice shown = shown_part(value->text);
        buffer_add(out, shown);
        buffer_add_text(out, value->text[shown.size] ? "..." : "");
        break;
    }
    case VALUE_POINTER:
        buffer_add_text(out, value->text[0] ? value->text : "the whole file");
        break;
    case VALUE_RECORD:
    case VALUE_ID:
        buffer_add_text(out, value->record.label);
        break;
    case VALUE_RECORDS:
    case VALUE_TALLY:
        say_list(value, out);
        break;
    default:
        say_place(value->type, value->place, out);
    }
}

static void say_values(const struct change *change, struct buffer *out)
{
    if (change->old.type == VALUE_JSON &&
        change->new.type ==
            VALUE_JSON &&slice_equal(shown_part(change->old.text), shown_part(change->new.text))) {
        buffer_add_text(out, "changed within ");
    } else {
        say(change, &change->old, out);
        buffer_add_text(out, " -> ");
    }
    say(change, &change->new, out);
}

void change_sentence(const struct change *change, struct buffer *out)
{
    const char *rest = change->kind->sentence;
    for (const char *blank; (blank = strchr(rest, '{')); rest = strchr(blank, '}') + 1) {
        struct slice name = slice_of(blank);
        buffer_add(out, slice_between(rest, blank));
        if (slice_starts(name, "{values}"))
            say_values(change, out);
        else if (slice_starts(name, "{subject}"))
            say(change, &change->subject, out);
        else if (slice_starts(name, "{id}"))
            buffer_printf(out, "%d", change->subject.record.id);
        else if (slice_starts(name, "{detail}"))
            say(change, &change->detail, out);
        else
            say(change, slice_starts(name, "{old}") ? &change->old : &change->new, out);
    }
    buffer_add_text(out, rest);
}

static void write_record(struct doc parent, const char *key, const struct named *record)
{
    struct doc object = doc_reference(parent, key, record->id, record->name);
    if (record->noun)
        doc_text(object, "kind", record->noun);
}

static void write_list(struct doc array, const struct change_value *value)
{
    for (size_t i = 0; i < value->list.count; i++) {
        if (value->type == VALUE_TALLY)
            doc_number(array, NULL, value->list.items[i].id);
        else
            write_record(array, NULL, &value->list.items[i]);
    }
}

static void write_place(struct doc object, enum value_type type, const struct map_place *place)
{
    if (place->map.label)
        write_record(object, "map", &place->map);
    else
        doc_null(object, "map");
    if (type == VALUE_POSITION)
        write_record(object, "area", &place->area);
    if (type == VALUE_TILE || type == VALUE_POSITION) {
        doc_number(object, "x", place->x);
        doc_number(object, "y", place->y);
    } else if (place->map.label) {
        doc_number(object, "event", place->event);
    } else {
        doc_null(object, "event");
    }
    if (type == VALUE_POSITION)
        doc_number(object, "z", place->z);
    if (type == VALUE_SELF_SWITCH)
        doc_text(object, "key", place->key);
}

static void write_value(struct doc entry, const char *key, const struct change *change,
                        const struct change_value *value)
{
    switch (value->type) {
    case VALUE_NONE:
        doc_null(entry, key);
        break;
    case VALUE_NUMBER:
        doc_number(entry, key, value->number);
        break;
    case VALUE_FLAG:
        doc_flag(entry, key, value->flag);
        break;
    case VALUE_TEXT:
        doc_text(entry, key, value->text);
        break;
    case VALUE_JSON:
        doc_raw(entry, key, slice_of(value->text));
        break;
    case VALUE_POINTER: {
        struct doc object = doc_object(entry, key);
        doc_text(object, "pointer", value->text);
        doc_flag(object, "in_old", change->old.type != VALUE_NONE);
        doc_flag(object, "in_new", change->new.type != VALUE_NONE);
        break;
    }
    case VALUE_RECORD:
        write_record(entry, key, &value->record);
        break;
    case VALUE_ID:
        doc_number(entry, key, value->record.id);
        break;
    case VALUE_RECORDS:
    case VALUE_TALLY:
        write_list(doc_array(entry, key), value);
        break;
    default:
        write_place(doc_object(entry, key), value->type, value->place);
    }
}

void changes_write(const struct change *first, struct doc list)
{
    for (const struct change *change = first; change; change = change->next) {
        const struct change_kind *kind = change->kind;
        struct doc entry = doc_object(list, NULL);
        struct buffer text = { 0 };
        change_sentence(change, &text);
        doc_text(entry, "kind", kind->name);
        doc_buffer(entry, "text", &text);
        buffer_free(&text);
        write_value(entry, "old", change, &change->old);
        write_value(entry, "new", change, &change->new);
        if (kind->detail_first)
            write_value(entry, kind->detail, change, &change->detail);
        write_value(entry, "subject", change, &change->subject);
        if (kind->detail && !kind->detail_first)
            write_value(entry, kind->detail, change, &change->detail);
        if (change->pointer)
            doc_text(entry, "pointer", change->pointer);
    }
}
