#include "io/backup_tar.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/limits.h"
#include "io/file.h"
#include "io/unpack.h"

#define MANIFEST_NAME BACKUP_FOLDER "/manifest"
#define MANIFEST_START "rpgkit-backup 1\n"

enum { MANIFEST_MODE = 0644, PERMISSION_BITS = 0777 };

/* The numbers on a line of the manifest. */
enum { EXISTED, REMAINS, SIZE, CHECKSUM, NAME_LENGTH, NUMBER_COUNT };

static unsigned long checksum_of(struct slice content)
{
    return crc32_z(0, (const Bytef *)content.data, content.size);
}

/* What follows a folder in a path, or NULL if the path is elsewhere. */
static const char *path_within(const char *folder, const char *path)
{
    size_t size = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return path && strncmp(path, folder, size) == 0 && path[size] == '/' ? path + size + 1 : NULL;
}

/* A file's name from a resolved folder. A file that is itself a link goes by the link's name. */
static rpg_status name_within(const char *real_beside, const char *path, struct arena *arena,
                              const char **name, rpg_error *err)
{
    const char *folder = path_folder(arena, path);
    const char *real = NULL;
    if (!folder)
        return fail_memory(err);
    TRY(path_resolve(folder, arena, &real, err));
    *name = path_within(real_beside, path_join(arena, real, path_name(path)));
    TRY(arena_status(arena, err));
    if (!*name) {
        TRY(path_resolve(path, arena, &real, err));
        *name = path_within(real_beside, real);
    }
    if (!*name)
        return fail(err, RPG_ERR_FORMAT, "%s is outside the backup's folder", path);
    return RPG_OK;
}

static la_ssize_t add_to_buffer(struct archive *tar, void *context, const void *bytes, size_t size)
{
    (void)tar;
    buffer_add(context, (struct slice){ bytes, size });
    return (la_ssize_t)size;
}

static bool add_member(struct archive *tar, const char *name, struct slice content, unsigned mode,
                       time_t now)
{
    struct archive_entry *entry = archive_entry_new();
    if (!entry)
        return false;
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | (mode & PERMISSION_BITS));
    archive_entry_set_size(entry, (la_int64_t)content.size);
    archive_entry_set_mtime(entry, now, 0);
    bool added = archive_write_header(tar, entry) == ARCHIVE_OK &&
                 archive_write_data(tar, content.data, content.size) == (la_ssize_t)content.size;
    archive_entry_free(entry);
    return added;
}

static const char *manifest_of(const struct backup_change *changes, const char **names,
                               size_t count, struct arena *arena)
{
    struct buffer manifest = { 0 };
    buffer_add_text(&manifest, MANIFEST_START);
    for (size_t i = 0; i < count; i++) {
        struct slice after = changes[i].after ? *changes[i].after : slice_of("");
        buffer_printf(&manifest, "%d %d %zu %lu %zu %s\n", changes[i].before != NULL,
                      changes[i].after != NULL, after.size, checksum_of(after), strlen(names[i]),
                      names[i]);
    }
    return arena_take(arena, &manifest);
}

rpg_status backup_tar_build(const char *beside, const struct backup_change *changes, size_t count,
                            time_t now, struct arena *arena, struct buffer *out, rpg_error *err)
{
    const char *real_beside = "";
    TRY(path_resolve(beside, arena, &real_beside, err));
    const char **names = arena_alloc(arena, count, sizeof *names);
    if (!names)
        return fail_memory(err);
    for (size_t i = 0; i < count; i++)
        TRY(name_within(real_beside, changes[i].path, arena, &names[i], err));
    const char *manifest = manifest_of(changes, names, count, arena);
    struct archive *tar = manifest ? archive_write_new() : NULL;
    if (!tar)
        return fail_memory(err);

    /* GNU's format stores a name of any length as its bytes, whatever the locale. */
    bool built = archive_write_set_format_gnutar(tar) == ARCHIVE_OK &&
                 archive_write_set_bytes_per_block(tar, 0) == ARCHIVE_OK &&
                 archive_write_open(tar, out, NULL, add_to_buffer, NULL) == ARCHIVE_OK &&
                 add_member(tar, MANIFEST_NAME, slice_of(manifest), MANIFEST_MODE, now);
    for (size_t i = 0; built && i < count; i++)
        if (changes[i].before)
            built = add_member(tar, names[i], *changes[i].before, changes[i].mode, now);
    built = built && archive_write_close(tar) == ARCHIVE_OK;
    archive_write_free(tar);
    return built ? buffer_status(out, err) : fail_memory(err);
}

struct backup_reader {
    const char *beside;
    const char *real_beside;
    struct arena *arena;
    struct unpacker unpacker;
    struct buffer bytes;
};

