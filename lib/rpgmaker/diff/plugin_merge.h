/* What the parts of the merge of js/plugins.js share. */
#pragma once

#include "rpgmaker/diff/plugin_list.h"
#include "schema/merge/merge.h"

/* A plugin: its index in each version's list, or NO_ENTRY. */
struct plugin_row {
    int in[VERSION_COUNT];
    bool is_dropped;
};

struct plugin_merge {
    struct merge *merge;
    struct listed_plugins lists[VERSION_COUNT];
    struct plugin_row *rows; /* In the order of the result. */
    int count;
};

/* plugin_merge.c */
file_merger merge_plugin_list;

/* plugin_print.c: our script with the merge's changes. Fails if a comment would be lost. */
rpg_status print_plugin_list(const struct plugin_merge *plugins, struct buffer *out,
                             rpg_error *err);
