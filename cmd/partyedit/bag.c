/* Bag: items, key items, weapons and armors, and how many of each are held. */
#include <rpgkit/text.h>
#include <stdlib.h>

#include "view.h"

enum {
    ACT_MORE = ACT_VIEW,
    ACT_FEWER,
    ACT_COUNT,
    ACT_ALL,
    ACT_HELD,
    ACT_NEXT_POCKET,
    ACT_PREVIOUS_POCKET
};

static const struct binding keymap[] = {
    { .keys = { '+', '=' }, .action = ACT_MORE, .hint = "add", .help = "Add one" },
    { .keys = { '-' }, .action = ACT_FEWER, .hint = "drop", .help = "Take one away" },
    { .keys = { K_ENTER },
      .digits = true,
      .action = ACT_COUNT,
      .hint = "count",
      .help = "Type a count: a number, +N, -N or max" },
    { .keys = { 'a' }, .action = ACT_ALL, .hint = "all", .help = "List all that the game has" },
    { .keys = { 'a' }, .action = ACT_HELD, .hint = "held", .help = "List only what is held" },
    { .keys = { K_RIGHT, 'l', ']' },
      .action = ACT_NEXT_POCKET,
      .hint = "kind",
      .help = "Show the next kind of thing" },
    { .keys = { K_LEFT, 'h', '[' },
      .action = ACT_PREVIOUS_POCKET,
      .help = "Show the previous kind of thing" },
    { .action = ACT_NONE },
};

static const struct pocket {
    const char *name;
    rpg_table table;
    bool key_items;
} pockets[] = {
    { "Items", RPG_ITEMS, false },
    { "Key items", RPG_ITEMS, true },
    { "Weapons", RPG_WEAPONS, false },
    { "Armors", RPG_ARMORS, false },
};

enum { ITEM_POCKETS = 2 };
enum { ID_WIDTH = 4, COUNT_WIDTH = 5, PRICE_WIDTH = 8, NAME_WIDTH = 30, DESCRIPTION_HEIGHT = 3 };

struct bag {
    size_t pocket;
    size_t pocket_count;
    bool keys_apart; /* Key items have a list and a verb of their own. */
    bool has_catalog;
    bool everything;
    /* The last one edited keeps its row at a count of 0, or another - would hit its neighbour. */
    int edited;
    rpg_doc *things;
    struct list list;
};

/* Some games' items are known without a database. */
static bool knows_unheld_items(rpg_save *save)
{
    rpg_doc *things = NULL;
    bool found = false;
    if (rpg_report_bag(save, RPG_ITEMS, true, &things, NULL) == RPG_OK)
        RPG_DOC_EACH (thing, things)
            found |= rpg_doc_number(thing, "count") == 0;
    rpg_doc_free(things);
    return found;
}

static rpg_status bag_load(struct view *view, rpg_error *err)
{
    struct bag *bag = view->state;
    const struct pocket *pocket = &pockets[bag->pocket];
    int current = rpg_doc_int(list_current(&bag->list), "id");
    list_clear(&bag->list);
    rpg_doc_free(bag->things);
    bag->things = NULL;

    rpg_save *save = app_save(view->app);
    bag->pocket_count = app_has_feature(view->app, "equipment") ? COUNT_OF(pockets) : ITEM_POCKETS;
    bag->keys_apart = app_has_feature(view->app, "storage");
    bag->has_catalog = app_game(view->app) || knows_unheld_items(save);
    bool emptied = bag->edited && rpg_save_held(save, pocket->table, bag->edited) == 0;
    rpg_status status =
        rpg_report_bag(save, pocket->table, bag->everything || emptied, &bag->things, err);
    RPG_DOC_EACH (thing, bag->things) {
        bool wanted = bag->everything || rpg_doc_number(thing, "count") != 0 ||
                      rpg_doc_int(thing, "id") == bag->edited;
        if (wanted && rpg_doc_flag(thing, "key_item") == pocket->key_items)
            list_add(&bag->list, thing);
    }
    list_select_id(&bag->list, current);
    return status;
}

static int name_width(const struct pen *pen)
{
    int spare = pen_room(pen) - COUNT_WIDTH - PRICE_WIDTH - 3;
    return spare < NAME_WIDTH ? spare : NAME_WIDTH;
}

static char *description_of(const rpg_doc *thing)
{
    return cli_need(rpg_text_plain(rpg_doc_text(thing, "description")));
}

