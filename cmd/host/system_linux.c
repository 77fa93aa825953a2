#include "host/system.h"

#include <errno.h>
#include <seccomp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "host/channel.h"
#include "host/confine.h"

enum { LIFETIME_SECONDS = 24 * 60 * 60, STACK_BYTES = 8 << 20 };

static pid_t parent;

/* Lowers a limit for good, and returns it: it may have been lower still. */
static rlim_t lower_limit(unsigned resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        channel_stop("cannot read the limits for the game's scripts");
    if (limit.rlim_max > most)
        limit.rlim_max = most;
    limit.rlim_cur = limit.rlim_max;
    if (setrlimit(resource, &limit) != 0)
        channel_stop("cannot set limits on the game's scripts");
    return limit.rlim_max;
}

/* Whatever is not listed fails, which the C library copes with. */
static bool filter_system_calls(void)
{
    static const int allowed[] = {
        SCMP_SYS(brk),        SCMP_SYS(munmap),        SCMP_SYS(mremap),
        SCMP_SYS(exit_group), SCMP_SYS(clock_gettime), SCMP_SYS(gettimeofday),
        SCMP_SYS(getppid),    SCMP_SYS(sigreturn),     SCMP_SYS(rt_sigreturn),
    };
    static const int mappers[] = { SCMP_SYS(mmap), SCMP_SYS(mmap2) };
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    if (!filter)
        return false;
    int failed = seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(read), 1,
                                  SCMP_A0(SCMP_CMP_EQ, STDIN_FILENO, 0));
    failed |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(write), 1,
                               SCMP_A0(SCMP_CMP_EQ, STDOUT_FILENO, 0));
    for (size_t i = 0; i < sizeof allowed / sizeof *allowed; i++)
        failed |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, allowed[i], 0);
    for (size_t i = 0; i < sizeof mappers / sizeof *mappers; i++)
        failed |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, mappers[i], 1,
                                   SCMP_A2(SCMP_CMP_MASKED_EQ, PROT_EXEC, 0));
    bool loaded = !failed && seccomp_load(filter) == 0;
    seccomp_release(filter);
    return loaded;
}

/* An orphan ends at once. */
static void on_timer(int signal_number)
{
    (void)signal_number;
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    confine_tick();
}

size_t system_enter_sandbox(void)
{
    const struct sigaction action = { .sa_handler = on_timer, .sa_flags = SA_RESTART };
    const struct timeval tick = { .tv_usec = 1000000 / TICKS_PER_SECOND };

    parent = getppid();
    closefrom(STDERR_FILENO);
    /* With a zone spelt out, dates are the same everywhere and need no file. */
    if (clearenv() != 0 || setenv("TZ", "UTC0", 1) != 0)
        channel_stop("cannot prepare to run the game's scripts");
    tzset();
    if (sigaction(SIGPROF, &action, NULL) != 0 ||
        setitimer(ITIMER_PROF, &(struct itimerval){ tick, tick }, NULL) != 0)
        channel_stop("cannot set a time limit on the game's scripts");
    lower_limit(RLIMIT_AS, (rlim_t)HOST_MEMORY_MIB << 20);
    lower_limit(RLIMIT_CPU, LIFETIME_SECONDS);
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_FSIZE, 0);
    lower_limit(RLIMIT_NOFILE, 0);
    lower_limit(RLIMIT_NPROC, 0);
    rlim_t stack = lower_limit(RLIMIT_STACK, STACK_BYTES);
    if (!filter_system_calls())
        channel_stop("cannot confine the game's scripts: this system refuses a seccomp filter");
    return stack / 2;
}

char *system_map(size_t size)
{
    char *pages =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void system_unmap(char *pages, size_t size)
{
    munmap(pages, size);
}
