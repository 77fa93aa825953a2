/* set: a field of one record, or of all that pass a filter. */
#include <math.h>
#include <strings.h>

#include "base/number.h"
#include "base/text.h"
#include "rpgmaker/edit/draft.h"
#include "rpgmaker/edit/ruby_value.h"
#include "schema/diff/match.h"
#include "schema/draft/expression.h"
#include "json/print.h"

#define EXPRESSION_PREFIX "expr:"
#define APPEND_SUFFIX "/-"

/* A condition is "where" or "and", a field, a test and a value. */
enum { MOST_CONDITIONS = 8, CONDITION_WORDS = 4 };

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

static rpg_status set_computed(struct draft_file *file, const struct field_value *target,
                               const char *expression)
{
    double number;
    TRY(expression_value(file, target->id, expression, &number));
    number = field_value_is_whole(target) ? number_round(number) : number_tidy(number);
    return field_value_set_number(file, target, number);
}

static rpg_status set_number(struct draft_file *file, const struct field_value *target,
                             struct name value)
{
    rpg_table table;
    double number;
    if (slice_starts(slice_of(value.text), EXPRESSION_PREFIX))
        return set_computed(file, target, value.text + strlen(EXPRESSION_PREFIX));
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

/* A class's stat at each level. */
static bool is_curve(const struct field_value *target)
{
    const struct field *field = target->field;
    return field && !field->name && field->element && field->element->type == FIELD_NUMBER &&
           node_is(target->value, JSON_ARRAY);
}

static const char *curve_span(struct draft_file *file, struct node *curve)
{
    size_t last = ex_length(&file->ex, curve) - 1;
    double from = json_number(node_json(ex_at(&file->ex, curve, 1)), 0);
    double to = json_number(node_json(ex_at(&file->ex, curve, last)), 0);
    return arena_printf(&file->arena, "%s..%s", number_text(from).text, number_text(to).text);
}

static rpg_status shift_curve(struct draft_file *file, const struct field_value *curve,
                              struct name value)
{
    if (!value.text[0] || !strchr("*+-", value.text[0]))
        return refuse(file->err, "%s is a curve: it takes +N, -N, *X or a list in JSON",
                      curve->path);
    size_t noted = file->draft->changes.count;
    const char *before = curve_span(file, curve->value);
    for (size_t level = 1; level < ex_length(&file->ex, curve->value); level++) {
        const struct field_value target = {
            .id = curve->id,
            .path = curve->path,
            .holder = curve->value,
            .key = arena_printf(&file->arena, "%zu", level),
            .value = ex_at(&file->ex, curve->value, level),
            .field = curve->field->element,
        };
        TRY(arena_status(&file->arena, file->err));
        TRY(set_number(file, &target, value));
    }
    if (file->draft->changes.count == noted)
        return RPG_OK;
    /* One line stands for all the levels. */
    file->draft->changes.count = noted;
    draft_note(file, (struct draft_change){ DRAFT_SET, curve->id, curve->path, .before = before,
                                            .after = curve_span(file, curve->value) });
    return RPG_OK;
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
    if (is_curve(target) && value.text[0] != '[')
        return shift_curve(file, target, value);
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

/* The place of the word that names the record, or says "all". */
static size_t record_place(const struct words *words)
{
    return word_says(words, 0, "event") ? 2 : 1;
}

size_t draft_set_value_place(const struct words *words)
{
    if (word_says(words, 0, "system"))
        return 2;
    size_t record = record_place(words);
    size_t field = record + 1;
    while (word_says(words, record, "all") &&
           word_says(words, field, field == record + 1 ? "where" : "and"))
        field += CONDITION_WORDS;
    return field + 1;
}

static rpg_status read_filter(struct edit *edit, size_t end, struct filter *filter)
{
    static const char *const tests[] = { "=", "!=", "<", "<=", ">", ">=", "~" };
    for (size_t place = record_place(&edit->words) + 1; place < end; place += CONDITION_WORDS) {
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

/* A map's name and its place in the tree are in its record, and all else is in its own file. */
static rpg_status reach_field(struct edit *edit, const char *path, struct draft_file **file,
                              int *id)
{
    if ((*file)->table != RPG_MAPS || (*file)->map)
        return RPG_OK;
    struct tree *tree = &(*file)->ex.tree;
    struct node *record = draft_file_record(*file, *id);
    size_t size = strcspn(path, "/");
    for (size_t i = 0; i < tree_count(tree, record); i++) {
        struct slice key = tree_key(tree, record, i);
        if (draft_is_ruby(*file) ? key_is_typed_as(key, (struct slice){ path, size })
                                 : key.size == size && strncasecmp(key.data, path, size) == 0)
            return RPG_OK;
    }
    TRY(edited_map(edit, *id, file));
    *id = 0;
    return RPG_OK;
}

static rpg_status apply_filter(struct edit *edit, struct draft_file *table, int record,
                               struct filter *filter, bool *passes)
{
    *passes = true;
    for (size_t i = 0; i < filter->count; i++) {
        struct condition *condition = &filter->conditions[i];
        struct field_value target;
        double order = NAN;
        struct draft_file *file = table;
        int id = record;
        rpg_status status = reach_field(edit, condition->path, &file, &id);
        if (status == RPG_OK)
            status = field_value_find(file, id, condition->path, &target);
        if (status != RPG_ERR_NOT_FOUND) {
            TRY(status);
            TRY(compare(file, &target, condition, &order));
            condition->was_applied = true;
        }
        *passes &= status == RPG_OK && order_passes(order, condition->test);
    }
    return RPG_OK;
}

static rpg_status find_target(struct draft_file *file, int id, const char *path,
                              struct field_value *out)
{
    const char *last = strrchr(path, '/');
    if (!last || strcmp(last, APPEND_SUFFIX) != 0)
        return field_value_find(file, id, path, out);
    const char *list = arena_text(&file->arena, slice_between(path, last));
    if (!list)
        return fail_memory(file->err);
    TRY(field_value_find(file, id, list, out));
    return field_value_append(file, out);
}

/* Game_Map.tileId finds a tile by the map's size, so another size would scramble them all. */
static rpg_status require_tiles_fit(struct draft_file *file, const struct field_value *target)
{
    enum { LAYERS = 6 };
    struct jsonex *ex = &file->ex;
    struct node *map = target->holder;
    if (!file->map || map != ex_root(ex) ||
        (strcmp(target->key, "width") != 0 && strcmp(target->key, "height") != 0))
        return RPG_OK;
    double tiles = ex_number(ex, map, "width") * ex_number(ex, map, "height") * LAYERS;
    if (tiles == (double)ex_length(ex, ex_get(ex, map, "data")))
        return RPG_OK;
    return refuse(file->err, "its tiles would not fit that size; resize it in RPG Maker");
}

static rpg_status set_in_record(struct edit *edit, struct draft_file *file, int id,
                                const char *path, struct name value)
{
    TRY(reach_field(edit, path, &file, &id));
    struct field_value target;
    rpg_error cause = { 0 };
    rpg_error *err = file->err;
    file->err = &cause;
    size_t mark = file->ex.tree.applied;
    rpg_status status = find_target(file, id, path, &target);
    if (status == RPG_OK)
        status = set_field(file, &target, value);
    if (status == RPG_OK && file->ex.tree.applied != mark)
        status = ruby_value_conform_set(file, &target);
    if (status == RPG_OK)
        status = require_tiles_fit(file, &target);
    file->err = err;
    if (status == RPG_OK)
        return RPG_OK;
    const char *title = record_title(file, id);
    if (slice_starts(slice_of(cause.message), title))
        return fail(err, status, "%s", cause.message);
    return fail(err, status, "%s: %s", title, cause.message);
}

static rpg_status set_in_all(struct edit *edit, struct draft_file *file, struct filter *filter,
                             const char *path, struct name value)
{
    const char *noun = file->map ? "event" : table_infos[file->table].noun;
    size_t matched = 0;
    for (int id = 1; id < draft_file_count(file); id++) {
        const char *name = draft_file_name(file, id);
        bool passes = false;
        if (name && name[0])
            TRY(apply_filter(edit, file, id, filter, &passes));
        if (passes)
            TRY(set_in_record(edit, file, id, path, value));
        matched += passes;
    }
    for (size_t i = 0; i < filter->count; i++)
        if (!filter->conditions[i].was_applied)
            return refuse(file->err, "no %s has a field %s", noun, filter->conditions[i].path);
    return matched > 0 ? RPG_OK : refuse(file->err, "no %s matches", noun);
}

rpg_status draft_set(struct edit *edit)
{
    struct draft_file *file = edited_file(edit);
    struct filter filter = { 0 };
    size_t field = draft_set_value_place(&edit->words) - 1;
    bool is_system = edit_says(edit, 0, "system");
    bool is_event = edit_says(edit, 0, "event");
    bool all = !is_system && edit_says(edit, record_place(&edit->words), "all");
    int id = 0;
    TRY(read_filter(edit, field, &filter));
    if (edit->words.count <= field && is_event)
        return refuse(edit->err, "write it as: set event MAP EVENT|all FIELD VALUE");
    if (edit->words.count <= field)
        return edit_refuse_usage(edit);
    if (is_event || (!all && !is_system))
        TRY(draft_record(edit, 1, file->table, &id));
    if (is_event)
        TRY(edited_map(edit, id, &file));
    if (is_event && !all)
        TRY(draft_event(edit, 2, file, &id));
    const char *path = edit->words.items[field].text;
    if (edit->words.count == field + 1)
        return refuse(edit->err, "give a value for %s; \"\" is an empty text", path);
    struct name value = draft_rest(edit, field + 1);
    return all ? set_in_all(edit, file, &filter, path, value)
               : set_in_record(edit, file, id, path, value);
}
