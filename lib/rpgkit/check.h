/* Finding what is wrong with a game. */
#ifndef RPGKIT_CHECK_H
#define RPGKIT_CHECK_H

#include <rpgkit/doc.h>
#include <rpgkit/game.h>

RPG_BEGIN_DECLS

/* Checks a game's database and maps. A file that is missing or damaged is a finding, not a failure.
 * On success the caller owns *out:
 *   {"folder", "findings": [{"rule", "severity", "file", "pointer", "line", "column", "message"}],
 *    "summary": {"errors", "warnings", "notes", "files"}}
 * Files are named from the folder, and findings are ordered by file and position. The line and
 * column are null where there is no text to point into. */
RPG_API rpg_status rpg_check_game(rpg_game *game, rpg_doc **out, rpg_error *err);

/* Every rule, as [{"id", "severity", "summary", "explanation", "remedy"}]. The severity is the
 * usual one: a finding is graded by what the engine does in its own case. The caller owns *out. */
RPG_API rpg_status rpg_check_rules(rpg_doc **out, rpg_error *err);

RPG_END_DECLS

#endif
