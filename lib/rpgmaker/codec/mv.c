/* RPG Maker MV: lz-string's base64 form. */
#include "base/utf8.h"
#include "codec/codec.h"
#include "rpgmaker/codec/lzstring.h"
#include "rpgmaker/engines/engine.h"
#include "json/index.h"

enum { PROBED_BYTES = 32 };

static int mv_probe(struct slice bytes)
{
    bytes = slice_trim(utf8_skip_bom(bytes));
    for (size_t i = 0; i < bytes.size && i < PROBED_BYTES; i++)
        if (bytes.data[i] == '\0' || !strchr(BASE64_DIGITS "=\r\n", bytes.data[i]))
            return 0;
    /* How a text starts when its first character is { or [. */
    if (slice_starts(bytes, "N4") || slice_starts(bytes, "No"))
        return CODEC_CERTAIN;
    return bytes.size > 0 ? CODEC_POSSIBLE : 0;
}

static rpg_status mv_decode(struct slice bytes, struct buffer *text, rpg_error *err)
{
    /* The first side of a conflict can be a whole save. */
    size_t offset;
    if (json_find_merge_marker(bytes, &offset))
        return fail_merge_markers(err);
    return lz_decode(utf8_skip_bom(bytes), text, err);
}

const struct codec codec_mv = {
    .name = "mv",
    .probe = mv_probe,
    .decode = mv_decode,
    .encode = lz_encode,
};
