#include "io/source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "io/packed.h"
#include "os/workers.h"

/* Symbolic links can make a folder endlessly deep. */
enum { MOST_FOLDER_DEPTH = 8 };

struct put_file {
    const char *name;
    bool exists;
    struct buffer text;
};

struct source {
    const struct layout *layout;
    struct source *base;
    const char *data_path;
    const char *root; /* Holds the scripts and assets. NULL if an archive holds them all. */
    bool is_archive;
    struct packed packed;
    bool listed;
    struct paths names;
    struct {
        struct put_file *items; /* In strcmp order. */
        size_t count;
        size_t capacity;
    } put;
    struct arena arena;
};

struct request {
    size_t index;
    const struct source *owner;  /* The mod, or its base. */
    const struct member *member; /* NULL in a folder, and for a file that an archive lacks. */
};

struct source_stream {
    const struct source *source;
    const char *const *names;
    size_t count;

    struct mutex mutex; /* Guards the rest. */
    size_t next;
    struct unpacker unpackers[2]; /* For the source, and for its base. */
    const struct member *shared;  /* Links give one member several names; this is its content. */
    struct buffer shared_content;
    struct request requests[]; /* A blank one follows the last. */
};

static rpg_status fail_no_game_packed(const struct packed *packed,
                                      const struct layout *const *layouts, rpg_error *err)
{
    for (size_t i = 0; i < packed->count; i++) {
        const char *path = packed->items[i].path;
        for (const struct layout *const *layout = layouts; *layout; layout++)
            if ((*layout)->package_extension &&
                path_has_extension(path, (*layout)->package_extension))
                return fail(
                    err, RPG_ERR_NOT_FOUND,
                    "the game is in another archive inside it, %s; unpack the outer one first",
                    path);
    }
    return fail_no_game(layouts, err);
}

static rpg_status open_archive(struct source *source, const struct layout *const *layouts,
                               const char *path, rpg_error *err)
{
    source->is_archive = true;
    TRY(packed_open(&source->packed, layouts, path, err));
    if (!source->packed.data_folder)
        return fail_no_game_packed(&source->packed, layouts, err);
    source->layout = source->packed.layout;
    if (source->packed.is_partial)
        source->root = path_folder(&source->arena, path);
    char *data_path = arena_printf(&source->arena, "%s/%s", path, source->packed.data_folder);
    if (!data_path)
        return fail_memory(err);
    data_path[strlen(data_path) - 1] = '\0';
    source->data_path = data_path;
    return arena_status(&source->arena, err);
}

static rpg_status open_folder(struct source *source, const struct layout *const *layouts,
                              const char *path, rpg_error *err)
{
    struct found_game found;
    TRY(layout_find(layouts, path, &source->arena, &found, err));
    if (!path_is_folder(found.path))
        return open_archive(source, layouts, found.path, err);
    source->layout = found.layout;
    source->data_path = found.path;
    source->root = layout_root_of(source->layout, &source->arena, source->data_path);
    return arena_status(&source->arena, err);
}

static bool is_under_root(const struct source *source, const char *name)
{
    return source->root && slice_starts(slice_of(name), "../");
}

/* ".." is resolved here: if the data folder is a link, the system would go up from its target. */
const char *source_file_path(const struct source *source, struct arena *arena, const char *name)
{
    if (is_under_root(source, name))
        return path_join(arena, source->root, name + strlen("../"));
    return path_join(arena, source->data_path, name);
}

rpg_status source_open_any(const struct layout *const *layouts, const char *path,
                           struct source **out, rpg_error *err)
{
    *out = NULL;
    struct source *source = calloc(1, sizeof *source);
    if (!source)
        return fail_memory(err);
    const char *copy = path_copy(&source->arena, path);
    rpg_status status = !copy                  ? fail_memory(err)
                        : path_is_folder(copy) ? open_folder(source, layouts, copy, err)
                                               : open_archive(source, layouts, copy, err);
    if (status == RPG_OK)
        *out = source;
    else
        source_free(source);
    return error_at(err, status, path);
}

rpg_status source_open_as(const struct layout *layout, const char *path, struct source **out,
                          rpg_error *err)
{
    return source_open_any((const struct layout *const[]){ layout, NULL }, path, out, err);
}

const struct layout *source_layout(const struct source *source)
{
    return source->layout;
}

const char *source_root(const struct source *source)
{
    return source->root;
}

void source_free(struct source *source)
{
    if (!source)
        return;
    for (size_t i = 0; i < source->put.count; i++)
        buffer_free(&source->put.items[i].text);
    packed_free(&source->packed);
    arena_free(&source->arena);
    free(source);
}

