/* The edits between two Bug Fables saves. A verb is used where it changes one thing. Stats, medals
 * and bonuses are set as they are stored, since their verbs would adjust each other's results. */
#include "base/number.h"
#include "bugfables/diff/diff.h"

/* 0 for a value that is no number. */
static double amount(const struct change_value *value)
{
    double number;
    if (value->type == VALUE_JSON && number_parse(slice_of(value->text), &number))
        return number;
    return value->type == VALUE_NUMBER ? value->number : 0;
}

static void try_verb(struct replay *replay, const struct change *change)
{
    const struct change_value *new = &change->new;
    const char *value = new->type == VALUE_JSON ? new->text : "";
    if (new->type == VALUE_NUMBER)
        value = replay_text(replay, "%s", number_text(new->number).text);
    if (new->type == VALUE_FLAG)
        value = new->flag ? "on" : "off";
    else if (value[0] < '0' || value[0] > '9') /* A verb would read -1 as one fewer. */
        return;
    const char *verb = change->kind->verb;
    if (verb && change->subject.type == VALUE_RECORD)
        replay_try(replay, "%s %d %s", verb, change->subject.record.id, value);
    else if (verb)
        replay_try(replay, "%s %s", verb, value);
}

static void copy_value(struct replay *replay, const char *pointer)
{
    struct jsonex *ex = &replay->copy->ex;
    struct node *wanted = ex_find(&replay->target->ex, pointer);
    struct node *present = ex_find(ex, pointer);
    if (wanted && !(present && json_equal(tree_snapshot(&ex->tree, present),
                                          tree_snapshot(&replay->target->ex.tree, wanted))))
        replay_try(replay, "set %s %s", pointer, replay_json(replay, wanted));
}

static void copy_stored(struct replay *replay, const struct change *change)
{
    if (change->kind != &bugfables_location_change) {
        copy_value(replay, change->pointer);
        return;
    }
    for (const char *const *pointer = bugfables_place_pointers; *pointer; pointer++)
        copy_value(replay, *pointer);
    /* These mean something else in each area. */
    if (change->old.place->area.id != change->new.place->area.id)
        copy_value(replay, "/regional_flags");
}

/* What is dropped goes first, to make room in the bag. */
static void try_decrease(struct replay *replay, const struct change *change)
{
    if (amount(&change->new) < amount(&change->old))
        try_verb(replay, change);
}

static void for_each_left(struct replay *replay,
                          void (*make)(struct replay *replay, const struct change *change))
{
    for (const struct change *change = replay_changes_left(replay); change; change = change->next) {
        replay->comment = replay_sentence(replay, change);
        make(replay, change);
    }
}

rpg_status replay_bugfables(struct replay *replay)
{
    if (replay->changes) {
        for_each_left(replay, try_decrease);
        for_each_left(replay, try_verb);
        for_each_left(replay, copy_stored);
    }
    return replay->status;
}
