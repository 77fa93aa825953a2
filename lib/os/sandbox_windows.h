/* A process with as few rights as Windows allows. It needs Windows 10. */
#pragma once

#include <stdbool.h>
#include <windows.h>

struct sandbox {
    HANDLE job;
    HANDLE process;
};

/* Runs a program whose standard input and output are the channel, an inheritable handle. Once it
 * has loaded, the program must call RevertToSelf. On failure nothing has run, and GetLastError
 * gives the cause. Either way, end the sandbox. */
bool sandbox_start(struct sandbox *sandbox, const wchar_t *path, HANDLE channel);

/* Kills the process if it still runs, and waits for it. Returns its own exit code, or else 0. */
DWORD sandbox_end(struct sandbox *sandbox);
