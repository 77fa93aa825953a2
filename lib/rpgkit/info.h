/* Questions about a game's database. On success the caller owns *out; on failure it is NULL.
 * A name is an id, or a record's name as rpgkit-edits(5) describes. */
#ifndef RPGKIT_INFO_H
#define RPGKIT_INFO_H

#include <rpgkit/doc.h>
#include <rpgkit/game.h>

RPG_BEGIN_DECLS

/* Also list the records that the editor made and nobody filled in. */
#define RPG_LIST_BLANK 1U

/* A table's records by ascending id, with the columns that suit it:
 *   {"kind", "columns": [{"key", "label", "numeric"}], "records": [{"id", "name", ...}]}
 * A record has a number, a text, an {"id", "name"} or null under each column's key. */
RPG_API rpg_status rpg_info_list(rpg_game *game, rpg_table table, unsigned flags, rpg_doc **out,
                                 rpg_error *err);

/* One record, in words and as it is stored:
 *   {"kind", "id", "name", "details": [{"field", "label", "lines"}], "record"}
 * A weapon or an armor also has "wearers": {"actors", "classes"}, as lists of {"id", "name"}. */
RPG_API rpg_status rpg_info_show(rpg_game *game, rpg_table table, const char *name, rpg_doc **out,
                                 rpg_error *err);

/* Every place that refers to a record, ordered by file and position. An id need not exist.
 * Maps are read on as many threads as jobs says, or with 0 on a number that suits the machine.
 *   {"kind", "id", "name", "subject", "engine_use", "folder",
 *    "uses": [{"file", "pointer", "line", "column", "access", "reads", "certain", "where"}],
 *    "unreadable": [{"file", "message"}]}
 * The access is "read" or "write"; "reads" is also true of a write that builds on the old value.
 * A use is not "certain" if its table was inferred, as from the name of a note tag.
 * The list is complete only if "unreadable" is empty. */
RPG_API rpg_status rpg_info_uses(rpg_game *game, rpg_table table, const char *name, int jobs,
                                 rpg_doc **out, rpg_error *err);

/* Every string of the game's data that holds a text, in any letter case, but for files' names:
 *   {"text", "folder", "unreadable",
 *    "found": [{"file", "pointer", "line", "column", "where", "text", "excerpt"}]}
 * The order, jobs and "unreadable" are as for rpg_info_uses. */
RPG_API rpg_status rpg_info_search(rpg_game *game, const char *text, int jobs, rpg_doc **out,
                                   rpg_error *err);

/* Where an item, a weapon or an armor can be had:
 *   {"kind", "id", "name", "subject", "folder", "unreadable",
 *    "sources": [{"file", "pointer", "line", "column", "where", "kind", "amount", "price",
 *                 "chance"}]}
 * A source's kind is "shop", "drop", "event" or "start". An unknown or unused number is null. */
RPG_API rpg_status rpg_info_sources(rpg_game *game, rpg_table table, const char *name, int jobs,
                                    rpg_doc **out, rpg_error *err);

/* Every Transfer Player command, by the maps that it joins:
 *   {"start", "maps": [{"id", "name", "exists", "distance"}], "transfers", "unreadable"}
 * dbinfo-json(5) has the keys of a transfer. */
RPG_API rpg_status rpg_info_graph(rpg_game *game, int jobs, rpg_doc **out, rpg_error *err);

/* The fewest transfers from one map to another: {"from", "to", "route", "unreadable"}. The route is
 * null if there is none. */
RPG_API rpg_status rpg_info_route(rpg_game *game, const char *from, const char *to, int jobs,
                                  rpg_doc **out, rpg_error *err);

/* As rpg_info_uses, for an image, a sound or another asset, with or without its folder and
 * extension: "Actor1", "faces/Actor1", "img/faces/Actor1.png". Each use also has "asset", the path
 * it names.
 */
RPG_API rpg_status rpg_info_asset_uses(rpg_game *game, const char *name, int jobs, rpg_doc **out,
                                       rpg_error *err);

RPG_END_DECLS

#endif
