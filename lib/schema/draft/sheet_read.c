/* CSV as spreadsheets save it, cut into rows and cells. */
#include <csv.h>
#include <strings.h>

#include "base/utf8.h"
#include "schema/draft/sheet.h"

struct reader {
    struct arena *arena;
    struct sheet_rows rows;
    struct sheet_row row;
    int last_end;
    size_t header_width;
};

bool sheet_says(const char *cell, const char *word)
{
    struct slice text = slice_trim(slice_of(cell));
    return text.size == strlen(word) && strncasecmp(text.data, word, text.size) == 0;
}

static void take_cell(void *text, size_t size, void *context)
{
    struct reader *reader = context;
    const char *cell = arena_text(reader->arena, (struct slice){ text, size });
    paths_add(reader->arena, &reader->row.cells, cell);
}

static void end_row(int end, void *context)
{
    struct reader *reader = context;
    struct sheet_row row = reader->row;
    bool ends_same_line = end == '\n' && reader->last_end == '\r' && row.cells.count == 0;
    reader->last_end = end;
    reader->row = (struct sheet_row){ .number = row.number + !ends_same_line };
    bool is_wanted = false;
    size_t filled = 0;
    for (size_t i = 0; i < row.cells.count; i++) {
        const char *cell = row.cells.items[i];
        filled += !sheet_says(cell, "");
        is_wanted |= sheet_says(cell, "id") || sheet_says(cell, "name");
    }
    /* One cell alone is a title. */
    is_wanted = reader->rows.count > 0 ? filled > 0 : is_wanted && filled > 1;
    if (is_wanted && reader->rows.count == 0)
        reader->header_width = row.cells.count;
    if (is_wanted && ARENA_ROOM(reader->arena, &reader->rows))
        reader->rows.items[reader->rows.count++] = row;
}

static int never_space(unsigned char byte)
{
    (void)byte;
    return 0;
}

static int is_space(unsigned char byte)
{
    return byte == ' ';
}

/* Returns libcsv's error. */
static int split(struct slice csv, struct reader *reader)
{
    struct csv_parser parser;
    if (csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL) != 0)
        return CSV_ENOMEM;
    csv_set_delim(&parser, (unsigned char)reader->rows.separator);
    csv_set_space_func(&parser, reader->rows.is_spaced ? is_space : never_space);
    if (csv_parse(&parser, csv.data, csv.size, take_cell, end_row, reader) == csv.size)
        csv_fini(&parser, take_cell, end_row, reader);
    int error = csv_error(&parser);
    csv_free(&parser);
    return error;
}

/* The header shows whether a space follows each separator, or is part of the text. */
static bool header_is_spaced(const struct reader *reader)
{
    return reader->header_width > 1 && reader->rows.count > 0 &&
           reader->rows.items[0].cells.items[1][0] == ' ';
}

rpg_status sheet_read(struct slice csv, struct arena *arena, struct sheet_rows *out, rpg_error *err)
{
    if (!utf8_valid(csv))
        return fail(err, RPG_ERR_FORMAT, "the sheet is not UTF-8; save it as \"CSV UTF-8\"");
    struct reader best = { 0 };
    int best_error = CSV_SUCCESS;
    for (const char *separator = ",;\t"; *separator; separator++) {
        const struct reader fresh = { .arena = arena,
                                      .rows.separator = *separator,
                                      .row.number = 1 };
        struct reader reader = fresh;
        int error = split(utf8_skip_bom(csv), &reader);
        if (header_is_spaced(&reader)) {
            reader = fresh;
            reader.rows.is_spaced = true;
            error = split(utf8_skip_bom(csv), &reader);
        }
        if (error == CSV_ENOMEM || arena->failed)
            return fail_memory(err);
        if (reader.header_width > best.header_width) {
            best = reader;
            best_error = error;
        }
    }
    if (best.header_width == 0)
        return fail(err, RPG_ERR_FORMAT,
                    "no row of the sheet is a header with an id or a name column");
    if (best_error != CSV_SUCCESS)
        return fail(err, RPG_ERR_FORMAT, "row %zu, column %zu: a quote is stray or is not closed",
                    best.row.number, best.row.cells.count + 1);
    *out = best.rows;
    return RPG_OK;
}
