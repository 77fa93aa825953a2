#include "io/unpack.h"

#include <errno.h>

#include "base/limits.h"

enum { READ_STEP = 64 << 10, HEADER_COST = 1024 };

static rpg_status fail_unpacking(struct unpacker *unpacker, const char *what, rpg_error *err)
{
    if (unpacker->lib.archive_errno(unpacker->archive) == ENOMEM)
        return fail_memory(err);
    const char *reason = unpacker->lib.archive_error_string(unpacker->archive);
    struct slice text = slice_trim(slice_of(reason ? reason : "it is damaged"));
    return fail(err, RPG_ERR_FORMAT, "%s (%.*s)", what, (int)text.size, text.data);
}

static rpg_status fail_expansion(rpg_error *err)
{
    return fail(err, RPG_ERR_LIMIT,
                "the archive expands past the limit of %d MiB plus %d times its own size",
                LIMIT_ARCHIVE_MIB, LIMIT_ARCHIVE_RATIO);
}

/* By name, because some of the other formats take any text for an archive. */
static bool enable_formats(const struct libarchive *lib, struct archive *archive)
{
    /* Where one of these libraries is missing, libarchive would run a program in its place. */
    const struct {
        const char *version;
        int (*enable)(struct archive *);
    } filters[] = {
        { lib->archive_zlib_version(), lib->archive_read_support_filter_gzip },
        { lib->archive_bzlib_version(), lib->archive_read_support_filter_bzip2 },
        { lib->archive_liblzma_version(), lib->archive_read_support_filter_xz },
        { lib->archive_libzstd_version(), lib->archive_read_support_filter_zstd },
    };
    bool ready = lib->archive_read_support_format_zip_seekable(archive) == ARCHIVE_OK &&
                 lib->archive_read_support_format_7zip(archive) == ARCHIVE_OK &&
                 lib->archive_read_support_format_tar(archive) == ARCHIVE_OK;
    for (size_t i = 0; ready && i < COUNT_OF(filters); i++)
        ready = !filters[i].version || filters[i].enable(archive) == ARCHIVE_OK;
    return ready;
}

rpg_status unpack_open(struct unpacker *unpacker, const char *path, rpg_error *err)
{
    *unpacker = (struct unpacker){ 0 };
    struct os_file_info info;
    if (!os_stat(path, &info))
        return fail_errno(err, "open it", path);
    if (!info.is_file)
        return fail(err, RPG_ERR_FORMAT, "an archive must be an ordinary file, not a pipe");
    unpacker->allowance = ((int64_t)LIMIT_ARCHIVE_MIB << 20) + info.size * LIMIT_ARCHIVE_RATIO;
    TRY(asar_open(path, info.size, &unpacker->asar, err));
    if (!unpacker->asar)
        TRY(rgssad_open(path, info.size, &unpacker->rgssad, err));
    if (unpacker->asar || unpacker->rgssad)
        return RPG_OK;
    TRY(libarchive_load(&unpacker->lib, err));
    unpacker->archive = unpacker->lib.archive_read_new();
    if (!unpacker->archive)
        return fail_memory(err);
    /* In the C locale, libarchive drops the names in zip and 7z that are not ASCII. */
    unpacker->utf8 = os_utf8_locale();
    if (!unpacker->utf8 && errno == ENOMEM)
        return fail_memory(err);

    if (!enable_formats(&unpacker->lib, unpacker->archive))
        return fail_memory(err);
    if (unpacker->lib.archive_read_open_filename(unpacker->archive, path, READ_STEP) == ARCHIVE_OK)
        return RPG_OK;
    return fail_unpacking(unpacker, "it is not a folder, nor a whole zip, 7z or tar archive", err);
}

void unpack_close(struct unpacker *unpacker)
{
    asar_free(unpacker->asar);
    rgssad_free(unpacker->rgssad);
    if (unpacker->archive)
        unpacker->lib.archive_read_free(unpacker->archive);
    os_free_locale(unpacker->utf8);
    *unpacker = (struct unpacker){ 0 };
}

static rpg_status read_header(struct unpacker *unpacker, struct unpacked *member, rpg_error *err)
{
    int result = unpacker->lib.archive_read_next_header(unpacker->archive, &unpacker->entry);
    if (result == ARCHIVE_EOF)
        return RPG_OK;
    /* A warning is about a name's encoding or a file's attributes; the content is sound. */
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN)
        return fail_unpacking(unpacker, "cannot read the archive", err);

    struct archive_entry *entry = unpacker->entry;
    if (unpacker->lib.archive_entry_is_encrypted(entry))
        return fail(err, RPG_ERR_FORMAT, "the archive has a password; unpack it first");
    const char *name = unpacker->lib.archive_entry_pathname(entry);
    member->name = name ? name : "";
    member->hard_link = unpacker->lib.archive_entry_hardlink(entry);
    member->symbolic_link = unpacker->lib.archive_entry_symlink(entry);
    member->is_file = unpacker->lib.archive_entry_filetype(entry) == AE_IFREG ||
                      member->hard_link || member->symbolic_link;
    member->size = unpacker->lib.archive_entry_size(entry);
    return RPG_OK;
}

rpg_status unpack_next(struct unpacker *unpacker, struct unpacked *member, rpg_error *err)
{
    *member = (struct unpacked){ 0 };
    struct os_locale *previous = os_use_locale(unpacker->utf8);
    rpg_status status = unpacker->asar     ? asar_next(unpacker->asar, member, err)
                        : unpacker->rgssad ? rgssad_next(unpacker->rgssad, member, err)
                                           : read_header(unpacker, member, err);
    os_use_locale(previous);
    if (status != RPG_OK || !member->name)
        return status;
    unpacker->passed++;
    unpacker->allowance -= HEADER_COST + (int64_t)strlen(member->name);
    if (member->size < 0 || member->size > unpacker->allowance)
        return fail_expansion(err);
    unpacker->allowance -= member->size;
    unpacker->size = (size_t)member->size;
    return RPG_OK;
}

static rpg_status fail_reading(struct unpacker *unpacker, rpg_error *err)
{
    if (strstr(unpacker->lib.archive_format_name(unpacker->archive), "deflation-64"))
        return fail(err, RPG_ERR_FORMAT,
                    "it is compressed with Deflate64, as Windows does in large zips; unpack the "
                    "zip first");
    return fail_unpacking(unpacker, "cannot unpack it", err);
}

rpg_status unpack_read(struct unpacker *unpacker, size_t limit, struct buffer *out, rpg_error *err)
{
    buffer_truncate(out, 0);
    size_t declared = unpacker->size;
    if (unpacker->asar && declared <= limit)
        return asar_read(unpacker->asar, out, err);
    if (unpacker->rgssad && declared <= limit)
        return rgssad_read(unpacker->rgssad, out, err);
    while (declared <= limit) {
        size_t step = declared - out->size + 1;
        char *room = buffer_reserve(out, step);
        if (!room)
            return fail_memory(err);
        la_ssize_t got = unpacker->lib.archive_read_data(unpacker->archive, room, step);
        if (got < 0)
            return fail_reading(unpacker, err);
        buffer_commit(out, (size_t)got);
        if (got == 0)
            return RPG_OK;
        if (out->size > declared)
            return fail(err, RPG_ERR_FORMAT, "it is larger than the archive says");
    }
    return fail(err, RPG_ERR_LIMIT, "it is larger than the limit of %zu MiB", limit >> 20);
}