void source_lay_over(struct source *source, struct source *base)
{
    source->base = base;
    source->listed = false;
}

/* Where the name is, or belongs. */
static bool find_put(const struct source *source, const char *name, size_t *place)
{
    *place = 0;
    for (size_t high = source->put.count; *place < high;) {
        size_t middle = *place + (high - *place) / 2;
        if (strcmp(source->put.items[middle].name, name) < 0)
            *place = middle + 1;
        else
            high = middle;
    }
    return *place < source->put.count && strcmp(source->put.items[*place].name, name) == 0;
}

rpg_status source_put(struct source *source, const char *name, struct buffer *text, rpg_error *err)
{
    size_t place;
    if (!find_put(source, name, &place)) {
        const char *kept = arena_text(&source->arena, slice_of(name));
        if (!kept || !ARENA_ROOM(&source->arena, &source->put))
            return fail_memory(err);
        struct put_file *gap = &source->put.items[place];
        memmove(gap + 1, gap, (source->put.count++ - place) * sizeof *gap);
        *gap = (struct put_file){ .name = kept };
    }
    struct put_file *file = &source->put.items[place];
    buffer_free(&file->text);
    file->exists = text != NULL;
    if (text) {
        file->text = *text;
        *text = (struct buffer){ 0 };
    }
    source->listed = false;
    return buffer_status(&file->text, err);
}

bool source_was_put(const struct source *source, const char *name, const struct buffer **text)
{
    size_t place;
    if (!find_put(source, name, &place))
        return false;
    *text = source->put.items[place].exists ? &source->put.items[place].text : NULL;
    return true;
}

bool source_owns(const struct source *source, const char *name)
{
    const struct buffer *put;
    if (source_was_put(source, name, &put))
        return put != NULL;
    const struct member *member = NULL;
    if (source->is_archive)
        return packed_find(&source->packed, name, &member, NULL) != RPG_OK || member;
    /* This allocates nothing, so that a lack of memory cannot pass for an answer. */
    char path[LONGEST_PATH];
    bool in_root = is_under_root(source, name);
    const char *folder = in_root ? source->root : source->data_path;
    int size = snprintf(path, sizeof path, "%s/%s", folder[0] ? folder : ".",
                        in_root ? name + strlen("../") : name);
    return size >= LONGEST_PATH || path_exists(path);
}

static const struct source *owner_of(const struct source *source, const char *name)
{
    return source->base && !source_owns(source, name) ? source->base : source;
}

const char *source_data_path(const struct source *source)
{
    return source->data_path;
}

bool source_is_archive(const struct source *source)
{
    return source->is_archive;
}

/* Adds the names of the files that are directly in a source's own data folder. */
static rpg_status list_own(const struct source *source, struct arena *arena, struct paths *out,
                           rpg_error *err)
{
    for (size_t i = 0; i < source->packed.count; i++) {
        const struct member *member = &source->packed.items[i];
        if (slice_equal(member_folder(member), slice_of(source->packed.data_folder)))
            paths_add(arena, out, path_name(member->path));
    }
    for (size_t i = 0; i < source->put.count; i++)
        if (source->put.items[i].exists && !strchr(source->put.items[i].name, '/'))
            paths_add(arena, out, source->put.items[i].name);
    const char **names = NULL;
    size_t count = 0;
    if (!source->is_archive)
        TRY(folder_list(source->data_path, arena, &names, &count, err));
    for (size_t i = 0; i < count; i++) {
        size_t place;
        if (find_put(source, names[i], &place))
            continue;
        const char *path = path_join(arena, source->data_path, names[i]);
        /* A standard name is taken for a file without asking the system. */
        if (path && (source->layout->name_of(names[i]) != DATA_NAME_OTHER || !path_is_folder(path)))
            paths_add(arena, out, names[i]);
    }
    return arena_status(arena, err);
}

rpg_status source_list(struct source *source, const char *const **names, size_t *count,
                       rpg_error *err)
{
    if (!source->listed) {
        source->names = (struct paths){ 0 };
        for (const struct source *layer = source; layer; layer = layer->base)
            TRY(list_own(layer, &source->arena, &source->names, err));
        paths_sort(&source->names);
        source->listed = true;
    }
    *names = source->names.items;
    *count = source->names.count;
    return RPG_OK;
}

