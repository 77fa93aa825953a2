/* The three views of a party, and the moves that change them. */
#include <rpgkit/formation.h>

#include "base/error.h"

rpg_formation rpg_formation_change_party(rpg_place *places, const int *ids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        places[i] = (rpg_place){
            .trueid = ids[i], .animid = ids[i], .partyorder = ids[i], .partypointer = i
        };
    return (rpg_formation){ .places = places, .count = count, .fighters = count };
}

void rpg_formation_switch(rpg_formation *formation)
{
    rpg_place *places = formation->places;
    for (size_t i = 1; i < formation->count; i++) {
        int leader = places[i - 1].animid;
        places[i - 1].animid = places[i].animid;
        places[i].animid = leader;
    }
    for (size_t i = 0; i < formation->count; i++)
        places[i].partyorder = places[i].animid;
    formation->in_battle = false;
}

static void trade_positions(rpg_formation *formation, size_t a, size_t b)
{
    size_t index = formation->places[a].partypointer;
    formation->places[a].partypointer = formation->places[b].partypointer;
    formation->places[b].partypointer = index;
}

void rpg_formation_switch_party(rpg_formation *formation)
{
    for (size_t position = 1; position < formation->fighters; position++)
        trade_positions(formation, position - 1, position);
}

/* The game rotates until the front index equals the leader's id. An index is not an id, so that
 * may put someone else in front, or never happen. */
rpg_status rpg_formation_start_battle(rpg_formation *formation, rpg_error *err)
{
    size_t fighters = formation->fighters;
    int leader = fighters > 1 ? formation->places[0].partyorder : 0;
    if (fighters > 1 && (leader < 0 || (size_t)leader >= fighters))
        return refuse(err,
                      "the game would hang: it rotates the party until index %d is in front, and "
                      "a party of %zu has no such index",
                      leader, fighters);
    for (size_t position = 0; position < fighters; position++)
        formation->places[position].partypointer = (position + (size_t)leader) % fighters;
    formation->in_battle = true;
    return RPG_OK;
}

/* fighters if that member does not fight. */
static size_t position_of(const rpg_formation *formation, size_t index)
{
    size_t position = 0;
    while (position < formation->fighters && formation->places[position].partypointer != index)
        position++;
    return position;
}

/* With two fighters the game runs SwitchParty instead, which comes to the same. */
rpg_status rpg_formation_switch_pos(rpg_formation *formation, size_t called, size_t targeted,
                                    rpg_error *err)
{
    size_t from = position_of(formation, called);
    size_t to = position_of(formation, targeted);
    if (from == formation->fighters || to == formation->fighters)
        return fail(err, RPG_ERR_USAGE,
                    "no fighter has index %zu: indexes count from 0, and the party fights with %zu",
                    from == formation->fighters ? called : targeted, formation->fighters);
    if (from == to)
        return fail(err, RPG_ERR_USAGE, "a swap takes two different indexes");
    trade_positions(formation, from, to);
    return RPG_OK;
}

const rpg_place *rpg_formation_find(const rpg_formation *formation, rpg_view view, int key)
{
    const rpg_place *places = formation->places;
    if (view == RPG_BY_INDEX)
        return key >= 0 && (size_t)key < formation->count ? &places[key] : NULL;
    if (view == RPG_BY_BATTLE_POSITION)
        return key >= 0 && (size_t)key < formation->fighters ? &places[places[key].partypointer]
                                                             : NULL;
    for (size_t i = 0; i < formation->count; i++)
        if (key == (view == RPG_BY_TRUEID ? places[i].trueid : places[i].animid))
            return &places[i];
    return NULL;
}
