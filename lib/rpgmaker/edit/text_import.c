/* Applying a translator's sheet. A first pass holds its rows against the game, and a second changes
 * the files that they are in. */
#include <stdlib.h>

#include "rpgmaker/edit/text_codes.h"
#include "rpgmaker/edit/text_write.h"
#include "schema/draft/sheet.h"

enum { COLUMN_ID, COLUMN_SOURCE, COLUMN_TEXT, COLUMN_COUNT };

/* A row that asks for a change. */
struct row {
    const char *id;
    size_t number;
    const char *source_cell;
    const char *text_cell;
    bool is_found;
    const char *text; /* To be written. NULL if the game has it already. */
};

/* A name that the database or an event gives to an actor. */
struct naming {
    int actor;
    const char *old;
    const char *new;
    bool is_disputed; /* The actor gets this name elsewhere too, where it becomes another. */
};

struct import {
    rpg_draft *draft;
    rpg_error *err;
    struct arena arena;
    struct sheet_rows sheet;
    struct {
        struct row *items; /* By id. */
        size_t count;
        size_t capacity;
    } rows;
    struct {
        struct naming *items;
        size_t count;
        size_t capacity;
    } namings;
    const char *file_name; /* That the first pass is in. */
    struct paths files;    /* For the second pass. */
    struct draft_file file;
};

static int by_id(const void *first, const void *second)
{
    return strcmp(((const struct row *)first)->id, ((const struct row *)second)->id);
}

static int by_actor_and_name(const void *first, const void *second)
{
    const struct naming *a = first;
    const struct naming *b = second;
    return a->actor != b->actor ? COMPARE(a->actor, b->actor) : strcmp(a->old, b->old);
}

static rpg_status fail_in_row(struct import *import, rpg_status status, const struct row *row)
{
    if (status == RPG_OK || !import->err)
        return status;
    rpg_error cause = *import->err;
    return fail(import->err, status, "row %zu (%s): %s", row->number, row->id, cause.message);
}

static rpg_status find_column(struct import *import, const char *title, size_t *column)
{
    const struct sheet_row *header = &import->sheet.items[0];
    size_t found = 0;
    for (size_t i = 0; i < header->cells.count; i++) {
        if (sheet_says(header->cells.items[i], title)) {
            *column = i;
            found++;
        }
    }
    if (found != 1)
        return fail(import->err, RPG_ERR_FORMAT, "row %zu: the header needs one column called %s",
                    header->number, title);
    return RPG_OK;
}

static const char *cell_at(const struct sheet_row *row, size_t column)
{
    return column < row->cells.count ? row->cells.items[column] : "";
}

static rpg_status take_row(struct import *import, const struct sheet_row *cells,
                           const size_t *columns)
{
    struct row row = {
        .id = arena_text(&import->arena, slice_trim(slice_of(cell_at(cells, columns[COLUMN_ID])))),
        .number = cells->number,
        .source_cell = cell_at(cells, columns[COLUMN_SOURCE]),
        .text_cell = cell_at(cells, columns[COLUMN_TEXT]),
    };
    TRY(arena_status(&import->arena, import->err));
    /* Otherwise the rest of a text with a bare comma would be dropped. */
    const struct sheet_row *header = &import->sheet.items[0];
    for (size_t i = 0; i < cells->cells.count; i++)
        if (sheet_says(cell_at(header, i), "") && !sheet_says(cell_at(cells, i), ""))
            return refuse(import->err,
                          "row %zu, column %zu: this column has no header; a text that holds the "
                          "separator needs quotes",
                          row.number, i + 1);
    bool is_wanted = row.text_cell[0] && strcmp(row.text_cell, row.source_cell) != 0;
    if (is_wanted && ARENA_ROOM(&import->arena, &import->rows))
        import->rows.items[import->rows.count++] = row;
    return arena_status(&import->arena, import->err);
}

static rpg_status read_rows(struct import *import, const char *csv)
{
    static const char *const titles[COLUMN_COUNT] = { "id", "source", "text" };
    size_t columns[COLUMN_COUNT] = { 0 };
    TRY(sheet_read(slice_of(csv), &import->arena, &import->sheet, import->err));
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        TRY(find_column(import, titles[i], &columns[i]));
    for (size_t i = 1; i < import->sheet.count; i++)
        TRY(take_row(import, &import->sheet.items[i], columns));
    struct row *rows = import->rows.items;
    if (import->rows.count > 1)
        qsort(rows, import->rows.count, sizeof *rows, by_id);
    for (size_t i = 1; i < import->rows.count; i++)
        if (by_id(&rows[i - 1], &rows[i]) == 0)
            return fail_in_row(import,
                               refuse(import->err, "row %zu has this id too", rows[i - 1].number),
                               &rows[i]);
    return RPG_OK;
}

static struct row *row_of(const struct import *import, const struct passage *passage)
{
    const struct row key = { .id = passage->id };
    return bsearch(&key, import->rows.items, import->rows.count, sizeof key, by_id);
}

