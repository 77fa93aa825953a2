/* Making the view. Its index is written along with its text, which spares parsing that. */
#include "rpgmaker/codec/data_view.h"

#include <math.h>
#include <stdlib.h>

#include "base/limits.h"
#include "codec/marshal_json.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    /* Links are copied out, so a small file could stand for a huge one. */
    MOST_GROWTH = 64,
    LEAST_ALLOWANCE = 1 << 20,
    USUAL_BYTES_PER_OBJECT = 16,
    MOST_GUESSED_OBJECTS = 1 << 16,
    MOST_ID = 99999,  /* Of a hash that is shown as an array. */
    SHORT_VALUE = 40, /* Room for a number or a word, and the punctuation around it. */
    LONGEST_CELL = 7, /* "-32768," */
};

static const struct marshal_value nil = { MARSHAL_NIL, 0 };

/* A short, plain name in its quotes, which is quick to copy whole. Otherwise its size is 0. */
struct spelling {
    char text[31];
    uint8_t size;
};

/* A comma follows every value, and closing a container takes the last one back. A failure sticks,
 * and nothing is written after it. */
struct viewer {
    const struct marshal *graph;
    struct buffer *text;
    struct json_index *index;
    struct data_view *traced;   /* NULL if nobody asks what the values were. */
    const char *skimmed;        /* The start of the bytes, if Tables are left out. */
    struct spelling *spellings; /* For each symbol. */
    char *at;
    char *end;
    size_t allowance;
    uint32_t key; /* For the next span, with its flag. */
    uint32_t key_flag;
    size_t last; /* The span that was finished last. */
    size_t depth;
    size_t linked_depth;
    int32_t linked[LIMIT_DEPTH + 1]; /* The linked objects that are open. */
    rpg_status status;
    rpg_error *err;
};

ALWAYS_INLINE uint32_t offset_of(const struct viewer *viewer, const char *at)
{
    return (uint32_t)(at - viewer->text->data);
}

static bool stop(struct viewer *viewer, rpg_status status)
{
    viewer->status = status;
    viewer->end = viewer->at;
    return false;
}

static bool grow(struct viewer *viewer, size_t bytes, size_t spans)
{
    struct buffer *text = viewer->text;
    struct json_index *index = viewer->index;
    struct data_view *traced = viewer->traced;
    if (viewer->status != RPG_OK)
        return false;
    text->size = offset_of(viewer, viewer->at);
    if (text->size >= viewer->allowance)
        return stop(viewer,
                    fail(viewer->err, RPG_ERR_LIMIT,
                         "with its links copied out, it is over %d times its size or %d MiB",
                         MOST_GROWTH, LIMIT_TEXT_MIB));
    spans += index->count;
    if (!array_reserve(&index->spans, &index->capacity, spans, sizeof *index->spans) ||
        (traced && !array_reserve(&traced->values, &traced->capacity, index->capacity,
                                  sizeof *traced->values)) ||
        !buffer_reserve(text, bytes))
        return stop(viewer, fail_memory(viewer->err));
    viewer->at = text->data + text->size;
    /* Stopping at the allowance brings us back here. */
    size_t left = viewer->allowance - text->size;
    size_t room = text->capacity - 1 - text->size;
    viewer->end = viewer->at + (room < left + bytes ? room : left + bytes);
    return true;
}

ALWAYS_INLINE bool has_room(struct viewer *viewer, size_t bytes, size_t spans)
{
    bool fits = (size_t)(viewer->end - viewer->at) >= bytes &&
                viewer->index->capacity - viewer->index->count >= spans;
    return __builtin_expect(fits, 1) || grow(viewer, bytes, spans);
}

/* The functions from here to put_text write into room that the caller has made. */

ALWAYS_INLINE size_t start_value(struct viewer *viewer, struct marshal_value value)
{
    size_t place = viewer->index->count++;
    viewer->index->spans[place] =
        (struct json_span){ viewer->key, offset_of(viewer, viewer->at), 0, viewer->key_flag };
    viewer->key = viewer->key_flag = 0;
    if (viewer->traced)
        viewer->traced->values[place] = value;
    return place;
}

