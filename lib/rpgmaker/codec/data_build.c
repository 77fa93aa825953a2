/* Writing an edited view back. Each value is built after a model: the one that was in its place, or
 * else an example from elsewhere. */
#include <math.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "codec/marshal_json.h"
#include "rpgmaker/codec/data_examples.h"
#include "rpgmaker/codec/rgss_dumps.h"
#include "schema/diff/diff.h"
#include "json/locate.h"

static const struct marshal_value nil = { MARSHAL_NIL, 0 };

struct model {
    struct example example;
    /* 0 for the value that is being replaced, which may be kept. An example may only be copied, and
     * each copy has a number. */
    size_t copy;
};

/* What a linked object has become, so that its other places share that if they change alike. */
struct successor {
    struct json json;
    size_t copy;
    struct marshal_value value;
};

/* A failed allocation sticks in the graph or the arena. */
struct builder {
    struct marshal graph;
    struct arena arena;
    struct examples examples;
    struct successor *successors; /* For each object that was read. */
    size_t copies;
    bool marks_text;
    struct json refused; /* The first value that could not be built, and why. */
    const char *reason;
};

struct values {
    struct marshal_value *items;
    size_t count;
    size_t capacity;
};

static struct marshal_value build(struct builder *builder, struct json json, struct model model,
                                  struct json holder);

static struct marshal_value build_anew(struct builder *builder, struct json json,
                                       struct model model, struct json holder);

static struct marshal_value cannot(struct builder *builder, struct json json, const char *reason)
{
    if (!builder->reason) {
        builder->refused = json;
        builder->reason = reason;
    }
    return nil;
}

static enum marshal_type type_of(struct model model)
{
    return example_value(model.example).type;
}

/* For a model of that type, its class, wrappers and pairs; otherwise a blank. */
static struct marshal_object like(const struct builder *builder, struct model model,
                                  enum marshal_type type)
{
    if (type_of(model) != type)
        return (struct marshal_object){ .bytes = slice_of("") };
    return *marshal_object(&builder->graph, example_value(model.example));
}

static struct model within(struct model model, struct json member)
{
    model.example.json = member;
    return model;
}

static struct model copy_of(struct builder *builder, struct example example)
{
    return (struct model){ example, ++builder->copies };
}

static void push(struct builder *builder, struct values *values, struct marshal_value value)
{
    if (ARENA_ROOM(&builder->arena, values))
        values->items[values->count++] = value;
}

static struct marshal_value add_container(struct builder *builder, enum marshal_type type,
                                          struct marshal_object object, struct values values)
{
    object.items = marshal_add_run(&builder->graph, values.count);
    for (size_t i = 0; i < values.count && !builder->graph.failed; i++)
        builder->graph.values.items[object.items.first + i] = values.items[i];
    return marshal_add(&builder->graph, type, object);
}

static struct slice keep(struct builder *builder, struct slice bytes)
{
    const char *kept = arena_text(&builder->arena, bytes);
    return kept ? (struct slice){ kept, bytes.size } : slice_of("");
}

static struct marshal_value symbol_of(struct builder *builder, struct slice spelling)
{
    struct slice name = marshal_text_bytes(spelling, &builder->arena);
    return marshal_intern(&builder->graph, name, builder->marks_text && !utf8_is_ascii(name));
}

static struct marshal_value build_text(struct builder *builder, struct slice spelling,
                                       struct model model)
{
    enum marshal_type type = type_of(model);
    if (type == MARSHAL_SYMBOL)
        return symbol_of(builder, spelling);
    if (!json_is(model.example.json, JSON_STRING) || type == MARSHAL_NIL)
        type = MARSHAL_STRING;
    struct marshal_object text = like(builder, model, type);
    text.bytes = marshal_text_bytes(spelling, &builder->arena);
    if (type == MARSHAL_STRING && text.pairs.count == 0 && utf8_valid(text.bytes))
        text.is_utf8 = builder->marks_text;
    return marshal_add(&builder->graph, type, text);
}

static struct marshal_value build_number(struct builder *builder, struct json json,
                                         struct model model)
{
    double number = json_number(json, NAN);
    struct slice spelling = json_source(json);
    bool is_float = type_of(model) == MARSHAL_FLOAT || number != floor(number) ||
                    memchr(spelling.data, '.', spelling.size);
    if (!isfinite(number) || (!is_float && fabs(number) > NUMBER_MAX_EXACT))
        return cannot(builder, json, "the number is too large");
    if (is_float)
        return marshal_add_float(&builder->graph, &builder->arena, number);
    if (number < MARSHAL_FIXNUM_MIN || number > MARSHAL_FIXNUM_MAX)
        return marshal_add_bignum(&builder->graph, &builder->arena, number);
    return (struct marshal_value){ MARSHAL_FIXNUM, (int32_t)number };
}