static void draw_thing(struct pen *pen, const void *thing, const void *context)
{
    (void)context;
    bool held = rpg_doc_number(thing, "count") != 0;
    pen_cell_right(pen, ID_WIDTH, INK_FAINT, rpg_doc_text(thing, "id"));
    pen_cell(pen, name_width(pen), held ? INK_PLAIN : INK_FAINT, label_of(thing, "").text);
    pen_cell_right(pen, COUNT_WIDTH, held ? INK_STRONG : INK_FAINT, rpg_doc_text(thing, "count"));
    pen_cell_right(pen, PRICE_WIDTH, INK_FAINT, rpg_doc_text(thing, "price"));
    pen_space(pen, 1);
    char *description = description_of(thing);
    pen_text(pen, INK_FAINT, description);
    free(description);
}

static void draw_headings(struct pen pen, bool has_prices)
{
    pen_cell_right(&pen, ID_WIDTH, INK_FAINT, "Id");
    pen_cell(&pen, name_width(&pen), INK_FAINT, "Name");
    pen_cell_right(&pen, COUNT_WIDTH, INK_FAINT, "Held");
    if (has_prices)
        pen_cell_right(&pen, PRICE_WIDTH, INK_FAINT, "Price");
}

static void draw_pockets(struct pen pen, const struct bag *bag)
{
    struct label tabs[COUNT_OF(pockets)];
    for (size_t i = 0; i < COUNT_OF(pockets); i++)
        tabs[i] = label_format("%s", pockets[i].name);
    pen_at_end(&pen, INK_FAINT, bag->everything ? " all " : " held ");
    pen_tabs(&pen, tabs, bag->pocket_count, bag->pocket);
}

static void draw_description(struct canvas canvas, const rpg_doc *thing)
{
    canvas_rule(&canvas, thing ? label_of(thing, "").text : "");
    canvas_cut_left(&canvas, LIST_MARGIN);
    char *description = description_of(thing);
    canvas_wrap(canvas, INK_PLAIN, description);
    free(description);
}

static void bag_draw(struct view *view, struct canvas canvas)
{
    struct bag *bag = view->state;
    if (canvas.height >= 4 * DESCRIPTION_HEIGHT) {
        canvas_rule(&canvas, "");
        draw_description(canvas_cut_bottom(&canvas, DESCRIPTION_HEIGHT), list_current(&bag->list));
    }
    draw_pockets(canvas_line(&canvas), bag);
    draw_headings(list_heading(&canvas), app_has_feature(view->app, "shop"));
    struct list_look look = { .draw_row = draw_thing, .when_empty = "None." };
    if (!bag->everything && bag->has_catalog)
        look.when_empty = "None held. Press a to list all that the game has.";
    list_draw(&bag->list, canvas, &look);
}

static struct list *bag_focus(struct view *view)
{
    struct bag *bag = view->state;
    return &bag->list;
}

static bool bag_applies(const struct view *view, int action)
{
    const struct bag *bag = view->state;
    switch (action) {
    case ACT_MORE:
    case ACT_FEWER:
    case ACT_COUNT:
        return list_current(&bag->list) != NULL;
    case ACT_ALL:
        return !bag->everything && bag->has_catalog;
    case ACT_HELD:
        return bag->everything;
    default:
        return true;
    }
}

static void change_count(struct view *view, int action)
{
    struct bag *bag = view->state;
    const rpg_doc *thing = list_current(&bag->list);
    bag->edited = rpg_doc_int(thing, "id");
    const struct pocket *pocket = &pockets[bag->pocket];
    const char *verb =
        pocket->key_items && bag->keys_apart ? "keyitem" : rpg_table_noun(pocket->table);
    struct label edit = label_format("%s %d", verb, bag->edited);
    if (action == ACT_COUNT)
        app_edit_amount(view->app, label_of(thing, "").text, edit.text);
    else
        app_edit(view->app, "%s %s", edit.text, action == ACT_MORE ? "+1" : "-1");
}

static void turn_pocket(struct bag *bag, size_t step)
{
    bag->pocket = (bag->pocket + step) % bag->pocket_count;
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
        turn_pocket(bag, 1);
        break;
    case ACT_PREVIOUS_POCKET:
        turn_pocket(bag, bag->pocket_count - 1);
        break;
    default:
        change_count(view, action);
        return;
    }
    bag->edited = 0;
    view->stale = true;
}

static void bag_release(struct view *view)
{
    struct bag *bag = view->state;
    rpg_doc_free(bag->things);
    list_free(&bag->list);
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
