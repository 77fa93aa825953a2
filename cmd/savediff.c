#include <rpgkit/report.h>
#include <string.h>

#include "common/print.h"
#include "common/saves.h"

static struct opener opener = { .options.slot_is_optional = true };
static bool as_json;
static bool everything;
static bool as_script;

static const struct cli_spec spec = {
    .name = "savediff",
    .operands = "OLD NEW",
    .summary = "Say what changed between two saves, by name. Exits 1 if they differ.",
    .options =
        (const struct cli_option[]){
            { "json", 'j', NULL, "print JSON", .flag = &as_json },
            { "all", 'a', NULL, "add every other changed pointer", .flag = &everything },
            { "script", 's', NULL, "print edits for saveedit -f", .flag = &as_script },
            OPTION_DATA(opener),
            OPTION_RULES(opener.rules),
            OPTION_SLOT(opener.options),
            { 0 },
        },
    .examples = "savediff save/file1.rpgsave save/file2.rpgsave\n"
                "savediff --all --json before.rmmzsave after.rmmzsave\n"
                "savediff --script save/file1.rpgsave save/file2.rpgsave > cutscene.txt",
};

/* Names come from one database: the old save's, or else the new one's. */
static rpg_status open_both(const char *const paths[2], rpg_save *saves[2], rpg_error *err)
{
    opener.options.any_contents = everything;
    for (size_t first = 0;; first++) {
        rpg_status status = opener_open(&opener, paths[first], &saves[first], err);
        if (status != RPG_OK || (first == 1 && !opener.game))
            return status;
        if (!opener.game)
            continue;
        size_t other = 1 - first;
        /* Standard input cannot be read again. */
        if (saves[other] && strcmp(paths[other], "-") == 0)
            return RPG_OK;
        rpg_save_free(saves[other]);
        return rpg_save_open(paths[other], &opener.options, &saves[other], err);
    }
}

static void print_script(const rpg_doc *report)
{
    RPG_DOC_EACH (edit, rpg_doc_get(report, "edits")) {
        print_styled(STYLE_DIM, "# %s\n", rpg_doc_text(edit, "comment"));
        print("%s\n", rpg_doc_text(edit, "edit"));
    }
    RPG_DOC_EACH (change, rpg_doc_get(report, "missed"))
        print_styled(STYLE_YELLOW, "# not replayed: %s\n", rpg_doc_text(change, "text"));
}

static void print_report(const rpg_doc *report)
{
    if (as_json)
        print_json(report);
    else if (as_script)
        print_script(report);
    else
        RPG_DOC_EACH (change, rpg_doc_get(report, "changes"))
            print("%s\n", rpg_doc_text(change, "text"));
    opener_show_notes(&opener, report);
}

int main(int argc, char **argv)
{
    struct cli_operands operands = file_operands(cli_parse(&spec, argc, argv));
    if (operands.count != 2)
        cli_misuse("give two saves");
    if (as_script && everything)
        cli_misuse("--script replays the named changes, and does not go with --all");
    if (strcmp(operands.items[0], "-") == 0 && strcmp(operands.items[1], "-") == 0)
        cli_misuse("only one save can come from standard input");

    rpg_save *saves[2] = { 0 };
    rpg_doc *report = NULL;
    rpg_error err;
    rpg_status status = open_both(operands.items, saves, &err);
    if (status == RPG_OK && as_script)
        status = rpg_report_replay(saves[0], saves[1], &report, &err);
    else if (status == RPG_OK)
        status = rpg_report_diff(saves[0], saves[1], everything ? RPG_DIFF_ALL : 0, &report, &err);
    enum exit_status outcome = cli_report(status, &err);
    if (status == RPG_OK)
        print_report(report);
    if (rpg_doc_has(report, "changes/0"))
        outcome = EXIT_FINDINGS;
    rpg_doc_free(report);
    rpg_save_free(saves[0]);
    rpg_save_free(saves[1]);
    opener_close(&opener);
    return cli_finish(outcome);
}
