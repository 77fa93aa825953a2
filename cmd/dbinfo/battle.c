/* dbinfo battle: whether the party can beat a troop. */
#include <ctype.h>
#include <stdlib.h>

#include "common/hits.h"
#include "common/outcome.h"
#include "common/progress.h"
#include "query.h"

enum { BAR_WIDTH = 25, POLL_MILLISECONDS = 50 };

/* Takes a level off the text. 0 if there is none. */
static int take_level(const char **text)
{
    if (!isdigit((unsigned char)**text))
        return 0;
    char *end;
    long level = strtol(*text, &end, 10);
    *text = end;
    return level <= RPG_BATTLE_MOST_LEVEL ? (int)level : 0;
}

static void read_levels(const char *text, rpg_battle_options *options)
{
    const char *rest = text;
    options->first_level = options->last_level = take_level(&rest);
    if (*rest == '-') {
        rest++;
        options->last_level = take_level(&rest);
    }
    if (*rest || options->first_level < 1 || options->last_level < options->first_level)
        cli_misuse("--levels takes a level from 1 to %d, or a range such as 5-30, not '%s'",
                   RPG_BATTLE_MOST_LEVEL, text);
}

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    const struct battle_request *asked = &request->battle;
    rpg_battle_options options = asked->options;
    if (asked->has_runs && options.runs < 1)
        cli_misuse("--runs must be 1 or more");
    if (asked->has_turns && (options.turns < 1 || options.turns > RPG_BATTLE_MOST_TURNS))
        cli_misuse("--max-turns must be from 1 to %d", RPG_BATTLE_MOST_TURNS);
    if (asked->levels)
        read_levels(asked->levels, &options);
    options.seed = (uint64_t)request->turns.seed;
    options.jobs = request->jobs;

    rpg_battles *battles;
    rpg_status status = rpg_battles_start(request->game, request->save, request->operands.items[0],
                                          &options, &battles, err);
    if (status != RPG_OK)
        return status;
    while (!rpg_battles_poll(battles, POLL_MILLISECONDS)) {
        struct label count = label_format("Fought %zu of %zu battles", rpg_battles_done(battles),
                                          rpg_battles_total(battles));
        progress_show(count.text);
    }
    progress_clear();
    status = rpg_battles_report(battles, out, err);
    rpg_battles_free(battles);
    return status;
}

static void print_summary(const rpg_doc *answer)
{
    print("Wins     %s\n", wins_label(answer).text);
    print("Losses   %s\n", rpg_doc_text(answer, "losses"));
    print("Draws    %s\n", draws_label(answer).text);
    print("Turns    %s\n", turns_label(answer).text);
    if (rpg_doc_has(answer, "hp_left"))
        print("HP left  %s after a win\n", hp_left_label(answer).text);
    print("\n");
    struct grid grid = { 0 };
    grid_column(&grid, "Member", ALIGN_LEFT);
    grid_column(&grid, "Falls", ALIGN_RIGHT);
    grid_column(&grid, "HP left", ALIGN_RIGHT);
    RPG_DOC_EACH (member, rpg_doc_get(answer, "members")) {
        grid_add(&grid, label_of(member, "").text);
        grid_add(&grid, percent_label(rpg_doc_number(member, "fall_rate")).text);
        grid_add(&grid, hp_left_label(member).text);
    }
    grid_finish(&grid);
}

/* Only no wins give an empty bar, and only all wins a full one. */
static struct label win_bar(double rate)
{
    int filled = rate > 0 ? 1 + (int)(rate * (BAR_WIDTH - 1)) : 0;
    struct label bar = { "" };
    for (int i = 0; i < BAR_WIDTH; i++)
        bar.text[i] = i < filled ? '#' : '.';
    return bar;
}

static void print_levels(const rpg_doc *levels)
{
    static const char *const headings[] = { "Wins", "95% interval", "Draws", "Turns", "HP left" };
    struct grid grid = { 0 };
    grid_column(&grid, "Level", ALIGN_RIGHT);
    grid_column(&grid, "", ALIGN_LEFT);
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        grid_column(&grid, headings[i], ALIGN_RIGHT);
    RPG_DOC_EACH (level, levels) {
        double rate = rpg_doc_number(level, "win_rate");
        grid_add(&grid, rpg_doc_text(level, "level"));
        grid_add_styled(&grid, STYLE_GREEN, win_bar(rate).text);
        grid_add(&grid, percent_label(rate).text);
        grid_add(&grid, interval_label(level).text);
        grid_add(&grid, rpg_doc_text(level, "draws"));
        grid_add(&grid, label_format("%.1f", rpg_doc_number(level, "turns")).text);
        grid_add(&grid, hp_left_label(level).text);
    }
    grid_finish(&grid);
}

static void print_battle(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    const rpg_doc *levels = rpg_doc_get(answer, "levels");
    bool has_range = rpg_doc_count(levels) > 1;
    int runs = rpg_doc_int(has_range ? rpg_doc_first(levels) : answer, "runs");
    print_styled(STYLE_BOLD, "%s", label_of(answer, "troop").text);
    print(": %d battle%s", runs, plural((size_t)runs));
    if (has_range)
        print(" at each level");
    else if (rpg_doc_count(levels) == 1)
        print(" at level %s", rpg_doc_text(levels, "0/level"));
    print("\n%s\n\n", rpg_doc_text(answer, "assumes"));
    if (has_range)
        print_levels(levels);
    else
        print_summary(answer);
    if (has_range && rpg_doc_int(answer, "draws") > 0)
        print("\nDraws in all: %s.\n", draws_label(answer).text);
}

const struct query battle_query = {
    .name = "battle",
    .operands = "TROOP",
    .summary = "how often the party beats a troop on auto-battle",
    .least_operands = 1,
    .most_operands = 1,
    .ask = ask,
    .print = print_battle,
};
