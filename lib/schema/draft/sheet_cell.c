#include "schema/draft/sheet.h"

#include <stdlib.h>
#include <strings.h>

#include "base/number.h"
#include "base/utf8.h"

/* As in _x001B_, which is how Excel's own files spell a control character. */
enum { ESCAPE_SIZE = 7, ESCAPE_DIGITS = 4 };

static bool is_digit(uint32_t point)
{
    /* The zeros of ASCII, Arabic, Persian, Devanagari, Thai and the full-width forms. */
    static const uint32_t zeros[] = { '0', 0x660, 0x6F0, 0x966, 0xE50, 0xFF10 };
    for (size_t i = 0; i < COUNT_OF(zeros); i++)
        if (point >= zeros[i] && point <= zeros[i] + 9)
            return true;
    return false;
}

static bool has_digit(struct slice text)
{
    while (text.size > 0)
        if (is_digit(utf8_take(&text)))
            return true;
    return false;
}

/* Japanese and Chinese spreadsheets read the full-width forms as ASCII. */
static uint32_t narrow(uint32_t point)
{
    if (point == 0xA0 || point == 0x3000)
        return ' ';
    return point > 0xFF00 && point <= 0xFF5E ? point - 0xFF00 + ' ' : point;
}

static bool is_one_of(uint32_t point, const char *characters)
{
    if (point < 0x80)
        return point != 0 && strchr(characters, (int)point) != NULL;
    for (struct slice rest = slice_of(characters); rest.size > 0;)
        if (utf8_take(&rest) == point)
            return true;
    return false;
}

static bool is_truth_or_error(struct slice text)
{
    static const char *const words[] = { "true",   "false",  "wahr",      "falsch",  "vrai",
                                         "faux",   "vero",   "verdadero", "falso",   "verdadeiro",
                                         "waar",   "onwaar", "#n/a",      "#div/0!", "#name?",
                                         "#null!", "#num!",  "#ref!",     "#value!" };
    for (size_t i = 0; text.size <= strlen("verdadeiro") && i < COUNT_OF(words); i++)
        if (text.size == strlen(words[i]) && strncasecmp(text.data, words[i], text.size) == 0)
            return true;
    return false;
}

/* May 5, Sept-3, R$ 20, EUR 20: a month or a currency, and then a number. */
static bool is_word_and_number(const char *text)
{
    static const char *const words[] = { "january",  "february", "march",  "april",     "may",
                                         "june",     "july",     "august", "september", "october",
                                         "november", "december", "usd",    "eur",       "chf" };
    size_t letters = 0;
    while ((text[letters] | 0x20) >= 'a' && (text[letters] | 0x20) <= 'z')
        letters++;
    const char *number = text + letters + strspn(text + letters, " -/.,$");
    if (!is_digit((unsigned char)*number))
        return false;
    for (size_t i = 0; letters >= 3 && i < COUNT_OF(words); i++)
        if (strncasecmp(text, words[i], letters) == 0)
            return true;
    return text[letters] == '$';
}

/* Whether a spreadsheet would take a text for a formula, a number, a date or a truth value. Such a
 * text gets an apostrophe in front, and so does one that would then be mistaken for that. */
static bool needs_guard(const char *text)
{
    struct slice rest = slice_of(text + strspn(text, "'"));
    const char *start;
    uint32_t first;
    do {
        if (rest.size == 0)
            return false;
        start = rest.data;
        first = narrow(utf8_take(&rest));
    } while (first == ' ');
    bool is_currency = is_one_of(first, "$¢£¤¥฿￡￥￦") || (first >= 0x20A0 && first <= 0x20CF);
    if (is_digit(first) || is_one_of(first, "=+-@\t\r\n."))
        return true;
    if ((is_currency || is_one_of(first, "(,%−▲△")) && has_digit(rest))
        return true;
    return is_truth_or_error(slice_trim(slice_of(start))) || is_word_and_number(start);
}

static bool is_control(uint32_t point)
{
    return (point > 0 && point < ' ' && point != '\t' && point != '\n') ||
           (point >= 0x7F && point < 0xA0);
}

