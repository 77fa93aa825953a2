/* Finding the files in which two games differ, on several threads. */
#ifndef RPG_SCHEMA_DIFF_FILES_H
#define RPG_SCHEMA_DIFF_FILES_H

#include "rpgmaker/db/game.h"
#include "schema/diff/align.h"

struct file_pair {
    const char *name;
    bool exists[SIDES];
    /* Read, but not indexed. NULL if the two are known to be the same. */
    struct data_file *files;
};

/* By name. Zeroed, it is empty. */
struct file_pairs {
    struct file_pair *items;
    size_t count;
};

/* Goes through each archive once. Free the result even if this fails. */
rpg_status file_pairs_take(rpg_game *const games[SIDES], struct file_pairs *out, rpg_error *err);
void file_pair_release(struct file_pair *pair);
void file_pairs_free(struct file_pairs *pairs);

/* Whether both were read, and have the same bytes. */
bool file_pair_is_same(const struct file_pair *pair);

#endif
