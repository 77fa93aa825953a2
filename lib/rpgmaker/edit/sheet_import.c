/* Applying a sheet's cells to a table. */
#include <math.h>

#include "base/number.h"
#include "rpgmaker/edit/draft_record.h"
#include "rpgmaker/edit/ruby_value.h"
#include "schema/draft/sheet.h"

struct import {
    struct draft_file file;
    struct sheet_rows rows;
    size_t key_column; /* The id, or without one the name. */
    bool by_id;
    size_t *row_of; /* For each id, the row that had it. */
    struct buffer spelt;
};

static const char *trimmed(struct import *import, const char *cell)
{
    const char *text = arena_text(&import->file.arena, slice_trim(slice_of(cell)));
    return text ? text : "";
}

/* 1,500 is one and a half in some countries, and in others a thousand times that. */
static bool may_group_thousands(const char *text, char mark)
{
    text += text[0] == '-';
    size_t digits = strspn(text, "0123456789");
    return digits >= 1 && digits <= 3 && text[0] != '0' && text[digits] == mark &&
           strspn(text + digits + 1, "0123456789") == 3;
}

/* A formula's result may be rounded, but an id or a code with a fraction is a mistake. */
static bool is_whole_amount(const struct field_value *target)
{
    const struct field *field = target->field;
    return field && (field->type == FIELD_INT || field->type == FIELD_NUMBER) && !field->choices &&
           field_value_is_whole(target);
}

static rpg_status put_number(struct import *import, const struct field_value *target,
                             const char *typed)
{
    struct draft_file *file = &import->file;
    char *text = arena_text(&file->arena, slice_of(typed));
    if (!text)
        return fail_memory(file->err);
    /* Semicolons are what a spreadsheet uses where the decimal mark is a comma. */
    char separator = import->rows.separator;
    bool comma_may_group = separator != ';' || field_value_is_whole(target);
    bool point_may_group = separator == ';' || field_value_is_whole(target);
    if ((comma_may_group && may_group_thousands(text, ',')) ||
        (point_may_group && may_group_thousands(text, '.')))
        return refuse(file->err,
                      "%s could be thousands or a fraction; format the cells without "
                      "digit grouping",
                      typed);
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    double number;
    rpg_table table;
    int id;
    if (number_parse(slice_of(text), &number)) {
        /* A spreadsheet saves only the digits that it shows. */
        double old = json_number(node_json(target->value), NAN);
        bool is_rounded = old != floor(old) && fabs(number - old) <= fabs(old) * 1e-8;
        if (is_whole_amount(target))
            number = number_round(number);
        return is_rounded ? RPG_OK : field_value_set_number(file, target, number);
    }
    if (!field_value_refers(target, &table))
        return refuse(file->err, "'%s' is not a number", typed);
    TRY(game_lookup(file->draft->game, table, (struct name){ .text = typed }, &id, file->err));
    return field_value_set_number(file, target, id);
}

static rpg_status put_cell(struct import *import, const struct field_value *target,
                           const char *content)
{
    struct draft_file *file = &import->file;
    const char *old = json_text(node_json(target->value), &file->arena);
    sheet_spell(node_json(target->value), &import->spelt);
    content = sheet_with_line_feeds(content, &file->arena);
    if (old ? sheet_holds(&import->rows, content, old, &file->arena)
            : strcmp(content, buffer_text(&import->spelt)) == 0)
        return buffer_status(&import->spelt, file->err);
    if (field_value_type(target) == JSON_STRING) {
        field_value_set(file, target,
                        tree_string(&file->ex.tree, sheet_text(content, &file->arena)));
        return RPG_OK;
    }
    const char *text = trimmed(import, content);
    if (!text[0])
        return RPG_OK;
    if (field_value_type(target) == JSON_NUMBER)
        return put_number(import, target, text);
    if (field_value_type(target) != JSON_BOOL)
        return refuse(file->err, "this is a list or an object; give each part of it a column");
    double number;
    if (!number_parse(slice_of(text), &number))
        number = NAN;
    bool yes = number == 1 || sheet_says(text, "true");
    if (!yes && number != 0 && !sheet_says(text, "false"))
        return refuse(file->err, "write 1 or 0, not '%s'", text);
    field_value_set(file, target, tree_parse(&file->ex.tree, slice_of(yes ? "true" : "false")));
    return RPG_OK;
}

/* The id that a new record would get. */
static int next_id(struct draft_file *file)
{
    const char *list = table_infos[file->table].system_key;
    struct node *root = ex_root(&file->ex);
    return (int)ex_length(&file->ex, list ? ex_get(&file->ex, root, list) : root);
}