/* The character whose escape starts the text, or 0. The closing underscore is not looked at, since
 * escaping the next character would supply one. */
static uint32_t escaped_point(const char *text)
{
    if (strncmp(text, "_x", 2) != 0 || strspn(text + 2, "0123456789ABCDEF") != ESCAPE_DIGITS)
        return 0;
    uint32_t point = (uint32_t)strtoul(text + 2, NULL, 16);
    return is_control(point) || point == '_' ? point : 0;
}

static void add_escaped(struct buffer *out, const char *text)
{
    for (struct slice rest = slice_of(text); utf8_move_plain(out, &rest, '_', 0);) {
        bool looks_escaped = escaped_point(rest.data) != 0;
        bool ends_line = slice_starts(rest, "\r\n");
        uint32_t point = utf8_take(&rest);
        if (looks_escaped || (is_control(point) && !ends_line))
            buffer_printf(out, "_x%04X_", point);
        else
            utf8_add(out, utf8_is_surrogate(point) ? UTF8_REPLACEMENT : point);
    }
}

/* %50 is a percentage in Turkish, but "%1 attacks!" is text everywhere. It is still read with or
 * without a guard. */
static bool is_format(const char *text)
{
    return text[0] == '%' && text[1] >= '1' && text[1] <= '9' &&
           text[strspn(text, "%0123456789 .,+-eE")] != '\0';
}

void sheet_spell_text(const char *text, struct buffer *out)
{
    buffer_add_text(out, needs_guard(text) && !is_format(text) ? "'" : "");
    add_escaped(out, text);
}

void sheet_spell(struct json value, struct buffer *out)
{
    buffer_truncate(out, 0);
    /* A spreadsheet would translate TRUE and FALSE into its user's language. */
    if (json_is(value, JSON_BOOL))
        buffer_add_char(out, json_truthy(value) ? '1' : '0');
    if (json_is(value, JSON_NUMBER))
        buffer_add_text(out, number_text(json_number(value, 0)).text);
    if (!json_is(value, JSON_STRING))
        return;
    struct buffer text = { 0 };
    json_unescape(json_spelling(value), &text);
    sheet_spell_text(buffer_text(&text), out);
    out->failed |= text.failed;
    buffer_free(&text);
}

const char *sheet_text(const char *cell, struct arena *arena)
{
    struct buffer plain = { 0 };
    for (const char *at = cell; (at = strchr(at, '_'));) {
        uint32_t point = escaped_point(at);
        if (point != 0 && at[ESCAPE_SIZE - 1] == '_') {
            buffer_add(&plain, slice_between(cell, at));
            utf8_add(&plain, point);
            cell = at += ESCAPE_SIZE;
        } else {
            at++;
        }
    }
    buffer_add_text(&plain, cell);
    const char *text = arena_take(arena, &plain);
    if (!text)
        return "";
    return text + (text[0] == '\'' && needs_guard(text + 1));
}

const char *sheet_with_line_feeds(const char *text, struct arena *arena)
{
    if (!strstr(text, "\r\n"))
        return text;
    struct buffer plain = { 0 };
    for (; *text; text++)
        if (text[0] != '\r' || text[1] != '\n')
            buffer_add_char(&plain, *text);
    text = arena_take(arena, &plain);
    return text ? text : "";
}

bool sheet_holds(const struct sheet_rows *rows, const char *cell, const char *text,
                 struct arena *arena)
{
    cell = sheet_with_line_feeds(cell, arena);
    if (strcmp(cell, sheet_with_line_feeds(text, arena)) == 0)
        return true;
    struct buffer spelt = { 0 };
    sheet_spell_text(text, &spelt);
    struct slice stored = slice_of(sheet_with_line_feeds(buffer_text(&spelt), arena));
    bool holds = slice_equal(slice_of(cell), stored) ||
                 (rows->is_spaced && slice_equal(slice_of(cell), slice_trim(stored)));
    arena->failed |= spelt.failed;
    buffer_free(&spelt);
    return holds;
}
