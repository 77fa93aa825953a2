/* RPG Maker's row in the table of families, and the parts of it that other files define. */
#pragma once

#include "core/family.h"
#include "rpgmaker/engines/engine.h"

extern const struct family rpgmaker_family;
extern const struct language rpgmaker_language;
extern const struct differ rpgmaker_differ;

/* RPG_ERR_FORMAT, saying what the file is instead, unless it is an RPG Maker saved game. */
rpg_status save_require_game(rpg_save *save, rpg_error *err);

/* NULL for a format that no engine reads. */
const struct engine *engine_of_codec(const struct codec *codec);

/* Whether the contents show which engine wrote them. */
bool save_engine(rpg_save *save, const struct engine **out);

rpg_status rpgmaker_check(struct save_checker *checker, rpg_save *save, rpg_error *err);
rpg_status rpgmaker_confirm_game(rpg_save *save, rpg_error *err);
