#include "core/edit/verb.h"

#include <math.h>
#include <strings.h>

#include "base/number.h"

bool edit_says(const struct edit *edit, size_t place, const char *keyword)
{
    const struct name *word = place < edit->words.count ? &edit->words.items[place] : NULL;
    return word && !word->quoted && !word->has_table && strcasecmp(word->text, keyword) == 0;
}

static rpg_status refuse_unnamed(struct edit *edit, rpg_table table, const char *name)
{
    const rpg_error *trouble = rpg_game_trouble(edit->save->game);
    if (trouble)
        return refuse(edit->err, "\"%s\" cannot be looked up: %s: %s", name, trouble->where,
                      trouble->message);
    return refuse(edit->err,
                  "\"%s\" cannot be looked up without the game's %s; give the id, or name the "
                  "game with --data",
                  name, table_infos[table].plural);
}

rpg_status edit_record(struct edit *edit, size_t place, rpg_table table, int *id)
{
    struct name name = edit->words.items[place];
    if (game_knows(edit->save->game, table))
        return game_lookup(edit->save->game, table, name, id, edit->err);
    if (name_is_id(name, id) && *id > 0)
        return RPG_OK;
    return refuse_unnamed(edit, table, name.text);
}

static void offer_saved_name(struct edit *edit, struct name_search *search, int id)
{
    struct node *node = model_actor_node(edit->model, id);
    name_search_offer(search, RPG_ACTORS, id, ex_text(edit->model->ex, node, "_name", edit->arena));
}

/* The party's names come first, then the rest of the save's, then the database's. */
static rpg_status find_actor(struct edit *edit, const char *text, int *id)
{
    const struct ids *members = &edit->party->members;
    size_t saved = ex_length(edit->model->ex, ex_find(edit->model->ex, "/actors/_data"));
    struct name_search search;
    struct match match;
    name_search_start(&search, text);
    for (size_t i = 0; i < members->count; i++)
        if (ids_find(members, members->items[i]) == i)
            offer_saved_name(edit, &search, members->items[i]);
    bool in_party = search.matches.count > 0;
    for (size_t other = 1; !in_party && other < saved; other++)
        offer_saved_name(edit, &search, (int)other);
    if (search.matches.count == 0)
        name_search_table(&search, edit->save->game, RPG_ACTORS);
    TRY(name_search_finish(&search, "actor", &match, edit->err));
    *id = match.id;
    return RPG_OK;
}

/* -1 if the argument is not written as one. */
static int position_in(struct name name)
{
    int position;
    bool is_position =
        !name.quoted && name.text[0] == '@' && number_parse_id(slice_of(name.text + 1), &position);
    return is_position ? position : -1;
}

bool edit_is_position(const struct edit *edit, size_t place)
{
    return position_in(edit->words.items[place]) >= 0;
}

rpg_status edit_position(struct edit *edit, size_t place, const struct ids *members, int *id)
{
    int position = position_in(edit->words.items[place]);
    if (position < 1 || (size_t)position > members->count)
        return refuse(edit->err, "the party has no position %d; it has %zu", position,
                      members->count);
    *id = members->items[position - 1];
    return RPG_OK;
}

const char *edit_text(struct edit *edit, size_t place)
{
    const char *typed = edit->words.items[place].text;
    struct name name = name_read(edit->arena, slice_of(typed));
    return name.text && name.quoted && !name.has_table ? name.text : typed;
}

/* Also gives the id of a party member who no longer exists. */
static rpg_status edit_actor_id(struct edit *edit, size_t place, int *id)
{
    struct name name = edit->words.items[place];
    if (name.has_table && name.table != RPG_ACTORS)
        return refuse(edit->err, "this needs an actor, not one of the %s",
                      table_infos[name.table].plural);
    if (edit_is_position(edit, place))
        return edit_position(edit, place, &edit->party->members, id);
    return name_is_id(name, id) ? RPG_OK : find_actor(edit, name.text, id);
}

rpg_status edit_actor(struct edit *edit, size_t place, struct actor **out)
{
    int id;
    rpg_game *game = edit->save->game;
    TRY(edit_actor_id(edit, place, &id));
    *out = model_actor(edit->model, id);
    if (!game_knows(game, RPG_ACTORS) && !*out)
        return refuse(edit->err, "the save has no actor %d; name the game with --data", id);
    /* The engine ignores a saved actor whose record is gone. */
    if (!*out || (game_knows(game, RPG_ACTORS) && !game_record(game, RPG_ACTORS, id)))
        return refuse(edit->err, "actor %d does not exist", id);
    return RPG_OK;
}

rpg_status edit_member(struct edit *edit, size_t place, int *id)
{
    TRY(edit_actor_id(edit, place, id));
    if (!ids_has(&edit->party->members, *id))
        return refuse(edit->err, "%s is not in the party", edit_label(edit, RPG_ACTORS, *id));
    return RPG_OK;
}

static void offer_copies(struct edit *edit, struct name_search *search, rpg_table table)
{
    int end = independent_end(edit->model, table);
    for (int id = independent_first(edit->model, table); id < end; id++)
        if (party_held(edit->party, table, id) > 0)
            name_search_offer(search, table, id, independent_name(edit->model, table, id));
}

