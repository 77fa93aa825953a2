/* Opening, writing and closing the save. */
#include <limits.h>
#include <rpgkit/edit.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "common/saves.h"
#include "recovery.h"

static rpg_status open_game(struct app *app, const char *path, rpg_error *err)
{
    rpg_status status = open_with_rules(path, app->settings.rules, &app->game, err);
    if (status != RPG_OK)
        return status;
    rpg_game_on_wait(app->game, wait_goes_on, &app->wait);
    app->game_path = cli_need(strdup(path));
    return RPG_OK;
}

rpg_status app_open_game(struct app *app, const char *path, rpg_error *err)
{
    if (app->settings.data)
        return open_game(app, app->settings.data, err);
    char *folder = NULL;
    rpg_status status = rpg_game_locate(path, &folder, err);
    if (status == RPG_ERR_NOT_FOUND)
        return RPG_OK;
    if (status == RPG_OK)
        status = open_game(app, folder, err);
    free(folder);
    return status;
}

void app_close_save(struct app *app)
{
    app_reset_views(app);
    rpg_doc_free(app->summary);
    rpg_save_free(app->save);
    free(app->path);
    app->summary = NULL;
    app->save = NULL;
    app->path = NULL;
    app->copied = false;
    app->notes_shown = false;
    app->actor = 0;
}

static rpg_status read_save(struct app *app, const char *path, rpg_save **out, rpg_error *err)
{
    rpg_save_options options = app->settings.opening;
    options.game = app->game;
    return rpg_save_open(path, &options, out, err);
}

static void adopt_save(struct app *app, const char *path, rpg_save *save)
{
    char *copy = cli_need(strdup(path)); /* The path may belong to a view. */
    app_close_save(app);
    app->save = save;
    app->path = copy;
    /* Its features decide which views are shown. If it fails, the first view will say why. */
    wait_begin(&app->wait, WAIT_NOT_AT_ALL);
    app->summary_stale = rpg_report_save(save, 0, &app->summary, NULL) != RPG_OK;
    app->is_partial = app->wait.gave_up;
    app_mention_rescue(app);
    app_note_file(app);
}

rpg_status app_open_save(struct app *app, const char *path, rpg_error *err)
{
    rpg_save *save;
    rpg_status status = read_save(app, path, &save, err);
    if (status == RPG_OK)
        adopt_save(app, path, save);
    return status;
}

/* If an edit no longer fits, the save that is open stays so. */
static void reload_with_edits(struct app *app)
{
    rpg_error err;
    rpg_save *save = NULL;
    rpg_doc *unsaved = NULL;
    wait_begin(&app->wait, WAIT_UNTIL_DONE);
    rpg_status status = read_save(app, app->path, &save, &err);
    if (status == RPG_OK && app_modified(app))
        status = rpg_report_unsaved(app->save, &unsaved, &err);
    if (status == RPG_OK && unsaved)
        status = rpg_edit(save, rpg_doc_text(unsaved, "script"),
                          rpg_doc_flag(unsaved, "force") ? RPG_EDIT_FORCE : 0, &err);
    if (status != RPG_OK) {
        rpg_save_free(save);
        app_say(app, INK_BAD, "Not reloaded: %s. Your edits are still here.", err.message);
    } else {
        adopt_save(app, app->path, save);
        if (!unsaved)
            app_say(app, INK_GOOD, "Reloaded.");
        else if (rpg_doc_flag(unsaved, "exact"))
            app_say(app, INK_GOOD, "Reloaded, and your edits applied again. s saves them.");
        else
            app_say(app, INK_ACCENT, "Reloaded. Some edits may be missing: see Changes.");
    }
    rpg_doc_free(unsaved);
}

bool app_is_open(const struct app *app, const char *path, int slot)
{
    return app->path && strcmp(app->path, path) == 0 && app->settings.opening.slot == slot;
}

bool app_switch_save(struct app *app, const char *path, rpg_save_options opening)
{
    char *copy = cli_need(strdup(path)); /* Asking draws, which may load the view again. */
    rpg_error err;
    bool opened = app_may_close(app);
    rpg_save_options before = app->settings.opening;
    if (opened)
        app->settings.opening = opening;
    if (opened && app_open_save(app, copy, &err) != RPG_OK) {
        app_say(app, INK_BAD, "Cannot open %s: %s", copy, err.message);
        app->settings.opening = before;
        opened = false;
    }
    free(copy);
    return opened;
}

bool app_modified(const struct app *app)
{
    return app->save && rpg_edit_pending(app->save);
}

