/* Bug Fables' 18 lines as JSON and back, so that edits, undo and pointers serve every family.
 * Each field keeps its spelling, and each list its length. */
#include "base/number.h"
#include "base/utf8.h"
#include "bugfables/family.h"
#include "json/print.h"

/* How a line, or a part of one, is divided. */
struct shape {
    const char *separator;
    const char *const *keys;   /* Ends with NULL. Without keys it is a list. */
    const struct shape *inner; /* NULL if its parts are values. */
    bool all_text;
};

#define KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define RECORD(...) (&(const struct shape){ ",", KEYS(__VA_ARGS__), NULL, false })
#define GROUPS(keys, inner) (&(const struct shape){ "@", keys, inner, false })

static const struct shape values = { .separator = "," };
static const struct shape texts = { .separator = "|SPLIT|", .all_text = true };

static const struct line {
    const char *key;
    const struct shape *shape;
} lines[] = {
    { "header", RECORD("x", "y", "z", "ruigee", "hardest", "frameone", "pushrock", "morefarm",
                       "mystery", "name") },
    { "party", GROUPS(NULL, RECORD("trueid", "hp", "max_hp", "base_hp", "atk", "base_atk", "def",
                                   "base_def")) },
    { "global",
      RECORD("rank", "exp", "needed_exp", "base_tp", "tp", "berries", "map", "area", "free_mp",
             "max_mp", "bag_cap", "storage_cap", "hours", "minutes", "seconds", "icons") },
    { "shop_shelves", GROUPS(KEYS("merab", "shades"), &values) },
    { "shop_stock", GROUPS(KEYS("merab", "shades"), &values) },
    { "quests", GROUPS(KEYS("open", "taken", "done"), &values) },
    { "items", GROUPS(KEYS("bag", "key", "storage"), &values) },
    { "medals", GROUPS(NULL, RECORD("id", "target")) },
    { "songs", GROUPS(NULL, RECORD("id", "state")) },
    { "bonuses", GROUPS(NULL, RECORD("type", "amount", "target")) },
    { "library", GROUPS(KEYS("discoveries", "bestiary", "recipes", "records", "areas"), &values) },
    { "flags", &values },
    { "flagstrings", &texts },
    { "flagvars", &values },
    { "regional_flags", &values },
    { "crystal_berries", &values },
    { "followers", &values },
    { "enemies", GROUPS(NULL, RECORD("seen", "defeated")) },
};

/* Takes what comes before the next separator. False if that was the last part. */
static bool take_part(struct slice *text, const char *separator, struct slice *part)
{
    const char *end = text->data + text->size;
    const char *at = memchr(text->data, separator[0], text->size);
    while (at && !slice_starts(slice_between(at, end), separator))
        at = memchr(at + 1, separator[0], (size_t)(end - at - 1));
    *part = slice_between(text->data, at ? at : end);
    *text = slice_between(at ? at + strlen(separator) : end, end);
    return at != NULL;
}

static size_t skip_digits(struct slice text, size_t at)
{
    while (at < text.size && text.data[at] >= '0' && text.data[at] <= '9')
        at++;
    return at;
}

/* Other spellings, such as 007 or .5, stay text, so that they are written back as they were. */
static bool is_json_number(struct slice text)
{
    double value;
    size_t first = slice_starts(text, "-");
    size_t end = skip_digits(text, first);
    return end > first && (text.data[first] != '0' || end == first + 1) &&
           (end == text.size || text.data[end] != '.' || skip_digits(text, end + 1) > end + 1) &&
           number_parse(text, &value);
}

static void add_value(struct buffer *json, struct slice text, bool is_text)
{
    if (!is_text && slice_equal(text, slice_of("True")))
        buffer_add_text(json, "true");
    else if (!is_text && slice_equal(text, slice_of("False")))
        buffer_add_text(json, "false");
    else if (!is_text && is_json_number(text))
        buffer_add(json, text);
    else
        json_print_string(json, text);
}

