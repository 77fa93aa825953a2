/* dbinfo event: an event's pages, as the editor shows them. */
#include "event.h"

#include "common/labels.h"
#include "query.h"

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    const char *const *names = request->operands.items;
    return rpg_info_event(request->game, names[0], names[1], out, err);
}

void print_pages(const rpg_doc *answer)
{
    RPG_DOC_EACH (page, rpg_doc_get(answer, "pages")) {
        print_styled(STYLE_BOLD, "\nPage %s", rpg_doc_text(page, "number"));
        print("%s%s\n", rpg_doc_has(page, "trigger") ? ", " : "", rpg_doc_text(page, "trigger"));
        RPG_DOC_EACH (condition, rpg_doc_get(page, "conditions"))
            print("  needs %s\n", rpg_doc_text(condition, "text"));
        RPG_DOC_EACH (step, rpg_doc_get(page, "route"))
            print("  route: %s\n", rpg_doc_text(step, ""));
        RPG_DOC_EACH (command, rpg_doc_get(page, "commands")) {
            if (command_ends_body(command))
                continue;
            print_styled(STYLE_DIM, "%4d ", rpg_doc_int(command, "index") + 1);
            print("%*s%s\n", command_margin(command), "", rpg_doc_text(command, "text"));
        }
    }
}

static void print_event(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    print_styled(STYLE_BOLD, "event %s: %s", rpg_doc_text(answer, "id"), label_of(answer, "").text);
    print(", at (%s, %s) on map %s: %s\n", rpg_doc_text(answer, "x"), rpg_doc_text(answer, "y"),
          rpg_doc_text(answer, "map/id"), label_of(answer, "map").text);
    if (rpg_doc_text(answer, "note")[0])
        print("Note: %s\n", rpg_doc_text(answer, "note"));
    print_pages(answer);
}

const struct query event_query = {
    .name = "event",
    .operands = "MAP EVENT",
    .summary = "an event's pages, in words",
    .least_operands = 2,
    .most_operands = 2,
    .ask = ask,
    .print = print_event,
};
