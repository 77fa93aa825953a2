/* The images, sounds and other files that lie beside a game's data. */
#pragma once

#include "rpgmaker/db/game.h"

struct asset {
    const char *path; /* From the game's root. */
    const char
        *folded; /* As a system that ignores letter case sees it; in RGSS, with no extension. */
};

/* Once taken it never changes, so threads may share it. */
struct assets {
    struct asset *by_path;
    struct asset *by_folded;
    size_t count;
    unsigned covered; /* A bit for each kind of file. */
    /* The same, where some name is not UTF-8, as in a zip from Japanese Windows. */
    unsigned in_other_encoding;
    const struct engine *engine;
    bool is_rgss;     /* It has VX Ace's folders. */
    bool may_use_rtp; /* Any file may be installed elsewhere. */
    bool side_view;
    bool encrypted_images;
    bool encrypted_audio;
};

/* With no files: enough for assets_folder. */
struct assets assets_of(rpg_game *game);
rpg_status assets_take(rpg_game *game, struct arena *arena, struct assets *out, rpg_error *err);

/* Whether any file's path starts with this. */
bool assets_any(const struct assets *assets, struct slice prefix);

/* Whether the files of a folder's kind are at hand. A mod's own few do not count. */
bool assets_cover(const struct assets *assets, const char *folder);

/* Where this game looks for what a field's folder stands for. NULL if it never loads it. */
const char *assets_folder(const struct assets *assets, const char *folder);

struct asset_match {
    enum {
        ASSET_THERE,
        ASSET_OTHER_CASE,
        ASSET_OTHER_FORM, /* Encrypted when it should not be, or the other way round. */
        ASSET_ABSENT,
    } kind;
    const char *found; /* The file that came nearest, or NULL. */
};

/* Replaces wanted with the path that the engine asks for, and looks for it. */
struct asset_match assets_find(const struct assets *assets, const char *folder, struct slice name,
                               struct buffer *wanted);
