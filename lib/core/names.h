/* Finding a record by the NAME that someone typed. */
#pragma once

#include <rpgkit/game.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/text.h"

struct name {
    const char *text; /* Without its quotes and its table. */
    bool quoted;
    bool has_table; /* As in weapon:3. */
    rpg_table table;
};

/* Reads a name as it is typed: 3, Potion, "Oak Shield", armor:"Oak Shield". The text is NULL when
 * out of memory. */
struct name name_read(struct arena *arena, struct slice typed);

/* Whether the name is a bare number, and so an id. */
bool name_is_id(struct name name, int *id);

struct match {
    rpg_table table;
    int id;
};

/* Candidates are offered one by one, and the search keeps those that match. */
struct name_search {
    const char *typed;
    struct buffer wanted;
    struct buffer unaccented; /* Of wanted. */
    struct buffer offered;
    struct matches {
        struct match *items;
        size_t count;
        size_t capacity;
    } matches;
    struct matches loose; /* They differ in accents, and count only if nothing else matches. */
    /* An index offers only exact matches. If there is none, this offers the other names in those
     * tables (a bit for each), for a loose match or a suggestion. */
    void (*offer_rest)(struct name_search *search);
    rpg_game *game;
    uint32_t tables;
    const char *nearest;
    size_t nearest_distance;
    bool failed;
};

void name_search_start(struct name_search *search, const char *text);
/* The name must outlive the search. It may be NULL. */
void name_search_offer(struct name_search *search, rpg_table table, int id, const char *name);
/* Adds a match that was found by other means. */
void name_search_add(struct name_search *search, rpg_table table, int id);

/* After the last offer: if no name matched exactly, those that differ in accents become matches. */
void name_search_widen(struct name_search *search);

/* Frees the search and gives its one match. Otherwise RPG_ERR_NOT_FOUND, with the candidates or the
 * nearest name. The noun says what was sought. */
rpg_status name_search_finish(struct name_search *search, const char *noun, struct match *out,
                              rpg_error *err);
