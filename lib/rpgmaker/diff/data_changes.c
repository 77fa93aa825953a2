#include "rpgmaker/diff/data_changes.h"

#include "base/utf8.h"
#include "rpgmaker/db/command_words.h"
#include "rpgmaker/db/walk.h"
#include "rpgmaker/view/db/wording.h"
#include "json/locate.h"
#include "json/print.h"

/* In bytes: of a list or object that is shown, and of the text kept around a change in a string. */
enum { MOST_SHOWN = 160, CONTEXT = 30 };

static const char *const side_keys[SIDES] = { "old", "new" };

static const struct {
    const char *label;
    wording *words;
} row_wordings[] = {
    { "trait", word_trait }, { "effect", word_effect }, { "skill to learn", word_learning },
    { "drop", word_drop },   { "action", word_action },
};

static const char *verb_for(bool in_old, bool in_new)
{
    if (in_old && in_new)
        return "changed";
    return in_new ? "added" : "removed";
}

const char *verb_of(const struct json values[SIDES])
{
    return verb_for(json_exists(values[OLD]), json_exists(values[NEW]));
}

static void word_file(const struct file_report *report, int side, struct buffer *out)
{
    const struct schema *schema = report->schema;
    int id;
    if (report->root == schema->map && schema_map_id(schema, report->name, &id))
        record_words(report->games[side], RPG_MAPS, id, out);
    else if (report->root == schema->map)
        buffer_add_text(out, "map");
    else
        buffer_add_text(out, report->root == schema->system ? "system" : report->name);
}

/* Adds the places on the way that have a name in words, and returns the last of them. */
static const struct data_place *word_where(const struct file_report *report,
                                           const struct data_place *place, struct buffer *out)
{
    if (!place->parent) {
        word_file(report, NEW, out);
        return place;
    }
    const struct data_place *named = word_where(report, place->parent, out);
    const struct field *field = place_field(place);
    int side = place_side(place);
    const struct field *list = place->parent->field;
    if (field_has(list, FIELD_NAMES) && !place->key) {
        buffer_truncate(out, 0);
        buffer_printf(out, "%s %zu", rpg_table_noun(list->to), place_index(place, side));
        return place;
    }
    bool is_scalar_member = place->key && !json_is(place->in[side], JSON_OBJECT);
    if (!field || !field->label || is_scalar_member)
        return named;
    bool is_record = field->flags & FIELD_RECORD;
    if ((is_record || field->flags & FIELD_NAMED) && !place->parent->parent)
        buffer_truncate(out, 0);
    else
        buffer_add_text(out, strcmp(field->label, "page") == 0 ? " " : ", ");
    buffer_add_text(out, field->label);
    if (!place->key)
        buffer_printf(out, " %zu", place_index(place, side) + !is_record);
    if (is_record || field->flags & FIELD_NAMED)
        name_words(json_get(place->in[side], "name"), out);
    return place;
}

static void word_path(const struct data_place *place, const struct data_place *named, int side,
                      struct buffer *out)
{
    if (place == named)
        return;
    word_path(place->parent, named, side, out);
    if (place->key)
        json_pointer_add(out, slice_of(place_name(place)));
    else
        buffer_printf(out, "/%zu", place_index(place, side));
}

/* "params/2 ", as dbedit names a field. What belongs to a plugin keeps a pointer's first slash. */
static void word_field(const struct data_place *place, const struct data_place *named,
                       struct buffer *out)
{
    if (place == named)
        return;
    const struct data_place *first = place;
    while (first->parent != named)
        first = first->parent;
    struct buffer pointer = { 0 };
    word_path(place, named, place_side(place), &pointer);
    out->failed |= pointer.failed;
    if (!pointer.failed)
        buffer_printf(out, "%s ", buffer_text(&pointer) + (place_field(first) ? 1 : 0));
    buffer_free(&pointer);
}

static void word_data(rpg_game *game, const struct field *field, struct json value,
                      struct buffer *out)
{
    for (size_t i = 0; game && field && field->label && i < COUNT_OF(row_wordings); i++) {
        if (strcmp(field->label, row_wordings[i].label) == 0 && json_is(value, JSON_OBJECT)) {
            row_wordings[i].words(game, field, value, out);
            return;
        }
    }
    print_briefly(out, value, json_extent(value) > 1 ? MOST_SHOWN : SIZE_MAX);
    int number;
    if (!field || !json_plain_int(value, &number))
        return;
    const struct variant *variant =
        field->type == FIELD_CODE ? variant_find(field->variants, number) : NULL;
    if (variant) {
        buffer_printf(out, " (%s)", variant->name);
    } else if (field->type == FIELD_REF) {
        struct json entry = game_entry(game, field->to, number);
        name_words(table_infos[field->to].system_key ? entry : json_get(entry, "name"), out);
    }
}

