/* Verbs for any value, by its pointer. */
#include "base/number.h"
#include "core/edit/candidates.h"
#include "core/save.h"
#include "json/locate.h"
#include "json/print.h"

/* JsonEx.maxDepth can be as low as 50, and the engine's own objects take some of that. */
enum { MOST_LEVELS = 40 };

static bool is_bookkeeping(struct slice key)
{
    return json_spells(key, slice_of("@c")) || json_spells(key, slice_of("@a")) ||
           json_spells(key, slice_of("@r")) || slice_starts(key, "@ruby");
}

/* A symbol or a class, as codec/marshal_json.h has them. */
static bool is_ruby_name(struct json value)
{
    struct json name = json_first(value);
    struct slice type = json_spelling(json_next(name));
    return json_is(name, JSON_STRING) && json_extent(value) == 3 &&
           slice_equal(json_key(name), slice_of("@a")) &&
           slice_equal(json_key(json_next(name)), slice_of("@ruby")) &&
           (slice_equal(type, slice_of("symbol")) || slice_equal(type, slice_of("class")));
}

/* Ruby refuses the whole file over one class that it does not know. */
static rpg_status check_class(struct edit *edit, struct json name)
{
    const char *spelt = arena_printf(edit->arena, "\"@\":%.*s", (int)json_source(name).size,
                                     json_source(name).data);
    if (!spelt)
        return fail_memory(edit->err);
    if (edit->force || strstr(edit->ex->tree.text.data, spelt))
        return RPG_OK;
    return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE,
                     "nothing in this save is a %s, so the game may have no such class",
                     spelt + strlen("\"@\":"));
}

static rpg_status check_value(struct edit *edit, struct json value, int level)
{
    bool is_ruby = edit->ex->is_ruby;
    if (is_ruby && is_ruby_name(value))
        return RPG_OK;
    if (level > MOST_LEVELS)
        return refuse(edit->err, "the game could not save a value of over %d levels", MOST_LEVELS);
    bool has_class = is_ruby && json_exists(json_get(value, "@"));
    if (has_class)
        TRY(check_class(edit, json_get(value, "@")));
    JSON_EACH (member, value) {
        if (has_class && !slice_starts(json_key(member), "@"))
            return refuse(edit->err, "the fields of a Ruby object start with @, as in @item_id");
        if (is_bookkeeping(json_key(member)))
            return refuse(edit->err,
                          "the keys @c, @a and @r are the engine's own; write plain JSON");
        TRY(check_value(edit, member, level + 1));
    }
    return RPG_OK;
}

rpg_status edit_json(struct edit *edit, size_t place, struct node **out)
{
    struct json_index index = { 0 };
    struct buffer compact = { 0 };
    rpg_error reason;
    rpg_status status = json_parse(&index, slice_of(edit->words.items[place].text), &reason);
    if (status == RPG_ERR_NOMEM)
        status = fail_memory(edit->err);
    else if (status != RPG_OK && edit->words.items[place].text[0] == '+')
        status = refuse(edit->err, "this takes the new value, not a change");
    else if (status != RPG_OK)
        status = refuse(edit->err, "%s; text goes in double quotes", reason.message);
    else
        status = check_value(edit, json_root(&index), 0);
    json_print_compact(&compact, json_root(&index));
    *out = tree_parse(&edit->ex->tree, buffer_slice(&compact));
    if (status == RPG_OK)
        status = buffer_status(&compact, edit->err);
    buffer_free(&compact);
    json_index_free(&index);
    return status;
}

