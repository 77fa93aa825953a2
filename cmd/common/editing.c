#include "editing.h"

#include <stdlib.h>
#include <string.h>

#include "print.h"

enum { USAGE_WIDTH = 32 };

char *script_gather(const struct cli_list *paths, char *typed)
{
    static const char bom[] = "\xEF\xBB\xBF";
    char *script = cli_need(typed);
    for (size_t i = paths->count; i-- > 0;) {
        char *filed = cli_read_text(paths->items[i]);
        size_t size = strlen(filed) + strlen(script) + 2;
        char *longer = cli_need(malloc(size));
        size_t start = strncmp(filed, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
        snprintf(longer, size, "%s\n%s", filed + start, script);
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

void print_backups(const rpg_doc *backups)
{
    RPG_DOC_EACH (backup, backups)
        print("%s  %s\n", rpg_doc_text(backup, "time"), rpg_doc_text(backup, "path"));
}
