/* An RPG Maker game's database. Each table is read when it is first needed, so a handle
 * must be used by one thread at a time. Separate handles share nothing. */
#ifndef RPGKIT_GAME_H
#define RPGKIT_GAME_H

#include <rpgkit/error.h>
#include <stdbool.h>

RPG_BEGIN_DECLS

typedef struct rpg_game rpg_game;

/* What a number in a game's data can refer to. Append only. */
typedef enum {
    /* A file of records each. */
    RPG_ACTORS,
    RPG_CLASSES,
    RPG_SKILLS,
    RPG_ITEMS,
    RPG_WEAPONS,
    RPG_ARMORS,
    RPG_ENEMIES,
    RPG_TROOPS,
    RPG_STATES,
    RPG_ANIMATIONS,
    RPG_TILESETS,
    RPG_COMMON_EVENTS,
    RPG_MAPS, /* Named in MapInfos.json. */
    /* Lists of names in System.json. */
    RPG_SWITCHES,
    RPG_VARIABLES,
    RPG_ELEMENTS,
    RPG_SKILL_TYPES,
    RPG_WEAPON_TYPES,
    RPG_ARMOR_TYPES,
    RPG_EQUIP_TYPES,
} rpg_table;

/* Opens a data folder, a game's folder as it is edited or shipped, or an archive of either.
 * On success the caller owns *out. On failure *out is NULL. */
RPG_API rpg_status rpg_game_open(const char *path, rpg_game **out, rpg_error *err);

/* Opens a mod that ships only the files that it changes. The rest are read from the base game,
 * which must outlive it and must not be a mod itself. */
RPG_API rpg_status rpg_game_open_mod(const char *path, rpg_game *base, rpg_game **out,
                                     rpg_error *err);

/* The data folder of the game beside a save or a folder of saves, or up to three folders above; for
 * a packed game, its archive. Free *out with free(). RPG_ERR_NOT_FOUND if there is none. */
RPG_API rpg_status rpg_game_locate(const char *save_path, char **out, rpg_error *err);

/* Accepts NULL. */
RPG_API void rpg_game_free(rpg_game *game);

/* Whose rules compute stats and judge edits. Append only. */
typedef enum {
    RPG_RULES_STOCK, /* The engine's, as it ships. */
    RPG_RULES_GAME,  /* Those of the game's own scripts, which run in a confined process. */
} rpg_rules;

/* The default is the game's rules wherever js/ holds the engine's files. Asking for them gives
 * RPG_ERR_NOT_FOUND if it does not, and gives scripts that have failed another try. */
RPG_API rpg_status rpg_game_use_rules(rpg_game *game, rpg_rules rules, rpg_error *err);

/* The rules in force, whether or not the scripts work. Accepts NULL. */
RPG_API rpg_rules rpg_game_rules(rpg_game *game);

typedef bool rpg_wait_callback(void *context);

/* The scripts start when a call first needs them, and that call waits for them. Meanwhile it calls
 * this every few milliseconds, which must not call the library. If that returns false, the call
 * goes on as if the scripts had failed; but they keep working, and the same call can be made again.
 */
RPG_API void rpg_game_on_wait(rpg_game *game, rpg_wait_callback *keep_waiting, void *context);

/* One more than a table's highest id; 0 if the table cannot be read. */
RPG_API int rpg_game_count(rpg_game *game, rpg_table table);

/* A record's name, which the game owns, or NULL if there is no such record. */
RPG_API const char *rpg_game_name(rpg_game *game, rpg_table table, int id);

/* A record's number at a path such as "price", "params/2" or "damage/variance". True is 1 and false
 * is 0. NaN if there is no number there. */
RPG_API double rpg_game_number(rpg_game *game, rpg_table table, int id, const char *path);

/* A record's text at such a path. Free it with rpg_free. NULL if there is no text there, or when
 * out of memory. */
RPG_API char *rpg_game_text(rpg_game *game, rpg_table table, int id, const char *path);

/* Why a file that was needed could not be read (the first such), or NULL. Its records count as
 * unknown. */
RPG_API const rpg_error *rpg_game_trouble(const rpg_game *game);

/* "actor", "common event" and so on. */
RPG_API const char *rpg_table_noun(rpg_table table);

/* The table that a word names, singular or plural, in any letter case: "item", "common-events". */
RPG_API rpg_status rpg_table_parse(const char *word, rpg_table *out, rpg_error *err);

RPG_END_DECLS

#endif
