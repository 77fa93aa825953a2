/* Noticing that the save's file was rewritten, and going back to one of its backups. */
#pragma once

#include "common/platform.h"

struct app;

/* Zeroed if there is no such file. */
struct file_status version_of(const char *path);
bool same_version(const struct file_status *a, const struct file_status *b);

/* Call when the open save's file has just been read or written. */
void app_note_file(const struct app *app);
bool app_file_changed(const struct app *app);
/* Waits for a key, unless the file is rewritten first: then it says so, and returns true. */
bool app_watch_file(struct app *app);

/* Lists the backups of the open save, or of any, and restores the one that the user picks. */
void app_browse_backups(struct app *app);
void app_browse_backups_of(struct app *app, const char *path);
