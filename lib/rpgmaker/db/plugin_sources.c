/* Reading the enabled plugins' files. Nothing is run. */
#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"
#include "rpgmaker/db/plugins.h"

static struct slice without_folder(struct slice path)
{
    const char *end = path.data + path.size;
    const char *start = end;
    while (start > path.data && start[-1] != '/')
        start--;
    return slice_between(start, end);
}

static int by_name(const void *first, const void *second)
{
    const struct plugin *a = *(struct plugin *const *)first;
    const struct plugin *b = *(struct plugin *const *)second;
    int order = strcmp(a->name, b->name);
    return order ? order : COMPARE(a, b);
}

/* PluginManager.setup skips a name that it has seen. In MV the folder is part of that name. */
static void list_enabled(rpg_game *game, struct plugins *plugins)
{
    struct arena *arena = &plugins->arena;
    size_t most = json_count(plugins->list);
    plugins->items = arena_alloc(arena, most, sizeof *plugins->items);
    plugins->by_name = arena_alloc(arena, most, sizeof(struct plugin *));
    if (arena->failed)
        return;
    JSON_EACH (entry, plugins->list) {
        const char *path = json_text(json_get(entry, "name"), arena);
        if (!path || !json_truthy(json_get(entry, "status")))
            continue;
        struct plugin *plugin = &plugins->items[plugins->count];
        plugin->entry = entry;
        plugin->path = path;
        plugin->name = without_folder(slice_of(path)).data;
        plugins->by_name[plugins->count++] = plugin;
    }
    qsort(plugins->by_name, plugins->count, sizeof(struct plugin *), by_name);
    bool is_mz = game_engine(game)->edition == IN_MZ;
    for (size_t i = 1; i < plugins->count; i++) {
        const struct plugin *before = plugins->by_name[i - 1];
        struct plugin *plugin = plugins->by_name[i];
        if (strcmp(before->name, plugin->name) == 0 &&
            (is_mz || strcmp(before->path, plugin->path) == 0))
            plugin->repeats = before->repeats ? before->repeats : before;
    }
}

/* javascript-obfuscator calls everything _0x1a2b or the like. */
static bool is_obfuscated(struct slice source)
{
    enum { MOST_BY_CHANCE = 20 };
    const char *end = source.data + source.size;
    int names = 0;
    for (const char *at = source.data; names <= MOST_BY_CHANCE;
         names += isxdigit(*at & 0x7F) != 0) {
        at = text_find(slice_between(at, end), slice_of("_0x"));
        if (!at)
            return false;
        at += strlen("_0x");
    }
    return true;
}

static void read_sources(rpg_game *game, struct plugins *plugins)
{
    struct arena *arena = &plugins->arena;
    const char **files = arena_alloc(arena, plugins->count, sizeof *files);
    struct plugin **owners = arena_alloc(arena, plugins->count, sizeof(struct plugin *));
    size_t count = 0;
    for (size_t i = 0; i < plugins->count && !arena->failed; i++) {
        struct plugin *plugin = &plugins->items[i];
        /* A name must not lead us out of the game. */
        if (plugin->repeats || strstr(plugin->path, "../"))
            continue;
        owners[count] = plugin;
        files[count++] = arena_printf(arena, "../js/plugins/%s.js", plugin->path);
    }
    if (arena->failed)
        return;
    struct source_stream *stream;
    rpg_status status = source_stream_open(game_source(game), files, count, &stream, NULL);
    arena->failed |= status == RPG_ERR_NOMEM;
    if (status != RPG_OK)
        return;
    struct buffer text = { 0 };
    for (struct source_item item; source_stream_next(stream, &item, &text);) {
        arena->failed |= item.status == RPG_ERR_NOMEM;
        if (item.status != RPG_OK)
            continue;
        struct plugin *plugin = owners[item.index];
        plugin->text = text;
        plugin->source = buffer_slice(&text);
        text = (struct buffer){ 0 };
        plugin->was_read = true;
        plugin->is_obfuscated = is_obfuscated(plugin->source);
        header_read(plugin->source, arena, &plugin->header);
    }
    buffer_free(&text);
    source_stream_free(stream);
}

void plugins_read(rpg_game *game, struct plugins *plugins)
{
    plugins->list = plugin_list(game);
    plugins->known = plugins->legible = json_exists(plugins->list);
    if (json_count(plugins->list) == 0)
        return;
    list_enabled(game, plugins);
    read_sources(game, plugins);
    for (size_t i = 0; i < plugins->count; i++) {
        struct plugin *plugin = &plugins->items[i];
        if (!plugin->was_read)
            plugin->source = slice_of("");
        plugins->legible &= plugin->repeats || (plugin->was_read && !plugin->is_obfuscated);
    }
}

void plugins_free(struct plugins *plugins)
{
    for (size_t i = 0; i < plugins->count; i++)
        buffer_free(&plugins->items[i].text);
    arena_free(&plugins->arena);
}

const struct plugin *plugin_named(const struct plugins *plugins, struct slice name)
{
    name = without_folder(name);
    const struct plugin *found = NULL;
    size_t low = 0;
    for (size_t high = plugins->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = slice_compare(slice_of(plugins->by_name[middle]->name), name);
        if (order == 0)
            found = plugins->by_name[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return found;
}

bool plugins_mention(const struct plugins *plugins, struct slice word)
{
    for (size_t i = 0; i < plugins->count; i++) {
        const struct plugin *plugin = &plugins->items[i];
        if (text_find(plugin->source, word) ||
            text_find(json_source(json_get(plugin->entry, "parameters")), word))
            return true;
    }
    return false;
}
