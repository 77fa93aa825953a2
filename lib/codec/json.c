/* A decoded save. Whether it is whole and valid is for the parser to say, with line and column. */
#include "base/utf8.h"
#include "codec/codec.h"
#include "codec/failure.h"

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
