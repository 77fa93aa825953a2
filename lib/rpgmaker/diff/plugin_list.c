#include "rpgmaker/diff/plugin_list.h"

#include <strings.h>

#include "io/file.h"
#include "rpgmaker/db/plugins.h"

bool is_plugin_list(const char *name, struct slice text)
{
    static const char variable[] = "$plugins";
    const char *extension = strrchr(path_name(name), '.');
    if (strcasecmp(path_name(name), path_name(PLUGIN_FILE)) == 0)
        return true;
    if (extension && strcasecmp(extension, ".json") == 0)
        return false;
    /* In a data file, a quote comes before any script. */
    const char *found = strstr(text.data, variable);
    if (!found || memchr(text.data, '"', (size_t)(found - text.data)))
        return false;
    found += strlen(variable);
    return found[strspn(found, " \t\r\n")] == '=';
}

/* The size of the string that starts the text. A backslash may continue it on another line. */
static size_t quoted_size(const char *text, size_t *continued_lines)
{
    size_t size = 1;
    for (; text[size] && text[size] != text[0]; size++) {
        if (text[size] == '\\' && text[size + 1]) {
            size++;
            *continued_lines += text[size] == '\n' || text[size] == '\r';
        }
    }
    return size + 1;
}

/* Only strings and keys have another length in the JSON than in the script. Tabs and carriage
 * returns are put back, so that an entry that was JSON already has the same bytes in both. */
static void find_offsets(struct listed_plugins *list)
{
    char *json = list->file.text.data;
    const char *script = list->script.data;
    size_t from = 0;
    size_t at = 0;
    while (at < list->file.text.size && from < list->script.size) {
        size_t in_json = 1;
        size_t in_script = 1;
        size_t continued_lines = 0;
        if (json[at] == '"') {
            bool is_quoted = script[from] == '"' || script[from] == '\'';
            in_json = quoted_size(json + at, &continued_lines);
            in_script = is_quoted ? quoted_size(script + from, &continued_lines) : in_json - 2;
        } else if (script[from] == '\t' || script[from] == '\r') {
            json[at] = script[from];
        }
        list->offsets[at] = from;
        at += in_json;
        from += in_script;
        for (; continued_lines > 0 && at < list->file.text.size; continued_lines--)
            list->offsets[at++] = from;
    }
    list->offsets[at] = from;
}

static rpg_status read_entries(struct listed_plugins *list, struct arena *arena, rpg_error *err)
{
    struct json root = data_file_root(&list->file);
    if (json_count(root) > MOST_PLUGINS)
        return fail(err, RPG_ERR_LIMIT, "it lists more than %d plugins", MOST_PLUGINS);
    list->entries = arena_alloc(arena, json_count(root) + 1, sizeof *list->entries);
    list->offsets = arena_alloc(arena, list->file.text.size + 1, sizeof *list->offsets);
    if (!list->entries || !list->offsets)
        return fail_memory(err);
    JSON_EACH (entry, root) {
        if (!json_is(json_get(entry, "name"), JSON_STRING))
            return fail(err, RPG_ERR_FORMAT, "entry %d of the list has no name", list->count + 1);
        list->entries[list->count++] = entry;
    }
    find_offsets(list);
    return RPG_OK;
}

rpg_status listed_plugins_read(struct listed_plugins *list, struct slice script,
                               struct arena *arena)
{
    struct data_file *file = &list->file;
    list->script = script;
    if (memchr(script.data, '\0', script.size)) {
        file->status =
            fail(&file->err, RPG_ERR_FORMAT, "it has NUL bytes, as UTF-16 does; save it as UTF-8");
        return file->status;
    }
    literal_to_json(script, "$plugins", &file->text);
    TRY(data_file_parse(file, buffer_status(&file->text, &file->err)));
    file->status = read_entries(list, arena, &file->err);
    return file->status;
}

static bool have_one_name(struct json a, struct json b)
{
    return json_equal(json_get(a, "name"), json_get(b, "name"));
}

/* Entries that only changed places are one entry. */
static void match_moved(struct data_places pairs, bool (*alike)(struct json, struct json),
                        int *matches)
{
    struct data_place *end = pairs.items + pairs.count;
    for (struct data_place *added = pairs.items; added < end; added++) {
        if (!json_exists(added->in[NEW]) || matches[added->index] != NO_ENTRY)
            continue;
        for (struct data_place *gone = pairs.items; gone < end; gone++) {
            if (json_exists(gone->in[OLD]) && !json_exists(gone->in[NEW]) &&
                alike(gone->in[OLD], added->in[NEW])) {
                matches[added->index] = (int)gone->old_index;
                gone->in[OLD] = (struct json){ 0 };
                break;
            }
        }
    }
}

/* Lining the lists up first tells apart the entries that share a name, as dividers do. */
int *listed_plugins_match(const struct listed_plugins *old, const struct listed_plugins *new,
                          struct arena *arena)
{
    struct data_place lists = { .in = { data_file_root(&old->file), data_file_root(&new->file) } };
    struct data_places pairs = align_lists(&lists, "name", arena);
    int *matches = arena_alloc(arena, (size_t) new->count + 1, sizeof *matches);
    if (!matches || arena->failed)
        return NULL;
    bool differs[SIDES][MOST_PLUGINS] = { 0 };
    for (size_t i = 0; i < pairs.count; i++) {
        const struct data_place *pair = &pairs.items[i];
        for (int side = 0; side < SIDES; side++)
            differs[side][place_index(pair, side)] |= json_exists(pair->in[side]);
        if (json_exists(pair->in[NEW]))
            matches[pair->index] = json_exists(pair->in[OLD]) ? (int)pair->old_index : NO_ENTRY;
    }
    for (int i = 0, next = 0; i < new->count; i++) {
        while (next < old->count && differs[OLD][next])
            next++;
        if (!differs[NEW][i])
            matches[i] = next++;
    }
    if (pairs.count > 0) {
        match_moved(pairs, json_equal, matches);
        match_moved(pairs, have_one_name, matches);
    }
    return matches;
}