/* A Table, Tone or Color. A map's tiles take their width and height from the map. */
static struct marshal_value build_dump(struct builder *builder, struct json array,
                                       struct marshal_object dump, struct json holder)
{
    struct buffer bytes = { 0 };
    struct rgss_table table;
    const char *reason = NULL;
    if (rgss_table_read(marshal_name(&builder->graph, dump.name), dump.bytes, &table)) {
        if (table.rank == 3) {
            table.x_size = (uint32_t)json_int(json_get(holder, "@width"), (int)table.x_size);
            table.y_size = (uint32_t)json_int(json_get(holder, "@height"), (int)table.y_size);
        }
        if (!rgss_table_write(array, table, &bytes))
            reason = "a Table must be a full grid of whole numbers from -32768 to 32767";
    } else if (!rgss_color_write(array, &bytes)) {
        reason = "a Tone or Color is four numbers";
    }
    builder->arena.failed |= bytes.failed;
    dump.bytes = keep(builder, buffer_slice(&bytes));
    buffer_free(&bytes);
    return reason ? cannot(builder, array, reason)
                  : marshal_add(&builder->graph, MARSHAL_DUMP, dump);
}

/* Whether an array's elements may have shifted, and so must be lined up by what they hold. A
 * command's parameters mean what their positions say. */
static bool may_have_shifted(struct json before, struct json after)
{
    if (!json_is(before, JSON_ARRAY) || json_key_is(after, "@parameters"))
        return false;
    struct json old = json_first(before);
    JSON_EACH (element, after) {
        bool are_objects = json_is(old, JSON_OBJECT) && json_is(element, JSON_OBJECT);
        if (!json_exists(old) || (are_objects && !are_of_a_kind(old, element)))
            return true;
        old = json_next(old);
    }
    return json_exists(old);
}

static struct marshal_value build_array(struct builder *builder, struct json array,
                                        struct model model)
{
    struct data_place lists = { .in = { model.example.json, array } };
    struct data_places changes = { 0 };
    if (may_have_shifted(lists.in[OLD], array))
        changes = align_lists(&lists, "@code", &builder->arena);
    struct json old =
        json_is(lists.in[OLD], JSON_ARRAY) ? json_first(lists.in[OLD]) : (struct json){ 0 };
    struct json previous = old;
    struct values items = { 0 };
    size_t next = 0;
    JSON_EACH (element, array) {
        for (; next < changes.count && json_exists(old) &&
               changes.items[next].in[OLD].span == old.span &&
               !json_exists(changes.items[next].in[NEW]);
             next++)
            old = json_next(old);
        bool is_changed = next < changes.count && changes.items[next].in[NEW].span == element.span;
        bool is_added =
            !json_exists(old) || (is_changed && !json_exists(changes.items[next].in[OLD]));
        next += is_changed;
        struct model its_model = within(model, old);
        if (is_added) {
            /* It is like its neighbour, except among parameters. */
            its_model = copy_of(builder, within(model, previous).example);
            if (json_key_is(array, "@parameters"))
                its_model.example.json = (struct json){ 0 };
        } else {
            previous = old;
            old = json_next(old);
        }
        push(builder, &items, build(builder, element, its_model, array));
    }
    return add_container(builder, MARSHAL_ARRAY, like(builder, model, MARSHAL_ARRAY), items);
}

/* An array's elements by position, with an absent one after them. NULL without memory. */
static struct json *elements_of(struct builder *builder, struct json array, size_t least)
{
    size_t count = json_count(array);
    struct json *elements =
        arena_alloc(&builder->arena, (count > least ? count : least) + 1, sizeof *elements);
    count = 0;
    JSON_EACH (element, array)
        if (elements)
            elements[count++] = element;
    return elements;
}

static void push_default(struct builder *builder, struct values *items, struct marshal_run hash)
{
    if (hash.count % 2 != 0)
        push(builder, items, marshal_at(&builder->graph, hash, hash.count - 1));
}

