/* Bug Fables' containers: the bare text, PC, Switch and the Microsoft Store. */
#include "base/utf8.h"
#include "bugfables/family.h"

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

static rpg_status pc_code(struct slice from, struct buffer *to, rpg_error *err)
{
    if (from.size > LIMIT_TEXT)
        return fail_too_large(err);
    if (!utf8_valid(from))
        return fail(err, RPG_ERR_FORMAT, "a Bug Fables save that is cut short or is not UTF-8");
    while (from.size > 0 && !to->failed)
        utf8_add(to, cipher(utf8_take(&from)));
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

enum { MOST_LENGTH_BYTES = 4, MORE = 0x80, DIGIT_BITS = 7 };

/* Takes a string off the front, as .NET's BinaryWriter stores it: a length in LEB128, and then
 * the bytes. False if they end too soon. */
static bool prefixed_take(struct slice *bytes, struct slice *out)
{
    size_t length = 0;
    for (size_t i = 0; i < bytes->size && i < MOST_LENGTH_BYTES; i++) {
        unsigned char byte = (unsigned char)bytes->data[i];
        length |= (size_t)(byte & (MORE - 1)) << (DIGIT_BITS * i);
        if (byte & MORE)
            continue;
        if (length > bytes->size - i - 1)
            return false;
        *out = (struct slice){ bytes->data + i + 1, length };
        *bytes = slice_between(out->data + length, bytes->data + bytes->size);
        return true;
    }
    return false;
}

static void prefixed_add(struct buffer *out, struct slice text)
{
    size_t length = text.size;
    for (; length >= MORE; length >>= DIGIT_BITS)
        buffer_add_char(out, (char)((length & (MORE - 1)) | MORE));
    buffer_add_char(out, (char)length);
    buffer_add(out, text);
}

static void pad_with_zeros(struct buffer *out, size_t size)
{
    size_t missing = size > out->size ? size - out->size : 0;
    char *room = buffer_reserve(out, missing);
    if (room) {
        memset(room, 0, missing);
        buffer_commit(out, missing);
    }
}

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

/* The Store keeps the settings and three slots in one file. */
enum { SLOT_COUNT = 3, SMALLEST_FILE = 16384 };

static const struct slice signature = { "\4\0\0\0", 4 };

struct store {
    struct slice settings;
    struct slice slots[SLOT_COUNT];
};

static int store_probe(struct slice bytes)
{
    return bytes.size > signature.size && memcmp(bytes.data, signature.data, signature.size) == 0
               ? CODEC_CERTAIN
               : 0;
}

static rpg_status store_read(struct slice bytes, struct store *store, rpg_error *err)
{
    bytes = slice_between(bytes.data + signature.size, bytes.data + bytes.size);
    bool whole = prefixed_take(&bytes, &store->settings);
    for (size_t i = 0; whole && i < SLOT_COUNT; i++)
        whole = prefixed_take(&bytes, &store->slots[i]);
    return whole ? RPG_OK : fail(err, RPG_ERR_FORMAT, "a Bug Fables Store file that is cut short");
}

static rpg_status check_slot(int slot, rpg_error *err)
{
    if (slot < SLOT_COUNT)
        return RPG_OK;
    return fail(err, RPG_ERR_USAGE, "a Store file has slots 0 to %d, not %d", SLOT_COUNT - 1, slot);
}

static rpg_status find_only_slot(const struct store *store, int *slot, rpg_error *err)
{
    char filled[2 * SLOT_COUNT + 1] = "";
    size_t count = 0;
    for (int i = 0; i < SLOT_COUNT; i++) {
        if (store->slots[i].size == 0)
            continue;
        filled[2 * count] = ' ';
        filled[2 * count++ + 1] = (char)('0' + i);
        *slot = i;
    }
    if (count == 0)
        return fail(err, RPG_ERR_NOT_FOUND, "every slot of this Store file is empty");
    if (count > 1)
        return fail_as(err, RPG_ERR_USAGE, RPG_REFUSAL_NEEDS_SLOT,
                       "it holds %zu saves, in slots:%s", count, filled);
    return RPG_OK;
}

static rpg_status store_decode(struct slice bytes, int *slot, struct buffer *text, rpg_error *err)
{
    struct store store;
    TRY(store_read(bytes, &store, err));
    TRY(*slot == NO_SLOT ? find_only_slot(&store, slot, err) : check_slot(*slot, err));
    if (store.slots[*slot].size == 0)
        return fail(err, RPG_ERR_NOT_FOUND, "slot %d is empty", *slot);
    buffer_add(text, store.slots[*slot]);
    return buffer_status(text, err);
}

static rpg_status store_encode(struct slice text, int slot, struct slice around,
                               struct buffer *bytes, rpg_error *err)
{
    struct store store = { 0 };
    TRY(check_slot(slot, err));
    if (around.size > 0)
        TRY(store_read(around, &store, err));
    store.slots[slot] = text;
    buffer_add(bytes, signature);
    prefixed_add(bytes, store.settings);
    for (size_t i = 0; i < SLOT_COUNT; i++)
        prefixed_add(bytes, store.slots[i]);
    size_t size = SMALLEST_FILE;
    while (size < bytes->size)
        size *= 2;
    pad_with_zeros(bytes, bytes->size <= around.size ? around.size : size);
    return buffer_status(bytes, err);
}

const struct codec codec_bugfables_store = {
    .name = "bugfables-store",
    .probe = store_probe,
    .decode_slot = store_decode,
    .encode_slot = store_encode,
};
