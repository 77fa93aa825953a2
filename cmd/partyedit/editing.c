/* Applying edits, and telling the user what came of them. */
#include <rpgkit/edit.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"

static void show_notes(struct app *app)
{
    RPG_DOC_EACH (note, rpg_doc_get(app->summary, "notes")) {
        text_append(app->status, sizeof app->status, "%s%s",
                    *app->status ? "; " : "Note: ", rpg_doc_text(note, ""));
        app->status_ink = INK_ACCENT;
    }
    if (rpg_save_lacks_game(app->save))
        text_append(app->status, sizeof app->status, "; name the game with --data");
    app->notes_shown = true;
}

rpg_status app_summary(struct app *app, const rpg_doc **out, rpg_error *err)
{
    rpg_status status = RPG_OK;
    if (!app->summary || app->summary_stale) {
        rpg_doc_free(app->summary);
        app->summary = NULL;
        app->summary_stale = false;
        status = rpg_report_save(app->save, 0, &app->summary, err);
    }
    if (status == RPG_OK && !app->notes_shown)
        show_notes(app);
    *out = app->summary;
    return status;
}

/* Marks what was loaded as stale. */
static void note_change(struct app *app)
{
    app->summary_stale = true;
    app->copied = false;
    for (size_t i = 0; i < view_count; i++)
        app->views[i].stale = true;
}

static void say_script(struct app *app, const char *verb, const char *script)
{
    app_say(app, INK_GOOD, "%s: ", verb);
    while (*script) {
        size_t length = strcspn(script, "\n");
        text_append(app->status, sizeof app->status, "%.*s%s", (int)length, script,
                    script[length] && script[length + 1] ? "; " : "");
        script += length + (script[length] != '\0');
    }
}

static void say_changes_since(struct app *app, size_t mark)
{
    enum { MOST_NAMED = 3 };
    rpg_doc *report;
    size_t count = 0;
    app_say(app, INK_GOOD, "%s", "");
    if (rpg_report_changes_since(app->save, mark, &report, NULL) != RPG_OK)
        return;
    RPG_DOC_EACH (change, rpg_doc_get(report, "changes"))
        if (count++ < MOST_NAMED)
            text_append(app->status, sizeof app->status, "%s%s", count > 1 ? "; " : "",
                        rpg_doc_text(change, "text"));
    if (count > MOST_NAMED)
        text_append(app->status, sizeof app->status, "; and %zu more", count - MOST_NAMED);
    RPG_DOC_EACH (note, rpg_doc_get(report, "notes"))
        if (count > 0 && !report_lists(app->summary, "notes", rpg_doc_text(note, "")))
            text_append(app->status, sizeof app->status, ". Note: %s", rpg_doc_text(note, ""));
    rpg_doc_free(report);
}

bool app_edit(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *script = text_vformat(format, arguments);
    va_end(arguments);

    rpg_error err;
    size_t mark = rpg_report_mark(app->save);
    rpg_status status = rpg_edit(app->save, script, app->settings.force ? RPG_EDIT_FORCE : 0, &err);
    if (status == RPG_OK) {
        note_change(app);
        say_changes_since(app, mark);
        if (!*app->status)
            say_script(app, "Done", script);
    } else {
        app_say(app, INK_BAD, "Refused: %s%s", err.message, way_out(&err));
    }
    free(script);
    return status == RPG_OK;
}

bool app_edit_forced(struct app *app, const char *script)
{
    bool force = app->settings.force;
    app->settings.force = true;
    bool applied = app_edit(app, "%s", script);
    app->settings.force = force;
    return applied;
}

void app_edit_answer(struct app *app, const struct prompt *prompt, const char *edit)
{
    char *answer = prompt_ask(app, prompt);
    if (answer && *answer)
        app_edit(app, "%s %s", edit, answer);
    free(answer);
}

void app_edit_amount(struct app *app, const char *question, const char *edit)
{
    struct label label = label_format("%s: ", question);
    struct label digit = key_label(app->key);
    struct prompt prompt = {
        .label = label.text,
        .initial = key_is_digit(app->key) ? digit.text : NULL,
        .hint = "a number, +N, -N or max",
    };
    app_edit_answer(app, &prompt, edit);
}

void app_undo(struct app *app, bool redo)
{
    const char *script = redo ? rpg_edit_redo(app->save) : rpg_edit_undo(app->save);
    if (!script) {
        app_say(app, INK_PLAIN, "Nothing to %s.", redo ? "redo" : "undo");
        return;
    }
    note_change(app);
    say_script(app, redo ? "Redone" : "Undone", script);
}

static rpg_doc *complete_edit(struct app *app, const char *text)
{
    rpg_doc *offer;
    return rpg_edit_complete(app->save, text, &offer, NULL) == RPG_OK ? offer : NULL;
}

void app_command(struct app *app)
{
    struct prompt prompt = {
        .label = ":",
        .hint = "such as: gold +500",
        .takes_lines = true,
        .history = &app->history,
        .complete = complete_edit,
    };
    char *line = prompt_ask(app, &prompt);
    if (!line)
        return;
    if (strcmp(line, "w") == 0)
        app_write(app);
    else if (strcmp(line, "q") == 0)
        app->quitting = app_may_close(app);
    else if (strcmp(line, "q!") == 0)
        app->quitting = true;
    else if (strcmp(line, "wq") == 0)
        app->quitting = app_write(app);
    else if (line[strspn(line, " ")] != '\0')
        app_edit(app, "%s", line);
    free(line);
}
