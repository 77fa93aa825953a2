/* Images, sounds and plugins that the game asks for and does not have. */
#include <stdio.h>

#include "rpgmaker/check/reach.h"
#include "rpgmaker/db/plugins.h"

/* So many different faults in one file are told apart; further ones may be repeated. */
enum { REMEMBERED = 256 };

struct asset_facts {
    struct buffer name;
    struct buffer wanted;
    const char *file_text; /* Of the file that the rest is about. */
    int map_id;
    struct slice reported[REMEMBERED];
    const char *reported_folders[REMEMBERED];
    size_t reported_count;
};

/* A face is named on every line of a dialogue, and one finding a file is enough. */
static bool is_repeat(struct asset_facts *facts, const struct walker *walker, const char *folder,
                      struct json at)
{
    if (facts->file_text != at.text || facts->map_id != walker->map_id)
        facts->reported_count = 0;
    facts->file_text = at.text;
    facts->map_id = walker->map_id;
    for (size_t i = 0; i < facts->reported_count; i++)
        if (slice_equal(facts->reported[i], json_spelling(at)) &&
            strcmp(facts->reported_folders[i], folder) == 0)
            return true;
    if (facts->reported_count < REMEMBERED) {
        facts->reported[facts->reported_count] = json_spelling(at);
        facts->reported_folders[facts->reported_count++] = folder;
    }
    return false;
}

/* The subject says who needs the file. */
static void report(struct checker *checker, const char *subject, struct asset_match match,
                   const char *wanted, enum severity severity, struct json at)
{
    const char *outcome = severity == SEVERITY_ERROR
                              ? "the game stops with a load error"
                              : "the game stops with a load error if it comes to need it";
    if (match.kind == ASSET_OTHER_CASE)
        checker_report(checker, RULE_ASSET_CASE,
                       severity == SEVERITY_NOTE ? severity : SEVERITY_WARNING, at, subject,
                       CAUSE("{} is spelt {}", AS_NAME(wanted), AS_NAME(match.found)),
                       "it loads on Windows but not on Linux or the web", NULL);
    else if (match.kind == ASSET_OTHER_FORM)
        checker_report(checker, RULE_MISSING_ASSET, severity, at, subject,
                       CAUSE("{} does not exist, and System.json's encryption setting rules out {}",
                             AS_NAME(wanted), AS_NAME(match.found)),
                       outcome, NULL);
    else
        checker_report(checker, RULE_MISSING_ASSET, severity, at, subject,
                       CAUSE("{} does not exist", AS_NAME(wanted)), outcome, NULL);
}

static bool has_any(const struct assets *assets, const char *folder)
{
    char prefix[32];
    snprintf(prefix, sizeof prefix, "%s/", folder);
    return assets_any(assets, slice_of(prefix));
}

/* A record that nothing uses may name absent files harmlessly, and new projects are full of those.
 * A folder with nothing in it was probably left out of the repository. */
static enum severity grade(const struct walker *walker, const struct assets *assets,
                           const struct field *field)
{
    const char *folder = field->folder;
    bool at_start = walker->root == &system_field &&
                    (slice_starts(slice_of(folder), "img/titles") || strcmp(folder, "fonts") == 0);
    if (walker->root == &system_field && slice_starts(slice_of(folder), "img/battlebacks"))
        return SEVERITY_NOTE; /* Only the battle test shows these. */
    bool in_play = walker->map_id > 0 || walker->list.kind != OWNER_NONE;
    return (at_start || in_play) && has_any(assets, assets_folder(assets, folder))
               ? SEVERITY_ERROR
               : SEVERITY_WARNING;
}

