#include <locale.h>
#include <stdlib.h>

#include "save/fixture.h"

static const char sample[] = "bugfables/save0.dat";

static const char *const facts[][2] = {
    { "gold", "128" },
    { "playtime", "22449" },
    { "location/area", "{\"id\":1,\"name\":\"Ant Kingdom City\"}" },
    { "free_mp", "7" },
    { "bank", "150" },
    { "party/2/hp", "5" },
    { "key_items/0", "{\"id\":27,\"name\":\"Explorer Permit\"}" },
    { "medals/1/wearer/name", "\"Vi\"" },
    { "medals/1/cost", "2" },
    { "medals/3/cost", "null" },
    { "switches/0", "{\"id\":16,\"name\":null,\"value\":true}" },
    { "variables/0", "{\"id\":14,\"name\":null,\"value\":3}" },
    { "features/0", "\"medals\"" },
};

TEST_ROWS(bugfables_report, shows_a_save_by_name, COUNT_OF(facts))
{
    assert_shown(open_sample(sample), facts[_i][0], facts[_i][1]);
}

TEST(bugfables_report, each_pocket_counts_its_repeats)
{
    rpg_error err;
    rpg_doc *list;
    rpg_save *save = open_sample(sample);
    assert_ok(rpg_report_pocket(save, "item", false, &list, &err));
    ck_assert_uint_eq(rpg_doc_count(list), 5);
    ck_assert_str_eq(rpg_doc_text(list, "0/name"), "Crunchy Leaf");
    ck_assert_int_eq(rpg_doc_int(list, "0/count"), 2);
    rpg_doc_free(list);

    assert_ok(rpg_report_pocket(save, "medal", true, &list, &err));
    ck_assert_uint_eq(rpg_doc_count(list), 91);
    ck_assert_str_eq(rpg_doc_text(list, "0/wearers/0/name"), "Vi");
    rpg_doc_free(list);

    ck_assert_int_eq(rpg_report_pocket(save, "weapon", true, &list, &err), RPG_ERR_USAGE);
}

TEST(bugfables_report, numbers_ignore_the_locale)
{
    rpg_error err;
    ck_assert_msg(use_decimal_commas(scratch_path("")), "this test needs the package locales");
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    const char *path = sample_copy(sample);
    rpg_save *save = open_save(path);
    assert_shown(save, "location/x", "1.5");
    assert_shown(save, "location/z", "-4.25");
    assert_shown(open_sample("save1.json"), "agility", "30.5");

    apply(save, "set /header/y 0.125");
    assert_ok(rpg_save_write(save, NULL, &err));
    char *text;
    size_t size;
    const rpg_convert_options as_text = { .format = "bugfables-text" };
    assert_ok(rpg_save_convert(path, &as_text, &text, &size, &err));
    ck_assert(slice_starts((struct slice){ text, size }, "1.5,0.125,-4.25,False,"));
    free(text);
}
