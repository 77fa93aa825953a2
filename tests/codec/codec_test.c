#include "rpgmaker/family.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "rpgmaker/codec/lzstring.h"
#include "support.h"

#define BYTES(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

static const struct codec *const all_codecs[] = { &codec_mv, &codec_mz, &codec_json };
static const char save_text[] =
    "{\"party\":{\"_gold\":120,\"_name\":\"勇者é😀\",\"_actors\":[1,2,1,2,1,2]}}";

static struct buffer encoded(const struct codec *codec, struct slice text)
{
    rpg_error err;
    struct buffer bytes = { 0 };
    assert_ok(codec_encode(codec, text, 0, slice_of(""), &bytes, &err));
    return bytes;
}

/* From a copy of the exact size, so that a sanitizer sees any read past the end. */
static rpg_status decode(struct slice bytes, const struct codec **codec, struct buffer *text,
                         rpg_error *err)
{
    char *copy = malloc(bytes.size > 0 ? bytes.size : 1);
    ck_assert(copy);
    memcpy(copy, bytes.data, bytes.size);
    rpg_status status =
        decode_any((struct slice){ copy, bytes.size }, &(int){ NO_SLOT }, codec, text, err);
    free(copy);
    return status;
}

static void assert_decodes(struct slice bytes, const struct codec *wanted, struct slice text)
{
    rpg_error err;
    const struct codec *codec;
    struct buffer decoded = { 0 };
    assert_ok(decode(bytes, &codec, &decoded, &err));
    ck_assert_ptr_eq(codec, wanted);
    ck_assert(slice_equal(buffer_slice(&decoded), text));
    ck_assert_int_eq(buffer_text(&decoded)[decoded.size], '\0');
    buffer_free(&decoded);
}

static void assert_refused(struct slice bytes, rpg_status status, const char *cause)
{
    rpg_error err;
    const struct codec *codec;
    struct buffer text = { 0 };
    ck_assert_int_eq(decode(bytes, &codec, &text, &err), status);
    assert_contains(err.message, cause);
    ck_assert(!codec && !text.data);
}

