#include <stdlib.h>

#include "save/fixture.h"

static const char *const forms[] = { "save1.json", "save/file1.rmmzsave", "save-mv/file1.rpgsave" };

static const char *global_at(const char *pointer)
{
    rpg_error err;
    rpg_save *global;
    const rpg_save_options options = { .any_contents = true };
    assert_ok(rpg_save_open(scratch_path("save/global.rmmzsave"), &options, &global, &err));
    const char *json = raw_at(global, pointer);
    rpg_save_free(global);
    return json;
}

static void edit_file(const char *path, const char *script)
{
    rpg_error err;
    rpg_save *save = open_save(path);
    apply(save, script);
    assert_ok(rpg_save_write(save, NULL, &err));
}

TEST_ROWS(save, only_the_edited_bytes_change, COUNT_OF(forms))
{
    const char *path = sample_copy(forms[_i]);
    char *expected = strdup(text_of(open_save(path)));
    strstr(expected, "\"_gold\":1250")[strlen("\"_gold\":")] = '9';
    edit_file(path, "gold 9250");
    ck_assert(strcmp(text_of(open_save(path)), keep_text(expected)) == 0);
}

TEST_ROWS(save, restoring_gives_the_old_bytes, COUNT_OF(forms))
{
    rpg_error err;
    const char *path = sample_copy(forms[_i]);
    struct slice original = read_whole_file(path);
    edit_file(path, "leader Bram");
    ck_assert(!slice_equal(read_whole_file(path), original));
    assert_ok(rpg_save_restore(path, &err));
    ck_assert(slice_equal(read_whole_file(path), original));
}

TEST(save, later_play_is_never_overwritten)
{
    rpg_error err;
    const char *path = sample_copy("save1.json");
    edit_file(path, "gold 1");
    rpg_save *save = open_save(path);
    replace_in_file(path, "\"_steps\":1873", "\"_steps\":1900");
    struct slice played = read_whole_file(path);
    apply(save, "gold 2");
    ck_assert_int_eq(rpg_save_write(save, NULL, &err), RPG_ERR_CHANGED);
    ck_assert_int_eq(rpg_save_restore(path, &err), RPG_ERR_CHANGED);
    ck_assert(slice_equal(read_whole_file(path), played));
    ck_assert(rpg_edit_pending(save));
}

TEST(save, restoring_takes_back_only_its_own_entry_of_the_global_file)
{
    rpg_error err;
    const char *first = sample_copy("save/file1.rmmzsave");
    edit_file(first, "leader Bram");
    ck_assert_str_eq(global_at("/1/faces/0"), "[\"Heroes\",1]");
    edit_file(scratch_path("save/file2.rmmzsave"), "leader Cleo");
    assert_ok(rpg_save_restore(first, &err));
    ck_assert_str_eq(global_at("/1/characters/0"), "[\"Heroes\",0]");
    ck_assert_str_eq(global_at("/2/characters/0"), "[\"Heroes\",2]");
}

TEST(save, a_handle_writes_again_after_an_undo)
{
    rpg_error err;
    const char *path = sample_copy("save/file1.rmmzsave");
    struct slice original = read_whole_file(path);
    rpg_save *save = open_save(path);
    apply(save, "leader Bram");
    assert_ok(rpg_save_write(save, NULL, &err));
    ck_assert(!rpg_edit_pending(save));
    ck_assert_str_eq(rpg_edit_undo(save), "leader Bram");
    ck_assert(rpg_edit_pending(save));
    assert_ok(rpg_save_write(save, NULL, &err));
    ck_assert(slice_equal(read_whole_file(path), original));
    ck_assert_str_eq(global_at("/1/characters/0"), "[\"Heroes\",0]");
}

TEST(save, typed_accessors_read_the_core)
{
    rpg_save *save = open_sample("save-mv/file1.rpgsave");
    int ids[2];
    rpg_table table;
    ck_assert_str_eq(rpg_save_format(save), "mv");
    ck_assert_double_eq(rpg_save_gold(save), 1250);
    ck_assert_double_eq(rpg_save_held(save, RPG_ITEMS, 1), 7);
    ck_assert_uint_eq(rpg_save_party(save, ids, COUNT_OF(ids)), 4);
    ck_assert_int_eq(ids[1], 2);
    ck_assert_int_eq(rpg_save_worn(save, 3, 1, &table), 5);
    ck_assert_int_eq(table, RPG_WEAPONS);
}

static const char *const in_memory[] = { "save/file1.rmmzsave", "save-mv/file1.rpgsave",
                                         "bugfables/save0.dat" };

TEST_ROWS(save, memory_gives_the_bytes_that_a_file_would_get, COUNT_OF(in_memory))
{
    rpg_error err;
    rpg_save *save;
    char *bytes;
    size_t size;
    const char *path = sample_copy(in_memory[_i]);
    struct slice original = read_whole_file(path);
    assert_ok(rpg_save_open_memory(original.data, original.size, NULL, &save, &err));
    assert_ok(rpg_save_write_memory(save, &bytes, &size, &err));
    ck_assert(slice_equal((struct slice){ bytes, size }, original));
    free(bytes);

    apply(save, "gold 77");
    assert_ok(rpg_save_write_memory(save, &bytes, &size, &err));
    ck_assert(rpg_edit_pending(save));
    ck_assert_int_eq(rpg_save_write(save, NULL, &err), RPG_ERR_USAGE);
    rpg_save_free(save);

    save = open_save(path);
    apply(save, "gold 77");
    assert_ok(rpg_save_write(save, NULL, &err));
    ck_assert(slice_equal((struct slice){ bytes, size }, read_whole_file(path)));
    free(bytes);
}

TEST(save, memory_that_holds_no_save_is_refused)
{
    rpg_error err;
    rpg_save *save;
    ck_assert_int_eq(rpg_save_open_memory(NULL, 0, NULL, &save, &err), RPG_ERR_FORMAT);
    ck_assert_str_eq(err.message, "not a save: it is empty");
    ck_assert_int_eq(rpg_save_open_memory("{\"party\":{}}", 9, NULL, &save, &err), RPG_ERR_FORMAT);
    ck_assert_ptr_null(save);
}
