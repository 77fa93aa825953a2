#include <rpgkit/edit.h>
#include <rpgkit/member.h>

#include "save/fixture.h"

enum { BRAM = 2, GREATSWORD = 7, WILLOW_STAFF = 8 };

TEST(report, a_fitting_foretells_the_edit_and_leaves_no_trace)
{
    rpg_error err;
    rpg_doc *fitting, *after;
    rpg_save *save = open_sample("save1.json");
    assert_ok(rpg_edit(save, "gold 1", 0, &err));
    ck_assert_ptr_nonnull(rpg_edit_undo(save));
    rpg_fitting wanted = { .actor = BRAM, .table = RPG_WEAPONS, .id = GREATSWORD };
    assert_ok(rpg_report_fitting(save, &wanted, &fitting, &err));
    ck_assert(!rpg_doc_has(fitting, "refusal"));
    ck_assert_str_eq(rpg_doc_text(fitting, "displaced/0/name"), "Oak Shield");
    ck_assert_uint_eq(rpg_doc_count(rpg_doc_get(fitting, "displaced")), 1);
    assert_shown(save, "party/1/equips/1/item/name", "\"Oak Shield\"");
    ck_assert_str_eq(rpg_edit_redo(save), "gold 1");

    assert_ok(rpg_edit(save, "equip 2 weapon:7", 0, &err));
    assert_ok(rpg_report_save(save, 0, &after, &err));
    const rpg_doc *params = rpg_doc_get(after, "party/1/params");
    ck_assert_uint_eq(rpg_doc_count(rpg_doc_get(fitting, "stats")), 8);
    RPG_DOC_EACH (stat, rpg_doc_get(fitting, "stats"))
        ck_assert_int_eq(rpg_doc_int(stat, "new"), rpg_doc_int(params, rpg_doc_text(stat, "key")));
    ck_assert_int_gt(rpg_doc_int(fitting, "stats/2/new"), rpg_doc_int(fitting, "stats/2/old"));
    rpg_doc_free(fitting);
    rpg_doc_free(after);
}

TEST(report, a_fitting_is_refused_unless_forced)
{
    rpg_error err;
    rpg_doc *fitting;
    rpg_save *save = open_sample("save1.json");
    rpg_fitting wanted = { .actor = BRAM, .table = RPG_WEAPONS, .id = WILLOW_STAFF };
    assert_ok(rpg_report_fitting(save, &wanted, &fitting, &err));
    assert_contains(rpg_doc_text(fitting, "refusal"), "cannot equip");
    rpg_doc_free(fitting);
    wanted.force = true;
    assert_ok(rpg_report_fitting(save, &wanted, &fitting, &err));
    ck_assert(!rpg_doc_has(fitting, "refusal"));
    rpg_doc_free(fitting);
    wanted.slot = 99;
    ck_assert_int_eq(rpg_report_fitting(save, &wanted, &fitting, &err), RPG_ERR_NOT_FOUND);
}

TEST(report, each_amount_on_a_sheet_follows_its_own_edit)
{
    rpg_error err;
    rpg_doc *before, *after;
    rpg_save *save = open_sample("save1.json");
    assert_ok(rpg_report_member(save, BRAM, &before, &err));
    ck_assert_uint_eq(rpg_doc_count(rpg_doc_get(before, "rows")), 15);
    for (size_t i = 2; i < 15; i++) {
        const rpg_doc *row = rpg_doc_at(rpg_doc_get(before, "rows"), i);
        char edit[64];
        snprintf(edit, sizeof edit, "%s 3", rpg_doc_text(row, "edit"));
        assert_ok(rpg_edit(save, edit, 0, &err));
        assert_ok(rpg_report_member(save, BRAM, &after, &err));
        const rpg_doc *changed = rpg_doc_at(rpg_doc_get(after, "rows"), i);
        ck_assert_int_eq(rpg_doc_int(changed, rpg_doc_has(row, "bonus") ? "bonus" : "value"), 3);
        rpg_doc_free(after);
    }
    rpg_doc_free(before);
}
