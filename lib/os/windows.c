#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include "base/limits.h"
#include "os/os.h"
#include "os/wide_windows.h"

enum { READ_STEP = 64 << 10, READ_ONLY_MODE = 0444, ORDINARY_MODE = 0644 };
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
enum { RETRY_MILLISECONDS = 1500, PAUSE_MILLISECONDS = 25 };

/* A FILETIME counts tenths of a microsecond from 1601. */
#define TICKS_A_SECOND INT64_C(10000000)
#define SECONDS_TO_1970 INT64_C(11644473600)

static const char *reason_for(int cause)
{
    if (cause == EBUSY)
        return "another program has it open; close that program and try again";
    if (cause == EILSEQ)
        return "Windows does not allow such a name";
    return strerror(cause); /* Each thread has its own text here. */
}

rpg_status fail_errno(rpg_error *err, const char *action, const char *path)
{
    int cause = errno;
    rpg_status code = RPG_ERR_IO;
    if (cause == ENOENT || cause == EILSEQ || cause == ENOMEM)
        code = cause == ENOMEM ? RPG_ERR_NOMEM : RPG_ERR_NOT_FOUND;
    error_set(err, code, "cannot %s: %s", action, reason_for(cause));
    return error_at(err, code, path);
}

static bool succeeded(BOOL result)
{
    return result || set_errno_from(GetLastError());
}

/* A virus scanner or an indexer opens each new file for a moment. The deadline starts at 0. */
static bool pause_to_retry(ULONGLONG *deadline)
{
    if (errno != EBUSY)
        return false;
    if (*deadline == 0)
        *deadline = GetTickCount64() + RETRY_MILLISECONDS;
    if (GetTickCount64() >= *deadline)
        return false;
    Sleep(PAUSE_MILLISECONDS);
    return true;
}

