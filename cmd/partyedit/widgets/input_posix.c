/* Keys, the mouse and signals, through curses. */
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

#include "input.h"
#include "keys.h"
#include "terminal.h"

enum { ESCAPE_DELAY_MS = 25, KEY_PASTE_START = KEY_MAX + 1 };

#define BRACKET_PASTES "\033[?2004h"
#define PLAIN_PASTES "\033[?2004l"
#define PASTE_START "\033[200~"

const struct quoting terminal_quoting = { '\'', "'\\''" };

static const int ending_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
static const int crash_signals[] = { SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV };

static volatile sig_atomic_t ending_signal;
static SCREEN *screen;
static WINDOW *keyboard; /* A pad, since reading from any other window would show it half drawn. */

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
    endwin();
    delscreen(screen);
    screen = NULL;
}

bool terminal_is_there(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* A terminal outlives its programs. */
void terminal_hold_at_exit(bool holds)
{
    (void)holds;
}

static bool take_over(void)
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

bool terminal_start(void)
{
    if (take_over())
        return true;
    const char *type = getenv("TERM");
    cli_warn("cannot draw on a terminal of type '%s'; set TERM, or use saveedit", type ? type : "");
    return false;
}

bool terminal_stop(void)
{
    leave_screen();
    return ending_signal != 0;
}

void terminal_pass_on_ending(void)
{
    signal(ending_signal, SIG_DFL);
    raise(ending_signal);
}

bool input_has_ended(void)
{
    return ending_signal != 0;
}

void input_suspend(void)
{
    tell_terminal(PLAIN_PASTES);
    kill(0, SIGTSTP); /* Curses' handler restores the terminal, and takes it again later. */
    tell_terminal(BRACKET_PASTES);
}

static struct input read_mouse(void)
{
    MEVENT mouse;
    if (getmouse(&mouse) != OK)
        return (struct input){ .key = K_REDRAW };
    if (mouse.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return (struct input){ .key = mouse.bstate & BUTTON4_PRESSED ? K_WHEEL_UP : K_WHEEL_DOWN };
    return (struct input){ mouse.bstate & BUTTON1_PRESSED ? K_CLICK : K_REDRAW, mouse.y, mouse.x };
}

static int function_key(wint_t code)
{
    if (code == KEY_PASTE_START)
        return K_PASTE;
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

bool input_read(struct input *out)
{
    wint_t code = 0;
    int kind = locale_is_ascii() ? read_utf8(&code) : wget_wch(keyboard, &code);
    if (kind == KEY_CODE_YES && code == KEY_MOUSE)
        *out = read_mouse();
    else
        *out = (struct input){ .key = kind == KEY_CODE_YES ? function_key(code) : (int)code };
    return kind != ERR;
}

bool input_stays_idle(int milliseconds)
{
    struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
    return poll(&input, 1, milliseconds) == 0;
}

/* Signals arrive only inside pselect, so none is missed between a look at the flags and the wait.
 */
bool input_wait(struct input *out)
{
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        sigaddset(&held, ending_signals[i]);
    pthread_sigmask(SIG_BLOCK, &held, &usual);

    bool has_read = false;
    while (!ending_signal && !(has_read = input_read(out))) {
        struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(STDIN_FILENO, &readable);
        pselect(STDIN_FILENO + 1, &readable, NULL, NULL, NULL, &usual);
        if (poll(&input, 1, 0) > 0 && input.revents != POLLIN)
            ending_signal = SIGHUP;
    }
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return has_read;
}