ALWAYS_INLINE void end_value(struct viewer *viewer, size_t place)
{
    struct json_span *span = &viewer->index->spans[place];
    span->end = offset_of(viewer, viewer->at);
    span->size |= (uint32_t)(viewer->index->count - place);
    *viewer->at++ = ',';
    viewer->last = place;
}

ALWAYS_INLINE void put(struct viewer *viewer, struct slice text)
{
    memcpy(viewer->at, text.data, text.size);
    viewer->at += text.size;
}

ALWAYS_INLINE char *put_int(char *at, int32_t number)
{
    if (number >= 0 && number < 10) {
        *at = (char)('0' + number);
        return at + 1;
    }
    uint32_t rest = number < 0 ? 0 - (uint32_t)number : (uint32_t)number;
    *at = '-';
    at += number < 0;
    for (uint32_t part = rest; part > 0; part /= 10)
        at++;
    for (char *digit = at; rest > 0; rest /= 10)
        *--digit = (char)('0' + rest % 10);
    return at;
}

static void put_number(struct viewer *viewer, double number, bool is_float)
{
    struct number_text spelt = number_text(number);
    put(viewer, slice_of(spelt.text));
    if (is_float && isfinite(number) && !strpbrk(spelt.text, ".e"))
        put(viewer, slice_of(".0"));
}

ALWAYS_INLINE bool is_plain(unsigned char byte)
{
    return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\';
}

/* It needs room for the bytes as they are, and leaves some. Returns whether the text needed an
 * escape. */
static bool put_text(struct viewer *viewer, struct slice text)
{
    char *at = viewer->at;
    size_t size = 0;
    for (; size < text.size && is_plain((unsigned char)text.data[size]); size++)
        at[1 + size] = text.data[size];
    if (size == text.size) {
        at[0] = at[1 + size] = '"';
        viewer->at += size + 2;
        return false;
    }
    struct buffer *out = viewer->text;
    size_t start = out->size = offset_of(viewer, at);
    marshal_print_text(out, text);
    viewer->at = out->data + out->size;
    grow(viewer, SHORT_VALUE, 0);
    return out->size - start != text.size + 2;
}

static void show_key(struct viewer *viewer, struct slice key)
{
    if (!has_room(viewer, key.size + SHORT_VALUE, 0))
        return;
    viewer->key = offset_of(viewer, viewer->at + 1);
    viewer->key_flag = put_text(viewer, key) ? JSON_SPAN_ESCAPED : 0;
    if (viewer->status == RPG_OK)
        *viewer->at++ = ':';
}

static void show_text(struct viewer *viewer, struct marshal_value value, struct slice text)
{
    if (!has_room(viewer, text.size + SHORT_VALUE, 1))
        return;
    size_t place = start_value(viewer, value);
    put_text(viewer, text);
    if (viewer->status == RPG_OK)
        end_value(viewer, place);
}

ALWAYS_INLINE void put_spelling(struct viewer *viewer, const struct spelling *spelling)
{
    char *at = viewer->at;
    viewer->at = at + spelling->size;
    memcpy(at, spelling, sizeof *spelling);
}

ALWAYS_INLINE void show_symbol_key(struct viewer *viewer, int32_t symbol)
{
    const struct spelling *spelling = &viewer->spellings[symbol];
    if (spelling->size == 0) {
        show_key(viewer, marshal_name(viewer->graph, symbol));
    } else if (has_room(viewer, SHORT_VALUE, 0)) {
        viewer->key = offset_of(viewer, viewer->at + 1);
        put_spelling(viewer, spelling);
        *viewer->at++ = ':';
    }
}

static void show_number(struct viewer *viewer, struct marshal_value value, double number)
{
    if (!has_room(viewer, SHORT_VALUE, 1))
        return;
    size_t place = start_value(viewer, value);
    put_number(viewer, number, value.type == MARSHAL_FLOAT);
    end_value(viewer, place);
}