static void add_parts(struct buffer *json, struct slice text, const struct shape *shape)
{
    const char *const *key = shape->keys;
    buffer_add_char(json, key ? '{' : '[');
    bool more = text.size > 0;
    for (size_t index = 0; more; index++) {
        struct slice part;
        more = take_part(&text, shape->separator, &part);
        buffer_add_text(json, index > 0 ? "," : "");
        bool is_text = shape->all_text || (key && *key && strcmp(*key, "name") == 0);
        if (key && *key)
            buffer_printf(json, "\"%s\":", *key++);
        else if (key) /* A mod's own field. */
            buffer_printf(json, "\"field%zu\":", index);
        if (shape->inner)
            add_parts(json, part, shape->inner);
        else
            add_value(json, part, is_text);
    }
    buffer_add_char(json, key ? '}' : ']');
}

static struct slice without_line_ends(struct slice text)
{
    while (text.size > 0 && (text.data[text.size - 1] == '\n' || text.data[text.size - 1] == '\r'))
        text.size--;
    return text;
}

rpg_status bugfables_to_json(struct slice text, struct buffer *json, rpg_error *err)
{
    text = without_line_ends(utf8_skip_bom(text));
    if (memchr(text.data, '\0', text.size))
        return fail(err, RPG_ERR_FORMAT, "a damaged Bug Fables save: it holds a zero byte");
    size_t count = 0;
    for (bool more = true; more; count++) {
        struct slice line;
        more = take_part(&text, "\n", &line);
        if (count >= COUNT_OF(lines))
            continue;
        buffer_printf(json, "%c\"%s\":", count > 0 ? ',' : '{', lines[count].key);
        add_parts(json, without_line_ends(line), lines[count].shape);
    }
    buffer_add_char(json, '}');
    if (count != COUNT_OF(lines))
        return fail(err, RPG_ERR_FORMAT, "not a whole Bug Fables save: it has %zu line%s, not %zu",
                    count, count == 1 ? "" : "s", COUNT_OF(lines));
    return buffer_status(json, err);
}

static void print_parts(struct buffer *text, struct json parts, const struct shape *shape)
{
    JSON_EACH (part, parts) {
        if (shape->inner)
            print_parts(text, part, shape->inner);
        else if (json_is(part, JSON_BOOL))
            buffer_add_text(text, json_truthy(part) ? "True" : "False");
        else if (json_is(part, JSON_STRING))
            json_unescape(json_spelling(part), text);
        else
            buffer_add(text, json_source(part));
        if (json_exists(json_next(part)))
            buffer_add_text(text, shape->separator);
    }
}

/* The lines have no quoting and no names, so a stray separator or a missing key shifts the rest. */
static rpg_status check_reads_back(struct json root, struct slice text, rpg_error *err)
{
    struct buffer json = { 0 };
    struct json_index again = { 0 };
    rpg_status status = bugfables_to_json(text, &json, err);
    if (status == RPG_OK)
        status = json_parse(&again, buffer_slice(&json), err);
    if (status != RPG_ERR_NOMEM && (status != RPG_OK || !json_equal(root, json_root(&again))))
        status = refuse(err, "a Bug Fables save cannot hold that: its fields are fixed, and its "
                             "text has no room for line ends or separators");
    json_index_free(&again);
    buffer_free(&json);
    return status;
}

rpg_status bugfables_from_json(struct json root, struct slice like, struct buffer *text,
                               rpg_error *err)
{
    struct slice body = without_line_ends(utf8_skip_bom(like));
    const char *first_end = memchr(body.data, '\n', body.size);
    const char *line_end =
        first_end && first_end > body.data && first_end[-1] == '\r' ? "\r\n" : "\n";
    buffer_add(text, slice_between(like.data, body.data));
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        buffer_add_text(text, i > 0 ? line_end : "");
        print_parts(text, json_get(root, lines[i].key), lines[i].shape);
    }
    buffer_add(text, slice_between(body.data + body.size, like.data + like.size));
    TRY(buffer_status(text, err));
    return check_reads_back(root, buffer_slice(text), err);
}
