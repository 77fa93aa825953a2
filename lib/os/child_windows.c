#include "os/child.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "os/os.h"
#include "os/sandbox_windows.h"
#include "os/wide_windows.h"

enum { TRANSFER_BYTES = 256 << 10, LONGEST_PATH = 32767 };

/* A read or a write that goes on between calls. Its event is set unless it is waiting. */
struct transfer {
    OVERLAPPED state;
    bool started;
    char bytes[TRANSFER_BYTES];
};

struct child {
    struct sandbox sandbox;
    HANDLE channel; /* A named pipe: an anonymous one cannot be waited for. */
    struct transfer reading;
    struct transfer writing;
};

/* In the folder of the library or program that holds this code. */
static bool find_program(const char *name, struct buffer *path)
{
    static const wchar_t anchor[] = L"here";
    const DWORD flags =
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    HMODULE module;
    wchar_t *wide = calloc(LONGEST_PATH + 1, sizeof *wide);
    bool found = wide && GetModuleHandleExW(flags, anchor, &module) &&
                 GetModuleFileNameW(module, wide, LONGEST_PATH) > 0;
    char *own = found ? narrow_text(wide) : NULL;
    free(wide);
    if (!own)
        return false;
    buffer_add(path, slice_between(own, os_last_step(own)));
    buffer_printf(path, "%s.exe", name);
    free(own);
    return true;
}

/* Gives the child's end, or NULL. The pipe takes one client, so no other process can have it. */
static HANDLE open_channel(struct child *child)
{
    char name[80];
    snprintf(name, sizeof name, "\\\\.\\pipe\\rpgkit-%lu-%p-%" PRId64, os_process_id(),
             (void *)child, os_milliseconds());
    child->reading.state.hEvent = CreateEventW(NULL, TRUE, TRUE, NULL);
    child->writing.state.hEvent = CreateEventW(NULL, TRUE, TRUE, NULL);
    if (!child->reading.state.hEvent || !child->writing.state.hEvent)
        return NULL;
    HANDLE near_end = CreateNamedPipeA(
        name, PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, TRANSFER_BYTES, TRANSFER_BYTES, 0, NULL);
    if (near_end == INVALID_HANDLE_VALUE)
        return NULL;
    child->channel = near_end;
    SECURITY_ATTRIBUTES inherited = { .nLength = sizeof inherited, .bInheritHandle = TRUE };
    HANDLE far_end =
        CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);
    return far_end == INVALID_HANDLE_VALUE ? NULL : far_end;
}

static rpg_status fail_start(DWORD cause, char *path, rpg_error *err)
{
    os_use_slashes(path);
    set_errno_from(cause);
    if (errno == ENOENT || errno == ENOMEM)
        return fail_errno(err, "start the helper program", path);
    error_set(err, RPG_ERR_IO, "cannot start the helper program in a sandbox: Windows error %lu",
              cause);
    return error_at(err, RPG_ERR_IO, path);
}

static rpg_status start_at(char *path, struct child *child, rpg_error *err)
{
    wchar_t *wide = wide_text(path);
    if (!wide)
        return fail_errno(err, "start the helper program", path);
    HANDLE far_end = open_channel(child);
    errno = 0;
    bool started = far_end && sandbox_start(&child->sandbox, wide, far_end);
    DWORD cause = errno == ENOMEM ? ERROR_OUTOFMEMORY : GetLastError();
    if (far_end)
        CloseHandle(far_end);
    free(wide);
    return started ? RPG_OK : fail_start(cause, path, err);
}

static bool choose_program(const char *name, const char *variable, struct buffer *path)
{
    wchar_t *wide_variable = wide_text(variable);
    if (!wide_variable)
        return false;
    const wchar_t *value = _wgetenv(wide_variable);
    free(wide_variable);
    if (!value || !value[0])
        return find_program(name, path);
    char *chosen = narrow_text(value);
    if (!chosen)
        return false;
    buffer_add_text(path, chosen);
    free(chosen);
    return true;
}

