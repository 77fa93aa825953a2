#include <stdlib.h>

#include "core/save.h"
#include "save/older_games.h"

/* One member of each entry of a list, a line each. Frees the report. */
static const char *lines_of(rpg_doc *report, const char *list, const char *key)
{
    struct buffer lines = { 0 };
    buffer_add_text(&lines, "");
    RPG_DOC_EACH (entry, rpg_doc_get(report, list))
        buffer_printf(&lines, "%s\n", rpg_doc_text(entry, key));
    rpg_doc_free(report);
    return keep_text(buffer_take(&lines));
}

static const char *changes_of(rpg_save *save)
{
    rpg_doc *report;
    rpg_error err;
    assert_ok(rpg_report_changes(save, &report, &err));
    return lines_of(report, "changes", "text");
}

static const char *diff_of(rpg_save *old, rpg_save *new, unsigned flags)
{
    rpg_doc *report;
    rpg_error err;
    assert_ok(rpg_report_diff(old, new, flags, &report, &err));
    return lines_of(report, "changes", "text");
}

static const char *script_of(rpg_save *old, rpg_save *new)
{
    rpg_doc *report;
    rpg_error err;
    assert_ok(rpg_report_replay(old, new, &report, &err));
    return lines_of(report, "edits", "edit");
}

static rpg_save *from_json(const char *json)
{
    struct buffer text = { 0 };
    rpg_save *save;
    rpg_error err;
    buffer_add_text(&text, json);
    assert_ok(save_from_text(NULL, &text, &save, &err));
    return save;
}

static const char *const documents[][3] = {
    { "{\"a\":1.0,\"b\":[1]}", "{\"b\": [1,null,null], \"\\u0061\":1}", "" },
    { "{\"a/b\":1,\"c\":null}", "{\"a/b\":\"1\"}", "/c: null -> absent\n/a~1b: 1 -> \"1\"\n" },
    { "{\"a\":1,\"a\":2}", "{\"a\":2}", "" },
    { "{\"a\":{\"@c\":2,\"@a\":[1]},\"b\":{\"@r\":2},\"@c\":1}",
      "{\"a\":{\"@r\":7},\"b\":{\"@c\":7,\"@a\":[1]},\"@c\":3}", "" },
    { "{\"a\":{\"@r\":2},\"b\":{\"n\":1,\"s\":{\"@r\":2},\"@c\":2},\"@c\":1}",
      "{\"a\":{\"@r\":2},\"b\":{\"n\":2,\"s\":{\"@r\":2},\"@c\":2},\"@c\":1}", "/b/n: 1 -> 2\n" },
    { "{\"a\":{\"n\":1,\"@c\":2},\"b\":{\"n\":2,\"@c\":3},\"c\":{\"@r\":2},\"@c\":1}",
      "{\"a\":{\"n\":1,\"@c\":3},\"b\":{\"n\":2,\"@c\":2},\"c\":{\"@r\":2},\"@c\":1}",
      "/c/n: 1 -> 2\n" },
};

TEST_ROWS(diff, values_are_compared_as_the_game_sees_them, COUNT_OF(documents))
{
    rpg_save *old = from_json(documents[_i][0]);
    rpg_save *new = from_json(documents[_i][1]);
    ck_assert_str_eq(diff_of(old, new, RPG_DIFF_ALL), documents[_i][2]);
    rpg_save_free(old);
    rpg_save_free(new);
}

TEST(diff, an_edit_with_no_name_shows_as_a_pointer)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "gold +1\nsteps 7\nset /party/_items/note 1");
    ck_assert_str_eq(changes_of(save), "gold: 1250 -> 1251\n/map/_needsRefresh: false -> true\n"
                                       "/party/_items/note: absent -> 1\n"
                                       "/party/_steps: 1873 -> 7\n");
}

