/* What the parts of the three-way merge share. It reads the three versions side by side, as they
 * were given, and makes its changes in a tree over ours. */
#ifndef RPG_SCHEMA_MERGE_MERGE_H
#define RPG_SCHEMA_MERGE_MERGE_H

#include "base/doc.h"
#include "schema/fields.h"
#include "json/tree.h"

enum version { BASE, OURS, THEIRS, VERSION_COUNT };

/* One place in all three versions. */
struct spot {
    const struct spot *parent;
    const struct field *field; /* NULL where no table describes it. */
    const char *key;           /* NULL in a list. */
    size_t index;              /* In ours' container. */
    struct json in[VERSION_COUNT];
};

struct merge {
    struct tree tree;
    bool takes_all;       /* The result is theirs, whole. */
    struct slice newline; /* With indent, how ours is laid out. */
    struct slice indent;  /* Empty in the editor's layout. */
    struct doc conflicts;
    struct buffer record; /* The same conflicts with their values in full, as JSON. */
};

/* merge.c */
void merge_root(struct merge *merge, const struct spot *root);
/* Merges a spot that ours and theirs both have. */
void merge_value(struct merge *merge, const struct spot *spot);
/* Merges it as one value: takes theirs, keeps ours, or reports a conflict. */
void merge_whole(struct merge *merge, const struct spot *spot);
/* Whether two values are the same but for the editor's noise. */
bool merge_same(const struct field *field, struct json a, struct json b);
const struct field *merge_field(const struct field *object, struct slice key);
/* These copy one of their values, in our layout, into the container that we have at a spot. */
void merge_replace(struct merge *merge, const struct spot *container, size_t index,
                   struct json value);
void merge_insert(struct merge *merge, const struct spot *container, size_t index, const char *key,
                  struct json value);
void merge_remove(struct merge *merge, const struct spot *container, size_t index);

/* merge_objects.c, merge_lists.c and merge_sequences.c */
void merge_object(struct merge *merge, const struct spot *spot);
void merge_list(struct merge *merge, const struct spot *spot);
void merge_sequence(struct merge *merge, const struct spot *spot);

/* merge_conflicts.c */
void merge_conflict(struct merge *merge, const struct spot *spot);
/* One conflict over several members of an object. */
void merge_joint_conflict(struct merge *merge, const struct spot *const *members, size_t count);

static inline bool field_has(const struct field *field, enum field_flag flag)
{
    return field && (field->flags & flag);
}

static inline bool spot_same(const struct spot *spot, enum version a, enum version b)
{
    return merge_same(spot->field, spot->in[a], spot->in[b]);
}

static inline bool spot_is_tiles(const struct spot *spot)
{
    return spot->key && spot->parent->field == &map_field && strcmp(spot->key, "data") == 0;
}

static inline bool json_is_nothing(struct json value)
{
    return !json_exists(value) || json_is(value, JSON_NULL);
}

#endif
