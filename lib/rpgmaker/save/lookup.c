#include "rpgmaker/save/lookup.h"

static rpg_status refuse_unnamed(rpg_game *game, rpg_table table, const char *name, rpg_error *err)
{
    const rpg_error *trouble = rpg_game_trouble(game);
    if (trouble)
        return refuse(err, "\"%s\" cannot be looked up: %s: %s", name, trouble->where,
                      trouble->message);
    return refuse_as(err, RPG_REFUSAL_NEEDS_GAME,
                     "only an id will do, since \"%s\" cannot be looked up without the game's %s",
                     name, table_infos[table].plural);
}

rpg_status lookup_record(rpg_game *game, rpg_table table, struct name name, int *id, rpg_error *err)
{
    if (game_knows(game, table))
        return game_lookup(game, table, name, id, err);
    if (name_is_id(name, id) && *id > 0)
        return RPG_OK;
    return refuse_unnamed(game, table, name.text, err);
}

static void offer_saved_name(struct model *model, struct name_search *search, int id)
{
    struct node *node = model_actor_node(model, id);
    name_search_offer(search, RPG_ACTORS, id, ex_text(model->ex, node, KEY_NAME, &model->arena));
}

rpg_status lookup_actor(struct model *model, const char *name, struct match *out, rpg_error *err)
{
    const struct ids *members = &model->party.members;
    size_t saved = ex_length(model->ex, ex_find(model->ex, AT_ACTOR_DATA));
    struct name_search search;
    name_search_start(&search, name);
    for (size_t i = 0; i < members->count; i++)
        if (ids_find(members, members->items[i]) == i)
            offer_saved_name(model, &search, members->items[i]);
    bool in_party = search.matches.count > 0;
    for (size_t other = 1; !in_party && other < saved; other++)
        offer_saved_name(model, &search, (int)other);
    if (search.matches.count == 0)
        name_search_table(&search, model->save->game, RPG_ACTORS);
    return name_search_finish(&search, "actor", out, err);
}

static void offer_copies(struct model *model, struct name_search *search, rpg_table table)
{
    int end = independent_end(model, table);
    for (int id = independent_first(model, table); id < end; id++)
        if (party_held(&model->party, table, id) > 0)
            name_search_offer(search, table, id, independent_name(model, table, id));
}

static void gather_goods(struct model *model, struct name name, struct goods goods,
                         struct name_search *search)
{
    rpg_game *game = model->save->game;
    int id;
    bool by_id = name_is_id(name, &id);
    for (rpg_table table = goods.first; table <= goods.last; table++) {
        if (!by_id)
            name_search_table(search, game, table);
        else if (model_name(model, table, id) || party_held(&model->party, table, id) > 0 ||
                 (id > 0 && !game_knows(game, table)))
            name_search_add(search, table, id);
    }
    /* A copy usually has its original's name, which stands for all of them in a count. */
    bool with_copies = !by_id && (goods.prefer_held || search->matches.count == 0);
    for (rpg_table table = goods.first; with_copies && table <= goods.last; table++)
        offer_copies(model, search, table);
}

static bool are_alike(struct model *model, struct match a, struct match b)
{
    const struct record *first = independent_record(model, a.table, a.id);
    const struct record *second = independent_record(model, b.table, b.id);
    bool alike = first && second && a.table == b.table && first->trait_count == second->trait_count;
    for (size_t i = 0; alike && i < PARAM_COUNT; i++)
        alike = first->params[i] == second->params[i];
    return alike &&
           independent_base(model, a.table, a.id) == independent_base(model, b.table, b.id) &&
           (first->trait_count == 0 ||
            memcmp((const void *)first->traits, (const void *)second->traits,
                   first->trait_count * sizeof *first->traits) == 0);
}

static void keep_held(struct model *model, struct name_search *search)
{
    struct match *matches = search->matches.items;
    size_t kept = 0;
    for (size_t i = 0; i < search->matches.count; i++)
        if (party_held(&model->party, matches[i].table, matches[i].id) > 0 &&
            !(kept > 0 && are_alike(model, matches[0], matches[i])))
            matches[kept++] = matches[i];
    if (kept > 0)
        search->matches.count = kept;
}

rpg_status lookup_goods(struct model *model, struct name name, struct goods goods,
                        struct match *out, rpg_error *err)
{
    const char *noun = goods.first == RPG_WEAPONS ? "weapon or armor" : "item, weapon or armor";
    if (name.has_table && (name.table < goods.first || name.table > goods.last))
        return refuse(err, "this cannot take one of the %s", table_infos[name.table].plural);
    if (name.has_table)
        goods.first = goods.last = name.table;
    if (goods.first == goods.last)
        noun = rpg_table_noun(goods.first);

    struct name_search search;
    name_search_start(&search, name.text);
    gather_goods(model, name, goods, &search);
    name_search_widen(&search);
    if (goods.prefer_held)
        keep_held(model, &search);
    bool found = search.matches.count > 0;
    rpg_status status = name_search_finish(&search, noun, out, err);
    int id;
    if (status != RPG_ERR_NOT_FOUND || found)
        return status;
    if (name_is_id(name, &id))
        return refuse(err, "%s %d does not exist", noun, id);
    return game_knows(model->save->game, goods.first)
               ? status
               : refuse_unnamed(model->save->game, goods.first, name.text, err);
}
