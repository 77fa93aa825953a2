/* Merging three versions of a data file or of a game. */
#ifndef RPGKIT_MERGE_H
#define RPGKIT_MERGE_H

#include <rpgkit/doc.h>

RPG_BEGIN_DECLS

/* Adds to the file ours what changed between the files base and theirs. base may be empty. path is
 * the file's real name, or NULL to go by ours' name and content. No backup is made.
 *
 * A conflict is no failure: ours keeps its value there, and all three go into a new file beside
 * path, or else beside ours. The report is {"file", "conflicts_file", "conflicts": [{"pointer",
 * "text"}]}, with a null conflicts_file after a clean merge. A failure changes nothing. */
RPG_API rpg_status rpg_merge_files(const char *base, const char *ours, const char *theirs,
                                   const char *path, rpg_doc **report, rpg_error *err);

/* The same for three games, with a backup: every file of ours is replaced, or none. base and theirs
 * may be archives, and ours and theirs mods that hold only some files. The report is {"moved",
 * "unmoved", "files"}, as dbmerge(1) describes. */
RPG_API rpg_status rpg_merge_games(const char *base, const char *ours, const char *theirs,
                                   rpg_doc **report, rpg_error *err);

/* rpg_merge_games if a path is a folder or is named like an archive, or else rpg_merge_files. */
RPG_API rpg_status rpg_merge(const char *base, const char *ours, const char *theirs,
                             rpg_doc **report, rpg_error *err);

RPG_END_DECLS

#endif
