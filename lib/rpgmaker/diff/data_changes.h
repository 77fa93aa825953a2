/* The changes to a data file, in words. */
#pragma once

#include "base/doc.h"
#include "rpgmaker/db/game.h"
#include "schema/diff/diff.h"

extern const struct data_format rpgmaker_format; /* Of MV and MZ. */

/* For a file of a game with that schema, by its name or path. */
struct data_format data_format_of(const struct schema *schema, const char *path);

/* The schema for some versions of a lone file that were read, by its name or else their bytes.
 * Fails for an engine whose fields are not known. */
rpg_status schema_of_files(const char *name, const struct data_file *files, size_t count,
                           const struct schema **out, rpg_error *err);

/* Fails unless two games have the same kind of data, and its fields are known. */
rpg_status require_comparable(rpg_game *one, rpg_game *other, rpg_error *err);

struct file_report {
    struct doc changes;
    rpg_game *games[SIDES]; /* For names. Either may be NULL. */
    const struct schema *schema;
    const char *name;
    const struct field *root; /* NULL for a file that the engine does not know. */
};

/* A data_listener, whose context is a file_report. */
void report_data_change(void *context, const struct data_change *change);

/* A file that was added, removed, or changed in ways that only its bytes tell. */
void report_whole_file(const struct file_report *report, const bool exists[SIDES]);

/* The parts of a change. Its verb is "added", "removed" or "changed". */
const char *verb_of(const struct json values[SIDES]);
struct doc start_entry(const struct file_report *report, const char *kind, const char *verb);
void put_value(struct doc entry, const char *key, struct json value);
/* Adds "old -> new", or what was added or removed. */
void word_values(const struct file_report *report, const struct data_place *place,
                 struct buffer *out);
