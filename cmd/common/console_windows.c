/* The standard streams. The console's own calls need no change to its code page or mode, which
 * would outlast a command that is killed, and they work where escape sequences do not. */
#include <stdlib.h>
#include <windows.h>

#include "platform.h"
#include "wide_windows.h"

enum { INK = FOREGROUND_RED | FOREGROUND_GREEN | FOREGROUND_BLUE | FOREGROUND_INTENSITY };

/* What standard output looked like before the first style. */
static WORD usual_look;

static HANDLE handle_of(FILE *stream)
{
    if (stream == stdin)
        return GetStdHandle(STD_INPUT_HANDLE);
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool platform_finish(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    if (GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE)
        exit(EXIT_TROUBLE);
    return false;
}

/* _isatty would say yes to NUL. */
bool is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool is_capable_terminal(FILE *stream)
{
    return is_terminal(stream);
}

void stream_write(FILE *stream, const char *text, size_t size)
{
    static enum { UNASKED, NO, YES } is_console[2];
    int which = stream == stdout;
    if (is_console[which] == UNASKED)
        is_console[which] = is_terminal(stream) ? YES : NO;
    if (is_console[which] == NO) {
        fwrite(text, 1, size, stream);
        return;
    }
    fflush(stream);
    size_t length;
    wchar_t *wide = wide_text(text, size, &length);
    DWORD written;
    WriteConsoleW(handle_of(stream), wide, (DWORD)length, &written, NULL);
    free(wide);
}

static BOOL WINAPI restore_look(DWORD event)
{
    (void)event;
    SetConsoleTextAttribute(handle_of(stdout), usual_look);
    return FALSE;
}

static WORD ink_of(enum style style)
{
    static const WORD inks[] = {
        [STYLE_DIM] = FOREGROUND_INTENSITY,
        [STYLE_RED] = FOREGROUND_RED | FOREGROUND_INTENSITY,
        [STYLE_YELLOW] = FOREGROUND_RED | FOREGROUND_GREEN | FOREGROUND_INTENSITY,
        [STYLE_GREEN] = FOREGROUND_GREEN,
        [STYLE_CYAN] = FOREGROUND_GREEN | FOREGROUND_BLUE,
    };
    if (style == STYLE_PLAIN)
        return usual_look & INK;
    return style == STYLE_BOLD ? (usual_look & INK) | FOREGROUND_INTENSITY : inks[style];
}

void console_set_style(enum style style)
{
    if (!usual_look) {
        CONSOLE_SCREEN_BUFFER_INFO screen;
        if (!GetConsoleScreenBufferInfo(handle_of(stdout), &screen))
            return;
        usual_look = screen.wAttributes;
        SetConsoleCtrlHandler(restore_look, TRUE);
    }
    fflush(stdout);
    SetConsoleTextAttribute(handle_of(stdout), (WORD)((usual_look & ~INK) | ink_of(style)));
}

void console_erase_line(void)
{
    HANDLE console = handle_of(stderr);
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(console, &screen))
        return;
    COORD start = { 0, screen.dwCursorPosition.Y };
    DWORD erased;
    FillConsoleOutputCharacterW(console, L' ', (DWORD)screen.dwSize.X, start, &erased);
    SetConsoleCursorPosition(console, start);
}
