/* The core of a Bug Fables save. */
#include "bugfables/family.h"
#include "bugfables/save/text.h"
#include "core/save.h"

static rpg_status require_game(rpg_save *save, rpg_error *err)
{
    if (ex_find(&save->ex, "/global/berries") && ex_find(&save->ex, "/enemies/0/defeated"))
        return RPG_OK;
    TRY(save_status(save, err));
    return fail(err, RPG_ERR_FORMAT, "not a whole Bug Fables save: some of its lines lack fields");
}

static double gold(rpg_save *save)
{
    return ex_number(&save->ex, ex_find(&save->ex, "/global"), "berries");
}

static double held(rpg_save *save, rpg_table table, int id)
{
    static const char *const lists[] = { "/items/bag", "/items/key" };
    double count = 0;
    for (size_t i = 0; table == RPG_ITEMS && i < COUNT_OF(lists); i++) {
        struct node *list = ex_find(&save->ex, lists[i]);
        for (size_t place = 0; place < ex_length(&save->ex, list); place++)
            count += json_int(node_json(ex_at(&save->ex, list, place)), -1) == id;
    }
    return count;
}

static size_t party(rpg_save *save, int *ids, size_t capacity)
{
    struct node *members = ex_find(&save->ex, "/party");
    size_t count = ex_length(&save->ex, members);
    for (size_t i = 0; i < count && i < capacity; i++)
        ids[i] = ex_int(&save->ex, ex_at(&save->ex, members, i), "trueid");
    return count;
}

static const struct codec *const codecs[] = { &codec_bugfables_pc, &codec_bugfables_switch,
                                              &codec_bugfables_store, &codec_bugfables_text, NULL };

const struct family bugfables_family = {
    .name = "Bug Fables",
    .codecs = codecs,
    .switches = "/flags",
    .variables = "/flagvars",
    .to_json = bugfables_to_json,
    .from_json = bugfables_from_json,
    .require_game = require_game,
    .gold = gold,
    .held = held,
    .party = party,
    .language = &bugfables_language,
    .check = bugfables_check,
    .differ = &bugfables_differ,
    .views = &bugfables_views,
};
