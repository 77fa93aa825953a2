#include "canvas.h"

#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_UTF8 = 4 };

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
