/* A game's one helper, which is started when it is first needed, and the save that it holds. */
#pragma once

#include "rpgmaker/save/model.h"

/* Ends a sentence about the scripts of an engine that names none to run. */
#define RUBY_IS_NOT_RUN "those are in Ruby, which is never run"

/* Whether the game's own rules are in force. False for NULL. */
bool session_is_wanted(rpg_game *game);
bool session_has_started(rpg_game *game);

/* A request is JSON, or NULL if making it ran out of memory. An answer is untrusted. If the scripts
 * fail, these give RPG_ERR_REFUSED with the cause and RPG_REFUSAL_NEEDS_STOCK_RULES; if the caller
 * gives up waiting, with no way out. */

/* Asks the game as it stands after booting, or after whatever was loaded last. The answer lives in
 * the arena. The helper then counts as holding no save. */
rpg_status session_ask_game(rpg_game *game, const char *request, struct arena *arena,
                            struct json *answer, rpg_error *err);

/* Loads the model's save unless the helper holds it, and asks something that changes nothing. The
 * answer lives in the model's arena. */
rpg_status session_ask(struct model *model, const char *request, struct json *answer,
                       rpg_error *err);

/* The same for a request that changes the game, which outdates the model's facts. Until
 * session_keep, what the helper holds is good for this model alone. */
rpg_status session_change(struct model *model, const char *request, struct json *answer,
                          rpg_error *err);

/* Says that the tree now has what the helper holds, so that the next edit need not load it. */
rpg_status session_keep(struct model *model, rpg_error *err);

/* Loads the model's save unless the helper holds it. */
rpg_status session_load(struct model *model, rpg_error *err);

/* Refuses an answer of the wrong shape, and every later request about the same save. */
rpg_status session_reject(rpg_game *game, rpg_error *err);

/* These also serve helpers that are not the session's. */

/* What a script threw, by the answer to "boot"; or NULL. */
const char *session_boot_error(struct json answer, struct arena *arena);
/* The request that goes with this save's text. */
const char *session_load_request(const rpg_save *save, struct arena *arena);
