/* A database with edits that are not written yet. */
#ifndef RPG_SCHEMA_DRAFT_DRAFT_H
#define RPG_SCHEMA_DRAFT_DRAFT_H

#include <rpgkit/draft.h>

#include "core/names.h"
#include "io/write.h"
#include "schema/fields.h"
#include "json/jsonex.h"

/* Any of the lists of names stands for System.json. */
#define SYSTEM_TABLE RPG_SWITCHES

struct rpg_draft {
    struct arena arena;
    rpg_game *game; /* With the edits so far. */
    struct lock lock;
    /* What really holds the data folder, so that a backup is never packed with the data. */
    const char *backup_beside;
    const char *backup_subject; /* The data folder's name there. */
    /* What each changed file held, by table; System.json's is last. */
    struct buffer originals[TABLE_FILE_COUNT + 1];
    struct paths changes; /* Sentences. */
    bool reviewed;
    bool finished; /* It failed, or was written. */
};

/* Changes to one file. They reach the draft's game, and so its names and records, only when this
 * is closed. */
struct page {
    rpg_draft *draft;
    rpg_table table;
    struct jsonex ex;
    struct arena arena;
    rpg_error *err;
};

/* Close it even if this fails. */
rpg_status page_open(struct page *page, rpg_draft *draft, rpg_table table, rpg_error *err);
/* Keeps the changes if status is RPG_OK, and passes it on. */
rpg_status page_close(struct page *page, rpg_status status);

/* A record, or System.json's root for id 0. */
struct node *page_record(struct page *page, int id);
/* item 1 "Potion" */
const char *page_words(struct page *page, int id);
/* Notes a change to a record for the user. */
PRINTF_LIKE(3) void page_tell(struct page *page, int id, const char *format, ...);

/* Marks the draft as failed unless status is RPG_OK. What was not found counts as a refusal. */
rpg_status draft_conclude(rpg_draft *draft, rpg_status status, rpg_error *err);
rpg_status draft_require_usable(const rpg_draft *draft, rpg_error *err);

#endif