/* A fixnum, true or false. Anything else is null. */
ALWAYS_INLINE void show_simple(struct viewer *viewer, struct marshal_value value)
{
    if (!has_room(viewer, SHORT_VALUE, 1))
        return;
    size_t place = start_value(viewer, value);
    if (value.type == MARSHAL_FIXNUM)
        viewer->at = put_int(viewer->at, value.number);
    else if (value.type == MARSHAL_FALSE)
        put(viewer, slice_of("false"));
    else if (value.type == MARSHAL_TRUE)
        put(viewer, slice_of("true"));
    else
        put(viewer, slice_of("null"));
    end_value(viewer, place);
}

ALWAYS_INLINE bool open_container(struct viewer *viewer, struct marshal_value value, char bracket,
                                  size_t *place)
{
    if (!has_room(viewer, SHORT_VALUE, 1))
        return false;
    if (viewer->depth == LIMIT_DEPTH)
        return stop(viewer, fail(viewer->err, RPG_ERR_LIMIT, "nested more than %d levels deep",
                                 LIMIT_DEPTH));
    viewer->depth++;
    *place = start_value(viewer, value);
    *viewer->at++ = bracket;
    return true;
}

ALWAYS_INLINE void close_container(struct viewer *viewer, size_t place, char bracket)
{
    if (!has_room(viewer, SHORT_VALUE, 0))
        return;
    viewer->depth--;
    if (viewer->last > place) {
        viewer->index->spans[viewer->last].size |= JSON_SPAN_LAST;
        viewer->at--;
    }
    *viewer->at++ = bracket;
    end_value(viewer, place);
}

/* Some of a Table's cells, and the bits of each that count. */
struct cells {
    size_t first;
    size_t step;
    size_t count;
    int shift;
    int mask;
};

static void show_cells(struct viewer *viewer, const struct rgss_table *table, struct cells cells)
{
    if (cells.count == 0 || !has_room(viewer, cells.count * LONGEST_CELL, cells.count))
        return;
    struct json_index *index = viewer->index;
    struct json_span *spans = index->spans + index->count;
    const struct rgss_table source = *table;
    const char *text = viewer->text->data;
    char *at = viewer->at;
    for (size_t i = 0; i < cells.count; i++) {
        uint32_t start = (uint32_t)(at - text);
        int cell = rgss_table_cell(&source, cells.first + i * cells.step);
        at = put_int(at, cells.shift ? (uint16_t)cell >> cells.shift : cell & cells.mask);
        spans[i] = (struct json_span){ 0, start, (uint32_t)(at - text), 1 };
        *at++ = ',';
    }
    for (size_t i = 0; viewer->traced && i < cells.count; i++)
        viewer->traced->values[index->count + i] = nil;
    viewer->at = at;
    index->count += cells.count;
    viewer->last = index->count - 1;
}

static void show_table(struct viewer *viewer, const struct rgss_table *table)
{
    enum { ALL_BITS = -1 };
    if (rgss_table_is_map(table)) {
        size_t layer = table->count / ACE_LAYERS;
        size_t tiles = ACE_TILE_LAYERS * layer;
        show_cells(viewer, table, (struct cells){ 0, 1, tiles, .mask = ALL_BITS });
        show_cells(viewer, table, (struct cells){ 0, 0, layer, .mask = 0 });
        show_cells(viewer, table, (struct cells){ tiles, 1, layer, .mask = UINT8_MAX });
        show_cells(viewer, table, (struct cells){ tiles, 1, layer, .shift = 8 });
    } else if (table->rank == 2) {
        size_t row;
        for (size_t x = 0; x < table->x_size && open_container(viewer, nil, '[', &row); x++) {
            show_cells(viewer, table,
                       (struct cells){ x, table->x_size, table->y_size, .mask = ALL_BITS });
            close_container(viewer, row, ']');
        }
    } else {
        show_cells(viewer, table, (struct cells){ 0, 1, table->count, .mask = ALL_BITS });
    }
}

ALWAYS_INLINE void show_class(struct viewer *viewer, const struct marshal_object *object)
{
    const struct spelling *spelling = &viewer->spellings[object->name];
    if (!has_room(viewer, SHORT_VALUE, 1))
        return;
    viewer->key = offset_of(viewer, viewer->at + 1);
    put(viewer, slice_of("\"@\":"));
    if (spelling->size == 0) {
        show_text(viewer, nil, marshal_name(viewer->graph, object->name));
        return;
    }
    size_t place = start_value(viewer, nil);
    put_spelling(viewer, spelling);
    end_value(viewer, place);
}

