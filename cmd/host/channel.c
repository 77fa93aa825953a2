#include "host/channel.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/confine.h"

/* A signal handler must not start a frame in the middle of another. */
static volatile sig_atomic_t sending;

static void read_all(char *data, size_t size)
{
    while (size > 0) {
        ssize_t got = read(STDIN_FILENO, data, size);
        if (got <= 0)
            _exit(got == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
        data += got;
        size -= (size_t)got;
    }
}

static void write_all(const char *data, size_t size)
{
    while (size > 0) {
        ssize_t written = write(STDOUT_FILENO, data, size);
        if (written < 0)
            _exit(EXIT_FAILURE);
        data += written;
        size -= (size_t)written;
    }
}

struct frame channel_receive(void)
{
    char header[FRAME_HEADER_SIZE];
    read_all(header, sizeof header);
    struct frame frame = { .kind = (enum frame_kind)header[0], .size = frame_number(header + 1) };
    frame.data = malloc(frame.size + 1);
    if (!frame.data)
        confine_out_of_memory();
    read_all(frame.data, frame.size);
    frame.data[frame.size] = '\0';
    return frame;
}

void channel_send(enum frame_kind kind, const char *data, size_t size)
{
    char header[FRAME_HEADER_SIZE] = { (char)kind };
    frame_put_number(header + 1, (uint32_t)size);
    sending = 1;
    write_all(header, sizeof header);
    write_all(data, size);
    sending = 0;
}

void channel_stop(const char *cause)
{
    if (!sending)
        channel_send(FRAME_STOP, cause, strlen(cause));
    _exit(EXIT_FAILURE);
}
