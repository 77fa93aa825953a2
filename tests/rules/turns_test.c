#include "rpgmaker/rules/turn_order.h"
#include "support.h"

enum { K1, K2, K3, T1, T2, T3 };

TEST_ROWS(turns, the_queue_plays_a_known_battle_in_one_call_or_two, 15)
{
    rpg_queue_unit units[] = { { K1, 1, 5 }, { K2, 4, 2 }, { K3, 3, 1 },
                               { T1, 8, 3 }, { T2, 5, 1 }, { T3, 2, 1 } };
    const int expected[] = { K1, T3, K3, K2, K1, T1, T2, K1, K2, T3, T1, K3, K1, K2 };
    int order[COUNT_OF(expected)];
    size_t first = (size_t)_i;
    ck_assert_int_eq(rpg_queue_play(units, 6, 8, order, first, NULL), RPG_OK);
    ck_assert_int_eq(rpg_queue_play(units, 6, 8, order + first, 14 - first, NULL), RPG_OK);
    ck_assert_mem_eq(order, expected, sizeof(expected));
}

TEST(turns, the_queue_refuses_numbers_out_of_range)
{
    rpg_queue_unit bad[] = { { 1, 0, 1 }, { 1, 9, 1 }, { 1, 1, -1 } };
    int order;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_eq(rpg_queue_play(&bad[i], 1, 8, &order, 1, NULL), RPG_ERR_USAGE);
    ck_assert_int_eq(rpg_queue_play(NULL, 0, 8, &order, 1, NULL), RPG_ERR_USAGE);
}

TEST(turns, a_seed_gives_splitmix_s_numbers)
{
    uint64_t state = 0;
    ck_assert_int_eq(queue_roll(&state, 0x10000), 0xcdaf + 1);
    ck_assert_int_eq(queue_roll(&state, 0x10000), 0x65f4 + 1);
}

enum { BATTLERS = 4, ORDERS = 256 };

struct tally {
    double rounds;
    double before[BATTLERS][BATTLERS];
    double orders[ORDERS]; /* By the battlers' ranks, as digits. */
};

static void count_rounds(const struct speed_range *ranges, double *speeds, size_t rolled,
                         struct tally *tally)
{
    if (rolled < BATTLERS) {
        for (int roll = 0; roll < (int)ranges[rolled].rolls; roll++) {
            speeds[rolled] = ranges[rolled].lowest + roll;
            count_rounds(ranges, speeds, rolled + 1, tally);
        }
        return;
    }
    size_t order = 0;
    for (size_t b = 0; b < BATTLERS; b++) {
        size_t rank = 0;
        for (size_t a = 0; a < BATTLERS; a++) {
            bool first = speeds[a] > speeds[b] || (speeds[a] == speeds[b] && a < b);
            tally->before[a][b] += first;
            rank += first;
        }
        order |= rank << (2 * b);
    }
    tally->orders[order]++;
    tally->rounds++;
}

TEST_ROWS(turns, chances_match_a_count_of_every_roll, 60)
{
    uint64_t state = (uint64_t)_i + 1;
    struct speed_range ranges[BATTLERS];
    for (size_t i = 0; i < BATTLERS; i++) {
        double agility = random_below(&state, 40);
        ranges[i] = speed_range_of(agility, random_below(&state, 24) / 2.0 - agility);
    }
    struct tally tally = { 0 };
    double speeds[BATTLERS];
    count_rounds(ranges, speeds, 0, &tally);
    for (size_t a = 0; a < BATTLERS; a++)
        for (size_t b = 0; b < BATTLERS; b++)
            if (a != b)
                ck_assert_double_eq(chance_before(ranges, a, b), tally.before[a][b] / tally.rounds);

    struct arena arena = { 0 };
    struct likely_order likely = most_likely_order(&arena, ranges, BATTLERS);
    size_t order = 0;
    for (size_t rank = 0; rank < BATTLERS; rank++)
        order |= rank << (2 * likely.places[rank]);
    ck_assert(likely.proven);
    ck_assert_double_eq_tol(likely.chance, tally.orders[order] / tally.rounds, 1e-12);
    for (size_t other = 0; other < ORDERS; other++)
        ck_assert_double_le(tally.orders[other], tally.orders[order]);
    arena_free(&arena);
}

TEST(turns, a_crowd_of_equals_ends_the_search_unproven)
{
    struct speed_range ranges[30];
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        ranges[i] = speed_range_of(400, 0);
    struct arena arena = { 0 };
    struct likely_order likely = most_likely_order(&arena, ranges, COUNT_OF(ranges));
    ck_assert(!likely.proven);
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        ck_assert_uint_eq(likely.places[i], i);
    arena_free(&arena);
}

TEST(turns, gauges_fill_by_the_root_of_agility)
{
    struct gauge_rules rules = { .base_agility = 81 };
    struct gauge gauges[] = { gauge_start(rules, 81, 0, false), gauge_start(rules, 16, 0, false) };
    const double expected[][2] = { { 0, 45 }, { 0, 105 }, { 1, 105 }, { 0, 165 } };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        double frame;
        ck_assert_double_eq((double)gauge_take_turn(gauges, 2, &frame), expected[i][0]);
        ck_assert_double_eq(frame, expected[i][1]);
    }
    rules.active = true;
    struct gauge confused = gauge_start(rules, 81, -25, true);
    ck_assert_double_eq(confused.next, 240);
    ck_assert_double_eq(confused.cast, 120);
}
