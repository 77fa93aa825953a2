/* Images and sounds that nothing names. Plugins take names from notes, comments, parameters and
 * their own code, so a name counts as used if it occurs as a word anywhere in that text, or may be
 * put together from parts that do. */
#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#include "io/file.h"
#include "rpgmaker/check/checker.h"
#include "rpgmaker/check/name_parts.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/rgss_scripts.h"

enum { BUCKETS = 1 << 16 };

/* A text whose presence shows that a file is used. */
struct clue {
    struct slice text;
    bool *is_used;
    enum {
        CLUE_WORD,  /* It counts anywhere. */
        CLUE_VALUE, /* Only as all of a string, or as a word of a note or a command. */
        CLUE_GIVEN, /* Only as all of a plugin's string, or at the end of a tag. */
    } kind;
    unsigned folder;   /* Of the file, for CLUE_GIVEN. */
    struct clue *next; /* Of those that start with the same two bytes. */
};

struct search {
    const struct assets *assets;
    struct arena *arena;
    struct clue **buckets;
    struct name_parts parts;
    bool complete; /* False if some file could not be read, and so may name anything. */
};

/* img/system and the battle backgrounds are left out, since the engine names those itself. */
static const struct {
    const char *path;
    const char *word; /* A plugin that loads from the folder has this in its source. */
} folders[] = {
    { "audio/bgm", "bgm" },
    { "audio/bgs", "bgs" },
    { "audio/me", "playme" },
    { "audio/se", "audiomanager" },
    { "img/animations", "loadanim" },
    { "img/characters", "character" },
    { "img/enemies", "loadenemy" },
    { "img/faces", "face" },
    { "img/parallaxes", "parallax" },
    { "img/pictures", "picture" },
    { "img/sv_actors", "battlername" },
    { "img/sv_enemies", "battlername" },
    { "img/tilesets", "tileset" },
    { "img/titles1", "title1" },
    { "img/titles2", "title2" },
    { "movies", "video" },
};

static const char *const extensions[] = { ".png",    ".ogg",    ".m4a",    ".webm", ".mp4",
                                          ".rpgmvp", ".rpgmvo", ".rpgmvm", ".png_", ".ogg_" };
static const char *const rgss_extensions[] = { ".png", ".jpg", ".bmp", ".ogg", ".mp3",
                                               ".wav", ".wma", ".mid", ".ogv" };

static size_t bucket_of(const char *text)
{
    return (size_t)tolower((unsigned char)text[0]) << 8 | (size_t)tolower((unsigned char)text[1]);
}

/* A file that is judged. */
struct subject {
    unsigned folder;   /* Its bit. */
    const char *below; /* The rest of the path. */
    struct slice stem; /* The name without its extension; empty for a file that is not judged. */
    bool is_image;
};

static bool is_media(const struct assets *assets, const char *path)
{
    const char *end = strrchr(path_name(path), '.');
    for (size_t i = 0; end && !assets->is_rgss && i < COUNT_OF(extensions); i++)
        if (strcmp(end, extensions[i]) == 0)
            return true;
    for (size_t i = 0; end && assets->is_rgss && i < COUNT_OF(rgss_extensions); i++)
        if (path_has_extension(path, rgss_extensions[i]))
            return true;
    return false;
}

static struct subject subject_of(const struct assets *assets, const char *path)
{
    const char *name = path_name(path);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *folder =
            assets->is_rgss ? assets_folder(assets, folders[i].path) : folders[i].path;
        size_t size = folder ? strlen(folder) : 0;
        if (folder && strncmp(path, folder, size) == 0 && path[size] == '/' &&
            is_media(assets, path))
            return (struct subject){ .folder = 1U << i,
                                     .below = path + size + 1,
                                     .stem = slice_between(name, strrchr(name, '.')),
                                     .is_image = slice_starts(slice_of(folders[i].path), "img/") };
    }
    return (struct subject){ .below = name, .stem = { name, 0 } };
}

static unsigned folders_loaded_by(struct slice source)
{
    unsigned loaded = 0;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char prefix[32];
        snprintf(prefix, sizeof prefix, "%s/", folders[i].path);
        if (text_holds(source, folders[i].word) || text_holds(source, prefix))
            loaded |= 1U << i;
    }
    return loaded;
}

