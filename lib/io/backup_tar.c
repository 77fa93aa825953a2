#include "io/backup_tar.h"

#include "base/limits.h"
#include "io/file.h"
#include "io/stamp.h"
#include "io/unpack.h"

#define MANIFEST_NAME BACKUP_FOLDER "/manifest"
#define NOTE_NAME BACKUP_FOLDER "/note"
#define MANIFEST_START "rpgkit-backup 1\n"

enum { MANIFEST_MODE = 0644, PERMISSION_BITS = 0777 };

/* What follows a folder in a path, or NULL if the path is elsewhere. */
static const char *path_within(const char *folder, const char *path)
{
    size_t size = strlen(folder);
    size -= folder[size - 1] == '/'; /* A root. */
    return strncmp(path, folder, size) == 0 && path[size] == '/' ? path + size + 1 : NULL;
}

/* A file's name from a resolved folder. A file that is itself a link goes by the link's name. */
static rpg_status name_within(const char *real_beside, const char *path, struct arena *arena,
                              const char **name, rpg_error *err)
{
    const char *folder = path_folder(arena, path);
    const char *real = NULL;
    if (!folder)
        return fail_memory(err);
    TRY(path_resolve(folder, arena, &folder, err));
    TRY(path_resolve(path, arena, &real, err));
    const char *given = path_join(arena, folder, path_name(path));
    if (!given)
        return fail_memory(err);
    /* The real path has the letter case that is on the disk. */
    *name = path_within(real_beside, os_same_name(slice_of(given), slice_of(real)) ? real : given);
    if (!*name)
        *name = path_within(real_beside, real);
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

static bool add_member(const struct libarchive *lib, struct archive *tar, const char *name,
                       struct slice content, unsigned mode, time_t now)
{
    struct archive_entry *entry = lib->archive_entry_new();
    if (!entry)
        return false;
    lib->archive_entry_set_pathname(entry, name);
    lib->archive_entry_set_mode(entry, AE_IFREG | (mode & PERMISSION_BITS));
    lib->archive_entry_set_size(entry, (la_int64_t)content.size);
    lib->archive_entry_set_mtime(entry, now, 0);
    bool added =
        lib->archive_write_header(tar, entry) == ARCHIVE_OK &&
        lib->archive_write_data(tar, content.data, content.size) == (la_ssize_t)content.size;
    lib->archive_entry_free(entry);
    return added;
}

static const char *manifest_of(const struct backup_change *changes, const char **names,
                               size_t count, struct arena *arena)
{
    struct buffer manifest = { 0 };
    buffer_add_text(&manifest, MANIFEST_START);
    for (size_t i = 0; i < count; i++) {
        buffer_printf(&manifest, "%d ", changes[i].before != NULL);
        stamp_print(&manifest, stamp_of(changes[i].after));
        stamp_print_name(&manifest, names[i]);
    }
    return arena_take(arena, &manifest);
}

rpg_status backup_tar_build(const struct write_plan *plan, const struct backup_change *changes,
                            time_t now, struct arena *arena, struct buffer *out, rpg_error *err)
{
    const char *real_beside = "";
    size_t count = plan->count;
    TRY(path_resolve(plan->backup_beside, arena, &real_beside, err));
    const char **names = arena_alloc(arena, count, sizeof *names);
    if (!names)
        return fail_memory(err);
    for (size_t i = 0; i < count; i++)
        TRY(name_within(real_beside, changes[i].path, arena, &names[i], err));
    const char *manifest = manifest_of(changes, names, count, arena);
    struct libarchive lib;
    TRY(libarchive_load(&lib, err));
    struct archive *tar = manifest ? lib.archive_write_new() : NULL;
    if (!tar)
        return fail_memory(err);

    /* GNU's format stores a name of any length as its bytes, whatever the locale. */
    bool built = lib.archive_write_set_format_gnutar(tar) == ARCHIVE_OK &&
                 lib.archive_write_set_bytes_per_block(tar, 0) == ARCHIVE_OK &&
                 lib.archive_write_open(tar, out, NULL, add_to_buffer, NULL) == ARCHIVE_OK &&
                 add_member(&lib, tar, MANIFEST_NAME, slice_of(manifest), MANIFEST_MODE, now);
    for (size_t i = 0; built && i < count; i++)
        if (changes[i].before)
            built = add_member(&lib, tar, names[i], *changes[i].before, changes[i].mode, now);
    if (built && plan->note)
        built = add_member(&lib, tar, NOTE_NAME, slice_of(plan->note), MANIFEST_MODE, now);
    built = built && lib.archive_write_close(tar) == ARCHIVE_OK;
    lib.archive_write_free(tar);
    return built ? buffer_status(out, err) : fail_memory(err);
}

struct backup_reader {
    const char *beside;
    const char *real_beside;
    struct arena *arena;
    struct unpacker unpacker;
    struct buffer bytes;
    struct slice manifest; /* The lines that are still to be read. */
};

struct manifest_line {
    unsigned long existed;
    struct stamp after;
    const char *name;
};

static rpg_status fail_damaged(rpg_error *err)
{
    return fail(err, RPG_ERR_FORMAT, "the backup is damaged, or is from another version of rpgkit");
}

/* Copies the bytes that were last read into the arena. */
static rpg_status keep_bytes(struct backup_reader *reader, struct slice *out, rpg_error *err)
{
    *out = (struct slice){ arena_text(reader->arena, buffer_slice(&reader->bytes)),
                           reader->bytes.size };
    return out->data ? RPG_OK : fail_memory(err);
}

static rpg_status reach_member(struct backup_reader *reader, const char *name, rpg_error *err)
{
    struct unpacked member;
    TRY(unpack_next(&reader->unpacker, &member, err));
    return member.name && strcmp(member.name, name) == 0 ? RPG_OK : fail_damaged(err);
}

static rpg_status read_member(struct backup_reader *reader, struct slice *out, rpg_error *err)
{
    TRY(unpack_read(&reader->unpacker, LIMIT_FILE, &reader->bytes, err));
    return keep_bytes(reader, out, err);
}

static rpg_status reader_open(struct backup_reader *reader, const char *path, rpg_error *err)
{
    TRY(unpack_open(&reader->unpacker, path, err));
    TRY(reach_member(reader, MANIFEST_NAME, err));
    TRY(read_member(reader, &reader->manifest, err));
    if (!slice_starts(reader->manifest, MANIFEST_START))
        return fail_damaged(err);
    reader->manifest.data += strlen(MANIFEST_START);
    reader->manifest.size -= strlen(MANIFEST_START);
    return RPG_OK;
}

static rpg_status reader_close(struct backup_reader *reader, rpg_status status, const char *path,
                               rpg_error *err)
{
    unpack_close(&reader->unpacker);
    buffer_free(&reader->bytes);
    return error_at(err, status, path);
}

/* Reads a line of the manifest, and moves to its file's member if it has one. */
static rpg_status next_file(struct backup_reader *reader, struct manifest_line *line,
                            rpg_error *err)
{
    struct slice name;
    if (!stamp_parse_number(&reader->manifest, &line->existed) ||
        !stamp_parse(&reader->manifest, &line->after) ||
        !stamp_parse_name(&reader->manifest, &name))
        return fail_damaged(err);
    line->name = arena_text(reader->arena, name);
    if (!line->name)
        return fail_memory(err);
    return line->existed ? reach_member(reader, line->name, err) : RPG_OK;
}

/* A name is believed only if a write to that path would have been recorded under it, which rules
 * out "..", absolute paths and linked folders, and on Windows backslashes, drives and devices. */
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
    if (status != RPG_OK || !os_same_name(slice_of(recorded), slice_of(name)) ||
        path_is_folder(file->path))
        return fail(err, RPG_ERR_FORMAT, "the backup names %s, which is no file in its folder",
                    name);
    return RPG_OK;
}

