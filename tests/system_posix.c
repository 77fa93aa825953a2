#include <errno.h>
#include <ftw.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/arena.h"
#include "system.h"

const bool names_are_bytes = true;

const char *make_temporary_folder(struct arena *arena)
{
    const char *temporary = getenv("TMPDIR");
    return mkdtemp(arena_printf(arena, "%s/rpgkit-test-XXXXXX", temporary ? temporary : "/tmp"));
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk)
{
    (void)info;
    (void)type;
    (void)walk;
    return remove(path);
}

void remove_folder(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

FILE *open_to_write(const char *path)
{
    return fopen(path, "wb");
}

bool resize_file(const char *path, int64_t size)
{
    return truncate(path, size) == 0;
}

bool set_variable(const char *name, const char *value)
{
    return (value ? setenv(name, value, 1) : unsetenv(name)) == 0;
}

static bool run_command(struct buffer *command)
{
    /* NOLINTNEXTLINE(cert-env33-c): the command is our own. */
    bool succeeded = system(buffer_text(command)) == 0;
    buffer_free(command);
    return succeeded;
}

bool use_decimal_commas(const char *folder)
{
    if (setlocale(LC_ALL, "de_DE.UTF-8"))
        return true;
    struct buffer command = { 0 };
    buffer_printf(&command, "localedef -i de_DE -f ISO-8859-1 '%s/comma'", folder);
    run_command(&command);
    bool found = set_variable("LOCPATH", folder) && setlocale(LC_NUMERIC, "comma");
    return set_variable("LOCPATH", NULL) && found;
}

bool run_script(const char *script, const char *folder, const char *arguments)
{
    struct buffer command = { 0 };
    buffer_printf(&command, "bash '%s' '%s' %s", script, folder, arguments);
    return run_command(&command);
}

static _Thread_local char *log_text;
static _Thread_local size_t log_size;

FILE *log_open(void)
{
    return open_memstream(&log_text, &log_size);
}

char *log_close(FILE *log)
{
    fclose(log);
    return log_text;
}

const char *own_path(void)
{
    return program_invocation_name;
}

bool link_own_program(const char *path)
{
    char *self = realpath("/proc/self/exe", NULL);
    bool linked = self && symlink(self, path) == 0;
    free(self);
    return linked;
}

void use_binary_streams(void)
{
}

intptr_t process_start(process_fn *run, const char *argument)
{
    pid_t child = fork();
    if (child == 0)
        _exit(!run(argument));
    return child;
}

enum process_end process_await(intptr_t process)
{
    int status;
    if (process < 0 || waitpid((pid_t)process, &status, 0) != process)
        return PROCESS_FAILED;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
        return PROCESS_KILLED;
    return status == 0 ? PROCESS_SUCCEEDED : PROCESS_FAILED;
}

void process_kill_self(void)
{
    raise(SIGKILL);
}

void process_run_if_asked(void)
{
}
