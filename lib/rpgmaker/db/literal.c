/* JavaScript's array and object literals, respelt as JSON. Nothing is run. */
#include "rpgmaker/db/plugins.h"

#include <ctype.h>

struct reader {
    struct slice rest;
    struct buffer *out;
    /* For literal_trace: the script's start, and the places that are yet to be reached. */
    const char *start;
    size_t *places;
    size_t place_count;
};

static struct slice take(struct reader *reader, size_t size)
{
    struct slice taken = { reader->rest.data, size < reader->rest.size ? size : reader->rest.size };
    for (; reader->place_count > 0 && *reader->places < reader->out->size + taken.size;
         reader->place_count--)
        *reader->places++ += (size_t)(taken.data - reader->start) - reader->out->size;
    reader->rest.data += taken.size;
    reader->rest.size -= taken.size;
    return taken;
}

static void blank(struct reader *reader, size_t size)
{
    struct slice text = take(reader, size);
    for (size_t i = 0; i < text.size; i++)
        buffer_add_char(reader->out, text.data[i] == '\n' ? '\n' : ' ');
}

static struct slice after(struct slice text, size_t size)
{
    return slice_between(text.data + size, text.data + text.size);
}

/* The size of the comment or the space that starts the text, or 0. */
static size_t comment_size(struct slice text)
{
    size_t size = 2;
    if (slice_starts(text, "//")) {
        while (size < text.size && text.data[size] != '\n' && text.data[size] != '\r')
            size++;
        return size;
    }
    if (slice_starts(text, "/*")) {
        for (; size < text.size; size++)
            if (slice_starts(after(text, size), "*/"))
                return size + 2;
        return size;
    }
    if (slice_starts(text, "\xEF\xBB\xBF") || slice_starts(text, "\xE3\x80\x80"))
        return 3; /* A byte order mark, or an ideographic space. */
    if (slice_starts(text, "\xC2\xA0"))
        return 2; /* A no-break space. */
    return text.size > 0 && isspace((unsigned char)text.data[0]) ? 1 : 0;
}

/* The size of all the comments and spaces that start the text. */
static size_t gap_size(struct slice text)
{
    size_t size = 0;
    for (size_t more; (more = comment_size(after(text, size))) > 0;)
        size += more;
    return size;
}

bool script_has_code(struct slice script)
{
    return gap_size(script) < script.size;
}

static bool comes_next(struct slice text, const char *mark)
{
    return slice_starts(after(text, gap_size(text)), mark);
}

static bool is_in_word(unsigned char byte)
{
    return isalnum(byte) || byte == '_' || byte == '$' || byte >= 0x80;
}

static size_t word_size(struct slice text)
{
    size_t size = 0;
    while (size < text.size && is_in_word((unsigned char)text.data[size]) &&
           comment_size(after(text, size)) == 0)
        size++;
    return size;
}

static void add_letter(struct buffer *out, char letter)
{
    if (letter == '"')
        buffer_add_text(out, "\\\"");
    else if ((unsigned char)letter < ' ' && letter != '\n' && letter != '\r')
        buffer_printf(out, "\\u%04x", (unsigned)letter);
    else
        buffer_add_char(out, letter);
}

/* The backslash has been taken. True if it continued the string on the next line. */
static bool copy_escape(struct reader *reader)
{
    struct slice escape = take(reader, slice_starts(reader->rest, "\r\n") ? 2 : 1);
    if (escape.size == 0)
        return false;
    char letter = escape.data[0];
    if (letter == '\n' || letter == '\r')
        return true;
    if (letter == 'x')
        buffer_add_text(reader->out, "\\u00");
    else if (letter == 'v' || letter == '0')
        add_letter(reader->out, letter == 'v' ? '\v' : '\0');
    else if (letter && strchr("\\/bfnrtu", letter))
        buffer_printf(reader->out, "\\%c", letter);
    else
        add_letter(reader->out, letter);
    return false;
}

