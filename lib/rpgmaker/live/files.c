#include "rpgmaker/live/files.h"

#include "base/limits.h"
#include "base/utf8.h"

static bool is_within(const char *path, const char *folder)
{
    size_t size = strlen(folder);
    return strncasecmp(path, folder, size) == 0 && (path[size] == '/' || path[size] == '\0');
}

/* Plugins keep their data under any name, so only what is known not to be text is left out. */
static bool is_text(const char *path)
{
    static const char *const binary[] = {
        ".png",    ".jpg",   ".jpeg", ".gif",  ".webp", ".bmp",    ".ico",    ".ogg",
        ".m4a",    ".mp3",   ".wav",  ".mid",  ".webm", ".mp4",    ".ttf",    ".otf",
        ".woff",   ".woff2", ".png_", ".ogg_", ".m4a_", ".rpgmvp", ".rpgmvo", ".rpgmvm",
        ".efkefc", ".wasm",  ".node", ".exe",  ".dll",  ".so",     ".pak",    ".zip",
    };
    for (size_t i = 0; i < COUNT_OF(binary); i++)
        if (path_has_extension(path, binary[i]))
            return false;
    return true;
}

/* As source_read names it. */
static const char *source_name(const char *path, struct arena *arena)
{
    if (slice_starts(slice_of(path), "data/"))
        return path + strlen("data/");
    return path_join(arena, "..", path);
}

/* Reaching one member can take a pass through the archive, so the scripts share a pass. */
static rpg_status unpack_scripts(struct game_files *files, rpg_error *err)
{
    struct arena *arena = &files->arena;
    struct paths names = { 0 };
    size_t *numbers = arena_alloc(arena, files->paths.count, sizeof *numbers);
    files->scripts = arena_alloc(arena, files->paths.count, sizeof *files->scripts);
    if (!numbers || !files->scripts)
        return fail_memory(err);
    for (size_t i = 0; i < files->paths.count; i++) {
        numbers[names.count] = i;
        if (path_has_extension(files->paths.items[i], ".js"))
            paths_add(arena, &names, source_name(files->paths.items[i], arena));
    }
    TRY(arena_status(arena, err));

    struct source_stream *stream;
    TRY(source_stream_open(files->source, names.items, names.count, &stream, err));
    struct source_item item;
    struct buffer text = { 0 };
    /* What fails here, or does not fit, is read again if the game asks for it. */
    for (size_t kept = 0; kept < LIMIT_TEXT && source_stream_next(stream, &item, &text);
         kept += text.size)
        if (item.status == RPG_OK)
            files->scripts[numbers[item.index]] =
                (struct slice){ arena_text(arena, buffer_slice(&text)), text.size };
    buffer_free(&text);
    source_stream_free(stream);
    return arena_status(arena, err);
}

rpg_status game_files_list(struct game_files *files, const struct source *source, rpg_error *err)
{
    *files = (struct game_files){ .source = source };
    struct source_listing all = { 0 };
    TRY(source_list_all(source, &files->arena, &all, err));
    /* A link may lead anywhere. Without the scripts behind it, the game would answer wrongly. */
    for (size_t i = 0; i < all.links.count; i++)
        if (is_within(all.links.items[i], "js"))
            return refuse(err, "%s is a symbolic link, and scripts are not read through links",
                          all.links.items[i]);
    /* An answer must not depend on the player's options or other saves. */
    for (size_t i = 0; i < all.files.count; i++)
        if (!is_within(all.files.items[i], "save"))
            paths_add(&files->arena, &files->paths, all.files.items[i]);
    TRY(arena_status(&files->arena, err));
    return source_is_archive(source) ? unpack_scripts(files, err) : RPG_OK;
}

void game_files_free(struct game_files *files)
{
    arena_free(&files->arena);
}

rpg_status game_files_read(const struct game_files *files, size_t number, struct buffer *out,
                           rpg_error *err)
{
    if (number >= files->paths.count || !is_text(files->paths.items[number]))
        return fail(err, RPG_ERR_NOT_FOUND, "there is no such text");
    struct arena arena = { 0 };
    struct buffer bytes = { 0 };
    struct slice text = files->scripts ? files->scripts[number] : (struct slice){ 0 };
    rpg_status status = RPG_OK;
    if (!text.data) {
        const char *name = source_name(files->paths.items[number], &arena);
        status = name ? source_read(files->source, name, &bytes, err) : fail_memory(err);
        text = buffer_slice(&bytes);
    }
    if (status == RPG_OK)
        utf8_add_valid(out, utf8_skip_bom(text));
    buffer_free(&bytes);
    arena_free(&arena);
    return status == RPG_OK ? buffer_status(out, err) : status;
}
