#include "terminal.h"

#include <ctype.h>
#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>
#include <utf8proc.h>

#include "canvas.h"
#include "keys.h"

enum { ESCAPE_DELAY_MS = 25, MOST_TYPED_AHEAD = 4096, KEY_PASTE_START = KEY_MAX + 1 };

#define BRACKET_PASTES "\033[?2004h"
#define PLAIN_PASTES "\033[?2004l"
#define PASTE_START "\033[200~"
#define PASTE_END L"\033[201~"

static const int ending_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
static const int crash_signals[] = { SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV };

static volatile sig_atomic_t ending_signal;
static SCREEN *screen;
static WINDOW *keyboard; /* A pad, since reading from any other window would show it half drawn. */
static MEVENT last_click;
static struct hotspot pending; /* The presses that a click still stands for. */
static wchar_t *pasted;

/* What get_wch gave while the editor was busy, oldest first. */
static struct input {
    int kind;
    wint_t code;
    MEVENT mouse;
    bool is_early;
} typed_ahead[MOST_TYPED_AHEAD];
static size_t typed_count;
static bool was_early; /* Of the last one taken. */

/* What a crash needs to restore the terminal, as a handler may not call curses. */
static struct termios shell_modes;
static char leave_sequence[256];

static void note_ending(int number)
{
    ending_signal = number;
}

static void restore_and_crash(int number)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    ssize_t written = write(STDOUT_FILENO, leave_sequence, strlen(leave_sequence));
    (void)written;
    raise(number);
}

static void handle(const int *signals, size_t count, struct sigaction action)
{
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < count; i++)
        sigaction(signals[i], &action, NULL);
}

static void prepare_for_crash(void)
{
    static const char *const capabilities[] = { "sgr0", "cnorm", "rmkx", "rmcup" };
    for (size_t i = 0; i < COUNT_OF(capabilities); i++) {
        const char *sequence = tigetstr(capabilities[i]);
        text_append(leave_sequence, sizeof leave_sequence, "%s", sequence ? sequence : "");
    }
    text_append(leave_sequence, sizeof leave_sequence, "%s", PLAIN_PASTES);
    if (has_mouse())
        text_append(leave_sequence, sizeof leave_sequence, "%s", "\033[?1006;1000l");
    handle(crash_signals, COUNT_OF(crash_signals),
           (struct sigaction){ .sa_handler = restore_and_crash, .sa_flags = (int)SA_RESETHAND });
}

