/* What differs between two saves of one game, by name. */
#ifndef RPG_CORE_DIFF_SAVES_H
#define RPG_CORE_DIFF_SAVES_H

#include "base/doc.h"
#include "rpgmaker/save/model.h"

enum diff_scope {
    DIFF_NAMED,
    DIFF_ALL,   /* Also every other pointer. */
    DIFF_EDITS, /* Also computed stats, and the pointers that no named change implies. */
};

/* Adds {"kind", "subject", "old", "new", "text"} to an array for each difference. Beyond
 * DIFF_NAMED, files that are no saved game are compared too, by pointer. */
rpg_status diff_saves(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc changes,
                      rpg_error *err);

struct comparison;
struct replay;

struct differ {
    rpg_status (*compare)(struct comparison *both);
    rpg_status (*add_notes)(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc notes,
                            rpg_error *err);
    rpg_status (*replay)(struct replay *replay, const rpg_doc *changes, struct doc notes);
};

rpg_status note_rpg_maker(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc notes,
                          rpg_error *err);
rpg_status note_bugfables(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc notes,
                          rpg_error *err);
rpg_status find_rpg_maker(struct replay *replay, const rpg_doc *changes, struct doc notes);
rpg_status find_bugfables(struct replay *replay, const rpg_doc *changes, struct doc notes);

/* The database record that an id stands for: itself, unless it is an independent copy's. */
int diff_original(struct model *model, rpg_table table, int id);
/* A bag with each independent copy counted as its original, as edits count them. */
struct bag diff_stock(struct model *model, rpg_table table);

/* What is in a slot, with one spelling for nothing. */
struct worn diff_worn(const struct actor *actor, size_t slot);
/* Independent copies are alike if they have the same original and name. */
bool diff_worn_alike(struct model *a, struct worn first, struct model *b, struct worn second);

/* NaN, which stands for no number, is equal to itself. */
bool diff_numbers(double old, double new);
bool diff_sets(const struct ids *old, const struct ids *new);

#endif
