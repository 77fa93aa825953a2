/* The walk through plugins' settings and MZ's command arguments, by the types that their headers
 * declare. A struct or a list is JSON inside a string, at each level. */
#include <strings.h>

#include "base/utf8.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/walk.h"

/* A struct may hold its own kind. Each level doubles the backslashes, so no editor gets this far.
 */
enum { MOST_LEVELS = 32 };

const struct field plugin_list_field = { .type = FIELD_LIST };
static const struct field plugin_field = { .flags = FIELD_NAMED, .label = "plugin" };
static const struct field setting_field = { .flags = FIELD_KEYED, .label = "setting" };
static const struct field argument_field = { .flags = FIELD_KEYED, .label = "argument" };
static const struct field member_field = { .flags = FIELD_KEYED, .label = "field" };
static const struct field element_field = { .label = "entry" };

static const struct outcome in_plugin = { HARM_WRONG,
                                          "the plugin may fail or do nothing; correct the id",
                                          NULL };

/* A string whose text is being walked as JSON. */
struct level {
    struct level *outer; /* NULL if the string is in the file itself. */
    struct json string;
    struct buffer text;
    struct slice rest; /* The string's spelling, from byte `passed` of its text on. */
    size_t passed;
};

struct typed_walk {
    struct walker *walker;
    const struct plugin *plugin;
    struct level *level; /* The innermost. */
    int depth;
};

/* Where a byte of the level's text is spelt in the file. Bytes must be asked for in order. */
static const char *place_in_file(struct level *level, const char *byte)
{
    for (; level; level = level->outer) {
        while (level->passed < (size_t)(byte - buffer_text(&level->text))) {
            if (level->rest.data[0] == '\\') {
                uint32_t point = json_take_point(&level->rest);
                char bytes[UTF8_MOST_BYTES];
                level->passed += utf8_encode(point == 0 ? UTF8_REPLACEMENT : point, bytes);
            } else {
                level->rest = (struct slice){ level->rest.data + 1, level->rest.size - 1 };
                level->passed++;
            }
        }
        byte = level->rest.data;
    }
    return byte;
}

static struct json value_in_file(const struct level *level, struct json value)
{
    for (; level; level = level->outer)
        value = level->string;
    return value;
}

bool declared_table(struct slice type, rpg_table *out)
{
    static const char *const types[] = {
        [RPG_ACTORS] = "actor",       [RPG_CLASSES] = "class",
        [RPG_SKILLS] = "skill",       [RPG_ITEMS] = "item",
        [RPG_WEAPONS] = "weapon",     [RPG_ARMORS] = "armor",
        [RPG_ENEMIES] = "enemy",      [RPG_TROOPS] = "troop",
        [RPG_STATES] = "state",       [RPG_ANIMATIONS] = "animation",
        [RPG_TILESETS] = "tileset",   [RPG_COMMON_EVENTS] = "common_event",
        [RPG_MAPS] = "map",           [RPG_SWITCHES] = "switch",
        [RPG_VARIABLES] = "variable",
    };
    for (size_t table = 0; table < COUNT_OF(types); table++) {
        if (type.size == strlen(types[table]) &&
            strncasecmp(type.data, types[table], type.size) == 0) {
            *out = (rpg_table)table;
            return true;
        }
    }
    return false;
}

static struct slice digits_of(struct json value)
{
    return json_is(value, JSON_STRING) ? slice_trim(json_spelling(value)) : json_source(value);
}

/* Authors also type text codes and scripts in the place of an id. */
static bool id_of(struct json value, int *id)
{
    return number_parse_id(digits_of(value), id);
}

static void refer(struct typed_walk *walk, rpg_table table, int id, struct json value)
{
    if (id == 0 || !walk->walker->visitor->reference)
        return;
    struct slice digits = digits_of(value);
    const char *start = place_in_file(walk->level, digits.data);
    const char *end = place_in_file(walk->level, digits.data + digits.size);
    struct field field = { .type = FIELD_REF, .to = table, .outcome = &in_plugin };
    struct reference reference = {
        .field = &field,
        .at = value_in_file(walk->level, value),
        .to = table,
        .id = id,
        .last = id,
        .origin = ORIGIN_PLUGIN,
        .digits = slice_between(start, end),
    };
    walk->walker->visitor->reference(walk->walker, &reference);
}

static void name_file(struct typed_walk *walk, struct slice dir, struct json value)
{
    struct walker *walker = walk->walker;
    if (!walker->visitor->plugin_file || json_spelling(value).size == 0)
        return;
    struct buffer path = { 0 };
    while (slice_starts(dir, "/") || slice_starts(dir, "./"))
        dir = (struct slice){ dir.data + 1, dir.size - 1 };
    if (dir.size > 0) {
        buffer_add(&path, dir);
        buffer_add_text(&path, dir.data[dir.size - 1] == '/' ? "" : "/");
    }
    json_unescape(json_spelling(value), &path);
    /* The name may have folders of its own. */
    char *slash = path.failed ? NULL : strrchr(path.data, '/');
    if (slash) {
        *slash = '\0';
        char *dot = strrchr(slash + 1, '.');
        if (dot && (strcmp(dot, ".png") == 0 || strcmp(dot, ".ogg") == 0))
            *dot = '\0';
        struct plugin_file file = { value_in_file(walk->level, value), path.data, slash + 1,
                                    walk->plugin->source };
        walker->visitor->plugin_file(walker, &file);
    }
    if (path.failed)
        game_lacks_memory(walker->game);
    buffer_free(&path);
}

