#include "base/number.h"

#include <limits.h>
#include <math.h>

#include "support.h"

static const struct {
    double value;
    const char *text;
} spellings[] = {
    { 0, "0" },
    { -0.0, "0" },
    { -120, "-120" },
    { 0.1 + 0.2, "0.30000000000000004" },
    { -1.5, "-1.5" },
    { NUMBER_MAX_EXACT, "9007199254740991" },
    { 1e20, "100000000000000000000" },
    { 1e21, "1e+21" },
    { 0.000001, "0.000001" },
    { 1e-7, "1e-7" },
    { 4.094602477137279e+229, "4.094602477137279e+229" },
    { -5.134320036573117e-27, "-5.134320036573117e-27" },
    { 5e-324, "5e-324" },
    { INFINITY, "null" },
    { NAN, "null" },
};

TEST_ROWS(base, numbers_are_spelt_as_in_javascript, COUNT_OF(spellings))
{
    struct number_text spelt = number_text(spellings[_i].value);
    ck_assert_str_eq(spelt.text, spellings[_i].text);
}

TEST(base, random_numbers_read_back)
{
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        double mantissa = random_below(&seed, 1U << 30) / (1.0 + random_below(&seed, 1000));
        double value = ldexp(round % 2 ? mantissa : -mantissa, (int)random_below(&seed, 200) - 120);
        double again;
        ck_assert(number_parse(slice_of(number_text(value).text), &again) && again == value);
    }
}

TEST(base, only_whole_texts_are_numbers)
{
    static const char *const others[] = { "",    "-",     "1x", " 1",  "1e",   "0x10",  "inf",
                                          "1,5", "1.2.3", ".",  ".-5", "1.5e", "1.5e+", "1e.5" };
    double number;
    int id;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        ck_assert_msg(!number_parse(slice_of(others[i]), &number), "%s", others[i]);
        ck_assert_msg(!number_parse_id(slice_of(others[i]), &id), "%s", others[i]);
    }
    ck_assert(number_parse((struct slice){ "+2.5e19", 6 }, &number) && number == 25);
    ck_assert(number_parse_id(slice_of("2147483647"), &id) && id == INT_MAX);
    ck_assert(!number_parse_id(slice_of("2147483648"), &id));
    ck_assert(!number_parse_id(slice_of("-1"), &id));
}

TEST(base, numbers_round_and_clamp)
{
    ck_assert(number_round(2.5) == 3 && number_round(-2.5) == -2);
    ck_assert(number_round(0.49999999999999994) == 0);
    ck_assert_int_eq(number_to_int(-2.9), -2);
    ck_assert_int_eq(number_to_int(1e30), INT_MAX);
    ck_assert_int_eq(number_to_int(-INFINITY), -INT_MAX);
    ck_assert_int_eq(number_to_int(NAN), 0);
}
