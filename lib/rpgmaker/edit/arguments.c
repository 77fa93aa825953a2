/* Reading and completing the names of actors, goods and other records. */
#include "rpgmaker/edit/edit.h"

/* NULL unless the file is a saved game. */
static struct model *model_to_complete(struct completion *completion)
{
    struct model *model = NULL;
    if (save_require_game(completion->save, NULL) == RPG_OK &&
        model_of(completion->save, &model, NULL) != RPG_OK)
        return NULL;
    return model;
}

rpg_status read_record(struct edit *edit, size_t place, struct match *out)
{
    out->table = verb_argument(edit->verb, place)->type->table;
    return lookup_record(edit->save->game, out->table, edit->words.items[place], &out->id,
                         edit->err);
}

static void offer_table(struct completion *completion, rpg_table table)
{
    rpg_game *game = completion->save->game;
    if (!model_to_complete(completion))
        return;
    for (int id = 1; id < game_count(game, table); id++)
        candidates_name(&completion->found, table, id, rpg_game_name(game, table, id));
}

void offer_records(struct completion *completion)
{
    offer_table(completion, completion->type->table);
}

/* Also finds a party member who no longer exists. */
static rpg_status find_actor(struct model *model, const struct ids *members, struct name name,
                             struct match *out, rpg_error *err)
{
    if (name.has_table && name.table != RPG_ACTORS)
        return refuse(err, "this needs an actor, not one of the %s",
                      table_infos[name.table].plural);
    if (name_position(name) >= 0)
        return member_at_position(members, name_position(name), &out->id, err);
    return name_is_id(name, &out->id) ? RPG_OK : lookup_actor(model, name.text, out, err);
}

/* Game_Actors.actor ignores a saved actor whose record is gone. */
static bool actor_exists(struct edit *edit, int id)
{
    rpg_game *game = edit->save->game;
    return model_actor(edit->model, id) &&
           (!game_knows(game, RPG_ACTORS) || game_record(game, RPG_ACTORS, id));
}

static rpg_status read_actor(struct edit *edit, size_t place, struct match *out)
{
    struct party_facts party = { 0 };
    if (name_position(edit->words.items[place]) >= 0)
        TRY(edit_party_facts(edit, &party));
    TRY(find_actor(edit->model, &party.members, edit->words.items[place], out, edit->err));
    if (actor_exists(edit, out->id))
        return RPG_OK;
    if (!game_knows(edit->save->game, RPG_ACTORS))
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_GAME, "the save has no actor %d", out->id);
    return refuse(edit->err, "actor %d does not exist", out->id);
}

static rpg_status list_party(struct edit *edit, struct ids *out)
{
    struct party_facts party;
    TRY(edit_party_facts(edit, &party));
    for (size_t i = 0; i < party.members.count; i++) {
        int id = party.members.items[i];
        if (actor_exists(edit, id) && !ids_has(out, id))
            ids_add(edit->arena, out, id);
    }
    return RPG_OK;
}

static rpg_status read_among(struct edit *edit, const struct ids *members, size_t place,
                             struct match *out)
{
    TRY(find_actor(edit->model, members, edit->words.items[place], out, edit->err));
    if (!ids_has(members, out->id))
        return refuse(edit->err, "%s is not in the party", edit_label(edit, RPG_ACTORS, out->id));
    return RPG_OK;
}

static rpg_status read_member(struct edit *edit, size_t place, struct match *out)
{
    struct party_facts party;
    TRY(edit_party_facts(edit, &party));
    return read_among(edit, &party.members, place, out);
}

static rpg_status read_stored_member(struct edit *edit, size_t place, struct match *out)
{
    return read_among(edit, &edit->model->party.members, place, out);
}

const struct actor *completion_actor(struct completion *completion)
{
    struct model *model = model_to_complete(completion);
    struct name name = name_read(&completion->arena, completion->words[1]);
    struct match actor;
    if (!model || !name.text ||
        find_actor(model, &model->party.members, name, &actor, NULL) != RPG_OK)
        return NULL;
    return model_actor(model, actor.id);
}

