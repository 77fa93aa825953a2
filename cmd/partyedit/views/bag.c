/* Bag: what the party owns, a pocket at a time, and what can be done with each thing. */
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

#include "partyedit/app.h"

/* Whom to use an item on, or who puts a medal on or takes it off. */
enum target_purpose { TARGET_USE, TARGET_PUT_ON, TARGET_TAKE_OFF };

/* Its rows are borrowed from reports, so close it whenever the view loads. */
struct targets {
    bool open;
    enum target_purpose purpose;
    const rpg_doc *thing;
    const rpg_doc *summary; /* As a row, it stands for the whole party. */
    struct list list;
};

enum {
    ACT_MORE = ACT_VIEW,
    ACT_FEWER,
    ACT_COUNT,
    ACT_FILL,
    ACT_FILL_ALL,
    ACT_USE,
    ACT_BUY,
    ACT_SELL,
    ACT_PUT_ON,
    ACT_TAKE_OFF,
    ACT_ALL,
    ACT_HELD,
    ACT_NEXT_POCKET,
    ACT_PREVIOUS_POCKET,
    ACT_CHOOSE,
    ACT_CANCEL,
};

static const struct binding keymap[] = {
    { { K_ENTER }, ACT_CHOOSE, "choose", .help = "Choose this member" },
    { { K_ESCAPE }, ACT_CANCEL, "cancel", .help = "Choose nobody" },
    { { '+', '=' }, ACT_MORE, "add", .help = "Add one" },
    { { '-' }, ACT_FEWER, "drop", .help = "Take one away" },
    { { K_ENTER },
      ACT_COUNT,
      "count",
      .help = "Type a count: a number, +N, -N or max",
      .digits = true },
    { { 'a' }, ACT_ALL, "all", .help = "List all that the game has" },
    { { 'a' }, ACT_HELD, "held", .help = "List only what is held" },
    { { K_RIGHT, 'l', ']' }, ACT_NEXT_POCKET, "kind", .help = "Show the next kind of thing" },
    { { K_LEFT, 'h', '[' }, ACT_PREVIOUS_POCKET, NULL, .help = "Show the previous kind of thing" },
    { { 'e' }, ACT_USE, "use", .help = "Use it, as the menu does" },
    { { 'e' }, ACT_PUT_ON, "equip", .help = "Put it on" },
    { { 'x' }, ACT_TAKE_OFF, "unequip", .help = "Take it off" },
    { { 'b' }, ACT_BUY, "buy", .help = "Buy one at its price" },
    { { 'v' }, ACT_SELL, "sell", .help = "Sell one at half its price" },
    { { 'f' }, ACT_FILL, "fill", .help = "Fill this one to its cap" },
    { { 'F' }, ACT_FILL_ALL, NULL, .help = "Fill every one of this kind" },
    { .action = ACT_NONE },
};

enum { ID_WIDTH = 4, COUNT_WIDTH = 5, PRICE_WIDTH = 8, NAME_WIDTH = 30, DESCRIPTION_HEIGHT = 3 };
enum { MOST_POCKETS = 8 };

struct bag {
    struct list list;
    rpg_doc *pockets;
    size_t pocket;
    bool everything;
    /* The last one edited keeps its row at a count of 0, or another - would hit its neighbour. */
    bool has_edited;
    int edited;
    rpg_doc *things;
    struct label gold;
    struct targets targets;
};

enum { BOX_WIDTH = 60, MEMBER_WIDTH = 16, POINTS_WIDTH = 14 };

static void targets_open(struct targets *targets, struct app *app, const rpg_doc *thing,
                         enum target_purpose purpose)
{
    rpg_error err;
    if (app_summary(app, &targets->summary, &err) != RPG_OK) {
        app_say(app, INK_BAD, "%s", err.message);
        return;
    }
    targets->open = true;
    targets->purpose = purpose;
    targets->thing = thing;
    list_filter(&targets->list, "");
    list_add_each(&targets->list, purpose == TARGET_TAKE_OFF
                                      ? rpg_doc_get(thing, "wearers")
                                      : rpg_doc_get(targets->summary, "party"));
    if (purpose == TARGET_PUT_ON && !rpg_doc_has(thing, "for"))
        list_add(&targets->list, targets->summary);
    list_move(&targets->list, ACT_FIRST);
}

static void targets_close(struct targets *targets)
{
    targets->open = false;
    list_clear(&targets->list);
}

static void draw_points(struct pen *pen, const rpg_doc *member, const char *title, const char *now,
                        const char *most)
{
    struct label points =
        label_format("%s %s/%s", title, rpg_doc_text(member, now), rpg_doc_text(member, most));
    if (rpg_doc_has(member, most))
        pen_cell(pen, POINTS_WIDTH, INK_PLAIN, points.text);
}

