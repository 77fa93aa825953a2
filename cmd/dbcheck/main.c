/* dbcheck: finds what is wrong with a game's database. */
#include <rpgkit/check.h>
#include <rpgkit/findings.h>
#include <stdlib.h>
#include <string.h>

#include "common/findings.h"
#include "common/print.h"
#include "common/progress.h"
#include "targets.h"

static rpg_check_options checking;
static bool json;
static bool all;
static bool no_config;
static bool list_rules;
static const char *format;
static const char *config;
static const char *baseline;
static const char *base_path;
static const char *explain;
static const char *fail_on = "error";
static struct cli_list levels;

static const struct cli_option options[] = {
    { "format", 0, "FORMAT", "text (the default), json, sarif or github", .value = &format },
    { "json", 0, NULL, "the same as --format json", .flag = &json },
    { "all", 'a', NULL, "do not fold repeats in the text", .flag = &all },
    { "fail-on", 0, "LEVEL", "exit 1 on an error (the default), a warning or a note",
      .value = &fail_on },
    { "rule", 0, "RULE=LEVEL", "make a rule off, note, warning or error; may be repeated",
      .list = &levels },
    { "config", 0, "FILE", "read this instead of the nearest .dbcheck.json", .value = &config },
    { "no-config", 0, NULL, "do not look for .dbcheck.json", .flag = &no_config },
    { "baseline", 0, "REPORT", "hide the findings of an earlier --json report",
      .value = &baseline },
    { "base", 0, "GAME", "lay a mod over this game, and report only what the mod adds",
      .value = &base_path },
    { "unused-assets", 0, NULL, "also list images and sounds that nothing names",
      .flag = &checking.unused_assets },
    { "run", 0, NULL, "also start the game's scripts, and try every damage formula",
      .flag = &checking.run_scripts },
    { "jobs", 'j', "N", "use at most N threads", .number = &checking.jobs },
    { "list-rules", 0, NULL, "list the rules", .flag = &list_rules },
    { "explain", 0, "RULE", "say what a rule means and how to mend it", .value = &explain },
    { 0 },
};

static const struct cli_spec spec = {
    .name = "dbcheck",
    .operands = "GAME|DATA-FILE...",
    .summary = "Check an RPG Maker MV, MZ or VX Ace game: its data folder, root or archive.\n"
               "Data files limit the report to those files.",
    .options = options,
    .examples = "dbcheck data/\n"
                "dbcheck data/Map003.json data/Items.json\n"
                "dbcheck --json data/ >known.json; dbcheck --baseline known.json data/\n"
                "dbcheck --format github --fail-on warning --rule unknown-code=off game.zip\n"
                "dbcheck --explain missing-class",
};

static void print_rule(const rpg_doc *rule)
{
    print("%-24s%-9s%s\n", rpg_doc_text(rule, "id"), rpg_doc_text(rule, "severity"),
          rpg_doc_text(rule, "summary"));
}

static enum exit_status explain_rule(const rpg_doc *rules, const char *id, bool as_json)
{
    RPG_DOC_EACH (rule, rules) {
        if (strcmp(rpg_doc_text(rule, "id"), id) != 0)
            continue;
        if (as_json) {
            print_json(rule);
        } else {
            print_rule(rule);
            print("\n%s\n", rpg_doc_text(rule, "explanation"));
            print("%s\n", rpg_doc_text(rule, "remedy"));
        }
        return EXIT_CLEAN;
    }
    cli_warn("there is no rule called '%s'; --list-rules names them", id);
    return EXIT_TROUBLE;
}

/* Explains one rule, or lists them all if id is NULL. */
static enum exit_status show_rules(const char *id, bool as_json)
{
    rpg_doc *rules;
    rpg_error err;
    cli_require(rpg_check_rules(&rules, &err), &err);
    enum exit_status result = EXIT_CLEAN;
    if (id)
        result = explain_rule(rules, id, as_json);
    else if (as_json)
        print_json(rules);
    else
        RPG_DOC_EACH (rule, rules)
            print_rule(rule);
    rpg_doc_free(rules);
    return result;
}

static rpg_status set_level(rpg_filter *filter, const char *setting, rpg_error *err)
{
    size_t length = strcspn(setting, "=");
    char *rule = text_prefix(setting, length);
    const char *level = setting + length + (setting[length] == '=');
    rpg_status status = rpg_filter_set_rule(filter, rule, level, err);
    free(rule);
    return status;
}

