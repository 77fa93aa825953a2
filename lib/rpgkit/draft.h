/* Changing a game's database, in the language of dbedit(1). Nothing reaches the disk before
 * rpg_draft_write. */
#ifndef RPGKIT_DRAFT_H
#define RPGKIT_DRAFT_H

#include <rpgkit/backup.h>
#include <rpgkit/doc.h>
#include <rpgkit/game.h>

RPG_BEGIN_DECLS

typedef struct rpg_draft rpg_draft;

/* Opens a data folder or a game's root. Other rpgkit writers to it wait until the draft is freed.
 * On success the caller owns *out. On failure *out is NULL. */
RPG_API rpg_status rpg_draft_open(const char *path, rpg_draft **out, rpg_error *err);

/* Accepts NULL. */
RPG_API void rpg_draft_free(rpg_draft *draft);

/* Lets later edits go ahead over uses that are not certain, such as a note tag's. Certain uses
 * still refuse them. */
RPG_API void rpg_draft_force(rpg_draft *draft, bool force);

/* Applies a script of one edit a line. RPG_ERR_REFUSED gives the reason, and the edit in
 * err->where. After any failure the draft can only be freed. */
RPG_API rpg_status rpg_draft_edit(rpg_draft *draft, const char *script, rpg_error *err);

/* The script that a command's arguments stand for, as rpg_edit_join. Free it with free(). */
RPG_API char *rpg_draft_join(const char *const *words, size_t count);

/* Applies the cells of a CSV sheet that differ from a table, and adds its new records, traits and
 * effects. It fails as rpg_draft_edit does, with the row and the column in the message. */
RPG_API rpg_status rpg_draft_import(rpg_draft *draft, rpg_table table, const char *csv,
                                    rpg_error *err);

/* Applies the rows of a sheet from rpg_game_export_text whose text differs from their source. It
 * fails as rpg_draft_edit does, with the row in the message. */
RPG_API rpg_status rpg_draft_import_text(rpg_draft *draft, const char *csv, rpg_error *err);

/* Checks the game as it would be, and gives {"changes", "notes"}, as lists of sentences. The notes
 * are the warnings that the edits add. RPG_ERR_REFUSED if they add an error. */
RPG_API rpg_status rpg_draft_review(rpg_draft *draft, rpg_doc **out, rpg_error *err);

/* Reviews the draft if that has not been done, and replaces every changed file or none, after a
 * backup unless told otherwise. After this the draft can only be freed. */
RPG_API rpg_status rpg_draft_write(rpg_draft *draft, bool no_backup, rpg_error *err);

/* Undoes, redoes, restores or prunes, in a draft without edits. Restoring brings back every file
 * that this or a later backup holds. After this the draft can only be freed. */
RPG_API rpg_status rpg_draft_use_backups(rpg_draft *draft, rpg_backup_action action, size_t number,
                                         rpg_error *err);

/* rpg_draft_use_backups with RPG_BACKUP_UNDO. */
RPG_API rpg_status rpg_draft_restore(rpg_draft *draft, rpg_error *err);

/* The data folder's backups, as rpg_save_backups gives a save's. */
RPG_API rpg_status rpg_draft_backups(rpg_draft *draft, rpg_doc **out, rpg_error *err);

/* The verbs: an array of {"verb", "arguments", "help"}. */
RPG_API rpg_status rpg_draft_verbs(rpg_doc **out, rpg_error *err);

/* A table as a CSV sheet that rpg_draft_import reads. Free *csv with free(). */
RPG_API rpg_status rpg_game_export(rpg_game *game, rpg_table table, char **csv, rpg_error *err);

/* All that a player reads, as a CSV sheet with the columns id, where, source and text. Free *csv
 * with free(). */
RPG_API rpg_status rpg_game_export_text(rpg_game *game, char **csv, rpg_error *err);

RPG_END_DECLS

#endif
