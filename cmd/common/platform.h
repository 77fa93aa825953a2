/* What the commands need of the system. Paths, arguments and text are UTF-8 on every one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

#include "cli.h"

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#define NULL_DEVICE "nul"
#define MANUAL_PAGE(name, section) "manual\\" name "." #section ".html"
#else
#define PATH_SEPARATORS "/"
#define NULL_DEVICE "/dev/null"
#define MANUAL_PAGE(name, section) "man " name
#endif

struct arguments {
    int count;
    char **items;
};

/* Readies the locale and the standard streams. Takes main's arguments, and gives them in UTF-8. */
struct arguments platform_start(const char *command, struct arguments given);

/* Flushes standard output. Ends the program quietly if the reader of its pipe has gone. */
bool platform_finish(void);

/* Operands that name files, as a Unix shell would give them: with "/" between folders, and each
 * pattern replaced by its matches. Exits if it has none. The result lasts until the program ends.
 */
struct cli_operands file_operands(struct cli_operands files);

/* Files. A failure sets errno. */

struct file_status {
    bool is_folder;
    bool is_regular;
    uint64_t id; /* Changes when the file is replaced. */
    uint64_t size;
    struct timespec modified;
};

/* Follows links. */
bool file_status(const char *path, struct file_status *out);

/* For reading bytes. */
FILE *file_open(const char *path);

/* For writing bytes. Fails with EEXIST if there is such a file. */
FILE *file_create(const char *path);

/* Puts what has been flushed on the disk. */
bool file_sync(FILE *file);

bool file_remove(const char *path);

/* The part of a path after its folder or drive. */
const char *file_name(const char *path);

/* The absolute path, the same for every spelling, or NULL. Free it with free(). */
char *real_path_of(const char *path);

/* The terminal, through stdin, stdout or stderr. */

enum style { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_RED, STYLE_YELLOW, STYLE_GREEN, STYLE_CYAN };

bool is_terminal(FILE *stream);

/* Whether it is a terminal that can show styles and erase a line. */
bool is_capable_terminal(FILE *stream);

/* As fwrite. Anything but ASCII must go through this, in whole characters. */
void stream_write(FILE *stream, const char *text, size_t size);

/* For what standard output shows next. */
void console_set_style(enum style style);

/* Empties the line that standard error is on. */
void console_erase_line(void);
