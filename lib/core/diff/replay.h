/* Finding the edits that turn one save into another. Each edit is tried on a copy of the old save,
 * so the next is chosen with its side effects known, and the script is known to apply. */
#pragma once

#include "core/diff/comparison.h"

struct replay {
    struct arena arena;
    rpg_save *copy;
    rpg_save *target;
    struct model *goal;     /* What the family has read from the target, if it needs that. */
    struct change *changes; /* Between the old save and the target. */
    struct change *missed;  /* Those that are left at the end. */
    struct {
        struct replay_edit {
            const char *line;
            const char *comment;
        } * items;
        size_t count;
        size_t capacity;
    } edits;
    unsigned flags;      /* For rpg_edit. */
    const char *comment; /* For the edits that follow. It must last as long as the replay. */
    rpg_status status;   /* A failure sticks. */
    rpg_error *err;
};

/* Call replay_end afterwards, whatever this returns. */
rpg_status replay_saves(struct replay *replay, rpg_save *old, rpg_save *new, rpg_error *err);
/* Frees what the replay holds, and passes status on as save_close does. */
rpg_status replay_end(struct replay *replay, rpg_status status);

/* These never return NULL, and their text lasts as long as the replay. */
PRINTF_LIKE(2) const char *replay_text(struct replay *replay, const char *format, ...);
/* Frees the buffer. */
const char *replay_keep(struct replay *replay, struct buffer *text);
const char *replay_sentence(struct replay *replay, const struct change *change);
/* A text as one word of an edit. */
const char *replay_word(struct replay *replay, const char *text);
/* A value of the target as JSON that is safe in a script. "" if it cannot be written out. */
const char *replay_json(struct replay *replay, struct node *value);

/* Applies an edit and adds it to the script, unless it is refused. */
PRINTF_LIKE(2) bool replay_try(struct replay *replay, const char *format, ...);

/* What still differs between the copy and the target. NULL also after a failure. */
struct change *replay_changes_left(struct replay *replay);
