/* The numbered table of a game's files: all that its scripts can ask for. */
#pragma once

#include "io/source.h"

struct game_files {
    const struct source *source;
    struct paths paths;    /* From the game's root, in strcmp order: "js/main.js". */
    struct slice *scripts; /* By number, those that were unpacked ahead. NULL for a folder. */
    struct arena arena;
};

/* The source is borrowed. Free the table even if this fails. */
rpg_status game_files_list(struct game_files *files, const struct source *source, rpg_error *err);
void game_files_free(struct game_files *files);

/* Adds a file as a browser would decode it. RPG_ERR_NOT_FOUND if it is not a kind of text. */
rpg_status game_files_read(const struct game_files *files, size_t number, struct buffer *out,
                           rpg_error *err);