/* A new record is a cleared copy of the last one, which gives it the engine's own fields. */
static rpg_status add_record(struct import *import, int id)
{
    struct draft_file *file = &import->file;
    struct jsonex *ex = &file->ex;
    rpg_game *game = file->draft->game;
    const struct table_info *table = &table_infos[file->table];
    if (file->table == RPG_MAPS)
        return refuse(file->err, "map %d does not exist, and a sheet cannot add one", id);
    if (id != next_id(file))
        return refuse(file->err, "%s %d does not exist; a new one takes the next id, %d",
                      table->noun, id, next_id(file));
    draft_say(file->draft, "%s %d added", table->noun, id);
    if (table->system_key) {
        ex_put_at(ex, ex_get(ex, ex_root(ex), table->system_key), (size_t)id,
                  tree_string(&ex->tree, ""));
        return RPG_OK;
    }
    struct json last = { 0 };
    for (int other = game_count(game, file->table); other > 0 && !json_exists(last); other--)
        last = game_entry(game, file->table, other);
    if (!json_is(last, JSON_OBJECT))
        return refuse(file->err, "there is no %s to model a new one on", table->noun);
    struct node *record = tree_parse(&ex->tree, json_source(last));
    ex_put_at(ex, ex_root(ex), (size_t)id, record);
    record_blank(file, record);
    ex_put_number(ex, record, "id", id);
    return RPG_OK;
}

static rpg_status find_record(struct import *import, const struct sheet_row *row, int *id)
{
    struct draft_file *file = &import->file;
    const char *key =
        import->key_column < row->cells.count ? row->cells.items[import->key_column] : "";
    struct name name = { .text = sheet_text(trimmed(import, key), &file->arena),
                         .quoted = !import->by_id };
    double number;
    if (import->by_id && number_parse(slice_of(name.text), &number))
        name.text = arena_printf(&file->arena, "%s", number_text(number).text);
    TRY(arena_status(&file->arena, file->err));
    if (import->by_id && !name_is_id(name, id))
        return refuse(file->err, "'%s' is no id; a new record takes the next one, %d", name.text,
                      next_id(file));
    if (import->by_id && *id >= next_id(file))
        TRY(add_record(import, *id));
    else if (!import->by_id || *id < game_count(file->draft->game, file->table))
        TRY(game_lookup(file->draft->game, file->table, name, id, file->err));
    if (import->row_of[*id] > 0)
        return refuse(file->err, "row %zu is %s too", import->row_of[*id], record_title(file, *id));
    import->row_of[*id] = row->number;
    return RPG_OK;
}

static const char *title_of(struct import *import, size_t column)
{
    const struct paths *titles = &import->rows.items[0].cells;
    return column < titles->count ? titles->items[column] : "";
}

static rpg_status import_cell(struct import *import, int id, size_t column, const char *content)
{
    const char *title = title_of(import, column);
    bool is_blank = sheet_says(content, "");
    struct field_value target;
    if (title[0] == '#')
        return RPG_OK;
    if (!title[0])
        return is_blank ? RPG_OK : refuse(import->file.err, "this column has no header");
    rpg_status status = field_value_find(&import->file, id, title, &target);
    /* Records have lists of different lengths, so a blank cell need not have a field. */
    if (status == RPG_ERR_NOT_FOUND && is_blank)
        return RPG_OK;
    rpg_error *err = import->file.err;
    if (status == RPG_ERR_NOT_FOUND && err) {
        rpg_error cause = *err;
        return fail(err, status, "%s (%s)", cause.message,
                    strchr(title, '/') ? "a sheet adds only the next trait or effect, with its code"
                                       : "a header that starts with # is skipped");
    }
    TRY(status);
    size_t mark = import->file.ex.tree.applied;
    TRY(put_cell(import, &target, content));
    return import->file.ex.tree.applied == mark ? RPG_OK
                                                : ruby_value_conform_set(&import->file, &target);
}

static rpg_status fail_in_cell(struct import *import, rpg_status status, size_t row, size_t column)
{
    rpg_error *err = import->file.err;
    if (status == RPG_OK || !err)
        return status;
    rpg_error cause = *err;
    return fail(err, status, "row %zu, column %zu (%s): %s", row, column + 1,
                title_of(import, column), cause.message);
}

/* The column with this title, if the row has something in it; otherwise SIZE_MAX. */
static size_t filled_column(struct import *import, const struct sheet_row *row, const char *title)
{
    for (size_t column = 0; title && column < row->cells.count; column++)
        if (sheet_says(title_of(import, column), title))
            return sheet_says(row->cells.items[column], "") ? SIZE_MAX : column;
    return SIZE_MAX;
}

