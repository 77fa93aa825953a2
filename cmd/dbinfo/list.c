/* dbinfo list: a table's records, a row each. */
#include <rpgkit/text.h>
#include <stdlib.h>

#include "query.h"

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    rpg_table table;
    rpg_status status = rpg_table_parse(request->operands.items[0], &table, err);
    if (status != RPG_OK)
        return status;
    return rpg_info_list(request->game, table, request->all ? RPG_LIST_BLANK : 0, out, err);
}

static void add_cell(struct grid *grid, const rpg_doc *value)
{
    if (rpg_doc_has(value, "id")) {
        grid_add(grid, label_of(value, "").text);
        return;
    }
    char *text = cli_need(rpg_text_plain(rpg_doc_text(value, "")));
    grid_add(grid, text);
    free(text);
}

static void print_list(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    struct grid grid = { 0 };
    const rpg_doc *columns = rpg_doc_get(answer, "columns");
    RPG_DOC_EACH (column, columns)
        grid_column(&grid, rpg_doc_text(column, "label"),
                    rpg_doc_flag(column, "numeric") ? ALIGN_RIGHT : ALIGN_LEFT);
    RPG_DOC_EACH (record, rpg_doc_get(answer, "records"))
        RPG_DOC_EACH (column, columns)
            add_cell(&grid, rpg_doc_get(record, rpg_doc_text(column, "key")));
    grid_finish(&grid);
}

const struct query list_query = {
    .name = "list",
    .operands = "TABLE",
    .summary = "a table's records, a row each",
    .least_operands = 1,
    .most_operands = 1,
    .ask = ask,
    .print = print_list,
};