static void add_clue(struct search *search, struct clue clue)
{
    /* Any text would hold so short a name. */
    if (clue.text.size < 2) {
        *clue.is_used = true;
        return;
    }
    struct clue **bucket = &search->buckets[bucket_of(clue.text.data)];
    clue.next = *bucket;
    struct clue *kept = arena_copy(search->arena, &clue, 1, sizeof clue);
    if (kept)
        *bucket = kept;
}

static bool is_at(const struct clue *clue, struct slice text, size_t at, bool is_script)
{
    const char *here = text.data + at;
    size_t size = clue->text.size;
    if (size > text.size - at || strncasecmp(here, clue->text.data, size) != 0)
        return false;
    if (clue->kind == CLUE_WORD)
        return !isalnum((unsigned char)here[size]);
    if (at == 0 || !strchr(is_script ? "\"'`/" : "\"'/ :,", here[-1]))
        return false;
    if (is_script)
        return strchr("\"'`\\", here[size]);
    return strchr(clue->kind == CLUE_VALUE ? "\"'\\> ," : ">", here[size]);
}

static void find_clues(struct search *search, struct slice text, bool is_script, unsigned loaded)
{
    for (size_t at = 0; at + 1 < text.size; at++) {
        for (struct clue **link = &search->buckets[bucket_of(text.data + at)]; *link;) {
            struct clue *clue = *link;
            bool applies = clue->kind != CLUE_GIVEN || clue->folder & loaded;
            *clue->is_used = *clue->is_used || (applies && is_at(clue, text, at, is_script));
            if (*clue->is_used)
                *link = clue->next;
            else
                link = &clue->next;
        }
    }
}

static bool splits_word(const char *at)
{
    return isalpha((unsigned char)at[-1]) && islower((unsigned char)*at);
}

/* Whether a plugin starts the name, or names a folder that it lies in, and adds the rest. */
static bool has_leader(const struct name_parts *parts, struct subject file)
{
    const char *below = file.below;
    struct slice stem = file.stem;
    for (const char *start = below; start < stem.data + stem.size; start++) {
        if (start > below && !strchr(" /", start[-1]))
            continue;
        for (const char *end = start + 2; end < stem.data + stem.size; end++) {
            if (!splits_word(end) &&
                name_parts_find(parts, slice_between(start, end)).leads & file.folder)
                return true;
        }
    }
    return false;
}

