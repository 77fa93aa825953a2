/* RPG Maker's parts of the walk: scripts, messages and equipment. See struct schema. */
#pragma once

#include "rpgmaker/db/commands.h"
#include "rpgmaker/db/game.h"
#include "rpgmaker/db/script.h"
#include "schema/rewrite.h"

void walk_prepare(rpg_game *game);
void walk_text(struct walker *walker, const struct field *field, struct json at);
void walk_equips(struct walker *walker, const struct field *field, struct json list,
                 const struct siblings *siblings);
rpg_table walk_gear_table(const struct walker *walker, struct json parameters, int id);
void walk_arguments(struct walker *walker, struct json arguments);

/* Tells the visitor of an id in a script or a message. */
void walk_mention(struct walker *walker, const struct mention *mention, enum origin origin,
                  const struct outcome *outcome);

/* The enabled plugins' typed settings. The file is PLUGIN_FILE, and this is the walker's root. */
void walk_plugins(struct walker *walker);
extern const struct field plugin_list_field;

/* The ids in VX Ace's Scripts file, as db/rgss_scripts.h shows it. The file is never rewritten, so
 * all are ORIGIN_INFERRED. */
void walk_scripts(struct walker *walker, struct json scripts);

/* As rewrite_file, for the script that PLUGIN_FILE is. */
rpg_status rewrite_plugins(rpg_game *game, struct id_moves moves, struct buffer *out,
                           rpg_error *err);
