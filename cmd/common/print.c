#include "print.h"

#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "progress.h"

char *text_vformat(const char *format, va_list arguments)
{
    char *text;
    return cli_need(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    return text;
}

char *text_prefix(const char *text, size_t size)
{
    return text_format("%.*s", (int)size, text);
}

void text_append(char *text, size_t size, const char *format, ...)
{
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

struct label label_format(const char *format, ...)
{
    struct label label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void put_printable(FILE *stream, const char *text)
{
    progress_clear();
    char *safe = cli_need(rpg_text_printable(text));
    stream_write(stream, safe, strlen(safe));
    free(safe);
}

void print_safely_to(FILE *stream, const char *format, va_list arguments)
{
    char *text = text_vformat(format, arguments);
    size_t size = strlen(text);
    size_t leading = size > 0 ? strspn(format, "\n") : 0;
    size_t trailing = 0;
    while (leading + trailing < size && format[strlen(format) - 1 - trailing] == '\n')
        trailing++;
    text[size - trailing] = '\0';
    progress_clear();
    fwrite(text, 1, leading, stream);
    put_printable(stream, text + leading);
    while (trailing-- > 0)
        fputc('\n', stream);
    free(text);
}

void print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_safely_to(stdout, format, arguments);
    va_end(arguments);
}

static bool wants_colour(void)
{
    static enum { UNASKED, NO, YES } answer;
    if (answer == UNASKED) {
        const char *refusal = getenv("NO_COLOR");
        answer = is_capable_terminal(stdout) && !(refusal && *refusal) ? YES : NO;
    }
    return answer == YES;
}

void print_styled(enum style style, const char *format, ...)
{
    bool coloured = style != STYLE_PLAIN && wants_colour();
    if (coloured)
        console_set_style(style);
    va_list arguments;
    va_start(arguments, format);
    print_safely_to(stdout, format, arguments);
    va_end(arguments);
    if (coloured)
        console_set_style(STYLE_PLAIN);
}

int32_t take_character(const char **text)
{
    int32_t character;
    *text += utf8proc_iterate((const uint8_t *)*text, -1, &character);
    return character;
}

int print_width(const char *text)
{
    char *safe = cli_need(rpg_text_printable(text));
    int width = 0;
    for (const char *at = safe; *at;) {
        int32_t character = take_character(&at);
        /* utf8proc gives a spacing mark no column, but terminals do. */
        bool spaces = utf8proc_category(character) == UTF8PROC_CATEGORY_MC;
        width += spaces ? 1 : utf8proc_charwidth(character);
    }
    free(safe);
    return width;
}

void print_indented(int indent, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        print("%*s%.*s\n", indent, "", (int)length, lines);
        lines += length + (lines[length] == '\n');
    }
}

void print_padded(const char *text, int width)
{
    int missing = width - print_width(text);
    put_printable(stdout, text);
    printf("%*s", missing > 0 ? missing : 0, "");
}

static void put_text(void *stream, const char *text)
{
    stream_write(stream, text, strlen(text));
}

void print_json(const rpg_doc *doc)
{
    rpg_error err;
    progress_clear();
    cli_require(rpg_doc_write(doc, put_text, stdout, &err), &err);
    putchar('\n');
}

struct label label_of(const rpg_doc *doc, const char *path)
{
    const rpg_doc *reference = rpg_doc_get(doc, path);
    char *name = cli_need(rpg_text_plain(rpg_doc_text(reference, "name")));
    struct label label =
        *name ? label_format("%s", name) : label_format("#%s", rpg_doc_text(reference, "id"));
    free(name);
    return label;
}
