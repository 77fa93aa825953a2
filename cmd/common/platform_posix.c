#include "platform.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void mask_broken_pipe(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    sigprocmask(how, &signals, NULL);
}

/* So that no file opened later gets the descriptor of a standard stream. */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        int useless_mode = stream == STDIN_FILENO ? O_WRONLY : O_RDONLY;
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", useless_mode) != stream)
            exit(EXIT_TROUBLE);
    }
}

struct arguments platform_start(const char *command, struct arguments given)
{
    given.items[0] = (char *)command; /* For the messages of getopt_long. */
    setlocale(LC_CTYPE, "");
    signal(SIGXFSZ, SIG_IGN);    /* So that a write past a quota fails, and is cleaned up. */
    mask_broken_pipe(SIG_BLOCK); /* A closed pipe must not stop a write to a save halfway. */
    fill_closed_streams();
    return given;
}

bool platform_finish(void)
{
    mask_broken_pipe(SIG_UNBLOCK);
    return fflush(stdout) == 0 && !ferror(stdout);
}

struct cli_operands file_operands(struct cli_operands files)
{
    return files;
}

bool file_status(const char *path, struct file_status *out)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *out = (struct file_status){
        .is_folder = S_ISDIR(status.st_mode),
        .is_regular = S_ISREG(status.st_mode),
        .id = status.st_ino,
        .size = (uint64_t)status.st_size,
        .modified = status.st_mtim,
    };
    return true;
}

FILE *file_open(const char *path)
{
    return fopen(path, "r");
}

FILE *file_create(const char *path)
{
    return fopen(path, "wx");
}

bool file_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool file_remove(const char *path)
{
    return unlink(path) == 0;
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *real_path_of(const char *path)
{
    return realpath(path, NULL);
}

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool is_capable_terminal(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return is_terminal(stream) && terminal && strcmp(terminal, "dumb") != 0;
}

void stream_write(FILE *stream, const char *text, size_t size)
{
    fwrite(text, 1, size, stream);
}

void console_set_style(enum style style)
{
    static const char *const codes[] = {
        [STYLE_PLAIN] = "0",     [STYLE_BOLD] = "1",   [STYLE_DIM] = "2",   [STYLE_RED] = "1;31",
        [STYLE_YELLOW] = "1;33", [STYLE_GREEN] = "32", [STYLE_CYAN] = "36",
    };
    printf("\033[%sm", codes[style]);
}

void console_erase_line(void)
{
    fputs("\r\033[K", stderr);
}
