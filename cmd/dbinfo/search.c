/* dbinfo search: every place that holds a text. */
#include "query.h"

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    return rpg_info_search(request->game, request->operands.items[0], request->jobs, out, err);
}

static void print_matches(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    size_t count = 0;
    RPG_DOC_EACH (match, rpg_doc_get(answer, "found")) {
        print_position(answer, match);
        print("%s: ", rpg_doc_text(match, "where"));
        print_styled(STYLE_CYAN, "%s", rpg_doc_text(match, "excerpt"));
        print("\n");
        count++;
    }
    print_styled(STYLE_BOLD, "\"%s\": ", rpg_doc_text(answer, "text"));
    if (count == 0)
        print("not found\n");
    else
        print("found in %zu place%s\n", count, plural(count));
}

static enum exit_status conclude(const rpg_doc *answer)
{
    return conclude_search(answer, rpg_doc_has(answer, "found/0"));
}

const struct query search_query = {
    .name = "search",
    .operands = "TEXT",
    .summary = "every message, name, note, comment or script that holds a text",
    .least_operands = 1,
    .most_operands = 1,
    .ask = ask,
    .print = print_matches,
    .conclude = conclude,
};