/* The ids that it had keep their order, and new ones follow. */
static struct marshal_value build_by_id(struct builder *builder, struct json array,
                                        struct model model)
{
    struct marshal_object hash = like(builder, model, MARSHAL_HASH);
    size_t count = json_count(array);
    struct json *before = elements_of(builder, model.example.json, count);
    struct json *after = elements_of(builder, array, json_count(model.example.json));
    struct values items = { 0 };
    if (!before || !after)
        return nil;
    for (size_t i = 0; i + 1 < hash.items.count; i += 2) {
        struct marshal_value id = marshal_at(&builder->graph, hash.items, i);
        struct json record = after[id.number];
        after[id.number] = (struct json){ 0 };
        if (json_is_nothing(record) && !json_equal(record, before[id.number]))
            continue;
        push(builder, &items, id);
        push(builder, &items, build(builder, record, within(model, before[id.number]), array));
    }
    for (size_t id = 0; id < count; id++) {
        if (json_is_nothing(after[id]))
            continue;
        push(builder, &items, (struct marshal_value){ MARSHAL_FIXNUM, (int32_t)id });
        push(builder, &items, build(builder, after[id], (struct model){ 0 }, array));
    }
    push_default(builder, &items, hash.items);
    return add_container(builder, MARSHAL_HASH, hash, items);
}

/* Goes through a model's members. Keys mostly keep their order, so a search starts at the last. */
struct member_finder {
    struct json object;
    struct json next;
    size_t position; /* Of the member that was found last, counted from 1. */
};

static struct json find_member(struct member_finder *finder, struct slice key)
{
    for (int round = 0; round < 2 && json_is(finder->object, JSON_OBJECT); round++) {
        while (json_exists(finder->next)) {
            struct json member = finder->next;
            finder->next = json_next(member);
            finder->position++;
            if (slice_equal(json_key(member), key))
                return member;
        }
        finder->next = json_first(finder->object);
        finder->position = 0;
    }
    return (struct json){ 0 };
}

/* A new key is of the same type as the first. */
static struct marshal_value build_key(struct builder *builder, struct json member,
                                      struct marshal_run hash)
{
    enum marshal_type type =
        hash.count > 1 ? marshal_at(&builder->graph, hash, 0).type : MARSHAL_NIL;
    int32_t number;
    if (type == MARSHAL_SYMBOL)
        return symbol_of(builder, json_key(member));
    if (type == MARSHAL_STRING)
        return build_text(builder, json_key(member), (struct model){ 0 });
    if (type == MARSHAL_FIXNUM && marshal_key_is_fixnum(json_key(member), &number))
        return (struct marshal_value){ MARSHAL_FIXNUM, number };
    return cannot(builder, member, "the type of its key is not known");
}

/* Other keys are shown only as positions, which an edit may have shifted. */
static bool shows_its_keys(const struct marshal *graph, struct marshal_run hash)
{
    for (size_t i = 0; i + 1 < hash.count; i += 2) {
        enum marshal_type type = marshal_at(graph, hash, i).type;
        if (type != MARSHAL_FIXNUM && type != MARSHAL_SYMBOL && type != MARSHAL_STRING)
            return false;
    }
    return true;
}

static struct marshal_value build_hash(struct builder *builder, struct json object,
                                       struct model model)
{
    struct marshal_object hash = like(builder, model, MARSHAL_HASH);
    if (!shows_its_keys(&builder->graph, hash.items) && !json_equal(object, model.example.json))
        return cannot(builder, object, "its keys are not all numbers, symbols or strings");
    struct member_finder finder = { .object = model.example.json };
    struct values items = { 0 };
    JSON_EACH (member, object) {
        struct json old = find_member(&finder, json_key(member));
        push(builder, &items,
             json_exists(old) ? marshal_at(&builder->graph, hash.items, 2 * (finder.position - 1))
                              : build_key(builder, member, hash.items));
        push(builder, &items, build(builder, member, within(model, old), object));
    }
    push_default(builder, &items, hash.items);
    return add_container(builder, MARSHAL_HASH, hash, items);
}

/* Where the model has nothing to show for a member, a like object may. */
static struct model member_model(struct builder *builder, struct json object, struct json member,
                                 struct model model)
{
    if (!json_is_nothing(model.example.json) || json_is(member, JSON_NULL))
        return model;
    struct example alike = example_alike(&builder->examples, object);
    struct member_finder finder = { .object = alike.json };
    alike.json = find_member(&finder, json_key(member));
    return copy_of(builder, alike);
}

