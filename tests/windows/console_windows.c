/* Runs a command in this console, and does to it what Wine's terminal cannot. Each order is a file
 * named "order" in the current folder, which is removed once it has been carried out:
 *   click X Y | wheel STEPS | size WIDTH HEIGHT | type UNIT... | copy TEXT | close */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_ORDER = 256, LOOK_MILLISECONDS = 20, FAILED = 99 };

static void require(bool worked, const char *what)
{
    if (worked)
        return;
    fprintf(stderr, "%s failed: error %lu\n", what, GetLastError());
    exit(FAILED);
}

static void send_record(INPUT_RECORD record)
{
    DWORD count;
    require(WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &record, 1, &count), "input");
}

static void send_mouse(COORD place, DWORD buttons, DWORD flags)
{
    send_record((INPUT_RECORD){ MOUSE_EVENT, .Event.MouseEvent = { place, buttons, 0, flags } });
}

static void click(COORD place)
{
    send_mouse(place, 0, MOUSE_MOVED);
    send_mouse(place, FROM_LEFT_1ST_BUTTON_PRESSED, 0);
    send_mouse(place, FROM_LEFT_1ST_BUTTON_PRESSED, MOUSE_MOVED);
    send_mouse(place, 0, 0);
}

/* A buffer cannot be smaller than its window, so in shrinking only the window changes, and that
 * makes no input record. */
static void resize(COORD size)
{
    HANDLE shown = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                               FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    SMALL_RECT window = { 0, 0, (SHORT)(size.X - 1), (SHORT)(size.Y - 1) };
    SetConsoleScreenBufferSize(shown, size);
    require(SetConsoleWindowInfo(shown, TRUE, &window), "resizing");
    CloseHandle(shown);
}

/* Takes UTF-16 units in hexadecimal. */
static void type(char *units)
{
    for (WCHAR unit; (unit = (WCHAR)strtol(units, &units, 16)) != 0;) {
        KEY_EVENT_RECORD key = { .bKeyDown = TRUE, .wRepeatCount = 1, .uChar.UnicodeChar = unit };
        send_record((INPUT_RECORD){ KEY_EVENT, .Event.KeyEvent = key });
        key.bKeyDown = FALSE;
        send_record((INPUT_RECORD){ KEY_EVENT, .Event.KeyEvent = key });
    }
}

static void copy(const char *text)
{
    HGLOBAL data = GlobalAlloc(GMEM_MOVEABLE, LONGEST_ORDER * sizeof(WCHAR));
    require(data && MultiByteToWideChar(CP_UTF8, 0, text, -1, GlobalLock(data), LONGEST_ORDER),
            "converting");
    GlobalUnlock(data);
    require(OpenClipboard(NULL) && EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, data) &&
                CloseClipboard(),
            "copying");
}

/* Windows tells a program that its window is closing by starting this thread in it. */
static void close_window(HANDLE process)
{
    FARPROC routine = GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "CtrlRoutine");
    LPTHREAD_START_ROUTINE start = (LPTHREAD_START_ROUTINE)(void (*)(void))routine;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the routine takes the event so. */
    void *event = (void *)CTRL_CLOSE_EVENT;
    require(start && CreateRemoteThread(process, NULL, 0, start, event, 0, NULL), "closing");
}

static void carry_out(char *order, HANDLE process)
{
    char *rest = order + strcspn(order, " ");
    if (*rest)
        *rest++ = '\0';
    char *second;
    COORD pair;
    pair.X = (SHORT)strtol(rest, &second, 10);
    pair.Y = (SHORT)strtol(second, NULL, 10);
    if (strcmp(order, "click") == 0)
        click(pair);
    else if (strcmp(order, "wheel") == 0)
        send_mouse((COORD){ 0, 0 }, (DWORD)(pair.X * WHEEL_DELTA) << 16, MOUSE_WHEELED);
    else if (strcmp(order, "size") == 0)
        resize(pair);
    else if (strcmp(order, "type") == 0)
        type(rest);
    else if (strcmp(order, "copy") == 0)
        copy(rest);
    else if (strcmp(order, "close") == 0)
        close_window(process);
    else
        require(false, order);
}

int wmain(int argc, wchar_t **argv)
{
    STARTUPINFOW startup = { .cb = sizeof startup };
    PROCESS_INFORMATION child;
    require(argc == 2 &&
                CreateProcessW(NULL, argv[1], NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child),
            "starting");
    while (WaitForSingleObject(child.hProcess, LOOK_MILLISECONDS) == WAIT_TIMEOUT) {
        FILE *file = fopen("order", "rb");
        if (!file)
            continue;
        char order[LONGEST_ORDER] = "";
        require(fread(order, 1, sizeof order - 1, file) > 0 && fclose(file) == 0, "reading");
        carry_out(order, child.hProcess);
        require(remove("order") == 0, "removing");
    }
    DWORD status;
    return GetExitCodeProcess(child.hProcess, &status) ? (int)status : FAILED;
}