static rpg_status change_member(struct edit *edit, struct node *holder, const char *key)
{
    struct jsonex *ex = edit->ex;
    size_t length = ex_length(ex, holder);
    int index = (int)length;
    if (is_bookkeeping(slice_of(key)))
        return refuse(edit->err, "%s is the engine's own", key);
    if (node_is(holder, JSON_ARRAY) && strcmp(key, "-") != 0 &&
        !(number_parse_id(slice_of(key), &index) && index <= EDIT_MOST_INDEX))
        return refuse(edit->err, "a list takes an index up to %d, or - for its end, not '%s'",
                      EDIT_MOST_INDEX, key);
    if (edit->words.count == 1) {
        size_t mark = ex->tree.applied;
        ex_remove(ex, holder, key);
        return ex->tree.applied != mark ? RPG_OK : refuse(edit->err, "there is nothing there");
    }
    struct node *value;
    TRY(edit_json(edit, 1, &value));
    struct node *old = ex_get(ex, holder, key);
    if (ex->is_ruby && !edit->force && node_is(value, JSON_OBJECT) && ex_get(ex, old, "@") &&
        !ex_get(ex, value, "@") && !tree_get(&ex->tree, value, "@ruby"))
        return refuse_as(
            edit->err, RPG_REFUSAL_NEEDS_FORCE,
            "without a class under \"@\", this puts a hash where the game has an object");
    value = ex_typed_like(ex, old, value);
    if (node_is(holder, JSON_ARRAY))
        ex_put_at(ex, holder, (size_t)index, value);
    else
        ex_put(ex, holder, key, value);
    return RPG_OK;
}

rpg_status raw_change(struct edit *edit, struct node *holder, const char *pointer)
{
    struct buffer key = { 0 };
    bool has_key = json_pointer_next(&pointer, &key);
    while (has_key && *pointer) {
        holder = ex_get(edit->ex, holder, buffer_text(&key));
        json_pointer_next(&pointer, &key);
    }
    const char *last = arena_take(edit->arena, &key);
    if (!last)
        return fail_memory(edit->err);
    if (!has_key)
        return refuse(edit->err, "the whole file cannot be replaced");
    if (!node_is_container(holder))
        return refuse(edit->err, "there is no object or list to hold '%s'", last);
    return change_member(edit, holder, last);
}

static rpg_status change(struct edit *edit)
{
    const char *pointer = edit->words.items[0].text;
    if (edit->language->change_raw)
        return edit->language->change_raw(edit, pointer);
    return raw_change(edit, ex_root(edit->ex), pointer);
}

/* The members of whatever the pointer names up to its last slash. */
static void offer_pointers(struct completion *completion)
{
    struct jsonex *ex = &completion->save->ex;
    const char *typed = completion->found.typed.text;
    const char *slash = strrchr(typed, '/');
    const char *outer = arena_text(&completion->arena, slice_between(typed, slash ? slash : typed));
    if (!outer)
        return;
    struct node *container = ex_find(ex, outer);
    struct buffer key = { 0 };
    struct buffer pointer = { 0 };
    candidates_seek(&completion->found, slash ? slash + 1 : typed);
    for (size_t i = 0; i < tree_count(&ex->tree, container); i++) {
        buffer_truncate(&key, 0);
        if (node_is(container, JSON_ARRAY))
            buffer_printf(&key, "%zu", i);
        else
            json_unescape(tree_key(&ex->tree, container, i), &key);
        if (ex_is_marker(buffer_slice(&key)))
            continue;
        struct node *member = ex_at(ex, container, i);
        buffer_truncate(&pointer, 0);
        buffer_add_text(&pointer, outer);
        json_pointer_add_on_one_line(&pointer, buffer_slice(&key));
        candidates_step(&completion->found, buffer_text(&pointer), buffer_text(&key),
                        node_is_container(member));
    }
    completion->arena.failed |= key.failed || pointer.failed;
    buffer_free(&key);
    buffer_free(&pointer);
}

static const struct argument_type pointer_type = { "POINTER", .offer = offer_pointers };

const struct verb raw_verbs[] = {
    { "set",
      "set any value",
      change,
      { ARG(pointer_type), ARG(json_value_type, .takes_rest = true) },
      .is_raw = true },
    { "unset",
      "remove a key, or an entry of a list",
      change,
      { ARG(pointer_type) },
      .is_raw = true },
    { 0 },
};
