#include "editing.h"

#include <stdlib.h>
#include <string.h>

#include "print.h"
#include "saves.h"

enum { USAGE_WIDTH = 32 };

char *script_gather(const struct cli_list *paths, char *typed)
{
    static const char bom[] = "\xEF\xBB\xBF";
    char *script = cli_need(typed);
    for (size_t i = paths->count; i-- > 0;) {
        char *filed = cli_read_text(paths->items[i]);
        size_t start = strncmp(filed, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
        char *longer = text_format("%s\n%s", filed + start, script);
        free(filed);
        free(script);
        script = longer;
    }
    return script;
}

void print_verb(const rpg_doc *verb)
{
    const char *name = rpg_doc_text(verb, "verb");
    print("  %s %-*s %s\n", name, USAGE_WIDTH - (int)strlen(name), rpg_doc_text(verb, "arguments"),
          rpg_doc_text(verb, "help"));
}

const char *backup_option(const struct backup_request *request)
{
    static const char *const names[] = {
        [RPG_BACKUP_UNDO] = "--undo",
        [RPG_BACKUP_REDO] = "--redo",
        [RPG_BACKUP_RESTORE] = "--restore",
        [RPG_BACKUP_PRUNE] = "--prune",
    };
    int given = request->list + request->undo + request->redo + request->restore + request->prune;
    if (given > 1)
        cli_misuse("give just one of --undo, --redo, --backups, --restore and --prune");
    if (given == 0)
        return NULL;
    return request->list ? "--backups" : names[backup_action(request)];
}

rpg_backup_action backup_action(const struct backup_request *request)
{
    if (request->prune)
        return RPG_BACKUP_PRUNE;
    if (request->restore)
        return RPG_BACKUP_RESTORE;
    return request->redo ? RPG_BACKUP_REDO : RPG_BACKUP_UNDO;
}

enum exit_status backup_report(const struct backup_request *request, const char *path,
                               rpg_status status, const rpg_error *err)
{
    if (status == RPG_ERR_CHANGED) {
        cli_warn("%s: %s; --backups lists the earlier versions, and --restore brings one back",
                 err->where, err->message);
        return EXIT_FINDINGS;
    }
    if (status != RPG_OK)
        return cli_report(status, err);
    const char *state = file_exists(path) ? "is as" : "is gone, as";
    if (request->prune)
        print("%s has no backups but the newest %d\n", path, request->number);
    else if (request->restore)
        print("%s %s it was before write %d\n", path, state, request->number);
    else
        print("%s %s it was before the last %s\n", path, state, request->redo ? "undo" : "write");
    return EXIT_CLEAN;
}

void print_backups(const rpg_doc *backups)
{
    RPG_DOC_EACH (backup, backups)
        print("%3d  %s  %s%s%s  %s\n", rpg_doc_int(backup, "number"), rpg_doc_text(backup, "time"),
              rpg_doc_text(backup, "kind"), rpg_doc_has(backup, "note") ? ": " : "",
              rpg_doc_text(backup, "note"), rpg_doc_text(backup, "path"));
}
