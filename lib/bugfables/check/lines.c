/* Whether the game could parse each line of a Bug Fables save. */
#include <math.h>

#include "base/number.h"
#include "bugfables/check/check.h"
#include "bugfables/save/values.h"

enum kind { INT, BOOL, FLOAT, TEXT };

/* In the order of the file. */
static const struct line {
    const char *key;
    enum kind kind;
    unsigned fewest; /* Parts in the line, in any released version. */
    unsigned fields; /* In each part, if the parts are records. */
    bool grouped;    /* The parts are lists or records. */
    bool fixed;      /* The game reads the parts by position. */
} lines[] = {
    { "header", FLOAT, 3, .fixed = true },
    { "party", INT, 0, 8, .grouped = true },
    { "global", INT, 16, .fixed = true },
    { "shop_shelves", INT, 2, .grouped = true },
    { "shop_stock", INT, 2, .grouped = true },
    { "quests", INT, 3, .grouped = true, .fixed = true },
    { "items", INT, 3, .grouped = true, .fixed = true },
    { "medals", INT, 0, 2, .grouped = true },
    { "songs", INT, 0, 2, .grouped = true },
    { "bonuses", INT, 0, 3, .grouped = true },
    { "library", BOOL, 5, .grouped = true },
    { "flags", BOOL, .fewest = 700 },
    { "flagstrings", TEXT, .fewest = 15 },
    { "flagvars", INT, .fewest = 65 },
    { "regional_flags", BOOL, .fewest = 100 },
    { "crystal_berries", BOOL, .fewest = 50 },
    { "followers", INT, .fewest = 0 },
    { "enemies", INT, 256, 2, .grouped = true },
};

enum { AXES = 3, CODES = 6, HEADER_FIELDS = AXES + CODES + 1 };

const char *save_json(struct save_checker *checker, struct node *node)
{
    struct buffer json = { 0 };
    node_print(node, &json);
    const char *text = arena_take(&checker->findings.arena, &json);
    return text ? text : "";
}

static size_t number_of(const struct line *line)
{
    return (size_t)(line - lines) + 1;
}

static struct node *node_of(struct save_checker *checker, const struct line *line)
{
    return ex_get(checker->ex, ex_root(checker->ex), line->key);
}

static size_t parts_in(struct save_checker *checker, struct node *node)
{
    return tree_count(&checker->ex->tree, node);
}

static struct node *part_of(struct save_checker *checker, struct node *node, size_t index)
{
    return index < parts_in(checker, node) ? tree_at(&checker->ex->tree, node, index) : NULL;
}

static const char *pointer_to(struct save_checker *checker, const char *base, struct node *node,
                              size_t index)
{
    if (!node_is(node, JSON_OBJECT))
        return save_words(checker, "%s/%zu", base, index);
    struct slice key = tree_key(&checker->ex->tree, node, index);
    return save_words(checker, "%s/%.*s", base, (int)key.size, key.data);
}

static bool is_kind(const struct node *field, enum kind kind)
{
    if (kind == BOOL)
        return bugfables_is_bool(field);
    return kind == TEXT || !isnan(kind == INT ? bugfables_int(field) : bugfables_float(field));
}

/* An editor's CR and LF at the end of a PC save are deciphered along with the rest. */
static bool report_line_end(struct save_checker *checker, const char *pointer, struct node *field)
{
    static const char *const endings[] = { "\u0215", "\u0212\u0215" };
    if (!field)
        return false;
    struct slice text = json_spelling(field->source);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t size = strlen(endings[i]);
        int value;
        if (text.size <= size || memcmp(text.data + text.size - size, endings[i], size) != 0 ||
            !number_parse_id((struct slice){ text.data, text.size - size }, &value))
            continue;
        save_error(
            checker, RULE_UNPARSABLE_FIELD, pointer,
            save_words(checker, "set %s %d", pointer, value),
            CAUSE("a line end was added to the file, and the game reads it as part of a number"),
            NULL);
        return true;
    }
    return false;
}

