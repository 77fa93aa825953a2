/* The edits for switches, variables, the party's place and the running event. */
#include <math.h>

#include "base/number.h"
#include "rpgmaker/diff/diff.h"
#include "rpgmaker/save/event.h"
#include "json/locate.h"

/* A pointer to a member, as one word of an edit. */
static const char *pointer_word(struct replay *replay, const char *outer, struct slice key)
{
    struct buffer pointer = { 0 };
    buffer_add_text(&pointer, replay_pointer(replay, "%s", outer));
    json_pointer_add(&pointer, key);
    return replay_word(replay, replay_keep(replay, &pointer));
}

static void set_flag(struct replay *replay, const char *pointer, const char *json)
{
    if (replay_try(replay, "set %s %s", pointer, json) &&
        !ex_flag(&replay->copy->ex, ex_find(&replay->copy->ex, AT_MAP), KEY_NEEDS_REFRESH))
        replay_try(replay, "set %s true", replay_pointer(replay, AT_MAP "/" KEY_NEEDS_REFRESH));
}

static void replay_switch(struct replay *replay, const struct change *change)
{
    int id = change->subject.record.id;
    bool on = change->new.flag;
    replay->comment = model_label(replay->goal, RPG_SWITCHES, id);
    if (!replay_try(replay, "switch %d %s", id, on ? "on" : "off"))
        set_flag(replay, replay_pointer(replay, AT_SWITCH_DATA "/%d", id), on ? "true" : "false");
}

static void replay_self_switch(struct replay *replay, const struct change *change)
{
    const struct map_place *place = change->subject.place;
    const char *key = place->key;
    bool on = change->new.flag;
    replay->comment = replay_sentence(replay, change);
    if (place->map.label) {
        bool is_letter = key[0] >= 'A' && key[0] <= 'Z' && key[1] == '\0';
        if (is_letter && replay_try(replay, "selfswitch %d %d %s %s", place->map.id, place->event,
                                    key, on ? "on" : "off"))
            return;
        key = replay_text(replay, "%d,%d,%s", place->map.id, place->event, key);
    }
    set_flag(replay, pointer_word(replay, AT_SELF_SWITCH_DATA, slice_of(key)),
             on ? "true" : "false");
}

/* What differs inside a variable, with pointers from the root. */
static struct differences differences_in(struct replay *replay, const char *variable)
{
    struct value_diff diff = { .old = &replay->copy->ex,
                               .new = &replay->target->ex,
                               .arena = &replay->arena,
                               .err = replay->err };
    struct differences found = { 0 };
    if (replay->status == RPG_OK)
        replay->status = values_compare(&diff, pair_find(&diff, variable), &found);
    for (size_t i = 0; replay->status == RPG_OK && i < found.count; i++)
        found.items[i].pointer = replay_text(replay, "%s%s", variable, found.items[i].pointer);
    return replay->status == RPG_OK ? found : (struct differences){ 0 };
}

static void copy_flag(struct replay *replay, const char *pointer, struct node *value)
{
    set_flag(replay, replay_word(replay, pointer), replay_json(replay, value));
}

static void patch_variable(struct replay *replay, const char *variable)
{
    /* Where it now holds another actor, changing field by field would change the earlier actor. */
    struct differences found = differences_in(replay, variable);
    for (size_t i = 0; i < found.count; i++) {
        const char *pointer = found.items[i].pointer;
        const char *last = strrchr(pointer, '/');
        if (!last || (strcmp(last, "/" KEY_ACTOR_ID) != 0 && strcmp(last, "/@actor_id") != 0))
            continue;
        const char *holder = replay_text(replay, "%.*s", (int)(last - pointer), pointer);
        copy_flag(replay, holder, ex_find(replay->goal->ex, holder));
    }
    found = differences_in(replay, variable);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i].values.new)
            copy_flag(replay, found.items[i].pointer, found.items[i].values.new);
    /* From the end, since a list closes up. */
    for (size_t i = found.count; i-- > 0;)
        if (!found.items[i].values.new)
            replay_try(replay, "unset %s", replay_word(replay, found.items[i].pointer));
}

