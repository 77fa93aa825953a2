#include <windows.h>

#include "hardship/inject.h"

/* Each call to the system is slow under Wine, so there are fewer runs, and writes stay whole. */
const size_t hardship_density = 2;
const int hardship_stride = 4;

static bool is_full(void)
{
    bool fails = hardship_strikes_disk();
    if (fails)
        SetLastError(ERROR_DISK_FULL);
    return fails;
}

/* A function of a DLL is called through a pointer, so that is what the linker wraps. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
#define WRAP_IMPORT(name, parameters, arguments, fails)                                            \
    extern __typeof__(name) *__real___imp_##name;                                                  \
    static BOOL wrapped_##name parameters                                                          \
    {                                                                                              \
        return !(fails) && __real___imp_##name arguments;                                          \
    }                                                                                              \
    __typeof__(name) *__wrap___imp_##name = wrapped_##name;

WRAP_IMPORT(FlushFileBuffers, (HANDLE file), (file), is_full())
WRAP_IMPORT(MoveFileExW, (LPCWSTR from, LPCWSTR to, DWORD flags), (from, to, flags), is_full())
/* An overlapped write goes to the helper, not to the disk. */
WRAP_IMPORT(WriteFile, (HANDLE file, LPCVOID bytes, DWORD size, LPDWORD done, LPOVERLAPPED later),
            (file, bytes, size, done, later), !later && is_full())
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