static void report_field(struct save_checker *checker, const struct line *line, const char *pointer,
                         struct node *field, enum kind kind)
{
    static const char *const wanted[] = { "a 32-bit whole number", "True or False", "a number" };
    if (report_line_end(checker, pointer, field))
        return;
    double value = bugfables_float(field);
    int whole = number_to_int(value);
    /* An edit leaves an equal number as it is spelt, so the field is given another first. */
    const char *fix = kind == INT && value == whole ? save_words(checker, "set %s %d\nset %s %d",
                                                                 pointer, !whole, pointer, whole)
                                                    : NULL;
    save_error(checker, RULE_UNPARSABLE_FIELD, pointer, fix,
               CAUSE("line {} has {} where the game needs {}", AS_POSITION(number_of(line)),
                     AS_TEXT(save_words(checker, "%.40s", save_json(checker, field))),
                     AS_TEXT(wanted[kind])),
               NULL);
}

/* A damaged line is often wrong throughout, so only its first fault is told. */
static bool check_values(struct save_checker *checker, const struct line *line, const char *base,
                         struct node *list, size_t most)
{
    for (size_t i = 0; i < parts_in(checker, list) && i < most; i++) {
        struct node *field = part_of(checker, list, i);
        if (!is_kind(field, line->kind)) {
            report_field(checker, line, pointer_to(checker, base, list, i), field, line->kind);
            return false;
        }
    }
    return true;
}

static bool check_groups(struct save_checker *checker, const struct line *line, const char *base)
{
    struct node *node = node_of(checker, line);
    for (size_t i = 0; i < parts_in(checker, node); i++) {
        struct node *group = part_of(checker, node, i);
        const char *pointer = pointer_to(checker, base, node, i);
        if (parts_in(checker, group) < line->fields) {
            save_error(checker, RULE_SHORT_LINE, pointer, NULL,
                       CAUSE("a record on line {} has {} of its {} fields",
                             AS_POSITION(number_of(line)), AS_NUMBER(parts_in(checker, group)),
                             AS_NUMBER(line->fields)),
                       NULL);
            return false;
        }
        if (!check_values(checker, line, pointer, group, line->fields ? line->fields : SIZE_MAX))
            return false;
    }
    return true;
}

static bool check_line(struct save_checker *checker, const struct line *line)
{
    struct node *node = node_of(checker, line);
    const char *pointer = save_words(checker, "/%s", line->key);
    if (line->grouped
            ? !check_groups(checker, line, pointer)
            : !check_values(checker, line, pointer, node, line->fixed ? line->fewest : SIZE_MAX))
        return false;
    if (parts_in(checker, node) >= line->fewest)
        return true;
    save_report(
        checker, RULE_SHORT_LINE, line->fixed ? SEVERITY_ERROR : SEVERITY_WARNING, pointer, NULL,
        CAUSE("line {} has {} parts, and the game writes at least {}", AS_POSITION(number_of(line)),
              AS_NUMBER(parts_in(checker, node)), AS_NUMBER(line->fewest)),
        NULL);
    return !line->fixed;
}

/* A string's text as JSON spells it, or a number's. */
static const char *bare(struct save_checker *checker, struct node *field)
{
    struct json value = node_json(field);
    struct slice text = json_is(value, JSON_STRING) ? json_spelling(value) : json_source(value);
    return save_words(checker, "%.*s", (int)text.size, text.data);
}

/* The position if the axes in a bit mask have fractions, or NULL if the game would not have spelt
 * it so: it writes no leading or trailing zeros. */
static const char *read_position(struct save_checker *checker, struct node *header, size_t count,
                                 unsigned fractions)
{
    const char *json = "";
    size_t next = 0;
    for (unsigned axis = 0; axis < AXES; axis++) {
        struct node *whole = next < count ? part_of(checker, header, next++) : NULL;
        if (!node_is(whole, JSON_NUMBER) || isnan(bugfables_int(whole)))
            return NULL;
        json = save_words(checker, "%s\"%c\":%s", json, "xyz"[axis], bare(checker, whole));
        if (fractions >> axis & 1U) {
            const char *part = next < count ? bare(checker, part_of(checker, header, next++)) : "";
            size_t digits = strspn(part, "0123456789");
            if (digits == 0 || part[digits - 1] == '0' || (part[digits] && part[digits] != 'E'))
                return NULL;
            json = save_words(checker, "%s.%s", json, part);
        }
        json = save_words(checker, "%s,", json);
    }
    return next == count ? json : NULL;
}

