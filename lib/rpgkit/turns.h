/* Who acts when in a battle. */
#ifndef RPGKIT_TURNS_H
#define RPGKIT_TURNS_H

#include <rpgkit/save.h>
#include <stdint.h>

RPG_BEGIN_DECLS

/* A unit of the conditional-turn queue. */
typedef struct {
    int id;       /* The caller's own. */
    int priority; /* From 1 to the queue's maximum. */
    int speed;    /* 0 or more. */
} rpg_queue_unit;

/* Plays turns, and writes the id of the unit that takes each to order. The lowest priority acts,
 * goes to the maximum and joins the back; then every priority drops by its unit's speed, to no less
 * than 1. Ties keep their order in the queue. The units are left as the queue then stands, next to
 * act first, so another call carries on. A number out of range is RPG_ERR_USAGE, and changes
 * nothing. */
RPG_API rpg_status rpg_queue_play(rpg_queue_unit *units, size_t count, int maximum, int *order,
                                  size_t turns, rpg_error *err);

enum {
    RPG_TURNS_DEFAULT = 12,
    RPG_TURNS_MOST = 1000,
    RPG_TURNS_MOST_BATTLERS = 200,
    RPG_QUEUE_DEFAULT_MAXIMUM = 100,
};

typedef enum { RPG_TURNS_ENGINE, RPG_TURNS_QUEUE } rpg_turn_model;

/* Zero is a good default for every field. */
typedef struct {
    rpg_turn_model model;
    int turns; /* How many actions to list. */
    /* The rest is for the queue. */
    int maximum;
    bool has_seed; /* Roll the starting priorities, alike on every platform. */
    uint64_t seed;
    /* Each is "UNIT=PRIORITY,SPEED", where UNIT is a battler's name or tag and either number may be
     * left out: "Bat A=3,20", "P1=1", "E2=,40". */
    const char *const *overrides;
    size_t override_count;
    RPG_RESERVED;
} rpg_turn_options;

/* The next actions of a party and a troop, which is given by id or name. The party is that of a
 * save of this game, with its pending edits, or the starting party if save is NULL. options may be
 * NULL. On success the caller owns *out; on failure it is NULL. dbinfo-json(5) has each key.
 *   {"troop", "model", "system": "turn" | "tpb_active" | "tpb_wait" | "queue", "assumes",
 *    "battlers": [{"tag", "side", "id", "name", "agility", "idle", ...}],
 *    "turns": [{"battler", "tag", "side", "name", ...}], "notes"} */
RPG_API rpg_status rpg_turn_order(rpg_game *game, rpg_save *save, const char *troop,
                                  const rpg_turn_options *options, rpg_doc **out, rpg_error *err);

RPG_END_DECLS

#endif
