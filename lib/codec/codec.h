/* A codec turns a file's bytes into text and back. It never sees paths or the model. */
#ifndef RPG_CODEC_CODEC_H
#define RPG_CODEC_CODEC_H

#include "base/buffer.h"

/* Bids. When a codec that was less than certain fails, the bytes are taken for something else. */
enum { CODEC_POSSIBLE = 10, CODEC_CERTAIN = 100 };

/* Text is UTF-8, in which a lone surrogate is spelt in three bytes. Both directions add to an empty
 * buffer. Text past LIMIT_TEXT gives RPG_ERR_LIMIT, quickly. */
struct codec {
    const char *name;
    int (*probe)(struct slice bytes); /* A bid; 0 is "not mine". */
    rpg_status (*decode)(struct slice bytes, struct buffer *text, rpg_error *err);
    rpg_status (*encode)(struct slice text, struct buffer *bytes, rpg_error *err);
};

extern const struct codec codec_mv;
extern const struct codec codec_mz;
extern const struct codec codec_json; /* The bytes are the text. */

/* NULL if there is none of that name. */
const struct codec *codec_named(const char *name);

/* Picks the codec by content, and decodes. A failure says what the bytes are, if that is known,
 * and leaves no codec and no text. */
rpg_status codec_decode(struct slice bytes, const struct codec **codec, struct buffer *text,
                        rpg_error *err);

/* Encodes, and fails unless the result decodes to the same text. */
rpg_status codec_encode(const struct codec *codec, struct slice text, struct buffer *bytes,
                        rpg_error *err);

#endif
