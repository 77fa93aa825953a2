#include <rpgkit/compare.h>
#include <stdlib.h>
#include <string.h>

#include "common/print.h"

/* Git passes PATH OLD HASH MODE NEW HASH MODE. A rename adds the new path and a description. */
enum { GIT_OLD = 1, GIT_NEW = 4, GIT_COUNT = 7, GIT_NEW_PATH = 7, GIT_RENAME_COUNT = 9 };

static bool as_json;
static bool show_commands;
static bool as_text;
static const char *real_path;

static const struct cli_spec spec = {
    .name = "dbdiff",
    .operands = "OLD NEW",
    .summary =
        "Say what changed between two games, archives or data files. Exits 1 if they differ.",
    .options =
        (const struct cli_option[]){
            { "json", 'j', NULL, "print JSON", .flag = &as_json },
            { "commands", 'c', NULL, "show the event commands that differ",
              .flag = &show_commands },
            { "path", 'p', "NAME", "the real name of two single files", .value = &real_path },
            { "text", 0, NULL, "print one data file by line, as git's textconv", .flag = &as_text },
            { 0 },
        },
    .examples = "dbdiff release-1.0.zip MyGame/\n"
                "dbdiff --commands old/Map004.json data/Map004.json\n"
                "git config diff.rpgkit.command 'dbdiff --commands --'",
};

static void print_commands(const rpg_doc *change)
{
    RPG_DOC_EACH (edit, rpg_doc_get(change, "commands")) {
        if (rpg_doc_has(edit, "old"))
            print_styled(STYLE_RED, "  -%s\n", rpg_doc_text(edit, "old/text"));
        if (rpg_doc_has(edit, "new"))
            print_styled(STYLE_GREEN, "  +%s\n", rpg_doc_text(edit, "new/text"));
    }
}

static void print_report(const rpg_doc *report, bool for_git)
{
    if (as_json) {
        print_json(report);
    } else {
        RPG_DOC_EACH (change, rpg_doc_get(report, "changes")) {
            print("%s\n", rpg_doc_text(change, "text"));
            if (show_commands)
                print_commands(change);
        }
    }
    RPG_DOC_EACH (entry, rpg_doc_get(report, "unreadable")) {
        const char *file = rpg_doc_text(entry, "file");
        const char *side = rpg_doc_text(entry, "side");
        const char *message = rpg_doc_text(entry, "message");
        /* Under git the exit status is always 0, so the diff itself must say this. */
        if (for_git && !as_json)
            print("%s (%s): not compared: %s\n", file, side, message);
        else
            cli_warn("%s (%s): not compared: %s", file, side, message);
    }
}

/* Git for Windows may respell the file that stands for a missing version. */
static const char *version_path(const char *path)
{
    return strcmp(path, NULL_DEVICE) == 0 ? "/dev/null" : path;
}

/* Any status but 0 makes git drop the remaining files. */
static enum exit_status run_for_git(struct cli_operands operands)
{
    const char *const *items = operands.items;
    const char *path = operands.count == GIT_COUNT ? items[0] : items[GIT_NEW_PATH];
    rpg_doc *report;
    rpg_error err;
    rpg_status status = rpg_compare_files(version_path(items[GIT_OLD]),
                                          version_path(items[GIT_NEW]), path, &report, &err);
    if (status != RPG_OK)
        return cli_report(status, &err);
    bool differs = rpg_doc_has(report, "changes/0") || rpg_doc_has(report, "unreadable/0");
    if (!as_json && (differs || strcmp(items[0], path) != 0))
        print_styled(STYLE_BOLD, "dbdiff a/%s b/%s\n", items[0], path);
    print_report(report, true);
    rpg_doc_free(report);
    return EXIT_CLEAN;
}

/* git stops at a failure, so the text itself says what is wrong. */
static enum exit_status print_text(struct cli_operands operands)
{
    if (operands.count != 1)
        cli_misuse("--text takes one data file");
    char *text;
    rpg_error err;
    rpg_status status = rpg_data_text(operands.items[0], &text, &err);
    if (status == RPG_ERR_FORMAT || status == RPG_ERR_LIMIT) {
        print("not shown: %s\n", err.message);
        return EXIT_CLEAN;
    }
    cli_require(status, &err);
    for (char *rest, *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        print("%s\n", line);
    free(text);
    return EXIT_CLEAN;
}

int main(int argc, char **argv)
{
    struct cli_operands operands = file_operands(cli_parse(&spec, argc, argv));
    const char *const *items = operands.items;
    if (as_text)
        return cli_finish(print_text(operands));
    if (operands.count == GIT_COUNT || operands.count == GIT_RENAME_COUNT)
        return cli_finish(run_for_git(operands));
    if (operands.count == 1 && getenv("GIT_DIFF_PATH_COUNTER")) {
        print("%s: unmerged\n", items[0]);
        return cli_finish(EXIT_CLEAN);
    }
    if (operands.count != 2)
        cli_misuse("give two games, or two data files");
    if (strcmp(items[0], "-") == 0 && strcmp(items[1], "-") == 0)
        cli_misuse("only one file can come from standard input");

    rpg_doc *report = NULL;
    rpg_error err;
    rpg_status status = real_path ? rpg_compare_files(items[0], items[1], real_path, &report, &err)
                                  : rpg_compare(items[0], items[1], &report, &err);
    enum exit_status outcome = cli_report(status, &err);
    if (status == RPG_OK)
        print_report(report, false);
    if (rpg_doc_has(report, "unreadable/0"))
        outcome = EXIT_TROUBLE;
    else if (rpg_doc_has(report, "changes/0"))
        outcome = EXIT_FINDINGS;
    rpg_doc_free(report);
    return cli_finish(outcome);
}
