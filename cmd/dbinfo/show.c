/* dbinfo show: one record, in words. */
#include "event.h"
#include "query.h"

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    rpg_table table;
    rpg_status status = rpg_table_parse(request->operands.items[0], &table, err);
    if (status != RPG_OK)
        return status;
    return rpg_info_show(request->game, table, request->operands.items[1], out, err);
}

static void print_record(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    bool is_named = rpg_doc_text(answer, "name")[0] != '\0';
    print_styled(STYLE_BOLD, "%s %s%s%s\n", rpg_doc_text(answer, "kind"),
                 rpg_doc_text(answer, "id"), is_named ? ": " : "",
                 is_named ? label_of(answer, "").text : "");
    struct grid grid = { 0 };
    grid_column(&grid, "", ALIGN_LEFT);
    grid_column(&grid, "", ALIGN_LEFT);
    RPG_DOC_EACH (detail, rpg_doc_get(answer, "details")) {
        const char *label = rpg_doc_text(detail, "label");
        RPG_DOC_EACH (line, rpg_doc_get(detail, "lines")) {
            grid_add_styled(&grid, STYLE_DIM, label);
            grid_add(&grid, rpg_doc_text(line, ""));
            label = "";
        }
    }
    grid_finish(&grid);
    print_pages(answer);
}

const struct query show_query = {
    .name = "show",
    .operands = "TABLE NAME",
    .summary = "one record, in words",
    .least_operands = 2,
    .most_operands = 2,
    .ask = ask,
    .print = print_record,
};
