/* CSV as spreadsheets save it, cut into rows and cells. */
#ifndef RPG_SCHEMA_DRAFT_SHEET_READ_H
#define RPG_SCHEMA_DRAFT_SHEET_READ_H

#include "io/source.h"

struct sheet_row {
    size_t number; /* As the spreadsheet counts, from 1. */
    struct paths cells;
};

struct sheet_rows {
    char separator;
    bool is_spaced;          /* Spaces around its cells were dropped. */
    struct sheet_row *items; /* The header, and then the rows after it that are not blank. */
    size_t count;
    size_t capacity;
};

/* The header is the first row with a cell that says id or name, and it decides the separator. */
rpg_status sheet_read(struct slice csv, struct arena *arena, struct sheet_rows *out,
                      rpg_error *err);

/* Whether a header's cell is this word, whatever its letter case and outer spaces. */
bool sheet_says(const char *cell, const char *word);

#endif
