/* Verbs for any value, by its pointer. */
#include "core/edit/verb.h"

#include "base/number.h"
#include "json/locate.h"
#include "json/print.h"

/* MV fails to save again past 50 levels, of which its own objects take some. */
enum { MOST_LEVELS = 40 };

static bool is_bookkeeping(struct slice key)
{
    return json_spells(key, slice_of("@c")) || json_spells(key, slice_of("@a")) ||
           json_spells(key, slice_of("@r"));
}

static rpg_status check_value(struct json value, int level, rpg_error *err)
{
    if (level > MOST_LEVELS)
        return refuse(err, "the game could not save a value of over %d levels", MOST_LEVELS);
    JSON_EACH (member, value) {
        if (is_bookkeeping(json_key(member)))
            return refuse(err, "the keys @c, @a and @r are the engine's own; write plain JSON");
        TRY(check_value(member, level + 1, err));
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
        status = check_value(json_root(&index), 0, edit->err);
    json_print_compact(&compact, json_root(&index));
    *out = tree_parse(&edit->save->ex.tree, buffer_slice(&compact));
    if (status == RPG_OK)
        status = buffer_status(&compact, edit->err);
    buffer_free(&compact);
    json_index_free(&index);
    return status;
}

static rpg_status change_member(struct edit *edit, struct node *holder, const char *key)
{
    struct jsonex *ex = &edit->save->ex;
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
    if (node_is(holder, JSON_ARRAY))
        ex_put_at(ex, holder, (size_t)index, value);
    else
        ex_put(ex, holder, key, value);
    return RPG_OK;
}

static rpg_status change_at(struct edit *edit, struct node *holder, const char *pointer)
{
    struct buffer key = { 0 };
    bool has_key = json_pointer_next(&pointer, &key);
    while (has_key && *pointer) {
        holder = ex_get(&edit->save->ex, holder, buffer_text(&key));
        json_pointer_next(&pointer, &key);
    }
    const char *last = arena_take(edit->arena, &key);
    if (!last)
        return fail_memory(edit->err);
    if (!has_key)
        return refuse(edit->err, "the whole file cannot be replaced");
    if (!node_is(holder, JSON_OBJECT) && !node_is(holder, JSON_ARRAY))
        return refuse(edit->err, "there is no object or list to hold '%s'", last);
    return change_member(edit, holder, last);
}

static bool decides_pages(const char *pointer)
{
    static const char *const places[] = { "/switches/", "/variables/", "/selfSwitches/",
                                          "/party/_actors", "/party/_items" };
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (slice_starts(slice_of(pointer), places[i]))
            return true;
    return false;
}

static rpg_status change_in_game(struct edit *edit, struct model *model, const char *pointer)
{
    struct jsonex *ex = &edit->save->ex;
    struct node *parties[2];
    size_t mark = ex->tree.applied;
    model_party_nodes(model, parties);
    if (parties[1] && slice_starts(slice_of(pointer), "/party/")) {
        for (size_t i = 0; i < COUNT_OF(parties); i++)
            TRY(change_at(edit, parties[i], pointer + strlen("/party")));
    } else {
        TRY(change_at(edit, ex_root(ex), pointer));
    }
    if (ex->tree.applied != mark && decides_pages(pointer))
        model_request_refresh(model);
    if (save_require_game(edit->save, NULL) != RPG_OK)
        return refuse(edit->err, "the game could not load the save after that");
    return RPG_OK;
}

static rpg_status change(struct edit *edit)
{
    const char *pointer = edit->words.items[0].text;
    if (save_require_game(edit->save, NULL) != RPG_OK)
        return change_at(edit, ex_root(&edit->save->ex), pointer);
    /* It only finds nodes, so the party is not loaded: that would read the bags for each line. */
    struct model unloaded = { .save = edit->save, .ex = &edit->save->ex };
    rpg_status status = change_in_game(edit, &unloaded, pointer);
    edit->arena->failed |= unloaded.arena.failed;
    arena_free(&unloaded.arena);
    return status;
}

const struct verb raw_verbs[] = {
    { "set", "POINTER JSON", "set any value", 2, 2, .takes_rest = true, .any_file = true,
      .apply = change },
    { "unset", "POINTER", "remove a key, or an entry of a list", 1, 1, .any_file = true,
      .apply = change },
    { 0 },
};
