/* The edits between two Bug Fables saves. A verb is used where it changes one thing. Stats, medals
 * and bonuses are set as they are stored, since their verbs would adjust each other's results. */
#include "core/diff/replay.h"
#include "base/number.h"
#include "bugfables/diff/diff.h"

static const struct {
    const char *kind;
    const char *verb;
} verbs[] = {
    { "gold", "gold" },           { "item", "item" },     { "key_item", "keyitem" },
    { "stored_item", "storage" }, { "switch", "switch" }, { "variable", "variable" },
};

static void try_verb(struct replay *replay, const rpg_doc *change)
{
    const char *kind = rpg_doc_text(change, "kind");
    const char *value = rpg_doc_text(change, "new");
    if (strcmp(kind, "switch") == 0)
        value = rpg_doc_flag(change, "new") ? "on" : "off";
    else if (value[0] < '0' || value[0] > '9') /* A verb would read -1 as one fewer. */
        return;
    const char *id = rpg_doc_text(change, "subject/id");
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (strcmp(kind, verbs[i].kind) == 0)
            replay_try(replay, "%s %s%s%s", verbs[i].verb, id, id[0] ? " " : "", value);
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

static void copy_stored(struct replay *replay, const rpg_doc *change)
{
    if (strcmp(rpg_doc_text(change, "kind"), "location") != 0) {
        copy_value(replay, rpg_doc_text(change, "pointer"));
        return;
    }
    for (const char *const *pointer = bugfables_place_pointers; *pointer; pointer++)
        copy_value(replay, *pointer);
    /* These mean something else in each area. */
    if (rpg_doc_int(change, "old/area/id") != rpg_doc_int(change, "new/area/id"))
        copy_value(replay, "/regional_flags");
}

/* What is dropped goes first, to make room in the bag. */
static void try_decrease(struct replay *replay, const rpg_doc *change)
{
    if (rpg_doc_number(change, "new") < rpg_doc_number(change, "old"))
        try_verb(replay, change);
}

static rpg_status for_each_left(struct replay *replay,
                                void (*make)(struct replay *replay, const rpg_doc *change))
{
    rpg_doc *changes;
    TRY(replay_changes_left(replay, &changes));
    RPG_DOC_EACH (change, changes) {
        replay->comment = rpg_doc_text(change, "text");
        make(replay, change);
    }
    replay->comment = "";
    rpg_doc_free(changes);
    return replay->status;
}

rpg_status replay_bugfables(struct replay *replay)
{
    TRY(for_each_left(replay, try_decrease));
    TRY(for_each_left(replay, try_verb));
    return for_each_left(replay, copy_stored);
}
