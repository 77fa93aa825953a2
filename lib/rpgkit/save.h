/* A saved game. A handle must be used by one thread at a time, together with its game. */
#ifndef RPGKIT_SAVE_H
#define RPGKIT_SAVE_H

#include <rpgkit/backup.h>
#include <rpgkit/doc.h>
#include <rpgkit/game.h>

RPG_BEGIN_DECLS

typedef struct rpg_save rpg_save;

/* Zero is a good default for every field. */
typedef struct {
    rpg_game *game; /* Borrowed, and must outlive the save. Without one, only ids are known. */
    bool lock;      /* Make other rpgkit writers to that folder wait until the save is freed. */
    /* Also open a global, config or plugin file. Only raw values of it can be read and set. */
    bool any_contents;
    /* Which save of a file that holds several, from 0. Any other file gives RPG_ERR_USAGE. */
    bool has_slot;
    int slot;
    bool slot_is_optional; /* Other files ignore the slot instead. */
    RPG_RESERVED;
} rpg_save_options;

/* Opens a save, which is recognised by its content. "-" is standard input. options may be NULL.
 * On success the caller owns *out. On failure *out is NULL. */
RPG_API rpg_status rpg_save_open(const char *path, const rpg_save_options *options, rpg_save **out,
                                 rpg_error *err);

/* The same from a file's bytes, which are copied. As with standard input, its name is "-", there is
 * nothing to lock, and rpg_save_write needs a path. */
RPG_API rpg_status rpg_save_open_memory(const void *bytes, size_t size,
                                        const rpg_save_options *options, rpg_save **out,
                                        rpg_error *err);

/* A new game, as a save that has no file. Under the game's rules it is the game's own, as its first
 * map starts, and can be written to a path or a slot. Under stock rules, or if the scripts fail, it
 * is only the party, and writing it gives RPG_ERR_REFUSED. */
RPG_API rpg_status rpg_save_new_game(rpg_game *game, rpg_save **out, rpg_error *err);

/* The same, with the party of the editor's battle test. */
RPG_API rpg_status rpg_save_battle_test(rpg_game *game, rpg_save **out, rpg_error *err);

/* Accepts NULL. */
RPG_API void rpg_save_free(rpg_save *save);

/* The slot files in a folder (or in its save/ or www/save/), in slot order: an array of paths. */
RPG_API rpg_status rpg_save_list(const char *folder, rpg_doc **out, rpg_error *err);

/* When each of count files was saved, in seconds from 1970, without reading them: the time in the
 * global file, else the file's own, else NaN. */
RPG_API rpg_status rpg_save_times(const char *const *paths, size_t count, double *seconds,
                                  rpg_error *err);

/* The filled slots of a file that holds several saves, which rpg_save_open answers with
 * RPG_ERR_USAGE until it is given one: an array of numbers. It is empty for any other file. */
RPG_API rpg_status rpg_save_slots(const char *path, rpg_doc **out, rpg_error *err);

/* "mv", "mz", "vxace", "vx", "xp", "json", or "bugfables-" and "pc", "switch", "store" or "text".
 * NULL for a new game that is only a party. */
RPG_API const char *rpg_save_format(const rpg_save *save);

/* Whether names and stats are unknown because the save was opened without its game. */
RPG_API bool rpg_save_lacks_game(const rpg_save *save);

/* Sets a cap that the game's plugins have changed, such as "items=999". The names are gold, items,
 * weapons, armors, battle, level and tp. */
RPG_API rpg_status rpg_save_limit(rpg_save *save, const char *setting, rpg_error *err);

/* The money in hand, or NaN. */
RPG_API double rpg_save_gold(rpg_save *save);

/* How many of an item, weapon or armor are in the bag. */
RPG_API double rpg_save_held(rpg_save *save, rpg_table table, int id);

/* Writes up to capacity member ids in stored order, and returns the size of the party. */
RPG_API size_t rpg_save_party(rpg_save *save, int *ids, size_t capacity);

/* The id of what an actor wears in a slot, counted from 0, and its table; 0 for nothing. */
RPG_API int rpg_save_worn(rpg_save *save, int actor, size_t slot, rpg_table *table);

