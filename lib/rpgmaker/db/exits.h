/* The Transfer Player commands that an event can reach, its own or a common event's. */
#pragma once

#include "rpgmaker/db/game.h"
#include "rpgmaker/rules/actor.h"

struct exit {
    int from;         /* The map; 0 for a list that can run anywhere. */
    int event;        /* The map's event; or the common event or troop that was started from. */
    int page;         /* From 1; 0 in a common event. */
    int common_event; /* The one that holds the command, or 0. */
    bool by_variable; /* The destination is not known, and the rest are 0. */
    int to;
    int x;
    int y;
};

struct exits {
    struct exit *items;
    size_t count;
    size_t capacity;
};

/* Set game, and zero the rest. It reads the common events only if one is called, and each of them
 * once. Each thread needs its own, and then the common events must be loaded beforehand. */
struct exit_finder {
    rpg_game *game;
    struct arena arena; /* Holds the exits too. Check it for failure, and free it. */
    struct exits found; /* In the order of events, pages and commands, without a page's repeats. */
    struct common_exits *commons;
    size_t search; /* Counts the lists that were started from. */
};

/* One that the game owns, and so remembers its common events from one query to the next. */
struct exit_finder *game_exit_finder(rpg_game *game);

void exits_of_map(struct exit_finder *finder, int id, struct json map);

/* The pages of a map's event or of a troop. origin gives from and event. */
void exits_of_pages(struct exit_finder *finder, struct json pages, struct exit origin);

/* origin gives from, event and page. */
void exits_of_list(struct exit_finder *finder, struct json list, struct exit origin);

/* Whether some list that the finder has been through calls this common event. */
bool exits_reached(const struct exit_finder *finder, int common_event);
