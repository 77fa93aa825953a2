/* Between our UTF-8 and errno, and the wide API of Windows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The caller frees what these return. NULL leaves the cause in errno. */

wchar_t *wide_text(const char *text);
char *narrow_text(const wchar_t *text);
/* The absolute form that has no limit on its length. EILSEQ for a name that no file can have:
 * Windows would take CON for the console, "a:b" for a stream of a, and "a." for a. */
wchar_t *wide_path(const char *path);
/* The reverse, with forward slashes. */
char *narrow_path(const wchar_t *path);
/* Of what wide_path gives: NUL, or a pipe. */
bool wide_is_device(const wchar_t *path);

/* Sets errno from a code of GetLastError, and returns false. */
bool set_errno_from(unsigned long code);
