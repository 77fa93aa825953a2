#include "battle_runs.h"

#include "common/hits.h"
#include "common/outcome.h"

enum { POLL_MILLISECONDS = 5, BAR_WIDTH = 24 };

#define TITLE "Auto-battle"

void runs_start(struct battle_runs *runs, struct app *app, const char *troop)
{
    runs_clear(runs);
    runs->error.code =
        rpg_battles_start(app->game, app->save, troop, NULL, &runs->under_way, &runs->error);
}

void runs_advance(struct battle_runs *runs)
{
    if (!rpg_battles_poll(runs->under_way, POLL_MILLISECONDS))
        return;
    runs->error.code = rpg_battles_report(runs->under_way, &runs->report, &runs->error);
    rpg_battles_free(runs->under_way);
    runs->under_way = NULL;
}

void runs_clear(struct battle_runs *runs)
{
    rpg_battles_free(runs->under_way);
    rpg_doc_free(runs->report);
    *runs = (struct battle_runs){ 0 };
}

bool runs_are_shown(const struct battle_runs *runs)
{
    return runs->under_way || runs->report || runs->error.code != RPG_OK;
}

static void draw_progress(const rpg_battles *battles, struct canvas pane)
{
    size_t done = rpg_battles_done(battles);
    size_t total = rpg_battles_total(battles);
    canvas_rule(&pane, TITLE);
    struct pen pen = list_heading(&pane);
    pen_bar(&pen, BAR_WIDTH, INK_ACCENT, (double)done, (double)total);
    pen_print(&pen, INK_PLAIN, "%zu of %zu battles fought", done, total);
}

static void draw_report(const rpg_doc *report, struct canvas *canvas)
{
    struct label wins = wins_label(report);
    struct label draws = draws_label(report);
    struct label turns = turns_label(report);
    if (rpg_doc_has(report, "hp_left"))
        text_append(turns.text, sizeof turns.text, "; %s of HP left after a win",
                    hp_left_label(report).text);
    char falls[1024] = "";
    RPG_DOC_EACH (member, rpg_doc_get(report, "members")) {
        double rate = rpg_doc_number(member, "fall_rate");
        if (rate > 0)
            text_append(falls, sizeof falls, "%s%s in %s", falls[0] ? ", " : "",
                        label_of(member, "").text, percent_label(rate).text);
    }
    char notes[1024] = "";
    RPG_DOC_EACH (note, rpg_doc_get(report, "notes"))
        text_append(notes, sizeof notes, "%s%s", notes[0] ? "; " : "", rpg_doc_text(note, ""));
    const struct paragraph paragraphs[] = {
        { "Wins", INK_STRONG, wins.text },
        { "Draws", INK_PLAIN, rpg_doc_int(report, "draws") > 0 ? draws.text : "" },
        { "Turns", INK_PLAIN, turns.text },
        { "Falls", INK_PLAIN, falls[0] ? falls : "nobody" },
        { NULL, INK_FAINT, rpg_doc_text(report, "assumes") },
        { "Note", INK_ACCENT, notes },
    };
    detail_draw(canvas, TITLE, paragraphs, COUNT_OF(paragraphs));
}

void runs_draw(const struct battle_runs *runs, struct canvas *canvas)
{
    const struct paragraph cause = { NULL, INK_BAD, runs->error.message };
    if (runs->under_way)
        draw_progress(runs->under_way, canvas_cut_bottom(canvas, 2));
    else if (runs->report)
        draw_report(runs->report, canvas);
    else if (runs->error.code != RPG_OK)
        detail_draw(canvas, TITLE, &cause, 1);
}
