/* Between our UTF-8 and errno, and the wide API of Windows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Each of these gives NULL on failure, and leaves the cause in errno. */

/* The caller frees what these three return. */
wchar_t *wide_text(const char *text);
char *narrow_text(const wchar_t *text);
/* The reverse of wide_path, with forward slashes. */
char *narrow_path(const wchar_t *path);

enum { WIDE_PATH_SIZE = 4096 }; /* As on Linux. */

/* The absolute form, which may be longer than MAX_PATH. It allocates nothing, so that a lack of
 * memory cannot pass for a missing file. EILSEQ for a name that no file can have: Windows would
 * take CON for the console, "a:b" for a stream of a, and "a." for a. */
wchar_t *wide_path(const char *path, wchar_t out[WIDE_PATH_SIZE]);
/* The same, with room that lasts to the end of the block. */
#define WIDE_PATH(path) wide_path(path, (wchar_t[WIDE_PATH_SIZE]){ 0 })
/* Of what wide_path gives: NUL, or a pipe. */
bool wide_is_device(const wchar_t *path);

/* Sets errno from a code of GetLastError, and returns false. */
bool set_errno_from(unsigned long code);
