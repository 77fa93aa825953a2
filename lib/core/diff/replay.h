/* Finding the edits that turn one save into another. Each edit is tried on a copy of the old save,
 * so the next is chosen with its side effects known, and the script is known to apply. */
#ifndef RPG_CORE_DIFF_REPLAY_H
#define RPG_CORE_DIFF_REPLAY_H

#include "core/diff/saves.h"

struct replay {
    struct arena arena;
    rpg_save *copy;
    rpg_save *target;
    /* Only RPG Maker saves have models. The copy's: each edit replaces it, and after a failure it
     * is the goal. */
    struct model *now;
    struct model *goal;
    struct doc edits;
    unsigned flags;      /* For rpg_edit. */
    const char *comment; /* For the edits that follow. */
    rpg_status status;   /* A failure sticks. */
    rpg_error *err;
};

/* Never NULL. The text lasts as long as the replay. */
PRINTF_LIKE(2) const char *replay_text(struct replay *replay, const char *format, ...);
/* The same for a text as one word of an edit. */
const char *replay_word(struct replay *replay, const char *text);
/* A value of the goal as JSON that is safe in a script. "" if it cannot be written out. */
const char *replay_json(struct replay *replay, struct node *value);

/* Applies an edit and adds it to the script, unless it is refused. */
PRINTF_LIKE(2) bool replay_try(struct replay *replay, const char *format, ...);

/* What still differs between the copy and the target, as diff_saves lists it. */
rpg_status replay_changes_left(struct replay *replay, rpg_doc **out);

rpg_status replay_bugfables(struct replay *replay);

void replay_actor(struct replay *replay, int id);
/* Takes the changes that remain, as diff_saves lists them. */
void replay_flags(struct replay *replay, const rpg_doc *changes);
void replay_whereabouts(struct replay *replay, const rpg_doc *changes);

#endif
