/* Differences in switches, variables, the party's place and the running event. */
#include "base/number.h"
#include "rpgmaker/diff/diff.h"
#include "rpgmaker/save/event.h"

const struct change_kind switch_change = { .name = "switch", .sentence = "{subject}: {values}" };
const struct change_kind variable_change = { .name = "variable",
                                             .sentence = "{subject}: {values}" };
const struct change_kind self_switch_change = { .name = "self_switch",
                                                .sentence = "self switch {subject}: {values}" };
const struct change_kind location_change = { .name = "location", .sentence = "location: {values}" };
const struct change_kind event_change = { .name = "event",
                                          .sentence = "running event: {values}",
                                          .none = "none" };

bool diff_variable_is_set(const struct model *model, const struct node *value)
{
    return node_is(value, JSON_NUMBER) ? json_truthy(node_json(value)) : model_is_on(model, value);
}

static bool toggles(const struct comparison *both, struct pair values)
{
    return model_is_on(both->old, values.old) != model_is_on(both->new, values.new);
}

/* Switches and variables often share a name, so a sentence has the id too. */
static struct change_value flag_subject(struct comparison *both, rpg_table table, int id)
{
    struct change_value subject = diff_subject(both->new, table, id);
    struct named *flag = &subject.record;
    if (flag->name && flag->name[0])
        flag->label = arena_printf(both->values.arena, "%s %d \"%s\"", flag->noun, id, flag->label);
    return subject;
}

static void add_toggle(struct comparison *both, const struct change_kind *kind,
                       struct change_value subject, struct pair values)
{
    bool is_on = model_is_on(both->new, values.new);
    change_add(both, kind, subject, FLAG_VALUE(!is_on), FLAG_VALUE(is_on));
    cover(both, values);
    imply_refresh(both);
}

static rpg_status compare_variable(struct comparison *both, int id, struct pair values)
{
    struct pair read = { diff_variable_is_set(both->old, values.old) ? values.old : NULL,
                         diff_variable_is_set(both->new, values.new) ? values.new : NULL };
    bool equal;
    TRY(values_equal(&both->values, read, &equal));
    if (equal)
        return RPG_OK;
    struct pair shown = {
        read.old ? read.old : tree_number(&both->values.old->tree, 0),
        read.new ? read.new : tree_number(&both->values.new->tree, 0),
    };
    struct change_value subject = flag_subject(both, RPG_VARIABLES, id);
    TRY(change_set_json(both, change_add(both, &variable_change, subject, NO_VALUE, NO_VALUE),
                        shown));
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
        if (table == RPG_VARIABLES)
            TRY(compare_variable(both, (int)id, values));
        else if (toggles(both, values))
            add_toggle(both, &switch_change, flag_subject(both, table, (int)id), values);
    }
    return RPG_OK;
}

/* A key is "map,event,letter", though plugins put other things in each part. */
static struct change_value self_switch_subject(struct comparison *both, const char *key)
{
    struct map_place place = { .key = key };
    const char *comma = strchr(key, ',');
    const char *letter = comma ? strchr(comma + 1, ',') : NULL;
    int map;
    if (letter && number_parse_id(slice_between(key, comma), &map) &&
        number_parse_id(slice_between(comma + 1, letter), &place.event)) {
        place.map = diff_named(both->new, RPG_MAPS, map);
        place.key = letter + 1;
    }
    return place_value(both, VALUE_SELF_SWITCH, place);
}

static void compare_self_switches(struct comparison *both)
{
    struct pair objects = pair_find(&both->values, AT_SELF_SWITCH_DATA);
    if (pair_is_untouched(&both->values, objects))
        return;
    struct keyed_pairs members = pair_members(&both->values, objects);
    for (size_t i = 0; i < members.count; i++) {
        struct pair values = pair_resolve(&both->values, members.items[i].stored);
        if (!toggles(both, values) || ex_is_marker(members.items[i].key))
            continue;
        const char *key = arena_text(both->values.arena, members.items[i].key);
        add_toggle(both, &self_switch_change, self_switch_subject(both, key ? key : ""), values);
    }
}

static struct map_place location_in(struct model *model)
{
    struct location place = model_location(model);
    return (struct map_place){ .map.id = place.map, .x = place.x, .y = place.y };
}

/* The map is named only now, so that its table is not read when nothing has changed. */
static struct change_value named_place(struct comparison *both, struct model *model,
                                       enum value_type type, struct map_place place)
{
    place.map = diff_named(model, RPG_MAPS, place.map.id);
    return place_value(both, type, place);
}

static void compare_location(struct comparison *both)
{
    static const char *const transfer[] = {
        KEY_REAL_X,    KEY_REAL_Y,       KEY_NEW_MAP_ID,
        KEY_NEW_X,     KEY_NEW_Y,        KEY_NEW_DIRECTION,
        KEY_FADE_TYPE, KEY_TRANSFERRING, KEY_NEEDS_MAP_RELOAD,
        NULL,
    };
    struct tree *old_tree = &both->old->ex->tree;
    struct tree *new_tree = &both->new->ex->tree;
    struct pair stored = { tree_get(old_tree, old_tree->root, KEY_PLAYER),
                           tree_get(new_tree, new_tree->root, KEY_PLAYER) };
    if (is_unedited(both, stored) && is_unedited(both, pair_find(&both->values, AT_MAP_ID)))
        return;
    struct map_place old = location_in(both->old);
    struct map_place new = location_in(both->new);
    if (old.map.id == new.map.id && !diff_numbers(old.x, new.x) && !diff_numbers(old.y, new.y))
        return;
    change_add(both, &location_change, NO_VALUE, named_place(both, both->old, VALUE_TILE, old),
               named_place(both, both->new, VALUE_TILE, new));
    struct pair player = pair_find(&both->values, AT_PLAYER);
    cover(both, pair_find(&both->values, AT_MAP_ID));
    cover(both, pair_get(&both->values, player, KEY_X));
    cover(both, pair_get(&both->values, player, KEY_Y));
    imply_keys(both, player, transfer);
    imply_refresh(both);
}

static void compare_event(struct comparison *both)
{
    struct running_event old;
    struct running_event new;
    bool was_running = event_running(both->old, &old);
    bool is_running = event_running(both->new, &new);
    if (was_running == is_running && (!is_running || (old.map == new.map &&old.id == new.id)))
        return;
    struct change *change = change_add(both, &event_change, NO_VALUE, NO_VALUE, NO_VALUE);
    if (was_running)
        change->old = named_place(both, both->old, VALUE_EVENT,
                                  (struct map_place){ .map.id = old.map, .event = old.id });
    if (is_running)
        change->new = named_place(both, both->new, VALUE_EVENT,
                                  (struct map_place){ .map.id = new.map, .event = new.id });
    else
        imply(both, (struct pair){ event_interpreter(both->old), event_interpreter(both->new) });
}

rpg_status compare_world(struct comparison *both)
{
    TRY(compare_table(both, RPG_SWITCHES, AT_SWITCH_DATA));
    TRY(compare_table(both, RPG_VARIABLES, AT_VARIABLE_DATA));
    compare_self_switches(both);
    compare_location(both);
    compare_event(both);
    return RPG_OK;
}
