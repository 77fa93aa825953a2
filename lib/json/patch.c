#include "json/patch.h"

#include "base/limits.h"
#include "base/utf8.h"

struct patcher {
    struct jsonex *ex;
    struct buffer key; /* The last step of the path that was followed last. */
    size_t links;
    rpg_error *err;
};

/* Only the writer may make these, or references could be forged or broken. */
static bool is_numbering(const struct jsonex *ex, struct slice spelling)
{
    return ex->numbered &&
           (json_spells(spelling, slice_of("@c")) || json_spells(spelling, slice_of("@a")) ||
            json_spells(spelling, slice_of("@r")));
}

static rpg_status fail_path(struct patcher *patcher)
{
    return fail(patcher->err, RPG_ERR_FORMAT, "a change names a place that the save does not have");
}

/* Gives the container of the path's last key, which is left in patcher->key. */
static rpg_status follow(struct patcher *patcher, struct json path, struct node **out)
{
    *out = ex_root(patcher->ex);
    if (!json_is(path, JSON_ARRAY) || !json_exists(json_first(path)))
        return fail(patcher->err, RPG_ERR_FORMAT, "a change has no path");
    JSON_EACH (key, path) {
        if (!json_is(key, JSON_STRING) || is_numbering(patcher->ex, json_spelling(key)) ||
            !node_is_container(*out))
            return fail_path(patcher);
        buffer_truncate(&patcher->key, 0);
        json_unescape(json_spelling(key), &patcher->key);
        TRY(buffer_status(&patcher->key, patcher->err));
        if (json_exists(json_next(key)))
            *out = ex_get(patcher->ex, *out, buffer_text(&patcher->key));
    }
    int index;
    if (node_is(*out, JSON_ARRAY) && (!number_parse_id(buffer_slice(&patcher->key), &index) ||
                                      (size_t)index > ex_length(patcher->ex, *out)))
        return fail_path(patcher);
    return RPG_OK;
}

static rpg_status check_value(struct patcher *patcher, struct json value, size_t depth)
{
    if (depth >= LIMIT_DEPTH)
        return fail(patcher->err, RPG_ERR_LIMIT, "a change is over %d levels deep", LIMIT_DEPTH);
    JSON_EACH (member, value) {
        if (is_numbering(patcher->ex, json_key(member)))
            return fail(patcher->err, RPG_ERR_FORMAT, "a change has JsonEx's own keys in it");
        TRY(check_value(patcher, member, depth + 1));
    }
    return RPG_OK;
}

static rpg_status put(struct patcher *patcher, struct node *container, struct json value)
{
    size_t depth = 0;
    for (const struct node *outer = container; outer; outer = outer->parent)
        depth++;
    TRY(check_value(patcher, value, depth));
    ex_put(patcher->ex, container, buffer_text(&patcher->key),
           tree_parse(&patcher->ex->tree, json_source(value)));
    return RPG_OK;
}

static rpg_status make_link(struct patcher *patcher, struct json path, struct json target_path)
{
    struct node *container;
    if (++patcher->links > PATCH_MOST_LINKS)
        return fail(patcher->err, RPG_ERR_LIMIT, "there are over %d new references",
                    PATCH_MOST_LINKS);
    TRY(follow(patcher, target_path, &container));
    struct node *target = ex_get(patcher->ex, container, buffer_text(&patcher->key));
    TRY(follow(patcher, path, &container));
    if (!ex_link(patcher->ex, container, buffer_text(&patcher->key), target))
        return fail(patcher->err, RPG_ERR_FORMAT,
                    "a change makes a reference that cannot be saved");
    return RPG_OK;
}

static bool is_step(struct json step, const char *kind, size_t count)
{
    struct json name = json_first(step);
    return json_is(step, JSON_ARRAY) && json_count(step) == count && json_exists(name) &&
           json_spells(json_spelling(name), slice_of(kind));
}

static rpg_status apply_step(struct patcher *patcher, struct json step)
{
    struct json path = json_at(step, 1);
    struct node *container;
    if (is_step(step, "link", 3))
        return make_link(patcher, path, json_at(step, 2));
    if (!is_step(step, "put", 3) && !is_step(step, "remove", 2))
        return fail(patcher->err, RPG_ERR_FORMAT, "a change is of no known kind");
    TRY(follow(patcher, path, &container));
    if (is_step(step, "put", 3))
        return put(patcher, container, json_at(step, 2));
    ex_remove(patcher->ex, container, buffer_text(&patcher->key));
    return RPG_OK;
}

static rpg_status apply_steps(struct patcher *patcher, struct json patch)
{
    if (!json_is(patch, JSON_ARRAY) || !utf8_valid(json_source(patch)))
        return fail(patcher->err, RPG_ERR_FORMAT, "that is not a list of changes");
    if (json_count(patch) > PATCH_MOST_STEPS ||
        json_source(patch).size + patcher->ex->tree.text.size > LIMIT_TEXT)
        return fail(patcher->err, RPG_ERR_LIMIT, "there are over %d changes, or over %d MiB",
                    PATCH_MOST_STEPS, LIMIT_TEXT_MIB);
    JSON_EACH (step, patch)
        TRY(apply_step(patcher, step));
    return RPG_OK;
}

rpg_status patch_apply(struct jsonex *ex, struct json patch, rpg_error *err)
{
    struct patcher patcher = { .ex = ex, .err = err };
    size_t mark = ex->tree.applied;
    rpg_status status = apply_steps(&patcher, patch);
    buffer_free(&patcher.key);
    if (status != RPG_OK)
        tree_seek(&ex->tree, mark);
    TRY(tree_status(&ex->tree, err));
    return status;
}