static void draw_target(struct pen *pen, const void *row, const void *summary)
{
    if (row == summary) {
        pen_text(pen, INK_PLAIN, "The whole party");
        return;
    }
    pen_cell(pen, MEMBER_WIDTH, INK_PLAIN, label_of(row, "").text);
    draw_points(pen, row, "HP", "hp", "params/mhp");
    draw_points(pen, row, "MP", "mp", "params/mmp");
    RPG_DOC_EACH (state, rpg_doc_get(row, "states"))
        pen_print(pen, INK_BAD, "%s ", label_of(state, "").text);
}

static void targets_draw(struct targets *targets, struct canvas canvas)
{
    if (!targets->open)
        return;
    struct label name = label_of(targets->thing, "");
    struct label title = label_format("Use %s on", name.text);
    if (targets->purpose == TARGET_PUT_ON)
        title = label_format("Put %s on (%s MP free)", name.text,
                             rpg_doc_text(targets->summary, "free_mp"));
    if (targets->purpose == TARGET_TAKE_OFF)
        title = label_format("Take %s off", name.text);
    struct list_look look = { .draw_row = draw_target, .context = targets->summary };
    list_draw(&targets->list, canvas_box(canvas, (int)targets->list.count, BOX_WIDTH, title.text),
              &look);
}

static void fit_medal(struct app *app, const rpg_doc *medal, enum target_purpose purpose,
                      const char *who)
{
    struct label edit = label_format("%s %s %s", purpose == TARGET_PUT_ON ? "equip" : "unequip",
                                     who, rpg_doc_text(medal, "reference"));
    bool knows_cost = rpg_doc_has(medal, "cost");
    const struct prompt prompt = { .label = "Its cost in MP: ", .hint = "as the game shows it" };
    char *cost = knows_cost ? NULL : prompt_ask(app, &prompt);
    if (knows_cost || cost)
        app_edit(app, "%s %s", edit.text, cost ? cost : "");
    free(cost);
}

static void targets_choose(struct targets *targets, struct app *app)
{
    const rpg_doc *row = list_current(&targets->list);
    if (!row)
        return;
    const char *key = targets->purpose == TARGET_TAKE_OFF ? "target" : "id";
    struct label who =
        label_format("%s", row == targets->summary ? "party" : rpg_doc_text(row, key));
    targets_close(targets);
    if (targets->purpose == TARGET_USE)
        app_edit(app, "use %s %s", rpg_doc_text(targets->thing, "reference"), who.text);
    else
        fit_medal(app, targets->thing, targets->purpose, who.text);
}

/* Where the library does not know whom a medal is for, the save may show it. */
static bool is_party_wide(const rpg_doc *medal, enum target_purpose purpose)
{
    bool on_party = rpg_doc_has(medal, "wearers/0");
    RPG_DOC_EACH (wearer, rpg_doc_get(medal, "wearers"))
        on_party &= strcmp(rpg_doc_text(wearer, "target"), "party") == 0;
    if (purpose == TARGET_TAKE_OFF || !rpg_doc_has(medal, "for"))
        return on_party;
    return strcmp(rpg_doc_text(medal, "for"), "party") == 0;
}

static void act_on_medal(struct bag *bag, struct app *app, const rpg_doc *medal,
                         enum target_purpose purpose)
{
    if (is_party_wide(medal, purpose))
        fit_medal(app, medal, purpose, "party");
    else
        targets_open(&bag->targets, app, medal, purpose);
}

static const char *pocket_verb(const struct bag *bag)
{
    return rpg_doc_text(rpg_doc_at(bag->pockets, bag->pocket), "verb");
}

static bool lists_edited(const struct bag *bag)
{
    RPG_DOC_EACH (thing, bag->things)
        if (rpg_doc_int(thing, "id") == bag->edited)
            return true;
    return false;
}

static rpg_status load_things(struct bag *bag, rpg_save *save, rpg_error *err)
{
    rpg_status status = bag->pockets ? RPG_OK : rpg_report_pockets(save, &bag->pockets, err);
    if (status == RPG_OK)
        status = rpg_report_pocket(save, pocket_verb(bag), bag->everything, &bag->things, err);
    if (status != RPG_OK || !bag->has_edited || bag->everything || lists_edited(bag))
        return status;
    rpg_doc_free(bag->things);
    return rpg_report_pocket(save, pocket_verb(bag), true, &bag->things, err);
}

