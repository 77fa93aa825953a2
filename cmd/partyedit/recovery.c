#include "recovery.h"

#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "common/saves.h"
#include "local_time.h"
#include "widgets/picker.h"
#include "widgets/terminal.h"

enum { LOOK_MILLISECONDS = 250, NUMBER_WIDTH = 4, TIME_WIDTH = 21 };

/* The open save's file, as the editor has it and as the user was last told of it. */
static struct file_status loaded;
static struct file_status announced;

struct file_status version_of(const char *path)
{
    struct file_status status;
    return file_status(path, &status) ? status : (struct file_status){ 0 };
}

bool same_version(const struct file_status *a, const struct file_status *b)
{
    return a->id == b->id && a->size == b->size && a->modified.tv_sec == b->modified.tv_sec &&
           a->modified.tv_nsec == b->modified.tv_nsec;
}

void app_note_file(const struct app *app)
{
    loaded = version_of(app->path);
    announced = loaded;
}

bool app_file_changed(const struct app *app)
{
    struct file_status now;
    return app->path && file_status(app->path, &now) && !same_version(&now, &loaded);
}

bool app_watch_file(struct app *app)
{
    while (app->path && terminal_stays_idle(LOOK_MILLISECONDS)) {
        struct file_status now;
        if (!file_status(app->path, &now) || same_version(&now, &announced))
            continue;
        announced = now;
        app_say(app, INK_ACCENT, "The game has rewritten this save. Press s to reload it%s.",
                app_modified(app) ? ", or to use another slot" : "");
        return true;
    }
    return false;
}

static void draw_backup(struct pen *pen, const void *backup, const void *context)
{
    (void)context;
    const char *kind = rpg_doc_text(backup, "kind");
    const char *note = rpg_doc_text(backup, "note");
    pen_cell_right(pen, NUMBER_WIDTH, INK_FAINT, figure(backup, "number"));
    pen_cell(pen, TIME_WIDTH, INK_STRONG, with_local_time(rpg_doc_text(backup, "time")).text);
    if (strcmp(kind, "restore") == 0 &&
        *note) /* Its note gives the time of what it brought back. */
        pen_print(pen, INK_PLAIN, "before: %s", with_local_time(note).text);
    else
        pen_print(pen, INK_PLAIN, "before: %s", *note ? note : kind);
}

static void restore(struct app *app, const char *path, int number)
{
    rpg_error err;
    bool is_open = app->path && is_same_file(app->path, path);
    const char *question = is_open && app_modified(app)
                               ? "Go back to this backup, and discard your unsaved edits?"
                               : "Go back to this backup? The save as it is now is backed up too.";
    if (!dialog_confirm(app, "Restore", question))
        return;
    if (rpg_save_use_backups(path, RPG_BACKUP_RESTORE, (size_t)number, &err) != RPG_OK)
        app_say(app, INK_BAD, "Not restored: %s", err.message);
    else if (is_open && app_open_save(app, app->path, &err) != RPG_OK)
        app_say(app, INK_BAD, "Restored, but cannot open it: %s", err.message);
    else
        app_say(app, INK_GOOD, "Restored backup %d of %s", number, file_name(path));
    app->view->stale = true;
}

void app_browse_backups_of(struct app *app, const char *path)
{
    char *copy = cli_need(strdup(path)); /* Asking draws, which may load its view again. */
    rpg_doc *backups = NULL;
    rpg_error err;
    if (rpg_save_backups(copy, &backups, &err) == RPG_OK) {
        struct label title = label_format("Backups of %s", file_name(copy));
        const struct list_look look = { draw_backup, .when_empty = "None yet. Saving makes one." };
        const rpg_doc *backup = picker_ask(app, title.text, backups, &look, "restore");
        if (backup)
            restore(app, copy, rpg_doc_int(backup, "number"));
    } else {
        app_say(app, INK_BAD, "Cannot list the backups: %s", err.message);
    }
    rpg_doc_free(backups);
    free(copy);
}

void app_browse_backups(struct app *app)
{
    app_browse_backups_of(app, app->path);
}
