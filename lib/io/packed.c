#include "io/packed.h"

#include <stdlib.h>

#include "base/limits.h"

enum { MOST_LINKS = 8 };

static void drop_last_part(struct buffer *path)
{
    const char *text = buffer_text(path);
    const char *slash = strrchr(text, '/');
    buffer_truncate(path, slash ? (size_t)(slash - text) : 0);
}

/* Follows the parts of a path from where out leads. False if they climb out of the archive. */
static bool walk_path(struct buffer *out, const char *path)
{
    while (*path) {
        struct slice part = { path, strcspn(path, "/\\") };
        path += part.size + (path[part.size] != '\0');
        if (slice_equal(part, slice_of(".."))) {
            if (out->size == 0)
                return false;
            drop_last_part(out);
        } else if (part.size > 0 && !slice_equal(part, slice_of("."))) {
            if (out->size > 0)
                buffer_add_char(out, '/');
            buffer_add(out, part);
        }
    }
    return true;
}

/* The form in which members are listed; empty for a path outside the archive. */
static const char *tidy_path(struct arena *arena, const char *from, const char *path)
{
    struct buffer tidy = { 0 };
    if (!walk_path(&tidy, from) || !walk_path(&tidy, path))
        buffer_truncate(&tidy, 0);
    return arena_take(arena, &tidy);
}

static const char *link_of(struct arena *arena, const struct unpacked *found, const char *path)
{
    if (found->hard_link)
        return tidy_path(arena, "", found->hard_link);
    if (!found->symbolic_link)
        return NULL;
    if (found->symbolic_link[0] == '/')
        return "";
    const char *folder = path_folder(arena, path);
    return folder ? tidy_path(arena, folder, found->symbolic_link) : NULL;
}

/* macOS adds these, to hold the attributes of the real files. */
static bool is_resource_fork(const char *path)
{
    return slice_starts(slice_of(path), "__MACOSX/") || strstr(path, "/__MACOSX/") ||
           slice_starts(slice_of(path_name(path)), "._");
}

static bool is_read_at_once(const struct layout *const *layouts, const struct member *member)
{
    const char *name = path_name(member->path);
    for (; *layouts && !member->link; layouts++) {
        const struct layout *layout = *layouts;
        if (layout->name_of(name) >= DATA_NAME_TABLE ||
            (layout->plugin_file && strcmp(name, layout->plugin_file) == 0))
            return true;
    }
    return false;
}

static rpg_status list_members(struct packed *packed, const struct layout *const *layouts,
                               struct unpacker *unpacker, rpg_error *err)
{
    size_t room = LIMIT_TEXT;
    for (;;) {
        struct unpacked found;
        TRY(unpack_next(unpacker, &found, err));
        if (!found.name)
            return RPG_OK;
        const char *path = found.is_file ? tidy_path(&packed->arena, "", found.name) : "";
        if (!path || !ARRAY_ROOM(packed))
            return fail_memory(err);
        if (path[0] == '\0' || is_resource_fork(path))
            continue;
        const char *link = link_of(&packed->arena, &found, path);
        TRY(arena_status(&packed->arena, err));
        /* Given a file twice, tar stores the second as a link to the first. */
        if (link && strcmp(link, path) == 0)
            continue;
        struct member *member = &packed->items[packed->count++];
        *member = (struct member){ .path = path, .link = link, .position = unpacker->passed };
        if (!is_read_at_once(layouts, member))
            continue;
        /* A member that fails here fails again, under its own name, if it is ever wanted. */
        member->kept = unpack_read(unpacker, room, &member->content, NULL) == RPG_OK;
        if (member->kept)
            room -= member->content.size;
        else
            buffer_free(&member->content);
    }
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const struct member *)a)->path, ((const struct member *)b)->path);
}

static void sort_members(struct packed *packed)
{
    if (packed->count == 0)
        return;
    qsort(packed->items, packed->count, sizeof *packed->items, compare_paths);
    size_t last = 0;
    for (size_t i = 1; i < packed->count; i++) {
        struct member *member = &packed->items[i];
        if (compare_paths(member, &packed->items[last]) != 0) {
            packed->items[++last] = *member;
        } else if (member->position > packed->items[last].position) {
            buffer_free(&packed->items[last].content);
            packed->items[last] = *member;
        } else {
            buffer_free(&member->content);
        }
    }
    packed->count = last + 1;
}

/* How strongly a file suggests that its folder is the game's data; 0 for not at all. The system
 * file counts most, then the folder's name, then nearness to the top. */
