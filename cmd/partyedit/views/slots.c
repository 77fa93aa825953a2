/* Slots: the saves in a folder, or in a file that holds several. Each is read only when its row
 * comes into sight, and again when its file has changed. */
#include <math.h>
#include <rpgkit/check.h>
#include <rpgkit/findings.h>
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

#include "common/saves.h"
#include "partyedit/app.h"
#include "partyedit/local_time.h"
#include "partyedit/recovery.h"
#include "partyedit/widgets/picker.h"
#include "partyedit/widgets/terminal.h"

enum { ACT_OPEN = ACT_VIEW, ACT_SORT, ACT_COMPARE, ACT_SLOT_BACKUPS };

static const struct binding keymap[] = {
    { { K_ENTER }, ACT_OPEN, "open", .help = "Open this save" },
    { { 'o' }, ACT_SORT, "sort", .help = "Sort by time, or by slot" },
    { { 'c' },
      ACT_COMPARE,
      "compare",
      .help = "Mark this save, or compare it with the marked one" },
    { { 'b' }, ACT_SLOT_BACKUPS, "backups", .help = "Browse and restore this save's backups" },
    { .action = ACT_NONE },
};

enum { LEVEL_WIDTH = 5, GOLD_WIDTH = 9, TIME_WIDTH = 9, MARK_WIDTH = 6, WIDE_ROW = 110 };
enum { SAVED_WIDTH = 12 };
enum { WIDEST_NAME = 24, WIDEST_PARTY = 48, WIDEST_PLACE = 36 };
enum { MOST_SEARCHED = 100 }; /* Past this, a filter would be too slow if it read each save. */

struct contents {
    bool read;
    struct file_status file; /* As it was then. */
    rpg_doc *report;         /* NULL if it cannot be read. */
    char *error;
    bool checked;
    struct label fault; /* The first error that savecheck finds, if any. */
};

struct slot {
    const char *path;
    rpg_save_options options;
    struct label name;
    size_t place; /* In the listing. */
    double saved; /* In seconds from 1970, or 0. */
    bool marked;
    bool filter_reads;
    struct contents *contents;
};

struct slots {
    struct list list;
    rpg_doc *listing;
    struct slot *items;
    size_t count;
    int name_width;
    bool by_time;
};

static void forget(struct contents *contents)
{
    rpg_doc_free(contents->report);
    free(contents->error);
    *contents = (struct contents){ 0 };
}

static const struct contents *contents_of(const struct slot *slot)
{
    struct contents *contents = slot->contents;
    struct file_status file = version_of(slot->path);
    if (contents->read && same_version(&file, &contents->file))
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
    size_t place = slots->count++;
    struct slot *slot = &slots->items[place];
    *slot = (struct slot){
        .place = place,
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
}

static void read_times(struct slots *slots)
{
    const char **paths = (const char **)cli_need(calloc(slots->count + 1, sizeof *paths));
    double *seconds = cli_need(calloc(slots->count + 1, sizeof *seconds));
    for (size_t i = 0; i < slots->count; i++)
        paths[i] = slots->items[i].path;
    if (rpg_save_times(paths, slots->count, seconds, NULL) == RPG_OK)
        for (size_t i = 0; i < slots->count; i++)
            slots->items[i].saved = isnan(seconds[i]) ? 0 : seconds[i];
    free((void *)paths);
    free(seconds);
}

static int by_place(const void *a, const void *b)
{
    const struct slot *one = a;
    const struct slot *other = b;
    return (one->place > other->place) - (one->place < other->place);
}

static int latest_first(const void *a, const void *b)
{
    const struct slot *one = a;
    const struct slot *other = b;
    int order = (one->saved < other->saved) - (one->saved > other->saved);
    return order != 0 ? order : by_place(a, b);
}

/* The cursor goes to the open save, or else to the latest. */
static void arrange(struct view *view)
{
    struct slots *slots = view->state;
    qsort(slots->items, slots->count, sizeof *slots->items,
          slots->by_time ? latest_first : by_place);
    list_clear(&slots->list);
    const struct slot *chosen = NULL;
    for (const struct slot *slot = slots->items; slot < slots->items + slots->count; slot++) {
        if (!chosen || is_open(view->app, slot) ||
            (!is_open(view->app, chosen) && slot->saved > chosen->saved)) {
            chosen = slot;
            slots->list.cursor = slots->list.shown;
        }
        list_add(&slots->list, slot);
    }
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
        read_times(slots);
        return status;
    }
    drop_slots(slots);
    size_t count = rpg_doc_count(listing);
    slots->listing = listing;
    slots->items = cli_need(calloc(count + 1, sizeof *slots->items));
    slots->list.matches = slot_matches;
    RPG_DOC_EACH (entry, listing)
        add_slot(view, entry, in_folder, count <= MOST_SEARCHED);
    read_times(slots);
    arrange(view);
    return status;
}

