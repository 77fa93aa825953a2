#include "os/wide_windows.h"

#include <errno.h>
#include <stdlib.h>
#include <utf8proc.h>
#include <wchar.h>
#include <windows.h>

#include "base/utf8.h"
#include "os/os.h"

#define LONG_PREFIX L"\\\\?\\"
#define SHARE_PREFIX L"\\\\?\\UNC\\"
#define DEVICE_PREFIX L"\\\\.\\"
#define LENGTH_OF(literal) (COUNT_OF(literal) - 1)

bool set_errno_from(unsigned long code)
{
    static const struct {
        DWORD code;
        int number;
    } causes[] = {
        { ERROR_FILE_NOT_FOUND, ENOENT },
        { ERROR_PATH_NOT_FOUND, ENOENT },
        { ERROR_INVALID_DRIVE, ENOENT },
        { ERROR_INVALID_NAME, ENOENT },
        { ERROR_BAD_PATHNAME, ENOENT },
        { ERROR_BAD_NETPATH, ENOENT },
        { ERROR_BAD_NET_NAME, ENOENT },
        { ERROR_DIRECTORY, ENOTDIR },
        { ERROR_ACCESS_DENIED, EACCES },
        { ERROR_SHARING_VIOLATION, EBUSY },
        { ERROR_LOCK_VIOLATION, EBUSY },
        { ERROR_USER_MAPPED_FILE, EBUSY },
        { ERROR_FILE_EXISTS, EEXIST },
        { ERROR_ALREADY_EXISTS, EEXIST },
        { ERROR_DISK_FULL, ENOSPC },
        { ERROR_HANDLE_DISK_FULL, ENOSPC },
        { ERROR_WRITE_PROTECT, EROFS },
        { ERROR_NOT_READY, ENODEV },
        { ERROR_NOT_ENOUGH_MEMORY, ENOMEM },
        { ERROR_OUTOFMEMORY, ENOMEM },
        { ERROR_TOO_MANY_OPEN_FILES, EMFILE },
        { ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG },
        { ERROR_NO_UNICODE_TRANSLATION, EILSEQ },
    };
    errno = EIO;
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (causes[i].code == code)
            errno = causes[i].number;
    return false;
}

static void *fail_with(int cause)
{
    errno = cause;
    return NULL;
}

