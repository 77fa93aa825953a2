/* Taking a script apart into lines and words. */
#pragma once

#include "core/names.h"

/* Takes the next line that is neither blank nor a comment off a script. False at the end. */
bool script_next_line(struct slice *script, struct slice *line);

/* Takes the first word, with its quotes, off a line that has no outer spaces and is not empty. */
rpg_status line_next_word(struct slice *line, struct slice *word, rpg_error *err);

/* Adds one argument of a command line as a word, in quotes if it needs them. */
void word_quote(struct buffer *out, const char *text);
/* Adds a text in quotes, whatever it holds. */
void word_add_quoted(struct buffer *out, const char *text);

/* A whole number with an optional sign. */
bool word_integer(const char *text, double *out);
