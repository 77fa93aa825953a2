#include "text.h"

#include <locale.h>
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_UTF8 = 4 };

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

/* Returns the locale to go back to. */
static locale_t use_utf8(void)
{
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return uselocale(utf8);
}

wchar_t *text_widen(const char *text)
{
    char *safe = cli_need(rpg_text_printable(text));
    size_t length = strlen(safe);
    wchar_t *wide = cli_need(calloc(length + 1, sizeof *wide));
    locale_t previous = use_utf8();
    mbstowcs(wide, safe, length);
    uselocale(previous);
    free(safe);
    return wide;
}

char *text_narrow(const wchar_t *text, size_t length)
{
    char *narrow = cli_need(calloc(length + 1, LONGEST_UTF8));
    mbstate_t state = { 0 };
    locale_t previous = use_utf8();
    wcsnrtombs(narrow, &text, length, length * LONGEST_UTF8, &state);
    uselocale(previous);
    return narrow;
}
