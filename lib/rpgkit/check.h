/* Finding what is wrong with a game or a save. */
#ifndef RPGKIT_CHECK_H
#define RPGKIT_CHECK_H

#include <rpgkit/doc.h>
#include <rpgkit/game.h>
#include <rpgkit/save.h>

RPG_BEGIN_DECLS

/* Zeroed, it asks for the defaults. */
typedef struct {
    int jobs; /* The most threads to use; 0 for one a processor. The report does not depend on it.
               */
    /* Told how many of the maps are done. It is called on the caller's thread. */
    void (*progress)(void *context, size_t done, size_t total);
    void *progress_context;
    bool unused_assets; /* Also list the images and sounds that nothing names. */
    union {
        void *run_scripts_room; /* First, so that { 0 } zeroes all of it. */
        /* Also start the game's scripts in a confined process, begin a new game and try every
         * damage formula. The check then fails with RPG_ERR_NOT_FOUND if the game has no scripts.
         */
        bool run_scripts;
    };
    void *reserved[3];
} rpg_check_options;

/* Checks a game's database and maps. A file that is missing or damaged is a finding, not a failure.
 * The options may be NULL. On success the caller owns *out:
 *   {"folder", "findings": [{"rule", "severity", "file", "pointer", "line", "column", "message",
 *    "kind"}], "summary": {"errors", "warnings", "notes", "files"}}
 * Files are named from the folder, and findings are ordered by file and position. The line and
 * column are null where there is no text to point into. */
RPG_API rpg_status rpg_check_game(rpg_game *game, const rpg_check_options *options, rpg_doc **out,
                                  rpg_error *err);

/* The same in a fraction of the memory, for reading in order on one thread. A finding, and what was
 * read from it, lasts only until another finding of that report is asked for. What the functions of
 * <rpgkit/findings.h> make of a lean report is lean in the same way. */
RPG_API rpg_status rpg_check_game_lean(rpg_game *game, const rpg_check_options *options,
                                       rpg_doc **out, rpg_error *err);

/* Every rule, as [{"id", "severity", "summary", "explanation", "remedy"}]. The severity is the
 * usual one: a finding is graded by what the engine does in its own case. The caller owns *out. */
RPG_API rpg_status rpg_check_rules(rpg_doc **out, rpg_error *err);

/* Checks a save, with its edits so far, against its database and its global file. On success the
 * caller owns *out: "findings" and "summary" as for a game, and "notes" on what could not be
 * checked. A finding's file is the save's path, its pointer is one for rpg_save_get, and it has no
 * line. One that can be mended has "fix": a script for rpg_edit with RPG_EDIT_FORCE. */
RPG_API rpg_status rpg_check_save(rpg_save *save, rpg_doc **out, rpg_error *err);

/* RPG_ERR_REFUSED if fixes would rest on a database that is not known to be the save's: no title in
 * the global file matches it. */
RPG_API rpg_status rpg_repair_confirm(rpg_save *save, rpg_error *err);

/* The user named the database, so it need not be shown to be the save's. */
#define RPG_REPAIR_TRUST_GAME 1U

/* Applies the fix of each error, as a step for undo, and writes nothing. *out is the report of
 * what is left, with the findings that were mended under "fixed". RPG_ERR_REFUSED if there is
 * something to mend, and no title in the global file matches the database's. */
RPG_API rpg_status rpg_repair_save(rpg_save *save, unsigned flags, rpg_doc **out, rpg_error *err);

/* Joins the reports of several saves into one, which the caller owns. */
RPG_API rpg_status rpg_check_merge(rpg_doc *const *reports, size_t count, rpg_doc **out,
                                   rpg_error *err);

RPG_END_DECLS

#endif
