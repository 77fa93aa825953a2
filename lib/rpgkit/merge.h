/* Merging three versions of one data file. */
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

RPG_END_DECLS

#endif