struct columns {
    const struct app *app;
    int name, party, place;
    bool is_wide;
};

static struct columns columns_for(const struct view *view, int room)
{
    const struct slots *slots = view->state;
    struct columns columns = { view->app, slots->name_width + 1, .is_wide = room >= WIDE_ROW };
    room -= columns.name + 1 + LEVEL_WIDTH + 2 + SAVED_WIDTH + 1 + MARK_WIDTH + 2;
    room -= columns.is_wide ? GOLD_WIDTH + 1 + TIME_WIDTH + 1 : 0;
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
    if (columns->is_wide) {
        pen_cell_right(pen, GOLD_WIDTH, INK_PLAIN, figure(report, "gold"));
        pen_cell_right(pen, TIME_WIDTH, INK_PLAIN, playtime_label(report).text);
    }
    pen_cell(pen, SAVED_WIDTH, INK_PLAIN, local_time_label(slot->saved, false).text);
    if (slot->marked)
        pen_text(pen, INK_ACCENT, "marked");
    else if (*contents->fault.text)
        pen_text(pen, INK_BAD, "broken");
    else if (is_open(columns->app, slot))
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
    if (columns->is_wide) {
        pen_cell_right(&pen, GOLD_WIDTH, INK_FAINT, term_label(report, "gold").text);
        pen_cell_right(&pen, TIME_WIDTH, INK_FAINT, "Playtime");
    }
    pen_cell(&pen, SAVED_WIDTH, INK_FAINT, "Saved");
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
    struct label saved =
        label_format("%s, after %s of play", local_time_label(slot->saved, true).text,
                     playtime_label(report).text);
    const char *hidden = "Not in the global file, so the game does not show it.";
    const struct paragraph paragraphs[] = {
        { "Party", INK_PLAIN, party.text },
        { "Place", INK_PLAIN, place.text },
        { money.text, INK_PLAIN, figure(report, "gold") },
        { "Saved", INK_PLAIN, saved.text },
        { "Broken", INK_BAD, contents->fault.text },
        { "Hidden", INK_ACCENT, is_unlisted(report) ? hidden : "" },
    };
    detail_draw(canvas, slot->name.text, paragraphs, COUNT_OF(paragraphs));
}

static void slots_draw(struct view *view, struct canvas canvas)
{
    struct slots *slots = view->state;
    const struct slot *current = list_current(&slots->list);
    struct columns columns = columns_for(view, canvas.width - LIST_MARGIN);
    canvas_rule(&canvas, label_format("%zu save%s%s", slots->count, plural(slots->count),
                                      slots->by_time ? ", latest first" : "")
                             .text);
    if (current)
        draw_current(&canvas, current);
    draw_headings(list_heading(&canvas), &columns, current ? contents_of(current)->report : NULL);
    list_draw(&slots->list, canvas,
              &(struct list_look){ draw_slot, &columns, .when_empty = "No saves here." });
}

