#include <rpgkit/report.h>
#include <stdlib.h>
#include <string.h>

#include "common/grid.h"
#include "common/labels.h"
#include "common/saves.h"
#include "text.h"

static struct opener opener;
static bool as_json;
static bool with_flags;
static bool new_game;
static bool battle_test;
static const char *pointer;
static const char *sought;
static const char *moves;

/* The name that each question was asked about, or NULL. */
static const char *asked[RPG_QUERY_CAN_ACT + 1];
static bool can_act;

static const struct cli_spec spec = {
    .name = "saveinfo",
    .operands = "SAVE...",
    .summary =
        "Show a save as the game sees it. A folder stands for its slots; - is standard input.",
    .options =
        (const struct cli_option[]){
            { "json", 0, NULL, "print one JSON object a save", .flag = &as_json },
            { "flags", 0, NULL, "also list switches, variables and self switches",
              .flag = &with_flags },
            { "get", 0, "POINTER", "print one raw value as JSON", .value = &pointer },
            { "find", 0, "TEXT", "list the raw keys and values that hold it (exit 1 if none)",
              .value = &sought },
            { "moves", 0, "LIST",
              "Bug Fables: first make the moves switch, battle, rotate, swap I J",
              .value = &moves },
            { "new-game", 0, NULL, "take games, and show their starting parties",
              .flag = &new_game },
            { "battle-test", 0, NULL, "take games, and show their battle test parties",
              .flag = &battle_test },
            { "has", 0, "NAME", "is it in the bag, or worn? (exit 0 for yes, 1 for no)",
              .value = &asked[RPG_QUERY_HAS] },
            { "in-bag", 0, "NAME", "is it in the bag?", .value = &asked[RPG_QUERY_IN_BAG] },
            { "who-wears", 0, "NAME", "does a member wear it?",
              .value = &asked[RPG_QUERY_WHO_WEARS] },
            { "can-use", 0, "NAME", "can a member use it from the menu?",
              .value = &asked[RPG_QUERY_CAN_USE] },
            { "can-act", 0, NULL, "can a member be given a command?", .flag = &can_act },
            OPTION_DATA(opener),
            OPTION_RULES(opener.rules),
            OPTION_SLOT(opener.options),
            OPTION_LIMIT(opener),
            { 0 },
        },
    .examples = "saveinfo save/file1.rmmzsave\n"
                "saveinfo save/\n"
                "saveinfo --has 'Oak Shield' file1.rpgsave && echo found\n"
                "saveinfo --json save/ | jq .gold\n"
                "saveinfo --get /party/_actors file1.rpgsave\n"
                "saveinfo --moves 'switch,battle,swap 2 1' save0.dat\n"
                "saveinfo --new-game data/",
};

static rpg_status show_value(rpg_save *save, rpg_error *err)
{
    char *json;
    rpg_status status = rpg_save_get(save, pointer, &json, err);
    if (status == RPG_OK)
        puts(json);
    free(json);
    return status;
}

/* What the command line asks of each save. */
struct request {
    bool has_query;
    rpg_query query;
    bool names_files; /* There may be more than one answer. */
    bool lists_slots; /* Several saves in one place are shown as a table. */
    bool several_operands;
    bool any_no;
    bool any_found;
};

static rpg_status show_answer(rpg_save *save, struct request *request, rpg_error *err)
{
    rpg_doc *report;
    rpg_status status = rpg_report_query(save, request->query, asked[request->query], &report, err);
    if (status != RPG_OK)
        return status;
    if (as_json)
        print_json(report);
    else
        print_answer(report, request->query, request->names_files);
    opener_show_notes(&opener, report);
    request->any_no |= !rpg_doc_flag(report, "answer");
    rpg_doc_free(report);
    return RPG_OK;
}

