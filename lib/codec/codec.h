/* A codec turns a file's bytes into text and back. It never sees paths or the model. */
#ifndef RPG_CODEC_CODEC_H
#define RPG_CODEC_CODEC_H

#include "base/buffer.h"

/* Bids. When a codec that was less than certain fails, the bytes are taken for something else. */
enum { CODEC_POSSIBLE = 10, CODEC_CERTAIN = 100 };

enum { NO_SLOT = -1 };

/* Text is UTF-8, in which a lone surrogate is spelt in three bytes. Both directions add to an empty
 * buffer. Text past LIMIT_TEXT gives RPG_ERR_LIMIT, quickly. */
struct codec {
    const char *name;
    int (*probe)(struct slice bytes); /* A bid; 0 is "not mine". */
    rpg_status (*decode)(struct slice bytes, struct buffer *text, rpg_error *err);
    rpg_status (*encode)(struct slice text, struct buffer *bytes, rpg_error *err);
    const char *(*flaw)(struct slice bytes); /* Optional: see codec_flaw. */
    /* A container of several saves has these instead. NO_SLOT becomes the only filled one. around
     * is the container whose other slots are kept, or empty. */
    rpg_status (*decode_slot)(struct slice bytes, int *slot, struct buffer *text, rpg_error *err);
    rpg_status (*encode_slot)(struct slice text, int slot, struct slice around,
                              struct buffer *bytes, rpg_error *err);
};

extern const struct codec codec_mv;
extern const struct codec codec_mz;
extern const struct codec codec_json; /* The bytes are the text. */
extern const struct codec codec_bugfables_pc;
extern const struct codec codec_bugfables_switch;
extern const struct codec codec_bugfables_store;
extern const struct codec codec_bugfables_text;

/* Both directions of a codec whose bytes are its text. */
rpg_status codec_copy(struct slice from, struct buffer *to, rpg_error *err);

/* NULL if there is none of that name. */
const struct codec *codec_named(const char *name);

/* Why the engine cannot load bytes that the codec decodes, or NULL if it can. */
const char *codec_flaw(const struct codec *codec, struct slice bytes);

/* Picks the codec by content, and decodes. A failure says what the bytes are, if that is known,
 * and leaves no codec and no text. */
rpg_status codec_decode(struct slice bytes, const struct codec **codec, struct buffer *text,
                        rpg_error *err);

/* Encodes, and fails unless the result decodes to the same text. */
rpg_status codec_encode(const struct codec *codec, struct slice text, struct buffer *bytes,
                        rpg_error *err);

/* The same two for one slot. A codec without slots ignores the slot, and what is around it. */
rpg_status codec_decode_slot(struct slice bytes, int *slot, const struct codec **codec,
                             struct buffer *text, rpg_error *err);
rpg_status codec_encode_slot(const struct codec *codec, struct slice text, int slot,
                             struct slice around, struct buffer *bytes, rpg_error *err);

#endif
