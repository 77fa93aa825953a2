/* dbinfo graph: the transfers between maps, as Graphviz DOT, or the way from one map to another. */
#include <rpgkit/text.h>
#include <stdlib.h>

#include "query.h"

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    const char *const *names = request->operands.items;
    if (request->operands.count == 0)
        return rpg_info_graph(request->game, request->jobs, out, err);
    if (request->operands.count == 1)
        cli_misuse("a route needs two maps");
    return rpg_info_route(request->game, names[0], names[1], request->jobs, out, err);
}

/* In a label, Graphviz reads backslash escapes and HTML entities. */
static void print_label_text(const char *text)
{
    char *plain = cli_need(rpg_text_plain(text));
    for (const char *at = plain; *at; at++) {
        if (*at == '"' || *at == '\\')
            putchar('\\');
        if (*at == '&')
            fputs("&amp;", stdout);
        else
            putchar(*at);
    }
    free(plain);
}

static void print_node(const rpg_doc *map, int start)
{
    int id = rpg_doc_int(map, "id");
    printf("    m%d [label=\"%d ", id, id);
    print_label_text(rpg_doc_flag(map, "exists") ? rpg_doc_text(map, "name") : "(missing)");
    putchar('"');
    if (id == start)
        fputs(", peripheries=2", stdout);
    if (!rpg_doc_flag(map, "exists"))
        fputs(", color=red", stdout);
    if (!rpg_doc_has(map, "distance"))
        fputs(", style=dashed", stdout);
    puts("];");
}

static bool joins_same_maps(const rpg_doc *a, const rpg_doc *b)
{
    return b && rpg_doc_int(a, "from/id") == rpg_doc_int(b, "from/id") &&
           rpg_doc_int(a, "to/id") == rpg_doc_int(b, "to/id");
}

static void print_end(int id, const char *otherwise)
{
    if (id > 0)
        printf("m%d", id);
    else
        fputs(otherwise, stdout);
}

/* Transfers come ordered by their maps, and those between one pair share an edge. */
static void print_edges(const rpg_doc *transfers)
{
    bool from_anywhere = false;
    bool to_unknown = false;
    size_t count = 0;
    RPG_DOC_EACH (transfer, transfers) {
        int from = rpg_doc_int(transfer, "from/id");
        int to = rpg_doc_int(transfer, "to/id");
        count++;
        if (joins_same_maps(transfer, rpg_doc_next(transfer)))
            continue;
        if (from != to) {
            fputs("    ", stdout);
            print_end(from, "anywhere");
            fputs(" -> ", stdout);
            print_end(to, "unknown");
            if (count > 1)
                printf(" [label=\"%zu\"]", count);
            puts(";");
            from_anywhere |= from == 0;
            to_unknown |= to == 0;
        }
        count = 0;
    }
    if (from_anywhere)
        puts("    anywhere [label=\"common events and battles\", shape=plaintext];");
    if (to_unknown)
        puts("    unknown [label=\"set by variables\", shape=plaintext];");
}

static void print_dot(const rpg_doc *answer)
{
    puts("digraph maps {\n    rankdir=LR;\n    node [shape=box];");
    RPG_DOC_EACH (map, rpg_doc_get(answer, "maps"))
        print_node(map, rpg_doc_int(answer, "start/id"));
    print_edges(rpg_doc_get(answer, "transfers"));
    puts("}");
}

static void print_route(const rpg_doc *answer)
{
    if (!rpg_doc_has(answer, "route")) {
        print("No transfers lead from %s to %s; a script or a variable still might.\n",
              label_of(answer, "from").text, label_of(answer, "to").text);
        return;
    }
    print("%s\n", label_of(answer, "from").text);
    RPG_DOC_EACH (step, rpg_doc_get(answer, "route")) {
        print("  -> %s (%s, %s), by ", label_of(step, "to").text, rpg_doc_text(step, "x"),
              rpg_doc_text(step, "y"));
        if (rpg_doc_has(step, "event"))
            print("event %s page %s", rpg_doc_text(step, "event"), rpg_doc_text(step, "page"));
        else if (rpg_doc_has(step, "troop"))
            print("a battle with %s", label_of(step, "troop").text);
        if (rpg_doc_has(step, "common_event"))
            print("%scommon event %s", rpg_doc_has(step, "page") ? " and " : "",
                  label_of(step, "common_event").text);
        print("\n");
    }
}

static void print_answer(const struct request *request, const rpg_doc *answer)
{
    if (request->operands.count == 0)
        print_dot(answer);
    else
        print_route(answer);
}

static enum exit_status conclude(const rpg_doc *answer)
{
    RPG_DOC_EACH (file, rpg_doc_get(answer, "unreadable"))
        cli_warn("%s cannot be read, so its transfers are left out; dbcheck says why",
                 rpg_doc_text(file, ""));
    if (rpg_doc_has(answer, "unreadable/0"))
        return EXIT_TROUBLE;
    return rpg_doc_has(answer, "to") && !rpg_doc_has(answer, "route") ? EXIT_FINDINGS : EXIT_CLEAN;
}

const struct query graph_query = {
    .name = "graph",
    .operands = "[FROM TO]",
    .summary = "the transfers between maps, as DOT; or the shortest route",
    .most_operands = 2,
    .ask = ask,
    .print = print_answer,
    .conclude = conclude,
};
