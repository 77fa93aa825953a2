/* RPG Maker MZ: a zlib stream whose bytes were taken for characters and written as UTF-8. */
#define ZLIB_CONST
#include <zlib.h>

#include "base/utf8.h"
#include "codec/codec.h"
#include "rpgmaker/engines/engine.h"

enum {
    ENGINE_LEVEL = 1,
    USUAL_RATIO = 12, /* Bytes of text for each byte of the stream. */
    LEAST_STEP = 4 << 10,
    LARGEST_STEP = 16 << 20,
};

static bool is_zlib_header(unsigned method, unsigned flags)
{
    return method == 0x78 && (method << 8 | flags) % 31 == 0;
}

static int mz_probe(struct slice bytes)
{
    bytes = utf8_skip_bom(bytes);
    if (bytes.size < 2)
        return 0;
    struct slice rest = { bytes.data + 1, bytes.size - 1 };
    unsigned method = (unsigned char)bytes.data[0];
    unsigned flags = (unsigned char)bytes.data[1];
    if (!is_zlib_header(method, flags) && !is_zlib_header(method, utf8_take(&rest)))
        return 0;
    return flags == 0x01 ? CODEC_CERTAIN : CODEC_POSSIBLE; /* The engine's level, or another. */
}

/* Undoes the UTF-8 layer, into room for as many bytes, and returns how many it wrote. That is 0 if
 * there is no such layer. Half a character at the end is dropped, as the stream is then short. */
static size_t unwrap(struct slice bytes, unsigned char *stream)
{
    const unsigned char *in = (const unsigned char *)bytes.data;
    size_t size = 0;
    unsigned lead = 0;
    bool damaged = false;
    /* Half of the bytes take two, at random, so a branch here would mostly be mispredicted. */
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned byte = in[i];
        bool leads = (byte & 0xFE) == 0xC2;
        bool follows = (byte & 0xC0) == 0x80;
        damaged |= (follows != (lead != 0)) | ((byte >= 0xC0) != leads);
        stream[size] = (unsigned char)(byte | lead << 6);
        size += !leads;
        lead = byte * leads;
    }
    return damaged ? 0 : size;
}

static rpg_status inflate_all(z_stream *zlib, struct buffer *text, rpg_error *err)
{
    size_t step = LEAST_STEP + (size_t)zlib->avail_in * USUAL_RATIO;
    for (int result = Z_OK; result != Z_STREAM_END; step *= 2) {
        step = step < LARGEST_STEP ? step : LARGEST_STEP;
        zlib->next_out = (Bytef *)buffer_reserve(text, step);
        zlib->avail_out = (uInt)step;
        if (!zlib->next_out)
            return fail_memory(err);
        result = inflate(zlib, Z_NO_FLUSH);
        buffer_commit(text, step - zlib->avail_out);
        if (text->size > LIMIT_TEXT)
            return fail_too_large(err);
        if (result == Z_MEM_ERROR)
            return fail_memory(err);
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR)
            return fail_damaged(err, "MZ", "its compressed data is not valid");
        if (result != Z_STREAM_END && zlib->avail_out > 0)
            return fail_cut_short(err, "MZ");
    }
    if (slice_trim((struct slice){ (const char *)zlib->next_in, zlib->avail_in }).size > 0)
        return fail_damaged(err, "MZ", "more follows the end of its data");
    return RPG_OK;
}

static rpg_status mz_decode(struct slice bytes, struct buffer *text, rpg_error *err)
{
    if (bytes.size > LIMIT_FILE)
        return fail_too_large(err);
    bytes = utf8_skip_bom(bytes);
    struct buffer stream = { 0 };
    unsigned char *room = (unsigned char *)buffer_reserve(&stream, bytes.size);
    if (!room)
        return fail_memory(err);
    buffer_commit(&stream, unwrap(bytes, room));
    /* Some tools write the stream bare. */
    if (stream.size > 0)
        bytes = buffer_slice(&stream);
    z_stream zlib = { .next_in = (const Bytef *)bytes.data, .avail_in = (uInt)bytes.size };
    rpg_status status =
        inflateInit(&zlib) == Z_OK ? inflate_all(&zlib, text, err) : fail_memory(err);
    inflateEnd(&zlib);
    buffer_free(&stream);
    return status;
}

/* StorageManager.loadFromLocalFile reads the file as UTF-8, and keeps a byte order mark. */
/* Whether each byte above 0x7F is spelt as a two-byte character. The bytes are as good as random,
 * so this has no branch to mispredict. */
static bool is_wrapped(struct slice bytes)
{
    bool after_lead = false;
    bool stray = false;
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        bool leads = (byte & 0xFE) == 0xC2;
        stray |= after_lead != ((byte & 0xC0) == 0x80);
        stray |= (byte >= 0xC0) != leads;
        after_lead = leads;
    }
    return !stray && !after_lead;
}

static const char *mz_flaw(struct slice bytes)
{
    if (utf8_skip_bom(bytes).size < bytes.size)
        return "starts with a byte order mark";
    return is_wrapped(bytes) ? NULL : "is plain zlib, not zlib written as UTF-8 text";
}

static void wrap(struct slice stream, struct buffer *bytes)
{
    char *out = buffer_reserve(bytes, 2 * stream.size);
    if (!out)
        return;
    size_t size = 0;
    /* Without a branch, which would be mispredicted for every other byte. */
    for (size_t i = 0; i < stream.size; i++) {
        unsigned byte = (unsigned char)stream.data[i];
        unsigned wide = byte >> 7;
        out[size] = (char)(0xC0 | byte >> 6);
        out[size + wide] = (char)(byte & ~(wide << 6));
        size += 1 + wide;
    }
    buffer_commit(bytes, size);
}

static rpg_status mz_encode(struct slice text, struct buffer *bytes, rpg_error *err)
{
    if (text.size > LIMIT_TEXT)
        return fail_too_large(err);
    struct buffer stream = { 0 };
    uLongf size = compressBound((uLong)text.size);
    Bytef *room = (Bytef *)buffer_reserve(&stream, size);
    bool packed = room && compress2(room, &size, (const Bytef *)text.data, (uLong)text.size,
                                    ENGINE_LEVEL) == Z_OK;
    if (packed)
        wrap((struct slice){ stream.data, size }, bytes);
    buffer_free(&stream);
    return packed ? buffer_status(bytes, err) : fail_memory(err);
}

const struct codec codec_mz = {
    .name = "mz",
    .probe = mz_probe,
    .decode = mz_decode,
    .encode = mz_encode,
    .flaw = mz_flaw,
};
