/* Finding and reading .dbcheck.json. Anything that is not understood is an error, since a misspelt
 * key would otherwise widen a suppression or leave a rule as it was. */
#include "core/check/filter.h"
#include "io/file.h"
#include "json/locate.h"

#define CONFIG_NAME ".dbcheck.json"

enum { CONFIG_VERSION = 1 };

struct reader {
    rpg_filter *filter;
    struct arena *arena;
    const char *path;
    struct json_locator locator;
    struct json at; /* What is being read, for a message. */
};

static const char *place_of(struct reader *reader, struct json value)
{
    struct json_position position = json_locate(&reader->locator, value);
    const char *place =
        arena_printf(reader->arena, "%s:%d:%d", reader->path, position.line, position.column);
    return place ? place : "";
}

static const char *key_of(struct reader *reader, struct json member)
{
    struct buffer key = { 0 };
    json_unescape(json_key(member), &key);
    const char *text = arena_take(reader->arena, &key);
    return text ? text : "";
}

static rpg_status read_rules(struct reader *reader, struct json rules, rpg_error *err)
{
    if (!json_is(rules, JSON_OBJECT))
        return fail(err, RPG_ERR_FORMAT, "\"rules\" must be an object of rules and their levels");
    JSON_EACH (member, rules) {
        reader->at = member;
        const char *level = json_text(member, reader->arena);
        TRY(rpg_filter_set_rule(reader->filter, key_of(reader, member), level ? level : "", err));
    }
    return RPG_OK;
}

static rpg_status read_term(struct reader *reader, struct json member, struct suppression *out,
                            const char **reason, rpg_error *err)
{
    const char *key = key_of(reader, member);
    const char *text = json_text(member, reader->arena);
    if (strcmp(key, "rule") == 0)
        out->rule = text;
    else if (strcmp(key, "file") == 0)
        out->file = text;
    else if (strcmp(key, "pointer") == 0)
        out->pointer = text;
    else if (strcmp(key, "reason") == 0)
        *reason = text;
    else
        return fail(err, RPG_ERR_FORMAT,
                    "unknown key \"%s\"; a suppression has rule, file, pointer and reason", key);
    if (!text)
        return fail(err, RPG_ERR_FORMAT, "\"%s\" must be text", key);
    if (text == out->pointer && *text && (*text != '/' || text[strlen(text) - 1] == '/'))
        return fail(err, RPG_ERR_FORMAT,
                    "a pointer looks like /events/3, with no slash at its end");
    const struct rule_info *rule;
    return text == out->rule ? rule_parse(text, &rule, err) : RPG_OK;
}

static rpg_status read_suppression(struct reader *reader, struct json object, rpg_error *err)
{
    reader->at = object;
    if (!json_is(object, JSON_OBJECT))
        return fail(err, RPG_ERR_FORMAT, "a suppression must be an object");
    struct suppression suppression = { .place = place_of(reader, object) };
    const char *reason = NULL;
    JSON_EACH (member, object) {
        reader->at = member;
        TRY(read_term(reader, member, &suppression, &reason, err));
    }
    reader->at = object;
    if (!reason || slice_trim(slice_of(reason)).size == 0)
        return fail(err, RPG_ERR_FORMAT, "a suppression needs a \"reason\"");
    if (!suppression.rule && !suppression.file)
        return fail(err, RPG_ERR_FORMAT, "a suppression needs a \"rule\" or a \"file\"");
    rpg_filter *filter = reader->filter;
    if (!ARENA_ROOM(reader->arena, &filter->suppressions))
        return fail_memory(err);
    filter->suppressions.items[filter->suppressions.count++] = suppression;
    return RPG_OK;
}

static rpg_status read_suppressions(struct reader *reader, struct json list, rpg_error *err)
{
    if (!json_is(list, JSON_ARRAY))
        return fail(err, RPG_ERR_FORMAT, "\"suppress\" must be a list");
    JSON_EACH (member, list)
        TRY(read_suppression(reader, member, err));
    return RPG_OK;
}

static rpg_status read_root(struct reader *reader, struct json root, rpg_error *err)
{
    if (!json_is(root, JSON_OBJECT))
        return fail(err, RPG_ERR_FORMAT, "the configuration must be an object");
    struct json version = json_get(root, "version");
    if (json_exists(version) && json_number(version, 0) != CONFIG_VERSION) {
        reader->at = version;
        return fail(err, RPG_ERR_FORMAT, "this release reads only \"version\": %d", CONFIG_VERSION);
    }
    JSON_EACH (member, root) {
        reader->at = member;
        if (json_key_is(member, "rules"))
            TRY(read_rules(reader, member, err));
        else if (json_key_is(member, "suppress"))
            TRY(read_suppressions(reader, member, err));
        else if (!json_key_is(member, "version"))
            return fail(err, RPG_ERR_FORMAT,
                        "unknown key \"%s\"; the keys are version, rules and suppress",
                        key_of(reader, member));
    }
    return RPG_OK;
}

static rpg_status read_parsed(rpg_filter *filter, const char *path, struct json root,
                              rpg_error *err)
{
    struct reader reader = { .filter = filter, .arena = &filter->arena, .path = path, .at = root };
    json_locator_start(&reader.locator, root);
    rpg_status status = read_root(&reader, root, err);
    TRY(arena_status(&filter->arena, err));
    return status == RPG_OK ? RPG_OK : error_at(err, status, place_of(&reader, reader.at));
}

rpg_status rpg_filter_read_config(rpg_filter *filter, const char *path, rpg_error *err)
{
    struct buffer text = { 0 };
    struct json_index index = { 0 };
    rpg_status status = file_read(path, &text, err);
    if (status == RPG_OK)
        status = json_parse(&index, buffer_slice(&text), err);
    if (status == RPG_OK)
        status = read_parsed(filter, path, json_root(&index), err);
    json_index_free(&index);
    buffer_free(&text);
    return error_at(err, status, path);
}

rpg_status filter_find_config(rpg_filter *filter, const char *folder, rpg_error *err)
{
    struct arena *arena = &filter->arena;
    while (folder && !path_is_folder(folder) && strcmp(folder, ".") != 0) /* Out of an archive. */
        folder = path_folder(arena, folder);
    if (!folder)
        return fail_memory(err);
    TRY(path_resolve(folder, arena, &folder, err));
    for (;;) {
        const char *config = path_join(arena, folder, CONFIG_NAME);
        const char *repository = path_join(arena, folder, ".git");
        const char *parent = path_folder(arena, folder);
        TRY(arena_status(arena, err));
        if (path_exists(config))
            return rpg_filter_read_config(filter, config, err);
        if (path_exists(repository) || strcmp(parent, folder) == 0)
            return RPG_OK;
        folder = parent;
    }
}