static void replay_variable(struct replay *replay, const struct change *change)
{
    int id = change->subject.record.id;
    const char *pointer = replay_pointer(replay, AT_VARIABLE_DATA "/%d", id);
    struct node *value = ex_find(replay->goal->ex, pointer);
    const char *json = diff_variable_is_set(replay->goal, value) ? replay_json(replay, value) : "0";
    replay->comment = model_label(replay->goal, RPG_VARIABLES, id);
    /* One of the game's own objects may be shared, and a copy in its place would not be. */
    if (!json[0] || strstr(json, "\"@\":"))
        patch_variable(replay, pointer);
    else if (!replay_try(replay, "variable %d %s", id, json))
        set_flag(replay, pointer, json);
}

/* The character that an event waits for would be a copy that never moves, so it does not wait. */
static void resume_event(struct replay *replay)
{
    struct jsonex *ex = replay->goal->ex;
    struct running_event event;
    /* In Ruby's saves the event's commands are linked with the saved map's. */
    if (ex->is_ruby || !event_running(replay->goal, &event))
        return;
    struct node *interpreter = ex_find(ex, AT_INTERPRETER);
    bool waits_for_character = ex_flag(ex, interpreter, KEY_CHARACTER);
    replay->comment = replay_text(replay, "go on with event %d in %s", event.id,
                                  model_label(replay->goal, RPG_MAPS, event.map));
    for (size_t i = 0; i < tree_count(&ex->tree, interpreter); i++) {
        struct slice key = tree_key(&ex->tree, interpreter, i);
        if (ex_is_marker(key) || slice_equal(key, slice_of(KEY_CHARACTER)))
            continue;
        bool is_wait = waits_for_character && slice_equal(key, slice_of(KEY_WAIT_MODE));
        replay_try(replay, "set %s %s", pointer_word(replay, AT_INTERPRETER, key),
                   is_wait ? "\"\"" : replay_json(replay, ex_at(ex, interpreter, i)));
    }
}

static void teleport(struct replay *replay, const struct map_place *from,
                     const struct map_place *to)
{
    int map = to->map.id;
    const char *x = replay_text(replay, "%s", number_text(to->x).text);
    const char *y = replay_text(replay, "%s", number_text(to->y).text);
    bool is_known = isfinite(to->x) && isfinite(to->y);
    replay->comment = to->map.label;
    if (is_known && replay_try(replay, "teleport %d %s %s", map, x, y))
        return;
    /* Games with free movement stand between tiles. Another map can be reached only by a transfer,
     * which needs that map's file. */
    if (map != from->map.id &&
        !replay_try(replay, "teleport %d %d %d", map, number_to_int(to->x), number_to_int(to->y)))
        return;
    if (!is_known || replay->copy->ex.is_ruby)
        return;
    replay_try(replay, "set " AT_PLAYER "/" KEY_X " %s", x);
    replay_try(replay, "set " AT_PLAYER "/" KEY_REAL_X " %s", x);
    replay_try(replay, "set " AT_PLAYER "/" KEY_Y " %s", y);
    replay_try(replay, "set " AT_PLAYER "/" KEY_REAL_Y " %s", y);
}

void replay_world(struct replay *replay)
{
    const struct change *location = NULL;
    bool restarts = false;
    for (const struct change *change = replay_changes_left(replay); change; change = change->next) {
        if (change->kind == &switch_change)
            replay_switch(replay, change);
        else if (change->kind == &variable_change)
            replay_variable(replay, change);
        else if (change->kind == &self_switch_change)
            replay_self_switch(replay, change);
        else if (change->kind == &location_change)
            location = change;
        restarts |= change->kind == &event_change;
    }
    restarts |= location && event_transfer_ahead(replay_model(replay), true) == TRANSFER_AHEAD;
    struct running_event event;
    replay->comment = "the running event";
    if (restarts && event_running(replay_model(replay), &event))
        replay_try(replay, "event stop");
    if (location)
        teleport(replay, location->old.place, location->new.place);
    if (restarts)
        resume_event(replay);
}