/* Of a long text, such as a note, only the part that changed and a little around it. */
static void word_strings(const struct json values[SIDES], struct buffer *out)
{
    struct buffer texts[SIDES] = { 0 };
    for (int side = 0; side < SIDES; side++)
        json_unescape(json_spelling(values[side]), &texts[side]);
    struct slice a = buffer_slice(&texts[OLD]);
    struct slice b = buffer_slice(&texts[NEW]);
    size_t shorter = a.size < b.size ? a.size : b.size;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && a.data[head] == b.data[head])
        head++;
    while (head + tail < shorter && a.data[a.size - tail - 1] == b.data[b.size - tail - 1])
        tail++;
    head = head > (size_t)2 * CONTEXT ? utf8_start(a.data, head - CONTEXT) : 0;
    tail = tail > (size_t)2 * CONTEXT ? tail - CONTEXT : 0;
    for (int side = 0; side < SIDES; side++) {
        const char *text = buffer_text(&texts[side]);
        size_t end = utf8_start(text, texts[side].size - tail);
        buffer_printf(out, "%s%s", side == NEW ? " -> " : "", head > 0 ? "..." : "");
        json_print_string(out, slice_between(text + head, text + (end > head ? end : head)));
        buffer_add_text(out, tail > 0 ? "..." : "");
        out->failed |= texts[side].failed;
        buffer_free(&texts[side]);
    }
}

void word_values(const struct file_report *report, const struct data_place *place,
                 struct buffer *out)
{
    const struct json *values = place->in;
    int side = place_side(place);
    const struct field *field = place_field(place);
    if (json_is(values[OLD], JSON_STRING) && json_is(values[NEW], JSON_STRING)) {
        word_strings(values, out);
    } else if (json_exists(values[OLD]) && json_exists(values[NEW])) {
        word_data(report->games[OLD], place->old_field, values[OLD], out);
        buffer_add_text(out, " -> ");
        word_data(report->games[NEW], place->field, values[NEW], out);
    } else {
        buffer_add_text(out, verb_of(values));
        size_t commands = json_count(json_get(values[side], "list"));
        if (field && commands > 0) {
            buffer_printf(out, ", with %zu command%s", commands - 1, commands == 2 ? "" : "s");
        } else if (!field_has(field, FIELD_RECORD)) {
            buffer_add_char(out, ' ');
            word_data(report->games[side], field, values[side], out);
        }
    }
}

void put_value(struct doc entry, const char *key, struct json value)
{
    if (!json_exists(value)) {
        doc_null(entry, key);
        return;
    }
    struct buffer text = { 0 };
    json_print_compact(&text, value);
    entry.builder->failed |= text.failed;
    doc_raw(entry, key, buffer_slice(&text));
    buffer_free(&text);
}

static void put_tiles(const struct tile_changes *tiles, struct doc entry, struct buffer *out)
{
    static const char *const layers[MAP_LAYERS] = { "layer 1", "layer 2", "layer 3",
                                                    "layer 4", "shadows", "regions" };
    buffer_printf(out, "%zu tile%s changed ", tiles->total, tiles->total == 1 ? "" : "s");
    if (tiles->left == tiles->right && tiles->top == tiles->bottom)
        buffer_printf(out, "at %d,%d", tiles->left, tiles->top);
    else
        buffer_printf(out, "within %d,%d to %d,%d", tiles->left, tiles->top, tiles->right,
                      tiles->bottom);
    struct doc counts = doc_array(entry, "layers");
    const char *separator = " (";
    for (int layer = 0; layer < MAP_LAYERS; layer++) {
        doc_number(counts, NULL, (double)tiles->counts[layer]);
        if (tiles->counts[layer] == 0)
            continue;
        buffer_printf(out, "%s%s: %zu", separator, layers[layer], tiles->counts[layer]);
        separator = ", ";
    }
    buffer_add_char(out, ')');
    struct doc box = doc_object(entry, "box");
    doc_number(box, "left", tiles->left);
    doc_number(box, "top", tiles->top);
    doc_number(box, "right", tiles->right);
    doc_number(box, "bottom", tiles->bottom);
}

/* The map or the troop that a list is in names the events or members in its commands. */
static struct command_scope scope_of(const struct file_report *report,
                                     const struct data_place *place, int side)
{
    struct command_scope scope = { .game = report->games[side] };
    for (; place->parent; place = place->parent)
        scope.troop = place->in[side];
    scope.map = place->in[side];
    return scope;
}