TEST(codec, every_codec_has_a_family_and_a_name_of_its_own)
{
    ck_assert_ptr_eq(family_of_codec(&codec_mv), &rpgmaker_family);
    for (size_t i = 0; codec_at(i); i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            ck_assert_str_ne(codec_at(i)->name, codec_at(earlier)->name);
}

static const struct {
    const char *text;
    const char *digits;
} mv_vectors[] = {
    { "", "QAA=" },
    { "a", "IZA=" },
    { "ABC", "IIIQwkAA" },
    { "abcdef", "IYIwxgJgpgZkAA==" },
    { "aaaaaaaa", "IY0oAA==" },
    { "{\"a\":1}", "N4IghiBcCMC+QA==" },
    { "é日😀", "JeU9NLwbgAe0AA==" },
};

TEST_ROWS(codec, mv_matches_the_engine, COUNT_OF(mv_vectors))
{
    struct slice text = slice_of(mv_vectors[_i].text);
    struct buffer bytes = encoded(&codec_mv, text);
    ck_assert_str_eq(bytes.data, mv_vectors[_i].digits);
    assert_decodes(buffer_slice(&bytes), &codec_mv, text);
    buffer_free(&bytes);
}

static const char *const mv_spellings[] = {
    "N4IghiBcCMC+Q===", /* Version 1.5's ending. */
    "\nN4IghiBcCMC+QA==\r\n",
    "N4Ighi\r\nBcCMC+QA\r\n==",
    "\xEF\xBB\xBFN4IghiBcCMC+QA==",
    "N4IghiBcCMC+QA==\nAfter0a0merge\n",
};

TEST_ROWS(codec, mv_reads_other_spellings, COUNT_OF(mv_spellings))
{
    assert_decodes(slice_of(mv_spellings[_i]), &codec_mv, slice_of("{\"a\":1}"));
}

struct stream {
    struct buffer digits;
    unsigned digit;
    size_t bits;
};

static void put_bits(struct stream *stream, uint32_t value, int width)
{
    for (int bit = 0; bit < width; bit++) {
        stream->digit = stream->digit << 1 | (value >> bit & 1);
        if (++stream->bits % 6 == 0)
            buffer_add_char(&stream->digits, BASE64_DIGITS[stream->digit % 64]);
    }
}

static int width_of(uint32_t entries)
{
    return 32 - __builtin_clz(entries);
}

static void pad_to(struct stream *stream, size_t word)
{
    put_bits(stream, 0, (int)(word - stream->bits % word));
    put_bits(stream, 0, (int)((6 - stream->bits % 6) % 6));
    while (stream->digits.size % 4 != 0)
        buffer_add_char(&stream->digits, '=');
}

/* Texts of distinct letters end at many bit positions, some on a word's boundary. */
TEST(codec, mv_ends_with_a_whole_word_and_reads_both_endings)
{
    static const char letters[] = "{abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    int on_boundary = 0;
    for (size_t size = 1; size < sizeof letters; size++) {
        for (size_t word = 6; word <= 16; word += 10) {
            struct stream stream = { 0 };
            uint32_t entries = LZ_FIRST_ENTRY;
            for (size_t i = 0; i < size; entries += i++ == 0 ? 1 : 2) {
                put_bits(&stream, LZ_NEW_NARROW, width_of(entries));
                put_bits(&stream, (unsigned char)letters[i], 8);
            }
            put_bits(&stream, LZ_END, width_of(entries));
            on_boundary += stream.bits % 16 == 0;
            pad_to(&stream, word);
            struct slice text = { letters, size };
            assert_decodes(buffer_slice(&stream.digits), &codec_mv, text);
            struct buffer ours = encoded(&codec_mv, text);
            ck_assert(word != 16 || strcmp(ours.data, stream.digits.data) == 0);
            buffer_free(&ours);
            buffer_free(&stream.digits);
        }
    }
    ck_assert_int_gt(on_boundary, 0);
}

TEST(codec, mv_keeps_lone_surrogates_and_refuses_other_invalid_text)
{
    struct slice lone = BYTES("[\xED\xB8\x80\xED\xA0\xBD😀\xED\xA0\xBD.\0\xED\xA0\xBD");
    struct buffer bytes = encoded(&codec_mv, lone);
    assert_decodes(buffer_slice(&bytes), &codec_mv, lone);
    buffer_free(&bytes);

    rpg_error err;
    ck_assert_int_eq(codec_encode(&codec_mv, slice_of("[\xE9]"), 0, slice_of(""), &bytes, &err),
                     RPG_ERR_FORMAT);
    assert_contains(err.message, "not UTF-8");
    buffer_free(&bytes);
    /* Two halves that are spelt apart would come back joined. */
    struct slice halves = slice_of("[\xED\xA0\xBD\xED\xB8\x80]");
    ck_assert_int_eq(codec_encode(&codec_mv, halves, 0, slice_of(""), &bytes, &err),
                     RPG_ERR_FORMAT);
    assert_contains(err.message, "read back");
    buffer_free(&bytes);
}

static void add_random_text(struct buffer *text, uint64_t *seed, size_t size)
{
    static const uint32_t firsts[] = { 0, 'a', 0xE0, 0x7F0, 0x65E5, 0xDC00, 0xFFF0, 0x1F600 };
    uint32_t ranges = 1 + random_below(seed, COUNT_OF(firsts));
    uint32_t spread = 1U << random_below(seed, 7);
    uint32_t offset = random_below(seed, COUNT_OF(firsts));
    buffer_add_char(text, '{');
    while (text->size < size) {
        uint32_t first = firsts[(offset + random_below(seed, ranges)) % COUNT_OF(firsts)];
        utf8_add(text, first + random_below(seed, spread));
    }
}

TEST_ROWS(codec, random_text_round_trips, COUNT_OF(all_codecs))
{
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        struct buffer text = { 0 };
        add_random_text(&text, &seed, random_below(&seed, round % 30 == 0 ? 200000 : 600));
        struct buffer bytes = encoded(all_codecs[_i], buffer_slice(&text));
        assert_decodes(buffer_slice(&bytes), all_codecs[_i], buffer_slice(&text));
        buffer_free(&bytes);
        buffer_free(&text);
    }
}

