#include <stdlib.h>

#include "save/fixture.h"

/* A mod's save: an extra header field, short and empty lists, unknown ids, odd spellings. */
#define LINES(end, berries)                                                                        \
    "-4.956434E-15,0,3.170,False,False,False,False,False,False,007,mod" end                        \
    "0,7,7,7,2,2,0,0@1,9,9,9,2,2,0,0" end "1,0,100,10,10," berries ",0,0,5,5,10,35,00,0,0,0" end   \
    "@" end "@" end "0@0@0" end "900@@" end "" end "" end "" end                                   \
    "False@False@False@False@False" end "True,false" end "a,b@|c|SPLIT||SPLIT|True" end "0,+1" end \
    "False" end "False" end "" end "0,0"

static const char *const texts[][2] = {
    { LINES("\n", "5"), LINES("\n", "77") },
    { LINES("\n", "5") "\n", LINES("\n", "77") "\n" },
    { "\xEF\xBB\xBF" LINES("\r\n", "5") "\r\n", "\xEF\xBB\xBF" LINES("\r\n", "77") "\r\n" },
};

static const char *file_with(const char *name, const char *text)
{
    write_whole_file(scratch_path(name), slice_of(text));
    return scratch_path(name);
}

static rpg_status convert(const char *path, rpg_convert_options options)
{
    char *bytes;
    size_t size;
    rpg_status status = rpg_save_convert(path, &options, &bytes, &size, NULL);
    free(bytes);
    return status;
}

static const char *text_in(const char *path, int slot)
{
    rpg_error err;
    rpg_convert_options options = { .format = "bugfables-text", .has_slot = true, .slot = slot };
    char *bytes;
    size_t size;
    assert_ok(rpg_save_convert(path, &options, &bytes, &size, &err));
    return keep_text(bytes);
}

TEST_ROWS(save, a_bug_fables_edit_keeps_every_other_byte, COUNT_OF(texts))
{
    rpg_error err;
    const char *path = file_with("save.txt", texts[_i][0]);
    rpg_save *save = open_save(path);
    assert_raw(save, "/header/field10", "\"mod\"");
    assert_raw(save, "/flagstrings", "[\"a,b@|c\",\"\",\"True\"]");
    apply(save, "gold 77\nswitch 1 off\nvariable 1 1");
    assert_ok(rpg_save_write(save, NULL, &err));
    ck_assert_str_eq(read_whole_file(path).data, texts[_i][1]);
}

TEST_ROWS(save, what_an_editor_added_stays_out_of_a_container, COUNT_OF(texts))
{
    rpg_convert_options options = { .format = "bugfables-pc", .path = scratch_path("save0.dat") };
    ck_assert_int_eq(convert(file_with("save.txt", texts[_i][0]), options), RPG_OK);
    ck_assert_uint_eq(read_whole_file(options.path).size, 2 * strlen(texts[0][0]));
    ck_assert_str_eq(text_in(options.path, 0), texts[0][0]);
}

TEST(save, a_bug_fables_save_that_is_cut_short_does_not_open)
{
    rpg_convert_options options = { .format = "bugfables-pc", .path = scratch_path("save0.dat") };
    ck_assert_int_eq(convert(file_with("save.txt", texts[0][0]), options), RPG_OK);
    struct slice whole = read_whole_file(options.path);
    const char *cut = scratch_path("cut.dat");
    /* Without its last character it has an empty field, which is for savecheck to find. */
    for (size_t size = 0; size < whole.size - 2; size++) {
        rpg_save *save;
        write_whole_file(cut, (struct slice){ whole.data, size });
        ck_assert_msg(rpg_save_open(cut, NULL, &save, NULL) == RPG_ERR_FORMAT, "at %d", (int)size);
    }
}

TEST(save, converting_and_editing_replace_one_slot_of_a_store_file)
{
    rpg_error err;
    const char *store = scratch_path("store");
    const char *poor = file_with("poor.txt", texts[0][0]);
    write_whole_file(store, (struct slice){ "\4\0\0\0\3set\0\0\0", 11 });
    rpg_convert_options options = { .format = "bugfables-store", .path = store };
    ck_assert_int_eq(convert(poor, options), RPG_ERR_USAGE);
    options.has_slot = true;
    for (options.slot = 0; options.slot < 3; options.slot += 2)
        ck_assert_int_eq(convert(poor, options), RPG_OK);

    rpg_save *save;
    assert_ok(
        rpg_save_open(store, &(rpg_save_options){ .has_slot = true, .slot = 2 }, &save, &err));
    apply(save, "gold 77");
    assert_ok(rpg_save_write(save, NULL, &err));
    rpg_save_free(save);
    ck_assert_str_eq(text_in(store, 0), texts[0][0]);
    ck_assert_str_eq(text_in(store, 2), texts[0][1]);
    ck_assert_mem_eq(read_whole_file(store).data, "\4\0\0\0\3set", 8);
}

TEST(save, a_save_does_not_convert_to_the_other_family)
{
    ck_assert_int_eq(
        convert(file_with("save.txt", texts[0][0]), (rpg_convert_options){ .format = "mz" }),
        RPG_ERR_REFUSED);
    ck_assert_int_eq(
        convert(sample_copy("save1.json"), (rpg_convert_options){ .format = "bugfables-pc" }),
        RPG_ERR_REFUSED);
}