static void show_hex(struct viewer *viewer, struct slice bytes)
{
    if (!has_room(viewer, 2 * bytes.size + SHORT_VALUE, 1))
        return;
    size_t place = start_value(viewer, nil);
    viewer->at = marshal_put_hex(viewer->at, bytes);
    end_value(viewer, place);
}

static void show_dump(struct viewer *viewer, struct marshal_value value)
{
    const struct marshal_object *dump = marshal_object(viewer->graph, value);
    struct slice name = marshal_name(viewer->graph, dump->name);
    struct rgss_table table;
    double parts[COLOR_PARTS];
    bool is_table = rgss_table_read(name, dump->bytes, &table);
    bool is_color = !is_table && marshal_color_read(name, dump->bytes, parts);
    const char *brackets = is_table || is_color ? "[]" : "{}";
    size_t place;
    if (!open_container(viewer, value, brackets[0], &place))
        return;
    if (is_table && viewer->skimmed) {
        int32_t offset = (int32_t)(dump->bytes.data - viewer->skimmed);
        show_simple(viewer, (struct marshal_value){ MARSHAL_FIXNUM, offset });
        show_simple(viewer, (struct marshal_value){ MARSHAL_FIXNUM, (int32_t)dump->bytes.size });
    } else if (is_table) {
        show_table(viewer, &table);
    } else if (is_color) {
        for (size_t i = 0; i < COLOR_PARTS; i++)
            show_number(viewer, nil, parts[i]);
    } else {
        show_class(viewer, dump);
        show_key(viewer, slice_of(MARSHAL_KEY_DUMP));
        show_hex(viewer, dump->bytes);
    }
    close_container(viewer, place, brackets[1]);
}

static void show_object(struct viewer *viewer, struct marshal_value value, bool may_be_list);

/* may_be_list is for a hash: whether MV has an array in its place. */
ALWAYS_INLINE void show(struct viewer *viewer, struct marshal_value value, bool may_be_list)
{
    if (marshal_is_object(value))
        show_object(viewer, value, may_be_list);
    else if (value.type == MARSHAL_SYMBOL)
        show_text(viewer, value, marshal_name(viewer->graph, value.number));
    else
        show_simple(viewer, value);
}

static void show_members(struct viewer *viewer, struct marshal_run items)
{
    const struct marshal *graph = viewer->graph;
    for (size_t i = 0; i + 1 < items.count && viewer->status == RPG_OK; i += 2) {
        int32_t key = marshal_at(graph, items, i).number;
        struct marshal_value value = marshal_at(graph, items, i + 1);
        show_symbol_key(viewer, key);
        show(viewer, value,
             value.type == MARSHAL_HASH &&
                 slice_equal(marshal_name(graph, key), slice_of("@events")));
    }
}

/* A key that has no plain spelling is named by its position: "#0". */
static void show_pairs(struct viewer *viewer, struct marshal_run items)
{
    const struct marshal *graph = viewer->graph;
    for (size_t i = 0; i + 1 < items.count && viewer->status == RPG_OK; i += 2) {
        struct marshal_value key = marshal_at(graph, items, i);
        char digits[SHORT_VALUE] = "#";
        if (key.type == MARSHAL_SYMBOL)
            show_symbol_key(viewer, key.number);
        else if (key.type == MARSHAL_STRING)
            show_key(viewer, marshal_object(graph, key)->bytes);
        else if (key.type == MARSHAL_FIXNUM)
            show_key(viewer, slice_between(digits, put_int(digits, key.number)));
        else
            show_key(viewer, slice_between(digits, put_int(digits + 1, (int32_t)(i / 2))));
        show(viewer, marshal_at(graph, items, i + 1), false);
    }
}

/* The length of the array that a hash stands for. False unless its keys are all ids. */
static bool list_length(const struct marshal *graph, struct marshal_run items, size_t *length)
{
    *length = 0;
    for (size_t i = 0; i + 1 < items.count; i += 2) {
        struct marshal_value key = marshal_at(graph, items, i);
        if (key.type != MARSHAL_FIXNUM || key.number < 0 || key.number > MOST_ID)
            return false;
        if ((size_t)key.number >= *length)
            *length = (size_t)key.number + 1;
    }
    return true;
}