static const char *const sample_saves[] = { SAMPLES_DIR "/save-mv/file1.rpgsave",
                                            SAMPLES_DIR "/save/file1.rmmzsave" };

TEST_ROWS(codec, samples_encode_to_their_own_bytes, COUNT_OF(sample_saves))
{
    rpg_error err;
    const struct codec *codec;
    struct buffer text = { 0 };
    struct slice file = read_whole_file(sample_saves[_i]);
    assert_ok(decode(file, &codec, &text, &err));
    ck_assert_ptr_eq(codec, all_codecs[_i]);
    assert_contains(text.data, "\"_gold\":");
    struct buffer bytes = encoded(codec, buffer_slice(&text));
    /* zlib-ng compresses to other bytes. */
    if (codec == &codec_mv || !strstr(zlibVersion(), "ng"))
        ck_assert(slice_equal(buffer_slice(&bytes), file));
    buffer_free(&bytes);
    buffer_free(&text);
}

TEST_ROWS(codec, every_truncation_fails, 2)
{
    struct buffer bytes = encoded(all_codecs[_i], slice_of(save_text));
    /* MV's text is whole without its last zeros and = signs. */
    size_t needed = bytes.size;
    while (all_codecs[_i] == &codec_mv && strchr("A=", bytes.data[needed - 1]))
        needed--;
    for (size_t size = 0; size < needed; size++)
        assert_refused((struct slice){ bytes.data, size }, RPG_ERR_FORMAT,
                       size < 2 ? "not a save" : "truncated");
    buffer_free(&bytes);
}

/* MV has no checksum, so a changed byte may give another text. */
TEST_ROWS(codec, damage_is_refused_or_read_safely, 2)
{
    uint64_t seed = 2;
    struct buffer bytes = encoded(all_codecs[_i], slice_of(save_text));
    int refused = 0;
    for (int round = 0; round < 2000; round++) {
        char *victim = &bytes.data[random_below(&seed, (uint32_t)bytes.size)];
        char original = *victim;
        *victim = BASE64_DIGITS[random_below(&seed, LZ_DIGITS)];
        const struct codec *codec;
        struct buffer text = { 0 };
        if (decode(buffer_slice(&bytes), &codec, &text, NULL) != RPG_OK)
            refused++;
        else if (codec == &codec_mz)
            ck_assert_str_eq(text.data, save_text);
        buffer_free(&text);
        *victim = original;
    }
    ck_assert_int_gt(refused, 500);
    buffer_free(&bytes);
}

TEST(codec, mz_reads_a_final_newline_and_a_bare_stream)
{
    struct slice text = slice_of(save_text);
    struct buffer bytes = encoded(&codec_mz, text);
    ck_assert_mem_eq(bytes.data, "\x78\x01", 2);
    ck_assert(utf8_valid(buffer_slice(&bytes)));
    buffer_add_char(&bytes, '\n');
    assert_decodes(buffer_slice(&bytes), &codec_mz, text);
    buffer_add_text(&bytes, "more");
    assert_refused(buffer_slice(&bytes), RPG_ERR_FORMAT, "more follows");
    buffer_free(&bytes);

    for (int level = 0; level <= 9; level++) {
        Bytef bare[256];
        uLongf size = sizeof bare;
        ck_assert_int_eq(compress2(bare, &size, (const Bytef *)text.data, text.size, level), Z_OK);
        assert_decodes((struct slice){ (const char *)bare, size }, &codec_mz, text);
        for (size_t i = 0; i < size; i++)
            utf8_add(&bytes, bare[i]);
        assert_decodes(buffer_slice(&bytes), &codec_mz, text);
        buffer_free(&bytes);
    }
}

