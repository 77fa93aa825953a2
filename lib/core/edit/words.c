#include "core/edit/words.h"

#include <math.h>

#include "base/number.h"

bool script_next_line(struct slice *script, struct slice *line)
{
    while (script->size > 0) {
        const char *end = script->data + script->size;
        const char *stop = script->data;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        *line = slice_trim(slice_between(script->data, stop));
        *script = slice_between(stop + (stop < end), end);
        if (line->size > 0 && line->data[0] != '#')
            return true;
    }
    return false;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

rpg_status line_next_word(struct slice *line, struct slice *word, rpg_error *err)
{
    const char *end = line->data + line->size;
    const char *at = line->data;
    /* A quote opens only at the start of a name, so 12" needs none. */
    while (at < end && !is_blank(*at) && !(*at == '"' && (at == line->data || at[-1] == ':')))
        at++;
    while (at < end && *at == '"') {
        at = memchr(at + 1, '"', (size_t)(end - at - 1));
        if (!at)
            return refuse(err, "a quote is not closed");
        at++;
    }
    if (at < end && !is_blank(*at))
        return refuse(err, "a space must follow a closing quote; inside quotes, write \"\" for \"");
    *word = slice_between(line->data, at);
    *line = slice_trim(slice_between(at, end));
    return RPG_OK;
}

void word_quote(struct buffer *out, const char *text)
{
    struct slice rest = slice_of(text);
    struct slice word;
    bool is_word = rest.size > 0 && !is_blank(text[0]) && !strpbrk(text, "\r\n") &&
                   line_next_word(&rest, &word, NULL) == RPG_OK && rest.size == 0;
    if (is_word) {
        buffer_add_text(out, text);
        return;
    }
    struct arena arena = { 0 };
    if (name_read(&arena, slice_of(text)).has_table) {
        const char *name = strchr(text, ':') + 1;
        buffer_add(out, slice_between(text, name));
        text = name;
    }
    arena_free(&arena);
    word_add_quoted(out, text);
}

void word_add_quoted(struct buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (; *text; text++) {
        if (*text == '"')
            buffer_add_char(out, '"');
        buffer_add(out, *text == '\n' || *text == '\r' ? slice_of(" ") : (struct slice){ text, 1 });
    }
    buffer_add_char(out, '"');
}

bool word_integer(const char *text, double *out)
{
    const char *digits = text + (text[0] == '+' || text[0] == '-');
    return digits[0] && digits[strspn(digits, "0123456789")] == '\0' &&
           number_parse(slice_of(text), out) && fabs(*out) <= NUMBER_MAX_EXACT;
}
