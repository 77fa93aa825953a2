#include "schema/draft/field.h"

#include <math.h>
#include <strings.h>

#include "base/number.h"
#include "schema/walk.h"
#include "json/locate.h"
#include "json/print.h"

enum { LONGEST_SHOWN = 70 };

const struct field *record_field(rpg_table table)
{
    return table_infos[table].system_key ? &system_field : table_fields[table].element;
}

/* What the editor calls a few fields. */
static const char *expand(struct page *page, const char *path)
{
    static const char *const types[] = { [RPG_SKILLS] = "stypeId",
                                         [RPG_ITEMS] = "itypeId",
                                         [RPG_WEAPONS] = "wtypeId",
                                         [RPG_ARMORS] = "atypeId" };
    rpg_table table = page->table;
    bool is_gear = table == RPG_WEAPONS || table == RPG_ARMORS;
    if (strcasecmp(path, "type") == 0 && (size_t)table < COUNT_OF(types) && types[table])
        return types[table];
    if (strcasecmp(path, "slot") == 0 && is_gear)
        return "etypeId";
    if (strcasecmp(path, "class") == 0 && table == RPG_ACTORS)
        return "classId";
    for (size_t i = 0; i < PARAM_COUNT && (is_gear || table == RPG_ENEMIES); i++)
        if (strcasecmp(path, param_names[i]) == 0)
            return arena_printf(&page->arena, "params/%zu", i);
    return path;
}

/* A variant is whatever the code in the same object picks. */
static const struct field *field_in(struct page *page, const struct field *outer,
                                    struct node *holder, const char *key)
{
    if (!outer || outer->type != FIELD_OBJECT)
        return outer ? outer->element : NULL;
    const struct variant *variant = NULL;
    for (size_t i = 0; outer->shape && i < outer->shape->count; i++) {
        const struct field *row = &outer->shape->fields[i];
        if (row->type == FIELD_CODE)
            variant = variant_find(row->variants, ex_int(&page->ex, holder, row->name));
        if (strcmp(row->name, key) == 0 && row->type == FIELD_VARIANT)
            return variant ? &variant->as : NULL;
        if (strcmp(row->name, key) == 0)
            return row;
    }
    return NULL;
}

static rpg_status spell_key(struct page *page, struct node *holder, const char *typed,
                            const char **key)
{
    struct tree *tree = &page->ex.tree;
    *key = typed;
    if (ex_get(&page->ex, holder, typed))
        return RPG_OK;
    if (!node_is(holder, JSON_OBJECT))
        return fail(page->err, RPG_ERR_NOT_FOUND, "there is no entry %s; lists count from 0",
                    typed);
    struct name_search search;
    struct match match = { 0 };
    name_search_start(&search, typed);
    for (size_t i = 0; i < tree_count(tree, holder); i++)
        name_search_offer(&search, page->table, (int)i,
                          arena_text(&page->arena, tree_key(tree, holder, i)));
    TRY(name_search_finish(&search, "field", &match, page->err));
    *key = arena_text(&page->arena, tree_key(tree, holder, (size_t)match.id));
    return arena_status(&page->arena, page->err);
}

rpg_status cell_find(struct page *page, int id, const char *path, struct cell *out)
{
    const char *list = table_infos[page->table].system_key;
    *out = (struct cell){ id, path, .value = page_record(page, id),
                          .field = record_field(page->table) };
    if (list && id > 0 && strcasecmp(path, "name") != 0)
        return fail(page->err, RPG_ERR_NOT_FOUND, "%s have only a name",
                    table_infos[page->table].plural);
    const char *rest =
        list && id > 0 ? arena_printf(&page->arena, "%s/%d", list, id) : expand(page, path);
    TRY(arena_status(&page->arena, page->err));
    for (struct buffer step = { 0 }; json_pointer_next(&rest, &step);) {
        const char *typed = arena_take(&page->arena, &step);
        TRY(arena_status(&page->arena, page->err));
        out->holder = out->value;
        TRY(spell_key(page, out->holder, typed, &out->key));
        out->field = field_in(page, out->field, out->holder, out->key);
        out->value = ex_get(&page->ex, out->holder, out->key);
    }
    return out->holder ? RPG_OK : fail(page->err, RPG_ERR_NOT_FOUND, "name a field");
}

enum json_type cell_type(const struct cell *cell)
{
    enum json_type type = cell->field ? field_json_type(cell->field) : JSON_ABSENT;
    return type != JSON_ABSENT ? type : json_type(node_json(cell->value));
}

bool cell_refers(const struct cell *cell, rpg_table *table)
{
    if (cell->field)
        *table = cell->field->to;
    return cell->field && cell->field->type == FIELD_REF;
}

static const char *shown(struct page *page, struct node *value)
{
    struct buffer json = { 0 };
    json_print_compact(&json, tree_snapshot(&page->ex.tree, value));
    if (json.size > LONGEST_SHOWN) {
        size_t end = LONGEST_SHOWN;
        while ((json.data[end] & 0xC0) == 0x80)
            end--;
        buffer_truncate(&json, end);
        buffer_add_text(&json, "...");
    }
    const char *text = arena_take(&page->arena, &json);
    return text ? text : "";
}

void cell_put(struct page *page, const struct cell *cell, struct node *value)
{
    struct tree *tree = &page->ex.tree;
    if (!value || json_equal(tree_snapshot(tree, cell->value), tree_snapshot(tree, value)))
        return;
    page_tell(page, cell->id, "%s %s -> %s", cell->path, shown(page, cell->value),
              shown(page, value));
    ex_put(&page->ex, cell->holder, cell->key, value);
}

/* The engine would take a fraction in a stat, but the editor shows and keeps only whole ones. */
bool cell_is_whole(const struct cell *cell)
{
    if (cell->field && cell->field->flags & FIELD_WHOLE)
        return true;
    return cell->field && (cell->field->type != FIELD_NUMBER || !cell->field->name) &&
           cell->field->type != FIELD_ANY && cell->field->max != 1;
}

rpg_status cell_put_number(struct page *page, const struct cell *cell, double value)
{
    const struct field *field = cell->field;
    const char *record = page_words(page, cell->id);
    struct number_text number = number_text(value);
    if (value == json_number(node_json(cell->value), NAN))
        return RPG_OK;
    if (!(fabs(value) <= NUMBER_MAX_EXACT))
        return refuse(page->err, "%s: %s would be more than the game can count", record,
                      cell->path);
    if (field && field->type == FIELD_ID)
        return refuse(page->err, "%s: an id is the record's place, and cannot change", record);
    if (cell_is_whole(cell) && value != floor(value))
        return refuse(page->err, "%s: %s takes a whole number, not %s", record, cell->path,
                      number.text);
    int most = field ? field_max(field, game_engine(page->draft->game)) : 0;
    if (field && field->type == FIELD_REF)
        most = INT_MAX; /* The review finds out whether it exists. */
    if (field && field->min < most && (value < field->min || (value > most && most < INT_MAX)))
        return refuse(page->err, "%s: %s would be %s, %s %d", record, cell->path, number.text,
                      value < field->min ? "below" : "above",
                      value < field->min ? field->min : most);
    cell_put(page, cell, tree_number(&page->ex.tree, value));
    return RPG_OK;
}
