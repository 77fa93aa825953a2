/* Bug Fables from the Microsoft Store: the settings and three slots in one file. */
#include "bugfables/save/prefixed.h"
#include "codec/codec.h"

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
        return fail(err, RPG_ERR_USAGE, "it holds %zu saves; choose one with --slot, from:%s",
                    count, filled);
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
