#include <rpgkit/check.h>

#include "save/fixture.h"

#define SAMPLE "bugfables/save0.dat"
#define LEIF_GONE "switch 41 off\nleave Leif\n"

static const char *const changes[][3] = {
    { "gold +5", "/global/berries", "133" },
    { "gold max", "/global/berries", "999" },
    { "item \"crunchy leaf\" 1", "/items/bag", "[0,1,13,11,8]" },
    { "item Mushroom max", "/items/bag", "[0,0,1,13,11,8,13,13,13,13]" },
    { "set /global/bag_cap 2\nitem 0 -1", "/items/bag", "[0,1,13,11,8]" },
    { "set /items/bag [900,1,900]\nitem 900 1", "/items/bag", "[900,1]" },
    { "keyitem 25 1", "/items/key", "[27,41,37,25]" },
    { "storage \"Aphid Egg\" 0", "/items/storage", "[1,23]" },
    { "medal Detector +1", "/medals/6", "{\"id\":2,\"target\":-2}" },
    { "medal \"HP Plus\" 1", "/medals/2", "{\"id\":1,\"target\":-2}" },
    { "equip @2 \"HP Plus\"", "/global/free_mp", "5" },
    { "equip Kabbu 0\nhp Kabbu max", "/party/1/hp", "12" },
    { "equip party \"TP Plus\" 3", "/global/free_mp", "4" },
    { "equip party 1 3\nunequip party 1", "/global/free_mp", "7" },
    { "equip party 1 3\ntp 16\nunequip party 1 3", "/global/tp", "13" },
    { "equip party 1 3\nequip Vi 7 1\nunequip Vi 7 1", "/global/free_mp", "4" },
    { "equip \"TP Plus\" 3", "/global/free_mp", "4" },
    { "equip \"TP Plus\" 3\nunequip 1\nequip 1", "/global/free_mp", "4" },
    { "equip party 1 3\nequip Vi 7 1\nunequip Vi 7", "/global/free_mp", "4" },
    { "unequip all\nmedal all 0", "/medals", "[]" },
    { "unequip all\nmedal all 0\nmedal all 1", "/medals/40", "{\"id\":40,\"target\":-2}" },
    { "item all 0", "/items/bag", "[]" },
    { "keyitem all 0", "/items/key", "[]" },
    { "heal Vi\nunequip Vi 0", "/party/0/hp", "8" },
    { "unequip all", "/global/free_mp", "11" },
    { "unequip all", "/party/0/max_hp", "8" },
    { "unequip all\nswitch ruigee on\nequip Vi 0", "/global/free_mp", "9" },
    { "heal all", "/party/2/hp", "8" },
    { "heal all", "/global/tp", "13" },
    { "bonus Vi hp 3", "/bonuses/4", "{\"type\":0,\"amount\":3,\"target\":0}" },
    { "bonus Vi hp 3", "/party/0/max_hp", "13" },
    { "bonus party atk +1", "/party/2/base_atk", "3" },
    { "bonus party hp 0", "/party/1/hp", "9" },
    { "bonus party tp 0", "/global/tp", "10" },
    { "bonus party mp 2", "/bonuses/2", "{\"type\":4,\"amount\":2,\"target\":-1}" },
    { "bonus party mp 2", "/global/free_mp", "3" },
    { "rank 25", "/global/needed_exp", "137" },
    { "rank 25", "/global/exp", "42" },
    { "rank max", "/global/exp", "140" },
    { "rank max\nrank 1", "/global/exp", "0" },
    { "switch morefarm on\nrank 3", "/global/needed_exp", "110" },
    { "exp max", "/global/exp", "103" },
    { "switch 0 on", "/flags/0", "true" },
    { "switch 614 on", "/header/hardest", "true" },
    { "switch 88 on", "/global/icons", "2" },
    { "variable bank 10000", "/flagvars/26", "10000" },
    { "variable 0 -4", "/flagvars/0", "-4" },
    { "rename file 12", "/header/name", "\"12\"" },
    { "rename file \" é\"", "/flagstrings/10", "\" é\"" },
    { LEIF_GONE, "/flags/16", "false" },
    { LEIF_GONE "join Leif", "/flags/16", "true" },
    { LEIF_GONE "bonus party def 1\njoin Leif", "/party/2",
      "{\"trueid\":2,\"hp\":8,\"max_hp\":8,\"base_hp\":8,\"atk\":2,\"base_atk\":2,\"def\":1,"
      "\"base_def\":1}" },
    { "leader Vi", "/party/0/trueid", "0" },
};

TEST_ROWS(edit, a_bug_fables_save_changes, COUNT_OF(changes))
{
    rpg_save *save = open_sample(SAMPLE);
    const char *before = text_of(save);
    apply(save, changes[_i][0]);
    assert_raw(save, changes[_i][1], changes[_i][2]);
    rpg_edit_undo(save);
    ck_assert(strcmp(text_of(save), before) == 0);
}