static bool is_sibling_slot(const struct app *app, const char *path)
{
    const char *name = file_name(path);
    long slot = strtol(name + strcspn(name, "0123456789"), NULL, 10);
    char *slot_path = NULL;
    bool is_slot = slot <= INT_MAX &&
                   rpg_save_slot_path(app->save, (int)slot, true, &slot_path, NULL) == RPG_OK &&
                   strcmp(slot_path, path) == 0;
    free(slot_path);
    return is_slot;
}

/* To the save's own file, if path is NULL. */
static rpg_status write_to(struct app *app, const char *path)
{
    rpg_write_options options = { .path = path,
                                  .as_slot = path && is_sibling_slot(app, path),
                                  .no_backup = app->settings.no_backup };
    rpg_error err;
    wait_begin(&app->wait, WAIT_UNTIL_DONE);
    rpg_status status = rpg_save_write(app->save, &options, &err);
    if (status != RPG_OK) {
        app_say(app, INK_BAD, "Not saved: %s. Your edits are still here.", err.message);
        return status;
    }
    app_say(app, INK_GOOD, "Saved %s", path ? path : app->path);
    app->copied = path != NULL;
    app->view->stale |= !path;
    if (!path || is_same_file(path, app->path))
        app_note_file(app);
    return RPG_OK;
}

static bool may_replace(struct app *app, const char *path)
{
    if (!file_exists(path))
        return true;
    char *question = text_format("%s exists. Replace it?", path);
    bool agreed = dialog_confirm(app, "Save as", question);
    free(question);
    return agreed;
}

static bool write_elsewhere(struct app *app)
{
    char *path = text_format("%s.edited", app->path);
    bool written = false;
    while (path && !written) {
        char *answer = prompt_ask(app, &(struct prompt){ .label = "Save as: ", .initial = path });
        free(path);
        path = answer;
        written = path && *path && may_replace(app, path) && write_to(app, path) == RPG_OK;
    }
    free(path);
    return written;
}

/* Empty if the game has none. */
static struct label first_free_slot(struct app *app)
{
    enum { MOST_SLOTS = 999 };
    char *path = NULL;
    for (int slot = 1;
         slot <= MOST_SLOTS && rpg_save_slot_path(app->save, slot, false, &path, NULL) == RPG_OK;
         slot++) {
        bool is_free = !file_exists(path);
        free(path);
        if (is_free)
            return label_format("%d", slot);
    }
    return (struct label){ "" };
}

static bool write_to_slot(struct app *app)
{
    struct label offer = first_free_slot(app);
    char *answer =
        prompt_ask(app, &(struct prompt){ .label = "Save to slot: ", .initial = offer.text });
    if (!answer)
        return false;
    char *end;
    char *path = NULL;
    long slot = strtol(answer, &end, 10);
    rpg_error err = { .message = "a slot is a number" };
    bool written = false;
    if (end == answer || *end || slot < 0 || slot > INT_MAX ||
        rpg_save_slot_path(app->save, (int)slot, app->settings.force, &path, &err) != RPG_OK)
        app_say(app, INK_BAD, "Not saved: %s. Your edits are still here.", err.message);
    else
        written = may_replace(app, path) && write_to(app, path) == RPG_OK;
    free(path);
    free(answer);
    return written;
}

static bool write_after_rewrite(struct app *app)
{
    static const struct choice choices[] = {
        { 'r', "reload" },
        { 'o', "other slot" },
        { 'f', "file" },
        { 0, NULL },
    };
    int answer = dialog_ask(
        app, "The save was rewritten",
        "Reload it and apply your edits again, or write what you see here to another slot or file?",
        choices);
    if (answer == 'r')
        reload_with_edits(app);
    return (answer == 'o' && write_to_slot(app)) || (answer == 'f' && write_elsewhere(app));
}

bool app_write(struct app *app)
{
    if (!app_modified(app) && app_file_changed(app)) {
        reload_with_edits(app);
        return true;
    }
    if (!app_modified(app)) {
        app_say(app, INK_PLAIN, "No changes to save.");
        return true;
    }
    rpg_status status = write_to(app, NULL);
    if (status == RPG_ERR_CHANGED)
        return write_after_rewrite(app);
    return status == RPG_OK || write_elsewhere(app);
}

bool app_may_close(struct app *app)
{
    static const struct choice choices[] = {
        { 'y', "save" },
        { 'n', "discard" },
        { 0, NULL },
    };
    if (!app_modified(app) || app->copied)
        return true;
    int answer = dialog_ask(app, "Unsaved changes", "Save your changes first?", choices);
    return answer == 'n' || (answer == 'y' && app_write(app));
}
