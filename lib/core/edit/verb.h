/* The verbs of an edit language. A verb's row drives its parsing, its usage and its completion. */
#pragma once

#include <rpgkit/save.h>

#include "core/edit/words.h"
#include "core/ids.h"
#include "json/jsonex.h"

struct completion;

struct words {
    struct name *items;
    size_t count;
    size_t capacity;
};

/* A script as it runs, at one of its lines. */
struct edit {
    const struct language *language;
    rpg_save *save;      /* NULL in a database's script. */
    struct jsonex *ex;   /* The save's. */
    struct model *model; /* If the language's run has loaded one. */
    void *context;       /* Belongs to the caller of script_run. */
    bool force;
    rpg_error *err;

    struct slice line;
    struct arena *arena; /* Lasts as long as the line. */
    const struct verb *verb;
    struct words words;   /* Those after the verb. */
    struct match *values; /* What each word's type read from it. A plain number is in the id. */
};

struct argument_type {
    const char *name; /* In the usage. */
    /* Refuses a word that names nothing. If this is NULL, the verb reads the word. */
    rpg_status (*read)(struct edit *edit, size_t place, struct match *out);
    void (*offer)(struct completion *completion); /* May be NULL. */
    unsigned table;                               /* For functions that serve several types. */
    /* Adds an argument of a command line to a script. NULL stands for word_quote. */
    void (*spell)(struct buffer *out, const char *text);
    /* Lists the ids that the argument's keyword stands for, once those before it are read. The verb
     * is applied to each. If this is NULL, the verb reads the keyword. */
    rpg_status (*list_all)(struct edit *edit, struct ids *out);
};

struct argument {
    const struct argument_type *type; /* NULL for a keyword that the verb checks. */
    const char *keyword;              /* May be given instead, as in NAME|all. */
    bool optional;                    /* The line may end before it. */
    bool repeats;
    bool takes_rest; /* It is the rest of the line, as that was typed. */
};

#define ARG(...)                                                                                   \
    {                                                                                              \
        .type = &__VA_ARGS__                                                                       \
    }

enum { MOST_ARGUMENTS = 4 };

struct verb {
    const char *name;
    const char *help;
    rpg_status (*apply)(struct edit *edit);
    struct argument arguments[MOST_ARGUMENTS];
    const char *alone; /* A keyword that may stand for all the arguments. */
    /* For a verb with clauses, which checks its own words: the place of its last argument, as far
     * as these words tell. */
    size_t (*last_place)(const struct words *words);
    /* Adds a word that may go unsaid, before the words are counted and read. */
    void (*imply)(struct edit *edit);
    bool is_raw;      /* It works on the tree of any file, even one that is no saved game. */
    bool needs_stats; /* It cannot work without the database. */
    rpg_table table;  /* The one that it works on, if that is fixed. */
};

struct language {
    const struct verb *const *lists; /* Ends with NULL, and each list with a zeroed verb. */
    /* Wraps edit_apply for a save's verbs that are not raw, and vouches that the game can load the
     * result. If this is NULL, the save is checked after the script. */
    rpg_status (*run)(struct edit *edit);
    /* Wraps raw_change. May be NULL. */
    rpg_status (*change_raw)(struct edit *edit, const char *pointer);
};

#define VERB_LISTS(...) ((const struct verb *const[]){ __VA_ARGS__, NULL })

/* Each gives NULL if there is no such thing. */
const struct verb *verb_at(const struct language *language, size_t index);
const struct verb *verb_named(const struct language *language, struct slice word);
const struct argument *verb_argument(const struct verb *verb, size_t place);

/* As in "ACTOR ITEM [SLOT]". */
void verb_usage(struct buffer *out, const struct verb *verb);

/* The verbs set and unset. */
extern const struct verb raw_verbs[];
/* Sets or removes what a pointer names below a node, as the line asks. */
rpg_status raw_change(struct edit *edit, struct node *holder, const char *pointer);

/* An array is padded up to the index that is set, so that has a limit. */
enum { EDIT_MOST_INDEX = 1000000 };

extern const struct argument_type amount_type, json_value_type, on_off_type, text_type;
/* The spelling of an argument that takes the rest of the line. */
void spell_on_one_line(struct buffer *out, const char *text);

/* Whether a word is this keyword, in any letter case and not in quotes. */
bool word_says(const struct words *words, size_t place, const char *keyword);
bool edit_says(const struct edit *edit, size_t place, const char *keyword);
/* The rest of a line as text, without the quotes if it is all in them. */
const char *edit_text(struct edit *edit, size_t place);
rpg_status edit_refuse_usage(struct edit *edit);

/* The N of @N, or -1 if the name is not written so. */
int name_position(struct name name);
rpg_status member_at_position(const struct ids *members, int position, int *id, rpg_error *err);

/* The order of a party that the arguments ask for. It lasts as long as the line. */
rpg_status order_swapped(struct edit *edit, const struct ids *members, struct ids *order);
/* Those who are named go first; the rest keep their order behind them. */
rpg_status order_named_first(struct edit *edit, const struct ids *members,
                             const char *(*label)(struct edit *edit, int id), struct ids *order);

/* A number that an AMOUNT changes. */
struct quantity {
    const char *label;
    double value;
    double least;
    double most;     /* Force lifts it. */
    rpg_refusal cap; /* The kind of cap that the most is, if the user can set it. */
};

/* The new value, from N, +N, -N, =-N or max. */
rpg_status edit_amount(struct edit *edit, size_t place, struct quantity quantity, double *out);
/* Refuses a new value that is out of range, and no nearer to it than the old one. */
rpg_status edit_check_range(struct edit *edit, struct quantity quantity, double value);
/* A new node from the JSON that was typed. */
rpg_status edit_json(struct edit *edit, size_t place, struct node **out);
rpg_status edit_integer(struct edit *edit, size_t place, int least, int most, int *out);
