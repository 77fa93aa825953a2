/* Problems: what savecheck finds in the save as it is now, and the fixes. */
#include <rpgkit/check.h>
#include <rpgkit/findings.h>
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

#include "partyedit/app.h"

enum { ACT_FIX = ACT_VIEW };

static const struct binding keymap[] = {
    { { K_ENTER, 'f' }, ACT_FIX, "fix", .help = "Apply the fix" },
    { .action = ACT_NONE },
};

enum { SEVERITY_WIDTH = 7 };

/* By rpg_severity. */
static const struct severity {
    const char *name;
    enum ink ink;
} severities[] = { { "error", INK_BAD }, { "warning", INK_ACCENT }, { "note", INK_FAINT } };

struct problems {
    struct list list;
    rpg_doc *report;
    rpg_doc *rules;
    size_t counts[COUNT_OF(severities)];
    bool trusted; /* The user has said that the database is this save's. */
};

static rpg_finding finding_of(const rpg_doc *entry)
{
    rpg_finding finding;
    rpg_finding_read(entry, &finding);
    return finding;
}

static bool finding_matches(const void *finding, const char *filter)
{
    return rpg_text_matches(finding_of(finding).message, filter) ||
           rpg_text_matches(severities[finding_of(finding).severity].name, filter) ||
           rpg_text_matches(finding_of(finding).rule, filter);
}

static rpg_status problems_load(struct view *view, rpg_error *err)
{
    struct problems *problems = view->state;
    list_clear(&problems->list);
    rpg_doc_free(problems->report);
    problems->report = NULL;
    problems->list.matches = finding_matches;
    rpg_status status = problems->rules ? RPG_OK : rpg_check_rules(&problems->rules, err);
    if (status == RPG_OK)
        status = rpg_check_save(view->app->save, &problems->report, err);
    for (size_t rank = 0; rank < COUNT_OF(severities); rank++) {
        size_t before = problems->list.count;
        RPG_DOC_EACH (finding, rpg_doc_get(problems->report, "findings"))
            if (finding_of(finding).severity == rank)
                list_add(&problems->list, finding);
        problems->counts[rank] = problems->list.count - before;
    }
    return status;
}

static void draw_finding(struct pen *pen, const void *finding, const void *context)
{
    (void)context;
    const struct severity *severity = &severities[finding_of(finding).severity];
    pen_cell(pen, SEVERITY_WIDTH, severity->ink, severity->name);
    if (rpg_doc_has(finding, "fix"))
        pen_at_end(pen, INK_GOOD, " fixable ");
    pen_text(pen, INK_PLAIN, finding_of(finding).message);
}

static const char *remedy_of(const struct problems *problems, const rpg_doc *finding)
{
    RPG_DOC_EACH (rule, problems->rules)
        if (strcmp(rpg_doc_text(rule, "id"), finding_of(finding).rule) == 0)
            return rpg_doc_text(rule, "remedy");
    return "";
}

static void draw_current(struct canvas *canvas, const struct problems *problems)
{
    const rpg_doc *finding = list_current(&problems->list);
    char fix[400] = "";
    for (const char *line = rpg_doc_text(finding, "fix"); *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        text_append(fix, sizeof fix, "%s%.*s", *fix ? "; " : "", (int)length, line);
        line += length;
    }
    const struct paragraph paragraphs[] = {
        { NULL, INK_STRONG, finding_of(finding).message },
        { "At", INK_PLAIN, finding_of(finding).pointer },
        { "Remedy", INK_PLAIN, remedy_of(problems, finding) },
        { "Fix", INK_GOOD, fix },
    };
    if (finding)
        detail_draw(canvas, finding_of(finding).rule, paragraphs, COUNT_OF(paragraphs));
}

static void problems_draw(struct view *view, struct canvas canvas)
{
    struct problems *problems = view->state;
    struct label title = { "" };
    for (size_t rank = 0; rank < COUNT_OF(severities); rank++) {
        size_t count = problems->counts[rank];
        if (count > 0)
            text_append(title.text, sizeof title.text, "%s%zu %s%s", *title.text ? ", " : "", count,
                        severities[rank].name, plural(count));
    }
    canvas_rule(&canvas, *title.text ? title.text : "Problems");
    detail_draw_notes(&canvas, problems->report);
    draw_current(&canvas, problems);
    list_draw(&problems->list, canvas,
              &(struct list_look){ draw_finding, .when_empty = "Nothing wrong." });
}

static bool problems_applies(const struct view *view, int action)
{
    const struct problems *problems = view->state;
    return action == ACT_FIX && rpg_doc_has(list_current(&problems->list), "fix");
}

static bool may_fix(struct view *view)
{
    struct problems *problems = view->state;
    if (!problems->trusted && !view->app->settings.data &&
        rpg_repair_confirm(view->app->save, NULL) != RPG_OK) {
        problems->trusted =
            dialog_confirm(view->app, "The right game?",
                           "Nothing shows that the database is this save's. Against another "
                           "game's, a fix may remove things that are sound. Fix it anyway?");
        return problems->trusted;
    }
    return true;
}

static void problems_act(struct view *view, int action)
{
    (void)action;
    /* Asking draws, which may load the view again. */
    char *fix = cli_need(strdup(rpg_doc_text(list_current(view_list(view)), "fix")));
    if (may_fix(view))
        app_edit_forced(view->app, fix);
    free(fix);
}

static void problems_release(void *state)
{
    struct problems *problems = state;
    rpg_doc_free(problems->report);
    rpg_doc_free(problems->rules);
}

const struct view_ops problems_view = {
    .name = "Problems",
    .state_size = sizeof(struct problems),
    .keymap = keymap,
    .load = problems_load,
    .draw = problems_draw,
    .applies = problems_applies,
    .act = problems_act,
    .release = problems_release,
};
