/* set: a field of one record, or of all that pass a filter. */
#include <math.h>
#include <strings.h>

#include "base/number.h"
#include "base/text.h"
#include "schema/draft/verb.h"
#include "json/print.h"

enum { MOST_CONDITIONS = 8 };

struct condition {
    const char *path;
    const char *test;
    struct name value;
    bool was_applied; /* Some record has the field. */
};

struct filter {
    struct condition conditions[MOST_CONDITIONS];
    size_t count;
};

static rpg_status read_flag(struct page *page, const char *text, bool *out)
{
    *out = strcasecmp(text, "true") == 0 || strcasecmp(text, "on") == 0;
    if (*out || strcasecmp(text, "false") == 0 || strcasecmp(text, "off") == 0)
        return RPG_OK;
    return refuse(page->err, "write true or false, not '%s'", text);
}

/* A number; or, where the field refers to a record, also its name. */
static rpg_status read_number(struct page *page, const struct cell *cell, struct name value,
                              double *out)
{
    rpg_table table;
    int id;
    bool refers = cell_refers(cell, &table);
    if (!(refers && value.quoted) &&
        number_parse(slice_of(value.text + (value.text[0] == '=')), out))
        return RPG_OK;
    if (!refers)
        return refuse(page->err, "%s takes a number, not '%s'", cell->path, value.text);
    TRY(game_lookup(page->draft->game, table, value, &id, page->err));
    *out = id;
    return RPG_OK;
}

static rpg_status set_number(struct page *page, const struct cell *cell, struct name value)
{
    rpg_table table;
    double number;
    /* -1 is a value of its own in a reference, and adding to an id means nothing. */
    int sign = cell_refers(cell, &table) ? '\0' : value.text[0];
    value.text += sign == '*';
    TRY(read_number(page, cell, value, &number));
    double old = json_number(node_json(cell->value), 0);
    if (sign == '*' && cell_is_whole(cell))
        number = number_round(old * number);
    else if (sign == '*' || sign == '+' || sign == '-') /* 0.1 + 0.2 is meant to be 0.3. */
        number = number_tidy(sign == '*' ? old * number : old + number);
    return cell_put_number(page, cell, number);
}

static rpg_status set_json(struct page *page, const struct cell *cell, const char *text)
{
    struct json typed = node_json(tree_parse(&page->ex.tree, slice_of(text)));
    if (!json_exists(typed) || (cell->field && !json_is(typed, cell_type(cell))))
        return refuse(page->err, "%s takes %s in JSON, or name a part of it", cell->path,
                      cell_type(cell) == JSON_ARRAY ? "a list" : "an object");
    struct buffer compact = { 0 };
    json_print_compact(&compact, typed);
    const char *json = arena_take(&page->arena, &compact);
    cell_put(page, cell, json ? tree_parse(&page->ex.tree, slice_of(json)) : NULL);
    return RPG_OK;
}

static rpg_status set_cell(struct page *page, const struct cell *cell, struct name value)
{
    bool flag;
    switch (cell_type(cell)) {
    case JSON_STRING:
        cell_put(page, cell, tree_string(&page->ex.tree, value.text));
        return RPG_OK;
    case JSON_NUMBER:
        return set_number(page, cell, value);
    case JSON_BOOL:
        TRY(read_flag(page, value.text, &flag));
        cell_put(page, cell, tree_parse(&page->ex.tree, slice_of(flag ? "true" : "false")));
        return RPG_OK;
    default:
        return set_json(page, cell, value.text);
    }
}

static rpg_status read_filter(struct draft_edit *edit, struct filter *filter)
{
    static const char *const tests[] = { "=", "!=", "<", "<=", ">", ">=", "~" };
    for (bool more = draft_says(edit, "where"); more; more = draft_says(edit, "and")) {
        struct name path;
        if (filter->count == MOST_CONDITIONS)
            return refuse(edit->page.err, "a filter has at most %d conditions", MOST_CONDITIONS);
        struct condition *condition = &filter->conditions[filter->count++];
        TRY(draft_word(edit, &path));
        condition->path = path.text;
        for (size_t i = 0; i < COUNT_OF(tests) && !condition->test; i++)
            if (draft_says(edit, tests[i]))
                condition->test = tests[i];
        if (!condition->test)
            return refuse(edit->page.err, "a condition is three words, as in: where price >= 100");
        TRY(draft_word(edit, &condition->value));
    }
    return RPG_OK;
}