static rpg_status bag_load(struct view *view, rpg_error *err)
{
    struct bag *bag = view->state;
    const rpg_doc *current = list_current(&bag->list);
    int id = current ? rpg_doc_int(current, "id") : -1;
    list_clear(&bag->list);
    targets_close(&bag->targets);
    rpg_doc_free(bag->things);
    bag->things = NULL;

    rpg_status status = load_things(bag, view->app->save, err);
    RPG_DOC_EACH (thing, bag->things)
        if (bag->everything || rpg_doc_number(thing, "count") != 0 ||
            (bag->has_edited && rpg_doc_int(thing, "id") == bag->edited))
            list_add(&bag->list, thing);
    list_select_id(&bag->list, id);
    bag->gold = has_feature(view->app->summary, "shop")
                    ? label_format(" %.0f gold ", rpg_save_gold(view->app->save))
                    : label_format("%s", "");
    return status;
}

static int name_width(const struct pen *pen)
{
    int spare = pen_room(pen) - COUNT_WIDTH - PRICE_WIDTH - 3;
    return spare < NAME_WIDTH ? spare : NAME_WIDTH;
}

static char *description_of(const rpg_doc *thing)
{
    if (!rpg_doc_has(thing, "wearers/0"))
        return cli_need(rpg_text_plain(rpg_doc_text(thing, "description")));
    struct label text = label_format("%s", "Worn by ");
    RPG_DOC_EACH (wearer, rpg_doc_get(thing, "wearers"))
        text_append(text.text, sizeof text.text, "%s%s", rpg_doc_text(wearer, "name"),
                    rpg_doc_next(wearer) ? ", " : "");
    return text_format("%s", text.text);
}

static void draw_thing(struct pen *pen, const void *thing, const void *context)
{
    (void)context;
    bool held = rpg_doc_number(thing, "count") != 0;
    const char *price = rpg_doc_text(thing, "price");
    if (rpg_doc_has(thing, "wearers"))
        price = rpg_doc_has(thing, "cost") ? rpg_doc_text(thing, "cost") : "?";
    pen_cell_right(pen, ID_WIDTH, INK_FAINT, rpg_doc_text(thing, "id"));
    pen_cell(pen, name_width(pen), held ? INK_PLAIN : INK_FAINT, label_of(thing, "").text);
    pen_cell_right(pen, COUNT_WIDTH, held ? INK_STRONG : INK_FAINT, rpg_doc_text(thing, "count"));
    pen_cell_right(pen, PRICE_WIDTH, INK_FAINT, price);
    pen_space(pen, 1);
    char *description = description_of(thing);
    pen_text(pen, INK_FAINT, description);
    free(description);
}

static void draw_headings(struct pen pen, const rpg_doc *first)
{
    pen_cell_right(&pen, ID_WIDTH, INK_FAINT, "Id");
    pen_cell(&pen, name_width(&pen), INK_FAINT, "Name");
    pen_cell_right(&pen, COUNT_WIDTH, INK_FAINT, "Held");
    if (rpg_doc_has(first, "wearers") || rpg_doc_has(first, "price"))
        pen_cell_right(&pen, PRICE_WIDTH, INK_FAINT, rpg_doc_has(first, "price") ? "Price" : "MP");
}

static void draw_pockets(struct pen pen, const struct bag *bag)
{
    struct label tabs[MOST_POCKETS];
    size_t count = 0;
    RPG_DOC_EACH (pocket, bag->pockets)
        if (count < MOST_POCKETS)
            tabs[count++] = label_format("%s", rpg_doc_text(pocket, "name"));
    pen_at_end(&pen, INK_FAINT, bag->everything ? " all " : " held ");
    pen_at_end(&pen, INK_ACCENT, bag->gold.text);
    pen_tabs(&pen, tabs, count, bag->pocket);
}

static void draw_description(struct canvas canvas, const rpg_doc *thing)
{
    canvas_rule(&canvas, thing ? label_of(thing, "").text : "");
    canvas_cut_left(&canvas, LIST_MARGIN);
    char *description = description_of(thing);
    canvas_wrap(canvas, INK_PLAIN, description);
    free(description);
}

/* Some games' things are known without a database, and they have no shop. */
static bool has_catalog(const struct app *app)
{
    return app->game || !has_feature(app->summary, "shop");
}

static void bag_draw(struct view *view, struct canvas canvas)
{
    struct bag *bag = view->state;
    struct canvas whole = canvas;
    if (canvas.height >= 4 * DESCRIPTION_HEIGHT) {
        canvas_rule(&canvas, "");
        draw_description(canvas_cut_bottom(&canvas, DESCRIPTION_HEIGHT), list_current(&bag->list));
    }
    draw_pockets(canvas_line(&canvas), bag);
    draw_headings(list_heading(&canvas), rpg_doc_first(bag->things));
    struct list_look look = { draw_thing, .when_empty = "None.", .unfocused = bag->targets.open };
    if (!bag->everything && has_catalog(view->app))
        look.when_empty = "None held. Press a to list all that the game has.";
    list_draw(&bag->list, canvas, &look);
    targets_draw(&bag->targets, whole);
}

