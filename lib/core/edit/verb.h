/* What a verb of the edit language is given, and how it reads its arguments. */
#ifndef RPG_CORE_EDIT_VERB_H
#define RPG_CORE_EDIT_VERB_H

#include "core/edit/words.h"
#include "rpgmaker/save/model.h"

/* One line of a script. */
struct edit {
    rpg_save *save;
    struct jsonex *ex;   /* The save's. */
    struct model *model; /* NULL for a verb that works on the tree alone. */
    struct party *party;
    struct arena *arena; /* Lasts as long as the line. */
    struct {
        struct name *items;
        size_t count;
        size_t capacity;
    } words; /* Those after the verb. */
    bool force;
    rpg_error *err;
};

struct verb {
    const char *name;
    const char *arguments;
    const char *help;
    size_t least; /* Arguments. */
    size_t most;
    bool takes_rest;  /* The last argument is the rest of the line, as it was typed. */
    bool needs_stats; /* It cannot work without the database. */
    bool any_file;    /* It also works on a file that is no saved game. */
    rpg_status (*apply)(struct edit *edit);
};

/* Each list ends with a zeroed verb. */
extern const struct verb actor_verbs[];
extern const struct verb bag_verbs[];
extern const struct verb formation_verbs[];
extern const struct verb gear_verbs[];
extern const struct verb menu_verbs[];
extern const struct verb raw_verbs[];
extern const struct verb world_verbs[];

/* Of the verbs that this save takes. NULL if there is no such verb. */
const struct verb *edit_verb_at(const rpg_save *save, size_t index);
const struct verb *edit_verb_named(const rpg_save *save, const char *word);

/* An array is padded up to the index that is set, so that has a limit. */
enum { EDIT_MOST_INDEX = 1000000 };

/* Whether an argument is this word, in any letter case and not in quotes. */
bool edit_says(const struct edit *edit, size_t place, const char *keyword);

/* Whether an argument is written as a party position: @1. */
bool edit_is_position(const struct edit *edit, size_t place);
/* The rest of a line as text, without the quotes if it is all in them. */
const char *edit_text(struct edit *edit, size_t place);

/* Each of these reads the argument at a place, and refuses one that names nothing. */

/* Without a database, any id is taken. */
rpg_status edit_record(struct edit *edit, size_t place, rpg_table table, int *id);
rpg_status edit_actor(struct edit *edit, size_t place, struct actor **out);
rpg_status edit_position(struct edit *edit, size_t place, const struct ids *members, int *id);
rpg_status edit_member(struct edit *edit, size_t place, int *id);

/* Which tables of the bag a name may be in. */
struct goods {
    rpg_table first;
    rpg_table last;
    bool prefer_held; /* Of several matches, those in the bag win. */
};

rpg_status edit_goods(struct edit *edit, size_t place, struct goods goods, struct match *out);

/* A number that an AMOUNT changes. */
struct quantity {
    const char *label;
    double value;
    double least;
    double most;       /* Force lifts it. */
    const char *limit; /* The name that --limit has for it, or NULL. */
};

/* The new value, from N, +N, -N, =-N or max. */
rpg_status edit_amount(struct edit *edit, size_t place, struct quantity quantity, double *out);
/* Refuses a new value that is out of range, and no nearer to it than the old one. */
rpg_status edit_check_range(struct edit *edit, struct quantity quantity, double value);
rpg_status edit_on_off(struct edit *edit, size_t place, bool *out);
/* A new node from the JSON that was typed. */
rpg_status edit_json(struct edit *edit, size_t place, struct node **out);
rpg_status edit_integer(struct edit *edit, size_t place, int least, int most, int *out);

static inline const char *edit_label(struct edit *edit, rpg_table table, int id)
{
    return model_label(edit->model, table, id);
}

#endif