static void tell_terminal(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

static void leave_screen(void)
{
    if (!screen)
        return;
    tell_terminal(PLAIN_PASTES);
    free(pasted);
    pasted = NULL;
    endwin();
    delscreen(screen);
    screen = NULL;
}

bool terminal_start(void)
{
    if (tcgetattr(STDIN_FILENO, &shell_modes) != 0 || atexit(leave_screen) != 0)
        return false;
    /* These only set a flag, so a write that has begun is finished. */
    handle(ending_signals, COUNT_OF(ending_signals),
           (struct sigaction){ .sa_handler = note_ending, .sa_flags = SA_RESTART });
    screen = newterm(NULL, stdout, stdin);
    keyboard = screen ? newpad(1, 1) : NULL;
    if (!keyboard || !tigetstr("cup")) {
        leave_screen();
        return false;
    }
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    mouseinterval(0); /* Waiting for a double click would delay every click. */
    prepare_for_crash();
    raw();
    noecho();
    nonl();
    keypad(keyboard, TRUE);
    nodelay(keyboard, TRUE);
    define_key(PASTE_START, KEY_PASTE_START);
    tell_terminal(BRACKET_PASTES);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    return true;
}

int terminal_stop(void)
{
    leave_screen();
    return ending_signal;
}

static int mouse_key(void)
{
    if (last_click.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return last_click.bstate & BUTTON4_PRESSED ? K_WHEEL_UP : K_WHEEL_DOWN;
    if (!(last_click.bstate & BUTTON1_PRESSED))
        return K_REDRAW;
    const struct hotspot *hotspot = hotspot_at(last_click.y, last_click.x);
    if (!hotspot || hotspot->list)
        return K_CLICK;
    pending = *hotspot;
    return K_REDRAW;
}

void terminal_click(int *y, int *x)
{
    *y = last_click.y;
    *x = last_click.x;
}

static int function_key(wint_t code)
{
    if (code == KEY_MOUSE)
        return mouse_key();
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return K_F1 + (int)(code - KEY_F(1));
    static const struct {
        wint_t code;
        int key;
    } keys[] = {
        { KEY_UP, K_UP },         { KEY_DOWN, K_DOWN },     { KEY_LEFT, K_LEFT },
        { KEY_RIGHT, K_RIGHT },   { KEY_PPAGE, K_PAGE_UP }, { KEY_NPAGE, K_PAGE_DOWN },
        { KEY_HOME, K_HOME },     { KEY_END, K_END },       { KEY_DC, K_DELETE },
        { KEY_BTAB, K_BACK_TAB }, { KEY_ENTER, K_ENTER },   { KEY_BACKSPACE, K_BACKSPACE },
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].code == code)
            return keys[i].key;
    return K_REDRAW;
}

static int typed_key(wint_t character)
{
    switch (character) {
    case '\n':
        return K_ENTER;
    case '\b':
        return K_BACKSPACE;
    case CONTROL('L'):
        clearok(curscr, TRUE);
        return K_REDRAW;
    case CONTROL('Z'):
        tell_terminal(PLAIN_PASTES);
        kill(0, SIGTSTP); /* Curses' handler restores the terminal, and takes it again later. */
        tell_terminal(BRACKET_PASTES);
        return K_REDRAW;
    default:
        return (int)character;
    }
}

/* As get_wch, but in UTF-8. The bytes of a character may arrive in different calls. */
static int read_utf8(wint_t *code)
{
    static uint8_t bytes[4];
    static size_t length;
    for (int byte = wgetch(keyboard); byte != ERR; byte = wgetch(keyboard)) {
        if (byte >= KEY_MIN) {
            *code = (wint_t)byte;
            return KEY_CODE_YES;
        }
        bool continues = (byte & 0xC0) == 0x80;
        if (!continues || length == sizeof bytes)
            length = 0;
        bytes[length++] = (uint8_t)byte;
        int32_t point;
        if (utf8proc_iterate(bytes, (utf8proc_ssize_t)length, &point) > 0) {
            length = 0;
            *code = (wint_t)point;
            return OK;
        }
    }
    return ERR;
}

/* Such a locale, as C is, says nothing of what the terminal sends for other characters. */
static bool locale_is_ascii(void)
{
    return MB_CUR_MAX == 1 && !isprint(0xE9);
}

/* Reads one more key, if there is one. */
static bool read_ahead(void)
{
    if (typed_count == MOST_TYPED_AHEAD)
        return false;
    struct input input = { 0 };
    input.kind = locale_is_ascii() ? read_utf8(&input.code) : wget_wch(keyboard, &input.code);
    if (input.kind == ERR)
        return false;
    if (input.kind == KEY_CODE_YES && input.code == KEY_MOUSE && getmouse(&input.mouse) != OK)
        input.mouse.bstate = 0;
    typed_ahead[typed_count++] = input;
    return true;
}

/* As get_wch. */
static int take_key(wint_t *code)
{
    if (typed_count == 0 && !read_ahead())
        return ERR;
    struct input input = typed_ahead[0];
    memmove(typed_ahead, typed_ahead + 1, --typed_count * sizeof *typed_ahead);
    last_click = input.mouse;
    was_early = input.is_early;
    *code = input.code;
    return input.kind;
}

bool terminal_has_key(void)
{
    return ending_signal || pending.presses > 0 || typed_count > 0 || read_ahead();
}

bool terminal_interrupted(void)
{
    while (read_ahead()) {
        struct input *last = &typed_ahead[typed_count - 1];
        last->is_early = true;
        if (last->kind == OK && last->code == CONTROL('C')) {
            typed_count = 0;
            return true;
        }
    }
    return ending_signal != 0;
}

bool terminal_key_was_early(void)
{
    return was_early;
}

void terminal_show(void)
{
    refresh();
}

/* Signals arrive only inside pselect, so none is missed between a look at the flags and the wait.
 */
static int wait_for_key(wint_t *code)
{
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        sigaddset(&held, ending_signals[i]);
    sigprocmask(SIG_BLOCK, &held, &usual);

    int kind = ERR;
    while (!ending_signal && (kind = take_key(code)) == ERR) {
        struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(STDIN_FILENO, &readable);
        pselect(STDIN_FILENO + 1, &readable, NULL, NULL, NULL, &usual);
        if (poll(&input, 1, 0) > 0 && input.revents != POLLIN)
            ending_signal = SIGHUP;
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return kind;
}

/* The end is matched here, as curses would miss one that a slow line delivers in pieces. */
static int read_paste(void)
{
    const size_t end = wcslen(PASTE_END);
    size_t length = 0;
    size_t room = 0;
    while (length < end || wmemcmp(pasted + length - end, PASTE_END, end) != 0) {
        wint_t code = 0;
        int kind = wait_for_key(&code);
        if (kind == ERR)
            return K_GONE;
        if (code == CONTROL('C'))
            return K_REDRAW;
        if (length == room) {
            room = 2 * room + end;
            pasted = cli_need(realloc(pasted, room * sizeof *pasted));
        }
        if (kind != KEY_CODE_YES)
            pasted[length++] = (wchar_t)code;
    }
    pasted[length - end] = L'\0';
    return K_PASTE;
}

const wchar_t *terminal_paste(void)
{
    return pasted;
}

int terminal_key(void)
{
    if (pending.presses > 0) {
        pending.presses--;
        return pending.key;
    }
    refresh();
    wint_t code = 0;
    int kind = wait_for_key(&code);
    if (kind == ERR)
        return K_GONE;
    if (kind == KEY_CODE_YES && code == KEY_PASTE_START)
        return read_paste();
    return kind == KEY_CODE_YES ? function_key(code) : typed_key(code);
}
