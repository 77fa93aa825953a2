/* A party is one array, addressed three ways: by who each member really is (trueid), by who is
 * drawn at each walking position (animid), and by battle position (partypointer). The terms and
 * the moves are Bug Fables'; the views and the look-ups serve RPG Maker as well. */
#ifndef RPGKIT_FORMATION_H
#define RPGKIT_FORMATION_H

#include <rpgkit/error.h>
#include <stdbool.h>
#include <stddef.h>

RPG_BEGIN_DECLS

/* Entry i of each view. */
typedef struct {
    int trueid;          /* The member whose record is stored at index i. */
    int animid;          /* The member who is drawn at walking position i. */
    int partyorder;      /* The walking order that a battle starts from. */
    size_t partypointer; /* The index of the member at battle position i, where 0 is the front. */
} rpg_place;

/* The caller allocates this and its places. */
typedef struct {
    rpg_place *places;
    size_t count;
    size_t fighters; /* How many battle positions are filled; at most count. */
    bool in_battle;
} rpg_formation;

/* ChangeParty, which loading a save also does: every view in the order of ids. places must have
 * room for count, and outlive the formation. */
RPG_API rpg_formation rpg_formation_change_party(rpg_place *places, const int *ids, size_t count);

/* The overworld switch: the leader is drawn last. Only animid and partyorder move. It ends a
 * battle. */
RPG_API void rpg_formation_switch(rpg_formation *formation);

/* Lines the party up for a battle. RPG_ERR_REFUSED, with nothing changed, if the game would hang.
 */
RPG_API rpg_status rpg_formation_start_battle(rpg_formation *formation, rpg_error *err);

/* SwitchParty: the front fighter goes to the back. Only partypointer moves. */
RPG_API void rpg_formation_switch_party(rpg_formation *formation);

/* SwitchPos: the members at two indexes trade battle positions. RPG_ERR_USAGE unless they are two
 * different fighters. */
RPG_API rpg_status rpg_formation_switch_pos(rpg_formation *formation, size_t called,
                                            size_t targeted, rpg_error *err);

/* Makes the moves in a list such as "switch,battle,rotate,swap 2 1", up to the first that fails.
 * RPG_ERR_USAGE for a move that is unknown or out of place; RPG_ERR_REFUSED for a hang. */
RPG_API rpg_status rpg_formation_replay(rpg_formation *formation, const char *moves,
                                        rpg_error *err);

/* Append only. */
typedef enum {
    RPG_BY_INDEX,
    RPG_BY_TRUEID,
    RPG_BY_ANIMID, /* The place where that member is drawn, whose record may be another's. */
    RPG_BY_BATTLE_POSITION,
} rpg_view;

/* The place that a key addresses in a view, or NULL. */
RPG_API const rpg_place *rpg_formation_find(const rpg_formation *formation, rpg_view view, int key);

/* From best to worst. */
typedef enum {
    RPG_ORDER_SAFE,
    RPG_ORDER_MISALIGNS, /* Some battles start in another order than the party walks in. */
    RPG_ORDER_HANGS,     /* Some battles never start. */
    RPG_ORDER_INVALID,   /* It is empty, or has a stranger or the same member twice. */
} rpg_order;

/* What Bug Fables does with a party stored in this order, at worst over all overworld switches.
 * reason gets a clause that says why, or "" for a safe order. It may be NULL if size is 0. */
RPG_API rpg_order rpg_formation_judge(const int *ids, size_t count, char *reason, size_t size);

RPG_END_DECLS

#endif
