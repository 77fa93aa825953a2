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

/* The same for a text, added to out. */
void sheet_spell_text(const char *text, struct buffer *out);

/* Adds a cell's content to a sheet, in quotes if it needs them. */
void sheet_add_cell(struct buffer *csv, struct slice text);

/* Frees the rows, and gives them as a file. Free *csv with free(). */
rpg_status sheet_finish(struct buffer *rows, char **csv, rpg_error *err);

/* Whatever converts a file's line ends also converts those inside its cells. Never NULL. */
const char *sheet_with_line_feeds(const char *text, struct arena *arena);

/* Whether a cell stands for this text, or holds it without its guard and escapes. */
bool sheet_holds(const struct sheet_rows *rows, const char *cell, const char *text,
                 struct arena *arena);

/* The text that a cell's content stands for. Never NULL. */
const char *sheet_text(const char *cell, struct arena *arena);
