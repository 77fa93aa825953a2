/* Parties and views are spelt as strings of digits: 0 is Vi, 1 Kabbu and 2 Leif. */
#include <rpgkit/formation.h>

#include "support.h"

static rpg_place places[4];

static size_t read_ids(const char *digits, int ids[4])
{
    size_t count = 0;
    for (; digits[count]; count++)
        ids[count] = digits[count] - '0';
    return count;
}

static rpg_formation party_of(const char *digits)
{
    int ids[4];
    size_t count = read_ids(digits, ids);
    return rpg_formation_change_party(places, ids, count);
}

static void assert_walks(const rpg_formation *formation, const char *trueid, const char *animid)
{
    ck_assert_uint_eq(formation->count, strlen(animid));
    for (size_t i = 0; i < formation->count; i++) {
        ck_assert_int_eq(places[i].trueid, trueid[i] - '0');
        ck_assert_int_eq(places[i].animid, animid[i] - '0');
        ck_assert_int_eq(places[i].partyorder, animid[i] - '0');
    }
}

static void assert_fights(const rpg_formation *formation, const char *members)
{
    ck_assert_uint_eq(formation->fighters, strlen(members));
    for (int i = 0; members[i]; i++)
        ck_assert_int_eq(rpg_formation_find(formation, RPG_BY_BATTLE_POSITION, i)->trueid,
                         members[i] - '0');
}

static const struct {
    const char *trueid, *moves, *animid, *partypointer, *fighters;
} played[] = {
    { "012", "battle", "012", "012", "012" },
    { "012", "switch,switch,switch,battle", "012", "012", "012" },
    { "012", "switch,battle", "120", "120", "120" },
    { "012", "switch,switch,battle", "201", "201", "201" },
    { "01", "battle", "01", "01", "01" },
    { "01", "switch,switch,battle", "01", "01", "01" },
    { "01", "switch,battle", "10", "10", "10" },
    { "1", "battle", "1", "0", "1" },
    { "1", "switch,battle", "1", "0", "1" },
    { "012", "switch,battle,rotate", "120", "201", "201" },
    { "012", "switch,battle,rotate,swap 2 1", "120", "102", "102" },
    { "012", "switch, battle, rotate, swap 2 1, rotate", "120", "021", "021" },
    { "01", "battle,rotate", "01", "10", "10" },
    { "01", "battle,swap 0 1", "01", "10", "10" },
    { "1", "battle,rotate", "1", "0", "1" },
    { "012", "battle,swap 0 1,battle", "012", "012", "012" },
};

TEST_ROWS(formation, moves_change_only_their_own_view, COUNT_OF(played))
{
    rpg_error err;
    rpg_formation formation = party_of(played[_i].trueid);
    assert_ok(rpg_formation_replay(&formation, played[_i].moves, &err));
    assert_walks(&formation, played[_i].trueid, played[_i].animid);
    assert_fights(&formation, played[_i].fighters);
    for (size_t i = 0; i < formation.fighters; i++)
        ck_assert_int_eq((int)places[i].partypointer, played[_i].partypointer[i] - '0');
}

/* After each number of switches: the walking order, and the battle order or NULL for a hang. */
static const struct {
    const char *trueid;
    rpg_order verdict;
    const char *after[3][2];
} orders[] = {
    { "012", RPG_ORDER_SAFE, { { "012", "012" }, { "120", "120" }, { "201", "201" } } },
    { "01", RPG_ORDER_SAFE, { { "01", "01" }, { "10", "10" } } },
    { "2", RPG_ORDER_SAFE, { { "2", "2" } } },
    { "02", RPG_ORDER_HANGS, { { "02", "02" }, { "20", NULL } } },
    { "10", RPG_ORDER_MISALIGNS, { { "10", "01" }, { "01", "10" } } },
    { "12", RPG_ORDER_HANGS, { { "12", "21" }, { "21", NULL } } },
    { "20", RPG_ORDER_HANGS, { { "20", NULL }, { "02", "20" } } },
    { "21", RPG_ORDER_HANGS, { { "21", NULL }, { "12", "12" } } },
    { "021", RPG_ORDER_MISALIGNS, { { "021", "021" }, { "210", "102" }, { "102", "210" } } },
    { "102", RPG_ORDER_MISALIGNS, { { "102", "021" }, { "021", "102" }, { "210", "210" } } },
    { "120", RPG_ORDER_MISALIGNS, { { "120", "201" }, { "201", "012" }, { "012", "120" } } },
    { "201", RPG_ORDER_MISALIGNS, { { "201", "120" }, { "012", "201" }, { "120", "012" } } },
    { "210", RPG_ORDER_MISALIGNS, { { "210", "021" }, { "102", "102" }, { "021", "210" } } },
};

