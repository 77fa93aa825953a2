/* Wording and grading the values that the walk finds misshapen. */
#include "base/number.h"
#include "rpgmaker/check/checker.h"

enum { MOST_NAMED = 4, MOST_QUOTED = 24 };

static const struct outcome crashes = { HARM_FATAL, "the game crashes when it reads that", NULL };
static const struct outcome misreads = { HARM_WRONG, "the game may misread it", NULL };
static const struct outcome harmless = { HARM_SLIGHT, "the editor or a plugin may trip on it",
                                         NULL };

static const struct outcome *without(const struct field *field)
{
    enum json_type type = field_json_type(field);
    if (field->flags & FIELD_VITAL)
        return &crashes;
    bool cosmetic = type == JSON_BOOL || (type == JSON_STRING && field->type != FIELD_SCRIPT);
    return cosmetic || field->flags & FIELD_NOISE ? &harmless : &misreads;
}

/* One finding an object, however much it lacks. The gravest lack is named first. */
static void report_absent(struct checker *checker, const struct flaw *flaw)
{
    const struct shape *shape = flaw->field->shape;
    const struct field *worst = NULL;
    for (size_t row = 0; row < shape->count; row++)
        if (flaw->absent >> row & 1 &&
            (!worst || without(&shape->fields[row])->harm > without(worst)->harm))
            worst = &shape->fields[row];
    if (!worst)
        return;
    struct buffer *message = checker_begin_here(checker);
    buffer_printf(message, "there is no \"%s\"", worst->name);
    int count = 1;
    for (size_t row = 0; row < shape->count; row++)
        if (flaw->absent >> row & 1 && &shape->fields[row] != worst && ++count <= MOST_NAMED)
            buffer_printf(message, " or \"%s\"", shape->fields[row].name);
    if (count > MOST_NAMED)
        buffer_printf(message, " (nor %d more)", count - MOST_NAMED);
    checker_report_outcome(checker, RULE_MISSING_FIELD, flaw->at, without(worst));
}

/* Starts a message with the value's key, or with that of the list that it is in. */
static struct buffer *begin_subject(struct checker *checker)
{
    const struct walker *walker = &checker->walker;
    const struct walk_step *step = &walker->steps[walker->depth - 1];
    struct buffer *message = checker_begin_here(checker);
    if (step->index >= 0 && step->field->name) {
        buffer_printf(message, "parameter %d (%s)", step->index + 1, step->field->name);
        return message;
    }
    bool is_entry = step->index >= 0 && !step->field->label;
    struct slice key = json_key(is_entry ? step[-1].value : step->value);
    if (is_entry)
        buffer_printf(message, "entry %d%s", step->index, key.size > 0 ? " of " : "");
    if (key.size > 0)
        buffer_printf(message, "\"%.*s\"", (int)key.size, key.data);
    else if (!is_entry)
        buffer_add_text(message, "it");
    return message;
}

static const char *type_words(enum json_type type)
{
    static const char *const words[] = {
        [JSON_ABSENT] = "nothing",   [JSON_NULL] = "null",   [JSON_BOOL] = "true or false",
        [JSON_NUMBER] = "a number",  [JSON_STRING] = "text", [JSON_ARRAY] = "a list",
        [JSON_OBJECT] = "an object",
    };
    return words[type];
}

static struct buffer *begin_value(struct checker *checker, struct json value)
{
    struct buffer *message = begin_subject(checker);
    struct slice source = json_source(value);
    bool quotable = source.size <= MOST_QUOTED && json_type(value) < JSON_ARRAY;
    buffer_add_text(message, " is ");
    buffer_add(message, quotable ? source : slice_of(type_words(json_type(value))));
    return message;
}

static void report_type(struct checker *checker, const struct flaw *flaw)
{
    enum json_type wanted = field_json_type(flaw->field);
    bool whole = wanted == JSON_NUMBER && flaw->field->type != FIELD_NUMBER;
    /* JavaScript finds record "3" as it finds record 3. */
    int id;
    bool still_works = whole && number_parse_id(json_spelling(flaw->at), &id);
    buffer_printf(begin_value(checker, flaw->at), ", not %s",
                  whole ? "a whole number" : type_words(wanted));
    checker_report_outcome(checker, RULE_WRONG_TYPE, flaw->at,
                           still_works ? &misreads : without(flaw->field));
}

static void report_range(struct checker *checker, const struct flaw *flaw)
{
    struct buffer *message = begin_value(checker, flaw->at);
    int max = field_max(flaw->field, checker->walker.catalog.engine);
    if (max == INT_MAX)
        buffer_printf(message, ", below %d", flaw->field->min);
    else
        buffer_printf(message, ", outside %d to %d", flaw->field->min, max);
    checker_report_outcome(checker, RULE_OUT_OF_RANGE, flaw->at, &misreads);
}

/* Deleting one record's line shifts all that follow, and is one fault. */
static void report_id(struct checker *checker, const struct flaw *flaw)
{
    long long shift = (long long)json_int(flaw->at, 0) - flaw->index;
    bool continues = checker->last_wrong_id.field == flaw->field &&
                     checker->last_wrong_id.shift == shift &&
                     checker->last_wrong_id.index + 1 == flaw->index;
    checker->last_wrong_id.field = flaw->field;
    checker->last_wrong_id.index = flaw->index;
    checker->last_wrong_id.shift = shift;
    if (continues)
        return;
    buffer_printf(begin_value(checker, flaw->at), ", but its position is %d", flaw->index);
    checker_report_outcome(checker, RULE_WRONG_ID, flaw->at, flaw->field->outcome);
}

static void check_flaw(struct walker *walker, const struct flaw *flaw)
{
    struct checker *checker = walker->context;
    if (walker->skipped)
        return;
    switch (flaw->kind) {
    case FLAW_ABSENT:
        report_absent(checker, flaw);
        break;
    case FLAW_TYPE:
        report_type(checker, flaw);
        break;
    case FLAW_RANGE:
        report_range(checker, flaw);
        break;
    case FLAW_ID:
        report_id(checker, flaw);
        break;
    case FLAW_SHORT:
        buffer_printf(begin_subject(checker), " has %zu of its %d entries", json_count(flaw->at),
                      flaw->field->min);
        checker_report_outcome(checker, RULE_SHORT_LIST, flaw->at, flaw->field->outcome);
        break;
    case FLAW_FEW:
        buffer_printf(checker_begin_here(checker), "there is no parameter %d (%s)", flaw->index + 1,
                      flaw->field->name);
        checker_report_outcome(checker, RULE_MISSING_FIELD, flaw->at, without(flaw->field));
        break;
    case FLAW_CODE:
        begin_value(checker, flaw->at);
        checker_report(checker, RULE_UNKNOWN_CODE, SEVERITY_NOTE, flaw->at,
                       ", which the stock engine ignores");
        break;
    }
}

const struct topic shape_topic = { .visitor = { .flaw = check_flaw } };
