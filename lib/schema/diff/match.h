/* What diff and merge share: matching up the versions of a value, as the field tables see it. */
#ifndef RPG_SCHEMA_DIFF_MATCH_H
#define RPG_SCHEMA_DIFF_MATCH_H

#include "schema/game.h"

/* Members of an object that only mean something together. Once a side changes one of the leaders,
 * which come first, they all merge as one value. */
struct linked_fields {
    const char *keys[MOST_FIELDS];
    size_t leaders;
    /* The second names the first's elements by position, so only a removal links them. */
    bool by_position;
};

/* What diff and merge must know of a game's data beyond its field tables. */
struct data_format {
    const struct schema *schema;
    const char *kind_key; /* The member that says what kind of command or row an element is. */
    /* The members beside FIELD_TILES that give the map's size. */
    const char *width_key;
    const char *height_key;
    bool (*starts_statement)(struct json command); /* Outside any block. */
    bool (*is_jump_or_label)(struct json command);
    /* Those that the tables' codes and gates do not imply. Ends with one that has no leaders. */
    const struct linked_fields *links;
};

enum { MOST_VERSIONS = 3 };

/* One key in each version of an object. Of repeated keys the last counts. */
struct matched_member {
    const char *key;
    struct json values[MOST_VERSIONS];
    size_t indexes[MOST_VERSIONS];
    size_t order; /* In which it was met. */
};

/* Gives the members by key, and returns how many there are: 0 if the arena fails. */
size_t match_members(const struct json *objects, int versions, struct arena *arena,
                     struct matched_member **out);

/* Whether two values are the same but for the editor's noise. The field may be NULL. */
bool same_but_noise(const struct field *field, struct json a, struct json b);

/* An object's row for a key, or NULL. The object may be NULL. */
const struct field *field_for_key(const struct field *object, struct slice key);
/* The row whose code picks a variant; NULL unless the row is a variant. */
const struct field *field_selector(const struct field *object, const struct field *row);

static inline bool field_has(const struct field *field, enum field_flag flag)
{
    return field && (field->flags & flag);
}

static inline bool json_is_nothing(struct json value)
{
    return !json_exists(value) || json_is(value, JSON_NULL);
}

static inline size_t character_start(const char *text, size_t at)
{
    while (at > 0 && ((unsigned char)text[at] & 0xC0) == 0x80)
        at--;
    return at;
}

#endif
