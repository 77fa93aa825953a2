/* Party: gold, the members and those who could join, and the formation's three views. */
#include "member_tabs.h"
#include "party_formation.h"
#include "party_member.h"

enum {
    ACT_GOLD = ACT_VIEW,
    ACT_MEMBER,
    ACT_EQUIP,
    ACT_JOIN,
    ACT_LEAVE,
    ACT_LEAD,
    ACT_FORWARD,
    ACT_BACKWARD,
    ACT_HEAL,
    ACT_MAX,
    ACT_MAX_ALL,
    ACT_UNSTICK,
    ACT_TRY_SWITCH, /* These four are in the order of enum move. */
    ACT_TRY_BATTLE,
    ACT_TRY_ROTATE,
    ACT_TRY_SWAP,
    ACT_STOP_TRYING
};

static const struct binding keymap[] = {
    { { 'g', '$' }, ACT_GOLD, "money", .help = "Change the gold" },
    { { K_ENTER, '+' }, ACT_JOIN, "join", .help = "Add an actor who is not in the party" },
    { { K_ENTER }, ACT_MEMBER, "open", .help = "Show this member's level, stats and skills" },
    { { 'm' },
      ACT_MAX,
      "max out",
      .help = "Max out this member's level, skills, stats and health" },
    { { 'M' }, ACT_MAX_ALL, "max all", .help = "Max out the whole party" },
    { { 'H' }, ACT_HEAL, "heal all", .help = "Heal the whole party" },
    { { 'U' },
      ACT_UNSTICK,
      "unstick",
      .help = "Get unstuck: end the running event, and give back the screen, the menu and saving" },
    { { 'L' }, ACT_LEAD, "lead", .help = "Make this member the leader" },
    { { 'K' }, ACT_FORWARD, "up", .help = "Move this member forward" },
    { { 'J' }, ACT_BACKWARD, "down", .help = "Move this member back" },
    { { 'x', '-', K_DELETE }, ACT_LEAVE, "leave", .help = "Take this member out of the party" },
    { { 'e' }, ACT_EQUIP, "equip", .help = "Show this member's equipment" },
    { { 'o' }, ACT_TRY_SWITCH, NULL, .help = "Try the overworld switch" },
    { { 'b' }, ACT_TRY_BATTLE, NULL, .help = "Try starting a battle" },
    { { 'r' }, ACT_TRY_ROTATE, NULL, .help = "Try rotating the party in a battle" },
    { { 'w' },
      ACT_TRY_SWAP,
      NULL,
      .help = "Try swapping this member with the front one in a battle" },
    { { K_ESCAPE }, ACT_STOP_TRYING, NULL, .help = "Forget the moves that were tried" },
    { .action = ACT_NONE },
};

enum { ID_WIDTH = 3, LEVEL_WIDTH = 3, STAT_WIDTH = 4, ROOMY_HEIGHT = 12 };

#define RESERVE_MARK "reserve "

struct party {
    struct list list; /* The summary's members, then the rest of the roster. */
    const rpg_doc *summary;
    rpg_doc *roster;
    size_t size;
    struct formation formation;
};

/* Column widths. A narrow screen does without some. */
struct columns {
    int name, class_name, bar, hp, mp;
    bool has_levels;     /* And classes and MP; otherwise, attack and defence. */
    const char *most_hp; /* A member's key. */
    const rpg_doc *summary;
};

static bool is_member(const rpg_doc *actor)
{
    return actor && !rpg_doc_has(actor, "in_party");
}

/* A member who has no place in a battle. */
static bool is_reserve(const rpg_doc *summary, const rpg_doc *member)
{
    if (rules_failed(summary) || !rpg_doc_has(summary, "formation/partypointer"))
        return false;
    const rpg_doc *members = rpg_doc_get(summary, "party");
    RPG_DOC_EACH (pointer, rpg_doc_get(summary, "formation/partypointer"))
        if (rpg_doc_at(members, (size_t)rpg_doc_int(pointer, "")) == member)
            return false;
    return true;
}

