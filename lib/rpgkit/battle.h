/* Whether a party can beat a troop: many battles on auto-battle, by the game's own scripts. */
#ifndef RPGKIT_BATTLE_H
#define RPGKIT_BATTLE_H

#include <rpgkit/save.h>
#include <stdint.h>

RPG_BEGIN_DECLS

enum {
    RPG_BATTLE_DEFAULT_RUNS = 100,
    RPG_BATTLE_MOST_RUNS = 100000, /* At all levels together. */
    RPG_BATTLE_DEFAULT_TURNS = 100,
    RPG_BATTLE_MOST_TURNS = 1000,
    RPG_BATTLE_MOST_LEVEL = 9999,
};

/* Zero is a good default for every field. */
typedef struct {
    int runs;        /* How many battles, at each level. */
    int turns;       /* A battle that lasts longer is a draw. */
    uint64_t seed;   /* One seed gives one answer, for any number of jobs. */
    int first_level; /* Fight at each of these levels, with full HP and MP. */
    int last_level;
    int jobs; /* The most processes to use; by default, one a processor. */
    RPG_RESERVED;
} rpg_battle_options;

typedef struct rpg_battles rpg_battles;

/* Prepares the battles, and waits for nothing. The troop is given by id or name. The party is that
 * of a save of this game, with its pending edits, or a new game's if save is NULL. The save is
 * copied, and the game must outlive *out. options may be NULL. RPG_ERR_REFUSED unless the game's
 * own rules are in force. On failure *out is NULL. */
RPG_API rpg_status rpg_battles_start(rpg_game *game, rpg_save *save, const char *troop,
                                     const rpg_battle_options *options, rpg_battles **out,
                                     rpg_error *err);

/* Moves the battles on for up to so long, which may be 0. They get no further between calls than
 * the work in hand. True once all have been fought, or one has failed. */
RPG_API bool rpg_battles_poll(rpg_battles *battles, int milliseconds);

/* How many battles have been fought. */
RPG_API size_t rpg_battles_done(const rpg_battles *battles);

/* How many there are in all. */
RPG_API size_t rpg_battles_total(const rpg_battles *battles);

/* Waits for the rest, and sums them up. If any battle could not be fought, gives RPG_ERR_REFUSED
 * with the cause. On success the caller owns *out; on failure it is NULL. dbinfo-json(5) describes
 * each key. The keys from "runs" to "members" cover all levels, and each level has them too.
 *   {"troop": {"id", "name"}, "rules", "assumes", "turn_cap",
 *    "runs", "wins", "losses", "draws", "aborted", "win_rate", "win_interval": [low, high],
 *    "turns", "min_turns", "max_turns", "hp_left", "levels": null | [{"level", ...}],
 *    "members": [{"id", "name", "fall_rate", "hp_left"}], "notes"} */
RPG_API rpg_status rpg_battles_report(rpg_battles *battles, rpg_doc **out, rpg_error *err);

/* Ends any battle that is under way. Accepts NULL. */
RPG_API void rpg_battles_free(rpg_battles *battles);

/* Starts the battles, waits for their report, and frees them. */
RPG_API rpg_status rpg_info_battle(rpg_game *game, rpg_save *save, const char *troop,
                                   const rpg_battle_options *options, rpg_doc **out,
                                   rpg_error *err);

RPG_END_DECLS

#endif
