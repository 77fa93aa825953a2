/* A saved party: its money, its bag and its members. */
#include <math.h>

#include "base/number.h"
#include "rpgmaker/check/save/check.h"
#include "rpgmaker/save/party.h"

static void check_cap(struct save_checker *checker, const char *pointer, const char *label,
                      const char *verb, double value, double cap)
{
    if (!checker->facts->knows_caps || !(value < 0 || value > cap))
        return;
    bool is_over = value > cap;
    const char *drops = save_words(checker, "it drops to the cap of %s when it next changes",
                                   number_text(cap).text);
    save_report(checker, is_over ? RULE_OVER_CAP : RULE_OUT_OF_RANGE, SEVERITY_WARNING, pointer,
                save_words(checker, "%s %s", verb, number_text(is_over ? cap : 0).text),
                CAUSE("{} is {}", AS_NAME(label), AS_NUMBER(value)),
                is_over ? drops : "it rises to 0 when it next changes");
}

static rpg_status check_stock(struct save_checker *checker, rpg_table table, struct node *bag,
                              const char *bag_pointer, size_t index, rpg_error *err)
{
    struct model *model = checker->facts->model;
    int id;
    if (!number_parse_id(tree_key(&checker->ex->tree, bag, index), &id))
        return RPG_OK;
    double count = json_number(node_json(ex_at(checker->ex, bag, index)), NAN);
    struct item_facts item = { .cap = INFINITY };
    if (checker->facts->knows_caps)
        TRY(model->rules->item(model, table, id, &item, err));
    bool is_missing = save_lacks(checker, table, id);
    /* The older engines keep an entry for what is gone, and never look it up. */
    if (count == 0 && checker->ex->is_ruby)
        return RPG_OK;
    if (!is_missing && count >= 0 && count <= item.cap)
        return RPG_OK;

    const char *noun = rpg_table_noun(table);
    const char *key = save_words(checker, "%d", id);
    const char *pointer = save_words(checker, "%s/%d", bag_pointer, id);
    if (is_missing) {
        bool in_menu = model->catalog.engine->missing_gear_breaks_menu;
        bool has_optimize = !model->catalog.engine->stored_only;
        bool crashes = in_menu || (has_optimize && table != RPG_ITEMS);
        const char *crash = in_menu ? "the equipment screen crashes" : "Optimize crashes";
        save_report(
            checker, missing_rule(table), crashes ? SEVERITY_ERROR : SEVERITY_WARNING, pointer,
            count > 0 && !checker->facts->wants_scripts ? save_words(checker, "%s %d 0", noun, id)
                                                        : save_words(checker, "unset %s", pointer),
            CAUSE("the bag holds {} {}, which does not exist", AS_TEXT(noun), AS_NUMBER(id)),
            crashes ? crash : "it cannot be used");
    } else if (isnan(count)) {
        check_number(checker, bag, bag_pointer, key, 1);
    } else {
        check_cap(checker, pointer,
                  save_words(checker, "the count of %s", model_label(model, table, id)),
                  save_words(checker, "%s %d", noun, id), count, item.cap);
    }
    return RPG_OK;
}

static rpg_status check_bag(struct save_checker *checker, struct node *party, const char *pointer,
                            size_t place, rpg_error *err)
{
    if (!check_container(checker, party, pointer, bag_keys[place], JSON_OBJECT, "{}"))
        return RPG_OK;
    struct tree *tree = &checker->ex->tree;
    struct node *bag = ex_get(checker->ex, party, bag_keys[place]);
    pointer = save_pointer(checker, "%s/%s", pointer, bag_keys[place]);
    for (size_t i = 0; i < tree_count(tree, bag); i++)
        TRY(check_stock(checker, bag_table(place), bag, pointer, i, err));
    return RPG_OK;
}

