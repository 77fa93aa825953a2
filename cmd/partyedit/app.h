/* The shell's own state and parts. Views include view.h instead. */
#ifndef PARTYEDIT_APP_H
#define PARTYEDIT_APP_H

#include "prompt.h"
#include "view.h"

struct settings {
    const char *data;
    rpg_save_options opening; /* Its slot. */
    bool force;
    bool no_backup;
};

struct app {
    struct settings settings;
    const char *folder;
    char *path;
    rpg_game *game;
    rpg_save *save;

    rpg_doc *summary; /* NULL until a view asks for it. */
    bool summary_stale;
    bool notes_shown;
    bool copied; /* The unsaved edits were written to another path. */

    struct view *views; /* One for each of all_views. */
    struct view *view;
    int actor;
    int key; /* The one that is being acted on. */
    struct history history;
    char status[1024];
    enum ink status_ink;
    bool quitting;
};

/* app.c */
void app_start(struct app *app);
void app_run(struct app *app);
void app_free(struct app *app);
void app_reset_views(struct app *app);
bool view_available(const struct view *view);
struct list *view_list(struct view *view);
bool app_applies(struct app *app, const struct binding *keymap, int action);

/* editing.c */
void app_undo(struct app *app);
void app_redo(struct app *app);
void app_command(struct app *app);

/* saving.c */
rpg_status app_open_game(struct app *app, const char *path, rpg_error *err);
rpg_status app_open_save(struct app *app, const char *path, rpg_error *err);
void app_close_save(struct app *app);
/* Whether the edits are now in a file. */
bool app_write(struct app *app);
/* Whether the save may be closed. Asks, if that would lose edits. */
bool app_may_close(struct app *app);

/* rescue.c */
/* Writes unsaved edits to a new file, when there is no longer a user to ask. */
void app_rescue(struct app *app);
/* Says so if the save has such a file. */
void app_mention_rescue(struct app *app);

/* frame.c: draws the title, the tabs, the view and the status, and returns the parts that a prompt
 * or a dialog draws over. */
struct frame {
    struct canvas body;
    struct canvas footer; /* Two lines, or one on a short screen. */
};
struct frame frame_draw(struct app *app);
void frame_draw_footer(struct app *app, struct canvas footer);
/* Writes a key and what it does, if there is room for both. */
void frame_hint(struct pen *pen, const char *key, const char *hint);
/* The same for one key, which a click on the hint presses. */
void frame_key_hint(struct pen *pen, int key, const char *hint);

/* help.c */
void help_show(struct app *app);

#endif
