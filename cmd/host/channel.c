#include "host/channel.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/confine.h"

/* The timer must not start a frame in the middle of another. */
static atomic_flag sending = ATOMIC_FLAG_INIT;

static void read_all(char *data, size_t size)
{
    while (size > 0) {
        ssize_t got = read(STDIN_FILENO, data, (unsigned)size);
        if (got <= 0)
            _exit(got == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
        data += got;
        size -= (size_t)got;
    }
}

static void write_all(const char *data, size_t size)
{
    while (size > 0) {
        ssize_t written = write(STDOUT_FILENO, data, (unsigned)size);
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

static void write_frame(enum frame_kind kind, const char *data, size_t size)
{
    char header[FRAME_HEADER_SIZE] = { (char)kind };
    frame_put_number(header + 1, (uint32_t)size);
    write_all(header, sizeof header);
    write_all(data, size);
}

void channel_send(enum frame_kind kind, const char *data, size_t size)
{
    while (atomic_flag_test_and_set(&sending))
        continue; /* The timer's thread is ending the process. */
    write_frame(kind, data, size);
    atomic_flag_clear(&sending);
}

void channel_stop(const char *cause)
{
    if (!atomic_flag_test_and_set(&sending))
        write_frame(FRAME_STOP, cause, strlen(cause));
    _exit(EXIT_FAILURE);
}