/* Who takes over if no member exists: the first of the starting party. 0 if nobody need or can. */
static int replacement_leader(struct save_checker *checker)
{
    const struct ids *members = &checker->facts->model->party.members;
    for (size_t i = 0; i < members->count; i++)
        if (!save_lacks(checker, RPG_ACTORS, members->items[i]))
            return 0;
    JSON_EACH (member, json_get(game_system(checker->game), "partyMembers"))
        if (!save_lacks(checker, RPG_ACTORS, json_int(member, 0)))
            return json_int(member, 0);
    return 0;
}

static const char *dismissal(struct save_checker *checker, const char *party_pointer, int id,
                             int successor)
{
    if (!checker->facts->wants_scripts)
        return successor ? save_words(checker, "join %d\nleave %d", successor, id)
                         : save_words(checker, "leave %d", id);
    struct ids heir = { .items = &successor, .count = 1 };
    return save_prune(checker, save_pointer(checker, "%s/_actors", party_pointer), RPG_ACTORS,
                      successor ? &heir : &checker->facts->model->party.members);
}

static void report_missing_member(struct save_checker *checker, const char *pointer, int id,
                                  const char *fix, bool is_dropped)
{
    const char *name = ex_text(checker->ex, model_actor_node(checker->facts->model, id), KEY_NAME,
                               &checker->findings.arena);
    save_error(checker, RULE_MISSING_ACTOR, pointer, fix,
               CAUSE("actor {}{} is in the party but does not exist", AS_NUMBER(id),
                     AS_ASIDE(name && name[0] ? save_words(checker, " \"%s\"", name) : "")),
               is_dropped ? "the game drops that member as it loads" : "the game crashes");
}

static void check_members(struct save_checker *checker, const char *party_pointer)
{
    struct model *model = checker->facts->model;
    const struct ids *members = &model->party.members;
    int successor = replacement_leader(checker);
    bool dropped = false; /* MZ drops a missing member on load, but then skips the next one. */
    for (size_t i = 0; i < members->count; i++) {
        int id = members->items[i];
        const char *pointer = save_pointer(checker, "%s/_actors/%zu", party_pointer, i);
        bool missing = save_lacks(checker, RPG_ACTORS, id);
        dropped = missing && !dropped && model->catalog.engine->drops_missing_members;
        dropped |= model->catalog.engine->edition == IN_XP; /* Game_Party.refresh drops them all. */
        if (missing)
            report_missing_member(checker, pointer, id,
                                  dismissal(checker, party_pointer, id, successor), dropped);
        else if (!checker->facts->modded && ids_find(members, id) != i)
            save_warning(
                checker, RULE_DUPLICATE_MEMBER, pointer, NULL,
                CAUSE("{} is in the party twice, and both share one set of HP and equipment",
                      AS_NAME(model_label(model, RPG_ACTORS, id))),
                NULL);
    }
}

/* Scene_Base.checkGameover: outside battle, the game is over only if the reserves are dead too. */
static rpg_status check_survival(struct save_checker *checker, const char *pointer, rpg_error *err)
{
    struct model *model = checker->facts->model;
    bool modded = checker->facts->modded;
    struct unit_facts unit;
    TRY(model->rules->unit(model, &unit, err));
    bool is_known = unit.has_stats || model->catalog.engine->stored_only;
    if (is_known ? unit.all_dead : party_all_dead(&model->party))
        save_report(checker, RULE_WIPED_OUT, modded ? SEVERITY_WARNING : SEVERITY_ERROR,
                    save_pointer(checker, "%s/_actors", pointer),
                    model->catalog.engine->stored_only ? NULL : "revive",
                    CAUSE("nobody in the party is alive"),
                    modded ? save_words(checker,
                                        "the game is over as it loads, unless a %s prevents that",
                                        model_addon(model))
                           : "the game is over as it loads");
    return RPG_OK;
}

