/* Keys, the mouse and the closing of the window, from the console's input records. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "common/progress.h"
#include "console_windows.h"
#include "input.h"
#include "keys.h"
#include "screen.h"
#include "terminal.h"

enum { LOOK_MILLISECONDS = 250, PASTE_GAP_MILLISECONDS = 30, SHORTEST_PASTE = 8 };

/* In characters a second. */
#define FASTEST_TYPING 40.0

/* Without line editing, so that Ctrl-C is a key, and without Quick Edit, which takes the mouse. */
#define EDITOR_MODE (ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS)

const struct quoting terminal_quoting = { '"', "\"\"" };

static HANDLE keyboard;
static DWORD shell_mode;
static bool is_taken;
static bool holds_window;
static atomic_bool has_ended;
static HANDLE ending_event;
static double last_look; /* When the console was last known to hold no input. */

/* What the records gave, of which the first few have been taken. */
static struct {
    struct input *items;
    size_t count, room, taken;
} queue;

static bool is_console(DWORD stream)
{
    DWORD mode;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

bool terminal_is_there(void)
{
    return is_console(STD_INPUT_HANDLE) && is_console(STD_OUTPUT_HANDLE);
}

static void hold_window(void)
{
    DWORD process;
    if (!holds_window || !terminal_is_there() || GetConsoleProcessList(&process, 1) != 1)
        return;
    fflush(stdout);
    fputs("Press a key to close this window.\n", stderr);
    fflush(stderr);
    INPUT_RECORD record;
    DWORD count;
    while (ReadConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &record, 1, &count))
        if (record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown &&
            record.Event.KeyEvent.uChar.UnicodeChar)
            return;
}

void terminal_hold_at_exit(bool holds)
{
    if (holds && !holds_window)
        atexit(hold_window);
    holds_window = holds;
}

/* Runs on a thread of its own. After a window is closed, returning would end the program before
 * it had kept the edits. */
static BOOL WINAPI note_ending(DWORD event)
{
    if (event == CTRL_C_EVENT) { /* Wine sends this for the key, whatever the mode. */
        INPUT_RECORD key = { KEY_EVENT, .Event.KeyEvent = { .bKeyDown = TRUE,
                                                            .uChar.UnicodeChar = CONTROL('C') } };
        DWORD count;
        return WriteConsoleInputW(keyboard, &key, 1, &count);
    }
    has_ended = true;
    SetEvent(ending_event);
    Sleep(INFINITE);
    return TRUE;
}

static void leave_screen(void)
{
    if (!is_taken)
        return;
    console_close();
    SetConsoleMode(keyboard, shell_mode);
    is_taken = false;
}

bool terminal_start(void)
{
    keyboard = GetStdHandle(STD_INPUT_HANDLE);
    ending_event = CreateEventW(NULL, TRUE, FALSE, NULL);
    is_taken = ending_event && GetConsoleMode(keyboard, &shell_mode) && atexit(leave_screen) == 0;
    if (is_taken && SetConsoleCtrlHandler(note_ending, TRUE) &&
        SetConsoleMode(keyboard, EDITOR_MODE) && console_open())
        return true;
    leave_screen();
    cli_warn("cannot draw on this console; use saveedit");
    return false;
}

bool terminal_stop(void)
{
    leave_screen();
    return has_ended;
}

void terminal_pass_on_ending(void)
{
    exit((int)STATUS_CONTROL_C_EXIT);
}

bool input_has_ended(void)
{
    return has_ended;
}

void input_suspend(void)
{
}

static void add(struct input input)
{
    if (queue.count == queue.room) {
        queue.room = 2 * queue.room + SHORTEST_PASTE;
        queue.items = cli_need(realloc(queue.items, queue.room * sizeof *queue.items));
    }
    queue.items[queue.count++] = input;
}

static void add_key(int key)
{
    add((struct input){ .key = key });
}

/* The halves of a surrogate pair come in records of their own. */
static void add_unit(WCHAR unit)
{
    static WCHAR high;
    if (IS_SURROGATE_PAIR(high, unit))
        add_key(0x10000 + ((high - HIGH_SURROGATE_START) << 10) + (unit - LOW_SURROGATE_START));
    else if (!IS_HIGH_SURROGATE(unit) && !IS_LOW_SURROGATE(unit))
        add_key(unit);
    high = unit;
}

static void end_paste(void)
{
    for (const char *end = PASTE_END; *end; end++)
        add_key(*end);
}

static void add_clipboard(void)
{
    if (!OpenClipboard(NULL))
        return;
    HANDLE data = GetClipboardData(CF_UNICODETEXT);
    const WCHAR *text = data ? GlobalLock(data) : NULL;
    if (text) {
        size_t length = wcsnlen(text, GlobalSize(data) / sizeof *text);
        add_key(K_PASTE);
        for (size_t i = 0; i < length; i++)
            if (text[i] != K_ESCAPE && text[i] != CONTROL('C')) /* These could end it early. */
                add_unit(text[i]);
        end_paste();
        GlobalUnlock(data);
    }
    CloseClipboard();
}

