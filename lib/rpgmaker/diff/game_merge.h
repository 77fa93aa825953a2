/* What the parts of the merge of three games share. */
#pragma once

#include "schema/merge/merge.h"

/* A file that they changed, added or removed. */
struct changed_file {
    const char *name; /* From the data folder. */
    bool exists[VERSION_COUNT];
    bool is_inherited;      /* Ours is a mod without it, so our version is the base's. */
    struct data_file given; /* Their version, before any id moved. */
    struct data_file in[VERSION_COUNT];
};

struct game_merge {
    rpg_game *games[VERSION_COUNT]; /* Theirs lies over the base. */
    const struct schema *schema;
    bool is_mod[VERSION_COUNT];
    struct arena arena;
    struct {
        struct changed_file *items;
        size_t count;
        size_t capacity;
    } files;
    struct doc report;
};

/* NULL if they left the file alone. */
struct changed_file *changed_file_named(const struct game_merge *merge, const char *name);

/* These change their version, and take the text or free the tree. */
rpg_status changed_file_replace(const struct game_merge *merge, struct changed_file *file,
                                struct buffer *text, rpg_error *err);
rpg_status changed_file_print(const struct game_merge *merge, struct changed_file *file,
                              struct tree *tree, rpg_error *err);

/* Moves their side of each id that both sides added differently, with its uses, and reports it. */
rpg_status move_clashing_ids(struct game_merge *merge, rpg_error *err);
