/* dbinfo map: a level in characters, its exits, and the state of each event. */
#include <limits.h>
#include <string.h>

#include "query.h"

enum { RULER_STEP = 5, LEGEND_WIDTH = 78 };

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    rpg_map_options options = request->map;
    options.jobs = request->jobs;
    const char *name = request->operands.count > 0 ? request->operands.items[0] : NULL;
    return rpg_info_map(request->game, request->save, name, &options, out, err);
}

static void print_record(enum style style, const char *noun, const rpg_doc *record)
{
    print_styled(style, "%s %d", noun, rpg_doc_int(record, "id"));
    if (rpg_doc_text(record, "name")[0])
        print_styled(style, " \"%s\"", rpg_doc_text(record, "name"));
}

static void print_place(const char *before, const rpg_doc *place)
{
    print("%s (%d, %d)", before, rpg_doc_int(place, "x"), rpg_doc_int(place, "y"));
}

static void print_heading(const struct request *request, const rpg_doc *answer)
{
    print_record(STYLE_BOLD, "Map", answer);
    print("%s: %.15g x %.15g, ", rpg_doc_has(answer, "name") ? "" : " (not in MapInfos)",
          rpg_doc_number(answer, "width"), rpg_doc_number(answer, "height"));
    print_record(STYLE_PLAIN, "tileset", rpg_doc_get(answer, "tileset"));
    print("\nAs in %s", request->save ? request->save_path : "a new game");
    if (rpg_doc_has(answer, "player"))
        print_place("; the player is at", rpg_doc_get(answer, "player"));
    print("\n\n");
}

static enum style symbol_style(char symbol)
{
    static const enum style styles[UCHAR_MAX + 1] = {
        ['@'] = STYLE_GREEN,  ['X'] = STYLE_CYAN,   ['x'] = STYLE_CYAN,
        ['E'] = STYLE_YELLOW, ['e'] = STYLE_YELLOW, ['.'] = STYLE_DIM,
    };
    return styles[(unsigned char)symbol];
}

static void print_row(const char *row)
{
    while (*row) {
        const char symbol[] = { *row, '\0' };
        size_t run = strspn(row, symbol);
        print_styled(symbol_style(*row), "%.*s", (int)run, row);
        row += run;
    }
    print("\n");
}

static void print_legend(const rpg_doc *legend)
{
    int column = 0;
    RPG_DOC_EACH (entry, legend) {
        const char *symbol = rpg_doc_text(entry, "symbol");
        const char *meaning = rpg_doc_text(entry, "meaning");
        int width = print_width(meaning) + 4;
        if (column + width > LEGEND_WIDTH) {
            print("\n");
            column = 0;
        }
        print_styled(symbol_style(symbol[0]), "  %s", symbol);
        print(" %s", meaning);
        column += width;
    }
    print("\n");
}

static void print_drawing(const rpg_doc *drawing)
{
    if (rpg_doc_has(drawing, "problem")) {
        print("Not drawn: %s\n", rpg_doc_text(drawing, "problem"));
        return;
    }
    const rpg_doc *rows = rpg_doc_get(drawing, "rows");
    int margin = snprintf(NULL, 0, "%zu", rpg_doc_count(rows) - 1) + 2;
    size_t width = strlen(rpg_doc_text(rows, "0"));
    print("%*s ", margin, "");
    for (size_t x = 0; x < width; x += RULER_STEP)
        print("%-*zu", x + RULER_STEP < width ? RULER_STEP : 0, x);
    print("\n");
    int y = 0;
    RPG_DOC_EACH (row, rows) {
        print("%*d ", margin, y++);
        print_row(rpg_doc_text(row, ""));
    }
    print_legend(rpg_doc_get(drawing, "legend"));
}

static void print_encounters(const rpg_doc *answer)
{
    if (rpg_doc_has(answer, "encounters/0"))
        print_styled(STYLE_BOLD, "\nEncounters, about every %d steps\n",
                     rpg_doc_int(answer, "encounter_steps"));
    RPG_DOC_EACH (encounter, rpg_doc_get(answer, "encounters")) {
        print_record(STYLE_PLAIN, "  troop", rpg_doc_get(encounter, "troop"));
        print(", weight %d", rpg_doc_int(encounter, "weight"));
        const char *before = rpg_doc_has(encounter, "regions/1") ? ", in regions" : ", in region";
        RPG_DOC_EACH (region, rpg_doc_get(encounter, "regions")) {
            print("%s %d", before, rpg_doc_int(region, ""));
            before = ",";
        }
        print("\n");
    }
}

