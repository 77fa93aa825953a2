/* YEP_ItemCore's independent items. Each copy that the party gains is a record of its own, kept in
 * the save and found by its position, so these arrays are never compacted. The copies of Hime's
 * Instance Items for VX Ace are only read. */
#pragma once

#include "rpgmaker/rules/party.h"
#include "json/tree.h"

struct model;

struct independent {
    struct node *array; /* NULL if the save has none. */
    int first_id;
    enum {
        INDEPENDENT_OFF,
        INDEPENDENT_ON,
        INDEPENDENT_UNKNOWN,
        INDEPENDENT_LISTED, /* The menu shows a script's own list, and not the bag. */
    } state;
    const struct record **records; /* Those that were read so far. */
    size_t record_capacity;
    struct bag totals;   /* See independent_totals. */
    size_t totals_as_of; /* The model's action_count at that time, plus 1. */
};

void independent_load(struct model *model, size_t place);

/* The ids of a table's copies run from the first up to, but not including, the end. */
int independent_first(struct model *model, rpg_table table);
int independent_end(struct model *model, rpg_table table);

/* NULL, or 0, unless the id is a copy's. */
const struct record *independent_record(struct model *model, rpg_table table, int id);
const char *independent_name(struct model *model, rpg_table table, int id);
/* The database record that a copy was first made from. */
int independent_base(struct model *model, rpg_table table, int id);
/* The same, but the id itself if it is no copy's. */
int independent_original(struct model *model, rpg_table table, int id);
/* The party's bag with each copy counted as its original. It holds until the next action. */
const struct bag *independent_totals(struct model *model, rpg_table table);
/* Whether an id is this original's, or that of a copy of it. */
bool independent_counts_as(struct model *model, rpg_table table, int id, int original);

/* Whether a copy still has its original's name and parameters, and no upgrade. */
bool independent_is_plain(struct model *model, rpg_table table, int id);

/* Whether gaining this database record makes a copy, as far as the save and the settings show. */
bool independent_applies(struct model *model, rpg_table table, int id);

/* A copy of this database record that is in the bag, a plain one for choice, or 0. */
int independent_held(struct model *model, rpg_table table, int base);

/* Refuses unless independent_copy would give the copy every field that the game expects. */
rpg_status independent_check_copy(struct model *model, rpg_table table, int base, rpg_error *err);

/* Adds a copy of a database record to the save, and returns its id. */
int independent_copy(struct model *model, rpg_table table, int base);