static void print_hit(const rpg_doc *hit, const char *file)
{
    char *value = cli_need(rpg_doc_json(rpg_doc_get(hit, "value")));
    if (file)
        print("%s: ", file);
    const char *place = rpg_doc_text(hit, *rpg_doc_text(hit, "pointer") ? "pointer" : "key");
    if (!rpg_doc_has(hit, "count"))
        print("%s: %s\n", place, value);
    else
        print(*value == '[' ? "%s: [%s]\n" : "%s: {%s}\n", place, rpg_doc_text(hit, "preview"));
    free(value);
}

static rpg_status show_found(rpg_save *save, struct request *request, rpg_error *err)
{
    rpg_doc *report;
    rpg_status status = rpg_report_find(save, sought, 0, &report, err);
    if (status != RPG_OK)
        return status;
    if (as_json)
        print_json(report);
    else
        RPG_DOC_EACH (hit, rpg_doc_get(report, "found"))
            print_hit(hit, request->names_files ? rpg_doc_text(report, "file") : NULL);
    request->any_found |= rpg_doc_has(report, "found/0");
    rpg_doc_free(report);
    return RPG_OK;
}

static void start_paragraph(void)
{
    static bool is_first = true;
    if (!is_first)
        print("\n");
    is_first = false;
}

static rpg_status show(rpg_save *save, struct request *request, rpg_error *err)
{
    if (pointer)
        return show_value(save, err);
    if (sought)
        return show_found(save, request, err);
    if (request->has_query)
        return show_answer(save, request, err);
    rpg_doc *report;
    rpg_status status =
        rpg_report_moves(save, with_flags ? RPG_REPORT_FLAGS : 0, moves, &report, err);
    if (status != RPG_OK)
        return status;
    if (as_json) {
        print_json(report);
    } else {
        start_paragraph();
        print_summary(report);
    }
    opener_show_notes(&opener, report);
    rpg_doc_free(report);
    return RPG_OK;
}

typedef enum exit_status visitor(const char *path, void *context);

/* As for_each_save, for the saves within one file. */
static enum exit_status for_each_slot(const char *path, visitor *visit, void *context)
{
    rpg_doc *slots;
    rpg_error err;
    enum exit_status status = cli_report(rpg_save_slots(path, &slots, &err), &err);
    opener.options.has_slot = true;
    RPG_DOC_EACH (slot, slots) {
        opener.options.slot = rpg_doc_int(slot, "");
        status = worse(status, visit(path, context));
    }
    opener.options.has_slot = false;
    rpg_doc_free(slots);
    return status;
}

/* The slots of a folder, or of a file that holds several. */
struct slot_table {
    struct grid grid;
    bool any_unlisted;
};

enum { PARTY_WIDTH = 31 };

static void add_columns(struct grid *grid, const rpg_doc *slot)
{
    grid_column(grid, "Slot", ALIGN_RIGHT);
    grid_column(grid, "Party", ALIGN_LEFT);
    grid_column(grid, term_label(slot, "level").text, ALIGN_RIGHT);
    grid_column(grid, "Place", ALIGN_LEFT);
    grid_column(grid, term_label(slot, "gold").text, ALIGN_RIGHT);
    grid_column(grid, "Playtime", ALIGN_RIGHT);
    grid_column(grid, "", ALIGN_LEFT);
}

static void table_add(struct slot_table *table, const rpg_doc *slot)
{
    struct grid *grid = &table->grid;
    bool unlisted = rpg_doc_has(slot, "listed") && !rpg_doc_flag(slot, "listed");
    if (grid->column_count == 0)
        add_columns(grid, slot);
    grid_add(grid, figure(slot, "slot"));
    grid_add(grid, party_label(slot, PARTY_WIDTH).text);
    grid_add(grid, figure(slot, "highest_level"));
    grid_add(grid, map_label(slot, "map").text);
    grid_add(grid, figure(slot, "gold"));
    grid_add(grid, playtime_label(slot).text);
    grid_add_styled(grid, STYLE_YELLOW, unlisted ? "*" : "");
    table->any_unlisted |= unlisted;
}