static int data_folder_rank(const struct layout *layout, const char *path)
{
    enum { DEEPEST = 255, NAMED_DATA = 1 << 8, HAS_SYSTEM = 1 << 9 };
    enum data_name kind = layout->name_of(path_name(path));
    if (kind == DATA_NAME_OTHER)
        return 0;
    int rank = DEEPEST;
    const char *folder = path;
    for (const char *at = path, *name = path_name(path); at < name; at++) {
        if (*at != '/')
            continue;
        rank -= rank > 1;
        if (at + 1 < name)
            folder = at + 1;
    }
    struct slice folder_name = { folder, strcspn(folder, "/") };
    if (rank == DEEPEST || slice_equal(folder_name, slice_of(layout->data_folder)))
        rank += NAMED_DATA;
    return kind == DATA_NAME_SYSTEM ? rank + HAS_SYSTEM : rank;
}

/* The first whose system file is there, or else the first that has any data file there. */
static const struct layout *choose_layout(const struct packed *packed,
                                          const struct layout *const *layouts)
{
    const struct layout *best = NULL;
    for (const struct layout *const *layout = layouts; *layout; layout++) {
        for (size_t i = 0; i < packed->count; i++) {
            enum data_name kind = (*layout)->name_of(path_name(packed->items[i].path));
            if (kind == DATA_NAME_SYSTEM)
                return *layout;
            if (kind != DATA_NAME_OTHER && !best)
                best = *layout;
        }
    }
    return best ? best : layouts[0];
}

static rpg_status choose_data_folder(struct packed *packed, rpg_error *err)
{
    int best_rank = 0;
    struct slice best = { 0 };
    struct slice tied = { 0 };
    for (size_t i = 0; i < packed->count; i++) {
        int rank = data_folder_rank(packed->layout, packed->items[i].path);
        struct slice folder = member_folder(&packed->items[i]);
        if (rank > best_rank) {
            best_rank = rank;
            best = folder;
            tied.data = NULL;
        } else if (rank > 0 && rank == best_rank && !slice_equal(folder, best)) {
            tied = folder;
        }
    }
    if (tied.data)
        return fail(err, RPG_ERR_FORMAT,
                    "it holds more than one game (%.*s and %.*s); unpack the one you mean",
                    (int)best.size, best.data, (int)tied.size, tied.data);
    if (best.data)
        packed->data_folder = arena_text(&packed->arena, best);
    return arena_status(&packed->arena, err);
}

rpg_status packed_open(struct packed *packed, const struct layout *const *layouts, const char *path,
                       rpg_error *err)
{
    *packed = (struct packed){ 0 };
    packed->path = arena_text(&packed->arena, slice_of(path));
    TRY(arena_status(&packed->arena, err));
    struct unpacker unpacker;
    rpg_status status = unpack_open(&unpacker, path, err);
    if (status == RPG_OK)
        status = list_members(packed, layouts, &unpacker, err);
    packed->is_partial = unpacker.rgssad != NULL;
    unpack_close(&unpacker);
    TRY(status);
    sort_members(packed);
    packed->layout = choose_layout(packed, layouts);
    return choose_data_folder(packed, err);
}

void packed_free(struct packed *packed)
{
    for (size_t i = 0; i < packed->count; i++)
        buffer_free(&packed->items[i].content);
    free(packed->items);
    arena_free(&packed->arena);
}

rpg_status packed_find(const struct packed *packed, const char *name, const struct member **out,
                       rpg_error *err)
{
    struct arena arena = { 0 };
    struct member key = { .path = tidy_path(&arena, packed->data_folder, name) };
    *out = NULL;
    for (int links = 0; key.path && links <= MOST_LINKS; links++) {
        const struct member *member =
            bsearch(&key, packed->items, packed->count, sizeof key, compare_paths);
        key.path = member ? member->link : NULL;
        if (!key.path)
            *out = member;
    }
    rpg_status status = arena_status(&arena, err);
    arena_free(&arena);
    return status;
}

static rpg_status reach(const struct packed *packed, const struct member *member,
                        struct unpacker *unpacker, rpg_error *err)
{
    if (unpacker->passed == 0 || unpacker->passed >= member->position) {
        unpack_close(unpacker);
        rpg_status status = unpack_open(unpacker, packed->path, err);
        if (status != RPG_OK) {
            unpack_close(unpacker);
            return status;
        }
    }
    struct unpacked found;
    do
        TRY(unpack_next(unpacker, &found, err));
    while (found.name && unpacker->passed < member->position);

    struct arena arena = { 0 };
    const char *path = found.name ? tidy_path(&arena, "", found.name) : "";
    rpg_status status = path ? RPG_OK : fail_memory(err);
    if (path && strcmp(path, member->path) != 0)
        status = fail(err, RPG_ERR_CHANGED, "the archive has changed since it was opened");
    arena_free(&arena);
    return status;
}

rpg_status packed_read(const struct packed *packed, const struct member *member,
                       struct unpacker *unpacker, struct buffer *out, rpg_error *err)
{
    buffer_truncate(out, 0);
    if (member->kept) {
        buffer_add(out, buffer_slice(&member->content));
        return buffer_status(out, err);
    }
    TRY(reach(packed, member, unpacker, err));
    return unpack_read(unpacker, LIMIT_TEXT, out, err);
}