static void show_by_id(struct viewer *viewer, struct marshal_run items, size_t length)
{
    const struct marshal *graph = viewer->graph;
    uint32_t *places = calloc(length + 1, sizeof *places);
    if (!places) {
        stop(viewer, fail_memory(viewer->err));
        return;
    }
    for (uint32_t i = 0; i + 1 < items.count; i += 2)
        places[marshal_at(graph, items, i).number] = i + 1;
    for (size_t id = 0; id < length && viewer->status == RPG_OK; id++)
        show(viewer, places[id] ? marshal_at(graph, items, places[id]) : nil, false);
    free(places);
}

static void show_container(struct viewer *viewer, struct marshal_value value, bool may_be_list)
{
    const struct marshal_object *object = marshal_object(viewer->graph, value);
    size_t length = 0;
    bool is_by_id = value.type == MARSHAL_HASH && may_be_list &&
                    list_length(viewer->graph, object->items, &length);
    const char *brackets = value.type == MARSHAL_ARRAY || is_by_id ? "[]" : "{}";
    size_t place;
    if (!open_container(viewer, value, brackets[0], &place))
        return;
    if (value.type == MARSHAL_OBJECT || value.type == MARSHAL_STRUCT) {
        show_class(viewer, object);
        show_members(viewer, object->items);
    } else if (value.type == MARSHAL_ARRAY) {
        for (size_t i = 0; i < object->items.count && viewer->status == RPG_OK; i++)
            show(viewer, marshal_at(viewer->graph, object->items, i), false);
    } else if (is_by_id) {
        show_by_id(viewer, object->items, length);
    } else if (value.type == MARSHAL_HASH) {
        show_pairs(viewer, object->items);
    } else {
        show_class(viewer, object);
        show_key(viewer, slice_of(MARSHAL_KEY_DUMP));
        show(viewer, marshal_at(viewer->graph, object->items, 0), false);
    }
    close_container(viewer, place, brackets[1]);
}

static void show_linked(struct viewer *viewer, struct marshal_value value, bool may_be_list)
{
    for (size_t i = 0; i < viewer->linked_depth; i++) {
        if (viewer->linked[i] == value.number) {
            if (viewer->traced)
                viewer->traced->has_cycle = true;
            show_simple(viewer, value);
            return;
        }
    }
    viewer->linked[viewer->linked_depth++] = value.number;
    show_container(viewer, value, may_be_list);
    viewer->linked_depth--;
}

static void show_object(struct viewer *viewer, struct marshal_value value, bool may_be_list)
{
    const struct marshal_object *object = marshal_object(viewer->graph, value);
    switch (value.type) {
    case MARSHAL_STRING:
    case MARSHAL_REGEXP:
    case MARSHAL_CLASS:
    case MARSHAL_MODULE:
    case MARSHAL_OLD_MODULE:
        show_text(viewer, value, object->bytes);
        break;
    case MARSHAL_FLOAT:
        show_number(viewer, value, marshal_float_value(object->bytes));
        break;
    case MARSHAL_BIGNUM:
        show_number(viewer, value, marshal_bignum_value(object));
        break;
    case MARSHAL_DUMP:
        show_dump(viewer, value);
        break;
    default:
        (object->is_linked ? show_linked : show_container)(viewer, value, may_be_list);
    }
}

static rpg_status read_document(struct marshal *graph, struct slice *bytes,
                                struct marshal_value *root, rpg_error *err)
{
    if (bytes->size == 0)
        return fail(err, RPG_ERR_FORMAT, "not Marshal data: it is empty");
    /* Room that goes unused is never touched, and costs less than growing by steps. */
    size_t guess = bytes->size / USUAL_BYTES_PER_OBJECT;
    guess = guess < MOST_GUESSED_OBJECTS ? guess : MOST_GUESSED_OBJECTS;
    if (!array_reserve(&graph->objects.items, &graph->objects.capacity, guess,
                       sizeof *graph->objects.items) ||
        !array_reserve(&graph->values.items, &graph->values.capacity, 8 * guess,
                       sizeof *graph->values.items))
        return fail_memory(err);
    rpg_error cause;
    rpg_status status = marshal_read(graph, bytes, root, &cause);
    if (status == RPG_OK)
        return RPG_OK;
    return fail(err, status, "%s%s", status == RPG_ERR_FORMAT ? "not Marshal data: " : "",
                cause.message);
}

