/* Applying edits, and telling the user what came of them. */
#include <rpgkit/edit.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"

#define WAY_PAST_SCRIPTS "; :rules game tries again, and :rules stock goes by the stock engine"

static void show_notes(struct app *app)
{
    RPG_DOC_EACH (note, rpg_doc_get(app->summary, "notes")) {
        text_append(app->status, sizeof app->status, "%s%s",
                    *app->status ? "; " : "Note: ", rpg_doc_text(note, ""));
        app->status_ink = INK_ACCENT;
    }
    if (rpg_save_lacks_game(app->save))
        text_append(app->status, sizeof app->status, "; name the game with --data");
    if (rules_failed(app->summary))
        text_append(app->status, sizeof app->status, "%s", WAY_PAST_SCRIPTS);
    app->notes_shown = true;
}

/* Scripts can fail at any time, and the notes then give the cause. */
static void note_scripts(struct app *app)
{
    enum scripts now = rules_failed(app->summary) ? SCRIPTS_FAILED : SCRIPTS_READY;
    if (now == SCRIPTS_FAILED && app->scripts != SCRIPTS_FAILED)
        app->notes_shown = false;
    app->scripts = now;
}

rpg_status app_summary(struct app *app, const rpg_doc **out, rpg_error *err)
{
    rpg_status status = RPG_OK;
    if (!app->summary || app->summary_stale) {
        rpg_doc_free(app->summary);
        app->summary = NULL;
        app->summary_stale = false;
        status = rpg_report_save(app->save, 0, &app->summary, err);
        app->is_partial |= app->wait.gave_up;
        if (!app->wait.gave_up)
            note_scripts(app);
    }
    if (status == RPG_OK && !app->notes_shown && !app->is_partial)
        show_notes(app);
    *out = app->summary;
    return status;
}

void app_invalidate(struct app *app)
{
    app->summary_stale = true;
    app->is_partial = false;
    for (size_t i = 0; i < view_count; i++)
        app->views[i].stale = true;
}

static void note_change(struct app *app)
{
    outcome_clear(&app->outcome);
    app->copied = false;
    app->revision++;
    app_invalidate(app);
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
    enum { FEW_CHANGES = 3, LONGEST_LIST = 400 };
    rpg_doc *report;
    size_t count = 0;
    app_say(app, INK_GOOD, "%s", "");
    /* An edit that did not need the game does not wait for it to be described. */
    if (!app->wait.was_needed)
        wait_begin(&app->wait, WAIT_BRIEFLY);
    if (rpg_report_changes_since(app->save, mark, &report, NULL) != RPG_OK)
        return;
    RPG_DOC_EACH (change, rpg_doc_get(report, "changes"))
        text_append(app->status, sizeof app->status, "%s%s", count++ > 0 ? "; " : "",
                    rpg_doc_text(change, "text"));
    bool is_long = count > FEW_CHANGES && strlen(app->status) > LONGEST_LIST;
    if (is_long)
        app_say(app, INK_GOOD, "%zu changes", count);
    RPG_DOC_EACH (note, rpg_doc_get(report, "notes"))
        if (count > 0 && !app->wait.gave_up &&
            !report_lists(app->summary, "notes", rpg_doc_text(note, "")))
            text_append(app->status, sizeof app->status, ". Note: %s", rpg_doc_text(note, ""));
    if (is_long)
        app->outcome.report = report;
    else
        rpg_doc_free(report);
}

static bool force_lifts(rpg_refusal refusal)
{
    return refusal == RPG_REFUSAL_NEEDS_FORCE ||
           (refusal >= RPG_REFUSAL_GOLD_CAP && refusal <= RPG_REFUSAL_TP_CAP);
}

bool app_edit(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *script = text_vformat(format, arguments);
    va_end(arguments);

    outcome_clear(&app->outcome);
    rpg_error err;
    size_t mark = rpg_report_mark(app->save);
    wait_begin(&app->wait, WAIT_UNTIL_DONE);
    rpg_status status = rpg_edit(app->save, script, app->settings.force ? RPG_EDIT_FORCE : 0, &err);
    if (status == RPG_OK) {
        note_change(app);
        say_changes_since(app, mark);
        if (!*app->status)
            say_script(app, "Done", script);
    } else if (app->wait.gave_up) {
        app_say(app, INK_PLAIN, "Cancelled. Nothing was changed.");
    } else if (err.refusal == RPG_REFUSAL_NEEDS_STOCK_RULES) {
        app_say(app, INK_BAD, "Refused: %s%s", err.message, WAY_PAST_SCRIPTS);
    } else if (force_lifts(err.refusal)) {
        app_say(app, INK_BAD, "Refused: %s. Press %c to go ahead anyway.", err.message, INSIST_KEY);
        app->outcome = (struct outcome){ .refused = cli_need(strdup(script)), .refusal = err };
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
        .is_begun = true,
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
    wait_begin(&app->wait, WAIT_UNTIL_DONE);
    return rpg_edit_complete(app->save, text, &offer, NULL) == RPG_OK ? offer : NULL;
}

static void change_rules(struct app *app, rpg_rules rules)
{
    rpg_error err = { .message = "no game was found" };
    if (!app->game || rpg_game_use_rules(app->game, rules, &err) != RPG_OK) {
        app_say(app, INK_BAD, "Refused: %s", err.message);
        return;
    }
    app->settings.rules = rules_names[rules];
    app->scripts = SCRIPTS_STARTING;
    app->notes_shown = false;
    app->revision++;
    app_invalidate(app);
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
    else if (strcmp(line, "rules game") == 0)
        change_rules(app, RPG_RULES_GAME);
    else if (strcmp(line, "rules stock") == 0)
        change_rules(app, RPG_RULES_STOCK);
    else if (line[strspn(line, " ")] != '\0')
        app_edit(app, "%s", line);
    free(line);
}