static void check_slot(struct app *app, const struct slot *slot)
{
    rpg_save *save;
    rpg_doc *report = NULL;
    wait_begin(&app->wait, WAIT_UNTIL_KEY);
    bool has_report = rpg_save_open(slot->path, &slot->options, &save, NULL) == RPG_OK &&
                      rpg_check_save(save, &report, NULL) == RPG_OK;
    slot->contents->checked = !app->wait.gave_up;
    RPG_DOC_EACH (entry,
                  has_report && slot->contents->checked ? rpg_doc_get(report, "findings") : NULL) {
        rpg_finding finding;
        rpg_finding_read(entry, &finding);
        if (finding.severity == RPG_SEVERITY_ERROR && !*slot->contents->fault.text)
            slot->contents->fault = label_format("%s", finding.message);
    }
    rpg_doc_free(report);
    rpg_save_free(save);
}

/* Checks one of the saves that have been in sight. That cannot be cut short, so it starts only
 * after a pause in the typing. */
static bool slots_work(struct view *view)
{
    enum { PAUSE_MILLISECONDS = 150 };
    struct slots *slots = view->state;
    for (size_t i = 0; view == view->app->view && i < slots->count; i++) {
        const struct contents *contents = slots->items[i].contents;
        if (!contents->report || contents->checked)
            continue;
        if (!terminal_stays_idle(PAUSE_MILLISECONDS))
            return false;
        check_slot(view->app, &slots->items[i]);
        return true;
    }
    return false;
}

static void draw_change(struct pen *pen, const void *change, const void *context)
{
    (void)context;
    pen_text(pen, INK_PLAIN, rpg_doc_text(change, "text"));
}

static void show_differences(struct app *app, const struct slot *before, const struct slot *after)
{
    rpg_save *saves[2] = { NULL, NULL };
    rpg_doc *report = NULL;
    rpg_error err;
    struct label title = label_format("From %s to %s", before->name.text, after->name.text);
    if (rpg_save_open(before->path, &before->options, &saves[0], &err) == RPG_OK &&
        rpg_save_open(after->path, &after->options, &saves[1], &err) == RPG_OK &&
        rpg_report_diff(saves[0], saves[1], 0, &report, &err) == RPG_OK) {
        const struct list_look look = { draw_change, .when_empty = "No differences." };
        picker_ask(app, title.text, rpg_doc_get(report, "changes"), &look, NULL);
    } else {
        app_say(app, INK_BAD, "Cannot compare: %s", err.message);
    }
    rpg_doc_free(report);
    rpg_save_free(saves[0]);
    rpg_save_free(saves[1]);
}

static void compare(struct view *view, struct slot *slot)
{
    struct slots *slots = view->state;
    for (struct slot *other = slots->items; other < slots->items + slots->count; other++) {
        if (!other->marked)
            continue;
        other->marked = false;
        if (other != slot)
            show_differences(view->app, other, slot);
        return;
    }
    slot->marked = true;
    app_say(view->app, INK_PLAIN, "Now press c on the save to compare it with.");
}

static void open_slot(struct view *view, const struct slot *slot)
{
    /* Without edits to lose, the open save is read again: the game may have written it since. */
    bool stays = is_open(view->app, slot) && app_modified(view->app);
    if (contents_of(slot)->error)
        app_say(view->app, INK_BAD, "Cannot open %s: %s", slot->name.text, slot->contents->error);
    else if (stays || app_switch_save(view->app, slot->path, slot->options))
        app_show(view->app, "Party");
}

static void slots_act(struct view *view, int action)
{
    struct slots *slots = view->state;
    if (!list_current(&slots->list))
        return;
    struct slot *slot = &slots->items[list_index(&slots->list)];
    if (action == ACT_OPEN) {
        open_slot(view, slot);
    } else if (action == ACT_COMPARE) {
        compare(view, slot);
    } else if (action == ACT_SLOT_BACKUPS) {
        app_browse_backups_of(view->app, slot->path);
    } else {
        slots->by_time = !slots->by_time;
        arrange(view);
    }
}

const struct view_ops slots_view = {
    .name = "Slots",
    .state_size = sizeof(struct slots),
    .keymap = keymap,
    .shows_folder = true,
    .load = slots_load,
    .draw = slots_draw,
    .act = slots_act,
    .work = slots_work,
    .release = drop_slots,
};
