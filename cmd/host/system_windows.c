/* The library has started this process in a sandbox: see lib/os/sandbox_windows.c. Here it gives up
 * the rights that it needed in order to load. */
#include "host/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

#include "host/channel.h"
#include "host/confine.h"

/* Frames are larger than on Linux, where scripts get 4 MiB. The linker reserves the stack. */
enum { SCRIPT_STACK_BYTES = 6 << 20, SPARE_STACK_BYTES = 1 << 20 };

enum { FILETIME_PER_SECOND = 10 * 1000 * 1000 };

/* QuickJS takes the time zone's offset to be the difference between two calls of mktime. This one
 * stands in for the import from msvcrt, which goes by the user's zone and knows no year before
 * 1970. */
static __time64_t no_offset(struct tm *date)
{
    (void)date;
    return 0;
}

__time64_t (*const imported_mktime)(struct tm *date) __asm__("__imp__mktime64") = no_offset;

static uint64_t filetime_number(FILETIME time)
{
    return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

static uint64_t ticks_used(void)
{
    FILETIME created;
    FILETIME ended;
    FILETIME kernel;
    FILETIME user;
    if (!GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user))
        channel_stop("cannot set a time limit on the game's scripts");
    return (filetime_number(kernel) + filetime_number(user)) * TICKS_PER_SECOND /
           FILETIME_PER_SECOND;
}

/* Windows has no timer that runs on processor time. */
static _Noreturn DWORD WINAPI count_ticks(void *unused)
{
    (void)unused;
    for (uint64_t counted = 0;; Sleep(1000 / TICKS_PER_SECOND))
        for (uint64_t used = ticks_used(); counted < used; counted++)
            confine_tick();
}

/* Set before loading, these would refuse a DLL that a virus scanner injects. A policy cannot be
 * relaxed, so it repeats what the library has set of it. */
static bool forbid_new_code(void)
{
    PROCESS_MITIGATION_DYNAMIC_CODE_POLICY code = { .ProhibitDynamicCode = 1 };
    PROCESS_MITIGATION_BINARY_SIGNATURE_POLICY signature = { .MicrosoftSignedOnly = 1 };
    PROCESS_MITIGATION_IMAGE_LOAD_POLICY images = { .NoRemoteImages = 1,
                                                    .NoLowMandatoryLabelImages = 1,
                                                    .PreferSystem32Images = 1 };
    return SetProcessMitigationPolicy(ProcessDynamicCodePolicy, &code, sizeof code) &&
           SetProcessMitigationPolicy(ProcessSignaturePolicy, &signature, sizeof signature) &&
           SetProcessMitigationPolicy(ProcessImageLoadPolicy, &images, sizeof images);
}

/* Lowers the process's token to the lowest integrity, and drops the one that it loaded with. */
static bool lower_token(void)
{
    SID untrusted = { SID_REVISION,
                      1,
                      { SECURITY_MANDATORY_LABEL_AUTHORITY },
                      { SECURITY_MANDATORY_UNTRUSTED_RID } };
    TOKEN_MANDATORY_LABEL label = { { &untrusted, SE_GROUP_INTEGRITY } };
    HANDLE token;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_DEFAULT, &token))
        return false;
    bool lowered =
        SetTokenInformation(token, TokenIntegrityLevel, &label, sizeof label + sizeof untrusted);
    CloseHandle(token);
    return lowered && RevertToSelf();
}

static bool has_limits(void)
{
    ULONG_PTR low;
    ULONG_PTR high;
    GetCurrentThreadStackLimits(&low, &high);
    BOOL in_job;
    return high - low >= SCRIPT_STACK_BYTES + SPARE_STACK_BYTES &&
           IsProcessInJob(GetCurrentProcess(), NULL, &in_job) && in_job;
}

size_t system_enter_sandbox(void)
{
    if (_setmode(0, _O_BINARY) < 0 || _setmode(1, _O_BINARY) < 0)
        _exit(EXIT_FAILURE);
    if (!has_limits())
        channel_stop("cannot set limits on the game's scripts");
    if (!CreateThread(NULL, 64 << 10, count_ticks, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL))
        channel_stop("cannot set a time limit on the game's scripts");
    if (!forbid_new_code() || !lower_token())
        channel_stop(
            "cannot confine the game's scripts: this system refuses to lower their rights");
    return SCRIPT_STACK_BYTES;
}

char *system_map(size_t size)
{
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void system_unmap(char *pages, size_t size)
{
    (void)size;
    VirtualFree(pages, 0, MEM_RELEASE);
}