static rpg_status read_file(struct backup_reader *reader, const struct manifest_line *line,
                            struct backup_file *file, rpg_error *err)
{
    *file = (struct backup_file){ .name = line->name,
                                  .existed = line->existed != 0,
                                  .content = slice_of("") };
    TRY(place_file(reader, line->name, file, err));
    if (file->existed)
        TRY(read_member(reader, &file->content, err));
    struct stamp now;
    TRY(stamp_file(file->path, &reader->bytes, &now, err));
    file->untouched = stamp_equal(now, line->after);
    return keep_bytes(reader, &file->current, err);
}

static bool has_file(const struct backup *backup, const char *name)
{
    for (size_t i = 0; i < backup->count; i++)
        if (os_same_name(slice_of(backup->files[i].name), slice_of(name)))
            return true;
    return false;
}

static rpg_status read_files(struct backup_reader *reader, const char *path, struct backup *backup,
                             rpg_error *err)
{
    TRY(path_resolve(reader->beside, reader->arena, &reader->real_beside, err));
    TRY(reader_open(reader, path, err));
    const struct backup earlier = *backup;
    do {
        struct manifest_line line;
        TRY(next_file(reader, &line, err));
        if (has_file(&earlier, line.name))
            continue;
        if (!arena_reserve(reader->arena, &backup->files, &backup->capacity, backup->count + 1,
                           sizeof *backup->files))
            return fail_memory(err);
        TRY(read_file(reader, &line, &backup->files[backup->count++], err));
    } while (reader->manifest.size > 0);
    return RPG_OK;
}

