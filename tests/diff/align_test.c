#include "schema/diff/diff.h"
#include "support.h"

enum { SHORT = 40, LONG = 3000 };

static int common_length(const int *a, int a_count, const int *b, int b_count)
{
    int table[SHORT + 1][SHORT + 1] = { 0 };
    for (int i = 1; i <= a_count; i++) {
        for (int j = 1; j <= b_count; j++) {
            int skipped = table[i - 1][j] > table[i][j - 1] ? table[i - 1][j] : table[i][j - 1];
            table[i][j] = a[i - 1] == b[j - 1] ? table[i - 1][j - 1] + 1 : skipped;
        }
    }
    return table[a_count][b_count];
}

/* The first rows are long enough to pass the bound on the search. */
TEST_ROWS(align, what_is_not_reported_is_the_longest_common_part, 80)
{
    uint64_t seed = (uint64_t)_i + 1;
    bool is_long = _i < 4;
    static int numbers[SIDES][LONG];
    int counts[SIDES];
    struct buffer texts[SIDES] = { 0 };
    struct json_index indexes[SIDES] = { 0 };
    struct data_place list = { 0 };
    rpg_error err;
    for (int side = 0; side < SIDES; side++) {
        counts[side] = is_long ? LONG - side * _i * 700 : (int)random_below(&seed, SHORT);
        buffer_add_char(&texts[side], '[');
        for (int i = 0; i < counts[side]; i++) {
            numbers[side][i] = (int)random_below(&seed, 5);
            buffer_printf(&texts[side], "%s%d", i > 0 ? "," : "", numbers[side][i]);
        }
        buffer_add_char(&texts[side], ']');
        assert_ok(json_parse(&indexes[side], buffer_slice(&texts[side]), &err));
        list.in[side] = json_root(&indexes[side]);
    }
    struct arena arena = { 0 };
    struct data_places pairs = align_lists(&list, "code", &arena);
    static int kept[SIDES][LONG];
    int kept_counts[SIDES] = { 0 };
    for (int side = 0; side < SIDES; side++) {
        bool reported[LONG] = { 0 };
        for (size_t i = 0; i < pairs.count; i++)
            if (json_exists(pairs.items[i].in[side]))
                reported[place_index(&pairs.items[i], side)] = true;
        for (int i = 0; i < counts[side]; i++)
            if (!reported[i])
                kept[side][kept_counts[side]++] = numbers[side][i];
        json_index_free(&indexes[side]);
        buffer_free(&texts[side]);
    }
    ck_assert_int_eq(kept_counts[OLD], kept_counts[NEW]);
    ck_assert_mem_eq(kept[OLD], kept[NEW], (size_t)kept_counts[OLD] * sizeof(int));
    if (is_long)
        ck_assert_int_gt(kept_counts[OLD], counts[NEW] / 2);
    else
        ck_assert_int_eq(kept_counts[OLD],
                         common_length(numbers[OLD], counts[OLD], numbers[NEW], counts[NEW]));
    arena_free(&arena);
}
