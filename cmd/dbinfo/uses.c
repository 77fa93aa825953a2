/* dbinfo uses: every place that reads or writes a record, or names an asset. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "query.h"

/* The game spells an asset's path with slashes on every system. */
static rpg_status ask_of_asset(const struct request *request, const char *name, rpg_doc **out,
                               rpg_error *err)
{
    char *path = cli_need(strdup(name));
    for (char *separator = path; (separator = strpbrk(separator, PATH_SEPARATORS));)
        *separator++ = '/';
    rpg_status status = rpg_info_asset_uses(request->game, path, request->jobs, out, err);
    free(path);
    return status;
}

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    const char *kind = request->operands.items[0];
    const char *name = request->operands.items[1];
    if (strcasecmp(kind, "asset") == 0 || strcasecmp(kind, "assets") == 0)
        return ask_of_asset(request, name, out, err);
    rpg_table table;
    rpg_status status = rpg_table_parse(kind, &table, err);
    if (status != RPG_OK)
        return status;
    return rpg_info_uses(request->game, table, name, request->jobs, out, err);
}

static bool is_write(const rpg_doc *use)
{
    return strcmp(rpg_doc_text(use, "access"), "write") == 0;
}

void print_position(const rpg_doc *answer, const rpg_doc *place)
{
    print("%s/%s:", rpg_doc_text(answer, "folder"), rpg_doc_text(place, "file"));
    if (rpg_doc_has(place, "line"))
        print("%s:%s:", rpg_doc_text(place, "line"), rpg_doc_text(place, "column"));
    print(" ");
}

static void print_use(const rpg_doc *answer, const rpg_doc *use)
{
    print_position(answer, use);
    if (rpg_doc_has(use, "asset"))
        print_styled(STYLE_CYAN, "%s", rpg_doc_text(use, "asset"));
    else if (is_write(use))
        print_styled(STYLE_YELLOW, "%s", rpg_doc_flag(use, "reads") ? "update" : "write");
    else
        print_styled(STYLE_CYAN, "read");
    print("%s: %s\n", rpg_doc_flag(use, "certain") ? "" : " (uncertain)",
          rpg_doc_text(use, "where"));
}

static void print_uses(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    size_t count = 0;
    size_t writes = 0;
    RPG_DOC_EACH (use, rpg_doc_get(answer, "uses")) {
        print_use(answer, use);
        count++;
        writes += is_write(use);
    }
    print_styled(STYLE_BOLD, "%s: ", rpg_doc_text(answer, "subject"));
    if (count == 0)
        print("no uses found");
    else if (writes == 0)
        print("%zu use%s", count, plural(count));
    else
        print("%zu read%s, %zu write%s", count - writes, plural(count - writes), writes,
              plural(writes));
    if (rpg_doc_has(answer, "engine_use"))
        print("; the engine itself uses it as %s", rpg_doc_text(answer, "engine_use"));
    print("\n");
}

enum exit_status conclude_search(const rpg_doc *answer, bool is_found)
{
    const rpg_doc *unread = rpg_doc_get(answer, "unreadable");
    RPG_DOC_EACH (file, unread)
        cli_warn("%s/%s: not searched: %s", rpg_doc_text(answer, "folder"),
                 rpg_doc_text(file, "file"), rpg_doc_text(file, "message"));
    if (rpg_doc_first(unread))
        return EXIT_TROUBLE;
    return is_found ? EXIT_CLEAN : EXIT_FINDINGS;
}

static enum exit_status conclude(const rpg_doc *answer)
{
    bool is_used = rpg_doc_has(answer, "uses/0") || rpg_doc_has(answer, "engine_use");
    return conclude_search(answer, is_used);
}

const struct query uses_query = {
    .name = "uses",
    .operands = "KIND NAME",
    .summary = "every read and write of a record; KIND is a table, or asset",
    .least_operands = 2,
    .most_operands = 2,
    .ask = ask,
    .print = print_uses,
    .conclude = conclude,
};
