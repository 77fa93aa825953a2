/* What saveinfo shows of a Bug Fables save. */
#include "bugfables/view/views.h"
#include "core/ids.h"
#include "core/slots.h"

static double flagvar(struct jsonex *ex, size_t id)
{
    return bugfables_int(ex_at(ex, ex_find(ex, AT_FLAGVARS), id));
}

static void add_berries_and_playtime(struct jsonex *ex, struct doc root)
{
    struct node *global = ex_find(ex, AT_GLOBAL);
    doc_number(root, "gold", bugfables_field(ex, global, "berries"));
    doc_number(root, "playtime",
               bugfables_field(ex, global, "hours") * 3600 +
                   bugfables_field(ex, global, "minutes") * 60 +
                   bugfables_field(ex, global, "seconds"));
}

static void add_totals(struct jsonex *ex, struct doc root)
{
    static const char *const keys[] = { "rank",    "exp",    "needed_exp", "tp",         "base_tp",
                                        "free_mp", "max_mp", "bag_cap",    "storage_cap" };
    struct node *global = ex_find(ex, AT_GLOBAL);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        doc_number(root, keys[i], bugfables_field(ex, global, keys[i]));
    doc_number(root, "crystal_berries", flagvar(ex, FLAGVAR_CRYSTALS));
    doc_number(root, "bank", flagvar(ex, FLAGVAR_BANK));
    doc_number(root, "tokens", flagvar(ex, FLAGVAR_TOKENS));
}

static void add_location(struct jsonex *ex, struct doc root)
{
    static const char *const axes[] = { "x", "y", "z" };
    struct node *global = ex_find(ex, AT_GLOBAL);
    struct doc location = doc_object(root, "location");
    named_id(location, "map", BUGFABLES_MAPS, id_in(ex, global, "map"));
    named_id(location, "area", BUGFABLES_AREAS, id_in(ex, global, "area"));
    for (size_t i = 0; i < COUNT_OF(axes); i++)
        doc_number(location, axes[i], bugfables_float(ex_get(ex, ex_find(ex, AT_HEADER), axes[i])));
}

static void add_party(struct jsonex *ex, struct doc root)
{
    static const char *const keys[] = { "hp",      "max_hp",   "atk",     "def",
                                        "base_hp", "base_atk", "base_def" };
    struct node *members = ex_find(ex, AT_PARTY);
    struct doc list = doc_array(root, "party");
    for (size_t i = 0; i < ex_length(ex, members); i++) {
        struct node *member = ex_at(ex, members, i);
        struct doc entry = named_id(list, NULL, BUGFABLES_MEMBERS, id_in(ex, member, "trueid"));
        for (size_t key = 0; key < COUNT_OF(keys); key++)
            doc_number(entry, keys[key], bugfables_field(ex, member, keys[key]));
    }
}

static rpg_status add_formation(struct arena *arena, struct ids members, const char *moves,
                                struct doc root, rpg_error *err)
{
    rpg_place *places = arena_alloc(arena, members.count + 1, sizeof *places);
    TRY(arena_status(arena, err));
    rpg_formation formation = rpg_formation_change_party(places, members.items, members.count);
    if (moves)
        TRY(rpg_formation_replay(&formation, moves, err));
    /* Outside a battle, the positions are those that the next one would start with. */
    bool lined_up = formation.in_battle || rpg_formation_start_battle(&formation, NULL) == RPG_OK;
    struct doc views = report_formation(root, &formation, lined_up);
    struct doc animid = doc_array(views, "animid");
    struct doc partyorder = doc_array(views, "partyorder");
    for (size_t i = 0; i < formation.count; i++) {
        doc_number(animid, NULL, places[i].animid);
        doc_number(partyorder, NULL, places[i].partyorder);
    }
    return RPG_OK;
}

static void add_items(struct jsonex *ex, struct doc root, const char *key, const char *pointer)
{
    struct node *items = ex_find(ex, pointer);
    struct doc list = doc_array(root, key);
    for (size_t i = 0; i < ex_length(ex, items); i++)
        named_id(list, NULL, BUGFABLES_ITEMS, listed_id(ex, items, i));
}

