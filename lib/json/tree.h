/* An editable view of an indexed document. Nodes are made only along the paths that are visited,
 * and printing copies the source around whatever changed, so every other byte stays as it was.
 * Each change goes into a journal, which can bring back any state that the tree has had.
 *
 * A failed allocation sticks: the functions then return NULL or do nothing, and the owner checks
 * tree_status once. Every function accepts a NULL node. */
#pragma once

#include "json/value.h"

struct node {
    struct json source;   /* The value as it was first read. */
    struct node *parent;  /* NULL for the root, and for a node that is not in the tree. */
    struct branch *below; /* The members, once they have been visited. */
    size_t slot;          /* Where its parent stores it. */
    size_t revision;      /* 0 until something inside changes; different after each change. */
};

struct tree {
    struct slice text;
    struct node *root;
    struct arena arena;
    struct {
        struct change *items;
        size_t count;
        size_t capacity;
    } journal;
    size_t applied; /* The last change in force, counted from 1: a mark for tree_seek. */
    size_t revision;
};

/* The index is borrowed. */
void tree_start(struct tree *tree, const struct json_index *index);
/* Brings a tree that was just started on the same index to the state of another, at a cost that
 * goes by what has changed. It borrows the other's new values, and gets none of its journal. */
void tree_imitate(struct tree *tree, const struct tree *other);
void tree_free(struct tree *tree);

static inline rpg_status tree_status(const struct tree *tree, rpg_error *err)
{
    return arena_status(&tree->arena, err);
}

/* For the type of any node and the value of a scalar. A container's members may be out of date. */
static inline struct json node_json(const struct node *node)
{
    return node ? node->source : (struct json){ 0 };
}

static inline bool node_is(const struct node *node, enum json_type type)
{
    return json_is(node_json(node), type);
}

static inline bool node_is_container(const struct node *node)
{
    return json_is_container(node_json(node));
}

/* Whether inner is outer, or lies inside it. */
bool node_within(const struct node *inner, const struct node *outer);

size_t tree_count(struct tree *tree, struct node *container);
struct node *tree_at(struct tree *tree, struct node *container, size_t index);
/* The index of a node in its parent, which it must have. */
size_t tree_place(const struct node *node);
/* A member's key as it is spelt, without its quotes. */
struct slice tree_key(struct tree *tree, struct node *object, size_t index);
/* The index of an object's member, as json_find has it, or SIZE_MAX. */
size_t tree_find(struct tree *tree, struct node *object, struct slice key);
struct node *tree_get(struct tree *tree, struct node *object, const char *key);
/* The node for a value of the document as it was first read, wherever that is now. */
struct node *tree_reach(struct tree *tree, struct json original);

/* A new node from JSON text, which is copied. NULL if that is not JSON. */
struct node *tree_parse(struct tree *tree, struct slice json);
struct node *tree_number(struct tree *tree, double value);
struct node *tree_string(struct tree *tree, const char *text);
/* A node as it is now, for the json functions. */
struct json tree_snapshot(struct tree *tree, struct node *node);

/* These take a value that is not in the tree. A new member is laid out like its neighbours. */
void tree_replace(struct tree *tree, struct node *container, size_t index, struct node *value);
/* key is NULL in an array. */
void tree_insert(struct tree *tree, struct node *container, size_t index, const char *key,
                 struct node *value);
void tree_remove(struct tree *tree, struct node *container, size_t index);
/* Two nodes in the tree, neither within the other, change places. */
void tree_exchange(struct tree *tree, struct node *a, struct node *b);

/* Takes changes back, or applies them again, until applied is mark. This cannot fail. A mark
 * stays good for as long as the tree, whatever is changed after going back. */
void tree_seek(struct tree *tree, size_t mark);

/* The index of the container's member that the change at a mark put there or changed inside.
 * SIZE_MAX if there is none. */
size_t tree_changed_member(const struct tree *tree, size_t mark, const struct node *container);

/* The whole document, with what stood before and after its root. */
void tree_print(const struct tree *tree, struct buffer *out);
void node_print(const struct node *node, struct buffer *out);
