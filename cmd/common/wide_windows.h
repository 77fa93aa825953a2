/* Between UTF-8 and the UTF-16 of Windows. Free each result with free(). */
#pragma once

#include <stddef.h>

/* The result ends in a zero, which *length does not count. */
wchar_t *wide_text(const char *text, size_t size, size_t *length);

/* In a form that is not held to MAX_PATH. */
wchar_t *wide_path(const char *path);

char *narrow_text(const wchar_t *text);

/* With "/" between folders, and without the \\?\ of a long path. */
char *narrow_path(const wchar_t *path);

/* The same for a path that is UTF-8 already. */
char *portable_path(const char *path);
