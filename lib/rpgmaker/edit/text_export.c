/* All that a player reads, as a sheet for a translator. */
#include <rpgkit/draft.h>

#include "rpgmaker/db/passages.h"
#include "schema/draft/sheet.h"

struct export
{
    struct buffer rows;
    struct buffer cell;
};

static rpg_status add_row(void *context, const struct passage *passage)
{
    struct export *export = context;
    if (passage->kind == PASSAGE_NAME_TEST)
        return RPG_OK;
    const char *cells[] = { passage->id, passage->where, passage->text, passage->text };
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        buffer_truncate(&export->cell, 0);
        sheet_spell_text(cells[i], &export->cell);
        sheet_add_cell(&export->rows, buffer_slice(&export->cell));
        buffer_add_char(&export->rows, i + 1 < COUNT_OF(cells) ? ',' : '\n');
    }
    return RPG_OK;
}

rpg_status rpg_game_export_text(rpg_game *game, char **csv, rpg_error *err)
{
    struct export export = { 0 };
    struct arena arena = { 0 };
    const char *file;
    *csv = NULL;
    buffer_add_text(&export.rows, "id,where,source,text\n");
    rpg_status status = passages_visit_game(game, &arena, &file, add_row, &export, err);
    export.rows.failed |= export.cell.failed;
    if (status == RPG_OK)
        status = sheet_finish(&export.rows, csv, err);
    buffer_free(&export.rows);
    buffer_free(&export.cell);
    arena_free(&arena);
    return status;
}
