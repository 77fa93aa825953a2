/* The editor's state, and what the shell around the views does. */
#pragma once

#include "common/labels.h"
#include "common/rules.h"
#include "view.h"
#include "waiting.h"
#include "widgets/prompt.h"

struct settings {
    const char *data;
    const char *rules;        /* One of rules_names, or NULL for the game's default. */
    rpg_save_options opening; /* Its slot. */
    bool force;
    bool no_backup;
};

/* What the last edit left for the user to look at, or to insist on. */
struct outcome {
    rpg_doc *report; /* Its changes, if they are too many for the status line. */
    char *refused;   /* Its script, if force would lift the refusal. */
    rpg_error refusal;
};

struct app {
    struct settings settings;
    const char *folder; /* The folder, or file of several saves, that it started on, or NULL. */
    char *path;
    rpg_game *game; /* NULL if none was found. */
    char *game_path;
    rpg_save *save; /* NULL while one is still to be chosen. */

    rpg_doc *summary; /* Its features are always current; for the rest, call app_summary. */
    bool summary_stale;
    size_t revision; /* Grows with each edit, undo and change of rules. */
    bool notes_shown;
    struct wait wait;
    enum scripts { SCRIPTS_STARTING, SCRIPTS_READY, SCRIPTS_FAILED } scripts;
    bool is_partial; /* Something was loaded without waiting for the game's scripts. */
    bool copied;     /* The unsaved edits were written to another path. */

    struct view *views; /* One for each of all_views. */
    struct view *view;
    int actor; /* The id that the user last pointed at, which views share; 0 at first. */
    int key;   /* The one that is being acted on. */
    struct history history;
    char status[1024];
    enum ink status_ink;
    struct outcome outcome;
    bool quitting;
};

/* For the views. */

/* Opens a save in place of this one, after asking about unsaved changes. If it returns true, every
 * view has been released, so the caller must not use its old data. */
bool app_switch_save(struct app *app, const char *path, rpg_save_options opening);

/* Whether that is the open save. In both, slot is 0 unless the file holds several. */
bool app_is_open(const struct app *app, const char *path, int slot);
bool app_modified(const struct app *app);

/* The save's rpg_report_save, which views share. For use in load. */
rpg_status app_summary(struct app *app, const rpg_doc **out, rpg_error *err);

/* Applies a script as one step for undo. The status line says what changed, or why nothing did. */
PRINTF_LIKE(2) bool app_edit(struct app *app, const char *format, ...);

/* The same, as with --force. */
bool app_edit_forced(struct app *app, const char *script);

/* Asks, and applies the edit with the answer at its end. */
void app_edit_answer(struct app *app, const struct prompt *prompt, const char *edit);
/* The same for an AMOUNT. If a digit key led here, the answer starts with it. */
void app_edit_amount(struct app *app, const char *question, const char *edit);

/* Sets the status line until the next key. */
PRINTF_LIKE(3) void app_say(struct app *app, enum ink ink, const char *format, ...);

/* Goes to the view with that name, if it is available. */
void app_show(struct app *app, const char *name);

/* The rest is for the shell alone. app.c: */
void app_start(struct app *app);
void app_run(struct app *app);
void app_free(struct app *app);
void app_reset_views(struct app *app);
/* False for a save of which only the stored values are known: nothing can be healed or maxed out.
 */
static inline bool app_knows_rules(const struct app *app)
{
    return !has_feature(app->summary, "stored");
}

bool view_available(const struct view *view);
struct list *view_list(struct view *view);
bool app_applies(struct app *app, const struct binding *keymap, int action);

/* editing.c */
void app_undo(struct app *app, bool redo);
/* Marks all that was loaded as stale. */
void app_invalidate(struct app *app);
void app_command(struct app *app);

/* outcome.c */
enum { INSIST_KEY = '!' };
/* As terminal_key, after showing a long list of changes. K_REDRAW for a key that the outcome of the
 * last edit took. */
int outcome_key(struct app *app);
void outcome_clear(struct outcome *outcome);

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
/* Shows the main screen, and then fills in what the game's scripts had not yet said, unless a key
 * comes first. */
void frame_show(struct app *app);
/* Writes a key and what it does, if there is room for both. */
void frame_hint(struct pen *pen, const char *key, const char *hint);
/* The same for one key, which a click on the hint presses. */
void frame_key_hint(struct pen *pen, int key, const char *hint);

/* help.c */
void help_show(struct app *app);
