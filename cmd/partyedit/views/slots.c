/* Slots: the saves in a folder, or in a file that holds several. Each is read only when its row
 * comes into sight, and again when its file has changed. */
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/saves.h"
#include "partyedit/app.h"

enum { ACT_OPEN = ACT_VIEW };

static const struct binding keymap[] = {
    { { K_ENTER }, ACT_OPEN, "open", .help = "Open this save" },
    { .action = ACT_NONE },
};

enum { LEVEL_WIDTH = 5, GOLD_WIDTH = 9, TIME_WIDTH = 9, MARK_WIDTH = 6, WIDE_ROW = 96 };
enum { WIDEST_NAME = 24, WIDEST_PARTY = 48, WIDEST_PLACE = 36 };
enum { MOST_SEARCHED = 100 }; /* Past this, a filter would be too slow if it read each save. */

struct contents {
    bool read;
    struct stat file; /* As it was then. */
    rpg_doc *report;  /* NULL if it cannot be read. */
    char *error;
};

struct slot {
    const char *path;
    rpg_save_options options;
    struct label name;
    bool filter_reads;
    struct contents *contents;
};

struct slots {
    struct list list;
    rpg_doc *listing;
    struct slot *items;
    size_t count;
    int name_width;
};

static bool same_file(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

static void forget(struct contents *contents)
{
    rpg_doc_free(contents->report);
    free(contents->error);
    *contents = (struct contents){ 0 };
}

static const struct contents *contents_of(const struct slot *slot)
{
    struct contents *contents = slot->contents;
    struct stat file;
    if (stat(slot->path, &file) != 0)
        file = (struct stat){ 0 };
    if (contents->read && same_file(&file, &contents->file))
        return contents;
    forget(contents);
    contents->read = true;
    contents->file = file;
    rpg_save *save;
    rpg_error err;
    if (rpg_save_open(slot->path, &slot->options, &save, &err) != RPG_OK ||
        rpg_report_slot(save, &contents->report, &err) != RPG_OK)
        contents->error = text_format("%s%s", err.message, way_out(&err));
    rpg_save_free(save);
    return contents;
}

static bool slot_matches(const void *item, const char *filter)
{
    const struct slot *slot = item;
    bool found = rpg_text_matches(slot->name.text, filter);
    if (found || !slot->filter_reads)
        return found;
    const rpg_doc *report = contents_of(slot)->report;
    RPG_DOC_EACH (member, rpg_doc_get(report, "party"))
        found |= rpg_text_matches(rpg_doc_text(member, "name"), filter);
    return found || rpg_text_matches(rpg_doc_text(report, "map/name"), filter);
}

static bool is_open(const struct app *app, const struct slot *slot)
{
    return app_is_open(app, slot->path, slot->options.slot);
}

static void drop_slots(void *state)
{
    struct slots *slots = state;
    for (size_t i = 0; i < slots->count; i++) {
        forget(slots->items[i].contents);
        free(slots->items[i].contents);
    }
    free(slots->items);
    rpg_doc_free(slots->listing);
    slots->count = 0;
    list_clear(&slots->list);
}

static void add_slot(struct view *view, const rpg_doc *entry, bool in_folder, bool filter_reads)
{
    struct slots *slots = view->state;
    struct slot *slot = &slots->items[slots->count++];
    *slot = (struct slot){
        .path = in_folder ? rpg_doc_text(entry, "") : view->app->folder,
        .options = { .game = view->app->game,
                     .has_slot = !in_folder,
                     .slot = rpg_doc_int(entry, "") },
        .filter_reads = filter_reads,
        .contents = cli_need(calloc(1, sizeof *slot->contents)),
    };
    slot->name = in_folder ? label_format("%s", file_name(slot->path))
                           : label_format("Slot %d", slot->options.slot);
    canvas_widen(&slots->name_width, slot->name.text, WIDEST_NAME);
    if (is_open(view->app, slot))
        slots->list.cursor = slots->list.shown;
    list_add(&slots->list, slot);
}

static rpg_status slots_load(struct view *view, rpg_error *err)
{
    struct slots *slots = view->state;
    const char *place = view->app->folder;
    bool in_folder = is_folder(place);
    rpg_doc *listing = NULL;
    rpg_status status = (in_folder ? rpg_save_list : rpg_save_slots)(place, &listing, err);
    if (same_values(listing, slots->listing)) {
        rpg_doc_free(listing);
        return status;
    }
    drop_slots(slots);
    size_t count = rpg_doc_count(listing);
    slots->listing = listing;
    slots->items = cli_need(calloc(count + 1, sizeof *slots->items));
    slots->list.matches = slot_matches;
    RPG_DOC_EACH (entry, listing)
        add_slot(view, entry, in_folder, count <= MOST_SEARCHED);
    return status;
}

struct columns {
    const struct app *app;
    int name, party, place;
    bool has_gold;
};

static struct columns columns_for(const struct view *view, int room)
{
    const struct slots *slots = view->state;
    struct columns columns = { view->app, slots->name_width + 1, .has_gold = room >= WIDE_ROW };
    room -= columns.name + 1 + LEVEL_WIDTH + 2 + TIME_WIDTH + 1 + MARK_WIDTH + 2;
    room -= columns.has_gold ? GOLD_WIDTH + 1 : 0;
    columns.party = room * 5 / 9 < WIDEST_PARTY ? room * 5 / 9 : WIDEST_PARTY;
    columns.place = room - columns.party < WIDEST_PLACE ? room - columns.party : WIDEST_PLACE;
    return columns;
}

static bool is_unlisted(const rpg_doc *report)
{
    return rpg_doc_has(report, "listed") && !rpg_doc_flag(report, "listed");
}

static void draw_slot(struct pen *pen, const void *item, const void *context)
{
    const struct slot *slot = item;
    const struct columns *columns = context;
    const struct contents *contents = contents_of(slot);
    const rpg_doc *report = contents->report;
    pen_cell(pen, columns->name, INK_STRONG, slot->name.text);
    if (!report) {
        pen_print(pen, INK_BAD, "Damaged: %s", contents->error);
        return;
    }
    pen_cell(pen, columns->party, INK_PLAIN, party_label(report, columns->party).text);
    pen_cell_right(pen, LEVEL_WIDTH, INK_PLAIN, figure(report, "highest_level"));
    pen_space(pen, 1);
    pen_cell(pen, columns->place, INK_PLAIN, map_label(report, "map").text);
    if (columns->has_gold)
        pen_cell_right(pen, GOLD_WIDTH, INK_PLAIN, figure(report, "gold"));
    pen_cell_right(pen, TIME_WIDTH, INK_PLAIN, playtime_label(report).text);
    if (is_open(columns->app, slot))
        pen_text(pen, INK_GOOD, "open");
    else if (is_unlisted(report))
        pen_text(pen, INK_ACCENT, "hidden");
}

static void draw_headings(struct pen pen, const struct columns *columns, const rpg_doc *report)
{
    pen_cell(&pen, columns->name, INK_FAINT, "Save");
    pen_cell(&pen, columns->party, INK_FAINT, "Party");
    pen_cell_right(&pen, LEVEL_WIDTH, INK_FAINT, term_label(report, "level").text);
    pen_space(&pen, 1);
    pen_cell(&pen, columns->place, INK_FAINT, "Place");
    if (columns->has_gold)
        pen_cell_right(&pen, GOLD_WIDTH, INK_FAINT, term_label(report, "gold").text);
    pen_cell_right(&pen, TIME_WIDTH, INK_FAINT, "Playtime");
}

static void draw_current(struct canvas *canvas, const struct slot *slot)
{
    const struct contents *contents = contents_of(slot);
    const rpg_doc *report = contents->report;
    if (!report) {
        struct paragraph reason = { .ink = INK_BAD, .text = contents->error };
        detail_draw(canvas, slot->name.text, &reason, 1);
        return;
    }
    struct label party = party_label(report, canvas->width);
    struct label place = map_label(report, "map");
    struct label money = term_label(report, "gold");
    const char *hidden = "Not in the global file, so the game does not show it.";
    const struct paragraph paragraphs[] = {
        { "Party", INK_PLAIN, party.text },
        { "Place", INK_PLAIN, place.text },
        { money.text, INK_PLAIN, figure(report, "gold") },
        { "Hidden", INK_ACCENT, is_unlisted(report) ? hidden : "" },
    };
    detail_draw(canvas, slot->name.text, paragraphs, COUNT_OF(paragraphs));
}

static void slots_draw(struct view *view, struct canvas canvas)
{
    struct slots *slots = view->state;
    const struct slot *current = list_current(&slots->list);
    struct columns columns = columns_for(view, canvas.width - LIST_MARGIN);
    canvas_rule(&canvas, label_format("%zu save%s", slots->count, plural(slots->count)).text);
    if (current)
        draw_current(&canvas, current);
    draw_headings(list_heading(&canvas), &columns, current ? contents_of(current)->report : NULL);
    list_draw(&slots->list, canvas,
              &(struct list_look){ draw_slot, &columns, .when_empty = "No saves here." });
}

static void slots_act(struct view *view, int action)
{
    const struct slot *slot = list_current(view_list(view));
    if (action != ACT_OPEN || !slot)
        return;
    /* Without edits to lose, the open save is read again: the game may have written it since. */
    bool stays = is_open(view->app, slot) && app_modified(view->app);
    if (contents_of(slot)->error)
        app_say(view->app, INK_BAD, "Cannot open %s: %s", slot->name.text, slot->contents->error);
    else if (stays || app_switch_save(view->app, slot->path, slot->options))
        app_show(view->app, "Party");
}

const struct view_ops slots_view = {
    .name = "Slots",
    .state_size = sizeof(struct slots),
    .keymap = keymap,
    .shows_folder = true,
    .load = slots_load,
    .draw = slots_draw,
    .act = slots_act,
    .release = drop_slots,
};
