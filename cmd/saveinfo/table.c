#include "table.h"

#include <ctype.h>
#include <string.h>

#include "text.h"

enum { PARTY_WIDTH = 28 };

static struct label figure_label(const rpg_doc *slot, const char *key)
{
    struct label label = { "?" };
    if (rpg_doc_has(slot, key))
        snprintf(label.text, sizeof label.text, "%s", rpg_doc_text(slot, key));
    return label;
}

/* The leader, as many more as fit, and a count of the rest. */
static struct label party_label(const rpg_doc *party)
{
    const rpg_doc *member = rpg_doc_first(party);
    struct label label = member ? label_of(member, "") : (struct label){ "nobody" };
    size_t left = member ? rpg_doc_count(party) - 1 : 0;
    for (; left > 0; left--) {
        member = rpg_doc_next(member);
        struct label longer;
        int size = snprintf(longer.text, sizeof longer.text, "%s, %s", label.text,
                            label_of(member, "").text);
        if ((size_t)size >= sizeof longer.text || print_width(longer.text) > PARTY_WIDTH)
            break;
        label = longer;
    }
    size_t size = strlen(label.text);
    if (left > 0)
        snprintf(label.text + size, sizeof label.text - size, " +%zu", left);
    return label;
}

static struct label heading_of(const rpg_doc *slot, const char *term)
{
    struct label label = figure_label(slot, term);
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    return label;
}

static void add_columns(struct grid *grid, const rpg_doc *slot)
{
    grid_column(grid, "Slot", ALIGN_RIGHT);
    grid_column(grid, "Party", ALIGN_LEFT);
    grid_column(grid, heading_of(slot, "terms/level").text, ALIGN_RIGHT);
    grid_column(grid, "Place", ALIGN_LEFT);
    grid_column(grid, heading_of(slot, "terms/gold").text, ALIGN_RIGHT);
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
    grid_add(grid, party_label(rpg_doc_get(slot, "party")).text);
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
