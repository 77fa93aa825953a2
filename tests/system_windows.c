#include <check.h>
#undef fail
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <locale.h>
#include <process.h>
#include <stdlib.h>
#include <windows.h>

#include "io/file.h"
#include "os/wide_windows.h"
#include "system.h"

#define PROCESS_VARIABLE "RPGKIT_TEST_PROCESS"

const bool names_are_bytes = false;

/* The tests' own calls are narrow, so the temporary folder's path has to be ASCII. */
const char *make_temporary_folder(struct arena *arena)
{
    static unsigned made;
    char above[MAX_PATH + 1];
    if (!GetTempPathA(sizeof above, above))
        return NULL;
    const char *path = path_copy(arena, arena_printf(arena, "%srpgkit-test-%lu-%llu-%u", above,
                                                     os_process_id(), GetTickCount64(), made++));
    return CreateDirectoryA(path, NULL) ? path : NULL;
}

static void remove_entry(const char *path, struct arena *arena)
{
    struct paths names = { 0 };
    folder_split(path, arena, &names, &names, NULL);
    for (size_t i = 0; i < names.count; i++)
        remove_entry(path_join(arena, path, names.items[i]), arena);
    const wchar_t *wide = WIDE_PATH(path);
    if (wide && !DeleteFileW(wide) && !RemoveDirectoryW(wide)) {
        SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
        DeleteFileW(wide);
    }
}

void remove_folder(const char *path)
{
    struct arena arena = { 0 };
    SetCurrentDirectoryA(path_folder(&arena, path));
    remove_entry(path, &arena);
    arena_free(&arena);
}

FILE *open_to_write(const char *path)
{
    const wchar_t *wide = WIDE_PATH(path);
    return wide ? _wfopen(wide, L"wb") : NULL;
}

bool resize_file(const char *path, int64_t size)
{
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    bool resized = SetFilePointerEx(file, (LARGE_INTEGER){ .QuadPart = size }, NULL, FILE_BEGIN) &&
                   SetEndOfFile(file);
    return CloseHandle(file) && resized;
}

bool set_variable(const char *name, const char *value)
{
    return _putenv_s(name, value ? value : "") == 0;
}

bool use_decimal_commas(const char *folder)
{
    (void)folder;
    return setlocale(LC_ALL, "German") != NULL;
}

static FARPROC function_of(const char *library, const char *name)
{
    return GetProcAddress(GetModuleHandleA(library), name);
}

/* The path outside Wine. */
static const char *unix_path(const char *path, struct arena *arena)
{
    char *(*convert)(const wchar_t *) =
        (void *)function_of("kernel32.dll", "wine_get_unix_file_name");
    wchar_t *wide = wide_text(path);
    char *converted = convert(wide);
    const char *kept = arena_printf(arena, "%s", converted);
    HeapFree(GetProcessHeap(), 0, converted);
    free(wide);
    return kept;
}

/* This needs Wine, and uses the bash of the system under it. */
bool run_script(const char *script, const char *folder, const char *arguments)
{
    int (*spawn)(const char *const *, int) =
        (void *)function_of("ntdll.dll", "__wine_unix_spawnvp");
    if (!spawn)
        return false;
    struct arena arena = { 0 };
    const char *command = arena_printf(&arena, "bash '%s' '%s' %s", unix_path(script, &arena),
                                       unix_path(folder, &arena), arguments);
    bool succeeded = spawn((const char *const[]){ "sh", "-c", command, NULL }, TRUE) == 0;
    arena_free(&arena);
    return succeeded;
}

FILE *log_open(void)
{
    /* GetTempFileName keeps the name for us, where _tempnam may give it to two threads. */
    char folder[MAX_PATH];
    char path[MAX_PATH];
    if (!GetTempPathA(sizeof folder, folder) || !GetTempFileNameA(folder, "log", 0, path))
        return NULL;
    return fopen(path, "w+bTD"); /* Temporary, and deleted when it is closed. */
}

char *log_close(FILE *log)
{
    size_t size = (size_t)ftell(log);
    char *text = HeapAlloc(GetProcessHeap(), HEAP_ZERO_MEMORY, size + 1);
    rewind(log);
    char *copy = fread(text, 1, size, log) == size ? _strdup(text) : NULL;
    HeapFree(GetProcessHeap(), 0, text);
    fclose(log);
    return copy;
}

const char *own_path(void)
{
    static char path[MAX_PATH];
    GetModuleFileNameA(NULL, path, sizeof path);
    return path;
}

bool link_own_program(const char *path)
{
    return CopyFileA(own_path(), path, TRUE);
}

void use_binary_streams(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

/* There is no fork. The program starts again, and is told where the function lies in it. */
intptr_t process_start(process_fn *run, const char *argument)
{
    char request[2 * MAX_PATH];
    snprintf(request, sizeof request, "%" PRIdPTR " %s", (intptr_t)run - (intptr_t)process_start,
             argument);
    set_variable(PROCESS_VARIABLE, request);
    intptr_t process = _spawnl(_P_NOWAIT, own_path(), "unit", NULL);
    set_variable(PROCESS_VARIABLE, NULL);
    return process;
}

START_TEST(run_request)
{
    const char *request = getenv(PROCESS_VARIABLE);
    char *space;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the program may lie elsewhere this time. */
    process_fn *run = (process_fn *)((intptr_t)process_start + strtoll(request, &space, 10));
    ck_assert(run(space + 1));
}
END_TEST

/* As a test, so that the function can make assertions. */
void process_run_if_asked(void)
{
    if (!getenv(PROCESS_VARIABLE))
        return;
    Suite *suite = suite_create("process");
    TCase *tcase = tcase_create("process");
    tcase_add_test(tcase, run_request);
    suite_add_tcase(suite, tcase);
    SRunner *runner = srunner_create(suite);
    srunner_run(runner, "process", "process", CK_SILENT);
    _exit(srunner_ntests_failed(runner) == 0 ? PROCESS_SUCCEEDED : PROCESS_FAILED);
}

enum process_end process_await(intptr_t process)
{
    int code;
    if (process == -1 || _cwait(&code, process, 0) == -1)
        return PROCESS_FAILED;
    return code == PROCESS_SUCCEEDED || code == PROCESS_KILLED ? code : PROCESS_FAILED;
}

void process_kill_self(void)
{
    TerminateProcess(GetCurrentProcess(), PROCESS_KILLED);
}
