/* Formatting and converting text. Strings are UTF-8 whatever the locale. */
#ifndef PARTYEDIT_TEXT_H
#define PARTYEDIT_TEXT_H

#include <wchar.h>

#include "common/print.h"

/* Each of these gives a string to free with free(). */
PRINTF_LIKE(1) char *text_format(const char *format, ...);
__attribute__((format(printf, 1, 0))) char *text_vformat(const char *format, va_list arguments);
/* The characters of a text, made printable. */
wchar_t *text_widen(const char *text);
char *text_narrow(const wchar_t *text, size_t length);

/* Adds as much as fits to a string in a buffer of that size. */
PRINTF_LIKE(3) void text_append(char *text, size_t size, const char *format, ...);

/* A short text that lasts until the end of the statement. */
PRINTF_LIKE(1) struct label label_format(const char *format, ...);

#endif
