/* Here libarchive takes narrow names to be in the system's code page, which may lack their
 * characters. The functions that pass names are replaced by ones that use UTF-8. */
#include <errno.h>
#include <stdlib.h>
#include <windows.h>

#include "base/utf8.h"
#include "os/libarchive.h"
#include "os/os.h"
#include "os/wide_windows.h"

static int open_filename(struct archive *archive, const char *path, size_t block_size)
{
    /* A name that states no encoding then comes as its bytes, one to a wide character. */
    int result = archive_read_set_options(archive, "hdrcharset=ISO-8859-1");
    if (result != ARCHIVE_OK)
        return result;
    const wchar_t *wide = WIDE_PATH(path);
    if (wide)
        result = archive_read_open_filename_w(archive, wide, block_size);
    else
        archive_set_error(archive, errno, "cannot open it");
    return wide ? result : ARCHIVE_FATAL;
}

/* libarchive does not say whether a name that fits in Latin-1 came as bytes, which are kept as they
 * are on Linux, or as Unicode. Real words have no C1 controls, nor three accents in a row. */
static bool came_as_bytes(struct slice name)
{
    size_t run = 0;
    for (size_t i = 0; i < name.size; i++) {
        unsigned char byte = (unsigned char)name.data[i];
        run = byte >= 0x80 ? run + 1 : 0;
        if (run == 3 || (run > 0 && byte < 0xA0))
            return true;
    }
    return utf8_valid(name);
}

/* The entry keeps the result, in place of the wide name: so ask only once for each name. */
static const char *narrow_name(struct archive_entry *entry, const wchar_t *wide,
                               void (*set)(struct archive_entry *, const char *),
                               const char *(*get)(struct archive_entry *))
{
    if (!wide)
        return NULL;
    struct buffer bytes = { 0 };
    while (wide[bytes.size] && wide[bytes.size] <= 0xFF && !bytes.failed)
        buffer_add_char(&bytes, (char)wide[bytes.size]);
    bool is_bytes = !wide[bytes.size] && came_as_bytes(buffer_slice(&bytes));
    char *name = is_bytes ? buffer_take(&bytes) : narrow_text(wide);
    set(entry, name);
    free(name);
    buffer_free(&bytes);
    return get(entry);
}

static const char *pathname(struct archive_entry *entry)
{
    return narrow_name(entry, archive_entry_pathname_w(entry), archive_entry_copy_pathname,
                       archive_entry_pathname);
}

static const char *hardlink(struct archive_entry *entry)
{
    return narrow_name(entry, archive_entry_hardlink_w(entry), archive_entry_copy_hardlink,
                       archive_entry_hardlink);
}

static const char *symlink_target(struct archive_entry *entry)
{
    return narrow_name(entry, archive_entry_symlink_w(entry), archive_entry_copy_symlink,
                       archive_entry_symlink);
}

static int set_format_gnutar(struct archive *archive)
{
    int result = archive_write_set_format_gnutar(archive);
    return result == ARCHIVE_OK ? archive_write_set_options(archive, "hdrcharset=UTF-8") : result;
}

/* On the stack, since this call has no way to fail. */
static void set_pathname(struct archive_entry *entry, const char *name)
{
    wchar_t wide[WIDE_PATH_SIZE] = L"";
    MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, WIDE_PATH_SIZE - 1);
    archive_entry_copy_pathname_w(entry, wide);
}

#define LINKED(name) .name = (name),

/* It is linked into the DLL. */
rpg_status libarchive_load(struct libarchive *lib, rpg_error *err)
{
    (void)err;
    *lib = (struct libarchive){ LIBARCHIVE_FUNCTIONS(LINKED) };
    lib->archive_read_open_filename = open_filename;
    lib->archive_entry_pathname = pathname;
    lib->archive_entry_hardlink = hardlink;
    lib->archive_entry_symlink = symlink_target;
    lib->archive_write_set_format_gnutar = set_format_gnutar;
    lib->archive_entry_set_pathname = set_pathname;
    return RPG_OK;
}

/* With wide names, no locale is needed. */
struct os_locale *os_utf8_locale(void)
{
    errno = 0;
    return NULL;
}

struct os_locale *os_use_locale(struct os_locale *locale)
{
    return locale;
}

void os_free_locale(struct os_locale *locale)
{
    (void)locale;
}
