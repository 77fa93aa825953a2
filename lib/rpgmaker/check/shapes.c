/* Wording and grading the values that the walk finds misshapen. */
#include "base/number.h"
#include "rpgmaker/check/checker.h"

enum { MOST_NAMED = 4, MOST_QUOTED = 24 };

static const struct outcome crashes = { HARM_FATAL, "the game crashes when it reads that", NULL };
static const struct outcome misreads = { HARM_WRONG, "the game may misread it", NULL };
static const struct outcome harmless = { HARM_SLIGHT, "the editor or a plugin may trip on it",
                                         NULL };

static const struct outcome *outcome_if_absent(const struct field *field)
{
    enum json_type type = field_json_type(field);
    if (field->flags & FIELD_VITAL)
        return &crashes;
    bool cosmetic = type == JSON_BOOL || (type == JSON_STRING && field->type != FIELD_SCRIPT);
    return cosmetic || field->flags & FIELD_NOISE ? &harmless : &misreads;
}

/* One finding for each object, however many fields it lacks. The most serious is named first. */
static void report_absent(struct checker *checker, const struct flaw *flaw)
{
    const struct shape *shape = flaw->field->shape;
    const struct field *worst = NULL;
    for (size_t row = 0; row < shape->count; row++)
        if (flaw->absent >> row & 1 && (!worst || outcome_if_absent(&shape->fields[row])->harm >
                                                      outcome_if_absent(worst)->harm))
            worst = &shape->fields[row];
    if (!worst)
        return;
    const char *others = "";
    int count = 1;
    for (size_t row = 0; row < shape->count; row++)
        if (flaw->absent >> row & 1 && &shape->fields[row] != worst && ++count <= MOST_NAMED)
            others = findings_printf(&checker->findings, "%s or \"%s\"", others,
                                     shape->fields[row].name);
    const char *format =
        count > MOST_NAMED ? "there is no \"{}\"{} (nor {} more)" : "there is no \"{}\"{}";
    checker_report_outcome(
        checker, RULE_MISSING_FIELD, flaw->at, in_walk(checker),
        CAUSE(format, AS_TEXT(worst->name), AS_TEXT(others), AS_NUMBER(count - MOST_NAMED)),
        outcome_if_absent(worst));
}

/* Names the value by its key, or by that of the list that it is in, and says what is wrong. */
static void report(struct checker *checker, enum rule rule, struct json at,
                   const struct cause *fault, const struct outcome *outcome)
{
    const struct walk_step *step = &checker->walker.steps[checker->walker.depth - 1];
    bool is_parameter = step->index >= 0 && step->field->name;
    bool is_entry = step->index >= 0 && !is_parameter && !step->field->label;
    struct slice key = json_key(is_entry ? step[-1].value : step->value);
    const struct cause *entry = CAUSE(key.size > 0 ? "entry {} of \"{}\"" : "entry {}",
                                      AS_POSITION(step->index), AS_SLICE(key));
    const struct cause *member = CAUSE(key.size > 0 ? "\"{}\"" : "it", AS_SLICE(key));
    const struct cause *name = is_entry ? entry : member;
    name = is_parameter
               ? CAUSE("parameter {} ({})", AS_NUMBER(step->index + 1), AS_TEXT(step->field->name))
               : name;
    const struct cause *cause = CAUSE("{} {}", AS_CAUSE(name), AS_CAUSE(fault));
    if (outcome)
        checker_report_outcome(checker, rule, at, in_walk(checker), cause, outcome);
    else
        checker_report(checker, rule, SEVERITY_NOTE, at, in_walk(checker), cause, NULL, NULL);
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

static struct term as_value(struct json value)
{
    struct slice source = json_source(value);
    bool quotable = source.size <= MOST_QUOTED && json_type(value) < JSON_ARRAY;
    return AS_SLICE(quotable ? source : slice_of(type_words(json_type(value))));
}

static void report_type(struct checker *checker, const struct flaw *flaw)
{
    enum json_type wanted = field_json_type(flaw->field);
    bool whole = wanted == JSON_NUMBER && flaw->field->type != FIELD_NUMBER;
    /* JavaScript finds record "3" as it finds record 3. */
    int id;
    bool still_works = whole && number_parse_id(json_spelling(flaw->at), &id);
    report(checker, RULE_WRONG_TYPE, flaw->at,
           CAUSE("is {}, not {}", as_value(flaw->at),
                 AS_TEXT(whole ? "a whole number" : type_words(wanted))),
           still_works ? &misreads : outcome_if_absent(flaw->field));
}

static void report_range(struct checker *checker, const struct flaw *flaw)
{
    int max = game_field_max(checker->game, flaw->field);
    const char *format = max == INT_MAX ? "is {}, below {}" : "is {}, outside {} to {}";
    report(checker, RULE_OUT_OF_RANGE, flaw->at,
           CAUSE(format, as_value(flaw->at), AS_NUMBER(flaw->field->min), AS_NUMBER(max)),
           &misreads);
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
    report(checker, RULE_WRONG_ID, flaw->at,
           CAUSE("is {}, but its position is {}", as_value(flaw->at), AS_NUMBER(flaw->index)),
           flaw->field->outcome);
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
        report(checker, RULE_SHORT_LIST, flaw->at,
               CAUSE("has {} of its {} entries", AS_NUMBER(json_count(flaw->at)),
                     AS_NUMBER(flaw->field->min)),
               flaw->field->outcome);
        break;
    case FLAW_FEW:
        checker_report_outcome(checker, RULE_MISSING_FIELD, flaw->at, in_walk(checker),
                               CAUSE("there is no parameter {} ({})", AS_NUMBER(flaw->index + 1),
                                     AS_TEXT(flaw->field->name)),
                               outcome_if_absent(flaw->field));
        break;
    case FLAW_CODE:
        report(checker, RULE_UNKNOWN_CODE, flaw->at,
               CAUSE("is {}, which the stock engine ignores", as_value(flaw->at)), NULL);
        break;
    }
}

const struct topic shape_topic = { .visitor = { .flaw = check_flaw } };