static void pass_on(struct typed_walk *walk, struct slice name, struct json value)
{
    struct plugin_value other = { value_in_file(walk->level, value), name, value };
    if (walk->walker->visitor->plugin_value)
        walk->walker->visitor->plugin_value(walk->walker, &other);
}

bool declares_list(struct slice type)
{
    return type.size > 2 && memcmp(type.data + type.size - 2, "[]", 2) == 0;
}

bool declares_struct(struct slice type)
{
    return type.size > strlen("struct<") && type.data[type.size - 1] == '>' &&
           strncasecmp(type.data, "struct<", strlen("struct<")) == 0;
}

static void walk_typed(struct typed_walk *walk, struct declaration declared, struct json value);

static void walk_step(struct typed_walk *walk, struct walk_step step, struct declaration declared)
{
    struct walker *walker = walk->walker;
    if (walk->depth == MOST_LEVELS)
        return;
    bool has_room = walker->depth < WALK_DEPTH;
    if (has_room)
        walker->steps[walker->depth++] = step;
    walk->depth++;
    walk_typed(walk, declared, step.value);
    walk->depth--;
    walker->depth -= has_room;
}

static void walk_members(struct typed_walk *walk, struct scope scope, const struct field *field,
                         struct json object)
{
    if (!json_is(object, JSON_OBJECT))
        return;
    struct buffer key = { 0 };
    JSON_EACH (member, object) {
        buffer_truncate(&key, 0);
        json_unescape(json_key(member), &key);
        const struct declaration *declared =
            header_find(&walk->plugin->header, scope, buffer_slice(&key));
        struct declaration untyped = { .name = buffer_slice(&key) };
        walk_step(walk, (struct walk_step){ field, member, -1 }, declared ? *declared : untyped);
    }
    if (key.failed)
        game_lacks_memory(walk->walker->game);
    buffer_free(&key);
}

static void walk_container(struct typed_walk *walk, struct declaration declared, struct json value)
{
    struct slice type = declared.type;
    if (declares_struct(type)) {
        struct slice name = slice_between(type.data + strlen("struct<"), type.data + type.size - 1);
        walk_members(walk, (struct scope){ SCOPE_STRUCT, name }, &member_field, value);
    } else if (json_is(value, JSON_ARRAY)) {
        declared.type.size -= strlen("[]");
        int index = 0;
        JSON_EACH (element, value)
            walk_step(walk, (struct walk_step){ &element_field, element, index++ }, declared);
    }
}

static void walk_inside(struct typed_walk *walk, struct declaration declared, struct json string)
{
    struct level level = { .outer = walk->level, .string = string, .rest = json_spelling(string) };
    struct json_index index = { 0 };
    json_unescape(level.rest, &level.text);
    if (level.text.failed || json_parse(&index, buffer_slice(&level.text), NULL) == RPG_ERR_NOMEM)
        game_lacks_memory(walk->walker->game);
    walk->level = &level;
    walk_container(walk, declared, json_root(&index));
    walk->level = level.outer;
    json_index_free(&index);
    buffer_free(&level.text);
}

static void walk_typed(struct typed_walk *walk, struct declaration declared, struct json value)
{
    bool nests = declares_list(declared.type) || declares_struct(declared.type);
    rpg_table table;
    int id;
    if (nests && json_is(value, JSON_STRING))
        walk_inside(walk, declared, value);
    else if (nests)
        walk_container(walk, declared, value);
    else if (declared_table(declared.type, &table) && id_of(value, &id))
        refer(walk, table, id, value);
    else if (slice_equal(declared.type, slice_of("file")))
        name_file(walk, declared.dir, value);
    else
        pass_on(walk, declared.name, value);
}

static bool is_wanted(const struct walker *walker)
{
    const struct visitor *visitor = walker->visitor;
    return visitor->reference || visitor->plugin_file || visitor->plugin_value;
}

void walk_plugins(struct walker *walker)
{
    const struct plugins *plugins = game_plugins(walker->game);
    walker->root = &plugin_list_field;
    walker->map_id = 0;
    walker->steps[walker->depth++] = (struct walk_step){ walker->root, plugins->list, -1 };
    for (size_t i = 0; i < plugins->count && is_wanted(walker); i++) {
        const struct plugin *plugin = &plugins->items[i];
        struct typed_walk walk = { .walker = walker, .plugin = plugin };
        walker->steps[walker->depth++] = (struct walk_step){ &plugin_field, plugin->entry, -1 };
        walk_members(&walk, (struct scope){ .kind = SCOPE_SETTINGS }, &setting_field,
                     json_get(plugin->entry, "parameters"));
        walker->depth--;
    }
    walker->depth--;
}

/* Game_Interpreter.command357 */
void walk_arguments(struct walker *walker, struct json arguments)
{
    if (!is_wanted(walker))
        return;
    struct buffer name = { 0 };
    json_unescape(json_spelling(command_parameter(&walker->command, 0)), &name);
    const struct plugin *plugin = plugin_named(game_plugins(walker->game), buffer_slice(&name));
    if (plugin) {
        buffer_truncate(&name, 0);
        json_unescape(json_spelling(command_parameter(&walker->command, 1)), &name);
        struct typed_walk walk = { .walker = walker, .plugin = plugin };
        walk_members(&walk, (struct scope){ SCOPE_COMMAND, buffer_slice(&name) }, &argument_field,
                     arguments);
    }
    if (name.failed)
        game_lacks_memory(walker->game);
    buffer_free(&name);
}