static rpg_status check_row(struct import *import, struct row *row, const struct passage *passage)
{
    struct arena *arena = &import->arena;
    row->is_found = true;
    /* So a sheet can be imported again as it grows. */
    if (sheet_holds(&import->sheet, row->text_cell, passage->text, arena))
        return RPG_OK;
    if (!sheet_holds(&import->sheet, row->source_cell, passage->text, arena))
        return refuse(import->err, "the source is no longer what the game has; export it again");
    row->text = sheet_text(sheet_with_line_feeds(row->text_cell, arena), arena);
    bool is_one_line = passage->kind == PASSAGE_LINE || passage->kind == PASSAGE_CHOICE;
    if (is_one_line && strchr(row->text, '\n') && !strchr(passage->text, '\n'))
        return refuse(import->err, "the game shows this text on one line, but it has a line break");
    return text_require_codes(passage->text, row->text, passage->kind == PASSAGE_FORMAT, arena,
                              import->err);
}

static rpg_status check_passage(void *context, const struct passage *passage)
{
    struct import *import = context;
    bool is_test = passage->kind == PASSAGE_NAME_TEST;
    struct row *row = is_test ? NULL : row_of(import, passage);
    if (row)
        TRY(fail_in_row(import, check_row(import, row, passage), row));
    const char *text = row ? row->text : NULL;
    struct paths *files = &import->files;
    bool is_listed = files->count > 0 && files->items[files->count - 1] == import->file_name;
    if ((text || is_test) && !is_listed)
        paths_add(&import->arena, files, import->file_name);
    if (passage->actor > 0 && !is_test && ARENA_ROOM(&import->arena, &import->namings)) {
        const char *old = arena_text(&import->arena, slice_of(passage->text));
        import->namings.items[import->namings.count++] =
            (struct naming){ passage->actor, old, .new = text ? text : old };
    }
    return arena_status(&import->arena, import->err);
}

/* Leaves one naming for each actor and old name. */
static void gather_namings(struct import *import)
{
    struct naming *items = import->namings.items;
    if (import->namings.count == 0)
        return;
    qsort(items, import->namings.count, sizeof *items, by_actor_and_name);
    size_t last = 0;
    for (size_t i = 1; i < import->namings.count; i++) {
        if (by_actor_and_name(&items[last], &items[i]) == 0)
            items[last].is_disputed |= strcmp(items[last].new, items[i].new) != 0;
        else
            items[++last] = items[i];
    }
    import->namings.count = last + 1;
}

/* A condition on an actor's name follows that name, or it would never hold again. */
static rpg_status follow_name(struct import *import, const struct passage *test)
{
    const struct naming key = { .actor = test->actor, .old = test->text };
    if (import->namings.count == 0)
        return RPG_OK;
    const struct naming *naming =
        bsearch(&key, import->namings.items, import->namings.count, sizeof key, by_actor_and_name);
    if (naming && naming->is_disputed)
        return refuse(
            import->err,
            "the rows that name actor %d \"%s\" need the same text, since %s tests for it",
            test->actor, test->text, test->where);
    if (naming && strcmp(naming->new, naming->old) != 0)
        passage_write(&import->file, test, naming->new);
    return RPG_OK;
}

static rpg_status write_passage(void *context, const struct passage *passage)
{
    struct import *import = context;
    if (passage->kind == PASSAGE_NAME_TEST)
        return follow_name(import, passage);
    const struct row *row = row_of(import, passage);
    if (row && row->text)
        passage_write(&import->file, passage, row->text);
    return RPG_OK;
}

static rpg_status open_file(struct import *import, const char *name)
{
    const struct schema *schema = game_schema(import->draft->game);
    int map;
    if (schema_map_id(schema, name, &map))
        return draft_map_open(&import->file, import->draft, map, import->err);
    rpg_table table = SYSTEM_TABLE;
    for (size_t i = 0; i < TABLE_FILE_COUNT; i++)
        if (strcmp(name, schema->files[i]) == 0)
            table = (rpg_table)i;
    return draft_file_open(&import->file, import->draft, table, import->err);
}

static rpg_status write_file(struct import *import, const char *name)
{
    struct draft_file *file = &import->file;
    rpg_status status = open_file(import, name);
    if (status == RPG_OK)
        status = passages_visit(import->draft->game, name, json_root(file->ex.index), write_passage,
                                import, import->err);
    return draft_file_close(file, status);
}

static rpg_status translate(struct import *import, const char *csv)
{
    TRY(read_rows(import, csv));
    if (import->rows.count == 0)
        return RPG_OK;
    TRY(passages_visit_game(import->draft->game, &import->arena, &import->file_name, check_passage,
                            import, import->err));
    for (size_t i = 0; i < import->rows.count; i++)
        if (!import->rows.items[i].is_found)
            return fail_in_row(import, refuse(import->err, "the game has no text with this id"),
                               &import->rows.items[i]);
    gather_namings(import);
    for (size_t i = 0; i < import->files.count; i++)
        TRY(write_file(import, import->files.items[i]));
    return RPG_OK;
}

rpg_status rpg_draft_import_text(rpg_draft *draft, const char *csv, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    struct import import = { .draft = draft, .err = err };
    rpg_status status = translate(&import, csv);
    if (import.arena.failed)
        status = fail_memory(err);
    arena_free(&import.arena);
    return draft_conclude(draft, status, err);
}