/* Other programs may still do anything to the file. NULL on failure, or if given NULL. */
static HANDLE open_wide(const wchar_t *path, DWORD access, DWORD creation, DWORD flags)
{
    if (!path)
        return NULL;
    HANDLE file = CreateFileW(path, access, SHARE_ALL, NULL, creation, flags, NULL);
    return succeeded(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

/* For asking about a file or a folder, which works even while another program holds it. */
static HANDLE open_to_ask(const wchar_t *path, DWORD flags)
{
    return open_wide(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

/* A junction counts. A file in cloud storage is a reparse point too, and does not. */
static bool is_link(HANDLE file)
{
    FILE_ATTRIBUTE_TAG_INFO found;
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &found, sizeof found) &&
           IsReparseTagNameSurrogate(found.ReparseTag);
}

static int64_t join_halves(DWORD high, DWORD low)
{
    return (int64_t)((uint64_t)high << 32 | low);
}

static bool describe(HANDLE file, struct os_file_info *info)
{
    BY_HANDLE_FILE_INFORMATION found;
    if (GetFileType(file) != FILE_TYPE_DISK)
        return true;
    if (!succeeded(GetFileInformationByHandle(file, &found)))
        return false;
    DWORD attributes = found.dwFileAttributes;
    FILETIME written = found.ftLastWriteTime;
    info->is_link = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) && is_link(file);
    info->is_folder = (attributes & FILE_ATTRIBUTE_DIRECTORY) && !info->is_link;
    info->is_file = !info->is_folder && !info->is_link;
    info->size = join_halves(found.nFileSizeHigh, found.nFileSizeLow);
    info->modified = join_halves(written.dwHighDateTime, written.dwLowDateTime) / TICKS_A_SECOND -
                     SECONDS_TO_1970;
    info->permissions.mode = attributes & FILE_ATTRIBUTE_READONLY ? READ_ONLY_MODE : ORDINARY_MODE;
    return true;
}

static bool stat_with(DWORD flags, const char *path, struct os_file_info *info)
{
    *info = (struct os_file_info){ .permissions = { ORDINARY_MODE, .owner = -1, .group = -1 } };
    const wchar_t *wide = WIDE_PATH(path);
    bool is_known = wide && wide_is_device(wide); /* To open a pipe would use it up. */
    HANDLE file = is_known ? NULL : open_to_ask(wide, flags);
    if (file) {
        is_known = describe(file, info);
        CloseHandle(file);
    }
    return is_known;
}

bool os_stat(const char *path, struct os_file_info *info)
{
    return stat_with(0, path, info);
}

bool os_stat_link(const char *path, struct os_file_info *info)
{
    return stat_with(FILE_FLAG_OPEN_REPARSE_POINT, path, info);
}

bool os_is_read_only(const char *path)
{
    struct os_file_info info;
    return os_stat(path, &info) && info.permissions.mode == READ_ONLY_MODE;
}

char *os_real_path(const char *path)
{
    const wchar_t *wide = WIDE_PATH(path);
    HANDLE file = open_to_ask(wide, 0);
    if (!file)
        return NULL;
    wchar_t final[WIDE_PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleW(file, final, WIDE_PATH_SIZE, 0);
    CloseHandle(file);
    /* Some RAM disks and shared folders cannot name an open file. They have no links either. */
    return narrow_path(length > 0 && length < WIDE_PATH_SIZE ? final : wide);
}

static HANDLE open_to_read(const char *path)
{
    const wchar_t *wide = WIDE_PATH(path);
    HANDLE file = NULL;
    ULONGLONG deadline = 0;
    do
        file = open_wide(wide, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    while (!file && pause_to_retry(&deadline));
    return file;
}

static rpg_status fail_too_large(rpg_error *err)
{
    return fail(err, RPG_ERR_LIMIT, "it is larger than the limit of %d MiB", LIMIT_FILE >> 20);
}

static rpg_status read_to_end(HANDLE file, const char *path, struct buffer *out, rpg_error *err)
{
    struct os_file_info info = { 0 };
    if (!describe(file, &info))
        return fail_errno(err, "read it", path);
    if (info.is_folder) {
        errno = EISDIR;
        return fail_errno(err, "read it", path);
    }
    if (info.size > LIMIT_FILE)
        return fail_too_large(err);
    size_t expected = (size_t)info.size;
    while (out->size <= LIMIT_FILE) {
        /* One byte more than expected shows the end without growing the buffer. */
        size_t step = expected > 0 && out->size <= expected ? expected - out->size + 1 : READ_STEP;
        char *room = buffer_reserve(out, step);
        if (!room)
            return fail_memory(err);
        DWORD got = 0;
        BOOL was_read = ReadFile(file, room, (DWORD)step, &got, NULL);
        bool has_ended = GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF;
        if (!succeeded(was_read || has_ended))
            return fail_errno(err, "read it", path);
        buffer_commit(out, got);
        /* A pipe that is still open also passes on a write of nothing. */
        if (got == 0 && !PeekNamedPipe(file, NULL, 0, NULL, NULL, NULL))
            return RPG_OK;
    }
    return fail_too_large(err);
}

rpg_status os_read(const char *path, struct buffer *out, rpg_error *err)
{
    if (strcmp(path, "-") == 0)
        return read_to_end(GetStdHandle(STD_INPUT_HANDLE), path, out, err);
    HANDLE file = open_to_read(path);
    if (!file)
        return fail_errno(err, "open it", path);
    rpg_status status = read_to_end(file, path, out, err);
    CloseHandle(file);
    return status;
}

FILE *os_open(const char *path)
{
    HANDLE file = open_to_read(path);
    if (!file)
        return NULL;
    int descriptor = _open_osfhandle((intptr_t)file, _O_RDONLY | _O_BINARY);
    FILE *stream = descriptor >= 0 ? _fdopen(descriptor, "rb") : NULL;
    if (descriptor < 0)
        CloseHandle(file);
    else if (!stream)
        _close(descriptor);
    return stream;
}

static bool add_entry(const WIN32_FIND_DATAW *entry, os_entry_fn *add, void *context)
{
    DWORD others = FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT;
    char *name = narrow_text(entry->cFileName);
    bool added = name && add(context, name, !(entry->dwFileAttributes & others));
    free(name);
    return added;
}

rpg_status os_list(const char *path, os_entry_fn *add, void *context, rpg_error *err)
{
    wchar_t pattern[WIDE_PATH_SIZE + sizeof "\\*"];
    if (!wide_path(path, pattern))
        return fail_errno(err, "list it", path);
    size_t length = wcslen(pattern);
    memcpy(pattern + length - (pattern[length - 1] == L'\\'), L"\\*", sizeof L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileExW(pattern, FindExInfoBasic, &entry, FindExSearchNameMatch, NULL,
                                     FIND_FIRST_EX_LARGE_FETCH);
    bool is_open = search != INVALID_HANDLE_VALUE;
    bool has_entry = is_open;
    while (has_entry && add_entry(&entry, add, context))
        has_entry = FindNextFileW(search, &entry);
    /* An empty drive has not even "." to find. */
    DWORD end = is_open ? ERROR_NO_MORE_FILES : ERROR_FILE_NOT_FOUND;
    rpg_status status = RPG_OK;
    if (has_entry)
        status = fail_memory(err);
    else if (!succeeded(GetLastError() == end))
        status = fail_errno(err, "list it", path);
    if (is_open)
        FindClose(search);
    return status;
}

static bool write_all(HANDLE file, struct slice content)
{
    enum { MOST = 16 << 20 }; /* Network shares refuse a very large write. */
    for (size_t done = 0; done < content.size;) {
        DWORD step = content.size - done < MOST ? (DWORD)(content.size - done) : MOST;
        DWORD written = 0;
        if (!succeeded(WriteFile(file, content.data + done, step, &written, NULL)))
            return false;
        done += written;
    }
    return true;
}

/* The file has its folder's permissions until os_replace gives it those of the one it replaces. */
rpg_status os_create(const char *path, struct slice content, const struct os_permissions *like,
                     rpg_error *err)
{
    (void)like;
    const wchar_t *wide = WIDE_PATH(path);
    HANDLE file = open_wide(wide, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL);
    if (!file)
        return fail_errno(err, "write in its folder", "");
    rpg_status status = RPG_OK;
    if (!write_all(file, content) || !succeeded(FlushFileBuffers(file)))
        status = fail_errno(err, "write it", "");
    CloseHandle(file);
    if (status != RPG_OK)
        DeleteFileW(wide);
    return status;
}

/* A list that neither inherits nor declines to was made up from a Unix mode, by Wine or a server.
 * Written back, it would widen that mode. */
static bool is_real_list(void *security)
{
    SECURITY_DESCRIPTOR_CONTROL control;
    return GetSecurityDescriptorControl(security, &control, &(DWORD){ 0 }) &&
           (control & (SE_DACL_AUTO_INHERITED | SE_DACL_PROTECTED));
}

/* As ReplaceFile does. That call is not atomic: for a moment no file has the name. A memory card
 * has no access lists, which does not stop a write. */
static void copy_permissions(const wchar_t *model, DWORD attributes, const wchar_t *path)
{
    DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    if (attributes & kept)
        SetFileAttributesW(path, (attributes & kept) | FILE_ATTRIBUTE_ARCHIVE);
    DWORD size = 0;
    GetFileSecurityW(model, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *security = size > 0 ? LocalAlloc(LMEM_FIXED, size) : NULL;
    if (security && GetFileSecurityW(model, DACL_SECURITY_INFORMATION, security, size, &size) &&
        is_real_list(security))
        SetFileSecurityW(path, DACL_SECURITY_INFORMATION, security);
    LocalFree(security);
}

/* Windows says "access denied" also of a file that is merely open. One that could be deleted, or
 * that is refused only because of sharing, was of that kind. */
static bool was_held(const wchar_t *path)
{
    HANDLE file = open_wide(path, DELETE, OPEN_EXISTING, 0);
    if (file)
        CloseHandle(file);
    return file || errno == EBUSY;
}

static bool move_once(const wchar_t *from, const wchar_t *to)
{
    if (succeeded(MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)))
        return true;
    if (errno == EACCES)
        errno = was_held(to) ? EBUSY : EACCES;
    return false;
}

/* Zeroed for an absent file. */
static WIN32_FILE_ATTRIBUTE_DATA state_of(const wchar_t *path)
{
    WIN32_FILE_ATTRIBUTE_DATA state;
    if (!GetFileAttributesExW(path, GetFileExInfoStandard, &state))
        return (WIN32_FILE_ATTRIBUTE_DATA){ 0 };
    return state;
}

/* The program that holds the file may be the game, in the middle of saving. */
static rpg_status require_unchanged(const wchar_t *path, const WIN32_FILE_ATTRIBUTE_DATA *before,
                                    rpg_error *err)
{
    WIN32_FILE_ATTRIBUTE_DATA now = state_of(path);
    if (now.nFileSizeLow == before->nFileSizeLow &&
        CompareFileTime(&now.ftLastWriteTime, &before->ftLastWriteTime) == 0)
        return RPG_OK;
    return fail(err, RPG_ERR_CHANGED,
                "another program has just changed it, so nothing was written");
}

static rpg_status replace(const wchar_t *from, const wchar_t *to, rpg_error *err)
{
    WIN32_FILE_ATTRIBUTE_DATA before = state_of(to);
    copy_permissions(to, before.dwFileAttributes, from);
    for (ULONGLONG deadline = 0;;) {
        TRY(require_unchanged(to, &before, err));
        if (move_once(from, to))
            return RPG_OK;
        if (!pause_to_retry(&deadline))
            return fail_errno(err, "replace it", "");
    }
}

rpg_status os_replace(const char *from, const char *to, rpg_error *err)
{
    const wchar_t *wide_from = WIDE_PATH(from);
    const wchar_t *wide_to = WIDE_PATH(to);
    if (!wide_from || !wide_to)
        return fail_errno(err, "replace it", to);
    return error_at(err, replace(wide_from, wide_to, err), to);
}

static rpg_status remove_file(const wchar_t *path, rpg_error *err)
{
    WIN32_FILE_ATTRIBUTE_DATA before = state_of(path);
    for (ULONGLONG deadline = 0; !succeeded(DeleteFileW(path));) {
        if (!pause_to_retry(&deadline))
            return fail_errno(err, "remove it", "");
        TRY(require_unchanged(path, &before, err));
    }
    return RPG_OK;
}

rpg_status os_remove(const char *path, rpg_error *err)
{
    const wchar_t *wide = WIDE_PATH(path);
    rpg_status status = wide ? remove_file(wide, err) : fail_errno(err, "remove it", path);
    return error_at(err, status, path);
}

rpg_status os_make_folder(const char *path, rpg_error *err)
{
    const wchar_t *wide = WIDE_PATH(path);
    bool exists = wide && (succeeded(CreateDirectoryW(wide, NULL)) || errno == EEXIST);
    return exists ? RPG_OK : fail_errno(err, "make it", path);
}

void os_remove_empty_folder(const char *path)
{
    /* RemoveDirectory would remove a link, even to a folder that is not empty. */
    const wchar_t *wide = WIDE_PATH(path);
    if (wide && !os_is_link(path))
        RemoveDirectoryW(wide);
}

/* os_replace has written its rename through already. */
void os_sync_folder(const char *path)
{
    (void)path;
}

/* Windows cannot lock a folder. The lock is an object named after the folder, which exists while
 * its maker holds it. A mutex would not do: it belongs to one thread, which may take it twice. */
struct folder_lock {
    char name[64];
    HANDLE object;
};

static bool name_lock(const char *folder, struct folder_lock *lock)
{
    const wchar_t *wide = WIDE_PATH(folder);
    HANDLE file = open_to_ask(wide, 0);
    BY_HANDLE_FILE_INFORMATION found;
    bool is_known = file && succeeded(GetFileInformationByHandle(file, &found));
    if (is_known)
        snprintf(lock->name, sizeof lock->name, "Global\\rpgkit-lock-%lx-%lx-%lx",
                 found.dwVolumeSerialNumber, found.nFileIndexHigh, found.nFileIndexLow);
    if (file)
        CloseHandle(file);
    return is_known;
}

static bool await_lock(struct folder_lock *lock)
{
    for (;; Sleep(PAUSE_MILLISECONDS)) {
        lock->object = CreateEventA(NULL, FALSE, FALSE, lock->name);
        DWORD code = GetLastError();
        if (lock->object && code != ERROR_ALREADY_EXISTS)
            return true;
        if (lock->object)
            CloseHandle(lock->object);
        else if (code != ERROR_ACCESS_DENIED) /* That is another user's lock. */
            return set_errno_from(code);
    }
}

rpg_status os_lock(const char *folder, intptr_t *handle, rpg_error *err)
{
    struct folder_lock *lock = malloc(sizeof *lock);
    if (!lock)
        return fail_memory(err);
    if (name_lock(folder, lock) && await_lock(lock)) {
        *handle = (intptr_t)lock;
        return RPG_OK;
    }
    rpg_status status = fail_errno(err, "lock it", folder);
    free(lock);
    return status;
}

static struct folder_lock *lock_of(intptr_t handle)
{
    return (struct folder_lock *)handle; /* NOLINT(performance-no-int-to-ptr): it was one. */
}

bool os_lock_covers(intptr_t handle, const char *folder)
{
    struct folder_lock wanted;
    return name_lock(folder, &wanted) && strcmp(wanted.name, lock_of(handle)->name) == 0;
}

void os_unlock(intptr_t handle)
{
    CloseHandle(lock_of(handle)->object);
    free(lock_of(handle));
}

struct object_name {
    char text[48];
};

/* A console's handler is given no context. So an object of this name exists while any thread of the
 * process must not be interrupted. */
static struct object_name uninterrupted_name(void)
{
    struct object_name name;
    snprintf(name.text, sizeof name.text, "rpgkit-uninterrupted-%lx", GetCurrentProcessId());
    return name;
}

/* Runs on a thread of its own, ahead of the handler that would end the process. */
static BOOL WINAPI hold_back(DWORD event)
{
    (void)event;
    for (HANDLE object; (object = OpenEventA(SYNCHRONIZE, FALSE, uninterrupted_name().text));) {
        CloseHandle(object);
        Sleep(PAUSE_MILLISECONDS);
    }
    return FALSE;
}

rpg_status os_uninterrupted(rpg_status (*run)(void *context, rpg_error *err), void *context,
                            rpg_error *err)
{
    HANDLE object = CreateEventA(NULL, FALSE, FALSE, uninterrupted_name().text);
    SetConsoleCtrlHandler(hold_back, TRUE);
    rpg_status status = run(context, err);
    SetConsoleCtrlHandler(hold_back, FALSE);
    if (object)
        CloseHandle(object);
    return status;
}

unsigned long os_process_id(void)
{
    return GetCurrentProcessId();
}

size_t os_processor_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

/* gmtime knows only the years from 1970 to 3000 here. */
struct tm os_utc(time_t moment)
{
    uint64_t ticks = ((uint64_t)moment + SECONDS_TO_1970) * TICKS_A_SECOND;
    SYSTEMTIME parts = { .wYear = 1970, .wMonth = 1, .wDay = 1 };
    FileTimeToSystemTime(&(FILETIME){ (DWORD)ticks, (DWORD)(ticks >> 32) }, &parts);
    return (struct tm){
        .tm_year = parts.wYear - 1900,
        .tm_mon = parts.wMonth - 1,
        .tm_mday = parts.wDay,
        .tm_hour = parts.wHour,
        .tm_min = parts.wMinute,
        .tm_sec = parts.wSecond,
    };
}
