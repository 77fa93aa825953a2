/* set: a field of one record, or of all that pass a filter. */
#include <math.h>
#include <strings.h>

#include "base/number.h"
#include "base/text.h"
#include "rpgmaker/edit/draft.h"
#include "json/print.h"

/* A condition is "where" or "and", a field, a test and a value. */
enum { MOST_CONDITIONS = 8, CONDITION_WORDS = 4, FILTER_PLACE = 2 };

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

static rpg_status read_flag(struct draft_file *file, const char *text, bool *out)
{
    *out = strcasecmp(text, "true") == 0 || strcasecmp(text, "on") == 0;
    if (*out || strcasecmp(text, "false") == 0 || strcasecmp(text, "off") == 0)
        return RPG_OK;
    return refuse(file->err, "write true or false, not '%s'", text);
}

/* A number; or, where the field refers to a record, also its name. */
static rpg_status read_number(struct draft_file *file, const struct field_value *target,
                              struct name value, double *out)
{
    rpg_table table;
    int id;
    bool refers = field_value_refers(target, &table);
    if (!(refers && value.quoted) &&
        number_parse(slice_of(value.text + (value.text[0] == '=')), out))
        return RPG_OK;
    if (!refers)
        return refuse(file->err, "%s takes a number, not '%s'", target->path, value.text);
    TRY(game_lookup(file->draft->game, table, value, &id, file->err));
    *out = id;
    return RPG_OK;
}

static rpg_status set_number(struct draft_file *file, const struct field_value *target,
                             struct name value)
{
    rpg_table table;
    double number;
    /* -1 is a value of its own in a reference, and adding to an id means nothing. */
    int sign = field_value_refers(target, &table) ? '\0' : value.text[0];
    value.text += sign == '*';
    TRY(read_number(file, target, value, &number));
    double old = json_number(node_json(target->value), 0);
    if (sign == '*' && field_value_is_whole(target))
        number = number_round(old * number);
    else if (sign == '*' || sign == '+' || sign == '-') /* 0.1 + 0.2 is meant to be 0.3. */
        number = number_tidy(sign == '*' ? old * number : old + number);
    return field_value_set_number(file, target, number);
}

static rpg_status set_json(struct draft_file *file, const struct field_value *target,
                           const char *text)
{
    struct json typed = node_json(tree_parse(&file->ex.tree, slice_of(text)));
    if (!json_exists(typed) || (target->field && !json_is(typed, field_value_type(target))))
        return refuse(file->err, "%s takes %s in JSON, or name a part of it", target->path,
                      field_value_type(target) == JSON_ARRAY ? "a list" : "an object");
    struct buffer compact = { 0 };
    json_print_compact(&compact, typed);
    const char *json = arena_take(&file->arena, &compact);
    field_value_set(file, target, json ? tree_parse(&file->ex.tree, slice_of(json)) : NULL);
    return RPG_OK;
}

static rpg_status set_field(struct draft_file *file, const struct field_value *target,
                            struct name value)
{
    bool flag;
    switch (field_value_type(target)) {
    case JSON_STRING:
        field_value_set(file, target, tree_string(&file->ex.tree, value.text));
        return RPG_OK;
    case JSON_NUMBER:
        return set_number(file, target, value);
    case JSON_BOOL:
        TRY(read_flag(file, value.text, &flag));
        field_value_set(file, target,
                        tree_parse(&file->ex.tree, slice_of(flag ? "true" : "false")));
        return RPG_OK;
    default:
        return set_json(file, target, value.text);
    }
}

size_t draft_set_value_place(const struct words *words)
{
    size_t field = word_says(words, 0, "system") ? 1 : FILTER_PLACE;
    while (field >= FILTER_PLACE && word_says(words, 1, "all") &&
           word_says(words, field, field == FILTER_PLACE ? "where" : "and"))
        field += CONDITION_WORDS;
    return field + 1;
}

