/* The words that match what has been typed, spelt as the edit language needs them. */
#pragma once

#include "base/doc.h"
#include "core/edit/verb.h"

/* Zeroed, it has none. A failed allocation sticks to the arena. */
struct candidates {
    struct candidate *items;
    size_t count;
    size_t capacity;
    struct arena *arena;
    struct name typed;
    struct buffer wanted;
    struct buffer offered;
};

/* The word may have a quote that is still open. */
void candidates_start(struct candidates *found, struct arena *arena, struct slice word);
/* Matches against this text instead of the whole word. */
void candidates_seek(struct candidates *found, const char *text);
void candidates_free(struct candidates *found);

/* A keyword matches by its start, and a name or a key anywhere. Each may be NULL. */
void candidates_keyword(struct candidates *found, const char *word, const char *note);
void candidates_name(struct candidates *found, rpg_table table, int id, const char *name);
void candidates_step(struct candidates *found, const char *pointer, const char *key, bool opens);

/* Those that match by their start come first. Records that share a name are given by id. */
void candidates_list(struct candidates *found, struct doc list);

enum { MOST_TYPED_WORDS = 32 };

/* A half-typed edit, as an argument type's offer sees it. */
struct completion {
    rpg_save *save;
    const struct verb *verb;
    const struct argument_type *type; /* Of the word that is being typed. */
    struct arena arena;
    struct slice words[MOST_TYPED_WORDS]; /* The verb first. The last may be empty. */
    size_t count;
    struct candidates found;
};

void offer_keywords(struct completion *completion, const char *const *words, size_t count);
