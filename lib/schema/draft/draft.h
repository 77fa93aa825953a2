/* A database with edits that are not written yet. */
#pragma once

#include <rpgkit/check.h>
#include <rpgkit/draft.h>

#include "core/names.h"
#include "io/write.h"
#include "schema/game.h"
#include "json/jsonex.h"

/* Any of the lists of names stands for System.json. */
#define SYSTEM_TABLE RPG_SWITCHES
#define MAP_EVENTS "events"

enum draft_change_kind {
    DRAFT_SET,
    DRAFT_ADDED,
    DRAFT_REMOVED,
    DRAFT_COPIED,
    DRAFT_CLEARED,
    DRAFT_MOVED,
    DRAFT_SAID
};

struct draft_change {
    enum draft_change_kind kind;
    int id;
    const char *subject; /* The field that was set, or the noun of what was added or removed. */
    int number;          /* The position of what was added or removed, or the new id. */
    const char *before;  /* Values, as they are shown. */
    const char *after;
    /* draft_note fills these in. */
    rpg_table table;
    const char *record; /* Its title at the time. */
};

/* What a file held before the draft changed it. */
struct draft_original {
    const char *name;
    bool existed;
    struct buffer text;
};

/* As rpg_check_game. */
typedef rpg_status game_checker(rpg_game *game, const rpg_check_options *options, rpg_doc **out,
                                rpg_error *err);

struct rpg_draft {
    game_checker *check;
    struct arena arena;
    rpg_game *game; /* With the edits so far. */
    struct lock lock;
    /* What really holds the data folder, so that a backup is never packed with the data. */
    const char *backup_beside;
    const char *backup_subject; /* The data folder's name there. */
    struct {
        struct draft_original *items;
        size_t count;
        size_t capacity;
    } originals;
    struct {
        struct draft_change *items;
        size_t count;
        size_t capacity;
    } changes;
    bool forced; /* Uncertain uses refuse no edit. */
    bool reviewed;
    bool finished; /* It failed, or was written. */
};

/* As rpg_draft_open, for a game that was just opened. It takes the game. */
rpg_status draft_open(rpg_game *game, game_checker *check, rpg_draft **out, rpg_error *err);

/* Replaces or adds any file, named from the data folder: "Map007.json", "../js/plugins.js". The
 * text is taken; NULL removes the file. From then on the draft's game reads it so, and what was
 * read from the old text must not be used. The file must not be open as a draft_file. */
rpg_status draft_put_file(rpg_draft *draft, const char *name, struct buffer *text, rpg_error *err);
/* The same for a data file that is there, from its new content as JSON. */
rpg_status draft_put_json(rpg_draft *draft, const char *name, struct buffer *json, rpg_error *err);
/* Replaces whatever has the new name. */
rpg_status draft_rename_file(rpg_draft *draft, const char *from, const char *to, rpg_error *err);
/* Keeps a sentence for the review and the backup, where draft_note has no words for a change. */
PRINTF_LIKE(2) void draft_say(rpg_draft *draft, const char *format, ...);

/* Changes to one file. They reach the draft's game, and so its names and records, only when this
 * is closed. */
struct draft_file {
    rpg_draft *draft;
    rpg_table table;
    int map;               /* Above 0 in a map's own file, where the table is RPG_MAPS. */
    struct data_file read; /* A map's. */
    struct jsonex ex;
    struct arena arena;
    rpg_error *err;
};

/* Whether the file is a view of Ruby's objects. */
static inline bool draft_is_ruby(const struct draft_file *file)
{
    return game_schema(file->draft->game)->decode != NULL;
}

/* Close it even if this fails. */
rpg_status draft_file_open(struct draft_file *file, rpg_draft *draft, rpg_table table,
                           rpg_error *err);
/* The same for a map's own file. It must not be moved while it is open. */
rpg_status draft_map_open(struct draft_file *file, rpg_draft *draft, int map, rpg_error *err);
/* Keeps the changes if status is RPG_OK, and passes it on. */
rpg_status draft_file_close(struct draft_file *file, rpg_status status);

/* A record, or System.json's root for id 0. In a map: an event, or the map for id 0. */
struct node *draft_file_record(struct draft_file *file, int id);
/* The length of the file's table, or of a map's list of events. */
int draft_file_count(struct draft_file *file);
/* NULL if there is no such record. */
const char *draft_file_name(struct draft_file *file, int id);
/* item 1 "Potion" */
const char *record_title(struct draft_file *file, int id);
/* Keeps a change for the review and the backup, with copies of its strings. */
void draft_note(struct draft_file *file, struct draft_change change);

/* Marks the draft as failed unless status is RPG_OK. What was not found counts as a refusal. */
rpg_status draft_conclude(rpg_draft *draft, rpg_status status, rpg_error *err);
rpg_status draft_require_usable(const rpg_draft *draft, rpg_error *err);