/* 0 if it is not one. */
static int function_key(WORD code, bool shifted)
{
    static const struct {
        WORD code;
        int key;
    } keys[] = {
        { VK_UP, K_UP },         { VK_DOWN, K_DOWN },     { VK_LEFT, K_LEFT },
        { VK_RIGHT, K_RIGHT },   { VK_PRIOR, K_PAGE_UP }, { VK_NEXT, K_PAGE_DOWN },
        { VK_HOME, K_HOME },     { VK_END, K_END },       { VK_DELETE, K_DELETE },
        { VK_ESCAPE, K_ESCAPE },
    };
    if (code >= VK_F1 && code <= VK_F12)
        return K_F1 + (code - VK_F1);
    if (code == VK_TAB && shifted)
        return K_BACK_TAB;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].code == code)
            return keys[i].key;
    return 0;
}

static void add_key_record(const KEY_EVENT_RECORD *record)
{
    WCHAR unit = record->uChar.UnicodeChar;
    WORD code = record->wVirtualKeyCode;
    DWORD state = record->dwControlKeyState;
    /* Alt and the number pad spell a character, which comes when Alt is released. */
    bool is_spelling = state & LEFT_ALT_PRESSED && !(state & ENHANCED_KEY) && !unit;
    if (record->bKeyDown ? is_spelling : code != VK_MENU)
        return;
    if (unit == CONTROL('V') || (code == VK_INSERT && state & SHIFT_PRESSED)) {
        add_clipboard();
        return;
    }
    int key = function_key(code, state & SHIFT_PRESSED);
    for (int i = 0; i == 0 || i < record->wRepeatCount; i++) {
        if (key)
            add_key(key);
        else if (unit)
            add_unit(unit);
    }
}

/* A record says which buttons are down, and not which one changed. */
static void add_mouse_record(const MOUSE_EVENT_RECORD *record)
{
    static bool was_down;
    if (record->dwEventFlags & MOUSE_WHEELED)
        add_key((SHORT)HIWORD(record->dwButtonState) > 0 ? K_WHEEL_UP : K_WHEEL_DOWN);
    if (record->dwEventFlags & (MOUSE_WHEELED | MOUSE_HWHEELED))
        return;
    bool is_down = record->dwButtonState & FROM_LEFT_1ST_BUTTON_PRESSED;
    COORD place = record->dwMousePosition;
    if (is_down && !was_down && !(record->dwEventFlags & MOUSE_MOVED))
        add((struct input){ K_CLICK, place.Y, place.X });
    was_down = is_down;
}

static void add_resize(void)
{
    screen_forget(); /* The console may have wrapped the lines anew. */
    add_key(K_REDRAW);
}

/* Reads all that there are. A console that cannot be read is gone. */
static void add_records(void)
{
    INPUT_RECORD records[256];
    DWORD count;
    while (GetNumberOfConsoleInputEvents(keyboard, &count)) {
        if (count == 0)
            return;
        if (!ReadConsoleInputW(keyboard, records, COUNT_OF(records), &count))
            break;
        for (const INPUT_RECORD *record = records; record < records + count; record++) {
            if (record->EventType == KEY_EVENT)
                add_key_record(&record->Event.KeyEvent);
            else if (record->EventType == MOUSE_EVENT)
                add_mouse_record(&record->Event.MouseEvent);
            else if (record->EventType == WINDOW_BUFFER_SIZE_EVENT)
                add_resize();
        }
    }
    has_ended = true;
}

static bool wait_for_record(int milliseconds)
{
    const HANDLE handles[] = { keyboard, ending_event };
    DWORD result = WaitForMultipleObjects(COUNT_OF(handles), handles, FALSE, (DWORD)milliseconds);
    if (result == WAIT_FAILED)
        has_ended = true;
    last_look = seconds_now();
    return result == WAIT_OBJECT_0;
}

static bool queue_looks_pasted(void)
{
    int characters = 0;
    int previous = 0;
    bool varies = false;
    for (size_t i = 0; i < queue.count; i++) {
        int key = queue.items[i].key;
        if (key == K_REDRAW)
            continue;
        if (!key_is_text(key) && key != K_ENTER && key != '\n' && key != K_TAB)
            return false;
        varies |= previous && key != previous; /* A key that is held down is fast too. */
        characters++;
        previous = key;
    }
    return varies && characters >= SHORTEST_PASTE &&
           characters > (seconds_now() - last_look) * FASTEST_TYPING;
}

/* A terminal that pastes by itself just types the text, which must not be taken for commands. Only
 * its speed tells it apart. */
static void refill_queue(void)
{
    queue.count = queue.taken = 0;
    add_records();
    if (queue_looks_pasted()) {
        while (!has_ended && wait_for_record(PASTE_GAP_MILLISECONDS))
            add_records();
        add_key(K_PASTE);
        memmove(queue.items + 1, queue.items, (queue.count - 1) * sizeof *queue.items);
        queue.items[0].key = K_PASTE;
        end_paste();
    }
    last_look = seconds_now();
}

static bool has_input(void)
{
    if (queue.taken == queue.count)
        refill_queue();
    return queue.taken < queue.count;
}

bool input_read(struct input *out)
{
    if (!has_input())
        return false;
    *out = queue.items[queue.taken++];
    return true;
}

/* Most records, such as those of a moving mouse, are no input. */
bool input_stays_idle(int milliseconds)
{
    double until = seconds_now() + milliseconds / 1000.0;
    while (!has_input() && !has_ended) {
        int left = (int)((until - seconds_now()) * 1000) + 1;
        if (left > 0 && wait_for_record(left))
            continue;
        if (!console_was_resized())
            return !has_ended;
        add_resize();
    }
    return false;
}

bool input_wait(struct input *out)
{
    while (input_stays_idle(LOOK_MILLISECONDS))
        continue;
    return !has_ended && input_read(out);
}