wchar_t *wide_text(const char *text)
{
    int size = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    if (size == 0)
        return fail_with(EILSEQ);
    wchar_t *wide = calloc((size_t)size, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

char *narrow_text(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = calloc((size_t)size + 1, 1);
    if (narrow)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

static bool is_separator(struct slice path, size_t at)
{
    return at < path.size && (path.data[at] == '/' || path.data[at] == '\\');
}

static size_t past_step(struct slice path, size_t at)
{
    while (at < path.size && !is_separator(path, at))
        at++;
    return at + is_separator(path, at);
}

size_t os_root_size(struct slice path)
{
    if (path.size >= 2 && path.data[1] == ':') {
        char letter = (char)(path.data[0] | 0x20);
        return letter >= 'a' && letter <= 'z' ? 2 + (size_t)is_separator(path, 2) : 0;
    }
    if (!is_separator(path, 0) || !is_separator(path, 1))
        return is_separator(path, 0);
    /* //server/share/, //?/C:/ or //?/UNC/server/share/ */
    size_t server = past_step(path, 2);
    size_t root = past_step(path, server);
    bool is_long_share = server == 4 && root == 8 && _strnicmp(path.data + server, "UNC", 3) == 0;
    return is_long_share ? past_step(path, past_step(path, root)) : root;
}

const char *os_last_step(const char *path)
{
    struct slice whole = slice_of(path);
    size_t drive = os_root_size(whole) == 2 && path[1] == ':' ? 2 : 0;
    size_t start = whole.size;
    while (start > drive && !is_separator(whole, start - 1))
        start--;
    return path + start;
}

char *os_use_slashes(char *path)
{
    for (char *at = path; at && (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

bool os_same_name(struct slice a, struct slice b)
{
    while (a.size > 0 && b.size > 0)
        if (utf8proc_toupper((int32_t)utf8_take(&a)) != utf8proc_toupper((int32_t)utf8_take(&b)))
            return false;
    return a.size == b.size;
}

static bool is_reserved(struct slice name)
{
    static const char *const devices[] = { "CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$" };
    size_t stem = strcspn(name.data, "./\\");
    while (stem > 0 && name.data[stem - 1] == ' ')
        stem--;
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        if (stem == strlen(devices[i]) && _strnicmp(name.data, devices[i], stem) == 0)
            return true;
    return stem == 4 && name.data[3] >= '1' && name.data[3] <= '9' &&
           (_strnicmp(name.data, "COM", 3) == 0 || _strnicmp(name.data, "LPT", 3) == 0);
}

static bool is_allowed(struct slice name)
{
    if (name.size == 0 || slice_equal(name, slice_of(".")) || slice_equal(name, slice_of("..")))
        return true;
    for (size_t i = 0; i < name.size; i++)
        if ((unsigned char)name.data[i] < ' ' || strchr("<>:\"|?*", name.data[i]))
            return false;
    char last = name.data[name.size - 1];
    return last != '.' && last != ' ' && !is_reserved(name);
}

static bool has_allowed_names(const char *path)
{
    for (const char *at = path + os_root_size(slice_of(path)); *at; at += *at != '\0') {
        struct slice name = { at, strcspn(at, "/\\") };
        if (!is_allowed(name))
            return false;
        at += name.size;
    }
    return true;
}

static bool starts(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

bool wide_is_device(const wchar_t *path)
{
    return starts(path, DEVICE_PREFIX);
}

/* The prefix turns off the system's own tidying of a path, so that comes first. */
static wchar_t *long_form(const wchar_t *path, wchar_t out[WIDE_PATH_SIZE])
{
    wchar_t *full = out + LENGTH_OF(SHARE_PREFIX);
    DWORD room = WIDE_PATH_SIZE - LENGTH_OF(SHARE_PREFIX);
    DWORD length = GetFullPathNameW(path, room, full, NULL);
    if (length == 0 || length >= room)
        return fail_with(length == 0 ? ENOENT : ENAMETOOLONG);
    const wchar_t *prefix = LONG_PREFIX;
    if (starts(full, LONG_PREFIX) || wide_is_device(full)) {
        prefix = L"";
    } else if (starts(full, L"\\\\")) {
        prefix = SHARE_PREFIX;
        full += 2;
    }
    size_t start = wcslen(prefix);
    wmemmove(out + start, full, wcslen(full) + 1);
    return wmemcpy(out, prefix, start);
}

wchar_t *wide_path(const char *path, wchar_t out[WIDE_PATH_SIZE])
{
    /* git gives either of these for the missing side of a difference. */
    if (_stricmp(path, "NUL") == 0 || strcmp(path, "/dev/null") == 0)
        return wmemcpy(out, DEVICE_PREFIX L"NUL", COUNT_OF(DEVICE_PREFIX L"NUL"));
    if (!has_allowed_names(path) || !utf8_valid(slice_of(path)))
        return fail_with(EILSEQ);
    wchar_t given[WIDE_PATH_SIZE];
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, given, WIDE_PATH_SIZE) == 0)
        return fail_with(ENAMETOOLONG);
    return long_form(given, out);
}

char *narrow_path(const wchar_t *path)
{
    bool is_share = starts(path, SHARE_PREFIX);
    if (is_share)
        path += LENGTH_OF(SHARE_PREFIX) - 2;
    else if (starts(path, LONG_PREFIX) && wcschr(path, L':'))
        path += LENGTH_OF(LONG_PREFIX);
    char *narrow = narrow_text(path);
    if (narrow && is_share)
        narrow[0] = '/';
    return os_use_slashes(narrow);
}
