/* Bug Fables' row in the table of families. */
#include "bugfables/family.h"
#include "bugfables/check/check.h"
#include "bugfables/view/views.h"
#include "io/file.h"

static rpg_status require_game(rpg_save *save, rpg_error *err)
{
    if (ex_find(&save->ex, AT_GLOBAL "/berries") && ex_find(&save->ex, "/enemies/0/defeated"))
        return RPG_OK;
    TRY(save_status(save, err));
    return fail(err, RPG_ERR_FORMAT, "not a whole Bug Fables save: some of its lines lack fields");
}

/* On a PC, save0.dat and so on. */
static bool slot_of_path(const char *path, int *slot)
{
    const char *name = path_name(path);
    return slice_starts(slice_of(name), "save") && name[4] && strcmp(name + 5, ".dat") == 0 &&
           number_parse_id(slice_between(name + 4, name + 5), slot);
}

/* The consoles and the Store name their files otherwise. */
static rpg_status is_renamed_slot(const char *path, bool *is_slot, rpg_error *err)
{
    enum { LARGEST_SAVE = 1 << 20 };
    struct os_file_info info;
    *is_slot = false;
    if (path_name(path)[0] == '.' || !os_stat(path, &info) || !info.is_file ||
        info.size > LARGEST_SAVE)
        return RPG_OK;
    rpg_save *save;
    if (rpg_save_open(path, NULL, &save, NULL) == RPG_ERR_NOMEM)
        return fail_memory(err);
    *is_slot = save && save->family == &bugfables_family && save->codec != &codec_json;
    return save_close(save, RPG_OK, err);
}

static double gold(rpg_save *save)
{
    return ex_number(&save->ex, ex_find(&save->ex, AT_GLOBAL), "berries");
}

static double held(rpg_save *save, rpg_table table, int id)
{
    static const char *const lists[] = { AT_BAG, AT_KEY_ITEMS };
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
    struct node *members = ex_find(&save->ex, AT_PARTY);
    size_t count = ex_length(&save->ex, members);
    for (size_t i = 0; i < count && i < capacity; i++)
        ids[i] = ex_int(&save->ex, ex_at(&save->ex, members, i), "trueid");
    return count;
}

static const struct pocket pockets[] = {
    { "item", "Items", .pointer = AT_BAG },
    { "keyitem", "Key items", .key_items = true, .pointer = AT_KEY_ITEMS },
    { "storage", "Storage", .pointer = AT_STORAGE },
    { "medal", "Medals", .pointer = AT_MEDALS },
    { 0 },
};

static const struct save_views views = {
    .features = (const char *const[]){ "medals", "rank", "storage", "moves", NULL },
    .pockets = pockets,
    .gold_term = "berries",
    .level_term = "rank",
    .summary = bugfables_view_summary,
    .slot = bugfables_view_slot,
    .member = bugfables_view_member,
    .query = bugfables_view_query,
    .bag = bugfables_view_bag,
    .roster = bugfables_view_roster,
};

static const struct codec *const codecs[] = { &codec_bugfables_pc, &codec_bugfables_switch,
                                              &codec_bugfables_store, &codec_bugfables_text, NULL };

const struct family bugfables_family = {
    .name = "Bug Fables",
    .save_noun = "a Bug Fables save",
    .codecs = codecs,
    .switches = AT_FLAGS,
    .variables = AT_FLAGVARS,
    .to_json = bugfables_to_json,
    .from_json = bugfables_from_json,
    .require_game = require_game,
    .slot_of_path = slot_of_path,
    .is_renamed_slot = is_renamed_slot,
    .gold = gold,
    .held = held,
    .party = party,
    .language = &bugfables_language,
    .rules = bugfables_rules,
    .check = bugfables_check,
    .differ = &bugfables_differ,
    .views = &views,
};
