/* Bug Fables' containers that hold one save: PC, Switch, and the bare text. */
#include "base/utf8.h"
#include "bugfables/save/prefixed.h"
#include "codec/codec.h"
#include "codec/failure.h"

enum { CIPHER = 0x021F, SWITCH_SIZE = 1 << 20, HEAD_BYTES = 64 };

/* A save starts with the player's position: numbers and commas. */
static bool starts_like_a_save(struct slice text)
{
    size_t at = 0;
    while (at < text.size && text.data[at] && strchr("0123456789+-.Ee", text.data[at]))
        at++;
    return at > 0 && at < text.size && text.data[at] == ',';
}

static int text_probe(struct slice bytes)
{
    return starts_like_a_save(utf8_skip_bom(bytes)) ? CODEC_CERTAIN : 0;
}

const struct codec codec_bugfables_text = {
    .name = "bugfables-text",
    .probe = text_probe,
    .decode = codec_copy,
    .encode = codec_copy,
};

/* The cipher is its own inverse. It works on UTF-16 units, so on both halves of a pair. */
static uint32_t cipher(uint32_t point)
{
    if (point < 0x10000)
        return point ^ CIPHER;
    return 0x10000 + ((point - 0x10000) ^ (CIPHER << 10 | CIPHER));
}

static void apply_cipher(struct slice from, struct buffer *to)
{
    while (from.size > 0 && !to->failed)
        utf8_add(to, cipher(utf8_take(&from)));
}

static rpg_status pc_code(struct slice from, struct buffer *to, rpg_error *err)
{
    if (from.size > LIMIT_TEXT)
        return fail_too_large(err);
    if (!utf8_valid(from))
        return fail(err, RPG_ERR_FORMAT, "a Bug Fables save that is cut short or is not UTF-8");
    apply_cipher(from, to);
    return buffer_status(to, err);
}

static rpg_status pc_decode(struct slice bytes, struct buffer *text, rpg_error *err)
{
    return pc_code(utf8_skip_bom(bytes), text, err);
}

/* Ciphered digits, points and commas are all two bytes that start with C8. */
static int pc_probe(struct slice bytes)
{
    char head[HEAD_BYTES];
    size_t size = 0;
    for (bytes = utf8_skip_bom(bytes); bytes.size > 0 && size < sizeof head;) {
        uint32_t point = cipher(utf8_take(&bytes));
        head[size++] = (char)(point < 0x80 ? point : '?');
    }
    return starts_like_a_save((struct slice){ head, size }) ? CODEC_CERTAIN : 0;
}

const struct codec codec_bugfables_pc = {
    .name = "bugfables-pc",
    .probe = pc_probe,
    .decode = pc_decode,
    .encode = pc_code,
};

static int switch_probe(struct slice bytes)
{
    struct slice text;
    if (bytes.size == SWITCH_SIZE && prefixed_take(&bytes, &text) && starts_like_a_save(text))
        return CODEC_CERTAIN + 1; /* Its length can look like the start of another format. */
    return 0;
}

static rpg_status switch_decode(struct slice bytes, struct buffer *text, rpg_error *err)
{
    struct slice content;
    if (!prefixed_take(&bytes, &content))
        return fail(err, RPG_ERR_FORMAT, "a Bug Fables Switch save that is cut short");
    return codec_copy(content, text, err);
}

static rpg_status switch_encode(struct slice text, struct buffer *bytes, rpg_error *err)
{
    prefixed_add(bytes, text);
    if (bytes->size > SWITCH_SIZE)
        return fail(err, RPG_ERR_LIMIT, "a Switch save holds 1 MiB at most");
    pad_with_zeros(bytes, SWITCH_SIZE);
    return buffer_status(bytes, err);
}

const struct codec codec_bugfables_switch = {
    .name = "bugfables-switch",
    .probe = switch_probe,
    .decode = switch_decode,
    .encode = switch_encode,
};
