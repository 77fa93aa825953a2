#include "text.h"

#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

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

wchar_t *text_widen(const char *text)
{
    char *safe = cli_need(rpg_text_printable(text));
    wchar_t *wide = cli_need(calloc(strlen(safe) + 1, sizeof *wide));
    wchar_t *end = wide;
    for (const char *at = safe; *at;)
        *end++ = (wchar_t)take_character(&at);
    free(safe);
    return wide;
}

char *text_narrow(const wchar_t *text, size_t length)
{
    char *narrow = cli_need(calloc(length + 1, LONGEST_UTF8));
    uint8_t *end = (uint8_t *)narrow;
    for (size_t i = 0; i < length && text[i]; i++)
        end += utf8proc_encode_char((int32_t)text[i], end);
    return narrow;
}