static const char *const refusals[][2] = {
    { "gold 1000", "cap of 999" },
    { "item Mushroom +5", "room for 10" },
    { "storage 0 32", "room for 35" },
    { "item 900 1", "not known to use" },
    { "item \"Explorer Permit\" 1", "use 'keyitem'" },
    { "keyitem \"History Book\" 1", "give the id" },
    { "keyitem 25 5000", "at most 1000" },
    { "medal \"HP Plus\" 0", "unequip first" },
    { "equip party \"TP Plus\"", "not known" },
    { "equip party 1 8", "7 free" },
    { "equip Vi 1 3", "whole party" },
    { "equip Vi 0 1", "costs 2 MP" },
    { "equip party Detector 1", "no spare" },
    { "equip party 1 3\nset /medals/- {\"id\":4,\"target\":0}\nunequip Vi 4", "not known" },
    { "equip \"HP Plus\"", "write it as" },
    { "item all 1", "room for 10" },
    { "item all max", "needs a number" },
    { "equip party 1 3\nunequip party 1 4", "at most 7" },
    { "unequip Kabbu 0", "not equipped on Kabbu" },
    { "hp Vi 11", "cap of 10" },
    { "hp Vi 0\nhp Kabbu 0\nhp Leif 0", "nobody" },
    { "tp 14", "cap of 13" },
    { "equip party 1 3\ntp max", "not known" },
    { "bonus Vi tp 1", "bonus party tp" },
    { "bonus Vi hp 2147483647", "more than the game can count" },
    { "equip Leif 0\nbonus party mp 0", "unequip medals" },
    { "rank 28", "cap of 27" },
    { "exp 104", "cap of 103" },
    { "switch 750 on", "750 flags" },
    { "switch 715 on", "upgraded" },
    { "switch mystery on", "medal queue" },
    { "switch 16 off", "'leave'" },
    { "switch ruigee on", "unequip all" },
    { "variable 70 1", "70 flagvars" },
    { "variable 27 10000", "cap of 9999" },
    { "variable bank +5", "outright" },
    { "rename file a,b", "comma" },
    { "rename Vi Bee", "only the file" },
    { "leader Leif", "starts its battles as" },
    { "leave Kabbu", "hangs" },
    { "leave Leif", "past its first chapter" },
    { "equip Leif 0\n" LEIF_GONE, "wears medals" },
    { LEIF_GONE "leave Kabbu", "at least Vi and Kabbu" },
    { "join 3", "no member 3" },
    { "teleport 1 1 1", "for RPG Maker saves" },
    { "set /header/name \"a,b\"", "cannot hold" },
    { "set /flags/900 true", "cannot hold" },
    { "unset /global/rank", "cannot hold" },
    { "set /enemies [{\"seen\":1}]", "could not load" },
    { "set /global/berries \"many\"", "would break the save" },
    { "unset /party/1", "would break the save" },
};

TEST_ROWS(edit, a_bug_fables_refusal_says_why, COUNT_OF(refusals))
{
    assert_refused(open_sample(SAMPLE), refusals[_i][0], refusals[_i][1]);
}

TEST(edit, a_typed_cost_lasts_as_long_as_its_edit)
{
    rpg_save *save = open_sample("bugfables/save0.dat");
    assert_refused(save, "equip party 1 8", "7 free");
    assert_refused(save, "equip party 1", "not known");
    apply(save, "equip party 1 3");
    assert_shown(save, "medals/3/cost", "3");
    ck_assert_ptr_nonnull(rpg_edit_undo(save));
    assert_shown(save, "medals/3/cost", "null");
    assert_refused(save, "equip party 1", "not known");
    ck_assert_ptr_nonnull(rpg_edit_redo(save));
    apply(save, "unequip all");
    apply(save, "equip party 1");
    assert_raw(save, "/global/free_mp", "8");
}

TEST(edit, force_misaligns_a_party_but_never_hangs_it)
{
    rpg_error err;
    rpg_save *save = open_sample(SAMPLE);
    ck_assert_int_eq(rpg_edit(save, "leave Kabbu", RPG_EDIT_FORCE, &err), RPG_ERR_REFUSED);
    const char *before = text_of(save);
    apply_forced(save, "order Leif Vi");
    assert_raw(save, "/party/0/hp", "5");
    assert_raw(save, "/party/2/trueid", "1");
    apply(save, "order Vi Kabbu");
    ck_assert(strcmp(text_of(save), before) == 0);
}

TEST(edit, each_family_lists_and_takes_its_own_verbs)
{
    rpg_error err;
    rpg_doc *verbs;
    assert_ok(rpg_edit_verbs(open_sample(SAMPLE), &verbs, &err));
    const char *json = keep_text(rpg_doc_json(verbs));
    rpg_doc_free(verbs);
    assert_contains(json, "\"medal\"");
    ck_assert_ptr_null(strstr(json, "\"teleport\""));
    assert_refused(open_sample("save1.json"), "medal 0 1", "for Bug Fables saves");
}

TEST_ROWS(edit, no_run_of_bug_fables_verbs_gives_savecheck_a_finding, 4)
{
    static const char *const lines[] = {
        "bonus party hp +2", "bonus party hp -1", "bonus Leif atk +1", "bonus party mp -3",
        "bonus party mp +1", "bonus party tp -1", "equip Kabbu 0",     "unequip Kabbu 0",
        "equip party 1 3",   "unequip party 1",   "unequip all",       "switch ruigee on",
        "switch ruigee off", "heal all",          "rank +9",           "item 0 +2",
        "switch 41 off",     "leave Leif",        "join Leif",         "swap @1 @2",
    };
    rpg_error err;
    rpg_save *save = open_sample(SAMPLE);
    uint64_t seed = (uint64_t)_i + 1;
    int applied = 0;
    for (int step = 0; step < 60; step++) {
        const char *line = lines[random_below(&seed, COUNT_OF(lines))];
        applied += rpg_edit(save, line, 0, &err) == RPG_OK;
        rpg_doc *report;
        assert_ok(rpg_check_save(save, &report, &err));
        const char *findings = keep_text(rpg_doc_json(rpg_doc_get(report, "findings")));
        rpg_doc_free(report);
        ck_assert_msg(strcmp(findings, "[]") == 0, "after '%s': %.300s", line, findings);
    }
    ck_assert_int_gt(applied, 20);
}
