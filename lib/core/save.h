/* An open save: its file, its JSON with the edits so far, and what has been read from that. */
#pragma once

#include <rpgkit/save.h>

#include "core/family.h"
#include "io/write.h"
#include "json/jsonex.h"

/* What the player said a record costs, where no file holds that. A list, newest first. */
struct typed_cost {
    int id;
    int cost;
    const struct typed_cost *older;
};

/* One call of rpg_edit. */
struct step {
    const char *script;
    size_t mark; /* The tree's journal just after it. */
    size_t previous;
    size_t redo;
    const struct typed_cost *costs; /* Those in force after it. */
};

/* Steps are numbered from 1 as they are made, and none is discarded; 0 is the save as it was
 * opened. */
struct history {
    struct step *items;
    size_t count;
    size_t capacity;
    size_t applied; /* The last step in force. */
    size_t first_redo;
    size_t first_mark; /* The journal before the first step. */
    size_t written;    /* The last step that the file has. */
    const struct typed_cost *costs;
};

struct rpg_save {
    struct arena arena;
    rpg_game *game;
    const char *path;          /* NULL if it has no file. */
    const struct codec *codec; /* NULL if it is not a whole save. */
    const char *why_partial;   /* The cause of that, or NULL. */
    const struct family *family;
    int slot; /* In a container of several saves. */
    struct lock lock;
    struct buffer bytes;   /* The file, as it was last read or written. */
    struct buffer native;  /* The codec's text as it was first read, unless that is JSON. */
    struct buffer text;    /* The JSON, as it was first read. */
    struct buffer written; /* The text that was last written, if any. */
    struct json_index index;
    struct jsonex ex;
    struct history history;
    void *state;        /* The family's own. */
    rpg_save *baseline; /* NULL until it is needed. */
};

/* A save with no file, from JSON text, which it takes. */
rpg_status save_from_text(rpg_game *game, struct buffer *text, rpg_save **out, rpg_error *err);

/* The same, of the game and the family of another save. */
rpg_status save_like(const rpg_save *other, struct buffer *text, rpg_save **out, rpg_error *err);

/* Call after changing the tree, so that the family reads it again. */
void save_drop_model(rpg_save *save);

/* The save as it was after a step of its history, to read. Free it before the save. */
rpg_status save_at_step(rpg_save *save, size_t steps, rpg_save **out, rpg_error *err);

/* The save as its file has it, without the edits since. The save owns it. */
rpg_status save_baseline(rpg_save *save, rpg_save **out, rpg_error *err);

/* RPG_ERR_NOMEM if anything that the save or its game holds ran out of memory. */
rpg_status save_status(const rpg_save *save, rpg_error *err);

/* Frees a save that was opened along the way, which may be NULL. Passes status on, unless that save
 * had run out of memory. */
rpg_status save_close(rpg_save *save, rpg_status status, rpg_error *err);

/* RPG_ERR_REFUSED unless it is a whole save, which can be written. */
rpg_status save_require_whole(const rpg_save *save, rpg_error *err);

/* The bytes of the save as it is now. They are decoded again and checked. */
rpg_status save_encode(rpg_save *save, struct buffer *text, struct buffer *bytes, rpg_error *err);

/* Replaces files, the first of which is a save: the backup is filed under its name, beside it. */
rpg_status save_replace(const struct replacement *files, size_t count, const char *note,
                        const struct lock *lock, bool no_backup, rpg_error *err);