/* A name may also be another name with something added: a face's, then "_" and a number. */
static void add_heads(struct search *search, struct subject file, struct clue clue)
{
    unsigned folder = file.folder;
    const char *start = clue.text.data;
    const char *end = start + clue.text.size;
    clue.kind = CLUE_VALUE;
    for (const char *joint = start + 1; joint < end; joint++) {
        clue.text = slice_between(start, joint);
        for (const char *tail = joint + 1; tail <= end; tail++) {
            struct name_part part = name_parts_find(&search->parts, slice_between(joint, tail));
            bool fits = tail == end || (part.leads & folder && !splits_word(tail));
            if (part.follows & folder && fits)
                add_clue(search, clue);
        }
    }
    /* The frames of a picture are often numbered with nothing between. */
    const char *number = end;
    while (number > start && isdigit((unsigned char)number[-1]))
        number--;
    clue.text = slice_between(start, number);
    clue.kind = CLUE_GIVEN;
    clue.folder = folder;
    if (number < end && file.is_image)
        add_clue(search, clue);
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

/* Some tools write every character outside ASCII as \uXXXX. */
static void decode_escapes(const char *text, struct buffer *out)
{
    enum { DIGITS = 4 };
    buffer_truncate(out, 0);
    for (const char *escape; (escape = strstr(text, "\\u"));) {
        const char *end = escape;
        while (strncmp(end, "\\u", 2) == 0 && isxdigit((unsigned char)end[2]) &&
               isxdigit((unsigned char)end[3]) && isxdigit((unsigned char)end[DIGITS]) &&
               isxdigit((unsigned char)end[DIGITS + 1]))
            end += DIGITS + 2;
        buffer_add(out, slice_between(text, end > escape ? escape : escape + 2));
        json_unescape(slice_between(escape, end), out);
        text = end > escape ? end : escape + 2;
    }
    buffer_add_text(out, text);
}

static void search_text(struct search *search, const char *name, struct slice text, bool gathers)
{
    bool is_script = slice_starts(slice_of(name), "../js/");
    bool is_plugin = is_script && strcmp(name, PLUGIN_FILE) != 0;
    unsigned loaded = is_plugin ? folders_loaded_by(text) : UINT_MAX;
    find_clues(search, text, is_script, loaded);
    if (gathers)
        name_parts_gather(&search->parts, search->arena, text, loaded);
}

/* Marshal is searched as JSON, and the scripts as their source. Any other file stays as it is. */
static void search_rgss_file(rpg_game *game, struct search *search, const char *name,
                             struct slice bytes, bool gathers)
{
    struct buffer text = { 0 };
    struct json_index index = { 0 };
    bool is_script = strcmp(name, RGSS_SCRIPTS_FILE) == 0;
    rpg_status status = is_script ? rgss_scripts_unpack(bytes, &text, NULL)
                                  : game_schema(game)->decode(bytes, &text, &index, NULL);
    search->complete &= status == RPG_OK ||
                        (!is_script && game_schema(game)->layout->name_of(name) == DATA_NAME_OTHER);
    search->arena->failed |= status == RPG_ERR_NOMEM;
    if (status == RPG_OK)
        bytes = buffer_slice(&text);
    find_clues(search, bytes, is_script, UINT_MAX);
    if (gathers)
        name_parts_gather(&search->parts, search->arena, bytes, UINT_MAX);
    json_index_free(&index);
    buffer_free(&text);
}

static rpg_status search_texts(rpg_game *game, const struct paths *texts, struct search *search,
                               bool gathers, rpg_error *err)
{
    struct source_stream *stream;
    struct buffer text = { 0 };
    struct buffer decoded = { 0 };
    TRY(source_stream_open(game_source(game), texts->items, texts->count, &stream, err));
    for (struct source_item item; source_stream_next(stream, &item, &text);) {
        search->complete &= item.status == RPG_OK || item.status == RPG_ERR_NOT_FOUND;
        if (item.status != RPG_OK)
            continue;
        if (search->assets->is_rgss) {
            search_rgss_file(game, search, texts->items[item.index], buffer_slice(&text), gathers);
            continue;
        }
        search_text(search, texts->items[item.index], buffer_slice(&text), gathers);
        if (strstr(buffer_text(&text), "\\u")) {
            decode_escapes(buffer_text(&text), &decoded);
            search_text(search, texts->items[item.index], buffer_slice(&decoded), gathers);
        }
    }
    source_stream_free(stream);
    search->arena->failed |= text.failed || decoded.failed;
    buffer_free(&text);
    buffer_free(&decoded);
    return arena_status(search->arena, err);
}

rpg_status check_unused_assets(struct checker *checker, rpg_error *err)
{
    const struct assets *assets = &checker->inventory->assets;
    struct arena *arena = &checker->findings.arena;
    struct search search = { .assets = assets, .arena = arena, .complete = true };
    search.buckets = arena_alloc(arena, BUCKETS, sizeof(struct clue *));
    bool *is_used = arena_alloc(arena, assets->count, sizeof *is_used);
    struct paths texts = { 0 };
    TRY(list_texts(checker->game, assets, arena, &texts, err));
    for (size_t i = 0; i < assets->count; i++) {
        const char *path = assets->by_path[i].path;
        is_used[i] = i > 0 && strcmp(path, assets->by_path[i - 1].path) == 0;
        add_clue(&search,
                 (struct clue){ .text = subject_of(assets, path).stem, .is_used = &is_used[i] });
    }
    TRY(search_texts(checker->game, &texts, &search, true, err));

    name_parts_sort(&search.parts);
    memset(search.buckets, 0, BUCKETS * sizeof(struct clue *));
    for (size_t i = 0; i < assets->count; i++) {
        struct subject file = subject_of(assets, assets->by_path[i].path);
        is_used[i] = is_used[i] || has_leader(&search.parts, file);
        if (!is_used[i])
            add_heads(&search, file, (struct clue){ .text = file.stem, .is_used = &is_used[i] });
    }
    TRY(search_texts(checker->game, &texts, &search, false, err));

    for (size_t i = 0; search.complete && i < assets->count; i++) {
        if (is_used[i])
            continue;
        const char *path = assets->by_path[i].path;
        const char *file = path_join(arena, "..", path);
        checker_report_file(checker, RULE_UNUSED_ASSET, SEVERITY_NOTE, file ? file : "",
                            CAUSE(assets->is_rgss ? "nothing in the data or the scripts names {}"
                                                  : "nothing in the data or the plugins names {}",
                                  AS_NAME(path)),
                            NULL, NULL);
    }
    return arena_status(arena, err);
}