static void put_edit(const struct file_report *report, const struct data_place *list,
                     const struct data_place *pair, struct doc edit)
{
    bool is_step = place_field(list)->type == FIELD_STEPS;
    struct buffer words[SIDES] = { 0 };
    for (int side = 0; side < SIDES; side++) {
        struct command_scope scope = scope_of(report, list, side);
        if (json_exists(pair->in[side]))
            (is_step ? word_step : word_command)(&scope, pair->in[side], &words[side]);
    }
    bool read_alike = slice_equal(buffer_slice(&words[OLD]), buffer_slice(&words[NEW]));
    for (int side = 0; side < SIDES; side++) {
        if (!json_exists(pair->in[side])) {
            doc_null(edit, side_keys[side]);
            continue;
        }
        struct command command = command_read(pair->in[side], (int)place_index(pair, side));
        int depth = command.indent < CONTEXT ? command.indent : CONTEXT;
        /* What changed is something that the words leave out. */
        if (read_alike) {
            buffer_add_char(&words[side], ' ');
            json_print_compact(&words[side], command.value);
        }
        struct doc line = doc_object(edit, side_keys[side]);
        doc_number(line, "index", command.index);
        put_value(line, "command", command.value);
        doc_printf(line, "text", "%4d %*s%s", command.index + 1, depth > 0 ? 2 * depth : 0, "",
                   buffer_text(&words[side]));
        edit.builder->failed |= words[side].failed;
        buffer_free(&words[side]);
    }
}

static void put_commands(const struct file_report *report, const struct data_change *change,
                         struct doc entry, struct buffer *out)
{
    static const char *const verbs[] = { "added", "removed", "changed" };
    bool are_steps = place_field(change->place)->type == FIELD_STEPS;
    size_t counts[COUNT_OF(verbs)] = { 0 };
    struct doc list = doc_array(entry, "commands");
    for (size_t i = 0; i < change->commands.count; i++) {
        const struct data_place *pair = &change->commands.items[i];
        counts[json_exists(pair->in[OLD]) ? 1 + json_exists(pair->in[NEW]) : 0]++;
        put_edit(report, change->place, pair, doc_object(list, NULL));
    }
    size_t start = out->size;
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        doc_number(entry, verbs[i], (double)counts[i]);
        if (counts[i] > 0 && out->size > start)
            buffer_printf(out, ", %zu %s", counts[i], verbs[i]);
        else if (counts[i] > 0)
            buffer_printf(out, "%zu %s%s %s", counts[i], are_steps ? "step" : "command",
                          counts[i] == 1 ? "" : "s", verbs[i]);
    }
}

struct doc start_entry(const struct file_report *report, const char *kind, const char *verb)
{
    struct doc entry = doc_object(report->changes, NULL);
    doc_text(entry, "file", report->name);
    doc_text(entry, "kind", kind);
    doc_text(entry, "change", verb);
    return entry;
}

void report_data_change(void *context, const struct data_change *change)
{
    static const char *const kinds[] = {
        [DATA_VALUE] = "value", [DATA_LENGTH] = "length",     [DATA_BULK] = "values",
        [DATA_TILES] = "tiles", [DATA_COMMANDS] = "commands",
    };
    const struct file_report *report = context;
    const struct data_place *place = change->place;
    struct doc entry = start_entry(report, kinds[change->kind], verb_of(place->in));
    struct buffer text = { 0 };
    place_pointer(place, NULL, place_side(place), &text);
    doc_buffer(entry, "pointer", &text);
    buffer_truncate(&text, 0);

    const struct data_place *named = word_where(report, place, &text);
    buffer_add_text(&text, ": ");
    if (change->kind == DATA_TILES) {
        put_tiles(&change->tiles, entry, &text);
    } else if (change->kind == DATA_COMMANDS) {
        put_commands(report, change, entry, &text);
    } else if (change->kind == DATA_LENGTH) {
        int highest[SIDES];
        for (int side = 0; side < SIDES; side++) {
            highest[side] = (int)json_count(place->in[side]) - 1;
            doc_number(entry, side_keys[side], highest[side]);
        }
        word_field(place, named, &text);
        buffer_printf(&text, "maximum %d -> %d", highest[OLD], highest[NEW]);
    } else {
        word_field(place, named, &text);
        if (change->kind == DATA_BULK)
            buffer_printf(&text, "changed in %zu places", change->count);
        else
            word_values(report, place, &text);
        for (int side = 0; side < SIDES; side++)
            put_value(entry, side_keys[side], place->in[side]);
    }
    doc_buffer(entry, "text", &text);
    buffer_free(&text);
}

void report_whole_file(const struct file_report *report, const bool exists[SIDES])
{
    const char *verb = verb_for(exists[OLD], exists[NEW]);
    struct doc entry = start_entry(report, "file", verb);
    struct buffer text = { 0 };
    word_file(report, exists[NEW] ? NEW : OLD, &text);
    buffer_printf(&text, ": file %s", verb);
    doc_text(entry, "pointer", "");
    doc_buffer(entry, "text", &text);
    buffer_free(&text);
}