static struct marshal_value build_instance(struct builder *builder, struct json object,
                                           struct model model)
{
    enum marshal_type type = type_of(model);
    if (type == MARSHAL_DUMP)
        return cannot(builder, object, "only its own class can write it");
    if (!marshal_has_name(type))
        type = MARSHAL_OBJECT;
    bool has_names = type == MARSHAL_OBJECT || type == MARSHAL_STRUCT;
    struct marshal_object instance = like(builder, model, type);
    struct json name = json_get(object, "@");
    instance.name = symbol_of(builder, json_spelling(name)).number;
    struct member_finder finder = { .object = model.example.json };
    struct values items = { 0 };
    JSON_EACH (member, object) {
        struct slice key = json_key(member);
        if (member.span == name.span)
            continue;
        struct model old = within(model, find_member(&finder, key));
        bool may_be_new = type == MARSHAL_OBJECT && slice_starts(key, "@");
        if (slice_equal(key, slice_of("@")) || !(may_be_new || json_exists(old.example.json)))
            return cannot(builder, member, "it is no field of a Ruby object");
        if (has_names)
            push(builder, &items, symbol_of(builder, key));
        /* Tiles that read the same must still take their map's new shape. */
        bool is_reshaped =
            type_of(old) == MARSHAL_DUMP && slice_equal(key, slice_of("@data")) &&
            !json_equal(json_get(object, "@width"), json_get(model.example.json, "@width"));
        old = member_model(builder, object, member, old);
        push(builder, &items, (is_reshaped ? build_anew : build)(builder, member, old, object));
    }
    if (!has_names && items.count != 1)
        return cannot(builder, object, "only its own class can write it");
    return add_container(builder, type, instance, items);
}

static struct marshal_value build_object(struct builder *builder, struct json object,
                                         struct model model)
{
    struct json name = json_get(object, "@");
    struct json wrapped = json_get(object, "@a");
    if (type_of(model) == MARSHAL_HASH && json_is(model.example.json, JSON_OBJECT) &&
        json_exists(name) == json_exists(json_get(model.example.json, "@")))
        return build_hash(builder, object, model);
    if (json_is(wrapped, JSON_STRING) &&
        json_spells(json_spelling(json_get(object, MARSHAL_KEY_TYPE)), slice_of("symbol")))
        return symbol_of(builder, json_spelling(wrapped));
    if (!json_is(name, JSON_STRING))
        return cannot(builder, object, "its Ruby class is not known");
    if (json_exists(wrapped) && marshal_is_color(json_spelling(name))) {
        struct marshal_object dump = { .name = symbol_of(builder, json_spelling(name)).number };
        return builder->graph.failed ? nil : build_dump(builder, wrapped, dump, object);
    }
    if (!are_of_a_kind(object, model.example.json))
        model = copy_of(builder, example_alike(&builder->examples, object));
    return build_instance(builder, object, model);
}

static struct marshal_value build_anew(struct builder *builder, struct json json,
                                       struct model model, struct json holder)
{
    bool was_array = json_is(model.example.json, JSON_ARRAY);
    switch (json_type(json)) {
    case JSON_BOOL:
        return (struct marshal_value){ json_truthy(json) ? MARSHAL_TRUE : MARSHAL_FALSE, 0 };
    case JSON_NUMBER:
        return build_number(builder, json, model);
    case JSON_STRING:
        return build_text(builder, json_spelling(json), model);
    case JSON_OBJECT:
        return build_object(builder, json, model);
    case JSON_ARRAY:
        if (was_array && type_of(model) == MARSHAL_DUMP)
            return build_dump(builder, json, like(builder, model, MARSHAL_DUMP), holder);
        if (was_array && type_of(model) == MARSHAL_HASH)
            return build_by_id(builder, json, model);
        return build_array(builder, json, model);
    default:
        return nil;
    }
}

/* For a value that equals its model. A copy gets objects of its own, all the way down. */
static struct marshal_value build_unchanged(struct builder *builder, struct json json,
                                            struct model model, struct json holder)
{
    struct marshal_value value = example_value(model.example);
    if (model.copy == 0 || !marshal_is_object(value))
        return value;
    if (value.type != MARSHAL_DUMP && json_is_container(json))
        return build_anew(builder, json, model, holder);
    return marshal_add(&builder->graph, value.type, *marshal_object(&builder->graph, value));
}

