#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/os.h"

enum { RECEIVE_STEP = 256 << 10 };

struct child {
    pid_t id;
    int channel; /* A socket: unlike a pipe, it can be written without the risk of SIGPIPE. */
};

/* Adds the folder of the library or program that holds this code. dladdr would give the path that
 * it was loaded by, which may be relative to a folder that the process has since left. */
static void add_own_folder(struct buffer *path)
{
    static const char anchor[] = "here";
    FILE *maps = os_open("/proc/self/maps");
    if (!maps)
        return;
    char line[2 * PATH_MAX];
    while (fgets(line, sizeof line, maps)) {
        char *dash;
        uintmax_t start = strtoumax(line, &dash, 16);
        uintmax_t end = strtoumax(dash + 1, NULL, 16);
        const char *file = strchr(line, '/');
        if (file && start <= (uintptr_t)anchor && (uintptr_t)anchor < end) {
            buffer_add(path, slice_between(file, strrchr(file, '/')));
            break;
        }
    }
    fclose(maps);
}

/* Looks beside this code, so that an installation can be moved. A program that is linked statically
 * and installed has only the configured folder to go by. */
static void find_program(const char *name, struct buffer *path)
{
    add_own_folder(path);
    if (path->size > 0)
        buffer_printf(path, "/rpgkit/%s", name);
    if (!path->data || access(path->data, F_OK) != 0) {
        buffer_truncate(path, 0);
        buffer_printf(path, "%s/%s", PKGLIBDIR, name);
    }
}

/* In a process group of its own, the child gets no signals from the terminal. Returns an errno. */
static int spawn_with(char *path, const posix_spawn_file_actions_t *actions, pid_t *id)
{
    posix_spawnattr_t attributes;
    int cause = posix_spawnattr_init(&attributes);
    if (cause)
        return cause;
    sigset_t none;
    sigemptyset(&none);
    cause = posix_spawnattr_setsigmask(&attributes, &none);
    if (!cause)
        cause =
            posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    if (!cause)
        cause = posix_spawn(id, path, actions, &attributes, (char *[]){ path, NULL },
                            (char *[]){ NULL });
    posix_spawnattr_destroy(&attributes);
    return cause;
}

static int spawn(char *path, int channel, pid_t *id)
{
    posix_spawn_file_actions_t actions;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause)
        return cause;
    cause = posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    if (!cause)
        cause = posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    if (!cause)
        cause = posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (!cause)
        cause = spawn_with(path, &actions, id);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static rpg_status start_at(char *path, struct child *child, rpg_error *err)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_errno(err, "start the helper program", path);
    int cause = spawn(path, ends[1], &child->id);
    close(ends[1]);
    child->channel = ends[0];
    if (!cause)
        return RPG_OK;
    close(ends[0]);
    errno = cause;
    return fail_errno(err, "start the helper program", path);
}

rpg_status child_start(const char *name, const char *variable, struct child **out, rpg_error *err)
{
    struct buffer path = { 0 };
    const char *chosen = secure_getenv(variable);
    if (chosen && chosen[0])
        buffer_add_text(&path, chosen);
    else
        find_program(name, &path);
    struct child *child = malloc(sizeof *child);
    rpg_status status = child && !path.failed ? start_at(path.data, child, err) : fail_memory(err);
    buffer_free(&path);
    *out = status == RPG_OK ? child : NULL;
    if (status != RPG_OK)
        free(child);
    return status;
}

static struct pollfd poll_entry(struct child_wish wish)
{
    return (struct pollfd){ wish.child->channel, wish.has_input ? POLLIN | POLLOUT : POLLIN, 0 };
}

void child_await_any(const struct child_wish *wishes, size_t count, int milliseconds)
{
    struct pollfd wanted[CHILD_MOST_AWAITED];
    nfds_t size = 0;
    for (; size < count && size < COUNT_OF(wanted); size++)
        wanted[size] = poll_entry(wishes[size]);
    poll(wanted, size, milliseconds); /* If it fails, the caller only looks sooner. */
}

bool child_exchange(struct child *child, struct slice *input, struct buffer *output,
                    int milliseconds)
{
    struct pollfd wanted = poll_entry((struct child_wish){ child, input->size > 0 });
    if (poll(&wanted, 1, milliseconds) <= 0)
        return true;
    if (wanted.revents & POLLOUT) {
        /* If the child has gone, reading says so, after its last words. */
        ssize_t sent = send(child->channel, input->data, input->size, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent > 0)
            *input = slice_between(input->data + sent, input->data + input->size);
    }
    char *room = wanted.revents & ~POLLOUT ? buffer_reserve(output, RECEIVE_STEP) : NULL;
    if (!room)
        return true;
    ssize_t got = recv(child->channel, room, RECEIVE_STEP, MSG_DONTWAIT);
    if (got > 0)
        buffer_commit(output, (size_t)got);
    return got > 0 || (got < 0 && errno == EAGAIN);
}

void child_end(struct child *child, struct buffer *fate)
{
    if (!child)
        return;
    int status = 0;
    /* If the caller's program has reaped the child, its id may be another process's by now. */
    if (waitpid(child->id, &status, WNOHANG) == 0) {
        kill(child->id, SIGKILL);
        while (waitpid(child->id, &status, 0) < 0 && errno == EINTR)
            continue;
    }
    close(child->channel);
    free(child);
    if (fate && WIFSIGNALED(status))
        buffer_printf(fate, "was killed by signal %d", WTERMSIG(status));
}

int64_t os_milliseconds(void)
{
    struct timespec now = { 0 };
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
