/* dbinfo sources: the shops, drops, events and actors from which an item can be had. */
#include <string.h>

#include "query.h"

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    rpg_table table;
    rpg_status status = rpg_table_parse(request->operands.items[0], &table, err);
    if (status != RPG_OK)
        return status;
    return rpg_info_sources(request->game, table, request->operands.items[1], request->jobs, out,
                            err);
}

static struct label terms_of(const rpg_doc *source)
{
    const char *kind = rpg_doc_text(source, "kind");
    if (strcmp(kind, "start") == 0)
        return label_format("worn at the start");
    if (strcmp(kind, "drop") == 0)
        return label_format("dropped, %.3g%%", 100 * rpg_doc_number(source, "chance"));
    if (strcmp(kind, "shop") == 0)
        return label_format("sold for %s",
                            rpg_doc_has(source, "price") ? rpg_doc_text(source, "price") : "?");
    if (rpg_doc_has(source, "amount"))
        return label_format("gives %s", rpg_doc_text(source, "amount"));
    return label_format("gives a variable amount");
}

static void print_sources(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    size_t count = 0;
    RPG_DOC_EACH (source, rpg_doc_get(answer, "sources")) {
        print_position(answer, source);
        print_styled(STYLE_CYAN, "%s", terms_of(source).text);
        print(": %s\n", rpg_doc_text(source, "where"));
        count++;
    }
    print_styled(STYLE_BOLD, "%s: ", rpg_doc_text(answer, "subject"));
    if (count == 0)
        print("no sources found; scripts and plugins were not searched\n");
    else
        print("%zu source%s\n", count, plural(count));
}

static enum exit_status conclude(const rpg_doc *answer)
{
    return conclude_search(answer, rpg_doc_has(answer, "sources/0"));
}

const struct query sources_query = {
    .name = "sources",
    .operands = "KIND NAME",
    .summary = "where an item, weapon or armor is sold, dropped or given",
    .least_operands = 2,
    .most_operands = 2,
    .ask = ask,
    .print = print_sources,
    .conclude = conclude,
};