static rpg_status fail_damaged(rpg_error *err)
{
    return fail(err, RPG_ERR_FORMAT, "the backup is damaged, or is from another version of rpgkit");
}

static rpg_status keep_bytes(struct backup_reader *reader, struct slice *out, rpg_error *err)
{
    *out = (struct slice){ arena_text(reader->arena, buffer_slice(&reader->bytes)),
                           reader->bytes.size };
    return out->data ? RPG_OK : fail_memory(err);
}

static rpg_status read_member(struct backup_reader *reader, const char *name, struct slice *out,
                              rpg_error *err)
{
    struct unpacked member;
    TRY(unpack_next(&reader->unpacker, &member, err));
    if (!member.name || strcmp(member.name, name) != 0)
        return fail_damaged(err);
    TRY(unpack_read(&reader->unpacker, LIMIT_FILE, &reader->bytes, err));
    return keep_bytes(reader, out, err);
}

static bool parse_line(const char **cursor, const char *end, unsigned long *numbers,
                       struct slice *name)
{
    const char *at = *cursor;
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        char *after;
        numbers[i] = strtoul(at, &after, 10);
        if (after == at || *after != ' ')
            return false;
        at = after + 1;
    }
    *name = (struct slice){ at, numbers[NAME_LENGTH] };
    if (name->size == 0 || name->size >= (size_t)(end - at) || at[name->size] != '\n')
        return false;
    *cursor = at + name->size + 1;
    return true;
}

/* A name is believed only if a write to that path would have been recorded under it, which rules
 * out "..", absolute paths and linked folders. */
static rpg_status place_file(struct backup_reader *reader, const char *name,
                             struct backup_file *file, rpg_error *err)
{
    const char *recorded = "";
    file->path = path_join(reader->arena, reader->beside, name);
    if (!file->path)
        return fail_memory(err);
    rpg_status status = name_within(reader->real_beside, file->path, reader->arena, &recorded, err);
    if (status == RPG_ERR_NOMEM)
        return status;
    if (status != RPG_OK || strcmp(recorded, name) != 0 || path_is_folder(file->path))
        return fail(err, RPG_ERR_FORMAT, "the backup names %s, which is no file in its folder",
                    name);
    return RPG_OK;
}

static rpg_status read_file(struct backup_reader *reader, const unsigned long *numbers,
                            const char *name, struct backup_file *file, rpg_error *err)
{
    *file = (struct backup_file){ .existed = numbers[EXISTED] != 0, .content = slice_of("") };
    TRY(place_file(reader, name, file, err));
    if (file->existed)
        TRY(read_member(reader, name, &file->content, err));

    rpg_status status = file_read(file->path, &reader->bytes, err);
    if (status != RPG_ERR_NOT_FOUND)
        TRY(status);
    TRY(keep_bytes(reader, &file->current, err));
    file->untouched = (status == RPG_OK) == (numbers[REMAINS] != 0) &&
                      file->current.size == numbers[SIZE] &&
                      checksum_of(file->current) == numbers[CHECKSUM];
    return RPG_OK;
}

static rpg_status read_files(struct backup_reader *reader, const char *path, struct backup *out,
                             rpg_error *err)
{
    struct slice manifest = slice_of("");
    TRY(path_resolve(reader->beside, reader->arena, &reader->real_beside, err));
    TRY(unpack_open(&reader->unpacker, path, err));
    TRY(read_member(reader, MANIFEST_NAME, &manifest, err));
    if (!slice_starts(manifest, MANIFEST_START))
        return fail_damaged(err);

    const char *end = manifest.data + manifest.size;
    size_t capacity = 0;
    for (const char *at = manifest.data + strlen(MANIFEST_START); at < end; out->count++) {
        unsigned long numbers[NUMBER_COUNT];
        struct slice stored_name;
        if (!parse_line(&at, end, numbers, &stored_name))
            return fail_damaged(err);
        const char *name = arena_text(reader->arena, stored_name);
        if (!name || !arena_reserve(reader->arena, &out->files, &capacity, out->count + 1,
                                    sizeof *out->files))
            return fail_memory(err);
        TRY(read_file(reader, numbers, name, &out->files[out->count], err));
    }
    return out->count > 0 ? RPG_OK : fail_damaged(err);
}

rpg_status backup_tar_read(const char *beside, const char *path, struct arena *arena,
                           struct backup *out, rpg_error *err)
{
    struct backup_reader reader = { .beside = beside, .real_beside = "", .arena = arena };
    *out = (struct backup){ 0 };
    rpg_status status = read_files(&reader, path, out, err);
    unpack_close(&reader.unpacker);
    buffer_free(&reader.bytes);
    return error_at(err, status, path);
}
