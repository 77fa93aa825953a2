/* Finding a family, or one of its codecs. */
#include "core/family.h"

#include "json/index.h"

const struct family *family_of_codec(const struct codec *codec)
{
    for (const struct family *const *family = families; *family; family++)
        for (const struct codec *const *own = (*family)->codecs; *own; own++)
            if (*own == codec)
                return *family;
    return NULL;
}

const struct family *family_of_slot(const char *path, int *slot)
{
    const struct family *const *family = families;
    while (*family && !(*family)->slot_of_path(path, slot))
        family++;
    return *family;
}

const struct codec *codec_at(size_t index)
{
    for (const struct family *const *family = families; *family; family++)
        for (const struct codec *const *codec = (*family)->codecs; *codec; codec++)
            if (index-- == 0)
                return *codec;
    return NULL;
}

rpg_status decode_any(struct slice bytes, int *slot, const struct codec **codec,
                      struct buffer *text, rpg_error *err)
{
    const struct codec *best = NULL;
    int best_bid = 0;
    *codec = NULL;
    for (size_t i = 0; codec_at(i); i++) {
        int bid = codec_at(i)->probe(bytes);
        if (bid == CODEC_NO_MEMORY)
            return fail_memory(err);
        if (bid > best_bid) {
            best = codec_at(i);
            best_bid = bid;
        }
    }
    rpg_status status = best ? codec_decode(best, bytes, slot, text, err) : RPG_ERR_FORMAT;
    *codec = status == RPG_OK ? best : NULL;
    if (status == RPG_OK)
        return RPG_OK;

    buffer_free(text);
    size_t offset;
    if (status != RPG_ERR_FORMAT)
        return status;
    if (json_find_merge_marker(bytes, &offset) && !foreign_format(bytes))
        return fail_merge_markers(err);
    return best_bid < CODEC_CERTAIN ? fail_unknown_format(bytes, err) : status;
}