static void add_medals(rpg_save *save, struct doc root)
{
    struct jsonex *ex = &save->ex;
    struct node *medals = ex_find(ex, AT_MEDALS);
    struct doc list = doc_array(root, "medals");
    for (size_t i = 0; i < ex_length(ex, medals); i++) {
        struct node *medal = ex_at(ex, medals, i);
        int id = id_in(ex, medal, "id");
        double target = bugfables_field(ex, medal, "target");
        int cost = bugfables_cost_in(save, id);
        struct doc entry = named_id(list, NULL, BUGFABLES_MEDALS, id);
        doc_number(entry, "target", target);
        doc_flag(entry, "equipped", target > TARGET_NOBODY);
        if (target > TARGET_PARTY)
            named_id(entry, "wearer", BUGFABLES_MEMBERS, id_in(ex, medal, "target"));
        else
            doc_null(entry, "wearer");
        doc_number(entry, "cost", cost == BUGFABLES_UNKNOWN_COST ? NAN : (double)cost);
    }
}

static void add_flags(struct jsonex *ex, struct doc root)
{
    struct node *flags = ex_find(ex, AT_FLAGS);
    struct doc switches = doc_array(root, "switches");
    for (size_t id = 0; id < ex_length(ex, flags); id++)
        if (bugfables_is_true(ex_at(ex, flags, id)))
            doc_flag(doc_reference(switches, NULL, (int)id, NULL), "value", true);

    size_t count = ex_length(ex, ex_find(ex, AT_FLAGVARS));
    struct doc variables = doc_array(root, "variables");
    for (size_t id = 0; id < count; id++)
        if (flagvar(ex, id) != 0)
            doc_number(doc_reference(variables, NULL, (int)id, NULL), "value", flagvar(ex, id));
}

static struct ids read_members(struct jsonex *ex, struct arena *arena)
{
    struct node *members = ex_find(ex, AT_PARTY);
    struct ids ids = { 0 };
    for (size_t i = 0; i < ex_length(ex, members); i++)
        ids_add(arena, &ids, id_in(ex, ex_at(ex, members, i), "trueid"));
    return ids;
}

static void add_notes(struct ids members, struct doc root)
{
    char reason[256];
    struct doc notes = doc_array(root, "notes");
    if (rpg_formation_judge(members.items, members.count, reason, sizeof reason) != RPG_ORDER_SAFE)
        doc_text(notes, NULL, reason);
}

rpg_status bugfables_view_summary(rpg_save *save, unsigned flags, const char *moves,
                                  struct doc root, rpg_error *err)
{
    struct jsonex *ex = &save->ex;
    struct arena arena = { 0 };
    struct ids members = read_members(ex, &arena);
    doc_number(root, "slot", save->codec && save->codec->decode_slot ? (double)save->slot : NAN);
    report_saved(save, root, NAN);
    doc_text(root, "name", ex_text(ex, ex_find(ex, AT_HEADER), "name", &arena));
    add_berries_and_playtime(ex, root);
    add_location(ex, root);
    add_totals(ex, root);
    add_party(ex, root);
    rpg_status status = add_formation(&arena, members, moves, root, err);
    add_items(ex, root, "items", AT_BAG);
    add_items(ex, root, "key_items", AT_KEY_ITEMS);
    add_items(ex, root, "stored_items", AT_STORAGE);
    add_medals(save, root);
    if (flags & RPG_REPORT_FLAGS)
        add_flags(ex, root);
    add_notes(members, root);
    arena_free(&arena);
    return status;
}

rpg_status bugfables_view_slot(rpg_save *save, struct doc root, rpg_error *err)
{
    struct jsonex *ex = &save->ex;
    struct node *global = ex_find(ex, AT_GLOBAL);
    int slot = save->slot;
    if ((save->codec && save->codec->decode_slot) ||
        (save->path && save->family->slot_of_path(save->path, &slot))) {
        doc_number(root, "slot", slot);
        doc_flag(root, "listed", true);
    } else {
        doc_null(root, "slot");
        doc_null(root, "listed");
    }
    report_saved(save, root, NAN);
    add_party(ex, root);
    doc_number(root, "highest_level", bugfables_field(ex, global, "rank"));
    named_id(root, "map", BUGFABLES_MAPS, id_in(ex, global, "map"));
    add_berries_and_playtime(ex, root);
    doc_array(root, "notes");
    return save_status(save, err);
}

rpg_status bugfables_view_roster(rpg_save *save, struct doc list, rpg_error *err)
{
    struct arena arena = { 0 };
    struct ids members = read_members(&save->ex, &arena);
    for (size_t i = 0; i < members.count; i++)
        doc_flag(named_id(list, NULL, BUGFABLES_MEMBERS, members.items[i]), "in_party", true);
    for (int id = 0; id < bugfables_count(BUGFABLES_MEMBERS); id++)
        if (!ids_has(&members, id))
            doc_flag(named_id(list, NULL, BUGFABLES_MEMBERS, id), "in_party", false);
    rpg_status status = arena_status(&arena, err);
    arena_free(&arena);
    return status;
}
