/* What diff and merge share: matching up the versions of a value, as the field tables see it. */
#pragma once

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
    const struct field *root; /* If set, the format is of this one kind of file. */
    const char *kind_key;     /* The member that says what kind of command or row an element is. */
    /* The members beside FIELD_TILES that give the map's size. */
    const char *width_key;
    const char *height_key;
    bool (*starts_statement)(struct json command); /* Outside any block. */
    bool (*is_jump_or_label)(struct json command);
    /* Those that the tables' codes and gates do not imply. Ends with one that has no leaders. */
    const struct linked_fields *links;
};

/* The field that describes a file, by its name. NULL for one that the engine does not know. */
static inline const struct field *data_format_root(const struct data_format *format,
                                                   const char *name)
{
    return format->root ? format->root : schema_root_by_name(format->schema, name);
}

/* A diff has two versions, and a merge three. Ours takes the place of the new one. */
enum { OLD, NEW, SIDES };
enum version { BASE, OURS, THEIRS, VERSION_COUNT };

/* A value in each version, and the way to it. */
struct data_place {
    const struct data_place *parent; /* NULL at the root. */
    const char *key;                 /* NULL in a list. */
    struct json in[VERSION_COUNT];
    const struct field *field; /* NULL for a plugin's value. */
    size_t index;              /* In the new version's container. */
    /* A diff follows elements that moved, and variants whose code changed. */
    const struct field *old_field;
    size_t old_index;
};

static inline size_t place_index(const struct data_place *place, int side)
{
    return side == OLD ? place->old_index : place->index;
}

/* Adds the JSON pointer from an outer place, or from the root if that is NULL. */
void place_pointer(const struct data_place *place, const struct data_place *from, int side,
                   struct buffer *out);

/* These go through the versions of a list by position. */
struct data_place place_first(const struct data_place *list);
void place_advance(struct data_place *element);

struct data_places {
    struct data_place *items;
    size_t count;
    size_t capacity;
};

/* An object's members, by key; none if the arena fails. Of repeated keys the last counts. */
struct data_places match_members(const struct data_place *object, struct arena *arena);

/* Whether two values are the same but for the editor's noise. The field may be NULL. */
bool same_but_noise(const struct field *field, struct json a, struct json b);

/* An object's row for a key, or NULL. The object may be NULL. */
const struct field *field_for_key(const struct field *object, struct slice key);
/* The same for a key that someone typed for one of Ruby's objects: see key_is_typed_as. */
const struct field *field_for_typed(const struct field *object, struct slice typed,
                                    unsigned edition);
/* Whether two keys differ only in letter case, underscores and the @ of Ruby. */
bool key_is_typed_as(struct slice key, struct slice typed);
/* A place's key as the field tables name it, which in Ruby's objects is not as it is stored. */
const char *place_name(const struct data_place *place);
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

/* Indexes the JSON that a string holds. */
rpg_status data_file_unpack(struct data_file *file, struct json string);

static inline const char *stored_form(const struct schema *schema)
{
    return schema->decode ? "Marshal" : "JSON";
}

/* Whether two decoded files differ past the one document that a view of Marshal shows. */
rpg_status tails_differ(const struct data_file *a, const struct data_file *b, bool *out,
                        rpg_error *err);

/* Replaces a file's JSON with the bytes that the schema stores for it. See its encode. */
rpg_status data_text_encode(const struct schema *schema, struct buffer *text,
                            const struct slice *originals, size_t count, rpg_error *err);

/* Adds a value as compact JSON, cut short with "..." past so many bytes. */
void print_briefly(struct buffer *out, struct json value, size_t most);
