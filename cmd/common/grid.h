/* Text in aligned columns, for a person to read. Text from a game is safe to add. */
#pragma once

#include "print.h"

enum alignment { ALIGN_LEFT, ALIGN_RIGHT };
enum { GRID_COLUMNS = 20 };

/* Zeroed, it is empty. Add the columns, and then the cells, row by row. */
struct grid {
    struct {
        char *heading;
        enum alignment alignment;
        int width;
    } columns[GRID_COLUMNS];
    size_t column_count;
    struct grid_cell *cells;
    size_t cell_count;
    size_t capacity;
};

/* If every heading is "", no line of headings is printed. */
void grid_column(struct grid *grid, const char *heading, enum alignment alignment);

/* Copies a text into the next cell. */
void grid_add(struct grid *grid, const char *text);
void grid_add_styled(struct grid *grid, enum style style, const char *text);

/* Prints it, and frees what it holds. */
void grid_finish(struct grid *grid);
