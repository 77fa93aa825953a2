/* Comparing names as people type them. */
#pragma once

#include <rpgkit/text.h>

#include "base/buffer.h"

/* Replaces out with the form in which names are compared: lower case, straight apostrophes, and no
 * styling escapes or outer spaces. */
void text_normalize(const char *text, struct buffer *out);

/* Replaces out with the text in Unicode's case folding, with straight apostrophes and plain spaces.
 * Stops once out has limit bytes, and returns the rest of the text. */
const char *text_fold(const char *text, bool skips_styling, size_t limit, struct buffer *out);

/* Takes the accents off a text in lower case. Other marks, such as Japanese voicing, stay. */
void text_drop_accents(struct buffer *text);

/* As rpg_text_matches, but accents count. Sets *failed when out of memory. */
bool text_matches(const char *text, const char *part, bool *failed);

/* How many bytes must be inserted, removed or replaced to turn one text into the other. Long texts
 * are judged by their start. */
size_t text_distance(struct slice a, struct slice b);

/* Where the word first occurs, in any case of its ASCII letters, or NULL. */
const char *text_find(struct slice text, struct slice word);

/* Whether a set has a character. NUL is in none. */
static inline bool char_is_in(char c, const char *set)
{
    return c != '\0' && strchr(set, c);
}
