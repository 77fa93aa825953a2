#include "rpgmaker/db/plugins.h"

#include <math.h>
#include <strings.h>

#include "json/numeric.h"

void plugin_file_read(const struct source *source, struct data_file *file)
{
    struct buffer script = { 0 };
    rpg_status status = source_read(source, PLUGIN_FILE, &script, &file->err);
    if (status == RPG_OK) {
        literal_to_json(buffer_slice(&script), "$plugins", &file->text);
        status = buffer_status(&file->text, &file->err);
    }
    buffer_free(&script);
    data_file_parse(file, status);
}

struct json plugin_list(rpg_game *game)
{
    return game ? data_file_root(game_plugin_file(game)) : (struct json){ 0 };
}

/* In MZ a plugin may be in a folder, which is no part of its name. */
static bool is_named(struct json entry, const char *name)
{
    struct slice path = json_spelling(json_get(entry, "name"));
    size_t size = strlen(name);
    if (path.size < size)
        return false;
    const char *last = path.data + path.size - size;
    return (path.size == size || last[-1] == '/') && strncasecmp(last, name, size) == 0;
}

struct json plugin_find(rpg_game *game, const char *name)
{
    JSON_EACH (entry, plugin_list(game))
        if (is_named(entry, name) && json_truthy(json_get(entry, "status")))
            return entry;
    return (struct json){ 0 };
}

/* The result lasts as long as structure, which the caller frees. */
static struct json parameter_of(struct arena *arena, struct json plugin, const char *parameter,
                                const char *inner, struct json_index *structure)
{
    struct json value = json_get(json_get(plugin, "parameters"), parameter);
    if (!inner)
        return value;
    const char *text = json_text(value, arena);
    arena->failed |= text && json_parse(structure, slice_of(text), NULL) == RPG_ERR_NOMEM;
    return json_get(json_root(structure), inner);
}

double plugin_number(struct arena *arena, struct json plugin, const char *parameter,
                     const char *inner)
{
    struct json_index structure = { 0 };
    double number = json_numeric(parameter_of(arena, plugin, parameter, inner, &structure), NAN);
    json_index_free(&structure);
    return number;
}

const char *plugin_text(struct arena *arena, struct json plugin, const char *parameter,
                        const char *inner)
{
    struct json_index structure = { 0 };
    const char *text = json_text(parameter_of(arena, plugin, parameter, inner, &structure), arena);
    json_index_free(&structure);
    return text;
}
