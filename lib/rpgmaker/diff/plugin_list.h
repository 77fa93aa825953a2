/* One version of js/plugins.js, for diff and merge: its entries, and where they lie in the script.
 */
#pragma once

#include "schema/diff/diff.h"

/* Ordering a list compares each entry with each. */
enum { MOST_PLUGINS = 2000, NO_ENTRY = -1 };

/* Zeroed, it is an empty list. */
struct listed_plugins {
    struct slice script;   /* Borrowed. */
    struct data_file file; /* The list as JSON. */
    struct json *entries;
    int count;
    size_t *offsets; /* In the script, of each byte of the JSON and of its end. */
};

/* By its name, or by its text if that is all there is, as in git's temporary files. */
bool is_plugin_list(const char *name, struct slice text);

/* The outcome is also left in list->file, which the caller frees. */
rpg_status listed_plugins_read(struct listed_plugins *list, struct slice script,
                               struct arena *arena);

/* For each entry of the new list, its index in the old one, or NO_ENTRY. NULL when out of memory.
 */
int *listed_plugins_match(const struct listed_plugins *old, const struct listed_plugins *new,
                          struct arena *arena);

static inline struct json listed_entry(const struct listed_plugins *list, int index)
{
    return index == NO_ENTRY ? (struct json){ 0 } : list->entries[index];
}