/* NULL without memory. */
static struct spelling *spell_symbols(const struct marshal *graph)
{
    struct spelling *spellings = calloc(graph->symbols.count + 1, sizeof *spellings);
    for (size_t i = 0; spellings && i < graph->symbols.count; i++) {
        struct slice name = graph->symbols.items[i].name;
        char *text = spellings[i].text;
        size_t size = 0;
        if (name.size + 2 > sizeof spellings->text)
            continue;
        for (; size < name.size && is_plain((unsigned char)name.data[size]); size++)
            text[1 + size] = name.data[size];
        text[0] = text[1 + size] = '"';
        spellings[i].size = (uint8_t)(size == name.size ? size + 2 : 0);
    }
    return spellings;
}

/* Moves the bytes past the document. */
static rpg_status make_view(struct viewer *viewer, struct marshal *graph, struct slice *bytes)
{
    struct json_index *index = viewer->index;
    uint64_t allowance = LEAST_ALLOWANCE + (uint64_t)bytes->size * MOST_GROWTH;
    viewer->allowance = allowance < LIMIT_TEXT ? (size_t)allowance : LIMIT_TEXT;
    viewer->graph = graph;
    index->count = 0;
    buffer_truncate(viewer->text, 0);
    struct marshal_value root;
    TRY(read_document(graph, bytes, &root, viewer->err));
    viewer->at = viewer->end = buffer_reserve(viewer->text, 0);
    viewer->spellings = viewer->at ? spell_symbols(graph) : NULL;
    if (!viewer->spellings)
        return fail_memory(viewer->err);

    show(viewer, root, true);
    free(viewer->spellings);
    if (viewer->status == RPG_OK && offset_of(viewer, viewer->at) > viewer->allowance)
        grow(viewer, 0, 0); /* It refuses. */
    bool is_whole = viewer->status == RPG_OK;
    viewer->text->size = 0;
    buffer_commit(viewer->text, is_whole ? index->spans[0].end : 0);
    index->text = buffer_slice(viewer->text);
    if (is_whole)
        index->spans[0].size |= JSON_SPAN_LAST;
    else
        index->count = 0;
    return viewer->status;
}

static rpg_status view_alone(struct slice bytes, const char *skimmed, struct buffer *text,
                             struct json_index *index, rpg_error *err)
{
    struct marshal graph = { 0 };
    struct viewer viewer = { .text = text, .index = index, .skimmed = skimmed, .err = err };
    rpg_status status = make_view(&viewer, &graph, &bytes);
    marshal_free(&graph);
    return status;
}

rpg_status data_view_decode(struct slice bytes, struct buffer *text, struct json_index *index,
                            rpg_error *err)
{
    return view_alone(bytes, NULL, text, index, err);
}

rpg_status data_view_skim(struct slice bytes, struct buffer *text, struct json_index *index,
                          rpg_error *err)
{
    return view_alone(bytes, bytes.data, text, index, err);
}

bool data_view_skimmed_table(struct slice bytes, struct json value, struct rgss_table *table)
{
    size_t offset = (size_t)json_int(json_at(value, 0), -1);
    size_t size = (size_t)json_int(json_at(value, 1), -1);
    return json_extent(value) == 3 && offset <= bytes.size && size <= bytes.size - offset &&
           rgss_table_read(slice_of("Table"), (struct slice){ bytes.data + offset, size }, table);
}

rpg_status data_view_read(struct data_view *view, struct marshal *graph, struct slice bytes,
                          rpg_error *err)
{
    struct viewer viewer = {
        .text = &view->text, .index = &view->index, .traced = view, .err = err
    };
    view->rest = bytes;
    return make_view(&viewer, graph, &view->rest);
}

void data_view_free(struct data_view *view)
{
    buffer_free(&view->text);
    json_index_free(&view->index);
    free(view->values);
}
