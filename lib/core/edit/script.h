/* Running scripts, for saves and databases alike. */
#pragma once

#include "base/doc.h"
#include "core/edit/verb.h"

/* Parses each line into the edit and calls run, up to the first failure, whose place is the line.
 * What a look-up does not find counts as a refusal. */
rpg_status script_run(struct edit *edit, const char *text, rpg_status (*run)(struct edit *edit));

/* Reads each argument by its type, and applies the verb. */
rpg_status edit_apply(struct edit *edit);

/* How the arguments of a command are told apart. */
struct joiner {
    const struct verb *(*verb_named)(struct slice word);
    /* Whether the next edit may begin where this verb could still take a word. NULL for never. */
    bool (*interrupts)(const struct verb *verb, size_t place, const struct verb *next);
};

/* See rpg_edit_join. */
char *script_join(struct joiner joiner, const char *const *words, size_t count);

/* Adds an object for each verb. The family's name may be NULL. */
void language_list(struct doc list, const struct language *language, const char *family);

/* Refuses if the save's file cannot hold it, or if it has an error that it did not have at a mark
 * of its journal. */
rpg_status edit_check_loadable(rpg_save *save, size_t mark, rpg_error *err);

/* A flag for rpg_edit: the caller makes many edits, and then calls edit_check_loadable once. */
#define EDIT_UNCHECKED (1U << 31)
