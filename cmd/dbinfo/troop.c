/* dbinfo troop: who is in a troop, what it pays, and when its pages run. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/labels.h"
#include "query.h"

enum { MOST_VALUES = COUNT_OF(((struct cli_list *)0)->items) };

/* The name is the caller's to free. */
static rpg_troop_hp read_hp(const char *text)
{
    const char *equals = strrchr(text, '=');
    const char *digits = equals ? equals + 1 : "";
    const char *at = digits + strspn(digits, "0123456789");
    bool has_digits = at > digits;
    if (*at == '.')
        at += 1 + strspn(at + 1, "0123456789");
    if (!has_digits || (*at && strcmp(at, "%") != 0))
        cli_misuse("--hp takes WHO=PERCENT, as in 'Bat A=40', and not '%s'", text);
    return (rpg_troop_hp){ text_prefix(text, (size_t)(equals - text)), strtod(digits, NULL) };
}

static int read_page(const char *text)
{
    char *end;
    long long page = strtoll(text, &end, 10);
    if (*end || page < 1 || page > INT_MAX)
        cli_misuse("--ran takes a page's number, and not '%s'", text);
    return (int)page;
}

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    const struct troop_request *asked = &request->troop;
    rpg_troop_hp hp[MOST_VALUES];
    int ran[MOST_VALUES];
    if (!asked->has_turn && (asked->moment.turn_end || asked->hp.count > 0 || asked->ran.count > 0))
        cli_misuse("--hp, --ran and --turn-end need --turn");
    for (size_t i = 0; i < asked->ran.count; i++)
        ran[i] = read_page(asked->ran.items[i]);
    for (size_t i = 0; i < asked->hp.count; i++)
        hp[i] = read_hp(asked->hp.items[i]);
    rpg_troop_moment moment = asked->moment;
    moment.hp = hp;
    moment.hp_count = asked->hp.count;
    moment.ran = ran;
    moment.ran_count = asked->ran.count;
    rpg_troop_options options = {
        .defeated = asked->defeated.items,
        .defeated_count = asked->defeated.count,
        .moment = asked->has_turn ? &moment : NULL,
        .where_met = !asked->no_search,
        .jobs = request->jobs,
    };
    rpg_status status = rpg_info_troop(request->game, request->save, request->operands.items[0],
                                       &options, out, err);
    for (size_t i = 0; i < moment.hp_count; i++)
        free((char *)hp[i].who);
    return status;
}

/* The values of an array, with commas between, cut short if they are many. */
static struct label joined(const rpg_doc *list)
{
    struct label label = { "" };
    RPG_DOC_EACH (value, list) {
        size_t used = strlen(label.text);
        const char *text = rpg_doc_text(value, "");
        bool fits = used + strlen(text) + 2 * strlen(", ...") < sizeof label.text;
        snprintf(label.text + used, sizeof label.text - used, "%s%s", used > 0 ? ", " : "",
                 fits ? text : "...");
        if (!fits)
            break;
    }
    return label;
}

static void print_members(const rpg_doc *answer)
{
    static const char *const columns[][2] = {
        { "HP", "params/mhp" },  { "MP", "params/mmp" },  { "ATK", "params/atk" },
        { "DEF", "params/def" }, { "MAT", "params/mat" }, { "MDF", "params/mdf" },
        { "AGI", "params/agi" }, { "LUK", "params/luk" }, { "Exp", "exp" },
        { "Gold", "gold" },
    };
    if (!rpg_doc_has(answer, "members/0")) {
        print("No members: the battle is won at once.\n");
        return;
    }
    struct grid grid = { 0 };
    grid_column(&grid, "#", ALIGN_RIGHT);
    grid_column(&grid, "Member", ALIGN_LEFT);
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        grid_column(&grid, columns[i][0], ALIGN_RIGHT);
    grid_column(&grid, "", ALIGN_LEFT);
    size_t place = 0;
    RPG_DOC_EACH (member, rpg_doc_get(answer, "members")) {
        grid_add(&grid, label_format("%zu", ++place).text);
        grid_add(&grid, label_of(member, "").text);
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            grid_add(&grid, figure(member, columns[i][1]));
        grid_add_styled(&grid, STYLE_DIM, rpg_doc_flag(member, "hidden") ? "hidden" : "");
    }
    grid_finish(&grid);
}

static void print_first_strike(const rpg_doc *answer)
{
    print_styled(STYLE_BOLD, "\nAgility: ");
    if (rpg_doc_has(answer, "agility"))
        print("%.6g", rpg_doc_number(answer, "agility"));
    else
        print("?");
    if (rpg_doc_has(answer, "preemptive"))
        print(" against the party's %.6g; pre-emptive %.3g%%, surprise %.3g%%\n",
              rpg_doc_number(answer, "party_agility"), 100 * rpg_doc_number(answer, "preemptive"),
              100 * rpg_doc_number(answer, "surprise"));
    else
        print("; the party's is unknown\n");
}

