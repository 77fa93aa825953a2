/* Which stored orders Bug Fables can play. */
#include <rpgkit/formation.h>

#include <stdio.h>

#include "base/error.h"
#include "bugfables/rules/names.h"

struct name_list {
    char text[sizeof "Kabbu, " * BUGFABLES_PARTY_SIZE];
};

static struct name_list list_names(const int *ids, size_t count)
{
    struct name_list list = { "" };
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        size += (size_t)snprintf(list.text + size, sizeof list.text - size, "%s%s",
                                 i > 0 ? ", " : "", bugfables_name(BUGFABLES_MEMBERS, ids[i]));
    return list;
}

/* Only a party of at most BUGFABLES_PARTY_SIZE passes. */
static bool is_party(const int *ids, size_t count, char *reason, size_t size)
{
    bool seen[BUGFABLES_PARTY_SIZE] = { false };
    if (count == 0)
        snprintf(reason, size, "the party is empty");
    for (size_t i = 0; i < count; i++) {
        const char *name = bugfables_name(BUGFABLES_MEMBERS, ids[i]);
        if (!name) {
            snprintf(reason, size, "the game has no member %d", ids[i]);
            return false;
        }
        if (seen[ids[i]]) {
            snprintf(reason, size, "%s is in the party twice", name);
            return false;
        }
        seen[ids[i]] = true;
    }
    return count > 0;
}

static rpg_order judge_battle(rpg_formation *formation, char *reason, size_t size)
{
    size_t count = formation->count;
    if (rpg_formation_start_battle(formation, NULL) != RPG_OK) {
        int leader = formation->places[0].animid;
        snprintf(reason, size,
                 "a battle hangs the game when %s leads: it waits for index %d to come to the "
                 "front, and a party of %zu has no such index",
                 bugfables_name(BUGFABLES_MEMBERS, leader), leader, count);
        return RPG_ORDER_HANGS;
    }
    int walking[BUGFABLES_PARTY_SIZE] = { 0 };
    int fighting[BUGFABLES_PARTY_SIZE] = { 0 };
    bool agree = true;
    for (size_t i = 0; i < count; i++) {
        walking[i] = formation->places[i].animid;
        fighting[i] = formation->places[formation->places[i].partypointer].trueid;
        agree &= walking[i] == fighting[i];
    }
    if (agree)
        return RPG_ORDER_SAFE;
    snprintf(reason, size,
             "a party that walks as %s starts its battles as %s, because the game takes the "
             "leader's id for an index",
             list_names(walking, count).text, list_names(fighting, count).text);
    return RPG_ORDER_MISALIGNS;
}

rpg_order rpg_formation_judge(const int *ids, size_t count, char *reason, size_t size)
{
    if (size > 0)
        reason[0] = '\0';
    if (!is_party(ids, count, reason, size))
        return RPG_ORDER_INVALID;
    rpg_place places[BUGFABLES_PARTY_SIZE];
    rpg_formation formation = rpg_formation_change_party(places, ids, count);
    rpg_order worst = RPG_ORDER_SAFE;
    for (size_t switches = 0; switches < count; switches++) {
        if (judge_battle(&formation, NULL, 0) > worst)
            worst = judge_battle(&formation, reason, size);
        rpg_formation_switch(&formation);
    }
    return worst;
}