static enum exit_status add_slot(const char *path, void *table)
{
    rpg_save *save;
    rpg_doc *row = NULL;
    rpg_error err;
    rpg_status status = opener_open(&opener, path, &save, &err);
    if (status == RPG_OK)
        status = rpg_report_slot(save, &row, &err);
    if (status == RPG_OK)
        table_add(table, row);
    opener_show_notes(&opener, row);
    rpg_doc_free(row);
    rpg_save_free(save);
    return cli_report(status, &err);
}

static enum exit_status show_slots(const char *path, bool with_name)
{
    struct slot_table table = { 0 };
    enum exit_status status = is_folder(path) ? for_each_save(path, add_slot, &table)
                                              : for_each_slot(path, add_slot, &table);
    if (table.grid.column_count == 0)
        return status;
    start_paragraph();
    if (with_name)
        print_styled(STYLE_BOLD, "%s\n", path);
    grid_finish(&table.grid);
    if (table.any_unlisted)
        print("\n* Not in the global file, so the game hides it; saveedit --to-slot lists it.\n");
    return status;
}

/* A pipe cannot be read again for each slot. */
static bool can_read_again(const char *path)
{
    struct file_status status;
    return strcmp(path, "-") != 0 && file_status(path, &status) && status.is_regular;
}

static enum exit_status show_save(const char *path, void *context)
{
    struct request *request = context;
    rpg_save *save;
    rpg_error err;
    rpg_status status = opener_open(&opener, path, &save, &err);
    bool holds_several = status == RPG_ERR_USAGE && !opener.options.has_slot;
    if (holds_several && !request->has_query && can_read_again(path))
        return request->lists_slots ? show_slots(path, request->several_operands)
                                    : for_each_slot(path, show_save, request);
    if (status == RPG_OK)
        status = show(save, request, &err);
    rpg_save_free(save);
    return cli_report(status, &err);
}

static enum exit_status show_start(const char *path, struct request *request)
{
    rpg_save *save;
    rpg_error err;
    rpg_status status = opener_start(&opener, path, battle_test, &save, &err);
    if (status == RPG_OK)
        status = show(save, request, &err);
    rpg_save_free(save);
    return cli_report(status, &err);
}

static struct request read_request(struct cli_operands operands)
{
    if (operands.count == 0)
        cli_misuse(new_game || battle_test ? "give a game" : "give a save, or a folder of saves");
    if (new_game && battle_test)
        cli_misuse("give --new-game or --battle-test, not both");
    struct request request = { .names_files = operands.count > 1 || is_folder(operands.items[0]) };
    asked[RPG_QUERY_CAN_ACT] = can_act ? "" : NULL;
    for (size_t query = 0; query < COUNT_OF(asked); query++) {
        if (!asked[query])
            continue;
        if (request.has_query || pointer || with_flags || moves)
            cli_misuse("ask one question at a time, without --get, --flags or --moves");
        request.has_query = true;
        request.query = (rpg_query)query;
    }
    if (pointer && moves)
        cli_misuse("give --get or --moves, not both");
    if (sought && (request.has_query || pointer || with_flags || moves))
        cli_misuse("--find does not go with a question, --get, --flags or --moves");
    request.lists_slots =
        !as_json && !sought && !with_flags && !pointer && !moves && !request.has_query;
    request.several_operands = operands.count > 1;
    return request;
}

int main(int argc, char **argv)
{
    struct cli_operands operands = file_operands(cli_parse(&spec, argc, argv));
    struct request request = read_request(operands);
    opener.options.any_contents = pointer || sought;
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < operands.count; i++) {
        const char *path = operands.items[i];
        if (new_game || battle_test)
            status = worse(status, show_start(path, &request));
        else if (request.lists_slots && is_folder(path))
            status = worse(status, show_slots(path, request.several_operands));
        else
            status = worse(status, for_each_save(path, show_save, &request));
    }
    opener_close(&opener);
    request.any_no |= sought && !request.any_found;
    return cli_finish(worse(status, request.any_no ? EXIT_FINDINGS : EXIT_CLEAN));
}
