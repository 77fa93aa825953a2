#include "wide_windows.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "print.h"

#define LONG_PREFIX "\\\\?\\"
#define LONG_SHARE_PREFIX LONG_PREFIX "UNC\\"

wchar_t *wide_text(const char *text, size_t size, size_t *length)
{
    wchar_t *wide = cli_need(calloc(size + 1, sizeof *wide));
    *length = (size_t)MultiByteToWideChar(CP_UTF8, 0, text, (int)size, wide, (int)size);
    return wide;
}

char *narrow_text(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = cli_need(calloc((size_t)size + 1, 1));
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

wchar_t *wide_path(const char *path)
{
    size_t length;
    wchar_t *given = wide_text(path, strlen(path), &length);
    DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    if (size < MAX_PATH)
        return given;
    wchar_t *full = cli_need(calloc(size, sizeof *full));
    GetFullPathNameW(given, size, full, NULL);
    free(given);
    char *plain = narrow_path(full);
    free(full);
    char *prefixed = plain[0] == '/' ? text_format("%s%s", LONG_SHARE_PREFIX, plain + 2)
                                     : text_format("%s%s", LONG_PREFIX, plain);
    free(plain);
    for (char *slash = prefixed; (slash = strchr(slash, '/'));)
        *slash = '\\';
    wchar_t *wide = wide_text(prefixed, strlen(prefixed), &length);
    free(prefixed);
    return wide;
}

static const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

char *portable_path(const char *path)
{
    const char *share = after_prefix(path, LONG_SHARE_PREFIX);
    const char *local = after_prefix(path, LONG_PREFIX);
    char *portable;
    if (share)
        portable = text_format("//%s", share);
    else
        portable = cli_need(strdup(local && local[0] && local[1] == ':' ? local : path));
    for (char *slash = portable; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return portable;
}

char *narrow_path(const wchar_t *path)
{
    char *native = narrow_text(path);
    char *portable = portable_path(native);
    free(native);
    return portable;
}