rpg_status child_start(const char *name, const char *variable, struct child **out, rpg_error *err)
{
    struct buffer path = { 0 };
    struct child *child = calloc(1, sizeof *child);
    bool ready = child && choose_program(name, variable, &path) && !path.failed;
    rpg_status status = ready ? start_at(path.data, child, err) : fail_memory(err);
    buffer_free(&path);
    *out = status == RPG_OK ? child : NULL;
    if (status != RPG_OK)
        child_end(child, NULL);
    return status;
}

/* Windows waits for 64 events at most, so each child has one: its write, or else its read. */
void child_await_any(const struct child_wish *wishes, size_t count, int milliseconds)
{
    HANDLE events[CHILD_MOST_AWAITED];
    DWORD size = 0;
    for (; size < count && size < COUNT_OF(events); size++) {
        const struct child *child = wishes[size].child;
        events[size] = (wishes[size].has_input ? &child->writing : &child->reading)->state.hEvent;
    }
    /* If it fails, the caller only looks sooner. */
    WaitForMultipleObjects(size, events, FALSE, (DWORD)milliseconds);
}

static bool is_waiting(const struct transfer *transfer)
{
    return transfer->started && WaitForSingleObject(transfer->state.hEvent, 0) == WAIT_TIMEOUT;
}

/* Takes what ReadFile or WriteFile returned. */
static bool note_start(struct transfer *transfer, BOOL done)
{
    transfer->started = done || GetLastError() == ERROR_IO_PENDING;
    return transfer->started;
}

/* Waits for it, and gives its error or 0. */
static DWORD finish(HANDLE channel, struct transfer *transfer, DWORD *size)
{
    *size = 0;
    bool failed = transfer->started && !GetOverlappedResult(channel, &transfer->state, size, TRUE);
    transfer->started = false;
    return failed ? GetLastError() : 0;
}

/* If the child has gone, reading says so, after its last words. False if input was lost: Windows
 * cancels a transfer when the thread that started it ends. */
static bool give_input(struct child *child, struct slice *input)
{
    struct transfer *writing = &child->writing;
    DWORD size;
    if (is_waiting(writing))
        return true;
    if (finish(child->channel, writing, &size) == ERROR_OPERATION_ABORTED)
        return false;
    size = input->size < TRANSFER_BYTES ? (DWORD)input->size : TRANSFER_BYTES;
    memcpy(writing->bytes, input->data, size);
    if (note_start(writing, WriteFile(child->channel, writing->bytes, size, NULL, &writing->state)))
        *input = slice_between(input->data + size, input->data + input->size);
    return true;
}

bool child_exchange(struct child *child, struct slice *input, struct buffer *output,
                    int milliseconds)
{
    struct transfer *reading = &child->reading;
    if (!reading->started && !note_start(reading, ReadFile(child->channel, reading->bytes,
                                                           TRANSFER_BYTES, NULL, &reading->state)))
        return false;
    const HANDLE events[] = { reading->state.hEvent, child->writing.state.hEvent };
    DWORD woken =
        WaitForMultipleObjects(input->size > 0 ? 2 : 1, events, FALSE, (DWORD)milliseconds);
    if (input->size > 0 && !give_input(child, input))
        return false;
    if (woken != WAIT_OBJECT_0)
        return true;
    DWORD got;
    DWORD cause = finish(child->channel, reading, &got);
    buffer_add(output, (struct slice){ reading->bytes, got });
    return cause == 0 || cause == ERROR_OPERATION_ABORTED;
}

static void end_transfer(HANDLE channel, struct transfer *transfer)
{
    DWORD size;
    if (transfer->started)
        CancelIoEx(channel, &transfer->state);
    finish(channel, transfer, &size);
    if (transfer->state.hEvent)
        CloseHandle(transfer->state.hEvent);
}

void child_end(struct child *child, struct buffer *fate)
{
    if (!child)
        return;
    DWORD code = sandbox_end(&child->sandbox);
    if (fate && code >= ERROR_SEVERITY_WARNING)
        buffer_printf(fate, "was killed by exception 0x%08lX", code);
    end_transfer(child->channel, &child->reading);
    end_transfer(child->channel, &child->writing);
    if (child->channel)
        CloseHandle(child->channel);
    free(child);
}

int64_t os_milliseconds(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return now.QuadPart / per_second.QuadPart * 1000 +
           now.QuadPart % per_second.QuadPart * 1000 / per_second.QuadPart;
}
