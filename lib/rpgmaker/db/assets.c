#include "rpgmaker/db/assets.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/utf8.h"

/* A kind of file, known by the start of its folder. */
static const struct kind {
    const char *folder;
    struct asset_forms forms; /* Those of images and audio depend on the engine. */
} kinds[] = {
    { .folder = "img" },
    { .folder = "audio" },
    { "movies", { .plain = { ".webm", ".mp4" } } },
    { "effects", { .plain = { ".efkefc" } } },
    { "fonts", { .plain = { "" } } },
    { "js/plugins", { .plain = { ".js" } } },
};

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct asset *)a)->path, ((const struct asset *)b)->path);
}

static int by_folded(const void *a, const void *b)
{
    return strcmp(((const struct asset *)a)->folded, ((const struct asset *)b)->folded);
}

static rpg_status index_paths(const struct paths *paths, struct arena *arena, struct assets *out,
                              rpg_error *err)
{
    out->by_path = arena_alloc(arena, paths->count, sizeof *out->by_path);
    if (!out->by_path)
        return fail_memory(err);
    struct buffer folded = { 0 };
    for (size_t i = 0; i < paths->count; i++) {
        text_normalize(paths->items[i], &folded);
        out->by_path[i] =
            (struct asset){ paths->items[i], arena_text(arena, buffer_slice(&folded)) };
    }
    arena->failed |= folded.failed;
    buffer_free(&folded);
    TRY(arena_status(arena, err));
    qsort(out->by_path, paths->count, sizeof *out->by_path, by_path);
    out->by_folded = arena_copy(arena, out->by_path, paths->count, sizeof *out->by_path);
    TRY(arena_status(arena, err));
    qsort(out->by_folded, paths->count, sizeof *out->by_folded, by_folded);
    out->count = paths->count;
    return RPG_OK;
}

rpg_status assets_take(rpg_game *game, struct arena *arena, struct assets *out, rpg_error *err)
{
    struct json system = game_system(game);
    *out = (struct assets){
        .engine = game_engine(game),
        .side_view = json_truthy(json_get(system, "optSideView")),
        .encrypted_images = json_truthy(json_get(system, "hasEncryptedImages")),
        .encrypted_audio = json_truthy(json_get(system, "hasEncryptedAudio")),
    };
    struct paths paths = { 0 };
    /* Without System.json there is no telling which files the engine would ask for. */
    for (size_t i = 0; json_exists(system) && i < COUNT_OF(kinds); i++) {
        size_t before = paths.count;
        rpg_game *base = game_base(game);
        TRY(source_list_beside(game_source(base ? base : game), kinds[i].folder, arena, &paths,
                               err));
        out->covered |= paths.count > before ? 1U << i : 0;
        if (base)
            TRY(source_list_beside(game_source(game), kinds[i].folder, arena, &paths, err));
        for (size_t file = before; file < paths.count; file++)
            out->in_other_encoding |= utf8_valid(slice_of(paths.items[file])) ? 0 : 1U << i;
    }
    return paths.count > 0 ? index_paths(&paths, arena, out, err) : RPG_OK;
}

bool assets_any(const struct assets *assets, struct slice prefix)
{
    size_t low = 0;
    for (size_t high = assets->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = strncmp(assets->by_path[middle].path, prefix.data, prefix.size);
        if (order == 0)
            return true;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

static const struct kind *kind_of(const char *folder)
{
    const struct kind *kind = kinds;
    while (kind + 1 < kinds + COUNT_OF(kinds) && !slice_starts(slice_of(folder), kind->folder))
        kind++;
    return kind;
}

bool assets_cover(const struct assets *assets, const char *folder)
{
    return assets->covered >> (kind_of(folder) - kinds) & 1;
}

/* Sprite_Enemy.loadBitmap, and Game_Actor.isSpriteVisible. */
const char *assets_folder(const struct assets *assets, const char *folder)
{
    if (strcmp(folder, "img/enemies") == 0 && assets->side_view)
        return "img/sv_enemies";
    if (strcmp(folder, "img/sv_actors") == 0 && !assets->side_view)
        return NULL;
    return folder;
}

static const char *find_exact(const struct assets *assets, const char *path)
{
    const struct asset key = { .path = path };
    const struct asset *found =
        assets->count ? bsearch(&key, assets->by_path, assets->count, sizeof key, by_path) : NULL;
    return found ? found->path : NULL;
}

static const char *find_folded(const struct assets *assets, struct buffer *path)
{
    struct buffer folded = { 0 };
    text_normalize(buffer_text(path), &folded);
    const struct asset key = { .folded = buffer_text(&folded) };
    const struct asset *found =
        assets->count ? bsearch(&key, assets->by_folded, assets->count, sizeof key, by_folded)
                      : NULL;
    path->failed |= folded.failed;
    buffer_free(&folded);
    return found ? found->path : NULL;
}

static const char *find_with_extension(const struct assets *assets, struct buffer *path,
                                       size_t stem, const char *extension)
{
    if (!extension)
        return NULL;
    buffer_truncate(path, stem);
    buffer_add_text(path, extension);
    return find_exact(assets, buffer_text(path));
}

static bool is_ascii(struct slice text)
{
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] & 0x80)
            return false;
    return true;
}

struct asset_match assets_find(const struct assets *assets, const char *folder, struct slice name,
                               struct buffer *wanted)
{
    const struct kind *kind = kind_of(folder);
    buffer_truncate(wanted, 0);
    buffer_add_text(wanted, folder);
    buffer_add_char(wanted, '/');
    buffer_add(wanted, name);
    size_t stem = wanted->size;

    const struct engine *engine = assets->engine;
    const struct asset_forms *forms = kind == kinds ? &engine->images : &engine->audio;
    if (kind->forms.plain[0])
        forms = &kind->forms;
    bool is_encrypted =
        forms->encrypted[0] && (kind == kinds ? assets->encrypted_images : assets->encrypted_audio);
    if (engine->unencrypted_image && strcmp(buffer_text(wanted), engine->unencrypted_image) == 0)
        is_encrypted = false;
    const char *const *extensions = is_encrypted ? forms->encrypted : forms->plain;
    const char *found = find_with_extension(assets, wanted, stem, extensions[0]);
    if (found || (found = find_with_extension(assets, wanted, stem, extensions[1])))
        return (struct asset_match){ ASSET_THERE, found };
    const char *other_form = find_with_extension(
        assets, wanted, stem, is_encrypted ? forms->plain[0] : forms->encrypted[0]);
    find_with_extension(assets, wanted, stem, extensions[0]);
    if ((found = find_folded(assets, wanted)))
        return (struct asset_match){ ASSET_OTHER_CASE, found };
    if (!other_form && assets->in_other_encoding >> (kind - kinds) & 1 && !is_ascii(name))
        return (struct asset_match){ ASSET_THERE,
                                     NULL }; /* It may be, under a name that we cannot read. */
    return (struct asset_match){ other_form ? ASSET_OTHER_FORM : ASSET_ABSENT, other_form };
}
