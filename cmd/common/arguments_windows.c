/* Splitting the command line. main's own arguments have lost whatever the code page lacks. */
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "saves.h"
#include "wide_windows.h"

#define BLANKS " \t"

/* In "My Game\", as PowerShell completes a folder, the backslash would escape the quote, and the
 * argument would swallow the rest of the line. */
static bool ends_a_folder(const char *argument, const char *after_quote)
{
    if (*after_quote && !strchr(BLANKS, *after_quote))
        return false;
    const char *equals = strncmp(argument, "--", 2) == 0 ? strchr(argument, '=') : NULL;
    return is_folder(equals ? equals + 1 : argument);
}

/* Copies one argument into zeroed memory by the C runtime's rules, and returns what follows it. */
static const char *take_argument(const char *line, char *argument)
{
    char *end = argument;
    bool quoted = false;
    while (*line && (quoted || !strchr(BLANKS, *line))) {
        size_t slashes = strspn(line, "\\");
        if (line[slashes] != '"') {
            size_t plain = slashes > 0 ? slashes : 1;
            memcpy(end, line, plain);
            end += plain;
            line += plain;
            continue;
        }
        memset(end, '\\', slashes / 2);
        end += slashes / 2;
        line += slashes + 1;
        if (slashes % 2 == 1) {
            *end = '\\';
            if (quoted && ends_a_folder(argument, line))
                return line;
            *end++ = '"';
        } else if (quoted && *line == '"') {
            *end++ = *line++;
        } else {
            quoted = !quoted;
        }
    }
    return line;
}

/* In the program's own name, a backslash escapes nothing. */
static const char *skip_program(const char *line)
{
    for (bool quoted = false; *line && (quoted || !strchr(BLANKS, *line)); line++)
        quoted ^= *line == '"';
    return line;
}

static struct arguments split(const char *command, const char *line)
{
    size_t size = strlen(line) + 1;
    struct arguments arguments = { .items = (char **)cli_need(calloc(size + 1, sizeof(char *))) };
    arguments.items[arguments.count++] = (char *)command;
    char *argument = cli_need(calloc(size, 1));
    for (line = skip_program(line); *(line += strspn(line, BLANKS));) {
        line = take_argument(line, argument);
        arguments.items[arguments.count++] = cli_need(strdup(argument));
        memset(argument, 0, strlen(argument));
    }
    free(argument);
    return arguments;
}

/* The locale stays "C": any other would take UTF-8 for its own code page. */
struct arguments platform_start(const char *command, struct arguments given)
{
    (void)given;
    FILE *const streams[] = { stdin, stdout, stderr };
    for (size_t i = 0; i < COUNT_OF(streams); i++)
        _setmode(_fileno(streams[i]), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    __argv[0] = (char *)command; /* For the messages of getopt_long. */
    char *line = narrow_text(GetCommandLineW());
    struct arguments arguments = split(command, line);
    free(line);
    return arguments;
}
