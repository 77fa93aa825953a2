#include "codec/codec.h"

#include "base/utf8.h"

const char *codec_flaw(const struct codec *codec, struct slice bytes)
{
    return codec && codec->flaw ? codec->flaw(bytes) : NULL;
}

rpg_status codec_decode(const struct codec *codec, struct slice bytes, int *slot,
                        struct buffer *text, rpg_error *err)
{
    return codec->decode ? codec->decode(bytes, text, err)
                         : codec->decode_slot(bytes, slot, text, err);
}

rpg_status codec_encode(const struct codec *codec, struct slice text, int slot, struct slice around,
                        struct buffer *bytes, rpg_error *err)
{
    TRY(codec->encode ? codec->encode(text, bytes, err)
                      : codec->encode_slot(text, slot, around, bytes, err));
    if (codec->respells)
        return RPG_OK;
    struct buffer again = { 0 };
    rpg_status status = codec_decode(codec, buffer_slice(bytes), &slot, &again, err);
    bool same = status == RPG_OK && slice_equal(buffer_slice(&again), text);
    buffer_free(&again);
    if (same || status == RPG_ERR_NOMEM)
        return status;
    return fail(err, RPG_ERR_FORMAT, "encoded as %s, the text would not read back the same",
                codec->name);
}

/* Whether it is whole and valid is for the parser to say, with line and column. */
static int json_probe(struct slice bytes)
{
    bytes = slice_trim(utf8_skip_bom(bytes));
    return slice_starts(bytes, "{") || slice_starts(bytes, "[") ? CODEC_CERTAIN : 0;
}

rpg_status codec_copy(struct slice from, struct buffer *to, rpg_error *err)
{
    if (from.size > LIMIT_TEXT)
        return fail_too_large(err);
    buffer_add(to, from);
    return buffer_status(to, err);
}

const struct codec codec_json = {
    .name = "json",
    .probe = json_probe,
    .decode = codec_copy,
    .encode = codec_copy,
};
