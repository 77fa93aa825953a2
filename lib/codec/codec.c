#include "codec/codec.h"

#include "base/utf8.h"
#include "codec/failure.h"
#include "json/index.h"

static const struct codec *const codecs[] = {
    &codec_mv,
    &codec_mz,
    &codec_json,
    &codec_bugfables_pc,
    &codec_bugfables_switch,
    &codec_bugfables_store,
    &codec_bugfables_text,
};

#define SIGNATURE(bytes)                                                                           \
    {                                                                                              \
        bytes, sizeof(bytes) - 1                                                                   \
    }

#define AN_ARCHIVE "an archive; unpack the save from it"
#define BASE64_OF(form) "base64 of " form ", as some plugins write; decode it to JSON first"
#define UTF16_TEXT "UTF-16 text; save it as UTF-8"

/* What people mistake for a save that we can read. */
static const struct foreign {
    size_t offset;
    struct slice signature;
    const char *what;
} foreigners[] = {
    { 0, SIGNATURE("\x04\x08"), "Ruby Marshal data, as RPG Maker XP, VX and VX Ace write" },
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

const struct codec *codec_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(codecs); i++)
        if (strcmp(codecs[i]->name, name) == 0)
            return codecs[i];
    return NULL;
}

const char *codec_flaw(const struct codec *codec, struct slice bytes)
{
    return codec && codec->flaw ? codec->flaw(bytes) : NULL;
}

static const char *foreign_kind(struct slice bytes)
{
    for (size_t i = 0; i < COUNT_OF(foreigners); i++) {
        const struct foreign *kind = &foreigners[i];
        if (bytes.size >= kind->offset + kind->signature.size &&
            memcmp(bytes.data + kind->offset, kind->signature.data, kind->signature.size) == 0)
            return kind->what;
    }
    return NULL;
}

static rpg_status fail_unknown(struct slice bytes, rpg_error *err)
{
    if (slice_trim(utf8_skip_bom(bytes)).size == 0)
        return fail(err, RPG_ERR_FORMAT, "not a save: it is empty");
    const char *kind = foreign_kind(bytes);
    if (kind)
        return fail(err, RPG_ERR_FORMAT, "not an MV or MZ save: it is %s", kind);
    return fail(err, RPG_ERR_FORMAT,
                "not a save: it is not MV's format, MZ's, JSON or Bug Fables'");
}

static rpg_status decode(const struct codec *codec, struct slice bytes, int *slot,
                         struct buffer *text, rpg_error *err)
{
    return codec->decode ? codec->decode(bytes, text, err)
                         : codec->decode_slot(bytes, slot, text, err);
}

rpg_status codec_decode(struct slice bytes, const struct codec **codec, struct buffer *text,
                        rpg_error *err)
{
    return codec_decode_slot(bytes, &(int){ NO_SLOT }, codec, text, err);
}

rpg_status codec_decode_slot(struct slice bytes, int *slot, const struct codec **codec,
                             struct buffer *text, rpg_error *err)
{
    const struct codec *best = NULL;
    int best_bid = 0;
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        int bid = codecs[i]->probe(bytes);
        if (bid > best_bid) {
            best = codecs[i];
            best_bid = bid;
        }
    }
    rpg_status status = best ? decode(best, bytes, slot, text, err) : RPG_ERR_FORMAT;
    *codec = status == RPG_OK ? best : NULL;
    if (status == RPG_OK)
        return RPG_OK;

    buffer_free(text);
    size_t offset;
    if (status == RPG_ERR_FORMAT && json_find_merge_marker(bytes, &offset) && !foreign_kind(bytes))
        return fail_merge_markers(err);
    return status == RPG_ERR_FORMAT && best_bid < CODEC_CERTAIN ? fail_unknown(bytes, err) : status;
}

rpg_status codec_encode(const struct codec *codec, struct slice text, struct buffer *bytes,
                        rpg_error *err)
{
    return codec_encode_slot(codec, text, 0, slice_of(""), bytes, err);
}

rpg_status codec_encode_slot(const struct codec *codec, struct slice text, int slot,
                             struct slice around, struct buffer *bytes, rpg_error *err)
{
    TRY(codec->encode ? codec->encode(text, bytes, err)
                      : codec->encode_slot(text, slot, around, bytes, err));
    struct buffer again = { 0 };
    rpg_status status = decode(codec, buffer_slice(bytes), &slot, &again, err);
    bool same = status == RPG_OK && slice_equal(buffer_slice(&again), text);
    buffer_free(&again);
    if (same || status == RPG_ERR_NOMEM)
        return status;
    return fail(err, RPG_ERR_FORMAT, "encoded as %s, the text would not read back the same",
                codec->name);
}
