#include "member_tabs.h"

#include <stdlib.h>

rpg_status member_tabs_load(struct member_tabs *tabs, struct app *app, rpg_error *err)
{
    const rpg_doc *summary;
    rpg_status status = app_summary(app, &summary, err);
    *tabs = (struct member_tabs){ .party = rpg_doc_get(summary, "party") };
    size_t position = 0;
    RPG_DOC_EACH (member, tabs->party) {
        if (rpg_doc_int(member, "id") == app->actor)
            tabs->position = position;
        position++;
    }
    tabs->member = rpg_doc_at(tabs->party, tabs->position);
    return status;
}

void member_tabs_draw(const struct member_tabs *tabs, struct canvas *canvas)
{
    enum { ROOMY_HEIGHT = 12 };
    if (canvas->height >= ROOMY_HEIGHT)
        canvas_rule(canvas, "");
    struct label *names = cli_need(calloc(rpg_doc_count(tabs->party) + 1, sizeof *names));
    size_t count = 0;
    RPG_DOC_EACH (member, tabs->party)
        names[count++] = label_of(member, "");
    struct pen pen = canvas_line(canvas);
    pen_tabs(&pen, names, count, tabs->position);
    free(names);
}

void member_tabs_step(const struct member_tabs *tabs, struct view *view, bool forward)
{
    size_t count = rpg_doc_count(tabs->party);
    size_t position = (tabs->position + (forward ? 1 : count - 1)) % count;
    view->app->actor = rpg_doc_int(rpg_doc_at(tabs->party, position), "id");
    view->stale = true;
}

void member_max_out(struct app *app, const char *actor)
{
    app_edit(app, "level %s max\nlearn %s all\nbonus %s all max\nheal %s", actor, actor, actor,
             actor);
}
