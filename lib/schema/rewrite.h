/* Rewriting the certain uses of ids that move. No other byte of a file changes. */
#pragma once

#include "schema/walk.h"

struct id_move {
    rpg_table table;
    int from;
    int to;
};

/* They all happen at once, so one's target may be another's source. */
struct id_moves {
    const struct id_move *items;
    size_t count;
    bool forced; /* A range is split even if its script then runs more than once. */
};

/* Adds the file's new text, or nothing if it would not change. field describes its root. The game
 * is looked up by the old ids. The records themselves stay where they are. */
rpg_status rewrite_file(rpg_game *game, struct id_moves moves, const struct field *field,
                        const struct data_file *file, struct buffer *out, rpg_error *err);

struct splice {
    size_t start;
    size_t size;
    const char *text; /* What takes the place of those bytes. */
};

struct splices {
    struct splice *items;
    size_t count;
    size_t capacity;
};

/* For a text that walk_file does not cover: start this, run its walker, and free its arena. */
struct rewriter {
    struct walker walker;
    struct arena arena;
    struct id_move *moves; /* By table and source. */
    const char **targets;  /* Each move's, in digits, once it is needed. */
    size_t move_count;
    bool forced;
    struct splices ids;
    struct splices splits;
    struct json split_command; /* The last one. */
    const char *unsplittable;  /* Where the first such range is. */
};

rpg_status rewriter_start(struct rewriter *rewriter, rpg_game *game, struct id_moves moves,
                          rpg_error *err);

void splices_sort(struct splices *splices);
/* They must be sorted. Adds nothing if there are none. */
void splices_apply(const struct splices *splices, struct slice text, struct buffer *out);