/* The column of a member of the element that would follow a list's last, as filled_column. */
static size_t new_column(struct import *import, const struct sheet_row *row,
                         const struct field *list, size_t index, const struct field *member)
{
    const char *title =
        arena_printf(&import->file.arena, "%s/%zu/%s", list->name, index, member->name);
    return filled_column(import, row, title);
}

/* Its members are set in their own order, since the code decides what the others mean. */
static rpg_status add_element(struct import *import, const struct sheet_row *row, int id,
                              const struct field *field, struct node *list)
{
    struct draft_file *file = &import->file;
    struct jsonex *ex = &file->ex;
    const struct shape *shape = field->element->shape;
    size_t index = ex_length(ex, list);
    size_t noted = file->draft->changes.count;
    struct node *element = tree_parse(&ex->tree, slice_of("{}"));
    ex_put_at(ex, list, index, element);
    for (const struct field *part = shape->fields; part < shape->fields + shape->count; part++) {
        size_t column = new_column(import, row, field, index, part);
        if (column == SIZE_MAX)
            return refuse(file->err, "row %zu: a new %s needs %s/%zu/%s too", row->number,
                          field->element->label, field->name, index, part->name);
        ex_put_number(ex, element, part->name, 0);
        TRY(fail_in_cell(import, import_cell(import, id, column, row->cells.items[column]),
                         row->number, column));
    }
    /* One sentence tells of the whole element, in place of one for each member. */
    file->draft->changes.count = noted;
    const char *added = arena_text(&file->arena, json_source(tree_snapshot(&ex->tree, element)));
    draft_note(file, (struct draft_change){ DRAFT_ADDED, id, field->element->label,
                                            .number = (int)index + 1, .after = added });
    TRY(ruby_value_conform(file, element, field->element));
    return tree_status(&ex->tree, file->err);
}

/* Adds the traits and effects whose codes the row has past the end of the record's lists. */
static rpg_status add_elements(struct import *import, const struct sheet_row *row, int id)
{
    struct draft_file *file = &import->file;
    const struct shape *record = game_record_field(file->draft->game, file->table)->shape;
    for (size_t i = 0; i < record->count; i++) {
        const struct field *field = &record->fields[i];
        const struct shape *shape = field->element ? field->element->shape : NULL;
        if (!shape || strcmp(shape->fields[0].name, "code") != 0)
            continue;
        struct node *list = ex_get(&file->ex, draft_file_record(file, id), field->name);
        while (node_is(list, JSON_ARRAY) &&
               new_column(import, row, field, ex_length(&file->ex, list), shape->fields) !=
                   SIZE_MAX)
            TRY(add_element(import, row, id, field, list));
    }
    return RPG_OK;
}

static rpg_status read_header(struct import *import)
{
    struct sheet_row *header = &import->rows.items[0];
    for (size_t i = 0; i < header->cells.count; i++) {
        const char *title = header->cells.items[i] = trimmed(import, header->cells.items[i]);
        if (sheet_says(title, "id") || (!import->by_id && sheet_says(title, "name"))) {
            import->key_column = i;
            import->by_id = sheet_says(title, "id");
        }
        for (size_t other = 0; title[0] && other < i; other++)
            if (sheet_says(header->cells.items[other], title))
                return fail_in_cell(
                    import, refuse(import->file.err, "column %zu has this header too", other + 1),
                    header->number, i);
    }
    return RPG_OK;
}

static rpg_status import_sheet(struct import *import, const char *csv)
{
    struct draft_file *file = &import->file;
    TRY(game_require_own_list(file->draft->game, file->table, file->err));
    TRY(sheet_read(slice_of(csv), &file->arena, &import->rows, file->err));
    TRY(read_header(import));
    size_t most_ids = (size_t)game_count(file->draft->game, file->table) + import->rows.count;
    import->row_of = arena_alloc(&file->arena, most_ids, sizeof *import->row_of);
    TRY(arena_status(&file->arena, file->err));
    for (size_t i = 1; i < import->rows.count; i++) {
        const struct sheet_row *row = &import->rows.items[i];
        int id = 0;
        TRY(fail_in_cell(import, find_record(import, row, &id), row->number, import->key_column));
        TRY(add_elements(import, row, id));
        for (size_t column = 0; column < row->cells.count; column++)
            if (column != import->key_column)
                TRY(fail_in_cell(import, import_cell(import, id, column, row->cells.items[column]),
                                 row->number, column));
    }
    return RPG_OK;
}

rpg_status rpg_draft_import(rpg_draft *draft, rpg_table table, const char *csv, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    struct import import = { 0 };
    rpg_status status = draft_file_open(&import.file, draft, table, err);
    if (status == RPG_OK)
        status = import_sheet(&import, csv);
    buffer_free(&import.spelt);
    return draft_conclude(draft, draft_file_close(&import.file, status), err);
}
