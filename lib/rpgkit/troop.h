/* What a party is about to meet. dbinfo-json(5) describes the document. */
#ifndef RPGKIT_TROOP_H
#define RPGKIT_TROOP_H

#include <rpgkit/save.h>

RPG_BEGIN_DECLS

#define RPG_TROOP_LAST_TURN 9999

/* A member is given by its name in battle, such as "Bat A", or by its place from 1. An actor is
 * given by a name that no member has, or as "actor:Ada" or "actor:2". */
typedef struct {
    const char *who;
    double percent;
} rpg_troop_hp;

/* A moment of a battle. Those before it are taken to have passed with the enemies unhurt, and with
 * the actors and switches as the save has them. */
typedef struct {
    int turn;
    bool turn_end;
    const rpg_troop_hp *hp;
    size_t hp_count;
    const int *ran; /* More pages, from 1, that have run within their span. */
    size_t ran_count;
    RPG_RESERVED;
} rpg_troop_moment;

/* Zero is a good default for every field. */
typedef struct {
    const char *const *defeated; /* Also give what these members alone pay. */
    size_t defeated_count;
    const rpg_troop_moment *moment; /* Also say which page runs then. */
    bool where_met;                 /* Also say where the troop is met, which reads every map. */
    int jobs;                       /* Threads for that, as in rpg_info_uses. */
    RPG_RESERVED;
} rpg_troop_options;

/* A troop, by name or id, against the party of a save of that game with its edits so far, or
 * against the starting party if save is NULL. options may be NULL. On success the caller owns *out:
 *   {"id", "name", "members": [{"id", "name", "hidden", "params", "exp", "gold"}], "enemy_names",
 *    "exp", "gold", "drops": [{"kind", "id", "name", "member", "from", "chance"}],
 *    "in_view", "defeated", "gold_double", "drop_item_double",
 *    "agility", "party_agility", "preemptive", "surprise",
 *    "pages": [{"page", "conditions", "span", "turns", "state"}], "moment", "met", "unreadable"} */
RPG_API rpg_status rpg_info_troop(rpg_game *game, rpg_save *save, const char *name,
                                  const rpg_troop_options *options, rpg_doc **out, rpg_error *err);

RPG_END_DECLS

#endif
