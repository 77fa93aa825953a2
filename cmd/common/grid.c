#include "grid.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A longer cell pushes the rest of its own row aside, and leaves the other rows alone. */
enum { WIDEST_COLUMN = 48, GAP = 2 };

struct grid_cell {
    char *text;
    int width;
    enum style style;
};

void grid_column(struct grid *grid, const char *heading, enum alignment alignment)
{
    assert(grid->column_count < GRID_COLUMNS && grid->cell_count == 0);
    size_t column = grid->column_count++;
    grid->columns[column].heading = cli_need(strdup(heading));
    grid->columns[column].alignment = alignment;
    grid->columns[column].width = print_width(heading);
}

void grid_add_styled(struct grid *grid, enum style style, const char *text)
{
    if (grid->cell_count == grid->capacity) {
        grid->capacity = 2 * grid->capacity + GRID_COLUMNS;
        grid->cells = cli_need(realloc(grid->cells, grid->capacity * sizeof *grid->cells));
    }
    int width = print_width(text);
    int *widest = &grid->columns[grid->cell_count % grid->column_count].width;
    if (width > *widest && width <= WIDEST_COLUMN)
        *widest = width;
    grid->cells[grid->cell_count++] = (struct grid_cell){ cli_need(strdup(text)), width, style };
}

void grid_add(struct grid *grid, const char *text)
{
    grid_add_styled(grid, STYLE_PLAIN, text);
}

/* Spaces are printed only before a text, so that no line ends with any. */
static void print_row(const struct grid *grid, const struct grid_cell *cells)
{
    int printed = 0;
    int left_edge = 0;
    for (size_t column = 0; column < grid->column_count; column++) {
        const struct grid_cell *cell = &cells[column];
        int width = grid->columns[column].width;
        int start = left_edge;
        if (grid->columns[column].alignment == ALIGN_RIGHT)
            start += width - cell->width;
        left_edge += width + GAP;
        if (cell->text[0] == '\0')
            continue;
        int earliest = printed > 0 ? printed + GAP : 0;
        if (start < earliest)
            start = earliest;
        print_styled(cell->style, "%*s%s", start - printed, "", cell->text);
        printed = start + cell->width;
    }
    print("\n");
}

void grid_finish(struct grid *grid)
{
    struct grid_cell headings[GRID_COLUMNS];
    bool has_headings = false;
    for (size_t column = 0; column < grid->column_count; column++) {
        char *heading = grid->columns[column].heading;
        headings[column] = (struct grid_cell){ heading, print_width(heading), STYLE_DIM };
        has_headings |= heading[0] != '\0';
    }
    if (has_headings)
        print_row(grid, headings);
    for (size_t first = 0; first < grid->cell_count; first += grid->column_count)
        print_row(grid, &grid->cells[first]);
    for (size_t i = 0; i < grid->cell_count; i++)
        free(grid->cells[i].text);
    for (size_t column = 0; column < grid->column_count; column++)
        free(grid->columns[column].heading);
    free(grid->cells);
}