/* An example to copy whole, unless it is better to change the model bit by bit, which keeps the
 * links into it. A list of commands has its links within, so one from another file is copied. */
static struct example whole_example(struct builder *builder, struct json json, struct model model)
{
    bool can_keep = json_is(json, JSON_OBJECT)
                        ? type_of(model) != MARSHAL_DUMP && are_of_a_kind(json, model.example.json)
                        : json_is(model.example.json, JSON_ARRAY);
    if (model.copy != 0 || !can_keep)
        return example_same(&builder->examples, json);
    struct example same = { 0 };
    if (builder->examples.view_count > 1 && json_key_is(json, "@list"))
        same = example_same(&builder->examples, json);
    return same.view == model.example.view ? (struct example){ 0 } : same;
}

static struct marshal_value build(struct builder *builder, struct json json, struct model model,
                                  struct json holder)
{
    if (builder->reason || builder->arena.failed || builder->graph.failed)
        return nil;
    bool is_same = json_equal(json, model.example.json);
    if (!is_same) {
        struct example same = whole_example(builder, json, model);
        is_same = json_exists(same.json);
        model = is_same ? copy_of(builder, same) : model;
    }
    struct marshal_value old = example_value(model.example);
    bool is_linked = marshal_is_object(old) && marshal_object(&builder->graph, old)->is_linked;
    struct successor *successor = is_linked ? &builder->successors[old.number] : NULL;
    if (successor && successor->copy == model.copy && json_equal(successor->json, json))
        return successor->value;
    struct marshal_value value =
        (is_same ? build_unchanged : build_anew)(builder, json, model, holder);
    if (successor)
        *successor = (struct successor){ json, model.copy, value };
    return value;
}

static rpg_status explain(const struct builder *builder, struct json root, rpg_error *err)
{
    struct json_locator locator;
    struct buffer pointer = { 0 };
    json_locator_start(&locator, root);
    json_locate(&locator, builder->refused);
    json_locator_pointer(&locator, &pointer);
    rpg_status status = refuse(err, "%s cannot be stored: %s",
                               pointer.size > 0 ? pointer.data : "the file", builder->reason);
    buffer_free(&pointer);
    return status;
}

static rpg_status build_file(struct builder *builder, struct json root, struct data_view *views,
                             const struct slice *originals, struct buffer *out, rpg_error *err)
{
    for (size_t i = 0; i < builder->examples.view_count; i++)
        TRY(data_view_read(&views[i], &builder->graph, originals[i], err));
    for (size_t i = 0; i < builder->examples.view_count; i++) {
        if (json_equal(root, json_root(&views[i].index))) {
            buffer_add(out, originals[i]);
            return buffer_status(out, err);
        }
    }
    /* The way back would still lead to the object as it was. */
    for (size_t i = 0; i < builder->examples.view_count; i++)
        if (views[i].has_cycle)
            return refuse(err, "the file cannot be stored: one of its objects holds itself");
    builder->successors =
        arena_alloc(&builder->arena, builder->graph.objects.count + 1, sizeof *builder->successors);
    struct model model = { .example = { views, json_root(&views->index) } };
    struct marshal_value value = build(builder, root, model, (struct json){ 0 });
    if (builder->arena.failed || builder->graph.failed)
        return fail_memory(err);
    if (builder->reason)
        return explain(builder, root, err);
    TRY(marshal_write(&builder->graph, value, out, err));
    buffer_add(out, views->rest);
    return buffer_status(out, err);
}

static rpg_status encode(struct json root, const struct slice *originals, size_t count,
                         bool marks_text, struct buffer *out, rpg_error *err)
{
    struct data_view *views = calloc(count, sizeof *views);
    if (!views)
        return fail_memory(err);
    struct builder builder = { .marks_text = marks_text };
    builder.examples = (struct examples){ views, count, .arena = &builder.arena };
    rpg_status status = build_file(&builder, root, views, originals, out, err);
    for (size_t i = 0; i < count; i++)
        data_view_free(&views[i]);
    free(views);
    marshal_free(&builder.graph);
    arena_free(&builder.arena);
    return status;
}

rpg_status data_view_encode_marked(struct json root, const struct slice *originals, size_t count,
                                   struct buffer *out, rpg_error *err)
{
    return encode(root, originals, count, true, out, err);
}

rpg_status data_view_encode_bare(struct json root, const struct slice *originals, size_t count,
                                 struct buffer *out, rpg_error *err)
{
    return encode(root, originals, count, false, out, err);
}
