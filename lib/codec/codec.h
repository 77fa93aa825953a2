/* A codec turns a file's bytes into text and back. It never sees paths or the model. */
#pragma once

#include "base/buffer.h"
#include "base/limits.h"

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* Bids. When a codec that was less than certain fails, the bytes are taken for something else. */
enum { CODEC_NO_MEMORY = -1, CODEC_POSSIBLE = 10, CODEC_CERTAIN = 100 };

enum { NO_SLOT = -1 };

/* Text is UTF-8, in which a lone surrogate is spelt in three bytes. Both directions add to an empty
 * buffer. Text past LIMIT_TEXT gives RPG_ERR_LIMIT, quickly. */
struct codec {
    const char *name;
    int (*probe)(struct slice bytes); /* A bid; 0 is "not mine". */
    rpg_status (*decode)(struct slice bytes, struct buffer *text, rpg_error *err);
    rpg_status (*encode)(struct slice text, struct buffer *bytes, rpg_error *err);
    /* The bytes do not keep the text's spelling, so encode parses it and checks its own work. */
    bool respells;
    const char *(*flaw)(struct slice bytes); /* Optional: see codec_flaw. */
    /* A container of several saves has these instead. NO_SLOT becomes the only filled one. around
     * is the container whose other slots are kept, or empty. */
    rpg_status (*decode_slot)(struct slice bytes, int *slot, struct buffer *text, rpg_error *err);
    rpg_status (*encode_slot)(struct slice text, int slot, struct slice around,
                              struct buffer *bytes, rpg_error *err);
};

extern const struct codec codec_json; /* The bytes are the text. */

/* Both directions of a codec whose bytes are its text. */
rpg_status codec_copy(struct slice from, struct buffer *to, rpg_error *err);

/* Why the engine cannot load bytes that the codec decodes, or NULL if it can. */
const char *codec_flaw(const struct codec *codec, struct slice bytes);

/* A codec without slots ignores the slot, and what is around it. Encoding fails unless the result
 * decodes to the same text. */
rpg_status codec_decode(const struct codec *codec, struct slice bytes, int *slot,
                        struct buffer *text, rpg_error *err);
rpg_status codec_encode(const struct codec *codec, struct slice text, int slot, struct slice around,
                        struct buffer *bytes, rpg_error *err);

#define fail_too_large(err)                                                                        \
    fail(err, RPG_ERR_LIMIT, "its text is larger than the limit of %d MiB", LIMIT_TEXT_MIB)
#define fail_merge_markers(err)                                                                    \
    fail(err, RPG_ERR_FORMAT, "not a save: it holds merge conflict markers")
#define fail_cut_short(err, format)                                                                \
    fail(err, RPG_ERR_FORMAT, "a truncated %s save: it is cut short", format)
#define fail_damaged(err, format, why)                                                             \
    fail(err, RPG_ERR_FORMAT, "a damaged %s save: %s", format, why)
