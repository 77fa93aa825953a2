#include "print.h"

#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

static void put_printable(FILE *stream, const char *text)
{
    char *safe = cli_need(rpg_text_printable(text));
    fputs(safe, stream);
    free(safe);
}

void print_safely_to(FILE *stream, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    size_t size = length > 0 ? (size_t)length : 0;
    char *text = cli_need(calloc(size + 1, 1));
    vsnprintf(text, size + 1, format, arguments);

    size_t leading = length > 0 ? strspn(format, "\n") : 0;
    size_t trailing = 0;
    while (leading + trailing < size && format[strlen(format) - 1 - trailing] == '\n')
        trailing++;
    text[size - trailing] = '\0';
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
        const char *terminal = getenv("TERM");
        bool capable = isatty(STDOUT_FILENO) && terminal && strcmp(terminal, "dumb") != 0;
        answer = capable && !(refusal && *refusal) ? YES : NO;
    }
    return answer == YES;
}

void print_styled(enum style style, const char *format, ...)
{
    static const char *const codes[] = {
        [STYLE_BOLD] = "1",      [STYLE_DIM] = "2",    [STYLE_RED] = "1;31",
        [STYLE_YELLOW] = "1;33", [STYLE_GREEN] = "32", [STYLE_CYAN] = "36",
    };
    bool coloured = style != STYLE_PLAIN && wants_colour();
    if (coloured)
        printf("\033[%sm", codes[style]);
    va_list arguments;
    va_start(arguments, format);
    print_safely_to(stdout, format, arguments);
    va_end(arguments);
    if (coloured)
        fputs("\033[0m", stdout);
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

void print_padded(const char *text, int width)
{
    int missing = width - print_width(text);
    put_printable(stdout, text);
    printf("%*s", missing > 0 ? missing : 0, "");
}

static void put_text(void *stream, const char *text)
{
    fputs(text, stream);
}

void print_json(const rpg_doc *doc)
{
    rpg_error err;
    if (cli_report(rpg_doc_write(doc, put_text, stdout, &err), &err) != EXIT_CLEAN)
        exit(EXIT_TROUBLE);
    putchar('\n');
}

struct label label_of(const rpg_doc *doc, const char *path)
{
    struct label label;
    const rpg_doc *reference = rpg_doc_get(doc, path);
    char *name = cli_need(rpg_text_plain(rpg_doc_text(reference, "name")));
    if (*name)
        snprintf(label.text, sizeof label.text, "%s", name);
    else
        snprintf(label.text, sizeof label.text, "#%s", rpg_doc_text(reference, "id"));
    free(name);
    return label;
}
