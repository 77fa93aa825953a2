/* The design is that of Chromium's sandbox. The process's token gives access to nothing, not even
 * to the system's DLLs, so its first thread is lent a second token to load with. */
#include "os/sandbox_windows.h"

#include <stdlib.h>

#include "base/error.h"
#include "frames.h"

struct tokens {
    HANDLE locked;
    HANDLE loading;
};

/* CloseHandle that accepts NULL, and keeps the cause of an earlier failure. */
static void release(HANDLE handle)
{
    DWORD cause = GetLastError();
    if (handle)
        CloseHandle(handle);
    SetLastError(cause);
}

static bool make_job(HANDLE *job)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation = {
            .LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                          JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                          JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
            .ActiveProcessLimit = 1,
        },
        .ProcessMemoryLimit = (SIZE_T)HOST_MEMORY_MIB << 20,
    };
    JOBOBJECT_BASIC_UI_RESTRICTIONS no_ui = { JOB_OBJECT_UILIMIT_ALL };
    *job = CreateJobObjectW(NULL, NULL);
    return *job &&
           SetInformationJobObject(*job, JobObjectExtendedLimitInformation, &limits,
                                   sizeof limits) &&
           SetInformationJobObject(*job, JobObjectBasicUIRestrictions, &no_ui, sizeof no_ui);
}

/* The caller frees it. */
static void *token_information(HANDLE token, TOKEN_INFORMATION_CLASS kind)
{
    DWORD size = 0;
    GetTokenInformation(token, kind, NULL, 0, &size);
    void *information = size > 0 ? malloc(size) : NULL;
    if (information && GetTokenInformation(token, kind, information, size, &size))
        return information;
    free(information);
    return NULL;
}

static bool set_low_integrity(HANDLE token)
{
    SID low = {
        SID_REVISION, 1, { SECURITY_MANDATORY_LABEL_AUTHORITY }, { SECURITY_MANDATORY_LOW_RID }
    };
    TOKEN_MANDATORY_LABEL label = { { &low, SE_GROUP_INTEGRITY } };
    return SetTokenInformation(token, TokenIntegrityLevel, &label, sizeof label + sizeof low);
}

/* It has no privileges, its identities can only deny, and it must also pass as nobody. */
static bool make_locked_token(HANDLE own, SID_AND_ATTRIBUTES *identities, DWORD count, HANDLE *out)
{
    SID nobody = { SID_REVISION, 1, { SECURITY_NULL_SID_AUTHORITY }, { SECURITY_NULL_RID } };
    return CreateRestrictedToken(own, DISABLE_MAX_PRIVILEGE, count, identities, 0, NULL, 1,
                                 &(SID_AND_ATTRIBUTES){ &nobody, 0 }, out) &&
           set_low_integrity(*out);
}

/* It reads what the user can. A restricted process may only borrow a token that is restricted too,
 * so it is restricted to the identities that it has. */
static bool make_loading_token(HANDLE own, SID_AND_ATTRIBUTES *identities, DWORD count, HANDLE *out)
{
    HANDLE primary = NULL;
    bool made = CreateRestrictedToken(own, DISABLE_MAX_PRIVILEGE, 0, NULL, 0, NULL, count,
                                      identities, &primary) &&
                set_low_integrity(primary) && DuplicateToken(primary, SecurityImpersonation, out);
    release(primary);
    return made;
}

static bool derive_tokens(HANDLE own, struct tokens *tokens)
{
    TOKEN_USER *user = token_information(own, TokenUser);
    TOKEN_GROUPS *groups = user ? token_information(own, TokenGroups) : NULL;
    SID_AND_ATTRIBUTES *identities =
        groups ? calloc(groups->GroupCount + 1, sizeof *identities) : NULL;
    DWORD count = 0;
    if (identities) {
        const SID_AND_ATTRIBUTES *group = groups->Groups;
        identities[count++].Sid = user->User.Sid;
        for (DWORD i = 0; i < groups->GroupCount; i++)
            if (!(group[i].Attributes & SE_GROUP_INTEGRITY))
                identities[count++].Sid = group[i].Sid;
    }
    bool made = identities && make_locked_token(own, identities, count, &tokens->locked) &&
                make_loading_token(own, identities, count, &tokens->loading);
    free(identities);
    free(groups);
    free(user);
    return made;
}

static bool make_tokens(struct tokens *tokens)
{
    HANDLE own = NULL;
    bool made =
        OpenProcessToken(GetCurrentProcess(), TOKEN_ALL_ACCESS, &own) && derive_tokens(own, tokens);
    release(own);
    return made;
}

