/* Parts of a save's report as short texts, each of which lasts until the end of the statement. */
#pragma once

#include "print.h"

/* Whether the list under a key holds a text. */
bool report_lists(const rpg_doc *report, const char *key, const char *text);

/* Whether two arrays hold the same numbers or texts, in order. */
bool same_values(const rpg_doc *a, const rpg_doc *b);

/* A feature is "equipment" or "rank", say. Commands go by these, and never by the game. */
static inline bool has_feature(const rpg_doc *report, const char *feature)
{
    return report_lists(report, "features", feature);
}

/* The value under a key, or "?". */
const char *figure(const rpg_doc *doc, const char *path);

/* What the game calls "gold" or "level", as a heading. */
struct label term_label(const rpg_doc *report, const char *term);

/* The playtime as hh:mm:ss. */
struct label playtime_label(const rpg_doc *report);

/* The map at a path: its name, or else "map #id". */
struct label map_label(const rpg_doc *report, const char *path);

/* The leader, as many more members as fit in a width, and a count of the rest. */
struct label party_label(const rpg_doc *report, int width);

/* For a page's "commands": how many columns one is indented by, and whether it only ends a body,
 * which the indentation shows already. */
int command_margin(const rpg_doc *command);
bool command_ends_body(const rpg_doc *command);
