/* What a view provides, and what the shell does for it. To add one, write a file that defines a
 * view_ops, and name it in views.c and local.mk. */
#ifndef PARTYEDIT_VIEW_H
#define PARTYEDIT_VIEW_H

#include <rpgkit/report.h>

#include "keys.h"
#include "list.h"

struct app;

struct view {
    const struct view_ops *ops;
    struct app *app;
    void *state; /* Zeroed at first, and again when another save is opened. */
    bool stale;  /* Set this to be loaded again before the next draw. Every edit does. */
    bool failed; /* The last load did, so the shell shows the reason in the view's place. */
    rpg_error trouble;
};

struct view_ops {
    const char *name;
    size_t state_size;
    const struct binding *keymap;
    /* Optional: whether it is shown. By default, whenever a save is open. */
    bool (*available)(const struct app *app);
    /* Fetches its data, only when it is about to be drawn and is stale. What it fetched stays valid
     * until the next draw, and prompts and dialogs draw. */
    rpg_status (*load)(struct view *view, rpg_error *err);
    void (*draw)(struct view *view, struct canvas canvas);
    /* Optional: the list that movement and filtering go to. */
    struct list *(*focus)(struct view *view);
    /* Optional: whether an action of its keymap applies now. If not, it leaves the footer, and its
     * keys pass to the next binding that has them. */
    bool (*applies)(const struct view *view, int action);
    /* Carries out an action of its keymap. */
    void (*act)(struct view *view, int action);
    /* Optional: a click at a position of the screen that nothing else took. */
    void (*click)(struct view *view, int y, int x);
    /* Frees what the state holds. */
    void (*release)(struct view *view);
};

/* In the order of their tabs. */
extern const struct view_ops *const all_views[];
extern const size_t view_count;

/* The open save, or NULL while one is still to be chosen; its database, or NULL. */
rpg_save *app_save(const struct app *app);
rpg_game *app_game(const struct app *app);

/* Whether the user named the database, with --data. */
bool app_game_was_named(const struct app *app);

/* The folder, or the file of several saves, that the editor was started on, or NULL. */
const char *app_folder(const struct app *app);

/* Opens a save in place of this one, after asking about unsaved changes. If it returns true, every
 * view has been released, so the caller must not use its old data. */
bool app_switch_save(struct app *app, const char *path, rpg_save_options opening);

/* Whether that is the open save. In both, slot is 0 unless the file holds several. */
bool app_is_open(const struct app *app, const char *path, int slot);
bool app_modified(const struct app *app);

/* The save's rpg_report_save, which views share. For use in load. */
rpg_status app_summary(struct app *app, const rpg_doc **out, rpg_error *err);

/* Whether the open save's report lists a feature, such as "equipment". */
bool app_has_feature(const struct app *app, const char *feature);

/* The id of the actor that the user last pointed at, which views share; 0 at first. */
int app_actor(const struct app *app);
void app_select_actor(struct app *app, int id);

/* Applies a script as one step for undo. The status line says what changed, or why nothing did. */
PRINTF_LIKE(2) bool app_edit(struct app *app, const char *format, ...);

/* The same, as with --force. */
bool app_edit_forced(struct app *app, const char *script);

/* Asks for an AMOUNT, and applies the edit that ends with it. A digit that asked starts it. */
void app_edit_amount(struct app *app, const char *question, const char *edit);

/* Whether edits are made with --force. */
bool app_forces(const struct app *app);

/* Sets the status line until the next key. */
PRINTF_LIKE(3) void app_say(struct app *app, enum ink ink, const char *format, ...);

/* Goes to the view with that name, if it is available. */
void app_show(struct app *app, const char *name);

#endif
