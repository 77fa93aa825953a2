/* What the parts of the three-way merge share. It reads the three versions side by side, as they
 * were given, and makes its changes in a tree over ours. */
#pragma once

#include "base/doc.h"
#include "io/write.h"
#include "schema/diff/match.h"
#include "json/tree.h"

struct merge {
    const struct data_format *format;
    struct tree tree;
    bool takes_all;       /* The result is theirs, whole. */
    bool unpacks_strings; /* An object that is stored in a string merges by key too. */
    struct slice newline; /* With indent, how ours is laid out. */
    struct slice indent;  /* Empty in the editor's layout. */
    struct doc conflicts;
    struct buffer record; /* The same conflicts with their values in full, as JSON. */
};

/* files.c */
/* Adds the merged file. The inputs are read, but not indexed. */
typedef rpg_status file_merger(struct merge *merge, struct data_file *inputs, const char *name,
                               struct buffer *out, rpg_error *err);
file_merger merge_json;

struct merge_result {
    struct slice text;
    struct replacement record; /* The file of conflicts. It has no path after a clean merge. */
};

/* Merges in memory, and fills in the report as rpg_merge_files does. The result is in the arena. */
rpg_status merge_inputs(const struct data_format *format, file_merger *merger,
                        struct data_file *inputs, const char *name, struct doc report,
                        struct arena *arena, struct merge_result *out, rpg_error *err);
/* rpg_merge_files, for any format. */
rpg_status merge_files(const struct data_format *format, file_merger *merger,
                       const char *const paths[VERSION_COUNT], const char *name, rpg_doc **report,
                       rpg_error *err);
/* Fails if a version could not be parsed, unless it is the base. */
rpg_status merge_accept(const struct data_file *input, enum version version, rpg_error *err);
/* Without the base, what one side added cannot be told from what the other deleted. */
void merge_without_base(struct merge *merge, const struct data_place *root);

/* merge.c */
void merge_root(struct merge *merge, const struct data_place *root);
/* Merges a place that ours and theirs both have. */
void merge_value(struct merge *merge, const struct data_place *place);
/* Merges it as one value: takes theirs, keeps ours, or reports a conflict. */
void merge_whole(struct merge *merge, const struct data_place *place);
/* These copy one of their values, in our layout, into the container that we have at a place. */
void merge_replace(struct merge *merge, const struct data_place *container, size_t index,
                   struct json value);
void merge_insert(struct merge *merge, const struct data_place *container, size_t index,
                  const char *key, struct json value);
void merge_remove(struct merge *merge, const struct data_place *container, size_t index);

/* objects.c, lists.c, sequences.c and keyed.c */
void merge_object(struct merge *merge, const struct data_place *place);
void merge_list(struct merge *merge, const struct data_place *place);
void merge_sequence(struct merge *merge, const struct data_place *place);
/* By the format's kind_key. False, with nothing done, if that does not tell the rows apart or they
 * reordered some. It takes time in the square of their number. */
bool merge_keyed(struct merge *merge, const struct data_place *place);

/* conflicts.c */
void merge_conflict(struct merge *merge, const struct data_place *place);
/* One conflict over several members of an object. */
void merge_joint_conflict(struct merge *merge, const struct data_place *const *members,
                          size_t count);

static inline bool same_in(const struct data_place *place, enum version a, enum version b)
{
    return same_but_noise(place->field, place->in[a], place->in[b]);
}