static rpg_status read_filter(struct edit *edit, size_t end, struct filter *filter)
{
    static const char *const tests[] = { "=", "!=", "<", "<=", ">", ">=", "~" };
    for (size_t place = FILTER_PLACE; place < end; place += CONDITION_WORDS) {
        if (filter->count == MOST_CONDITIONS)
            return refuse(edit->err, "a filter has at most %d conditions", MOST_CONDITIONS);
        struct condition *condition = &filter->conditions[filter->count++];
        for (size_t i = 0; i < COUNT_OF(tests); i++)
            if (edit_says(edit, place + 2, tests[i]))
                condition->test = tests[i];
        if (!condition->test || place + 3 >= edit->words.count)
            return refuse(edit->err, "a condition is three words, as in: where price >= 100");
        condition->path = edit->words.items[place + 1].text;
        condition->value = edit->words.items[place + 3];
    }
    return RPG_OK;
}

/* How the field compares with the condition's value; for ~, 0 means that it contains it. */
static rpg_status compare(struct draft_file *file, const struct field_value *target,
                          const struct condition *condition, double *order)
{
    struct json stored = node_json(target->value);
    const char *text = json_text(stored, &file->arena);
    const char *wanted = condition->value.text;
    bool flag;
    if (text ? strpbrk(condition->test, "<>") != NULL : condition->test[0] == '~')
        return refuse(file->err, "%s cannot be compared with %s", condition->path, condition->test);
    bool *failed = &file->arena.failed;
    if (text) {
        *order = !(text_matches(text, wanted, failed) &&
                   (condition->test[0] == '~' || text_matches(wanted, text, failed)));
    } else if (json_is(stored, JSON_BOOL)) {
        TRY(read_flag(file, wanted, &flag));
        *order = json_truthy(stored) != flag;
    } else {
        TRY(read_number(file, target, condition->value, order));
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

static rpg_status apply_filter(struct draft_file *file, int id, struct filter *filter, bool *passes)
{
    *passes = true;
    for (size_t i = 0; i < filter->count; i++) {
        struct condition *condition = &filter->conditions[i];
        struct field_value target;
        double order = NAN;
        rpg_status status = field_value_find(file, id, condition->path, &target);
        if (status != RPG_ERR_NOT_FOUND) {
            TRY(status);
            TRY(compare(file, &target, condition, &order));
            condition->was_applied = true;
        }
        *passes &= status == RPG_OK && order_passes(order, condition->test);
    }
    return RPG_OK;
}

static rpg_status set_in_record(struct draft_file *file, int id, const char *path,
                                struct name value)
{
    struct field_value target;
    rpg_error cause = { 0 };
    rpg_error *err = file->err;
    file->err = &cause;
    rpg_status status = field_value_find(file, id, path, &target);
    file->err = err;
    if (status != RPG_OK)
        return fail(err, status, "%s: %s", record_title(file, id), cause.message);
    return set_field(file, &target, value);
}

static rpg_status set_in_all(struct draft_file *file, struct filter *filter, const char *path,
                             struct name value)
{
    rpg_game *game = file->draft->game;
    size_t matched = 0;
    for (int id = 1; id < game_count(game, file->table); id++) {
        const char *name = rpg_game_name(game, file->table, id);
        bool passes = false;
        if (name && name[0])
            TRY(apply_filter(file, id, filter, &passes));
        if (passes)
            TRY(set_in_record(file, id, path, value));
        matched += passes;
    }
    for (size_t i = 0; i < filter->count; i++)
        if (!filter->conditions[i].was_applied)
            return refuse(file->err, "no %s has a field %s", table_infos[file->table].noun,
                          filter->conditions[i].path);
    return matched > 0 ? RPG_OK : refuse(file->err, "no %s matches", table_infos[file->table].noun);
}

rpg_status draft_set(struct edit *edit)
{
    struct draft_file *file = edited_file(edit);
    struct filter filter = { 0 };
    size_t field = draft_set_value_place(&edit->words) - 1;
    bool is_system = edit_says(edit, 0, "system");
    bool all = !is_system && edit_says(edit, 1, "all");
    int id = 0;
    TRY(read_filter(edit, field, &filter));
    if (edit->words.count <= field)
        return edit_refuse_usage(edit);
    if (!all && !is_system)
        TRY(draft_record(edit, 1, file->table, &id));
    const char *path = edit->words.items[field].text;
    if (edit->words.count == field + 1)
        return refuse(edit->err, "give a value for %s; \"\" is an empty text", path);
    struct name value = draft_rest(edit, field + 1);
    return all ? set_in_all(file, &filter, path, value) : set_in_record(file, id, path, value);
}
