/* Comparing names as people type them. */
#ifndef RPG_BASE_TEXT_H
#define RPG_BASE_TEXT_H

#include <locale.h>
#include <rpgkit/text.h>

#include "base/buffer.h"

/* Holds the locale that knows the letter case of all of Unicode, which is loaded only if some text
 * needs it. Zeroed, it is ready. */
struct folder {
    locale_t unicode;
    bool tried;
};

/* Replaces out with the form in which names are compared: lower case, straight apostrophes, and no
 * styling escapes or outer spaces. */
void text_fold(struct folder *folder, const char *text, struct buffer *out);
void folder_free(struct folder *folder);

/* As rpg_text_matches. Sets *failed when out of memory. */
bool text_matches(const char *text, const char *part, bool *failed);

/* How many bytes must be inserted, removed or replaced to turn one text into the other. Long texts
 * are judged by their start. */
size_t text_distance(struct slice a, struct slice b);

#endif
