/* Bug Fables' 18 lines as JSON and back, so that edits, undo and pointers serve both families.
 * Each field keeps its spelling, and each list its length. text.c names the keys. */
#ifndef RPG_BUGFABLES_SAVE_TEXT_H
#define RPG_BUGFABLES_SAVE_TEXT_H

#include "json/value.h"

rpg_status bugfables_to_json(struct slice text, struct buffer *json, rpg_error *err);

/* RPG_ERR_REFUSED if the lines could not hold this JSON. An editor may have given the original
 * text a byte order mark or other line ends; those of like are kept. */
rpg_status bugfables_from_json(struct json root, struct slice like, struct buffer *text,
                               rpg_error *err);

#endif
