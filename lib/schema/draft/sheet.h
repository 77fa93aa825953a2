/* A sheet is a table as CSV: its rows and cells, and how a value is spelt in one. */
#pragma once

#include "io/source.h"
#include "json/value.h"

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

/* Replaces out with a cell's content, before any quoting. */
void sheet_spell(struct json value, struct buffer *out);

/* The text that a cell's content stands for. Never NULL. */
const char *sheet_text(const char *cell, struct arena *arena);
