/* A game's files, in a folder or in an archive that is read in place. */
#pragma once

#include "io/file.h"
#include "io/layout.h"

/* Ends the name of a file in which a merge left its conflicts. */
#define CONFLICTS_SUFFIX ".conflicts"

struct source;

/* Takes an archive, or any folder in which layout_find finds a game. */
rpg_status source_open_any(const struct layout *const *layouts, const char *path,
                           struct source **out, rpg_error *err);
rpg_status source_open_as(const struct layout *layout, const char *path, struct source **out,
                          rpg_error *err);
void source_free(struct source *source);
const struct layout *source_layout(const struct source *source);

/* Makes a mod of the source: whatever it lacks is then found in the base, which is borrowed. */
void source_lay_over(struct source *source, struct source *base);
/* Whether a file of the data folder is the source's own, and not its base's. */
bool source_owns(const struct source *source, const char *name);

/* From now on a file reads as this text, which is taken, or as absent if that is NULL. Nothing is
 * written. Only for a folder. */
rpg_status source_put(struct source *source, const char *name, struct buffer *text, rpg_error *err);
/* Whether source_put was given the name. If so, *text is what it holds, or NULL if it is absent. */
bool source_was_put(const struct source *source, const char *name, const struct buffer **text);

/* Where a file that is named from the data folder is. NULL without memory. */
const char *source_file_path(const struct source *source, struct arena *arena, const char *name);
/* The data folder as the user would name it: "Game/www/data", or "game.zip/www/data". */
const char *source_data_path(const struct source *source);
bool source_is_archive(const struct source *source);
/* The folder at the top of the game. NULL if the whole game is in an archive. */
const char *source_root(const struct source *source);

/* The names of the files directly in the data folder, in strcmp order. The source owns them. */
rpg_status source_list(struct source *source, const char *const **names, size_t *count,
                       rpg_error *err);

/* Adds every file below a folder that is beside the data folder, as "img/faces/Ada.png", in no
 * order. Those of a base are not included. */
rpg_status source_list_beside(const struct source *source, const char *folder, struct arena *arena,
                              struct paths *paths, rpg_error *err);

/* Paths from a game's root, in strcmp order. The data folder has its usual name. */
struct source_listing {
    struct paths files;
    struct paths links; /* They are not followed. */
};

/* Everything in the game and in its base that is not hidden. */
rpg_status source_list_all(const struct source *source, struct arena *arena,
                           struct source_listing *out, rpg_error *err);

/* Replaces out with a file, named from the data folder: "Items.json", "../js/plugins.js".
 * RPG_ERR_NOT_FOUND if there is none. Threads may call this at the same time. */
rpg_status source_read(const struct source *source, const char *name, struct buffer *out,
                       rpg_error *err);

/* Reads many files of the data folder, in whatever order is cheapest: an archive is gone through
 * once. The names must outlive the stream. */
struct source_stream;
rpg_status source_stream_open(const struct source *source, const char *const *names, size_t count,
                              struct source_stream **out, rpg_error *err);

struct source_item {
    size_t index;      /* Into the names. */
    rpg_status status; /* Of reading this file. */
    rpg_error err;
};

/* Replaces out with the next file; false once every name has been given. Threads may share a
 * stream. */
bool source_stream_next(struct source_stream *stream, struct source_item *item, struct buffer *out);
void source_stream_free(struct source_stream *stream);