static void check_lineup(struct save_checker *checker, const char *party_pointer)
{
    const struct party *party = &checker->facts->model->party;
    struct buffer places = { 0 };
    size_t taken = 0;
    int non_member = 0;
    bool in_step = true;
    for (size_t i = 0; i < party->lineup.count; i++) {
        int id = party->lineup.items[i];
        int due = id != 0 && taken < party->members.count ? party->members.items[taken++] : 0;
        buffer_printf(&places, "%s%d", i > 0 ? "," : "", due);
        in_step &= id == due;
        if (id != 0 && !ids_has(&party->members, id))
            non_member = id;
    }
    const char *pointer = save_pointer(checker, "%s/_battleMembers", party_pointer);
    const char *fix = save_words(checker, "set %s [%s]", pointer, buffer_text(&places));
    if (non_member)
        save_warning(checker, RULE_STALE_LINEUP, pointer, fix,
                     CAUSE("{} has a battle position, and so fights, but is not in the party",
                           AS_NAME(model_label(checker->facts->model, RPG_ACTORS, non_member))),
                     NULL);
    else if (!in_step)
        save_report(
            checker, RULE_STALE_LINEUP, SEVERITY_NOTE, pointer, fix,
            CAUSE("the battle positions are not the front of the party, and battles follow them"),
            NULL);
    checker->findings.arena.failed |= places.failed;
    buffer_free(&places);
}

static bool copies_agree(struct save_checker *checker, struct node *nodes[2], const char *key)
{
    struct buffer texts[2] = { { 0 }, { 0 } };
    bool printed = true;
    for (size_t i = 0; i < 2; i++)
        printed &=
            ex_print(checker->ex, ex_get(checker->ex, nodes[i], key), &texts[i], NULL) == RPG_OK;
    bool agree = !printed || slice_equal(buffer_slice(&texts[0]), buffer_slice(&texts[1]));
    checker->findings.arena.failed |= texts[0].failed || texts[1].failed;
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return agree;
}

static void check_copy(struct save_checker *checker, struct node *nodes[2], const char *pointer)
{
    static const char *const keys[] = { KEY_GOLD, KEY_ACTORS, KEY_ITEMS, KEY_WEAPONS, KEY_ARMORS };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (!copies_agree(checker, nodes, keys[i]))
            save_warning(
                checker, RULE_PARTY_COPY_DIFFERS, save_words(checker, "/party/%s", keys[i]), NULL,
                CAUSE("/party/{} is lost on load, because {}/{} differs and takes its place",
                      AS_TEXT(keys[i]), AS_TEXT(pointer), AS_TEXT(keys[i])),
                NULL);
}

static const char *pointer_of_copy(struct save_checker *checker)
{
    struct json active = node_json(ex_find(checker->ex, "/parties/_activeId"));
    struct slice id = json_is(active, JSON_STRING) ? json_spelling(active) : json_source(active);
    return save_words(checker, "/parties/_parties/%.*s", (int)id.size, id.data);
}

rpg_status check_saved_party(struct save_checker *checker, rpg_error *err)
{
    struct model *model = checker->facts->model;
    struct party_facts party;
    TRY(model->rules->party(model, &party, err));
    struct node *nodes[2];
    model_party_nodes(model, nodes);
    bool copy_wins = nodes[0] != ex_find(checker->ex, AT_PARTY);
    const char *pointer = copy_wins ? pointer_of_copy(checker) : AT_PARTY;
    if (copy_wins) {
        check_instance(checker, nodes[0], pointer, "Game_Party");
        check_copy(checker, nodes, pointer);
    }
    if (check_number(checker, nodes[0], pointer, KEY_GOLD, 0))
        check_cap(checker, save_pointer(checker, "%s/_gold", pointer), "gold", "gold", party.gold,
                  party.max_gold);
    for (size_t place = 0; place < BAG_COUNT; place++)
        TRY(check_bag(checker, nodes[0], pointer, place, err));
    if (!check_container(checker, nodes[0], pointer, KEY_ACTORS, JSON_ARRAY, NULL))
        return RPG_OK;
    check_members(checker, pointer);
    check_lineup(checker, pointer);
    return check_survival(checker, pointer, err);
}
