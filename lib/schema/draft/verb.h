/* The verbs of dbedit. */
#ifndef RPG_SCHEMA_DRAFT_VERB_H
#define RPG_SCHEMA_DRAFT_VERB_H

#include "core/edit/words.h"
#include "schema/draft/field.h"

/* One line of a script, with the page of the file that it changes. */
struct draft_edit {
    struct page page;
    rpg_game *game;
    struct slice rest; /* What has not been read yet. */
    const struct draft_verb *verb;
};

struct draft_verb {
    const char *name;
    const char *arguments;
    const char *help;
    bool names_table; /* Its first argument does; otherwise it changes this one. */
    rpg_table table;
    rpg_status (*apply)(struct draft_edit *edit);
};

/* Each of these takes the next word, and refuses if there is none or it is no such thing. */
rpg_status draft_word(struct draft_edit *edit, struct name *out);
rpg_status draft_record(struct draft_edit *edit, rpg_table table, int *id);
rpg_status draft_integer(struct draft_edit *edit, int *out);

/* Takes the next word if it is this one. */
bool draft_says(struct draft_edit *edit, const char *keyword);

/* Takes all that is left, without the quotes if it is all in them. */
struct name draft_rest(struct draft_edit *edit);

/* Sets a field of the page's record to a number. */
rpg_status draft_put_number(struct draft_edit *edit, int id, const char *path, double value);

rpg_status draft_set(struct draft_edit *edit);
rpg_status draft_party(struct draft_edit *edit);
rpg_status draft_start(struct draft_edit *edit);
rpg_status draft_equip(struct draft_edit *edit);
rpg_status draft_unequip(struct draft_edit *edit);
rpg_status draft_add_member(struct draft_edit *edit);
rpg_status draft_remove_member(struct draft_edit *edit);
rpg_status draft_clone(struct draft_edit *edit);
rpg_status draft_clear(struct draft_edit *edit);

#endif
