/* An object that a plugin gives to two actors. */
#include "save/fixture.h"

TEST_ROWS(shared_object, mv_keeps_it_as_one_and_mz_as_two, 2)
{
    static const char *const names[] = { "save-mv/file1.rpgsave", "save/file1.rmmzsave" };
    static const char *const seen_by_esme[] = { "2", "1" };
    rpg_error err;
    rpg_save *save = open_with_plugins(names[_i], "SharedBanner");
    apply(save, "join Esme");
    assert_ok(rpg_save_write(save, NULL, &err));

    save = open_sample(names[_i]);
    apply(save, "join Finch");
    assert_raw(save, "/actors/_data/1/_banner/recruits", "2");
    assert_raw(save, "/actors/_data/5/_banner/recruits", seen_by_esme[_i]);
    assert_raw(save, "/actors/_data/6/_banner/recruits", "2");
}