TEST_ROWS(formation, each_stored_order_aligns_misaligns_or_hangs, COUNT_OF(orders))
{
    rpg_formation formation = party_of(orders[_i].trueid);
    for (size_t switches = 0; switches < formation.count; switches++) {
        const char *const *after = orders[_i].after[switches];
        assert_walks(&formation, orders[_i].trueid, after[0]);
        ck_assert_int_eq(rpg_formation_start_battle(&formation, NULL),
                         after[1] ? RPG_OK : RPG_ERR_REFUSED);
        if (after[1])
            assert_fights(&formation, after[1]);
        rpg_formation_switch(&formation);
    }
    int ids[4];
    size_t count = read_ids(orders[_i].trueid, ids);
    ck_assert_int_eq(rpg_formation_judge(ids, count, NULL, 0), orders[_i].verdict);
}

static const struct {
    const char *trueid;
    rpg_order verdict;
    const char *reason;
} reasons[] = {
    { "10", RPG_ORDER_MISALIGNS, "walks as Kabbu, Vi starts its battles as Vi, Kabbu" },
    { "12", RPG_ORDER_HANGS, "hangs the game when Leif leads" },
    { "", RPG_ORDER_INVALID, "empty" },
    { "0120", RPG_ORDER_INVALID, "Vi is in the party twice" },
    { "03", RPG_ORDER_INVALID, "no member 3" },
};

TEST_ROWS(formation, a_bad_order_has_a_reason, COUNT_OF(reasons))
{
    int ids[4];
    char reason[256];
    size_t count = read_ids(reasons[_i].trueid, ids);
    ck_assert_int_eq(rpg_formation_judge(ids, count, reason, sizeof reason), reasons[_i].verdict);
    assert_contains(reason, reasons[_i].reason);
}

static const char *const bad_moves[][2] = {
    { "switch,dance", "move 2, \"dance\": the moves are" },
    { "rotate", "put \"battle\" before it" },
    { "battle,switch,swap 0 1", "put \"battle\" before it" },
    { "battle,swap 0 3", "no fighter has index 3" },
    { "battle,swap 1 1", "two different" },
    { "battle,swap 1", "swap INDEX INDEX" },
    { "battle,swap 0 1 2", "swap INDEX INDEX" },
};

TEST_ROWS(formation, a_bad_move_is_named, COUNT_OF(bad_moves))
{
    rpg_error err;
    rpg_formation formation = party_of("012");
    ck_assert_int_eq(rpg_formation_replay(&formation, bad_moves[_i][0], &err), RPG_ERR_USAGE);
    assert_contains(err.message, bad_moves[_i][1]);
}

TEST(formation, one_key_finds_another_place_in_each_view)
{
    rpg_error err;
    rpg_formation formation = party_of("012");
    assert_ok(rpg_formation_replay(&formation, "switch,battle", &err));
    ck_assert_ptr_eq(rpg_formation_find(&formation, RPG_BY_INDEX, 0), &places[0]);
    ck_assert_ptr_eq(rpg_formation_find(&formation, RPG_BY_ANIMID, 0), &places[2]);
    ck_assert_ptr_eq(rpg_formation_find(&formation, RPG_BY_BATTLE_POSITION, 0), &places[1]);

    formation = party_of("1");
    ck_assert_ptr_eq(rpg_formation_find(&formation, RPG_BY_TRUEID, 1), &places[0]);
    ck_assert_ptr_null(rpg_formation_find(&formation, RPG_BY_TRUEID, 0));
    ck_assert_ptr_null(rpg_formation_find(&formation, RPG_BY_INDEX, 1));
    ck_assert_ptr_null(rpg_formation_find(&formation, RPG_BY_BATTLE_POSITION, -1));
}