static rpg_status party_load(struct view *view, rpg_error *err)
{
    struct party *party = view->state;
    list_clear(&party->list);
    rpg_doc_free(party->roster);
    party->roster = NULL;
    rpg_status status = app_summary(view->app, &party->summary, err);
    if (status == RPG_OK)
        status = rpg_report_roster(view->app->save, &party->roster, err);
    list_add_each(&party->list, rpg_doc_get(party->summary, "party"));
    party->size = party->list.count;
    RPG_DOC_EACH (actor, party->roster)
        if (!rpg_doc_flag(actor, "in_party"))
            list_add(&party->list, actor);
    list_select_id(&party->list, view->app->actor);
    formation_load(&party->formation, party->summary);
    return status;
}

static struct label points_of(const rpg_doc *member, const char *now, const char *most)
{
    if (!rpg_doc_has(member, now))
        return label_format("%s", "");
    return label_format("%s/%s", rpg_doc_text(member, now), figure(member, most));
}

static struct columns measure(const struct party *party, int width)
{
    enum { GAPS = 8, STATES = 8, SHORTEST_BAR = 5, LONGEST_BAR = 20, LONGEST_POINTS = 15 };
    struct columns columns = {
        .name = 10, .class_name = 5, .hp = 2, .mp = 2, .summary = party->summary
    };
    const rpg_doc *first = rpg_doc_get(party->summary, "party/0");
    columns.has_levels = !has_feature(party->summary, "rank");
    columns.most_hp = has_feature(party->summary, "classes") ? "params/mhp" : "max_hp";
    for (size_t i = 0; i < party->list.count; i++)
        canvas_widen(&columns.name, label_of(party->list.rows[i].item, "").text, width / 4);
    RPG_DOC_EACH (member, rpg_doc_get(party->summary, "party")) {
        canvas_widen(&columns.class_name, label_of(member, "class").text, width / 6);
        canvas_widen(&columns.hp, points_of(member, "hp", columns.most_hp).text, LONGEST_POINTS);
        canvas_widen(&columns.mp, points_of(member, "mp", "params/mmp").text, LONGEST_POINTS);
    }
    int spare = width - LIST_MARGIN - ID_WIDTH - LEVEL_WIDTH - GAPS - columns.name - columns.hp -
                columns.mp;
    if (rpg_doc_count(rpg_doc_get(party->summary, "formation/partypointer")) < party->size)
        spare -= canvas_text_width(RESERVE_MARK);
    if (!columns.has_levels || spare < columns.class_name + 2 * SHORTEST_BAR)
        columns.class_name = 0;
    spare -= columns.class_name;
    if (spare >= 2 * SHORTEST_BAR + STATES)
        spare -= STATES;
    if (spare >= 2 * SHORTEST_BAR && rpg_doc_has(first, columns.most_hp))
        columns.bar = spare / 2 < LONGEST_BAR ? spare / 2 : LONGEST_BAR;
    return columns;
}

static void draw_points(struct pen *pen, const rpg_doc *member, const struct columns *columns)
{
    double hp = rpg_doc_number(member, "hp");
    double most_hp = rpg_doc_number(member, columns->most_hp);
    bool in_danger = hp < most_hp / 4;
    pen_cell_right(pen, columns->hp, in_danger ? INK_BAD : INK_PLAIN,
                   points_of(member, "hp", columns->most_hp).text);
    if (columns->bar)
        pen_bar(pen, columns->bar, in_danger ? INK_BAD : INK_GOOD, hp, most_hp);
    if (!columns->has_levels) {
        pen_cell_right(pen, STAT_WIDTH, INK_PLAIN, rpg_doc_text(member, "atk"));
        pen_cell_right(pen, STAT_WIDTH, INK_PLAIN, rpg_doc_text(member, "def"));
        return;
    }
    pen_cell_right(pen, columns->mp, INK_PLAIN, points_of(member, "mp", "params/mmp").text);
    if (columns->bar)
        pen_bar(pen, columns->bar, INK_MAGIC, rpg_doc_number(member, "mp"),
                rpg_doc_number(member, "params/mmp"));
}

