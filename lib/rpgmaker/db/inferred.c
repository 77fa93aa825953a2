#include "rpgmaker/db/inferred.h"

#include "base/text.h"
#include "rpgmaker/db/commands.h"

enum { MOST_LETTERS = 64, ASCII_END = 0x80 };

enum text_kind { TEXT_NOTE, TEXT_COMMAND, TEXT_SETTING, TEXT_RUBY };

struct scan {
    struct walker *walker;
    struct json at;
    struct slice rest;
    /* The words since the last number, in lower case and run together. */
    char letters[MOST_LETTERS + 1];
    size_t size;
};

/* The next character, or '?' for one outside ASCII, or 0 at the end. */
static char take(struct slice *rest)
{
    uint32_t point = rest->size > 0 ? json_take_point(rest) : 0;
    return (char)(point < ASCII_END ? point : '?');
}

static char peek(struct slice rest)
{
    return take(&rest);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static void skip(struct slice *rest, const char *set)
{
    while (char_is_in(peek(*rest), set))
        take(rest);
}

static void add_letter(struct scan *scan, char letter)
{
    if (scan->size == MOST_LETTERS)
        memmove(scan->letters, scan->letters + 1, --scan->size);
    scan->letters[scan->size++] = (char)(letter | 0x20);
}

/* The spaces in words do not count. */
static bool ends_with(struct slice letters, const char *words)
{
    for (size_t i = strlen(words); i-- > 0;)
        if (words[i] != ' ' && (letters.size == 0 || letters.data[--letters.size] != words[i]))
            return false;
    return true;
}

static bool ends_with_table(struct slice letters, rpg_table *out)
{
    static const char *const lookalikes[] = { "factor", "bitmap", "minimap" };
    static const struct {
        const char *word;
        rpg_table table;
    } aliases[] = {
        { "anim", RPG_ANIMATIONS },        { "armour", RPG_ARMORS },
        { "equip type", RPG_EQUIP_TYPES }, { "stype", RPG_SKILL_TYPES },
        { "wtype", RPG_WEAPON_TYPES },     { "atype", RPG_ARMOR_TYPES },
        { "var", RPG_VARIABLES },
    };
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (ends_with(letters, lookalikes[i]))
            return false;
    for (int table = 0; table < TABLE_COUNT; table++) {
        *out = (rpg_table)table;
        if (ends_with(letters, table_infos[table].noun) ||
            ends_with(letters, table_infos[table].plural))
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        *out = aliases[i].table;
        if (ends_with(letters, aliases[i].word))
            return true;
    }
    return false;
}

/* "Fog Switch ID" and "$gameSwitches.value" name a table. "Item Volume" and "Max Items" do not. */
static bool names_table(struct slice letters, rpg_table *out)
{
    static const char *const fillers[] = {
        "", "id", "ids", "no", "number", "list", "on", "off", "value", "setvalue", "affected",
    };
    if (slice_starts(letters, "max"))
        return false;
    for (size_t i = 0; i < COUNT_OF(fillers); i++)
        if (ends_with(letters, fillers[i]) &&
            ends_with_table((struct slice){ letters.data, letters.size - strlen(fillers[i]) }, out))
            return true;
    return false;
}

/* The last table that is mentioned at all. "Map" mostly means the scene, as in MapZoom. */
static bool mentions_table(struct slice letters, rpg_table *out)
{
    for (; letters.size > 0; letters.size--)
        if (ends_with_table(letters, out) && *out != RPG_MAPS)
            return true;
    return false;
}

/* Gives 0 for a percentage or a fraction. */
static int take_id(struct slice *rest)
{
    int id = 0;
    while (is_digit(peek(*rest))) {
        int digit = take(rest) - '0';
        id = id < INT_MAX / 10 ? id * 10 + digit : INT_MAX;
    }
    struct slice after = *rest;
    char next = take(&after);
    return next == '%' || (next == '.' && is_digit(peek(after))) ? 0 : id;
}

/* Takes the rest of "3 to 7", "3 through 7" or "3-7". */
static int take_range_end(struct slice *rest, int first)
{
    static const char *const joints[] = { " to ", " through ", " - ", "-", "~", ".." };
    for (size_t i = 0; i < COUNT_OF(joints); i++) {
        struct slice after = *rest;
        const char *joint = joints[i];
        while (*joint && (take(&after) | 0x20) == (*joint | 0x20))
            joint++;
        int last = *joint ? 0 : take_id(&after);
        if (last >= first) {
            *rest = after;
            return last;
        }
    }
    return first;
}

static void take_ids(struct scan *scan, rpg_table table, bool is_list)
{
    struct field field = { .type = FIELD_REF, .to = table };
    struct reference reference = {
        .field = &field, .at = scan->at, .to = table, .origin = ORIGIN_INFERRED
    };
    do {
        reference.id = take_id(&scan->rest);
        reference.last = take_range_end(&scan->rest, reference.id);
        if (reference.id > 0)
            scan->walker->visitor->reference(scan->walker, &reference);
        skip(&scan->rest, " ,\"\\");
    } while (is_list && is_digit(peek(scan->rest)));
}

/* A mention is enough in a command, and in a tag's own name: <Element Amplify 3: +20%>. */
static void take_numbers(struct scan *scan, char before, bool mention_counts)
{
    struct slice letters = { scan->letters, scan->size };
    rpg_table table;
    if (before == '[' && ends_with(letters, "v"))
        take_ids(scan, RPG_VARIABLES, false);
    else if (names_table(letters, &table) || (mention_counts && mentions_table(letters, &table)))
        take_ids(scan, table, before != '(');
    else
        skip(&scan->rest, "0123456789");
    scan->size = 0;
}

/* Whether it has a tag with a body, whose lines may be such as "item 5: 2". */
static bool has_closing_tag(struct slice rest)
{
    while (rest.size > 0)
        if (take(&rest) == '<' && peek(rest) == '/')
            return true;
    return false;
}

static void scan_text(struct scan *scan, enum text_kind kind)
{
    bool all_counts = kind != TEXT_NOTE || has_closing_tag(scan->rest);
    bool in_tag = false;
    bool in_tag_name = false;
    for (char before = ' '; scan->rest.size > 0;) {
        bool starts_number = is_digit(peek(scan->rest)) && !is_letter(before) && !is_digit(before);
        if (starts_number && (all_counts || in_tag))
            take_numbers(scan, before, (in_tag_name && kind != TEXT_RUBY) || kind == TEXT_COMMAND);
        bool is_arrow = kind == TEXT_RUBY && before == '=' && peek(scan->rest) == '>';
        before = take(&scan->rest);
        if (kind == TEXT_RUBY && before == '#' && peek(scan->rest) != '{')
            break;
        if (is_letter(before))
            add_letter(scan, before);
        else if (!is_arrow && !is_digit(before) && !char_is_in(before, " \t:=_.#([\"\\"))
            scan->size = 0;
        in_tag = before == '<' || (in_tag && before != '>');
        in_tag_name = before == '<' || (in_tag_name && !char_is_in(before, ":>\n"));
    }
}

void infer_from_text(struct walker *walker, const struct field *field, struct json at)
{
    (void)field;
    struct scan scan = { .walker = walker, .at = at, .rest = json_spelling(at) };
    scan_text(&scan, walker->command.code == CODE_PLUGIN_MV ? TEXT_COMMAND : TEXT_NOTE);
}

void infer_from_value(struct walker *walker, const struct plugin_value *setting)
{
    struct json value = setting->value;
    struct scan scan = { .walker = walker, .at = setting->at };
    scan.rest = json_is(value, JSON_STRING) ? json_spelling(value) : json_source(value);
    for (size_t i = 0; i < setting->name.size; i++)
        if (is_letter(setting->name.data[i]))
            add_letter(&scan, setting->name.data[i]);
    scan_text(&scan, TEXT_SETTING);
}

void infer_from_ruby(struct walker *walker, struct json line)
{
    struct scan scan = { .walker = walker, .at = line, .rest = json_spelling(line) };
    scan_text(&scan, TEXT_RUBY);
}
