/* A game's plugins, read as data: the list in js/plugins.js, their settings and their sources. */
#pragma once

#include "rpgmaker/db/game.h"
#include "rpgmaker/db/plugin_header.h"

#define PLUGIN_FILE "../js/plugins.js"

/* Adds the array that a script assigns to a variable. Comments and trailing commas become spaces,
 * and keys and strings get double quotes. Lines keep their numbers, and so do columns where the
 * literal was JSON already. What is no literal is copied, for the JSON parser to reject. */
void literal_to_json(struct slice script, const char *variable, struct buffer *out);

/* Turns ascending offsets in that JSON into offsets in the script. False when out of memory. */
bool literal_trace(struct slice script, const char *variable, size_t *places, size_t count);

/* Whether it holds more than comments and spaces. */
bool script_has_code(struct slice script);

void plugin_file_read(const struct source *source, struct data_file *file);

/* An entry of the list that is enabled. */
struct plugin {
    struct json entry;
    const char *path; /* As the list has it. */
    const char *name; /* Without its folder. */
    /* An earlier entry for the same plugin. If so, the engine skips this one, and it is not read.
     */
    const struct plugin *repeats;
    bool was_read;
    bool is_obfuscated;
    struct slice source; /* Empty unless it was read. */
    struct plugin_header header;
    struct buffer text; /* Owns the source. */
};

struct plugins {
    bool known;   /* The list could be read. */
    bool legible; /* So could each plugin, and none is obfuscated. */
    struct json list;
    struct plugin *items; /* In the order in which they load. */
    size_t count;
    struct plugin **by_name;
    struct arena arena;
};

/* Never NULL. They are read on the first call, which walker_start makes; after that threads may
 * share them. */
const struct plugins *game_plugins(rpg_game *game);
void plugins_read(rpg_game *game, struct plugins *plugins);
void plugins_free(struct plugins *plugins);

/* NULL unless it is enabled. A folder in the name is ignored, and letter case counts. */
const struct plugin *plugin_named(const struct plugins *plugins, struct slice name);

/* Whether any source or setting holds the word, in any letter case. It scans them all. */
bool plugins_mention(const struct plugins *plugins, struct slice word);

/* The functions below take a NULL game as one in which nothing is known. */

/* Every entry, enabled or not. Absent if the file is not there, or cannot be read. */
struct json plugin_list(rpg_game *game);

/* The entry of an enabled plugin, or absent. */
struct json plugin_find(rpg_game *game, const char *name);

/* A plugin's parameter as a number, or NaN. With inner, the parameter is a structure, which is
 * stored as JSON inside a string, and inner is its key. */
double plugin_number(struct arena *arena, struct json plugin, const char *parameter,
                     const char *inner);
/* The same as text, or NULL. */
const char *plugin_text(struct arena *arena, struct json plugin, const char *parameter,
                        const char *inner);

/* What a header's @type stands for: a table's id, "T[]" or "struct<Name>". */
bool declared_table(struct slice type, rpg_table *out);
bool declares_list(struct slice type);
bool declares_struct(struct slice type);