rpg_status backup_tar_read(const char *beside, const char *path, struct arena *arena,
                           struct backup *backup, rpg_error *err)
{
    struct backup_reader reader = { .beside = beside, .real_beside = "", .arena = arena };
    return reader_close(&reader, read_files(&reader, path, backup, err), path, err);
}

static rpg_status read_label(struct backup_reader *reader, const char *path,
                             struct backup_label *label)
{
    struct manifest_line line;
    TRY(reader_open(reader, path, NULL));
    TRY(next_file(reader, &line, NULL));
    label->first_name = line.name;
    while (reader->manifest.size > 0)
        TRY(next_file(reader, &line, NULL));
    struct slice note;
    TRY(reach_member(reader, NOTE_NAME, NULL));
    TRY(read_member(reader, &note, NULL));
    label->note = note.data;
    return RPG_OK;
}

rpg_status backup_tar_label(const char *path, struct arena *arena, struct backup_label *out,
                            rpg_error *err)
{
    struct backup_reader reader = { .arena = arena };
    *out = (struct backup_label){ .first_name = "" };
    rpg_status status = read_label(&reader, path, out);
    return reader_close(&reader, status == RPG_ERR_NOMEM ? fail_memory(err) : RPG_OK, path, err);
}

bool backup_tar_probe(struct slice bytes)
{
    return slice_starts(bytes, MANIFEST_NAME);
}

static rpg_status read_first_file(struct backup_reader *reader, const char *path,
                                  struct buffer *out, rpg_error *err)
{
    struct manifest_line line;
    TRY(reader_open(reader, path, err));
    TRY(next_file(reader, &line, err));
    if (!line.existed)
        return fail(err, RPG_ERR_FORMAT, "this backup holds no save: there was no %s yet",
                    line.name);
    return unpack_read(&reader->unpacker, LIMIT_FILE, out, err);
}

rpg_status backup_tar_first_file(const char *path, struct buffer *out, rpg_error *err)
{
    struct arena arena = { 0 };
    struct backup_reader reader = { .arena = &arena };
    rpg_status status = reader_close(&reader, read_first_file(&reader, path, out, err), path, err);
    arena_free(&arena);
    return status;
}
