/* A map, its events, and the state that a save leaves them in. */
#ifndef RPGKIT_MAP_H
#define RPGKIT_MAP_H

#include <rpgkit/doc.h>
#include <rpgkit/save.h>

RPG_BEGIN_DECLS

/* Zeroed, these are the defaults. */
typedef struct {
    int event;       /* Report only the event with this id, and all that sets its conditions. */
    bool everywhere; /* Seek what sets a condition in every map and troop too. */
    bool no_setters; /* Seek nowhere, which is quickest. */
    int jobs;        /* Threads for that search; 0 suits the machine. */
    RPG_RESERVED;
} rpg_map_options;

/* The map with a name or an id, which MapInfos need not list; with NULL, the one that the player is
 * on. The save must be of this game, and its pending edits count; NULL stands for a new game.
 * options may be NULL. On success the caller owns *out; on failure it is NULL.
 *   {"id", "name", "display_name", "width", "height", "tileset", "state", "player",
 *    "encounter_steps", "encounters": [{"troop", "weight", "regions"}],
 *    "exits": [{"event", "page", "open", "common_event", "to", "x", "y"}],
 *    "events": [{"id", "name", "x", "y", "page", "position", "erased",
 *                "pages": [{"number", "trigger", "status", "commands", "conditions"}]}],
 *    "drawing": {"rows", "legend": [{"symbol", "meaning"}], "problem"},
 *    "searched", "unreadable"}
 * A row of the drawing has one ASCII character per tile. dbinfo-json(5) describes each key. */
RPG_API rpg_status rpg_info_map(rpg_game *game, rpg_save *save, const char *name,
                                const rpg_map_options *options, rpg_doc **out, rpg_error *err);

/* One event of a map in words. Both are given by a name or an id. The caller owns *out:
 *   {"map": {"id", "name"}, "id", "name", "x", "y", "note",
 *    "pages": [{"number", "trigger", "conditions": [{"text"}], "route",
 *               "commands": [{"index", "indent", "code", "text"}]}]}
 * rpg_info_show gives the same "pages" for a common event and a troop. */
RPG_API rpg_status rpg_info_event(rpg_game *game, const char *map, const char *event, rpg_doc **out,
                                  rpg_error *err);

RPG_END_DECLS

#endif
