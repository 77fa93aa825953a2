/* One value of a record, found by the FIELD that someone typed, and set by what its row in the
 * field tables says that it is. */
#ifndef RPG_SCHEMA_DRAFT_FIELD_H
#define RPG_SCHEMA_DRAFT_FIELD_H

#include "schema/draft/draft.h"

struct cell {
    int id;           /* The record's; 0 in System.json. */
    const char *path; /* As it was typed. */
    struct node *holder;
    const char *key;
    struct node *value;
    const struct field *field; /* NULL for a plugin's own. */
};

/* The field that a table's records are. */
const struct field *record_field(rpg_table table);

/* A path such as price, params/2, atk or damage/formula, in any letter case. RPG_ERR_NOT_FOUND if
 * this record has nothing there. */
rpg_status cell_find(struct page *page, int id, const char *path, struct cell *out);

/* The type that a new value should have. */
enum json_type cell_type(const struct cell *cell);

/* Whether the value names a record, and of which table. */
bool cell_refers(const struct cell *cell, rpg_table *table);

/* Each of these notes the change, and leaves a value that is equal as it is. */
void cell_put(struct page *page, const struct cell *cell, struct node *value);
/* Refuses a fraction where the game has whole numbers, and a number outside the field's range. */
rpg_status cell_put_number(struct page *page, const struct cell *cell, double value);

bool cell_is_whole(const struct cell *cell);

#endif
