/* Views of a save. Each call gives a document that the caller frees with rpg_doc_free; their keys
 * are in rpgkit-json(5). */
#ifndef RPGKIT_REPORT_H
#define RPGKIT_REPORT_H

#include <rpgkit/save.h>

RPG_BEGIN_DECLS

/* Also list the switches, variables and self switches that are set. */
#define RPG_REPORT_FLAGS 1U

/* What saveinfo --json prints. */
RPG_API rpg_status rpg_report_save(rpg_save *save, unsigned flags, rpg_doc **out, rpg_error *err);

/* The same, with the formation after moves as rpg_formation_replay takes them, or NULL for none.
 * RPG_ERR_USAGE unless "moves" is among the save's features. */
RPG_API rpg_status rpg_report_moves(rpg_save *save, unsigned flags, const char *moves,
                                    rpg_doc **out, rpg_error *err);

/* A row in a list of slots: {"file", "slot", "listed", "party", "highest_level", "map", "gold",
 * "playtime", "saved", "notes", "terms"}. listed says whether the global file has the slot; both
 * are null for a file that is not named as a slot. party holds references, and playtime is in
 * seconds. */
RPG_API rpg_status rpg_report_slot(rpg_save *save, rpg_doc **out, rpg_error *err);

/* Append only. */
typedef enum {
    RPG_QUERY_HAS,       /* The item is in the bag, or a member wears it. */
    RPG_QUERY_IN_BAG,    /* The item is in the bag. */
    RPG_QUERY_WHO_WEARS, /* A member wears it. */
    RPG_QUERY_CAN_USE,   /* A member can use the item from the menu. */
    RPG_QUERY_CAN_ACT,   /* A member can be given a command. Takes no name. */
} rpg_query;

/* Answers a question about the party: {"file", "query", "item", "count", "actors", "answer",
 * "reason"}.
 * name is a NAME as in rpgkit-edits(5). RPG_ERR_NOT_FOUND if it names nothing or is ambiguous, or
 * if the answer needs a database that is not there. */
RPG_API rpg_status rpg_report_query(rpg_save *save, rpg_query query, const char *name,
                                    rpg_doc **out, rpg_error *err);

/* The lists in which this save keeps things: an array of {"verb", "name"}. The verb is the edit
 * that sets a count there: "item", "keyitem", "weapon", "armor", "storage" or "medal". */
RPG_API rpg_status rpg_report_pockets(rpg_save *save, rpg_doc **out, rpg_error *err);

/* What one of those lists holds, by id: an array of {"id", "name", "count", "price", "description",
 * "reference"}, the last as an edit names it. With everything, also the named things that are not
 * held. What the menu can use has "use": "one" or "all". A medal has "cost", "for" ("party",
 * "member" or null), and "wearers" as a list of {"target", "name"}. */
RPG_API rpg_status rpg_report_pocket(rpg_save *save, const char *verb, bool everything,
                                     rpg_doc **out, rpg_error *err);

/* The party and then every other named actor: an array of {"id", "name", "in_party"}. */
RPG_API rpg_status rpg_report_roster(rpg_save *save, rpg_doc **out, rpg_error *err);

/* What in the bag fits an actor's slot, counted from 0: an array of {"kind", "id", "name",
 * "count", "description", "refusal"}, where refusal is null or says why it cannot be put on. With
 * everything, also the named ones that are not held. */
RPG_API rpg_status rpg_report_gear(rpg_save *save, int actor, size_t slot, bool everything,
                                   rpg_doc **out, rpg_error *err);

/* The members of the object or list at a pointer, as the game sees them: an array of {"key",
 * "pointer", "reference", "type", "preview"}. An object or array also has "count", "class" and
 * "name". pointer is null for a key that no pointer can name. preview is JSON, or a glimpse of the
 * members, cut at about 200 bytes. RPG_ERR_NOT_FOUND if no object or list is there. */
RPG_API rpg_status rpg_report_members(rpg_save *save, const char *pointer, rpg_doc **out,
                                      rpg_error *err);

/* Leave out "value" and classes' names, stop at 200 hits, and say in "more" if there are others. */
#define RPG_FIND_BRIEF 1U
/* Ignore accents. */
#define RPG_FIND_ANY_ACCENT 2U

/* Every key or value of the save that holds a text, in any letter case: {"file", "found"}. A hit is
 * as in rpg_report_members, with its "value". What is inside a shared object is listed once, where
 * the object is stored. RPG_ERR_USAGE if the text is empty. */
RPG_API rpg_status rpg_report_find(rpg_save *save, const char *text, unsigned flags, rpg_doc **out,
                                   rpg_error *err);

/* What the edits since the save was opened or last written have changed, side effects included:
 * {"changes": [{"kind", "subject", "old", "new", "text"}]}. A change that has no name is given by
 * pointer, also in a file that is no saved game. */
RPG_API rpg_status rpg_report_changes(rpg_save *save, rpg_doc **out, rpg_error *err);

/* The number of the last step of editing that is in force, or 0, for rpg_report_changes_since.
 * Steps count from 1, and a mark stays good whatever is undone and edited afterwards. */
RPG_API size_t rpg_report_mark(const rpg_save *save);

/* As rpg_report_changes, but for what has been edited, undone or redone since a mark was taken. */
RPG_API rpg_status rpg_report_changes_since(rpg_save *save, size_t mark, rpg_doc **out,
                                            rpg_error *err);

/* A script that brings the save's file to the state of the handle: {"script", "force", "exact"}.
 * It is the steps since the last write if they replay alike, and is otherwise worked out from the
 * differences. force says that it needs RPG_EDIT_FORCE, and exact that a trial gave every value. */
RPG_API rpg_status rpg_report_unsaved(rpg_save *save, rpg_doc **out, rpg_error *err);

/* Also list every other changed pointer, and take files that are no saved game. */
#define RPG_DIFF_ALL 1U

/* What savediff --json prints: {"changes", "notes"}. */
RPG_API rpg_status rpg_report_diff(rpg_save *old_save, rpg_save *new_save, unsigned flags,
                                   rpg_doc **out, rpg_error *err);

/* The same, with "edits": [{"edit", "comment"}] that make those changes to the old save, each on
 * one line, and "missed": the changes that remain after them. Neither save is changed. */
RPG_API rpg_status rpg_report_replay(rpg_save *old_save, rpg_save *new_save, rpg_doc **out,
                                     rpg_error *err);

RPG_END_DECLS

#endif
