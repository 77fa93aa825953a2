/* The edit language of RPG Maker saves. */
#include "rpgmaker/edit/edit.h"

#include "core/edit/script.h"
#include "rpgmaker/family.h"
#include "rpgmaker/save/party.h"
#include "rpgmaker/stored/stored.h"

rpg_status edit_act(struct edit *edit, struct action action)
{
    action.force = edit->force;
    TRY(model_require_rules(edit->model, edit->err));
    TRY(edit->model->rules->apply(edit->model, &action, edit->err));
    return model_of(edit->save, &edit->model, edit->err);
}

rpg_status edit_actor_facts(struct edit *edit, const struct battler_facts **out)
{
    int id = edit->values[0].id;
    TRY(model_require_rules(edit->model, edit->err));
    TRY(edit->model->rules->actor(edit->model, id, out, edit->err));
    return *out ? RPG_OK : refuse(edit->err, "actor %d does not exist", id);
}

rpg_status edit_party_facts(struct edit *edit, struct party_facts *out)
{
    TRY(model_require_rules(edit->model, edit->err));
    return edit->model->rules->party(edit->model, out, edit->err);
}

rpg_status edit_item_facts(struct edit *edit, struct match goods, struct item_facts *out)
{
    TRY(model_require_rules(edit->model, edit->err));
    return edit->model->rules->item(edit->model, goods.table, goods.id, out, edit->err);
}

static rpg_status run(struct edit *edit)
{
    TRY(model_of(edit->save, &edit->model, edit->err));
    edit->model->editing = true;
    if (edit->model->catalog.engine->stored_only) {
        TRY(stored_admit(edit->model, edit->verb->name, edit->err));
    } else if (edit->verb->needs_stats && !model_knows_stats(edit->model)) {
        const rpg_error *trouble = rpg_game_trouble(edit->save->game);
        if (trouble)
            return refuse(edit->err, "this needs %s: %s", trouble->where, trouble->message);
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_GAME, "this needs the game's database");
    }
    TRY(edit_apply(edit));
    return model_commit(edit->save, edit->force, edit->err);
}

/* Whether Game_Event.meetsConditions reads what is there. */
static bool decides_pages(const char *pointer)
{
    static const char *const places[] = {
        AT_SWITCHES "/",        AT_VARIABLES "/",  AT_SELF_SWITCHES "/", AT_PARTY "/" KEY_ACTORS,
        AT_PARTY "/" KEY_ITEMS, "/self_switches/", AT_PARTY "/@actors",  AT_PARTY "/@items",
    };
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (slice_starts(slice_of(pointer), places[i]))
            return true;
    return false;
}

/* The copy may lack the place, and then has nothing to keep in step. */
static rpg_status change_header_copy(struct edit *edit, struct node *header, const char *pointer)
{
    rpg_error *err = edit->err;
    bool is_in_object = pointer[0] && strchr(pointer + 1, '/');
    edit->err = NULL;
    rpg_status status = is_in_object ? raw_change(edit, header, pointer) : RPG_OK;
    edit->err = err;
    return status == RPG_ERR_NOMEM ? fail_memory(err) : RPG_OK;
}

static rpg_status change_in_game(struct edit *edit, struct model *model, const char *pointer)
{
    struct jsonex *ex = edit->ex;
    struct node *parties[2];
    size_t mark = ex->tree.applied;
    model_party_nodes(model, parties);
    struct node *header = model_header_copy(model);
    if (header) {
        TRY(raw_change(edit, ex_root(ex), pointer));
        TRY(change_header_copy(edit, header, pointer));
    } else if (parties[1] && slice_starts(slice_of(pointer), AT_PARTY "/")) {
        for (size_t i = 0; i < COUNT_OF(parties); i++)
            TRY(raw_change(edit, parties[i], pointer + strlen(AT_PARTY)));
    } else {
        TRY(raw_change(edit, ex_root(ex), pointer));
    }
    if (ex->tree.applied != mark && decides_pages(pointer))
        model_request_refresh(model);
    if (save_require_game(edit->save, NULL) != RPG_OK)
        return refuse(edit->err, "the game could not load the save after that");
    return RPG_OK;
}

/* Whether the load screen's pictures are made from what is there. */
static bool decides_pictures(const char *pointer)
{
    if (slice_starts(slice_of(pointer), AT_PARTY "/"))
        return strstr(pointer, "actors") || strstr(pointer, "battle_members");
    return slice_starts(slice_of(pointer), AT_ACTORS "/") && strstr(pointer, "character");
}

static rpg_status redraw_header(struct edit *edit)
{
    struct model *model;
    model_drop(edit->save);
    TRY(model_of(edit->save, &model, edit->err));
    party_draw_header(model);
    model_drop(edit->save);
    return save_status(edit->save, edit->err);
}

static rpg_status change_raw(struct edit *edit, const char *pointer)
{
    if (save_require_game(edit->save, NULL) != RPG_OK)
        return raw_change(edit, ex_root(edit->ex), pointer);
    /* It only finds nodes, so the party is not loaded: that would read the bags for each line. */
    struct model unloaded = { .save = edit->save, .ex = edit->ex };
    size_t mark = edit->ex->tree.applied;
    rpg_status status = change_in_game(edit, &unloaded, pointer);
    edit->arena->failed |= unloaded.arena.failed;
    arena_free(&unloaded.arena);
    TRY(status);
    bool is_changed = edit->ex->tree.applied != mark;
    return edit->ex->is_ruby && is_changed && decides_pictures(pointer) ? redraw_header(edit)
                                                                        : RPG_OK;
}

const struct language rpgmaker_language = {
    .lists = VERB_LISTS(bag_verbs, formation_verbs, gear_verbs, actor_verbs, menu_verbs,
                        world_verbs, raw_verbs),
    .run = run,
    .change_raw = change_raw,
};
