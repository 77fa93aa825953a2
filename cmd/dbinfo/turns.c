/* dbinfo turns: who acts when against a troop. */
#include <string.h>

#include "common/hits.h"
#include "common/labels.h"
#include "common/rules.h"
#include "query.h"

enum { LINE_WIDTH = 80, CHANCE_COLUMNS = 8 };

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    const struct turns_request *asked = &request->turns;
    rpg_turn_options options = asked->options;
    bool is_queue = asked->model && strcmp(asked->model, "queue") == 0;
    if (asked->model && !is_queue && strcmp(asked->model, "engine") != 0)
        cli_misuse("--model takes engine or queue, not '%s'", asked->model);
    if (!is_queue && (options.has_seed || asked->has_maximum || asked->units.count > 0))
        cli_misuse("--seed, --max-priority and --unit need --model queue");
    if (asked->has_count && (options.turns < 1 || options.turns > RPG_TURNS_MOST))
        cli_misuse("--turns must be from 1 to %d, not %d", RPG_TURNS_MOST, options.turns);
    if (asked->has_maximum && options.maximum < 1)
        cli_misuse("--max-priority must be 1 or more");
    options.model = is_queue ? RPG_TURNS_QUEUE : RPG_TURNS_ENGINE;
    options.seed = (uint64_t)asked->seed;
    options.overrides = asked->units.items;
    options.override_count = asked->units.count;
    return rpg_turn_order(request->game, request->save, request->operands.items[0], &options, out,
                          err);
}

static bool is_enemy(const rpg_doc *battler)
{
    return strcmp(rpg_doc_text(battler, "side"), "troop") == 0;
}

static const struct layout {
    const char *system;
    const char *title;
    struct {
        const char *key;
        const char *heading;
    } columns[3];
} layouts[] = {
    { "turn", "turn-based", { { "min_speed", "Min speed" }, { "max_speed", "Max speed" } } },
    { "tpb",
      "time-progress, in frames (60 a second)",
      { { "first_frame", "First full" }, { "fill_frames", "Refill" }, { "cast_frames", "Cast" } } },
    { "queue", "conditional-turn queue", { { "priority", "Priority" }, { "speed", "Speed" } } },
};

static const struct layout *layout_of(const rpg_doc *answer)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(layouts) && !strstr(rpg_doc_text(answer, "system"), layouts[i].system))
        i++;
    return &layouts[i];
}

static void print_battlers(const rpg_doc *answer, const struct layout *layout)
{
    struct grid grid = { 0 };
    grid_column(&grid, "Tag", ALIGN_LEFT);
    grid_column(&grid, "Battler", ALIGN_LEFT);
    grid_column(&grid, "Agility", ALIGN_RIGHT);
    size_t columns = 0;
    for (; columns < COUNT_OF(layout->columns) && layout->columns[columns].key; columns++)
        grid_column(&grid, layout->columns[columns].heading, ALIGN_RIGHT);
    grid_column(&grid, "", ALIGN_LEFT);
    RPG_DOC_EACH (battler, rpg_doc_get(answer, "battlers")) {
        grid_add(&grid, rpg_doc_text(battler, "tag"));
        grid_add(&grid, label_of(battler, "").text);
        grid_add(&grid, figure(battler, "agility"));
        for (size_t i = 0; i < columns; i++)
            grid_add(&grid, rpg_doc_text(battler, layout->columns[i].key));
        grid_add(&grid, rpg_doc_text(battler, "idle"));
    }
    grid_finish(&grid);
}