static const char *const named_edits[] = {
    "leader Bram",      "item all max",   "afflict Bram 4", "hp Bram 0",
    "switch 9 on",      "variable 1 [7]", "teleport 1 1 1", "level 5 30",
    "unequip Bram all", "class Bram 1",   "rename Bram Bo", "selfswitch 1 1 D on",
};

TEST_ROWS(diff, bookkeeping_is_not_shown, COUNT_OF(named_edits))
{
    rpg_save *save = open_sample("save1.json");
    apply(save, named_edits[_i]);
    const char *changes = changes_of(save);
    ck_assert_msg(changes[0] && !strstr(changes, "/_"), "%s: %s", named_edits[_i], changes);
}

TEST(diff, a_mark_gives_the_last_step_alone)
{
    rpg_save *save = open_sample("save1.json");
    rpg_doc *report;
    rpg_error err;
    apply(save, "gold +1");
    size_t mark = rpg_report_mark(save);
    apply(save, "gold +0");
    assert_ok(rpg_report_changes_since(save, mark, &report, &err));
    ck_assert_str_eq(lines_of(report, "changes", "text"), "");
    apply(save, "gold +1");
    assert_ok(rpg_report_changes_since(save, mark, &report, &err));
    ck_assert_str_eq(lines_of(report, "changes", "text"), "gold: 1251 -> 1252\n");
    ck_assert_str_eq(changes_of(save), "gold: 1250 -> 1252\n");
}

TEST(diff, a_value_over_its_cap_replays_by_pointer)
{
    const char *path = sample_copy("save1.json");
    rpg_save *new = open_save(path);
    apply_forced(new, "item 1 299");
    ck_assert_str_eq(script_of(open_save(path), new), "set /party/_items/1 299\n");
}

/* The save, the edits, and all that they are said to change. */
static const char *const ruby_changes[][3] = {
    { "vx", "item Potion 0", "Potion: 3 -> 0\n" },
    { "vx", "level Ada 3", "Ada: level 2 -> 3\nAda: exp 30 -> 70\nAda: learnt Mend\n" },
    { "xp", "unequip Ada 2", "Ada: Shield: Buckler -> nothing\nBuckler: 0 -> 1\n" },
    { "xp", "leader Bram", "party: Ada, Bram -> Bram, Ada\n" },
    { "xp", "set /actors/@data/1/@sp 3", "Ada: mp 10 -> 3\n" },
    { "xp", "set /actors/@data/2/@weapon_id 3", "Bram: Weapon: Dagger -> Staff\n" },
    { "ace/Save01.rvdata2", "leader Bram",
      "party: Ada, Bram, Cleo, Dov -> Bram, Ada, Cleo, Dov\n" },
    { "ace/Save01.rvdata2", "set /party/@items/1 299", "Potion: 7 -> 299\n" },
};

static rpg_save *open_ruby(const char *name)
{
    return strchr(name, '.') ? open_sample(name) : open_older(name);
}

TEST_ROWS(diff, a_ruby_saves_changes_have_names_and_replay, COUNT_OF(ruby_changes))
{
    rpg_save *old = open_ruby(ruby_changes[_i][0]);
    rpg_save *new = open_ruby(ruby_changes[_i][0]);
    apply(new, ruby_changes[_i][1]);
    ck_assert_str_eq(changes_of(new), ruby_changes[_i][2]);
    const char *script = script_of(old, new);
    ck_assert_ptr_null(strstr(script, "/_"));
    apply(old, script);
    ck_assert_str_eq(diff_of(old, new, 0), "");
}

TEST(diff, a_script_never_turns_a_symbol_into_a_string)
{
    rpg_save *old = open_older("vx");
    rpg_save *new = open_older("vx");
    ex_put_json(&new->ex, ex_find(&new->ex, "/variables/@data"), "1",
                "[{\"@a\":\"rain\",\"@ruby\":\"symbol\"}]");
    ck_assert_str_eq(diff_of(old, new, 0), "variable 1 \"Day\": 0 -> [\"rain\"]\n");
    ck_assert_str_eq(script_of(old, new), "");
}

