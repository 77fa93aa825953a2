/* What a view provides. To add one, write a file in views/ that defines a view_ops,
 * and name it in views.c and local.mk. */
#pragma once

#include <rpgkit/report.h>

#include "widgets/keys.h"
#include "widgets/list.h"

struct app;

struct view {
    const struct view_ops *ops;
    struct app *app;
    void *state; /* Zeroed at first, and again when another save is opened. */
    bool stale;  /* Set this to be loaded again before the next draw. Every edit does. */
    bool failed; /* The last load did, so the shell shows the reason in the view's place. */
    rpg_error error;
};

struct view_ops {
    const char *name;
    size_t state_size; /* Of a struct whose first member is its main list. */
    const struct binding *keymap;
    const char *feature; /* Optional: it is shown only for saves that have this. */
    bool needs_game;
    bool shows_folder; /* It is shown when there is a folder, and needs no open save. */
    /* Fetches its data, only when it is about to be drawn and is stale. What it fetched stays valid
     * until the next draw, and prompts and dialogs draw. */
    rpg_status (*load)(struct view *view, rpg_error *err);
    void (*draw)(struct view *view, struct canvas canvas);
    /* Optional: the list that movement and filtering go to. By default, the main one. */
    struct list *(*focus)(struct view *view);
    /* Optional: whether an action of its keymap applies now. If not, it leaves the footer, and its
     * keys pass to the next binding that has them. */
    bool (*applies)(const struct view *view, int action);
    /* Carries out an action of its keymap. */
    void (*act)(struct view *view, int action);
    /* Optional: a click at a position of the screen that nothing else took. */
    void (*click)(struct view *view, int y, int x);
    /* Optional: does a little slow work while no key waits, even if another view is shown. False if
     * it had none. */
    bool (*work)(struct view *view);
    /* Frees what the state holds, other than the main list. */
    void (*release)(void *state);
};

/* In the order of their tabs. */
extern const struct view_ops *const all_views[];
extern const size_t view_count;
