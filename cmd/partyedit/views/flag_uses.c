#include "flag_uses.h"

#include <rpgkit/info.h>
#include <rpgkit/text.h>
#include <string.h>

enum { ACCESS_WIDTH = 8 };

static bool use_matches(const void *use, const char *filter)
{
    return rpg_text_matches(rpg_doc_text(use, "where"), filter);
}

void flag_uses_open(struct flag_uses *uses, rpg_table table, int id)
{
    *uses = (struct flag_uses){
        .stage = USES_WANTED, .table = table, .id = id, .list.matches = use_matches
    };
}

bool flag_uses_search(struct flag_uses *uses, rpg_game *game)
{
    if (uses->stage != USES_WANTED)
        return false;
    struct label id = label_format("%d", uses->id);
    if (rpg_info_uses(game, uses->table, id.text, 0, &uses->report, &uses->error) == RPG_OK)
        list_add_each(&uses->list, rpg_doc_get(uses->report, "uses"));
    uses->stage = USES_SHOWN;
    return true;
}

static void draw_use(struct pen *pen, const void *use, const void *context)
{
    (void)context;
    bool writes = strcmp(rpg_doc_text(use, "access"), "write") == 0;
    pen_cell(pen, ACCESS_WIDTH, writes ? INK_ACCENT : INK_FAINT, writes ? "changes" : "reads");
    if (!rpg_doc_flag(use, "certain"))
        pen_text(pen, INK_FAINT, "(perhaps) ");
    pen_text(pen, INK_PLAIN, rpg_doc_text(use, "where"));
}

void flag_uses_draw(struct flag_uses *uses, struct canvas canvas)
{
    if (uses->stage == USES_WANTED) {
        canvas_wrap(canvas, INK_FAINT, "Reading the game's events...");
        return;
    }
    if (!uses->report) {
        canvas_wrap(canvas, INK_BAD, uses->error.message);
        return;
    }
    canvas_rule(&canvas, label_format("Uses of %s", rpg_doc_text(uses->report, "subject")).text);
    size_t unread = rpg_doc_count(rpg_doc_get(uses->report, "unreadable"));
    struct label gap =
        label_format("Not searched: %s%s", rpg_doc_text(uses->report, "unreadable/0/file"),
                     unread > 1 ? " and more" : "");
    const struct paragraph details[] = {
        { .ink = INK_PLAIN, .text = rpg_doc_text(list_current(&uses->list), "where") },
        { .ink = INK_BAD, .text = unread > 0 ? gap.text : "" },
    };
    if (list_current(&uses->list) || unread > 0)
        detail_draw(&canvas, "Place", details, sizeof details / sizeof *details);
    list_draw(&uses->list, canvas,
              &(const struct list_look){ draw_use, .when_empty = "No use was found." });
}

void flag_uses_close(struct flag_uses *uses)
{
    list_free(&uses->list);
    rpg_doc_free(uses->report);
    *uses = (struct flag_uses){ 0 };
}
