/* The list of plugins, their order, the files that they name, and commands that none takes. */
#include "rpgmaker/db/plugins.h"

#include "base/hash.h"
#include "base/text.h"
#include "rpgmaker/check/checker.h"
#include "rpgmaker/db/compiler.h"

/* Looking a word up scans every plugin, and a game uses few words many times. */
enum { REMEMBERED = 1024 };

/* The compiler passes a longer script unread. */
enum { MOST_COMPILED = 256 * 1024 };

struct plugin_facts {
    struct buffer text;
    struct {
        uint64_t hash;
        bool is_known;
    } words[REMEMBERED];
};

static struct slice text_of(struct checker *checker, struct json string)
{
    struct plugin_facts *facts = checker->facts[TOPIC_PLUGINS];
    buffer_truncate(&facts->text, 0);
    json_unescape(json_spelling(string), &facts->text);
    checker->findings.arena.failed |= facts->text.failed;
    return buffer_slice(&facts->text);
}

static bool is_known_word(struct checker *checker, struct slice word)
{
    struct plugin_facts *facts = checker->facts[TOPIC_PLUGINS];
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < word.size; i++)
        hash = hash_add(hash, (unsigned char)word.data[i]);
    size_t slot = hash % REMEMBERED;
    if (facts->words[slot].hash != hash) {
        facts->words[slot].hash = hash;
        facts->words[slot].is_known = plugins_mention(game_plugins(checker->game), word);
    }
    return facts->words[slot].is_known;
}

/* Game_Interpreter.command356 offers the first word to every plugin. */
static void check_word(struct checker *checker, struct json at)
{
    struct slice word = text_of(checker, at);
    word.size = strcspn(word.data, " ");
    if (!is_known_word(checker, word))
        checker_report(checker, RULE_UNKNOWN_PLUGIN_COMMAND, SEVERITY_WARNING, at, in_walk(checker),
                       CAUSE("no enabled plugin knows the word \"{}\"", AS_SLICE(word)),
                       "the command does nothing", "correct it, or turn its plugin on");
}

/* PluginManager.callCommand ignores a command that nobody registered. */
static void check_addressee(struct checker *checker, struct json at)
{
    struct slice name = text_of(checker, at);
    if (name.size > 0 && !plugin_named(game_plugins(checker->game), name))
        checker_report(checker, RULE_UNKNOWN_PLUGIN_COMMAND, SEVERITY_WARNING, at, in_walk(checker),
                       CAUSE("plugin \"{}\" is not enabled", AS_SLICE(name)),
                       "the command does nothing", "turn the plugin on, or delete the command");
}

static void check_command(struct walker *walker, const struct command *command)
{
    if ((command->code != CODE_PLUGIN_MV && command->code != CODE_PLUGIN_MZ) || walker->skipped)
        return;
    const struct plugins *plugins = game_plugins(walker->game);
    if (command->code == CODE_PLUGIN_MV && plugins->legible)
        check_word(walker->context, command_parameter(command, 0));
    else if (command->code == CODE_PLUGIN_MZ && plugins->known)
        check_addressee(walker->context, command_parameter(command, 0));
}

/* A name that is in the plugin's own source is a keyword, or the default of a feature that the game
 * may never use. */
static void check_plugin_file(struct walker *walker, const struct plugin_file *file)
{
    struct checker *checker = walker->context;
    const struct assets *assets = &checker->inventory->assets;
    struct slice folder = slice_of(file->folder);
    bool is_media = slice_starts(folder, "img/") || slice_starts(folder, "audio/");
    /* Plugins fill escapes such as \V[1] in. */
    if (!is_media || walker->skipped || !assets_cover(assets, file->folder) ||
        strchr(file->name, '\\'))
        return;
    struct plugin_facts *facts = checker->facts[TOPIC_PLUGINS];
    struct asset_match match =
        assets_find(assets, file->folder, slice_of(file->name), &facts->text);
    checker->findings.arena.failed |= facts->text.failed;
    struct term wanted = AS_NAME(buffer_text(&facts->text));
    if (match.kind == ASSET_OTHER_CASE)
        checker_report(checker, RULE_ASSET_CASE, SEVERITY_WARNING, file->at, in_walk(checker),
                       CAUSE("{} is spelt {}", wanted, AS_NAME(match.found)),
                       "it loads on Windows but not on Linux or the web", NULL);
    else if (match.kind != ASSET_THERE && !text_find(file->plugin_source, slice_of(file->name)))
        checker_report(checker, RULE_MISSING_ASSET, SEVERITY_WARNING, file->at, in_walk(checker),
                       CAUSE("{} does not exist", wanted),
                       "the game stops with a load error if the plugin comes to need it", NULL);
}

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

/* What is no plain literal may run all the same: "a" + "b", say. */
static bool would_run(struct checker *checker)
{
    struct buffer script = { 0 };
    struct compiler *compiler = NULL;
    struct syntax_error error = { 0 };
    rpg_status status = source_read(game_source(checker->game), PLUGIN_FILE, &script, NULL);
    if (status == RPG_ERR_NOMEM ||
        (status == RPG_OK && !compiler_check(&compiler, &script, &error)))
        checker->findings.arena.failed = true;
    bool runs =
        error.line == 0 && script.size <= MOST_COMPILED && strstr(buffer_text(&script), "$plugins");
    compiler_free(compiler);
    buffer_free(&script);
    return runs;
}

static bool is_broken(struct checker *checker, const struct data_file *file)
{
    if (file->status == RPG_ERR_NOT_FOUND)
        return has_scripts(checker);
    return file->was_read && file->status == RPG_ERR_FORMAT && !would_run(checker);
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
    if (is_broken(checker, file))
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

static void release(void *data)
{
    struct plugin_facts *facts = data;
    buffer_free(&facts->text);
}

const struct topic plugin_topic = {
    .facts_size = sizeof(struct plugin_facts),
    .visitor = { .command = check_command, .plugin_file = check_plugin_file },
    .codes = { CODE_PLUGIN_MV, CODE_PLUGIN_MZ },
    .finish = finish,
    .release = release,
};
