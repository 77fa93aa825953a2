/* A folder's slots, as a table for a person to read. */
#ifndef CMD_SAVEINFO_TABLE_H
#define CMD_SAVEINFO_TABLE_H

#include "common/grid.h"

/* Zeroed, it is empty. */
struct table {
    struct grid grid;
    size_t count;
    bool any_unlisted;
};

/* Takes what it needs from a report of rpg_report_slot. */
void table_add(struct table *table, const rpg_doc *slot);
void table_print(const struct table *table);
void table_free(struct table *table);

#endif
