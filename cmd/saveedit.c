#include <rpgkit/edit.h>
#include <rpgkit/report.h>
#include <stdlib.h>
#include <string.h>

#include "common/print.h"
#include "common/saves.h"

static struct opener opener;
static rpg_write_options writing;
static const char *script_path;
static bool dry_run;
static bool force;
static bool undo;
static bool list_backups;

static void print_verbs(void)
{
    rpg_doc *verbs;
    if (rpg_edit_verbs(NULL, &verbs, NULL) != RPG_OK)
        cli_need(NULL);
    print("\nEdits (AMOUNT is N, +N, -N or max; more in man rpgkit-edits):\n");
    RPG_DOC_EACH (verb, verbs) {
        const char *name = rpg_doc_text(verb, "verb");
        print("  %s %-*s %s\n", name, 31 - (int)strlen(name), rpg_doc_text(verb, "arguments"),
              rpg_doc_text(verb, "help"));
    }
    rpg_doc_free(verbs);
}

static const struct cli_spec spec = {
    .name = "saveedit",
    .operands = "SAVE [EDIT...]",
    .summary = "Change a save by the game's rules. All edits apply, or none does.",
    .options =
        (const struct cli_option[]){
            { "dry-run", 'n', NULL, "print the changes and write nothing", .flag = &dry_run },
            { "output", 'o', "FILE", "write there, and leave SAVE alone", .value = &writing.path },
            { "file", 'f', "SCRIPT", "read edits from a file, one a line", .value = &script_path },
            { "force", 0, NULL, "lift caps, locks and wearability", .flag = &force },
            OPTION_DATA(opener),
            OPTION_LIMIT(opener),
            { "no-backup", 0, NULL, "do not back up what is replaced", .flag = &writing.no_backup },
            { "backups", 0, NULL, "list the backups of SAVE", .flag = &list_backups },
            { "undo", 0, NULL, "take back the last write to SAVE", .flag = &undo },
            { 0 },
        },
    .examples = "saveedit file1.rpgsave 'gold +500' 'item Potion 50' 'leader Bram'\n"
                "saveedit file1.rpgsave weapon \"Hero's Sword\" 1\n"
                "saveedit -n file1.rpgsave 'equip Bram \"Long Sword\"'\n"
                "saveedit --undo file1.rpgsave",
    .more_help = print_verbs,
    .negative_numbers = true,
};

static enum exit_status show_backups(const char *path)
{
    rpg_doc *backups;
    rpg_error err;
    rpg_status status = rpg_save_backups(path, &backups, &err);
    RPG_DOC_EACH (backup, backups)
        print("%s  %s\n", rpg_doc_text(backup, "time"), rpg_doc_text(backup, "path"));
    rpg_doc_free(backups);
    return cli_report(status, &err);
}

static enum exit_status take_back(const char *path)
{
    rpg_error err;
    rpg_status status = rpg_save_restore(path, &err);
    if (status == RPG_OK)
        print("%s is as it was before the last write\n", path);
    enum exit_status outcome = cli_report(status, &err);
    return status == RPG_ERR_CHANGED ? EXIT_FINDINGS : outcome;
}

static void print_changes(const rpg_doc *report, bool any_bytes)
{
    RPG_DOC_EACH (change, rpg_doc_get(report, "changes"))
        print("%s\n", rpg_doc_text(change, "text"));
    if (!any_bytes)
        print("nothing to change\n");
    opener_tell(&opener, report);
}

static enum exit_status edit_save(const char *path, const char *script)
{
    rpg_save *save;
    rpg_doc *report = NULL;
    rpg_error err;
    rpg_status status = opener_open(&opener, path, &save, &err);
    if (status == RPG_OK)
        status = rpg_edit(save, script, force ? RPG_EDIT_FORCE : 0, &err);
    if (status == RPG_OK)
        status = rpg_report_changes(save, &report, &err);
    bool changed = status == RPG_OK && rpg_edit_pending(save);
    if (status == RPG_OK && !dry_run)
        status = rpg_save_write(save, &writing, &err);
    if (status == RPG_OK)
        print_changes(report, changed);
    rpg_doc_free(report);
    rpg_save_free(save);
    if (status != RPG_ERR_REFUSED)
        return cli_report(status, &err);
    cli_warn("%s: %s: %s", path, err.where, err.message);
    return EXIT_FINDINGS;
}

static char *read_script(struct cli_operands operands)
{
    char *typed = cli_need(rpg_edit_join(operands.items + 1, operands.count - 1));
    if (!script_path)
        return typed;
    char *filed = cli_read_text(script_path);
    size_t size = strlen(filed) + strlen(typed) + 2;
    char *script = cli_need(malloc(size));
    snprintf(script, size, "%s\n%s", filed, typed);
    free(filed);
    free(typed);
    return script;
}

int main(int argc, char **argv)
{
    struct cli_operands operands = cli_parse(&spec, argc, argv);
    if (operands.count == 0)
        cli_misuse("give a save");
    bool has_edits = operands.count > 1 || script_path;
    if ((undo || list_backups) && (has_edits || dry_run || writing.path))
        cli_misuse("--undo and --backups take just a save");
    if (undo || list_backups)
        return cli_finish(undo ? take_back(operands.items[0]) : show_backups(operands.items[0]));
    if (!has_edits && !writing.path)
        cli_misuse("give an edit, such as 'gold +500'");

    char *script = read_script(operands);
    opener.options.lock = !dry_run && !writing.path;
    enum exit_status status = edit_save(operands.items[0], script);
    free(script);
    opener_close(&opener);
    return cli_finish(status);
}