/* The command line comes last, so that it overrides the configuration. */
static rpg_status fill_filter(rpg_filter *filter, rpg_game *game, const struct target *target,
                              rpg_error *err)
{
    rpg_status status = RPG_OK;
    if (config)
        status = rpg_filter_read_config(filter, config, err);
    else if (!no_config)
        status = rpg_filter_find_config(filter, game, err);
    for (size_t i = 0; status == RPG_OK && i < levels.count; i++)
        status = set_level(filter, levels.items[i], err);
    if (status == RPG_OK && baseline)
        status = rpg_filter_read_baseline(filter, baseline, err);
    for (size_t i = 0; status == RPG_OK && !target->whole && i < target->file_count; i++)
        status = rpg_filter_add_file(filter, target->files[i], err);
    return status;
}

/* A line on standard error, once a check on a terminal has taken a while. */
struct progress {
    bool shown;
    double next; /* When to draw, in seconds. */
};

static const double first_delay = 0.5;
static const double interval = 0.1;

static void progress_update(void *context, size_t done, size_t total)
{
    struct progress *progress = context;
    if (seconds_now() < progress->next)
        return;
    console_erase_line();
    fprintf(stderr, "Checked %zu of %zu maps", done, total);
    progress->shown = true;
    progress->next = seconds_now() + interval;
}

static rpg_status check_with_progress(rpg_game *game, rpg_doc **report, rpg_error *err)
{
    struct progress progress = { .next = seconds_now() + first_delay };
    rpg_check_options watched = checking;
    watched.progress = is_capable_terminal(stderr) ? progress_update : NULL;
    watched.progress_context = &progress;
    rpg_status status = rpg_check_game_lean(game, &watched, report, err);
    if (progress.shown)
        console_erase_line();
    return status;
}

/* What is wrong with the base game by itself is not the mod's doing. */
static rpg_status open_mod(const char *path, rpg_filter *filter, rpg_game **base, rpg_game **mod,
                           rpg_error *err)
{
    rpg_doc *report = NULL;
    rpg_status status = rpg_game_open(base_path, base, err);
    if (status == RPG_OK)
        status = rpg_game_open_mod(path, *base, mod, err);
    if (status == RPG_OK)
        status = check_with_progress(*base, &report, err);
    if (status == RPG_OK)
        status = rpg_filter_add_baseline(filter, report, err);
    rpg_doc_free(report);
    return status;
}

static rpg_status check_target(const struct target *target, rpg_doc **report, rpg_error *err)
{
    rpg_game *base = NULL;
    rpg_game *game = NULL;
    rpg_filter *filter;
    rpg_status status = rpg_filter_new(&filter, err);
    if (status == RPG_OK)
        status = base_path ? open_mod(target->path, filter, &base, &game, err)
                           : rpg_game_open(target->path, &game, err);
    if (status == RPG_OK)
        status = fill_filter(filter, game, target, err);
    if (status == RPG_OK)
        status = check_with_progress(game, report, err);
    rpg_game_free(game);
    rpg_game_free(base);
    if (status == RPG_OK)
        status = rpg_filter_apply(filter, report, err);
    rpg_filter_free(filter);
    return status;
}

/* One report for all the games, or none: a pipeline must not take a part for the whole. */
static rpg_status check_targets(const struct targets *targets, rpg_doc **report, rpg_error *err)
{
    if (targets->count == 1)
        return check_target(&targets->items[0], report, err);
    rpg_doc **reports = (rpg_doc **)cli_need(calloc(targets->count, sizeof(rpg_doc *)));
    rpg_status status = RPG_OK;
    for (size_t i = 0; status == RPG_OK && i < targets->count; i++)
        status = check_target(&targets->items[i], &reports[i], err);
    if (status == RPG_OK)
        status = rpg_findings_join(reports, targets->count, report, err);
    for (size_t i = 0; i < targets->count; i++)
        rpg_doc_free(reports[i]);
    free((void *)reports);
    return status;
}

int main(int argc, char **argv)
{
    struct cli_operands operands = file_operands(cli_parse(&spec, argc, argv));
    rpg_severity severity = findings_parse_severity(fail_on);
    struct presentation presentation = {
        .tool = spec.name,
        .format = findings_parse_format(format, json),
        .fold = !all,
        .remedies = true,
    };
    if (list_rules || explain)
        return cli_finish(show_rules(explain, presentation.format == FORMAT_JSON));
    if (operands.count == 0)
        cli_misuse("name a game: a data folder, a game's root or an archive");

    struct targets targets = targets_gather(operands);
    rpg_doc *report = NULL;
    rpg_error err;
    rpg_status status = check_targets(&targets, &report, &err);
    targets_free(&targets);
    if (status != RPG_OK)
        return cli_finish(cli_report(status, &err));
    RPG_DOC_EACH (note, rpg_doc_get(report, "notes"))
        cli_warn("%s", rpg_doc_text(note, ""));
    findings_print(report, &presentation);
    enum exit_status result = findings_status(report, severity);
    rpg_doc_free(report);
    return cli_finish(result);
}