/* How the cell compares with the condition's value; for ~, 0 means that it contains it. */
static rpg_status compare(struct page *page, const struct cell *cell,
                          const struct condition *condition, double *order)
{
    struct json stored = node_json(cell->value);
    const char *text = json_text(stored, &page->arena);
    const char *wanted = condition->value.text;
    bool flag;
    if (text ? strpbrk(condition->test, "<>") != NULL : condition->test[0] == '~')
        return refuse(page->err, "%s cannot be compared with %s", condition->path, condition->test);
    bool *failed = &page->arena.failed;
    if (text) {
        *order = !(text_matches(text, wanted, failed) &&
                   (condition->test[0] == '~' || text_matches(wanted, text, failed)));
    } else if (json_is(stored, JSON_BOOL)) {
        TRY(read_flag(page, wanted, &flag));
        *order = json_truthy(stored) != flag;
    } else {
        TRY(read_number(page, cell, condition->value, order));
        *order = json_number(stored, NAN) - *order;
    }
    return RPG_OK;
}

static bool order_passes(double order, const char *test)
{
    if (test[0] == '!')
        return order != 0;
    return (order < 0 && test[0] == '<') || (order > 0 && test[0] == '>') ||
           (order == 0 && strpbrk(test, "=~"));
}

static rpg_status apply_filter(struct page *page, int id, struct filter *filter, bool *passes)
{
    *passes = true;
    for (size_t i = 0; i < filter->count; i++) {
        struct condition *condition = &filter->conditions[i];
        struct cell cell;
        double order = NAN;
        rpg_status status = cell_find(page, id, condition->path, &cell);
        if (status != RPG_ERR_NOT_FOUND) {
            TRY(status);
            TRY(compare(page, &cell, condition, &order));
            condition->was_applied = true;
        }
        *passes &= status == RPG_OK && order_passes(order, condition->test);
    }
    return RPG_OK;
}

static rpg_status set_in_record(struct page *page, int id, const char *path, struct name value)
{
    struct cell cell;
    rpg_error cause = { 0 };
    rpg_error *err = page->err;
    page->err = &cause;
    rpg_status status = cell_find(page, id, path, &cell);
    page->err = err;
    if (status != RPG_OK)
        return fail(err, status, "%s: %s", page_words(page, id), cause.message);
    return set_cell(page, &cell, value);
}

static rpg_status set_in_all(struct page *page, struct filter *filter, const char *path,
                             struct name value)
{
    rpg_game *game = page->draft->game;
    size_t matched = 0;
    for (int id = 1; id < game_count(game, page->table); id++) {
        const char *name = rpg_game_name(game, page->table, id);
        bool passes = false;
        if (name && name[0])
            TRY(apply_filter(page, id, filter, &passes));
        if (passes)
            TRY(set_in_record(page, id, path, value));
        matched += passes;
    }
    for (size_t i = 0; i < filter->count; i++)
        if (!filter->conditions[i].was_applied)
            return refuse(page->err, "no %s has a field %s", table_infos[page->table].noun,
                          filter->conditions[i].path);
    return matched > 0 ? RPG_OK : refuse(page->err, "no %s matches", table_infos[page->table].noun);
}

rpg_status draft_set(struct draft_edit *edit)
{
    struct filter filter = { 0 };
    struct name path;
    int id = 0;
    bool all = draft_says(edit, "all");
    if (all)
        TRY(read_filter(edit, &filter));
    else if (edit->page.table != SYSTEM_TABLE || !draft_says(edit, "system"))
        TRY(draft_record(edit, edit->page.table, &id));
    TRY(draft_word(edit, &path));
    if (edit->rest.size == 0)
        return refuse(edit->page.err, "give a value for %s; \"\" is an empty text", path.text);
    struct name value = draft_rest(edit);
    return all ? set_in_all(&edit->page, &filter, path.text, value)
               : set_in_record(&edit->page, id, path.text, value);
}
