/* A save's JSON as the game sees it. Some versions of JsonEx number each object ("@c"), wrap each
 * array ("@a") and write a repeated object as a reference ("@r"). Readers here see through all
 * that, and writers keep every reference alive.
 *
 * As in tree.h, a failed allocation sticks, and every function accepts a NULL node. */
#pragma once

#include "json/tree.h"

struct nodes {
    struct node **items;
    size_t count;
    size_t capacity;
};

struct jsonex {
    struct tree tree;
    const struct json_index *index;
    bool numbered; /* The dialect with "@c". */
    bool is_ruby;  /* That dialect, as codec/marshal_json.h extends it. */
    /* The ids and references of the source, which are found at the first need. */
    bool surveyed;
    uint32_t *ids; /* An open-addressed table of the spans of "@c" values. */
    size_t id_slots;
    struct {
        uint32_t *items; /* The spans of references. */
        size_t count;
        size_t capacity;
    } references;
    int last_id;
    /* What ex_link has made, whether or not it is in the tree now. No id is used twice. */
    struct nodes added_ids; /* The values of "@c", from last_id + 1 on. */
    struct nodes added_references;
};

/* The index is borrowed. */
void ex_start(struct jsonex *ex, const struct json_index *index);
/* As tree_imitate. Free the copy first. */
void ex_imitate(struct jsonex *copy, const struct jsonex *other);
void ex_free(struct jsonex *ex);

/* Whether a key is JsonEx's own, and not the game's: "@c", "@" or "@ruby...". */
bool ex_is_marker(struct slice key);
bool ex_is_reference(const struct jsonex *ex, struct json stored);

/* What a stored value stands for. NULL for a reference that leads nowhere. */
struct node *ex_resolve(struct jsonex *ex, struct node *stored);
/* The same for a value of a snapshot. context is the jsonex. */
struct json ex_follow(void *context, struct json stored);

/* Each of these resolves what it returns, and takes a container that was resolved. */
struct node *ex_root(struct jsonex *ex);
struct node *ex_at(struct jsonex *ex, struct node *container, size_t index);
/* A key of an object, or an index of an array in digits. */
struct node *ex_get(struct jsonex *ex, struct node *container, const char *key);
/* From the root, by an RFC 6901 pointer. */
struct node *ex_find(struct jsonex *ex, const char *pointer);

/* A pointer in JavaScript's names as this document would spell it, whether or not anything is
 * there. "" when out of memory. */
const char *ex_spell(const struct jsonex *ex, const char *pointer, struct arena *arena);

/* 0 unless it is an array. */
size_t ex_length(struct jsonex *ex, struct node *array);

/* A member's value. NaN, 0, false and NULL stand for one that is absent or of another type.
 * A number may be stored as text. */
double ex_number(struct jsonex *ex, struct node *container, const char *key);
int ex_int(struct jsonex *ex, struct node *container, const char *key);
bool ex_flag(struct jsonex *ex, struct node *container, const char *key);
const char *ex_text(struct jsonex *ex, struct node *container, const char *key,
                    struct arena *arena);

/* Adds a value as compact JSON, with its markers resolved. A reference to something that contains
 * it stays as it is. RPG_ERR_LIMIT if that grows past the limits. */
rpg_status ex_print(struct jsonex *ex, struct node *node, struct buffer *out, rpg_error *err);

/* The writers replace a reference and not its target, move out of the way whatever others refer to,
 * and leave a scalar alone if it already has the value. */

/* JSON shows Ruby's symbols and classes as strings, and its tones as arrays. This gives a new value
 * the type of the resolved one that it is to replace; NULL if the two are the same. */
struct node *ex_typed_like(struct jsonex *ex, struct node *old, struct node *value);

/* An array is padded with nulls up to the index. */
void ex_put_at(struct jsonex *ex, struct node *container, size_t index, struct node *value);
/* A new key goes where JavaScript, or Ruby, would list it. In one of Ruby's objects it gets Ruby's
 * name. */
void ex_put(struct jsonex *ex, struct node *container, const char *key, struct node *value);
void ex_put_number(struct jsonex *ex, struct node *container, const char *key, double value);
void ex_put_text(struct jsonex *ex, struct node *container, const char *key, const char *text);
void ex_put_json(struct jsonex *ex, struct node *container, const char *key, const char *json);
/* Makes a member a reference to a container, which gets an id if it has none. False if the dialect
 * has no references, or the target would go with the member's old value: undo what was done. */
bool ex_link(struct jsonex *ex, struct node *container, const char *key, struct node *target);
void ex_remove_at(struct jsonex *ex, struct node *container, size_t index);
void ex_remove(struct jsonex *ex, struct node *object, const char *key);
