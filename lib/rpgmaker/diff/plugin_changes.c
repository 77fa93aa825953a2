#include "rpgmaker/diff/plugin_changes.h"

#include "rpgmaker/db/plugins.h"
#include "schema/walk.h"
#include "json/print.h"

/* How many times over a setting is unpacked. */
enum { DEEPEST_SETTING = 16 };

struct plugin_report {
    const struct file_report *file;
    struct json entries[SIDES];
    int indexes[SIDES];
};

/* Adds a value in which each struct and list stands for the string that held it. */
static void unpack(struct json value, int depth, struct buffer *out)
{
    bool is_object = json_is(value, JSON_OBJECT);
    if (is_object || json_is(value, JSON_ARRAY)) {
        buffer_add_char(out, is_object ? '{' : '[');
        JSON_EACH (member, value) {
            if (is_object)
                buffer_printf(out, "\"%.*s\":", (int)json_key(member).size, json_key(member).data);
            unpack(member, depth, out);
            buffer_add_text(out, json_exists(json_next(member)) ? "," : "");
        }
        buffer_add_char(out, is_object ? '}' : ']');
        return;
    }
    struct data_file inner = { 0 };
    struct slice spelling = json_spelling(value);
    if (depth < DEEPEST_SETTING && (slice_starts(spelling, "{") || slice_starts(spelling, "[")))
        out->failed |= data_file_unpack(&inner, value) == RPG_ERR_NOMEM;
    if (json_exists(data_file_root(&inner)))
        unpack(data_file_root(&inner), depth + 1, out);
    else
        buffer_add(out, json_source(value));
    data_file_free(&inner);
}

/* Starts a change and its words. The place is within the entry, or NULL for all of it. */
static struct doc start_change(const struct plugin_report *plugin, const char *kind,
                               const struct data_place *place, struct buffer *text)
{
    const struct json *values = place ? place->in : plugin->entries;
    int side = json_exists(values[NEW]) ? NEW : OLD;
    struct doc change = start_entry(plugin->file, kind, verb_of(values));
    buffer_printf(text, "/%d", plugin->indexes[side]);
    if (place)
        place_pointer(place, NULL, side, text);
    doc_buffer(change, "pointer", text);
    buffer_truncate(text, 0);
    struct json name = json_get(plugin->entries[side], "name");
    put_value(change, "plugin", name);
    buffer_add_text(text, "plugin");
    name_words(name, text);
    buffer_add_text(text, ": ");
    return change;
}

static void end_change(struct doc change, const struct json values[SIDES], struct buffer *text)
{
    put_value(change, "old", values[OLD]);
    put_value(change, "new", values[NEW]);
    doc_buffer(change, "text", text);
    buffer_free(text);
}

static bool is_member(const struct data_place *place, const char *key)
{
    return place->parent && !place->parent->parent && strcmp(place->key, key) == 0;
}

/* "Windows/0/Width ": a setting goes by its own name. */
static void word_setting(const struct data_place *place, struct buffer *out)
{
    if (place->parent->parent && !is_member(place->parent, "parameters")) {
        word_setting(place->parent, out);
        buffer_add_char(out, '/');
    }
    if (place->key)
        buffer_add_text(out, place->key);
    else
        buffer_printf(out, "%zu", place_index(place, place_side(place)));
}

/* The type that a header gives a setting, or a part of one. Empty if it gives none. */
static struct slice declared_type(const struct plugin_header *header,
                                  const struct data_place *place)
{
    struct scope scope = { .kind = SCOPE_SETTINGS };
    if (!place->parent)
        return slice_of("");
    if (!is_member(place->parent, "parameters")) {
        struct slice outer = declared_type(header, place->parent);
        if (!place->key && declares_list(outer))
            return (struct slice){ outer.data, outer.size - strlen("[]") };
        if (!declares_struct(outer))
            return slice_of("");
        scope.kind = SCOPE_STRUCT;
        scope.name = slice_between(outer.data + strlen("struct<"), outer.data + outer.size - 1);
    }
    const struct declaration *declared =
        place->key ? header_find(header, scope, slice_of(place->key)) : NULL;
    return declared ? declared->type : slice_of("");
}

/* Whether the header in either game says that a setting is an id. */
static bool find_table(const struct plugin_report *plugin, const struct data_place *place,
                       rpg_table *table)
{
    struct slice name = json_spelling(json_get(plugin->entries[NEW], "name"));
    for (int side = NEW; side >= OLD; side--) {
        rpg_game *game = plugin->file->games[side];
        const struct plugin *found = game ? plugin_named(game_plugins(game), name) : NULL;
        if (found && declared_table(declared_type(&found->header, place), table))
            return true;
    }
    return false;
}

static void word_id(rpg_game *game, rpg_table table, struct json value, struct buffer *out)
{
    int id;
    if (game && number_parse_id(slice_trim(json_spelling(value)), &id) && id > 0)
        record_words(game, table, id, out);
    else
        json_print_compact(out, value);
}

