#include "battle_damage.h"

#include <rpgkit/damage.h>
#include <rpgkit/text.h>
#include <string.h>

#include "common/hits.h"

enum { WIDEST_CELL = 28, NARROWEST_NAME = 8 };

static const struct {
    const char *heading;
    const char *key;
} names[DAMAGE_NAMES] = { { "User", "user" }, { "Skill", "skill" }, { "Target", "target" } };

/* The last is left out of a narrow table. */
static const struct {
    const char *heading;
    struct label (*label)(const rpg_doc *hit);
} figures[DAMAGE_FIGURES] = {
    { "Damage", hit_range },
    { "Lands", hit_chance },
    { "To kill", hit_kills },
    { "Critical", hit_critical },
};

struct layout {
    int name_widths[DAMAGE_NAMES];
    const int *figure_widths;
    size_t figure_count;
};

static bool hit_matches(const void *hit, const char *filter)
{
    for (size_t i = 0; i < DAMAGE_NAMES; i++)
        if (rpg_text_matches(label_of(hit, names[i].key).text, filter))
            return true;
    return false;
}

static void measure(struct damage_table *table)
{
    const rpg_doc *hits = rpg_doc_get(table->report, "hits");
    for (size_t i = 0; i < DAMAGE_NAMES; i++) {
        table->name_widths[i] = canvas_text_width(names[i].heading);
        RPG_DOC_EACH (hit, hits)
            canvas_widen(&table->name_widths[i], label_of(hit, names[i].key).text, WIDEST_CELL);
    }
    for (size_t i = 0; i < DAMAGE_FIGURES; i++) {
        table->figure_widths[i] = canvas_text_width(figures[i].heading);
        RPG_DOC_EACH (hit, hits)
            canvas_widen(&table->figure_widths[i], figures[i].label(hit).text, WIDEST_CELL);
    }
}

bool damage_is_pending(const struct damage_table *table)
{
    return !table->report && table->error.code == RPG_OK;
}

void damage_fetch(struct damage_table *table, struct app *app, const char *troop)
{
    wait_begin(&app->wait, WAIT_UNTIL_KEY);
    table->error.code = rpg_info_damage(app->game, app->save, troop, &table->report, &table->error);
    if (app->wait.gave_up)
        damage_clear(table);
    table->list.matches = hit_matches;
    list_add_each(&table->list, rpg_doc_get(table->report, "hits"));
    measure(table);
}

void damage_clear(struct damage_table *table)
{
    list_clear(&table->list);
    rpg_doc_free(table->report);
    table->report = NULL;
    table->error.code = RPG_OK;
}

static int width_of(const int *widths, size_t count)
{
    int width = 0;
    for (size_t i = 0; i < count; i++)
        width += widths[i] + 1;
    return width;
}

/* Names are cut, the widest first, and figures never are. */
static struct layout lay_out(const struct damage_table *table, int width)
{
    struct layout layout = { .figure_widths = table->figure_widths,
                             .figure_count = DAMAGE_FIGURES };
    memcpy(layout.name_widths, table->name_widths, sizeof layout.name_widths);
    if (width - width_of(table->figure_widths, DAMAGE_FIGURES) <
        DAMAGE_NAMES * (NARROWEST_NAME + 1))
        layout.figure_count--;
    int room = width + 1 - width_of(table->figure_widths, layout.figure_count);
    for (int most = WIDEST_CELL; most > 0 && width_of(layout.name_widths, DAMAGE_NAMES) > room;
         most--)
        for (size_t i = 0; i < DAMAGE_NAMES; i++)
            layout.name_widths[i] = layout.name_widths[i] < most ? layout.name_widths[i] : most;
    return layout;
}

static void draw_hit(struct pen *pen, const void *hit, const void *context)
{
    const struct layout *layout = context;
    enum ink side = strcmp(rpg_doc_text(hit, "user/side"), "party") == 0 ? INK_GOOD : INK_BAD;
    for (size_t i = 0; i < DAMAGE_NAMES; i++)
        pen_cell(pen, layout->name_widths[i], i == 0 ? side : INK_PLAIN,
                 label_of(hit, names[i].key).text);
    if (rpg_doc_has(hit, "problem")) {
        pen_text(pen, INK_BAD, rpg_doc_text(hit, "problem"));
        return;
    }
    for (size_t i = 0; i < layout->figure_count; i++)
        pen_cell_right(pen, layout->figure_widths[i], INK_PLAIN, figures[i].label(hit).text);
}

static void draw_headings(struct pen pen, const struct layout *layout)
{
    for (size_t i = 0; i < DAMAGE_NAMES; i++)
        pen_cell(&pen, layout->name_widths[i], INK_FAINT, names[i].heading);
    for (size_t i = 0; i < layout->figure_count; i++)
        pen_cell_right(&pen, layout->figure_widths[i], INK_FAINT, figures[i].heading);
}

void damage_draw(struct damage_table *table, struct canvas canvas, bool focused)
{
    if (!table->report) {
        canvas_wrap(canvas, INK_FAINT,
                    damage_is_pending(table) ? "Asking the game..." : table->error.message);
        return;
    }
    const rpg_doc *hit = list_current(&table->list);
    const struct paragraph problem = { NULL, INK_BAD, rpg_doc_text(hit, "problem") };
    if (focused)
        detail_draw_notes(&canvas, table->report);
    if (focused && rpg_doc_has(hit, "problem"))
        detail_draw(&canvas, label_of(hit, "skill").text, &problem, 1);
    const struct layout layout = lay_out(table, canvas.width - LIST_MARGIN);
    const struct list_look look = { draw_hit, &layout, "Nothing here does HP damage.", !focused };
    draw_headings(list_heading(&canvas), &layout);
    list_draw(&table->list, canvas, &look);
}