static void print_rewards(const rpg_doc *answer, const char *heading, const rpg_doc *share)
{
    print_styled(STYLE_BOLD, "\n%s: ", heading);
    print("%s exp, %s gold%s%s\n", figure(share, "exp"), figure(share, "gold"),
          rpg_doc_flag(answer, "gold_double") ? ", with Gold Double" : "",
          rpg_doc_flag(answer, "drop_item_double") ? ", with Drop Item Double" : "");
    struct grid grid = { 0 };
    grid_column(&grid, "", ALIGN_RIGHT);
    grid_column(&grid, "", ALIGN_LEFT);
    grid_column(&grid, "", ALIGN_LEFT);
    RPG_DOC_EACH (drop, rpg_doc_get(share, "drops")) {
        char text[2 * sizeof(struct label)];
        snprintf(text, sizeof text, "  %.3g%%", 100 * rpg_doc_number(drop, "chance"));
        grid_add(&grid, text);
        grid_add(&grid, label_of(drop, "").text);
        snprintf(text, sizeof text, "%s from %.160s", rpg_doc_text(drop, "kind"),
                 rpg_doc_text(drop, "from"));
        grid_add_styled(&grid, STYLE_DIM, text);
    }
    grid_finish(&grid);
}

static void print_pages(const rpg_doc *answer)
{
    const rpg_doc *moment = rpg_doc_has(answer, "moment") ? rpg_doc_get(answer, "moment") : NULL;
    struct grid grid = { 0 };
    grid_column(&grid, "Page", ALIGN_RIGHT);
    grid_column(&grid, moment ? "Now" : "Span", ALIGN_LEFT);
    if (moment)
        grid_column(&grid, "Span", ALIGN_LEFT);
    grid_column(&grid, "Conditions", ALIGN_LEFT);
    grid_column(&grid, "Turns to 12", ALIGN_LEFT);
    RPG_DOC_EACH (page, rpg_doc_get(answer, "pages")) {
        const char *state = rpg_doc_text(page, "state");
        grid_add(&grid, rpg_doc_text(page, "page"));
        if (moment)
            grid_add_styled(&grid, strcmp(state, "runs") == 0 ? STYLE_GREEN : STYLE_DIM, state);
        grid_add(&grid, rpg_doc_text(page, "span"));
        grid_add(&grid, rpg_doc_text(page, "conditions"));
        bool is_later = rpg_doc_has(page, "turns") && !rpg_doc_has(page, "turns/0");
        grid_add(&grid, is_later ? "none" : joined(rpg_doc_get(page, "turns")).text);
    }
    print("\n");
    grid_finish(&grid);
    if (!moment)
        return;
    print_styled(STYLE_BOLD,
                 "%s turn %s: ", rpg_doc_flag(moment, "turn_end") ? "At the end of" : "On",
                 rpg_doc_text(moment, "turn"));
    if (rpg_doc_has(moment, "page"))
        print("page %s runs\n", rpg_doc_text(moment, "page"));
    else
        print("no page runs\n");
}

static void print_places(const rpg_doc *answer)
{
    print_styled(STYLE_BOLD, "\nMet:");
    print("%s\n", rpg_doc_has(answer, "met/0") ? "" : " no encounter or event names it");
    RPG_DOC_EACH (place, rpg_doc_get(answer, "met")) {
        print("  %s", rpg_doc_text(place, "where"));
        if (rpg_doc_has(place, "weight"))
            print(", weight %s", rpg_doc_text(place, "weight"));
        if (rpg_doc_has(place, "regions/0"))
            print(", in region%s %s", rpg_doc_has(place, "regions/1") ? "s" : "",
                  joined(rpg_doc_get(place, "regions")).text);
        print("\n");
    }
}

static void print_troop(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    const rpg_doc *in_view = rpg_doc_get(answer, "in_view");
    print_styled(STYLE_BOLD, "Troop %s \"%s\"", rpg_doc_text(answer, "id"),
                 rpg_doc_text(answer, "name"));
    print("%s%s\n", rpg_doc_has(answer, "enemy_names/0") ? ": " : "",
          joined(rpg_doc_get(answer, "enemy_names")).text);
    print_members(answer);
    print_first_strike(answer);
    print_rewards(answer, "Rewards", answer);
    if (rpg_doc_has(answer, "defeated"))
        print_rewards(answer, "For those defeated", rpg_doc_get(answer, "defeated"));
    else if (rpg_doc_count(rpg_doc_get(in_view, "members")) <
             rpg_doc_count(rpg_doc_get(answer, "members")))
        print_rewards(answer, "If no hidden member appears", in_view);
    print_pages(answer);
    if (rpg_doc_has(answer, "met"))
        print_places(answer);
    fflush(stdout);
    RPG_DOC_EACH (file, rpg_doc_get(answer, "unreadable"))
        cli_warn("%s: not searched: %s", rpg_doc_text(file, "file"), rpg_doc_text(file, "message"));
}

const struct query troop_query = {
    .name = "troop",
    .operands = "NAME",
    .summary = "a troop's members, rewards and battle events, and where it is met",
    .least_operands = 1,
    .most_operands = 1,
    .ask = ask,
    .print = print_troop,
};