static rpg_status list_below(const char *root, const char *folder, int depth, struct arena *arena,
                             struct paths *paths, rpg_error *err)
{
    const char *path = path_join(arena, root, folder);
    if (!path || !path_is_folder(path)) {
        if (depth > 0)
            paths_add(arena, paths, folder);
        return arena_status(arena, err);
    }
    if (depth == MOST_FOLDER_DEPTH)
        return RPG_OK;
    struct paths files = { 0 };
    struct paths others = { 0 };
    TRY(folder_split(path, arena, &files, &others, err));
    for (size_t i = 0; i < files.count; i++)
        paths_add(arena, paths, path_join(arena, folder, files.items[i]));
    for (size_t i = 0; i < others.count; i++) {
        const char *below = path_join(arena, folder, others.items[i]);
        TRY(list_below(root, below, depth + 1, arena, paths, err));
    }
    return arena_status(arena, err);
}

/* How much of the data folder's path is that of the game's root. */
static size_t packed_root_size(const struct packed *packed)
{
    const char *data = packed->data_folder;
    size_t size = data[0] ? strlen(data) - 1 : 0;
    while (size > 0 && data[size - 1] != '/')
        size--;
    return size;
}

rpg_status source_list_beside(const struct source *source, const char *folder, struct arena *arena,
                              struct paths *paths, rpg_error *err)
{
    if (source->root)
        TRY(list_below(source->root, folder, 0, arena, paths, err));
    if (!source->is_archive)
        return RPG_OK;
    const char *data = source->packed.data_folder;
    size_t root = packed_root_size(&source->packed);
    for (size_t i = 0; data[0] && i < source->packed.count; i++) {
        const char *path = source->packed.items[i].path;
        if (strncmp(path, data, root) == 0 && slice_starts(slice_of(path + root), folder) &&
            path[root + strlen(folder)] == '/')
            paths_add(arena, paths, path + root);
    }
    return arena_status(arena, err);
}

/* Adds the files below a folder, each after a prefix. One name in the folder can be skipped. */
static rpg_status list_unlinked(const char *folder, const char *prefix, const char *skipped,
                                int depth, struct arena *arena, struct source_listing *out,
                                rpg_error *err)
{
    struct paths names = { 0 };
    struct paths others = { 0 };
    if (depth == MOST_FOLDER_DEPTH)
        return RPG_OK;
    rpg_status status = folder_split(folder, arena, &names, &others, err);
    if (status !=
        RPG_OK) /* A folder that may not be read, such as lost+found, is not the game's. */
        return depth > 0 && status == RPG_ERR_IO ? RPG_OK : status;
    size_t plain_count = names.count; /* On Windows, asking about each of these is slow. */
    for (size_t i = 0; i < plain_count + others.count; i++) {
        const char *entry = i < plain_count ? names.items[i] : others.items[i - plain_count];
        if (entry[0] == '.' || strcmp(entry, skipped) == 0)
            continue;
        const char *path = path_join(arena, folder, entry);
        const char *name = arena_printf(arena, "%s%s", prefix, entry);
        struct os_file_info info = { .is_file = true };
        TRY(arena_status(arena, err));
        if (i >= plain_count && !os_stat_link(path, &info))
            continue;
        if (info.is_file || info.is_link)
            paths_add(arena, info.is_link ? &out->links : &out->files, name);
        const char *below = info.is_folder ? arena_printf(arena, "%s/", name) : NULL;
        if (below)
            TRY(list_unlinked(path, below, "", depth + 1, arena, out, err));
    }
    return arena_status(arena, err);
}

static void list_members(const struct source *source, const char *data_prefix, struct arena *arena,
                         struct paths *paths)
{
    const char *data = source->packed.data_folder;
    size_t root = packed_root_size(&source->packed);
    for (size_t i = 0; i < source->packed.count; i++) {
        const struct member *member = &source->packed.items[i];
        const char *path = member->path;
        if (strncmp(path, data, root) != 0 || path[root] == '.' || strstr(path + root, "/."))
            continue;
        if (slice_starts(slice_of(path), data))
            paths_add(arena, paths, arena_printf(arena, "%s%s", data_prefix, path + strlen(data)));
        else
            paths_add(arena, paths, path + root);
    }
}

rpg_status source_list_all(const struct source *source, struct arena *arena,
                           struct source_listing *out, rpg_error *err)
{
    const char *data = source->layout->data_folder;
    const char *data_prefix = arena_printf(arena, "%s/", data);
    TRY(arena_status(arena, err));
    for (const struct source *layer = source; layer; layer = layer->base) {
        if (layer->is_archive) {
            list_members(layer, data_prefix, arena, &out->files);
        } else {
            TRY(list_unlinked(layer->data_path, data_prefix, "", 0, arena, out, err));
            TRY(list_unlinked(layer->root, "", data, 0, arena, out, err));
        }
    }
    paths_sort(&out->files);
    paths_sort(&out->links);
    return arena_status(arena, err);
}

