/* A table as CSV. */
#include <csv.h>

#include "base/number.h"
#include "base/utf8.h"
#include "schema/draft/field.h"
#include "schema/draft/sheet.h"

/* A longer list, such as a class's curve, is no column of a balancing sheet. */
enum { LONGEST_LIST = 32 };

struct column {
    const char *title;
    struct json *values; /* By id. */
    const struct field *field;
};

struct sheet {
    struct arena arena;
    size_t row_count;
    struct {
        struct column *items;
        size_t count;
        size_t capacity;
    } columns;
};

static void add_columns(struct sheet *sheet, struct column column);

/* The column of each record's member with this key, or else this index. */
static void add_part(struct sheet *sheet, const struct field *field, struct column outer,
                     const char *key, size_t index)
{
    struct column part = {
        .title = arena_printf(&sheet->arena, "%s%s%s", outer.title, outer.title[0] ? "/" : "",
                              key ? key : number_text((double)index).text),
        .values = arena_alloc(&sheet->arena, sheet->row_count, sizeof *part.values),
        .field = field,
    };
    if (!part.title || !part.values)
        return;
    if (!key && outer.field->element_names && index < (size_t)outer.field->min)
        part.title = outer.field->element_names[index];
    bool any = false;
    for (size_t id = 0; id < sheet->row_count; id++) {
        part.values[id] = key ? json_get(outer.values[id], key) : json_at(outer.values[id], index);
        any |= json_exists(part.values[id]);
    }
    if (any)
        add_columns(sheet, part);
}

static bool is_heading(const char *key)
{
    return strcmp(key, "id") == 0 || strcmp(key, "name") == 0;
}

/* Lists of objects, such as traits, take many columns, and so go last. */
static void add_members(struct sheet *sheet, const struct shape *shape, struct column column,
                        bool wide)
{
    for (size_t i = 0; shape && i < shape->count; i++) {
        const struct field *row = &shape->fields[i];
        if (wide == (row->element && row->element->shape) && !(row->flags & FIELD_NOISE) &&
            (column.title[0] || !is_heading(row->name)))
            add_part(sheet, row, column, row->name, 0);
    }
}

static void add_columns(struct sheet *sheet, struct column column)
{
    const struct field *field = column.field;
    enum field_type type = field ? field->type : FIELD_INT;
    size_t longest = 0;
    for (size_t id = 0; (type == FIELD_LIST || type == FIELD_EQUIPS) && id < sheet->row_count; id++)
        if (json_count(column.values[id]) > longest)
            longest = json_count(column.values[id]);
    if (type == FIELD_OBJECT) {
        add_members(sheet, field->shape, column, false);
        add_members(sheet, field->shape, column, true);
    } else if (type == FIELD_LIST || type == FIELD_EQUIPS) {
        bool is_described = field->element || type == FIELD_EQUIPS;
        for (size_t i = 0; is_described && longest <= LONGEST_LIST && i < longest; i++)
            add_part(sheet, field->element, column, NULL, i);
    } else if (type != FIELD_COMMANDS && ARENA_ROOM(&sheet->arena, &sheet->columns)) {
        sheet->columns.items[sheet->columns.count++] = column;
    }
}

void sheet_add_cell(struct buffer *csv, struct slice text)
{
    if (!strpbrk(text.data, ",;\t\"\r\n") && slice_trim(text).size == text.size) {
        buffer_add(csv, text);
        return;
    }
    size_t size = 2 * text.size + 2; /* Were each byte a quote. */
    char *room = buffer_reserve(csv, size);
    if (room)
        buffer_commit(csv, csv_write(room, size, text.data, text.size));
}

static void print_rows(const struct sheet *sheet, const struct json *records, struct buffer *csv)
{
    struct buffer cell = { 0 };
    /* A table with no records has no columns, and one cell alone would be read as a title. */
    buffer_add_text(csv, sheet->columns.count > 0 ? "id" : "id,name");
    for (size_t i = 0; i < sheet->columns.count; i++)
        buffer_printf(csv, ",%s", sheet->columns.items[i].title);
    buffer_add_char(csv, '\n');
    for (size_t id = 1; id < sheet->row_count; id++) {
        if (!json_exists(records[id]))
            continue;
        buffer_printf(csv, "%zu", id);
        for (size_t i = 0; i < sheet->columns.count; i++) {
            sheet_spell(sheet->columns.items[i].values[id], &cell);
            buffer_add_char(csv, ',');
            sheet_add_cell(csv, buffer_slice(&cell));
        }
        buffer_add_char(csv, '\n');
    }
    csv->failed |= cell.failed;
    buffer_free(&cell);
}

rpg_status sheet_finish(struct buffer *rows, char **csv, rpg_error *err)
{
    struct buffer whole = { 0 };
    /* Without the mark, Excel reads the file in the system's old code page. */
    buffer_add_text(&whole, utf8_is_ascii(buffer_slice(rows)) ? "" : "\xEF\xBB\xBF");
    buffer_add(&whole, buffer_slice(rows));
    whole.failed |= rows->failed;
    buffer_free(rows);
    *csv = buffer_take(&whole);
    return *csv ? RPG_OK : fail_memory(err);
}

rpg_status rpg_game_export(rpg_game *game, rpg_table table, char **csv, rpg_error *err)
{
    *csv = NULL;
    TRY(game_require_fields(game, err));
    TRY(game_require(game, table, err));
    TRY(game_require_own_list(game, table, err));
    struct sheet sheet = { .row_count = (size_t)game_count(game, table) };
    struct column records = { "", arena_alloc(&sheet.arena, sheet.row_count, sizeof(struct json)),
                              game_record_field(game, table) };
    if (!records.values)
        return fail_memory(err);
    for (size_t id = 1; id < sheet.row_count; id++)
        records.values[id] = game_entry(game, table, (int)id);
    if (table_infos[table].system_key) {
        add_columns(&sheet, (struct column){ "name", records.values, NULL });
    } else {
        add_part(&sheet, NULL, records, "name", 0);
        add_columns(&sheet, records);
    }
    struct buffer rows = { 0 };
    print_rows(&sheet, records.values, &rows);
    rows.failed |= sheet.arena.failed;
    arena_free(&sheet.arena);
    return sheet_finish(&rows, csv, err);
}