/* The size of the start of a string that JSON spells alike, which is nearly always all of it. */
static size_t plain_size(struct slice text, char quote)
{
    size_t size = 0;
    for (; size < text.size; size++) {
        char letter = text.data[size];
        bool is_escape = letter == '\\' && size + 1 < text.size;
        if (is_escape && (text.data[size + 1] == '\\' || text.data[size + 1] == '"'))
            size++;
        else if (letter == '\\' || letter == '"' || letter == quote || (unsigned char)letter < ' ')
            break;
    }
    return size;
}

static void copy_string(struct reader *reader)
{
    char quote = take(reader, 1).data[0];
    size_t joined_lines = 0;
    buffer_add_char(reader->out, '"');
    while (reader->rest.size > 0) {
        buffer_add(reader->out, take(reader, plain_size(reader->rest, quote)));
        if (reader->rest.size == 0)
            break;
        char letter = take(reader, 1).data[0];
        if (letter == quote) {
            buffer_add_char(reader->out, '"');
            break;
        }
        if (letter == '\\')
            joined_lines += copy_escape(reader);
        else
            add_letter(reader->out, letter);
    }
    for (; joined_lines > 0; joined_lines--)
        buffer_add_char(reader->out, '\n');
}

static void copy_word(struct reader *reader)
{
    struct slice word = take(reader, word_size(reader->rest));
    const char *quote = comes_next(reader->rest, ":") ? "\"" : "";
    buffer_add_text(reader->out, quote);
    buffer_add(reader->out, word);
    buffer_add_text(reader->out, quote);
}

static bool is_trailing_comma(struct slice text)
{
    return slice_starts(text, ",") &&
           (comes_next(after(text, 1), "]") || comes_next(after(text, 1), "}"));
}

static void copy_array(struct reader *reader)
{
    for (size_t depth = 0; reader->rest.size > 0;) {
        char next = reader->rest.data[0];
        if (next == '"' || next == '\'') {
            copy_string(reader);
        } else if (word_size(reader->rest) > 0) {
            copy_word(reader);
        } else if (slice_starts(reader->rest, "!0") || slice_starts(reader->rest, "!1")) {
            /* As a minifier spells them. */
            buffer_add_text(reader->out, take(reader, 2).data[1] == '0' ? "true" : "false");
        } else if (is_trailing_comma(reader->rest)) {
            blank(reader, 1);
        } else {
            buffer_add(reader->out, take(reader, 1));
            depth += next == '[';
            if (next == ']' && --depth == 0)
                return;
        }
        blank(reader, gap_size(reader->rest));
    }
}

/* No statement starts so. It is a merge's marker, or the list was closed too soon. */
static bool is_stray(struct slice text)
{
    return text.size > 0 && text.data[0] && strchr("<=>]}", text.data[0]);
}

static void convert(struct reader reader, const char *variable)
{
    bool named = false;
    for (;;) {
        blank(&reader, gap_size(reader.rest));
        if (reader.rest.size == 0 || (named && slice_starts(reader.rest, "[")))
            break;
        if (slice_starts(reader.rest, "<<<<<<<"))
            break;
        struct slice word = { reader.rest.data, word_size(reader.rest) };
        named |= slice_equal(word, slice_of(variable));
        blank(&reader, word.size > 0 ? word.size : 1);
    }
    copy_array(&reader);
    struct slice tail = after(reader.rest, slice_starts(reader.rest, ";"));
    if (is_stray(after(tail, gap_size(tail))))
        buffer_add(reader.out, reader.rest);
}

void literal_to_json(struct slice script, const char *variable, struct buffer *out)
{
    convert((struct reader){ .rest = script, .out = out }, variable);
}

bool literal_trace(struct slice script, const char *variable, size_t *places, size_t count)
{
    struct buffer json = { 0 };
    convert((struct reader){ script, &json, script.data, places, count }, variable);
    bool traced = !json.failed;
    buffer_free(&json);
    return traced;
}