TEST(codec, json_keeps_its_mark_and_white_space)
{
    struct slice text = slice_of("\xEF\xBB\xBF\r\n {\"a\": 1}\r\n");
    assert_decodes(text, &codec_json, text);
}

static const struct {
    struct slice bytes;
    const char *cause;
} strangers[] = {
    { BYTES(""), "empty" },
    { BYTES("\xEF\xBB\xBF\r\n"), "empty" },
    { BYTES("<<<<<<< HEAD\nN4IghiBcCMC+QA==\n=======\nIZA=\n>>>>>>> b\n"), "merge conflict" },
    { BYTES("N4IghiBcCMC+QA==\n=======\nIZA=\n>>>>>>> b\n"), "merge conflict" },
    { BYTES("\x78\x01junk\n<<<<<<< HEAD\njunk"), "merge conflict" },
    { BYTES("\x04\x08{\x06:\x0F"), "VX Ace" },
    { BYTES("\x0BLcfSaveData\x64\x01"), "2000 or 2003" },
    { BYTES("PK\x03\x04\x14\0"), "archive" },
    { BYTES("\x1F\x8B\x08\0"), "archive" },
    { BYTES("\xFF\xFE{\0}\0"), "UTF-16" },
    { BYTES("N4IghiBcCMC+QA==N4Ig"), "more follows" },
    { BYTES("N4//////////"), "damaged MV" },
    { BYTES("\x78\x01\x07\x07\x07"), "damaged MZ" },
    { BYTES("Nothing to see here"), "not a save" },
    { BYTES("null"), "not a save" },
    { BYTES("\0\0\0\0"), "not a save" },
};

TEST_ROWS(codec, failure_names_the_cause, COUNT_OF(strangers))
{
    assert_refused(strangers[_i].bytes, RPG_ERR_FORMAT, strangers[_i].cause);
}

/* Each phrase is one letter longer than the last: five billion in all. */
TEST(codec, mv_bomb_is_refused)
{
    enum { LAST_CODE = 100000 };
    struct stream stream = { 0 };
    put_bits(&stream, LZ_NEW_NARROW, 2);
    put_bits(&stream, '{', 8);
    for (uint32_t code = 4; code < LAST_CODE; code++)
        put_bits(&stream, code, width_of(code));
    put_bits(&stream, LZ_END, width_of(LAST_CODE));
    pad_to(&stream, 16);
    assert_refused(buffer_slice(&stream.digits), RPG_ERR_LIMIT, "256 MiB");
    buffer_free(&stream.digits);
}

/* After a full flush a block stands alone, so it can be repeated. */
TEST(codec, mz_bomb_is_refused)
{
    static Bytef zeros[1 << 20];
    Bytef packed[8192];
    z_stream zlib = {
        .next_in = zeros, .avail_in = sizeof zeros, .next_out = packed, .avail_out = sizeof packed
    };
    ck_assert_int_eq(deflateInit(&zlib, 1), Z_OK);
    ck_assert_int_eq(deflate(&zlib, Z_FULL_FLUSH), Z_OK);
    ck_assert(zlib.avail_in == 0 && zlib.avail_out > 0);
    struct slice block = { (const char *)packed + 2, zlib.total_out - 2 };
    deflateEnd(&zlib);

    struct buffer bytes = { 0 };
    buffer_add_text(&bytes, "\x78\x01");
    for (int mebibyte = 0; mebibyte < 4 * LIMIT_TEXT_MIB; mebibyte++)
        buffer_add(&bytes, block);
    assert_refused(buffer_slice(&bytes), RPG_ERR_LIMIT, "256 MiB");
    buffer_free(&bytes);
}
