/* The list of plugins, their order, the files that they name, and commands that none takes. */
#include "rpgmaker/db/plugins.h"

#include "base/hash.h"
#include "base/text.h"
#include "rpgmaker/check/checker.h"

static void check_dependency(struct checker *checker, const struct plugin *plugin,
                             struct dependency dependency)
{
    const struct plugin *other = plugin_named(game_plugins(checker->game), dependency.plugin);
    struct json at = json_get(plugin->entry, "name");
    struct term name = AS_TEXT(plugin->name);
    struct term other_name = AS_SLICE(dependency.plugin);
    bool goes_first = dependency.kind == DEPENDS_BEFORE;
    if (!other && dependency.kind == DEPENDS_BASE)
        checker_report(checker, RULE_PLUGIN_ORDER, SEVERITY_WARNING, at, NULL,
                       CAUSE("plugin \"{}\" needs \"{}\", which is not enabled", name, other_name),
                       "it may fail", "add that plugin above it, or turn it on");
    else if (other && (goes_first ? other < plugin : other > plugin))
        checker_report(checker, RULE_PLUGIN_ORDER, SEVERITY_WARNING, at, NULL,
                       CAUSE("plugin \"{}\" must come {} \"{}\", and does not", name,
                             AS_TEXT(goes_first ? "before" : "after"), other_name),
                       "either may fail", "move it in the Plugin Manager");
}

/* A divider's file is empty, or holds only comments. */
static void check_repeat(struct checker *checker, const struct plugin *plugin)
{
    if (script_has_code(plugin->repeats->source))
        checker_report(checker, RULE_DUPLICATE_PLUGIN, SEVERITY_NOTE,
                       json_get(plugin->entry, "name"), NULL,
                       CAUSE("plugin \"{}\" is already enabled", AS_TEXT(plugin->name)),
                       "this entry and its settings are ignored", "remove one of the two");
}

static bool has_scripts(struct checker *checker)
{
    rpg_game *base = game_base(checker->game);
    struct paths paths = { 0 };
    rpg_status status = source_list_beside(game_source(base ? base : checker->game), "js",
                                           &checker->findings.arena, &paths, NULL);
    checker->findings.arena.failed |= status == RPG_ERR_NOMEM;
    return paths.count > 0;
}

static void report_broken_list(struct checker *checker, const struct data_file *file)
{
    struct finding finding = {
        .rule = RULE_BROKEN_PLUGIN_LIST,
        .severity = SEVERITY_ERROR,
        .place = { .file = PLUGIN_FILE },
        .outcome = "the game does not start",
    };
    const char *cause = "js/plugins.js does not exist";
    if (file->was_read) {
        struct slice text = buffer_slice(&file->text);
        size_t offset = file->index.error_offset;
        cause = json_find_merge_marker(text, &offset) ? "js/plugins.js holds merge conflict markers"
                                                      : "the list of plugins has a syntax error";
        finding.place.position = json_position_of(text, offset);
    }
    finding.cause = CAUSE("{}", AS_TEXT(cause));
    findings_add(&checker->findings, &finding);
}

static void finish(struct checker *checker, size_t count)
{
    (void)count;
    const struct data_file *file = game_plugin_file(checker->game);
    if (file->status == RPG_ERR_NOT_FOUND ? has_scripts(checker)
                                          : file->was_read && file->status == RPG_ERR_FORMAT)
        report_broken_list(checker, file);
    const struct plugins *plugins = game_plugins(checker->game);
    for (size_t i = 0; i < plugins->count; i++) {
        const struct plugin *plugin = &plugins->items[i];
        if (plugin->repeats)
            check_repeat(checker, plugin);
        for (size_t n = 0; n < plugin->header.dependencies.count; n++)
            check_dependency(checker, plugin, plugin->header.dependencies.items[n]);
    }
    findings_settle(&checker->findings, PLUGIN_FILE, plugins->list);
}

const struct topic plugin_topic = { .finish = finish };
