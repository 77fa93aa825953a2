#include "rpgmaker/db/assets.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "base/utf8.h"

/* A kind of file, known by the start of its folder. */
static const struct kind {
    const char *folder;
    const char *rgss_folder;  /* The same in VX Ace, or NULL. */
    struct asset_forms forms; /* Those of images and audio depend on the engine. */
} kinds[] = {
    { .folder = "img", .rgss_folder = "Graphics" },
    { .folder = "audio", .rgss_folder = "Audio" },
    { "movies", "Movies", { .plain = { ".webm", ".mp4" } } },
    { "effects", NULL, { .plain = { ".efkefc" } } },
    { "fonts", NULL, { .plain = { "" } } },
    { "js/plugins", NULL, { .plain = { ".js" } } },
};

static const struct {
    const char *folder;
    const char *in_rgss;
} rgss_folders[] = {
    { "audio/bgm", "Audio/BGM" },
    { "audio/bgs", "Audio/BGS" },
    { "audio/me", "Audio/ME" },
    { "audio/se", "Audio/SE" },
    { "img/animations", "Graphics/Animations" },
    { "img/battlebacks1", "Graphics/Battlebacks1" },
    { "img/battlebacks2", "Graphics/Battlebacks2" },
    { "img/characters", "Graphics/Characters" },
    { "img/enemies", "Graphics/Battlers" },
    { "img/faces", "Graphics/Faces" },
    { "img/parallaxes", "Graphics/Parallaxes" },
    { "img/pictures", "Graphics/Pictures" },
    { "img/system", "Graphics/System" },
    { "img/tilesets", "Graphics/Tilesets" },
    { "img/titles1", "Graphics/Titles1" },
    { "img/titles2", "Graphics/Titles2" },
    { "movies", "Movies" },
};

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct asset *)a)->path, ((const struct asset *)b)->path);
}

static int by_folded(const void *a, const void *b)
{
    return strcmp(((const struct asset *)a)->folded, ((const struct asset *)b)->folded);
}

static void drop_extension(struct buffer *path)
{
    const char *dot = strrchr(path_name(buffer_text(path)), '.');
    if (dot)
        buffer_truncate(path, (size_t)(dot - buffer_text(path)));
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
        if (out->is_rgss)
            drop_extension(&folded);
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

struct assets assets_of(rpg_game *game)
{
    struct json system = game_system(game);
    return (struct assets){
        .engine = game_engine(game),
        .is_rgss = !game_engine(game)->script,
        .side_view = json_truthy(json_get(system, "optSideView")),
        .encrypted_images = json_truthy(json_get(system, "hasEncryptedImages")),
        .encrypted_audio = json_truthy(json_get(system, "hasEncryptedAudio")),
    };
}

/* Whether a line of Game.ini is RTP=name, or XP's RTP1=name. */
static bool names_rtp(struct slice line)
{
    const char *equals = memchr(line.data, '=', line.size);
    line = slice_trim(line);
    return equals && equals + 1 < line.data + line.size &&
           strncasecmp(line.data, "RTP", strlen("RTP")) == 0;
}

/* An RTP is a pack of assets that is installed apart, and shared between games. Only a Game.ini
 * that can be read shows that there is none. */
static rpg_status may_use_rtp(rpg_game *game, bool *out, rpg_error *err)
{
    struct buffer ini = { 0 };
    rpg_status status = source_read(game_source(game), "../Game.ini", &ini, NULL);
    *out = status != RPG_OK || !text_find(buffer_slice(&ini), slice_of("[Game]"));
    for (const char *at = buffer_text(&ini); *at; at += strspn(at, "\r\n")) {
        struct slice line = { at, strcspn(at, "\r\n") };
        *out |= names_rtp(line);
        at += line.size;
    }
    buffer_free(&ini);
    return status == RPG_ERR_NOMEM ? fail_memory(err) : RPG_OK;
}

rpg_status assets_take(rpg_game *game, struct arena *arena, struct assets *out, rpg_error *err)
{
    struct json system = game_system(game);
    *out = assets_of(game);
    if (out->is_rgss)
        TRY(may_use_rtp(game, &out->may_use_rtp, err));
    struct paths paths = { 0 };
    /* Without System.json there is no telling which files the engine would ask for. */
    for (size_t i = 0; json_exists(system) && i < COUNT_OF(kinds); i++) {
        const char *folder = out->is_rgss ? kinds[i].rgss_folder : kinds[i].folder;
        if (!folder)
            continue;
        size_t before = paths.count;
        rpg_game *base = game_base(game);
        TRY(source_list_beside(game_source(base ? base : game), folder, arena, &paths, err));
        out->covered |= paths.count > before ? 1U << i : 0;
        if (base)
            TRY(source_list_beside(game_source(game), folder, arena, &paths, err));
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

static bool is_of_kind(const char *folder, const struct kind *kind)
{
    return slice_starts(slice_of(folder), kind->folder) ||
           (kind->rgss_folder && slice_starts(slice_of(folder), kind->rgss_folder));
}

static const struct kind *kind_of(const char *folder)
{
    const struct kind *kind = kinds;
    while (kind + 1 < kinds + COUNT_OF(kinds) && !is_of_kind(folder, kind))
        kind++;
    return kind;
}

bool assets_cover(const struct assets *assets, const char *folder)
{
    return !assets->may_use_rtp && assets->covered >> (kind_of(folder) - kinds) & 1;
}

/* Sprite_Enemy.loadBitmap, and Game_Actor.isSpriteVisible. */
const char *assets_folder(const struct assets *assets, const char *folder)
{
    for (size_t i = 0; assets->is_rgss && i < COUNT_OF(rgss_folders); i++)
        if (strcmp(folder, rgss_folders[i].folder) == 0)
            return rgss_folders[i].in_rgss;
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

/* It may be there, under a name that we cannot read. */
static bool may_be_misread(const struct assets *assets, const struct kind *kind, struct slice name)
{
    return assets->in_other_encoding >> (kind - kinds) & 1 && !utf8_is_ascii(name);
}

/* RGSS runs on Windows, which ignores letter case. It tries several extensions, and none. */
static const char *find_as_rgss(const struct assets *assets, struct buffer *wanted)
{
    const char *found = find_folded(assets, wanted);
    if (found)
        return found;
    struct buffer bare = { 0 };
    buffer_add(&bare, buffer_slice(wanted));
    drop_extension(&bare);
    found = find_folded(assets, &bare);
    wanted->failed |= bare.failed;
    buffer_free(&bare);
    return found;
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
    if (assets->is_rgss) {
        const char *found = find_as_rgss(assets, wanted);
        bool is_there = found || may_be_misread(assets, kind, name);
        return (struct asset_match){ is_there ? ASSET_THERE : ASSET_ABSENT, found };
    }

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
    if (!other_form && may_be_misread(assets, kind, name))
        return (struct asset_match){ ASSET_THERE, NULL };
    return (struct asset_match){ other_form ? ASSET_OTHER_FORM : ASSET_ABSENT, other_form };
}
