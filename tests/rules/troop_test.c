#include "rpgmaker/rules/troop.h"
#include "support.h"

static const struct trait twice_as_fast = { TRAIT_PARAM, PARAM_AGI, 2 };
static const struct record bat = { .name = "Bat", .params = { [PARAM_AGI] = 10 } };
static const struct record crab = {
    .name = "Crab",
    .params = { [PARAM_AGI] = 600 },
    .traits = &twice_as_fast,
    .trait_count = 1,
};

TEST(troop, only_namesakes_in_view_get_letters)
{
    struct arena arena = { 0 };
    struct troop_member members[] = {
        { .enemy = &bat }, { .enemy = &bat, .hidden = true },  { .enemy = &crab },
        { .enemy = &bat }, { .enemy = &crab, .hidden = true },
    };
    struct troop troop = { .engine = &engine_mv,
                           .members = members,
                           .member_count = COUNT_OF(members) };
    const char *const names[] = { "Bat A", "Bat", "Crab", "Bat B", "Crab" };
    troop_name_members(&arena, &troop, false);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(members[i].name, names[i]);
    troop_name_members(&arena, &troop, true);
    ck_assert_str_eq(members[3].name, "BatＢ");
    arena_free(&arena);
}

static double agility_under(const struct engine *engine)
{
    const struct catalog catalog = { .engine = engine };
    const struct record *enemies[] = { &bat, &crab };
    struct battler_facts members[COUNT_OF(enemies)] = { 0 };
    for (size_t i = 0; i < COUNT_OF(enemies); i++)
        members[i].params[PARAM_AGI] =
            battler_param((struct battler){ &catalog, .enemy = enemies[i] }, PARAM_AGI);
    return troop_agility(&(struct troop){ .engine = engine, .member_count = COUNT_OF(members) },
                         members);
}

TEST(troop, agility_counts_traits_and_the_engine_s_cap)
{
    ck_assert_double_eq(agility_under(&engine_mv), (10 + 999) / 2.0);
    ck_assert_double_eq(agility_under(&engine_mz), (10 + 1200) / 2.0);
}

TEST(troop, a_doubled_drop_is_at_most_certain)
{
    ck_assert_double_eq(drop_chance(&(struct drop){ .denominator = 8 }, false), 0.125);
    ck_assert_double_eq(drop_chance(&(struct drop){ .denominator = 8 }, true), 0.25);
    ck_assert_double_eq(drop_chance(&(struct drop){ .denominator = 1 }, true), 1);
}

static const struct {
    int a;
    int b;
    const char *turns; /* From turn 0. */
} turn_tests[] = {
    { 0, 0, "x......" }, { 3, 0, "...x..." }, { 0, 2, "..x.x.x" },
    { 0, 1, ".xxxxxx" }, { 4, 2, "....x.x" }, { 1, 3, ".x..x.." },
};

TEST_ROWS(troop, turn_conditions, COUNT_OF(turn_tests))
{
    struct troop_page page = {
        .tests_turn = true,
        .turn_a = turn_tests[_i].a,
        .turn_b = turn_tests[_i].b,
    };
    for (int turn = 0; turn_tests[_i].turns[turn]; turn++)
        ck_assert_int_eq(page_fits_turn(&page, turn), turn_tests[_i].turns[turn] == 'x');
}

static const struct {
    int turn;
    bool turn_end;
    const char *states; /* Unmet, spent, runs, follows or blocked. */
} moments[] = {
    { 0, false, "uuuuuu" }, { 1, false, "urfuuu" }, { 1, true, "ussruu" },
    { 2, false, "usruuu" }, { 2, true, "usssuu" },  { 3, false, "usrufb" },
};

TEST_ROWS(troop, spans_decide_which_page_runs, COUNT_OF(moments))
{
    struct troop_page pages[] = {
        { .span = SPAN_MOMENT },
        { .span = SPAN_BATTLE, .tests_turn = true, .turn_b = 1 },
        { .span = SPAN_TURN, .tests_turn = true, .turn_b = 1 },
        { .span = SPAN_BATTLE, .at_turn_end = true },
        { .span = SPAN_MOMENT, .tests_turn = true, .turn_a = 3 },
        { .span = SPAN_BATTLE, .tests_turn = true, .turn_a = 3 },
    };
    struct troop troop = { .engine = &engine_mv, .pages = pages, .page_count = COUNT_OF(pages) };
    const struct page_subjects subjects[COUNT_OF(pages)] = { 0 };
    struct battle_moment moment = { moments[_i].turn, moments[_i].turn_end, subjects };
    bool spent[COUNT_OF(pages)];
    enum page_verdict states[COUNT_OF(pages)];
    char letters[COUNT_OF(pages) + 1] = "";
    pages_replay(&troop, &moment, spent);
    pages_judge(&troop, &moment, spent, states);
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        letters[i] = "usrfb"[states[i]];
    ck_assert_str_eq(letters, moments[_i].states);
}