TEST(diff, no_script_leads_to_another_of_rubys_engines)
{
    rpg_doc *report;
    rpg_error err;
    ck_assert_int_eq(rpg_report_replay(open_older("vx"), open_older("xp"), &report, &err),
                     RPG_ERR_FORMAT);
}

TEST(diff, a_variable_that_holds_another_actor_leaves_the_first_alone)
{
    const char *format = "{\"party\":{},\"actors\":{\"_data\":[null,"
                         "{\"_actorId\":1,\"_name\":\"A\",\"@c\":2,\"@\":\"Game_Actor\"},"
                         "{\"_actorId\":2,\"_name\":\"B\",\"@c\":3,\"@\":\"Game_Actor\"}]},"
                         "\"variables\":{\"_data\":[null,{\"@r\":%d}]},\"@c\":1}";
    rpg_save *saves[2];
    for (int i = 0; i < 2; i++) {
        char json[512];
        snprintf(json, sizeof json, format, i + 2);
        saves[i] = from_json(json);
    }
    apply(saves[0], script_of(saves[0], saves[1]));
    assert_raw(saves[0], "/actors/_data/1/_name", "\"A\"");
    assert_raw(saves[0], "/variables/_data/1/_name", "\"B\"");
    rpg_save_free(saves[0]);
    rpg_save_free(saves[1]);
}

/* Each takes up to three small numbers. */
static const char *const random_edits[] = {
    "gold %u%u",
    "item %u %u",
    "weapon %u %u",
    "armor %u %u",
    "join %u",
    "leave %u",
    "swap %u %u",
    "optimize %u",
    "unequip %u %u",
    "level %u %u",
    "exp %u %u%u00",
    "class %u %u",
    "learn %u %u",
    "forget %u %u",
    "afflict %u %u",
    "hp %u 0",
    "mp %u %u",
    "tp %u %u",
    "bonus %u mhp -%u",
    "rename %u N \"%u",
    "switch %u on",
    "switch %u off",
    "variable %u [%u]",
    "teleport %u %u %u",
    "heal %u",
    "weapon all 1",
    "armor all 1",
    "equip %u armor:%u",
    "selfswitch %u %u B on",
};

static void edit_at_random(rpg_save *save, uint64_t *seed)
{
    for (int i = 0; i < 40; i++) {
        char edit[64];
        const char *format = random_edits[random_below(seed, COUNT_OF(random_edits))];
        unsigned numbers[3];
        for (size_t j = 0; j < COUNT_OF(numbers); j++)
            numbers[j] = 1 + random_below(seed, 6);
        snprintf(edit, sizeof edit, format, numbers[0], numbers[1], numbers[2]);
        rpg_status status = rpg_edit(save, edit, 0, NULL);
        ck_assert(status == RPG_OK || status == RPG_ERR_REFUSED);
    }
}

TEST_ROWS(diff, a_script_replays_random_edits, 30)
{
    uint64_t seed = (uint64_t)_i + 1;
    const char *path = sample_copy(_i % 2 ? "save1.json" : "save/file2.rmmzsave");
    rpg_save *old = open_save(path);
    rpg_save *new = open_save(path);
    edit_at_random(old, &seed);
    edit_at_random(new, &seed);
    ck_assert_str_ne(diff_of(old, new, 0), "");
    apply(old, script_of(old, new));
    ck_assert_str_eq(diff_of(old, new, 0), "");
}

TEST(diff, a_class_without_a_name_is_called_class_once)
{
    rpg_save *old = from_json("{\"party\":{},\"actors\":{\"_data\":[null,{\"_classId\":98}]}}");
    rpg_save *new = from_json("{\"party\":{},\"actors\":{\"_data\":[null,{\"_classId\":99}]}}");
    ck_assert_str_eq(diff_of(old, new, 0), "actor 1: class 98 -> class 99\n");
    rpg_save_free(old);
    rpg_save_free(new);
}
