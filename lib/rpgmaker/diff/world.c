/* Differences in switches, variables, the party's place and the running event. */
#include "core/diff/comparison.h"

#include "base/number.h"
#include "rpgmaker/save/event.h"

static bool is_on(const struct node *node)
{
    return json_truthy(node_json(node));
}

static const char *flag_label(struct comparison *both, rpg_table table, int id)
{
    const char *name = model_name(both->new, table, id);
    if (!name || !name[0])
        return arena_printf(both->values.arena, "%s %d", rpg_table_noun(table), id);
    return arena_printf(both->values.arena, "%s %d \"%s\"", rpg_table_noun(table), id,
                        model_label(both->new, table, id));
}

static struct doc add_toggle(struct comparison *both, const char *kind, const char *label,
                             struct pair values)
{
    bool on = is_on(values.new);
    struct doc change =
        change_add(both, kind, "%s: %s", label ? label : "", on ? "off -> on" : "on -> off");
    doc_flag(change, "old", !on);
    doc_flag(change, "new", on);
    cover(both, values);
    imply_refresh(both);
    return change;
}

static void compare_switch(struct comparison *both, int id, struct pair values)
{
    if (is_on(values.old) == is_on(values.new))
        return;
    struct doc change = add_toggle(both, "switch", flag_label(both, RPG_SWITCHES, id), values);
    change_subject(both->new, change, RPG_SWITCHES, id);
}

static rpg_status compare_variable(struct comparison *both, int id, struct pair values)
{
    /* The engine reads anything false as 0. */
    struct pair read = { is_on(values.old) ? values.old : NULL,
                         is_on(values.new) ? values.new : NULL };
    bool equal;
    TRY(values_equal(&both->values, read, &equal));
    if (equal)
        return RPG_OK;
    struct pair shown = {
        read.old ? read.old : tree_number(&both->values.old->tree, 0),
        read.new ? read.new : tree_number(&both->values.new->tree, 0),
    };
    struct doc change;
    TRY(change_values(both, "variable", flag_label(both, RPG_VARIABLES, id), shown, "0", &change));
    change_subject(both->new, change, RPG_VARIABLES, id);
    imply_refresh(both);
    /* The text may be cut short, so what changed inside a list or an object keeps its pointer. */
    enum json_type type = json_type(node_json(values.new));
    if ((type != JSON_ARRAY && type != JSON_OBJECT) || !node_is(values.old, type))
        cover(both, values);
    return RPG_OK;
}

static rpg_status compare_table(struct comparison *both, rpg_table table, const char *pointer)
{
    struct pair lists = pair_find(&both->values, pointer);
    size_t count = pair_is_untouched(&both->values, lists) ? 0 : pair_length(&both->values, lists);
    for (size_t id = 1; id < count; id++) {
        struct pair values = pair_at(&both->values, lists, id);
        if (table == RPG_SWITCHES)
            compare_switch(both, (int)id, values);
        else
            TRY(compare_variable(both, (int)id, values));
    }
    return RPG_OK;
}

/* A key is "map,event,letter", though plugins put other things in each part. */
static void add_self_switch(struct comparison *both, const char *key, struct pair values)
{
    struct arena *arena = both->values.arena;
    const char *comma = strchr(key, ',');
    const char *letter = comma ? strchr(comma + 1, ',') : NULL;
    int map = 0;
    int event = 0;
    bool is_stock = letter && number_parse_id(slice_between(key, comma), &map) &&
                    number_parse_id(slice_between(comma + 1, letter), &event);
    const char *label = is_stock
                            ? arena_printf(arena, "self switch %s of event %d in %s", letter + 1,
                                           event, model_label(both->new, RPG_MAPS, map))
                            : arena_printf(arena, "self switch %s", key);
    struct doc subject = doc_object(add_toggle(both, "self_switch", label, values), "subject");
    if (is_stock) {
        change_reference(both->new, subject, "map", RPG_MAPS, map);
        doc_number(subject, "event", event);
    } else {
        doc_null(subject, "map");
        doc_null(subject, "event");
    }
    doc_text(subject, "key", is_stock ? letter + 1 : key);
}

static void compare_self_switches(struct comparison *both)
{
    struct pair objects = pair_find(&both->values, "/selfSwitches/_data");
    if (pair_is_untouched(&both->values, objects))
        return;
    struct keyed_pairs members = pair_members(&both->values, objects);
    for (size_t i = 0; i < members.count; i++) {
        struct pair values = pair_resolve(&both->values, members.items[i].stored);
        if (is_on(values.old) == is_on(values.new) || ex_is_marker(members.items[i].key))
            continue;
        const char *key = arena_text(both->values.arena, members.items[i].key);
        add_self_switch(both, key ? key : "", values);
    }
}

