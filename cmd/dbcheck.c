/* dbcheck: finds what is wrong with a game's database. */
#include <rpgkit/check.h>
#include <string.h>

#include "common/findings.h"
#include "common/print.h"

static bool json;
static bool list_rules;
static const char *explain;
static const char *fail_on = "error";

static const struct cli_option options[] = {
    { .name = "json", .help = "print the report as JSON", .flag = &json },
    { .name = "fail-on",
      .argument = "LEVEL",
      .help = "exit 1 on an error (the default), a warning or a note",
      .value = &fail_on },
    { .name = "list-rules", .help = "list the rules", .flag = &list_rules },
    { .name = "explain",
      .argument = "RULE",
      .help = "say what a rule means and how to mend it",
      .value = &explain },
    { 0 },
};

static const struct cli_spec spec = {
    .name = "dbcheck",
    .operands = "GAME",
    .summary = "Check an RPG Maker MV or MZ game: a data folder, a game's root, or an archive.",
    .options = options,
    .examples = "dbcheck data/\n"
                "dbcheck --json --fail-on warning game.zip\n"
                "dbcheck --explain missing-class",
};

static void print_rule(const rpg_doc *rule)
{
    print("%-24s%-9s%s\n", rpg_doc_text(rule, "id"), rpg_doc_text(rule, "severity"),
          rpg_doc_text(rule, "summary"));
}

static enum exit_status explain_rule(const rpg_doc *rules)
{
    RPG_DOC_EACH (rule, rules) {
        if (strcmp(rpg_doc_text(rule, "id"), explain) != 0)
            continue;
        if (json) {
            print_json(rule);
        } else {
            print_rule(rule);
            print("\n%s\n", rpg_doc_text(rule, "explanation"));
            print("%s\n", rpg_doc_text(rule, "remedy"));
        }
        return EXIT_CLEAN;
    }
    cli_warn("there is no rule called '%s'; --list-rules names them", explain);
    return EXIT_TROUBLE;
}

static enum exit_status show_rules(void)
{
    rpg_doc *rules;
    rpg_error err;
    enum exit_status result = cli_report(rpg_check_rules(&rules, &err), &err);
    if (result != EXIT_CLEAN)
        return result;
    if (explain)
        result = explain_rule(rules);
    else if (json)
        print_json(rules);
    else
        RPG_DOC_EACH (rule, rules)
            print_rule(rule);
    rpg_doc_free(rules);
    return result;
}

static enum exit_status check(const char *path, enum grade grade)
{
    rpg_game *game;
    rpg_doc *report = NULL;
    rpg_error err;
    rpg_status status = rpg_game_open(path, &game, &err);
    if (status == RPG_OK)
        status = rpg_check_game(game, NULL, &report, &err);
    rpg_game_free(game);
    if (status != RPG_OK)
        return cli_report(status, &err);
    if (json)
        print_json(report);
    else
        findings_print(report);
    enum exit_status result = findings_status(report, grade);
    rpg_doc_free(report);
    return result;
}

int main(int argc, char **argv)
{
    struct cli_operands operands = cli_parse(&spec, argc, argv);
    enum grade grade = findings_parse_grade(fail_on);
    if (list_rules || explain)
        return cli_finish(show_rules());
    if (operands.count != 1)
        cli_misuse("name one game: a data folder, a game's root or an archive");
    return cli_finish(check(operands.items[0], grade));
}
