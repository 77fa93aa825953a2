/* Writing results. Text from a game must go through print, print_padded or print_json. */
#pragma once

#include <rpgkit/doc.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

#include "cli.h"
#include "platform.h"

/* As printf, but the only control characters that come out are the line feeds at either end of
 * the format. */
PRINTF_LIKE(1) void print(const char *format, ...);
VPRINTF_LIKE(2) void print_safely_to(FILE *stream, const char *format, va_list arguments);

/* As print, in a style if the output is a terminal that wants colour. */
PRINTF_LIKE(2) void print_styled(enum style style, const char *format, ...);

/* Takes the first code point off a text that rpg_text_printable made. */
int32_t take_character(const char **text);

/* How many terminal columns a text takes once it is printed. */
int print_width(const char *text);

void print_indented(int indent, const char *lines);

/* Prints a text, then spaces up to a width. */
void print_padded(const char *text, int width);

/* A document on one line. */
void print_json(const rpg_doc *doc);

struct label {
    char text[160];
};

/* The name in the {"id", "name"} at a path, without styling escapes, or "#id" if it has none. The
 * result lasts until the end of the statement. */
struct label label_of(const rpg_doc *doc, const char *path);

PRINTF_LIKE(1) struct label label_format(const char *format, ...);

/* Free the result with free(). */
PRINTF_LIKE(1) char *text_format(const char *format, ...);
VPRINTF_LIKE(1) char *text_vformat(const char *format, va_list arguments);

/* The first bytes of a text. Free the result with free(). */
char *text_prefix(const char *text, size_t size);

/* Adds as much as fits to a string in a buffer of that size. */
PRINTF_LIKE(3) void text_append(char *text, size_t size, const char *format, ...);

/* "s", or "" for one. */
const char *plural(size_t count);
