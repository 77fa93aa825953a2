#include <rpgkit/report.h>

#include "core/save.h"
#include "save/fixture.h"

TEST(edit, a_refused_script_leaves_redo)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "gold 1");
    apply(save, "item Potion 2");
    ck_assert(rpg_edit_undo(save) && rpg_edit_undo(save));
    assert_refused(save, "gold 7\nitem Potion 50\ngld 5", "did you mean");
    assert_raw(save, "/party/_gold", "1250");
    ck_assert_pstr_eq(rpg_edit_redo(save), "gold 1");
    ck_assert_pstr_eq(rpg_edit_redo(save), "item Potion 2");
    assert_raw(save, "/party/_gold", "1");
    assert_raw(save, "/party/_items/1", "2");
}

TEST(edit, a_mark_outlasts_an_undo_and_another_edit)
{
    rpg_save *save = open_sample("save1.json");
    rpg_doc *report;
    rpg_error err;
    apply(save, "gold 1");
    size_t mark = rpg_report_mark(save);
    rpg_edit_undo(save);
    apply(save, "gold 2");
    ck_assert_ptr_null(rpg_edit_redo(save));
    assert_ok(rpg_report_changes_since(save, mark, &report, &err));
    const rpg_doc *changes = rpg_doc_get(report, "changes");
    ck_assert_uint_eq(rpg_doc_count(changes), 1);
    ck_assert_str_eq(rpg_doc_text(rpg_doc_first(changes), "text"), "gold: 1 -> 2");
    rpg_doc_free(report);
    ck_assert_pstr_eq(rpg_edit_undo(save), "gold 2");
    ck_assert_ptr_null(rpg_edit_undo(save));
}

TEST(edit, mending_one_error_does_not_excuse_another)
{
    rpg_save *save = open_sample("save1.json");
    ex_put_number(&save->ex, ex_find(&save->ex, "/actors/_data/2"), "_classId", 98);
    save->history.first_mark = save->ex.tree.applied;
    assert_refused(save, "set /actors/_data/2/_classId 2\nset /actors/_data/1/_classId 98",
                   "Ada has class 98");
    apply(save, "set /actors/_data/2/_name \"Renamed\"");
    apply(save, "set /actors/_data/2/_classId 2");
    assert_raw(save, "/actors/_data/2/_classId", "2");
}
