/* Tours ask a handle everything that the library can be asked, and log each answer. The fuzzer runs
 * them on damaged input; tests compare the log with that of a run under some hardship. */
#pragma once

#include <rpgkit/draft.h>
#include <rpgkit/save.h>
#include <stdio.h>

struct tour {
    FILE *log;          /* May be NULL. */
    bool out_of_memory; /* Some call said so. The tour asks nothing after that. */
    rpg_error err;
    rpg_doc *doc;
    char *text;
};

/* Logs how a call ended, and the document or text that it left in the tour, which is then freed.
 * Aborts if a document is not JSON, or a failure has no reason. Returns whether it succeeded. */
bool tour_note(struct tour *tour, const char *call, rpg_status status);
#define VISIT(tour, call) tour_note(tour, #call, (tour)->out_of_memory ? RPG_ERR_NOMEM : (call))

/* game is the save's, or NULL. */
void tour_save(struct tour *tour, rpg_game *game, rpg_save *save);
/* Applies each line on its own, reports on the changes, and takes them all back. */
void tour_edits(struct tour *tour, rpg_save *save, const char *script, unsigned flags);
void tour_diff(struct tour *tour, rpg_save *old_save, rpg_save *new_save);

void tour_check(struct tour *tour, rpg_game *game, int jobs);
void tour_game(struct tour *tour, rpg_game *game, int jobs);
void tour_data_file(struct tour *tour, const char *path);
