/* A question that dbinfo answers. Each has a file, and a row in the table in main.c. */
#pragma once

#include <rpgkit/battle.h>
#include <rpgkit/info.h>
#include <rpgkit/map.h>
#include <rpgkit/save.h>
#include <rpgkit/troop.h>
#include <rpgkit/turns.h>

#include "common/grid.h"

struct troop_request {
    struct cli_list defeated;
    bool has_turn;
    rpg_troop_moment moment;
    struct cli_list hp;
    struct cli_list ran;
    bool no_search;
};

struct turns_request {
    const char *model;
    rpg_turn_options options;
    bool has_count;
    bool has_maximum;
    int seed;
    struct cli_list units;
};

struct battle_request {
    rpg_battle_options options;
    bool has_runs;
    bool has_turns;
    const char *levels;
};

struct request {
    rpg_game *game;
    const char *save_path;
    rpg_save *save; /* An RPG Maker save, opened against the game; NULL without --save or -e. */
    struct cli_operands operands; /* Those after the query's name. */
    struct troop_request troop;
    struct turns_request turns;
    struct battle_request battle;
    bool json;
    bool all;
    rpg_map_options map;
    int jobs;
};

struct query {
    const char *name;
    const char *operands; /* As --help shows them. */
    const char *summary;
    size_t least_operands;
    size_t most_operands;
    rpg_status (*ask)(const struct request *request, rpg_doc **out, rpg_error *err);
    /* Writes the answer as text. */
    void (*print)(const struct request *request, const rpg_doc *answer);
    /* Optional: gives warnings and the exit status. Without it, a table that could not be read is
     * warned of, and the status is 0. */
    enum exit_status (*conclude)(const rpg_doc *answer);
};

/* For the queries that search a whole game. */

/* Starts a line with a place's file, line and column. */
void print_position(const rpg_doc *answer, const rpg_doc *place);
/* Warns of the files that could not be searched, and gives the exit status. */
enum exit_status conclude_search(const rpg_doc *answer, bool is_found);

extern const struct query battle_query;
extern const struct query damage_query;
extern const struct query event_query;
extern const struct query graph_query;
extern const struct query list_query;
extern const struct query map_query;
extern const struct query search_query;
extern const struct query show_query;
extern const struct query sources_query;
extern const struct query troop_query;
extern const struct query turns_query;
extern const struct query uses_query;
