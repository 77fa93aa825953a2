/* Keys that were typed ahead, clicks that stand for keys, and pastes. */
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

#include "input.h"
#include "keys.h"
#include "screen.h"

enum { MOST_TYPED_AHEAD = 4096 };

/* What came while the editor was busy, oldest first. */
static struct typed {
    struct input input;
    bool is_early;
} typed_ahead[MOST_TYPED_AHEAD];
static size_t typed_count;
static struct typed last;      /* The last one taken. */
static struct hotspot pending; /* The presses that a click still stands for. */
static int32_t *pasted;

/* Reads one more key, if there is one. */
static bool read_ahead(void)
{
    struct input input;
    if (typed_count == MOST_TYPED_AHEAD || !input_read(&input))
        return false;
    typed_ahead[typed_count++] = (struct typed){ .input = input };
    return true;
}

bool terminal_has_key(void)
{
    return input_has_ended() || pending.presses > 0 || typed_count > 0 || read_ahead();
}

bool terminal_stays_idle(int milliseconds)
{
    return !terminal_has_key() && input_stays_idle(milliseconds);
}

bool terminal_interrupted(void)
{
    while (read_ahead()) {
        struct typed *newest = &typed_ahead[typed_count - 1];
        newest->is_early = true;
        if (newest->input.key == CONTROL('C')) {
            typed_count = 0;
            return true;
        }
    }
    return input_has_ended();
}

bool terminal_key_was_early(void)
{
    return last.is_early;
}

void terminal_show(void)
{
    screen_show();
}

static int wait_for_key(void)
{
    if (input_has_ended())
        return K_GONE;
    if (typed_count == 0) {
        last.is_early = false;
        return input_wait(&last.input) ? last.input.key : K_GONE;
    }
    last = typed_ahead[0];
    memmove(typed_ahead, typed_ahead + 1, --typed_count * sizeof *typed_ahead);
    return last.input.key;
}

static int click_key(void)
{
    const struct hotspot *hotspot = hotspot_at(last.input.y, last.input.x);
    if (!hotspot || hotspot->list)
        return K_CLICK;
    pending = *hotspot;
    return K_REDRAW;
}

void terminal_click(int *y, int *x)
{
    *y = last.input.y;
    *x = last.input.x;
}

/* The end is matched here, as curses would miss one that a slow line delivers in pieces. */
static int read_paste(void)
{
    const size_t end = strlen(PASTE_END);
    size_t matched = 0;
    size_t length = 0;
    size_t room = 0;
    while (matched < end) {
        int key = wait_for_key();
        if (key == K_GONE)
            return K_GONE;
        if (key == CONTROL('C'))
            return K_REDRAW;
        if (key >= K_UP)
            continue;
        if (length == room) {
            room = 2 * room + end;
            pasted = cli_need(realloc(pasted, room * sizeof *pasted));
        }
        pasted[length++] = key;
        matched = key == PASTE_END[matched] ? matched + 1 : key == PASTE_END[0];
    }
    pasted[length - end] = 0;
    return K_PASTE;
}

const int32_t *terminal_paste(void)
{
    return pasted;
}

int terminal_key(void)
{
    if (pending.presses > 0) {
        pending.presses--;
        return pending.key;
    }
    screen_show();
    int key = wait_for_key();
    switch (key) {
    case K_CLICK:
        return click_key();
    case K_PASTE:
        return read_paste();
    case '\n':
        return K_ENTER;
    case '\b':
        return K_BACKSPACE;
    case CONTROL('L'):
        screen_forget();
        return K_REDRAW;
    case CONTROL('Z'):
        input_suspend();
        return K_REDRAW;
    default:
        return key;
    }
}