static void print_exits(const rpg_doc *exits)
{
    if (rpg_doc_first(exits))
        print_styled(STYLE_BOLD, "\nExits\n");
    RPG_DOC_EACH (way, exits) {
        print_record(STYLE_PLAIN, "  event", rpg_doc_get(way, "event"));
        print(", page %d%s", rpg_doc_int(way, "page"),
              rpg_doc_flag(way, "open") ? "" : " (inactive)");
        if (rpg_doc_has(way, "common_event"))
            print_record(STYLE_PLAIN, ", through common event", rpg_doc_get(way, "common_event"));
        print(": to ");
        if (rpg_doc_has(way, "to")) {
            print_record(STYLE_CYAN, "map", rpg_doc_get(way, "to"));
            print_place("", way);
        } else {
            print("a place given by variables");
        }
        print("\n");
    }
}

static void print_condition(const rpg_doc *answer, const rpg_doc *condition)
{
    bool holds = rpg_doc_flag(condition, "holds");
    print_styled(holds ? STYLE_PLAIN : STYLE_YELLOW, "    %s %s", holds ? "has" : "needs",
                 rpg_doc_text(condition, "text"));
    if (rpg_doc_has(condition, "value"))
        print(" (it is %.15g)", rpg_doc_number(condition, "value"));
    print("\n");
    int left = rpg_doc_int(condition, "setter_count");
    if (left == 0 && strcmp(rpg_doc_text(answer, "searched"), "game") == 0)
        print_styled(STYLE_DIM, "      no command was found that sets it\n");
    else if (left == 0 && strcmp(rpg_doc_text(condition, "kind"), "self_switch") == 0)
        print_styled(STYLE_DIM, "      not set by this event or a common event that it calls\n");
    else if (left == 0)
        print_styled(STYLE_DIM, "      not set here or in a common event; try --everywhere\n");
    RPG_DOC_EACH (setter, rpg_doc_get(condition, "setters")) {
        print_styled(STYLE_DIM, "      %s by %s\n", rpg_doc_text(setter, "effect"),
                     rpg_doc_text(setter, "where"));
        left--;
    }
    if (left > 0)
        print_styled(STYLE_DIM, "      and %d more, which --event lists\n", left);
}

static void print_page(const rpg_doc *answer, const rpg_doc *page)
{
    const char *status = rpg_doc_text(page, "status");
    int commands = rpg_doc_int(page, "commands");
    print("  page %d, %s, %d command%s: ", rpg_doc_int(page, "number"),
          rpg_doc_has(page, "trigger") ? rpg_doc_text(page, "trigger") : "no trigger", commands,
          commands == 1 ? "" : "s");
    print_styled(strcmp(status, "active") == 0 ? STYLE_GREEN : STYLE_PLAIN, "%s\n", status);
    RPG_DOC_EACH (condition, rpg_doc_get(page, "conditions"))
        print_condition(answer, condition);
}

static void print_event(const rpg_doc *answer, const rpg_doc *event)
{
    const rpg_doc *now = rpg_doc_get(event, "position");
    print("\n");
    print_record(STYLE_BOLD, "Event", event);
    print_place(" at", event);
    if (rpg_doc_has(now, "") && (rpg_doc_int(now, "x") != rpg_doc_int(event, "x") ||
                                 rpg_doc_int(now, "y") != rpg_doc_int(event, "y")))
        print_place(", now at", now);
    if (rpg_doc_flag(event, "erased"))
        print(", erased until the map is entered again");
    print("%s\n", rpg_doc_has(event, "page") ? "" : ": no page is active");
    RPG_DOC_EACH (page, rpg_doc_get(event, "pages"))
        print_page(answer, page);
}

static void print_map(const struct request *request, const rpg_doc *answer)
{
    print_heading(request, answer);
    print_drawing(rpg_doc_get(answer, "drawing"));
    if (request->map.event == 0)
        print_encounters(answer);
    print_exits(rpg_doc_get(answer, "exits"));
    RPG_DOC_EACH (event, rpg_doc_get(answer, "events"))
        print_event(answer, event);
    fflush(stdout);
    RPG_DOC_EACH (file, rpg_doc_get(answer, "unreadable"))
        cli_warn("%s: not searched, as it cannot be read", rpg_doc_text(file, ""));
}

const struct query map_query = {
    .name = "map",
    .operands = "[NAME]",
    .summary = "a map drawn, its exits, and what each event's pages wait for",
    .most_operands = 1,
    .ask = ask,
    .print = print_map,
};
