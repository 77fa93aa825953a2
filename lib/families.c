/* The one shared file that names a game: those that we read, and those that we do not. */
#include "base/utf8.h"
#include "bugfables/family.h"
#include "rpgmaker/family.h"

const struct family *const families[] = { &rpgmaker_family, &bugfables_family, NULL };

#define SIGNATURE(bytes)                                                                           \
    {                                                                                              \
        bytes, sizeof(bytes) - 1                                                                   \
    }

#define AN_ARCHIVE "an archive; unpack the save from it"
#define BASE64_OF(form) "base64 of " form ", as some plugins write; decode it to JSON first"
#define UTF16_TEXT "UTF-16 text; save it as UTF-8"

/* What people mistake for a save that we can read. */
static const struct foreign_format {
    size_t offset;
    struct slice signature;
    const char *what;
} foreign_formats[] = {
    { 0, SIGNATURE("RGSSAD\0"), "a game's archive; its saves lie beside it" },
    { 1, SIGNATURE("Lcf"), "an RPG Maker 2000 or 2003 file" },
    { 0, SIGNATURE("PK\x03\x04"), AN_ARCHIVE },
    { 0, SIGNATURE("7z\xBC\xAF"), AN_ARCHIVE },
    { 0, SIGNATURE("Rar!\x1A"), AN_ARCHIVE },
    { 0, SIGNATURE("\x1F\x8B"), AN_ARCHIVE },
    { 0, SIGNATURE("BZh"), AN_ARCHIVE },
    { 1, SIGNATURE("7zXZ\0"), AN_ARCHIVE },
    { 0, SIGNATURE("\x28\xB5\x2F\xFD"), AN_ARCHIVE },
    { 257, SIGNATURE("ustar"), AN_ARCHIVE },
    { 0, SIGNATURE("\xFF\xFE"), UTF16_TEXT },
    { 0, SIGNATURE("\xFE\xFF"), UTF16_TEXT },
    { 0, SIGNATURE("eA"), BASE64_OF("zlib") },
    { 0, SIGNATURE("eF"), BASE64_OF("zlib") },
    { 0, SIGNATURE("eJ"), BASE64_OF("zlib") },
    { 0, SIGNATURE("eN"), BASE64_OF("zlib") },
    { 0, SIGNATURE("H4sI"), BASE64_OF("gzip") },
    { 0, SIGNATURE("eyJ"), BASE64_OF("plain text") },
};

const char *foreign_format(struct slice bytes)
{
    for (size_t i = 0; i < COUNT_OF(foreign_formats); i++) {
        const struct foreign_format *kind = &foreign_formats[i];
        if (bytes.size >= kind->offset + kind->signature.size &&
            memcmp(bytes.data + kind->offset, kind->signature.data, kind->signature.size) == 0)
            return kind->what;
    }
    return NULL;
}

rpg_status fail_unknown_format(struct slice bytes, rpg_error *err)
{
    if (slice_trim(utf8_skip_bom(bytes)).size == 0)
        return fail(err, RPG_ERR_FORMAT, "not a save: it is empty");
    const char *kind = foreign_format(bytes);
    if (kind)
        return fail(err, RPG_ERR_FORMAT, "not a save that can be read: it is %s", kind);
    return fail(err, RPG_ERR_FORMAT,
                "not a save: it is in no format of RPG Maker's or Bug Fables'");
}
