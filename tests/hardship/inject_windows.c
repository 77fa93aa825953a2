#include <windows.h>

#include "hardship/inject.h"

/* Each call to the system is slow under Wine, so there are fewer runs, and writes stay whole. */
const size_t hardship_density = 2;

static bool is_full(void)
{
    bool fails = hardship_strikes_disk();
    if (fails)
        SetLastError(ERROR_DISK_FULL);
    return fails;
}

/* A function of a DLL is called through a pointer, so that is what the linker wraps. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
#define WRAP_IMPORT(name, parameters, arguments)                                                   \
    extern __typeof__(name) *__real___imp_##name;                                                  \
    static BOOL wrapped_##name parameters                                                          \
    {                                                                                              \
        return !is_full() && __real___imp_##name arguments;                                        \
    }                                                                                              \
    __typeof__(name) *__wrap___imp_##name = wrapped_##name;

WRAP_IMPORT(FlushFileBuffers, (HANDLE file), (file))
WRAP_IMPORT(MoveFileExW, (LPCWSTR from, LPCWSTR to, DWORD flags), (from, to, flags))
WRAP_IMPORT(WriteFile, (HANDLE file, LPCVOID bytes, DWORD size, LPDWORD done, LPOVERLAPPED later),
            (file, bytes, size, done, later))
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
