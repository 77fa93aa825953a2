#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

#include "platform.h"
#include "wide_windows.h"

/* A FILETIME counts ticks from 1601. */
#define TICKS_PER_SECOND 10000000
#define NANOSECONDS_PER_TICK 100
#define SECONDS_TO_1970 11644473600

/* Opens a file or a folder only to ask about it, which is in no other program's way. */
static HANDLE open_to_ask(const char *path)
{
    wchar_t *wide = wide_path(path);
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    int cause = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
    free(wide);
    errno = cause;
    return file;
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static struct timespec unix_time(FILETIME time)
{
    uint64_t ticks = join_halves(time.dwHighDateTime, time.dwLowDateTime);
    return (struct timespec){
        .tv_sec = (time_t)(ticks / TICKS_PER_SECOND) - SECONDS_TO_1970,
        .tv_nsec = (long)(ticks % TICKS_PER_SECOND) * NANOSECONDS_PER_TICK,
    };
}

bool file_status(const char *path, struct file_status *out)
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    *out = (struct file_status){ 0 }; /* All that is known of a pipe or a device. */
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts)) {
        out->is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        out->is_regular = !out->is_folder;
        out->id = join_halves(facts.nFileIndexHigh, facts.nFileIndexLow);
        out->size = join_halves(facts.nFileSizeHigh, facts.nFileSizeLow);
        out->modified = unix_time(facts.ftLastWriteTime);
    }
    CloseHandle(file);
    return true;
}

FILE *file_open(const char *path)
{
    wchar_t *wide = wide_path(path);
    FILE *file = _wfopen(wide, L"rbN");
    free(wide);
    return file;
}

FILE *file_create(const char *path)
{
    wchar_t *wide = wide_path(path);
    int descriptor = _wopen(wide, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                            _S_IREAD | _S_IWRITE);
    free(wide);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (!file && descriptor >= 0)
        _close(descriptor);
    return file;
}

bool file_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

bool file_remove(const char *path)
{
    wchar_t *wide = wide_path(path);
    bool removed = _wunlink(wide) == 0;
    free(wide);
    return removed;
}

const char *file_name(const char *path)
{
    const char *name = path[0] && path[1] == ':' ? path + 2 : path;
    for (const char *separator; (separator = strpbrk(name, PATH_SEPARATORS));)
        name = separator + 1;
    return name;
}

char *real_path_of(const char *path)
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, FILE_NAME_NORMALIZED) + 1;
    wchar_t *final = cli_need(calloc(size, sizeof *final));
    DWORD length = GetFinalPathNameByHandleW(file, final, size, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    if (length == 0 || length >= size) { /* Some drives, such as RAM disks, cannot say. */
        wchar_t *wide = wide_path(path);
        free(final);
        final = _wfullpath(NULL, wide, 0);
        free(wide);
    }
    char *resolved = final ? narrow_path(final) : NULL;
    free(final);
    return resolved;
}