static void gather_goods(struct edit *edit, struct name name, struct goods goods,
                         struct name_search *search)
{
    rpg_game *game = edit->save->game;
    int id;
    bool by_id = name_is_id(name, &id);
    for (rpg_table table = goods.first; table <= goods.last; table++) {
        if (!by_id)
            name_search_table(search, game, table);
        else if (model_name(edit->model, table, id) || party_held(edit->party, table, id) > 0 ||
                 (id > 0 && !game_knows(game, table)))
            name_search_add(search, table, id);
    }
    /* A copy usually has its original's name, which stands for all of them in a count. */
    bool with_copies = !by_id && (goods.prefer_held || search->matches.count == 0);
    for (rpg_table table = goods.first; with_copies && table <= goods.last; table++)
        offer_copies(edit, search, table);
}

static bool are_alike(struct edit *edit, struct match a, struct match b)
{
    const struct record *first = independent_record(edit->model, a.table, a.id);
    const struct record *second = independent_record(edit->model, b.table, b.id);
    bool alike = first && second && a.table == b.table && first->trait_count == second->trait_count;
    for (size_t i = 0; alike && i < PARAM_COUNT; i++)
        alike = first->params[i] == second->params[i];
    return alike &&
           independent_base(edit->model, a.table, a.id) ==
               independent_base(edit->model, b.table, b.id) &&
           (first->trait_count == 0 ||
            memcmp((const void *)first->traits, (const void *)second->traits,
                   first->trait_count * sizeof *first->traits) == 0);
}

static void keep_held(struct edit *edit, struct name_search *search)
{
    struct match *matches = search->matches.items;
    size_t kept = 0;
    for (size_t i = 0; i < search->matches.count; i++)
        if (party_held(edit->party, matches[i].table, matches[i].id) > 0 &&
            !(kept > 0 && are_alike(edit, matches[0], matches[i])))
            matches[kept++] = matches[i];
    if (kept > 0)
        search->matches.count = kept;
}

rpg_status edit_goods(struct edit *edit, size_t place, struct goods goods, struct match *out)
{
    struct name name = edit->words.items[place];
    const char *noun = goods.first == RPG_WEAPONS ? "weapon or armor" : "item, weapon or armor";
    if (name.has_table && (name.table < goods.first || name.table > goods.last))
        return refuse(edit->err, "this cannot take one of the %s", table_infos[name.table].plural);
    if (name.has_table)
        goods.first = goods.last = name.table;
    if (goods.first == goods.last)
        noun = rpg_table_noun(goods.first);

    struct name_search search;
    name_search_start(&search, name.text);
    gather_goods(edit, name, goods, &search);
    if (goods.prefer_held)
        keep_held(edit, &search);
    bool found = search.matches.count > 0;
    rpg_status status = name_search_finish(&search, noun, out, edit->err);
    int id;
    if (status != RPG_ERR_NOT_FOUND || found)
        return status;
    if (name_is_id(name, &id))
        return refuse(edit->err, "%s %d does not exist", noun, id);
    return game_knows(edit->save->game, goods.first) ? status
                                                     : refuse_unnamed(edit, goods.first, name.text);
}

rpg_status edit_check_range(struct edit *edit, struct quantity quantity, double value)
{
    bool has_value = !isnan(quantity.value);
    if (fabs(value) > NUMBER_MAX_EXACT)
        return refuse(edit->err, "%s would be more than the game can count", quantity.label);
    if (value < quantity.least && !(has_value && value >= quantity.value))
        return refuse(edit->err, "%s would be %s, and cannot go below %s", quantity.label,
                      number_text(value).text, number_text(quantity.least).text);
    if (edit->force || !(value > quantity.most) || (has_value && value <= quantity.value))
        return RPG_OK;
    const char *way_out =
        quantity.limit ? arena_printf(edit->arena, "--limit %s=N or ", quantity.limit) : "";
    return refuse(edit->err,
                  "%s would be %s, over the cap of %s; if the game allows it, use %s--force",
                  quantity.label, number_text(value).text, number_text(quantity.most).text,
                  way_out ? way_out : "");
}

rpg_status edit_amount(struct edit *edit, size_t place, struct quantity quantity, double *out)
{
    const char *text = edit->words.items[place].text;
    if (edit_says(edit, place, "max")) {
        if (!isfinite(quantity.most))
            return refuse(edit->err, "the most that %s can be is not known", quantity.label);
        *out = fmax(quantity.most, quantity.value);
        return RPG_OK;
    }
    if (!word_integer(text + (text[0] == '='), out))
        return refuse(edit->err, "'%s' is no amount; write N, +N, -N or max, in whole numbers",
                      text);
    if (text[0] == '+' || text[0] == '-')
        *out += quantity.value;
    if (isnan(*out))
        return refuse(edit->err, "%s is not a number in this save; set it outright",
                      quantity.label);
    return edit_check_range(edit, quantity, *out);
}

rpg_status edit_on_off(struct edit *edit, size_t place, bool *out)
{
    *out = edit_says(edit, place, "on") || edit_says(edit, place, "true");
    if (*out || edit_says(edit, place, "off") || edit_says(edit, place, "false"))
        return RPG_OK;
    return refuse(edit->err, "write on or off, not '%s'", edit->words.items[place].text);
}

rpg_status edit_integer(struct edit *edit, size_t place, int least, int most, int *out)
{
    const char *text = edit->words.items[place].text;
    double value;
    if (!word_integer(text, &value) || value < least || value > most)
        return refuse(edit->err, "'%s' is not a whole number from %d to %d", text, least, most);
    *out = (int)value;
    return RPG_OK;
}