rpg_status compare_flags(struct comparison *both)
{
    TRY(compare_table(both, RPG_SWITCHES, "/switches/_data"));
    TRY(compare_table(both, RPG_VARIABLES, "/variables/_data"));
    compare_self_switches(both);
    return RPG_OK;
}

struct place {
    int map;
    double x;
    double y;
};

static struct place place_of(struct jsonex *ex)
{
    struct node *player = ex_find(ex, "/player");
    return (struct place){ ex_int(ex, ex_find(ex, "/map"), "_mapId"), ex_number(ex, player, "_x"),
                           ex_number(ex, player, "_y") };
}

static void add_place(struct model *model, struct doc location, struct place place)
{
    change_reference(model, location, "map", RPG_MAPS, place.map);
    doc_number(location, "x", place.x);
    doc_number(location, "y", place.y);
}

static void compare_location(struct comparison *both)
{
    static const char *const transfer[] = {
        "_realX",        "_realY",    "_newMapId",     "_newX",           "_newY",
        "_newDirection", "_fadeType", "_transferring", "_needsMapReload", NULL,
    };
    struct tree *old_tree = &both->old->ex->tree;
    struct tree *new_tree = &both->new->ex->tree;
    struct pair stored = { tree_get(old_tree, old_tree->root, "player"),
                           tree_get(new_tree, new_tree->root, "player") };
    if (is_unedited(both, stored) && is_unedited(both, pair_find(&both->values, "/map/_mapId")))
        return;
    struct place old = place_of(both->old->ex);
    struct place new = place_of(both->new->ex);
    if (old.map == new.map && !diff_numbers(old.x, new.x) && !diff_numbers(old.y, new.y))
        return;
    struct doc change =
        change_add(both, "location", "location: %s (%s, %s) -> %s (%s, %s)",
                   model_label(both->old, RPG_MAPS, old.map), number_text(old.x).text,
                   number_text(old.y).text, model_label(both->new, RPG_MAPS, new.map),
                   number_text(new.x).text, number_text(new.y).text);
    add_place(both->old, doc_object(change, "old"), old);
    add_place(both->new, doc_object(change, "new"), new);
    doc_null(change, "subject");
    struct pair player = pair_find(&both->values, "/player");
    cover(both, pair_find(&both->values, "/map/_mapId"));
    cover(both, pair_get(&both->values, player, "_x"));
    cover(both, pair_get(&both->values, player, "_y"));
    imply_keys(both, player, transfer);
    imply_refresh(both);
}

struct running {
    bool is_running;
    struct running_event event;
};

static struct running running_in(struct model *model)
{
    struct running_event event;
    return event_running(model, &event) ? (struct running){ true, event } : (struct running){ 0 };
}

static const char *running_label(struct model *model, struct running running)
{
    if (!running.is_running)
        return "none";
    const char *map = model_label(model, RPG_MAPS, running.event.map);
    const char *label = running.event.id == 0
                            ? arena_printf(&model->arena, "a common event in %s", map)
                            : arena_printf(&model->arena, "event %d in %s", running.event.id, map);
    return label ? label : "";
}

static void add_running(struct model *model, struct doc change, const char *key,
                        struct running running)
{
    if (!running.is_running) {
        doc_null(change, key);
        return;
    }
    struct doc entry = doc_object(change, key);
    change_reference(model, entry, "map", RPG_MAPS, running.event.map);
    doc_number(entry, "event", running.event.id);
}

static void compare_event(struct comparison *both)
{
    struct pair interpreters = pair_find(&both->values, "/map/_interpreter");
    struct running old = running_in(both->old);
    struct running new = running_in(both->new);
    if (old.is_running == new.is_running &&
        old.event.map == new.event.map &&old.event.id == new.event.id)
        return;
    struct doc change = change_add(both, "event", "running event: %s -> %s",
                                   running_label(both->old, old), running_label(both->new, new));
    add_running(both->old, change, "old", old);
    add_running(both->new, change, "new", new);
    doc_null(change, "subject");
    if (!new.is_running)
        imply(both, interpreters);
}

void compare_whereabouts(struct comparison *both)
{
    compare_location(both);
    compare_event(both);
}