static bool create_suspended(const wchar_t *path, HANDLE token, STARTUPINFOEXW *startup,
                             PROCESS_INFORMATION *started)
{
    wchar_t command_line[] = L"rpgkit-host"; /* A path with a space would be two arguments. */
    wchar_t no_environment[2] = { 0 };
    wchar_t folder[MAX_PATH]; /* A process's current folder cannot be removed. */
    DWORD flags = CREATE_SUSPENDED | DETACHED_PROCESS | CREATE_UNICODE_ENVIRONMENT |
                  EXTENDED_STARTUPINFO_PRESENT;
    return GetSystemDirectoryW(folder, COUNT_OF(folder)) > 0 &&
           CreateProcessAsUserW(token, path, command_line, NULL, NULL, TRUE, flags, no_environment,
                                folder, &startup->StartupInfo, started);
}

/* The process is born in the job, so it never outlives this one. */
static bool create_in_job(const wchar_t *path, HANDLE token, HANDLE job, HANDLE channel,
                          PROCESS_INFORMATION *started)
{
    DWORD64 mitigations = PROCESS_CREATION_MITIGATION_POLICY_WIN32K_SYSTEM_CALL_DISABLE_ALWAYS_ON |
                          PROCESS_CREATION_MITIGATION_POLICY_EXTENSION_POINT_DISABLE_ALWAYS_ON |
                          PROCESS_CREATION_MITIGATION_POLICY_FONT_DISABLE_ALWAYS_ON |
                          PROCESS_CREATION_MITIGATION_POLICY_HEAP_TERMINATE_ALWAYS_ON |
                          PROCESS_CREATION_MITIGATION_POLICY_FORCE_RELOCATE_IMAGES_ALWAYS_ON |
                          PROCESS_CREATION_MITIGATION_POLICY_BOTTOM_UP_ASLR_ALWAYS_ON |
                          PROCESS_CREATION_MITIGATION_POLICY_HIGH_ENTROPY_ASLR_ALWAYS_ON |
                          PROCESS_CREATION_MITIGATION_POLICY_IMAGE_LOAD_PREFER_SYSTEM32_ALWAYS_ON;
    const struct {
        DWORD_PTR kind;
        void *value;
        SIZE_T size;
    } attributes[] = {
        { PROC_THREAD_ATTRIBUTE_JOB_LIST, (void *)&job, sizeof job },
        { PROC_THREAD_ATTRIBUTE_HANDLE_LIST, (void *)&channel, sizeof channel },
        { PROC_THREAD_ATTRIBUTE_MITIGATION_POLICY, &mitigations, sizeof mitigations },
    };
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, COUNT_OF(attributes), 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = malloc(size);
    if (!list || !InitializeProcThreadAttributeList(list, COUNT_OF(attributes), 0, &size)) {
        free(list);
        return false;
    }
    STARTUPINFOEXW startup = {
        .StartupInfo = {
            .cb = sizeof startup,
            .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
            .hStdInput = channel,
            .hStdOutput = channel,
        },
        .lpAttributeList = list,
    };
    bool ready = true;
    for (size_t i = 0; ready && i < COUNT_OF(attributes); i++)
        ready = UpdateProcThreadAttribute(list, 0, attributes[i].kind, attributes[i].value,
                                          attributes[i].size, NULL, NULL);
    bool created = ready && create_suspended(path, token, &startup, started);
    DeleteProcThreadAttributeList(list);
    free(list);
    return created;
}

bool sandbox_start(struct sandbox *sandbox, const wchar_t *path, HANDLE channel)
{
    struct tokens tokens = { 0 };
    PROCESS_INFORMATION started = { 0 };
    bool running = make_job(&sandbox->job) && make_tokens(&tokens) &&
                   create_in_job(path, tokens.locked, sandbox->job, channel, &started) &&
                   SetThreadToken(&started.hThread, tokens.loading) &&
                   ResumeThread(started.hThread) != (DWORD)-1;
    sandbox->process = started.hProcess;
    release(started.hThread);
    release(tokens.loading);
    release(tokens.locked);
    return running;
}

DWORD sandbox_end(struct sandbox *sandbox)
{
    DWORD code = 0;
    if (sandbox->process) {
        TerminateProcess(sandbox->process, 0);
        WaitForSingleObject(sandbox->process, INFINITE);
        GetExitCodeProcess(sandbox->process, &code);
    }
    release(sandbox->process);
    release(sandbox->job);
    return code;
}