/* NULL unless there is just one way to pair the pieces. */
static const char *position_fix(struct save_checker *checker, struct node *header, size_t pieces)
{
    static const char *const codes[CODES] = { "ruigee",   "hardest",  "frameone",
                                              "pushrock", "morefarm", "mystery" };
    const char *json = NULL;
    for (unsigned fractions = 1; fractions < 1U << AXES; fractions++) {
        const char *reading = read_position(checker, header, pieces, fractions);
        if (reading && json)
            return NULL;
        json = reading ? reading : json;
    }
    struct node *name = part_of(checker, header, pieces + CODES);
    if (!json || parts_in(checker, header) != pieces + CODES + 1 || node_is(name, JSON_BOOL))
        return NULL;
    for (size_t i = 0; i < CODES; i++) {
        struct node *code = part_of(checker, header, pieces + i);
        if (!bugfables_is_bool(code))
            return NULL;
        json = save_words(checker, "%s\"%s\":%s,", json, codes[i],
                          bugfables_is_true(code) ? "true" : "false");
    }
    return save_words(checker, "set /header {%s\"name\":\"%s\"}", json, bare(checker, name));
}

static bool check_header(struct save_checker *checker)
{
    struct node *header = node_of(checker, lines);
    size_t count = parts_in(checker, header);
    size_t pieces = 0;
    while (is_kind(part_of(checker, header, pieces), FLOAT))
        pieces++;
    if (pieces > AXES && pieces <= (size_t)2 * AXES && count != HEADER_FIELDS) {
        save_error(checker, RULE_COMMA_DECIMAL, AT_HEADER, position_fix(checker, header, pieces),
                   CAUSE("the position was written with decimal commas"),
                   save_words(checker, "it has %zu parts, not 3", pieces));
        return false;
    }
    if (!check_line(checker, lines))
        return false;
    for (size_t i = AXES; i < count && i < AXES + CODES; i++) {
        struct node *code = part_of(checker, header, i);
        if (!bugfables_is_bool(code)) {
            report_field(checker, lines, pointer_to(checker, AT_HEADER, header, i), code, BOOL);
            return false;
        }
    }
    if (count > AXES && count < HEADER_FIELDS)
        save_warning(checker, RULE_SHORT_LINE, AT_HEADER, NULL,
                     CAUSE("line {} has {} parts, and the game writes {}", AS_POSITION(1),
                           AS_NUMBER(count), AS_NUMBER(HEADER_FIELDS)),
                     NULL);
    return true;
}

/* The plain list whose type and length a line has, or NULL. */
static const struct line *resembled(struct save_checker *checker, const struct line *line)
{
    struct node *node = node_of(checker, line);
    size_t count = parts_in(checker, node);
    const struct line *best = NULL;
    for (const struct line *other = lines; other < lines + COUNT_OF(lines); other++) {
        bool fits = !other->grouped && !other->fixed && other->kind != TEXT &&
                    count >= other->fewest && (!best || other->fewest > best->fewest);
        for (size_t i = 0; fits && i < count; i++)
            fits = is_kind(part_of(checker, node, i), other->kind);
        best = fits ? other : best;
    }
    return best;
}

static bool check_order(struct save_checker *checker)
{
    for (const struct line *line = lines; line < lines + COUNT_OF(lines); line++) {
        const struct line *other = line->grouped || line->fixed ? NULL : resembled(checker, line);
        if (!other || other <= line || resembled(checker, other) != line)
            continue;
        const char *fix = save_words(checker, "set /%s %s\nset /%s %s", line->key,
                                     save_json(checker, node_of(checker, other)), other->key,
                                     save_json(checker, node_of(checker, line)));
        save_error(checker, RULE_SWAPPED_LINES, save_words(checker, "/%s", line->key), fix,
                   CAUSE("lines {} ({}) and {} ({}) have changed places",
                         AS_NUMBER(number_of(line)), AS_TEXT(line->key),
                         AS_NUMBER(number_of(other)), AS_TEXT(other->key)),
                   NULL);
        return false;
    }
    return true;
}

bool check_bugfables_lines(struct save_checker *checker)
{
    bool parses = check_header(checker);
    if (!check_order(checker))
        return false;
    for (const struct line *line = lines + 1; line < lines + COUNT_OF(lines); line++)
        parses &= check_line(checker, line);
    return parses;
}
