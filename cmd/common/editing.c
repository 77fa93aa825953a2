#include "editing.h"

#include <stdlib.h>
#include <string.h>

#include "print.h"

enum { USAGE_WIDTH = 32 };

char *script_gather(const char *path, char *typed)
{
    cli_need(typed);
    if (!path)
        return typed;
    char *filed = cli_read_text(path);
    size_t size = strlen(filed) + strlen(typed) + 2;
    char *script = cli_need(malloc(size));
    snprintf(script, size, "%s\n%s", filed, typed);
    free(filed);
    free(typed);
    return script;
}

void print_verb(const rpg_doc *verb)
{
    const char *name = rpg_doc_text(verb, "verb");
    print("  %s %-*s %s\n", name, USAGE_WIDTH - (int)strlen(name), rpg_doc_text(verb, "arguments"),
          rpg_doc_text(verb, "help"));
}

void print_backups(const rpg_doc *backups)
{
    RPG_DOC_EACH (backup, backups)
        print("%s  %s\n", rpg_doc_text(backup, "time"), rpg_doc_text(backup, "path"));
}
