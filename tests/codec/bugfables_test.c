#include "base/utf8.h"
#include "bugfables/family.h"
#include "support.h"

#define BYTES(literal) ((struct slice){ literal, sizeof(literal) - 1 })

static const struct codec *const codecs[] = { &codec_bugfables_pc, &codec_bugfables_switch,
                                              &codec_bugfables_store, &codec_bugfables_text };

static struct buffer encode(const struct codec *codec, struct slice text, int slot,
                            struct slice around)
{
    rpg_error err;
    struct buffer bytes = { 0 };
    assert_ok(codec_encode(codec, text, slot, around, &bytes, &err));
    return bytes;
}

static rpg_status decode(struct slice bytes, int slot, const struct codec **codec,
                         struct buffer *text)
{
    return decode_any(bytes, &slot, codec, text, NULL);
}

TEST(codec, the_pc_cipher_works_on_utf16_units)
{
    struct slice text = BYTES("0,\n@T\u00E9\u30A2\u021F\U0001F600");
    struct buffer bytes = encode(&codec_bugfables_pc, text, 0, BYTES(""));
    ck_assert(slice_equal(buffer_slice(&bytes), BYTES("\xC8\xAF\xC8\xB3\xC8\x95\xC9\x9F\xC9\x8B"
                                                      "\xCB\xB6\xE3\x8A\xBD\0\xF2\x98\xA0\x9F")));
    buffer_free(&bytes);
}

TEST(codec, a_switch_save_is_a_length_the_text_and_zeros)
{
    char text[300];
    memset(text, '1', sizeof text);
    text[1] = ',';
    struct buffer bytes =
        encode(&codec_bugfables_switch, (struct slice){ text, sizeof text }, 0, BYTES(""));
    ck_assert_uint_eq(bytes.size, 1048576);
    ck_assert_mem_eq(bytes.data,
                     "\xAC\2"
                     "1,1",
                     5);
    ck_assert_mem_eq(bytes.data + 301, "1\0", 2);
    buffer_free(&bytes);
}

TEST_ROWS(codec, bug_fables_containers_give_back_any_text, COUNT_OF(codecs))
{
    static const uint32_t ranges[] = { 0x7F, 0x7FF, 0xD7FF, 0xFFFFF };
    uint64_t seed = 543;
    for (int round = 0; round < 40; round++) {
        struct buffer text = { 0 };
        struct buffer again = { 0 };
        const struct codec *found;
        buffer_add_text(&text, "-1.5,");
        for (uint32_t left = random_below(&seed, 9000); left > 0; left--) {
            uint32_t range = ranges[random_below(&seed, COUNT_OF(ranges))];
            utf8_add(&text, random_below(&seed, range) + (range > 0xFFFF ? 0x10000 : 1));
        }
        struct buffer bytes = encode(codecs[_i], buffer_slice(&text), round % 3, BYTES(""));
        ck_assert_int_eq(decode(buffer_slice(&bytes), NO_SLOT, &found, &again), RPG_OK);
        ck_assert_ptr_eq(found, codecs[_i]);
        ck_assert(slice_equal(buffer_slice(&again), buffer_slice(&text)));
        buffer_free(&text);
        buffer_free(&again);
        buffer_free(&bytes);
    }
}

#define STORE(middle)                                                                              \
    "\4\0\0\0\3set\2"                                                                              \
    "0," middle "\2"                                                                               \
    "2,"

TEST(codec, a_store_file_keeps_its_settings_and_other_slots)
{
    struct buffer bytes = encode(&codec_bugfables_store, BYTES("1,x"), 1, BYTES(STORE("\0")));
    ck_assert_uint_eq(bytes.size, 16384);
    ck_assert_mem_eq(bytes.data,
                     STORE("\3"
                           "1,x"),
                     sizeof STORE("\3"
                                  "1,x"));
    buffer_free(&bytes);
}

TEST(codec, a_store_file_must_be_whole_and_have_the_slot)
{
    struct slice store = BYTES(STORE("\0"));
    struct buffer text = { 0 };
    const struct codec *found;
    ck_assert_int_eq(decode(store, NO_SLOT, &found, &text), RPG_ERR_USAGE);
    ck_assert_int_eq(decode(store, 3, &found, &text), RPG_ERR_USAGE);
    ck_assert_int_eq(decode(store, 1, &found, &text), RPG_ERR_NOT_FOUND);
    for (size_t size = 0; size < store.size; size++)
        ck_assert_int_eq(decode((struct slice){ store.data, size }, 0, &found, &text),
                         RPG_ERR_FORMAT);
    ck_assert_int_eq(decode(store, 2, &found, &text), RPG_OK);
    ck_assert_str_eq(buffer_text(&text), "2,");
    buffer_free(&text);
}
