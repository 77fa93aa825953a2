/* The order of a replay, and its edits for gold, the party and the bag. */
#include "base/number.h"
#include "rpgmaker/diff/diff.h"
#include "rpgmaker/save/party.h"

struct model *replay_model(struct replay *replay)
{
    struct model *model = NULL;
    if (replay->status == RPG_OK)
        replay->status = model_of(replay->copy, &model, replay->err);
    return replay->status == RPG_OK ? model : replay->goal;
}

/* The pointer of a plugin's copy of the party, or NULL. One in VX Ace's header follows by itself.
 */
static const char *party_copy_pointer(struct replay *replay)
{
    struct node *nodes[2];
    model_party_nodes(replay_model(replay), nodes);
    int active = ex_int(&replay->copy->ex, ex_find(&replay->copy->ex, AT_PARTIES), KEY_ACTIVE_ID);
    return nodes[1] && !replay->copy->ex.is_ruby
               ? replay_text(replay, AT_PARTIES "/" KEY_PARTIES "/%d", active)
               : NULL;
}

/* Sets a field of the party, and of a plugin's copy of it. NULL json removes the field. */
static void set_in_party(struct replay *replay, const char *copy, const char *path,
                         const char *json)
{
    const char *verb = json ? "set" : "unset";
    const char *value = json ? replay_text(replay, " %s", json) : "";
    replay_try(replay, "%s %s%s", verb, replay_pointer(replay, AT_PARTY "/%s", path), value);
    if (copy)
        replay_try(replay, "%s %s/%s%s", verb, copy, path, value);
}

static void copy_party_field(struct replay *replay, const char *key)
{
    struct node *nodes[2];
    model_party_nodes(replay->goal, nodes);
    struct node *value = ex_get(replay->goal->ex, nodes[0], key);
    if (value)
        set_in_party(replay, party_copy_pointer(replay), key, replay_json(replay, value));
}

static void replay_gold(struct replay *replay)
{
    double gold = replay->goal->party.gold;
    replay->comment = "gold";
    if (diff_numbers(replay_model(replay)->party.gold, gold) &&
        !(gold >= 0 && replay_try(replay, "gold %s", number_text(gold).text)))
        copy_party_field(replay, KEY_GOLD);
}

static void replay_order(struct replay *replay, const struct ids *wanted)
{
    struct buffer ids = { 0 };
    struct buffer names = { 0 };
    for (size_t i = 0; i < wanted->count; i++) {
        buffer_printf(&ids, " %d", wanted->items[i]);
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "party: ",
                      model_label(replay->goal, RPG_ACTORS, wanted->items[i]));
    }
    replay->comment = wanted->count > 0 ? replay_keep(replay, &names) : "party: none";
    replay_try(replay, "order%s", replay_keep(replay, &ids));
}

static void replay_joins(struct replay *replay, const struct ids *wanted)
{
    for (size_t i = 0; i < wanted->count; i++) {
        replay->comment = model_label(replay->goal, RPG_ACTORS, wanted->items[i]);
        if (!ids_has(&replay_model(replay)->party.members, wanted->items[i]))
            replay_try(replay, "join %d", wanted->items[i]);
    }
}

/* The last member cannot leave, so the new ones join first. Those for whom a full party had no room
 * join afterwards. */
static void replay_party(struct replay *replay)
{
    const struct ids *wanted = &replay->goal->party.members;
    struct ids had = ids_copy(&replay->arena, &replay_model(replay)->party.members);
    replay_joins(replay, wanted);
    for (size_t i = 0; i < had.count; i++) {
        replay->comment = model_label(replay->goal, RPG_ACTORS, had.items[i]);
        if (!ids_has(wanted, had.items[i]))
            replay_try(replay, "leave %d", had.items[i]);
    }
    replay_joins(replay, wanted);
    if (!ids_equal(&replay_model(replay)->party.members, wanted))
        replay_order(replay, wanted);
    if (!ids_equal(&replay_model(replay)->party.members, wanted)) {
        copy_party_field(replay, KEY_ACTORS);
        copy_party_field(replay, KEY_BATTLE_MEMBERS);
    }
}

static void replay_count(struct replay *replay, rpg_table table, int id, double count,
                         struct bag *refused)
{
    replay->comment = model_label(replay->goal, table, id);
    if (count >= 0 &&
        replay_try(replay, "%s %d %s", rpg_table_noun(table), id, number_text(count).text))
        return;
    /* A count under an original's id would not be the copies that the game expects. */
    if (!independent_applies(replay_model(replay), table, id) &&
        ARENA_ROOM(&replay->arena, refused))
        refused->items[refused->count++] = (struct bag_entry){ id, count };
}

/* In one run, since the bag has to be read again after a raw edit. */
static void set_counts(struct replay *replay, rpg_table table, const struct bag *counts)
{
    const char *copy = party_copy_pointer(replay);
    for (size_t i = 0; i < counts->count; i++) {
        struct bag_entry entry = counts->items[i];
        replay->comment = model_label(replay->goal, table, entry.id);
        set_in_party(replay, copy,
                     replay_text(replay, "%s/%d", bag_keys[bag_place(table)], entry.id),
                     entry.count != 0 ? number_text(entry.count).text : NULL);
    }
}

static void replay_bag(struct replay *replay, rpg_table table)
{
    struct bag wanted = *independent_totals(replay->goal, table);
    struct bag had = *independent_totals(replay_model(replay), table);
    struct bag refused = { 0 };
    had = bag_copy(&replay->arena, &had);
    for (size_t i = 0; i < had.count; i++)
        if (had.items[i].count != 0 && bag_held(&wanted, had.items[i].id) == 0)
            replay_count(replay, table, had.items[i].id, 0, &refused);
    for (size_t i = 0; i < wanted.count; i++)
        if (wanted.items[i].count != 0 &&
            wanted.items[i].count != bag_held(&had, wanted.items[i].id))
            replay_count(replay, table, wanted.items[i].id, wanted.items[i].count, &refused);
    set_counts(replay, table, &refused);
}

/* An actor's changes are listed together. */
static void replay_actors(struct replay *replay)
{
    int done = 0;
    for (const struct change *change = replay->changes; change; change = change->next) {
        const struct named *subject = &change->subject.record;
        if (change->subject.type == VALUE_RECORD && subject->id != done &&
            strcmp(subject->noun, rpg_table_noun(RPG_ACTORS)) == 0) {
            replay_actor(replay, subject->id);
            done = subject->id;
        }
    }
}

rpg_status replay_rpgmaker(struct replay *replay)
{
    TRY(model_of(replay->target, &replay->goal, replay->err));
    const struct engine *from = replay_model(replay)->catalog.engine;
    const struct engine *to = replay->goal->catalog.engine;
    if (from != to && (replay->copy->ex.is_ruby || replay->target->ex.is_ruby))
        return fail(replay->err, RPG_ERR_FORMAT,
                    "no edits turn a save of RPG Maker %s into one of %s", from->name, to->name);
    replay_gold(replay);
    replay_actors(replay);
    replay_party(replay);
    /* After the actors, whose equipment passes through the bag, and whom a variable can hold. */
    for (size_t place = 0; place < BAG_COUNT; place++)
        replay_bag(replay, bag_table(place));
    replay_world(replay);
    return replay->status;
}
