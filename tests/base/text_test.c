#include "base/text.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "support.h"

TEST(base, every_code_point_survives_utf8)
{
    for (uint32_t point = 0; point <= 0x10FFFF; point++) {
        char bytes[UTF8_MOST_BYTES];
        struct slice text = { bytes, utf8_encode(point, bytes) };
        bool valid = utf8_valid(text);
        if (utf8_take(&text) != point || text.size != 0 || valid == utf8_is_surrogate(point))
            ck_abort_msg("U+%04X", point);
    }
}

static const char *const invalid[] = {
    "\x80", "\xC0\x80", "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF", "\xF4\x90\x80\x80", "\xE6\x97", "\xC3(",
};

TEST_ROWS(base, invalid_utf8_is_taken_a_byte_at_a_time, COUNT_OF(invalid))
{
    struct slice text = slice_of(invalid[_i]);
    ck_assert(!utf8_valid(text));
    ck_assert_uint_eq(utf8_take(&text), UTF8_REPLACEMENT);
    ck_assert_ptr_eq(text.data, invalid[_i] + 1);
}

static const struct {
    const char *text;
    const char *printable;
    const char *plain;
} shown[] = {
    { "勇者é😀", "勇者é😀", "勇者é😀" },
    { "a\r\n\tb", "a   b", "a   b" },
    { "\x1B[2J\xC2\x9B\xFF\xED\xA0\x80", "�[2J���", "�[2J���" },
    { "\\C[2]\\i[64]Potion\\.", "\\C[2]\\i[64]Potion\\.", "Potion" },
    { "\\V[1] \\C[2 \\", "\\V[1] \\C[2 \\", "\\V[1] \\C[2 \\" },
};

TEST_ROWS(base, shown_text_cannot_drive_a_terminal, COUNT_OF(shown))
{
    char *printable = rpg_text_printable(shown[_i].text);
    char *plain = rpg_text_plain(shown[_i].text);
    ck_assert_str_eq(printable, shown[_i].printable);
    ck_assert_str_eq(plain, shown[_i].plain);
    free(printable);
    free(plain);
}

TEST(base, names_fold_as_people_type_them)
{
    struct buffer folded = { 0 };
    text_normalize(" \\I[5]King’s　ÉPÉE Меч ΟΔΟΣ οδος ß ", &folded);
    ck_assert_str_eq(folded.data, "king's épée меч οδοσ οδοσ ß");
    buffer_free(&folded);
    ck_assert(rpg_text_matches("\\C[2]Hi-Potion", "hi-pot"));
    ck_assert(!rpg_text_matches("\\C[2]Hi-Potion", "c[2"));
    ck_assert(rpg_text_matches("Grande ÉPÉE", "epee"));
    ck_assert(rpg_text_matches("Cafe\u0301 noir", "café n"));
    ck_assert(!rpg_text_matches("ガラス", "カラス"));
    ck_assert(!rpg_text_matches("a ≠ b", "="));
}

TEST(base, a_cut_moves_back_to_a_whole_character)
{
    ck_assert_uint_eq(utf8_start("a勇b", 3), 1);
    ck_assert_uint_eq(utf8_start("a勇b", 4), 4);
    ck_assert_uint_eq(utf8_start("\x80\x80", 1), 0);
}

TEST(base, distance_counts_edits)
{
    ck_assert_uint_eq(text_distance(slice_of("kitten"), slice_of("sitting")), 3);
    ck_assert_uint_eq(text_distance(slice_of(""), slice_of("abc")), 3);
    ck_assert_uint_eq(text_distance(slice_of("same"), slice_of("same")), 0);
}