static void word_setting_values(const struct plugin_report *plugin, const struct data_place *place,
                                struct buffer *out)
{
    rpg_game *const *games = plugin->file->games;
    rpg_table table;
    int side = place_side(place);
    if (!find_table(plugin, place, &table)) {
        word_values(plugin->file, place, out);
        return;
    }
    if (json_exists(place->in[OLD]) && json_exists(place->in[NEW])) {
        word_id(games[OLD], table, place->in[OLD], out);
        buffer_add_text(out, " -> ");
    } else {
        buffer_printf(out, "%s ", verb_of(place->in));
    }
    word_id(games[side], table, place->in[side], out);
}

static void report_setting(void *context, const struct data_change *found)
{
    const struct plugin_report *plugin = context;
    const struct data_place *place = found->place;
    struct buffer text = { 0 };
    struct doc change = start_change(plugin, "value", place, &text);
    if (is_member(place, "status") && json_truthy(place->in[OLD]) != json_truthy(place->in[NEW])) {
        buffer_add_text(&text, json_truthy(place->in[NEW]) ? "turned on" : "turned off");
    } else {
        word_setting(place, &text);
        buffer_add_char(&text, ' ');
        word_setting_values(plugin, place, &text);
    }
    end_change(change, place->in, &text);
}

static rpg_status report_settings(struct plugin_report *plugin, rpg_error *err)
{
    if (json_equal(plugin->entries[OLD], plugin->entries[NEW]))
        return RPG_OK;
    struct data_file unpacked[SIDES] = { 0 };
    struct json roots[SIDES];
    rpg_status status = RPG_OK;
    for (int side = 0; side < SIDES; side++) {
        struct data_file *file = &unpacked[side];
        unpack(plugin->entries[side], 0, &file->text);
        if (data_file_parse(file, buffer_status(&file->text, NULL)) == RPG_ERR_NOMEM)
            status = fail_memory(err);
        roots[side] = file->status == RPG_OK ? data_file_root(file) : plugin->entries[side];
    }
    if (status == RPG_OK)
        status = diff_data(&rpgmaker_format, NULL, roots, report_setting, plugin, err);
    data_file_free(&unpacked[OLD]);
    data_file_free(&unpacked[NEW]);
    return status;
}

static void report_entry(const struct plugin_report *plugin)
{
    struct buffer text = { 0 };
    struct doc change = start_change(plugin, "value", NULL, &text);
    struct json added = plugin->entries[NEW];
    buffer_add_text(&text, verb_of(plugin->entries));
    if (json_exists(added) && !json_truthy(json_get(added, "status")))
        buffer_add_text(&text, ", turned off");
    end_change(change, plugin->entries, &text);
}

static void report_move(const struct plugin_report *plugin, const struct listed_plugins *list)
{
    struct buffer text = { 0 };
    struct doc change = start_change(plugin, "moved", NULL, &text);
    int index = plugin->indexes[NEW];
    buffer_add_text(&text, index > 0 ? "moved after" : "moved to the top");
    if (index > 0)
        name_words(json_get(list->entries[index - 1], "name"), &text);
    doc_number(change, "old", plugin->indexes[OLD]);
    doc_number(change, "new", index);
    doc_buffer(change, "text", &text);
    buffer_free(&text);
}

/* As few as possible have moved: the rest are a longest increasing subsequence. */
static void find_unmoved(const int *matches, int count, bool *unmoved)
{
    int lengths[MOST_PLUGINS] = { 0 };
    int longest = 0;
    for (int i = 0; i < count; i++) {
        if (matches[i] == NO_ENTRY)
            continue;
        lengths[i] = 1;
        for (int before = 0; before < i; before++)
            if (matches[before] < matches[i] && lengths[before] >= lengths[i])
                lengths[i] = lengths[before] + 1;
        longest = lengths[i] > longest ? lengths[i] : longest;
    }
    for (int i = count - 1; i >= 0 && longest > 0; i--) {
        unmoved[i] = lengths[i] == longest;
        longest -= unmoved[i];
    }
}

static rpg_status report_matched(const struct file_report *report,
                                 const struct listed_plugins lists[SIDES], const int *matches,
                                 rpg_error *err)
{
    bool unmoved[MOST_PLUGINS] = { 0 };
    bool kept[MOST_PLUGINS] = { 0 };
    find_unmoved(matches, lists[NEW].count, unmoved);
    for (int i = 0; i < lists[NEW].count; i++) {
        struct plugin_report plugin = {
            .file = report,
            .entries = { listed_entry(&lists[OLD], matches[i]), lists[NEW].entries[i] },
            .indexes = { matches[i], i },
        };
        if (matches[i] == NO_ENTRY) {
            report_entry(&plugin);
            continue;
        }
        kept[matches[i]] = true;
        if (!unmoved[i])
            report_move(&plugin, &lists[NEW]);
        TRY(report_settings(&plugin, err));
    }
    for (int i = 0; i < lists[OLD].count; i++)
        if (!kept[i])
            report_entry(&(struct plugin_report){
                .file = report, .entries = { lists[OLD].entries[i] }, .indexes = { i } });
    return RPG_OK;
}

rpg_status report_plugin_changes(const struct file_report *report,
                                 const struct listed_plugins lists[SIDES], rpg_error *err)
{
    struct arena arena = { 0 };
    const int *matches = listed_plugins_match(&lists[OLD], &lists[NEW], &arena);
    rpg_status status = matches ? report_matched(report, lists, matches, err) : fail_memory(err);
    arena_free(&arena);
    return status;
}
