/* Where a VX or XP save differs from VX Ace's. */
#include "rpgmaker/stored/stored.h"

#include <math.h>

#include "rpgmaker/save/party.h"

enum { MOST_GOLD = 9999999, VX_FRAME_RATE = 60, XP_FRAME_RATE = 40 };

const char *const stored_slot_keys[STORED_SLOTS] = { "@weapon_id", "@armor1_id", "@armor2_id",
                                                     "@armor3_id", "@armor4_id" };

static bool is_xp(const struct model *model)
{
    return model->catalog.engine->edition == IN_XP;
}

const char *stored_mp_key(const struct model *model)
{
    return is_xp(model) ? "@sp" : "@mp";
}

/* XP has a file for each character, and a hue in the place of the index. */
static const char *graphic_key(const struct model *model)
{
    return is_xp(model) ? "@character_hue" : "@character_index";
}

double stored_playtime(struct model *model)
{
    double frames = ex_number(model->ex, ex_root(model->ex), "frames");
    return floor(frames / (is_xp(model) ? XP_FRAME_RATE : VX_FRAME_RATE));
}

static struct node *member_list(struct model *model)
{
    return ex_find(model->ex, AT_PARTY "/" KEY_ACTORS);
}

/* XP's party holds copies of its actors. Game_Party.refresh swaps them for the real ones on load,
 * so only their ids count. */
static int copy_id(struct jsonex *ex, struct node *copies, size_t place)
{
    return ex_int(ex, ex_at(ex, copies, place), KEY_ACTOR_ID);
}

void stored_load(struct model *model)
{
    struct party *party = &model->party;
    model->rules = &stored_rules;
    if (state_of(model->save)->given_limits.gold == 0)
        party->limits.gold = MOST_GOLD;
    party->limits.tp = NAN;
    for (size_t i = 0; is_xp(model) && i < party->members.count; i++)
        party->members.items[i] = copy_id(model->ex, member_list(model), i);
}

void stored_actor_load(struct model *model, struct node *node, struct actor *actor)
{
    /* The database's record has the same names for what a new actor starts with. */
    struct json fields = node ? tree_snapshot(&model->ex->tree, node)
                              : game_entry(model->save->game, RPG_ACTORS, actor->id);
    actor->exp = ex_number(model->ex, node, KEY_EXP);
    actor->hp = ex_number(model->ex, node, KEY_HP);
    actor->mp = ex_number(model->ex, node, stored_mp_key(model));
    actor->tp = NAN;
    actor->character.index = json_int(json_get(fields, graphic_key(model)), 0);
    actor->equips = arena_alloc(&model->arena, STORED_SLOTS, sizeof *actor->equips);
    actor->equip_count = actor->equips ? STORED_SLOTS : 0;
    for (size_t slot = 0; slot < actor->equip_count; slot++) {
        int id = json_int(json_get(fields, stored_slot_keys[slot]), 0);
        bool is_weapon = stored_slot_type(model, actor->id, slot) == WEAPON_SLOT;
        if (id != 0)
            actor->equips[slot] = (struct worn){ is_weapon ? WORN_WEAPON : WORN_ARMOR, id };
    }
}

static void write_actor(struct jsonex *ex, struct loaded_actor *actor)
{
    if (!isnan(actor->now.exp) && actor->now.exp != actor->before.exp)
        ex_put_number(ex, actor->node, KEY_EXP, actor->now.exp);
    actor->before.exp = actor->now.exp;
    for (size_t slot = 0; slot < actor->now.equip_count; slot++) {
        if (!worn_equal(actor->now.equips[slot], actor->before.equips[slot]))
            ex_put_number(ex, actor->node, stored_slot_keys[slot], actor->now.equips[slot].id);
        actor->before.equips[slot] = actor->now.equips[slot];
    }
}

/* Only the plain fields: a link cannot lead from one document of the file into another. */
static struct node *new_copy(struct model *model, int id)
{
    struct jsonex *ex = model->ex;
    struct node *original = model_actor_node(model, id);
    struct node *copy = tree_parse(&ex->tree, slice_of("{\"@\":\"Game_Actor\"}"));
    ex_put_number(ex, copy, "@actor_id", id);
    for (size_t i = 0; i < tree_count(&ex->tree, original); i++) {
        struct slice key = tree_key(&ex->tree, original, i);
        const char *name = arena_text(&model->arena, key);
        struct node *value = ex_at(ex, original, i);
        if (name && value && !ex_is_marker(key) && !node_is(value, JSON_ARRAY) &&
            !node_is(value, JSON_OBJECT))
            ex_put(ex, copy, name, tree_parse(&ex->tree, json_source(node_json(value))));
    }
    return copy;
}

static void write_copies(struct model *model, const struct ids *members)
{
    struct jsonex *ex = model->ex;
    struct node *copies = member_list(model);
    for (size_t place = 0; place < members->count; place++) {
        size_t count = ex_length(ex, copies);
        size_t found = place;
        while (found < count && copy_id(ex, copies, found) != members->items[place])
            found++;
        if (found == count)
            ex_put_at(ex, copies, found, new_copy(model, members->items[place]));
        if (found != place)
            tree_exchange(&ex->tree, tree_at(&ex->tree, copies, place),
                          tree_at(&ex->tree, copies, found));
    }
    for (size_t i = ex_length(ex, copies); i > members->count; i--)
        ex_remove_at(ex, copies, i - 1);
}

/* Game_Player.refresh */
static void draw_player(struct model *model)
{
    const struct actor *leader =
        model->party.members.count > 0 ? party_member(&model->party, 0) : NULL;
    struct graphic graphic = leader ? leader->character : (struct graphic){ "", 0 };
    ex_put_text(model->ex, model_walker(model, 0), KEY_CHARACTER_NAME, graphic.sheet);
    ex_put_number(model->ex, model_walker(model, 0), graphic_key(model), graphic.index);
}

void stored_write(struct model *model)
{
    const struct ids *members = &model->party.members;
    for (size_t id = 0; id < model->actor_count; id++)
        if (model->actors[id] && model->actors[id]->node && !model->arena.failed)
            write_actor(model->ex, model->actors[id]);
    if (ids_equal(members, &model->party_before.members))
        return;
    if (is_xp(model))
        write_copies(model, members);
    else
        ids_store(model->ex, ex_find(model->ex, AT_PARTY), KEY_ACTORS, members);
    party_draw_header(model);
    draw_player(model);
    if (members->count != model->party_before.members.count)
        model_request_refresh(model);
    model->party_before.members = *members;
}