static struct list *bag_focus(struct view *view)
{
    struct bag *bag = view->state;
    return bag->targets.open ? &bag->targets.list : &bag->list;
}

static bool bag_applies(const struct view *view, int action)
{
    const struct bag *bag = view->state;
    const rpg_doc *thing = list_current(&bag->list);
    double count = rpg_doc_number(thing, "count");
    if (bag->targets.open || action == ACT_CHOOSE || action == ACT_CANCEL)
        return bag->targets.open && (action == ACT_CHOOSE || action == ACT_CANCEL);
    switch (action) {
    case ACT_MORE:
    case ACT_FEWER:
    case ACT_COUNT:
        return thing != NULL;
    case ACT_FILL:
    case ACT_BUY:
        return rpg_doc_has(thing, "price");
    case ACT_FILL_ALL:
        return view->app->game != NULL;
    case ACT_SELL:
        return count > 0 && rpg_doc_number(thing, "price") > 0;
    case ACT_USE:
        return rpg_doc_has(thing, "use");
    case ACT_PUT_ON:
        return rpg_doc_has(thing, "wearers") &&
               count > (double)rpg_doc_count(rpg_doc_get(thing, "wearers"));
    case ACT_TAKE_OFF:
        return rpg_doc_has(thing, "wearers/0");
    case ACT_ALL:
        return !bag->everything && has_catalog(view->app);
    case ACT_HELD:
        return bag->everything;
    default:
        return true;
    }
}

static void act_on_thing(struct view *view, const rpg_doc *thing, int action)
{
    struct bag *bag = view->state;
    struct app *app = view->app;
    const char *reference = rpg_doc_text(thing, "reference");
    bag->has_edited = true;
    bag->edited = rpg_doc_int(thing, "id");
    struct label count = label_format("%s %d", pocket_verb(bag), bag->edited);
    if (action == ACT_COUNT)
        app_edit_amount(app, label_of(thing, "").text, count.text);
    else if (action == ACT_MORE || action == ACT_FEWER)
        app_edit(app, "%s %s", count.text, action == ACT_MORE ? "+1" : "-1");
    else if (action == ACT_FILL)
        app_edit(app, "%s max", count.text);
    else if (action == ACT_BUY || action == ACT_SELL)
        app_edit(app, "%s %s 1", action == ACT_BUY ? "buy" : "sell", reference);
    else if (action == ACT_USE && strcmp(rpg_doc_text(thing, "use"), "all") == 0)
        app_edit(app, "use %s", reference);
    else if (action == ACT_USE)
        targets_open(&bag->targets, app, thing, TARGET_USE);
    else
        act_on_medal(bag, app, thing, action == ACT_PUT_ON ? TARGET_PUT_ON : TARGET_TAKE_OFF);
}

static void step_pocket(struct bag *bag, bool forward)
{
    size_t count = rpg_doc_count(bag->pockets);
    bag->pocket = (bag->pocket + (forward ? 1 : count - 1)) % count;
    list_clear(&bag->list);
    list_move(&bag->list, ACT_FIRST);
}

static void bag_act(struct view *view, int action)
{
    struct bag *bag = view->state;
    switch (action) {
    case ACT_ALL:
    case ACT_HELD:
        bag->everything = action == ACT_ALL;
        break;
    case ACT_NEXT_POCKET:
    case ACT_PREVIOUS_POCKET:
        step_pocket(bag, action == ACT_NEXT_POCKET);
        break;
    case ACT_FILL_ALL:
        app_edit(view->app, "%s all max", pocket_verb(bag));
        return;
    case ACT_CHOOSE:
        targets_choose(&bag->targets, view->app);
        return;
    case ACT_CANCEL:
        targets_close(&bag->targets);
        return;
    default:
        act_on_thing(view, list_current(&bag->list), action);
        return;
    }
    bag->has_edited = false;
    view->stale = true;
}

static void bag_release(void *state)
{
    struct bag *bag = state;
    rpg_doc_free(bag->pockets);
    rpg_doc_free(bag->things);
    list_free(&bag->targets.list);
}

const struct view_ops bag_view = {
    .name = "Bag",
    .state_size = sizeof(struct bag),
    .keymap = keymap,
    .load = bag_load,
    .draw = bag_draw,
    .focus = bag_focus,
    .applies = bag_applies,
    .act = bag_act,
    .release = bag_release,
};
