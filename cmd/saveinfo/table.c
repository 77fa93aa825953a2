#include "table.h"

#include <stdlib.h>
#include <string.h>

#include "text.h"

enum { SLOT, PARTY, LEVEL, PLACE, GOLD, PLAYTIME, COLUMN_COUNT };
enum { PARTY_WIDTH = 28 };

struct row {
    struct label cells[COLUMN_COUNT];
    bool unlisted;
};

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

void table_add(struct table *table, const rpg_doc *slot)
{
    table->rows = cli_need(realloc(table->rows, (table->count + 1) * sizeof *table->rows));
    struct row *row = &table->rows[table->count++];
    row->cells[SLOT] = figure_label(slot, "slot");
    row->cells[PARTY] = party_label(rpg_doc_get(slot, "party"));
    row->cells[LEVEL] = figure_label(slot, "highest_level");
    row->cells[PLACE] = map_label(slot, "map");
    row->cells[GOLD] = figure_label(slot, "gold");
    row->cells[PLAYTIME] = playtime_label(slot);
    row->unlisted = !rpg_doc_flag(slot, "listed");
}

static void print_row(const struct row *row, const int *widths, enum style style)
{
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const char *text = row->cells[column].text;
        int padding = widths[column] - print_width(text);
        bool is_words = column == PARTY || column == PLACE;
        print_styled(style, "%s%*s%s%*s", column > 0 ? "  " : "", is_words ? 0 : padding, "", text,
                     is_words ? padding : 0, "");
    }
    if (row->unlisted)
        print_styled(STYLE_YELLOW, " *");
    print("\n");
}

static void widen(int *widths, const struct row *row)
{
    for (int column = 0; column < COLUMN_COUNT; column++) {
        int width = print_width(row->cells[column].text);
        if (width > widths[column])
            widths[column] = width;
    }
}

void table_print(const struct table *table)
{
    static const struct row heading = {
        .cells = { { "Slot" }, { "Party" }, { "Level" }, { "Place" }, { "Gold" }, { "Playtime" } },
    };
    int widths[COLUMN_COUNT] = { 0 };
    bool any_unlisted = false;
    widen(widths, &heading);
    for (size_t i = 0; i < table->count; i++) {
        widen(widths, &table->rows[i]);
        any_unlisted |= table->rows[i].unlisted;
    }
    print_row(&heading, widths, STYLE_DIM);
    for (size_t i = 0; i < table->count; i++)
        print_row(&table->rows[i], widths, STYLE_PLAIN);
    if (any_unlisted)
        print("\n* Not in the global file, so the game hides it; saveedit --to-slot lists it.\n");
}

void table_free(struct table *table)
{
    free(table->rows);
}
