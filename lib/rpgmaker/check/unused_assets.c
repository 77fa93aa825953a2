/* Images and sounds that nothing names. Plugins take names from notes, comments, parameters and
 * their own code, so a name counts as used if it occurs as a word anywhere in that text. */
#include <ctype.h>
#include <strings.h>

#include "io/file.h"
#include "rpgmaker/check/checker.h"
#include "rpgmaker/db/plugins.h"

enum { BUCKETS = 1 << 16 };

struct candidate {
    const char *path;
    struct slice stem;
    struct candidate *next; /* Of those that start with the same two bytes. */
};

/* img/system and the battle backgrounds are left out, since the engine names those itself. */
static const char *const folders[] = {
    "audio/bgm/",      "audio/bgs/",      "audio/me/",      "audio/se/",
    "img/animations/", "img/characters/", "img/enemies/",   "img/faces/",
    "img/parallaxes/", "img/pictures/",   "img/sv_actors/", "img/sv_enemies/",
    "img/tilesets/",   "img/titles1/",    "img/titles2/",   "movies/",
};

static const char *const extensions[] = { ".png",    ".ogg",    ".m4a",    ".webm", ".mp4",
                                          ".rpgmvp", ".rpgmvo", ".rpgmvm", ".png_", ".ogg_" };

static size_t bucket_of(const char *text)
{
    return (size_t)tolower((unsigned char)text[0]) << 8 | (size_t)tolower((unsigned char)text[1]);
}

/* The name without its extension; empty for a file that is not judged. */
static struct slice stem_of(const char *path)
{
    const char *name = path_name(path);
    const char *end = strrchr(name, '.');
    bool in_folder = false;
    bool is_media = false;
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        in_folder |= slice_starts(slice_of(path), folders[i]);
    for (size_t i = 0; end && i < COUNT_OF(extensions); i++)
        is_media |= strcmp(end, extensions[i]) == 0;
    return slice_between(name, in_folder && is_media ? end : name);
}

static void drop_named(struct candidate **buckets, struct slice text)
{
    for (size_t at = 0; at + 1 < text.size; at++) {
        const char *here = text.data + at;
        for (struct candidate **link = &buckets[bucket_of(here)]; *link;) {
            struct slice stem = (*link)->stem;
            if (stem.size <= text.size - at && strncasecmp(here, stem.data, stem.size) == 0 &&
                !isalnum((unsigned char)here[stem.size]))
                *link = (*link)->next;
            else
                link = &(*link)->next;
        }
    }
}

static rpg_status list_texts(rpg_game *game, const struct assets *assets, struct arena *arena,
                             struct paths *texts, rpg_error *err)
{
    const char *const *names;
    size_t count;
    TRY(source_list(game_source(game), &names, &count, err));
    for (size_t i = 0; i < count; i++)
        paths_add(arena, texts, names[i]);
    for (size_t i = 0; i < assets->count; i++)
        if (slice_starts(slice_of(assets->by_path[i].path), "js/"))
            paths_add(arena, texts, path_join(arena, "..", assets->by_path[i].path));
    paths_add(arena, texts, PLUGIN_FILE);
    return arena_status(arena, err);
}

/* *complete is false if some file could not be read, and so may name anything. */
static rpg_status search_texts(rpg_game *game, const struct paths *texts,
                               struct candidate **buckets, bool *complete, rpg_error *err)
{
    struct source_stream *stream;
    struct buffer text = { 0 };
    TRY(source_stream_open(game_source(game), texts->items, texts->count, &stream, err));
    *complete = true;
    for (struct source_item item; source_stream_next(stream, &item, &text);) {
        if (item.status == RPG_OK)
            drop_named(buckets, buffer_slice(&text));
        *complete &= item.status == RPG_OK || item.status == RPG_ERR_NOT_FOUND;
    }
    source_stream_free(stream);
    rpg_status status = buffer_status(&text, err);
    buffer_free(&text);
    return status;
}

rpg_status check_unused_assets(struct checker *checker, rpg_error *err)
{
    const struct assets *assets = &checker->inventory->assets;
    struct arena *arena = &checker->findings.arena;
    struct candidate **buckets = arena_alloc(arena, BUCKETS, sizeof(struct candidate *));
    struct candidate *candidates = arena_alloc(arena, assets->count, sizeof *candidates);
    struct paths texts = { 0 };
    bool complete;
    TRY(list_texts(checker->game, assets, arena, &texts, err));
    for (size_t i = 0; i < assets->count; i++) {
        const char *path = assets->by_path[i].path;
        struct slice stem = stem_of(path);
        if (stem.size < 2 || (i > 0 && strcmp(path, assets->by_path[i - 1].path) == 0))
            continue;
        candidates[i] = (struct candidate){ path, stem, buckets[bucket_of(stem.data)] };
        buckets[bucket_of(stem.data)] = &candidates[i];
    }
    TRY(search_texts(checker->game, &texts, buckets, &complete, err));
    for (size_t i = 0; complete && i < BUCKETS; i++) {
        for (const struct candidate *left = buckets[i]; left; left = left->next) {
            const char *file = path_join(arena, "..", left->path);
            checker_report_file(
                checker, RULE_UNUSED_ASSET, SEVERITY_NOTE, file ? file : "",
                CAUSE("nothing in the data or the plugins names {}", AS_NAME(left->path)), NULL,
                NULL);
        }
    }
    return arena_status(arena, err);
}
