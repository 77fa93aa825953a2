#include "rpgmaker/diff/diff.h"

#include "rpgmaker/family.h"
#include "rpgmaker/live/session.h"
#include "rpgmaker/view/save/member.h"

struct ids diff_without(struct arena *arena, const struct ids *in, const struct ids *not_in)
{
    struct ids rest = { 0 };
    for (size_t i = 0; i < in->count; i++)
        if (!ids_has(not_in, in->items[i]))
            ids_add(arena, &rest, in->items[i]);
    return rest;
}

bool diff_sets(struct arena *arena, const struct ids *old, const struct ids *new)
{
    return !ids_equal(old, new) &&
           (diff_without(arena, old, new).count > 0 || diff_without(arena, new, old).count > 0);
}

struct named diff_named(struct model *model, rpg_table table, int id)
{
    const struct actor *actor = table == RPG_ACTORS ? model_actor(model, id) : NULL;
    return (struct named){ .id = id,
                           .name = actor ? actor->name : model_name(model, table, id),
                           .label = model_label(model, table, id) };
}

struct named diff_actor(struct comparison *both, struct model *model, int id)
{
    struct named actor = diff_named(model, RPG_ACTORS, id);
    const struct battler_facts *facts = NULL;
    rpg_game *game = model->save->game;
    bool asks = both->scope == DIFF_EDITS ? session_has_started(game) : session_is_wanted(game);
    if (asks && model->rules->actor(model, id, &facts, NULL) == RPG_OK && facts && facts->name) {
        actor.name = facts->name;
        actor.label = model_label_as(model, RPG_ACTORS, id, facts->name);
    }
    return actor;
}

struct change_value diff_subject(struct model *model, rpg_table table, int id)
{
    struct named record = diff_named(model, table, id);
    record.noun = rpg_table_noun(table);
    return RECORD_VALUE(record);
}

struct change_value diff_list(struct comparison *both, struct model *model, rpg_table table,
                              const struct ids *ids)
{
    struct change_value value = list_value(both, VALUE_RECORDS, ids->count);
    for (size_t i = 0; i < value.list.count; i++)
        value.list.items[i] = table == RPG_ACTORS ? diff_actor(both, model, ids->items[i])
                                                  : diff_named(model, table, ids->items[i]);
    return value;
}

void imply(struct comparison *both, struct pair values)
{
    if (both->scope == DIFF_EDITS)
        cover(both, values);
}

void imply_keys(struct comparison *both, struct pair objects, const char *const *keys)
{
    for (; *keys; keys++)
        imply(both, pair_get(&both->values, objects, *keys));
}

void imply_refresh(struct comparison *both)
{
    imply(both, pair_find(&both->values, AT_MAP "/" KEY_NEEDS_REFRESH));
}

void imply_copies(struct comparison *both, rpg_table table)
{
    struct pair arrays = { both->old->independent[bag_place(table)].array,
                           both->new->independent[bag_place(table)].array };
    size_t end = pair_length(&both->values, arrays);
    for (size_t i = ex_length(both->old->ex, arrays.old); i < end; i++)
        imply(both, pair_at(&both->values, arrays, i));
}

/* A script may copy the game's objects into VX Ace's header, and that copy follows each edit. */
static void imply_header(struct comparison *both)
{
    struct keyed_pairs members = pair_members(&both->values, pair_find(&both->values, AT_HEADER));
    struct tree *tree = &both->new->ex->tree;
    for (size_t i = 0; i < members.count; i++)
        if (tree_find(tree, tree->root, members.items[i].key) != SIZE_MAX)
            imply(both, pair_resolve(&both->values, members.items[i].stored));
}

static rpg_status compare(struct comparison *both)
{
    if (both->scope != DIFF_NAMED && (save_require_game(both->old_save, NULL) != RPG_OK ||
                                      save_require_game(both->new_save, NULL) != RPG_OK))
        return RPG_OK;
    TRY(model_of(both->old_save, &both->old, both->values.err));
    TRY(model_of(both->new_save, &both->new, both->values.err));
    compare_party(both);
    TRY(compare_actors(both));
    compare_bags(both);
    TRY(compare_world(both));
    if (both->new->ex->is_ruby && both->count > 0)
        imply_header(both);
    return RPG_OK;
}

static rpg_status add_notes(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc notes,
                            rpg_error *err)
{
    struct model *model;
    if (save_require_game(new, NULL) == RPG_OK) {
        TRY(model_of(new, &model, err));
        report_notes(model, notes);
    }
    if (scope == DIFF_NAMED)
        return note_plugin_data(old, new, notes, err);
    return scope == DIFF_EDITS ? report_shared_flags(new, old, notes, err) : RPG_OK;
}

static rpg_status add_rules(rpg_save *new, struct doc root, rpg_error *err)
{
    struct model *model;
    if (save_require_game(new, NULL) != RPG_OK)
        return save_status(new, err);
    TRY(model_of(new, &model, err));
    report_rules(model, root);
    return RPG_OK;
}

const struct differ rpgmaker_differ = {
    .compare = compare,
    .add_notes = add_notes,
    .add_rules = add_rules,
    .replay = replay_rpgmaker,
};