/* A row for each enemy, and a column for each of some members of the party. */
static void print_chance_block(const rpg_doc *battlers, const rpg_doc *party, size_t first)
{
    struct grid grid = { 0 };
    grid_column(&grid, "", ALIGN_LEFT);
    size_t end = first;
    for (; end < first + CHANCE_COLUMNS && rpg_doc_at(party, end); end++)
        grid_column(&grid, rpg_doc_text(rpg_doc_at(party, end), "tag"), ALIGN_RIGHT);
    RPG_DOC_EACH (battler, battlers) {
        if (!is_enemy(battler) || rpg_doc_has(battler, "idle"))
            continue;
        grid_add(&grid, label_of(battler, "").text);
        for (size_t i = first; i < end; i++) {
            const rpg_doc *against = rpg_doc_at(rpg_doc_get(battler, "before"), i);
            grid_add(&grid, percent_label(1 - rpg_doc_number(against, "chance")).text);
        }
    }
    grid_finish(&grid);
}

static void print_chances(const rpg_doc *battlers)
{
    const rpg_doc *party = NULL;
    RPG_DOC_EACH (battler, battlers)
        if (is_enemy(battler) && rpg_doc_has(battler, "before/0"))
            party = rpg_doc_get(battler, "before");
    if (party)
        print_styled(STYLE_BOLD, "\nChance that a party member acts before an enemy\n");
    for (size_t first = 0; first < rpg_doc_count(party); first += CHANCE_COLUMNS)
        print_chance_block(battlers, party, first);
}

static struct label turn_cell(const rpg_doc *answer, const rpg_doc *turn)
{
    const rpg_doc *battler =
        rpg_doc_at(rpg_doc_get(answer, "battlers"), (size_t)rpg_doc_int(turn, "battler"));
    return label_format("%c%.120s%c%s%.20s", is_enemy(turn) ? '<' : '[', label_of(battler, "").text,
                        is_enemy(turn) ? '>' : ']', rpg_doc_has(turn, "frame") ? "@" : "",
                        rpg_doc_text(turn, "frame"));
}

/* Each line opens with the number of its first turn, and each round opens a line. */
static void print_strip(const rpg_doc *answer)
{
    enum { MARGIN = 5 };
    int number = 0;
    int round = 0;
    int width = LINE_WIDTH;
    print_styled(STYLE_BOLD, "\nNext turns: [party] <enemy>%s",
                 rpg_doc_has(answer, "turns/0/frame") ? " @frame" : "");
    RPG_DOC_EACH (turn, rpg_doc_get(answer, "turns")) {
        struct label cell = turn_cell(answer, turn);
        int needed = 1 + print_width(cell.text);
        number++;
        if (width + needed > LINE_WIDTH || rpg_doc_int(turn, "round") != round) {
            print("\n%*d:", MARGIN - 1, number);
            width = MARGIN;
        }
        print_styled(is_enemy(turn) ? STYLE_RED : STYLE_GREEN, " %s", cell.text);
        width += needed;
        round = rpg_doc_int(turn, "round");
    }
    print("\n");
}

static void print_turns(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    const struct layout *layout = layout_of(answer);
    print_styled(STYLE_BOLD, "%s", label_of(answer, "troop").text);
    print(": %s", layout->title);
    if (rpg_doc_has(answer, "maximum"))
        print(", maximum priority %s", rpg_doc_text(answer, "maximum"));
    print("\n%s\n\n", rpg_doc_text(answer, "assumes"));
    print_battlers(answer, layout);
    print_chances(rpg_doc_get(answer, "battlers"));
    if (rpg_doc_has(answer, "turns/0"))
        print_strip(answer);
    else
        print("\n%s.\n", rules_failed(answer) ? "The order is unknown" : "Nobody can act");
    if (rpg_doc_has(answer, "order_chance"))
        print("This is the most likely order%s: %s of rounds.\n",
              rpg_doc_flag(answer, "order_proven") ? "" : " found",
              percent_label(rpg_doc_number(answer, "order_chance")).text);
    else if (rpg_doc_has(answer, "order_proven"))
        print("This is the order of mean speeds.\n");
}

const struct query turns_query = {
    .name = "turns",
    .operands = "TROOP",
    .summary = "who acts when in a battle against a troop",
    .least_operands = 1,
    .most_operands = 1,
    .ask = ask,
    .print = print_turns,
};