static void draw_actor(struct pen *pen, const void *actor, const void *context)
{
    const struct columns *columns = context;
    pen_cell_right(pen, ID_WIDTH, INK_FAINT, rpg_doc_text(actor, "id"));
    pen_cell(pen, columns->name, is_member(actor) ? INK_STRONG : INK_FAINT,
             label_of(actor, "").text);
    if (!is_member(actor)) {
        pen_text(pen, INK_FAINT, "not in the party");
        return;
    }
    if (columns->class_name)
        pen_cell(pen, columns->class_name, INK_PLAIN,
                 rpg_doc_has(actor, "class") ? label_of(actor, "class").text : "");
    if (columns->has_levels)
        pen_cell_right(pen, LEVEL_WIDTH, INK_PLAIN, rpg_doc_text(actor, "level"));
    draw_points(pen, actor, columns);
    if (is_reserve(columns->summary, actor))
        pen_text(pen, INK_FAINT, RESERVE_MARK);
    RPG_DOC_EACH (state, rpg_doc_get(actor, "states")) {
        pen_text(pen, INK_BAD, label_of(state, "").text);
        pen_space(pen, 1);
    }
}

static void draw_headings(struct pen pen, const struct columns *columns)
{
    pen_cell_right(&pen, ID_WIDTH, INK_FAINT, "Id");
    pen_cell(&pen, columns->name, INK_FAINT, "Name");
    if (columns->class_name)
        pen_cell(&pen, columns->class_name, INK_FAINT, "Class");
    if (columns->has_levels)
        pen_cell_right(&pen, LEVEL_WIDTH, INK_FAINT, "Lv");
    pen_cell_right(&pen, columns->hp, INK_FAINT, "HP");
    pen_space(&pen, columns->bar ? columns->bar + 1 : 0);
    if (columns->has_levels) {
        pen_cell_right(&pen, columns->mp, INK_FAINT, "MP");
    } else {
        pen_cell_right(&pen, STAT_WIDTH, INK_FAINT, "Atk");
        pen_cell_right(&pen, STAT_WIDTH, INK_FAINT, "Def");
    }
}

static void draw_fact(struct pen *pen, const char *name, enum ink ink, const char *value)
{
    if (!*value)
        return;
    pen_print(pen, INK_FAINT, " %s ", name);
    pen_text(pen, ink, value);
    pen_space(pen, 2);
}

