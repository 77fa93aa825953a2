/* Finding a record by the NAME that someone typed. */
#ifndef RPG_CORE_NAMES_H
#define RPG_CORE_NAMES_H

#include "base/text.h"
#include "rpgmaker/db/game.h"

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
    struct buffer offered;
    struct {
        struct match *items;
        size_t count;
        size_t capacity;
    } matches;
    /* The tables that were searched by their index, and so have offered no near names. */
    rpg_game *game;
    bool searched[TABLE_COUNT];
    const char *nearest;
    size_t nearest_distance;
    bool failed;
};

void name_search_start(struct name_search *search, const char *text);
/* The name must outlive the search. It may be NULL. */
void name_search_offer(struct name_search *search, rpg_table table, int id, const char *name);
void name_search_table(struct name_search *search, rpg_game *game, rpg_table table);
/* Adds a match that was found by other means. */
void name_search_add(struct name_search *search, rpg_table table, int id);

/* Frees the search and gives its one match. Otherwise RPG_ERR_NOT_FOUND, with the candidates or the
 * nearest name. The noun says what was sought. */
rpg_status name_search_finish(struct name_search *search, const char *noun, struct match *out,
                              rpg_error *err);

/* Call after game_put_entry, so that the record is found by its new name. */
void name_index_update(rpg_game *game, rpg_table table, int id);

/* The id of the record that a name stands for in one table, or RPG_ERR_NOT_FOUND. */
rpg_status game_lookup(rpg_game *game, rpg_table table, struct name name, int *id, rpg_error *err);

#endif
