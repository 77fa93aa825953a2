/* What changed between two versions of a game's database. */
#ifndef RPGKIT_COMPARE_H
#define RPGKIT_COMPARE_H

#include <rpgkit/doc.h>

RPG_BEGIN_DECLS

/* Compares two games, each a folder or an archive, or else two single files. The caller owns *out,
 * which is {"changes", "unreadable"} as dbdiff(1) describes. A file that cannot be read goes into
 * "unreadable", and the rest is still compared. The new game may be a mod of only some files. */
RPG_API rpg_status rpg_compare(const char *old_path, const char *new_path, rpg_doc **out,
                               rpg_error *err);

/* The same for two versions of one file. "/dev/null" stands for a version that does not exist.
 * real_path, which may be NULL, is where the file belongs: it tells the kind of file, and the game
 * there gives names to references. */
RPG_API rpg_status rpg_compare_files(const char *old_path, const char *new_path,
                                     const char *real_path, rpg_doc **out, rpg_error *err);

/* One data file, of VX Ace too, as JSON that is laid out for tools that compare by line. Free *out
 * with free(). */
RPG_API rpg_status rpg_data_text(const char *path, char **out, rpg_error *err);

RPG_END_DECLS

#endif
