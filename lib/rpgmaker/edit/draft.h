/* The verbs of dbedit. */
#pragma once

#include "core/edit/verb.h"
#include "schema/draft/field.h"

/* The file that the line changes. */
struct draft_file *edited_file(const struct edit *edit);
/* A map's own file. It stays open until another map is asked for. */
rpg_status edited_map(const struct edit *edit, int id, struct draft_file **out);
rpg_game *draft_game(const struct edit *edit);

/* Reads the word at a place, and refuses one that is no such thing. */
rpg_status draft_record(struct edit *edit, size_t place, rpg_table table, int *id);
rpg_status draft_event(struct edit *edit, size_t place, struct draft_file *map, int *id);
/* The rest of the line, without the quotes if it is all in them. */
struct name draft_rest(struct edit *edit, size_t place);

/* Sets a field of a record to a number. */
rpg_status draft_put_number(struct edit *edit, int id, const char *path, double value);

size_t draft_set_value_place(const struct words *words);

rpg_status draft_set(struct edit *edit);
rpg_status draft_party(struct edit *edit);
rpg_status draft_start(struct edit *edit);
rpg_status draft_equip(struct edit *edit);
rpg_status draft_unequip(struct edit *edit);
rpg_status draft_add_member(struct edit *edit);
rpg_status draft_remove_member(struct edit *edit);
rpg_status draft_add_goods(struct edit *edit);
rpg_status draft_clone(struct edit *edit);
rpg_status draft_clear(struct edit *edit);