/* It leaves the file's path in the facts. A file that cannot be judged is there. */
static struct asset_match look_up(struct checker *checker, const char *folder, struct json at)
{
    const struct assets *assets = &checker->inventory->assets;
    struct asset_facts *facts = checker->facts[TOPIC_ASSETS];
    struct asset_match match = { .kind = ASSET_THERE };
    if (!folder || !assets_cover(assets, folder))
        return match;
    buffer_truncate(&facts->name, 0);
    json_unescape(json_spelling(at), &facts->name);
    /* Plugins fill escapes such as \V[1] in. */
    if (!strchr(buffer_text(&facts->name), '\\'))
        match = assets_find(assets, folder, buffer_slice(&facts->name), &facts->wanted);
    checker->findings.arena.failed |= facts->name.failed || facts->wanted.failed;
    return match;
}

bool asset_is_missing(struct checker *checker, const struct field *field, struct json at)
{
    const struct assets *assets = &checker->inventory->assets;
    return assets->count > 0 &&
           look_up(checker, assets_folder(assets, field->folder), at).kind != ASSET_THERE;
}

static void check_asset(struct walker *walker, const struct field *field, struct json at)
{
    struct checker *checker = walker->context;
    const struct assets *assets = &checker->inventory->assets;
    if (field->type != FIELD_ASSET || assets->count == 0 || walker->skipped)
        return;
    struct asset_facts *facts = checker->facts[TOPIC_ASSETS];
    const char *folder = assets_folder(assets, field->folder);
    struct asset_match match = look_up(checker, folder, at);
    if (match.kind == ASSET_THERE || is_repeat(facts, walker, folder, at))
        return;
    report(checker, in_walk(checker), match, buffer_text(&facts->wanted),
           grade(walker, assets, field), at);
}

static void check_system_images(struct checker *checker, const struct assets *assets,
                                struct buffer *wanted)
{
    static const char *const names[] = { "Window", "IconSet" };
    struct json system = game_system(checker->game);
    const char *folder = assets_folder(assets, "img/system");
    bool at_hand = assets_cover(assets, folder) && has_any(assets, folder);
    for (size_t i = 0; at_hand && i < COUNT_OF(names); i++) {
        struct asset_match match = assets_find(assets, folder, slice_of(names[i]), wanted);
        if (match.kind != ASSET_THERE)
            report(checker, NULL, match, buffer_text(wanted), SEVERITY_ERROR, system);
    }
    findings_settle(&checker->findings, game_file_name(checker->game, RPG_SWITCHES), system);
}

static void check_plugins(struct checker *checker, const struct assets *assets,
                          struct buffer *wanted)
{
    if (!assets_cover(assets, "js/plugins"))
        return;
    struct json list = plugin_list(checker->game);
    JSON_EACH (plugin, list) {
        struct json at = json_get(plugin, "name");
        const char *name = json_text(at, &checker->findings.arena);
        if (!name || !json_truthy(json_get(plugin, "status")))
            continue;
        struct asset_match match = assets_find(assets, "js/plugins", slice_of(name), wanted);
        if (match.kind == ASSET_OTHER_CASE)
            report(checker, NULL, match, buffer_text(wanted), SEVERITY_WARNING, at);
        else if (match.kind != ASSET_THERE)
            checker_report(checker, RULE_MISSING_PLUGIN, SEVERITY_ERROR, at, NULL,
                           CAUSE("plugin \"{}\" is on, but {} does not exist", AS_TEXT(name),
                                 AS_NAME(buffer_text(wanted))),
                           "the game does not start", NULL);
    }
    findings_settle(&checker->findings, PLUGIN_FILE, list);
}

static void finish(struct checker *checkers, size_t count)
{
    (void)count;
    const struct assets *assets = &checkers->inventory->assets;
    struct asset_facts *facts = checkers->facts[TOPIC_ASSETS];
    check_system_images(checkers, assets, &facts->wanted);
    check_plugins(checkers, assets, &facts->wanted);
    checkers->findings.arena.failed |= facts->wanted.failed;
}

static void release(void *memory)
{
    struct asset_facts *facts = memory;
    buffer_free(&facts->name);
    buffer_free(&facts->wanted);
}

const struct topic asset_topic = {
    .facts_size = sizeof(struct asset_facts),
    .visitor = { .string = check_asset },
    .finish = finish,
    .release = release,
};