/* member and unpacker matter only in an archive. */
static rpg_status read_file(const struct source *source, const char *name,
                            const struct member *member, struct unpacker *unpacker,
                            struct buffer *out, rpg_error *err)
{
    struct arena arena = { 0 };
    const char *path = source_file_path(source, &arena, name);
    const struct buffer *put = NULL;
    bool was_put = source_was_put(source, name, &put);
    rpg_status status;
    buffer_truncate(out, 0);
    if (!path) {
        status = fail_memory(err);
    } else if (put) {
        buffer_add(out, buffer_slice(put));
        status = buffer_status(out, err);
    } else if (!was_put && !member && (!source->is_archive || is_under_root(source, name))) {
        status = file_read(path, out, err);
    } else if (member) {
        status = error_at(err, packed_read(&source->packed, member, unpacker, out, err), path);
    } else {
        errno = ENOENT;
        status = fail_errno(err, "open it", path);
    }
    arena_free(&arena);
    return status;
}

rpg_status source_read(const struct source *source, const char *name, struct buffer *out,
                       rpg_error *err)
{
    const struct member *member = NULL;
    source = owner_of(source, name);
    if (source->is_archive)
        TRY(packed_find(&source->packed, name, &member, err));
    struct unpacker unpacker = { 0 };
    rpg_status status = read_file(source, name, member, &unpacker, out, err);
    unpack_close(&unpacker);
    return status;
}

static int compare_positions(const void *a, const void *b)
{
    const struct member *first = ((const struct request *)a)->member;
    const struct member *second = ((const struct request *)b)->member;
    size_t left = first ? first->position : 0;
    size_t right = second ? second->position : 0;
    return COMPARE(left, right);
}

static rpg_status plan_requests(struct source_stream *stream, rpg_error *err)
{
    bool any_packed = false;
    for (size_t i = 0; i < stream->count; i++) {
        struct request *request = &stream->requests[i];
        request->index = i;
        request->owner = owner_of(stream->source, stream->names[i]);
        any_packed |= request->owner->is_archive;
        if (request->owner->is_archive)
            TRY(packed_find(&request->owner->packed, stream->names[i], &request->member, err));
    }
    if (any_packed)
        qsort(stream->requests, stream->count, sizeof *stream->requests, compare_positions);
    return RPG_OK;
}

rpg_status source_stream_open(const struct source *source, const char *const *names, size_t count,
                              struct source_stream **out, rpg_error *err)
{
    *out = NULL;
    struct source_stream *stream =
        calloc(1, sizeof *stream + (count + 1) * sizeof *stream->requests);
    if (!stream)
        return fail_memory(err);
    stream->source = source;
    stream->names = names;
    stream->count = count;
    stream->mutex = (struct mutex)MUTEX_INIT;
    rpg_status status = plan_requests(stream, err);
    if (status == RPG_OK)
        *out = stream;
    else
        source_stream_free(stream);
    return status;
}

static rpg_status unpack_request(struct source_stream *stream, const struct request *request,
                                 struct buffer *out, rpg_error *err)
{
    if (request->member && request->member == stream->shared) {
        buffer_truncate(out, 0);
        buffer_add(out, buffer_slice(&stream->shared_content));
        return buffer_status(out, err);
    }
    struct unpacker *unpacker = &stream->unpackers[request->owner != stream->source];
    TRY(read_file(request->owner, stream->names[request->index], request->member, unpacker, out,
                  err));
    if (request[1].member != request->member)
        return RPG_OK;
    buffer_truncate(&stream->shared_content, 0);
    buffer_add(&stream->shared_content, buffer_slice(out));
    stream->shared = stream->shared_content.failed ? NULL : request->member;
    return RPG_OK;
}

bool source_stream_next(struct source_stream *stream, struct source_item *item, struct buffer *out)
{
    mutex_lock(&stream->mutex);
    const struct request *request =
        stream->next < stream->count ? &stream->requests[stream->next++] : NULL;
    if (request && request->owner->is_archive)
        item->status = unpack_request(stream, request, out, &item->err);
    mutex_unlock(&stream->mutex);
    if (!request)
        return false;
    item->index = request->index;
    if (!request->owner->is_archive)
        item->status = source_read(request->owner, stream->names[item->index], out, &item->err);
    return true;
}

void source_stream_free(struct source_stream *stream)
{
    if (!stream)
        return;
    for (size_t i = 0; i < COUNT_OF(stream->unpackers); i++)
        unpack_close(&stream->unpackers[i]);
    buffer_free(&stream->shared_content);
    mutex_free(&stream->mutex);
    free(stream);
}