typedef struct {
    int id;
    bool is_set;      /* On, or anything but 0. */
    const char *name; /* The game owns it. NULL if the game does not list this id. */
} rpg_flag;

/* Writes up to capacity of the switches or variables, by id, and returns how many there are. */
RPG_API size_t rpg_save_flags(rpg_save *save, rpg_table table, rpg_flag *flags, size_t capacity);

/* The switches or variables that a file beside the save also stores, for all slots, and so may
 * override: an array of {"id", "file"}. The caller owns *out. */
RPG_API rpg_status rpg_save_shared_flags(rpg_save *save, rpg_table table, rpg_doc **out,
                                         rpg_error *err);

/* The value of a switch or variable in compact JSON; false or 0 if it was never set. Free it with
 * free(). */
RPG_API rpg_status rpg_save_flag(rpg_save *save, rpg_table table, int id, char **json,
                                 rpg_error *err);

/* The value at an RFC 6901 pointer, as the game sees it, in compact JSON. Free it with free(). */
RPG_API rpg_status rpg_save_get(rpg_save *save, const char *pointer, char **json, rpg_error *err);

/* The path of a slot's file beside the save, to write to with as_slot. For a new game it is in the
 * game's save folder, which writing makes if need be. Free it with free(). RPG_ERR_REFUSED for a
 * slot that the game would not list, unless force is set. */
RPG_API rpg_status rpg_save_slot_path(rpg_save *save, int slot, bool force, char **path,
                                      rpg_error *err);

/* Zero is a good default for every field. */
typedef struct {
    /* Write there, leaving the save's own file and the global file alone. A path to the save's own
     * file is the same as none. A file of several saves keeps its other slots. RPG_ERR_REFUSED if
     * that, or a slot's file, is in another format, or if a slot or the global file would be
     * replaced by another kind of file. */
    const char *path;
    bool as_slot; /* path is from rpg_save_slot_path: also list that slot in the global file. */
    bool no_backup;
    RPG_RESERVED;
} rpg_write_options;

/* Checks the new content, backs up what it replaces, and replaces it atomically, keeping the
 * slot's entry in the global file in step. RPG_ERR_CHANGED if the file was rewritten since it was
 * opened or last written. On failure the edits are still in the handle. options may be NULL. */
RPG_API rpg_status rpg_save_write(rpg_save *save, const rpg_write_options *options, rpg_error *err);

/* The bytes that rpg_save_write would put in the save's file. No file is touched, and the edits
 * stay pending. Free *bytes with free(). On failure it is NULL. */
RPG_API rpg_status rpg_save_write_memory(rpg_save *save, char **bytes, size_t *size,
                                         rpg_error *err);

/* Undoes, redoes, restores or prunes. The save's entry in the global file follows it. This waits
 * for the folder's lock, so first free any save that holds it. */
RPG_API rpg_status rpg_save_use_backups(const char *path, rpg_backup_action action, size_t number,
                                        rpg_error *err);

/* rpg_save_use_backups with RPG_BACKUP_UNDO. */
RPG_API rpg_status rpg_save_restore(const char *path, rpg_error *err);

/* The backups of a save, oldest first: an array of {"number", "path", "time", "kind", "note"}.
 * The kind is "edit", "undo", "redo" or "restore"; the note, or null, says what the write did.
 * rpg_save_open opens a backup's path as the save that it holds. */
RPG_API rpg_status rpg_save_backups(const char *path, rpg_doc **out, rpg_error *err);

/* Zero is a good default for every field but format. */
typedef struct {
    const char *format; /* As rpg_save_format gives it. */
    bool pretty;        /* Indent JSON. */
    const char *path;   /* Write there, as rpg_save_write does, as well. */
    bool no_backup;
    /* The slot to read, and the one to replace if path is a file that holds several saves. */
    bool has_slot;
    int slot;
    RPG_RESERVED;
} rpg_convert_options;

/* Converts a save, or a global, config or plugin file, to another format. Free *bytes with
 * free(). RPG_ERR_REFUSED if the engine that reads that format could not load the save. */
RPG_API rpg_status rpg_save_convert(const char *path, const rpg_convert_options *options,
                                    char **bytes, size_t *size, rpg_error *err);

RPG_END_DECLS

#endif
