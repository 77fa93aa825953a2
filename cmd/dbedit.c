/* dbedit: changes a game's database. */
#include <rpgkit/draft.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/editing.h"
#include "common/print.h"

static struct cli_list scripts;
static const char *exported;
static const char *imported;
static bool dry_run;
static bool force;
static bool no_backup;
static struct backup_request request;

static void print_verbs(void)
{
    rpg_doc *verbs;
    if (rpg_draft_verbs(&verbs, NULL) != RPG_OK)
        cli_need(NULL);
    print("\nEdits:\n");
    RPG_DOC_EACH (verb, verbs)
        print_verb(verb);
    rpg_doc_free(verbs);
}

static const struct cli_spec spec = {
    .name = "dbedit",
    .operands = "GAME [EDIT... | FILE.csv]",
    .summary = "Change an RPG Maker MV, MZ or VX Ace database. All files change, or none does.",
    .options =
        (const struct cli_option[]){
            { "dry-run", 'n', NULL, "print the changes and write nothing", .flag = &dry_run },
            { "file", 'f', "SCRIPT", "read edits from a file, one a line", .list = &scripts },
            { "export", 0, "TABLE", "print a table as CSV; 'text' is all that a player reads",
              .value = &exported },
            { "import", 0, "TABLE", "read such a sheet back", .value = &imported },
            { "force", 0, NULL, "go ahead over uses that are not certain", .flag = &force },
            { "no-backup", 0, NULL, "do not back up what is replaced", .flag = &no_backup },
            OPTIONS_BACKUPS(request),
            { 0 },
        },
    .examples = "dbedit data/ 'set item Potion price 75' 'party Ada Bram'\n"
                "dbedit -n data/ 'set weapon all where type = Sword atk *1.1'\n"
                "dbedit data/ --export enemies >enemies.csv\n"
                "dbedit data/ --import enemies enemies.csv\n"
                "dbedit data/ --export text >french.csv",
    .more_help = print_verbs,
    .negative_numbers = true,
};

/* A file gets the game's text as it is; a terminal gets no control characters. */
static void print_csv(char *csv)
{
    if (!is_terminal(stdout)) {
        fputs(csv, stdout);
        return;
    }
    for (char *rest, *line = strtok_r(csv, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        print("%s\n", line);
}

static bool names_text(const char *sheet)
{
    return strcasecmp(sheet, "text") == 0;
}

static rpg_status export_sheet(const char *path, rpg_error *err)
{
    rpg_table table = RPG_ACTORS;
    rpg_game *game = NULL;
    char *csv = NULL;
    rpg_status status = names_text(exported) ? RPG_OK : rpg_table_parse(exported, &table, err);
    if (status == RPG_OK)
        status = rpg_game_open(path, &game, err);
    if (status == RPG_OK)
        status = names_text(exported) ? rpg_game_export_text(game, &csv, err)
                                      : rpg_game_export(game, table, &csv, err);
    if (status == RPG_OK)
        print_csv(csv);
    free(csv);
    rpg_game_free(game);
    return status;
}

static rpg_status import_sheet(rpg_draft *draft, const char *path, const char *csv, rpg_error *err)
{
    rpg_table table = RPG_ACTORS;
    rpg_status status = names_text(imported) ? RPG_OK : rpg_table_parse(imported, &table, err);
    if (status != RPG_OK)
        return status;
    status = names_text(imported) ? rpg_draft_import_text(draft, csv, err)
                                  : rpg_draft_import(draft, table, csv, err);
    if (status != RPG_OK && !err->where[0])
        snprintf(err->where, sizeof err->where, "%s", path);
    return status;
}

static rpg_status conclude(rpg_draft *draft, rpg_error *err)
{
    rpg_doc *report;
    rpg_status status = rpg_draft_review(draft, &report, err);
    if (status == RPG_OK && !dry_run)
        status = rpg_draft_write(draft, no_backup, err);
    if (status == RPG_OK) {
        RPG_DOC_EACH (change, rpg_doc_get(report, "changes"))
            print("%s\n", rpg_doc_text(change, ""));
        if (!rpg_doc_has(report, "changes/0"))
            print("nothing to change\n");
        RPG_DOC_EACH (note, rpg_doc_get(report, "notes"))
            cli_warn("warning: %s", rpg_doc_text(note, ""));
    }
    rpg_doc_free(report);
    return status;
}

static enum exit_status act(rpg_draft *draft, struct cli_operands operands, const char *input)
{
    rpg_error err;
    rpg_status status;
    if (request.list) {
        rpg_doc *backups;
        status = rpg_draft_backups(draft, &backups, &err);
        print_backups(backups);
        rpg_doc_free(backups);
    } else if (backup_option(&request)) {
        status =
            rpg_draft_use_backups(draft, backup_action(&request), (size_t)request.number, &err);
        return backup_report(&request, operands.items[0], status, &err);
    } else {
        rpg_draft_force(draft, force);
        status = imported ? import_sheet(draft, operands.items[1], input, &err)
                          : rpg_draft_edit(draft, input, &err);
        if (status == RPG_OK)
            status = conclude(draft, &err);
    }
    return cli_report(status, &err);
}

static void check_usage(struct cli_operands operands)
{
    bool has_edits = scripts.count > 0 || (operands.count > 1 && !imported);
    const char *option = backup_option(&request);
    if (operands.count == 0)
        cli_misuse("name a game: a data folder, or a game's root");
    if (has_edits + (exported != NULL) + (imported != NULL) + (option != NULL) != 1)
        cli_misuse("give edits, or one of --export, --import and the options about backups");
    if (imported && operands.count != 2)
        cli_misuse("--import takes a table and one CSV file");
    if (option && !request.list && dry_run)
        cli_misuse("%s does not go with -n", option);
}

int main(int argc, char **argv)
{
    struct cli_operands operands = cli_parse(&spec, argc, argv);
    rpg_error err;
    check_usage(operands);
    if (exported)
        return cli_finish(cli_report(export_sheet(operands.items[0], &err), &err));

    char *input =
        imported ? cli_read_text(operands.items[1])
                 : script_gather(&scripts, rpg_draft_join(operands.items + 1, operands.count - 1));
    rpg_draft *draft;
    rpg_status status = rpg_draft_open(operands.items[0], &draft, &err);
    enum exit_status outcome =
        status == RPG_OK ? act(draft, operands, input) : cli_report(status, &err);
    rpg_draft_free(draft);
    free(input);
    return cli_finish(outcome);
}
