/* savecheck: finds what would crash or mislead a game as it loads a save, and repairs it. */
#include <rpgkit/check.h>
#include <rpgkit/edit.h>
#include <stdlib.h>
#include <string.h>

#include "common/findings.h"
#include "common/print.h"
#include "common/saves.h"

static struct opener opener;
static rpg_write_options writing;
static struct presentation presentation = { .tool = "savecheck" };
static const char *format;
static bool json;
static bool fix;
static bool dry_run;
static const char *fail_on = "error";

static const struct cli_spec spec = {
    .name = "savecheck",
    .operands = "SAVE|FOLDER...",
    .summary = "Hold saves against their game's database, and repair what would crash the game.",
    .options =
        (const struct cli_option[]){
            { "json", 0, NULL, "print the report as JSON", .flag = &json },
            { "format", 0, "FORMAT", "text, json, sarif or github", .value = &format },
            { "fix", 0, NULL, "repair the errors, and check again", .flag = &fix },
            { "dry-run", 'n', NULL, "list the repairs and write nothing", .flag = &dry_run },
            { "fail-on", 0, "LEVEL", "exit 1 on an error (the default), a warning or a note",
              .value = &fail_on },
            OPTION_DATA(opener),
            OPTION_RULES(opener.rules),
            OPTION_SLOT(opener.options),
            OPTION_LIMIT(opener),
            { "no-backup", 0, NULL, "do not back up what is replaced", .flag = &writing.no_backup },
            { 0 },
        },
    .examples = "savecheck save/\n"
                "savecheck --json --fail-on warning file1.rpgsave\n"
                "savecheck --fix -n --data game/ file10.rpgsave",
};

struct reports {
    rpg_doc **items;
    size_t count;
};

static rpg_status repair(rpg_save *save, rpg_doc **report, rpg_error *err)
{
    rpg_status status = rpg_repair_save(save, opener.data ? RPG_REPAIR_TRUST_GAME : 0, report, err);
    if (status == RPG_OK && !dry_run && rpg_edit_pending(save))
        status = rpg_save_write(save, &writing, err);
    return status;
}

static enum exit_status visit(const char *path, void *context)
{
    struct reports *reports = context;
    rpg_save *save;
    rpg_doc *report = NULL;
    rpg_error err;
    rpg_status status = opener_open(&opener, path, &save, &err);
    if (status == RPG_OK)
        status = fix ? repair(save, &report, &err) : rpg_check_save(save, &report, &err);
    enum exit_status outcome = cli_report(status, &err);
    if (status == RPG_ERR_REFUSED && !report) {
        status = rpg_check_save(save, &report, &err);
        outcome = worse(outcome, cli_report(status, &err));
    }
    rpg_save_free(save);
    if (status != RPG_OK) {
        rpg_doc_free(report);
        return outcome;
    }
    reports->items = (rpg_doc **)cli_need(
        realloc((void *)reports->items, (reports->count + 1) * sizeof(rpg_doc *)));
    reports->items[reports->count++] = report;
    return outcome;
}

static void print_repair(const rpg_doc *finding)
{
    print_styled(STYLE_BOLD, "%s:", rpg_doc_text(finding, "file"));
    print_styled(STYLE_GREEN, " %s:", dry_run ? "would fix" : "fixed");
    print(" %s ", rpg_doc_text(finding, "message"));
    print_styled(STYLE_DIM, "[%s]", rpg_doc_text(finding, "rule"));
    print("\n");
    print_indented(4, rpg_doc_text(finding, "fix"));
}

static void print_report(const rpg_doc *report)
{
    RPG_DOC_EACH (finding, rpg_doc_get(report, "fixed"))
        print_repair(finding);
    size_t unmade = dry_run ? rpg_doc_count(rpg_doc_get(report, "fixed")) : 0;
    if (unmade == 0 || rpg_doc_has(report, "findings/0"))
        findings_print(report, &presentation);
    if (unmade > 0)
        print("--fix would repair %zu error%s; nothing was written\n", unmade, plural(unmade));
    int repairable = 0;
    RPG_DOC_EACH (finding, rpg_doc_get(report, "findings"))
        repairable +=
            rpg_doc_has(finding, "fix") && strcmp(rpg_doc_text(finding, "severity"), "error") == 0;
    if (repairable > 0 && !fix)
        print("--fix repairs %d of the errors; add -n to see how\n", repairable);
}

static enum exit_status conclude(const struct reports *reports, rpg_severity severity)
{
    rpg_doc *report;
    rpg_error err;
    rpg_status status = rpg_check_merge(reports->items, reports->count, &report, &err);
    if (status != RPG_OK)
        return cli_report(status, &err);
    if (presentation.format == FORMAT_TEXT)
        print_report(report);
    else
        findings_print(report, &presentation);
    opener_show_notes(&opener, report);
    /* After a dry run the errors are still in the files. */
    bool unmended = dry_run && rpg_doc_count(rpg_doc_get(report, "fixed")) > 0;
    enum exit_status outcome = unmended ? EXIT_FINDINGS : findings_status(report, severity);
    rpg_doc_free(report);
    return outcome;
}

int main(int argc, char **argv)
{
    struct cli_operands operands = file_operands(cli_parse(&spec, argc, argv));
    rpg_severity severity = findings_parse_severity(fail_on);
    presentation.format = findings_parse_format(format, json);
    if (operands.count == 0)
        cli_misuse("give a save, or a folder of saves");
    /* A format that lists no repairs shows the errors that a dry run leaves in the files. */
    if (dry_run)
        fix = presentation.format == FORMAT_TEXT || presentation.format == FORMAT_JSON;
    opener.options.lock = fix && !dry_run;

    struct reports reports = { 0 };
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < operands.count; i++)
        status = worse(status, for_each_save(operands.items[i], visit, &reports));
    if (reports.count > 0)
        status = worse(status, conclude(&reports, severity));
    for (size_t i = 0; i < reports.count; i++)
        rpg_doc_free(reports.items[i]);
    free((void *)reports.items);
    opener_close(&opener);
    return cli_finish(status);
}