static void draw_facts(struct pen pen, const rpg_doc *summary)
{
    int seconds = rpg_doc_int(summary, "playtime");
    struct label time =
        label_format("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    draw_fact(&pen, term_label(summary, "gold").text, INK_STRONG, rpg_doc_text(summary, "gold"));
    draw_fact(&pen, "Rank", INK_PLAIN, rpg_doc_text(summary, "rank"));
    draw_fact(&pen, "TP", INK_PLAIN, rpg_doc_text(summary, "tp"));
    if (rpg_doc_has(summary, "playtime"))
        draw_fact(&pen, "Time", INK_PLAIN, time.text);
    draw_fact(&pen, "Steps", INK_PLAIN, rpg_doc_text(summary, "steps"));
    if (rpg_doc_has(summary, "location/map"))
        draw_fact(&pen, "Place", INK_PLAIN, label_of(summary, "location/map").text);
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Room goes to the members, the formation, the chosen member and the other actors, in that order.
 * Leaves the canvas to the list. */
static void draw_panels(const struct party *party, struct canvas *canvas)
{
    enum { FEW_OTHERS = 2 };
    int rows = (int)party->list.count + 1; /* The last line is the filter's. */
    int least = smaller(rows, (int)party->size + FEW_OTHERS);
    least = smaller(least, canvas->height * 2 / 3);
    int formation = smaller(formation_height(&party->formation), canvas->height - least);
    int spare = canvas->height - formation;
    bool shows_member = spare - least >= PARTY_MEMBER_HEIGHT;
    if (shows_member)
        spare -= PARTY_MEMBER_HEIGHT;

    struct canvas below = canvas_cut_bottom(canvas, canvas->height - smaller(rows, spare));
    size_t index = list_index(&party->list);
    formation_draw(&party->formation, canvas_cut_top(&below, formation), index);
    if (below.height > PARTY_MEMBER_HEIGHT)
        canvas_cut_top(&below, 1);
    if (shows_member && index < party->size)
        party_member_draw(list_current(&party->list), below);
}

static void party_draw(struct view *view, struct canvas canvas)
{
    struct party *party = view->state;
    bool roomy = canvas.height >= ROOMY_HEIGHT;
    draw_facts(canvas_line(&canvas), party->summary);
    if (roomy)
        canvas_cut_top(&canvas, 1);
    struct columns columns = measure(party, canvas.width);
    draw_headings(list_heading(&canvas), &columns);
    if (roomy)
        draw_panels(party, &canvas);
    struct list_look look = { draw_actor, &columns, .when_empty = "The party is empty." };
    list_draw(&party->list, canvas, &look);
    view->app->actor = rpg_doc_int(list_current(&party->list), "id");
}

static bool party_applies(const struct view *view, int action)
{
    const struct party *party = view->state;
    size_t index = list_index(&party->list);
    switch (action) {
    case ACT_GOLD:
        return true;
    case ACT_EQUIP:
        return index < party->size && has_feature(view->app->summary, "equipment");
    case ACT_MAX:
        return index < party->size && has_feature(view->app->summary, "states");
    case ACT_MAX_ALL:
        return party->size > 0 && has_feature(view->app->summary, "states");
    case ACT_UNSTICK:
        return has_feature(view->app->summary, "maps");
    case ACT_HEAL:
        return party->size > 0 && app_knows_rules(view->app);
    case ACT_TRY_SWITCH:
    case ACT_TRY_BATTLE:
    case ACT_TRY_ROTATE:
        return party->formation.can_try;
    case ACT_TRY_SWAP:
        return party->formation.can_try && index < party->size && party->size > 1;
    case ACT_STOP_TRYING:
        return party->formation.moves && !party->list.filter;
    case ACT_JOIN:
        return index >= party->size && index < party->list.count;
    case ACT_LEAD:
    case ACT_FORWARD:
        return index > 0 && index < party->size;
    case ACT_BACKWARD:
        return index + 1 < party->size;
    default:
        return index < party->size;
    }
}

static void party_act(struct view *view, int action)
{
    struct party *party = view->state;
    int id = rpg_doc_int(list_current(&party->list), "id");
    size_t index = list_index(&party->list);
    switch (action) {
    case ACT_GOLD:
        app_edit_amount(view->app, term_label(party->summary, "gold").text, "gold");
        break;
    case ACT_EQUIP:
        app_show(view->app, "Equipment");
        break;
    case ACT_MEMBER:
        app_show(view->app, "Member");
        break;
    case ACT_MAX:
        member_max_out(view->app, label_format("%d", id).text);
        break;
    case ACT_MAX_ALL:
        member_max_out(view->app, "all");
        break;
    case ACT_UNSTICK:
        app_edit(view->app, "unstick");
        break;
    case ACT_HEAL:
        app_edit(view->app, "heal all");
        break;
    case ACT_TRY_SWITCH:
    case ACT_TRY_BATTLE:
    case ACT_TRY_ROTATE:
    case ACT_TRY_SWAP:
        formation_try(&party->formation, view->app, (enum move)(action - ACT_TRY_SWITCH), index);
        break;
    case ACT_STOP_TRYING:
        formation_reset(&party->formation);
        break;
    case ACT_JOIN:
        app_edit(view->app, "join %d", id);
        break;
    case ACT_LEAVE:
        app_edit(view->app, "leave %d", id);
        break;
    case ACT_LEAD:
        app_edit(view->app, "leader %d", id);
        break;
    default:
        index = action == ACT_FORWARD ? index - 1 : index + 1;
        app_edit(view->app, "swap %d %d", id, rpg_doc_int(party->list.rows[index].item, "id"));
    }
}

static void party_release(void *state)
{
    struct party *party = state;
    formation_reset(&party->formation);
    rpg_doc_free(party->roster);
}

const struct view_ops party_view = {
    .name = "Party",
    .state_size = sizeof(struct party),
    .keymap = keymap,
    .load = party_load,
    .draw = party_draw,
    .applies = party_applies,
    .act = party_act,
    .release = party_release,
};
