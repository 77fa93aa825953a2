#include "map_reader.h"

#include <rpgkit/map.h>
#include <rpgkit/text.h>

#include "common/labels.h"

static void draw_command(struct pen *pen, const void *command, const void *context)
{
    (void)context;
    pen_print(pen, INK_FAINT, "%4d ", rpg_doc_int(command, "index") + 1);
    pen_space(pen, command_margin(command));
    pen_text(pen, INK_PLAIN, rpg_doc_text(command, "text"));
}

static bool command_matches(const void *command, const char *filter)
{
    return rpg_text_matches(rpg_doc_text(command, "text"), filter);
}

static void turn_to_page(struct map_reader *reader, size_t page)
{
    const rpg_doc *pages = rpg_doc_get(reader->event, "pages");
    reader->page = page < rpg_doc_count(pages) ? page : 0;
    list_free(&reader->lines);
    reader->lines = (struct list){ .matches = command_matches };
    RPG_DOC_EACH (command, rpg_doc_get(rpg_doc_at(pages, reader->page), "commands"))
        if (!command_ends_body(command))
            list_add(&reader->lines, command);
}

void map_reader_open(struct map_reader *reader, struct app *app, int map, const rpg_doc *event)
{
    struct label map_id = label_format("%d", map);
    struct label id = label_format("%d", rpg_doc_int(event, "id"));
    size_t active = rpg_doc_has(event, "page") ? (size_t)rpg_doc_int(event, "page") - 1 : 0;
    rpg_error err;
    if (rpg_info_event(app->game, map_id.text, id.text, &reader->event, &err) == RPG_OK)
        turn_to_page(reader, active);
    else
        app_say(app, INK_BAD, "%s", err.message);
}

void map_reader_turn(struct map_reader *reader, bool forward)
{
    size_t count = rpg_doc_count(rpg_doc_get(reader->event, "pages"));
    turn_to_page(reader, (reader->page + (forward ? 1 : count - 1)) % count);
}

void map_reader_draw(struct map_reader *reader, struct canvas canvas)
{
    const rpg_doc *pages = rpg_doc_get(reader->event, "pages");
    const rpg_doc *page = rpg_doc_at(pages, reader->page);
    canvas_rule(&canvas,
                label_format("Event %s %s, page %zu of %zu: %s", rpg_doc_text(reader->event, "id"),
                             label_of(reader->event, "").text, reader->page + 1,
                             rpg_doc_count(pages), rpg_doc_text(page, "trigger"))
                    .text);
    RPG_DOC_EACH (condition, rpg_doc_get(page, "conditions"))
        canvas_say(&canvas, INK_ACCENT,
                   label_format("  Needs %s", rpg_doc_text(condition, "text")).text);
    const struct paragraph whole = { .ink = INK_PLAIN,
                                     .text = rpg_doc_text(list_current(&reader->lines), "text") };
    if (list_current(&reader->lines))
        detail_draw(&canvas, "Command", &whole, 1);
    list_draw(&reader->lines, canvas,
              &(const struct list_look){ draw_command, .when_empty = "No commands." });
}

void map_reader_close(struct map_reader *reader)
{
    list_free(&reader->lines);
    rpg_doc_free(reader->event);
    *reader = (struct map_reader){ 0 };
}
