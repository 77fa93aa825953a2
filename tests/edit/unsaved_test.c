#include "core/save.h"
#include "save/fixture.h"

static const char *const formats[] = { "save1.json", "save-mv/file1.rpgsave" };

static void assert_replays(rpg_save *save, const char *path, bool force)
{
    rpg_doc *unsaved;
    ck_assert_int_eq(rpg_report_unsaved(save, &unsaved, NULL), RPG_OK);
    ck_assert(rpg_doc_flag(unsaved, "exact"));
    ck_assert_int_eq(rpg_doc_flag(unsaved, "force"), force);
    rpg_save *again = open_save(path);
    (force ? apply_forced : apply)(again, rpg_doc_text(unsaved, "script"));
    ck_assert_str_eq(raw_at(again, ""), raw_at(save, ""));
    rpg_doc_free(unsaved);
}

TEST_ROWS(edit, unsaved_steps_replay, COUNT_OF(formats))
{
    const char *path = sample_copy(formats[_i]);
    rpg_save *save = open_save(path);
    apply(save, "gold +5");
    ck_assert_int_eq(rpg_save_write(save, NULL, NULL), RPG_OK);
    apply(save, "gold +7\nleader 2");
    assert_replays(save, path, false);
    apply_forced(save, "item 1 500");
    assert_replays(save, path, true);
}

TEST_ROWS(edit, an_undo_past_a_write_replays, COUNT_OF(formats))
{
    const char *path = sample_copy(formats[_i]);
    rpg_save *save = open_save(path);
    apply(save, "gold +5\nleader 2\nset /system/extra [1]\nset /party/_steps 3");
    ck_assert_int_eq(rpg_save_write(save, NULL, NULL), RPG_OK);
    rpg_edit_undo(save);
    assert_replays(save, path, false);
    apply(save, "item 1 9");
    assert_replays(save, path, false);
}

TEST_ROWS(edit, a_save_is_copied_as_it_was_at_each_step, COUNT_OF(formats))
{
    static const char *const steps[] = {
        "gold +5",       "leader 2", "set /system/extra {\"a\":[1]}", "set /system/extra/a/- 2",
        "unequip 1 all", "item 1 0", "unset /system/extra",
    };
    const char *texts[COUNT_OF(steps)];
    rpg_save *save = open_sample(formats[_i]);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        texts[i] = text_of(save);
        apply(save, steps[i]);
    }
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        rpg_save *earlier;
        ck_assert_int_eq(save_at_step(save, i, &earlier, NULL), RPG_OK);
        ck_assert_str_eq(text_of(earlier), texts[i]);
        rpg_save_free(earlier);
    }
}

TEST(edit, a_copy_follows_a_reference_whose_target_has_moved)
{
    static const char json[] = "{\"a\":{\"in\":{\"n\":1,\"@c\":3},\"@c\":2},"
                               "\"b\":{\"@r\":3},\"c\":{\"@r\":3},\"@c\":1}";
    struct buffer text = { 0 };
    rpg_save *save;
    rpg_save *earlier;
    buffer_add_text(&text, json);
    ck_assert_int_eq(save_from_text(NULL, &text, &save, NULL), RPG_OK);
    apply(save, "unset /a\nset /c/n 2");
    apply(save, "set /b/n 3");
    ck_assert_int_eq(save_at_step(save, 1, &earlier, NULL), RPG_OK);
    assert_raw(earlier, "", "{\"b\":{\"n\":2},\"c\":{\"n\":2}}");
    assert_raw(save, "/c/n", "3");
    rpg_save_free(earlier);
    rpg_save_free(save);
}
