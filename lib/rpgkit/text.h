/* Making a game's text safe to show. Strings are UTF-8 whatever the locale. */
#ifndef RPGKIT_TEXT_H
#define RPGKIT_TEXT_H

#include <rpgkit/error.h>
#include <stdbool.h>

RPG_BEGIN_DECLS

/* A copy on one line that cannot drive a terminal: line ends and tabs become spaces; other
 * controls and invalid UTF-8 become U+FFFD. Free it with free(). NULL when out of memory. */
RPG_API char *rpg_text_printable(const char *text);

/* As rpg_text_printable, and also without the message escapes that only style text, such as
 * \C[2] and \I[64]. */
RPG_API char *rpg_text_plain(const char *text);

/* Whether part occurs in text, compared as names are: ignoring letter case, accents, styling
 * escapes and the style of apostrophe. False when out of memory. */
RPG_API bool rpg_text_matches(const char *text, const char *part);

RPG_END_DECLS

#endif
