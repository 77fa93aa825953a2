/* What the commands that take edits share. */
#pragma once

#include <rpgkit/backup.h>
#include <rpgkit/doc.h>

#include "cli.h"

/* The lines of each file, and then those that were typed, which it takes. Free it
 * with free(). Exits on failure. */
char *script_gather(const struct cli_list *paths, char *typed);

/* A line of --help for {"verb", "arguments", "help"}. */
void print_verb(const rpg_doc *verb);

/* What the options about backups ask for. */
struct backup_request {
    bool list;
    bool undo;
    bool redo;
    bool restore;
    bool prune;
    int number;
};

/* Rows for a command's options. */
/* clang-format off */
#define OPTIONS_BACKUPS(request)                                                                   \
    { "undo", 0, NULL, "step back one write", .flag = &(request).undo },                           \
    { "redo", 0, NULL, "step forward again", .flag = &(request).redo },                            \
    { "backups", 0, NULL, "list the backups, numbered from 1", .flag = &(request).list },          \
    { "restore", 0, "N", "bring back what was there before write N",                               \
      .number = &(request).number, .given = &(request).restore },                                  \
    { "prune", 0, "N", "delete all backups but the newest N",                                      \
      .number = &(request).number, .given = &(request).prune }
/* clang-format on */

/* The option that was given, such as "--undo", or NULL. Exits if there are several. */
const char *backup_option(const struct backup_request *request);
/* For any option but --backups. */
rpg_backup_action backup_action(const struct backup_request *request);
/* Says how the action went, and returns the exit status. */
enum exit_status backup_report(const struct backup_request *request, const char *path,
                               rpg_status status, const rpg_error *err);

void print_backups(const rpg_doc *backups);