static void offer_members(struct completion *completion)
{
    struct model *model = model_to_complete(completion);
    for (size_t i = 0; model && i < model->party.members.count; i++) {
        int id = model->party.members.items[i];
        candidates_name(&completion->found, RPG_ACTORS, id, model_label(model, RPG_ACTORS, id));
    }
}

static void offer_newcomers(struct completion *completion)
{
    struct model *model = model_to_complete(completion);
    for (int id = 1; model && id < game_count(completion->save->game, RPG_ACTORS); id++) {
        const char *name =
            ex_text(model->ex, model_actor_node(model, id), KEY_NAME, &completion->arena);
        if (!ids_has(&model->party.members, id))
            candidates_name(&completion->found, RPG_ACTORS, id,
                            name ? name : model_name(model, RPG_ACTORS, id));
    }
}

static void offer_actors(struct completion *completion)
{
    offer_members(completion);
    offer_newcomers(completion);
}

static rpg_status read_goods(struct edit *edit, size_t place, struct match *out)
{
    struct goods goods = { RPG_ITEMS, RPG_ARMORS, false };
    return lookup_goods(edit->model, edit->words.items[place], goods, out, edit->err);
}

rpg_status read_from_bag(struct edit *edit, size_t place, rpg_table first, rpg_table last,
                         struct match *out)
{
    struct name name = edit->words.items[place];
    struct item_facts held = { 0 };
    /* Copies have their original's name, and the game's rules choose among them. */
    if (rpg_game_rules(edit->save->game) == RPG_RULES_GAME &&
        lookup_goods(edit->model, name, (struct goods){ first, last, false }, out, NULL) == RPG_OK)
        TRY(edit_item_facts(edit, *out, &held));
    if (held.count > 0)
        return RPG_OK;
    return lookup_goods(edit->model, name, (struct goods){ first, last, true }, out, edit->err);
}

static rpg_status read_held(struct edit *edit, size_t place, struct match *out)
{
    return read_from_bag(edit, place, RPG_ITEMS, RPG_ARMORS, out);
}

static rpg_status read_listed(struct edit *edit, size_t place, struct match *out)
{
    struct goods goods = { RPG_ITEMS, RPG_ARMORS, true };
    return lookup_goods(edit->model, edit->words.items[place], goods, out, edit->err);
}

void offer_held(struct completion *completion, rpg_table table)
{
    struct model *model = model_to_complete(completion);
    const struct bag *bag = model ? &model->party.bags[bag_place(table)] : NULL;
    for (size_t i = 0; bag && i < bag->count; i++)
        if (bag->items[i].count > 0)
            candidates_name(&completion->found, table, bag->items[i].id,
                            model_name(model, table, bag->items[i].id));
}

static void offer_goods(struct completion *completion)
{
    for (rpg_table table = RPG_ITEMS; table <= RPG_ARMORS; table++)
        (completion->type == &held_goods_type ? offer_held : offer_table)(completion, table);
}

const struct argument_type actor_type = { "ACTOR", read_actor, .offer = offer_actors,
                                          .list_all = list_party };
const struct argument_type member_type = { "ACTOR", read_member, .offer = offer_members };
const struct argument_type stored_member_type = { "ACTOR", read_stored_member,
                                                  .offer = offer_members };
const struct argument_type target_type = { "ACTOR", read_actor, .offer = offer_members };
const struct argument_type newcomer_type = { "ACTOR", read_actor, .offer = offer_newcomers };
const struct argument_type goods_type = { "ITEM", read_goods, .offer = offer_goods };
const struct argument_type held_goods_type = { "ITEM", read_held, .offer = offer_goods };
const struct argument_type listed_goods_type = { "ITEM", read_listed, .offer = offer_goods };
