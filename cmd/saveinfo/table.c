#include "table.h"

#include "common/labels.h"

enum { PARTY_WIDTH = 31 };

static void add_columns(struct grid *grid, const rpg_doc *slot)
{
    grid_column(grid, "Slot", ALIGN_RIGHT);
    grid_column(grid, "Party", ALIGN_LEFT);
    grid_column(grid, term_label(slot, "level").text, ALIGN_RIGHT);
    grid_column(grid, "Place", ALIGN_LEFT);
    grid_column(grid, term_label(slot, "gold").text, ALIGN_RIGHT);
    grid_column(grid, "Playtime", ALIGN_RIGHT);
    grid_column(grid, "", ALIGN_LEFT);
}

void table_add(struct table *table, const rpg_doc *slot)
{
    struct grid *grid = &table->grid;
    bool unlisted = !rpg_doc_flag(slot, "listed");
    if (table->count++ == 0)
        add_columns(grid, slot);
    grid_add(grid, figure_label(slot, "slot").text);
    grid_add(grid, party_label(slot, PARTY_WIDTH).text);
    grid_add(grid, figure_label(slot, "highest_level").text);
    grid_add(grid, map_label(slot, "map").text);
    grid_add(grid, figure_label(slot, "gold").text);
    grid_add(grid, playtime_label(slot).text);
    grid_add_styled(grid, STYLE_YELLOW, unlisted ? "*" : "");
    table->any_unlisted |= unlisted;
}

void table_print(const struct table *table)
{
    grid_print(&table->grid);
    if (table->any_unlisted)
        print("\n* Not in the global file, so the game hides it; saveedit --to-slot lists it.\n");
}

void table_free(struct table *table)
{
    grid_free(&table->grid);
}
