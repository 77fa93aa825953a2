/* A draft of an RPG Maker game's database. */
#include "rpgmaker/db/tables.h"
#include "schema/draft/draft.h"

rpg_status rpg_draft_open(const char *path, rpg_draft **out, rpg_error *err)
{
    return draft_open(&json_schema, rpg_check_game, path, out, err);
}
