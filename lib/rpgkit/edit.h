/* Changing a save, in the language of rpgkit-edits(5). Nothing reaches the disk before
 * rpg_save_write. */
#ifndef RPGKIT_EDIT_H
#define RPGKIT_EDIT_H

#include <rpgkit/save.h>

RPG_BEGIN_DECLS

/* Lifts caps, locks and wearability, for games whose plugins change them. */
#define RPG_EDIT_FORCE 1U

/* Applies a script of one edit a line, as one step for undo. All of it applies or none does:
 * RPG_ERR_REFUSED gives the reason, and the edit in err->where. */
RPG_API rpg_status rpg_edit(rpg_save *save, const char *script, unsigned flags, rpg_error *err);

/* The script that a command's arguments stand for: an edit each, or, if the first is a bare verb,
 * the words of one edit, quoted where they need it, and then any whole edits. Free it with free().
 * NULL when out of memory. */
RPG_API char *rpg_edit_join(const char *const *words, size_t count);

/* Takes back the last step, and returns its script, which lasts as long as the save. NULL if
 * there is none. */
RPG_API const char *rpg_edit_undo(rpg_save *save);

/* Applies again the step that was last taken back, and returns its script. NULL if there is
 * none. */
RPG_API const char *rpg_edit_redo(rpg_save *save);

/* Whether there are edits that the save's own file does not have. */
RPG_API bool rpg_edit_pending(const rpg_save *save);

/* The verbs that this save takes: an array of {"family", "verb", "arguments", "help"}. With a NULL
 * save, those of each game family in turn. */
RPG_API rpg_status rpg_edit_verbs(const rpg_save *save, rpg_doc **out, rpg_error *err);

/* What the word at the end of a half-typed edit could be: {"start", "usage", "candidates":
 * [{"text", "label", "note", "unfinished"}]}. A text, quoted where it needs to be, replaces the
 * line from the byte at start. An unfinished one is a pointer that can go on. usage is null until
 * the line has a verb. */
RPG_API rpg_status rpg_edit_complete(rpg_save *save, const char *line, rpg_doc **out,
                                     rpg_error *err);

RPG_END_DECLS

#endif
