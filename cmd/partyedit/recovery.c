#include "recovery.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app.h"
#include "common/saves.h"
#include "widgets/picker.h"
#include "widgets/terminal.h"

enum { LOOK_MILLISECONDS = 250, NUMBER_WIDTH = 4, TIME_WIDTH = 21 };

/* The open save's file, as the editor has it and as the user was last told of it. */
static struct stat loaded;
static struct stat announced;

bool same_version(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

bool stays_idle(int milliseconds)
{
    struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
    return !terminal_has_key() && poll(&input, 1, milliseconds) == 0;
}

void app_note_file(const struct app *app)
{
    if (stat(app->path, &loaded) != 0)
        loaded = (struct stat){ 0 };
    announced = loaded;
}

bool app_file_changed(const struct app *app)
{
    struct stat now;
    return app->path && stat(app->path, &now) == 0 && !same_version(&now, &loaded);
}

bool app_watch_file(struct app *app)
{
    while (app->path && stays_idle(LOOK_MILLISECONDS)) {
        struct stat now;
        if (stat(app->path, &now) != 0 || same_version(&now, &announced))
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
    const char *note = rpg_doc_text(backup, "note");
    pen_cell_right(pen, NUMBER_WIDTH, INK_FAINT, figure(backup, "number"));
    pen_cell(pen, TIME_WIDTH, INK_STRONG, rpg_doc_text(backup, "time"));
    pen_print(pen, INK_PLAIN, "before: %s", *note ? note : rpg_doc_text(backup, "kind"));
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
